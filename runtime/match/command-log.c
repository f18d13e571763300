#include "runtime/match/command-log.h"

#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

#include <stddef.h>

/* A whole number of one or two bytes. The range is that of its type. */
typedef struct {
    const char *key;
    size_t offset, size;
    gint32 min, max;
} Member;

#define PLACE(member) offsetof(OddCommand, member), G_SIZEOF_MEMBER(OddCommand, member)

static const Member members[] = {
    {"forward", PLACE(forward), G_MININT8, G_MAXINT8},
    {"right", PLACE(right), G_MININT8, G_MAXINT8},
    {"turn", PLACE(turn), G_MININT16, G_MAXINT16},
    {"buttons", PLACE(buttons), 0, G_MAXUINT8},
    {"change_gun", PLACE(change_gun), G_MININT8, G_MAXINT8},
    {"buy", PLACE(buy.kind), 0, G_MAXUINT8},
    {"lane", PLACE(buy.lane), 0, G_MAXUINT8},
    {"which", PLACE(buy.which), 0, G_MAXUINT8},
    {"steers", PLACE(steers), 0, 1},
};
_Static_assert(sizeof(OddCommand) == 10, "each member of OddCommand needs its row in the table");

static gint32 get(const Member *member, const OddCommand *command)
{
    const void *slot = (const char *)command + member->offset;
    if (member->size == sizeof(gint16))
        return *(const gint16 *)slot;
    return member->min < 0 ? *(const gint8 *)slot : *(const guint8 *)slot;
}

static void set(const Member *member, OddCommand *command, gint32 value)
{
    void *slot = (char *)command + member->offset;
    if (member->size == sizeof(gint16))
        *(gint16 *)slot = (gint16)value;
    else
        *(guint8 *)slot = (guint8)value;
}

static void write_run(GString *out, OddTick ticks, gint32 value)
{
    if (ticks == 0)
        return;
    odd_json_int(out, ticks);
    odd_json_int(out, value);
}

void odd_command_log_write(GString *out, const OddTrack *track, OddTick ticks, int depth)
{
    odd_json_open(out, '{');
    for (const Member *member = members; member < members + G_N_ELEMENTS(members); member++) {
        g_autoptr(GString) runs = g_string_new(NULL);
        OddTick since = 0;
        gint32 value = 0;
        ODD_EACH (const OddTimedCommand, change, track->commands) {
            if (get(member, &change->command) == value)
                continue;
            write_run(runs, change->tick - since, value);
            since = change->tick;
            value = get(member, &change->command);
        }
        write_run(runs, value ? ticks - since : 0, value);
        if (runs->len == 0)
            continue;
        odd_json_new_line(out, depth);
        odd_json_open_member(out, member->key, '[');
        odd_json_raw(out, runs->str);
        odd_json_close(out, ']');
    }
    odd_json_close(out, '}');
}

/* `commands` has one for each tick that any list has reached. */
static void read_runs(OddJsonReader *reader, const Member *member, GArray *commands, OddTick ticks)
{
    odd_json_enter_array(reader);
    for (guint tick = 0; odd_json_next_element(reader);) {
        guint end = tick + (guint)odd_json_read_int(reader, 1, ODD_MAX_REPLAY_TICKS);
        if (end > (guint)ticks)
            odd_json_fail(reader, ODD_ERROR_INVALID,
                          _("the commands go on after the last tick, %d"), ticks);
        if (!odd_json_next_element(reader)) {
            odd_json_fail(reader, ODD_ERROR_INVALID,
                          _("the last number of ticks has no value after it"));
            return;
        }
        gint32 value = (gint32)odd_json_read_int(reader, member->min, member->max);
        g_array_set_size(commands, MAX(commands->len, end));
        for (; tick < end; tick++)
            set(member, &g_array_index(commands, OddCommand, tick), value);
    }
}

void odd_command_log_read(OddJsonReader *reader, OddTrack *track, OddTick ticks)
{
    g_autoptr(GArray) commands = g_array_new(FALSE, TRUE, sizeof(OddCommand));
    bool seen[G_N_ELEMENTS(members)] = {0};
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(members) && !g_str_equal(members[i].key, key))
            i++;
        if (i == G_N_ELEMENTS(members)) {
            odd_json_fail(reader, ODD_ERROR_INVALID, _("unknown key “%s”"), key);
        } else if (seen[i]) {
            odd_json_fail(reader, ODD_ERROR_INVALID, _("the key “%s” is given twice"), key);
        } else {
            seen[i] = true;
            read_runs(reader, &members[i], commands, ticks);
        }
    }
    g_array_set_size(commands, MIN(commands->len + 1, (guint)ticks));
    OddIntent intent = {0};
    for (guint tick = 0; tick < commands->len; tick++) {
        intent.command = g_array_index(commands, OddCommand, tick);
        odd_track_add_intent(track, (OddTick)tick, &intent);
    }
}
