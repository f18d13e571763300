/* oddtown generate lanes */
#include "generator/cli/seeds.h"
#include "generator/lanes/generate.h"
#include "shared/base/embedded.h"
#include "shared/base/file.h"
#include "shared/base/parse.h"

static bool make(OddOpenMap *map, guint64 seed, const void *options, guint jobs, GError **error)
{
    map->tmx = odd_lane_map_generate(seed, options, error);
    return map->tmx;
}

static bool read_options(const char *lanes, const char *size, OddLaneOptions *options,
                         GError **error)
{
    return odd_read_int_option("--lanes", lanes, 1, ODD_MAX_GENERATED_LANES, &options->lanes,
                               error) &&
           (!size ||
            odd_parse_size("--size", size, 1, ODD_MAX_GENERATED_TILES, options->size, error)) &&
           odd_lane_options_check(options, error);
}

/* Saving never replaces a file of the tileset, since the user may have repainted it. */
static void warn_of_other_tileset(const char *folder)
{
    g_auto(GStrv) names = odd_embedded_list("tiles");
    for (char **name = names; *name; name++) {
        g_autofree char *own_path = g_strconcat("tiles/", *name, NULL);
        g_autofree char *path = g_build_filename(folder, *name, NULL);
        g_autoptr(GBytes) own = odd_embedded_read(own_path);
        g_autoptr(GBytes) found = odd_file_read(path, g_bytes_get_size(own), NULL);
        if (!found || !g_bytes_equal(own, found))
            g_printerr(_("Warning: %s differs from the built-in file. It was kept, and the map "
                         "uses it.\n"),
                       path);
    }
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    g_auto(OddSeedRequest) request = {0};
    g_autofree char *lanes = NULL;
    g_autofree char *size = NULL;
    const GOptionEntry entries[] = {
        ODD_SEED_OPTIONS(&request),
        ODD_TEXT_OPTION("lanes", &lanes, "N", N_("From 1 to 5 (default: 3)")),
        ODD_TEXT_OPTION("size", &size, "WxH", N_("In tiles of 32 pixels (default: 48x32)")),
        ODD_BATCH_OPTIONS(&request),
        G_OPTION_ENTRY_NULL,
    };
    OddLaneOptions options = odd_lane_options_default();
    if (!odd_subcommand_parse(command, entries, arguments, error) ||
        !odd_seed_request_check(&request, error) || !read_options(lanes, size, &options, error) ||
        !odd_generate_maps(&request, &(OddMapMaker){ODD_MAP_LANES, make, &options}, error))
        return false;
    if (request.output) {
        g_autofree char *parent = g_path_get_dirname(request.output);
        warn_of_other_tileset(request.seeds ? request.output : parent);
    }
    return true;
}

const OddSubcommand odd_generate_lanes_command = {
    "generate lanes", NULL, N_("Make a lane map from a seed"), 0, 0, run,
};
