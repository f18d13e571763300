/* Regenerating through the public library. */
#include "tests/library/public.h"
#include "tests/support/towns.h"

static OddtownTown *first_town(void)
{
    program_succeeds("generate town --seed 3 --quarters 2 --quarter-size 110x100 -o old.town.json");
    g_autofree char *path = test_path("old.town.json");
    return oddtown_town_load(path, NULL);
}

static void assert_regenerates_as(const OddtownTown *town, OddtownRegenerateOptions options,
                                  const char *arguments)
{
    options.struct_size = sizeof options;
    g_autofree char *line = g_strconcat("regenerate old.town.json --seed 8 ", arguments, NULL);
    assert_as_command(oddtown_town_regenerate(town, 8, &options, NULL), line);
    g_assert_false(files_equal("old.town.json", "b.town.json"));
}

static void test_town(void)
{
    g_autoptr(OddtownTown) town = first_town();
    assert_as_command(oddtown_town_regenerate(town, 8, NULL, NULL),
                      "regenerate old.town.json --seed 8");
    assert_regenerates_as(town, (OddtownRegenerateOptions){.quarter = 2, .from = "items"},
                          "--quarter 2 --from items");
    assert_regenerates_as(town, (OddtownRegenerateOptions){.style = "suburb", .threads = 1},
                          "--style suburb");
    assert_regenerates_as(town, (OddtownRegenerateOptions){.quarter = 1, .pattern = "radial"},
                          "--quarter 1 --pattern radial");
    const OddtownPoint corners[] = {{10, 10}, {70, 80}};
    assert_regenerates_as(
        town,
        (OddtownRegenerateOptions){
            .quarter = 1, .region = corners, .n_corners = 2, .from = "buildings", .style = "park"},
        "--quarter 1 --region 10,10,70,80 --from buildings --style park");

    g_autofree char *path = test_path("kept.town.json");
    g_assert_true(oddtown_town_save(town, path, NULL));
    g_assert_true(files_equal("old.town.json", "kept.town.json"));
}

static void test_errors(void)
{
    g_autoptr(OddtownTown) town = first_town();
    const OddtownPoint corners[] = {{10, 10}, {70, 80}};
    const struct {
        OddtownRegenerateOptions options;
        const char *words;
    } cases[] = {
        {{.quarter = 9}, "no quarter 9"},
        {{.from = "roofs"}, "roofs"},
        {{.pattern = "imported"}, "imported"},
        {{.region = corners, .n_corners = 2}, "quarter"},
        {{.region = corners, .n_corners = 2, .quarter = 1, .pattern = "radial"}, "pattern"},
        {{.region = corners, .n_corners = 1, .quarter = 1}, "enclose"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        OddtownRegenerateOptions options = cases[i].options;
        options.struct_size = sizeof options;
        OddtownError *error = NULL;
        g_assert_null(oddtown_town_regenerate(town, 1, &options, &error));
        assert_error(&error, ODDTOWN_ERROR_ARGUMENT, cases[i].words);
    }
}

static void test_notes(void)
{
    g_autoptr(OddtownTown) town = oddtown_town_load(test_mill_town_path, NULL);
    OddtownRegenerateOptions options;
    oddtown_regenerate_options_init(&options, sizeof options);
    options.quarter = 2;
    g_autoptr(OddtownTown) same = oddtown_town_regenerate(town, 1, &options, NULL);
    assert_contains(oddtown_town_info(same)->notes, "quarter 2 is left as it is");
    g_assert_null(strstr(oddtown_town_info(town)->notes, "left as it is"));
}

static void test_lane_map(void)
{
    program_succeeds("generate lanes --seed 5 --lanes 2 --size 40x24 -o old.tmx");
    program_succeeds("regenerate old.tmx --seed 6 --from buildings -o a.tmx");
    g_autofree char *old_path = test_path("old.tmx");
    g_autofree char *new_path = test_path("b.tmx");
    g_autoptr(OddtownLaneMap) old = oddtown_lane_map_load(old_path, NULL);
    g_autoptr(OddtownLaneMap) map = oddtown_lane_map_regenerate(old, 6, "buildings", NULL);
    g_assert_true(oddtown_lane_map_save(map, new_path, NULL));
    g_assert_true(files_equal("a.tmx", "b.tmx"));
    g_assert_false(files_equal("old.tmx", "b.tmx"));

    OddtownError *error = NULL;
    g_assert_null(oddtown_lane_map_regenerate(old, 6, "streets", &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, "streets");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/library/regenerate/town-has-the-bytes-of-the-command", test_town);
    g_test_add_func("/library/regenerate/bad-options-are-named", test_errors);
    g_test_add_func("/library/regenerate/warnings-come-as-notes", test_notes);
    g_test_add_func("/library/regenerate/lane-map-has-the-bytes-of-the-command", test_lane_map);
    return g_test_run();
}
