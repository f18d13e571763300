/* Makes links, and opens and seals the gates at their ends. */
#include "editor/document/town/graph-parts.h"

#include "editor/document/town/editing.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"

enum {
    MOST_PLACES_TRIED = 4
};

const OddLink *odd_town_find_link(const OddTown *town, OddId id)
{
    ODD_EACH (const OddLink, link, town->links)
        if (link->id == id)
            return link;
    return NULL;
}

bool odd_graph_open_end(OddTown *town, OddLinkEnd *end, OddCm width, GError **error)
{
    int index = odd_graph_require_quarter(town, end->quarter, error);
    if (index < 0)
        return false;
    OddQuarter *quarter = odd_town_edit_quarter(town, (guint)index);
    OddBuildOptions options = odd_edit_options(town, quarter);

    /* A place that fails gets a gate in this copy, so that the next search avoids it. */
    g_autoptr(OddQuarter) tried = odd_quarter_copy(quarter);
    g_autoptr(GError) first = NULL;
    OddGate gate = {0};
    for (int i = 0; i < MOST_PLACES_TRIED && odd_quarter_find_gate_place(tried, &gate); i++) {
        gate.width = width;
        if (odd_quarter_open_gate(quarter, &gate, &options, first ? NULL : &first)) {
            end->gate = gate.id;
            return true;
        }
        odd_quarter_append(tried, ODD_LIST_GATES, &gate.object);
    }
    if (!first)
        return odd_fail(error, ODD_ERROR_LIMIT, _("%s has no room for another gate."),
                        quarter->name);
    return odd_fail(error, first->code, _("No gate can be opened in %s. %s"), quarter->name,
                    first->message);
}

bool odd_graph_seal_end(OddTown *town, OddLinkEnd end, GError **error)
{
    int index = odd_town_find_quarter(town, end.quarter);
    if (index < 0 ||
        odd_quarter_find(odd_town_quarter(town, (guint)index), ODD_LIST_GATES, end.gate) < 0)
        return true;
    OddQuarter *quarter = odd_town_edit_quarter(town, (guint)index);
    OddBuildOptions options = odd_edit_options(town, quarter);
    if (odd_quarter_seal_gate(quarter, end.gate, &options, error))
        return true;
    g_prefix_error(error, _("Gate %d of %s cannot be sealed. "), end.gate, quarter->name);
    return false;
}

OddId odd_graph_join_ends(OddTown *town, OddLinkEnd a, OddLinkEnd b)
{
    OddLink link = {.id = odd_graph_unused_id(town, ODD_GRAPH_LINKS), .a = a, .b = b};
    g_array_append_val(town->links, link);
    return link.id;
}

bool odd_command_link(OddTownDraft *draft, OddId a, OddId b, GError **error)
{
    OddLinkEnd from = {a}, to = {b};
    if (!odd_graph_open_end(draft->town, &from, ODD_GATE_WIDTH, error) ||
        !odd_graph_open_end(draft->town, &to, ODD_GATE_WIDTH, error))
        return false;
    OddId link = odd_graph_join_ends(draft->town, from, to);
    odd_graph_conclude(draft, _("Link Quarters"), odd_graph_selection_new(ODD_GRAPH_LINKS, link));
    return true;
}

void odd_command_set_mirror(OddTownDraft *draft, bool mirror)
{
    draft->label = mirror ? _("Make Mirror Link") : _("Make Plain Link");
    ODD_EACH (OddLink, link, draft->town->links)
        if (odd_graph_selection_has(draft->selection, ODD_GRAPH_LINKS, link->id))
            link->mirror = mirror;
}
