/* oddtown regenerate */
#include "generator/cli/map.h"
#include "generator/town/generate.h"
#include "shared/base/parse.h"
#include "shared/town/town-file.h"

static bool regenerate(OddOpenMap *map, guint64 seed, const char *quarter, OddStage from,
                       const OddGenerateControl *control, GError **error)
{
    int index;
    if (!odd_map_find_quarter(map, quarter, &index, error))
        return false;
    OddId id = index < 0 ? ODD_ALL_QUARTERS : odd_town_quarter(map->town, index)->id;
    if (odd_town_regenerate(map->town, seed, id, from, control, error))
        return true;
    g_prefix_error(error, "%s: ", map->file);
    return false;
}

static bool run(const OddCommand *command, char ***arguments, GError **error)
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
                        N_("Begin at streets (default), buildings, items or paths")),
        ODD_TEXT_OPTION("jobs", &jobs, "J", N_("Threads to use (default: one for each core)")),
        ODD_MAP_OPTION(&name),
        ODD_OUTPUT_OPTION(&output, N_("FILE"), N_("Write this file, which may be MAP itself")),
        G_OPTION_ENTRY_NULL,
    };
    int stage = ODD_STAGE_STREETS;
    OddGenerateControl control = {0};
    if (!odd_command_parse(command, options, arguments, error) ||
        !odd_require_option("--seed", seed, error) || !odd_check_town_output(output, error) ||
        !odd_read_jobs_option(jobs, &control.jobs, error) ||
        (from && !odd_parse_choice("--from", from, odd_stage_names, &stage, error)))
        return false;

    g_autoptr(OddOpenMap) map = odd_map_open((*arguments)[0], name, error);
    return map && regenerate(map, odd_parse_seed(seed), quarter, stage, &control, error) &&
           odd_town_save(map->town, output, error);
}

const OddCommand odd_regenerate_command = {
    "regenerate", N_("MAP"), N_("Build quarters anew, around what is pinned"), 1, 1, run,
};
