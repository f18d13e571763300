/* oddtown generate town */
#include "generator/cli/look-options.h"
#include "generator/cli/seeds.h"
#include "generator/town/generate.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"

/* The options as they were typed, and the files that they name. */
typedef struct {
    OddSeedRequest common;
    char *quarters, *topology, *graph, *mirrors, *style, *pattern, *doors, *size, *gun_boxes,
        *heal_boxes;
    gboolean empty;
    OddGraph *loaded_graph;
    OddStyle *loaded_style;
} Request;

static void request_clear(Request *request)
{
    odd_seed_request_clear(&request->common);
    char *texts[] = {request->quarters,  request->topology,  request->graph, request->mirrors,
                     request->style,     request->pattern,   request->doors, request->size,
                     request->gun_boxes, request->heal_boxes};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    odd_graph_free(request->loaded_graph);
    g_clear_pointer(&request->loaded_style, odd_style_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static bool parse(const OddSubcommand *command, char ***arguments, Request *r, GError **error)
{
    const GOptionEntry options[] = {
        ODD_SEED_OPTIONS(&r->common),
        ODD_TEXT_OPTION("quarters", &r->quarters, "N", N_("From 2 to 4096 (default: 6)")),
        ODD_TEXT_OPTION("topology", &r->topology, N_("NAME"),
                        N_("classic (default), ring, tree, grid, torus or klein")),
        ODD_TEXT_OPTION("graph", &r->graph, N_("FILE"),
                        N_("Take the quarters and links from a GraphML file")),
        ODD_TEXT_OPTION("mirrors", &r->mirrors, N_("SHARE"),
                        N_("Toggle this share of the links, from 0 to 1")),
        ODD_TEXT_OPTION("style", &r->style, N_("NAME|FILE"),
                        N_("downtown, old-town, suburb, industrial, park, harbour or canals "
                           "(default: mixed)")),
        ODD_TEXT_OPTION("pattern", &r->pattern, N_("NAME"),
                        N_("Of the streets: organic, radial, gridiron, curves or ring-road; drawn "
                           "and none leave the quarters bare (default: the style’s)")),
        ODD_FLAG_OPTION("empty", &r->empty,
                        N_("Give each quarter only a wall, a flag, a spawn point and paths")),
        ODD_TEXT_OPTION("doors", &r->doors, "N",
                        N_("Make this many links doors (default: one for six quarters)")),
        ODD_TEXT_OPTION("quarter-size", &r->size, "WxH", N_("In metres (default: random)")),
        ODD_TEXT_OPTION("gun-boxes", &r->gun_boxes, "N", N_("In each quarter (default: 3)")),
        ODD_TEXT_OPTION("heal-boxes", &r->heal_boxes, "N", N_("In each quarter (default: 1)")),
        ODD_BATCH_OPTIONS(&r->common),
        G_OPTION_ENTRY_NULL,
    };
    return odd_subcommand_parse(command, options, arguments, error) &&
           odd_exclude_options("--graph", r->graph, "--quarters", r->quarters, error) &&
           odd_exclude_options("--graph", r->graph, "--topology", r->topology, error) &&
           odd_exclude_options("--empty", r->empty ? "" : NULL, "--pattern", r->pattern, error) &&
           odd_seed_request_check(&r->common, error);
}

static bool read_values(const Request *r, OddTownOptions *options, GError **error)
{
    int topology = options->topology;
    if (r->topology &&
        !odd_parse_choice("--topology", r->topology, odd_topology_names, &topology, error))
        return false;
    options->topology = topology;
    return odd_read_int_option("--quarters", r->quarters, ODD_MIN_QUARTERS, ODD_MAX_QUARTERS,
                               &options->quarters, error) &&
           odd_read_pattern_option(r->pattern, &options->pattern, error) &&
           odd_read_int_option("--doors", r->doors, 0, ODD_MAX_DOORS, &options->doors, error) &&
           odd_read_int_option("--gun-boxes", r->gun_boxes, 0, ODD_MAX_BOXES, &options->gun_boxes,
                               error) &&
           odd_read_int_option("--heal-boxes", r->heal_boxes, 0, ODD_MAX_BOXES,
                               &options->heal_boxes, error) &&
           (!r->mirrors ||
            odd_parse_number("--mirrors", r->mirrors, 0, 1, &options->mirrors, error)) &&
           (!r->size || odd_parse_size("--quarter-size", r->size, 1, ODD_MAX_QUARTER_METRES,
                                       options->quarter_size, error));
}

static bool read_options(Request *request, OddTownOptions *options, GError **error)
{
    *options = odd_town_options_default();
    if (request->empty)
        odd_town_options_make_empty(options);
    if (!read_values(request, options, error) ||
        !odd_read_style_option(request->style, &request->loaded_style, error))
        return false;
    options->style = request->loaded_style;
    if (request->graph) {
        g_autoptr(GPtrArray) warnings = odd_warnings_new();
        options->graph = request->loaded_graph = odd_graph_load(request->graph, warnings, error);
        if (!options->graph)
            return false;
    }
    return odd_town_options_check(options, error);
}

typedef struct {
    OddTownOptions options;
    bool is_saved;
} Recipe;

static bool make(OddOpenMap *map, guint64 seed, const void *data, guint jobs, GError **error)
{
    const Recipe *recipe = data;
    OddGenerateControl control = {jobs, .must_fit_file = recipe->is_saved};
    map->town = odd_town_generate(seed, &recipe->options, &control, error);
    return map->town;
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    g_auto(Request) request = {0};
    Recipe recipe;
    if (!parse(command, arguments, &request, error) ||
        !read_options(&request, &recipe.options, error))
        return false;
    recipe.is_saved = request.common.output != NULL;
    return odd_generate_maps(&request.common, &(OddMapMaker){ODD_MAP_TOWN, make, &recipe}, error);
}

const OddSubcommand odd_generate_town_command = {
    "generate town", NULL, N_("Make a town from a seed"), 0, 0, run,
};
