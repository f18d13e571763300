/* Exporting through the public library. */
#include "tests/library/public.h"
#include "tests/support/towns.h"

static void assert_exports_as(const OddtownTown *town, const char *ending,
                              const OddtownExportOptions *options, const char *arguments)
{
    g_autofree char *theirs = g_strconcat("command/a.", ending, NULL);
    g_autofree char *ours = g_strconcat("library/a.", ending, NULL);
    g_autofree char *line =
        g_strdup_printf("export '%s' %s -o %s", test_mill_town_path, arguments, theirs);
    put_file(theirs, "");
    g_free(program_output(line, 0, NULL));
    put_file(ours, "");
    g_autofree char *path = test_path(ours);
    g_assert_true(oddtown_town_export(town, path, options, NULL));
    g_assert_true(files_equal(theirs, ours));
}

static void test_bytes(void)
{
    static const struct {
        const char *ending, *arguments;
        OddtownExportOptions options;
    } cases[] = {
        {"glb", "--merge", {.merge = true, .threads = 1}},
        {"glb", "--merge --portable", {.merge = true, .portable = true}},
        {"glb", "--bake-light --quarter 2", {.bake_light = true, .quarter = 2}},
        {"GLB", "--no-collision", {.no_collision = true}},
        {"tmx", "--quarter 1", {.quarter = 1}},
        {"graphml", "--paths", {.paths = true}},
        {"gv", "--format dot", {.format = "dot"}},
    };
    g_autoptr(OddtownTown) town = oddtown_town_load(test_mill_town_path, NULL);
    assert_exports_as(town, "glb", NULL, "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        OddtownExportOptions options = cases[i].options;
        options.struct_size = sizeof options;
        assert_exports_as(town, cases[i].ending, &options, cases[i].arguments);
    }
}

static void test_errors(void)
{
    static const struct {
        const char *name, *words;
        OddtownExportOptions options;
    } cases[] = {
        {"kept.town.json", "must end in one of .glb"},
        {"kept.glb", "fbx", {.format = "fbx"}},
        {"kept.glb", "does not suit", {.format = "dot"}},
        {"kept.glb", "no quarter 9", {.quarter = 9}},
        {"kept.glb", "merge", {.portable = true}},
        {"kept.tmx", "one quarter"},
    };
    g_autoptr(OddtownTown) town = oddtown_town_load(test_mill_town_path, NULL);
    OddtownError *error = NULL;
    put_file("before", "Mine");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        OddtownExportOptions options = cases[i].options;
        options.struct_size = sizeof options;
        put_file(cases[i].name, "Mine");
        g_autofree char *path = test_path(cases[i].name);
        g_assert_false(oddtown_town_export(town, path, &options, &error));
        assert_error(&error, ODDTOWN_ERROR_ARGUMENT, cases[i].words);
        g_assert_true(files_equal("before", cases[i].name));
    }

    g_autofree char *file = test_path("before");
    g_autofree char *under_a_file = g_build_filename(file, "a.glb", NULL);
    g_assert_false(oddtown_town_export(town, under_a_file, NULL, &error));
    assert_error(&error, ODDTOWN_ERROR_FILE, "a.glb");
}

static void test_lone_quarter(void)
{
    OddtownQuarterOptions wanted;
    oddtown_quarter_options_init(&wanted, sizeof wanted);
    wanted.width = wanted.height = 80;
    wanted.gates = &(OddtownOpening){"north", 40};
    wanted.n_gates = 1;
    g_autoptr(OddtownTown) town = oddtown_quarter_generate(4, &wanted, NULL);

    OddtownExportOptions options;
    oddtown_export_options_init(&options, sizeof options);
    g_autofree char *path = test_path("lone.glb");
    g_assert_true(oddtown_town_export(town, path, &options, NULL));
    g_autofree char *scene = test_read(path);
    g_assert_true(g_str_has_prefix(scene, "glTF"));
    const char *json = scene + 20;
    assert_contains(json, "\"Q1 gate 1\"");
    g_assert_null(strstr(json, "leads_to"));

    options.quarter = 1;
    g_autofree char *map_path = test_path("lone.tmx");
    g_assert_true(oddtown_town_export(town, map_path, &options, NULL));
    g_autofree char *map = test_read(map_path);
    assert_contains(map, "width=\"80\" height=\"80\"");

    options.paths = true;
    g_autofree char *graph_path = test_path("lone.dot");
    g_assert_true(oddtown_town_export(town, graph_path, &options, NULL));
    g_autofree char *graph = test_read(graph_path);
    assert_contains(graph, " -- ");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/library/export/has-the-bytes-of-the-command", test_bytes);
    g_test_add_func("/library/export/errors-name-the-cause-and-keep-the-file", test_errors);
    g_test_add_func("/library/export/writes-a-lone-quarter", test_lone_quarter);
    return g_test_run();
}
