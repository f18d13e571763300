/* oddtown generate lanes */
#include "generator/cli/seeds.h"
#include "generator/lanes/empty.h"
#include "generator/lanes/generate.h"
#include "shared/base/embedded.h"
#include "shared/base/file.h"
#include "shared/base/limits.h"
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

/* The options as they were typed. */
typedef struct {
    char *lanes, *size, *tile_size, *tileset, *margin, *spacing;
    gboolean empty;
} Request;

static void request_clear(Request *request)
{
    char *texts[] = {request->lanes,   request->size,   request->tile_size,
                     request->tileset, request->margin, request->spacing};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static bool need(const char *option, const char *text, bool has_other, const char *other,
                 GError **error)
{
    return !text || has_other || odd_fail(error, ODD_ERROR_USAGE, _("%s needs %s"), option, other);
}

static bool check_request(const Request *r, GError **error)
{
    bool has_picture = r->tileset && odd_tileset_is_picture(r->tileset);
    return need("--tile-size", r->tile_size, r->empty, "--empty", error) &&
           need("--tileset", r->tileset, r->empty, "--empty", error) &&
           need("--margin", r->margin, has_picture, _("a picture as --tileset"), error) &&
           need("--spacing", r->spacing, has_picture, _("a picture as --tileset"), error);
}

static bool make_empty(OddOpenMap *map, guint64 seed, const void *options, guint jobs,
                       GError **error)
{
    map->tmx = odd_lane_map_new_empty(options, error);
    return map->tmx;
}

static bool generate_empty(const OddSeedRequest *common, const Request *r, GError **error)
{
    OddLaneOptions usual = odd_lane_options_default();
    OddEmptyLaneOptions options = {{usual.size[0], usual.size[1]}, .tileset = r->tileset};
    OddSeedRequest seeded = *common;
    seeded.seed = (char *)"0";
    return odd_exclude_options("--empty", "", "--seed", common->seed, error) &&
           odd_exclude_options("--empty", "", "--seeds", common->seeds, error) &&
           odd_exclude_options("--empty", "", "--lanes", r->lanes, error) &&
           (!r->size ||
            odd_parse_size("--size", r->size, 1, ODD_MAX_LAYER_SIDE, options.size, error)) &&
           (!r->tile_size || odd_parse_size("--tile-size", r->tile_size, 1, ODD_MAX_EMPTY_TILE,
                                            options.tile, error)) &&
           odd_read_int_option("--margin", r->margin, 0, ODD_MAX_EMPTY_TILE, &options.margin,
                               error) &&
           odd_read_int_option("--spacing", r->spacing, 0, ODD_MAX_EMPTY_TILE, &options.spacing,
                               error) &&
           odd_generate_maps(&seeded, &(OddMapMaker){ODD_MAP_LANES, make_empty, &options}, error);
}

static bool generate(const OddSeedRequest *common, const Request *r, GError **error)
{
    OddLaneOptions options = odd_lane_options_default();
    return odd_seed_request_check(common, error) &&
           read_options(r->lanes, r->size, &options, error) &&
           odd_generate_maps(common, &(OddMapMaker){ODD_MAP_LANES, make, &options}, error);
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    g_auto(OddSeedRequest) request = {0};
    g_auto(Request) own = {0};
    const GOptionEntry entries[] = {
        ODD_SEED_OPTIONS(&request),
        ODD_TEXT_OPTION("lanes", &own.lanes, "N", N_("From 1 to 5 (default: 3)")),
        ODD_TEXT_OPTION("size", &own.size, "WxH", N_("In tiles (default: 48x32)")),
        ODD_FLAG_OPTION("empty", &own.empty, N_("Make a map with no lanes, from no seed")),
        ODD_TEXT_OPTION("tile-size", &own.tile_size, "WxH",
                        N_("Of an empty map, in pixels (default: the tileset’s, or 32x32)")),
        ODD_TEXT_OPTION("tileset", &own.tileset, N_("FILE"),
                        N_("Of an empty map: a tileset, or a picture to cut into tiles")),
        ODD_TEXT_OPTION("margin", &own.margin, "N", N_("Pixels around that picture’s tiles")),
        ODD_TEXT_OPTION("spacing", &own.spacing, "N", N_("Pixels between them")),
        ODD_BATCH_OPTIONS(&request),
        G_OPTION_ENTRY_NULL,
    };
    if (!odd_subcommand_parse(command, entries, arguments, error) || !check_request(&own, error) ||
        !(own.empty ? generate_empty : generate)(&request, &own, error))
        return false;
    if (request.output && !own.tileset && !own.tile_size) {
        g_autofree char *parent = g_path_get_dirname(request.output);
        warn_of_other_tileset(request.seeds ? request.output : parent);
    }
    return true;
}

const OddSubcommand odd_generate_lanes_command = {
    "generate lanes", NULL, N_("Make a lane map from a seed"), 0, 0, run,
};
