#include "generator/quarter/changes.h"

#include "generator/quarter/sidewalks.h"
#include "generator/quarter/site.h"
#include "shared/town/gate.h"

/* The smallest that lies along one of its sides. */
static OddBox box_round(const OddConvex *piece)
{
    OddVec corners[ODD_MAX_CORNERS];
    int count = odd_convex_corners(piece, corners);
    OddBox best = {.half = {INFINITY, INFINITY}};
    for (int i = 0; i < count; i++) {
        OddBox box = odd_box_between(corners[i], corners[(i + 1) % count], 0);
        OddBounds local = ODD_NO_BOUNDS;
        for (int k = 0; k < count; k++)
            local = odd_bounds_with(local, odd_box_to_local(&box, corners[k]));
        box.centre = odd_box_to_map(&box, odd_vec_lerp(local.min, local.max, 0.5));
        box.half = odd_vec_scale(odd_vec_sub(local.max, local.min), 0.5);
        if (box.half.x * box.half.y < best.half.x * best.half.y)
            best = box;
    }
    return best;
}

void odd_boxes_cover(GArray *boxes, const OddPolygon *ground)
{
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_polygon_cut_up(ground, pieces);
    ODD_EACH (const OddConvex, piece, pieces)
        odd_boxes_add(boxes, box_round(piece));
}

/* The parts of a stretch along which no street of `other` runs with the same widths. */
static GArray *find_own_spans(const OddStreet *street, const OddFront *stretch,
                              const OddQuarter *other)
{
    GArray *spans = odd_spans_new(stretch->length);
    ODD_EACH (const OddStreet, twin, other->streets) {
        if (twin->width != street->width || twin->sidewalk != street->sidewalk)
            continue;
        for (guint i = 1; i < odd_street_count_points(twin) && spans->len > 0; i++) {
            OddVec a = odd_front_local(stretch, odd_street_point(twin, i - 1));
            OddVec b = odd_front_local(stretch, odd_street_point(twin, i));
            OddRange shared = {MAX(MIN(a.x, b.x), 0), MIN(MAX(a.x, b.x), stretch->length)};
            if (shared.low >= shared.high)
                continue;
            double slope = (b.y - a.y) / (b.x - a.x);
            if (fabs(a.y + slope * (shared.low - a.x)) < ODD_TOUCH &&
                fabs(a.y + slope * (shared.high - a.x)) < ODD_TOUCH)
                odd_spans_remove(spans, shared);
        }
    }
    return spans;
}

/* Whether the pavement goes on from this place, to fill a bend. */
static bool is_bend(const OddQuarter *quarter, const OddStreet *street, OddVec place)
{
    OddPoint end = odd_point_cm(place);
    for (guint i = 0; street->via && i < street->via->len; i++)
        if (odd_point_equal(g_array_index(street->via, OddPoint, i), end))
            return true;
    guint ends = 0;
    ODD_EACH (const OddStreet, other, quarter->streets)
        ends += odd_point_equal(other->from, end) || odd_point_equal(other->to, end);
    return ends == 2;
}

void odd_find_own_paving(const OddQuarter *quarter, const OddQuarter *other, GArray *boxes)
{
    ODD_EACH (const OddStreet, street, quarter->streets) {
        double reach = odd_street_reach(street);
        for (guint i = 1; i < odd_street_count_points(street); i++) {
            OddFront stretch =
                odd_front(odd_street_point(street, i - 1), odd_street_point(street, i));
            g_autoptr(GArray) spans = find_own_spans(street, &stretch, other);
            ODD_EACH (const OddRange, span, spans) {
                OddRange along = *span;
                along.low -=
                    reach * is_bend(quarter, street, odd_front_point(&stretch, span->low, 0));
                along.high +=
                    reach * is_bend(quarter, street, odd_front_point(&stretch, span->high, 0));
                odd_boxes_add(boxes, odd_front_box(&stretch, along, (OddRange){-reach, reach}));
            }
        }
    }
}

void odd_find_own_openings(const OddQuarter *quarter, const OddQuarter *other, GArray *boxes)
{
    ODD_EACH (const OddGate, gate, quarter->gates) {
        int index = odd_quarter_find(other, ODD_LIST_GATES, gate->id);
        const OddGate *twin = index < 0 ? NULL : &g_array_index(other->gates, OddGate, index);
        if (odd_door_is_unplaced(gate) || (twin && odd_gate_same_place(gate, twin)))
            continue;
        OddGateFrame frame = odd_gate_frame(quarter, gate);
        odd_boxes_add(
            boxes, odd_gate_frame_threshold(&frame, gate->is_door ? 1.2 : ODD_GATE_NODE_DEPTH + 1));
    }
}
