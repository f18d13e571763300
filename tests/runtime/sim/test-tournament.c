/* Tournaments, ratings and saves in oddtown-sim. */
#include "tests/support/environment.h"
#include "tests/support/program.h"

#define TOURNAMENT "1.tmx 2.tmx --player fuzzy:easy --player random --player idle --max-seconds 200"

static void put_maps(void)
{
    shell_succeeds("for seed in 1 2; do " ODDTOWN
                   " generate lanes --seed $seed --lanes 1 -o $seed.tmx; done >/dev/null");
}

/* `count` lines in which blue's result is `winner`, from the seed `first` on. */
static void add_results(GString *lines, const char *blue, const char *yellow, const char *winner,
                        int first, int count)
{
    for (int seed = first; seed < first + count; seed++)
        g_string_append_printf(lines,
                               "{\"seed\": %d, \"winner\": \"%s\", \"end\": \"victory\", "
                               "\"seconds\": 1, \"hash\": \"0000000000000000\", "
                               "\"engine\": 2, \"ticks\": 60, \"stopped\": false, \"map\": \"m\", "
                               "\"blue\": \"%s\", \"yellow\": \"%s\"}\n",
                               seed, winner, blue, yellow);
}

static void plays_every_pairing_both_ways(void)
{
    put_maps();
    g_autofree char *counts = shell_output("\"$program\" " TOURNAMENT " --seeds 1..2 --json |"
                                           "jq -sc '[length, (unique_by([.map, .blue, .yellow, "
                                           ".seed]) | length), any(.blue == .yellow)]'",
                                           0, NULL);
    g_assert_cmpstr(counts, ==, "[24,24,false]\n");
}

static void shards_give_the_same_table(void)
{
    put_maps();
    shell_succeeds("\"$program\" " TOURNAMENT " --seeds 1..2 --report whole.html >whole\n"
                   "parallel --will-cite \"$program\" " TOURNAMENT
                   " --json --seeds {}..{} '>' {}.jsonl ::: 1 2\n"
                   "\"$program\" --ratings 2.jsonl 1.jsonl --report parts.html >parts\n"
                   "cmp whole parts; cmp whole.html parts.html; grep -q '^1. fuzzy:easy' whole");
    program_fails("--ratings 1.jsonl 1.jsonl", 1, "counted already");
}

/* Three wins to one are 191 points on Elo's scale. */
static void ratings_follow_the_odds(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    add_results(lines, "a", "b", "blue", 0, 1500);
    add_results(lines, "b", "a", "blue", 0, 500);
    put_file("r.jsonl", lines->str);
    shell_succeeds("\"$program\" --ratings r.jsonl --json | jq -e '.players | (.[0].rating - "
                   ".[1].rating - 191 | fabs) < 1.5"
                   " and .[0].low > .[1].high and .[0].high - .[0].low < 40' >/dev/null");
}

static void names_stay_text(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    add_results(lines, "<script>\\u001b[2J", "a&b", "draw", 0, 1);
    put_file("r.jsonl", lines->str);
    g_autofree char *table = program_output("--ratings r.jsonl --report r.html", 0, NULL);
    g_autofree char *page = get_file("r.html");
    g_assert_null(strchr(table, '\033'));
    g_assert_null(strstr(page, "<script>"));
    assert_contains(page, "a&amp;b");
}

static void refuses_what_would_mislead(void)
{
    put_maps();
    program_fails("1.tmx --player fuzzy --player fuzzy:normal", 2, "named twice");
    program_fails("1.tmx 1.tmx --player fuzzy --player idle", 2, "same map");
    program_fails("1.tmx --player fuzzy --player planner", 2, "not an AI for a lane map");
    program_fails("1.tmx --red idle", 2, "two sides");
}

static void a_save_goes_on_as_if_never_stopped(void)
{
    put_maps();
    shell_succeeds(
        "\"$program\" 1.tmx --yellow random --json >whole\n"
        "\"$program\" 1.tmx --yellow random --max-seconds 77 --save s.oddsave >/dev/null\n"
        "\"$program\" --resume s.oddsave --json | cmp - whole");
    shell_succeeds(
        "mkdir s; cd s; python3 -m zipfile -e ../s.oddsave .\n"
        "sed -i 's/\"money\": [0-9]*/\"money\": 99999/' save.json; zip -qr ../rich.oddsave .");
    program_fails("--resume rich.oddsave", 1, "not the one that its replay ends in");
    program_fails("--resume 1.tmx", 1, "1.tmx");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN_SIM);
    g_test_add_func("/tournament/plays-every-pairing-both-ways", plays_every_pairing_both_ways);
    g_test_add_func("/tournament/shards-give-the-same-table", shards_give_the_same_table);
    g_test_add_func("/tournament/ratings-follow-the-odds", ratings_follow_the_odds);
    g_test_add_func("/tournament/names-stay-text", names_stay_text);
    g_test_add_func("/tournament/refuses-what-would-mislead", refuses_what_would_mislead);
    g_test_add_func("/save/goes-on-as-if-never-stopped", a_save_goes_on_as_if_never_stopped);
    return g_test_run();
}
