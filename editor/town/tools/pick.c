#include "editor/town/tools/pick.h"

#include "shared/base/clip.h"
#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"

/* In pixels. */
#define REACH 3.0
#define PROP_MARGIN 3.0
#define MARK_MARGIN 2.5
#define DOOR_SYMBOL 10.0 /* how far behind its opening a door is still picked */
#define SPECK 8.0        /* half the width and depth of a shape that is no more than its box */

enum {
    MOST_OUTLINED = 200 /* selected objects; any more are only tinted */
};

/* An object's plan, and a rounded margin around it. */
typedef struct {
    OddBox box;
    double pixels;
    /* At most one is not NULL, and then it is the shape in place of the box. */
    const OddFootprint *outlined;
    const OddStreet *bent;
    OddVec behind; /* the unit direction in which a door's symbol lies from it; else zero */
} Shape;

static Shape dot(OddPoint at, double pixels)
{
    return (Shape){odd_box(odd_point_metres(at), odd_vec(0, 0), 0), pixels};
}

static Shape footprint_shape(const OddFootprint *footprint, double pixels)
{
    return (Shape){odd_footprint_box(footprint), pixels, footprint->outline ? footprint : NULL};
}

/* A prop's ground plan, such as a tree's trunk, is often too small to aim at. A building is picked
 * only where it stands, or nothing could be picked in an alley. */
static Shape solid_shape(const OddSolid *solid)
{
    static const double margins[] = {[ODD_SOLID_BUILDING] = -REACH, [ODD_SOLID_PROP] = PROP_MARGIN};
    return footprint_shape(&solid->footprint, margins[solid->kind]);
}

static Shape street_shape(const OddStreet *street)
{
    Shape shape = {.bent = street->via ? street : NULL};
    for (guint i = 1; i < odd_street_count_points(street); i++) {
        OddBox stretch = odd_box_between(odd_street_point(street, i - 1),
                                         odd_street_point(street, i), 2 * odd_street_reach(street));
        if (stretch.half.x > shape.box.half.x)
            shape.box = stretch;
    }
    return shape;
}

static OddBounds shape_bounds(const Shape *shape)
{
    if (shape->bent)
        return odd_street_bounds(shape->bent, odd_street_reach(shape->bent));
    return shape->outlined ? odd_footprint_bounds(shape->outlined) : odd_box_bounds(&shape->box);
}

/* Any distance beyond `reach` will do for a place that is out of it. */
static double shape_distance(const Shape *shape, OddVec at, double reach)
{
    if (shape->bent)
        return MAX(0, odd_vec_distance(odd_street_nearest(shape->bent, at), at) -
                          odd_street_reach(shape->bent));
    double distance = odd_box_distance(&shape->box, at);
    return shape->outlined && distance <= reach ? odd_footprint_distance(shape->outlined, at)
                                                : distance;
}

/* Enough to tell the smaller of two. */
static double shape_size(const Shape *shape)
{
    return shape->box.half.y *
           (shape->bent ? odd_street_length(shape->bent) / 2 : shape->box.half.x);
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
        if (((const OddGate *)object)->is_door)
            shape->behind = odd_gate_outward((const OddGate *)object);
        return true;
    case ODD_LIST_STREETS:
        *shape = street_shape((const OddStreet *)object);
        return true;
    case ODD_LIST_SOLIDS:
        *shape = solid_shape((const OddSolid *)object);
        return true;
    case ODD_LIST_AREAS:
        *shape = footprint_shape(&((const OddArea *)object)->footprint, 0);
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
    *bounds = ODD_NO_BOUNDS;
    ODD_EACH (const Shape, shape, shapes)
        *bounds = odd_bounds_union(*bounds, shape_bounds(shape));
    return shapes->len > 0;
}

typedef struct {
    OddRef ref;
    double distance, size;
} Candidate;

/* The nearest object wins. Of several underneath, the smallest does, since it could not be picked
 * anywhere else. */
static void pick_in_list(const OddQuarter *quarter, OddList list, OddVec at, double pixel,
                         Candidate *best)
{
    for (guint i = 0; i < quarter->lists[list]->len; i++) {
        const OddObject *object = odd_quarter_object(quarter, list, i);
        Shape shape;
        if (!find_shape(quarter, list, object, &shape))
            continue;
        double reach = MIN((shape.pixels + REACH) * pixel, best->distance);
        double depth = odd_vec_dot(odd_vec_sub(at, shape.box.centre), shape.behind);
        OddVec aim = odd_vec_step(at, shape.behind, -CLAMP(depth, 0, DOOR_SYMBOL * pixel));
        double distance = shape_distance(&shape, aim, reach);
        if (distance <= reach && (distance < best->distance || shape_size(&shape) <= best->size))
            *best = (Candidate){odd_ref_of(list, object), distance, shape_size(&shape)};
    }
}

