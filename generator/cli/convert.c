/* oddtown convert */
#include "generator/cli/map.h"

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    g_autofree char *name = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        ODD_MAP_OPTION(&name),
        ODD_OUTPUT_OPTION(&output, N_("FILE"), N_("Write this file, which may be MAP itself")),
        G_OPTION_ENTRY_NULL,
    };
    if (!odd_subcommand_parse(command, options, arguments, error) ||
        !odd_require_option("-o", output, error))
        return false;
    g_autoptr(OddOpenMap) map = odd_map_open((*arguments)[0], name, error);
    return map && odd_map_check_rewrite(map, output, error) && odd_map_save(map, output, error);
}

const OddSubcommand odd_convert_command = {
    "convert", N_("MAP"), N_("Read a map, and write it again in the same format"), 1, 1, run,
};
