/* The remedies for solids and areas that lie where they may not: they are cut back, or moved. */
#include "editor/document/town/remedies.h"

#include "editor/document/town/editing.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/mend.h"
#include "shared/base/clip.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/check-enclosure.h"
#include "shared/town/check.h"
#include "shared/town/path-graph.h"
#include "shared/town/shape.h"

#include <string.h>

#define SMALL_STEP 6.0  /* how far a solid moves to spare its neighbours, in metres */
#define LEAST_KEPT 0.5  /* the share of an outline that must stay, for it to be cut back */
#define LEAST_PART 0.05 /* a part that a cut leaves is dropped below this, in square metres */
#define TOUCH 0.005     /* how far two things may enter each other, in metres */

static void keep_closed(OddTownDraft *draft, const OddQuarter *before)
{
    if (odd_quarter_leaks(odd_town_draft_quarter(draft)) && !odd_quarter_leaks(before))
        odd_close_border(draft);
}

/* Puts the parts of `kept` in the place of an outlined object. The first keeps its id. Returns
 * false, and changes nothing, if too little would stay. */
static bool cut_back(OddQuarter *quarter, OddRef ref, const OddPolygon *kept, double whole)
{
    if (odd_polygon_area(kept) < LEAST_KEPT * whole)
        return false;
    guint index = (guint)odd_quarter_find(quarter, ref.list, ref.id), count = 0;
    const OddObjectType *type = odd_object_type(ref.list);
    g_autoptr(GPtrArray) parts = odd_polygon_parts(kept);
    for (guint i = 0; i < parts->len; i++) {
        OddAnyObject part;
        memcpy(&part, odd_quarter_object(quarter, ref.list, index), type->size);
        OddFootprint *footprint = (OddFootprint *)odd_object_footprint(ref.list, &part.object);
        if (odd_polygon_area(parts->pdata[i]) < LEAST_PART ||
            !odd_footprint_trace(footprint, parts->pdata[i], footprint->azimuth / 100.0))
            continue;
        odd_extras_retain(&part.object.extras);
        part.object.pinned = true;
        if (count++ == 0) {
            type->clear(odd_quarter_object(quarter, ref.list, index));
            memcpy(odd_quarter_object(quarter, ref.list, index), &part, type->size);
        } else {
            part.object.id = odd_quarter_unused_id(quarter);
            g_array_append_vals(quarter->lists[ref.list], &part, 1);
        }
    }
    return count > 0;
}

typedef OddPolygon *Combine(const OddPolygon *plan, const OddPolygon *ground);

static bool is_wall(const OddSolid *solid)
{
    return solid->kind == ODD_SOLID_WALL || solid->kind == ODD_SOLID_FENCE;
}

/* Cuts a wall, a fence or an outlined object back to what `combine` makes of it and the ground. */
static bool trim(OddTownDraft *draft, OddRef ref, Combine *combine, const OddPolygon *ground)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    const OddFootprint *footprint = odd_object_footprint(ref.list, odd_ref_find(ref, before));
    bool is_barrier =
        ref.list == ODD_LIST_SOLIDS && is_wall((const OddSolid *)odd_ref_find(ref, before));
    if (!footprint->outline && !is_barrier)
        return false;
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(footprint);
    g_autoptr(OddPolygon) kept = combine(plan, ground);
    /* A wall that was drawn along a line has its place, however little of it stays. */
    double whole = is_barrier && footprint->outline ? 0 : odd_polygon_area(plan);
    if (!cut_back(odd_town_draft_quarter(draft), ref, kept, whole))
        return false;
    keep_closed(draft, before);
    return true;
}

static bool makes_way(const OddSolid *solid)
{
    return !solid->pinned && (solid->kind == ODD_SOLID_BUILDING || solid->kind == ODD_SOLID_PROP);
}

static void add_way(OddGrid *grid, OddVec from, OddVec to)
{
    OddBox line = odd_box_between(from, to, 0);
    OddConvex way = odd_convex_box(odd_box_grow(&line, ODD_WALKER_RADIUS));
    if (odd_vec_distance(from, to) == 0)
        way = odd_convex_disc(from, ODD_WALKER_RADIUS);
    odd_grid_add_piece(grid, &way, 0);
}

