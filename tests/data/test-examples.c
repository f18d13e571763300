/* The example packs play, and the strange towns are what their titles say. */
#include "shared/base/array.h"
#include "shared/pack/pack.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"

#define EXAMPLES BUILT_DATA "/examples/"

static void every_map_is_described_and_plays(const void *path)
{
    g_autoptr(OddPack) pack = odd_pack_open(path, NULL, NULL);
    g_assert_nonnull(pack);
    test_use_program(ODDTOWN_SIM);
    ODD_EACH (const OddPackMap, map, odd_pack_manifest(pack)->maps) {
        g_assert_true(map->title && map->description && map->opponent);
        g_autofree char *arguments =
            g_strdup_printf("'%s' --map %s --max-seconds 1 --json", (char *)path, map->name);
        program_prints(arguments, map->opponent);
    }
}

static void tour_has_its_shapes(void)
{
    static const struct {
        const char *map, *degree, *orientable;
    } shapes[] = {
        {"ring", "{\"min\": 2, \"mean\": 2.0, \"max\": 2}", "\"orientable\": true"},
        {"torus", "{\"min\": 4, \"mean\": 4.0, \"max\": 4}", "\"orientable\": true"},
        {"moebius", "{\"min\": 2, \"mean\": 2.0, \"max\": 2}", "\"orientable\": false"},
        {"klein", "{\"min\": 4, \"mean\": 4.0, \"max\": 4}", "\"orientable\": false"},
    };
    test_use_program(ODDTOWN);
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++) {
        g_autofree char *arguments = g_strdup_printf(
            "info '%sstrange-towns.oddpack' --map %s --json", EXAMPLES, shapes[i].map);
        g_autofree char *figures = program_output(arguments, 0, NULL);
        assert_contains(figures, shapes[i].degree);
        assert_contains(figures, shapes[i].orientable);
        g_assert_cmpstr(strchr(figures, '\n'), ==, "\n");
    }
}

static void have_the_water_and_doors_that_they_promise(void)
{
    test_use_program(ODDTOWN);
    shell_succeeds("check() { \"$program\" info '" EXAMPLES
                   "'$1.oddpack --map $2 --json | jq -e \"$3\"; }\n"
                   "check first-towns canal-town '.bridges >= .quarters'\n"
                   "check first-towns harbour '.water_area > 0 and .doors > 0'\n"
                   "check strange-towns doors '.doors == .gates'\n"
                   "check strange-towns ring '.doors == 0'");
}

/* What is pinned is the design. */
static void hookhaven_keeps_its_design_when_rerolled(void)
{
    test_use_program(ODDTOWN);
    program_succeeds("unpack '" EXAMPLES "first-towns.oddpack' -o pack");
    program_succeeds("regenerate pack/maps/hookhaven.town.json --seed 5 -o again.town.json");
    program_succeeds("validate again.town.json");
    shell_succeeds("design='[.quarters[] | .streets, [.solids[], .areas[] | select(.pinned)]]'\n"
                   "jq \"$design\" pack/maps/hookhaven.town.json > before\n"
                   "jq \"$design\" again.town.json > after\n"
                   "grep -q 'High Street' before && cmp before after &&\n"
                   "! cmp -s pack/maps/hookhaven.town.json again.town.json");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/examples/first-towns/play", EXAMPLES "first-towns.oddpack",
                         every_map_is_described_and_plays);
    g_test_add_data_func("/examples/lane-battles/play", EXAMPLES "lane-battles.oddpack",
                         every_map_is_described_and_plays);
    g_test_add_data_func("/examples/strange-towns/play", EXAMPLES "strange-towns.oddpack",
                         every_map_is_described_and_plays);
    g_test_add_func("/examples/strange-towns/have-their-shapes", tour_has_its_shapes);
    g_test_add_func("/examples/have-the-water-and-doors-that-they-promise",
                    have_the_water_and_doors_that_they_promise);
    g_test_add_func("/examples/hookhaven-keeps-its-design-when-rerolled",
                    hookhaven_keeps_its_design_when_rerolled);
    return g_test_run();
}
