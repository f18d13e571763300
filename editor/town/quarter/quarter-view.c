#include "editor/town/quarter/quarter-view.h"

#include "editor/document/town/door-commands.h"
#include "editor/frame/marks.h"
#include "editor/town/quarter/neighbours.h"
#include "editor/town/quarter/stand-ins.h"
#include "shared/draw/gate-labels.h"
#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/town/symmetry.h"

/* In pixels. */
#define MARGIN 12.0
#define LEAST_ROOM 40.0  /* round a quarter that is fitted */
#define USUAL_SPAN 500.0 /* across one */
#define MAX_SCALE 200.0  /* to a metre */
#define GRID_SPACING 7.0 /* at least */

#define AXIS_COLOUR odd_rgb(0xe86cf0)
#define DUPLICATE_OFFSET 2.0 /* metres, unless the grid says otherwise */

/* The most that a step of a drag may paint again. */
enum {
    MOST_PIXELS = 60000,
    MOST_SOLIDS = 150,
    MOST_STREETS = 100, /* in the quarter, since all are laid out and lettered for any part */
};

/* The most selected objects that are each outlined during a drag. */
enum {
    MOST_HIGHLIGHTS = 30
};

static void forget(OddQuarterView *self)
{
    g_clear_pointer(&self->pending, odd_town_free);
    g_clear_pointer(&self->town, odd_town_free);
    g_clear_pointer(&self->atlas, odd_atlas_free);
    g_clear_pointer(&self->neighbours, g_array_unref);
}

static OddTown *dressed_town(const OddQuarterView *self, guint index)
{
    const OddContent *content = &odd_document_rulebook(self->document)->rules.content;
    OddTown *town = odd_town_copy(odd_town_document_town(self->document));
    OddQuarter *quarter = odd_town_edit_quarter(town, index);
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        if (self->settings.hidden & ODD_LIST_BIT(list))
            g_array_set_size(quarter->lists[list], 0);
    ODD_EACH (OddSolid, solid, quarter->solids)
        solid->look = odd_content_model(content, solid->look);
    return town;
}

static bool is_slow(const OddQuarterView *self, OddDamage damage)
{
    if (damage.is_total || damage.bounds.min.x > damage.bounds.max.x)
        return damage.is_total && !damage.is_resized;
    const OddQuarter *quarter = odd_town_quarter(self->town, self->index);
    OddBounds bounds =
        odd_bounds_around(damage.bounds.min, damage.bounds.max, ODD_DAMAGE_MARGIN * self->pixel);
    OddVec size = odd_bounds_size(bounds);
    guint solids = 0;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        solids += odd_bounds_hold(bounds, odd_point_metres(solid->at));
    return solids > MOST_SOLIDS || quarter->streets->len > MOST_STREETS ||
           size.x * size.y > MOST_PIXELS * self->pixel * self->pixel;
}

OddDamage odd_quarter_view_refresh(OddQuarterView *self)
{
    OddDocument *document = self->document;
    int index = odd_town_find_quarter(odd_town_document_town(document),
                                      odd_document_selection(document)->quarter);
    OddDamage damage = {.is_total = true};
    if (index < 0) {
        forget(self);
        return damage;
    }

    OddTown *town = dressed_town(self, (guint)index);
    g_clear_pointer(&self->pending, odd_town_free);
    if (self->town && self->index == (guint)index) {
        damage = odd_damage_between(self->town, town, self->index);
        if (odd_document_is_previewing(document) && is_slow(self, damage)) {
            self->pending = town;
            return (OddDamage){.bounds = ODD_NO_BOUNDS};
        }
    }
    if (damage.is_total) {
        forget(self);
        self->index = (guint)index;
        self->atlas = odd_atlas_new(town);
        self->neighbours = odd_neighbour_strips_new(town, self->atlas, self->index);
    } else {
        odd_town_free(self->town);
    }
    self->town = town;
    return damage;
}

