#include "generator/cli/command.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/parse.h"

enum {
    MAX_JOBS = 1024
};

static bool check_operands(const OddSubcommand *command, char **operands, GError **error)
{
    guint count = g_strv_length(operands);
    if (count < command->min_operands)
        return odd_fail(error, ODD_ERROR_USAGE, _("Too few arguments; expected %s"),
                        _(command->operands));
    if (count > command->max_operands)
        return odd_fail(error, ODD_ERROR_USAGE, _("Unexpected argument “%s”"),
                        operands[command->max_operands]);
    return true;
}

bool odd_subcommand_parse(const OddSubcommand *command, const GOptionEntry *options,
                          char ***arguments, GError **error)
{
    g_auto(GStrv) operands = NULL;
    const GOptionEntry rest[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(command->operands);
    g_option_context_set_translation_domain(context, GETTEXT_PACKAGE);
    g_option_context_set_summary(context, command->summary);
    g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, rest, GETTEXT_PACKAGE);

    g_autoptr(GError) fault = NULL;
    if (!g_option_context_parse_strv(context, arguments, &fault))
        return odd_fail(error, ODD_ERROR_USAGE, "%s", fault->message);
    g_strfreev(*arguments);
    *arguments = operands ? g_steal_pointer(&operands) : g_new0(char *, 1);
    return check_operands(command, *arguments, error);
}

bool odd_require_option(const char *option, const char *text, GError **error)
{
    return (text && *text) || odd_fail(error, ODD_ERROR_USAGE, _("%s is required"), option);
}

bool odd_check_folder_output(const char *path, GError **error)
{
    return !odd_path_is_dash(path) ||
           odd_fail(error, ODD_ERROR_USAGE,
                    _("-o names a folder here, and a folder cannot go to standard output"));
}

bool odd_exclude_options(const char *option, const char *text, const char *other,
                         const char *other_text, GError **error)
{
    return !text || !other_text ||
           odd_fail(error, ODD_ERROR_USAGE, _("%s and %s cannot be used together"), option, other);
}

bool odd_read_int_option(const char *option, const char *text, int min, int max, int *value,
                         GError **error)
{
    return !text || odd_parse_int(option, text, min, max, value, error);
}

bool odd_read_jobs_option(const char *text, guint *jobs, GError **error)
{
    int value = (int)*jobs;
    bool ok = odd_read_int_option("--jobs", text, 1, MAX_JOBS, &value, error);
    *jobs = value;
    return ok;
}

static void print_warning(void *warning)
{
    g_printerr(_("Warning: %s\n"), (char *)warning);
    g_free(warning);
}

GPtrArray *odd_warnings_new(void)
{
    return g_ptr_array_new_with_free_func(print_warning);
}

void odd_reopen_object(GString *json)
{
    g_assert(g_str_has_suffix(json->str, "}"));
    g_string_truncate(json, json->len - 1);
}

void odd_add_map_name(GString *json, const char *name)
{
    odd_reopen_object(json);
    odd_json_string_member(json, "map", name);
    odd_json_close(json, '}');
}
