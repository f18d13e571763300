/* oddtown regenerate */
#include "generator/cli/look-options.h"
#include "generator/cli/map.h"
#include "generator/lanes/generate.h"
#include "generator/town/generate.h"
#include "generator/town/regenerate-region.h"
#include "generator/town/restyle.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"

static bool restyle(OddOpenMap *map, int only, int stage, const char *style_text,
                    const char *pattern, GError **error)
{
    if (!map->town)
        return (!style_text && !pattern) ||
               odd_fail(error, ODD_ERROR_USAGE,
                        _("%s is a lane map, and only a town has styles and patterns"), map->file);
    g_autoptr(OddStyle) style = NULL;
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    return odd_read_style_option(style_text, &style, error) &&
           odd_town_restyle(map->town, map->file, &(OddRestyling){only, stage, style, pattern},
                            warnings, error);
}

static bool regenerate(OddOpenMap *map, guint64 seed, int quarter, int stage,
                       const OddGenerateControl *control, GError **error)
{
    if (map->town) {
        OddId id = quarter < 0 ? ODD_ALL_QUARTERS : odd_town_quarter(map->town, quarter)->id;
        return odd_town_regenerate(map->town, seed, id, stage, control, error);
    }
    g_autoptr(OddTmx) old = map->tmx;
    map->tmx = odd_lane_map_regenerate(old, seed, stage, error);
    return map->tmx;
}

/* Appends the OddVec of "X,Y,X,Y…". */
static bool read_corners(const char *text, GArray *corners, GError **error)
{
    g_auto(GStrv) numbers = g_strsplit(text, ",", -1);
    guint count = g_strv_length(numbers);
    if (count < 4 || count % 2)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("--region needs two or more corners, as in 20,20,90,70"));
    g_array_set_size(corners, count / 2);
    for (guint i = 0; i < count; i++) {
        OddVec *corner = &g_array_index(corners, OddVec, i / 2);
        if (!odd_parse_number("--region", numbers[i], -ODD_MAX_QUARTER_METRES,
                              ODD_MAX_QUARTER_METRES, i % 2 ? &corner->y : &corner->x, error))
            return false;
    }
    return true;
}

static bool regenerate_region(OddOpenMap *map, int quarter, const char *region, int stage,
                              const char *style_text, guint64 seed, GError **error)
{
    g_autoptr(GArray) corners = g_array_new(false, false, sizeof(OddVec));
    g_autoptr(OddStyle) style = NULL;
    return read_corners(region, corners, error) &&
           odd_read_style_option(style_text, &style, error) &&
           odd_town_regenerate_region(map->town, quarter,
                                      (OddRing){(const void *)corners->data, corners->len}, stage,
                                      style, seed, error);
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    g_autofree char *seed = NULL;
    g_autofree char *quarter = NULL;
    g_autofree char *region = NULL;
    g_autofree char *from = NULL;
    g_autofree char *style = NULL;
    g_autofree char *pattern = NULL;
    g_autofree char *jobs = NULL;
    g_autofree char *name = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        ODD_TEXT_OPTION("seed", &seed, "S", N_("A number, or any text")),
        ODD_TEXT_OPTION("quarter", &quarter, N_("ID"), N_("Build only this quarter")),
        ODD_TEXT_OPTION("region", &region, "X,Y,X,Y…",
                        N_("Build only this part of the quarter: two corners of a rectangle, or "
                           "all those of a polygon")),
        ODD_TEXT_OPTION("from", &from, N_("STAGE"),
                        N_("Begin at streets (default), buildings, items or paths; on a lane "
                           "map at lanes (default), buildings or terrain")),
        ODD_TEXT_OPTION("style", &style, N_("NAME|FILE"), N_("First give the quarters this style")),
        ODD_TEXT_OPTION("pattern", &pattern, N_("NAME"),
                        N_("First give the quarters this pattern of streets: organic, radial, "
                           "gridiron, curves, ring-road, drawn or none; or style, for that of each "
                           "one’s style")),
        ODD_TEXT_OPTION("jobs", &jobs, "J", N_("Threads to use (default: one for each core)")),
        ODD_MAP_OPTION(&name),
        ODD_OUTPUT_OPTION(&output, N_("FILE"), N_("Write this file, which may be MAP itself")),
        G_OPTION_ENTRY_NULL,
    };
    OddGenerateControl control = {0};
    if (!odd_subcommand_parse(command, options, arguments, error) ||
        !odd_require_option("--seed", seed, error) || !odd_require_option("-o", output, error) ||
        !odd_read_jobs_option(jobs, &control.jobs, error))
        return false;

    g_autoptr(OddOpenMap) map = odd_map_open((*arguments)[0], name, error);
    int index, stage = 0;
    if (!map || !odd_map_check_rewrite(map, output, error) ||
        !odd_map_find_quarter(map, quarter, &index, error) ||
        (from &&
         !odd_parse_choice("--from", from, map->town ? odd_stage_names : odd_lane_stage_names,
                           &stage, error)))
        return false;
    if (region)
        return odd_restyling_check_region(&(OddRestyling){index, stage, .pattern = pattern},
                                          error) &&
               regenerate_region(map, index, region, stage, style, odd_parse_seed(seed), error) &&
               odd_map_save(map, output, error);
    if (!restyle(map, index, stage, style, pattern, error))
        return false;
    if (!regenerate(map, odd_parse_seed(seed), index, stage, &control, error)) {
        g_prefix_error(error, "%s: ", map->file);
        return false;
    }
    return odd_map_save(map, output, error);
}

const OddSubcommand odd_regenerate_command = {
    "regenerate", N_("MAP"), N_("Build a map anew, around what is pinned"), 1, 1, run,
};
