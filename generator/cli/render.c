/* oddtown render */
#include "generator/cli/map.h"
#include "shared/base/parse.h"
#include "shared/draw/lane-sheet.h"
#include "shared/draw/sheet.h"
#include "shared/draw/terrain-file.h"
#include "shared/lanes/lane-map.h"

static bool render_lanes(const OddOpenMap *map, bool terrain, OddPictureFormat format,
                         const char *output, GError **error)
{
    ODD_EACH (const OddTmxMissing, file, map->tmx->missing)
        g_printerr(_("Warning: %s is drawn without “%s” (%s)\n"), map->file, file->path,
                   file->cause);
    if (terrain)
        return odd_terrain_save(map->tmx, format, output, error);
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map->tmx);
    return odd_lane_sheet_save(map->tmx, layout, format, output, error);
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    static const char *const formats[] = {
        [ODD_PICTURE_PNG] = "png", [ODD_PICTURE_SVG] = "svg", NULL};
    gboolean terrain = false;
    g_autofree char *format_name = NULL;
    g_autofree char *quarter = NULL;
    g_autofree char *name = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        ODD_TEXT_OPTION("quarter", &quarter, N_("ID"), N_("Draw this quarter alone")),
        ODD_FLAG_OPTION("terrain", &terrain, N_("Draw a lane map's tile and image layers alone")),
        ODD_MAP_OPTION(&name),
        ODD_FORMAT_OPTION(&format_name, "png|svg"),
        ODD_OUTPUT_OPTION(&output, N_("FILE"), N_("Write this .png or .svg file")),
        G_OPTION_ENTRY_NULL,
    };
    int format;
    if (!odd_subcommand_parse(command, options, arguments, error) ||
        !odd_require_option("-o", output, error) ||
        !odd_parse_format(format_name, output, formats, &format, error))
        return false;
    g_autoptr(OddOpenMap) map = odd_map_open((*arguments)[0], name, error);
    int index;
    if (!map || !odd_map_find_quarter(map, quarter, &index, error) ||
        !odd_check_output(output, format == ODD_PICTURE_PNG ? ODD_PNG_FILE : ODD_SVG_FILE, error))
        return false;
    if (map->tmx)
        return render_lanes(map, terrain, format, output, error);
    if (terrain)
        return odd_fail(error, ODD_ERROR_USAGE, _("%s is a town, and --terrain takes a lane map"),
                        map->file);
    return odd_sheet_save(map->town, index, format, output, error);
}

const OddSubcommand odd_render_command = {
    "render", N_("MAP"), N_("Draw a map to print, as PNG or SVG"), 1, 1, run,
};
