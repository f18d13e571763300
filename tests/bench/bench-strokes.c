/* The processor time of painting with the editor's own tools, on a generated map of 1,024 × 1,024
 * tiles: from the press to the step in the history, with a check of the map after every event. */
#include "editor/lanes/paint/kit.h"
#include "generator/lanes/generate.h"
#include "generator/terrain/terrain-layers.h"
#include "tests/bench/times.h"

#include <stdlib.h>
#include <time.h>

#define LIMIT 16.0 /* milliseconds */

enum {
    SIDE = 1024,
    STROKES = 200,
    MOVES = 20,
    SEED = 1
};

typedef struct {
    const char *name;
    OddPaintToolId tool;
    int size; /* of the stamp, or of the terrain brush */
    OddTerrainLayer layer;
} Case;

static const Case cases[] = {
    {"brush, 1 tile", ODD_PAINT_BRUSH, 1, ODD_TERRAIN_GROUND},
    {"brush, 64 tiles", ODD_PAINT_BRUSH, 8, ODD_TERRAIN_SCENERY},
    {"terrain brush, size 2", ODD_PAINT_TERRAIN, 2, ODD_TERRAIN_WATER},
    {"terrain brush, size 9", ODD_PAINT_TERRAIN, 9, ODD_TERRAIN_WATER},
};

static void deliver(OddTool *tool, void *checker, OddPointerEvent event, const OddGesture *gesture)
{
    OddDocument *document = tool->document;
    g_autoptr(GError) error = NULL;
    if (!odd_tool_point(tool, event, gesture, &error))
        g_error("%s", error->message);
    const OddRules *rules = &odd_document_rulebook(document)->rules;
    g_array_unref(
        odd_document_draft_type(document)->check(odd_document_shown(document), rules, checker));
}

static double time_stroke(OddTool *tool, void *checker, OddVec start)
{
    OddRevision revision = odd_document_revision(tool->document);
    OddGesture gesture = {.start = start, .at = start};
    clock_t before = clock();
    deliver(tool, checker, ODD_POINTER_PRESS, &gesture);
    for (int i = 1; i <= MOVES; i++) {
        gesture.at = odd_vec_step(start, odd_vec(1, 0.5), i * ODD_LANE_TILE);
        deliver(tool, checker, ODD_POINTER_DRAG, &gesture);
    }
    deliver(tool, checker, ODD_POINTER_RELEASE, &gesture);
    double milliseconds = 1000.0 * (double)(clock() - before) / CLOCKS_PER_SEC;
    if (odd_document_revision(tool->document) == revision)
        g_error("A stroke changed nothing");
    return milliseconds;
}

static bool run(const Case *test, const OddTmx *map)
{
    g_autoptr(OddDocument) document = odd_lane_document_new(odd_tmx_copy(map), NULL, "bench");
    g_autoptr(OddPaintKit) kit = odd_paint_kit_new(document, NULL);
    odd_lane_document_set_layer(document, odd_terrain_layer(map, test->layer)->id);
    odd_lane_document_set_symmetric(document, true);
    OddTileStamp *stamp = odd_tile_stamp_new(test->size, test->size);
    for (int i = 0; i < test->size * test->size; i++)
        stamp->gids[i] = 130 + i;
    odd_paint_kit_set_stamp(kit, stamp);
    kit->sizes[ODD_PAINT_TERRAIN] = test->size;

    /* The editor keeps its checker, which has read the pictures when the map opened. */
    const OddDraftType *type = odd_document_draft_type(document);
    void *checker = type->new_checker();
    g_array_unref(type->check(odd_document_shown(document), &odd_document_rulebook(document)->rules,
                              checker));

    double times[STROKES];
    for (int i = 0; i < STROKES; i++) {
        OddVec cell = {20 + i * 37 % (SIDE / 2 - 60), 20 + i * 101 % (SIDE - 60)};
        /* In the set Water: dry land is flooded, and water drained. */
        const OddTmxCells *cells =
            odd_tmx_cells(odd_lane_document_map(document), odd_lane_document_layer(document));
        bool wet = odd_tmx_cells_get(cells, (int)cell.x, (int)cell.y);
        odd_paint_kit_set_terrain(kit, (OddTerrainChoice){1, 1, wet ? 0 : ODD_DEEP_WATER});
        times[i] =
            time_stroke(&kit->tools[test->tool].tool, checker, odd_vec_scale(cell, ODD_LANE_TILE));
    }
    type->free_checker(checker);
    qsort(times, STROKES, sizeof *times, compare_times);
    g_print("%s: median %.1f ms, slowest %.1f ms\n", test->name, times[STROKES / 2],
            times[STROKES - 1]);
    return times[STROKES - 1] < LIMIT;
}

int main(void)
{
    OddLaneOptions options = {ODD_MAX_GENERATED_LANES, {SIDE, SIDE}};
    g_autoptr(OddTmx) map = odd_lane_map_generate(SEED, &options, NULL);
    bool met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        met &= run(&cases[i], map);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
