/* The town game in JSON. An observation holds what a player has on the screen and on its two maps.
 */
#include "runtime/games/town-parts.h"
#include "runtime/town/orders.h"
#include "runtime/town/sight.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/base/trig.h"
#include "shared/town/town-file.h"

enum {
    DECIMALS = 2,
    MOST_SEEN = 32,
};

static OddId id_of(const OddTownMatch *match, guint quarter)
{
    return odd_town_quarter(match->world->town, quarter)->id;
}

static const char *side_name(OddSide side)
{
    return side == ODD_NO_SIDE ? NULL : odd_seat_names[side];
}

static void write_seconds(GString *out, const char *key, OddTick ticks)
{
    odd_json_number_member(out, key, MAX(ticks, 0) * ODD_TICK_SECONDS, DECIMALS);
}

/* The map and the rules */

static void write_rules(GString *out, const OddTownRules *rules)
{
    static const OddField fields[] = {
        ODD_FIELD(OddTownRules, time_limit, NUMBER),
        ODD_FIELD(OddTownRules, capture_time, NUMBER),
        ODD_FIELD(OddTownRules, capture_reach, NUMBER),
        ODD_FIELD(OddTownRules, health, INT),
        ODD_FIELD(OddTownRules, walk_speed, NUMBER),
        ODD_FIELD(OddTownRules, run_speed, NUMBER),
        ODD_FIELD(OddTownRules, magazines, INT),
        ODD_FIELD(OddTownRules, view_angle, NUMBER),
        ODD_FIELD(OddTownRules, view_range, NUMBER),
        ODD_FIELD(OddTownRules, cover_height, NUMBER),
        ODD_FIELD(OddTownRules, return_time, NUMBER),
        ODD_FIELD(OddTownRules, penalty, NUMBER),
        ODD_FIELD(OddTownRules, most_penalty, NUMBER),
        ODD_FIELD(OddTownRules, protection, NUMBER),
        ODD_FIELD(OddTownRules, max_guards, INT),
        ODD_FIELD(OddTownRules, guard_interval, NUMBER),
        ODD_FIELD(OddTownRules, guard_health, INT),
        ODD_FIELD(OddTownRules, least_heal, INT),
        ODD_FIELD(OddTownRules, most_heal, INT),
        ODD_FIELD(OddTownRules, box_return_time, NUMBER),
        {0},
    };
    static const OddField gun_fields[] = {
        ODD_FIELD(OddGunType, name, NAME),     ODD_FIELD(OddGunType, damage, INT),
        ODD_FIELD(OddGunType, range, NUMBER),  ODD_FIELD(OddGunType, interval, NUMBER),
        ODD_FIELD(OddGunType, bullets, INT),   ODD_FIELD(OddGunType, pellets, INT),
        ODD_FIELD(OddGunType, spread, NUMBER), {0},
    };
    odd_json_key(out, "rules");
    odd_record_write(out, fields, rules);
    odd_json_open_member(out, "guns", '[');
    for (guint i = 0; i < rules->n_guns; i++)
        odd_record_write(out, gun_fields, &rules->guns[i]);
    odd_json_close(out, ']');
}

