#include "runtime/ai/lanes/skirmish.h"

#include "runtime/lanes/combat.h"
#include "runtime/lanes/shop.h"
#include "shared/base/heap.h"

#include <stdlib.h>

#define NO_FILE (-1)

/* By priority. Between two events that are not attacks every unit keeps its speed, so such an event
 * has the calendar drawn up afresh. */
typedef enum {
    EVENT_HORIZON,
    EVENT_SPAWN,
    EVENT_DELIVERY,
    EVENT_MARCH,  /* someone falls, comes into range or reaches a queue */
    EVENT_ATTACK, /* the first of many: one for each fighter of each side */
} Event;

enum {
    N_ATTACKS = ODD_N_SIDES * ODD_MAX_FIGHTERS,
    MOST_RECORDS = N_ATTACKS + 8,
};

static void plan(OddHeap *calendar, OddTick time, guint event)
{
    odd_heap_push(calendar, time, event);
}

static OddTick ticks_to_cover(OddSpan gap, OddSpan speed)
{
    return (gap + speed - 1) / speed;
}

static void enlist(const OddSkirmish *skirmish, OddArmy *army, guint type, OddFighter unit)
{
    const OddUnitType *kind = &skirmish->field->rules.units.types[type];
    unit.against = kind->against;
    unit.class = kind->class;
    army->fighters[army->n_fighters++] = unit;
    army->top_size = MAX(army->top_size, unit.stats.size);
}

static OddFighter building(const OddBattle *battle, OddBuildingKind kind, OddSpan place,
                           const OddStructure *structure)
{
    return (OddFighter){place, 0, structure->health, structure->next_attack - battle->tick,
                        battle->field->buildings[kind]};
}

static void muster(OddSkirmish *skirmish, const OddBattle *battle, OddSide side)
{
    const OddHalf *half = &battle->field->courses[skirmish->lane].halves[side];
    const OddForce *force = &battle->fronts[skirmish->lane].forces[side];
    OddArmy *army = &skirmish->armies[side];
    OddFighter *posts = &army->fighters[ODD_FIRST_POST];
    memcpy(&army->works, force, offsetof(OddForce, n_units));
    army->factory = half->factory == ODD_NO_POST ? NULL : &posts[half->factory];
    army->begun = -force->progress;
    army->ground = army->front = army->top_size = 0;
    army->has_won = false;
    army->fighters[0] = building(battle, ODD_BASE, 0, &battle->camps[side].base);
    for (guint i = 0; i < half->n_posts; i++)
        posts[i] = building(battle, half->posts[i].kind, half->posts[i].place, &force->posts[i]);
    army->n_fighters = army->first_unit = ODD_FIRST_POST + half->n_posts;
    for (const OddUnit *unit = force->units; unit < force->units + force->n_units; unit++)
        enlist(skirmish, army, unit->type,
               (OddFighter){unit->place, 0, unit->health, unit->next_attack - battle->tick,
                            unit->stats, .file = unit->file});
}

static OddSpan front_of(const OddArmy *army)
{
    OddSpan front = 0;
    for (guint i = 0; i < army->n_fighters; i++)
        front = MAX(front, army->fighters[i].health > 0 ? army->fighters[i].place : 0);
    return front;
}

/* Brings the places up to now, and takes the dead away. */
static void march(const OddSkirmish *skirmish, OddArmy *army)
{
    OddTick ticks = skirmish->now - skirmish->moved;
    OddSpan tails[ODD_MAX_ABREAST];
    for (int file = 0; file < ODD_MAX_ABREAST; file++)
        tails[file] = G_MAXINT32;
    OddSpan front = army->front;
    guint kept = army->first_unit;
    for (guint i = kept; i < army->n_fighters; i++) {
        OddFighter *unit = &army->fighters[i];
        OddSpan limit = MIN(tails[unit->file] - unit->stats.size / 2, skirmish->length);
        unit->place = MAX(unit->place, MIN(unit->place + unit->stride * ticks, limit));
        front = MAX(front, unit->place);
        if (unit->health <= 0)
            continue;
        tails[unit->file] = unit->place - unit->stats.size / 2;
        if (kept++ != i)
            army->fighters[kept - 1] = *unit;
    }
    army->n_fighters = kept;
    army->ground += ((gint64)army->front + front) * ticks;
}

static bool has_won(const OddSkirmish *skirmish, OddSide side)
{
    if (skirmish->field->rules.victory == ODD_VICTORY_DESTROY)
        return skirmish->armies[odd_side_other(side)].fighters[0].health <= 0;
    const OddArmy *army = &skirmish->armies[side];
    for (guint i = army->first_unit; i < army->n_fighters; i++)
        if (army->fighters[i].place >= skirmish->length)
            return true;
    return false;
}

