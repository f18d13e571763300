#include "runtime/lanes/combat.h"

#include <stdlib.h>

/* One who looks for a target, and the best so far. */
typedef struct {
    OddPiece piece;
    const OddStats *stats;
    const double *against; /* by class, or NULL for 1 against all */

    OddPiece target;
    gint32 *health; /* the target's; NULL until there is one */
    OddSpan distance;
    double factor;
} Aim;

typedef struct {
    gint32 *health;
    gint32 amount;
    OddPiece target;
} Blow;

typedef struct {
    OddBattle *battle;
    GArray *events;
    guint n_blows;
    Blow blows[ODD_N_SIDES * (1 + ODD_MAX_LANES * (ODD_MAX_UNITS + ODD_MAX_POSTS))];
} Volley;

/* A building has the id 0, and so is older than any unit. */
static void weigh(Aim *aim, OddPiece target, gint32 *health, OddSpan distance, int class)
{
    double factor = aim->against ? aim->against[class] : 1;
    if (factor == 0)
        return;
    int order = -1;
    if (aim->health) {
        order = ODD_COMPARE(*health, *aim->health);
        order = order ? order : ODD_COMPARE(distance, aim->distance);
        order = order ? order : ODD_COMPARE(target.id, aim->target.id);
    }
    if (order < 0) {
        aim->target = target;
        aim->health = health;
        aim->distance = distance;
        aim->factor = factor;
    }
}

/* However short its range, it reaches what it touches. */
static bool reaches(const OddStats *stats, const OddUnit *unit, OddSpan distance)
{
    return distance <= MAX(stats->range, odd_half(stats->size + unit->stats.size));
}

/* False only if it reaches none of them. `here` is where it stands, as a place of theirs. */
static bool may_reach(const OddStats *stats, const OddForce *enemy, OddSpan here)
{
    return here - enemy->front <= MAX(stats->range, odd_half(stats->size) + 1);
}

static bool reaches_base(const OddBattle *battle, const OddStats *stats, OddSpan here)
{
    return here <= stats->range && battle->field->rules.victory == ODD_VICTORY_DESTROY;
}

static void aim_at_units(Aim *aim, OddBattle *battle, guint lane)
{
    OddSide other = odd_side_other(aim->piece.side);
    OddForce *enemy = &battle->fronts[lane].forces[other];
    OddSpan here = battle->field->courses[lane].length - aim->piece.place;
    for (guint i = 0; i < enemy->n_units; i++) {
        OddUnit *unit = &enemy->units[i];
        OddSpan distance = abs(here - unit->place);
        if (reaches(aim->stats, unit, distance))
            weigh(aim, odd_unit_piece(enemy, lane, other, i), &unit->health, distance,
                  battle->field->rules.units.types[unit->type].class);
    }
}

static void aim_at_buildings(Aim *aim, OddBattle *battle, guint lane)
{
    OddSide other = odd_side_other(aim->piece.side);
    const OddCourse *course = &battle->field->courses[lane];
    const OddHalf *half = &course->halves[other];
    OddStructure *posts = battle->fronts[lane].forces[other].posts;
    OddSpan here = course->length - aim->piece.place;
    if (reaches_base(battle, aim->stats, here))
        weigh(aim, (OddPiece){ODD_PIECE_BASE, other, lane}, &battle->camps[other].base.health, here,
              ODD_CLASS_BUILDING);
    for (guint i = 0; i < half->n_posts; i++) {
        OddSpan place = half->posts[i].place;
        if (posts[i].health > 0 && abs(here - place) <= aim->stats->range)
            weigh(aim, (OddPiece){ODD_PIECE_POST, other, lane, i, .place = place}, &posts[i].health,
                  abs(here - place), ODD_CLASS_BUILDING);
    }
}

static void fire(Volley *volley, const Aim *aim, OddTick *next_attack)
{
    if (!aim->health)
        return;
    gint32 amount = odd_combat_blow(aim->stats->damage, aim->factor);
    volley->blows[volley->n_blows++] = (Blow){aim->health, amount, aim->target};
    *next_attack = volley->battle->tick + aim->stats->attack_ticks;
    odd_battle_tell(volley->events,
                    (OddBattleEvent){ODD_BATTLE_SHOT, aim->piece, aim->target, .amount = amount});
}

static bool can_fire(const OddBattle *battle, const OddStructure *structure, const OddStats *stats)
{
    return structure->health > 0 && stats->damage > 0 && battle->tick >= structure->next_attack;
}

static void fire_base(Volley *volley, OddSide side)
{
    OddBattle *battle = volley->battle;
    OddStructure *base = &battle->camps[side].base;
    const OddStats *stats = &battle->field->buildings[ODD_BASE];
    if (!can_fire(battle, base, stats))
        return;
    Aim aim = {{ODD_PIECE_BASE, side}, stats};
    for (guint lane = 0; lane < battle->field->n_lanes; lane++)
        if (may_reach(stats, &battle->fronts[lane].forces[odd_side_other(side)],
                      battle->field->courses[lane].length))
            aim_at_units(&aim, battle, lane);
    fire(volley, &aim, &base->next_attack);
}

