/* Times what the editor does for each step of a drag on a lane map: the command, its undo step, the
 * check, and the drawing of lanes and buildings. It counts processor time, and fails past 16 ms. */
#include "editor/document/lanes/lane-clipboard.h"
#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/lane-fixes.h"
#include "editor/document/lanes/selection-commands.h"
#include "editor/lanes/lane-marks.h"

#include <time.h>

enum {
    STEPS = 200,
    WIDTH = 760, /* of the canvas in a window of 1,280 × 800 */
    HEIGHT = 670,
};

#define MOST_MS 16.0

static double ms_per_step(clock_t since)
{
    return 1000.0 * (double)(clock() - since) / CLOCKS_PER_SEC / STEPS;
}

static double time_edits(OddDocument *document)
{
    const OddUnits *units = &odd_document_rulebook(document)->rules.lanes.units;
    OddRef ref = odd_waypoint_ref(odd_layout_lane(odd_lane_document_layout(document), 0)->id, 1);
    clock_t start = clock();
    for (int i = 0; i < STEPS; i++) {
        OddLaneDraft *draft = odd_document_draft(document);
        odd_selection_set(draft->selection, ref, true);
        odd_lane_command_move(draft, odd_vec(0, i % 2 ? 16 : -16), ODD_BLUE);
        odd_document_commit(document, draft);
        g_array_unref(odd_lane_problems_of(odd_lane_document_map(document), units));
    }
    return ms_per_step(start);
}

/* Previews 16 × 16 cells of all layers in one new place after another: pasted, or else moved. */
static double time_cells(OddDocument *document, bool pastes)
{
    OddSelection *selection = odd_document_new_selection(document);
    cairo_region_union_rectangle(selection->cells, &(cairo_rectangle_int_t){2, 2, 16, 16});
    odd_document_select(document, selection);
    g_autofree char *clip = odd_lane_clip_type.copy(odd_document_committed(document));
    clock_t start = clock();
    for (int i = 0; i < STEPS; i++) {
        OddLaneDraft *draft = odd_document_draft(document);
        OddCell by = {1 + i % 4, i % 9};
        OddClipPlace place = {{by.x * ODD_LANE_TILE, by.y * ODD_LANE_TILE}, true};
        GError *error = NULL;
        if (pastes)
            odd_lane_clip_type.paste(draft, clip, place, &error);
        else
            odd_lane_command_shift(draft, by, &error);
        g_assert_no_error(error);
        odd_document_preview(document, draft);
    }
    return ms_per_step(start);
}

/* With the whole map in sight. */
static double time_marks(OddDocument *document)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    OddVec size = odd_lane_document_layout(document)->bounds.max;
    double scale = MIN(WIDTH / size.x, HEIGHT / size.y);
    cairo_scale(cr, scale, scale);
    odd_paint_lane_objects(cr, document, NULL, true);
    clock_t start = clock();
    for (int i = 0; i < STEPS; i++)
        odd_paint_lane_objects(cr, document, NULL, true);
    double ms = ms_per_step(start);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return ms;
}

int main(void)
{
    static const OddLaneOptions maps[] = {{3, {48, 32}}, {5, {1024, 1024}}};
    bool met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autoptr(OddDocument) document =
            odd_lane_document_new(odd_lane_map_generate(1, &maps[i], NULL), NULL, "lanes");
        double edit = time_edits(document), marks = time_marks(document);
        g_print("%d x %d, %d lanes: edit and check %.2f ms, drawing %.2f ms\n", maps[i].size[0],
                maps[i].size[1], maps[i].lanes, edit, marks);
        double move = time_cells(document, false), paste = time_cells(document, true);
        g_print("  16 x 16 cells: moved %.2f ms, pasted %.2f ms\n", move, paste);
        met &= MAX(edit, MAX(move, paste)) + marks < MOST_MS;
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