static bool is_working(const OddArmy *army)
{
    return army->factory && army->factory->health > 0;
}

static OddTick spawn_due(const OddArmy *army)
{
    return MAX(1, army->begun + army->works.stats.spawn_ticks);
}

/* How far the unit has yet to go before the factory can put another into its file. */
static OddSpan in_doorway(const OddArmy *army, const OddFighter *unit)
{
    return army->factory->place + (unit->stats.size + army->works.stats.size) / 2 - unit->place;
}

/* The file for a unit that leaves the factory now, or NO_FILE. */
static int open_file(const OddSkirmish *skirmish, OddSide side)
{
    const OddLaneRules *rules = &skirmish->field->rules;
    const OddArmy *army = &skirmish->armies[side];
    const OddArmy *enemy = &skirmish->armies[odd_side_other(side)];
    if (!is_working(army) || spawn_due(army) > skirmish->now ||
        army->n_fighters - army->first_unit >= (guint)rules->most_units)
        return NO_FILE;
    OddSpan room = skirmish->length - army->factory->place - army->works.stats.size / 2;
    for (guint i = enemy->first_unit; i < enemy->n_fighters; i++)
        if (enemy->fighters[i].place + enemy->fighters[i].stats.size / 2 > room)
            return NO_FILE;

    guint crowds[ODD_MAX_ABREAST] = {0};
    for (guint i = army->first_unit; i < army->n_fighters; i++)
        crowds[army->fighters[i].file] +=
            in_doorway(army, &army->fighters[i]) > 0 ? ODD_MAX_UNITS : 1;
    int best = 0;
    for (int file = 1; file < rules->abreast; file++)
        best = crowds[file] < crowds[best] ? file : best;
    return crowds[best] < ODD_MAX_UNITS ? best : NO_FILE;
}

static void spawn(OddSkirmish *skirmish)
{
    int files[] = {open_file(skirmish, ODD_BLUE), open_file(skirmish, ODD_YELLOW)};
    for (int side = 0; side < ODD_N_SIDES; side++) {
        OddArmy *army = &skirmish->armies[side];
        if (files[side] == NO_FILE)
            continue;
        army->begun = skirmish->now;
        enlist(skirmish, army, army->works.unit,
               (OddFighter){army->factory->place, .health = army->works.stats.hit_points,
                            .stats = army->works.stats, .file = files[side]});
    }
}

static void mend(OddSkirmish *skirmish, OddSide side, guint index)
{
    OddArmy *army = &skirmish->armies[side];
    const OddArmy *enemy = &skirmish->armies[odd_side_other(side)];
    OddFighter *post = &army->fighters[ODD_FIRST_POST + index];
    for (guint i = enemy->first_unit; post->health <= 0 && i < enemy->n_fighters; i++)
        if (enemy->fighters[i].place + post->place >= skirmish->length)
            return;
    if (post == army->factory && post->health <= 0)
        army->begun = skirmish->now;
    post->health = post->stats.hit_points;
}

static void deliver(OddSkirmish *skirmish, const OddDelivery *delivery)
{
    OddPurchase purchase = delivery->purchase;
    OddArmy *army = &skirmish->armies[delivery->side];
    OddForce *works = &army->works;
    const OddUpgrade *upgrades = skirmish->field->rules.upgrades.stats;
    if (purchase.kind == ODD_BUY_REPAIR)
        mend(skirmish, delivery->side, purchase.which);
    bool can_rise = purchase.kind == ODD_BUY_UPGRADE &&
                    works->levels[purchase.which] < upgrades[purchase.which].levels;
    if (!is_working(army) || !(can_rise || purchase.kind == ODD_BUY_UNIT))
        return;
    works->progress = MIN(skirmish->now - army->begun, works->stats.spawn_ticks);
    odd_shop_deliver(skirmish->field, delivery->side, purchase, works);
    army->begun = skirmish->now - works->progress;
}

/* Buildings shoot at units alone, and a base is passed by when the aim is to reach it. */
static guint first_target(const OddSkirmish *skirmish, const OddFighter *fighter,
                          const OddArmy *enemy)
{
    if (!fighter->against)
        return enemy->first_unit;
    return skirmish->field->rules.victory == ODD_VICTORY_DESTROY ? 0 : ODD_FIRST_POST;
}

static double factor_of(const OddFighter *fighter, const OddFighter *target)
{
    return fighter->against ? fighter->against[target->class] : 1;
}

/* The distance at which it stops for the other, or less than 0 if it never does. */
static OddSpan reach_of(const OddFighter *fighter, const OddFighter *other)
{
    OddSpan touch = other->against ? (fighter->stats.size + other->stats.size) / 2 : -1;
    if (other->health <= 0)
        return -1;
    return factor_of(fighter, other) > 0 ? MAX(fighter->stats.range, touch) : touch;
}

