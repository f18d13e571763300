/* Makes links, and opens and seals the gates at their ends. */
#include "editor/document/town/graph-parts.h"

#include "editor/document/town/doors.h"
#include "editor/document/town/editing.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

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

static const OddQuarter *find_quarter(const OddTown *town, OddId id)
{
    int index = odd_town_find_quarter(town, id);
    return index < 0 ? NULL : odd_town_quarter(town, (guint)index);
}

static bool takes_only_doors(const OddQuarter *quarter)
{
    return quarter && (odd_quarter_is_frozen(quarter) || quarter->pattern == ODD_PATTERN_IMPORTED);
}

OddGateForm odd_graph_choose_form(const OddTown *town, OddId a, OddId b, bool is_door)
{
    is_door |= takes_only_doors(find_quarter(town, a)) || takes_only_doors(find_quarter(town, b));
    return (OddGateForm){is_door, is_door ? ODD_DOOR_WIDTH : ODD_GATE_WIDTH};
}

/* The generator finds a house front for it. Failing that, it stands beside a node that is there. */
static bool open_door(const OddTown *town, OddQuarter *quarter, OddLinkEnd *end, OddCm width,
                      GError **error)
{
    OddGate door = {.is_door = true, .width = width, .height = ODD_DOOR_HEIGHT};
    OddBuildOptions options = odd_edit_options(town, quarter);
    if (!odd_quarter_is_frozen(quarter) && odd_quarter_open_gate(quarter, &door, &options, NULL)) {
        end->gate = door.id;
        return true;
    }
    door.id = odd_quarter_unused_id(quarter);
    if (!odd_edit_require_room(quarter, 1, error))
        return false;
    if (quarter->gates->len >= ODD_MAX_GATES ||
        !odd_door_find_place(quarter, &door, odd_vec_scale(odd_point_metres(quarter->size), 0.5)))
        return odd_fail(error, ODD_ERROR_LIMIT, _("%s has no room for another door."),
                        quarter->name);
    odd_quarter_append(quarter, ODD_LIST_GATES, &door.object);
    end->gate = door.id;
    return true;
}

static bool open_rim(const OddTown *town, OddQuarter *quarter, OddLinkEnd *end, OddCm width,
                     GError **error)
{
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

bool odd_graph_open_end(OddTown *town, OddLinkEnd *end, OddGateForm form, GError **error)
{
    int index = odd_graph_require_quarter(town, end->quarter, error);
    if (index < 0)
        return false;
    OddQuarter *quarter = odd_town_edit_quarter(town, (guint)index);
    return form.is_door || takes_only_doors(quarter)
               ? open_door(town, quarter, end, form.width, error)
               : open_rim(town, quarter, end, form.width, error);
}

bool odd_graph_seal_end(OddTown *town, OddLinkEnd end, GError **error)
{
    if (!odd_town_find_gate(town, end))
        return true;
    OddQuarter *quarter =
        odd_town_edit_quarter(town, (guint)odd_town_find_quarter(town, end.quarter));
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

bool odd_command_link(OddTownDraft *draft, OddId a, OddId b, bool by_doors, GError **error)
{
    OddLinkEnd from = {a}, to = {b};
    OddGateForm form = odd_graph_choose_form(draft->town, a, b, by_doors);
    if (!odd_graph_open_end(draft->town, &from, form, error) ||
        !odd_graph_open_end(draft->town, &to, form, error))
        return false;
    OddId link = odd_graph_join_ends(draft->town, from, to);
    odd_graph_conclude(draft, _("Link Quarters"), odd_graph_selection_new(ODD_GRAPH_LINKS, link));
    return true;
}

/* The new gate opens first, since a quarter's paths are kept joined to its gates. */
static bool replace_end(OddTown *town, OddLinkEnd *end, OddGateForm form, GError **error)
{
    OddLinkEnd old = *end;
    const OddGate *gate = odd_town_find_gate(town, old);
    if (gate && gate->is_door == form.is_door && gate->width == form.width)
        return true;
    return odd_graph_open_end(town, end, form, error) &&
           (!gate || odd_graph_seal_end(town, old, error));
}

static bool require_open_rim(const OddTown *town, OddLinkEnd end, GError **error)
{
    const OddQuarter *quarter = find_quarter(town, end.quarter);
    return !quarter || odd_edit_require_generated(quarter, ODD_STAGE_STREETS, error);
}

static bool replace_ends(OddTown *town, OddLink *link, bool by_doors, GError **error)
{
    OddGateForm form = odd_graph_choose_form(town, 0, 0, by_doors);
    return require_open_rim(town, link->a, error) && require_open_rim(town, link->b, error) &&
           replace_end(town, &link->a, form, error) && replace_end(town, &link->b, form, error);
}

bool odd_command_set_doors(OddTownDraft *draft, bool by_doors, GError **error)
{
    draft->label = by_doors ? _("Link by Doors") : _("Link by Gates");
    ODD_EACH (OddLink, link, draft->town->links) {
        if (odd_graph_selection_has(draft->selection, ODD_GRAPH_LINKS, link->id) &&
            odd_link_has_door(draft->town, link) != by_doors &&
            !replace_ends(draft->town, link, by_doors, error))
            return false;
    }
    return true;
}

void odd_command_set_mirror(OddTownDraft *draft, bool mirror)
{
    draft->label = mirror ? _("Make Mirror Link") : _("Make Plain Link");
    ODD_EACH (OddLink, link, draft->town->links)
        if (odd_graph_selection_has(draft->selection, ODD_GRAPH_LINKS, link->id))
            link->mirror = mirror;
}
