/* Runs oddtown-sim as its users do. */
#include "generator/town/generate.h"
#include "shared/pack/pack-builder.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

static void put_ring(const char *name)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    put_town(name, town);
}

/* The embedded town-rules.xml in the folder "rules". An idle side is sure to lose by them, since it
 * has no guards and its leader stays dead for long. */
static void put_rules(const char *time_limit)
{
    g_autofree char *limit = g_strdup_printf("time-limit=\"%s\"", time_limit);
    put_town_rules((const char *[]){"time-limit=\"1800\"", limit, "most=\"3\"", "most=\"0\"",
                                    "return-time=\"3\"", "return-time=\"60\"", NULL});
}

/* An array of the objects on the lines. */
static json_object *parse_lines(const char *text)
{
    g_assert_true(g_str_has_suffix(text, "\n"));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    json_object *array = json_object_new_array();
    for (char **line = lines; line[1]; line++) {
        json_object *object = json_tokener_parse(*line);
        g_assert_true(json_object_is_type(object, json_type_object));
        json_object_array_add(array, object);
    }
    return array;
}

static const char *text_at(json_object *lines, size_t index, const char *key)
{
    return json_object_get_string(
        json_object_object_get(json_object_array_get_idx(lines, index), key));
}

static void test_lines(void)
{
    put_ring("ring.town.json");
    put_rules("2.5");
    g_autofree char *out = program_output(
        "ring.town.json --rules rules --blue idle --yellow idle --seeds 9..13 --json", 0, NULL);
    assert_contains(out, "{\"seed\": \"9\", \"winner\": \"draw\", \"end\": \"time\", "
                         "\"seconds\": 2.5, \"hash\": \"");
    assert_contains(out,
                    "\"ticks\": 150, \"stopped\": false, \"map\": \"ring\", \"blue\": \"idle\"");
    assert_contains(out, "\"scores\": {\"blue\": {\"quarters\": 1, \"captures\": 0, ");
    g_autoptr(json_object) lines = parse_lines(out);
    g_assert_cmpuint(json_object_array_length(lines), ==, 5);
    for (int i = 0; i < 5; i++) {
        g_assert_cmpint(g_ascii_strtoll(text_at(lines, i, "seed"), NULL, 10), ==, 9 + i);
        g_assert_nonnull(text_at(lines, i, "engine"));
    }
    g_assert_cmpstr(text_at(lines, 0, "hash"), !=, text_at(lines, 1, "hash"));
}

static void test_summary(void)
{
    put_ring("ring.town.json");
    put_rules("300");
    g_autofree char *out = program_output(
        "ring.town.json --rules rules --blue idle --yellow greedy --seeds 1..4", 0, NULL);
    /* With no losses the interval begins at n / (n + 1.96²). */
    assert_contains(out, "Blue wins (idle)               0     0.0%    0.0-49.0%\n"
                         "Yellow wins (greedy)           4   100.0%   51.0-100.0%\n");
    assert_contains(out, "Ended by victory               4");
    assert_contains(out, "Length: shortest");
}

/* Mirror links, and long enough for plans, captures, guards and shots. */
#define BUSY_BATCH "town.json --blue planner --yellow random --seeds 1..3 --max-seconds 120 --json"

static void put_generated_town(void)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 4;
    options.mirrors = 0.5;
    g_autoptr(OddTown) town = odd_town_generate(1, &options, NULL, NULL);
    put_town("town.json", town);
}

static void test_jobs(void)
{
    put_generated_town();
    g_autofree char *one = program_output(BUSY_BATCH " --jobs 1 --trace one.jsonl", 0, NULL);
    g_autofree char *two = program_output(BUSY_BATCH " --jobs 2 --trace two.jsonl", 0, NULL);
    g_assert_cmpstr(one, ==, two);
    g_assert_true(files_equal("one.jsonl", "two.jsonl"));

    g_autofree char *trace = get_file("two.jsonl");
    g_autoptr(json_object) lines = parse_lines(trace);
    size_t count = json_object_array_length(lines);
    g_assert_cmpstr(text_at(lines, 0, "seed"), ==, "1");
    g_assert_cmpstr(text_at(lines, count - 1, "seed"), ==, "3");
    for (size_t i = 1; i < count; i++)
        g_assert_cmpstr(text_at(lines, i - 1, "seed"), <=, text_at(lines, i, "seed"));
}

/* Only this build traces, which must change nothing either. */
static void test_builds(void)
{
    static const char *const variants[] = {ODDTOWN_SIM_VARIANTS};
    put_generated_town();
    g_autofree char *expected = program_output(BUSY_BATCH " --trace trace.jsonl", 0, NULL);
    g_assert_true(g_regex_match_simple("\"hits\": [1-9]", expected, 0, 0));
    g_assert_true(g_regex_match_simple("\"captures\": [1-9]", expected, 0, 0));
    for (size_t i = 0; variants[i]; i++) {
        test_use_program(variants[i]);
        g_autofree char *out = program_output(BUSY_BATCH, 0, NULL);
        g_assert_cmpstr(out, ==, expected);
    }
    test_use_program(ODDTOWN_SIM);
}

