/* oddtown regenerate */
#include "generator/cli/map.h"
#include "generator/lanes/generate.h"
#include "generator/town/generate.h"
#include "shared/base/parse.h"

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

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    g_autofree char *seed = NULL;
    g_autofree char *quarter = NULL;
    g_autofree char *from = NULL;
    g_autofree char *jobs = NULL;
    g_autofree char *name = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        ODD_TEXT_OPTION("seed", &seed, "S", N_("A number, or any text")),
        ODD_TEXT_OPTION("quarter", &quarter, N_("ID"), N_("Build only this quarter")),
        ODD_TEXT_OPTION("from", &from, N_("STAGE"),
                        N_("Begin at streets (default), buildings, items or paths; on a lane "
                           "map at lanes (default), buildings or terrain")),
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
    if (!regenerate(map, odd_parse_seed(seed), index, stage, &control, error)) {
        g_prefix_error(error, "%s: ", map->file);
        return false;
    }
    return odd_map_save(map, output, error);
}

const OddSubcommand odd_regenerate_command = {
    "regenerate", N_("MAP"), N_("Build a map anew, around what is pinned"), 1, 1, run,
};
