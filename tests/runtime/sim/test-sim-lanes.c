/* Runs oddtown-sim on lane maps, as its users do. */
#include "generator/lanes/generate.h"
#include "shared/tmx/tmx-file.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"

#include <glib/gstdio.h>

#define BATCH "made.tmx --blue minimax:easy --yellow fuzzy:hard:economic --max-seconds 90 --json"

/* As Tiled saves it: a lane, two bases and two factories, and no tower. */
#define PLAIN_MAP(yellow_unit)                                                                     \
    "<map version='1.8' orientation='orthogonal' width='30' height='9' tilewidth='32' "            \
    "tileheight='32'><objectgroup name='Game'>"                                                    \
    "<object type='lane' name='road' x='48' y='144'><polyline points='0,0 400,60 "                 \
    "864,0'/></object>"                                                                            \
    "<object type='base' x='16' y='112' width='64' height='64'><properties>"                       \
    "<property name='side' value='blue'/></properties></object>"                                   \
    "<object class='base' x='912' y='144'><properties><property name='side' value='yellow'/>"      \
    "</properties><point/></object>" FACTORY("150", "blue", "helicopter")                          \
        FACTORY("810", "yellow", yellow_unit) "</objectgroup></map>"
#define FACTORY(x, side, unit)                                                                     \
    "<object type='factory' x='" x "' y='110'><properties><property name='side' value='" side      \
    "'/><property name='lane' value='road'/><property name='unit' value='" unit                    \
    "'/></properties><point/></object>"

static void put_generated_map(void)
{
    OddLaneOptions options = odd_lane_options_default();
    g_autoptr(OddTmx) map = odd_lane_map_generate(5, &options, NULL);
    g_autofree char *path = test_path("made.tmx");
    g_assert_true(odd_tmx_save(map, path, NULL));
}

static void test_plain_map(void)
{
    put_file("plain.tmx", PLAIN_MAP("tank"));
    g_autofree char *out = program_output("plain.tmx --blue idle --yellow idle --json", 0, NULL);
    assert_contains(out, "\"winner\": \"blue\", \"end\": \"victory\"");
    assert_contains(out, "\"yellow\": {\"base\": 0, ");
}

static void test_symmetry(void)
{
    put_generated_map();
    program_prints("made.tmx --blue idle --yellow idle --json", "\"winner\": \"draw\"");
}

static void test_reproducible(void)
{
    static const char *const variants[] = {ODDTOWN_SIM_VARIANTS};
    put_generated_map();
    g_autofree char *one = program_output(BATCH " --seeds 1..2 --jobs 1 --trace 1.jsonl", 0, NULL);
    g_autofree char *two = program_output(BATCH " --seeds 1..2 --jobs 2 --trace 2.jsonl", 0, NULL);
    assert_contains(one, "\"blue\": \"minimax:easy:balanced\"");
    g_assert_true(g_regex_match_simple("\"units_lost\": [1-9]", one, 0, 0));
    g_assert_cmpstr(one, ==, two);
    g_assert_true(files_equal("1.jsonl", "2.jsonl"));
    g_autofree char *trace = get_file("1.jsonl");
    assert_contains(trace, "\"candidates\": [{");
    for (size_t i = 0; variants[i]; i++) {
        test_use_program(variants[i]);
        g_autofree char *out = program_output(BATCH " --seeds 1..2", 0, NULL);
        g_assert_cmpstr(out, ==, one);
    }
    test_use_program(ODDTOWN_SIM);
}

static void test_replay(void)
{
    put_generated_map();
    g_autofree char *played = program_output(BATCH " --record a.oddreplay", 0, NULL);
    g_autofree char *path = test_path("made.tmx");
    g_assert_cmpint(g_remove(path), ==, 0);
    g_autofree char *again = program_output("--replay a.oddreplay --json", 0, NULL);
    g_assert_cmpstr(again, ==, played);
}

static void test_own_unit(void)
{
    put_file("plain.tmx", PLAIN_MAP("ogre"));
    program_fails("plain.tmx", 1, "ogre");
    put_file("rules/ogre.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'/>");
    put_file(
        "rules/units.json",
        "{\"version\": 1, \"units\": ["
        "{\"id\": \"helicopter\", \"class\": \"a\", \"price\": 9, \"size\": 20, \"range\": 90,"
        " \"hit_points\": 9, \"damage\": 1, \"spawn_time\": 9, \"attack_time\": 1, \"speed\": 9},"
        "{\"id\": \"ogre\", \"class\": \"a\", \"price\": 9, \"size\": 20, \"range\": 90,"
        " \"hit_points\": 9e3, \"damage\": 9e3, \"spawn_time\": 9, \"attack_time\": 1,"
        " \"speed\": 90, \"image\": \"ogre.svg\"}]}");
    program_prints("plain.tmx --rules rules --blue idle --yellow idle --json --record a.oddreplay",
                   "\"winner\": \"yellow\", \"end\": \"victory\"");
    program_prints("--replay a.oddreplay", "yellow (idle) wins");
}

static void test_refusals(void)
{
    put_file("plain.tmx", PLAIN_MAP("tank"));
    program_fails("plain.tmx --blue planner", 2, "not an AI for a lane map");
    program_fails("plain.tmx --blue random:hard", 2, "not an AI for a lane map");
    program_fails("plain.tmx --yellow fuzzy:hard:timid", 2, "defensive");
    put_file("rules/upgrades.json", "{\"version\": 1,\n \"income\": 3}");
    program_fails("plain.tmx --rules rules", 1, "upgrades.json:2:");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN_SIM);
    g_test_add_func("/sim/lanes/a-plain-tiled-map-plays-to-the-end", test_plain_map);
    g_test_add_func("/sim/lanes/idle-sides-draw-on-a-generated-map", test_symmetry);
    g_test_add_func("/sim/lanes/plays-alike-with-any-jobs-and-in-every-build", test_reproducible);
    g_test_add_func("/sim/lanes/a-replay-needs-no-other-file", test_replay);
    g_test_add_func("/sim/lanes/a-unit-from-json-fights", test_own_unit);
    g_test_add_func("/sim/lanes/refuses-bad-players-and-rules", test_refusals);
    return g_test_run();
}
