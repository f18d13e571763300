/* The town game in numbers. docs/learning.md lists them, and they know no more than a bot. */
#include "runtime/games/town-parts.h"
#include "runtime/town/orders.h"
#include "runtime/town/sight.h"

/* What counts as 1. */
#define METRES 100.0
#define SECONDS 60.0

enum {
    N_OF_LEADER = 14,
    N_OF_TARGET = 3, /* whether there is one, and how far ahead and to the right */
    N_ENEMIES = 4,
    N_OF_QUARTER = 6,
};

typedef enum {
    ACTION_NOTHING,
    ACTION_STOP,
    ACTION_HEAL_BOX,
    ACTION_GUN_BOX,
    ACTION_KILL, /* one for each of the other sides, and then one to capture each quarter */
} Action;

static guint count_features(const void *state, bool steers)
{
    const OddTownMatch *match = state;
    return N_OF_LEADER + 2 * match->rules->n_guns + 3 * N_OF_TARGET +
           N_ENEMIES * (N_OF_TARGET + 1) + match->n_quarters * N_OF_QUARTER +
           (steers ? N_OF_TARGET + ODD_N_ROOM_RAYS : 0);
}

static guint count_actions(const void *state)
{
    const OddTownMatch *match = state;
    return ACTION_KILL + match->n_seats - 1 + match->n_quarters;
}

/* Of those that are there in the leader's quarter; the count of boxes if there is none. */
static guint nearest_box(const OddTownMatch *match, OddPlace place, OddItemKind kind)
{
    const OddHolding *holding = &match->holdings[place.quarter];
    guint nearest = match->n_boxes;
    double least = INFINITY;
    for (guint i = holding->first_box; i < holding->first_box + holding->n_boxes; i++) {
        OddVec offset = odd_vec_sub(match->boxes[i].place.at, place.at);
        if (match->boxes[i].present && match->boxes[i].kind == kind &&
            odd_vec_dot(offset, offset) < least) {
            least = odd_vec_dot(offset, offset);
            nearest = i;
        }
    }
    return nearest;
}

static OddOrder order_of(const OddTownMatch *match, OddSide side, guint action)
{
    guint first_capture = ACTION_KILL + match->n_seats - 1;
    if (action >= first_capture)
        return (OddOrder){ODD_ORDER_CAPTURE, action - first_capture};
    if (action >= ACTION_KILL)
        return (OddOrder){ODD_ORDER_KILL, (side + 1 + action - ACTION_KILL) % match->n_seats};
    if (action == ACTION_STOP)
        return (OddOrder){ODD_ORDER_STOP};
    return (OddOrder){ODD_ORDER_TAKE, nearest_box(match, match->people[side].body.place,
                                                  action == ACTION_HEAL_BOX ? ODD_ITEM_HEAL_BOX
                                                                            : ODD_ITEM_GUN_BOX)};
}

/* Here and below, each returns the feature after its last. */
static float *encode_offset(const OddBody *body, OddVec offset, double unit, float *features)
{
    *features++ = (float)(odd_vec_dot(offset, body->facing) / unit);
    *features++ = (float)(odd_vec_dot(offset, odd_body_right(body)) / unit);
    return features;
}

/* `at` may be NULL. */
static float *encode_target(const OddBody *body, const OddVec *at, float *features)
{
    if (!at)
        return features + N_OF_TARGET;
    *features++ = 1;
    return encode_offset(body, odd_vec_sub(*at, body->place.at), METRES, features);
}

static float *encode_leader(const OddTownMatch *match, const OddPerson *leader, float *features)
{
    const OddTownRules *rules = match->rules;
    const OddBody *body = &leader->body;
    OddVec size = match->world->grounds[body->place.quarter].size;
    double away = (match->tick - leader->since) * ODD_TICK_SECONDS;
    bool was_hit = match->tick - leader->mind.hurt < ODD_TICKS_PER_SECOND;
    *features++ =
        rules->time_limit > 0 ? (float)(match->tick * ODD_TICK_SECONDS / rules->time_limit) : 0;
    *features++ =
        leader->alive ? 0 : (float)((odd_town_match_absence(match, leader->side) - away) / SECONDS);
    *features++ = (float)leader->health / (float)rules->health;
    *features++ = odd_person_has_plan(leader);
    *features++ = odd_town_match_can_act(match, leader);
    *features++ = (float)(leader->capture_ticks * ODD_TICK_SECONDS / rules->capture_time);
    *features++ = match->tick >= leader->next_shot;
    *features++ = body->mirrored;
    *features++ = (float)(body->place.at.x / size.x);
    *features++ = (float)(body->place.at.y / size.y);
    *features++ = (float)body->facing.x;
    *features++ = (float)body->facing.y;
    features = encode_offset(body, was_hit ? leader->mind.hurt_from : odd_vec(0, 0), 1, features);
    for (guint gun = 0; gun < rules->n_guns; gun++) {
        int bullets = leader->bullets[gun];
        *features++ = (int)gun == leader->gun;
        *features++ = bullets > 0 ? (float)bullets /
                                        (float)MAX(rules->guns[gun].bullets * rules->magazines, 1)
                                  : bullets == ODD_UNLIMITED;
    }
    return features;
}

