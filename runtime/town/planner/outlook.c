#include "runtime/town/planner/outlook.h"

#include "runtime/town/holdings.h"

enum {
    /* Districts kept for quarters to capture, when the leader is deep in its own. */
    SPARE_DISTRICTS = 4,
    BOXES_OF_A_KIND = 3, /* in a district */
};

static double seconds_until(const OddTownMatch *match, OddTick tick)
{
    return ((double)tick - match->tick) * ODD_TICK_SECONDS;
}

static void add_district(OddLeaderOutlook *outlook, const OddTownMatch *match, guint quarter)
{
    const OddHolding *holding = &match->holdings[quarter];
    guint district = outlook->n_districts++;
    outlook->quarters[district] = quarter;
    outlook->places[ODD_SITE_FLAGS + district] =
        (OddPlace){quarter, match->world->grounds[quarter].flag};
    outlook->tenures[district] = (OddTenure){
        .owner = (gint8)holding->owner,
        .guards = {holding->guards[ODD_BLUE], holding->guards[ODD_YELLOW]},
        .since = (float)seconds_until(match, holding->since),
        .next_guard = (float)seconds_until(match, holding->next_guard),
    };
}

/* Breadth first through the gates. */
static void find_districts(OddLeaderOutlook *outlook, const OddTownMatch *match, guint start)
{
    const OddWorld *world = match->world;
    g_autofree guint *queue = g_new(guint, world->n_quarters);
    g_autofree bool *queued = g_new0(bool, world->n_quarters);
    guint n_queued = 1;
    guint n_own = 0;
    queue[0] = start;
    queued[start] = true;
    for (guint i = 0; i < n_queued && outlook->n_districts < ODD_MAX_DISTRICTS; i++) {
        bool own = match->holdings[queue[i]].owner == outlook->side;
        if (!own || n_own++ < ODD_MAX_DISTRICTS - SPARE_DISTRICTS)
            add_district(outlook, match, queue[i]);
        const OddGround *ground = &world->grounds[queue[i]];
        for (guint gate = 0; gate < ground->n_gates; gate++) {
            const OddPassage *passage = odd_world_passage(world, queue[i], gate);
            if (passage && !queued[passage->quarter]) {
                queued[passage->quarter] = true;
                queue[n_queued++] = passage->quarter;
            }
        }
    }
}

static bool has_box(const OddLeaderOutlook *outlook, guint index)
{
    for (guint i = 0; i < outlook->n_boxes; i++)
        if (outlook->boxes[i].index == index)
            return true;
    return false;
}

/* Adds the box of that kind that can be had soonest from `from`. False if none is left. */
static bool add_box(OddLeaderOutlook *outlook, const OddTownMatch *match, OddPlace from,
                    OddItemKind kind)
{
    const OddHolding *holding = &match->holdings[from.quarter];
    OddNearBox best = {0};
    double soonest = INFINITY;
    for (guint i = holding->first_box; i < holding->first_box + holding->n_boxes; i++) {
        const OddSupply *box = &match->boxes[i];
        double appears = box->present ? 0 : fmax(seconds_until(match, box->returns), 0) + 1;
        double seconds =
            appears + odd_vec_distance(from.at, box->place.at) / match->rules->run_speed;
        if (box->kind == kind && seconds < soonest && !has_box(outlook, i)) {
            soonest = seconds;
            best = (OddNearBox){i, kind, box->gun, appears};
        }
    }
    if (isinf(soonest) || outlook->n_boxes == ODD_MAX_NEAR_BOXES)
        return false;
    outlook->places[ODD_SITE_BOXES + outlook->n_boxes] = match->boxes[best.index].place;
    outlook->boxes[outlook->n_boxes++] = best;
    return true;
}

