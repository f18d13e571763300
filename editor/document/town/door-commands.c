#include "editor/document/town/door-commands.h"

#include "editor/document/town/doors.h"
#include "editor/document/town/editing.h"
#include "editor/document/town/field-value.h"
#include "editor/document/town/graph-parts.h"
#include "generator/quarter/gate-place.h"
#include "generator/quarter/mend.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/town/obstacles.h"
#include "shared/town/shape.h"

#define AGAINST 0.1 /* metres from a door to the wall that it stands against */

static bool same_end(OddLinkEnd a, OddLinkEnd b)
{
    return a.quarter == b.quarter && a.gate == b.gate;
}

static OddLink *find_link(const OddTown *town, OddLinkEnd end)
{
    ODD_EACH (OddLink, link, town->links)
        if (same_end(link->a, end) || same_end(link->b, end))
            return link;
    return NULL;
}

OddLinkEnd odd_town_far_end(const OddTown *town, OddLinkEnd near)
{
    const OddLink *link = find_link(town, near);
    if (!link)
        return (OddLinkEnd){0};
    return same_end(link->a, near) ? link->b : link->a;
}

OddLinkEnd odd_selected_door(const OddTownDraft *draft)
{
    const OddSelection *selection = draft->selection;
    if (!selection->quarter || selection->refs->len != 1 ||
        odd_selection_ref(selection, 0).list != ODD_LIST_GATES)
        return (OddLinkEnd){0};
    OddLinkEnd end = {selection->quarter, odd_selection_ref(selection, 0).id};
    const OddGate *gate = odd_town_find_gate(draft->town, end);
    return gate && gate->is_door ? end : (OddLinkEnd){0};
}

static bool open_far_door(OddTown *town, OddLinkEnd near, OddId destination, GError **error)
{
    OddNewQuarter small = {.is_empty = true, .side = ODD_MIN_QUARTER_SIDE / 100};
    if (destination == ODD_NEW_QUARTER)
        return odd_graph_add_quarter(town, near, small, error);
    OddLinkEnd far = {destination};
    OddGateForm form = {true, odd_town_find_gate(town, near)->width};
    if (!odd_graph_open_end(town, &far, form, error))
        return false;
    odd_graph_join_ends(town, near, far);
    return true;
}

/* The far door is pinned too, since the user is shown it and builds round it. */
static bool link_door(OddTown *town, OddLinkEnd near, OddId destination, GError **error)
{
    if (!open_far_door(town, near, destination, error))
        return false;
    OddLinkEnd far = g_array_index(town->links, OddLink, town->links->len - 1).b;
    odd_edit_pin(odd_town_edit_quarter(town, (guint)odd_town_find_quarter(town, far.quarter)),
                 (OddRef){ODD_LIST_GATES, far.gate}, true);
    return true;
}

static void pin_wall_behind(OddQuarter *quarter, const OddGate *door)
{
    OddVec at = odd_point_metres(door->at);
    ODD_EACH (OddSolid, solid, quarter->solids) {
        OddBox box = odd_solid_box(solid);
        if (odd_box_distance(&box, at) <= AGAINST &&
            odd_footprint_distance(&solid->footprint, at) <= AGAINST)
            solid->pinned = true;
    }
}

/* Where no paths are generated, the door's node gets an edge to the nearest that it can see. */
static void join_by_sight(OddQuarter *quarter, const OddGate *door)
{
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    OddVec from =
        odd_point_metres(((const OddNode *)odd_ref_find(odd_node_ref(door->node), quarter))->at);
    OddEdge edge = {.b = door->node};
    double least = INFINITY;
    ODD_EACH (const OddNode, node, quarter->nodes) {
        OddVec to = odd_point_metres(node->at);
        if (node->id != door->node && odd_vec_distance(from, to) < least &&
            !odd_obstacles_block(obstacles, from, to, NULL)) {
            least = odd_vec_distance(from, to);
            edge.a = node->id;
        }
    }
    if (edge.a)
        odd_quarter_append(quarter, ODD_LIST_EDGES, &edge.object);
}

static bool join_to_paths(OddTownDraft *draft, const OddQuarter *before, OddGate *door,
                          GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddId id = door->id;
    OddGateFrame frame = odd_gate_frame(quarter, door);
    odd_edit_bring_node(draft, quarter, door, frame);
    if (!odd_edit_may_refit(draft, quarter)) {
        join_by_sight(quarter, door);
        return true;
    }
    OddBox opening = odd_gate_frame_threshold(&frame, 0);
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    odd_quarter_mend_paths(quarter, &opening, &options);
    return odd_edit_open_way(draft, quarter, before, id, error);
}

bool odd_command_add_door(OddTownDraft *draft, const OddGate *place, OddId destination,
                          GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    OddGate door = *place;
    door.object = (OddObject){.id = odd_quarter_unused_id(before), .pinned = true};
    door.is_door = true;
    door.node = door.id; /* no node's, until it is given one */
    if (before->gates->len >= ODD_MAX_GATES)
        return odd_fail(error, ODD_ERROR_LIMIT, _("%s has no room for another door."),
                        before->name);
    if (!odd_edit_require_inside(before, door.at, error) ||
        !odd_edit_require_room(before, 3, error) ||
        !odd_object_check_fields(ODD_LIST_GATES, &door.object, error) ||
        !odd_gate_require_place(before, &door, error))
        return false;

    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddRef ref = odd_ref_of(ODD_LIST_GATES, &door.object);
    odd_quarter_append(quarter, ODD_LIST_GATES, &door.object);
    pin_wall_behind(quarter, &door);
    odd_edit_select_only(draft, ref);
    draft->label = _("Add Door");
    return join_to_paths(draft, before, (OddGate *)odd_ref_find(ref, quarter), error) &&
           link_door(draft->town, (OddLinkEnd){before->id, door.id}, destination, error);
}

static bool require_door(OddLinkEnd door, GError **error)
{
    return door.gate || odd_fail(error, ODD_ERROR_INVALID, _("Select one door."));
}

bool odd_command_lead_door(OddTownDraft *draft, OddId destination, GError **error)
{
    OddTown *town = draft->town;
    OddLinkEnd near = odd_selected_door(draft), far = odd_town_far_end(town, near);
    draft->label = _("Change Where the Door Leads");
    if (!require_door(near, error))
        return false;
    if (far.gate && far.quarter == destination)
        return true;
    if (!link_door(town, near, destination, error))
        return false;
    if (!far.gate)
        return true;
    /* The old link keeps its id, its mirror and its properties, and takes the new one's ends. */
    OddLink *link = find_link(town, near);
    const OddLink *added = &g_array_index(town->links, OddLink, town->links->len - 1);
    link->a = added->a;
    link->b = added->b;
    g_array_remove_index(town->links, town->links->len - 1);
    return odd_graph_seal_end(town, far, error);
}

bool odd_command_delete_door(OddTownDraft *draft, GError **error)
{
    OddLinkEnd door = odd_selected_door(draft);
    if (!require_door(door, error))
        return false;
    const OddLink *link = find_link(draft->town, door);
    if (link)
        odd_draft_select(draft, odd_graph_selection_new(ODD_GRAPH_LINKS, link->id));
    if (!(link ? odd_command_delete_in_graph(draft, error)
               : odd_graph_seal_end(draft->town, door, error)))
        return false;
    odd_graph_conclude(draft, _("Delete Door"), odd_selection_new(door.quarter));
    return true;
}
