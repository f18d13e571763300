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
    return leader->alive && !odd_town_match_holds(match, leader->side, place.quarter) &&
           odd_vec_distance(place.at, match->world->grounds[place.quarter].flag) <=
               match->rules->capture_reach;
}

/* Enemies who finish at one flag in the same tick both start again. */
static bool is_contested(const OddTownMatch *match, const OddPerson *leader, const bool *done)
{
    for (guint other = 0; other < match->n_seats; other++)
        if (done[other] && odd_town_match_are_enemies(match, leader->side, other) &&
            match->people[other].body.place.quarter == leader->body.place.quarter)
            return true;
    return false;
}

void odd_holdings_step(OddTownMatch *match)
{
    bool done[ODD_MAX_SEATS];
    for (guint side = 0; side < match->n_seats; side++) {
        OddPerson *leader = &match->people[side];
        bool holding = leader->acting && odd_town_match_can_act(match, leader);
        leader->capture_ticks = holding ? leader->capture_ticks + 1 : 0;
        done[side] = holding && leader->capture_ticks >= odd_ticks(match->rules->capture_time);
    }

    for (guint side = 0; side < match->n_seats; side++) {
        if (!done[side])
            continue;
        OddPerson *leader = &match->people[side];
        guint quarter = leader->body.place.quarter;
        leader->capture_ticks = 0;
        if (is_contested(match, leader, done) || odd_town_match_holds(match, side, quarter))
            continue;
        odd_holdings_give(match, quarter, side);
        match->scores[side].captures++;
        OddPlace flag = {quarter, match->world->grounds[quarter].flag};
        odd_events_add(match->events, (OddTownEvent){ODD_EVENT_CAPTURE, flag, side, ODD_NOBODY});
    }
}

OddOutcome odd_holdings_judge(const OddTownMatch *match)
{
    const OddTeams *teams = &match->setup->teams;
    double scores[ODD_MAX_SEATS] = {0};
    guint owned[ODD_MAX_SEATS] = {0};
    for (guint side = 0; side < match->n_seats; side++) {
        scores[side] = match->scores[side].quarters;
        owned[teams->of[side]] += match->scores[side].quarters;
        if (owned[teams->of[side]] == match->n_quarters)
            return (OddOutcome){ODD_END_VICTORY, teams->of[side]};
    }
    if (match->rules->time_limit > 0 && match->tick >= odd_ticks(match->rules->time_limit))
        return (OddOutcome){ODD_END_TIME, odd_team_ahead(teams, scores)};
    return (OddOutcome){ODD_END_NOT_YET, ODD_NO_SIDE};
}
