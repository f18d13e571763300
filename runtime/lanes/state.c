/* The description of a lane match's state, and what a loaded one must hold to be played on. */
#include "runtime/lanes/match.h"

#define COUNT .max = ODD_MOST_TICKS
#define ANY .min = G_MININT32, .max = G_MAXINT32

static const OddBattlefield *field_of(const void *context)
{
    return ((const OddLaneMatch *)context)->battle->field;
}

static bool purchase_is_sound(const void *record, const void *context)
{
    const OddPurchase *purchase = record;
    const OddBattlefield *field = field_of(context);
    const guint choices[] = {1, 1, ODD_N_STATS, field->rules.units.n_types, ODD_MAX_POSTS};
    return purchase->lane < field->n_lanes && purchase->which < choices[purchase->kind];
}

const OddStateType odd_purchase_state = {
    ODD_MEMBERS(ODD_ONE(OddPurchase, kind, .max = ODD_BUY_REPAIR), ODD_ONE(OddPurchase, lane),
                ODD_ONE(OddPurchase, which)),
    .is_flat = true, .is_sound = purchase_is_sound};

static const OddMember stats_members[] = {
    ODD_ONE(OddStats, hit_points, ANY),   ODD_ONE(OddStats, damage, ANY),
    ODD_ONE(OddStats, attack_ticks, ANY), ODD_ONE(OddStats, spawn_ticks, ANY),
    ODD_ONE(OddStats, range, ANY),        ODD_ONE(OddStats, speed, ANY),
    ODD_ONE(OddStats, size, ANY),         {0},
};
static const OddStateType stats_state = {stats_members, .is_flat = true};

/* Whether they are those of that type of unit, from a factory with those levels. */
static bool stats_follow(const OddBattlefield *field, guint type, const guint8 *levels,
                         const OddStats *stats)
{
    for (int stat = 0; stat < ODD_N_STATS; stat++)
        if (levels[stat] > field->rules.upgrades.stats[stat].levels)
            return false;
    if (type >= field->rules.units.n_types)
        return false;
    OddStats expected = odd_battlefield_stats(field, type, levels);
    return memcmp(&expected, stats, sizeof expected) == 0;
}

static bool unit_is_sound(const void *record, const void *context)
{
    const OddUnit *unit = record;
    const OddBattlefield *field = field_of(context);
    return stats_follow(field, unit->type, unit->levels, &unit->stats) &&
           unit->file < field->rules.abreast && unit->health <= unit->stats.hit_points;
}

static const OddMember unit_members[] = {
    ODD_ONE(OddUnit, id),
    ODD_ONE(OddUnit, type),
    ODD_ONE(OddUnit, file),
    ODD_ROW(OddUnit, levels),
    ODD_ONE(OddUnit, engaged),
    ODD_ONE(OddUnit, stats, .record = &stats_state),
    ODD_ONE(OddUnit, place, .max = G_MAXINT32),
    ODD_ONE(OddUnit, stride, COUNT),
    ODD_ONE(OddUnit, health, .min = 1, .max = G_MAXINT32),
    ODD_ONE(OddUnit, next_attack, COUNT),
    {0},
};
static const OddStateType unit_state = {unit_members, .is_flat = true, .is_sound = unit_is_sound};

static const OddMember structure_members[] = {
    ODD_ONE(OddStructure, health, .max = G_MAXINT32),
    ODD_ONE(OddStructure, next_attack, COUNT),
    ODD_ONE(OddStructure, mendings, .max = G_MAXUINT16),
    {0},
};
static const OddStateType structure_state = {structure_members, .is_flat = true};

static const OddMember force_members[] = {
    ODD_ONE(OddForce, unit),
    ODD_ROW(OddForce, levels),
    ODD_ONE(OddForce, stats, .record = &stats_state),
    ODD_ONE(OddForce, progress, COUNT),
    ODD_ROW(OddForce, posts, .record = &structure_state),
    ODD_ONE(OddForce, front),
    ODD_FILLED(OddForce, units, n_units, .record = &unit_state),
    {0},
};
static const OddStateType force_state = {force_members, .is_flat = true};

