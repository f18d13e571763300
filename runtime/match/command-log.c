#include "runtime/match/command-log.h"

#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

#include <stddef.h>

/* A whole number of one, two or four bytes. The range is that of its type. */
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
};
_Static_assert(sizeof(OddCommand) == 10, "each member of OddCommand needs its row in the table");

static void *slot_of(const Member *member, const GArray *log, guint tick)
{
    return (char *)&g_array_index(log, OddCommand, tick) + member->offset;
}

static gint32 get(const Member *member, const GArray *log, guint tick)
{
    const void *slot = slot_of(member, log, tick);
    if (member->size == 1)
        return member->min < 0 ? *(const gint8 *)slot : *(const guint8 *)slot;
    if (member->size == 2)
        return member->min < 0 ? *(const gint16 *)slot : *(const guint16 *)slot;
    return *(const gint32 *)slot;
}

static void set(const Member *member, GArray *log, guint tick, gint32 value)
{
    void *slot = slot_of(member, log, tick);
    if (member->size == 1)
        *(guint8 *)slot = (guint8)value;
    else if (member->size == 2)
        *(guint16 *)slot = (guint16)value;
    else
        *(gint32 *)slot = value;
}

GArray *odd_command_log_new(void)
{
    return g_array_new(FALSE, TRUE, sizeof(OddCommand));
}

OddCommand odd_command_log_at(const GArray *log, OddTick tick)
{
    return (guint)tick < log->len ? g_array_index(log, OddCommand, tick) : (OddCommand){0};
}

static void write_runs(GString *out, const Member *member, const GArray *log, guint end)
{
    odd_json_open(out, '[');
    for (guint tick = 0; tick < end;) {
        guint first = tick;
        gint32 value = get(member, log, first);
        while (tick < end && get(member, log, tick) == value)
            tick++;
        odd_json_int(out, tick - first);
        odd_json_int(out, value);
    }
    odd_json_close(out, ']');
}

void odd_command_log_write(GString *out, const GArray *log, int depth)
{
    odd_json_open(out, '{');
    for (const Member *member = members; member < members + G_N_ELEMENTS(members); member++) {
        guint end = log->len;
        while (end > 0 && get(member, log, end - 1) == 0)
            end--;
        if (end == 0)
            continue;
        odd_json_new_line(out, depth);
        odd_json_key(out, member->key);
        write_runs(out, member, log, end);
    }
    odd_json_close(out, '}');
}

static void read_runs(OddJsonReader *reader, const Member *member, GArray *log)
{
    odd_json_enter_array(reader);
    for (guint tick = 0; odd_json_next_element(reader);) {
        guint end = tick + (guint)odd_json_read_int(reader, 1, ODD_MAX_REPLAY_TICKS);
        if (end > ODD_MAX_REPLAY_TICKS)
            odd_json_fail(reader, ODD_ERROR_LIMIT,
                          _("the commands last longer than the limit of %d hours"),
                          ODD_MAX_REPLAY_HOURS);
        if (!odd_json_next_element(reader)) {
            odd_json_fail(reader, ODD_ERROR_INVALID,
                          _("the last number of ticks has no value after it"));
            return;
        }
        gint32 value = (gint32)odd_json_read_int(reader, member->min, member->max);
        g_array_set_size(log, MAX(log->len, end));
        for (; tick < end; tick++)
            set(member, log, tick, value);
    }
}

void odd_command_log_read(OddJsonReader *reader, GArray *log)
{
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
            read_runs(reader, &members[i], log);
        }
    }
}
