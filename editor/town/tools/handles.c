#include "editor/town/tools/handles.h"

#include "editor/document/town/contour.h"
#include "shared/draw/shapes.h"

/* In pixels. */
#define HALF_SIZE 3.5
#define REACH 6.0
#define RIM_REACH 9.0
#define STALK 22.0
#define CROWDED 16.0   /* a half side with no room for a handle between its corners */
#define BEND_ROOM 22.0 /* between the handles of a street's points */
#define POINT_ROOM 7.0 /* likewise while points are edited */
#define TINY 7.0       /* a half side that handles would cover */

static void add(GArray *handles, OddGrip kind, const OddBox *plan, OddVec side, double beyond)
{
    OddVec outward = odd_vec_unit(odd_vec_sub(odd_box_to_map(plan, side), plan->centre));
    OddVec at = odd_box_to_map(plan, odd_vec(side.x * plan->half.x, side.y * plan->half.y));
    OddHandle handle = {kind, side, odd_vec_step(at, outward, beyond), outward};
    g_array_append_val(handles, handle);
}

/* A thin plan, such as a wall's, has only its ends, so that its body can still be dragged. */
static void add_sizes(GArray *handles, const OddBox *plan, double pixel)
{
    bool wide = plan->half.x >= TINY * pixel, deep = plan->half.y >= TINY * pixel;
    for (int x = -1; x <= 1; x++) {
        for (int y = -1; y <= 1; y++) {
            double along = x ? plan->half.y : plan->half.x;
            bool crowded = wide && deep && !(x && y) && along < CROWDED * pixel;
            if ((x || y) && (!x || wide) && (!y || deep) && !crowded)
                add(handles, ODD_GRIP_SIZE, plan, odd_vec(x, y), 0);
        }
    }
}

/* Points that crowd others get none until the view is closer, and nor do short sides. */
static void add_points(GArray *handles, const OddContour *contour, OddHandleSet set, double pixel)
{
    double room = (set == ODD_HANDLES_OF_POINTS ? POINT_ROOM : BEND_ROOM) * pixel;
    guint last = odd_contour_count(contour) - 1;
    OddVec shown = *odd_contour_point(contour, 0), end = *odd_contour_point(contour, last);
    for (guint i = 0; i <= last; i++) {
        OddHandle handle = {ODD_GRIP_POINT, .at = *odd_contour_point(contour, i), .point = i};
        if (i == 0 || i == last ||
            MIN(odd_vec_distance(handle.at, shown), odd_vec_distance(handle.at, end)) >= room) {
            g_array_append_val(handles, handle);
            shown = handle.at;
        }
        int next = odd_contour_neighbour(contour, i, 1);
        if (set != ODD_HANDLES_OF_POINTS || next < 0 ||
            odd_vec_distance(handle.at, *odd_contour_point(contour, next)) < BEND_ROOM * pixel)
            continue;
        handle =
            (OddHandle){ODD_GRIP_NEW_POINT, .at = odd_contour_between(contour, i, 0.5), .point = i};
        g_array_append_val(handles, handle);
    }
}

static void add_own(GArray *handles, OddList list, const OddAnyObject *object, const OddBox *plan,
                    double pixel)
{
    bool has_footprint = odd_object_footprint(list, &object->object) != NULL;
    if (has_footprint)
        add_sizes(handles, plan, pixel);
    if (has_footprint || (list == ODD_LIST_GATES && object->gate.is_door))
        add(handles, ODD_GRIP_TURN, plan, odd_vec(0, -1), STALK * pixel);
    for (int way = -1; way <= 1; way += 2) {
        if (list == ODD_LIST_STREETS && plan->half.y >= TINY * pixel)
            add(handles, ODD_GRIP_STREET_SIDE, plan, odd_vec(0, way), 0);
        if (list == ODD_LIST_GATES && plan->half.x >= TINY * pixel)
            add(handles, ODD_GRIP_GATE_END, plan, odd_vec(way, 0), 0);
    }
}

/* A new array of OddHandle. */
static GArray *list_handles(const OddQuarter *quarter, const OddSelection *selection,
                            OddHandleSet set, double pixel)
{
    GArray *handles = g_array_new(FALSE, FALSE, sizeof(OddHandle));
    OddBox plan;
    OddBounds bounds;
    if (selection->refs->len == 1) {
        OddRef ref = g_array_index(selection->refs, OddRef, 0);
        const OddObject *object = odd_ref_find(ref, quarter);
        bool by_points = set == ODD_HANDLES_OF_POINTS && odd_list_has_contours(ref.list);
        if (object && (by_points || ref.list == ODD_LIST_STREETS)) {
            g_auto(OddContour) contour = odd_object_contour(quarter, ref.list, object);
            add_points(handles, &contour, set, pixel);
        }
        if (object && !by_points && odd_object_plan(quarter, ref.list, object, &plan))
            add_own(handles, ref.list, (const OddAnyObject *)object, &plan, pixel);
    } else if (odd_selection_bounds(selection, quarter, &bounds)) {
        plan = odd_box(odd_bounds_centre(bounds), odd_bounds_size(bounds), 0);
        add(handles, ODD_GRIP_TURN, &plan, odd_vec(0, -1), STALK * pixel);
    }
    return handles;
}