/* No enemy is nearer than this to being in reach. */
static OddSpan clearance_of(const OddSkirmish *skirmish, const OddFighter *fighter,
                            const OddArmy *enemy)
{
    return skirmish->length - fighter->place - enemy->front -
           MAX(fighter->stats.range, (fighter->stats.size + enemy->top_size) / 2);
}

static bool can_fight(const OddFighter *fighter)
{
    return fighter->against || (fighter->health > 0 && fighter->stats.damage > 0);
}

static void look_around(const OddSkirmish *skirmish, OddFighter *fighter, const OddArmy *enemy)
{
    fighter->armed = fighter->halted = false;
    if (clearance_of(skirmish, fighter, enemy) > 0 || !can_fight(fighter))
        return;
    OddSpan here = skirmish->length - fighter->place;
    for (guint i = first_target(skirmish, fighter, enemy); i < enemy->n_fighters; i++) {
        const OddFighter *other = &enemy->fighters[i];
        if (abs(here - other->place) > reach_of(fighter, other))
            continue;
        fighter->halted = true;
        fighter->armed = factor_of(fighter, other) > 0;
        if (fighter->armed)
            return;
    }
}

/* Sets each unit's stride. Returns the ticks until one of them reaches a queue or the lane's end,
 * or makes room for a waiting factory; `soonest` at most. */
static OddTick set_strides(const OddSkirmish *skirmish, OddArmy *army, OddTick soonest)
{
    const OddFighter *lasts[ODD_MAX_ABREAST] = {0};
    bool waiting = is_working(army) && spawn_due(army) <= skirmish->now;
    army->top_stride = 0;
    for (guint i = army->first_unit; i < army->n_fighters; i++) {
        OddFighter *unit = &army->fighters[i];
        const OddFighter *ahead = lasts[unit->file];
        lasts[unit->file] = unit;
        OddSpan room = skirmish->length - unit->place;
        OddSpan flow = ahead ? ahead->stride : 0;
        if (ahead)
            room = ahead->place - ahead->stats.size / 2 - unit->stats.size / 2 - unit->place;
        unit->stride = unit->halted ? 0 : unit->stats.speed;
        if (room <= 0)
            unit->stride = MIN(unit->stride, flow);
        else if (room < (gint64)(unit->stride - flow) * soonest)
            soonest = ticks_to_cover(room, unit->stride - flow);
        if (waiting && unit->stride > 0 && in_doorway(army, unit) > 0)
            soonest = MIN(soonest, ticks_to_cover(in_doorway(army, unit), unit->stride));
        army->top_stride = MAX(army->top_stride, unit->stride);
    }
    return soonest;
}

/* The ticks until an enemy comes into its reach; `soonest` at most. */
static OddTick find_contact(const OddSkirmish *skirmish, const OddFighter *fighter,
                            const OddArmy *enemy, OddTick soonest)
{
    gint64 most_closed = (gint64)(fighter->stride + enemy->top_stride) * soonest;
    if (clearance_of(skirmish, fighter, enemy) >= most_closed || !can_fight(fighter))
        return soonest;
    OddSpan here = skirmish->length - fighter->place;
    for (guint i = first_target(skirmish, fighter, enemy); i < enemy->n_fighters; i++) {
        const OddFighter *other = &enemy->fighters[i];
        OddSpan reach = reach_of(fighter, other);
        OddSpan gap = here - other->place - reach;
        OddSpan closing = fighter->stride + other->stride;
        if (gap < (gint64)closing * soonest && gap > 0 && reach >= 0)
            soonest = ticks_to_cover(gap, closing);
    }
    return soonest;
}

/* Plans the next spawn, change of speed and attacks of all, given an event `soonest` ticks on. */
static void draw_up(OddSkirmish *skirmish, OddHeap *calendar, OddTick soonest)
{
    OddArmy *armies = skirmish->armies;
    for (int side = 0; side < ODD_N_SIDES; side++) {
        OddArmy *army = &armies[side];
        for (guint i = 0; i < army->n_fighters; i++)
            look_around(skirmish, &army->fighters[i], &armies[odd_side_other(side)]);
        OddTick wait = MAX(spawn_due(army) - skirmish->now, 0);
        if (is_working(army) && wait > 0 && wait < soonest) {
            soonest = wait;
            plan(calendar, skirmish->now + wait, EVENT_SPAWN);
        }
        soonest = set_strides(skirmish, army, soonest);
    }
    for (int side = 0; side < ODD_N_SIDES; side++)
        for (guint i = 0; i < armies[side].n_fighters; i++) {
            const OddFighter *fighter = &armies[side].fighters[i];
            if (!fighter->armed)
                soonest = find_contact(skirmish, fighter, &armies[odd_side_other(side)], soonest);
            else if (fighter->next_attack < skirmish->now + soonest)
                plan(calendar, MAX(fighter->next_attack, skirmish->now),
                     EVENT_ATTACK + i * ODD_N_SIDES + side);
        }
    plan(calendar, skirmish->now + soonest, EVENT_MARCH);
}

