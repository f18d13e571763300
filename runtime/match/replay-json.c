#include "runtime/match/replay-json.h"

#include "runtime/match/command-log.h"
#include "runtime/match/result.h"
#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"

#define FORMAT "oddtown-replay"

enum {
    VERSION = 2,
    SCORE_DECIMALS = 3,
};

static const OddField start_fields[] = {
    ODD_FIELD(OddStart, quarter, INT, .min = 1, .max = G_MAXINT32),
    {"x", ODD_FIELD_NUMBER, offsetof(OddStart, at.x), .max = ODD_MAX_QUARTER_METRES},
    {"y", ODD_FIELD_NUMBER, offsetof(OddStart, at.y), .max = ODD_MAX_QUARTER_METRES},
    ODD_FIELD(OddStart, azimuth, NUMBER, .min = -360, .max = 360),
    {0},
};

/* Enters an object whose keys are sides, and gives each in turn; ODD_NO_SIDE after the last. `seen`
 * starts at 0. */
static OddSide next_side(OddJsonReader *reader, int n_seats, guint *seen)
{
    if (!*seen)
        odd_json_enter_object(reader);
    const char *key = odd_json_next_key(reader);
    if (!key)
        return ODD_NO_SIDE;
    int side = odd_choice_index(odd_seat_names, key);
    if (side < 0 || side >= n_seats) {
        odd_json_fail(reader, ODD_ERROR_INVALID, _("unknown key “%s”"), key);
    } else if (*seen & (1U << side)) {
        odd_json_fail(reader, ODD_ERROR_INVALID, _("the key “%s” is given twice"), key);
    } else {
        *seen |= 1U << side;
        return side;
    }
    return ODD_NO_SIDE;
}

/* The header */

typedef struct {
    const char *format, *teams;
    gint32 engine;
    OddReplayHeader header;
} Head;

static void read_skills(OddJsonReader *reader, void *slot)
{
    OddSeat *seats = slot;
    guint seen = 0;
    for (OddSide side; (side = next_side(reader, ODD_MAX_SEATS, &seen)) != ODD_NO_SIDE;)
        odd_field_read(reader, &(OddField){.type = ODD_FIELD_CHOICE, .choices = odd_level_names},
                       &seats[side].skill);
}

#define IN_SETUP(member) offsetof(Head, header.setup.member)

static const OddField head_fields[] = {
    ODD_FIELD(Head, format, NAME),
    {"version", ODD_FIELD_INT, offsetof(Head, header.version), .min = 1, .max = VERSION},
    ODD_FIELD(Head, engine, INT, .min = 1, .max = G_MAXINT32),
    {"seed", ODD_FIELD_SEED, IN_SETUP(seed)},
    {"blue", ODD_FIELD_NAME, IN_SETUP(seats[ODD_BLUE].name)},
    {"yellow", ODD_FIELD_NAME, IN_SETUP(seats[ODD_YELLOW].name)},
    {"red", ODD_FIELD_NAME, IN_SETUP(seats[ODD_RED].name), .optional = true},
    {"green", ODD_FIELD_NAME, IN_SETUP(seats[ODD_GREEN].name), .optional = true},
    ODD_FIELD(Head, teams, NAME, .optional = true),
    {"skills", ODD_FIELD_CUSTOM, IN_SETUP(seats), .optional = true, .read = read_skills},
    {"start", ODD_FIELD_RECORD, IN_SETUP(start), .optional = true, .fields = start_fields},
    {"peaceful", ODD_FIELD_BOOL, IN_SETUP(peaceful), .optional = true},
    {"max_ticks", ODD_FIELD_INT, IN_SETUP(max_ticks), .max = ODD_MAX_REPLAY_TICKS,
     .optional = true},
    {"ticks", ODD_FIELD_INT, offsetof(Head, header.ticks), .max = ODD_MAX_REPLAY_TICKS},
    {0},
};

