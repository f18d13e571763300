/* oddtown export */
#include "generator/export/export.h"
#include "generator/cli/map.h"
#include "shared/base/parse.h"

static bool export_lanes(const OddOpenMap *map, const OddExportOptions *options, const char *output,
                         GError **error)
{
    if (options->format == ODD_EXPORT_TMX && !options->paths &&
        !odd_scene_options_are_set(&options->scene))
        return odd_check_map_output(ODD_MAP_LANES, output, error) &&
               odd_map_save(map, output, error);
    return odd_fail(error, ODD_ERROR_USAGE,
                    _("%s is a lane map, which has no 3D scene, town graph or path-graph. It can "
                      "be exported as .tmx, or drawn with “oddtown render”."),
                    map->file);
}

static bool export_town(const OddOpenMap *map, const OddExportOptions *options, const char *output,
                        GError **error)
{
    static const OddFileType types[ODD_N_EXPORT_FORMATS] = {
        [ODD_EXPORT_GLTF] = ODD_GLB_FILE,
        [ODD_EXPORT_TMX] = ODD_QUARTER_MAP_FILE,
        [ODD_EXPORT_GRAPHML] = ODD_GRAPHML_FILE,
        [ODD_EXPORT_DOT] = ODD_DOT_FILE,
    };
    return (options->format != ODD_EXPORT_TMX || odd_check_tiled_output(output, error)) &&
           odd_check_output(output, types[options->format], error) &&
           odd_export_town(map->town, map->file, options, output, error);
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    gboolean paths = false, merge = false, portable = false, bake_light = false,
             no_collision = false;
    g_autofree char *jobs = NULL;
    g_autofree char *format_name = NULL;
    g_autofree char *quarter = NULL;
    g_autofree char *name = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        ODD_TEXT_OPTION("quarter", &quarter, N_("ID"), N_("Export this quarter alone")),
        ODD_FLAG_OPTION("paths", &paths, N_("Export the path-graph in place of the town graph")),
        ODD_FLAG_OPTION(
            "merge", &merge,
            N_("Draw a quarter in at most 16 calls, compressed and with props instanced")),
        ODD_FLAG_OPTION("portable", &portable,
                        N_("Merge without compression or instancing, as Godot needs")),
        ODD_FLAG_OPTION("bake-light", &bake_light,
                        N_("Bake the game's light into unlit materials")),
        ODD_FLAG_OPTION("no-collision", &no_collision, N_("Leave out the collision shapes")),
        ODD_TEXT_OPTION("jobs", &jobs, "J",
                        N_("Threads to use (default: one for each core, up to 8)")),
        ODD_MAP_OPTION(&name),
        ODD_FORMAT_OPTION(&format_name, "glb|tmx|graphml|dot"),
        ODD_OUTPUT_OPTION(&output, N_("FILE"), N_("Write this .glb, .tmx, .graphml or .dot file")),
        G_OPTION_ENTRY_NULL,
    };
    int format;
    if (!odd_subcommand_parse(command, entries, arguments, error) ||
        !odd_require_option("-o", output, error) ||
        !odd_parse_format(format_name, output, odd_export_format_names, &format, error))
        return false;
    OddExportOptions options = {format, .paths = paths,
                                .scene = {merge, portable, bake_light, no_collision}};
    if (!odd_read_jobs_option(jobs, &options.threads, error))
        return false;
    g_autoptr(OddOpenMap) map = odd_map_open((*arguments)[0], name, error);
    if (!map || !odd_map_find_quarter(map, quarter, &options.quarter, error))
        return false;
    return (map->town ? export_town : export_lanes)(map, &options, output, error);
}

const OddSubcommand odd_export_command = {
    "export", N_("MAP"), N_("Write a town as glTF, TMX, GraphML or DOT"), 1, 1, run,
};
