#include "editor/town/tools/handles.h"

#include "shared/draw/shapes.h"

/* In pixels. */
#define HALF_SIZE 3.5
#define REACH 6.0
#define RIM_REACH 9.0
#define STALK 22.0
#define CROWDED 16.0 /* a half side with no room for a handle between its corners */
#define TINY 7.0     /* a half side that handles would cover */

enum {
    MAX_HANDLES = 9
};

typedef struct {
    OddHandle all[MAX_HANDLES];
    int count;
} Handles;

static void add(Handles *handles, OddGrip kind, const OddBox *plan, OddVec side, double beyond)
{
    OddVec outward = odd_vec_unit(odd_vec_sub(odd_box_to_map(plan, side), plan->centre));
    OddVec at = odd_box_to_map(plan, odd_vec(side.x * plan->half.x, side.y * plan->half.y));
    handles->all[handles->count++] =
        (OddHandle){kind, side, odd_vec_step(at, outward, beyond), outward};
}

/* A thin plan, such as a wall's, has only its ends, so that its body can still be dragged. */
static void add_sizes(Handles *handles, const OddBox *plan, double pixel)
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

static void add_own(Handles *handles, OddList list, const OddBox *plan, double pixel)
{
    if (list == ODD_LIST_SOLIDS || list == ODD_LIST_AREAS) {
        add_sizes(handles, plan, pixel);
        add(handles, ODD_GRIP_TURN, plan, odd_vec(0, -1), STALK * pixel);
    }
    for (int way = -1; way <= 1; way += 2) {
        if (list == ODD_LIST_STREETS)
            add(handles, ODD_GRIP_STREET_END, plan, odd_vec(way, 0), 0);
        if (list == ODD_LIST_STREETS && plan->half.y >= TINY * pixel)
            add(handles, ODD_GRIP_STREET_SIDE, plan, odd_vec(0, way), 0);
        if (list == ODD_LIST_GATES && plan->half.x >= TINY * pixel)
            add(handles, ODD_GRIP_GATE_END, plan, odd_vec(way, 0), 0);
    }
}

static Handles list_handles(const OddQuarter *quarter, const OddSelection *selection, double pixel)
{
    Handles handles = {0};
    OddBox plan;
    OddBounds bounds;
    if (selection->refs->len == 1) {
        OddRef ref = g_array_index(selection->refs, OddRef, 0);
        const OddObject *object = odd_ref_find(ref, quarter);
        if (object && odd_object_plan(quarter, ref.list, object, &plan))
            add_own(&handles, ref.list, &plan, pixel);
    } else if (odd_selection_bounds(selection, quarter, &bounds)) {
        plan = odd_box(odd_bounds_centre(bounds), odd_bounds_size(bounds), 0);
        add(&handles, ODD_GRIP_TURN, &plan, odd_vec(0, -1), STALK * pixel);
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

OddHandle odd_handle_at(const OddQuarter *quarter, const OddSelection *selection, OddVec at,
                        double pixel)
{
    OddRef gate;
    OddHandle best = odd_pick_at(quarter, ODD_LIST_BIT(ODD_LIST_GATES), at, pixel, &gate)
                         ? (OddHandle){ODD_GRIP_NONE}
                         : rim_at(quarter, at, pixel);
    double least = REACH * pixel;
    Handles handles = list_handles(quarter, selection, pixel);
    for (int i = 0; i < handles.count; i++) {
        double distance = odd_vec_distance(handles.all[i].at, at);
        if (distance <= least) {
            least = distance;
            best = handles.all[i];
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
    case ODD_GRIP_STREET_END:
        return "move";
    case ODD_GRIP_TURN:
        return "grab";
    default:
        return arrows[lround(odd_azimuth(handle->outward) / 45) % 4];
    }
}

void odd_paint_handles(cairo_t *cr, const OddQuarter *quarter, const OddSelection *selection,
                       double pixel)
{
    Handles handles = list_handles(quarter, selection, pixel);
    for (int i = handles.count; i-- > 0;) {
        const OddHandle *handle = &handles.all[i];
        if (handle->kind == ODD_GRIP_TURN) {
            odd_path_segment(cr, handle->at,
                             odd_vec_step(handle->at, handle->outward, -STALK * pixel));
            odd_stroke_rimmed(cr, pixel / 2, ODD_WHITE, 1);
            odd_path_circle(cr, handle->at, (HALF_SIZE + 1.5) * pixel);
        } else {
            OddBox square = odd_box(handle->at, odd_vec(0, 0), 0);
            square = odd_box_grow(&square, HALF_SIZE * pixel);
            odd_path_box(cr, &square);
        }
        odd_fill_outlined(cr, ODD_WHITE, ODD_INK, 1.2 * pixel);
    }
}
