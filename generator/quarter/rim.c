#include "generator/quarter/rim.h"

#include "generator/quarter/pieces.h"
#include "shared/base/clip.h"
#include "shared/town/check-enclosure.h"
#include "shared/town/check.h"
#include "shared/town/look.h"

#define WALL_HEIGHT 4.0
#define WALL_COLOUR 0xc4b69c
#define AT_RIM 0.1  /* what comes this near a side closes it */
#define SPARE 0.015 /* is trimmed beyond a threshold, for rounding */
#define LEAST_WALL 0.02

/* Less than the checker allows, so that no rounding decides whether a gap lets a walker out. */
#define THIN_WALKER (ODD_WALKER_RADIUS - 2 * ODD_SLACK)

OddFront odd_side_front(OddVec size, OddCompass side)
{
    bool is_level = side == ODD_NORTH || side == ODD_SOUTH;
    return (OddFront){
        .from = {side == ODD_EAST ? size.x : 0, side == ODD_SOUTH ? size.y : 0},
        .along = {is_level, !is_level},
        .back = odd_vec_scale(odd_compass_outward(side), -1),
        .length = is_level ? size.x : size.y,
    };
}

OddRange odd_gate_span(const OddGate *gate)
{
    double middle = odd_metres(gate->offset);
    return (OddRange){middle - odd_metres(gate->width) / 2, middle + odd_metres(gate->width) / 2};
}

void odd_gate_set_span(OddGate *gate, OddRange span)
{
    gate->offset = odd_cm((span.low + span.high) / 2);
    gate->width = odd_cm(odd_span_length(span));
}

GArray *odd_rim_free_spans(const OddGrid *grid, OddVec size, OddCompass side, double depth)
{
    OddFront front = odd_side_front(size, side);
    GArray *spans = odd_spans_new(front.length);
    OddGridSearch search = odd_grid_search(
        grid, odd_bounds_around(front.from, odd_front_point(&front, front.length, depth), 0));
    for (guint i; odd_grid_next(&search, &i);)
        odd_spans_remove_piece(spans, &front, (OddRange){0, depth}, odd_grid_piece(grid, i), 0);
    return spans;
}

static OddBox threshold_of(const OddQuarter *quarter, const OddGate *gate)
{
    OddGateFrame frame = odd_gate_frame(quarter, gate);
    return odd_gate_frame_threshold(&frame, ODD_GATE_THRESHOLD);
}

/* What is left takes its place at the end of the list. */
static void trim(OddQuarter *quarter, OddList list, guint index, const OddPolygon *taken,
                 OddId *next_id)
{
    OddAnyObject model;
    memcpy(&model, odd_quarter_object(quarter, list, index), odd_object_size(list));
    OddFootprint *footprint = (OddFootprint *)odd_object_footprint(list, &model.object);
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(footprint);
    g_autoptr(OddPolygon) rest = odd_polygon_subtract(plan, taken);
    g_autoptr(OddPolygon) whole = odd_footprint_local_whole(footprint);
    OddBox box = odd_footprint_box(footprint);
    for (guint i = 0; whole && i < whole->points->len; i++) {
        OddVec *point = &g_array_index(whole->points, OddVec, i);
        *point = odd_box_to_map(&box, *point);
    }
    *footprint = (OddFootprint){.azimuth = footprint->azimuth};
    GArray *objects = quarter->lists[list];
    guint first = objects->len;
    odd_quarter_add_pieces(quarter, list, &model.object, rest, whole, next_id);
    if (objects->len == first) {
        g_array_remove_index(objects, index);
        return;
    }
    /* The first piece takes over its id and its place in the order. */
    OddObject *old = odd_quarter_object(quarter, list, index);
    OddObject *heir = odd_quarter_object(quarter, list, first);
    heir->id = old->id;
    memcpy(&model, old, odd_object_size(list));
    memcpy(old, heir, odd_object_size(list));
    memcpy(heir, &model, odd_object_size(list));
    g_array_remove_index(objects, first);
}

guint odd_rim_clear_thresholds(OddQuarter *quarter, bool spares_pins)
{
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    guint n_owners = quarter->solids->len + quarter->areas->len;
    g_autofree bool *intrudes = g_new0(bool, n_owners + 1);
    g_autoptr(OddPolygon) taken = odd_polygon_new();
    ODD_EACH (const OddGate, gate, quarter->gates) {
        /* It reaches past the rim, to catch a spike that lies along it. */
        OddConvex threshold = odd_convex_box(threshold_of(quarter, gate));
        threshold.box.centre = odd_vec_step(threshold.box.centre, threshold.box.axis, AT_RIM);
        threshold.box.half.x += AT_RIM;
        OddConvex cleared = odd_convex_box(odd_box_grow(&threshold.box, SPARE));
        bool is_blocked = false;
        OddGridSearch search = odd_grid_search(obstacles->grid, odd_convex_bounds(&threshold));
        for (guint i; !gate->is_door && odd_grid_next_unordered(&search, &i);)
            if (odd_convex_overlap(&threshold, odd_grid_piece(obstacles->grid, i), ODD_TOUCH))
                is_blocked = intrudes[odd_grid_owner(obstacles->grid, i)] = true;
        if (is_blocked)
            odd_polygon_add_convex(taken, &cleared);
    }

    guint trimmed = 0;
    OddId next_id = odd_quarter_unused_id(quarter);
    for (guint owner = n_owners; owner-- > 0;) {
        OddList list = owner < obstacles->n_solids ? ODD_LIST_SOLIDS : ODD_LIST_AREAS;
        guint index = list == ODD_LIST_SOLIDS ? owner : owner - obstacles->n_solids;
        if (!intrudes[owner] || (spares_pins && odd_quarter_object(quarter, list, index)->pinned))
            continue;
        trimmed += list == ODD_LIST_SOLIDS &&
                   g_array_index(quarter->solids, OddSolid, index).kind == ODD_SOLID_BUILDING;
        trim(quarter, list, index, taken, &next_id);
    }
    return trimmed;
}

