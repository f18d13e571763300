#include "runtime/town/holdings.h"

void odd_holdings_give(OddTownMatch *match, guint quarter, OddSide owner)
{
    OddHolding *holding = &match->holdings[quarter];
    if (holding->owner != ODD_NO_SIDE)
        match->scores[holding->owner].quarters--;
    if (owner != ODD_NO_SIDE)
        match->scores[owner].quarters++;
    holding->owner = owner;
    holding->since = match->tick;
    holding->next_guard = match->tick + odd_ticks(match->rules->guard_interval);
}

int odd_holdings_oldest(const OddTownMatch *match, OddSide side)
{
    int oldest = -1;
    for (guint i = 0; i < match->world->n_quarters; i++)
        if (match->holdings[i].owner == side &&
            (oldest < 0 || match->holdings[i].since < match->holdings[oldest].since))
            oldest = (int)i;
    return oldest;
}

int odd_holdings_forfeit(OddTownMatch *match, OddSide side)
{
    int before = match->scores[side].quarters;
    int kept = odd_holdings_oldest(match, side);
    for (guint i = 0; i < match->world->n_quarters; i++)
        if (match->holdings[i].owner == side && (int)i != kept)
            odd_holdings_give(match, i, ODD_NO_SIDE);
    return before - match->scores[side].quarters;
}

bool odd_town_match_can_act(const OddTownMatch *match, const OddPerson *leader)
{
    OddPlace place = leader->body.place;
    return leader->alive && match->holdings[place.quarter].owner != leader->side &&
           odd_vec_distance(place.at, match->world->grounds[place.quarter].flag) <=
               match->rules->capture_reach;
}

void odd_holdings_step(OddTownMatch *match)
{
    bool done[ODD_N_SIDES];
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        OddPerson *leader = &match->people[side];
        bool holding = leader->acting && odd_town_match_can_act(match, leader);
        leader->capture_ticks = holding ? leader->capture_ticks + 1 : 0;
        done[side] = holding && leader->capture_ticks >= odd_ticks(match->rules->capture_time);
    }

    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        if (!done[side])
            continue;
        OddPerson *leader = &match->people[side];
        guint quarter = leader->body.place.quarter;
        leader->capture_ticks = 0;
        /* Two who finish at one flag in the same tick both start again. */
        OddSide other = odd_side_other(side);
        if (done[other] && match->people[other].body.place.quarter == quarter)
            continue;
        odd_holdings_give(match, quarter, side);
        match->scores[side].captures++;
        OddPlace flag = {quarter, match->world->grounds[quarter].flag};
        odd_events_add(match->events, (OddTownEvent){ODD_EVENT_CAPTURE, flag, side, ODD_NOBODY});
    }
}

OddOutcome odd_holdings_judge(const OddTownMatch *match)
{
    int blue = match->scores[ODD_BLUE].quarters;
    int yellow = match->scores[ODD_YELLOW].quarters;
    OddSide ahead = blue == yellow ? ODD_NO_SIDE : blue > yellow ? ODD_BLUE : ODD_YELLOW;
    if (MAX(blue, yellow) == (int)match->world->n_quarters)
        return (OddOutcome){ODD_END_VICTORY, ahead};
    if (match->rules->time_limit > 0 && match->tick >= odd_ticks(match->rules->time_limit))
        return (OddOutcome){ODD_END_TIME, ahead};
    return (OddOutcome){ODD_END_NOT_YET, ODD_NO_SIDE};
}
