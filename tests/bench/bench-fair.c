/* Finds unfair towns, has Make It Fair change each, and judges the outcome on further matches.
 *
 * The towns are those of seeds from 300001, on which nothing was tuned. They have 3 to 5 quarters,
 * 1 to 3 gun boxes in each, and the classic or the tree topology, all by the seed's remainders;
 * larger towns are so seldom unfair that finding twenty would take hours. A town counts if blue's
 * score over 300 matches is outside 35% to 65%. The screening, the search, its scores before and
 * after, and the judgement each have match seeds of their own. */
#include "generator/town/generate.h"
#include "runtime/fair/search.h"
#include "runtime/games/town.h"
#include "tests/bench/cost.h"
#include "tests/support/seats.h"

#include <time.h>

#define UNFAIR_MARGIN 0.15

/* Two minutes on two cores, which play 1.75 times as many matches as one. */
#define MOST_CPU_SECONDS 210

enum {
    FIRST_TOWN = 300001,
    N_TOWNS = 20,
    LEAST_EVENED = 16,
    SCREENING_SEED = 100001,
    JUDGING_SEED = 200001,
    JUDGING_MATCHES = 400,
};

/* After so many matches, a town whose score is not that far from a half is dropped. */
static const struct {
    guint matches;
    double margin;
} screens[] = {{12, 0.08}, {30, 0.11}, {60, 0.12}, {120, 0.13}, {200, 0.14}, {300, UNFAIR_MARGIN}};

static bool count(const OddReport *report, void *tally, GError **error)
{
    odd_tally_add(tally, &report->result);
    return true;
}

static OddBatch batch_of(OddArena *arena, guint64 first, guint64 last)
{
    return (OddBatch){arena, test_setup(0, ODD_MAP_TOWN, "planner", "planner"), {first, last}};
}

/* Plays on until the tally has so many matches, and returns blue's score. */
static double play_to(OddTally *tally, OddArena *arena, guint64 first, guint matches)
{
    OddBatch batch = batch_of(arena, first + tally->matches, first + matches - 1);
    batch.collect = count;
    batch.data = tally;
    if (!odd_batch_run(&batch, NULL))
        g_error("a match failed");
    return odd_tally_score(tally);
}

static OddArena *make_town(guint seed)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 3 + (int)(seed % 3);
    options.gun_boxes = 1 + (int)(seed / 3 % 3);
    options.topology = seed / 9 % 2 ? ODD_TOPOLOGY_TREE : ODD_TOPOLOGY_CLASSIC;
    g_autoptr(GError) error = NULL;
    g_autoptr(OddTown) town = odd_town_generate(seed, &options, NULL, &error);
    OddArena *arena = town ? odd_town_game_arena(town, NULL, NULL, &error) : NULL;
    if (!arena)
        g_error("%s", error->message);
    return arena;
}

static bool is_unfair(OddArena *arena, double *score)
{
    g_auto(OddTally) tally = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++) {
        *score = play_to(&tally, arena, SCREENING_SEED, screens[i].matches);
        if (fabs(*score - 0.5) <= screens[i].margin + ODD_EPSILON)
            return false;
    }
    return true;
}

static double percent_of(OddFreshCount fresh)
{
    return odd_fresh_matches(fresh) ? 100 * odd_fresh_fairness(fresh).score : NAN;
}

/* Returns whether it was brought within the aim, and in `seconds` the processor time of that. */
static bool make_fair(OddArena *arena, double *seconds)
{
    OddBatch batch = batch_of(arena, 1, ODD_FRESH_MATCHES);
    g_auto(OddProposal) proposal = {0};
    g_autoptr(OddArena) changed = NULL;
    clock_t began = clock();
    if (!odd_fair_search(&(OddFairSearch){&batch, ODD_SEARCH_BUDGET}, &proposal, &changed, NULL))
        g_error("the search failed");
    *seconds = (double)(clock() - began) / CLOCKS_PER_SEC;

    g_auto(OddTally) tally = {0};
    double score = changed ? play_to(&tally, changed, JUDGING_SEED, JUDGING_MATCHES) : NAN;
    bool is_even = fabs(score - 0.5) <= ODD_AIM_MARGIN + ODD_EPSILON;
    g_print("before %4.1f%%, after %4.1f%%, judged %4.1f%%; %u moves, of %2d changes tried in %3d "
            "matches; %5.1f s of CPU: %s\n",
            percent_of(proposal.before), percent_of(proposal.after), 100 * score,
            proposal.moves->len, proposal.tried, proposal.searched, *seconds,
            is_even ? "even" : "NOT EVEN");
    return is_even;
}

int main(void)
{
    guint found = 0, evened = 0, seed = FIRST_TOWN;
    double longest = 0;
    for (; found < N_TOWNS; seed++) {
        g_autoptr(OddArena) arena = make_town(seed);
        double score = 0, seconds = 0;
        if (!is_unfair(arena, &score))
            continue;
        g_print("%2u. town %u of %u quarters: screened %4.1f%%, ", ++found, seed,
                odd_town_game_world(arena)->n_quarters, 100 * score);
        evened += make_fair(arena, &seconds);
        longest = MAX(longest, seconds);
    }
    g_print("%u towns were screened\n", seed - FIRST_TOWN);
    bool enough = reaches("towns brought within 42% to 58%", evened, LEAST_EVENED);
    bool quick = meets("seconds of CPU for the slowest", longest, MOST_CPU_SECONDS);
    return enough && quick ? EXIT_SUCCESS : EXIT_FAILURE;
}
