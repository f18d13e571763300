/* Has oddtown-sim judge maps, write reports and sum up shards. */
#include "generator/lanes/generate.h"
#include "shared/balance/survey.h"
#include "shared/tmx/tmx-file.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>

#define AWKWARD "<b>\"Ž\" & co\\"
#define RING "ring.town.json --rules rules --blue greedy --yellow greedy "
#define BRIEF "ring.town.json --blue idle --yellow idle --max-seconds 1 --json "

/* Short matches, in which luck has a say. */
static void put_quick_rules(void)
{
    put_town_rules((const char *[]){"time-limit=\"1800\"", "time-limit=\"40\"",
                                    "walkers count=\"10\"", "walkers count=\"0\"", NULL});
}

static void put_ring(guint quarters)
{
    g_autoptr(OddTown) town = test_ring(quarters, 60);
    put_town("ring.town.json", town);
    put_quick_rules();
}

/* The page is also well-formed XML. To g_free(). */
static char *query(const char *page, const char *expression)
{
    g_autofree char *path = test_path(page);
    xmlDoc *document = xmlReadFile(path, NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);
    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathObject *result = xmlXPathEval((const xmlChar *)expression, context);
    xmlChar *text = xmlXPathCastToString(result);
    char *copy = g_strdup((const char *)text);
    xmlFree(text);
    xmlXPathFreeObject(result);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
    return copy;
}

static void assert_page(const char *expression, const char *expected)
{
    g_autofree char *found = query("report.html", expression);
    g_assert_cmpstr(found, ==, expected);
}

#define VERDICT "//section[starts-with(@class, 'verdict')]/h2"

/* Yellow starts in a corridor so long that it cannot leave in time. */
static void test_unfair(void)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    odd_town_replace_quarter(town, 2, test_corridor(3, 900));
    put_town("ring.town.json", town);
    put_quick_rules();
    program_prints(RING "--seeds 1..20 --report report.html", "Verdict: Unfair, in blue’s favour");
    assert_page(VERDICT, "Unfair, in blue’s favour");
    program_prints(RING "--seeds 1..3", "Verdict: Not enough matches to tell");
}

static void test_symmetric(void)
{
    put_ring(2);
    g_autofree char *out = program_output(RING "--seeds 1..300 --report report.html", 0, NULL);
    g_assert_null(strstr(out, "Most matches were drawn"));
    assert_page(VERDICT, "Fair");
}

static guint64 sum_numbers_after(const char *text, const char *key)
{
    guint64 sum = 0;
    for (const char *at = text; (at = strstr(at, key)); at++)
        sum += g_ascii_strtoull(at + strlen(key), NULL, 10);
    return sum;
}

static guint64 count_in_survey(OddHeat heat)
{
    g_autofree char *path = test_path("survey.json");
    g_autoptr(OddSurvey) survey = odd_survey_load(path, NULL);
    guint64 count = 0;
    ODD_EACH_NODE (node, survey->plots)
        count += odd_counts_of(((const OddPlot *)g_tree_node_key(node))->heats[heat], ODD_NO_SIDE);
    return count;
}

/* Returns the result lines. */
static char *report_in_two_ways(const char *batch)
{
    g_autofree char *one =
        g_strconcat(batch, " --jobs 1 --report report.html --survey survey.json", NULL);
    g_autofree char *three = g_strconcat(batch, " --jobs 3 --report again.html", NULL);
    char *plain = program_output(batch, 0, NULL);
    program_prints(one, plain);
    program_prints(three, plain);
    g_assert_true(files_equal("report.html", "again.html"));
    assert_page("count(//script | //link | //*[@src and not(starts-with(@src, 'data:'))])", "0");
    assert_page("count(//svg)", "2");
    return plain;
}

/* With no guards, since the lines count only those whom a leader kills. */
static void test_town(void)
{
    put_ring(2);
    put_town_rules((const char *[]){"time-limit=\"1800\"", "time-limit=\"40\"", "most=\"3\"",
                                    "most=\"0\"", NULL});
    g_autofree char *lines = report_in_two_ways(RING "--seeds 1..6 --json");
    guint64 deaths = sum_numbers_after(lines, "\"deaths\": ");
    g_assert_cmpuint(deaths, >, 0);
    g_assert_cmpuint(count_in_survey(ODD_HEAT_DEATHS), ==, deaths);

    /* Two leaders, four times a second, for ten seconds, in three matches. */
    program_succeeds("ring.town.json --blue idle --yellow idle --max-seconds 10 --seeds 1..3 "
                     "--survey survey.json");
    g_assert_cmpuint(count_in_survey(ODD_HEAT_TRAFFIC), ==, 240);
}

