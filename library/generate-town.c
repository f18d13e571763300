/* The public library's town options, and the town that they make. */
#include "generator/town/generate.h"
#include "library/town.h"
#include "shared/town/fields.h"

#define FIRST_OPTIONS_SIZE ODD_SIZE_THROUGH(OddtownTownOptions, threads)

/* A member that was added in padding would not change the size. */
G_STATIC_ASSERT(sizeof(OddtownTownOptions) == ODD_SIZE_THROUGH(OddtownTownOptions, reserved));

void oddtown_town_options_init(OddtownTownOptions *options, size_t struct_size)
{
    OddTownOptions model = odd_town_options_default();
    OddtownTownOptions own = {
        .mirrors = model.mirrors,
        .quarters = model.quarters,
        .gun_boxes = model.gun_boxes,
        .heal_boxes = model.heal_boxes,
        .doors = model.doors,
    };
    odd_public_options_init(options, struct_size, &own, sizeof own);
}

static OddTown *generate(guint64 seed, const OddtownTownOptions *given, GError **error)
{
    OddtownTownOptions own;
    oddtown_town_options_init(&own, sizeof own);
    int topology = odd_town_options_default().topology;
    int pattern = -1;
    g_autoptr(OddStyle) style = NULL;
    if (!odd_public_options_take(&own, sizeof own, FIRST_OPTIONS_SIZE, given, error) ||
        !odd_public_choice("topology", own.topology, odd_topology_names, &topology, error) ||
        !odd_public_choice("pattern", own.pattern, odd_pattern_choices, &pattern, error) ||
        !odd_public_style(own.style, own.style_file, &style, error))
        return NULL;

    g_autoptr(OddGraph) graph = own.graph_file ? odd_graph_load(own.graph_file, NULL, error) : NULL;
    if (own.graph_file && !graph)
        return NULL;

    OddTownOptions options = {
        .quarters = own.quarters,
        .topology = topology,
        .graph = graph,
        .mirrors = own.mirrors,
        .style = style,
        .pattern = odd_pattern_chosen(pattern),
        .doors = own.doors,
        .quarter_size = {own.quarter_width, own.quarter_height},
        .gun_boxes = own.gun_boxes,
        .heal_boxes = own.heal_boxes,
    };
    return odd_town_generate(seed, &options, &(OddGenerateControl){.jobs = own.threads}, error);
}

OddtownTown *oddtown_town_generate(uint64_t seed, const OddtownTownOptions *options,
                                   OddtownError **error)
{
    GError *cause = NULL;
    OddTown *model = generate(seed, options, &cause);
    odd_public_error(error, cause);
    return odd_public_town_new(model, NULL);
}