/* The rim lies just outside the quarter, clear of the solids that line it. */
static OddHandle rim_at(const OddQuarter *quarter, OddVec at, double pixel)
{
    OddVec size = odd_point_metres(quarter->size);
    double reach = RIM_REACH * pixel;
    OddBounds inside = {.max = size};
    if (odd_bounds_hold(inside, at) ||
        !odd_bounds_hold(odd_bounds_around(inside.min, size, reach), at))
        return (OddHandle){ODD_GRIP_NONE};
    OddVec side = {(at.x > size.x - reach) - (at.x < reach),
                   (at.y > size.y - reach) - (at.y < reach)};
    return (OddHandle){ODD_GRIP_RIM, side, at, odd_vec_unit(side)};
}

/* Of the outline of a solid or an area that is selected alone. */
static void find_side(const OddQuarter *quarter, const OddSelection *selection, OddVec at,
                      double reach, OddHandle *best)
{
    OddRef ref = selection->refs->len == 1 ? odd_selection_ref(selection, 0) : (OddRef){0};
    const OddObject *object = odd_ref_find(ref, quarter);
    if (!object || !odd_object_footprint(ref.list, object))
        return;
    g_auto(OddContour) contour = odd_object_contour(quarter, ref.list, object);
    for (guint i = 0; i < odd_contour_count(&contour); i++) {
        OddVec from = *odd_contour_point(&contour, i);
        OddVec to = *odd_contour_point(&contour, odd_contour_neighbour(&contour, i, 1));
        OddVec nearest = odd_segment_nearest(from, to, at);
        if (odd_vec_distance(nearest, at) <= reach) {
            reach = odd_vec_distance(nearest, at);
            *best = (OddHandle){ODD_GRIP_SIDE, .at = nearest, .point = i,
                                .outward = odd_vec_unit(odd_vec_right(odd_vec_sub(from, to)))};
        }
    }
}

OddHandle odd_handle_at(const OddQuarter *quarter, const OddSelection *selection, OddHandleSet set,
                        OddVec at, double pixel)
{
    OddRef gate;
    OddHandle best = odd_pick_at(quarter, ODD_LIST_BIT(ODD_LIST_GATES), at, pixel, &gate)
                         ? (OddHandle){ODD_GRIP_NONE}
                         : rim_at(quarter, at, pixel);
    double least = REACH * pixel;
    if (set == ODD_HANDLES_OF_POINTS)
        find_side(quarter, selection, at, least, &best);
    g_autoptr(GArray) handles = list_handles(quarter, selection, set, pixel);
    ODD_EACH (const OddHandle, handle, handles) {
        double distance = odd_vec_distance(handle->at, at);
        if (distance <= least) {
            least = distance;
            best = *handle;
        }
    }
    return best;
}

const char *odd_handle_cursor(const OddHandle *handle)
{
    static const char *const arrows[] = {"ns-resize", "nesw-resize", "ew-resize", "nwse-resize"};
    switch (handle->kind) {
    case ODD_GRIP_NONE:
        return "default";
    case ODD_GRIP_BODY:
    case ODD_GRIP_POINT:
        return "move";
    case ODD_GRIP_NEW_POINT:
        return "copy";
    case ODD_GRIP_TURN:
        return "grab";
    default:
        return arrows[lround(odd_azimuth(handle->outward) / 45) % 4];
    }
}

void odd_paint_handles(cairo_t *cr, const OddQuarter *quarter, const OddSelection *selection,
                       OddHandleSet set, double pixel)
{
    g_autoptr(GArray) handles = list_handles(quarter, selection, set, pixel);
    for (guint i = handles->len; i-- > 0;) {
        const OddHandle *handle = &g_array_index(handles, OddHandle, i);
        if (handle->kind == ODD_GRIP_TURN) {
            odd_path_segment(cr, handle->at,
                             odd_vec_step(handle->at, handle->outward, -STALK * pixel));
            odd_stroke_rimmed(cr, pixel / 2, ODD_WHITE, 1);
            odd_path_circle(cr, handle->at, (HALF_SIZE + 1.5) * pixel);
        } else if (handle->kind == ODD_GRIP_NEW_POINT) {
            odd_path_circle(cr, handle->at, HALF_SIZE * pixel);
        } else {
            OddBox square = odd_box(handle->at, odd_vec(0, 0), 0);
            square = odd_box_grow(&square, HALF_SIZE * pixel);
            odd_path_box(cr, &square);
        }
        odd_fill_outlined(cr, ODD_WHITE, ODD_INK, 1.2 * pixel);
    }
}
