#include "editor/town/graph/graph-view.h"

#include "editor/frame/problem-badge.h"
#include "shared/draw/colour.h"
#include "shared/draw/diagram-painter.h"

/* In pixels. */
#define MARGIN 32.0
#define REACH 6.0

static const OddDiagram *diagram_of(OddView *view)
{
    OddGraphView *self = (OddGraphView *)view;
    if (!self->diagram)
        self->diagram = odd_diagram_new(odd_town_document_town(self->document));
    return self->diagram;
}

static OddFraming frame(OddView *view)
{
    const OddDiagram *diagram = diagram_of(view);
    double natural = odd_diagram_natural_scale(diagram);
    return (OddFraming){odd_diagram_bounds(diagram),
                        {MARGIN, MARGIN},
                        {MARGIN, MARGIN},
                        1.4 * natural,
                        4 * natural};
}

static void paint(OddView *view, cairo_t *cr, bool dark)
{
    odd_paint_diagram(cr, diagram_of(view), &(OddDiagramLook){.dark = dark});
}

static int quarter_under(OddView *view, const OddGesture *gesture)
{
    return odd_diagram_pick_quarter(diagram_of(view), gesture->at, REACH * gesture->pixel);
}

static void paint_marks(OddView *view, cairo_t *cr, const OddGesture *gesture)
{
    OddGraphView *self = (OddGraphView *)view;
    const OddDiagram *diagram = diagram_of(view);
    double radius = odd_diagram_vertex_radius(diagram);
    int hovered = gesture->inside ? quarter_under(view, gesture) : -1;
    if (hovered >= 0) {
        OddVec at = odd_diagram_place(diagram, (guint)hovered);
        cairo_arc(cr, at.x, at.y, radius + REACH * gesture->pixel, 0, 2 * G_PI);
        odd_set_colour(cr, ODD_LINK_COLOUR, 0.3);
        cairo_fill(cr);
    }

    OddId marked = 0;
    ODD_EACH (const OddProblem, problem, odd_problem_watch_problems(self->watch)) {
        int index = odd_town_find_quarter(odd_town_document_town(self->document), problem->quarter);
        if (index < 0 || problem->quarter == marked)
            continue;
        marked = problem->quarter;
        OddVec at = odd_diagram_place(diagram, (guint)index);
        odd_paint_problem_badge(cr, odd_vec_step(at, odd_direction(45), radius), gesture->pixel);
    }
}

static bool point(OddView *view, OddPointerEvent event, const OddGesture *gesture, GError **error)
{
    OddDocument *document = ((OddGraphView *)view)->document;
    int index = event == ODD_POINTER_RELEASE ? quarter_under(view, gesture) : -1;
    if (index >= 0) {
        const OddQuarter *quarter =
            odd_town_quarter(odd_town_document_town(document), (guint)index);
        odd_town_document_select(document, odd_selection_new(quarter->id));
    }
    return true;
}

static const char *cursor(OddView *view, const OddGesture *gesture)
{
    return quarter_under(view, gesture) >= 0 ? "pointer" : NULL;
}

void odd_graph_view_init(OddGraphView *self, OddDocument *document, OddProblemWatch *watch)
{
    static const OddViewType type = {true, frame, paint, paint_marks, point, cursor};
    *self = (OddGraphView){{&type}, document, watch};
}

void odd_graph_view_forget(OddGraphView *self)
{
    g_clear_pointer(&self->diagram, odd_diagram_free);
}
