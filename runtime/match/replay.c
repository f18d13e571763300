#include "runtime/match/replay.h"

#include "runtime/match/result.h"
#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/base/record.h"

#define FORMAT "oddtown-replay"

enum {
    VERSION = 1,
    MAX_HASHES = ODD_MAX_REPLAY_TICKS / ODD_TICKS_PER_SECOND + 1,
};

typedef struct {
    const char *format;
    gint32 version, engine;
    OddReplay replay;
} Document;

static void read_commands(OddJsonReader *reader, void *slot)
{
    odd_command_log_read(reader, *(GArray **)slot);
}

static void read_hashes(OddJsonReader *reader, void *slot)
{
    GArray *hashes = *(GArray **)slot;
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        const char *text = odd_json_read_string(reader);
        guint64 hash = 0;
        if (!g_ascii_string_to_unsigned(text, 16, 0, G_MAXUINT64, &hash, NULL))
            odd_json_fail(reader, ODD_ERROR_INVALID, _("“%s” is not a hash"), text);
        if (hashes->len == MAX_HASHES)
            odd_json_fail(reader, ODD_ERROR_LIMIT,
                          _("the hashes last longer than the limit of %d hours"),
                          ODD_MAX_REPLAY_HOURS);
        g_array_append_val(hashes, hash);
    }
}

static const OddField start_fields[] = {
    ODD_FIELD(OddStart, quarter, INT, .min = 1, .max = G_MAXINT32),
    {"x", ODD_FIELD_NUMBER, offsetof(OddStart, at.x), .max = ODD_MAX_QUARTER_METRES},
    {"y", ODD_FIELD_NUMBER, offsetof(OddStart, at.y), .max = ODD_MAX_QUARTER_METRES},
    ODD_FIELD(OddStart, azimuth, NUMBER, .min = -360, .max = 360),
    {0},
};

static const OddField command_fields[] = {
    {"blue", ODD_FIELD_CUSTOM, offsetof(OddReplay, commands[ODD_BLUE]), .optional = true,
     .read = read_commands},
    {"yellow", ODD_FIELD_CUSTOM, offsetof(OddReplay, commands[ODD_YELLOW]), .optional = true,
     .read = read_commands},
    {0},
};

#define IN_REPLAY(member) offsetof(Document, replay.member)

static const OddField document_fields[] = {
    ODD_FIELD(Document, format, NAME),
    ODD_FIELD(Document, version, INT, .min = 1, .max = VERSION),
    ODD_FIELD(Document, engine, INT, .min = 1, .max = G_MAXINT32),
    {"seed", ODD_FIELD_SEED, IN_REPLAY(setup.seed)},
    {"blue", ODD_FIELD_NAME, IN_REPLAY(setup.players[ODD_BLUE])},
    {"yellow", ODD_FIELD_NAME, IN_REPLAY(setup.players[ODD_YELLOW])},
    {"start", ODD_FIELD_RECORD, IN_REPLAY(setup.start), .optional = true, .fields = start_fields},
    {"peaceful", ODD_FIELD_BOOL, IN_REPLAY(setup.peaceful), .optional = true},
    {"max_ticks", ODD_FIELD_INT, IN_REPLAY(setup.max_ticks), .max = ODD_MAX_REPLAY_TICKS,
     .optional = true},
    {"ticks", ODD_FIELD_INT, IN_REPLAY(ticks), .max = ODD_MAX_REPLAY_TICKS},
    {"commands", ODD_FIELD_RECORD, offsetof(Document, replay), .fields = command_fields},
    {"hashes", ODD_FIELD_CUSTOM, IN_REPLAY(hashes), .read = read_hashes},
    {0},
};

void odd_replay_init(OddReplay *replay)
{
    *replay = (OddReplay){.hashes = g_array_new(FALSE, FALSE, sizeof(guint64))};
    for (int side = 0; side < ODD_N_SIDES; side++)
        replay->commands[side] = odd_command_log_new();
}

void odd_replay_clear(OddReplay *replay)
{
    g_array_unref(replay->hashes);
    for (int side = 0; side < ODD_N_SIDES; side++)
        g_array_unref(replay->commands[side]);
}

static bool check_lengths(const OddReplay *replay, const char *name, GError **error)
{
    guint expected = odd_replay_hash_index(replay->ticks) + 1;
    if (replay->hashes->len != expected)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s: the number of hashes is %u, but the ticks call for %u"), name,
                        replay->hashes->len, expected);
    for (int side = 0; side < ODD_N_SIDES; side++)
        if (replay->commands[side]->len > (guint)replay->ticks)
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("%s: the commands go on after the last tick, %d"), name,
                            replay->ticks);
    return true;
}

bool odd_replay_read(OddReplay *replay, GBytes *text, const char *name, GError **error)
{
    Document document = {.replay = *replay};
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, NULL);
    odd_record_read(reader, document_fields, &document);
    *replay = document.replay;

    /* Another engine explains any other fault, such as a command that is unknown here. */
    if (document.engine && document.engine != ODD_ENGINE_VERSION)
        return odd_fail(error, ODD_ERROR_VERSION,
                        _("%s: the replay was recorded with engine version %d, and would play out "
                          "differently with this one, version %d"),
                        name, document.engine, ODD_ENGINE_VERSION);
    odd_json_check_format(reader, FORMAT, VERSION);
    return odd_json_reader_finish(reader, error) && check_lengths(replay, name, error);
}

static GString *member(GString *out, const char *key)
{
    odd_json_new_line(out, 1);
    odd_json_key(out, key);
    return out;
}

static void write_commands(GString *out, const OddReplay *replay)
{
    odd_json_open(out, '{');
    for (int side = 0; side < ODD_N_SIDES; side++) {
        odd_json_new_line(out, 2);
        odd_json_key(out, odd_side_names[side]);
        odd_command_log_write(out, replay->commands[side], 3);
    }
    odd_json_close_on_new_line(out, '}', 1);
}

static void write_hashes(GString *out, const OddReplay *replay)
{
    odd_json_open(out, '[');
    ODD_EACH (const guint64, hash, replay->hashes) {
        odd_json_new_line(out, 2);
        odd_json_hash(out, *hash);
    }
    odd_json_close_on_new_line(out, ']', 1);
}

GBytes *odd_replay_write(const OddReplay *replay)
{
    const OddSetup *setup = &replay->setup;
    GString *out = g_string_new("{");
    odd_json_string(member(out, "format"), FORMAT);
    odd_json_int(member(out, "version"), VERSION);
    odd_json_int(member(out, "engine"), ODD_ENGINE_VERSION);
    odd_json_seed(member(out, "seed"), setup->seed);
    for (int side = 0; side < ODD_N_SIDES; side++)
        odd_json_string(member(out, odd_side_names[side]), setup->players[side]);
    if (setup->start.quarter)
        odd_record_write(member(out, "start"), start_fields, &setup->start);
    if (setup->peaceful)
        odd_json_bool(member(out, "peaceful"), true);
    if (setup->max_ticks)
        odd_json_int(member(out, "max_ticks"), setup->max_ticks);
    odd_json_int(member(out, "ticks"), replay->ticks);
    write_commands(member(out, "commands"), replay);
    write_hashes(member(out, "hashes"), replay);
    odd_json_close_on_new_line(out, '}', 0);
    g_string_append_c(out, '\n');
    return g_string_free_to_bytes(out);
}
