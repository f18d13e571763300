#include "shared/draw/terrain-file.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"
#include "shared/draw/png-bytes.h"
#include "shared/draw/shapes.h"
#include "shared/draw/tile-painter.h"

/* An SVG of up to so many pixels holds them as one image, in which no viewer can show a seam. A
 * larger one holds each tile once, and a reference for each cell. */
static const double largest_embedded = 16 << 20;

typedef struct {
    const OddTmx *map;
    OddTilePainter *painter;
    OddBounds bounds;
} Terrain;

static void paint_terrain(cairo_t *cr, const void *data)
{
    const Terrain *terrain = data;
    cairo_translate(cr, -terrain->bounds.min.x, -terrain->bounds.min.y);
    odd_paint_tiles(cr, terrain->painter, terrain->map, ODD_TILES_TERRAIN);
}

/* Ends an element with the attributes of an image, and destroys that. */
static void append_image(GString *out, cairo_surface_t *image)
{
    g_autofree char *url = odd_png_url(image);
    g_string_append_printf(out, "width='%d' height='%d' xlink:href='%s'/>",
                           cairo_image_surface_get_width(image),
                           cairo_image_surface_get_height(image), url);
    cairo_surface_destroy(image);
}

static double whole(double place)
{
    return floor(place + 0.5);
}

/* Returns the number in its id, or 0 if there is no such tile. */
static guint define_tile(GString *out, const Terrain *terrain, const OddTmxLayer *layer,
                         guint32 gid, guint *count)
{
    cairo_surface_t *image = odd_tile_painter_cut(terrain->painter, terrain->map, layer, gid);
    if (!image)
        return 0;
    OddTmxTileRef tile = odd_tmx_tile(terrain->map, gid);
    OddVec at = odd_vec_add(layer->look.offset, odd_cell_tile_box(terrain->map, &tile, gid).min);
    g_string_append_printf(out, "<defs><image id='t%u' x='%.0f' y='%.0f' ", ++*count, whole(at.x),
                           whole(at.y));
    append_image(out, image);
    g_string_append(out, "</defs>");
    return *count;
}

static void append_tile_layer(GString *out, const Terrain *terrain, const OddTmxLayer *layer,
                              guint *count)
{
    const OddTmx *map = terrain->map;
    const OddTmxCells *cells = odd_tmx_cells(map, layer->id);
    OddTmxRect area = odd_tmx_cells_extent(cells);
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    for (int row = 0; row < area.height && out->len <= ODD_MAX_MAP_BYTES; row++) {
        int y = area.y + (odd_order_runs_up(map->render_order) ? area.height - 1 - row : row);
        g_string_append_printf(out, "<g transform='translate(0 %.0f)'>",
                               (double)y * map->tile_height);
        for (int i = 0; i < area.width; i++) {
            int x = area.x + (odd_order_runs_left(map->render_order) ? area.width - 1 - i : i);
            guint32 gid = odd_tmx_cells_get(cells, x, y);
            void *key = GUINT_TO_POINTER(gid), *id = NULL;
            if (gid && !g_hash_table_lookup_extended(ids, key, NULL, &id)) {
                id = GUINT_TO_POINTER(define_tile(out, terrain, layer, gid, count));
                g_hash_table_insert(ids, key, id);
            }
            if (id)
                g_string_append_printf(out, "<use xlink:href='#t%u' x='%" G_GINT64_FORMAT "'/>",
                                       GPOINTER_TO_UINT(id), (gint64)x * map->tile_width);
        }
        g_string_append(out, "</g>\n");
    }
}

static void append_image_layer(GString *out, const Terrain *terrain, const OddTmxLayer *layer)
{
    cairo_surface_t *image = odd_tile_painter_cut(terrain->painter, terrain->map, layer, 0);
    if (!image)
        return;
    OddVec at = {whole(layer->look.offset.x), whole(layer->look.offset.y)};
    OddVec size = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    g_string_append_printf(out,
                           "<pattern id='p%d' patternUnits='userSpaceOnUse' x='%.0f' y='%.0f' "
                           "width='%.0f' height='%.0f'><image ",
                           layer->id, at.x, at.y, size.x, size.y);
    append_image(out, image);
    OddVec min = terrain->bounds.min, all = odd_bounds_size(terrain->bounds);
    g_string_append_printf(
        out, "</pattern><rect x='%.0f' y='%.0f' width='%.0f' height='%.0f' fill='url(#p%d)'/>\n",
        layer->repeat_x ? min.x : at.x, layer->repeat_y ? min.y : at.y,
        layer->repeat_x ? all.x : size.x, layer->repeat_y ? all.y : size.y, layer->id);
}

static bool save_tiled_svg(const Terrain *terrain, const char *path, GError **error)
{
    OddVec size = odd_bounds_size(terrain->bounds);
    g_autoptr(GString) out = g_string_new("<?xml version='1.0' encoding='UTF-8'?>\n");
    g_string_append_printf(out,
                           "<svg xmlns='http://www.w3.org/2000/svg' "
                           "xmlns:xlink='http://www.w3.org/1999/xlink' width='%.0f' height='%.0f' "
                           "viewBox='%.0f %.0f %.0f %.0f' image-rendering='optimizeSpeed'>\n",
                           size.x, size.y, terrain->bounds.min.x, terrain->bounds.min.y, size.x,
                           size.y);
    guint count = 0;
    for (guint i = 0; i < terrain->map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(terrain->map, i);
        if (layer->look.visible && layer->kind == ODD_TMX_TILE_LAYER)
            append_tile_layer(out, terrain, layer, &count);
        if (layer->look.visible && layer->kind == ODD_TMX_IMAGE_LAYER)
            append_image_layer(out, terrain, layer);
    }
    g_string_append(out, "</svg>\n");
    if (out->len > ODD_MAX_MAP_BYTES) {
        g_autofree char *name = g_filename_display_name(path);
        return odd_fail(error, ODD_ERROR_LIMIT,
                        _("%s: the picture would be past the limit of %d MB for an SVG"), name,
                        ODD_MAX_MAP_BYTES >> 20);
    }
    return odd_file_write(path, out->str, out->len, error);
}

bool odd_terrain_save(const OddTmx *map, OddPictureFormat format, const char *path, GError **error)
{
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    Terrain terrain = {map, painter, odd_tiles_bounds(map)};
    OddVec size = odd_bounds_size(terrain.bounds);
    OddPictureFile picture = {(int)CLAMP(size.x, 1, G_MAXINT), (int)CLAMP(size.y, 1, G_MAXINT),
                              paint_terrain, &terrain, .transparent = true};
    if (!odd_picture_file_check(&picture, format, path, error) ||
        !odd_tile_painter_load(painter, map, error))
        return false;
    if (format == ODD_PICTURE_SVG &&
        (size.x * size.y > largest_embedded || MAX(size.x, size.y) > ODD_MAX_PNG_SIDE))
        return save_tiled_svg(&terrain, path, error);
    return odd_picture_file_save(&picture, format, path, error);
}
