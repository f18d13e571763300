#include "shared/base/record.h"

#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"

#include <math.h>

#define DECIMALS 6

static bool is_end(const OddField *field)
{
    return field->type == ODD_FIELD_END || field->type == ODD_FIELD_UNKNOWN;
}

static void *slot_of(const OddField *field, const void *record)
{
    return (char *)record + field->offset;
}

static void *element_of(const OddField *field, const GArray *list, guint index)
{
    return list->data + index * field->size;
}

/* Reading */

static gint32 read_whole(OddJsonReader *reader, const OddField *field)
{
    if (field->type == ODD_FIELD_INT || field->type == ODD_FIELD_INT_PAIR)
        return (gint32)odd_json_read_int(reader, (gint64)field->min, (gint64)field->max);
    return (gint32)lround(odd_json_read_number(reader, field->min, field->max) * 100);
}

static void read_pair(OddJsonReader *reader, const OddField *field, void *slot)
{
    int count = 0;
    odd_json_enter_array(reader);
    for (; odd_json_next_element(reader) && count < 2; count++) {
        if (field->type == ODD_FIELD_RANGE)
            ((double *)slot)[count] = odd_json_read_number(reader, field->min, field->max);
        else
            ((gint32 *)slot)[count] = read_whole(reader, field);
        if (count == 1 && odd_json_peek(reader) == ',')
            odd_json_fail(reader, ODD_ERROR_INVALID, _("this list takes exactly two numbers"));
    }
    if (count != 2)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("this list takes exactly two numbers"));
}

static void read_range(OddJsonReader *reader, const OddField *field, OddRange *range)
{
    double ends[2] = {0};
    read_pair(reader, field, ends);
    if (ends[0] > ends[1])
        odd_json_fail(reader, ODD_ERROR_INVALID, _("the lower number must come first"));
    *range = (OddRange){ends[0], ends[1]};
}

static int read_choice(OddJsonReader *reader, const char *const *choices)
{
    const char *text = odd_json_read_string(reader);
    int index = odd_choice_index(choices, text);
    if (index >= 0)
        return index;
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    odd_json_fail(reader, ODD_ERROR_INVALID, _("“%s” is not one of: %s"), text, list);
    return 0;
}

static guint32 read_colour(OddJsonReader *reader)
{
    const char *text = odd_json_read_string(reader);
    guint64 rgb = 0;
    if (strlen(text) != 7 || text[0] != '#' ||
        !g_ascii_string_to_unsigned(text + 1, 16, 0, 0xffffff, &rgb, NULL))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("“%s” is not a colour such as “#c0ffee”"), text);
    return (guint32)rgb;
}

/* NULL for an empty list. `room` is how many more points the shape may have. */
static GArray *read_points(OddJsonReader *reader, const OddField *field, guint *room)
{
    GArray *points = NULL;
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        if ((*room)-- == 0)
            odd_json_fail(reader, ODD_ERROR_LIMIT, _("the shape is past the limit of %d points"),
                          ODD_MAX_SHAPE_POINTS);
        gint32 point[2] = {0};
        read_pair(reader, field, point);
        points = points ? points : g_array_sized_new(false, false, sizeof point, 8);
        g_array_append_vals(points, point, 1);
    }
    return points;
}

static GPtrArray *read_rings(OddJsonReader *reader, const OddField *field)
{
    GPtrArray *rings = NULL;
    guint room = ODD_MAX_SHAPE_POINTS;
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        GArray *ring = read_points(reader, field, &room);
        if (!ring)
            continue;
        rings = rings ? rings : g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
        g_ptr_array_add(rings, ring);
    }
    return rings;
}

static guint64 read_seed(OddJsonReader *reader)
{
    if (g_ascii_isdigit(odd_json_peek(reader)))
        return odd_json_read_int(reader, 0, ((gint64)1 << 53) - 1);
    return odd_parse_seed(odd_json_read_string(reader));
}

static char *read_json(OddJsonReader *reader)
{
    g_autoptr(GString) text = g_string_new(NULL);
    odd_json_copy_value(reader, text);
    return g_ref_string_new(text->str);
}

static GArray *read_list(OddJsonReader *reader, const OddField *field)
{
    GArray *list = g_array_new(FALSE, TRUE, field->size);
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader) && list->len <= field->max) {
        g_array_set_size(list, list->len + 1);
        odd_field_read(reader, field->fields, element_of(field, list, list->len - 1));
    }
    if (list->len < field->min || list->len > field->max)
        odd_json_fail(reader, list->len > field->max ? ODD_ERROR_LIMIT : ODD_ERROR_INVALID,
                      _("the length of this list is not within the limits of %g to %g"), field->min,
                      field->max);
    return list;
}

