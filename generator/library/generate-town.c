/* The public library's town options, and the town that they make. */
#include "generator/library/town.h"
#include "generator/town/generate.h"
#include "generator/town/regenerate-region.h"
#include "shared/base/parse.h"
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

static bool read_choice(const char *option, const char *text, const char *const *choices,
                        int *index, GError **error)
{
    return !text || odd_parse_choice(option, text, choices, index, error);
}

static OddTown *generate(guint64 seed, const OddtownTownOptions *given, GError **error)
{
    OddtownTownOptions own;
    oddtown_town_options_init(&own, sizeof own);
    int topology = odd_town_options_default().topology;
    int style_index;
    int pattern = -1;
    if (!odd_public_options_take(&own, sizeof own, FIRST_OPTIONS_SIZE, given, error) ||
        !read_choice("topology", own.topology, odd_topology_names, &topology, error) ||
        !read_choice("pattern", own.pattern, odd_pattern_choices, &pattern, error) ||
        !read_choice("style", own.style, odd_style_names, &style_index, error))
        return NULL;

    g_autoptr(OddStyle) style = own.style_file ? odd_style_load(own.style_file, NULL, error) : NULL;
    if (own.style_file && !style)
        return NULL;
    g_autoptr(OddGraph) graph = own.graph_file ? odd_graph_load(own.graph_file, NULL, error) : NULL;
    if (own.graph_file && !graph)
        return NULL;

    OddTownOptions options = {
        .quarters = own.quarters,
        .topology = topology,
        .graph = graph,
        .mirrors = own.mirrors,
        .style = !style && own.style ? odd_style_builtin(own.style) : style,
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
    return odd_public_town_new(model);
}

OddtownTown *oddtown_town_fill_region(const OddtownTown *town, int32_t quarter,
                                      const OddtownPoint *corners, size_t n_corners,
                                      const char *style, uint64_t seed, OddtownError **error)
{
    int index = odd_public_require_quarter(town, quarter, error), style_index;
    if (index < 0)
        return NULL;
    g_autoptr(GArray) ring = g_array_new(false, false, sizeof(OddVec));
    for (size_t i = 0; i < n_corners; i++)
        g_array_append_vals(ring, &(OddVec){corners[i].x, corners[i].y}, 1);
    g_autoptr(OddTown) model = odd_town_copy(town->model);
    const OddStyle *found = style ? odd_town_find_style(model, style) : NULL;
    GError *cause = NULL;
    bool ok =
        (found || read_choice("style", style, odd_style_names, &style_index, &cause)) &&
        odd_town_regenerate_region(model, index, (OddRing){(const void *)ring->data, ring->len},
                                   ODD_STAGE_STREETS, found, seed, &cause);
    odd_public_error(error, cause);
    return odd_public_town_new(ok ? g_steal_pointer(&model) : NULL);
}