static void test_lanes(void)
{
    OddLaneOptions options = odd_lane_options_default();
    g_autoptr(OddTmx) map = odd_lane_map_generate(5, &options, NULL);
    g_autofree char *path = test_path("made.tmx");
    g_assert_true(odd_tmx_save(map, path, NULL));
    g_autofree char *lines = report_in_two_ways("made.tmx --max-seconds 70 --seeds 1..3 --json");
    g_assert_cmpuint(count_in_survey(ODD_HEAT_DEATHS), ==,
                     sum_numbers_after(lines, "\"units_lost\": "));
    assert_page("count(//img)", "6");
    assert_page("count(//tr[th/bdi])", "3");
}

static void test_names(void)
{
    g_autoptr(OddTown) town = test_ring(2, 60);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    g_free(quarter->name);
    quarter->name = g_strdup(AWKWARD);
    put_town("<i>&'.town.json", town);
    test_enter_comma_locale();
    program_succeeds(
        "\"<i>&'.town.json\" --blue idle --yellow idle --max-seconds 7 --report report.html");
    test_leave_comma_locale();
    assert_page("count(//b)", "0");
    assert_page("//h1", "<i>&'");
    assert_page("//tr/th/bdi", AWKWARD);
    assert_page("//h3/bdi", AWKWARD);
    assert_page("//figure/div/@aria-label", AWKWARD);
    assert_page("count(//img[contains(@style, ',')] | //rect[contains(@x, ',')])", "0");
}

static void test_large_town(void)
{
    put_ring(200);
    program_succeeds(RING "--max-seconds 3 --report report.html");
    assert_page("count(//article)", "2");
    assert_page("count(//p[. = 'No leader ever entered 198 other quarters.'])", "1");
}

static void put_lines(const char *name, const char *arguments)
{
    g_autofree char *lines = program_output(arguments, 0, NULL);
    put_file(name, lines);
}

static void test_shards(void)
{
    put_ring(2);
    put_lines("a.jsonl", RING "--json --seeds 1..5");
    put_lines("b.jsonl", RING "--json --seeds 6..8");
    put_lines("c.jsonl", RING "--json --seeds 10");
    g_autofree char *whole = program_output(RING "--seeds 1..8", 0, NULL);
    g_autofree char *joined = program_output("--summarise b.jsonl a.jsonl", 0, NULL);
    g_assert_cmpstr(joined, ==, whole);
    program_prints("--summarise a.jsonl c.jsonl", "seeds 1 to 10 with gaps");
    program_prints("--summarise a.jsonl b.jsonl --json",
                   "\"matches\": 8, \"blue_wins\": {\"share\": ");
}

static void test_mixed_shards(void)
{
    static const struct {
        const char *old, *new, *complaint;
    } cases[] = {
        {"\"seed\": \"4\"", "\"seed\": \"2\"", "seed 2 has been counted already, from a.jsonl"},
        {"\"map_hash\": \"", "\"map_hash\": \"0", "map “ring” differs from the map “ring”"},
        {"\"yellow\": \"idle\"", "\"yellow\": \"greedy\"", "“yellow” is “greedy”"},
        {"\"engine\": ", "\"engine\": 9", "engine version 9"},
        {"\"ticks\": 60", "\"ticks\": 120", "stopped at tick 120"},
        {"\"draw\"", "\"green\"", "b.jsonl:1:"},
        {"}\n", "", "b.jsonl:1:"},
    };
    put_ring(2);
    put_lines("a.jsonl", BRIEF "--seeds 1..2");
    g_autofree char *lines = program_output(BRIEF "--seeds 3..4", 0, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) text = g_string_new(lines);
        g_assert_cmpuint(g_string_replace(text, cases[i].old, cases[i].new, 1), ==, 1);
        put_file("b.jsonl", text->str);
        program_fails("--summarise a.jsonl b.jsonl", 1, cases[i].complaint);
    }
    put_file("empty.jsonl", "");
    program_fails("--summarise a.jsonl empty.jsonl", 1, "no result lines");
    program_fails("--summarise", 2, "needs files");
    program_fails("--summarise a.jsonl --report a.html", 2,
                  "--report cannot be used with --summarise");
    program_fails(BRIEF "--report absent/a.html", 1, "absent/a.html was not written");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN_SIM);
    g_test_add_func("/report/calls-a-lopsided-town-unfair", test_unfair);
    g_test_add_func("/report/calls-a-symmetric-town-fair", test_symmetric);
    g_test_add_func("/report/counts-a-town-alike-with-any-jobs-and-changes-no-match", test_town);
    g_test_add_func("/report/counts-a-lane-map-likewise", test_lanes);
    g_test_add_func("/report/keeps-names-as-text-in-any-locale", test_names);
    g_test_add_func("/report/leaves-out-untouched-quarters", test_large_town);
    g_test_add_func("/summarise/gives-what-one-run-gives", test_shards);
    g_test_add_func("/summarise/refuses-lines-that-do-not-belong", test_mixed_shards);
    return g_test_run();
}