static void clear_field(const OddField *field, void *record);

void odd_field_read(OddJsonReader *reader, const OddField *field, void *record)
{
    void *slot = slot_of(field, record);
    if (field->read) {
        field->read(reader, slot);
        return;
    }
    if (field->type != ODD_FIELD_RECORD)
        clear_field(field, record);

    switch (field->type) {
    case ODD_FIELD_BOOL:
    case ODD_FIELD_UNLESS:
        *(bool *)slot = odd_json_read_bool(reader) == (field->type == ODD_FIELD_BOOL);
        break;
    case ODD_FIELD_POINTS:
        *(GArray **)slot = read_points(reader, field, &(guint){ODD_MAX_SHAPE_POINTS});
        break;
    case ODD_FIELD_RINGS:
        *(GPtrArray **)slot = read_rings(reader, field);
        break;
    case ODD_FIELD_OWN_COLOUR:
        *(OddOwnColour *)slot = ODD_HAS_COLOUR | read_colour(reader);
        break;
    case ODD_FIELD_INT:
    case ODD_FIELD_HUNDREDTHS:
        *(gint32 *)slot = read_whole(reader, field);
        break;
    case ODD_FIELD_INT_PAIR:
    case ODD_FIELD_POINT:
        read_pair(reader, field, slot);
        break;
    case ODD_FIELD_NUMBER:
        *(double *)slot = odd_json_read_number(reader, field->min, field->max);
        break;
    case ODD_FIELD_RANGE:
        read_range(reader, field, slot);
        break;
    case ODD_FIELD_SEED:
        *(guint64 *)slot = read_seed(reader);
        break;
    case ODD_FIELD_TEXT:
        *(char **)slot = g_strdup(odd_json_read_string(reader));
        break;
    case ODD_FIELD_NAME:
        *(const char **)slot = g_intern_string(odd_json_read_string(reader));
        break;
    case ODD_FIELD_CHOICE:
    case ODD_FIELD_OPTION:
        *(int *)slot = read_choice(reader, field->choices) + (field->type == ODD_FIELD_OPTION);
        break;
    case ODD_FIELD_COLOUR:
        *(OddColour *)slot = odd_rgb(read_colour(reader));
        break;
    case ODD_FIELD_JSON:
        *(char **)slot = read_json(reader);
        break;
    case ODD_FIELD_RECORD:
        odd_record_read(reader, field->fields, slot);
        break;
    case ODD_FIELD_LIST:
        *(GArray **)slot = read_list(reader, field);
        break;
    case ODD_FIELD_MAP:
    case ODD_FIELD_CUSTOM:
    case ODD_FIELD_END:
    case ODD_FIELD_UNKNOWN:
        g_assert_not_reached();
    }
}

/* Stops at the table's end if no field has the key. */
static const OddField *find_field(const OddField *field, const char *key)
{
    while (!is_end(field) && !g_str_equal(field->key, key))
        field++;
    return field;
}

guint64 odd_record_read(OddJsonReader *reader, const OddField *fields, void *record)
{
    guint64 seen = 0;
    g_autoptr(GString) unknown = NULL;
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        const OddField *field = find_field(fields, key);
        if (is_end(field) || field->since > odd_json_version(reader)) {
            if (is_end(field))
                odd_json_warn(reader, _("unknown key “%s”"), key);
            else
                odd_json_warn(reader, _("unknown key “%s”; it has a meaning from version %d on"),
                              key, field->since);
            unknown = unknown ? unknown : g_string_new(NULL);
            odd_json_key(unknown, key);
            odd_json_copy_value(reader, unknown);
        } else if (seen >> (field - fields) & 1) {
            odd_json_fail(reader, ODD_ERROR_INVALID, _("the key “%s” is given twice"), key);
        } else {
            seen |= (guint64)1 << (field - fields);
            odd_field_read(reader, field, record);
        }
    }

    const OddField *field = fields;
    for (; !is_end(field); field++)
        if (!field->optional && !field->applies && !(seen >> (field - fields) & 1))
            odd_json_fail(reader, ODD_ERROR_INVALID, _("the key “%s” is missing"), field->key);
    if (unknown && field->type == ODD_FIELD_UNKNOWN) {
        clear_field(field, record);
        *(char **)slot_of(field, record) = g_ref_string_new(unknown->str);
    }
    return seen;
}