static void add_ways(OddGrid *grid, const OddQuarter *quarter)
{
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(quarter);
    for (guint node = 0; node < graph->n_nodes; node++)
        for (guint arc = graph->first[node]; arc < graph->first[node + 1]; arc++)
            if (graph->arcs[arc].node > node)
                add_way(grid, graph->places[node], graph->places[graph->arcs[arc].node]);
    for (guint i = 0; i < graph->n_gates; i++) {
        OddGateFrame frame = odd_gate_frame(quarter, &g_array_index(quarter->gates, OddGate, i));
        OddBox approach = odd_gate_frame_threshold(&frame, ODD_GATE_APPROACH);
        odd_grid_add(grid, &approach);
        if (graph->gate_nodes[i] >= 0)
            add_way(grid, graph->places[graph->gate_nodes[i]], frame.middle);
    }
    ODD_EACH (const OddItem, item, quarter->items)
        add_way(grid, odd_point_metres(item->at), odd_point_metres(item->at));
}

/* All that a solid must keep off. If it `ousts`, that leaves out the solids that make way. */
static OddGrid *map_taken_ground(const OddQuarter *quarter, const OddSolid *solid, bool ousts)
{
    OddGrid *grid = odd_grid_new(odd_point_metres(quarter->size));
    ODD_EACH (const OddSolid, other, quarter->solids)
        if (other != solid && !(ousts && makes_way(other)))
            odd_footprint_add_to_grid(&other->footprint, grid, 0);
    ODD_EACH (const OddArea, area, quarter->areas)
        if (area->kind == ODD_AREA_WATER && solid->kind != ODD_SOLID_PROP)
            odd_footprint_add_to_grid(&area->footprint, grid, 0);
    ODD_EACH (const OddStreet, street, quarter->streets)
        if (solid->kind != ODD_SOLID_PROP)
            odd_street_add_to_grid(quarter, street, odd_street_reach(street), grid, 0);
    add_ways(grid, quarter);
    return grid;
}

/* A footprint that is looking for room. */
typedef struct {
    OddPoint size; /* of the quarter */
    const OddGrid *taken;
    OddFootprint footprint;
} Plot;

static bool overlaps_grid(const OddFootprint *footprint, const OddGrid *grid)
{
    OddGridSearch search = odd_grid_search(grid, odd_footprint_bounds(footprint));
    for (guint piece; odd_grid_next_unordered(&search, &piece);)
        if (odd_footprint_overlaps(footprint, odd_grid_piece(grid, piece), TOUCH))
            return true;
    return false;
}

static bool has_room(OddVec at, const void *data)
{
    const Plot *plot = data;
    OddFootprint moved = plot->footprint;
    moved.at = odd_point_cm(at);
    OddBounds bounds = odd_footprint_bounds(&moved);
    OddVec spare = odd_vec_sub(odd_point_metres(plot->size), bounds.max);
    return MIN(bounds.min.x, bounds.min.y) >= -TOUCH && MIN(spare.x, spare.y) >= -TOUCH &&
           !overlaps_grid(&moved, plot->taken);
}

static bool find_plot(const OddQuarter *quarter, const OddSolid *solid, bool ousts, OddVec *at)
{
    g_autoptr(OddGrid) taken = map_taken_ground(quarter, solid, ousts);
    double range = ousts ? odd_metres(MAX(quarter->size.x, quarter->size.y)) : SMALL_STEP;
    return odd_find_nearby(at, range, has_room, &(Plot){quarter->size, taken, solid->footprint});
}

static bool is_ousted(const OddQuarter *quarter, OddList list, const OddObject *object,
                      const void *newcomer)
{
    const OddSolid *solid = (const OddSolid *)object;
    return makes_way(solid) && overlaps_grid(&solid->footprint, newcomer);
}

/* Moves a solid to free ground close by, or else to the nearest where only unpinned things stand,
 * which make way. */
static bool move_solid(OddTownDraft *draft, OddRef ref, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddSolid *solid = (OddSolid *)odd_ref_find(ref, quarter);
    OddVec size = odd_point_metres(quarter->size), at = odd_point_metres(solid->at);
    at = odd_vec(CLAMP(at.x, 0, size.x), CLAMP(at.y, 0, size.y));
    if (!find_plot(quarter, solid, false, &at) && !find_plot(quarter, solid, true, &at))
        return odd_fail(error, ODD_ERROR_UNSOUND, _("There is no room for solid %d."), ref.id);
    solid->at = odd_point_cm(at);
    solid->pinned = true;
    g_autoptr(OddGrid) newcomer = odd_grid_new(size);
    odd_footprint_add_to_grid(&solid->footprint, newcomer, 0);
    odd_draft_remove(quarter, ODD_LIST_SOLIDS, is_ousted, newcomer);
    keep_closed(draft, before);
    return true;
}