/* The canvas frames a quarter as soon as it is chosen. */
static OddQuarterView *current(OddView *view)
{
    OddQuarterView *self = (OddQuarterView *)view;
    if (!self->town || odd_town_quarter(self->town, self->index)->id !=
                           odd_document_selection(self->document)->quarter)
        odd_quarter_view_refresh(self);
    return self;
}

/* Leaves room for the gates' labels, which hardly depends on the scale. */
static OddFraming frame(OddView *view)
{
    OddQuarterView *self = current(view);
    OddVec size = odd_point_metres(odd_town_document_quarter(self->document)->size);
    double scale = USUAL_SPAN / MAX(size.x, size.y);
    cairo_matrix_t matrix;
    cairo_matrix_init_scale(&matrix, scale, scale);
    g_autoptr(GArray) labels = odd_gate_labels_new(self->town, self->atlas, self->index, &matrix);

    OddFraming framing = {
        {{0, 0}, size}, {LEAST_ROOM, LEAST_ROOM}, {LEAST_ROOM, LEAST_ROOM}, MAX_SCALE, MAX_SCALE};
    ODD_EACH (const OddGateLabel, label, labels) {
        OddVec beyond = odd_vec_step(label->box.max, size, -scale);
        framing.before.x = MAX(framing.before.x, MARGIN - label->box.min.x);
        framing.before.y = MAX(framing.before.y, MARGIN - label->box.min.y);
        framing.after.x = MAX(framing.after.x, MARGIN + beyond.x);
        framing.after.y = MAX(framing.after.y, MARGIN + beyond.y);
    }
    return framing;
}

static void paint_grid_lines(cairo_t *cr, OddVec size, double step, double alpha)
{
    OddBounds clip = odd_clip_bounds(cr);
    double pixel = odd_pixel_size(cr);
    clip = odd_bounds_around(clip.min, clip.max, pixel);
    OddVec min = {MAX(clip.min.x, 0), MAX(clip.min.y, 0)};
    OddVec max = {MIN(clip.max.x, size.x), MIN(clip.max.y, size.y)};
    if (min.x > max.x || min.y > max.y)
        return;
    for (int i = (int)ceil(min.x / step); i * step <= max.x; i++)
        cairo_rectangle(cr, i * step - pixel / 2, min.y, pixel, max.y - min.y);
    odd_set_colour(cr, ODD_INK, alpha);
    cairo_fill(cr);
    for (int i = (int)ceil(min.y / step); i * step <= max.y; i++)
        cairo_rectangle(cr, min.x, i * step - pixel / 2, max.x - min.x, pixel);
    cairo_fill(cr);
}

/* Every fifth line is stronger, and those too close to make out are left out. */
static void paint_grid(const OddQuarterView *self, cairo_t *cr)
{
    OddVec size = odd_point_metres(odd_town_quarter(self->town, self->index)->size);
    double step = odd_metres(self->settings.step);
    while (step < GRID_SPACING * odd_pixel_size(cr))
        step *= 5;
    paint_grid_lines(cr, size, step, 0.16);
    paint_grid_lines(cr, size, 5 * step, 0.22);
}

static void paint(OddView *view, cairo_t *cr, bool dark)
{
    OddQuarterView *self = current(view);
    self->pixel = odd_pixel_size(cr);
    if (self->shows_neighbours)
        odd_paint_neighbours(cr, self->neighbours, self->town);
    for (int on_top = 0; on_top < 2; on_top++) {
        odd_paint_quarter(cr, self->town, self->atlas, self->index,
                          on_top ? ODD_LAYERS_SCENERY & ~ODD_LAYER_GROUND : ODD_LAYER_GROUND);
        if (self->paint_tracing)
            self->paint_tracing(self->tracing, cr, on_top);
    }
    if (self->shows_grid)
        paint_grid(self, cr);
    OddLayers left_out = ODD_LAYERS_SCENERY | (self->shows_pins ? 0 : ODD_LAYER_PINS);
    odd_paint_quarter(cr, self->town, self->atlas, self->index, ODD_LAYERS_ALL & ~left_out);
}