/* Writing */

static bool is_zero(const OddField *field, const void *slot)
{
    switch (field->type) {
    case ODD_FIELD_BOOL:
    case ODD_FIELD_UNLESS:
        return !*(const bool *)slot;
    case ODD_FIELD_INT:
    case ODD_FIELD_HUNDREDTHS:
    case ODD_FIELD_CHOICE:
    case ODD_FIELD_OPTION:
    case ODD_FIELD_OWN_COLOUR:
        return *(const gint32 *)slot == 0;
    case ODD_FIELD_NUMBER:
        return *(const double *)slot == 0;
    case ODD_FIELD_TEXT:
    case ODD_FIELD_NAME:
    case ODD_FIELD_JSON:
        return !*(char *const *)slot;
    case ODD_FIELD_LIST:
    case ODD_FIELD_POINTS:
        return !*(GArray *const *)slot;
    case ODD_FIELD_RINGS:
        return !*(GPtrArray *const *)slot;
    case ODD_FIELD_SEED:
        return *(const guint64 *)slot == 0;
    case ODD_FIELD_RECORD:
        for (const OddField *member = field->fields; !is_end(member); member++)
            if (!is_zero(member, slot_of(member, slot)))
                return false;
        return true;
    default:
        return false;
    }
}

static void write_pair(GString *out, void (*write)(GString *, gint64), const gint32 pair[2])
{
    odd_json_open(out, '[');
    write(out, pair[0]);
    write(out, pair[1]);
    odd_json_close(out, ']');
}

static void write_points(GString *out, const GArray *points)
{
    odd_json_open(out, '[');
    for (guint i = 0; points && i < points->len; i++)
        write_pair(out, odd_json_hundredths, &g_array_index(points, gint32, 2 * i));
    odd_json_close(out, ']');
}

static void write_rings(GString *out, const GPtrArray *rings)
{
    odd_json_open(out, '[');
    for (guint i = 0; rings && i < rings->len; i++)
        write_points(out, rings->pdata[i]);
    odd_json_close(out, ']');
}

static void write_range(GString *out, const OddRange *range)
{
    odd_json_open(out, '[');
    odd_json_number(out, range->low, DECIMALS);
    odd_json_number(out, range->high, DECIMALS);
    odd_json_close(out, ']');
}

static void write_colour(GString *out, const OddColour *colour)
{
    g_autofree char *text =
        g_strdup_printf("#%02lx%02lx%02lx", lroundf(colour->red * 255),
                        lroundf(colour->green * 255), lroundf(colour->blue * 255));
    odd_json_string(out, text);
}

static void write_value(GString *out, const OddField *field, const void *record, int version);

static void write_list(GString *out, const OddField *field, const GArray *list, int version)
{
    odd_json_open(out, '[');
    for (guint i = 0; list && i < list->len; i++)
        write_value(out, field->fields, element_of(field, list, i), version);
    odd_json_close(out, ']');
}

static void write_value(GString *out, const OddField *field, const void *record, int version)
{
    const void *slot = slot_of(field, record);
    switch (field->type) {
    case ODD_FIELD_BOOL:
    case ODD_FIELD_UNLESS:
        odd_json_bool(out, *(const bool *)slot == (field->type == ODD_FIELD_BOOL));
        break;
    case ODD_FIELD_POINTS:
        write_points(out, *(GArray *const *)slot);
        break;
    case ODD_FIELD_RINGS:
        write_rings(out, *(GPtrArray *const *)slot);
        break;
    case ODD_FIELD_OWN_COLOUR:
        write_colour(out, &(OddColour)ODD_RGB(*(const OddOwnColour *)slot));
        break;
    case ODD_FIELD_INT:
        odd_json_int(out, *(const gint32 *)slot);
        break;
    case ODD_FIELD_INT_PAIR:
        write_pair(out, odd_json_int, slot);
        break;
    case ODD_FIELD_HUNDREDTHS:
        odd_json_hundredths(out, *(const gint32 *)slot);
        break;
    case ODD_FIELD_POINT:
        write_pair(out, odd_json_hundredths, slot);
        break;
    case ODD_FIELD_NUMBER:
        odd_json_number(out, *(const double *)slot, DECIMALS);
        break;
    case ODD_FIELD_RANGE:
        write_range(out, slot);
        break;
    case ODD_FIELD_SEED:
        odd_json_seed(out, *(const guint64 *)slot);
        break;
    case ODD_FIELD_TEXT:
    case ODD_FIELD_NAME:
        odd_json_string(out, *(char *const *)slot);
        break;
    case ODD_FIELD_CHOICE:
        odd_json_string(out, field->choices[*(const int *)slot]);
        break;
    case ODD_FIELD_OPTION:
        odd_json_string(out, *(const int *)slot ? field->choices[*(const int *)slot - 1] : NULL);
        break;
    case ODD_FIELD_COLOUR:
        write_colour(out, slot);
        break;
    case ODD_FIELD_JSON:
        odd_json_raw(out, *(char *const *)slot);
        break;
    case ODD_FIELD_RECORD:
        odd_record_write_version(out, field->fields, slot, version);
        break;
    case ODD_FIELD_LIST:
        write_list(out, field, *(GArray *const *)slot, version);
        break;
    case ODD_FIELD_MAP:
    case ODD_FIELD_CUSTOM:
    case ODD_FIELD_END:
    case ODD_FIELD_UNKNOWN:
        g_assert_not_reached();
    }
}

