/* The remedies for problems within one quarter. */
#include "editor/document/town/remedies.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/quarter-commands.h"
#include "generator/quarter/border.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/items.h"
#include "generator/quarter/mend.h"
#include "generator/quarter/streets.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/check-quarter.h"
#include "shared/town/check.h"

#define SMALL_STEP 6.0 /* how far a solid moves to spare its neighbours, in metres */

static OddRef named_ref(const OddProblem *problem, guint index)
{
    return (OddRef){problem->objects[index].list, problem->objects[index].id};
}

static OddAnyObject *named(OddTownDraft *draft, const OddProblem *problem, guint index)
{
    return (OddAnyObject *)odd_ref_find(named_ref(problem, index), odd_town_draft_quarter(draft));
}

static void remove_object(OddQuarter *quarter, OddRef ref)
{
    g_array_remove_index(quarter->lists[ref.list], odd_quarter_find(quarter, ref.list, ref.id));
}

static OddSite *open_site(const OddTownDraft *draft, OddQuarter *quarter)
{
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    return odd_draft_reopen(quarter, &options, odd_quarter_unused_id(quarter));
}

static void mend_paths(OddTownDraft *draft, const OddBox *where)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    odd_quarter_mend_paths(quarter, where, &options);
}

/* Whatever refers to the id keeps its meaning: the first gate or node with it keeps it. */
bool odd_remedy_renumber_object(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    static const OddList order[] = {ODD_LIST_GATES,  ODD_LIST_NODES, ODD_LIST_STREETS,
                                    ODD_LIST_SOLIDS, ODD_LIST_AREAS, ODD_LIST_ITEMS};
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddId id = problem->objects[0].id;
    int node = odd_quarter_find(quarter, ODD_LIST_NODES, id);
    bool is_taken = false;
    for (guint k = 0; k < G_N_ELEMENTS(order); k++) {
        for (guint i = 0; i < quarter->lists[order[k]]->len; i++) {
            OddObject *object = odd_quarter_object(quarter, order[k], i);
            if (object->id == id && is_taken)
                object->id = odd_quarter_unused_id(quarter);
            is_taken |= object->id == id;
        }
    }
    OddId renamed = node < 0 ? id : g_array_index(quarter->nodes, OddNode, node).id;
    ODD_EACH (OddGate, gate, quarter->gates)
        gate->node = gate->node == id ? renamed : gate->node;
    ODD_EACH (OddEdge, edge, quarter->edges) {
        edge->a = edge->a == id ? renamed : edge->a;
        edge->b = edge->b == id ? renamed : edge->b;
    }
    return true;
}

bool odd_remedy_mend_paths(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    mend_paths(draft, NULL);
    return true;
}

bool odd_remedy_go_round(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddBox box =
        odd_solid_box(&named(draft, problem, odd_problem_count_objects(problem) - 1)->solid);
    if (problem->kind == ODD_PROBLEM_BLOCKED_GATE_PATH)
        named(draft, problem, 0)->gate.node = 0;
    mend_paths(draft, &box);
    return true;
}

bool odd_remedy_seal(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    g_autoptr(OddSite) site = open_site(draft, odd_town_draft_quarter(draft));
    odd_close_rim(site);
    return true;
}

/* Closes the border where a solid was, and takes the paths round where it is, if it still is. */
static void settle_solid(OddTownDraft *draft, const OddBox *was, const OddBox *is)
{
    g_autoptr(GArray) zone = g_array_new(false, false, sizeof(OddBox));
    OddBox plot = odd_box_grow(was, 1);
    g_array_append_val(zone, plot);
    g_autoptr(OddSite) site = open_site(draft, odd_town_draft_quarter(draft));
    site->zone = zone;
    odd_close_rim(site);
    if (is)
        mend_paths(draft, is);
}

typedef struct {
    const OddSite *site;
    OddBox box;
    guint covers;
} Plot;

static bool has_room(OddVec at, const void *data)
{
    const Plot *plot = data;
    OddBox box = plot->box;
    box.centre = at;
    return odd_site_has_room(plot->site, &box, plot->covers);
}