/* The enemy in range with the fewest hit points; of equals the nearest, and then the oldest. */
static OddFighter *choose_target(const OddSkirmish *skirmish, const OddFighter *fighter,
                                 OddArmy *enemy)
{
    OddTick ticks = skirmish->now - skirmish->moved;
    OddSpan here = skirmish->length - fighter->place;
    OddSpan farthest = MAX(fighter->stats.range, (fighter->stats.size + enemy->top_size) / 2);
    OddFighter *best = NULL;
    gint64 least = G_MAXINT64;
    for (guint i = first_target(skirmish, fighter, enemy); i < enemy->n_fighters; i++) {
        OddFighter *other = &enemy->fighters[i];
        OddSpan distance = abs(here - other->place - other->stride * ticks);
        if (distance > farthest)
            continue;
        gint64 rank = (gint64)other->health * G_MAXINT32 + distance;
        if (rank < least && distance <= reach_of(fighter, other) && factor_of(fighter, other) > 0) {
            least = rank;
            best = other;
        }
    }
    return best;
}

/* Takes every attack of this moment from the calendar, and lands them together. Returns whether
 * someone has fallen or lost its target. */
static bool exchange_fire(OddSkirmish *skirmish, OddHeap *calendar)
{
    OddFighter *targets[N_ATTACKS];
    gint32 amounts[N_ATTACKS];
    guint n_blows = 0;
    bool changed = false;
    while (calendar->entries[0].cost == skirmish->now) {
        guint event = odd_heap_pop(calendar).index;
        OddSide side = (event - EVENT_ATTACK) % ODD_N_SIDES;
        OddFighter *fighter =
            &skirmish->armies[side].fighters[(event - EVENT_ATTACK) / ODD_N_SIDES];
        OddFighter *target =
            choose_target(skirmish, fighter, &skirmish->armies[odd_side_other(side)]);
        changed |= !target;
        if (!target)
            continue;
        targets[n_blows] = target;
        amounts[n_blows++] = odd_combat_blow(fighter->stats.damage, factor_of(fighter, target));
        fighter->next_attack = skirmish->now + fighter->stats.attack_ticks;
        plan(calendar, fighter->next_attack, event);
    }
    for (guint i = 0; i < n_blows; i++) {
        targets[i]->health = MAX(0, targets[i]->health - amounts[i]);
        changed |= targets[i]->health == 0;
    }
    return changed;
}

/* Moves everyone to where they are by now. Returns whether a side has won. */
static bool catch_up(OddSkirmish *skirmish)
{
    for (int side = 0; side < ODD_N_SIDES; side++) {
        march(skirmish, &skirmish->armies[side]);
        skirmish->armies[side].has_won = has_won(skirmish, side);
    }
    skirmish->moved = skirmish->now;
    return skirmish->armies[ODD_BLUE].has_won || skirmish->armies[ODD_YELLOW].has_won;
}

void odd_skirmish_play(OddSkirmish *skirmish, const OddBattle *battle, guint lane, OddTick horizon,
                       const OddDelivery *deliveries, guint n_deliveries)
{
    skirmish->field = battle->field;
    skirmish->lane = lane;
    skirmish->length = battle->field->courses[lane].length;
    skirmish->now = skirmish->moved = 0;
    for (int side = 0; side < ODD_N_SIDES; side++)
        muster(skirmish, battle, side);

    OddHeapEntry records[MOST_RECORDS];
    guint delivered = 0;
    while (!catch_up(skirmish) && skirmish->now < horizon) {
        spawn(skirmish);
        for (; delivered < n_deliveries && deliveries[delivered].delay <= skirmish->now;
             delivered++)
            deliver(skirmish, &deliveries[delivered]);
        for (int side = 0; side < ODD_N_SIDES; side++)
            skirmish->armies[side].front = front_of(&skirmish->armies[side]);

        OddHeap calendar = {records, 0, MOST_RECORDS};
        if (delivered < n_deliveries && deliveries[delivered].delay < horizon)
            plan(&calendar, deliveries[delivered].delay, EVENT_DELIVERY);
        else
            plan(&calendar, horizon, EVENT_HORIZON);
        draw_up(skirmish, &calendar, (OddTick)records[0].cost - skirmish->now);
        for (skirmish->now = (OddTick)records[0].cost; records[0].index >= EVENT_ATTACK;
             skirmish->now = (OddTick)records[0].cost)
            if (exchange_fire(skirmish, &calendar))
                plan(&calendar, skirmish->now + 1, EVENT_MARCH);
    }
}
