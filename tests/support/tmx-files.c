#include "tests/support/tmx-files.h"

#include "tests/support/environment.h"

void test_put(const char *name, const char *text)
{
    g_free(test_write(name, text));
}

GBytes *test_png_header(guint32 width, guint32 height)
{
    guint8 header[24] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    guint32 size[] = {GUINT32_TO_BE(width), GUINT32_TO_BE(height)};
    memcpy(header + 16, size, sizeof size);
    return g_bytes_new(header, sizeof header);
}

void test_put_png_header(const char *name, guint32 width, guint32 height)
{
    g_autofree char *path = test_path(name);
    g_autoptr(GBytes) header = test_png_header(width, height);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(header, NULL),
                                      (gssize)g_bytes_get_size(header), NULL));
}

OddTmx *test_tmx_at(const char *name, const char *text)
{
    g_autofree char *path = test_write(name, text);
    GError *error = NULL;
    OddTmx *map = odd_tmx_load(path, &error);
    g_assert_no_error(error);
    return map;
}

OddTmx *test_tmx(const char *text)
{
    return test_tmx_at("map.tmx", text);
}

char *test_tmx_text(const OddTmx *map)
{
    g_autoptr(GBytes) text = odd_tmx_write(map, NULL);
    return g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
}
