#include "editor/town/tools/pick.h"

#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/town/gate.h"

/* In pixels. */
#define REACH 3.0
#define PROP_MARGIN 3.0
#define MARK_MARGIN 2.5

/* A box, which may be as thin as a line or a point, and a rounded margin around it. */
typedef struct {
    OddBox box;
    double pixels;
} Shape;

static Shape dot(OddPoint at, double pixels)
{
    return (Shape){odd_box(odd_point_metres(at), odd_vec(0, 0), 0), pixels};
}

/* A prop's ground plan, such as a tree's trunk, is often too small to aim at. */
static Shape solid_shape(const OddSolid *solid)
{
    return (Shape){odd_solid_box(solid), solid->kind == ODD_SOLID_PROP ? PROP_MARGIN : 0};
}

/* False for an edge that lacks a node. */
static bool find_shape(const OddQuarter *quarter, OddList list, const OddObject *object,
                       Shape *shape)
{
    OddVec ends[2];
    switch (list) {
    case ODD_LIST_GATES:
        odd_gate_ends(quarter, (const OddGate *)object, ends);
        *shape = (Shape){odd_box_between(ends[0], ends[1], 0), ODD_NODE_PIXELS};
        return true;
    case ODD_LIST_STREETS:
        *shape = (Shape){odd_street_box((const OddStreet *)object)};
        return true;
    case ODD_LIST_SOLIDS:
        *shape = solid_shape((const OddSolid *)object);
        return true;
    case ODD_LIST_AREAS:
        *shape = (Shape){odd_area_box((const OddArea *)object)};
        return true;
    case ODD_LIST_ITEMS:
        *shape = dot(((const OddItem *)object)->at, ODD_ITEM_PIXELS);
        return true;
    case ODD_LIST_NODES:
        *shape = dot(((const OddNode *)object)->at, ODD_NODE_PIXELS);
        return true;
    default:
        break;
    }

    const OddEdge *edge = (const OddEdge *)object;
    for (int i = 0; i < 2; i++) {
        int index = odd_quarter_find(quarter, ODD_LIST_NODES, i ? edge->b : edge->a);
        if (index < 0)
            return false;
        ends[i] = odd_point_metres(g_array_index(quarter->nodes, OddNode, index).at);
    }
    *shape = (Shape){odd_box_between(ends[0], ends[1], 0), 1};
    return true;
}

bool odd_object_plan(const OddQuarter *quarter, OddList list, const OddObject *object, OddBox *plan)
{
    Shape shape = {0};
    bool found = find_shape(quarter, list, object, &shape);
    *plan = shape.box;
    return found;
}

/* In linear time, which looking for each selected edge would not be. */
static GArray *selected_shapes(const OddSelection *selection, const OddQuarter *quarter)
{
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(Shape));
    for (OddList list = 0; list < ODD_N_LISTS && selection->refs->len; list++) {
        for (guint i = 0; i < quarter->lists[list]->len; i++) {
            const OddObject *object = odd_quarter_object(quarter, list, i);
            Shape shape;
            if (odd_selection_has(selection, odd_ref_of(list, object)) &&
                find_shape(quarter, list, object, &shape))
                g_array_append_val(shapes, shape);
        }
    }
    return shapes;
}

bool odd_selection_bounds(const OddSelection *selection, const OddQuarter *quarter,
                          OddBounds *bounds)
{
    g_autoptr(GArray) shapes = selected_shapes(selection, quarter);
    *bounds = ODD_NOWHERE;
    ODD_EACH (const Shape, shape, shapes)
        *bounds = odd_bounds_union(*bounds, odd_box_bounds(&shape->box));
    return shapes->len > 0;
}

/* The nearest object of one list. Of several underneath, the smallest wins, since it could not be
 * picked anywhere else. */
