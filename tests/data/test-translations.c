/* The catalogues in po/ are whole, and the programs use them. */
#include "tests/support/environment.h"
#include "tests/support/program.h"

#define ROOT SOURCE_DATA "/.."

static void potfiles_is_exact(void)
{
    test_use_program(ROOT);
    g_autofree char *differences = shell_output(
        "(cd \"$program\"\n"
        " grep -rlE '\\b(N?C?|P)_\\([^)]|\\b(N?C?|P)_\\($|translatable=' "
        "--include='*.[ch]' --include='*.cpp'"
        "   --include='*.ui' --exclude=i18n.h editor generator library runtime shared\n"
        " ls data/desktop/*.in) | sort >found\n"
        "grep -v '^#' \"$program/po/POTFILES\" | sort >listed\n"
        "comm -23 found listed | sed 's/^/add /'\n"
        "comm -13 found listed | sed 's/^/remove /'",
        0, NULL);
    g_assert_cmpstr(differences, ==, "");
}

/* Merged with the sources, they have no entry of these kinds. */
static void catalogues_are_whole(void)
{
    test_use_program(ROOT "/po");
    g_autofree char *faults =
        shell_output("\"$program/update\" .\n"
                     "for language in $(cat \"$program/LINGUAS\"); do\n"
                     "  msgfmt --check -o /dev/null $language.po\n"
                     "  for kind in untranslated only-fuzzy only-obsolete; do\n"
                     "    msgattrib --$kind $language.po\n"
                     "  done\n"
                     "done",
                     0, NULL);
    g_assert_cmpstr(faults, ==, "");
}

/* Their names are in a rule file, from which nothing is extracted. */
static void units_are_translated(void)
{
    test_use_program(ROOT);
    shell_succeeds("grep -o '\"name\": \"[^\"]*\"' \"$program/data/rules/units.json\" >names\n"
                   "sed 's/\"name\":/msgid/' names | while read -r entry; do\n"
                   "  grep -qxF \"$entry\" \"$program/po/cs.po\" || echo \"$entry\" >&2\n"
                   "done");
}

static char *output_in_czech(const char *arguments, int status, const char *complaint)
{
    test_enter_comma_locale();
    char *output = program_output(arguments, status, complaint);
    test_leave_comma_locale();
    return output;
}

static void czech_has_three_plurals(void)
{
    test_use_program(ODDTOWN);
    static const char *const counts[][2] = {{"1", "1 linie s budovami potřebuje"},
                                            {"3", "3 linie s budovami potřebují"},
                                            {"5", "5 linií s budovami potřebuje"}};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autofree char *line =
            g_strconcat("generate lanes --seed 1 --size 8x8 -o a.tmx --lanes ", counts[i][0], NULL);
        g_free(output_in_czech(line, 2, counts[i][1]));
    }
}

static void json_is_not_translated(void)
{
    static const struct {
        const char *program, *arguments;
        int status;
    } cases[] = {
        {ODDTOWN, "info a.town.json --json", 0},
        {ODDTOWN, "info a.tmx --json", 0},
        {ODDTOWN, "validate unsound.tmx --json", 1},
        {ODDTOWN, "generate town --seeds 1..2 --quarters 2 --json", 0},
        {ODDTOWN_SIM, "a.town.json --max-seconds 5 --json", 0},
        {ODDTOWN_SIM, "a.tmx --max-seconds 5 --json", 0},
    };
    test_use_program(ODDTOWN);
    shell_succeeds("\"$program\" generate town --seed 1 --quarters 2 -o a.town.json\n"
                   "\"$program\" generate lanes --seed 1 -o a.tmx\n"
                   "sed 's/\"base\"/\"ruin\"/' a.tmx >unsound.tmx");
    g_autofree char *words = output_in_czech("validate a.tmx", 0, NULL);
    g_assert_cmpstr(words, ==, "a.tmx je v pořádku.\n");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        test_use_program(cases[i].program);
        const char *complaint = cases[i].status ? "" : NULL;
        g_autofree char *english = program_output(cases[i].arguments, cases[i].status, complaint);
        g_autofree char *czech = output_in_czech(cases[i].arguments, cases[i].status, complaint);
        g_assert_true(g_str_has_prefix(czech, "{"));
        g_assert_cmpstr(czech, ==, english);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/translations/potfiles-lists-just-the-sources-with-text", potfiles_is_exact);
    g_test_add_func("/translations/nothing-is-missing-fuzzy-or-obsolete", catalogues_are_whole);
    g_test_add_func("/translations/built-in-units-are-translated", units_are_translated);
    g_test_add_func("/translations/czech-has-three-plurals", czech_has_three_plurals);
    g_test_add_func("/translations/json-is-the-same-in-czech", json_is_not_translated);
    return g_test_run();
}