typedef struct {
    OddQuarter *quarter;
    OddVec size;
    OddGrid *paving; /* made when it is first needed */
    OddId next_id;
} Walling;

static void add_walls(Walling *walling, OddCompass side, const GArray *spans, OddRange back,
                      OddSolidKind kind)
{
    OddFront front = odd_side_front(walling->size, side);
    ODD_EACH (const OddRange, span, spans) {
        /* On an even number of centimetres, so that its middle is a whole one. */
        OddRange along = {round(span->low / LEAST_WALL) * LEAST_WALL,
                          round(span->high / LEAST_WALL) * LEAST_WALL};
        OddSolid wall = odd_front_solid(&front, along, back);
        if (wall.size.x <= 0)
            continue;
        wall.id = walling->next_id++;
        /* A stub may lie on the very tip of a street. */
        wall.kind = odd_span_length(along) < AT_RIM ? ODD_SOLID_PROP : kind;
        wall.colour = ODD_HAS_COLOUR | WALL_COLOUR;
        wall.height = odd_cm(WALL_HEIGHT);
        wall.look = wall.kind == ODD_SOLID_PROP
                        ? g_intern_static_string(odd_look_names[ODD_LOOK_WALL])
                        : NULL;
        g_array_append_val(walling->quarter->solids, wall);
    }
}

/* Leaves in `spans` what is also in `kept`, and returns the rest. */
static GArray *split_spans(GArray *spans, const GArray *kept)
{
    GArray *rest = g_array_copy(spans);
    ODD_EACH (const OddRange, span, kept)
        odd_spans_remove(rest, *span);
    ODD_EACH (const OddRange, span, rest)
        odd_spans_remove(spans, *span);
    return rest;
}

static const OddGrid *paving_of(Walling *walling)
{
    if (walling->paving)
        return walling->paving;
    walling->paving = odd_grid_new(walling->size);
    ODD_EACH (const OddStreet, street, walling->quarter->streets)
        odd_street_add_to_grid(walling->quarter, street, odd_street_reach(street) + 2 * ODD_SLACK,
                               walling->paving, 0);
    return walling->paving;
}

/* Only a prop may stand on pavement. Beside a gate in the next side there is room for no more than
 * a screen. */
static void wall_up(Walling *walling, OddCompass side, GArray *spans)
{
    const OddQuarter *quarter = walling->quarter;
    OddFront front = odd_side_front(walling->size, side);
    OddRange thick = {0, ODD_RIM_WALL};
    g_autoptr(GArray) roomy = odd_spans_new(front.length);
    ODD_EACH (const OddGate, gate, quarter->gates) {
        OddBox threshold = threshold_of(quarter, gate);
        if (!gate->is_door && gate->side == side)
            odd_spans_remove(spans, odd_gate_span(gate));
        else if (!gate->is_door)
            odd_spans_remove_box(roomy, &front, thick, &threshold, 0);
    }
    if (spans->len == 0)
        return;
    g_autoptr(GArray) cramped = split_spans(spans, roomy);
    g_autoptr(GArray) unpaved =
        odd_rim_free_spans(paving_of(walling), walling->size, side, ODD_RIM_WALL + ODD_SLACK);
    g_autoptr(GArray) paved = split_spans(spans, unpaved);
    add_walls(walling, side, spans, thick, ODD_SOLID_WALL);
    add_walls(walling, side, paved, thick, ODD_SOLID_PROP);
    add_walls(walling, side, cramped, (OddRange){-LEAST_WALL / 2, LEAST_WALL / 2}, ODD_SOLID_PROP);
}

/* Each reaches on to what bars the side beyond it. */
static GArray *spans_of_edges(const GArray *edges, OddVec size, OddCompass side)
{
    OddFront front = odd_side_front(size, side);
    GArray *spans = odd_spans_new(front.length);
    g_autoptr(GArray) closed = odd_spans_new(front.length);
    ODD_EACH (const OddOpenEdge, edge, edges)
        if (edge->side == side)
            odd_spans_remove(closed,
                             (OddRange){odd_front_local(&front, edge->from).x - ODD_WALKER_RADIUS,
                                        odd_front_local(&front, edge->to).x + ODD_WALKER_RADIUS});
    ODD_EACH (const OddRange, span, closed)
        odd_spans_remove(spans, *span);
    return spans;
}

void odd_rim_close(OddQuarter *quarter, guint whole_sides)
{
    Walling walling = {quarter, odd_point_metres(quarter->size), NULL,
                       odd_quarter_unused_id(quarter)};
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    guint n_solids = quarter->solids->len;
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
        if (!(whole_sides & 1U << side))
            continue;
        g_autoptr(GArray) spans = odd_rim_free_spans(obstacles->grid, walling.size, side, AT_RIM);
        wall_up(&walling, side, spans);
    }
    for (guint i = n_solids; i < quarter->solids->len; i++)
        odd_footprint_add_to_grid(&g_array_index(quarter->solids, OddSolid, i).footprint,
                                  obstacles->grid, 0);

    g_autoptr(GArray) edges = odd_quarter_find_open_edges(quarter, obstacles, THIN_WALKER);
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST && edges->len > 0; side++) {
        g_autoptr(GArray) spans = spans_of_edges(edges, walling.size, side);
        wall_up(&walling, side, spans);
    }
    g_clear_pointer(&walling.paving, odd_grid_free);
}
