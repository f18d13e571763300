/* The verdict of a run that stops when it likes, and what is said of its matches. */
#include "shared/balance/explanation.h"
#include "shared/balance/proposal.h"
#include "shared/balance/sequence.h"
#include "shared/base/random.h"
#include "tests/support/environment.h"

enum {
    RUNS = 500,
    LOOKS = 600,
};

static OddTally tally_of(guint64 blue, guint64 yellow, bool is_open_ended)
{
    return (OddTally){blue + yellow, {blue, yellow}, .is_open_ended = is_open_ended};
}

/* Adds a match in which blue's long-run score is `score`. */
static void play(OddTally *tally, double score, double draws, OddRandom *random)
{
    double roll = odd_random_real(random, 0, 1);
    tally->matches++;
    if (roll < draws)
        tally->draws++;
    else
        tally->wins[roll < score + draws / 2 ? ODD_BLUE : ODD_YELLOW]++;
}

/* Wilson's interval, looked at as often, shows that this could fail. */
static void test_coverage(void)
{
    static const struct {
        double score, draws;
    } cases[] = {{0.5}, {0.6}, {0.15}, {0.45, 0.3}};
    OddRandom random = odd_random_stream(1, "coverage", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        int misses = 0, wilson_misses = 0;
        for (int run = 0; run < RUNS; run++) {
            OddTally tally = {0};
            bool missed = false, wilson_missed = false;
            while (tally.matches < LOOKS) {
                play(&tally, cases[i].score, cases[i].draws, &random);
                double score = odd_tally_score(&tally);
                OddRange wilson = odd_wilson_interval_around(score, tally.matches);
                missed |= odd_sequence_excludes(score, tally.matches, cases[i].score);
                wilson_missed |= wilson.low > cases[i].score || wilson.high < cases[i].score;
            }
            misses += missed;
            wilson_misses += wilson_missed;
        }
        g_test_message("score %.2f: missed in %d of %d runs, Wilson's in %d", cases[i].score,
                       misses, RUNS, wilson_misses);
        g_assert_cmpint(misses, <=, RUNS / 20);
        g_assert_cmpint(wilson_misses, >, RUNS / 20);
    }
}

/* The hardest maps lie just on the wrong side of a margin. */
static void test_wrong_verdicts(void)
{
    static const struct {
        double score;
        OddJudgement wrong;
    } cases[] = {{0.601, ODD_FAIR}, {0.451, ODD_UNFAIR}, {0.5, ODD_UNFAIR}, {0.7, ODD_FAIR}};
    OddRandom random = odd_random_stream(1, "verdicts", 0);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        int wrong = 0;
        guint64 matches = 0;
        for (int run = 0; run < RUNS; run++) {
            OddTally tally = {.is_open_ended = true};
            do
                play(&tally, cases[i].score, 0, &random);
            while (!odd_fairness_is_settled(&tally));
            wrong += odd_fairness_of(&tally).judgement == cases[i].wrong;
            matches += tally.matches;
        }
        g_test_message("score %.3f: wrong in %d of %d runs, after %d matches on average",
                       cases[i].score, wrong, RUNS, (int)(matches / RUNS));
        g_assert_cmpint(wrong, <=, RUNS / 20);
    }
}

/* After ten imagined wins and ten losses, the next win has a chance of (10 + n) / (20 + n). */
static void test_straight_wins(void)
{
    double odds = 1;
    for (int wins = 1; wins < 40; wins++) {
        odds *= (9.0 + wins) / (19.0 + wins) / 0.55;
        OddTally tally = tally_of(wins, 0, true);
        g_assert_cmpint(odd_fairness_is_settled(&tally), ==, odds >= 20);
        g_assert_cmpint(odd_sequence_interval(1, wins).low > 0.55, ==, odds >= 20);
    }
    g_assert_cmpfloat(odds, >, 20);
    for (guint64 blue = 0; blue <= 5000; blue++) {
        OddTally tally = tally_of(blue, 5000 - blue, true);
        g_assert_true(odd_fairness_is_settled(&tally));
    }
}