static bool is_unpinned(const OddQuarter *quarter, OddList list, const OddObject *object,
                        const void *data)
{
    return !object->pinned;
}

/* A building that the author has shaped keeps its shape, if a short step frees it. Paths and
 * whatever else is not pinned then make way. */
static bool step_aside(OddTownDraft *draft, OddRef ref)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    const OddSolid *solid = (const OddSolid *)odd_ref_find(ref, before);
    if (!solid->pinned || solid->kind != ODD_SOLID_BUILDING || !odd_edit_may_refit(draft, before))
        return false;
    g_autoptr(OddQuarter) design = odd_quarter_copy(before);
    odd_draft_remove(design, ODD_LIST_ITEMS, is_unpinned, NULL);
    odd_draft_remove(design, ODD_LIST_NODES, is_unpinned, NULL);
    odd_draft_remove_loose_edges(design);
    g_autoptr(OddGrid) taken =
        map_taken_ground(design, (const OddSolid *)odd_ref_find(ref, design), true);
    OddVec at = odd_point_metres(solid->at);
    if (!odd_find_nearby(&at, SMALL_STEP, has_room, &(Plot){before->size, taken, solid->footprint}))
        return false;
    ((OddSolid *)odd_ref_find(ref, odd_town_draft_quarter(draft)))->at = odd_point_cm(at);
    odd_edit_refit(draft, before, NULL);
    return true;
}

bool odd_clear_ground(OddTownDraft *draft, OddRef ref, const OddPolygon *ground, GError **error)
{
    if (step_aside(draft, ref) || trim(draft, ref, odd_polygon_subtract, ground) ||
        move_solid(draft, ref, NULL))
        return true;

    /* With no room anywhere, some of it is better than a town that cannot be played. */
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    g_autoptr(OddPolygon) plan =
        odd_footprint_polygon(odd_object_footprint(ref.list, odd_ref_find(ref, before)));
    g_autoptr(OddPolygon) kept = odd_polygon_subtract(plan, ground);
    if (!cut_back(odd_town_draft_quarter(draft), ref, kept, 0))
        return odd_fail(error, ODD_ERROR_UNSOUND, _("There is no room for solid %d."), ref.id);
    keep_closed(draft, before);
    return true;
}

bool odd_remedy_clear_street(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddBox freed = odd_solid_box(&odd_problem_object(draft, problem, 0)->solid);
    g_autoptr(OddPolygon) pavement = odd_quarter_pavement(odd_town_draft_quarter(draft));
    if (!odd_clear_ground(draft, odd_problem_ref(problem, 0), pavement, error))
        return false;
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    if (odd_edit_may_refit(draft, quarter))
        odd_quarter_trace_bare_streets(quarter, &freed, &options);
    return true;
}

/* A generated building gives way to a pinned one; of two alike, the later does. */
bool odd_remedy_part_buildings(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    OddRef refs[] = {odd_problem_ref(problem, 0), odd_problem_ref(problem, 1)};
    const OddSolid *first = (const OddSolid *)odd_ref_find(refs[0], before);
    const OddSolid *second = (const OddSolid *)odd_ref_find(refs[1], before);
    bool first_yields = second->pinned && !first->pinned;
    OddRef yielding = refs[first_yields ? 0 : 1];
    g_autoptr(OddPolygon) ground =
        odd_footprint_polygon(&(first_yields ? second : first)->footprint);
    if (first->pinned == second->pinned)
        return odd_clear_ground(draft, yielding, ground, error);
    if (!trim(draft, yielding, odd_polygon_subtract, ground)) {
        OddQuarter *quarter = odd_town_draft_quarter(draft);
        g_array_remove_index(quarter->solids,
                             odd_quarter_find(quarter, yielding.list, yielding.id));
        keep_closed(draft, before);
    }
    return true;
}

/* It fails, with no reason, for an area that cannot be cut back. */
bool odd_remedy_pull_shape_inside(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddRef ref = odd_problem_ref(problem, 0);
    g_autoptr(OddPolygon) ground = odd_quarter_ground(odd_town_draft_quarter(draft));
    return trim(draft, ref, odd_polygon_intersect, ground) ||
           (ref.list == ODD_LIST_SOLIDS && move_solid(draft, ref, error));
}
