/* Runs the shell commands of a page of the docs, as one script. The arguments are the page, and the
 * paths of oddtown and oddtown-sim. */
#include "tests/support/environment.h"
#include "tests/support/page.h"
#include "tests/support/program.h"

static void put_script(char *const *arguments)
{
    g_autoptr(GString) script = g_string_new("set -eu -o pipefail\nexport HOME=$PWD\n");
    for (int i = 1; i <= 2; i++) {
        g_autofree char *program = g_canonicalize_filename(arguments[i], NULL);
        g_autofree char *folder = g_path_get_dirname(program), *quoted = g_shell_quote(folder);
        g_string_append_printf(script, "PATH=%s:$PATH\n", quoted);
    }
    g_autofree char *code = test_page_code(arguments[0], "sh");
    g_string_append(script, code);
    put_file("page.sh", script->str);
}

static char **lines_of(const char *name, guint count)
{
    g_autofree char *text = get_file(name);
    char **lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, count);
    return lines;
}

static void test_page(const void *arguments)
{
    put_script(arguments);
    test_use_program("/usr/bin/env");
    program_succeeds("bash page.sh");

    g_strfreev(lines_of("figures.jsonl", 1000));
    g_auto(GStrv) shortlist = lines_of("shortlist.txt", 4), ranking = lines_of("ranking.tsv", 4);
    double last = 0;
    for (char **line = ranking; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
        g_assert_true(g_strv_contains((const char *const *)shortlist, fields[0]));
        double lead = fabs(g_ascii_strtod(fields[1], NULL) - 0.5);
        g_assert_cmpfloat(lead, >=, last - 1e-9);
        last = lead;
    }
    g_assert_cmpfloat(last, >, 0);

    g_auto(GStrv) whole = lines_of("whole.jsonl", 24), shard = lines_of("shard-2.jsonl", 8);
    g_assert_cmpstr(shard[0], ==, whole[8]);
    g_autofree char *summary = get_file("summary.txt");
    assert_contains(summary, "seeds 101 to 124, engine");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, >, 3);
    g_test_add_data_func("/docs/seed-search-ranks-and-shards-join", (void *)(argv + 1), test_page);
    return g_test_run();
}
