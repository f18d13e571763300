/* The description of a town match's state, and what a loaded one must hold to be played on. */
#include "runtime/town/match.h"
#include "shared/base/limits.h"

#define TICK .min = ODD_NEVER, .max = ODD_MOST_TICKS
#define SIDE .min = ODD_NO_SIDE, .max = ODD_GREEN
#define COUNT .max = ODD_MOST_TICKS
#define MOST_STEPS (1 << 20) /* of a walk, or tasks in a queue */

/* Somebody who has slid along the rim may stand this far beyond it. */
#define OVERHANG 2.0

static bool is_unit(OddVec direction)
{
    return fabs(odd_vec_length(direction) - 1) < 1e-3;
}

static bool is_person(const OddTownMatch *match, OddPersonId id)
{
    return id >= 0 && (guint)id < match->n_people;
}

static bool place_is_sound(const void *record, const void *context)
{
    const OddPlace *place = record;
    const OddTownMatch *match = context;
    return place->quarter < match->n_quarters &&
           odd_gap_to_rim(match->world->grounds[place->quarter].size, place->at) >= -OVERHANG;
}

static const OddStateType place_state = {
    ODD_MEMBERS(ODD_ONE(OddPlace, quarter), ODD_ONE(OddPlace, at, .record = &odd_vec_state)),
    .is_flat = true, .is_sound = place_is_sound};

static const OddStateType transform_state = {
    ODD_MEMBERS(ODD_ONE(OddTransform, x_axis, .record = &odd_vec_state),
                ODD_ONE(OddTransform, y_axis, .record = &odd_vec_state),
                ODD_ONE(OddTransform, origin, .record = &odd_vec_state)),
    .is_flat = true};

static const OddMember body_members[] = {
    ODD_ONE(OddBody, place, .record = &place_state),
    ODD_ONE(OddBody, facing, .record = &odd_vec_state),
    ODD_ONE(OddBody, mirrored),
    ODD_ONE(OddBody, confined),
    ODD_ONE(OddBody, crossings),
    ODD_ONE(OddBody, exit_gate),
    ODD_ONE(OddBody, clearance),
    ODD_ONE(OddBody, height),
    {0},
};
static const OddStateType body_state = {body_members, .is_flat = true};

static bool task_is_sound(const void *record, const void *context)
{
    const OddTask *task = record;
    const OddTownMatch *match = context;
    return is_person(match, task->target) &&
           (task->condition != ODD_WHILE_BOX_THERE || task->box < match->n_boxes) &&
           (task->kind != ODD_TASK_PATROL || task->next_stop < task->n_stops);
}

static const OddMember task_members[] = {
    ODD_ONE(OddTask, kind, .max = ODD_TASK_USE),
    ODD_ONE(OddTask, condition, .max = ODD_WHILE_HERE),
    ODD_ONE(OddTask, place, .record = &place_state),
    ODD_ONE(OddTask, target),
    ODD_ONE(OddTask, box),
    ODD_FILLED(OddTask, stops, n_stops, .record = &place_state),
    ODD_ONE(OddTask, next_stop),
    ODD_ONE(OddTask, reflex),
    {0},
};
static const OddStateType task_state = {task_members, .is_flat = true, .is_sound = task_is_sound};

static bool leg_is_sound(const void *record, const void *context)
{
    const OddLeg *leg = record;
    const OddTownMatch *match = context;
    return leg->gate < (int)match->world->grounds[leg->to.quarter].n_gates;
}

static const OddStateType leg_state = {
    ODD_MEMBERS(ODD_ONE(OddLeg, to, .record = &place_state),
                ODD_ONE(OddLeg, gate, .min = -1, .max = ODD_MAX_GATES)),
    .is_flat = true, .is_sound = leg_is_sound};

static const OddMember walk_members[] = {
    ODD_LIST(OddWalk, legs, OddLeg, MOST_STEPS, .record = &leg_state),
    ODD_ONE(OddWalk, next),
    ODD_ONE(OddWalk, crossings),
    ODD_ONE(OddWalk, nearest, .max = INFINITY),
    ODD_ONE(OddWalk, stalled, COUNT),
    {0},
};
static const OddStateType walk_state = {walk_members};

static bool mind_is_sound(const void *record, const void *context)
{
    const OddMind *mind = record;
    return (mind->enemy == ODD_NOBODY || is_person(context, mind->enemy)) &&
           odd_vec_length(mind->dodge) < 2 && odd_vec_length(mind->hurt_from) < 2;
}