static float *encode_surroundings(const OddTownMatch *match, const OddPerson *leader,
                                  float *features)
{
    static const OddItemKind kinds[] = {ODD_ITEM_HEAL_BOX, ODD_ITEM_GUN_BOX};
    const OddBody *body = &leader->body;
    features = encode_target(body, &match->world->grounds[body->place.quarter].flag, features);
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        guint box = nearest_box(match, body->place, kinds[i]);
        features = encode_target(body, box < match->n_boxes ? &match->boxes[box].place.at : NULL,
                                 features);
    }
    OddGlimpse glimpses[N_ENEMIES];
    guint count = leader->alive ? odd_sight_list(match, leader, true, glimpses, N_ENEMIES) : 0;
    for (guint i = 0; i < count; i++) {
        OddVec seems = odd_vec_add(body->place.at, glimpses[i].offset);
        features = encode_target(body, &seems, features);
        *features++ = match->people[glimpses[i].id].role == ODD_LEADER;
    }
    return features + (N_ENEMIES - count) * (N_OF_TARGET + 1);
}

static float *encode_quarters(const OddTownMatch *match, const OddPerson *leader, float *features)
{
    float(*quarters)[N_OF_QUARTER] = (void *)features;
    guint here = leader->body.place.quarter;
    for (guint quarter = 0; quarter < match->n_quarters; quarter++) {
        quarters[quarter][0] = odd_town_match_holds(match, leader->side, quarter);
        quarters[quarter][1] =
            odd_town_match_are_enemies(match, leader->side, match->holdings[quarter].owner);
    }
    quarters[here][2] = 1;
    for (guint gate = 0; gate < match->world->grounds[here].n_gates; gate++)
        quarters[odd_world_passage(match->world, here, gate)->quarter][3] = 1;
    for (const OddPerson *other = match->people; other < match->people + match->n_seats; other++)
        if (other->alive && odd_town_match_are_enemies(match, leader->side, other->side))
            quarters[other->body.place.quarter][4] = 1;
    for (guint i = 0; i < odd_person_count_tasks(leader); i++) {
        const OddTask *task = &g_array_index(leader->mind.tasks, OddTask, i);
        if (task->kind == ODD_TASK_USE && !task->reflex)
            quarters[task->place.quarter][5] = 1;
    }
    return features + match->n_quarters * N_OF_QUARTER;
}

/* The nearest gate to a quarter that is still to be captured, and the room all round. */
static void encode_ways(const OddTownMatch *match, const OddPerson *leader, float *features)
{
    const OddBody *body = &leader->body;
    const OddGround *ground = &match->world->grounds[body->place.quarter];
    const OddVec *nearest = NULL;
    for (guint gate = 0; gate < ground->n_gates; gate++) {
        const OddVec *at = &ground->gates[gate].middle;
        if (!odd_town_match_holds(
                match, leader->side,
                odd_world_passage(match->world, body->place.quarter, gate)->quarter) &&
            (!nearest ||
             odd_vec_distance(*at, body->place.at) < odd_vec_distance(*nearest, body->place.at)))
            nearest = at;
    }
    features = encode_target(body, nearest, features);
    double room[ODD_N_ROOM_RAYS];
    odd_sight_measure_room(match, leader, room);
    for (int ray = 0; ray < ODD_N_ROOM_RAYS; ray++)
        *features++ = (float)(room[ray] / ODD_FARTHEST_ROOM);
}

static void encode(const void *state, OddSide side, bool steers, float *features, bool *legal)
{
    const OddTownMatch *match = state;
    const OddPerson *leader = &match->people[side];
    features = encode_leader(match, leader, features);
    features = encode_surroundings(match, leader, features);
    features = encode_quarters(match, leader, features);
    if (steers)
        encode_ways(match, leader, features);
    legal[ACTION_NOTHING] = true;
    for (guint action = ACTION_STOP, count = count_actions(match); action < count; action++) {
        OddOrder order = order_of(match, side, action);
        legal[action] = odd_order_is_legal(match, side, &order);
    }
}

static void decode(const void *state, OddSide side, guint action, OddIntent *intent)
{
    if (action == ACTION_NOTHING)
        return;
    intent->orders[intent->n_orders] = order_of(state, side, action);
    intent->n_orders += odd_order_is_legal(state, side, &intent->orders[intent->n_orders]);
}

const OddEncoding odd_town_encoding = {count_features, count_actions, encode, decode};
