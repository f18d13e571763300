#include "shared/tmx/reader.h"

#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/tmx/links.h"

GError **odd_tmx_error(OddTmxReader *reader)
{
    return reader->error ? NULL : &reader->error;
}

void odd_tmx_blame(OddTmxReader *reader, const xmlNode *element, GError *cause)
{
    odd_xml_fail(element, odd_tmx_error(reader), cause->code, "%s", cause->message);
    g_error_free(cause);
}

static void *add_to(GPtrArray *pool, void *item)
{
    g_ptr_array_add(pool, item);
    return item;
}

void *odd_tmx_alloc(OddTmxReader *reader, gsize size)
{
    return add_to(reader->view->blocks, g_malloc0(size));
}

GArray *odd_tmx_array(OddTmxReader *reader, guint element_size)
{
    return add_to(reader->view->arrays, g_array_new(false, false, element_size));
}

GPtrArray *odd_tmx_list(OddTmxReader *reader)
{
    return add_to(reader->view->lists, g_ptr_array_new());
}

const char *odd_tmx_keep(OddTmxReader *reader, char *text)
{
    return add_to(reader->view->blocks, text);
}

void odd_tmx_note_fault(OddTmxReader *reader, const xmlNode *element, const char *name,
                        const char *expected)
{
    if (!reader->fault || *reader->fault)
        return;
    g_autoptr(GError) fault = NULL;
    odd_xml_fail(element, &fault, ODD_ERROR_INVALID, _("in <%s>, %s is “%s”, but must be %s"),
                 (const char *)element->name, name, odd_tmx_text(element, name), expected);
    *reader->fault = odd_tmx_keep(reader, g_strdup(fault->message));
}

double odd_tmx_number(OddTmxReader *reader, const xmlNode *element, const char *name,
                      double fallback)
{
    const char *text = odd_tmx_text(element, name);
    double value;
    if (odd_tmx_parse_number(text, &value) && fabs(value) <= ODD_TMX_FAR)
        return value;
    if (*text)
        odd_tmx_note_fault(reader, element, name, _("a number such as 1.5, of at most 15 digits"));
    return fallback;
}

static void note_range(OddTmxReader *reader, const xmlNode *element, const char *name, gint64 min,
                       gint64 max)
{
    g_autofree char *expected =
        g_strdup_printf(_("a whole number from %lld to %lld"), (long long)min, (long long)max);
    odd_tmx_note_fault(reader, element, name, expected);
}

gint64 odd_tmx_int(OddTmxReader *reader, const xmlNode *element, const char *name, gint64 min,
                   gint64 max, gint64 fallback)
{
    const char *text = odd_tmx_text(element, name);
    double value;
    if (odd_tmx_parse_number(text, &value) && value == floor(value) && value >= (double)min &&
        value <= (double)max)
        return (gint64)value;
    if (*text)
        note_range(reader, element, name, min, max);
    return fallback;
}

int odd_tmx_size(OddTmxReader *reader, const xmlNode *element, const char *name, int max)
{
    double value;
    if (!odd_tmx_parse_number(odd_tmx_text(element, name), &value) || value != floor(value) ||
        value < 1) {
        note_range(reader, element, name, 1, max);
        return 0;
    }
    if (value <= max)
        return (int)value;
    odd_xml_fail(element, odd_tmx_error(reader), ODD_ERROR_LIMIT,
                 _("in <%s>, %s is %s, which is past the limit of %d"), (const char *)element->name,
                 name, odd_tmx_text(element, name), max);
    return 0;
}

bool odd_tmx_flag(OddTmxReader *reader, const xmlNode *element, const char *name, bool fallback)
{
    const char *text = odd_tmx_text(element, name);
    if (g_str_equal(text, "true") || g_str_equal(text, "false"))
        return *text == 't';
    return odd_tmx_int(reader, element, name, G_MININT, G_MAXINT, fallback) != 0;
}

OddTmxColour odd_tmx_colour(const xmlNode *element, const char *name, OddTmxColour fallback)
{
    OddTmxColour colour;
    return odd_tmx_parse_colour(odd_tmx_text(element, name), &colour) ? colour : fallback;
}

