/* Opens or seals one gate of a quarter that is built, and disturbs as little else as it can. */
#include "generator/quarter/build.h"

#include "generator/quarter/border.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/gate-place.h"
#include "generator/quarter/gate-street.h"
#include "generator/quarter/paths.h"
#include "generator/quarter/props.h"
#include "generator/quarter/sidewalks.h"
#include "generator/quarter/streets.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/check.h"
#include "shared/town/gate.h"

#define LONGEST_GATE_STREET 60.0
#define FLANK_ROOM 4.0     /* cleared beside a new street, for the buildings that flank it */
#define SIDEWALK_RANGE 6.0 /* from the mouth of a new street to the path that it joins */
#define END_ROOM 2.0       /* left for the border, before a street that loses its gate */

/* A street from a gate's middle, as far as the first street that it meets. */
typedef struct {
    OddFront middle;
    double to_paving, to_middle; /* of that street; both the same if there is none */
} Approach;

static Approach find_approach(const OddQuarter *quarter, const OddGate *gate, double fallback)
{
    OddStreet longest = odd_gate_street(quarter, gate, LONGEST_GATE_STREET);
    Approach approach = {odd_street_front(&longest, 0, 0), INFINITY, fallback};
    ODD_EACH (const OddStreet, street, quarter->streets) {
        OddBox box = odd_street_box(street);
        /* Lengthened, so that the corner of a bend counts. */
        box.half.x += box.half.y;
        double enter = 0;
        double leave = LONGEST_GATE_STREET;
        if (fabs(odd_vec_cross(box.axis, approach.middle.along)) > 0.5 &&
            odd_box_clip(&box, approach.middle.from, approach.middle.along, &enter, &leave) &&
            enter < approach.to_paving) {
            approach.to_paving = enter;
            approach.to_middle = (enter + leave) / 2;
        }
    }
    approach.to_paving = MIN(approach.to_paving, approach.to_middle);
    return approach;
}

static OddBox approach_box(const Approach *approach, double length, double reach)
{
    return odd_front_box(&approach->middle, (OddRange){0, length - ODD_TOUCH},
                         (OddRange){ODD_TOUCH - reach, reach - ODD_TOUCH});
}

typedef struct {
    OddBox ground;
    OddBounds *window; /* grows to take in the buildings that go */
} Clearing;

static bool is_solid_in_the_way(const OddQuarter *draft, OddList list, const OddObject *object,
                                const void *data)
{
    const Clearing *clearing = data;
    OddBox box = odd_solid_box((const OddSolid *)object);
    if (object->pinned || !odd_boxes_overlap(&box, &clearing->ground))
        return false;
    OddBounds bounds = odd_box_bounds(&box);
    OddBounds *window = clearing->window;
    *window = (OddBounds){{MIN(window->min.x, bounds.min.x), MIN(window->min.y, bounds.min.y)},
                          {MAX(window->max.x, bounds.max.x), MAX(window->max.y, bounds.max.y)}};
    return true;
}

static void clear_solids(OddQuarter *draft, OddBox ground, OddBounds *window)
{
    odd_draft_remove(draft, ODD_LIST_SOLIDS, is_solid_in_the_way, &(Clearing){ground, window});
}

/* Closes the border in `window`, and writes the paths. */
static void mend(OddPaths *paths, OddBounds window)
{
    odd_paths_complete(paths);
    OddSite *site = paths->network->site;
    odd_build_border(site, odd_bounds_around(window.min, window.max, ODD_TOUCH));
    odd_close_rim(site);
    odd_paths_write(paths);
}

static OddSite *open_site(OddQuarter *draft, const OddBuildOptions *options, OddId gate)
{
    OddSite *site = odd_draft_reopen(draft, options, MIN(gate, G_MAXINT32 - 1) + 1);
    site->random = odd_random_stream(options->seed, "gate", gate);
    return site;
}

static bool settle(OddQuarter *quarter, OddQuarter *draft, GError **error)
{
    if (!odd_draft_require_room(draft, error) || !odd_draft_judge(draft, quarter, true, error))
        return false;
    odd_draft_adopt(quarter, draft);
    return true;
}

