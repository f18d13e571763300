/* oddtown: finds the command that was asked for, runs it, and gives its exit status. */
#include "generator/cli/command.h"
#include "shared/base/i18n.h"
#include "shared/base/process.h"

enum {
    EXIT_BAD_INPUT = 1,
    EXIT_BAD_USAGE = 2,
};

static const OddSubcommand *const commands[] = {
    &odd_generate_town_command, &odd_generate_lanes_command, &odd_import_command,
    &odd_regenerate_command,    &odd_validate_command,       &odd_info_command,
    &odd_route_command,         &odd_render_command,         &odd_convert_command,
    &odd_export_command,        &odd_pack_command,           &odd_unpack_command,
};

static char *describe_commands(void)
{
    GString *text = g_string_new(_("Usage: oddtown COMMAND [OPTION…]\n\nCommands:\n"));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(text, "  %-15s %s\n", commands[i]->name, _(commands[i]->summary));
    g_string_append(text, _("\n“oddtown COMMAND --help” lists a command's options, and "
                            "“oddtown --version” gives the version.\n"));
    return g_string_free(text, FALSE);
}

/* Returns how many of the words its name takes up, or 0 if they name another. */
static guint match(const OddSubcommand *command, char **words)
{
    g_auto(GStrv) name = g_strsplit(command->name, " ", -1);
    guint count = 0;
    while (name[count] && g_strcmp0(name[count], words[count]) == 0)
        count++;
    return name[count] ? 0 : count;
}

static int run(const OddSubcommand *command, char **words)
{
    g_autofree char *name = g_strconcat("oddtown ", command->name, NULL);
    g_set_prgname(name);
    g_auto(GStrv) arguments = g_strdupv(words);
    g_autoptr(GError) error = NULL;
    if (command->run(command, &arguments, &error))
        return EXIT_SUCCESS;

    g_printerr("%s\n", error->message);
    if (!g_error_matches(error, ODD_ERROR, ODD_ERROR_USAGE))
        return EXIT_BAD_INPUT;
    g_printerr(_("Try “%s --help”.\n"), name);
    return EXIT_BAD_USAGE;
}

static bool asks_for_help(char **words)
{
    const char *const *list = (const char *const *)words;
    return g_strv_contains(list, "--help") || g_strv_contains(list, "-h") ||
           g_strcmp0(words[0], "help") == 0;
}

static int dispatch(char **words)
{
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        guint length = match(commands[i], words);
        if (length)
            return run(commands[i], words + length - 1);
    }
    if (g_strcmp0(words[0], "--version") == 0) {
        g_print("oddtown %s\n", ODD_VERSION);
        return EXIT_SUCCESS;
    }
    g_autofree char *help = describe_commands();
    if (asks_for_help(words)) {
        g_print("%s", help);
        return EXIT_SUCCESS;
    }
    if (g_strcmp0(words[0], "generate") == 0)
        g_printerr(_("Say what to generate: “oddtown generate town” or "
                     "“oddtown generate lanes”.\n\n"));
    else if (words[0])
        g_printerr(_("There is no command “%s”.\n\n"), words[0]);
    g_printerr("%s", help);
    return EXIT_BAD_USAGE;
}

int main(int argc, char **argv)
{
    odd_process_init("oddtown");
    return dispatch(argv + MIN(argc, 1));
}
