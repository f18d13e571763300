#include "shared/pack/pack-builder.h"
#include "tests/runtime/play/lanes/duel.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <json.h>

#define SMALL " --size 320x180 --frames 2"
#define THREE_SECONDS " --size 64x64 --frames 180 --json"

static void put_pack(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_autofree char *path = test_path("ring.oddpack");
    g_assert_true(odd_pack_builder_add_town(builder, "ring", town, NULL));
    g_assert_true(odd_pack_builder_save(builder, path, NULL));
}

static double number_at(json_object *report, const char *pointer)
{
    json_object *value = NULL;
    g_assert_cmpint(json_pointer_get(report, pointer, &value), ==, 0);
    return json_object_get_double(value);
}

static void reports_timings_as_json(void)
{
    put_pack();
    g_autofree char *out = program_output("ring.oddpack --quality medium --json" SMALL, 0, NULL);
    json_object *report = json_tokener_parse(out);
    g_assert_cmpfloat(number_at(report, "/frame_ms/median"), >, 0);
    g_assert_cmpfloat(number_at(report, "/frame_ms/p99"), >=,
                      number_at(report, "/frame_ms/median"));
    g_assert_cmpfloat(number_at(report, "/tick_ms/p99"), >=, number_at(report, "/tick_ms/median"));
    g_assert_cmpfloat(number_at(report, "/draw_calls"), >, 0);
    g_assert_cmpfloat(number_at(report, "/render_size/0"), ==, 320);
    g_assert_cmpfloat(number_at(report, "/render_size/1"), ==, 180);
    json_object_put(report);
}

static void takes_accents_in_the_c_locale(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    put_town("Náměstí 1.TOWN.JSON", town);
    g_setenv("LC_ALL", "C", true);
    program_succeeds("'Náměstí 1.TOWN.JSON' --map 'Náměstí 1' --seed ž" SMALL);
    program_fails("'Náměstí 1.TOWN.JSON' --map Říp" SMALL, 1, "“Říp”, only: Náměstí 1");
    g_setenv("LC_ALL", "C.UTF-8", true);
}

static char *hash_in(const char *report)
{
    json_object *object = json_tokener_parse(report);
    char *hash = g_strdup(json_object_get_string(json_object_object_get(object, "hash")));
    g_assert_nonnull(hash);
    json_object_put(object);
    return hash;
}

/* `match` gives the map and the players. */
static void plays_as_the_simulator_does(const void *match)
{
    g_autoptr(OddTown) town = test_ring(4, 40);
    put_town("ring.town.json", town);
    put_duel();
    g_autofree char *simulate =
        g_strconcat(match, " --seeds 7 --max-seconds 3 --trace sim.jsonl --json", NULL);
    g_autofree char *play =
        g_strconcat(match, " --seed 7 --trace play.jsonl --record a.oddreplay" THREE_SECONDS, NULL);
    test_use_program(ODDTOWN_SIM);
    g_autofree char *simulated = program_output(simulate, 0, NULL);
    test_use_program(ODDTOWN_PLAY);
    g_autofree char *played = program_output(play, 0, NULL);
    g_autofree char *replayed = program_output("--replay a.oddreplay" THREE_SECONDS, 0, NULL);

    assert_contains(played, "\"tick\": 180,");
    g_autofree char *expected = hash_in(simulated);
    g_autofree char *hash = hash_in(played);
    g_autofree char *hash_again = hash_in(replayed);
    g_assert_cmpstr(hash, ==, expected);
    g_assert_cmpstr(hash_again, ==, expected);
    g_autofree char *trace = get_file("play.jsonl");
    assert_contains(trace, "\"candidates\"");
    g_assert_true(files_equal("play.jsonl", "sim.jsonl"));
}

static void refuses_an_unsound_town_and_lists_why(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    test_add_item(odd_town_edit_quarter(town, 1), ODD_ITEM_FLAG, odd_vec(9, 9));
    put_town("bad.town.json", town);
    program_fails("bad.town.json" SMALL, 1, "ule 8");
}

static void bad_option_names_its_cause(void)
{
    put_pack();
    program_fails("ring.oddpack --start 9,5,10,0" SMALL, 2, "no quarter 9");
    program_fails("ring.oddpack --start 1,5,2,0" SMALL, 2, "in a solid");
    program_fails("ring.oddpack --start 1,5" SMALL, 2, "Q,X,Y,AZIMUTH");
    program_fails("ring.oddpack --quality ultra", 2, "low, medium, high");
    program_fails("ring.oddpack --yellow clever" SMALL, 2, "planner");
    program_fails("ring.oddpack --map other" SMALL, 1, "other");
    program_fails("ring.oddpack --replay a.oddreplay", 2, "takes no MAP");
    program_fails("ring.oddpack --record nowhere/a.oddreplay" SMALL, 1, "nowhere/a.oddreplay");
    program_fails("missing.oddpack" SMALL, 1, "missing.oddpack");
}

static void tells_a_player_that_there_is_no_display(void)
{
    put_pack();
    program_fails("ring.oddpack", 1, "there is no display");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN_PLAY);
    g_setenv("SDL_VIDEODRIVER", "offscreen", TRUE);
    g_test_add_func("/play/frames/reports-timings-as-json", reports_timings_as_json);
    g_test_add_data_func("/play/frames/plays-a-town-as-the-simulator-does",
                         "ring.town.json --blue planner:easy --yellow greedy",
                         plays_as_the_simulator_does);
    g_test_add_data_func("/play/frames/plays-lanes-as-the-simulator-does",
                         TEST_DUEL " --blue fuzzy --yellow minimax", plays_as_the_simulator_does);
    g_test_add_func("/play/refuses-an-unsound-town-and-lists-why",
                    refuses_an_unsound_town_and_lists_why);
    g_test_add_func("/play/bad-option-names-its-cause", bad_option_names_its_cause);
    g_test_add_func("/play/tells-a-player-that-there-is-no-display",
                    tells_a_player_that_there_is_no_display);
    g_test_add_func("/play/frames/takes-accents-in-the-c-locale", takes_accents_in_the_c_locale);
    return g_test_run();
}
