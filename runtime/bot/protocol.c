#include "runtime/bot/protocol.h"

#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/random.h"

#define ANY_NUMBER .min = -1e9, .max = 1e9, .optional = true

void odd_protocol_write_start(const OddGame *game, const void *state, const char *map,
                              const OddSetup *setup, OddSide side, GString *out)
{
    odd_json_open(out, '{');
    odd_json_string_member(out, "type", "start");
    odd_json_int_member(out, "protocol", ODD_PROTOCOL_VERSION);
    odd_json_string_member(out, "game", game->name);
    odd_json_string_member(out, "map", map);
    odd_json_key(out, "seed");
    odd_json_seed(out, odd_hash_mix(setup->seed, side) >> 1);
    odd_json_string_member(out, "side", odd_seat_names[side]);
    OddLevel skill = setup->seats[side].skill;
    odd_json_string_member(out, "skill", skill == ODD_NO_LEVEL ? NULL : odd_level_names[skill]);
    for (int enemies = 0; enemies < 2; enemies++) {
        odd_json_open_member(out, enemies ? "enemies" : "allies", '[');
        ODD_EACH_SEAT (other, setup)
            if (other != side && odd_are_enemies(&setup->teams, side, other) == enemies)
                odd_json_string(out, odd_seat_names[other]);
        odd_json_close(out, ']');
    }
    odd_json_int_member(out, "ticks_per_second", ODD_TICKS_PER_SECOND);
    game->protocol->describe(state, out);
    odd_json_close(out, '}');
}

void odd_protocol_write_observation(const OddGame *game, const void *state, OddSide side,
                                    GString *out)
{
    odd_json_open(out, '{');
    odd_json_string_member(out, "type", "observation");
    odd_json_int_member(out, "tick", game->standing(state).tick);
    game->protocol->observe(state, side, out);
    odd_json_close(out, '}');
}

void odd_protocol_write_end(const OddSetup *setup, OddSide side, OddTick tick, OddOutcome outcome,
                            GString *out)
{
    odd_json_open(out, '{');
    odd_json_string_member(out, "type", "end");
    odd_json_int_member(out, "tick", tick);
    odd_json_string_member(out, "result",
                           outcome.end == ODD_END_NOT_YET            ? "stopped"
                           : outcome.winner == ODD_NO_SIDE           ? "draw"
                           : outcome.winner == setup->teams.of[side] ? "win"
                                                                     : "loss");
    odd_json_close(out, '}');
}

/* What is not a number counts as 0. */
static double limit(double value, double most)
{
    return isnan(value) ? 0 : CLAMP(value, -most, most);
}

OddCommand odd_steering_command(const OddSteering *steering)
{
    return (OddCommand){
        .forward = (gint8)lround(ODD_FULL_STICK * limit(steering->forward, 1)),
        .right = (gint8)lround(ODD_FULL_STICK * limit(steering->right, 1)),
        .turn = (gint16)lround(100 * limit(steering->turn, 180)),
        .buttons = (steering->run ? ODD_BUTTON_RUN : 0) | (steering->fire ? ODD_BUTTON_FIRE : 0) |
                   (steering->act ? ODD_BUTTON_ACT : 0),
        .change_gun = (gint8)lround(limit(steering->change_gun, G_MAXINT8)),
        .steers = true,
    };
}

typedef struct {
    const OddProtocol *protocol;
    const void *state;
    OddSide side;
    OddJsonReader *reader;
    OddAnswer *answer;
} Reading;

static void read_steering(const Reading *reading)
{
    static const OddField fields[] = {
        ODD_FIELD(OddSteering, forward, NUMBER, ANY_NUMBER),
        ODD_FIELD(OddSteering, right, NUMBER, ANY_NUMBER),
        ODD_FIELD(OddSteering, turn, NUMBER, ANY_NUMBER),
        ODD_FIELD(OddSteering, run, BOOL, .optional = true),
        ODD_FIELD(OddSteering, fire, BOOL, .optional = true),
        ODD_FIELD(OddSteering, act, BOOL, .optional = true),
        ODD_FIELD(OddSteering, change_gun, NUMBER, ANY_NUMBER),
        {0},
    };
    OddSteering steering = {0};
    odd_record_read(reading->reader, fields, &steering);
    reading->answer->intent.command = odd_steering_command(&steering);
    if (!reading->protocol->can_steer)
        odd_json_fail(reading->reader, ODD_ERROR_INVALID,
                      _("there is nothing to steer in this game"));
}

static void read_orders(const Reading *reading)
{
    OddIntent *intent = &reading->answer->intent;
    guint most = reading->protocol->most_orders;
    intent->n_orders = 0;
    odd_json_enter_array(reading->reader);
    for (guint count = 0; odd_json_next_element(reading->reader); count++) {
        if (count == most)
            odd_json_fail(reading->reader, ODD_ERROR_LIMIT,
                          P_("an answer holds at most %u order in this game",
                             "an answer holds at most %u orders in this game", most),
                          most);
        else
            reading->protocol->read_order(reading->state, reading->side, reading->reader, intent);
    }
}

static void read_member(const Reading *reading, const char *key)
{
    OddJsonReader *reader = reading->reader;
    OddAnswer *answer = reading->answer;
    if (g_str_equal(key, "tick")) {
        answer->tick = (OddTick)odd_json_read_int(reader, 0, G_MAXINT32);
    } else if (g_str_equal(key, "wait")) {
        answer->wait = (OddTick)odd_json_read_int(reader, 1, ODD_LONGEST_WAIT);
    } else if (g_str_equal(key, "orders")) {
        read_orders(reading);
    } else if (g_str_equal(key, "steer")) {
        read_steering(reading);
    } else {
        answer->notes = answer->notes ? answer->notes : odd_notes_new();
        if (!odd_notes_read_member(answer->notes, reader, key))
            odd_json_fail(reader, ODD_ERROR_INVALID, _("an answer has no key “%s”, only: %s"), key,
                          "tick, orders, steer, wait, note, marks");
    }
}

bool odd_protocol_read_answer(const OddGame *game, const void *state, OddSide side, GBytes *line,
                              const char *name, OddAnswer *answer, GError **error)
{
    *answer = (OddAnswer){-1, ODD_USUAL_WAIT};
    g_autoptr(GPtrArray) unknown = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(line, name, unknown);
    Reading reading = {game->protocol, state, side, reader, answer};
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));)
        if (!odd_json_skip_null(reader))
            read_member(&reading, key);
    if (answer->intent.command.steers && answer->intent.n_orders > 0)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("an answer either steers or gives orders"));

    /* A misspelt key would otherwise go unnoticed, and the bot would seem to be ignored. */
    bool ok = odd_json_reader_finish(reader, error) &&
              (unknown->len == 0 ||
               odd_fail(error, ODD_ERROR_INVALID, "%s", (const char *)unknown->pdata[0]));
    if (!ok)
        g_clear_pointer(&answer->notes, odd_notes_unref);
    return ok;
}
