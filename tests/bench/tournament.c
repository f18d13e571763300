#include "tests/bench/tournament.h"

#include "shared/balance/tally.h"
#include "shared/base/error.h"

bool tournament_open(Tournament *tournament, const char *usage, const char *summary, int *argc,
                     char ***argv, GError **error)
{
    *tournament = (Tournament){.matches = 200, .first_seed = 100001};
    g_autofree char *folder = NULL;
    const GOptionEntry entries[] = {
        {"matches", 0, 0, G_OPTION_ARG_INT, &tournament->matches, "Matches for each pairing (200)",
         "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &tournament->first_seed, "The first map's seed (100001)",
         "N"},
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &folder, "A rules folder", "FOLDER"},
        {"jobs", 0, 0, G_OPTION_ARG_INT, &tournament->jobs, "Threads (one for each core)", "N"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, argc, argv, error))
        return false;
    if (tournament->matches < 2 || tournament->matches % 2 || tournament->jobs < 0)
        return odd_fail(error, ODD_ERROR_USAGE,
                        "--matches must be even and at least 2, and --jobs at least 0");
    tournament->rules = odd_rule_set_open(folder, NULL, NULL, error);
    return tournament->rules;
}

void tournament_clear(Tournament *tournament)
{
    odd_rule_set_free(tournament->rules);
}

void results_count(Results *results, OddOutcome outcome, OddTick ticks, OddSide first)
{
    results->matches++;
    results->wins += outcome.winner == first;
    results->blue_wins += outcome.winner == ODD_BLUE;
    results->draws += outcome.winner == ODD_NO_SIDE;
    results->victories += outcome.end == ODD_END_VICTORY;
    results->minutes += ticks * ODD_TICK_SECONDS / 60;
}

void results_add(Results *sum, const Results *part)
{
    sum->matches += part->matches;
    sum->wins += part->wins;
    sum->blue_wins += part->blue_wins;
    sum->draws += part->draws;
    sum->victories += part->victories;
    sum->minutes += part->minutes;
}

void print_share(const char *name, int count, int total)
{
    OddRange interval = odd_wilson_interval(count, total);
    g_print("%s %5.1f%% (%4.1f-%5.1f)  ", name, 100.0 * count / total, 100 * interval.low,
            100 * interval.high);
}

int tournament_main(bool (*run)(int argc, char **argv, bool *passed, GError **error), int argc,
                    char **argv)
{
    g_autoptr(GError) error = NULL;
    bool passed = true;
    if (!run(argc, argv, &passed, &error))
        g_printerr("%s\n", error->message);
    return passed && !error ? EXIT_SUCCESS : EXIT_FAILURE;
}
