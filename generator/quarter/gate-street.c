#include "generator/quarter/gate-street.h"

#include "generator/quarter/front.h"
#include "generator/quarter/line.h"
#include "generator/quarter/street-names.h"
#include "generator/quarter/streets.h"
#include "shared/town/gate.h"

#define END_ROOM 2.0 /* a street that goes on further than this past another goes through */

enum {
    GATE_SIDEWALK = 200 /* in centimetres; alike in all styles, so that linked streets match */
};

OddStreet odd_gate_street(const OddQuarter *quarter, const OddGate *gate, double length)
{
    OddCm sidewalk = MIN(GATE_SIDEWALK, gate->width / 6);
    OddVec middle = odd_gate_middle(quarter, gate);
    return (OddStreet){.from = odd_point_cm(middle),
                       .to = odd_point_cm(odd_vec_step(middle, odd_gate_outward(gate), -length)),
                       .width = gate->width - 2 * sidewalk,
                       .sidewalk = sidewalk};
}

void odd_surface_gate_street(OddStreet *street, const OddStyle *style)
{
    street->surface = style->surface;
    if (style->surface == ODD_SURFACE_GRAVEL || style->surface == ODD_SURFACE_DIRT) {
        street->width += 2 * street->sidewalk;
        street->sidewalk = 0;
    }
}

/* How far a street of that reach can run along `middle`. */
static double find_room(const OddQuarter *quarter, const OddFront *middle, double reach)
{
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (solid->pinned && solid->kind != ODD_SOLID_PROP)
            odd_footprint_cut_up(&solid->footprint, pieces);
    ODD_EACH (const OddArea, area, quarter->areas)
        if (area->pinned && area->kind != ODD_AREA_WATER)
            odd_footprint_cut_up(&area->footprint, pieces);
    g_autoptr(GArray) spans = odd_spans_new(middle->length);
    ODD_EACH (const OddConvex, piece, pieces)
        odd_spans_remove_piece(spans, middle,
                               (OddRange){-reach - ODD_TOUCH / 2, reach + ODD_TOUCH / 2}, piece, 0);
    const OddRange *first = (const void *)spans->data;
    return spans->len > 0 && first->low <= 0 ? first->high : 0;
}

static OddFront approach_of(const OddQuarter *quarter, const OddGate *gate, double length)
{
    OddVec middle = odd_gate_middle(quarter, gate);
    OddVec inward = odd_vec_scale(odd_gate_outward(gate), -1);
    return (OddFront){middle, inward, odd_vec_right(inward), length};
}

double odd_gate_street_room(const OddQuarter *quarter, const OddGate *gate, double length)
{
    OddFront middle = approach_of(quarter, gate, length);
    return find_room(quarter, &middle, odd_metres(gate->width) / 2);
}

/* From a place to the middle of the first street that way, other than `own`; or INFINITY. */
static double to_street(const OddQuarter *quarter, const OddStreet *own, OddVec from, OddVec way)
{
    double least = INFINITY;
    ODD_EACH (const OddStreet, street, quarter->streets) {
        for (guint i = 1; street != own && i < odd_street_count_points(street); i++) {
            OddFront stretch =
                odd_front(odd_street_point(street, i - 1), odd_street_point(street, i));
            least =
                fmin(least, odd_ray_segment(from, way, odd_front_point(&stretch, -0.1, 0),
                                            odd_front_point(&stretch, stretch.length + 0.1, 0)));
        }
    }
    return least;
}

static bool has_street(const OddQuarter *quarter, const OddGate *gate)
{
    OddVec middle = odd_gate_middle(quarter, gate);
    ODD_EACH (const OddStreet, street, quarter->streets)
        if (odd_vec_distance(odd_street_nearest(street, middle), middle) < 1)
            return true;
    return false;
}

/* Leads a street that meets no other on to the nearest, if nothing pinned is in the way. */
static void turn_to_nearest(const OddQuarter *quarter, OddStreet *street)
{
    OddVec end = odd_point_metres(street->to);
    OddVec target = end;
    double least = ODD_LONGEST_GATE_STREET;
    ODD_EACH (const OddStreet, other, quarter->streets) {
        OddVec nearest = odd_street_nearest(other, end);
        if (odd_vec_distance(nearest, end) < least) {
            least = odd_vec_distance(nearest, end);
            target = nearest;
        }
    }
    double reach = odd_street_reach(street);
    OddFront turning = odd_front(end, target);
    turning.from = odd_front_point(&turning, -reach, 0);
    turning.length += reach;
    if (turning.length < reach + 1 || find_room(quarter, &turning, reach) < turning.length)
        return;
    street->via = g_array_new(false, false, sizeof(OddPoint));
    g_array_append_val(street->via, street->to);
    street->to = odd_point_cm(target);
}

void odd_lay_gate_street(OddQuarter *quarter, const OddGate *gate, const OddBuildOptions *options)
{
    if (gate->is_door || quarter->pattern >= ODD_PATTERN_DRAWN || has_street(quarter, gate))
        return;
    OddFront approach = approach_of(quarter, gate, 0);
    double across = fabs(odd_vec_dot(odd_point_metres(quarter->size), approach.along));
    double wanted = to_street(quarter, NULL, approach.from, approach.along);
    bool meets = wanted <= ODD_LONGEST_GATE_STREET;
    wanted = meets ? wanted : MIN(ODD_RING_INSET, across / 2);
    double length = odd_gate_street_room(quarter, gate, wanted);
    if (length < 1)
        return;
    OddStreet street = odd_gate_street(quarter, gate, length);
    street.id = odd_quarter_unused_id(quarter);
    if (!meets && length == wanted)
        turn_to_nearest(quarter, &street);
    /* A quarter that names no pattern may be of version 1, and then stays so. */
    if (quarter->pattern)
        odd_surface_gate_street(&street, options->style);
    g_array_append_val(quarter->streets, street);
    OddRandom random = odd_random_stream(options->seed, "gate", gate->id);
    if (quarter->pattern)
        odd_name_streets(quarter, quarter->streets->len - 1, &(OddStreetRole){ODD_ROLE_GATE},
                         &random);
}

void odd_withdraw_gate_street(OddQuarter *quarter, const OddGate *gate)
{
    if (gate->is_door || quarter->pattern >= ODD_PATTERN_DRAWN)
        return;
    OddVec middle = odd_gate_middle(quarter, gate);
    for (guint i = quarter->streets->len; i-- > 0;) {
        OddStreet *street = &g_array_index(quarter->streets, OddStreet, i);
        bool is_last = odd_vec_distance(odd_point_metres(street->to), middle) < 1;
        if (street->pinned ||
            !(is_last || odd_vec_distance(odd_point_metres(street->from), middle) < 1))
            continue;
        guint last = odd_street_count_points(street) - 1;
        OddFront first = odd_front(odd_street_point(street, is_last ? last : 0),
                                   odd_street_point(street, is_last ? last - 1 : 1));
        double junction = to_street(quarter, street, first.from, first.along);
        if (junction > ODD_LONGEST_GATE_STREET && first.length > ODD_LONGEST_GATE_STREET)
            junction = END_ROOM;
        if (junction + END_ROOM < first.length)
            *(is_last ? &street->to : &street->from) =
                odd_point_cm(odd_front_point(&first, junction, 0));
        else
            g_array_remove_index(quarter->streets, i);
    }
}
