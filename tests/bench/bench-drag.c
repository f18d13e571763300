/* The processor time of the slowest step of each kind of drag in a quarter, with all its painting
 * on a canvas of 760 by 670 pixels, and of letting go. It fails if a step takes longer than a
 * frame. It needs no display. */
#include "editor/document/town/symmetry.h"
#include "editor/frame/picture.h"
#include "editor/town/quarter/quarter-view.h"
#include "generator/town/generate.h"
#include "shared/town/gate.h"

#include <time.h>

#define FRAME_MS 16.0
#define CLOSE_SCALE 8.0 /* pixels to a metre, at which houses are edited */

enum {
    STEPS = 40,
    WIDTH = 760,
    HEIGHT = 670,
};

typedef struct {
    OddQuarterView *view;
    OddPicture *picture;
    cairo_surface_t *screen;
    OddOutlook outlook;
    double slowest; /* of all steps, in milliseconds */
} Canvas;

/* As the real canvas does, from the event to the finished frame. */
static double time_event(Canvas *canvas, OddPointerEvent event, const OddGesture *gesture)
{
    clock_t start = clock();
    g_autoptr(GError) error = NULL;
    OddView *view = &canvas->view->view;
    odd_tool_point(view->tool, event, gesture, &error);
    g_assert_no_error(error);
    odd_tool_cursor(view->tool, gesture);
    OddDamage damage = odd_quarter_view_refresh(canvas->view);
    if (damage.is_total)
        odd_picture_spoil(canvas->picture);
    else
        odd_picture_spoil_area(canvas->picture, damage.bounds, ODD_DAMAGE_MARGIN);

    cairo_t *cr = cairo_create(canvas->screen);
    cairo_set_source_surface(cr, odd_picture_update(canvas->picture, view, &canvas->outlook), 0, 0);
    cairo_paint(cr);
    odd_outlook_enter(&canvas->outlook, cr);
    view->type->paint_marks(view, cr, gesture);
    odd_tool_paint(view->tool, cr, gesture);
    cairo_destroy(cr);
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

typedef struct {
    const char *name;
    OddTool *tool;
    OddListSet lists; /* that are not locked */
    OddVec from;
    OddVec by;                      /* in pixels */
    void (*prepare)(OddView *view); /* or NULL */
} Drag;

/* It begins with a frame that is not counted, which paints the map as the last undo has left it. */
static void time_drag(Canvas *canvas, Drag drag, double scale)
{
    OddDocument *document = canvas->view->document;
    canvas->view->view.tool = drag.tool;
    canvas->view->settings.locked = ODD_ALL_LISTS & ~drag.lists;
    if (scale == CLOSE_SCALE) {
        canvas->outlook.left = (int)(drag.from.x * scale) - WIDTH / 3;
        canvas->outlook.top = (int)(drag.from.y * scale) - HEIGHT / 3;
    }
    OddGesture gesture = {.inside = true, .start = drag.from, .at = drag.from, 1 / scale};
    time_event(canvas, ODD_POINTER_HOVER, &gesture);
    if (drag.prepare)
        drag.prepare(&canvas->view->view);
    gesture.pressed = true;
    double slowest = time_event(canvas, ODD_POINTER_PRESS, &gesture);
    gesture.dragged = true;
    for (int i = 1; i <= STEPS; i++) {
        gesture.at = odd_vec_step(drag.from, drag.by, i / scale / STEPS);
        double step = time_event(canvas, ODD_POINTER_DRAG, &gesture);
        slowest = MAX(slowest, step);
    }
    double release = time_event(canvas, ODD_POINTER_RELEASE, &gesture);
    if (odd_tool_has_begun(drag.tool)) {
        gesture = (OddGesture){.at = gesture.at, .start = gesture.at, .pixel = gesture.pixel};
        release = time_event(canvas, ODD_POINTER_RELEASE, &gesture);
    }
    g_assert_true(odd_document_step(document, ODD_UNDO));
    odd_document_select(document, odd_document_new_selection(document));
    g_print("    %-10s %5.1f ms the slowest step, %6.1f ms to let go\n", drag.name, slowest,
            release);
    canvas->slowest = MAX(canvas->slowest, slowest);
}

static const OddSolid *middle_building(const OddQuarter *quarter, OddVec middle)
{
    const OddSolid *best = &g_array_index(quarter->solids, OddSolid, 0);
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (solid->kind == ODD_SOLID_BUILDING && (!solid->outline || solid->outline->len == 4) &&
            odd_vec_distance(odd_point_metres(solid->at), middle) <
                odd_vec_distance(odd_point_metres(best->at), middle))
            best = solid;
    return best;
}

/* The end of a street that lies on the most others. */
static OddVec busiest_junction(const OddQuarter *quarter)
{
    OddVec best = {0};
    guint most = 0;
    ODD_EACH (const OddStreet, street, quarter->streets) {
        OddVec end = odd_point_metres(street->from);
        guint count = 0;
        ODD_EACH (const OddStreet, other, quarter->streets)
            count += odd_vec_distance(odd_street_nearest(other, end), end) < 0.1;
        if (count > most) {
            most = count;
            best = end;
        }
    }
    g_assert_cmpuint(most, >, 2);
    return best;
}

/* It has eight points when the drag brings the ninth. */
static void begin_curve(OddView *view)
{
    OddDrawTool *tool = odd_as_draw_tool(view->tool);
    OddVec size = odd_point_metres(odd_tool_quarter(&tool->base)->size);
    tool->shape = ODD_SHAPE_CURVE;
    for (int i = 8; i > 0; i--)
        g_array_append_val(tool->clicks,
                           ((OddVec){size.x * (0.1 + 0.1 * i), size.y * (i % 2 ? 0.1 : 0.16)}));
}

/* The solids in the middle quarter of the ground. */
static void select_district(OddView *view)
{
    OddDocument *document = view->tool->document;
    const OddQuarter *quarter = odd_town_document_quarter(document);
    OddVec size = odd_point_metres(quarter->size);
    OddSelection *selection = odd_document_new_selection(document);
    odd_pick_within(quarter, ODD_LIST_BIT(ODD_LIST_SOLIDS),
                    (OddBounds){odd_vec_scale(size, 0.25), odd_vec_scale(size, 0.75)}, selection);
    odd_document_select(document, selection);
}

static void time_drags(Canvas *canvas, double scale)
{
    g_autoptr(OddQuarter) quarter =
        odd_quarter_ref(odd_town_document_quarter(canvas->view->document));
    OddToolbox *tools = &canvas->view->tools;
    OddVec size = odd_point_metres(quarter->size), inner = odd_vec_scale(size, 0.2);
    const OddSolid *building = middle_building(quarter, odd_vec_scale(size, 0.5));
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(&building->footprint);
    OddBox house = odd_solid_box(building);
    OddVec corner = odd_polygon_ring(plan, 0).points[0];
    OddVec outward = odd_vec_unit(odd_vec_sub(corner, house.centre));
    OddVec gate = odd_gate_middle(quarter, &g_array_index(quarter->gates, OddGate, 0));
    const OddListSet solids = ODD_LIST_BIT(ODD_LIST_SOLIDS);
    tools->area.shape = ODD_SHAPE_CIRCLE;
    tools->area.preset.object.area.kind = ODD_AREA_WATER;
    const Drag drags[] = {
        {"solid", &tools->select.tool, solids, house.centre, {150, 150}},
        {"a district", &tools->select.tool, solids, house.centre, {40, 40}, select_district},
        {"point", &tools->point.tool, solids, corner, odd_vec_scale(outward, 100)},
        {"junction",
         &tools->point.tool,
         ODD_LIST_BIT(ODD_LIST_STREETS),
         busiest_junction(quarter),
         {40, 25}},
        {"gate", &tools->select.tool, ODD_LIST_BIT(ODD_LIST_GATES), gate, {8 * scale, 8 * scale}},
        {"street", &tools->street.tool, ODD_ALL_LISTS, inner, {300, 200}},
        {"curve", &tools->street.tool, ODD_ALL_LISTS, inner, {100, 200}, begin_curve},
        {"wall", &tools->wall.tool, ODD_ALL_LISTS, inner, {100, 200}, begin_curve},
        {"cut", &tools->cut.tool, ODD_ALL_LISTS, inner, {200, 150}},
        {"split", &tools->split.tool, ODD_ALL_LISTS, inner, {300, 200}},
        {"building", &tools->building.tool, ODD_ALL_LISTS, inner, {200, 150}},
        {"pond", &tools->area.tool, ODD_ALL_LISTS, odd_vec_scale(size, 0.5), {100, 100}},
    };
    g_print("  at %.1f pixels to a metre\n", scale);
    canvas->outlook = (OddOutlook){-120, -40, WIDTH, HEIGHT, scale, 1};
    for (size_t i = 0; i < G_N_ELEMENTS(drags); i++)
        time_drag(canvas, drags[i], scale);
}

static double time_town(OddTownOptions options)
{
    g_autoptr(OddDocument) document =
        odd_town_document_new(odd_town_generate(1, &options, NULL, NULL), NULL, "town");
    odd_document_select(document, odd_selection_new(1));
    const OddQuarter *quarter = odd_town_document_quarter(document);
    g_autoptr(OddQuarterView) view = odd_quarter_view_new(document, NULL);
    g_autoptr(OddPicture) picture = odd_picture_new();
    Canvas canvas = {view, picture, cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT)};
    OddVec size = odd_point_metres(quarter->size);
    g_print("%u quarters; this one is %g by %g m, with %u objects\n",
            odd_town_document_town(document)->quarters->len, size.x, size.y,
            odd_quarter_count_objects(quarter));
    time_drags(&canvas, MIN((WIDTH - 240) / size.x, (HEIGHT - 80) / size.y));
    time_drags(&canvas, CLOSE_SCALE);
    g_print("  and with the quarter symmetric,\n");
    OddTownDraft *draft = odd_document_draft(document);
    g_assert_true(odd_command_set_quarter_symmetry(draft, ODD_QUARTER_HALF_TURN, NULL));
    odd_document_commit(document, draft);
    time_drags(&canvas, CLOSE_SCALE);
    cairo_surface_destroy(canvas.screen);
    return canvas.slowest;
}

int main(void)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 1000;
    double among_many = time_town(options);
    options.quarters = 2;
    options.quarter_size[0] = options.quarter_size[1] = 1000;
    double in_large = time_town(options);
    double slowest = MAX(among_many, in_large);
    g_print("The slowest step of all took %.1f ms, and the limit is %g ms.\n", slowest, FRAME_MS);
    return slowest < FRAME_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
