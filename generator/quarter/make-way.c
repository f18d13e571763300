#include "generator/quarter/make-way.h"

#include "generator/quarter/border.h"
#include "generator/quarter/changes.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/line.h"
#include "generator/quarter/mend.h"
#include "generator/quarter/street-cuts.h"
#include "shared/base/clip.h"
#include "shared/town/check-enclosure.h"
#include "shared/town/gate.h"
#include "shared/town/known-properties.h"

#define LEAST_KEPT 0.55    /* the share of a building that must stay, for it to be cut back */
#define THINNEST_HOUSE 3.5 /* likewise, across */
#define ITEM_ROOM 0.8
#define BORDER_ROOM 2.0
#define BORDER_TOUCH 0.15 /* by which a house that backs onto the border may enter it */
#define DOORSTEP 2.0

static bool has_same_ground(OddList list, const OddAnyObject *a, const OddAnyObject *b)
{
    if (list == ODD_LIST_GATES)
        return odd_gate_same_place(&a->gate, &b->gate);
    if (list == ODD_LIST_ITEMS)
        return a->item.kind == b->item.kind && odd_point_equal(a->item.at, b->item.at);
    const OddFootprint *first = odd_object_footprint(list, &a->object);
    const OddFootprint *second = odd_object_footprint(list, &b->object);
    bool is_alike =
        list == ODD_LIST_SOLIDS
            ? a->solid.kind == b->solid.kind
            : a->area.kind == b->area.kind && odd_area_fill(&a->area) == odd_area_fill(&b->area);
    return is_alike && odd_point_equal(first->at, second->at) &&
           odd_point_equal(first->size, second->size) && first->azimuth == second->azimuth &&
           first->outline == second->outline && first->holes == second->holes;
}

static const OddAnyObject *find_old(const OddQuarter *before, OddList list, const OddObject *object)
{
    int index = odd_quarter_find(before, list, object->id);
    return index < 0 ? NULL : (const void *)odd_quarter_object(before, list, index);
}

bool odd_object_is_newcomer(const OddQuarter *before, OddList list, const OddObject *object)
{
    const OddAnyObject *old = object->pinned ? find_old(before, list, object) : NULL;
    return object->pinned && (!old || !has_same_ground(list, old, (const void *)object));
}

static OddPolygon *polygon_of(OddConvex piece)
{
    OddPolygon *polygon = odd_polygon_new();
    odd_polygon_add_convex(polygon, &piece);
    return polygon;
}

/* What stood on an area before, as stalls do on a market, may stay there. Water and regions are
 * cleared by those who refit and fill them. */
static OddPolygon *ground_of_area(const OddQuarter *before, const OddArea *area)
{
    if (area->kind == ODD_AREA_WATER || odd_area_fill(area))
        return NULL;
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(&area->footprint);
    const OddAnyObject *old = find_old(before, ODD_LIST_AREAS, &area->object);
    if (!old || old->area.kind != area->kind)
        return g_steal_pointer(&plan);
    g_autoptr(OddPolygon) was = odd_footprint_polygon(&old->area.footprint);
    return odd_polygon_subtract(plan, was);
}

/* The ground that a newcomer needs, or NULL. */
static OddPolygon *ground_of(const OddQuarter *before, OddList list, const OddAnyObject *object)
{
    if (list == ODD_LIST_SOLIDS)
        return odd_footprint_polygon(&object->solid.footprint);
    if (list == ODD_LIST_AREAS)
        return ground_of_area(before, &object->area);
    if (list == ODD_LIST_ITEMS)
        return polygon_of(odd_convex_disc(odd_point_metres(object->item.at), ITEM_ROOM));
    if (!object->gate.is_door)
        return NULL;
    OddGateFrame frame = odd_gate_frame(before, &object->gate);
    return polygon_of(odd_convex_box(odd_gate_frame_threshold(&frame, DOORSTEP)));
}

static bool is_still_a_house(const OddPolygon *left, double whole)
{
    if (odd_polygon_count_rings(left) != 1 || odd_polygon_area(left) < LEAST_KEPT * whole)
        return false;
    double room;
    odd_polygon_heart(left, &room);
    return 2 * room >= THINNEST_HOUSE;
}

/* The border is left to the refit, which closes it again. */
static void clear_solids(OddQuarter *quarter, const OddPolygon *ground)
{
    OddBounds bounds = odd_polygon_bounds(ground);
    g_autoptr(OddPolygon) taken = odd_polygon_offset(ground, ODD_TOUCH);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_polygon_cut_up(ground, pieces);
    for (guint i = quarter->solids->len; i-- > 0;) {
        const OddSolid *solid = &g_array_index(quarter->solids, OddSolid, i);
        if (solid->pinned || odd_solid_may_be_border(solid) ||
            !odd_bounds_meet(bounds, odd_footprint_bounds(&solid->footprint)) ||
            !odd_solid_stands_on(solid, pieces))
            continue;
        g_autoptr(OddPolygon) plan = odd_footprint_polygon(&solid->footprint);
        g_autoptr(OddPolygon) left = odd_polygon_subtract(plan, taken);
        OddId next_id = odd_quarter_unused_id(quarter);
        if (solid->kind == ODD_SOLID_PROP ||
            (solid->kind == ODD_SOLID_BUILDING && !is_still_a_house(left, odd_polygon_area(plan))))
            g_array_remove_index(quarter->solids, i);
        else
            odd_draft_reshape(quarter, ODD_LIST_SOLIDS, i, left, &next_id);
    }
}