static const OddObject *pick_in_list(const OddQuarter *quarter, OddList list, OddVec at,
                                     double pixel)
{
    const OddObject *best = NULL;
    double best_distance = INFINITY, best_area = INFINITY;
    for (guint i = 0; i < quarter->lists[list]->len; i++) {
        const OddObject *object = odd_quarter_object(quarter, list, i);
        Shape shape;
        if (!find_shape(quarter, list, object, &shape))
            continue;
        double distance = odd_box_distance(&shape.box, at);
        double area = shape.box.half.x * shape.box.half.y;
        if (distance > (shape.pixels + REACH) * pixel || distance > best_distance ||
            (distance == best_distance && area > best_area))
            continue;
        best = object;
        best_distance = distance;
        best_area = area;
    }
    return best;
}

bool odd_pick_at(const OddQuarter *quarter, OddListSet lists, OddVec at, double pixel, OddRef *ref)
{
    static const OddList top_down[ODD_N_LISTS] = {
        ODD_LIST_ITEMS, ODD_LIST_NODES,   ODD_LIST_GATES, ODD_LIST_SOLIDS,
        ODD_LIST_EDGES, ODD_LIST_STREETS, ODD_LIST_AREAS,
    };
    for (int i = 0; i < ODD_N_LISTS; i++) {
        OddList list = top_down[i];
        const OddObject *object =
            lists & ODD_LIST_BIT(list) ? pick_in_list(quarter, list, at, pixel) : NULL;
        if (object) {
            *ref = odd_ref_of(list, object);
            return true;
        }
    }
    return false;
}

static bool encloses(OddBounds outer, OddBounds inner)
{
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && inner.max.x <= outer.max.x &&
           inner.max.y <= outer.max.y;
}

void odd_pick_within(const OddQuarter *quarter, OddListSet lists, OddBounds bounds,
                     OddSelection *selection)
{
    for (OddList list = 0; list < ODD_N_LISTS; list++) {
        for (guint i = 0; lists & ODD_LIST_BIT(list) && i < quarter->lists[list]->len; i++) {
            const OddObject *object = odd_quarter_object(quarter, list, i);
            Shape shape;
            if (find_shape(quarter, list, object, &shape) &&
                encloses(bounds, odd_box_bounds(&shape.box)))
                odd_selection_set(selection, odd_ref_of(list, object), true);
        }
    }
}

static void highlight(cairo_t *cr, const Shape *shape, double pixel, OddColour colour,
                      double strength)
{
    OddVec corners[4];
    odd_box_corners(&shape->box, corners);
    double radius = (shape->pixels > 0 ? shape->pixels + MARK_MARGIN : 1) * pixel;
    double turn = atan2(shape->box.axis.y, shape->box.axis.x) + G_PI;
    cairo_new_path(cr);
    for (int i = 0; i < 4; i++)
        cairo_arc(cr, corners[i].x, corners[i].y, radius, turn + i * G_PI_2,
                  turn + (i + 1) * G_PI_2);
    cairo_close_path(cr);
    odd_set_colour(cr, colour, 0.22 * strength);
    cairo_fill_preserve(cr);
    odd_stroke_rimmed(cr, pixel, colour, strength);
}

void odd_highlight(cairo_t *cr, const OddQuarter *quarter, OddRef ref, double pixel,
                   OddColour colour, double strength)
{
    const OddObject *object = odd_ref_find(ref, quarter);
    Shape shape;
    if (object && find_shape(quarter, ref.list, object, &shape))
        highlight(cr, &shape, pixel, colour, strength);
}

void odd_highlight_selection(cairo_t *cr, const OddQuarter *quarter, const OddSelection *selection,
                             double pixel)
{
    OddBounds clip = odd_clip_bounds(cr);
    clip = odd_bounds_around(clip.min, clip.max, 2 * ODD_ITEM_PIXELS * pixel);
    g_autoptr(GArray) shapes = selected_shapes(selection, quarter);
    ODD_EACH (const Shape, shape, shapes)
        if (odd_bounds_meet(clip, odd_box_bounds(&shape->box)))
            highlight(cr, shape, pixel, ODD_SELECTION_COLOUR, 1);
}