static const OddMember mind_members[] = {
    ODD_ONE(OddMind, alert),
    ODD_LIST(OddMind, tasks, OddTask, MOST_STEPS, .record = &task_state),
    ODD_ONE(OddMind, walk, .record = &walk_state),
    ODD_ONE(OddMind, walk_goal, .record = &place_state),
    ODD_ONE(OddMind, goal_slack),
    ODD_ONE(OddMind, walk_planned, TICK),
    ODD_ONE(OddMind, dodge, .record = &odd_vec_state),
    ODD_ONE(OddMind, dodge_until, TICK),
    ODD_ONE(OddMind, spot, .record = &place_state),
    ODD_ONE(OddMind, spot_ticks, COUNT),
    ODD_ONE(OddMind, enemy),
    ODD_ONE(OddMind, view, .record = &transform_state),
    ODD_ONE(OddMind, view_quarter),
    ODD_ONE(OddMind, noticed, TICK),
    ODD_ONE(OddMind, last_seen, TICK),
    ODD_ONE(OddMind, baffled, TICK),
    ODD_ONE(OddMind, hurt, TICK),
    ODD_ONE(OddMind, hurt_from, .record = &odd_vec_state),
    {0},
};
static const OddStateType mind_state = {mind_members, .is_sound = mind_is_sound};

/* Its place among the people fixes what it is, and where it lives. */
static bool keeps_its_post(const OddTownMatch *match, const OddPerson *person)
{
    guint id = odd_town_match_id(match, person);
    if (id < match->n_seats)
        return person->role == ODD_LEADER && person->side == (OddSide)id;
    guint post = (id - match->n_seats) % match->n_residents;
    bool is_guard = post < (guint)match->rules->max_guards;
    bool is_at_home = person->body.confined &&
                      person->body.place.quarter == (id - match->n_seats) / match->n_residents;
    return person->role == (is_guard ? ODD_GUARD : ODD_WALKER) &&
           person->side < (int)match->n_seats &&
           (!person->alive || (is_at_home && (person->side != ODD_NO_SIDE) == is_guard));
}

static bool is_armed(const OddTownRules *rules, const OddPerson *person)
{
    for (guint gun = 0; gun < rules->n_guns; gun++)
        if (person->bullets[gun] == ODD_UNLIMITED)
            return true;
    return false;
}

static const OddStateType corridor_state = {
    ODD_MEMBERS(ODD_ONE(OddCorridor, from, .record = &odd_vec_state),
                ODD_ONE(OddCorridor, to, .record = &odd_vec_state), ODD_ONE(OddCorridor, margin)),
    .is_flat = true};

/* Neither its clearance nor its corridor may let it walk off the ground. */
static bool stays_on_ground(const OddTownMatch *match, const OddPerson *person)
{
    const OddBody *body = &person->body;
    const OddCorridor *corridor = &person->corridor;
    OddVec size = match->world->grounds[body->place.quarter].size;
    return body->clearance <= MAX(odd_gap_to_rim(size, body->place.at), 0) + OVERHANG &&
           (corridor->margin == 0 ||
            (body->confined && corridor->margin <= fmin(odd_gap_to_rim(size, corridor->from),
                                                        odd_gap_to_rim(size, corridor->to))));
}

static bool person_is_sound(const void *record, const void *context)
{
    const OddPerson *person = record;
    const OddTownMatch *match = context;
    if (!keeps_its_post(match, person) || person->gun >= (int)match->rules->n_guns ||
        person->health > odd_full_health(match->rules, person->role) || person->wounds != 0)
        return false;
    return !person->alive ||
           (is_armed(match->rules, person) && is_unit(person->body.facing) && person->health > 0 &&
            person->body.height == 0 && odd_vec_length(person->velocity) <= 2 * ODD_MAX_SPEED &&
            stays_on_ground(match, person));
}

static const OddMember person_members[] = {
    ODD_ONE(OddPerson, body, .record = &body_state),
    ODD_ONE(OddPerson, velocity, .record = &odd_vec_state),
    ODD_ONE(OddPerson, alive),
    ODD_ONE(OddPerson, firing),
    ODD_ONE(OddPerson, acting),
    ODD_ONE(OddPerson, steered),
    ODD_ONE(OddPerson, god),
    ODD_ONE(OddPerson, role, .max = ODD_LEADER),
    ODD_ONE(OddPerson, side, SIDE),
    ODD_ONE(OddPerson, since, TICK),
    ODD_ONE(OddPerson, speed),
    ODD_ONE(OddPerson, walked),
    ODD_ONE(OddPerson, corridor, .record = &corridor_state),
    ODD_ONE(OddPerson, health, COUNT),
    ODD_ONE(OddPerson, wounds),
    ODD_ONE(OddPerson, shot_by),
    ODD_ONE(OddPerson, safe_until, TICK),
    ODD_ONE(OddPerson, capture_ticks, COUNT),
    ODD_ONE(OddPerson, gun, COUNT),
    ODD_ROW(OddPerson, bullets, .min = ODD_NO_GUN, .max = ODD_MOST_TICKS),
    ODD_ONE(OddPerson, last_shot, TICK),
    ODD_ONE(OddPerson, next_shot, TICK),
    ODD_ONE(OddPerson, mind, .record = &mind_state),
    {0},
};
static const OddStateType person_state = {person_members, .is_sound = person_is_sound};

