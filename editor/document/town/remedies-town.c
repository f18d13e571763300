/* The remedies for problems with a town's names, starts and links. */
#include "editor/document/town/remedies.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/graph-commands.h"
#include "editor/document/town/graph-parts.h"
#include "editor/document/town/quarter-commands.h"
#include "generator/quarter/mend.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"

static guint count_name(const OddTown *town, const char *name)
{
    guint count = 0;
    for (guint i = 0; i < town->quarters->len; i++)
        count += g_str_equal(odd_town_quarter(town, i)->name, name);
    return count;
}

bool odd_remedy_rename_quarter(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddQuarter *quarter = draft->selection->quarter ? odd_town_draft_quarter(draft) : NULL;
    if (!quarter || count_name(draft->town, quarter->name) < 2)
        return odd_refuse_as_gone(error);
    for (guint number = 2;; number++) {
        g_autofree char *name = g_strdup_printf("%s %u", quarter->name, number);
        if (count_name(draft->town, name) == 0) {
            g_free(quarter->name);
            quarter->name = g_steal_pointer(&name);
            return true;
        }
    }
}

/* The index of the last link with that id, or -1. */
static int find_link(const OddTown *town, OddId id)
{
    int index = (int)town->links->len - 1;
    while (index >= 0 && g_array_index(town->links, OddLink, index).id != id)
        index--;
    return index;
}

bool odd_remedy_renumber_link(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    guint count = 0;
    OddId unused = 1;
    ODD_EACH (OddLink, link, draft->town->links) {
        if (link->id != problem->link || count++ == 0)
            continue;
        while (find_link(draft->town, unused) >= 0)
            unused++;
        link->id = unused;
    }
    return count > 1 || odd_refuse_as_gone(error);
}

/* Appends the ids of the quarters that are linked to that one and not yet in `seen`. */
static void queue_neighbours(const OddTown *town, OddId id, GArray *queue, GHashTable *seen)
{
    ODD_EACH (const OddLink, link, town->links) {
        OddId far = link->a.quarter == id ? link->b.quarter : link->a.quarter;
        if ((link->a.quarter == id || link->b.quarter == id) &&
            odd_town_find_quarter(town, far) >= 0 && g_hash_table_add(seen, GINT_TO_POINTER(far)))
            g_array_append_val(queue, far);
    }
}

/* The ids of a quarter and of all that links lead to from it, nearest first. */
static GArray *list_by_distance(const OddTown *town, OddId first)
{
    GArray *queue = g_array_new(false, false, sizeof(OddId));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_array_append_val(queue, first);
    g_hash_table_add(seen, GINT_TO_POINTER(first));
    for (guint i = 0; i < queue->len; i++)
        queue_neighbours(town, g_array_index(queue, OddId, i), queue, seen);
    return queue;
}

/* As many links from `other` as can be; any quarter but that one if none is linked to it. */
static OddId find_far_quarter(const OddTown *town, OddId other)
{
    g_autoptr(GArray) ids = list_by_distance(town, other);
    OddId far = g_array_index(ids, OddId, ids->len - 1);
    for (guint i = 0; far == other && i < town->quarters->len; i++)
        far = odd_town_quarter(town, i)->id;
    return far;
}

bool odd_remedy_choose_starts(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddId *starts = draft->town->starts.quarters;
    bool changed = false;
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        OddId other = starts[side == ODD_BLUE ? ODD_YELLOW : ODD_BLUE];
        if (odd_town_find_quarter(draft->town, starts[side]) >= 0 &&
            (side == ODD_BLUE || starts[side] != other))
            continue;
        starts[side] = find_far_quarter(draft->town, other);
        changed = true;
    }
    return changed || odd_refuse_as_gone(error);
}

static guint count_link_ends(const OddTown *town, OddLinkEnd end)
{
    guint count = 0;
    ODD_EACH (const OddLink, link, town->links)
        count += (link->a.quarter == end.quarter && link->a.gate == end.gate) +
                 (link->b.quarter == end.quarter && link->b.gate == end.gate);
    return count;
}

static bool is_bad_end(const OddTown *town, OddLinkEnd end)
{
    return !odd_town_find_gate(town, end) || count_link_ends(town, end) > 1;
}

/* A gate that this leaves unlinked is a problem of its own, which the user may seal or link. */
bool odd_remedy_remove_link(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddTown *town = draft->town;
    for (guint i = town->links->len; i-- > 0;) {
        const OddLink *link = &g_array_index(town->links, OddLink, i);
        if (link->id == problem->link && (is_bad_end(town, link->a) || is_bad_end(town, link->b))) {
            g_array_remove_index(town->links, i);
            return true;
        }
    }
    return odd_refuse_as_gone(error);
}

bool odd_remedy_seal_gate(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddLinkEnd end = {problem->quarter, problem->objects[0].id};
    if (!odd_town_find_gate(draft->town, end) || count_link_ends(draft->town, end) > 0)
        return odd_refuse_as_gone(error);
    return odd_graph_seal_end(draft->town, end, error);
}

/* A gate that was set by hand decides; else the narrower, since that width fits at both ends. */
bool odd_remedy_match_gates(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    int index = find_link(draft->town, problem->link);
    const OddLink *link = index < 0 ? NULL : &g_array_index(draft->town->links, OddLink, index);
    const OddGate *a = link ? odd_town_find_gate(draft->town, link->a) : NULL;
    const OddGate *b = link ? odd_town_find_gate(draft->town, link->b) : NULL;
    if (!a || !b || a->width == b->width)
        return odd_refuse_as_gone(error);
    bool a_decides = a->pinned != b->pinned ? a->pinned : a->width < b->width;
    OddGate place = a_decides ? *a : *b;
    draft->selection->quarter = a_decides ? link->a.quarter : link->b.quarter;
    return odd_command_place_gate(draft, &place, error);
}

static bool is_listed(const GArray *ids, OddId wanted)
{
    ODD_EACH (const OddId, id, ids)
        if (*id == wanted)
            return true;
    return false;
}

/* The break may be in another quarter than the node that the problem names. */
bool odd_remedy_reconnect(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    if (!draft->selection->quarter)
        return odd_refuse_as_gone(error);
    g_autoptr(GArray) ids = list_by_distance(draft->town, problem->quarter);
    ODD_EACH (const OddId, id, ids) {
        int index = odd_town_find_quarter(draft->town, *id);
        guint parts = odd_count_path_parts(odd_town_quarter(draft->town, index));
        if (parts < 2)
            continue;
        g_autoptr(OddQuarter) mended = odd_quarter_copy(odd_town_quarter(draft->town, index));
        OddBuildOptions options = odd_edit_options(draft->town, mended);
        odd_quarter_mend_paths(mended, NULL, &options);
        if (odd_count_path_parts(mended) < parts ||
            (!odd_quarter_is_frozen(mended) && odd_open_way(mended, &options))) {
            odd_town_replace_quarter(draft->town, index, g_steal_pointer(&mended));
            draft->selection->quarter = *id;
            return true;
        }
    }
    for (guint i = 0; ids->len < draft->town->quarters->len && i < draft->town->quarters->len;
         i++) {
        OddId other = odd_town_quarter(draft->town, i)->id;
        if (!is_listed(ids, other))
            return odd_command_link(draft, problem->quarter, other, false, error);
    }
    return odd_fail(error, ODD_ERROR_UNSOUND,
                    _("No new path can join these up. Clear a way, or add a link in the town "
                      "graph."));
}
