/* oddtown pack and oddtown unpack */
#include "generator/cli/map.h"
#include "shared/assets/assets.h"
#include "shared/base/file.h"
#include "shared/base/output.h"
#include "shared/draw/picture-check.h"
#include "shared/rules/rules.h"

static bool add_rules(OddPackBuilder *builder, const char *folder, char **paths, GError **error)
{
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    g_autoptr(OddRuleSet) set = odd_rule_set_open(folder, NULL, warnings, error);
    if (!set)
        return false;
    for (char **path = paths; *path; path++) {
        g_autoptr(OddPack) pack = odd_pack_open(*path, NULL, error);
        if (!pack || !odd_rule_set_take_pack(set, pack, error))
            return false;
    }
    OddRules rules;
    if (!odd_rules_read(set, &rules, warnings, error) || !odd_assets_check(set, &rules, error))
        return false;
    g_autofree const char **units = odd_units_ids(&rules.lanes.units);
    odd_pack_builder_set_units(builder, units);
    odd_pack_builder_set_lane_check(builder, odd_picture_check_require);
    return odd_rule_set_add_to_pack(set, builder, error);
}

static bool run_pack(const OddSubcommand *command, char ***arguments, GError **error)
{
    g_autofree char *name = NULL;
    g_autofree char *rules = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        ODD_TEXT_OPTION("name", &name, N_("NAME"),
                        N_("The pack's name (default: the first map's)")),
        ODD_RULES_OPTION(&rules),
        ODD_OUTPUT_OPTION(&output, N_("FILE"), N_("Write this .oddpack file")),
        G_OPTION_ENTRY_NULL,
    };
    if (!odd_subcommand_parse(command, options, arguments, error) ||
        !odd_require_option("-o", output, error))
        return false;
    if (!odd_path_has_ending(output, ODD_PACK_ENDING) && !odd_output_is_stream(output))
        return odd_fail(error, ODD_ERROR_USAGE, _("%s: the name of a pack ends in %s"), output,
                        ODD_PACK_ENDING);

    g_autofree char *valid_name = name ? g_utf8_make_valid(name, -1) : NULL;
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(valid_name);
    if (!add_rules(builder, rules, *arguments, error))
        return false;
    for (char **path = *arguments; *path; path++) {
        g_autoptr(GPtrArray) warnings = odd_warnings_new();
        if (!odd_pack_builder_add_path(builder, *path, warnings, error))
            return false;
    }
    return odd_check_output(output, ODD_PACK_FILE, error) &&
           odd_pack_builder_save(builder, output, error);
}

static bool run_unpack(const OddSubcommand *command, char ***arguments, GError **error)
{
    gboolean force = false;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        ODD_FLAG_OPTION("force", &force, N_("Replace files that differ from the pack's")),
        ODD_OUTPUT_OPTION(&output, N_("DIR"), N_("Write into this folder")),
        G_OPTION_ENTRY_NULL,
    };
    if (!odd_subcommand_parse(command, options, arguments, error) ||
        !odd_require_option("-o", output, error) || !odd_check_folder_output(output, error))
        return false;
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    g_autoptr(OddPack) pack = odd_pack_open((*arguments)[0], warnings, error);
    return pack && odd_pack_unpack(pack, output, force, error);
}

const OddSubcommand odd_pack_command = {
    "pack", N_("MAP…|DIR"), N_("Put sound maps into a pack for the game"), 1, G_MAXUINT, run_pack,
};

const OddSubcommand odd_unpack_command = {
    "unpack", N_("PACK"), N_("Make a pack into a folder that can be edited"), 1, 1, run_unpack,
};