static bool force_suits(const OddBattlefield *field, const OddCourse *course, OddSide side,
                        const OddForce *force)
{
    const OddHalf *half = &course->halves[side];
    for (guint i = 0; i < half->n_posts; i++)
        if (force->posts[i].health > field->buildings[half->posts[i].kind].hit_points)
            return false;
    for (guint i = 0; i < force->n_units; i++)
        if (force->units[i].place > course->length)
            return false;
    return stats_follow(field, force->unit, force->levels, &force->stats) &&
           force->progress <= force->stats.spawn_ticks;
}

static bool front_is_sound(const void *record, const void *context)
{
    const OddLaneFront *front = record;
    const OddBattle *battle = ((const OddLaneMatch *)context)->battle;
    const OddCourse *course = &battle->field->courses[front - battle->fronts];
    return force_suits(battle->field, course, ODD_BLUE, &front->forces[ODD_BLUE]) &&
           force_suits(battle->field, course, ODD_YELLOW, &front->forces[ODD_YELLOW]);
}

static const OddStateType front_state = {
    ODD_MEMBERS(ODD_ROW(OddLaneFront, forces, .record = &force_state)), .is_flat = true,
    .is_sound = front_is_sound};

static bool camp_is_sound(const void *record, const void *context)
{
    const OddCamp *camp = record;
    const OddBattlefield *field = field_of(context);
    return camp->income_level <= field->rules.upgrades.income.levels &&
           camp->base.health <= field->buildings[ODD_BASE].hit_points;
}

static const OddMember camp_members[] = {
    ODD_ONE(OddCamp, money, .max = ODD_MOST_MONEY),
    ODD_ONE(OddCamp, income_level),
    ODD_OUTSIDE(OddCamp, income_factor),
    ODD_ONE(OddCamp, base, .record = &structure_state),
    ODD_ONE(OddCamp, last_id),
    {0},
};
static const OddStateType camp_state = {camp_members, .is_flat = true, .is_sound = camp_is_sound};

static bool battle_is_sound(const void *record, const void *context)
{
    return ((const OddBattle *)record)->outcome.winner <= ODD_YELLOW;
}

static const OddMember battle_members[] = {
    ODD_OUTSIDE(OddBattle, field),
    ODD_OUTSIDE(OddBattle, n_lanes),
    ODD_ONE(OddBattle, tick, COUNT),
    ODD_ONE(OddBattle, outcome, .record = &odd_outcome_state),
    ODD_ROW(OddBattle, camps, .record = &camp_state),
    ODD_TAIL(OddBattle, fronts, n_lanes, .record = &front_state),
    {0},
};
static const OddStateType battle_state = {battle_members, .is_sound = battle_is_sound};

static const OddMember spending_members[] = {
    ODD_ONE(OddSpending, income),
    ODD_ONE(OddSpending, units),
    ODD_ONE(OddSpending, repairs),
    ODD_ROW(OddSpending, upgrades),
    {0},
};
static const OddStateType spending_state = {spending_members, .is_flat = true};

static const OddMember score_members[] = {
    ODD_ONE(OddLaneScore, units_made, COUNT),
    ODD_ONE(OddLaneScore, units_lost, COUNT),
    ODD_ONE(OddLaneScore, buildings_lost, COUNT),
    ODD_ONE(OddLaneScore, spent, .record = &spending_state),
    {0},
};
static const OddStateType score_state = {score_members, .is_flat = true};

static const OddMember match_members[] = {
    ODD_POINTER(OddLaneMatch, battle, .record = &battle_state),
    ODD_ROW(OddLaneMatch, scores, .record = &score_state),
    ODD_OUTSIDE(OddLaneMatch, events),
    {0},
};
const OddStateType odd_lane_match_state = {match_members};
