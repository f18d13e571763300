#include "generator/osm/scan.h"

#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

enum {
    HEAD_BYTES = 32
};

/* What can be read only once is held in memory. */
static GInputStream *open_input(const char *path, GError **error)
{
    if (odd_path_is_stream(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_autoptr(GBytes) contents = odd_file_read(path, ODD_MAX_MAP_BYTES, error);
        return contents ? g_memory_input_stream_new_from_bytes(contents) : NULL;
    }
    odd_file_note_input(path);
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    return G_INPUT_STREAM(g_file_read(file, NULL, error));
}

static bool scan_stream(GInputStream *input, const OddOsmScan *scan, GError **error)
{
    g_autoptr(GInputStream) stream = g_buffered_input_stream_new(input);
    if (g_buffered_input_stream_fill(G_BUFFERED_INPUT_STREAM(stream), HEAD_BYTES, scan->cancellable,
                                     error) < 0)
        return false;
    gsize size;
    const void *start = g_buffered_input_stream_peek_buffer(G_BUFFERED_INPUT_STREAM(stream), &size);
    g_autoptr(GBytes) head = g_bytes_new_static(start, size);
    if (size == 0)
        return odd_fail(error, ODD_ERROR_SYNTAX, _("the file is empty"));
    if (odd_bytes_match(head, "^.{6}OSMHeader"))
        return odd_osm_scan_pbf(stream, scan, error);
    if (odd_bytes_match(head, "^(\\x1f\\x8b|BZh|\\xfd7zXZ|PK\\x03)"))
        return odd_fail(error, ODD_ERROR_SYNTAX, _("the file is compressed. Unpack it first"));
    if (odd_bytes_match(head, "^\\s*\\{"))
        return odd_fail(error, ODD_ERROR_SYNTAX,
                        _("the file is JSON, but an extract must be OSM XML or PBF"));
    return odd_osm_scan_xml(stream, scan, error);
}

bool odd_osm_scan(const char *path, const OddOsmScan *scan, GError **error)
{
    g_autoptr(GInputStream) input = open_input(path, error);
    if (!input)
        return false;
    if (!scan_stream(input, scan, error)) {
        g_prefix_error(error, "%s: ", odd_input_title(path));
        return false;
    }
    return !g_cancellable_set_error_if_cancelled(scan->cancellable, error);
}
