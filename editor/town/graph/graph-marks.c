/* What the graph view draws over the diagram. */
#include "editor/town/graph/graph-view.h"

#include "editor/frame/marks.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

/* In pixels. */
#define OUTLINE 3.0
#define HALO 9.0
#define LEAST_HALO_DISC 6.0 /* below this radius, marks are plain squares and links get none */

typedef struct {
    OddGraphView *view;
    cairo_t *cr;
    const OddTown *town;
    const OddDiagram *diagram;
    double pixel;
    OddRange radii;
    OddBounds sight; /* with room for a mark whose middle is outside */
} Marks;

/* From rim to rim, so that a halo covers no disc. */
static void path_link(const Marks *marks, guint index)
{
    guint count;
    const OddVec *points = odd_diagram_line(marks->diagram, index, &count);
    bool seen = false;
    for (guint i = 1; i < count && !seen; i++)
        seen = odd_bounds_meet(marks->sight, odd_bounds_around(points[i - 1], points[i], 0));
    if (!seen)
        return;
    double radius = marks->radii.low;
    OddVec from = points[0], to = points[count - 1];
    guint first = 1, last = count - 2;
    while (first < last && odd_vec_distance(points[first], from) < radius)
        first++;
    while (last > first && odd_vec_distance(points[last], to) < radius)
        last--;
    from = odd_vec_step(from, odd_vec_unit(odd_vec_sub(points[first], from)), radius);
    to = odd_vec_step(to, odd_vec_unit(odd_vec_sub(points[last], to)), radius);
    cairo_move_to(marks->cr, from.x, from.y);
    for (guint i = first; i <= last; i++)
        cairo_line_to(marks->cr, points[i].x, points[i].y);
    cairo_line_to(marks->cr, to.x, to.y);
}

static void stroke_halo(const Marks *marks)
{
    odd_set_colour(marks->cr, ODD_GRAPH_SELECTION_COLOUR, 0.2);
    cairo_set_line_width(marks->cr, MIN(HALO * marks->pixel, marks->radii.low));
    cairo_stroke(marks->cr);
}

