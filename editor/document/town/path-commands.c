#include "editor/document/town/path-commands.h"

#include "editor/document/town/editing.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"

static bool require_two_nodes(const OddQuarter *quarter, OddId a, OddId b, GError **error)
{
    return odd_edit_require_node(quarter, a, error) && odd_edit_require_node(quarter, b, error) &&
           (a != b || odd_fail(error, ODD_ERROR_INVALID, _("That takes two different nodes.")));
}

bool odd_command_join(OddTownDraft *draft, OddId a, OddId b, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    if (!require_two_nodes(quarter, a, b, error))
        return false;
    if (odd_quarter_find_edge(quarter, a, b) >= 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("Nodes %d and %d are joined already."), a, b);

    OddEdge edge = {.a = a, .b = b};
    odd_edit_pin(quarter, odd_ref_of(ODD_LIST_EDGES, &edge.object), true);
    return odd_edit_append(draft, ODD_LIST_EDGES, &edge.object, error);
}

bool odd_command_merge(OddTownDraft *draft, OddId kept, OddId gone, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    if (!require_two_nodes(quarter, kept, gone, error))
        return false;
    for (guint i = quarter->edges->len; i-- > 0;) {
        OddEdge *edge = &g_array_index(quarter->edges, OddEdge, i);
        if (edge->a != gone && edge->b != gone)
            continue;
        OddId far = edge->a == gone ? edge->b : edge->a;
        if (far == kept || odd_quarter_find_edge(quarter, kept, far) >= 0)
            g_array_remove_index(quarter->edges, i);
        else
            *(edge->a == gone ? &edge->a : &edge->b) = kept;
    }
    ODD_EACH (OddGate, gate, quarter->gates)
        gate->node = gate->node == gone ? kept : gate->node;
    g_array_remove_index(quarter->nodes, odd_quarter_find(quarter, ODD_LIST_NODES, gone));

    odd_edit_pin(quarter, odd_node_ref(kept), true);
    odd_edit_select_only(draft, odd_node_ref(kept));
    draft->label = _("Merge Nodes");
    return true;
}

bool odd_command_split(OddTownDraft *draft, OddId a, OddId b, OddPoint at, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    int index = odd_quarter_find_edge(quarter, a, b);
    if (index < 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("No edge joins nodes %d and %d."), a, b);
    OddNode node = {.id = odd_quarter_unused_id(quarter), .pinned = true, .at = at};
    if (!require_two_nodes(quarter, a, b, error) || !odd_edit_require_inside(quarter, at, error) ||
        !odd_edit_require_room(quarter, 2, error) ||
        !odd_edit_append(draft, ODD_LIST_NODES, &node.object, error))
        return false;

    OddEdge *first = &g_array_index(quarter->edges, OddEdge, index);
    odd_edit_pin(quarter, odd_ref_of(ODD_LIST_EDGES, &first->object), true);
    OddEdge second = *first;
    first->b = second.a = node.id;
    odd_quarter_append(quarter, ODD_LIST_EDGES, &second.object);
    draft->label = _("Split Edge");
    return true;
}

bool odd_command_rebuild_paths(OddTownDraft *draft, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    if (!odd_edit_require_generated(quarter, ODD_STAGE_PATHS, error) ||
        !odd_quarter_build(quarter, ODD_STAGE_PATHS, &options, error))
        return false;
    odd_edit_keep_pinned_selected(draft);
    draft->label = _("Rebuild Paths");
    return true;
}
