#include "tests/shared/models/mod.h"

#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

void put_picture(const char *name, int width, int height, const guint32 *pixels)
{
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, true, 8, width, height);
    guint32 *to = (void *)gdk_pixbuf_get_pixels(picture);
    for (int i = 0; i < width * height; i++)
        to[i] = GUINT32_TO_BE(pixels[i] << 8 | pixels[i] >> 24);
    g_autofree char *path = test_path(name);
    g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
}

void put_json(const char *name, const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    put_file(name, json);
}

void put_content(const char *elements)
{
    g_autofree char *ending = g_strconcat(elements, "</content>", NULL);
    put_rule_file("rules/content.xml", (const char *[]){"</content>", ending, NULL});
}

OddWardrobe *load_from(const char *folder, OddPack *pack, GError **error)
{
    g_autoptr(OddRuleSet) set = odd_rule_set_open(folder, pack, NULL, NULL);
    OddContent content;
    return odd_content_read(set, &content, error) ? odd_wardrobe_load(set, &content, error) : NULL;
}

static OddWardrobe *try_to_load(const char *elements, GError **error)
{
    put_content(elements);
    g_autofree char *folder = test_path("rules");
    return load_from(folder, NULL, error);
}

OddWardrobe *load(const char *elements)
{
    g_autoptr(GError) error = NULL;
    OddWardrobe *wardrobe = try_to_load(elements, &error);
    g_assert_no_error(error);
    return wardrobe;
}

const OddFacet *facet_of(const OddWardrobe *wardrobe, const char *look, guint index)
{
    const OddSculpture *sculpture = g_hash_table_lookup(wardrobe->looks, g_intern_string(look));
    g_assert_cmpuint(index, <, sculpture->facets->len);
    return &g_array_index(sculpture->facets, OddFacet, index);
}

guint32 hex(OddColour colour)
{
    OddVertex vertex = odd_vertex((OddVec3){0}, colour, 1);
    const guint8 *channels = vertex.colour;
    return (guint32)(channels[0] << 16 | channels[1] << 8 | channels[2]);
}

guint32 colour_at(const OddFacet *facet, int corner)
{
    OddColour colour = facet->colours[corner];
    if (!facet->texture)
        return hex(colour);
    const OddTextureImage *image = facet->texture->image;
    gsize x = (gsize)(facet->texels[corner].u * (float)image->width);
    gsize y = (gsize)(facet->texels[corner].v * (float)image->height);
    const guint8 *pixel = g_bytes_get_region(image->pixels, 4, 4 * (y * image->width + x), 1);
    g_assert_nonnull(pixel);
    OddColour own = odd_rgb(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
    return hex((OddColour){colour.red * own.red, colour.green * own.green, colour.blue * own.blue});
}

void assert_painted(const OddWardrobe *wardrobe, const char *look, guint32 colour)
{
    for (int corner = 0; corner < 3; corner++)
        g_assert_cmphex(colour_at(facet_of(wardrobe, look, 0), corner), ==, colour);
}

OddSolid *add_solid(OddQuarter *quarter, const char *look)
{
    test_add_solid(quarter, ODD_SOLID_BUILDING, odd_vec(20, 10), odd_vec(6, 4), 5);
    OddSolid *solid = &g_array_index(quarter->solids, OddSolid, quarter->solids->len - 1);
    solid->look = g_intern_string(look);
    return solid;
}

double frontage(const OddFacet *facet)
{
    const OddVec3 *at = facet->corners;
    return (at[1].y - at[0].y) * (at[2].x - at[0].x) - (at[1].x - at[0].x) * (at[2].y - at[0].y);
}

void assert_refused(const char *elements, const char *complaint)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OddWardrobe) wardrobe = try_to_load(elements, &error);
    g_assert_null(wardrobe);
    if (!g_pattern_match_simple(complaint, error->message))
        g_error("“%s” does not match: %s", complaint, error->message);
}
