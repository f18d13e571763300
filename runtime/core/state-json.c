/* A described struct as JSON. Its keys are its members' names, so a save does not depend on how a
 * compiler lays them out. */
#include "runtime/core/state-member.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/record.h"

#include <math.h>

#define USUAL_WHOLE (1 << 30)
#define USUAL_REAL 1e9
#define EXACT_WHOLE 9007199254740992.0

enum {
    MOST_MEMBERS = 64
};

static bool is_single(const OddMember *member)
{
    return member->shape == ODD_SHAPE_ONE || member->shape == ODD_SHAPE_POINTER;
}

/* A JSON number need not hold 64 bits, so such a member is a decimal string. */
static bool is_wide(const OddMember *member)
{
    return member->type == ODD_MEMBER_UNSIGNED && member->size == sizeof(guint64);
}

/* Writing */

static void write_real(GString *out, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_dtostr(text, sizeof text, value);
    if (!isfinite(value)) {
        odd_json_string(out, text);
        return;
    }
    odd_json_raw(out, text);
    /* As a whole number, -0 would lose its sign. */
    if (!strpbrk(text, ".e"))
        g_string_append(out, ".0");
}

static void write_element(GString *out, const OddMember *member, const void *element)
{
    if (member->type == ODD_MEMBER_RECORD)
        odd_state_write(member->record, element, out);
    else if (member->type == ODD_MEMBER_NAME)
        odd_json_string(out, *(const char *const *)element);
    else if (member->type == ODD_MEMBER_REAL)
        write_real(out, *(const double *)element);
    else if (member->type == ODD_MEMBER_BOOL)
        odd_json_bool(out, *(const bool *)element);
    else if (is_wide(member))
        odd_json_seed(out, odd_member_bits(member, element));
    else
        odd_json_int(out, (gint64)odd_member_bits(member, element));
}

void odd_state_write(const OddStateType *type, const void *record, GString *out)
{
    odd_json_open(out, '{');
    for (const OddMember *member = type->members; member->type; member++) {
        if (member->type == ODD_MEMBER_OUTSIDE)
            continue;
        size_t count;
        const char *elements = odd_member_elements(member, record, &count);
        odd_json_key(out, member->key);
        if (!is_single(member))
            odd_json_open(out, '[');
        for (size_t i = 0; i < count; i++)
            write_element(out, member, elements + i * member->size);
        if (!is_single(member))
            odd_json_close(out, ']');
    }
    odd_json_close(out, '}');
}

/* Reading */

static bool has_range(const OddMember *member)
{
    return member->min != 0 || member->max != 0;
}

static double read_real(OddJsonReader *reader, const OddMember *member)
{
    if (isinf(member->max) && odd_json_peek(reader) == '"')
        return g_ascii_strtod(odd_json_read_string(reader), NULL);
    if (isinf(member->max))
        return odd_json_read_number(reader, -G_MAXDOUBLE, G_MAXDOUBLE);
    return has_range(member) ? odd_json_read_number(reader, member->min, member->max)
                             : odd_json_read_number(reader, -USUAL_REAL, USUAL_REAL);
}

static void read_whole(OddJsonReader *reader, const OddMember *member, void *element)
{
    bool is_signed = member->type == ODD_MEMBER_SIGNED;
    double most = member->size == sizeof(gint64) ? EXACT_WHOLE
                  : member->size == sizeof(gint32)
                      ? USUAL_WHOLE
                      : ldexp(1, CHAR_BIT * (int)member->size - is_signed) - 1;
    gint64 value = has_range(member)
                       ? odd_json_read_int(reader, (gint64)member->min, (gint64)member->max)
                       : odd_json_read_int(reader, is_signed ? (gint64)-most : 0, (gint64)most);
    if (member->size == sizeof(gint64))
        *(gint64 *)element = value;
    else if (member->size == sizeof(gint32))
        *(gint32 *)element = (gint32)value;
    else if (member->size == sizeof(gint16))
        *(gint16 *)element = (gint16)value;
    else
        *(guint8 *)element = (guint8)value;
}

static void read_record(OddJsonReader *reader, const OddStateType *type, void *record);

static void read_element(OddJsonReader *reader, const OddMember *member, void *element)
{
    if (member->type == ODD_MEMBER_RECORD)
        read_record(reader, member->record, element);
    else if (member->type == ODD_MEMBER_NAME)
        *(const char **)element =
            odd_json_skip_null(reader) ? NULL : g_intern_string(odd_json_read_string(reader));
    else if (member->type == ODD_MEMBER_REAL)
        *(double *)element = read_real(reader, member);
    else if (member->type == ODD_MEMBER_BOOL)
        *(bool *)element = odd_json_read_bool(reader);
    else if (is_wide(member))
        odd_field_read(reader, &(OddField){.type = ODD_FIELD_SEED}, element);
    else
        read_whole(reader, member, element);
}

static void read_member(OddJsonReader *reader, const OddMember *member, void *record)
{
    size_t count;
    char *elements = odd_member_elements(member, record, &count);
    if (is_single(member)) {
        read_element(reader, member, elements);
        return;
    }
    bool grows = member->shape == ODD_SHAPE_FILLED || member->shape == ODD_SHAPE_LIST;
    size_t most = grows ? member->capacity : count;
    size_t read = 0;
    odd_member_resize(member, record, 0);
    odd_json_enter_array(reader);
    for (; odd_json_next_element(reader); read++) {
        if (read == most) {
            odd_json_fail(reader, ODD_ERROR_INVALID, _("this list is too long"));
            return;
        }
        odd_member_resize(member, record, read + 1);
        elements = odd_member_elements(member, record, &count);
        read_element(reader, member, elements + read * member->size);
    }
    if (!grows && read < most)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("this list is too short"));
}

static void read_record(OddJsonReader *reader, const OddStateType *type, void *record)
{
    bool seen[MOST_MEMBERS] = {0};
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        const OddMember *member = type->members;
        while (member->type &&
               (member->type == ODD_MEMBER_OUTSIDE || !g_str_equal(member->key, key)))
            member++;
        if (!member->type) {
            odd_json_fail(reader, ODD_ERROR_INVALID, _("unknown key “%s”"), key);
            return;
        }
        seen[member - type->members] = true;
        read_member(reader, member, record);
    }
    for (const OddMember *member = type->members; member->type; member++)
        if (member->type != ODD_MEMBER_OUTSIDE && !seen[member - type->members])
            odd_json_fail(reader, ODD_ERROR_INVALID, _("the key “%s” is missing"), member->key);
}

/* `path` gains the way to the first record that is not sound. */
static bool check_record(const OddStateType *type, const void *record, const void *context,
                         GString *path)
{
    for (const OddMember *member = type->members; member->type; member++) {
        size_t count;
        const char *elements = odd_member_elements(member, record, &count);
        for (size_t i = 0; member->record && i < count; i++) {
            if (check_record(member->record, elements + i * member->size, context, path))
                continue;
            g_autofree char *step = is_single(member)
                                        ? g_strconcat(".", member->key, NULL)
                                        : g_strdup_printf(".%s[%u]", member->key, (guint)i);
            g_string_prepend(path, step);
            return false;
        }
    }
    return !type->is_sound || type->is_sound(record, context);
}

void odd_state_read(const OddStateType *type, void *record, OddJsonReader *reader,
                    const void *context)
{
    read_record(reader, type, record);
    g_autoptr(GString) path = g_string_new(NULL);
    if (odd_json_reader_ok(reader) && !check_record(type, record, context, path))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("no match on this map can be as “%s” says"),
                      path->len ? path->str : ".");
}