static void test_record(void)
{
    put_ring("ring.town.json");
    put_rules("300");
    g_autofree char *out = program_output(
        "ring.town.json --rules rules --yellow idle --seeds 4..5 --record run.replay --json", 0,
        NULL);
    g_autofree char *alone = program_output(
        "ring.town.json --rules rules --yellow idle --seeds 5 --trace live.jsonl --json", 0, NULL);
    put_file("ring.town.json", "The replay needs no other file.");
    put_rules("1");
    g_autofree char *first = program_output("--replay run-4.replay --json", 0, NULL);
    g_autofree char *second =
        program_output("--replay run-5.replay --trace again.jsonl --json", 0, NULL);
    g_autofree char *both = g_strconcat(first, second, NULL);
    g_assert_cmpstr(both, ==, out);
    g_assert_cmpstr(second, ==, alone);
    g_assert_true(files_equal("live.jsonl", "again.jsonl"));
    program_prints("--replay run-4.replay", "plays out as recorded: blue (planner:normal) wins");
}

static void test_no_time_limit(void)
{
    g_autoptr(OddTown) town = test_ring(2, 60);
    put_town("ring.town.json", town);
    put_rules("0");
    program_prints("ring.town.json --rules rules --max-seconds 3 --record a.oddreplay --json",
                   "\"ticks\": 180, \"stopped\": true");
    program_prints("--replay a.oddreplay", "stops unfinished after 0:03");
    g_free(program_output("ring.town.json --rules rules --yellow idle", 0, "stopped after 7200 s"));
}

static void test_opponent(void)
{
    put_ring("tour/a.town.json");
    put_file("tour/manifest.json",
             "{\"format\": \"oddtown-pack\", \"version\": 1, \"name\": \"Tour\", \"maps\": ["
             "{\"name\": \"a\", \"kind\": \"town\", \"path\": \"a.town.json\", "
             "\"opponent\": \"planner:easy\"},"
             "{\"name\": \"b\", \"kind\": \"town\", \"path\": \"b.town.json\", "
             "\"opponent\": \"human\"}]}");
    put_ring("tour/b.town.json");
    program_prints("tour --max-seconds 1 --json",
                   "\"map\": \"a\", \"blue\": \"planner:normal\", \"yellow\": \"planner:easy\"");
    program_prints("tour --yellow random --max-seconds 1 --json", "\"yellow\": \"random\"");
    g_autofree char *out =
        program_output("tour --map b --max-seconds 1 --json", 0, "the opponent “human” is not");
    assert_contains(out, "\"yellow\": \"planner:normal\"");
}

static void test_refusals(void)
{
    static const struct {
        const char *arguments;
        int status;
        const char *complaint;
    } cases[] = {
        {"", 2, "name one map"},
        {"ring.town.json ring.town.json", 2, "name one map"},
        {"ring.town.json --fast", 2, "--fast"},
        {"ring.town.json --blue human", 2, "--blue: only an AI"},
        {"ring.town.json --yellow minimax", 2, "--yellow: “minimax”"},
        {"ring.town.json --yellow planner:silly", 2, "very-easy"},
        {"ring.town.json --seeds 5..1", 2, "--seeds"},
        {"ring.town.json --jobs 0", 2, "--jobs"},
        {"ring.town.json --max-seconds 0", 2, "--max-seconds"},
        {"ring.town.json --replay a", 2, "takes no map"},
        {"--replay a --seeds 1..2", 2, "--seeds cannot"},
        {"absent.town.json", 1, "absent.town.json"},
        {"unsound.town.json", 1, "flag"},
        {"ring.town.json --map other", 1, "no map “other”"},
        {"ring.town.json --rules rules", 1, "town-rules.xml:"},
        {"ring.town.json --trace absent/trace", 1, "absent/trace"},
        {"ring.town.json --max-seconds 1 --seeds 1..9 --record absent/a", 1, "absent/a-1"},
        {"--replay absent.oddreplay", 1, "absent.oddreplay"},
        {"--replay ring.oddpack", 1, "not a replay"},
    };
    g_autoptr(OddTown) town = test_ring(3, 60);
    put_town("ring.town.json", town);
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_autofree char *pack = test_path("ring.oddpack");
    g_assert_true(odd_pack_builder_add_town(builder, "ring", town, NULL) &&
                  odd_pack_builder_save(builder, pack, NULL));
    test_add_item(odd_town_edit_quarter(town, 0), ODD_ITEM_FLAG, (OddVec){20, 10});
    put_town("unsound.town.json", town);
    put_rules("soon");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        program_fails(cases[i].arguments, cases[i].status, cases[i].complaint);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN_SIM);
    g_test_add_func("/sim/prints-a-line-a-seed-in-order", test_lines);
    g_test_add_func("/sim/sums-up-without-json", test_summary);
    g_test_add_func("/sim/plays-and-traces-alike-with-any-jobs", test_jobs);
    g_test_add_func("/sim/plays-alike-in-every-build", test_builds);
    g_test_add_func("/sim/replays-what-it-records", test_record);
    g_test_add_func("/sim/stops-a-match-with-no-time-limit", test_no_time_limit);
    g_test_add_func("/sim/takes-the-packs-opponent", test_opponent);
    g_test_add_func("/sim/refuses-bad-usage-and-bad-input", test_refusals);
    return g_test_run();
}
