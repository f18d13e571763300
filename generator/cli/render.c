/* oddtown render */
#include "generator/cli/map.h"
#include "shared/draw/sheet.h"

static bool run(const OddCommand *command, char ***arguments, GError **error)
{
    g_autofree char *quarter = NULL;
    g_autofree char *name = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        ODD_TEXT_OPTION("quarter", &quarter, N_("ID"), N_("Draw this quarter alone")),
        ODD_MAP_OPTION(&name),
        ODD_OUTPUT_OPTION(&output, N_("FILE"), N_("Write this .png or .svg file")),
        G_OPTION_ENTRY_NULL,
    };
    if (!odd_command_parse(command, options, arguments, error) ||
        !odd_require_option("-o", output, error))
        return false;
    g_autoptr(OddOpenMap) map = odd_map_open((*arguments)[0], name, error);
    int index;
    return map && odd_map_find_quarter(map, quarter, &index, error) &&
           odd_sheet_save(map->town, index, output, error);
}

const OddCommand odd_render_command = {
    "render", N_("MAP"), N_("Draw a map to print, as PNG or SVG"), 1, 1, run,
};
