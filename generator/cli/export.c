/* oddtown export */
#include "generator/export/export.h"
#include "generator/cli/map.h"

static bool export_lanes(const OddOpenMap *map, const OddExportOptions *options, const char *output,
                         GError **error)
{
    if (options->format == ODD_EXPORT_TMX && !options->paths)
        return odd_map_save(map, output, error);
    return odd_fail(error, ODD_ERROR_USAGE,
                    _("%s is a lane map, which has no 3D scene, town graph or path-graph. It can "
                      "be exported as .tmx, or drawn with “oddtown render”."),
                    map->file);
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    gboolean paths = false;
    g_autofree char *quarter = NULL;
    g_autofree char *name = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        ODD_TEXT_OPTION("quarter", &quarter, N_("ID"), N_("Export this quarter alone")),
        ODD_FLAG_OPTION("paths", &paths, N_("Export the path-graph in place of the town graph")),
        ODD_MAP_OPTION(&name),
        ODD_OUTPUT_OPTION(&output, N_("FILE"), N_("Write this .glb, .tmx, .graphml or .dot file")),
        G_OPTION_ENTRY_NULL,
    };
    OddExportOptions options = {0};
    if (!odd_subcommand_parse(command, entries, arguments, error) ||
        !odd_require_option("-o", output, error) ||
        !odd_export_format_of(output, &options.format, error))
        return false;
    options.paths = paths;
    g_autoptr(OddOpenMap) map = odd_map_open((*arguments)[0], name, error);
    if (!map || !odd_map_find_quarter(map, quarter, &options.quarter, error))
        return false;
    return map->town ? odd_export_town(map->town, map->file, &options, output, error)
                     : export_lanes(map, &options, output, error);
}

const OddSubcommand odd_export_command = {
    "export", N_("MAP"), N_("Write a town as glTF, TMX, GraphML or DOT"), 1, 1, run,
};
