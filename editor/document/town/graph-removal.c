/* Takes quarters and links out of a town, and mends what they leave. */
#include "editor/document/town/graph-parts.h"

#include "editor/document/town/tracing.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/sets.h"
#include "shared/town/atlas.h"

/* clang-format off */
G_DEFINE_QUARK(odd-graph-error, odd_graph_error)
/* clang-format on */

/* A gate that has lost its link. */
typedef struct {
    OddLinkEnd end;
    guint quarter; /* its index */
    OddGateForm form;
    bool bereaved; /* the quarter beyond it has gone, so it may lead somewhere else */
    bool relinked;
} Loose;

/* `first` is the number of the quarter's first node among all of the town's. */
static guint join_nodes(guint *sets, const OddQuarter *quarter, guint first)
{
    guint joins = 0;
    ODD_EACH (const OddEdge, edge, quarter->edges) {
        int a = odd_quarter_find(quarter, ODD_LIST_NODES, edge->a);
        int b = odd_quarter_find(quarter, ODD_LIST_NODES, edge->b);
        joins += a >= 0 && b >= 0 && odd_sets_join(sets, first + (guint)a, first + (guint)b);
    }
    return joins;
}

static int find_gate_node(const OddQuarter *quarter, guint gate)
{
    return odd_quarter_find(quarter, ODD_LIST_NODES,
                            g_array_index(quarter->gates, OddGate, gate).node);
}

/* Of the path-graph, since a quarter's own paths need not join all of its gates. The checker would
 * tell too, but only after examining every quarter in full. */
static guint count_parts(const OddTown *town)
{
    guint count = town->quarters->len;
    g_autofree guint *firsts = g_new0(guint, count + 1);
    for (guint i = 0; i < count; i++)
        firsts[i + 1] = firsts[i] + odd_town_quarter(town, i)->nodes->len;
    guint parts = firsts[count];
    g_autofree guint *sets = odd_sets_new(parts);
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    for (guint i = 0; i < count; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        parts -= join_nodes(sets, quarter, firsts[i]);
        for (guint gate = 0; gate < quarter->gates->len; gate++) {
            const OddPassage *way = odd_atlas_passage(atlas, i, gate);
            int near = find_gate_node(quarter, gate);
            int far = way ? find_gate_node(odd_town_quarter(town, way->quarter), way->gate) : -1;
            parts -=
                near >= 0 && far >= 0 &&
                odd_sets_join(sets, firsts[i] + (guint)near, firsts[way->quarter] + (guint)far);
        }
    }
    return parts;
}

static bool is_doomed(const OddTownDraft *draft, OddId quarter)
{
    return odd_graph_selection_has(draft->selection, ODD_GRAPH_QUARTERS, quarter);
}

static void note_loose(GArray *loose, const OddTown *town, OddLinkEnd end, bool bereaved)
{
    const OddGate *gate = odd_town_find_gate(town, end);
    if (!gate)
        return;
    Loose entry = {end,
                   (guint)odd_town_find_quarter(town, end.quarter),
                   {gate->is_door, gate->width},
                   bereaved};
    g_array_append_val(loose, entry);
}

/* Returns the gates that are left loose. */
static GArray *remove_selected(OddTownDraft *draft)
{
    OddTown *town = draft->town;
    for (guint i = town->quarters->len; i-- > 0;)
        if (is_doomed(draft, odd_town_quarter(town, i)->id))
            g_ptr_array_remove_index(town->quarters, i);

    GArray *loose = g_array_new(FALSE, FALSE, sizeof(Loose));
    for (guint i = town->links->len; i-- > 0;) {
        const OddLink *link = &g_array_index(town->links, OddLink, i);
        bool bereaves = is_doomed(draft, link->a.quarter) || is_doomed(draft, link->b.quarter);
        if (!bereaves && !odd_graph_selection_has(draft->selection, ODD_GRAPH_LINKS, link->id))
            continue;
        note_loose(loose, town, link->a, bereaves);
        note_loose(loose, town, link->b, bereaves);
        g_array_remove_index(town->links, i);
    }
    return loose;
}

