#include "shared/town/town-file.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/town/fields.h"

/* How deep each kind of line is indented. */
enum {
    TOWN_KEY = 1,
    TOWN_ELEMENT,
    QUARTER_KEY,
    QUARTER_ELEMENT,
};

static GString *key_line(GString *out, int depth, const char *key)
{
    odd_json_new_line(out, depth);
    odd_json_key(out, key);
    return out;
}

static void write_point(GString *out, OddPoint point)
{
    odd_json_open(out, '[');
    odd_json_hundredths(out, point.x);
    odd_json_hundredths(out, point.y);
    odd_json_close(out, ']');
}

static void write_extras(GString *out, int depth, const OddExtras *extras)
{
    if (extras->properties)
        odd_json_raw(key_line(out, depth, "properties"), extras->properties);
    if (extras->unknown) {
        odd_json_new_line(out, depth);
        odd_json_raw(out, extras->unknown);
    }
}

void odd_object_write(GString *out, OddList list, const OddObject *object)
{
    if (list != ODD_LIST_EDGES) {
        odd_record_write(out, odd_object_fields(list), object);
        return;
    }
    const OddEdge *edge = (const OddEdge *)object;
    odd_json_open(out, '[');
    odd_json_int(out, edge->a);
    odd_json_int(out, edge->b);
    if (edge->extras.properties || edge->extras.unknown)
        odd_record_write(out, odd_object_fields(list), edge);
    odd_json_close(out, ']');
}

static void write_objects(GString *out, const OddQuarter *quarter, OddList list)
{
    odd_json_open(key_line(out, QUARTER_KEY, odd_list_names[list]), '[');
    for (guint i = 0; i < quarter->lists[list]->len; i++) {
        odd_json_new_line(out, QUARTER_ELEMENT);
        odd_object_write(out, list, odd_quarter_object(quarter, list, i));
    }
    odd_json_close_on_new_line(out, ']', QUARTER_KEY);
}

void odd_quarter_write(GString *out, const OddQuarter *quarter)
{
    odd_json_open(out, '{');
    odd_json_int(key_line(out, QUARTER_KEY, "id"), quarter->id);
    odd_json_string(key_line(out, QUARTER_KEY, "name"), quarter->name);
    write_point(key_line(out, QUARTER_KEY, "size"), quarter->size);
    if (quarter->style)
        odd_json_string(key_line(out, QUARTER_KEY, "style"), quarter->style);
    if (quarter->has_seed)
        odd_json_seed(key_line(out, QUARTER_KEY, "seed"), quarter->seed);
    if (quarter->has_schematic)
        write_point(key_line(out, QUARTER_KEY, "schematic"), quarter->schematic);
    write_extras(out, QUARTER_KEY, &quarter->extras);
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        if (list != ODD_LIST_AREAS || quarter->areas->len)
            write_objects(out, quarter, list);
    odd_json_close_on_new_line(out, '}', TOWN_ELEMENT);
}

static void write_head(GString *out, const OddTown *town)
{
    odd_json_string(key_line(out, TOWN_KEY, "format"), ODD_TOWN_FORMAT);
    odd_json_int(key_line(out, TOWN_KEY, "version"), ODD_TOWN_VERSION);
    odd_json_string(key_line(out, TOWN_KEY, "name"), town->name);
    odd_record_write(key_line(out, TOWN_KEY, "starts"), odd_starts_fields, &town->starts);
    if (town->generator.version)
        odd_record_write(key_line(out, TOWN_KEY, "generator"), odd_origin_fields, &town->generator);
    write_extras(out, TOWN_KEY, &town->extras);
    if (town->styles->len == 0)
        return;

    odd_json_open(key_line(out, TOWN_KEY, "styles"), '[');
    for (guint i = 0; i < town->styles->len; i++) {
        odd_json_new_line(out, TOWN_ELEMENT);
        odd_json_raw(out, ((const OddStyle *)g_ptr_array_index(town->styles, i))->json);
    }
    odd_json_close_on_new_line(out, ']', TOWN_KEY);
}

GBytes *odd_town_write(const OddTown *town)
{
    GString *out = g_string_new(NULL);
    odd_json_open(out, '{');
    write_head(out, town);

    odd_json_open(key_line(out, TOWN_KEY, "quarters"), '[');
    for (guint i = 0; i < town->quarters->len; i++) {
        odd_json_new_line(out, TOWN_ELEMENT);
        odd_quarter_write(out, odd_town_quarter(town, i));
    }
    odd_json_close_on_new_line(out, ']', TOWN_KEY);

    odd_json_open(key_line(out, TOWN_KEY, "links"), '[');
    ODD_EACH (const OddLink, link, town->links) {
        odd_json_new_line(out, TOWN_ELEMENT);
        odd_record_write(out, odd_link_fields, link);
    }
    odd_json_close_on_new_line(out, ']', TOWN_KEY);

    odd_json_close_on_new_line(out, '}', 0);
    g_string_append_c(out, '\n');
    return g_string_free_to_bytes(out);
}

bool odd_town_save(const OddTown *town, const char *path, GError **error)
{
    g_autoptr(GBytes) text = odd_town_write(town);
    gsize size = g_bytes_get_size(text);
    if (size > ODD_MAX_MAP_BYTES)
        return odd_fail(error, ODD_ERROR_LIMIT,
                        _("%s was not written: the town is larger than the limit of %d MB"), path,
                        ODD_MAX_MAP_BYTES >> 20);
    return odd_file_write(path, g_bytes_get_data(text, NULL), size, error);
}
