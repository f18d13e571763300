#include "shared/pack/tracing-file.h"

#include "shared/base/file.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"
#include "shared/tmx/links.h"
#include "shared/town/fields.h"

#include <glib/gstdio.h>

#define FORMAT "oddtown-tracing"

enum {
    VERSION = 1,
};

static guint count(const GArray *tracings)
{
    return tracings ? tracings->len : 0;
}

const OddTracing *odd_tracings_find(const GArray *tracings, OddId quarter)
{
    for (guint i = 0; i < count(tracings); i++)
        if (g_array_index(tracings, OddTracing, i).quarter == quarter)
            return &g_array_index(tracings, OddTracing, i);
    return NULL;
}

bool odd_tracing_equal(const OddTracing *a, const OddTracing *b)
{
    if (!a || !b)
        return a == b;
    return a->quarter == b->quarter && a->picture == b->picture && odd_point_equal(a->at, b->at) &&
           a->width == b->width && a->azimuth == b->azimuth && a->opacity == b->opacity &&
           a->on_top == b->on_top && a->hidden == b->hidden;
}

bool odd_tracings_equal(const GArray *a, const GArray *b)
{
    bool equal = count(a) == count(b);
    for (guint i = 0; equal && a != b && i < count(a); i++)
        equal =
            odd_tracing_equal(&g_array_index(a, OddTracing, i), &g_array_index(b, OddTracing, i));
    return equal;
}

static const OddField tracing_fields[] = {
    ODD_FIELD(OddTracing, quarter, INT, .min = 1, .max = G_MAXINT32),
    ODD_FIELD(OddTracing, picture, NAME),
    ODD_FIELD(OddTracing, at, POINT, .min = -ODD_MAX_COORDINATE, .max = ODD_MAX_COORDINATE),
    ODD_FIELD(OddTracing, width, HUNDREDTHS, .min = ODD_NARROWEST_TRACING,
              .max = ODD_WIDEST_TRACING),
    ODD_FIELD(OddTracing, azimuth, HUNDREDTHS, .min = -360, .max = 360, .optional = true),
    ODD_FIELD(OddTracing, opacity, INT, .max = 100),
    ODD_FIELD(OddTracing, on_top, BOOL, .optional = true),
    ODD_FIELD(OddTracing, hidden, BOOL, .optional = true),
    {0},
};

typedef struct {
    const char *format;
    gint32 version;
    GArray *pictures;
} File;

static const OddField element_fields[] = {{.type = ODD_FIELD_RECORD, .fields = tracing_fields}};

static const OddField file_fields[] = {
    ODD_FIELD(File, format, NAME),
    ODD_FIELD(File, version, INT, .min = 1, .max = VERSION),
    ODD_FIELD(File, pictures, LIST, .max = ODD_MAX_QUARTERS, .fields = element_fields,
              .size = sizeof(OddTracing)),
    {0},
};

GArray *odd_tracings_read(GBytes *text, const char *path, GError **error)
{
    File file = {0};
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, path, NULL);
    odd_record_read(reader, file_fields, &file);
    odd_json_check_format(reader, FORMAT, VERSION);
    g_autoptr(GArray) pictures = file.pictures;
    if (!odd_json_reader_finish(reader, error))
        return NULL;
    g_autofree char *folder = odd_tmx_folder_of(path);
    ODD_EACH (OddTracing, tracing, pictures) {
        g_autofree char *whole = odd_tmx_resolve(folder, tracing->picture);
        tracing->picture = g_intern_string(whole);
    }
    return g_steal_pointer(&pictures);
}

bool odd_tracings_load(const char *town_path, GArray **tracings, GError **error)
{
    g_autofree char *path = g_strconcat(town_path, ODD_TRACING_ENDING, NULL);
    *tracings = NULL;
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_MAP_BYTES, error);
    *tracings = text ? odd_tracings_read(text, path, error) : NULL;
    return *tracings;
}

static bool write_file(const GArray *tracings, const char *path, GError **error)
{
    g_autofree char *folder = odd_tmx_folder_of(path);
    g_autoptr(GString) out = g_string_new("{");
    odd_json_string_member(out, "format", FORMAT);
    odd_json_int_member(out, "version", VERSION);
    odd_json_open_member(out, "pictures", '[');
    ODD_EACH (const OddTracing, tracing, tracings) {
        g_autofree char *way = odd_tmx_relative_path(folder, tracing->picture);
        OddTracing written = *tracing;
        written.picture = way;
        odd_json_new_line(out, 1);
        odd_record_write(out, tracing_fields, &written);
    }
    odd_json_close_on_new_line(out, ']', 0);
    g_string_append(out, "}\n");
    return odd_file_write(path, out->str, out->len, error);
}

bool odd_tracings_save(const GArray *tracings, const char *town_path, GError **error)
{
    g_autofree char *path = g_strconcat(town_path, ODD_TRACING_ENDING, NULL);
    g_autofree char *aside = g_strconcat(path, "~", NULL);
    g_autoptr(GArray) there = NULL;
    bool reads = odd_tracings_load(town_path, &there, NULL);
    if (odd_tracings_equal(tracings, there))
        return true;
    if (count(tracings) == 0)
        return g_remove(path) == 0 || odd_fail_with_errno(path, error);
    return (reads || g_rename(path, aside) == 0 || odd_fail_with_errno(path, error)) &&
           write_file(tracings, path, error);
}