/* Searches `bare`, a copy of the quarter, for a place that is clear of the gates too. */
static bool find_plot(const OddTownDraft *draft, OddQuarter *bare, const OddSolid *solid,
                      double range, OddVec *at)
{
    int index = odd_quarter_find(bare, ODD_LIST_SOLIDS, solid->id);
    if (index >= 0)
        g_array_remove_index(bare->solids, index);
    g_autoptr(OddSite) site = open_site(draft, bare);
    ODD_EACH (const OddGate, gate, bare->gates) {
        OddStreet opening = odd_gate_street(bare, gate, 4 * ODD_GATE_THRESHOLD);
        OddBox box = odd_street_box(&opening);
        odd_grid_add(site->covers[ODD_COVER_WAYS], &box);
    }
    ODD_EACH (const OddItem, item, bare->items)
        odd_site_reserve(site, odd_point_metres(item->at), odd_point_metres(item->at));
    guint covers = ODD_SOLIDS | ODD_WAYS | (solid->kind == ODD_SOLID_PROP ? 0 : ODD_PAVING);
    return odd_find_nearby(at, range, has_room, &(Plot){site, odd_solid_box(solid), covers});
}

typedef struct {
    OddId id;
    OddBox box;
} Newcomer;

static bool is_under(const OddQuarter *quarter, OddList list, const OddObject *object,
                     const void *data)
{
    const Newcomer *newcomer = data;
    const OddSolid *solid = (const OddSolid *)object;
    OddBox box = odd_solid_box(solid);
    OddBox core = odd_box_grow(&newcomer->box, -ODD_TOUCH);
    return !solid->pinned && solid->id != newcomer->id &&
           (solid->kind == ODD_SOLID_BUILDING || solid->kind == ODD_SOLID_PROP) &&
           odd_boxes_overlap(&box, &core);
}

/* Moves a solid to free ground close by, or else to the nearest where only unpinned things stand,
 * which make way. */
static bool move_solid(OddTownDraft *draft, OddId id, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddSolid *solid = (OddSolid *)odd_ref_find((OddRef){ODD_LIST_SOLIDS, id}, quarter);
    OddBox was = odd_solid_box(solid);
    OddVec size = odd_point_metres(quarter->size);
    OddVec at = {CLAMP(was.centre.x, 0, size.x), CLAMP(was.centre.y, 0, size.y)};
    g_autoptr(OddQuarter) full = odd_quarter_copy(quarter);
    g_autoptr(OddQuarter) cleared = odd_draft_copy_cleared(quarter);
    if (!find_plot(draft, full, solid, SMALL_STEP, &at) &&
        !find_plot(draft, cleared, solid, MAX(size.x, size.y), &at))
        return odd_fail(error, ODD_ERROR_UNSOUND, _("There is no room for solid %d."), id);
    solid->at = odd_point_cm(at);
    solid->pinned = true;
    Newcomer newcomer = {id, odd_solid_box(solid)};
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter);
    odd_draft_remove(quarter, ODD_LIST_SOLIDS, is_under, &newcomer);
    ODD_EACH (const OddSolid, old, before->solids) {
        OddBox box = odd_solid_box(old);
        if (is_under(before, ODD_LIST_SOLIDS, &old->object, &newcomer))
            settle_solid(draft, &box, NULL);
    }
    settle_solid(draft, &was, &newcomer.box);
    return true;
}

bool odd_remedy_move_off_street(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    return move_solid(draft, problem->objects[0].id, error);
}

bool odd_remedy_clear_gate(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    return move_solid(draft, problem->objects[1].id, error);
}

/* A generated building gives way to a pinned one; of two alike, the later moves. */
bool odd_remedy_part_buildings(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    const OddSolid *first = &named(draft, problem, 0)->solid;
    const OddSolid *second = &named(draft, problem, 1)->solid;
    if (first->pinned == second->pinned)
        return move_solid(draft, second->id, error);
    OddBox was = odd_solid_box(first->pinned ? second : first);
    remove_object(odd_town_draft_quarter(draft), named_ref(problem, first->pinned ? 1 : 0));
    settle_solid(draft, &was, NULL);
    return true;
}

