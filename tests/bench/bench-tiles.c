/* Times the tile painter on a generated map of 1,024 × 1,024 cells, in processor time. */
#include "generator/lanes/generate.h"
#include "shared/draw/lane-overlay.h"
#include "shared/draw/tile-painter.h"
#include "shared/tmx/edit.h"
#include "tests/bench/times.h"

#include <time.h>

enum {
    CELLS = 1024,
    WIDTH = 1280,
    HEIGHT = 720,
    FRAMES = 40,
    BRUSH = 8, /* cells a side */
};

static const double frame_limit = 33, stroke_limit = 16; /* milliseconds */

typedef struct {
    OddTmx *map;
    const OddLayout *layout;
    OddTilePainter *painter;
    cairo_t *cr;
} Bench;

static void look_at_middle(cairo_t *cr, double scale, int frame)
{
    cairo_identity_matrix(cr);
    cairo_translate(cr, WIDTH / 2.0 + 7 * frame, HEIGHT / 2.0 + 3 * frame);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -CELLS * ODD_LANE_TILE / 2.0, -CELLS * ODD_LANE_TILE / 2.0);
}

static void paint(const Bench *bench)
{
    odd_paint_tiles(bench->cr, bench->painter, bench->map,
                    ODD_TILES_OBJECTS | ODD_TILES_PLACEHOLDERS);
    odd_paint_lane_overlay(bench->cr, bench->layout, ODD_OVERLAY_MAP);
}

/* Each frame is painted whole. */
static double time_pan(const Bench *bench, double scale)
{
    clock_t start = clock();
    for (int frame = 0; frame < FRAMES; frame++) {
        look_at_middle(bench->cr, scale, frame);
        paint(bench);
    }
    return milliseconds_since(start) / FRAMES;
}

static double time_stroke(const Bench *bench, double scale)
{
    OddId layer = odd_tmx_layer_at(bench->map, 0)->id;
    guint32 gids[BRUSH * BRUSH];
    look_at_middle(bench->cr, scale, 0);
    clock_t start = clock();
    for (int frame = 0; frame < FRAMES; frame++) {
        OddTmxRect cells = {(CELLS - BRUSH) / 2, (CELLS - BRUSH) / 2, BRUSH, BRUSH};
        odd_tmx_cells_read(odd_tmx_cells(bench->map, layer), (OddTmxRect){frame, 0, BRUSH, BRUSH},
                           gids);
        odd_tmx_set_cells(bench->map, layer, cells, gids, NULL);
        OddBounds reach = odd_tiles_reach(bench->map, cells);
        cairo_rectangle(bench->cr, reach.min.x, reach.min.y, reach.max.x - reach.min.x,
                        reach.max.y - reach.min.y);
        cairo_clip(bench->cr);
        paint(bench);
        cairo_reset_clip(bench->cr);
    }
    return milliseconds_since(start) / FRAMES;
}

int main(void)
{
    static const double scales[] = {0.02, 1.0 / 32, 0.06, 0.1, 0.15, 0.3, 1, 2.7, 12};
    g_autoptr(OddTmx) map = odd_lane_map_generate(1, &(OddLaneOptions){5, {CELLS, CELLS}}, NULL);
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    cairo_surface_t *screen = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    Bench bench = {map, layout, painter, cairo_create(screen)};
    bool ok = odd_tile_painter_load(painter, map, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(scales); i++) {
        double pan = time_pan(&bench, scales[i]), stroke = time_stroke(&bench, scales[i]);
        g_print("zoom %6.3f: %5.1f ms a frame, %5.2f ms a brush stroke\n", scales[i], pan, stroke);
        ok = ok && pan <= frame_limit && stroke <= stroke_limit;
    }
    cairo_destroy(bench.cr);
    cairo_surface_destroy(screen);
    return !ok;
}
