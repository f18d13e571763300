/* The processor time of the terrain's calls on a map of 1,024 × 1,024 tiles. */
#include "generator/lanes/generate.h"
#include "generator/lanes/terrain.h"
#include "generator/terrain/brush.h"
#include "generator/terrain/canvas.h"
#include "shared/tmx/edit.h"
#include "tests/bench/times.h"

#include <stdlib.h>
#include <time.h>

enum {
    SIDE = 1024,
    DABS = 1000,
    SEED = 1
};

static double time_a_dab(OddTmx *map, const OddLayout *layout)
{
    g_autoptr(OddTerrainCanvas) canvas = odd_terrain_canvas_new(map, layout, NULL);
    OddId layer = odd_terrain_layer(map, ODD_TERRAIN_WATER)->id;
    clock_t start = clock();
    for (int i = 0; i < DABS; i++) {
        OddBrushSpot spot = odd_brush_cell(i, i * 7 % SIDE);
        OddBrushStroke stroke = {canvas->sets[ODD_TERRAIN_WATER], ODD_WATER, &spot, 1, SEED};
        g_autoptr(GArray) changes = odd_brush_plan(map, layer, &stroke);
        odd_brush_apply(map, layer, changes, NULL);
    }
    return milliseconds_since(start) / DABS;
}

int main(void)
{
    OddLaneOptions options = {ODD_MAX_GENERATED_LANES, {SIDE, SIDE}};
    g_autoptr(OddLayout) layout = odd_layout_generate(SEED, &options, NULL);
    g_autoptr(OddTmx) map = odd_tmx_new(SIDE, SIDE, ODD_LANE_TILE, ODD_LANE_TILE, false);

    clock_t start = clock();
    bool done = odd_terrain_generate(map, layout, SEED, NULL);
    g_print("the stage: %.0f ms\n", milliseconds_since(start));
    start = clock();
    done = done && odd_terrain_repaint_roads(map, layout, NULL);
    g_print("repainting the roads: %.0f ms\n", milliseconds_since(start));
    if (done)
        g_print("a dab of the brush: %.3f ms\n", time_a_dab(map, layout));
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