bool odd_remedy_move_item(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    g_autoptr(OddSite) site = open_site(draft, odd_town_draft_quarter(draft));
    OddItem *item = &named(draft, problem, 0)->item;
    odd_site_move_item(site, item);
    item->pinned = true;
    if (site->quarter->nodes->len == 0)
        mend_paths(draft, NULL);
    return true;
}

bool odd_remedy_remove_item(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    remove_object(odd_town_draft_quarter(draft), named_ref(problem, 0));
    return true;
}

bool odd_remedy_add_flag(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    if (quarter->nodes->len == 0)
        mend_paths(draft, NULL);
    g_autoptr(OddQuarter) copy = odd_quarter_copy(quarter);
    odd_draft_remove_loose_edges(copy);
    g_autoptr(OddSite) site = open_site(draft, copy);
    g_autoptr(OddNetwork) network = odd_network_new(site);
    odd_place_items(network, 0, 0);
    const OddItem *flag = odd_quarter_find_item(copy, ODD_ITEM_FLAG);
    if (flag)
        odd_quarter_append(quarter, ODD_LIST_ITEMS, &flag->object);
    return true;
}

static bool place_gate_elsewhere(OddTownDraft *draft, OddGate place, GError **error)
{
    OddCm width = place.width;
    if (!odd_quarter_find_gate_place(odd_town_draft_quarter(draft), &place))
        return odd_fail(error, ODD_ERROR_UNSOUND, _("There would be no room for gate %d."),
                        place.id);
    place.width = width;
    return odd_command_place_gate(draft, &place, error);
}

bool odd_remedy_part_gates(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    bool moves_first =
        named(draft, problem, 1)->gate.pinned && !named(draft, problem, 0)->gate.pinned;
    return place_gate_elsewhere(draft, named(draft, problem, moves_first ? 0 : 1)->gate, error);
}

bool odd_remedy_widen_gate(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddGate place = named(draft, problem, 0)->gate;
    place.width = ODD_MIN_GATE_WIDTH;
    return odd_command_place_gate(draft, &place, error);
}

/* Shifts a street or an area by as much as it reaches outside. */
static bool push_inside(OddTownDraft *draft, OddRef ref, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddBounds bounds =
        odd_object_bounds(quarter, ref.list, odd_quarter_find(quarter, ref.list, ref.id));
    OddVec size = odd_point_metres(quarter->size);
    OddPoint by = odd_point_cm(odd_vec(MAX(-bounds.min.x, MIN(size.x - bounds.max.x, 0)),
                                       MAX(-bounds.min.y, MIN(size.y - bounds.max.y, 0))));
    OddPoint *places[2];
    for (int i = odd_object_places(ref.list, odd_ref_find(ref, quarter), places); i-- > 0;)
        *places[i] = (OddPoint){places[i]->x + by.x, places[i]->y + by.y};
    odd_edit_pin(quarter, ref, true);
    return odd_edit_refit(draft, before, error);
}

static void move_node_inside(OddTownDraft *draft, OddNode *node)
{
    g_autoptr(OddSite) site = open_site(draft, odd_town_draft_quarter(draft));
    odd_site_move_clear(site, &node->at, node->id);
    node->pinned = true;
    mend_paths(draft, &(OddBox){.centre = odd_point_metres(node->at), .axis = {1, 0}});
}

bool odd_remedy_move_inside(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddRef ref = named_ref(problem, 0);
    switch (ref.list) {
    case ODD_LIST_GATES:
        return place_gate_elsewhere(draft, named(draft, problem, 0)->gate, error);
    case ODD_LIST_SOLIDS:
        return move_solid(draft, ref.id, error);
    case ODD_LIST_ITEMS:
        return odd_remedy_move_item(draft, problem, error);
    case ODD_LIST_NODES:
        move_node_inside(draft, &named(draft, problem, 0)->node);
        return true;
    default:
        return push_inside(draft, ref, error);
    }
}