static void find_boxes(OddLeaderOutlook *outlook, const OddTownMatch *match)
{
    static const OddItemKind kinds[] = {ODD_ITEM_HEAL_BOX, ODD_ITEM_GUN_BOX};
    for (guint district = 0; district < outlook->n_districts; district++) {
        OddPlace from = outlook->places[district ? ODD_SITE_FLAGS + district : ODD_SITE_LEADER];
        for (guint kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
            for (int n = 0; n < BOXES_OF_A_KIND && add_box(outlook, match, from, kinds[kind]); n++)
                continue;
    }
}

static double oldest_far_capture(const OddLeaderOutlook *outlook, const OddTownMatch *match,
                                 OddSide side)
{
    double oldest = INFINITY;
    for (guint quarter = 0; quarter < match->world->n_quarters; quarter++)
        if (match->holdings[quarter].owner == side &&
            odd_leader_outlook_district(outlook, quarter) == ODD_FAR)
            oldest = fmin(oldest, seconds_until(match, match->holdings[quarter].since));
    return oldest;
}

/* One who is dead is expected back in its oldest quarter. */
static void find_rival(OddLeaderOutlook *outlook, const OddTownMatch *match, const OddPerson *rival)
{
    OddPlace *place = &outlook->places[ODD_SITE_RIVAL];
    int home = rival->alive ? -1 : odd_holdings_oldest(match, rival->side);
    *place = home < 0 ? rival->body.place : (OddPlace){home, match->world->grounds[home].spawn};
    if ((!rival->alive && home < 0) ||
        odd_leader_outlook_district(outlook, place->quarter) == ODD_FAR) {
        outlook->rival_appears = INFINITY;
    } else if (!rival->alive) {
        outlook->rival_appears = fmax(
            seconds_until(match, rival->since) + outlook->absence[rival->side], ODD_TICK_SECONDS);
        outlook->kits[rival->side] = outlook->new_kit;
    }
}

void odd_leader_outlook_take(OddLeaderOutlook *outlook, const OddTownMatch *match, OddSide side)
{
    const OddTownRules *rules = match->rules;
    const OddPerson *leader = &match->people[side];
    const OddPerson *rival = &match->people[odd_side_other(side)];
    g_assert(leader->alive);
    *outlook = (OddLeaderOutlook){
        .world = match->world,
        .rules = rules,
        .tick = match->tick,
        .side = side,
        .time_left =
            rules->time_limit > 0 ? seconds_until(match, odd_ticks(rules->time_limit)) : INFINITY,
        .captured = leader->capture_ticks * ODD_TICK_SECONDS,
        .new_kit = odd_fight_kit_new(rules),
        .places = {[ODD_SITE_LEADER] = leader->body.place},
    };
    for (OddSide each = ODD_BLUE; each <= ODD_YELLOW; each++) {
        /* A human has no skill in the rules, and is taken for a leader of the middle level. */
        const OddSkill *skill = match->people[each].mind.skill;
        outlook->prowess[each] =
            odd_prowess(rules, skill ? skill : &rules->levels[ODD_LEVEL_NORMAL].skill);
        outlook->kits[each] = odd_fight_kit_of(rules, &match->people[each]);
        outlook->absence[each] = odd_town_match_absence(match, each);
        outlook->owned[each] = match->scores[each].quarters;
    }
    find_districts(outlook, match, leader->body.place.quarter);
    find_boxes(outlook, match);
    find_rival(outlook, match, rival);
    outlook->rival_far_since = oldest_far_capture(outlook, match, rival->side);
}

int odd_leader_outlook_district(const OddLeaderOutlook *outlook, guint quarter)
{
    for (guint district = 0; district < outlook->n_districts; district++)
        if (outlook->quarters[district] == quarter)
            return (int)district;
    return ODD_FAR;
}

void odd_tenure_advance(OddTenure *tenure, const OddTownRules *rules, double seconds)
{
    if (tenure->owner == ODD_NO_SIDE || seconds < tenure->next_guard)
        return;
    double due = floor((seconds - tenure->next_guard) / rules->guard_interval) + 1;
    int room = rules->max_guards - tenure->guards[ODD_BLUE] - tenure->guards[ODD_YELLOW];
    tenure->guards[tenure->owner] += (guint8)fmin(due, MAX(room, 0));
    tenure->next_guard += (float)(due * rules->guard_interval);
}