static void write_quarter(GString *out, const OddTownMatch *match, guint quarter)
{
    const OddGround *ground = &match->world->grounds[quarter];
    odd_json_open(out, '{');
    odd_json_int_member(out, "id", id_of(match, quarter));
    odd_json_string_member(out, "name", odd_town_quarter(match->world->town, quarter)->name);
    odd_json_vec_member(out, "size", ground->size, DECIMALS);
    odd_json_vec_member(out, "flag", ground->flag, DECIMALS);
    odd_json_open_member(out, "gates", '[');
    for (guint gate = 0; gate < ground->n_gates; gate++) {
        odd_json_open(out, '{');
        odd_json_vec_member(out, "at", ground->gates[gate].middle, DECIMALS);
        odd_json_int_member(out, "to",
                            id_of(match, odd_world_passage(match->world, quarter, gate)->quarter));
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
    odd_json_close(out, '}');
}

static void describe(const void *state, GString *out)
{
    const OddTownMatch *match = state;
    write_rules(out, match->rules);
    odd_json_open_member(out, "quarters", '[');
    for (guint quarter = 0; quarter < match->n_quarters; quarter++)
        write_quarter(out, match, quarter);
    odd_json_close(out, ']');

    /* No line break in a town's file stands within a string. */
    gsize size;
    g_autofree char *file = g_bytes_unref_to_data(odd_town_write(match->world->town), &size);
    odd_json_key(out, "town");
    for (gsize i = 0; i < size; i++)
        if (file[i] != '\n')
            g_string_append_c(out, file[i]);
}

/* Orders */

static void write_order_members(GString *out, const OddTownMatch *match, const OddOrder *order)
{
    odd_json_string_member(out, "order", ODD_ORDER_NAMES[order->kind]);
    if (order->kind == ODD_ORDER_KILL)
        odd_json_string_member(out, "side", odd_seat_names[order->index]);
    if (order->kind == ODD_ORDER_CAPTURE || order->kind == ODD_ORDER_MOVE)
        odd_json_int_member(out, "quarter", id_of(match, order->index));
    if (order->kind == ODD_ORDER_MOVE)
        odd_json_vec_member(out, "at", odd_point_metres((OddPoint){order->x, order->y}), DECIMALS);
    if (order->kind == ODD_ORDER_TAKE) {
        odd_json_int_member(out, "quarter", id_of(match, match->boxes[order->index].place.quarter));
        odd_json_int_member(out, "box", match->boxes[order->index].id);
    }
}

static void write_order(const void *state, const OddOrder *order, GString *out)
{
    odd_json_open(out, '{');
    write_order_members(out, state, order);
    odd_json_close(out, '}');
}

typedef struct {
    int order, side;
    OddId quarter, box;
    OddPoint at;
} Words;

static guint find_box(const OddTownMatch *match, guint quarter, OddId id)
{
    const OddHolding *holding = &match->holdings[quarter];
    for (guint i = holding->first_box; i < holding->first_box + holding->n_boxes; i++)
        if (match->boxes[i].id == id)
            return i;
    return match->n_boxes;
}

static void read_order(const void *state, OddSide side, OddJsonReader *reader, OddIntent *intent)
{
    const OddField fields[] = {
        ODD_FIELD(Words, order, CHOICE, .choices = ODD_ORDER_NAMES),
        ODD_FIELD(Words, side, CHOICE, .choices = odd_seat_names, .optional = true),
        ODD_FIELD(Words, quarter, INT, .min = 1, .max = G_MAXINT32, .optional = true),
        ODD_FIELD(Words, box, INT, .min = 1, .max = G_MAXINT32, .optional = true),
        ODD_FIELD(Words, at, POINT, .min = -ODD_MAX_QUARTER_METRES,
                  .max = 2 * ODD_MAX_QUARTER_METRES, .optional = true),
        ODD_IGNORED_FIELD("metres"),
        ODD_IGNORED_FIELD("holds"),
        {0},
    };
    const OddTownMatch *match = state;
    Words words = {.side = ODD_NO_SIDE, .at = {G_MININT32}};
    odd_record_read(reader, fields, &words);
    int quarter = odd_atlas_find_quarter(match->world->atlas, words.quarter);
    OddOrder order = {words.order};
    if (order.kind == ODD_ORDER_KILL)
        order.index = words.side;
    else if (order.kind == ODD_ORDER_TAKE)
        order.index = quarter < 0 ? match->n_boxes : find_box(match, quarter, words.box);
    else if (order.kind != ODD_ORDER_STOP)
        order.index = quarter;
    if (order.kind == ODD_ORDER_MOVE && quarter >= 0 && words.at.x != G_MININT32) {
        /* A sum of a bot's may well fall just outside. */
        OddPoint size = odd_town_quarter(match->world->town, quarter)->size;
        order.x = CLAMP(words.at.x, 0, size.x);
        order.y = CLAMP(words.at.y, 0, size.y);
    } else if (order.kind == ODD_ORDER_MOVE) {
        order.index = match->n_quarters;
    }

    static const char *const needs[] = {
        [ODD_ORDER_CAPTURE] =
            N_("“capture” needs the id of one of this town’s quarters, as “quarter”"),
        [ODD_ORDER_TAKE] = N_("“take” needs the ids of a “quarter” and of a “box” in it"),
        [ODD_ORDER_KILL] = N_("“kill” needs the “side” of an enemy"),
        [ODD_ORDER_MOVE] = N_("“move” needs the id of a “quarter”, and a place in it as “at”"),
    };
    if (order.kind == ODD_ORDER_STOP || odd_order_is_known(match, side, &order))
        intent->orders[intent->n_orders++] = order;
    else
        odd_json_fail(reader, ODD_ERROR_INVALID, "%s", _(needs[order.kind]));
}

/* Observations */

/* Clockwise from the leader's facing, as it would have to turn. */
static double bearing_of(const OddBody *body, OddVec offset)
{
    return odd_wrap_degrees(odd_azimuth(
        odd_vec(odd_vec_dot(offset, odd_body_right(body)), -odd_vec_dot(offset, body->facing))));
}

static void write_bearing(GString *out, const OddBody *body, OddVec offset)
{
    odd_json_number_member(out, "metres", odd_vec_length(offset), DECIMALS);
    odd_json_number_member(out, "bearing", bearing_of(body, offset), DECIMALS);
}

static void write_leader(GString *out, const OddTownMatch *match, const OddPerson *leader)
{
    const OddBody *body = &leader->body;
    odd_json_open_member(out, "you", '{');
    odd_json_bool_member(out, "alive", leader->alive);
    write_seconds(out, "returns_in",
                  leader->alive
                      ? 0
                      : leader->since + odd_ticks(odd_town_match_absence(match, leader->side)) -
                            match->tick);
    odd_json_int_member(out, "quarter", id_of(match, body->place.quarter));
    odd_json_vec_member(out, "at", body->place.at, DECIMALS);
    odd_json_number_member(out, "azimuth", odd_azimuth(body->facing), DECIMALS);
    odd_json_bool_member(out, "mirrored", body->mirrored);
    odd_json_int_member(out, "health", leader->health);
    odd_json_string_member(out, "gun", match->rules->guns[leader->gun].name);
    write_seconds(out, "ready_in", leader->next_shot - match->tick);
    odd_json_open_member(out, "bullets", '{');
    for (guint gun = 0; gun < match->rules->n_guns; gun++)
        if (odd_person_can_fire(leader, (int)gun))
            odd_json_int_member(out, match->rules->guns[gun].name, leader->bullets[gun]);
    odd_json_close(out, '}');
    odd_json_bool_member(out, "can_act", odd_town_match_can_act(match, leader));
    write_seconds(out, "captured", leader->capture_ticks);
    if (leader->mind.hurt != ODD_NEVER) {
        odd_json_open_member(out, "last_hit", '{');
        odd_json_int_member(out, "tick", leader->mind.hurt);
        odd_json_number_member(out, "bearing", bearing_of(body, leader->mind.hurt_from), DECIMALS);
        odd_json_close(out, '}');
    }
    double room[ODD_N_ROOM_RAYS];
    odd_sight_measure_room(match, leader, room);
    odd_json_open_member(out, "room", '[');
    for (int ray = 0; ray < ODD_N_ROOM_RAYS; ray++)
        odd_json_number(out, room[ray], DECIMALS);
    odd_json_close(out, ']');
    odd_json_open_member(out, "orders", '[');
    for (guint i = 0; i < odd_person_count_tasks(leader); i++) {
        const OddTask *task = &g_array_index(leader->mind.tasks, OddTask, i);
        OddOrder order = odd_task_order(task);
        if (!task->reflex && odd_order_is_known(match, leader->side, &order))
            write_order(match, &order, out);
    }
    odd_json_close(out, ']');
    odd_json_close(out, '}');
}

static void write_town_map(GString *out, const OddTownMatch *match)
{
    odd_json_open_member(out, "sides", '{');
    for (const OddPerson *leader = match->people; leader < match->people + match->n_seats;
         leader++) {
        odd_json_open_member(out, odd_seat_names[leader->side], '{');
        odd_json_int_member(out, "quarters", match->scores[leader->side].quarters);
        odd_json_int_member(out, "deaths", match->scores[leader->side].deaths);
        odd_json_bool_member(out, "alive", leader->alive);
        if (leader->alive)
            odd_json_int_member(out, "quarter", id_of(match, leader->body.place.quarter));
        odd_json_close(out, '}');
    }
    odd_json_close(out, '}');
    odd_json_open_member(out, "owners", '[');
    for (guint quarter = 0; quarter < match->n_quarters; quarter++)
        odd_json_string(out, side_name(match->holdings[quarter].owner));
    odd_json_close(out, ']');
}

static const char *contents_of(const OddSupply *box)
{
    return box->kind == ODD_ITEM_HEAL_BOX ? "heal" : "gun";
}

static void write_quarter_map(GString *out, const OddTownMatch *match, const OddBody *body)
{
    const OddHolding *holding = &match->holdings[body->place.quarter];
    odd_json_open_member(out, "flag", '{');
    write_bearing(out, body,
                  odd_vec_sub(match->world->grounds[body->place.quarter].flag, body->place.at));
    odd_json_close(out, '}');
    odd_json_open_member(out, "boxes", '[');
    for (guint i = holding->first_box; i < holding->first_box + holding->n_boxes; i++) {
        const OddSupply *box = &match->boxes[i];
        if (!box->present)
            continue;
        odd_json_open(out, '{');
        odd_json_int_member(out, "box", box->id);
        odd_json_string_member(out, "holds", contents_of(box));
        odd_json_vec_member(out, "at", box->place.at, DECIMALS);
        write_bearing(out, body, odd_vec_sub(box->place.at, body->place.at));
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
}

static void write_gates(GString *out, const OddTownMatch *match, const OddBody *body)
{
    const OddGround *ground = &match->world->grounds[body->place.quarter];
    odd_json_open_member(out, "gates", '[');
    for (guint gate = 0; gate < ground->n_gates; gate++) {
        const OddPassage *passage = odd_world_passage(match->world, body->place.quarter, gate);
        odd_json_open(out, '{');
        odd_json_int_member(out, "to", id_of(match, passage->quarter));
        write_bearing(out, body, odd_vec_sub(ground->gates[gate].middle, body->place.at));
        odd_json_number_member(out, "through", bearing_of(body, ground->gates[gate].outward),
                               DECIMALS);
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
}

static void write_seen(GString *out, const OddTownMatch *match, const OddPerson *leader)
{
    static const char *const roles[] = {
        [ODD_WALKER] = "walker", [ODD_GUARD] = "guard", [ODD_LEADER] = "leader"};
    OddGlimpse glimpses[MOST_SEEN];
    guint count = leader->alive ? odd_sight_list(match, leader, false, glimpses, MOST_SEEN) : 0;
    odd_json_open_member(out, "seen", '[');
    for (const OddGlimpse *glimpse = glimpses; glimpse < glimpses + count; glimpse++) {
        const OddPerson *person = &match->people[glimpse->id];
        odd_json_open(out, '{');
        odd_json_int_member(out, "id", glimpse->id);
        odd_json_string_member(out, "role", roles[person->role]);
        odd_json_string_member(out, "side", side_name(person->side));
        odd_json_bool_member(out, "enemy",
                             odd_town_match_are_enemies(match, leader->side, person->side));
        odd_json_int_member(out, "quarter", id_of(match, person->body.place.quarter));
        odd_json_vec_member(out, "at", person->body.place.at, DECIMALS);
        write_bearing(out, &leader->body, glimpse->offset);
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
}

/* Leaves its object open, and says whether it has opened one. */
static bool offer(GString *out, const OddTownMatch *match, OddSide side, OddOrder order)
{
    if (!odd_order_is_legal(match, side, &order))
        return false;
    odd_json_open(out, '{');
    write_order_members(out, match, &order);
    return true;
}

static void write_legal(GString *out, const OddTownMatch *match, const OddPerson *leader)
{
    const OddWorld *world = match->world;
    OddPlace place = leader->body.place;
    g_autofree double *lengths = g_new(double, match->n_quarters);
    g_autoptr(OddRouteSearch) search = odd_route_search_new(world->router);
    odd_route_measure(search, odd_world_nearest_node(world, place), world->flag_nodes,
                      match->n_quarters, lengths);

    odd_json_open_member(out, "legal", '[');
    for (guint quarter = 0; quarter < match->n_quarters; quarter++) {
        if (!offer(out, match, leader->side, (OddOrder){ODD_ORDER_CAPTURE, quarter}))
            continue;
        odd_json_number_member(out, "metres", lengths[quarter], DECIMALS);
        odd_json_close(out, '}');
    }
    const OddHolding *holding = &match->holdings[place.quarter];
    for (guint i = holding->first_box; i < holding->first_box + holding->n_boxes; i++) {
        if (!offer(out, match, leader->side, (OddOrder){ODD_ORDER_TAKE, i}))
            continue;
        odd_json_string_member(out, "holds", contents_of(&match->boxes[i]));
        odd_json_number_member(out, "metres", odd_vec_distance(place.at, match->boxes[i].place.at),
                               DECIMALS);
        odd_json_close(out, '}');
    }
    for (guint other = 0; other < match->n_seats; other++)
        if (offer(out, match, leader->side, (OddOrder){ODD_ORDER_KILL, other}))
            odd_json_close(out, '}');
    if (offer(out, match, leader->side, (OddOrder){ODD_ORDER_STOP}))
        odd_json_close(out, '}');
    odd_json_close(out, ']');
}

static void observe(const void *state, OddSide side, GString *out)
{
    const OddTownMatch *match = state;
    const OddPerson *leader = &match->people[side];
    write_leader(out, match, leader);
    write_town_map(out, match);
    write_quarter_map(out, match, &leader->body);
    write_gates(out, match, &leader->body);
    write_seen(out, match, leader);
    write_legal(out, match, leader);
}

const OddProtocol odd_town_protocol = {ODD_MAX_ORDERS, true,       describe,
                                       observe,        read_order, write_order};