/* Joins both sidewalks of the new street to the paths that pass its mouth, and crosses the road. */
static void trace_approach(OddNetwork *network, const Approach *approach, double offset)
{
    OddVec corners[2];
    for (int i = 0; i < 2; i++) {
        double across = i ? offset : -offset;
        corners[i] = odd_front_point(&approach->middle, ODD_GATE_NODE_DEPTH, across);
        OddVec mouth = odd_front_point(&approach->middle, approach->to_paving, across);
        OddSpot spot = {.distance = SIDEWALK_RANGE};
        if (!odd_network_find_spot(network, mouth, ODD_NONE, &spot) ||
            odd_network_place(network, corners[i]) == ODD_NONE)
            continue;
        OddVec kerb = odd_joint(network, odd_network_tap(network, &spot, corners[i]))->at;
        odd_network_run(network, corners[i], kerb);

        OddVec opposite = odd_front_point(&approach->middle,
                                          2 * approach->to_middle - approach->to_paving, across);
        spot = (OddSpot){.distance = SIDEWALK_RANGE};
        if (odd_network_find_spot(network, opposite, ODD_NONE, &spot))
            odd_network_run(network, kerb,
                            odd_joint(network, odd_network_tap(network, &spot, kerb))->at);
    }
    odd_network_run(network, corners[0], corners[1]);
}

/* From the end of a street that meets no other, to the nearest. It has no length if there is none.
 */
static OddStreet find_turning(const OddQuarter *quarter, OddStreet street)
{
    OddVec end = odd_point_metres(street.to);
    street.from = street.to;
    double best = LONGEST_GATE_STREET;
    ODD_EACH (const OddStreet, other, quarter->streets) {
        OddVec nearest =
            odd_segment_nearest(odd_point_metres(other->from), odd_point_metres(other->to), end);
        if (odd_vec_distance(nearest, end) < best) {
            best = odd_vec_distance(nearest, end);
            street.to = odd_point_cm(nearest);
            street.width = other->width;
            street.sidewalk = other->sidewalk;
        }
    }
    if (best < ODD_GATE_THRESHOLD)
        street.to = street.from;
    return street;
}

static OddStreet plan_street(const OddQuarter *quarter, const OddGate *gate, Approach *approach)
{
    double across = odd_metres(gate->side % 2 ? quarter->size.x : quarter->size.y);
    *approach = find_approach(quarter, gate, MIN(ODD_RING_INSET, across / 2));
    return odd_gate_street(quarter, gate, MAX(approach->to_middle, ODD_GATE_THRESHOLD));
}

void odd_lay_gate_street(OddQuarter *quarter, const OddGate *gate, const OddBuildOptions *options)
{
    Approach approach;
    OddStreet street = plan_street(quarter, gate, &approach);
    OddStreet turning = find_turning(quarter, street);
    g_autoptr(OddQuarter) bare = odd_draft_copy_cleared(quarter);
    g_autoptr(OddSite) site = odd_draft_reopen(bare, options, odd_quarter_unused_id(quarter));
    odd_lay_street(site, street);
    if (!odd_point_equal(turning.from, turning.to))
        odd_lay_street(site, turning);
    odd_draft_adopt_list(quarter, bare, ODD_LIST_STREETS);
}

bool odd_quarter_open_gate(OddQuarter *quarter, OddGate *gate, const OddBuildOptions *options,
                           GError **error)
{
    if (!odd_gate_require_place(quarter, gate, error))
        return false;
    g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
    odd_draft_remove_loose_edges(draft);
    OddGate added = {.id = odd_quarter_unused_id(draft),
                     .side = gate->side,
                     .offset = gate->offset,
                     .width = gate->width};
    g_array_append_val(draft->gates, added);

    Approach approach;
    OddStreet street = plan_street(draft, &added, &approach);
    double reach = odd_street_reach(&street);
    OddBox flanked = approach_box(&approach, approach.to_paving, reach + FLANK_ROOM);
    OddBounds window = odd_box_bounds(&flanked);
    clear_solids(draft, flanked, &window);
    clear_solids(draft, approach_box(&approach, approach.to_middle, reach), &window);

    OddStreet turning = find_turning(draft, street);
    bool turns = !odd_point_equal(turning.from, turning.to);
    if (turns) {
        OddBox ground = odd_street_box(&turning);
        ground.half.x += reach;
        clear_solids(draft, odd_box_grow(&ground, -ODD_TOUCH), &window);
    }

    g_autoptr(OddSite) site = open_site(draft, options, added.id);
    guint n_streets = draft->streets->len;
    odd_lay_street(site, street);
    if (turns)
        odd_lay_street(site, turning);
    odd_site_pave_bends(site);
    g_autoptr(OddPaths) paths = odd_paths_new(site);
    trace_approach(paths->network, &approach, odd_sidewalk_offset(&street));
    mend(paths, window);
    for (guint i = n_streets; i < draft->streets->len; i++)
        odd_furnish_street(site, &g_array_index(draft->streets, OddStreet, i));
    if (!settle(quarter, draft, error))
        return false;
    gate->id = added.id;
    gate->node = g_array_index(quarter->gates, OddGate, quarter->gates->len - 1).node;
    return true;
}

