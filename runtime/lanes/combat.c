#include "runtime/lanes/combat.h"

#include <stdlib.h>

/* One who looks for a target, and the best so far. */
typedef struct {
    OddPiece piece;
    const OddStats *stats;
    const double *against; /* by class, or NULL for 1 against all */
    bool ready;            /* else any target will do, since it only has to know of one */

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

static void aim_at_units(Aim *aim, OddBattle *battle, guint lane)
{
    OddSide other = odd_side_other(aim->piece.side);
    OddForce *enemy = &battle->fronts[lane].forces[other];
    OddSpan here = battle->field->courses[lane].length - aim->piece.place;
    for (guint i = 0; i < enemy->n_units && (aim->ready || !aim->health); i++) {
        OddUnit *unit = &enemy->units[i];
        OddSpan distance = abs(here - unit->place);
        /* However short its range, it reaches what it touches. */
        if (distance <= MAX(aim->stats->range, (aim->stats->size + unit->stats.size) / 2))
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
    if (here <= aim->stats->range && battle->field->rules.victory == ODD_VICTORY_DESTROY)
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
    if (!aim->ready || !aim->health)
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
    Aim aim = {{ODD_PIECE_BASE, side}, stats, .ready = true};
    for (guint lane = 0; lane < battle->field->n_lanes; lane++)
        aim_at_units(&aim, battle, lane);
    fire(volley, &aim, &base->next_attack);
}

static void fire_force(Volley *volley, guint lane, OddSide side)
{
    OddBattle *battle = volley->battle;
    const OddBattlefield *field = battle->field;
    const OddHalf *half = &field->courses[lane].halves[side];
    OddForce *force = &battle->fronts[lane].forces[side];
    for (guint i = 0; i < half->n_posts; i++) {
        const OddStats *stats = &field->buildings[half->posts[i].kind];
        if (!can_fire(battle, &force->posts[i], stats))
            continue;
        OddPiece piece = {ODD_PIECE_POST, side, lane, i, .place = half->posts[i].place};
        Aim aim = {piece, stats, .ready = true};
        aim_at_units(&aim, battle, lane);
        fire(volley, &aim, &force->posts[i].next_attack);
    }
    for (guint i = 0; i < force->n_units; i++) {
        OddUnit *unit = &force->units[i];
        Aim aim = {odd_unit_piece(force, lane, side, i), &unit->stats,
                   field->rules.units.types[unit->type].against, battle->tick >= unit->next_attack};
        aim_at_units(&aim, battle, lane);
        if (aim.ready || !aim.health)
            aim_at_buildings(&aim, battle, lane);
        unit->engaged = aim.health;
        fire(volley, &aim, &unit->next_attack);
    }
}

static void bury(OddForce *force)
{
    guint kept = 0;
    for (guint i = 0; i < force->n_units; i++)
        if (force->units[i].health > 0)
            force->units[kept++] = force->units[i];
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
        for (guint lane = 0; lane < battle->field->n_lanes; lane++)
            fire_force(&volley, lane, side);
    }
    land(&volley);
}