static bool holding_is_sound(const void *record, const void *context)
{
    const OddHolding *holding = record;
    const OddTownMatch *match = context;
    const OddPerson *posts = odd_town_match_residents(match, holding - match->holdings);
    int guards[ODD_MAX_SEATS] = {0};
    for (int i = 0; i < match->rules->max_guards; i++)
        if (posts[i].alive)
            guards[posts[i].side]++;
    return holding->owner < (int)match->n_seats &&
           memcmp(guards, holding->guards, sizeof guards) == 0;
}

static const OddMember holding_members[] = {
    ODD_ONE(OddHolding, owner, SIDE),
    ODD_ONE(OddHolding, since, TICK),
    ODD_ONE(OddHolding, next_guard, TICK),
    ODD_ROW(OddHolding, guards),
    ODD_OUTSIDE(OddHolding, first_box),
    ODD_OUTSIDE(OddHolding, n_boxes),
    {0},
};
static const OddStateType holding_state = {holding_members, .is_flat = true,
                                           .is_sound = holding_is_sound};

static bool box_is_sound(const void *record, const void *context)
{
    const OddSupply *box = record;
    const OddTownMatch *match = context;
    return box->gun < (int)match->rules->n_guns &&
           box->gun >= (box->kind == ODD_ITEM_GUN_BOX ? 0 : -1);
}

static const OddMember box_members[] = {
    ODD_OUTSIDE(OddSupply, id),        ODD_OUTSIDE(OddSupply, kind),
    ODD_OUTSIDE(OddSupply, place),     ODD_OUTSIDE(OddSupply, any_gun),
    ODD_ONE(OddSupply, gun),           ODD_ONE(OddSupply, present),
    ODD_ONE(OddSupply, returns, TICK), {0},
};
static const OddStateType box_state = {box_members, .is_flat = true, .is_sound = box_is_sound};

static const OddMember score_members[] = {
    ODD_ONE(OddTownScore, quarters, COUNT),
    ODD_ONE(OddTownScore, captures, .max = MOST_STEPS),
    ODD_ONE(OddTownScore, deaths, .max = MOST_STEPS),
    ODD_ONE(OddTownScore, guards_killed, COUNT),
    ODD_ONE(OddTownScore, leaders_killed, COUNT),
    ODD_ONE(OddTownScore, shots, COUNT),
    ODD_ONE(OddTownScore, hits, COUNT),
    {0},
};
static const OddStateType score_state = {score_members, .is_flat = true};

static bool match_is_sound(const void *record, const void *context)
{
    const OddTownMatch *match = record;
    int owned[ODD_MAX_SEATS] = {0};
    for (guint quarter = 0; quarter < match->n_quarters; quarter++)
        if (match->holdings[quarter].owner != ODD_NO_SIDE)
            owned[match->holdings[quarter].owner]++;
    for (int side = 0; side < ODD_MAX_SEATS; side++)
        if (owned[side] != match->scores[side].quarters)
            return false;
    return match->outcome.winner < (int)match->n_seats;
}

static const OddMember match_members[] = {
    ODD_OUTSIDE(OddTownMatch, world),
    ODD_OUTSIDE(OddTownMatch, rules),
    ODD_OUTSIDE(OddTownMatch, setup),
    ODD_OUTSIDE(OddTownMatch, view_edge),
    ODD_OUTSIDE(OddTownMatch, n_seats),
    ODD_OUTSIDE(OddTownMatch, n_quarters),
    ODD_OUTSIDE(OddTownMatch, n_people),
    ODD_OUTSIDE(OddTownMatch, n_residents),
    ODD_OUTSIDE(OddTownMatch, n_boxes),
    ODD_ONE(OddTownMatch, tick, COUNT),
    ODD_ONE(OddTownMatch, outcome, .record = &odd_outcome_state),
    ODD_ONE(OddTownMatch, random, .record = &odd_random_state),
    ODD_ROW(OddTownMatch, scores, .record = &score_state),
    ODD_BLOCK(OddTownMatch, people, n_people, .record = &person_state),
    ODD_BLOCK(OddTownMatch, holdings, n_quarters, .record = &holding_state),
    ODD_BLOCK(OddTownMatch, boxes, n_boxes, .record = &box_state),
    ODD_OUTSIDE(OddTownMatch, events),
    ODD_OUTSIDE(OddTownMatch, tracers),
    ODD_OUTSIDE(OddTownMatch, navigator),
    {0},
};
const OddStateType odd_town_match_state = {match_members, .is_sound = match_is_sound};