static void test_headings(void)
{
    static const struct {
        guint64 blue, yellow;
        const char *fixed, *open_ended;
    } cases[] = {
        {49, 51, "Close to even so far", "Close to even so far"},
        {173, 127, "Blue has an edge", "Leaning to blue so far"},
        {210, 290, "Yellow has an edge", "Yellow has an edge"},
        {6, 4, "Not enough matches to tell", "Not enough matches to tell"},
        {150, 150, "Fair", "Fair"},
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        OddTally tally = tally_of(cases[i / 2].blue, cases[i / 2].yellow, i % 2);
        OddFairness fairness = odd_fairness_of(&tally);
        g_assert_cmpstr(odd_fairness_heading(&fairness), ==,
                        i % 2 ? cases[i / 2].open_ended : cases[i / 2].fixed);
    }
}

static void test_judgement(void)
{
    static const struct {
        int before, after; /* blue's wins of 200; -1 for no change */
        OddProposalOutcome outcome;
    } cases[] = {
        {60, 84, ODD_PROPOSAL_EVEN},      {20, 70, ODD_PROPOSAL_BETTER},
        {60, 70, ODD_PROPOSAL_NOTHING},   {60, 135, ODD_PROPOSAL_NOTHING},
        {116, -1, ODD_PROPOSAL_NEEDLESS}, {117, -1, ODD_PROPOSAL_NOTHING},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        OddFreshCount before = {cases[i].before, 200 - cases[i].before};
        OddFreshCount after = {cases[i].after, 200 - cases[i].after};
        g_assert_cmpint(odd_proposal_judge(before, cases[i].after < 0 ? (OddFreshCount){0} : after),
                        ==, cases[i].outcome);
    }
}

#define LINE                                                                                       \
    "{\"seed\": \"%d\", \"winner\": \"blue\", \"end\": \"time\", \"ticks\": 9, \"stopped\": "      \
    "false, \"engine\": 1, \"map\": \"m\", \"blue\": \"a\", \"yellow\": \"a\", \"story\": %s}\n"

static bool read_story(OddSeries *series, int seed, const char *story)
{
    g_autofree char *line = g_strdup_printf(LINE, seed, story);
    g_autoptr(GBytes) text = g_bytes_new(line, strlen(line));
    return odd_series_read(series, text, "lines", NULL);
}

static void test_explanation(void)
{
    g_auto(OddSeries) series = {0};
    for (int seed = 1; seed <= 9; seed++) {
        g_autofree char *story = g_strdup_printf(
            "{\"first_gun\": [%d, 75], \"first_flag\": [%d, 5], \"second_flag\": [null, 90], "
            "\"meeting\": 61, \"meeting_place\": \"%s\", \"losses\": {\"Mill\": [1, 1], \"Quay\": "
            "[0, 3]}}",
            10 + seed, seed, seed < 4 ? "Mill" : "Quay");
        g_assert_true(read_story(&series, seed, story));
    }
    g_autoptr(OddExplanation) explanation = odd_explanation_new(&series);
    g_ptr_array_add(explanation->sentences, NULL);
    g_autofree char *text = g_strjoinv("\n", (char **)explanation->sentences->pdata);
    g_assert_cmpstr(
        text, ==,
        "Blue finds a gun sooner: 0:15 against 1:15. It is first in 100% of the matches.\n"
        "Yellow takes its second flag sooner: after 1:30, while in most matches the other side "
        "never does.\n"
        "The leaders first meet after 1:01, most often in Quay.\n"
        "Yellow fares worst in Quay, where its leader dies 3.0 times a match and blue’s 0.0.");

    static const char *const broken[] = {"[]", "{\"first_gun\": [1]}", "{\"first_gun\": [1, 2, 3]}",
                                         "{\"meeting\": -1}",
                                         "{\"losses\": {\"Mill\": [1, null]}}"};
    for (size_t i = 0; i < G_N_ELEMENTS(broken); i++)
        g_assert_false(read_story(&series, 20 + (int)i, broken[i]));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/sequence/holds-the-score-at-every-look-19-times-in-20", test_coverage);
    g_test_add_func("/sequence/stopping-early-seldom-gives-a-wrong-verdict", test_wrong_verdicts);
    g_test_add_func("/sequence/settles-straight-wins-by-the-odds-and-any-map-in-the-end",
                    test_straight_wins);
    g_test_add_func("/fairness/says-what-an-unsettled-score-shows", test_headings);
    g_test_add_func("/proposal/counts-only-what-fresh-matches-bear-out", test_judgement);
    g_test_add_func("/explanation/tells-head-starts-the-meeting-and-losses", test_explanation);
    return g_test_run();
}