/* The sets of quarters that links join, by index. To g_free(). */
static guint *group_quarters(const OddTown *town)
{
    guint *sets = odd_sets_new(town->quarters->len);
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    ODD_EACH (const OddLink, link, town->links) {
        int a = odd_atlas_find_quarter(atlas, link->a.quarter);
        int b = odd_atlas_find_quarter(atlas, link->b.quarter);
        if (a >= 0 && b >= 0)
            odd_sets_join(sets, (guint)a, (guint)b);
    }
    return sets;
}

static bool is_free(const Loose *loose)
{
    return loose->bereaved && !loose->relinked;
}

/* Two loose gates that fit each other are linked as they are, which changes neither quarter. */
static void pair_gates(OddTown *town, GArray *loose, guint *sets)
{
    ODD_EACH (Loose, a, loose) {
        for (Loose *b = a + 1; b != a_end && is_free(a); b++) {
            if (is_free(b) && a->form.width == b->form.width &&
                odd_sets_join(sets, a->quarter, b->quarter)) {
                odd_graph_join_ends(town, a->end, b->end);
                a->relinked = b->relinked = true;
            }
        }
    }
}

/* Each part that is still cut off gets a new gate in the first former neighbour that has room. */
static bool adopt_parts(OddTown *town, GArray *loose, guint *sets, GError **error)
{
    ODD_EACH (Loose, orphan, loose) {
        ODD_EACH (const Loose, host, loose) {
            OddLinkEnd near = orphan->end, far = host->end;
            if (!orphan->bereaved || !host->bereaved ||
                odd_sets_find(sets, host->quarter) == odd_sets_find(sets, orphan->quarter) ||
                !odd_graph_open_end(town, &far, orphan->form, NULL))
                continue;
            if (orphan->relinked && !odd_graph_open_end(town, &near, orphan->form, error))
                return false;
            odd_sets_join(sets, host->quarter, orphan->quarter);
            odd_graph_join_ends(town, near, far);
            orphan->relinked = true;
            break;
        }
    }
    return true;
}

static OddId choose_start(const OddTown *town, const GArray *loose, OddId taken)
{
    ODD_EACH (const Loose, gate, loose)
        if (gate->bereaved && gate->end.quarter != taken)
            return gate->end.quarter;
    return odd_town_quarter(town, odd_town_quarter(town, 0)->id == taken)->id;
}

static const char *label_of(const OddSelection *selection)
{
    guint quarters = odd_selection_count(selection, ODD_GRAPH_QUARTERS);
    if (!quarters)
        return _("Unlink Quarters");
    return quarters == 1 ? _("Delete Quarter") : _("Delete Quarters");
}

bool odd_command_delete_in_graph(OddTownDraft *draft, GError **error)
{
    OddTown *town = draft->town;
    if (!draft->selection->refs->len)
        return odd_fail(error, ODD_ERROR_INVALID, _("No quarter or link is selected."));
    g_autoptr(OddTown) before = odd_town_copy(town);
    g_autoptr(GArray) loose = remove_selected(draft);
    if (town->quarters->len < ODD_MIN_QUARTERS)
        return odd_fail(error, ODD_ERROR_LIMIT, _("A town needs at least %d quarters."),
                        ODD_MIN_QUARTERS);

    g_autofree guint *sets = group_quarters(town);
    pair_gates(town, loose, sets);
    if (!adopt_parts(town, loose, sets, error))
        return false;
    ODD_EACH (const Loose, gate, loose)
        if (!gate->relinked && !odd_graph_seal_end(town, gate->end, error))
            return false;

    guint parts = count_parts(town);
    if (parts > 1 && parts > count_parts(before)) {
        g_set_error_literal(error, ODD_GRAPH_ERROR, ODD_GRAPH_ERROR_SPLIT,
                            _("That would cut the town in two. Link the parts another way first."));
        return false;
    }
    OddId *starts = town->starts.quarters;
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        if (is_doomed(draft, starts[side]))
            starts[side] = choose_start(town, loose, starts[odd_side_other(side)]);
    ODD_EACH (const OddRef, ref, draft->selection->refs)
        if (ref->list == ODD_GRAPH_QUARTERS)
            odd_command_remove_tracing(draft, ref->id);
    odd_graph_conclude(draft, label_of(draft->selection), odd_selection_new(0));
    return true;
}