/* Hollow, so that a link keeps the colour that tells a mirror. */
static void stroke_sleeve(const Marks *marks)
{
    cairo_t *cr = marks->cr;
    double width = MIN((HALO + OUTLINE) * marks->pixel, marks->radii.low);
    cairo_push_group(cr);
    odd_set_colour(cr, ODD_GRAPH_SELECTION_COLOUR, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke_preserve(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_set_line_width(cr, width * HALO / (HALO + 2 * OUTLINE));
    cairo_stroke(cr);
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}

static void paint_selection(const Marks *marks)
{
    const OddSelection *selection = odd_document_selection(marks->view->document);
    bool tiny = marks->radii.low < LEAST_HALO_DISC * marks->pixel;
    for (guint i = 0; i < marks->town->links->len; i++) {
        OddId id = g_array_index(marks->town->links, OddLink, i).id;
        if (odd_graph_selection_has(selection, ODD_GRAPH_LINKS, id) &&
            !(tiny && odd_selection_count(selection, ODD_GRAPH_QUARTERS)))
            path_link(marks, i);
    }
    if (cairo_has_current_point(marks->cr))
        stroke_sleeve(marks);
    for (guint i = 0; i < marks->town->quarters->len; i++) {
        OddVec at = odd_diagram_place(marks->diagram, i);
        if (!odd_bounds_hold(marks->sight, at) ||
            !odd_graph_selection_has(selection, ODD_GRAPH_QUARTERS,
                                     odd_town_quarter(marks->town, i)->id))
            continue;
        double radius = marks->radii.low;
        if (tiny)
            cairo_rectangle(marks->cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
        else
            odd_path_circle(marks->cr, at, marks->radii.high - OUTLINE / 2 * marks->pixel);
        odd_stroke(marks->cr, ODD_GRAPH_SELECTION_COLOUR, (tiny ? 1 : OUTLINE) * marks->pixel);
    }
}

static void paint_ring(const Marks *marks, OddId quarter, OddColour colour, double alpha)
{
    OddRange radii = marks->radii;
    double width = MAX(radii.high - radii.low, OUTLINE * marks->pixel);
    odd_path_circle(marks->cr, odd_graph_view_place(marks->view, quarter), radii.low + width / 2);
    odd_set_colour(marks->cr, colour, alpha);
    cairo_set_line_width(marks->cr, width);
    cairo_stroke(marks->cr);
}

static void paint_hover(const Marks *marks, OddGraphHit hit)
{
    if (hit.quarter)
        paint_ring(marks, hit.quarter, ODD_LINK_COLOUR,
                   hit.rim || odd_graph_view_is_linking(marks->view) ? 0.6 : 0.25);
    if (hit.link) {
        const OddLink *first = (const OddLink *)marks->town->links->data;
        path_link(marks, (guint)(odd_town_find_link(marks->town, hit.link) - first));
        stroke_halo(marks);
    }
}

/* It ends in the quarter under the pointer, in a loop, or in the outline of a new quarter. */
static void paint_band(const Marks *marks, const OddGesture *gesture)
{
    OddGraphView *view = marks->view;
    OddId target = odd_graph_view_hit(view, gesture).quarter;
    OddColour colour = gesture->shift && target ? ODD_MIRROR_COLOUR : ODD_LINK_COLOUR;
    OddVec from = odd_graph_view_place(view, view->pressed.quarter);
    OddVec to = target ? odd_graph_view_place(view, target) : gesture->at;
    OddVec inset = odd_vec_scale(odd_vec_unit(odd_vec_sub(to, from)), marks->radii.low);
    paint_ring(marks, view->pressed.quarter, colour, 0.6);
    if (!target)
        odd_path_circle(marks->cr, to, marks->radii.low);
    else if (target != view->pressed.quarter)
        paint_ring(marks, target, colour, 0.6);

    if (target != view->pressed.quarter)
        odd_path_segment(marks->cr, odd_vec_add(from, inset), odd_vec_sub(to, inset));
    else if (view->has_left)
        odd_path_circle(marks->cr, odd_vec(from.x, from.y - 2 * marks->radii.high),
                        marks->radii.high);
    cairo_set_dash(marks->cr, (double[]){HALO * marks->pixel, HALO / 2 * marks->pixel}, 2, 0);
    odd_stroke(marks->cr, colour, OUTLINE * marks->pixel);
    cairo_set_dash(marks->cr, NULL, 0, 0);
    if (target && gesture->control)
        odd_paint_tag(marks->cr, gesture->at, "%s", _("Door"));
}

static void paint_box(const Marks *marks, const OddGesture *gesture)
{
    OddVec size = odd_vec_sub(gesture->at, gesture->start);
    cairo_rectangle(marks->cr, gesture->start.x, gesture->start.y, size.x, size.y);
    odd_set_colour(marks->cr, ODD_GRAPH_SELECTION_COLOUR, 0.12);
    cairo_fill_preserve(marks->cr);
    odd_stroke(marks->cr, ODD_GRAPH_SELECTION_COLOUR, marks->pixel);
}

static void paint_badges(const Marks *marks)
{
    OddId marked = 0;
    ODD_EACH (const OddProblem, problem, odd_problem_watch_problems(marks->view->watch)) {
        int index =
            problem->quarter == marked ? -1 : odd_town_find_quarter(marks->town, problem->quarter);
        if (index < 0)
            continue;
        marked = problem->quarter;
        OddVec at = odd_diagram_place(marks->diagram, (guint)index);
        if (odd_bounds_hold(marks->sight, at))
            odd_paint_problem_badge(
                marks->cr, odd_vec_step(at, odd_direction(45), marks->radii.low), marks->pixel);
    }
}

void odd_graph_view_paint_marks(OddView *view, cairo_t *cr, const OddGesture *gesture)
{
    OddGraphView *self = (OddGraphView *)view;
    OddRange radii = odd_graph_view_radii(self, gesture->pixel);
    self->sight = odd_clip_bounds(cr);
    const Marks marks = {
        .view = self,
        .cr = cr,
        .town = odd_town_document_town(self->document),
        .diagram = odd_graph_view_diagram(self),
        .pixel = gesture->pixel,
        .radii = radii,
        .sight = odd_bounds_around(self->sight.min, self->sight.max, 2 * radii.high),
    };
    odd_save_plain(cr);
    if (!gesture->dragged && gesture->inside)
        paint_hover(&marks, odd_graph_view_hit(self, gesture));
    else if (gesture->dragged && self->hold == ODD_HOLD_BAND)
        paint_band(&marks, gesture);
    else if (gesture->dragged && self->hold == ODD_HOLD_BOX)
        paint_box(&marks, gesture);
    paint_selection(&marks);
    paint_badges(&marks);
    cairo_restore(cr);
}
