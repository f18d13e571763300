#include "editor/document/town/graph-parts.h"

#include "editor/document/town/editing.h"
#include "generator/town/generate.h"
#include "generator/town/names.h"
#include "generator/town/plots.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/random.h"

void odd_graph_conclude(OddTownDraft *draft, const char *label, OddSelection *selection)
{
    draft->label = label;
    odd_selection_free(draft->selection);
    draft->selection = selection;
}

int odd_graph_require_quarter(const OddTown *town, OddId id, GError **error)
{
    int index = odd_town_find_quarter(town, id);
    if (index < 0)
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("The town has no quarter %d."), id);
    return index;
}

OddId odd_graph_unused_id(const OddTown *town, OddGraphPart part)
{
    bool links = part == ODD_GRAPH_LINKS;
    OddId highest = 0;
    for (guint i = 0; i < (links ? town->links->len : town->quarters->len); i++)
        highest = MAX(highest, links ? g_array_index(town->links, OddLink, i).id
                                     : odd_town_quarter(town, i)->id);
    if (highest < G_MAXINT32)
        return highest + 1;
    OddId id = 1;
    while (links ? odd_town_find_link(town, id) != NULL : odd_town_find_quarter(town, id) >= 0)
        id++;
    return id;
}

/* One more name than there are quarters includes one that none of them has. */
static char *choose_name(const OddTown *town, guint64 seed)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < town->quarters->len; i++)
        g_hash_table_add(taken, odd_town_quarter(town, i)->name);
    g_auto(GStrv) names = odd_name_quarters(seed, town->quarters->len + 1);
    char **name = names;
    while (g_hash_table_contains(taken, *name))
        name++;
    return g_strdup(*name);
}

/* The rarest of the built-in styles. */
static const char *choose_style(const OddTown *town)
{
    const char *best = NULL;
    guint least = G_MAXUINT;
    for (const char *const *name = odd_style_names; *name; name++) {
        const char *style = g_intern_static_string(*name);
        guint count = 0;
        for (guint i = 0; i < town->quarters->len; i++)
            count += odd_town_quarter(town, i)->style == style;
        if (count < least) {
            best = style;
            least = count;
        }
    }
    return best;
}

/* An unbuilt quarter with one gate: the first of a town of two. */
static OddQuarter *lay_plot(const char *name, OddTownOptions options, guint64 seed)
{
    g_autoptr(OddGraph) graph = odd_graph_new(2);
    odd_graph_add_link(graph, 0, 1, false);
    graph->names = g_strdupv((char *[]){(char *)name, (char *)name, NULL});
    options.graph = graph;
    g_autoptr(OddAdjacency) adjacency = odd_adjacency_new(graph);
    g_autoptr(OddTown) pair = odd_town_new(name);
    odd_town_lay_plots(pair, graph, adjacency, &options, seed);
    return odd_quarter_ref(odd_town_quarter(pair, 0));
}

static bool build(const OddTown *town, OddQuarter *quarter, const OddTownOptions *recorded,
                  GError **error)
{
    OddBuildOptions options = {quarter->seed, odd_town_quarter_style(town, quarter),
                               (guint)recorded->gun_boxes, (guint)recorded->heal_boxes};
    return recorded->is_empty ? odd_quarter_empty(quarter, &options, error)
                              : odd_quarter_build(quarter, ODD_STAGE_STREETS, &options, error);
}

/* An empty quarter takes after its neighbour, where the town's options leave that open. */
static void take_after(OddTownOptions *options, const OddTown *town, const OddQuarter *neighbour)
{
    odd_town_options_make_empty(options);
    options->style = odd_town_quarter_style(town, neighbour);
    if (!options->quarter_size[0]) {
        options->quarter_size[0] = neighbour->size.x / 100;
        options->quarter_size[1] = neighbour->size.y / 100;
    }
}

bool odd_graph_add_quarter(OddTown *town, OddLinkEnd near, OddNewQuarter wish, GError **error)
{
    if (town->quarters->len >= ODD_MAX_QUARTERS)
        return odd_fail(error, ODD_ERROR_LIMIT, _("A town can have at most %d quarters."),
                        ODD_MAX_QUARTERS);
    OddTownOptions options;
    if (!odd_town_options_read(town, &options, error))
        return false;
    guint neighbour = (guint)odd_town_find_quarter(town, near.quarter);
    const OddGate *gate = odd_town_find_gate(town, near);
    if (wish.is_empty || options.pattern == ODD_PATTERN_DRAWN)
        take_after(&options, town, odd_town_quarter(town, neighbour));
    if (wish.side)
        options.quarter_size[0] = options.quarter_size[1] = wish.side;
    options.doors = gate->is_door;

    OddId id = odd_graph_unused_id(town, ODD_GRAPH_QUARTERS);
    guint64 seed = ODD_HASH(town->generator.seed, id, near.quarter, near.gate);
    g_autofree char *name = choose_name(town, seed);
    g_autoptr(OddQuarter) quarter = lay_plot(name, options, seed);
    OddGate *far = &g_array_index(quarter->gates, OddGate, 0);
    OddLinkEnd far_end = {id, far->id};
    far->width = gate->width;
    far->height = gate->height;
    quarter->id = id;
    quarter->style = options.style ? options.style->name : choose_style(town);
    quarter->pattern =
        options.pattern ? options.pattern : odd_town_quarter_style(town, quarter)->pattern;
    quarter->has_seed = true;
    quarter->seed = seed;
    if (!build(town, quarter, &options, error))
        return false;

    odd_graph_fix_places(town);
    quarter->has_schematic = true;
    quarter->schematic = odd_graph_claim_place(
        town, wish.place ? *wish.place : odd_graph_free_place(town, neighbour));
    odd_graph_join_ends(town, near, far_end);
    g_ptr_array_add(town->quarters, g_steal_pointer(&quarter));
    return true;
}

