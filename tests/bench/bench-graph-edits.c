/* How many random graph edits succeed on default towns, and what each kind costs in a large one. */
#include "editor/document/town/town-document.h"
#include "generator/town/generate.h"
#include "shared/draw/diagram.h"
#include "shared/town/check.h"
#include "tests/bench/times.h"
#include "tests/support/graph-edits.h"

#include <stdio.h>
#include <time.h>

enum {
    SEEDS = 300,
    EDITS_A_TOWN = 18,
    TIMED_EDITS = 41, /* of each kind */
};

static double cpu_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static OddDocument *open_town(guint64 seed, int quarters)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = quarters;
    return odd_town_document_new(odd_town_generate(seed, &options, NULL, NULL), NULL, "town");
}

/* Commits the edit and checks the town again, which must be sound. */
static bool edit(OddDocument *document, OddChecker *checker, TestGraphEdit kind, OddRandom *random,
                 GError **error)
{
    g_autoptr(OddTownDraft) draft = odd_document_draft(document);
    if (!test_graph_edit(draft, kind, random, error))
        return false;
    odd_document_commit(document, g_steal_pointer(&draft));
    g_autoptr(GArray) problems = odd_checker_run(checker, odd_town_document_town(document));
    if (problems->len)
        g_error("An edit of the kind “%s” left an unsound town", test_graph_edit_names[kind]);
    return true;
}

static bool count_successes(void)
{
    guint tried[TEST_N_GRAPH_EDITS] = {0}, done[TEST_N_GRAPH_EDITS] = {0}, splits = 0, total = 0;
    for (guint64 seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(OddDocument) document = open_town(seed, odd_town_options_default().quarters);
        g_autoptr(OddChecker) checker = odd_checker_new();
        OddRandom random = odd_random_stream(seed, "graph edits", 0);
        for (int i = 0; i < EDITS_A_TOWN; i++) {
            g_autoptr(GError) error = NULL;
            TestGraphEdit kind = odd_random_below(&random, TEST_N_GRAPH_EDITS);
            tried[kind]++;
            done[kind] += edit(document, checker, kind, &random, &error);
            bool split = g_error_matches(error, ODD_GRAPH_ERROR, ODD_GRAPH_ERROR_SPLIT);
            splits += split;
            if (error && !split)
                printf("seed %" G_GUINT64_FORMAT ": %s\n", seed, error->message);
        }
    }
    for (TestGraphEdit kind = 0; kind < TEST_N_GRAPH_EDITS; kind++) {
        printf("%-8s %u of %u\n", test_graph_edit_names[kind], done[kind], tried[kind]);
        total += done[kind];
    }
    guint all = SEEDS * EDITS_A_TOWN;
    printf("%.2f%% of %u succeed; %.2f%% without the %u that would cut the town in two\n",
           100.0 * total / all, all, 100.0 * total / (all - splits), splits);
    return 100 * total >= 95 * all;
}

static void report(const char *what, int quarters, double times[TIMED_EDITS])
{
    qsort(times, TIMED_EDITS, sizeof *times, compare_times);
    printf("%4d quarters, %-8s median %5.2f ms, worst %5.2f ms\n", quarters, what,
           times[TIMED_EDITS / 2], times[TIMED_EDITS - 1]);
}

static void time_edits(int quarters)
{
    g_autoptr(OddDocument) document = open_town(1, quarters);
    g_autoptr(OddChecker) checker = odd_checker_new();
    OddRandom random = odd_random_stream(1, "timed graph edits", 0);
    double times[TIMED_EDITS];
    for (TestGraphEdit kind = 0; kind < TEST_N_GRAPH_EDITS; kind++) {
        for (int i = 0; i < TIMED_EDITS; i++) {
            g_array_unref(odd_checker_run(checker, odd_town_document_town(document)));
            double start = cpu_milliseconds();
            edit(document, checker, kind, &random, NULL);
            times[i] = cpu_milliseconds() - start;
            odd_document_step(document, ODD_UNDO);
        }
        report(test_graph_edit_names[kind], quarters, times);
    }
    for (int i = 0; i < TIMED_EDITS; i++) {
        double start = cpu_milliseconds();
        odd_diagram_free(odd_diagram_new(odd_town_document_town(document)));
        times[i] = cpu_milliseconds() - start;
    }
    report("layout", quarters, times);
}

int main(void)
{
    time_edits(6);
    time_edits(1000);
    return count_successes() ? EXIT_SUCCESS : EXIT_FAILURE;
}