static bool is_written(const OddField *field, const void *record)
{
    return odd_field_applies(field, record) &&
           !(field->optional && is_zero(field, slot_of(field, record)));
}

/* Puts "v1-" before the key, and again for as long as another member may have that name. */
static char *rename_key(const char *key, const char *members)
{
    g_autoptr(GString) quoted = g_string_new(NULL);
    g_string_printf(quoted, "\"v1-%s\":", key);
    while (strstr(members, quoted->str))
        g_string_insert(quoted, 1, "v1-");
    return g_strndup(quoted->str + 1, quoted->len - 3);
}

void odd_record_write_unknown(GString *out, const OddField *fields, const char *unknown,
                              int version)
{
    g_autofree char *object = g_strconcat("{", unknown, "}", NULL);
    g_autoptr(GBytes) text = g_bytes_new_static(object, strlen(object));
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, "", NULL);
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        const OddField *field = find_field(fields, key);
        g_autofree char *renamed = !is_end(field) && field->since > 0 && field->since <= version
                                       ? rename_key(key, unknown)
                                       : NULL;
        odd_json_key(out, renamed ? renamed : key);
        odd_json_copy_value(reader, out);
    }
}

void odd_record_write_version(GString *out, const OddField *fields, const void *record, int version)
{
    odd_json_open(out, '{');
    const OddField *field = fields;
    for (; !is_end(field); field++) {
        if (field->since > version || !is_written(field, record))
            continue;
        odd_json_key(out, field->key);
        write_value(out, field, record, version);
    }
    if (field->type == ODD_FIELD_UNKNOWN && *(char **)slot_of(field, record))
        odd_record_write_unknown(out, fields, *(char **)slot_of(field, record), version);
    odd_json_close(out, '}');
}

void odd_record_write(GString *out, const OddField *fields, const void *record)
{
    odd_record_write_version(out, fields, record, G_MAXINT);
}

int odd_record_version(const OddField *fields, const void *record)
{
    int version = 1;
    for (const OddField *field = fields; !is_end(field); field++)
        if (field->since > version && is_written(field, record))
            version = field->since;
    return version;
}

/* Freeing */

static void clear_field(const OddField *field, void *record)
{
    void *slot = slot_of(field, record);
    if (field->read)
        return;
    if (field->type == ODD_FIELD_TEXT) {
        g_clear_pointer((char **)slot, g_free);
    } else if (field->type == ODD_FIELD_JSON || field->type == ODD_FIELD_UNKNOWN) {
        g_clear_pointer((char **)slot, g_ref_string_release);
    } else if (field->type == ODD_FIELD_POINTS) {
        g_clear_pointer((GArray **)slot, g_array_unref);
    } else if (field->type == ODD_FIELD_RINGS) {
        g_clear_pointer((GPtrArray **)slot, g_ptr_array_unref);
    } else if (field->type == ODD_FIELD_RECORD) {
        odd_record_clear(field->fields, slot);
    } else if (field->type == ODD_FIELD_LIST) {
        GArray **list = slot;
        for (guint i = 0; *list && i < (*list)->len; i++)
            clear_field(field->fields, element_of(field, *list, i));
        g_clear_pointer(list, g_array_unref);
    }
}

void odd_record_clear(const OddField *fields, void *record)
{
    for (; !is_end(fields); fields++)
        clear_field(fields, record);
    clear_field(fields, record);
}

void odd_field_ignore(OddJsonReader *reader, void *slot)
{
    odd_json_skip(reader);
}
