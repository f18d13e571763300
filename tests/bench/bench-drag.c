/* The processor time of the steps of a drag in a quarter, each with its repainting on a canvas of
 * 760 by 670 pixels, and of letting go. It needs no display. */
#include "editor/frame/picture.h"
#include "editor/town/quarter/quarter-view.h"
#include "generator/town/generate.h"
#include "shared/town/gate.h"

#include <time.h>

enum {
    STEPS = 20,
    WIDTH = 760,
    HEIGHT = 670,
};

typedef struct {
    OddQuarterView *view;
    OddPicture *picture;
    OddOutlook outlook;
} Canvas;

static double time_event(Canvas *canvas, OddPointerEvent event, const OddGesture *gesture)
{
    clock_t start = clock();
    g_autoptr(GError) error = NULL;
    OddView *view = &canvas->view->view;
    odd_tool_point(view->tool, event, gesture, &error);
    g_assert_no_error(error);
    OddDamage damage = odd_quarter_view_refresh(canvas->view);
    if (damage.is_total)
        odd_picture_spoil(canvas->picture);
    else
        odd_picture_spoil_area(canvas->picture, damage.bounds, ODD_DAMAGE_MARGIN);
    odd_picture_update(canvas->picture, view, &canvas->outlook);
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void time_drag(Canvas *canvas, const char *name, const OddToolType *tool, OddVec from,
                      OddVec by)
{
    canvas->view->view.tool = &odd_quarter_view_tool(canvas->view, tool)->tool;
    OddGesture gesture = {.pressed = true, .start = from, .at = from, 1 / canvas->outlook.scale};
    time_event(canvas, ODD_POINTER_PRESS, &gesture);
    gesture.dragged = true;
    double total = 0;
    for (int i = 1; i <= STEPS; i++) {
        gesture.at = odd_vec_step(from, by, (double)i / STEPS);
        total += time_event(canvas, ODD_POINTER_DRAG, &gesture);
    }
    double release = time_event(canvas, ODD_POINTER_RELEASE, &gesture);
    g_assert_true(odd_document_step(canvas->view->document, ODD_UNDO));
    g_print("  %-8s %6.1f ms a step, %6.1f ms to let go\n", name, total / STEPS, release);
}

static void time_town(OddTownOptions options)
{
    g_autoptr(OddDocument) document =
        odd_town_document_new(odd_town_generate(1, &options, NULL, NULL), NULL, "town");
    odd_document_select(document, odd_selection_new(1));
    g_autoptr(OddQuarter) quarter = odd_quarter_ref(odd_town_document_quarter(document));
    g_autoptr(OddQuarterView) view = odd_quarter_view_new(document, NULL);
    g_autoptr(OddPicture) picture = odd_picture_new();
    OddVec size = odd_point_metres(quarter->size);
    double scale = MIN((WIDTH - 240) / size.x, (HEIGHT - 80) / size.y);
    Canvas canvas = {view, picture, {-120, -40, WIDTH, HEIGHT, scale, 1}};
    g_print("%u quarters; %u objects in this one\n",
            odd_town_document_town(document)->quarters->len, odd_quarter_count_objects(quarter));

    view->settings.locked =
        ODD_ALL_LISTS & ~(ODD_LIST_BIT(ODD_LIST_SOLIDS) | ODD_LIST_BIT(ODD_LIST_GATES));
    time_drag(&canvas, "solid", &odd_select_tool,
              odd_point_metres(g_array_index(quarter->solids, OddSolid, 0).at), odd_vec(20, 20));
    time_drag(&canvas, "street", &odd_street_tool, odd_vec_scale(size, 0.4), odd_vec(40, 20));
    time_drag(&canvas, "gate", &odd_select_tool,
              odd_gate_middle(quarter, &g_array_index(quarter->gates, OddGate, 0)), odd_vec(8, 8));
}

int main(void)
{
    OddTownOptions options = odd_town_options_default();
    time_town(options);
    options.quarters = 1000;
    time_town(options);
    options.quarters = 2;
    options.quarter_size[0] = options.quarter_size[1] = 1000;
    time_town(options);
    return EXIT_SUCCESS;
}
