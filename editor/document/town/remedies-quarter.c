/* The remedies for one quarter's ids, paths, items and streets, and the steps that others share. */
#include "editor/document/town/remedies.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/field-value.h"
#include "generator/quarter/border.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/mend.h"
#include "shared/town/check-enclosure.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"

OddRef odd_problem_ref(const OddProblem *problem, guint index)
{
    return (OddRef){problem->objects[index].list, problem->objects[index].id};
}

OddAnyObject *odd_problem_object(OddTownDraft *draft, const OddProblem *problem, guint index)
{
    return (OddAnyObject *)odd_ref_find(odd_problem_ref(problem, index),
                                        odd_town_draft_quarter(draft));
}

static OddSite *open_site(OddTownDraft *draft)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    return odd_draft_reopen(quarter, &options, odd_quarter_unused_id(quarter));
}

static void mend_paths(OddTownDraft *draft, const OddBox *where)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    odd_quarter_mend_paths(quarter, where, &options);
}

void odd_close_border(OddTownDraft *draft)
{
    g_autoptr(OddSite) site = open_site(draft);
    /* Only a generated border is known to follow the blocks. */
    const OddQuarter *quarter = site->quarter;
    if (quarter->has_seed && quarter->pattern && !odd_quarter_is_frozen(quarter)) {
        g_autoptr(OddBlocks) blocks = odd_blocks_new(site);
        odd_polygon_free(odd_build_border(site, blocks));
    }
    if (odd_quarter_leaks(quarter))
        odd_close_rim(site);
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

/* Round the solid, the water or the door that a problem names last. */
static OddBox box_of_blocker(OddTownDraft *draft, const OddProblem *problem)
{
    guint last = odd_problem_count_objects(problem) - 1;
    const OddAnyObject *blocker = odd_problem_object(draft, problem, last);
    OddList list = problem->objects[last].list;
    if (list != ODD_LIST_GATES)
        return odd_footprint_box(odd_object_footprint(list, &blocker->object));
    OddGateFrame frame = odd_gate_frame(odd_town_draft_quarter(draft), &blocker->gate);
    return odd_gate_frame_threshold(&frame, 0);
}

bool odd_remedy_go_round(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddBox box = box_of_blocker(draft, problem);
    if (problem->kind == ODD_PROBLEM_BLOCKED_GATE_PATH)
        odd_problem_object(draft, problem, 0)->gate.node = 0;
    mend_paths(draft, &box);
    return true;
}

bool odd_remedy_seal(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    odd_close_border(draft);
    return true;
}

static void move_item(OddTownDraft *draft, OddItem *item)
{
    g_autoptr(OddSite) site = open_site(draft);
    odd_site_move_item(site, item);
    if (odd_town_draft_quarter(draft)->nodes->len == 0)
        mend_paths(draft, NULL);
}

bool odd_remedy_move_item(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddItem *item = &odd_problem_object(draft, problem, 0)->item;
    g_autoptr(OddSite) site = open_site(draft);
    OddVec at = odd_point_metres(item->at);

    /* The author has chosen its place, so the paths come to it. */
    if (item->pinned && odd_site_is_walkable(site, at, at)) {
        mend_paths(draft, NULL);
        return true;
    }
    item->pinned = true;
    move_item(draft, item);
    return true;
}

bool odd_remedy_remove_item(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    g_array_remove_index(quarter->items,
                         odd_quarter_find(quarter, ODD_LIST_ITEMS, problem->objects[0].id));
    return true;
}

/* As near to the middle of the quarter as a walker can come. */
bool odd_remedy_add_flag(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddItem flag = {.id = odd_quarter_unused_id(quarter),
                    .kind = ODD_ITEM_FLAG,
                    .at = {quarter->size.x / 2, quarter->size.y / 2}};
    odd_quarter_append(quarter, ODD_LIST_ITEMS, &flag.object);
    move_item(draft, &g_array_index(quarter->items, OddItem, quarter->items->len - 1));
    return true;
}

static OddPoint clamp_point(OddPoint point, const void *data)
{
    const OddExtent *room = data;
    return (OddPoint){CLAMP(point.x, room->min.x, room->max.x),
                      CLAMP(point.y, room->min.y, room->max.y)};
}

/* Shifts a street or an area by as much as it reaches outside. A street that is too long for that
 * has its points pulled in. */
static bool push_inside(OddTownDraft *draft, OddRef ref, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddObject *object = odd_ref_find(ref, quarter);
    OddBounds bounds =
        odd_object_bounds(quarter, ref.list, odd_quarter_find(quarter, ref.list, ref.id));
    OddVec size = odd_point_metres(quarter->size), span = odd_vec_sub(bounds.max, bounds.min);
    OddVec by = {MAX(-bounds.min.x, MIN(size.x - bounds.max.x, 0)),
                 MAX(-bounds.min.y, MIN(size.y - bounds.max.y, 0))};
    if (ref.list == ODD_LIST_STREETS && (span.x > size.x || span.y > size.y))
        odd_object_map_points(ref.list, object, clamp_point, &(OddExtent){.max = quarter->size});
    else
        odd_object_shift(ref.list, object, odd_point_cm(by));
    object->pinned = true;
    return odd_object_check_fields(ref.list, object, error) && odd_edit_refit(draft, before, error);
}

static void move_node_inside(OddTownDraft *draft, OddNode *node)
{
    g_autoptr(OddSite) site = open_site(draft);
    odd_site_move_clear(site, &node->at, node->id);
    node->pinned = true;
    mend_paths(draft, &(OddBox){.centre = odd_point_metres(node->at), .axis = {1, 0}});
}

bool odd_remedy_move_inside(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddRef ref = odd_problem_ref(problem, 0);
    switch (ref.list) {
    case ODD_LIST_GATES:
        return odd_remedy_move_gate(draft, problem, error);
    case ODD_LIST_SOLIDS:
        return odd_remedy_pull_shape_inside(draft, problem, error);
    case ODD_LIST_AREAS:
        return odd_remedy_pull_shape_inside(draft, problem, NULL) || push_inside(draft, ref, error);
    case ODD_LIST_ITEMS:
        return odd_remedy_move_item(draft, problem, error);
    case ODD_LIST_NODES:
        move_node_inside(draft, &odd_problem_object(draft, problem, 0)->node);
        return true;
    default:
        return push_inside(draft, ref, error);
    }
}