static void fire_posts(Volley *volley, guint lane, OddSide side)
{
    OddBattle *battle = volley->battle;
    const OddCourse *course = &battle->field->courses[lane];
    const OddHalf *half = &course->halves[side];
    const OddForce *enemy = &battle->fronts[lane].forces[odd_side_other(side)];
    OddStructure *posts = battle->fronts[lane].forces[side].posts;
    for (guint i = 0; i < half->n_posts; i++) {
        const OddStats *stats = &battle->field->buildings[half->posts[i].kind];
        OddSpan place = half->posts[i].place;
        if (!may_reach(stats, enemy, course->length - place) || !can_fire(battle, &posts[i], stats))
            continue;
        Aim aim = {{ODD_PIECE_POST, side, lane, i, .place = place}, stats};
        aim_at_units(&aim, battle, lane);
        fire(volley, &aim, &posts[i].next_attack);
    }
}

/* In most ticks a unit that fights is reloading, and only has to know that it is to stand. */
static bool has_unit_to_shoot(const OddUnitType *types, const OddUnit *unit, const OddForce *enemy,
                              OddSpan here)
{
    for (const OddUnit *other = enemy->units; other < enemy->units + enemy->n_units; other++)
        if (reaches(&unit->stats, other, abs(here - other->place)) &&
            types[unit->type].against[types[other->type].class] > 0)
            return true;
    return false;
}

static bool has_building_to_shoot(const OddBattle *battle, const OddUnit *unit, guint lane,
                                  OddSide enemy)
{
    const OddCourse *course = &battle->field->courses[lane];
    OddSpan here = course->length - unit->place;
    bool has = reaches_base(battle, &unit->stats, here);
    for (guint i = 0; !has && i < course->halves[enemy].n_posts; i++)
        has = battle->fronts[lane].forces[enemy].posts[i].health > 0 &&
              abs(here - course->halves[enemy].posts[i].place) <= unit->stats.range;
    return has && battle->field->rules.units.types[unit->type].against[ODD_CLASS_BUILDING] > 0;
}

/* Returns whether it has found a target. */
static bool fire_unit(Volley *volley, OddPiece piece, OddUnit *unit)
{
    OddBattle *battle = volley->battle;
    Aim aim = {piece, &unit->stats, battle->field->rules.units.types[unit->type].against};
    aim_at_units(&aim, battle, piece.lane);
    aim_at_buildings(&aim, battle, piece.lane);
    fire(volley, &aim, &unit->next_attack);
    return aim.health;
}

/* The place of the foremost that stands, which is the base if no post does. */
static OddSpan first_building(const OddHalf *half, const OddForce *force)
{
    for (guint i = half->n_posts; i > 0; i--)
        if (force->posts[i - 1].health > 0)
            return half->posts[i - 1].place;
    return 0;
}

static void fire_units(Volley *volley, guint lane, OddSide side)
{
    OddBattle *battle = volley->battle;
    const OddUnitType *types = battle->field->rules.units.types;
    const OddCourse *course = &battle->field->courses[lane];
    OddForce *force = &battle->fronts[lane].forces[side];
    const OddForce *enemy = &battle->fronts[lane].forces[odd_side_other(side)];
    OddSpan buildings = first_building(&course->halves[odd_side_other(side)], enemy);
    OddSpan length = course->length;
    OddTick tick = battle->tick;
    for (OddUnit *unit = force->units, *end = unit + force->n_units; unit < end; unit++) {
        OddSpan here = length - unit->place;
        bool is_ready = tick >= unit->next_attack;
        bool has_unit =
            may_reach(&unit->stats, enemy, here) && has_unit_to_shoot(types, unit, enemy, here);
        unit->engaged = has_unit;
        if (has_unit ? !is_ready : here - buildings > unit->stats.range)
            continue;
        if (is_ready)
            unit->engaged =
                fire_unit(volley, odd_unit_piece(force, lane, side, unit - force->units), unit);
        else
            unit->engaged = has_building_to_shoot(battle, unit, lane, odd_side_other(side));
    }
}

static void bury(OddForce *force)
{
    guint kept = 0;
    force->front = ODD_FAR_BEHIND;
    for (guint i = 0; i < force->n_units; i++)
        if (force->units[i].health > 0) {
            force->front = MAX(force->front, odd_unit_nose(&force->units[i]));
            force->units[kept++] = force->units[i];
        }
    force->n_units = kept;
}

static void land(const Volley *volley)
{
    bool deadly = false;
    for (const Blow *blow = volley->blows; blow < volley->blows + volley->n_blows; blow++) {
        if (*blow->health > 0 && *blow->health <= blow->amount) {
            deadly = true;
            odd_battle_tell(volley->events, (OddBattleEvent){ODD_BATTLE_FALL, blow->target});
        }
        *blow->health = MAX(0, *blow->health - blow->amount);
    }
    for (guint lane = 0; deadly && lane < volley->battle->field->n_lanes; lane++)
        for (int side = 0; side < ODD_N_SIDES; side++)
            bury(&volley->battle->fronts[lane].forces[side]);
}

void odd_combat_step(OddBattle *battle, GArray *events)
{
    Volley volley; /* too large to clear in each tick */
    volley.battle = battle;
    volley.events = events;
    volley.n_blows = 0;
    for (int side = 0; side < ODD_N_SIDES; side++) {
        fire_base(&volley, side);
        for (guint lane = 0; lane < battle->field->n_lanes; lane++) {
            fire_posts(&volley, lane, side);
            fire_units(&volley, lane, side);
        }
    }
    land(&volley);
}