bool odd_replay_read_header(GBytes *text, const char *name, OddReplayHeader *header, GError **error)
{
    Head head = {0};
    OddSeat *seats = head.header.setup.seats;
    for (int side = 0; side < ODD_MAX_SEATS; side++)
        seats[side].skill = ODD_NO_LEVEL;
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, NULL);
    odd_record_read(reader, head_fields, &head);

    /* A later engine explains any other fault. */
    if (head.engine > ODD_ENGINE_VERSION)
        return odd_fail(error, ODD_ERROR_VERSION,
                        _("%s: the replay was recorded with engine version %d, and would play out "
                          "differently with this one, version %d"),
                        name, head.engine, ODD_ENGINE_VERSION);
    g_autoptr(GError) fault = NULL;
    int n_seats =
        odd_count_seats((const char *[]){NULL, NULL, seats[ODD_RED].name, seats[ODD_GREEN].name});
    if (!odd_teams_parse("teams", head.teams, n_seats, &head.header.setup.teams, &fault))
        odd_json_fail(reader, ODD_ERROR_INVALID, "%s", fault->message);
    odd_json_check_format(reader, FORMAT, VERSION);
    *header = head.header;
    return odd_json_reader_finish(reader, error);
}

/* The rest */

typedef struct {
    OddMatch *match;
    OddReplay *replay;
} Body;

static void read_commands(OddJsonReader *reader, Body *body, OddSide side)
{
    odd_command_log_read(reader, &body->replay->tracks[side], body->replay->ticks);
}

/* Each entry is a tick, and then the orders that were given at it. */
static void read_orders(OddJsonReader *reader, Body *body, OddSide side)
{
    const OddMatch *match = body->match;
    const OddProtocol *protocol = match->arena->game->protocol;
    odd_json_enter_array(reader);
    for (OddTick tick = -1; odd_json_next_element(reader);) {
        OddIntent intent = {0};
        odd_json_enter_array(reader);
        if (!odd_json_next_element(reader))
            continue;
        tick = (OddTick)odd_json_read_int(reader, tick + 1, body->replay->ticks - 1);
        while (odd_json_next_element(reader)) {
            if (intent.n_orders == ODD_MAX_ORDERS || !protocol->write_order)
                odd_json_fail(reader, ODD_ERROR_INVALID, _("this list is too long"));
            else
                protocol->read_order(match->state, side, reader, &intent);
        }
        for (guint i = 0; i < intent.n_orders; i++)
            g_array_append_vals(body->replay->tracks[side].orders,
                                &(OddTimedOrder){tick, intent.orders[i]}, 1);
    }
}

static void read_notes(OddJsonReader *reader, Body *body, OddSide side)
{
    odd_json_enter_array(reader);
    for (OddTick tick = 0; odd_json_next_element(reader);) {
        g_autoptr(OddNotes) notes = odd_notes_new();
        odd_json_enter_object(reader);
        for (const char *key; (key = odd_json_next_key(reader));) {
            if (g_str_equal(key, "tick"))
                tick = (OddTick)odd_json_read_int(reader, tick, body->replay->ticks);
            else if (!odd_notes_read_member(notes, reader, key))
                odd_json_skip(reader);
        }
        odd_replay_add_notes(body->replay, side, tick, notes);
    }
}

static void read_forfeit(OddJsonReader *reader, Body *body, OddSide side)
{
    odd_record_read(reader, odd_forfeit_fields, &body->match->forfeits[side]);
    body->match->forfeit_tick = body->replay->ticks;
}

static void read_scores(OddJsonReader *reader, Body *body)
{
    OddStanding standing = body->match->standing;
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        odd_json_enter_array(reader);
        for (int i = -1; odd_json_next_element(reader); i++) {
            if (i < 0)
                standing.tick =
                    (OddTick)odd_json_read_int(reader, standing.tick, body->replay->ticks);
            else
                standing.scores[i % body->match->setup.teams.n_seats] =
                    odd_json_read_number(reader, 0, standing.whole);
        }
        odd_replay_add_standing(body->replay, &standing);
    }
}

