#include "generator/tileset/tileset.h"
#include "shared/base/embedded.h"
#include "shared/base/xml.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 32,
    COLUMNS = 32
};

typedef struct {
    const guint8 *next;
    gsize left;
} Reader;

static cairo_status_t read_bytes(void *data, unsigned char *into, unsigned int length)
{
    Reader *reader = data;
    g_assert_cmpuint(length, <=, reader->left);
    memcpy(into, reader->next, length);
    reader->next += length;
    reader->left -= length;
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *embedded_picture(void)
{
    g_autoptr(GBytes) png = odd_embedded_read("tiles/oddtown-terrain.png");
    Reader reader = {g_bytes_get_data(png, NULL), g_bytes_get_size(png)};
    return cairo_image_surface_create_from_png_stream(read_bytes, &reader);
}

static guint32 pixel(cairo_surface_t *picture, int tile, int x, int y)
{
    const guint32 *pixels = (void *)cairo_image_surface_get_data(picture);
    return pixels[(tile / COLUMNS * SIDE + y) * COLUMNS * SIDE + tile % COLUMNS * SIDE + x];
}

/* In the channel where it is greatest. */
static int difference(guint32 a, guint32 b)
{
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8)
        most = MAX(most, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return most;
}

/* Another Cairo may smooth edges a little differently. If this fails, build `redraw-tileset`. */
static void test_files_match(void)
{
    g_autofree char *text = NULL;
    cairo_surface_t *drawn = odd_tileset_draw(&text);
    cairo_surface_t *kept = embedded_picture();
    g_autoptr(GBytes) tsx = odd_embedded_read("tiles/oddtown-terrain.tsx");
    g_assert_cmpmem(text, strlen(text), g_bytes_get_data(tsx, NULL), g_bytes_get_size(tsx));

    int height = cairo_image_surface_get_height(drawn);
    g_assert_cmpint(cairo_image_surface_get_width(kept), ==, COLUMNS * SIDE);
    g_assert_cmpint(cairo_image_surface_get_height(kept), ==, height);
    cairo_surface_flush(drawn);
    for (int tile = 0; tile < height / SIDE * COLUMNS; tile++) {
        int total = 0;
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                total += difference(pixel(drawn, tile, x, y), pixel(kept, tile, x, y));
        g_assert_cmpint(total, <=, 2 * SIDE * SIDE);
    }
    cairo_surface_destroy(kept);
    cairo_surface_destroy(drawn);
}

typedef struct {
    int id;
    int ne, se, sw, nw;
} Tile;

static GArray *read_tiles(const xmlNode *set)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
    ODD_XML_EACH (it, set, "wangtile") {
        const char *id = odd_xml_attribute(it, "wangid");
        Tile tile = {(int)strtol(odd_xml_attribute(it, "tileid"), NULL, 10), id[2] - '0',
                     id[6] - '0', id[10] - '0', id[14] - '0'};
        g_array_append_val(tiles, tile);
    }
    return tiles;
}

static void test_sets_are_complete(void)
{
    /* The ground has three colours; the other sets have theirs, and none, and no empty tile. */
    static const guint combinations[] = {81, 256 - 1, 16 - 1, 81 - 1, 625 - 1, 16 - 1};
    g_autoptr(GBytes) tsx = odd_embedded_read("tiles/oddtown-terrain.tsx");
    g_autoptr(xmlDoc) document = odd_xml_read(tsx, "tileset", "tileset", NULL);
    const xmlNode *sets = odd_xml_find(xmlDocGetRootElement(document)->children, "wangsets");
    guint count = 0;
    ODD_XML_EACH (set, sets, "wangset") {
        g_autoptr(GArray) tiles = read_tiles(set);
        g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
        for (guint i = 0; i < tiles->len; i++) {
            Tile t = g_array_index(tiles, Tile, i);
            g_hash_table_add(seen, GINT_TO_POINTER(t.ne << 12 | t.se << 8 | t.sw << 4 | t.nw));
        }
        g_assert_cmpuint(count, <, G_N_ELEMENTS(combinations));
        g_assert_cmpuint(g_hash_table_size(seen), ==, combinations[count]);
        count++;
    }
    g_assert_cmpuint(count, ==, G_N_ELEMENTS(combinations));
}

/* An edge between two corners of no colour meets an empty cell, which would cut off anything there.
 */
static void test_nothing_is_cut_off(void)
{
    cairo_surface_t *picture = embedded_picture();
    g_autoptr(GBytes) tsx = odd_embedded_read("tiles/oddtown-terrain.tsx");
    g_autoptr(xmlDoc) document = odd_xml_read(tsx, "tileset", "tileset", NULL);
    const xmlNode *sets = odd_xml_find(xmlDocGetRootElement(document)->children, "wangsets");
    ODD_XML_EACH (set, sets, "wangset") {
        g_autoptr(GArray) tiles = read_tiles(set);
        for (guint i = 0; i < tiles->len * SIDE; i++) {
            Tile t = g_array_index(tiles, Tile, i / SIDE);
            int along = (int)(i % SIDE);
            guint32 edges[] = {t.nw + t.ne ? 0 : pixel(picture, t.id, along, 0),
                               t.ne + t.se ? 0 : pixel(picture, t.id, SIDE - 1, along),
                               t.se + t.sw ? 0 : pixel(picture, t.id, along, SIDE - 1),
                               t.sw + t.nw ? 0 : pixel(picture, t.id, 0, along)};
            for (int edge = 0; edge < 4; edge++)
                g_assert_cmpuint(edges[edge] >> 24, <, 128);
        }
    }
    cairo_surface_destroy(picture);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tileset/embedded-files-match-the-program", test_files_match);
    g_test_add_func("/tileset/every-choice-of-corners-has-a-tile", test_sets_are_complete);
    g_test_add_func("/tileset/nothing-is-cut-off-at-an-empty-cell", test_nothing_is_cut_off);
    return g_test_run();
}