OddVec odd_tmx_vec(OddTmxReader *reader, const xmlNode *element, const char *x, const char *y,
                   OddVec fallback)
{
    fallback.x = odd_tmx_number(reader, element, x, fallback.x);
    fallback.y = odd_tmx_number(reader, element, y, fallback.y);
    return fallback;
}

const char *odd_tmx_type_of(const xmlNode *element)
{
    const char *type = odd_tmx_text(element, "type");
    return *type ? type : odd_tmx_text(element, "class");
}

/* Returns whether the file is new to the view. */
static bool count_file(OddTmxReader *reader, const xmlNode *element, OddTmxFile *file)
{
    OddTmxView *view = reader->view;
    if (!g_hash_table_add(view->has_file, file))
        return false;
    view->pixels += (guint64)file->width * file->height;
    view->bytes += file->bytes ? g_bytes_get_size(file->bytes) : 0;
    if (g_error_matches(file->error, ODD_ERROR, ODD_ERROR_LIMIT))
        odd_tmx_blame(reader, element, g_error_copy(file->error));
    if (view->pixels > ODD_MAX_IMAGE_PIXELS)
        odd_xml_fail(element, odd_tmx_error(reader), ODD_ERROR_LIMIT,
                     _("with this image of %d × %d, the map's images are past the limit of %d "
                       "million pixels"),
                     file->width, file->height, ODD_MAX_IMAGE_PIXELS >> 20);
    if (view->bytes > ODD_MAX_PACK_BYTES)
        odd_xml_fail(element, odd_tmx_error(reader), ODD_ERROR_LIMIT,
                     _("the files that the map names are past the limit of %d GB"),
                     ODD_MAX_PACK_BYTES >> 30);
    return true;
}

const OddTmxFile *odd_tmx_need(OddTmxReader *reader, const xmlNode *element, const char *attribute,
                               OddTmxFileKind kind)
{
    const char *spelled = odd_tmx_text(element, attribute);
    if (!*spelled || reader->error)
        return NULL;
    GHashTable *files = reader->map->document->files[kind];
    g_autofree char *path = odd_tmx_resolve(element->doc->_private, spelled);
    OddTmxFile *file = g_hash_table_lookup(files, path);
    if (!file) {
        file = odd_tmx_file_fetch(path, kind, reader->source);
        g_hash_table_insert(files, file->path, file);
    }
    if (!count_file(reader, element, file))
        return file;
    g_ptr_array_add(reader->view->files, file);
    if (file->error) {
        OddTmxMissing missing = {kind, spelled, file->error->message};
        g_array_append_val(reader->map->missing, missing);
    }
    return file;
}

/* It is filed under its checksum, so that it is decoded once. */
static const OddTmxFile *inline_image(OddTmxReader *reader, const xmlNode *data)
{
    GHashTable *files = reader->map->document->files[ODD_TMX_IMAGE_FILE];
    g_autofree char *text = odd_xml_text(data);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    OddTmxFile *file = g_hash_table_lookup(files, key);
    if (!file) {
        gsize size;
        guchar *decoded = g_base64_decode(text, &size);
        g_autoptr(GBytes) bytes = g_bytes_new_take(decoded, size);
        file = odd_tmx_file_new(key, ODD_TMX_IMAGE_FILE, bytes);
        g_hash_table_insert(files, file->path, file);
    }
    count_file(reader, data, file);
    return file;
}

OddTmxImage odd_tmx_read_image(OddTmxReader *reader, const xmlNode *element)
{
    const OddTmxFile *file = odd_tmx_need(reader, element, "source", ODD_TMX_IMAGE_FILE);
    OddTmxImage image = {.path = file ? file->path : NULL};
    image.width = (int)odd_tmx_int(reader, element, "width", 0, ODD_MAX_IMAGE_PIXELS, 0);
    image.height = (int)odd_tmx_int(reader, element, "height", 0, ODD_MAX_IMAGE_PIXELS, 0);
    image.transparent = odd_tmx_colour(element, "trans", 0);
    const xmlNode *data = odd_tmx_child(element, "data");
    if (!file && data)
        file = inline_image(reader, data);
    image.bytes = file ? file->bytes : NULL;
    if (file && file->width && !reader->error) {
        image.width = file->width;
        image.height = file->height;
    }
    return image;
}