bool odd_pick_at(const OddQuarter *quarter, OddListSet lists, OddVec at, double pixel, OddRef *ref)
{
    /* Gates rank with nodes, since a door's node would otherwise hide it at a small scale. */
    static const OddListSet top_down[] = {
        ODD_LIST_BIT(ODD_LIST_ITEMS),   ODD_LIST_BIT(ODD_LIST_NODES) | ODD_LIST_BIT(ODD_LIST_GATES),
        ODD_LIST_BIT(ODD_LIST_SOLIDS),  ODD_LIST_BIT(ODD_LIST_EDGES),
        ODD_LIST_BIT(ODD_LIST_STREETS), ODD_LIST_BIT(ODD_LIST_AREAS),
    };
    for (size_t rank = 0; rank < G_N_ELEMENTS(top_down); rank++) {
        Candidate best = {.distance = INFINITY};
        for (OddList list = 0; list < ODD_N_LISTS; list++)
            if (lists & top_down[rank] & ODD_LIST_BIT(list))
                pick_in_list(quarter, list, at, pixel, &best);
        if (!isinf(best.distance)) {
            *ref = best.ref;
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
            if (find_shape(quarter, list, object, &shape) && encloses(bounds, shape_bounds(&shape)))
                odd_selection_set(selection, odd_ref_of(list, object), true);
        }
    }
}

/* With sharp corners, which take far less time than the true round ones. */
static OddPolygon *pavement_of(const OddStreet *street)
{
    bool is_closed = odd_point_equal(street->from, street->to) && street->via->len > 1;
    guint count = odd_street_count_points(street) - is_closed;
    g_autofree OddVec *line = g_new(OddVec, count);
    for (guint i = 0; i < count; i++)
        line[i] = odd_street_point(street, i);
    return odd_polygon_stroke((OddRing){line, count}, is_closed, 2 * odd_street_reach(street));
}

static void path_shape(cairo_t *cr, const Shape *shape, double pixel)
{
    if (shape->outlined || shape->bent) {
        g_autoptr(OddPolygon) polygon =
            shape->bent ? pavement_of(shape->bent) : odd_footprint_polygon(shape->outlined);
        odd_path_rings(cr, polygon);
        return;
    }
    OddVec corners[4];
    odd_box_corners(&shape->box, corners);
    double radius = (shape->pixels > 0 ? shape->pixels + MARK_MARGIN : 1) * pixel;
    double turn = atan2(shape->box.axis.y, shape->box.axis.x) + G_PI;
    for (int i = 0; i < 4; i++)
        cairo_arc(cr, corners[i].x, corners[i].y, radius, turn + i * G_PI_2,
                  turn + (i + 1) * G_PI_2);
    cairo_close_path(cr);
}

static void highlight(cairo_t *cr, const Shape *shape, double pixel, OddColour colour,
                      double strength)
{
    cairo_new_path(cr);
    path_shape(cr, shape, pixel);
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

/* Far quicker than an outline. */
static void tint(cairo_t *cr, const Shape *shape, double pixel)
{
    OddBox box = odd_box_grow(&shape->box, MAX(shape->pixels, 0) * pixel);
    if (shape->bent || (shape->outlined && box.half.x + box.half.y > SPECK * pixel))
        path_shape(cr, shape, pixel);
    else
        odd_path_box(cr, &box);
    odd_fill_faintly(cr, ODD_SELECTION_COLOUR, 0.6);
}

void odd_highlight_selection(cairo_t *cr, const OddQuarter *quarter, const OddSelection *selection,
                             double pixel)
{
    OddBounds clip = odd_clip_bounds(cr);
    clip = odd_bounds_around(clip.min, clip.max, 2 * ODD_ITEM_PIXELS * pixel);
    g_autoptr(GArray) shapes = selected_shapes(selection, quarter);
    ODD_EACH (const Shape, shape, shapes) {
        if (!odd_bounds_meet(clip, shape_bounds(shape)))
            continue;
        if (shapes->len > MOST_OUTLINED)
            tint(cr, shape, pixel);
        else
            highlight(cr, shape, pixel, ODD_SELECTION_COLOUR, 1);
    }
}