static void paint_problem(const OddQuarterView *self, cairo_t *cr, const OddProblem *problem,
                          double pixel)
{
    if (problem->kind == ODD_PROBLEM_BLOCKED_EDGE) {
        OddEdge edge = {.a = problem->objects[0].id, .b = problem->objects[1].id};
        odd_highlight(cr, odd_town_quarter(self->town, self->index),
                      odd_ref_of(ODD_LIST_EDGES, &edge.object), pixel, ODD_FAULT_COLOUR, 1);
    }
    if (problem->has_place)
        odd_paint_problem_badge(cr, problem->at, pixel);
}

/* Unless a drag has brought the pointer there. */
static const OddNeighbour *neighbour_under(OddView *view, const OddGesture *gesture)
{
    OddQuarterView *self = current(view);
    if (!self->town || !self->shows_neighbours || gesture->dragged)
        return NULL;
    OddVec size = odd_point_metres(odd_town_quarter(self->town, self->index)->size);
    if (odd_bounds_hold(odd_bounds_around(odd_vec(0, 0), size, MARGIN * gesture->pixel),
                        gesture->at))
        return NULL;
    return odd_neighbour_at(self->neighbours, self->town, gesture->at);
}

/* During a drag, one with a solid that is going to make way would only hide what is dragged. */
static bool will_pass(OddDocument *document, const OddProblem *problem)
{
    const OddQuarter *quarter = odd_town_document_quarter(document);
    if (!odd_document_is_previewing(document) || quarter->pattern == ODD_PATTERN_NONE ||
        problem->kind == ODD_PROBLEM_BLOCKED_EDGE)
        return false;
    for (guint i = 0; i < odd_problem_count_objects(problem); i++) {
        OddRef ref = {problem->objects[i].list, problem->objects[i].id};
        const OddObject *solid = ref.list == ODD_LIST_SOLIDS ? odd_ref_find(ref, quarter) : NULL;
        if (solid && !solid->pinned)
            return true;
    }
    return false;
}

static void paint_selection(OddDocument *document, cairo_t *cr, double pixel)
{
    const OddSelection *selection = odd_document_selection(document);
    const OddQuarter *quarter = odd_town_document_quarter(document);
    OddBounds bounds;
    if (selection->refs->len <= MOST_HIGHLIGHTS || !odd_document_is_previewing(document))
        odd_highlight_selection(cr, quarter, selection, pixel);
    else if (odd_selection_bounds(selection, quarter, &bounds))
        odd_paint_band(cr, bounds, pixel);
}

/* The mirror's line, or a cross at the middle of a half turn. */
static void paint_axis(cairo_t *cr, const OddQuarter *quarter, double pixel)
{
    OddQuarterSymmetry symmetry = odd_quarter_reflection(quarter).kind;
    if (symmetry == ODD_QUARTER_ASYMMETRIC)
        return;
    OddVec middle = odd_vec_scale(odd_point_metres(quarter->size), 0.5);
    OddVec arm = {MARGIN * pixel, MARGIN * pixel};
    cairo_save(cr);
    cairo_new_path(cr);
    if (symmetry == ODD_QUARTER_HALF_TURN) {
        cairo_arc(cr, middle.x, middle.y, arm.x * 0.6, 0, 2 * G_PI);
    } else {
        arm = odd_vec_add(arm, middle);
        odd_set_dashes(cr, 10 * pixel, 8 * pixel);
    }
    if (symmetry != ODD_QUARTER_TOP_BOTTOM) {
        cairo_move_to(cr, middle.x, middle.y - arm.y);
        cairo_line_to(cr, middle.x, middle.y + arm.y);
    }
    if (symmetry != ODD_QUARTER_LEFT_RIGHT) {
        cairo_move_to(cr, middle.x - arm.x, middle.y);
        cairo_line_to(cr, middle.x + arm.x, middle.y);
    }
    odd_stroke_rimmed(cr, pixel, AXIS_COLOUR, 0.9);
    cairo_restore(cr);
}

