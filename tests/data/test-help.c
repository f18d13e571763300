/* The man pages and the completion have all that --help has. The arguments are the programs. */
#include "tests/support/environment.h"
#include "tests/support/program.h"

static char *completions(const char *program, const char *words)
{
    g_autofree char *line = g_strdup_printf("'%s' %s", program, words);
    test_use_program(TEST_DATA "/complete.bash");
    return program_output(line, 0, NULL);
}

/* Each first group of the pattern in what `program command --help` prints. */
static char **find_in_help(const char *program, const char *command, const char *pattern)
{
    g_autofree char *arguments = g_strconcat(command, " --help", NULL);
    test_use_program(program);
    g_autofree char *help = program_output(arguments, 0, NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *found = g_ptr_array_new();
    for (g_regex_match(regex, help, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    g_assert_cmpuint(found->len, >, 0);
    g_ptr_array_add(found, NULL);
    return (char **)g_ptr_array_free(found, FALSE);
}

static void check_options(const char *program, const char *command, const char *page)
{
    g_autofree char *words = g_strconcat(command, " --", NULL);
    g_autofree char *offered = completions(program, words);
    g_auto(GStrv) options = find_in_help(program, command, "^ +(?:-\\w, )?(--[\\w-]+)");
    for (char **option = options; *option; option++) {
        g_autofree char *line = g_strconcat(*option, "\n", NULL);
        assert_contains(offered, line);
        if (!g_str_equal(*option, "--help"))
            assert_contains(page, *option);
    }
}

/* As a reader sees it. Any warning from groff fails. */
static char *man_page(const char *program)
{
    g_autofree char *name = g_path_get_basename(program);
    g_autofree char *line =
        g_strdup_printf("groff -man -ww -Tutf8 -P-cbu -rLL=300n '%s/man/%s.1'", BUILT_DATA, name);
    test_use_program("/usr/bin/env");
    return program_output(line, 0, NULL);
}

static void options_are_everywhere(const void *path)
{
    g_autofree char *program = g_canonicalize_filename(path, NULL);
    g_autofree char *page = man_page(program);
    g_assert_null(strchr(page, '@'));
    if (!g_str_has_suffix(program, "/oddtown")) {
        check_options(program, "", page);
        return;
    }
    g_auto(GStrv) commands = find_in_help(program, "", "^  (\\w+(?: \\w+)?)  ");
    for (char **command = commands; *command; command++) {
        g_autofree char *heading = g_strdup_printf("oddtown %s [OPTION", *command);
        assert_contains(page, heading);
        const char *start = strstr(page, heading);
        const char *end = strstr(start, "\n   oddtown ");
        g_autofree char *section = end ? g_strndup(start, end - start) : g_strdup(start);
        check_options(program, *command, section);
    }
}

static void completes_commands_values_and_files(void)
{
    static const struct {
        const char *program, *words, *expected;
    } cases[] = {
        {ODDTOWN, "gen", "generate\n"},
        {ODDTOWN, "generate ''", "town\nlanes\n"},
        {ODDTOWN, "generate town --topology t", "tree\ntorus\n"},
        {ODDTOWN, "generate town --seed ''", "\n"},
        {ODDTOWN, "validate --json my", "my town.town.json\n"},
        {ODDTOWN, "render a.tmx -o my.", "my.txt\n"},
        {ODDTOWN_SIM, "--blue pl", "planner\n"},
        {ODDTOWN_SIM, "--yellow minimax:hard:ec", "economic\n"},
    };
    put_file("my town.town.json", "");
    put_file("my.txt", "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *offered = completions(cases[i].program, cases[i].words);
        g_assert_cmpstr(offered, ==, cases[i].expected);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, >, 1);
    for (int i = 1; i < argc; i++) {
        g_autofree char *name = g_path_get_basename(argv[i]);
        g_autofree char *path = g_strdup_printf("/help/%s/is-in-man-page-and-completion", name);
        g_test_add_data_func(path, argv[i], options_are_everywhere);
    }
    g_test_add_func("/help/completes-commands-values-and-files",
                    completes_commands_values_and_files);
    return g_test_run();
}
