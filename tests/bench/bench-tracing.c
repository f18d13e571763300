/* The processor time of a step of dragging a picture to trace over, with its painting on a canvas
 * of 760 by 670 pixels; and of a click in the 3D preview. Both are in a quarter 1 km square. */
#include "editor/document/town/town-document.h"
#include "editor/preview/ray-pick.h"
#include "editor/tracing/tracing-tools.h"
#include "generator/town/generate.h"

#include <glib/gstdio.h>
#include <time.h>

enum {
    STEPS = 40,
    WIDTH = 760,
    HEIGHT = 670,
    PICTURE_SIDE = 4096,
};

static double milliseconds_a_step(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / STEPS;
}

static OddTracingImage *make_image(void)
{
    g_autofree char *folder = g_dir_make_tmp("oddtown-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "plan.png", NULL);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, PICTURE_SIDE, PICTURE_SIDE);
    cairo_surface_write_to_png(surface, path);
    cairo_surface_destroy(surface);
    OddTracingImage *image = odd_tracing_image_load(path, NULL);
    (void)g_remove(path);
    (void)g_rmdir(folder);
    return image;
}

/* The picture is turned, and covers the canvas. */
static void time_tracing(OddDocument *document)
{
    g_autoptr(OddTracingImage) image = make_image();
    OddTownDraft *draft = odd_document_draft(document);
    odd_command_trace(draft, (OddTracing){1, "plan.png", {50000, 50000}, 150000, 2000, 60},
                      "Trace");
    odd_document_commit(document, draft);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, WIDTH / 1000.0, WIDTH / 1000.0);

    OddTracingTool tool = {.tool = {&odd_tracing_tool, document}, image};
    OddGesture gesture = {.pressed = true, .start = {400, 400}, .at = {400, 400}, 1000.0 / WIDTH};
    odd_tool_point(&tool.tool, ODD_POINTER_PRESS, &gesture, NULL);
    gesture.dragged = true;
    clock_t start = clock();
    for (int i = 0; i < STEPS; i++) {
        gesture.at.x++;
        odd_tool_point(&tool.tool, ODD_POINTER_DRAG, &gesture, NULL);
        odd_tool_paint(&tool.tool, cr, &gesture);
    }
    g_print("%.1f ms a step of dragging the picture\n", milliseconds_a_step(start));

    start = clock();
    for (int i = 0; i < STEPS; i++)
        odd_paint_tracing(cr, odd_draft_tracing(odd_document_shown(document)), image, false);
    g_print("%.1f ms to paint it smoothly over the whole canvas\n", milliseconds_a_step(start));
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

/* Level rays, all round, are the longest. */
static void time_picking(const OddTown *town)
{
    const OddQuarter *quarter = odd_town_quarter(town, 0);
    clock_t start = clock();
    for (int i = 0; i < STEPS; i++) {
        OddRay ray = {{{500, 500}, 2}, odd_direction(360.0 * i / STEPS)};
        OddRayHit hit;
        odd_ray_pick(&ray, quarter, odd_town_quarter_style(town, quarter), NULL, ODD_ALL_LISTS,
                     &hit);
    }
    g_print("%.1f ms a click in the preview, among %u solids\n", milliseconds_a_step(start),
            quarter->solids->len);
}

int main(void)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    options.quarter_size[0] = options.quarter_size[1] = 1000;
    options.style = odd_style_builtin("old-town");
    g_autoptr(OddDocument) document =
        odd_town_document_new(odd_town_generate(1, &options, NULL, NULL), NULL, "town");
    odd_document_select(document, odd_selection_new(1));
    time_tracing(document);
    time_picking(odd_town_document_town(document));
    return EXIT_SUCCESS;
}
