#include "tests/shared/draw/mosaics.h"

#include "shared/tmx/tmx-file.h"
#include "tests/support/environment.h"

static const char letters[] = ".rgbcmywh";
static const guint32 colours[] = {0,          0xffff0000, 0xff00ff00, 0xff0000ff, 0xff00ffff,
                                  0xffff00ff, 0xffffff00, 0xffffffff, 0x80808080};

void test_put_mosaic(const char *name, const char *mosaic)
{
    g_auto(GStrv) rows = g_strsplit(mosaic, " ", 0);
    g_autoptr(cairo_surface_t) picture = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)strlen(rows[0]), (int)g_strv_length(rows));
    guint32 *pixel = (void *)cairo_image_surface_get_data(picture);
    for (const char *letter = mosaic; *letter; letter++)
        if (*letter != ' ')
            *pixel++ = colours[strchr(letters, *letter) - letters];
    cairo_surface_mark_dirty(picture);
    g_autofree char *path = test_path(name);
    g_assert_cmpint(cairo_surface_write_to_png(picture, path), ==, CAIRO_STATUS_SUCCESS);
}

char *test_spell_picture(cairo_surface_t *picture)
{
    GString *text = g_string_new(NULL);
    const guint32 *pixels = (void *)cairo_image_surface_get_data(picture);
    int width = cairo_image_surface_get_width(picture);
    for (int i = 0; i < width * cairo_image_surface_get_height(picture); i++) {
        guint known = 0;
        while (known < G_N_ELEMENTS(colours) && colours[known] != pixels[i])
            known++;
        g_string_append(text, i > 0 && i % width == 0 ? " " : "");
        g_string_append_c(text, letters[known] ? letters[known] : '?');
    }
    return g_string_free(text, FALSE);
}

OddTmx *test_tiled_map(const char *attributes, const char *content)
{
    g_autofree char *text =
        g_strdup_printf("<map orientation='orthogonal' %s>%s</map>", attributes, content);
    g_autofree char *path = test_write("map.tmx", text);
    g_autoptr(GError) error = NULL;
    OddTmx *map = odd_tmx_load(path, &error);
    g_assert_no_error(error);
    return map;
}