/* Removes the gate's own street; one that goes on through the quarter is only shortened. */
static void withdraw_street(OddQuarter *draft, const Approach *approach, double depth)
{
    for (guint i = draft->streets->len; i-- > 0;) {
        OddStreet *street = &g_array_index(draft->streets, OddStreet, i);
        for (guint end = 0; end < 2 && !street->pinned; end++) {
            OddFront middle = odd_street_front(street, end, 0);
            if (odd_vec_distance(middle.from, approach->middle.from) > 1)
                continue;
            if (middle.length > depth + END_ROOM)
                *(end ? &street->to : &street->from) =
                    odd_point_cm(odd_front_point(&middle, depth, 0));
            else
                g_array_remove_index(draft->streets, i);
            break;
        }
    }
}

void odd_withdraw_gate_street(OddQuarter *quarter, const OddGate *gate)
{
    Approach approach = find_approach(quarter, gate, END_ROOM);
    withdraw_street(quarter, &approach, approach.to_middle);

    /* A street that only turned the gate's own towards the rest is left alone at that place. */
    OddVec end = odd_front_point(&approach.middle, approach.to_middle, 0);
    guint count = 0;
    guint last = 0;
    for (guint i = 0; i < quarter->streets->len; i++) {
        OddBox box = odd_street_box(&g_array_index(quarter->streets, OddStreet, i));
        box.half.y = 0;
        if (odd_box_distance(&box, end) < ODD_GATE_THRESHOLD) {
            count++;
            last = i;
        }
    }
    const OddStreet *turning =
        count == 1 ? &g_array_index(quarter->streets, OddStreet, last) : NULL;
    if (turning && !turning->pinned && approach.to_paving < approach.to_middle &&
        odd_vec_distance(odd_point_metres(turning->from), end) < ODD_GATE_THRESHOLD &&
        odd_street_front(turning, 0, 0).length < ODD_RING_INSET)
        g_array_remove_index(quarter->streets, last);
}

static bool is_node_in_the_way(const OddQuarter *draft, OddList list, const OddObject *object,
                               const void *ground)
{
    return !object->pinned && !odd_draft_serves_gate(draft, object->id) &&
           odd_box_distance(ground, odd_point_metres(((const OddNode *)object)->at)) == 0;
}

/* Items of the lost street move to the nearest path that is left. */
static void rescue_items(OddNetwork *network, const OddBox *ground)
{
    ODD_EACH (OddItem, item, network->site->quarter->items) {
        OddVec at = odd_point_metres(item->at);
        OddSpot spot = {.distance = INFINITY};
        if (!item->pinned && odd_box_distance(ground, at) == 0 &&
            odd_network_find_spot(network, at, ODD_NONE, &spot))
            item->at = odd_point_cm(spot.at);
    }
}

bool odd_quarter_seal_gate(OddQuarter *quarter, OddId gate, const OddBuildOptions *options,
                           GError **error)
{
    int index = odd_quarter_find(quarter, ODD_LIST_GATES, gate);
    if (index < 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("Quarter %d has no gate %d."), quarter->id,
                        gate);
    const OddGate *sealed = &g_array_index(quarter->gates, OddGate, index);
    g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
    g_array_remove_index(draft->gates, index);

    Approach approach = find_approach(draft, sealed, END_ROOM);
    withdraw_street(draft, &approach, approach.to_middle);
    OddBox ground = approach_box(&approach, approach.to_paving, odd_metres(sealed->width) / 2);
    OddBounds window = odd_box_bounds(&ground);
    clear_solids(draft, ground, &window);
    odd_draft_remove(draft, ODD_LIST_NODES, is_node_in_the_way, &ground);
    odd_draft_remove_loose_edges(draft);

    g_autoptr(OddSite) site = open_site(draft, options, odd_quarter_unused_id(quarter));
    odd_site_pave_bends(site);
    g_autoptr(OddPaths) paths = odd_paths_new(site);
    rescue_items(paths->network, &ground);
    mend(paths, window);
    return settle(quarter, draft, error);
}