/* The refit finds each of them another house. */
static void unseat_doors(OddQuarter *quarter, const OddSolid *solid)
{
    ODD_EACH (OddGate, gate, quarter->gates) {
        OddGateFrame frame = odd_gate_frame(quarter, gate);
        OddConvex step = odd_convex_box(odd_gate_frame_threshold(&frame, DOORSTEP));
        if (gate->is_door && !gate->pinned && odd_footprint_overlaps(&solid->footprint, &step, 0)) {
            gate->at = (OddPoint){0, 0};
            gate->node = 0;
        }
    }
}

static bool is_replaced(const OddQuarter *quarter, OddList list, const OddObject *object,
                        const void *newcomer)
{
    OddItemKind kind = ((const OddItem *)newcomer)->kind;
    return !object->pinned && kind <= ODD_ITEM_SPAWN && ((const OddItem *)object)->kind == kind;
}

/* One along the rim has nowhere to go. */
static bool lies_across_border(const OddQuarter *quarter, const OddFootprint *footprint)
{
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        OddConvex wall = odd_convex_box(odd_solid_box(solid));
        if (!solid->pinned && odd_solid_may_be_border(solid) &&
            odd_gap_to_rim(odd_point_metres(quarter->size), wall.box.centre) > BORDER_ROOM &&
            odd_footprint_overlaps(footprint, &wall, BORDER_TOUCH))
            return true;
    }
    return false;
}

static void raze_border(const OddQuarter *quarter, OddList list, const OddAnyObject *object,
                        GArray *razed)
{
    const OddFootprint *footprint = odd_object_footprint(list, &object->object);
    if (!footprint || (list == ODD_LIST_SOLIDS && object->solid.kind != ODD_SOLID_BUILDING) ||
        !quarter->has_seed || !lies_across_border(quarter, footprint))
        return;
    OddBox plot = odd_footprint_box(footprint);
    odd_boxes_add(razed, odd_box_grow(&plot, BORDER_ROOM));
}

void odd_quarter_make_way(OddQuarter *quarter, const OddQuarter *before, GArray *razed,
                          const OddBuildOptions *options)
{
    static const OddList lists[] = {ODD_LIST_GATES, ODD_LIST_SOLIDS, ODD_LIST_AREAS,
                                    ODD_LIST_ITEMS};
    g_autoptr(OddQuarter) edited = odd_quarter_copy(quarter);
    OddBounds changed = ODD_NO_BOUNDS;
    for (guint k = 0; k < G_N_ELEMENTS(lists); k++) {
        for (guint i = 0; i < edited->lists[lists[k]]->len; i++) {
            const OddAnyObject *object = (const void *)odd_quarter_object(edited, lists[k], i);
            g_autoptr(OddPolygon) ground = odd_object_is_newcomer(before, lists[k], &object->object)
                                               ? ground_of(before, lists[k], object)
                                               : NULL;
            if (!ground || odd_polygon_count_rings(ground) == 0)
                continue;
            OddBounds bounds = odd_polygon_bounds(ground);
            changed = odd_bounds_with(odd_bounds_with(changed, bounds.min), bounds.max);
            clear_solids(quarter, ground);
            raze_border(quarter, lists[k], object, razed);
            if (lists[k] == ODD_LIST_ITEMS)
                odd_draft_remove(quarter, ODD_LIST_ITEMS, is_replaced, object);
            /* Where nothing has been generated, the streets are all the author's. */
            if (lists[k] == ODD_LIST_SOLIDS && quarter->has_seed)
                odd_clear_streets_off(quarter, &object->solid);
        }
    }
    if (changed.min.x > changed.max.x)
        return;
    /* In a quarter that no generator walled, any house may be what closes it. */
    if (!quarter->has_seed && odd_quarter_leaks(quarter) && !odd_quarter_leaks(edited)) {
        g_array_set_size(quarter->solids, 0);
        ODD_EACH (const OddSolid, solid, edited->solids)
            odd_quarter_append(quarter, ODD_LIST_SOLIDS, &solid->object);
    }
    OddBox where = odd_box(odd_vec_lerp(changed.min, changed.max, 0.5),
                           odd_vec_sub(changed.max, changed.min), 0);
    odd_quarter_reroute(quarter, before, &where, options);
    bool has_houses = false;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        has_houses |= solid->kind == ODD_SOLID_BUILDING && !solid->pinned;
    ODD_EACH (const OddSolid, solid, edited->solids)
        if (has_houses && odd_object_is_newcomer(before, ODD_LIST_SOLIDS, &solid->object))
            unseat_doors(quarter, solid);
}

static bool has_flag_astray(const OddQuarter *quarter)
{
    const OddItem *flag = odd_quarter_find_item(quarter, ODD_ITEM_FLAG);
    OddVec middle = odd_vec_scale(odd_point_metres(quarter->size), 0.5);
    return flag && !flag->pinned &&
           odd_vec_distance(odd_point_metres(flag->at), middle) > ITEM_ROOM;
}

void odd_quarter_tidy_open_ground(OddQuarter *quarter, const OddBuildOptions *options)
{
    if (quarter->pattern != ODD_PATTERN_DRAWN || quarter->streets->len > 0 ||
        !odd_draft_judge(quarter, quarter, false, NULL))
        return;
    OddBuildOptions same = {options->seed, options->style};
    ODD_EACH (const OddItem, item, quarter->items) {
        same.gun_boxes += item->kind == ODD_ITEM_GUN_BOX;
        same.heal_boxes += item->kind == ODD_ITEM_HEAL_BOX;
    }
    g_autoptr(OddQuarter) draft = odd_quarter_copy(quarter);
    if (has_flag_astray(quarter) && odd_quarter_build(draft, ODD_STAGE_ITEMS, &same, NULL) &&
        !has_flag_astray(draft))
        odd_draft_adopt(quarter, draft);
    else
        odd_quarter_build(quarter, ODD_STAGE_PATHS, &same, NULL);
}
