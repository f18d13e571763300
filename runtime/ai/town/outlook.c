#include "runtime/ai/town/outlook.h"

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

static OddParty party_of(const OddTownMatch *match, OddSide side, OddSide other)
{
    if (other == ODD_NO_SIDE)
        return ODD_NOBODYS;
    return odd_town_match_are_allies(match, side, other) ? ODD_OURS : ODD_THEIRS;
}

static void add_district(OddLeaderOutlook *outlook, const OddTownMatch *match, OddSide side,
                         guint quarter)
{
    const OddHolding *holding = &match->holdings[quarter];
    guint district = outlook->n_districts++;
    outlook->quarters[district] = quarter;
    outlook->places[ODD_SITE_FLAGS + district] =
        (OddPlace){quarter, match->world->grounds[quarter].flag};
    outlook->tenures[district] = (OddTenure){
        .owner = (gint8)party_of(match, side, holding->owner),
        .since = (float)seconds_until(match, holding->since),
        .next_guard = (float)seconds_until(match, holding->next_guard),
    };
    for (guint each = 0; each < match->n_seats; each++)
        outlook->tenures[district].guards[party_of(match, side, each)] += holding->guards[each];
}

/* Breadth first through the gates. */
static void find_districts(OddLeaderOutlook *outlook, const OddTownMatch *match, OddSide side)
{
    guint start = match->people[side].body.place.quarter;
    const OddWorld *world = match->world;
    g_autofree guint *queue = g_new(guint, world->n_quarters);
    g_autofree bool *queued = g_new0(bool, world->n_quarters);
    guint n_queued = 1;
    guint n_own = 0;
    queue[0] = start;
    queued[start] = true;
    for (guint i = 0; i < n_queued && outlook->n_districts < ODD_MAX_DISTRICTS; i++) {
        bool own = odd_town_match_holds(match, side, queue[i]);
        if (!own || n_own++ < ODD_MAX_DISTRICTS - SPARE_DISTRICTS)
            add_district(outlook, match, side, queue[i]);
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
            seconds_until(match, rival->since) + outlook->absence[ODD_THEIRS], ODD_TICK_SECONDS);
        outlook->kits[ODD_THEIRS] = outlook->new_kit;
    }
}

/* The living go before the dead, and the near before the far. */
static OddSide choose_rival(const OddLeaderOutlook *outlook, const OddTownMatch *match,
                            OddSide side)
{
    OddSide rival = ODD_NO_SIDE;
    int least = G_MAXINT;
    for (const OddPerson *other = match->people; other < match->people + match->n_seats; other++) {
        int district = odd_leader_outlook_district(outlook, other->body.place.quarter);
        int rank = !other->alive         ? ODD_MAX_DISTRICTS + 1
                   : district == ODD_FAR ? ODD_MAX_DISTRICTS
                                         : district;
        if (rank < least && odd_town_match_are_enemies(match, side, other->side)) {
            least = rank;
            rival = other->side;
        }
    }
    return rival;
}

static void size_up(OddLeaderOutlook *outlook, const OddTownMatch *match, OddParty party,
                    const OddPerson *leader)
{
    /* One with no skill is taken for a leader of the middle level. */
    const OddSkill *skill = odd_town_match_skill(match, leader);
    outlook->prowess[party] =
        odd_prowess(match->rules, skill ? skill : &match->rules->levels[ODD_LEVEL_NORMAL].skill);
    outlook->kits[party] = odd_fight_kit_of(match->rules, leader);
    outlook->absence[party] = odd_town_match_absence(match, leader->side);
}

void odd_leader_outlook_take(OddLeaderOutlook *outlook, const OddTownMatch *match, OddSide side,
                             const OddPlannerWeights *weights)
{
    const OddTownRules *rules = match->rules;
    const OddPerson *leader = &match->people[side];
    g_assert(leader->alive);
    *outlook = (OddLeaderOutlook){
        .world = match->world,
        .rules = rules,
        .weights = weights,
        .tick = match->tick,
        .time_left =
            rules->time_limit > 0 ? seconds_until(match, odd_ticks(rules->time_limit)) : INFINITY,
        .captured = leader->capture_ticks * ODD_TICK_SECONDS,
        .new_kit = odd_fight_kit_new(rules),
        .places = {[ODD_SITE_LEADER] = leader->body.place},
    };
    for (guint each = 0; each < match->n_seats; each++)
        outlook->owned[party_of(match, side, each)] += match->scores[each].quarters;
    find_districts(outlook, match, side);
    find_boxes(outlook, match);
    outlook->rival = choose_rival(outlook, match, side);
    size_up(outlook, match, ODD_OURS, leader);
    size_up(outlook, match, ODD_THEIRS, &match->people[outlook->rival]);
    find_rival(outlook, match, &match->people[outlook->rival]);
    outlook->rival_far_since = oldest_far_capture(outlook, match, outlook->rival);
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
    if (tenure->owner == ODD_NOBODYS || seconds < tenure->next_guard)
        return;
    double due = floor((seconds - tenure->next_guard) / rules->guard_interval) + 1;
    int room = rules->max_guards - tenure->guards[ODD_OURS] - tenure->guards[ODD_THEIRS];
    tenure->guards[tenure->owner] += (guint8)fmin(due, MAX(room, 0));
    tenure->next_guard += (float)(due * rules->guard_interval);
}