static guint count_hashes(OddTick ticks)
{
    return (ticks + ODD_TICKS_PER_SECOND - 1) / ODD_TICKS_PER_SECOND + 1;
}

static void read_hashes(OddJsonReader *reader, OddReplay *replay)
{
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        const char *text = odd_json_read_string(reader);
        if (!g_ascii_string_to_unsigned(text, 16, 0, G_MAXUINT64, &replay->last_hash, NULL))
            odd_json_fail(reader, ODD_ERROR_INVALID, _("“%s” is not a hash"), text);
        if (replay->hashes->len == count_hashes(ODD_MAX_REPLAY_TICKS))
            odd_json_fail(reader, ODD_ERROR_LIMIT,
                          _("the hashes last longer than the limit of %d hours"),
                          ODD_MAX_REPLAY_HOURS);
        g_array_append_val(replay->hashes, replay->last_hash);
    }
}

/* The members that have something for each side. */
static const char *const side_keys[] = {"commands", "orders", "notes", "forfeits", NULL};

static void read_member(OddJsonReader *reader, const char *key, Body *body, guint *seen)
{
    static void (*const readers[])(OddJsonReader *, Body *, OddSide) = {read_commands, read_orders,
                                                                        read_notes, read_forfeit};
    int index = odd_choice_index(side_keys, key);
    if (index >= 0) {
        if (*seen & (1U << index))
            odd_json_fail(reader, ODD_ERROR_INVALID, _("the key “%s” is given twice"), key);
        *seen |= 1U << index;
        guint sides = 0;
        for (OddSide side;
             (side = next_side(reader, body->match->setup.teams.n_seats, &sides)) != ODD_NO_SIDE;)
            readers[index](reader, body, side);
    } else if (g_str_equal(key, "scores")) {
        read_scores(reader, body);
    } else if (g_str_equal(key, "hashes")) {
        read_hashes(reader, body->replay);
    } else if (g_str_equal(key, "end")) {
        odd_field_read(reader, &(OddField){.type = ODD_FIELD_OPTION, .choices = ODD_END_NAMES},
                       &body->replay->end);
    } else {
        odd_json_skip(reader);
    }
}

OddReplay *odd_replay_read(GBytes *text, const char *name, const OddReplayHeader *header,
                           OddMatch *match, GError **error)
{
    g_autoptr(OddReplay) replay = odd_replay_new();
    replay->ticks = header->ticks;
    odd_replay_add_standing(replay, &match->standing);
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, NULL);
    guint seen = 0;
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));)
        read_member(reader, key, &(Body){match, replay}, &seen);
    if (!odd_json_reader_finish(reader, error))
        return NULL;
    if (replay->hashes->len != count_hashes(replay->ticks)) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                    _("%s: the number of hashes is %u, but the ticks call for %u"), name,
                    replay->hashes->len, count_hashes(replay->ticks));
        return NULL;
    }
    g_array_set_size(replay->hashes, replay->ticks / ODD_TICKS_PER_SECOND + 1);
    return g_steal_pointer(&replay);
}

/* Writing */

static GString *member(GString *out, const char *key)
{
    odd_json_new_line(out, 1);
    odd_json_key(out, key);
    return out;
}

static void write_setup(GString *out, const OddSetup *setup)
{
    odd_json_seed(member(out, "seed"), setup->seed);
    ODD_EACH_SEAT (side, setup)
        odd_json_string(member(out, odd_seat_names[side]), setup->seats[side].name);
    if (setup->teams.n_seats > ODD_N_SIDES)
        odd_json_string(member(out, "teams"), odd_teams_name(&setup->teams));
    odd_json_open(member(out, "skills"), '{');
    ODD_EACH_SEAT (side, setup)
        if (setup->seats[side].skill != ODD_NO_LEVEL)
            odd_json_string_member(out, odd_seat_names[side],
                                   odd_level_names[setup->seats[side].skill]);
    odd_json_close(out, '}');
    if (setup->start.quarter)
        odd_record_write(member(out, "start"), start_fields, &setup->start);
    if (setup->peaceful)
        odd_json_bool(member(out, "peaceful"), true);
    if (setup->max_ticks)
        odd_json_int(member(out, "max_ticks"), setup->max_ticks);
}

