#include "editor/town/quarter/quarter-view.h"

#include "editor/frame/problem-badge.h"
#include "shared/draw/gate-labels.h"
#include "shared/draw/quarter-painter.h"

#define MARGIN 16.0      /* pixels */
#define USUAL_SPAN 500.0 /* pixels across a quarter that is fitted */
#define MAX_SCALE 200.0  /* pixels to a metre */
#define PATH_LISTS (ODD_LIST_BIT(ODD_LIST_NODES) | ODD_LIST_BIT(ODD_LIST_EDGES))

static const OddAtlas *atlas_of(OddQuarterView *self)
{
    if (!self->atlas)
        self->atlas = odd_atlas_new(odd_town_document_town(self->tools.document));
    return self->atlas;
}

static guint quarter_index(OddQuarterView *self)
{
    return (guint)odd_atlas_find_quarter(
        atlas_of(self), odd_town_document_selection(self->tools.document)->quarter);
}

/* Leaves room for the gates' labels, which hardly depends on the scale. */
static OddFraming frame(OddView *view)
{
    OddQuarterView *self = (OddQuarterView *)view;
    OddVec size = odd_point_metres(odd_town_document_quarter(self->tools.document)->size);
    double scale = USUAL_SPAN / MAX(size.x, size.y);
    cairo_matrix_t matrix;
    cairo_matrix_init_scale(&matrix, scale, scale);
    g_autoptr(GArray) labels = odd_gate_labels_new(odd_town_document_town(self->tools.document),
                                                   atlas_of(self), quarter_index(self), &matrix);

    OddFraming framing = {{{0, 0}, size}, {MARGIN, MARGIN}, {MARGIN, MARGIN}, MAX_SCALE, MAX_SCALE};
    ODD_EACH (const OddGateLabel, label, labels) {
        OddVec beyond = odd_vec_step(label->box.max, size, -scale);
        framing.before.x = MAX(framing.before.x, MARGIN - label->box.min.x);
        framing.before.y = MAX(framing.before.y, MARGIN - label->box.min.y);
        framing.after.x = MAX(framing.after.x, MARGIN + beyond.x);
        framing.after.y = MAX(framing.after.y, MARGIN + beyond.y);
    }
    return framing;
}

static void paint(OddView *view, cairo_t *cr, bool dark)
{
    OddQuarterView *self = (OddQuarterView *)view;
    OddLayers hidden = self->tools.visible & PATH_LISTS ? 0 : ODD_LAYER_PATHS;
    odd_paint_quarter(cr, odd_town_document_town(self->tools.document), atlas_of(self),
                      quarter_index(self), ODD_LAYERS_ALL & ~hidden);
}

static void paint_problem(OddQuarterView *self, cairo_t *cr, const OddProblem *problem,
                          double pixel)
{
    if (problem->kind == ODD_PROBLEM_BLOCKED_EDGE && self->tools.visible & PATH_LISTS) {
        OddEdge edge = {.a = problem->objects[0].id, .b = problem->objects[1].id};
        odd_highlight(cr, odd_town_document_quarter(self->tools.document),
                      odd_ref_of(ODD_LIST_EDGES, &edge.object), pixel, ODD_FAULT_COLOUR, 0.9);
    }
    if (problem->has_place)
        odd_paint_problem_badge(cr, problem->at, pixel);
}

static void paint_marks(OddView *view, cairo_t *cr, const OddGesture *gesture)
{
    OddQuarterView *self = (OddQuarterView *)view;
    const OddQuarter *quarter = odd_town_document_quarter(self->tools.document);
    ODD_EACH (const OddProblem, problem, odd_problem_watch_problems(self->watch))
        if (problem->quarter == quarter->id)
            paint_problem(self, cr, problem, gesture->pixel);
    ODD_EACH (const OddRef, ref, odd_town_document_selection(self->tools.document)->refs)
        odd_highlight(cr, quarter, *ref, gesture->pixel, ODD_SELECTION_COLOUR, 1);

    self->tools.gesture = *gesture;
    if (self->tools.tool->paint)
        self->tools.tool->paint(&self->tools, cr);
}

static bool point(OddView *view, OddPointerEvent event, const OddGesture *gesture, GError **error)
{
    OddToolContext *context = &((OddQuarterView *)view)->tools;
    const OddTool *tool = context->tool;
    context->gesture = *gesture;
    switch (event) {
    case ODD_POINTER_PRESS:
        context->holding = false;
        if (tool->press)
            tool->press(context);
        break;
    case ODD_POINTER_DRAG:
        return !tool->drag || tool->drag(context, error);
    case ODD_POINTER_RELEASE:
        return !tool->release || tool->release(context, error);
    case ODD_POINTER_CANCEL:
        odd_document_cancel_preview(context->document);
        break;
    case ODD_POINTER_HOVER:
        break;
    }
    return true;
}

static const char *cursor(OddView *view, const OddGesture *gesture)
{
    return ((OddQuarterView *)view)->tools.tool->cursor;
}

void odd_quarter_view_init(OddQuarterView *self, OddDocument *document, OddProblemWatch *watch)
{
    static const OddViewType type = {false, frame, paint, paint_marks, point, cursor};
    *self = (OddQuarterView){{&type}, {&odd_select_tool, document, ODD_ALL_LISTS}, watch};
}

void odd_quarter_view_forget(OddQuarterView *self)
{
    g_clear_pointer(&self->atlas, odd_atlas_free);
}

void odd_quarter_view_show_paths(OddQuarterView *self, bool show)
{
    self->tools.visible = show ? ODD_ALL_LISTS : ODD_ALL_LISTS & ~PATH_LISTS;
}
