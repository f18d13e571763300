#include "generator/quarter/strip.h"

#include "generator/quarter/draft.h"

/* The stage that makes each list. */
static const OddStage makers[ODD_N_LISTS] = {
    [ODD_LIST_STREETS] = ODD_STAGE_STREETS, [ODD_LIST_SOLIDS] = ODD_STAGE_BUILDINGS,
    [ODD_LIST_AREAS] = ODD_STAGE_BUILDINGS, [ODD_LIST_ITEMS] = ODD_STAGE_ITEMS,
    [ODD_LIST_NODES] = ODD_STAGE_PATHS,
};

static bool lies_over(const OddStreet *street, const OddQuarter *quarter, OddVec a, OddVec b)
{
    OddConvex way = odd_convex_box(odd_box_between(a, b, 0));
    way.box = odd_box_grow(&way.box, ODD_WALKER_RADIUS);
    if (!odd_bounds_meet(odd_convex_bounds(&way),
                         odd_street_bounds(street, odd_street_reach(street))))
        return false;
    bool is_wet = false;
    ODD_EACH (const OddArea, area, quarter->areas)
        is_wet |= area->kind == ODD_AREA_WATER && area->pinned &&
                  odd_footprint_overlaps(&area->footprint, &way, 0);
    g_autoptr(OddGrid) pavement = is_wet ? odd_grid_new(odd_point_metres(quarter->size)) : NULL;
    if (is_wet)
        odd_street_add_to_grid(quarter, street, odd_street_reach(street), pavement, 0);
    return is_wet && odd_grid_find_overlap(pavement, &way, 0) >= 0;
}

/* Whether a street is the bridge that carries something pinned over pinned water. */
static bool carries_pin(const OddQuarter *quarter, const OddStreet *street)
{
    ODD_EACH (const OddItem, item, quarter->items)
        if (item->pinned &&
            lies_over(street, quarter, odd_point_metres(item->at), odd_point_metres(item->at)))
            return true;
    ODD_EACH (const OddNode, node, quarter->nodes)
        if (lies_over(street, quarter, odd_point_metres(node->at), odd_point_metres(node->at)))
            return true;
    ODD_EACH (const OddEdge, edge, quarter->edges) {
        OddVec ends[2];
        odd_draft_edge_ends(quarter, edge, ends);
        if (lies_over(street, quarter, ends[0], ends[1]))
            return true;
    }
    return false;
}

static bool is_remade(const OddQuarter *draft, OddList list, const OddObject *object,
                      const void *from)
{
    bool is_water = list == ODD_LIST_AREAS && ((const OddArea *)object)->kind == ODD_AREA_WATER;
    ODD_EACH (const OddGate, gate, draft->gates)
        if (list == ODD_LIST_NODES && gate->pinned && gate->node == object->id)
            return false;
    if (list == ODD_LIST_STREETS && !object->pinned && *(const OddStage *)from == ODD_STAGE_STREETS)
        return !carries_pin(draft, (const OddStreet *)object);
    return !object->pinned &&
           (is_water ? ODD_STAGE_STREETS : makers[list]) >= *(const OddStage *)from;
}

static bool has_generated_house(const OddQuarter *quarter)
{
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (quarter->has_seed && solid->kind == ODD_SOLID_BUILDING && !solid->pinned)
            return true;
    return false;
}

/* Where the generator has built nothing, the streets and water are all the author's. So are the
 * doors, if it has not even placed those. */
static void pin_what_is_drawn(OddQuarter *draft)
{
    ODD_EACH (OddStreet, street, draft->streets)
        street->pinned = true;
    ODD_EACH (OddArea, area, draft->areas)
        area->pinned |= area->kind == ODD_AREA_WATER;
    ODD_EACH (OddGate, gate, draft->gates)
        gate->pinned |= !draft->has_seed && gate->is_door && !odd_door_is_unplaced(gate);
}

OddQuarter *odd_quarter_strip(const OddQuarter *quarter, OddStage from)
{
    OddQuarter *draft = odd_quarter_copy(quarter);
    if (draft->pattern == ODD_PATTERN_DRAWN && !has_generated_house(draft))
        pin_what_is_drawn(draft);
    for (OddList list = ODD_LIST_NODES; list > ODD_LIST_STREETS; list--)
        odd_draft_remove(draft, list, is_remade, &from);
    odd_draft_remove_loose_edges(draft);
    odd_draft_remove(draft, ODD_LIST_STREETS, is_remade, &from);
    ODD_EACH (OddGate, gate, draft->gates) {
        if (!gate->pinned && odd_quarter_find(draft, ODD_LIST_NODES, gate->node) < 0)
            gate->node = 0;
        if (gate->is_door && !gate->pinned && from <= ODD_STAGE_BUILDINGS)
            gate->at = (OddPoint){0, 0};
    }
    return draft;
}