static void paint_marks(OddView *view, cairo_t *cr, const OddGesture *gesture)
{
    OddQuarterView *self = current(view);
    if (!self->town)
        return;
    paint_axis(cr, odd_town_document_quarter(self->document), gesture->pixel);
    OddDocument *document = self->document;
    const OddSelection *selection = odd_document_selection(document);
    if (self->pending)
        odd_paint_stand_ins(cr, self->town, self->pending, self->index);
    /* What is being drawn has its own marks. */
    if (!odd_as_draw_tool(view->tool) || !odd_document_is_previewing(document))
        paint_selection(document, cr, gesture->pixel);
    if (!self->watch)
        return;
    ODD_EACH (const OddProblem, problem, odd_problem_watch_problems(self->watch))
        if (problem->quarter == selection->quarter && !will_pass(document, problem))
            paint_problem(self, cr, problem, gesture->pixel);
}

static bool leads_away(OddView *view, const OddGesture *gesture)
{
    return neighbour_under(view, gesture) != NULL;
}

static OddSelection *select_all(OddView *view)
{
    const OddQuarterView *self = (OddQuarterView *)view;
    OddSelection *selection = odd_document_new_selection(self->document);
    odd_pick_within(odd_town_document_quarter(self->document), odd_pickable_lists(&self->settings),
                    ODD_EVERYWHERE, selection);
    return selection;
}

static OddVec snap(OddView *view, OddVec at, double pixel)
{
    OddQuarterTool tool = {.gesture.pixel = pixel, .settings = &((OddQuarterView *)view)->settings};
    return odd_point_metres(odd_tool_round(&tool, at));
}

static OddVec beside(OddView *view)
{
    const OddToolSettings *settings = &((OddQuarterView *)view)->settings;
    double by = settings->snaps ? odd_metres(settings->step) : DUPLICATE_OFFSET;
    return odd_vec(by, by);
}

/* A double click goes through a door, and opens the points of a street, a solid or an area. */
static void open_selected(OddQuarterView *self)
{
    const OddTownDraft *draft = odd_document_committed(self->document);
    OddLinkEnd far = odd_town_far_end(draft->town, odd_selected_door(draft));
    const OddSelection *selection = draft->selection;
    if (odd_town_find_gate(draft->town, far))
        odd_document_select(self->document,
                            odd_selection_new_of(far.quarter, (OddRef){ODD_LIST_GATES, far.gate}));
    else if (self->take_tool && selection->refs->len == 1 &&
             odd_list_has_contours(odd_selection_ref(selection, 0).list))
        self->take_tool(self->settings.page, &self->tools.point.tool);
}

static void activate(OddView *view, const OddGesture *gesture)
{
    OddQuarterView *self = current(view);
    const OddNeighbour *neighbour = neighbour_under(view, gesture);
    if (neighbour)
        odd_document_select(
            self->document,
            odd_selection_new(odd_town_quarter(self->town, neighbour->passage.quarter)->id));
    else if (view->tool == view->select_tool)
        open_selected(self);
}

OddQuarterView *odd_quarter_view_new(OddDocument *document, OddProblemWatch *watch)
{
    static const OddViewType type = {
        .frame = frame,
        .paint = paint,
        .paint_marks = paint_marks,
        .select_all = select_all,
        .leads_away = leads_away,
        .snap = snap,
        .beside = beside,
        .activate = activate,
    };
    OddQuarterView *self = g_new(OddQuarterView, 1);
    *self = (OddQuarterView){
        .view = {&type},
        .document = document,
        .settings = {.step = 100,
                     .snaps_to_points = true,
                     .snaps_to_sides = true,
                     .snaps_to_angles = true,
                     .holds_junctions = true},
        .watch = watch,
        .shows_pins = true,
        .shows_neighbours = true,
    };
    odd_toolbox_init(&self->tools, document, &self->settings);
    self->view.tool = self->view.select_tool = &self->tools.select.tool;
    return self;
}

void odd_quarter_view_free(OddQuarterView *self)
{
    forget(self);
    odd_toolbox_clear(&self->tools);
    g_free(self);
}