static bool add_quarter(OddTownDraft *draft, OddId neighbour, OddNewQuarter wish, GError **error)
{
    OddTown *town = draft->town;
    OddLinkEnd near = {neighbour};
    if (!odd_graph_open_end(town, &near, odd_graph_choose_form(town, neighbour, 0, false), error) ||
        !odd_graph_add_quarter(town, near, wish, error))
        return false;
    OddId id = odd_town_quarter(town, town->quarters->len - 1)->id;
    odd_graph_conclude(draft, wish.is_empty ? _("Add Empty Quarter") : _("Add Quarter"),
                       odd_graph_selection_new(ODD_GRAPH_QUARTERS, id));
    return true;
}

bool odd_command_add_quarter(OddTownDraft *draft, OddId neighbour, const OddPoint *place,
                             GError **error)
{
    return add_quarter(draft, neighbour, (OddNewQuarter){.place = place}, error);
}

bool odd_command_add_empty_quarter(OddTownDraft *draft, OddId neighbour, const OddPoint *place,
                                   GError **error)
{
    return add_quarter(draft, neighbour, (OddNewQuarter){true, place}, error);
}

/* To g_free(); or NULL, with an error. */
static char *tidy_name(const char *name, GError **error)
{
    g_autofree char *tidy = g_strstrip(g_utf8_make_valid(name, -1));
    if (*tidy)
        return g_steal_pointer(&tidy);
    g_set_error_literal(error, ODD_ERROR, ODD_ERROR_INVALID, _("A name cannot be empty."));
    return NULL;
}

bool odd_command_rename_town(OddTownDraft *draft, const char *name, GError **error)
{
    char *tidy = tidy_name(name, error);
    if (!tidy)
        return false;
    g_free(draft->town->name);
    draft->town->name = tidy;
    draft->label = _("Rename Town");
    return true;
}

bool odd_command_rename_quarter(OddTownDraft *draft, OddId quarter, const char *name,
                                GError **error)
{
    int index = odd_graph_require_quarter(draft->town, quarter, error);
    g_autofree char *tidy = index < 0 ? NULL : tidy_name(name, error);
    if (!tidy)
        return false;
    for (guint i = 0; i < draft->town->quarters->len; i++)
        if (i != (guint)index && g_str_equal(odd_town_quarter(draft->town, i)->name, tidy))
            return odd_fail(error, ODD_ERROR_INVALID, _("Another quarter is called “%s”."), tidy);
    OddQuarter *renamed = odd_town_edit_quarter(draft->town, (guint)index);
    g_free(renamed->name);
    renamed->name = g_steal_pointer(&tidy);
    draft->label = _("Rename Quarter");
    return true;
}

void odd_command_set_credit(OddTownDraft *draft, const char *credit)
{
    g_free(draft->town->credit);
    draft->town->credit = tidy_name(credit, NULL);
    draft->label = _("Change Credit");
}

static bool is_authors(OddPattern pattern)
{
    return pattern >= ODD_PATTERN_DRAWN;
}

/* One with no seed was made by hand. */
static bool rebuild(OddTownDraft *draft, OddQuarter *quarter, GError **error)
{
    if (!quarter->has_seed || !odd_edit_require_generated(quarter, ODD_STAGE_BUILDINGS, NULL))
        return true;
    if (draft->selection->quarter == quarter->id)
        odd_selection_clear(draft->selection);
    OddTownOptions options;
    return odd_town_options_read(draft->town, &options, error) &&
           build(draft->town, quarter, &options, error);
}

bool odd_command_restyle(OddTownDraft *draft, OddId quarter, const char *style, GError **error)
{
    int index = odd_graph_require_quarter(draft->town, quarter, error);
    if (index < 0)
        return false;
    const OddStyle *found = odd_town_find_style(draft->town, style);
    if (!found)
        return odd_fail(error, ODD_ERROR_INVALID, _("There is no style called “%s”."), style);
    draft->label = _("Restyle Quarter");
    if (odd_town_quarter(draft->town, (guint)index)->style == found->name)
        return true;

    OddQuarter *restyled = odd_town_edit_quarter(draft->town, (guint)index);
    restyled->style = found->name;
    if (!is_authors(restyled->pattern))
        restyled->pattern = found->pattern;
    return rebuild(draft, restyled, error);
}

bool odd_command_set_pattern(OddTownDraft *draft, OddId quarter, OddPattern pattern, GError **error)
{
    int index = odd_graph_require_quarter(draft->town, quarter, error);
    if (index < 0)
        return false;
    draft->label = _("Change Pattern");
    const OddQuarter *present = odd_town_quarter(draft->town, (guint)index);
    if (MAX(present->pattern, ODD_PATTERN_RING_ROAD) == pattern)
        return true;
    if (present->pattern == ODD_PATTERN_IMPORTED && !is_authors(pattern))
        return odd_edit_require_generated(present, ODD_STAGE_STREETS, error);
    OddQuarter *changed = odd_town_edit_quarter(draft->town, (guint)index);
    changed->pattern = pattern;
    return is_authors(pattern) || rebuild(draft, changed, error);
}

bool odd_command_set_start(OddTownDraft *draft, OddSide side, OddId quarter, GError **error)
{
    if (odd_graph_require_quarter(draft->town, quarter, error) < 0)
        return false;
    OddId *starts = draft->town->starts.quarters;
    if (starts[odd_side_other(side)] == quarter)
        starts[odd_side_other(side)] = starts[side];
    starts[side] = quarter;
    draft->label = side == ODD_BLUE ? _("Set Blue Start") : _("Set Yellow Start");
    return true;
}