static void write_commands(GString *out, const OddMatch *match, const OddTrack *track)
{
    odd_command_log_write(out, track, match->replay->ticks, 3);
}

static void write_orders(GString *out, const OddMatch *match, const OddTrack *track)
{
    const OddTimedOrder *orders = (const void *)track->orders->data;
    odd_json_open(out, '[');
    for (guint i = 0; i < track->orders->len;) {
        OddTick tick = orders[i].tick;
        odd_json_new_line(out, 3);
        odd_json_open(out, '[');
        odd_json_int(out, tick);
        for (; i < track->orders->len && orders[i].tick == tick; i++)
            match->arena->game->protocol->write_order(match->state, &orders[i].order, out);
        odd_json_close(out, ']');
    }
    odd_json_close(out, ']');
}

static void write_notes(GString *out, const OddMatch *match, const OddTrack *track)
{
    odd_json_open(out, '[');
    ODD_EACH (const OddTimedNotes, timed, track->notes) {
        odd_json_new_line(out, 3);
        odd_json_open(out, '{');
        odd_json_int_member(out, "tick", timed->tick);
        odd_notes_write_members(timed->notes, out);
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
}

static void write_tracks(GString *out, const OddMatch *match)
{
    static void (*const writers[])(GString *, const OddMatch *,
                                   const OddTrack *) = {write_commands, write_orders, write_notes};
    for (guint i = 0; i < G_N_ELEMENTS(writers); i++) {
        odd_json_open(member(out, side_keys[i]), '{');
        ODD_EACH_SEAT (side, &match->setup) {
            odd_json_new_line(out, 2);
            odd_json_key(out, odd_seat_names[side]);
            writers[i](out, match, &match->replay->tracks[side]);
        }
        odd_json_close_on_new_line(out, '}', 1);
    }
}

static void write_scores(GString *out, const OddMatch *match)
{
    odd_json_open(out, '[');
    ODD_EACH (const OddStanding, standing, match->replay->standings) {
        odd_json_open(out, '[');
        odd_json_int(out, standing->tick);
        ODD_EACH_SEAT (side, &match->setup)
            odd_json_number(out, standing->scores[side], SCORE_DECIMALS);
        odd_json_close(out, ']');
    }
    odd_json_close(out, ']');
}

static void write_hashes(GString *out, const OddReplay *replay)
{
    odd_json_open(out, '[');
    for (guint i = 0; i < count_hashes(replay->ticks); i++) {
        odd_json_new_line(out, 2);
        odd_json_hash(out, i < replay->hashes->len ? g_array_index(replay->hashes, guint64, i)
                                                   : replay->last_hash);
    }
    odd_json_close_on_new_line(out, ']', 1);
}

GBytes *odd_replay_write(const OddMatch *match)
{
    const OddReplay *replay = match->replay;
    GString *out = g_string_new("{");
    odd_json_string(member(out, "format"), FORMAT);
    odd_json_int(member(out, "version"), VERSION);
    odd_json_int(member(out, "engine"), ODD_ENGINE_VERSION);
    write_setup(out, &match->setup);
    odd_json_int(member(out, "ticks"), replay->ticks);
    if (replay->end != ODD_END_NOT_YET)
        odd_json_string(member(out, "end"), ODD_END_NAMES[replay->end - ODD_END_VICTORY]);
    if (replay->end == ODD_END_FORFEIT)
        odd_match_write_forfeits(match, member(out, "forfeits"));
    write_tracks(out, match);
    write_scores(member(out, "scores"), match);
    write_hashes(member(out, "hashes"), replay);
    odd_json_close_on_new_line(out, '}', 0);
    g_string_append_c(out, '\n');
    return g_string_free_to_bytes(out);
}
