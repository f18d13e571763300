#include "shared/town/town-file.h"

#include "shared/base/i18n.h"
#include "shared/base/jobs.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"
#include "shared/town/fields.h"

#define QUARTERS_A_PIECE 4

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

static void write_extras(GString *out, int depth, const OddField *fields, const OddExtras *extras,
                         int version)
{
    if (extras->properties)
        odd_json_raw(key_line(out, depth, "properties"), extras->properties);
    if (extras->unknown) {
        odd_json_new_line(out, depth);
        odd_record_write_unknown(out, fields, extras->unknown, version);
    }
}

static void write_object(GString *out, OddList list, const OddObject *object, int version)
{
    if (list != ODD_LIST_EDGES) {
        odd_record_write_version(out, odd_object_fields(list), object, version);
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

void odd_object_write(GString *out, OddList list, const OddObject *object)
{
    write_object(out, list, object, ODD_TOWN_VERSION);
}

static void write_objects(GString *out, const OddQuarter *quarter, OddList list, int version)
{
    odd_json_open(key_line(out, QUARTER_KEY, odd_list_names[list]), '[');
    for (guint i = 0; i < quarter->lists[list]->len; i++) {
        odd_json_new_line(out, QUARTER_ELEMENT);
        write_object(out, list, odd_quarter_object(quarter, list, i), version);
    }
    odd_json_close_on_new_line(out, ']', QUARTER_KEY);
}

static void write_quarter(GString *out, const OddQuarter *quarter, int version)
{
    odd_json_open(out, '{');
    odd_json_int(key_line(out, QUARTER_KEY, "id"), quarter->id);
    odd_json_string(key_line(out, QUARTER_KEY, "name"), quarter->name);
    write_point(key_line(out, QUARTER_KEY, "size"), quarter->size);
    if (quarter->style)
        odd_json_string(key_line(out, QUARTER_KEY, "style"), quarter->style);
    if (quarter->pattern)
        odd_json_string(key_line(out, QUARTER_KEY, "pattern"), odd_pattern_name(quarter->pattern));
    if (quarter->has_origin) {
        odd_json_open(key_line(out, QUARTER_KEY, "origin"), '[');
        odd_json_number(out, quarter->origin[0], ODD_DEGREE_DECIMALS);
        odd_json_number(out, quarter->origin[1], ODD_DEGREE_DECIMALS);
        odd_json_close(out, ']');
    }
    if (quarter->has_seed)
        odd_json_seed(key_line(out, QUARTER_KEY, "seed"), quarter->seed);
    if (quarter->has_schematic)
        write_point(key_line(out, QUARTER_KEY, "schematic"), quarter->schematic);
    write_extras(out, QUARTER_KEY, odd_quarter_fields, &quarter->extras, version);
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        if (list != ODD_LIST_AREAS || quarter->areas->len)
            write_objects(out, quarter, list, version);
    odd_json_close_on_new_line(out, '}', TOWN_ELEMENT);
}

static bool fits_version_1(const OddQuarter *quarter)
{
    if (quarter->pattern || quarter->has_origin)
        return false;
    for (OddList list = 0; list < ODD_LIST_ITEMS; list++)
        for (guint i = 0; i < quarter->lists[list]->len; i++)
            if (odd_object_version(list, odd_quarter_object(quarter, list, i)) > 1)
                return false;
    return true;
}

int odd_quarter_version(const OddQuarter *quarter)
{
    return fits_version_1(quarter) ? 1 : 2;
}

void odd_quarter_write(GString *out, const OddQuarter *quarter)
{
    write_quarter(out, quarter, odd_quarter_version(quarter));
}

int odd_town_version(const OddTown *town)
{
    int version = town->credit ? 2 : 1;
    for (guint i = 0; i < town->styles->len; i++)
        version = MAX(version, ((const OddStyle *)town->styles->pdata[i])->version);
    for (guint i = 0; i < town->quarters->len && version == 1; i++)
        version = odd_quarter_version(odd_town_quarter(town, i));
    return version;
}

static void write_head(GString *out, const OddTown *town, int version)
{
    odd_json_string(key_line(out, TOWN_KEY, "format"), ODD_TOWN_FORMAT);
    odd_json_int(key_line(out, TOWN_KEY, "version"), version);
    odd_json_string(key_line(out, TOWN_KEY, "name"), town->name);
    if (town->credit)
        odd_json_string(key_line(out, TOWN_KEY, "credit"), town->credit);
    odd_record_write(key_line(out, TOWN_KEY, "starts"), odd_starts_fields, &town->starts);
    if (town->generator.version)
        odd_record_write(key_line(out, TOWN_KEY, "generator"), odd_origin_fields, &town->generator);
    write_extras(out, TOWN_KEY, odd_town_fields, &town->extras, version);
    if (town->styles->len == 0)
        return;

    odd_json_open(key_line(out, TOWN_KEY, "styles"), '[');
    for (guint i = 0; i < town->styles->len; i++) {
        odd_json_new_line(out, TOWN_ELEMENT);
        odd_json_raw(out, ((const OddStyle *)g_ptr_array_index(town->styles, i))->json);
    }
    odd_json_close_on_new_line(out, ']', TOWN_KEY);
}

/* The file is in pieces, each with a run of quarters. The first also has all that comes before
 * them, and the last all that comes after. */
static guint count_pieces(const OddTown *town)
{
    return MAX((town->quarters->len + QUARTERS_A_PIECE - 1) / QUARTERS_A_PIECE, 1);
}

static void write_links(GString *out, const OddTown *town)
{
    odd_json_open(key_line(out, TOWN_KEY, "links"), '[');
    ODD_EACH (const OddLink, link, town->links) {
        odd_json_new_line(out, TOWN_ELEMENT);
        odd_record_write(out, odd_link_fields, link);
    }
    odd_json_close_on_new_line(out, ']', TOWN_KEY);
}

static GBytes *write_piece(const OddTown *town, guint piece, int version)
{
    GString *out = g_string_new(NULL);
    if (piece == 0) {
        odd_json_open(out, '{');
        write_head(out, town, version);
        odd_json_open(key_line(out, TOWN_KEY, "quarters"), '[');
    }
    guint end = MIN((piece + 1) * QUARTERS_A_PIECE, town->quarters->len);
    for (guint i = piece * QUARTERS_A_PIECE; i < end; i++) {
        odd_json_new_line(out, TOWN_ELEMENT);
        write_quarter(out, odd_town_quarter(town, i), version);
    }
    if (end < town->quarters->len) {
        /* The next piece cannot see that a comma is due. */
        return g_string_free_to_bytes(g_string_append_c(out, ','));
    }
    odd_json_close_on_new_line(out, ']', TOWN_KEY);
    write_links(out, town);
    odd_json_close_on_new_line(out, '}', 0);
    g_string_append_c(out, '\n');
    return g_string_free_to_bytes(out);
}

GBytes *odd_town_write(const OddTown *town)
{
    GString *out = g_string_new(NULL);
    int version = odd_town_version(town);
    for (guint i = 0; i < count_pieces(town); i++) {
        g_autoptr(GBytes) piece = write_piece(town, i, version);
        g_string_append_len(out, g_bytes_get_data(piece, NULL), (gssize)g_bytes_get_size(piece));
    }
    return g_string_free_to_bytes(out);
}

typedef struct {
    const OddTown *town;
    int version;
    const char *path;
    OddOutput *output;
    gsize size; /* so far */
    GError **error;
} Saving;

static void *work(guint64 index, void *data)
{
    const Saving *saving = data;
    return write_piece(saving->town, index, saving->version);
}

static bool collect(guint64 index, void *result, void *data)
{
    Saving *saving = data;
    g_autoptr(GBytes) piece = result;
    gsize size = g_bytes_get_size(piece);
    saving->size += size;
    if (saving->size > ODD_MAX_MAP_BYTES)
        return odd_fail(saving->error, ODD_ERROR_LIMIT,
                        _("%s was not written: the town is larger than the limit of %d MB"),
                        saving->path, ODD_MAX_MAP_BYTES >> 20);
    return odd_output_add(saving->output, g_bytes_get_data(piece, NULL), size, saving->error);
}

bool odd_town_save_on_threads(const OddTown *town, const char *path, guint threads, GError **error)
{
    g_autoptr(OddOutput) output = odd_output_open(path, error);
    Saving saving = {town, odd_town_version(town), path, output, .error = error};
    OddJobs jobs = {work, collect, (GDestroyNotify)g_bytes_unref, &saving};
    return output && odd_jobs_run(&jobs, count_pieces(town), threads) &&
           odd_output_commit(output, error);
}

bool odd_town_save(const OddTown *town, const char *path, GError **error)
{
    return odd_town_save_on_threads(town, path, 1, error);
}
