/* Each round goes to the candidate that is likeliest to be even, with a bias to small changes. One
 * that does badly is left after a round or two, and one that holds up is played until that is sure.
 */
#include "runtime/fair/search.h"

#include "runtime/fair/estimate.h"
#include "shared/base/array.h"

#include <math.h>

/* The search ends when a candidate's lead is so surely within this margin, which is 45% to 55%. It
 * is narrower than the aim, since the fresh matches have their own share of luck. */
#define MARGIN 0.2
#define SURE 0.9

/* Each unit of upset divides a candidate's worth by e to this power. */
#define UPSET_COST 0.06

#define SEED_GAP G_GUINT64_CONSTANT(1000000000)

enum {
    ROUND = 20,       /* matches */
    FIRST_ROUNDS = 3, /* of the map as it is, which show who is ahead and by how much */
};

typedef struct {
    const OddFairSearch *options;
    const OddProposer *proposer;
    GArray *candidates;
    guint64 played, searched;
    /* Of the batch in play: */
    OddTally tally;
    bool is_fresh;
} Search;

static bool collect(const OddReport *report, void *data, GError **error)
{
    Search *search = data;
    const OddFairSearch *options = search->options;
    odd_tally_add(&search->tally, &report->result);
    if (options->progress)
        options->progress(++search->played, options->budget + 2 * odd_batch_count(options->batch),
                          options->data);
    /* Such a match says nothing of the map, and would mislead the search. */
    if (report->forfeits)
        return odd_fail(error, ODD_ERROR_INVALID, "%s", report->forfeits);
    return !search->is_fresh || !options->batch->collect ||
           options->batch->collect(report, options->batch->data, error);
}

/* Leaves the results in the search's tally. With a `count` of 0 it plays the fresh seeds. */
static bool play(Search *search, OddArena *arena, guint count, GError **error)
{
    OddBatch batch = *search->options->batch;
    batch.arena = arena;
    batch.collect = collect;
    batch.data = search;
    search->is_fresh = count == 0;
    if (count > 0) {
        batch.lines = batch.survey = false;
        batch.seeds.first = batch.seeds.last + SEED_GAP + search->searched;
        batch.seeds.last = batch.seeds.first + count - 1;
        search->searched += count;
    }
    odd_tally_clear(&search->tally);
    search->tally = (OddTally){0};
    return odd_batch_run(&batch, error);
}

static bool play_round(Search *search, OddCandidate *candidate, OddArena *arena, GError **error)
{
    guint count = MIN(ROUND, search->options->budget - search->searched);
    if (!play(search, arena, count, error))
        return false;
    candidate->matches += count;
    candidate->points += odd_tally_score(&search->tally) * count;
    return true;
}

/* Gives the index of the best change, or 0 for none, and the chance that it is even. */
static guint choose(const GArray *candidates, bool only_played, double *chance)
{
    OddTrend trend = odd_trend_fit(candidates);
    guint best = 0;
    double most = -1;
    for (guint i = 1; i < candidates->len; i++) {
        const OddCandidate *candidate = &g_array_index(candidates, OddCandidate, i);
        double own = odd_trend_chance(&trend, candidate, MARGIN);
        double worth = own * exp(-UPSET_COST * candidate->upset);
        if (worth > most && (candidate->matches > 0 || !only_played)) {
            most = worth;
            best = i;
            *chance = own;
        }
    }
    return best;
}

static bool explore(Search *search, GError **error)
{
    GArray *candidates = search->candidates;
    OddArena *original = search->options->batch->arena;
    guint budget = search->options->budget;
    for (int i = 0; i < FIRST_ROUNDS && search->searched < budget / 2; i++)
        if (!play_round(search, &g_array_index(candidates, OddCandidate, 0), original, error))
            return false;

    g_autoptr(OddArena) arena = NULL;
    for (guint last = 0; search->searched < budget;) {
        double chance = 0;
        guint index = choose(candidates, false, &chance);
        OddCandidate *candidate = &g_array_index(candidates, OddCandidate, index);
        if (index == 0 || chance >= SURE)
            break;
        if (index != last) {
            odd_arena_unref(arena);
            arena = search->proposer->vary(original, candidate->moves, NULL);
        }
        last = arena ? index : 0;
        if (!arena)
            g_array_remove_index(candidates, index); /* it leaves the map unsound */
        else if (!play_round(search, candidate, arena, error))
            return false;
    }
    return true;
}

static bool confirm(Search *search, const OddCandidate *best, OddProposal *proposal,
                    OddArena **changed, GError **error)
{
    OddArena *original = search->options->batch->arena;
    g_autoptr(OddArena) arena = search->proposer->vary(original, best->moves, error);
    if (!arena || !play(search, arena, 0, error))
        return false;
    proposal->after = odd_fresh_count(&search->tally);
    proposal->outcome = odd_proposal_judge(proposal->before, proposal->after);
    if (proposal->outcome == ODD_PROPOSAL_NOTHING)
        return true;
    ODD_EACH (OddMove, move, best->moves) {
        g_autofree char *words = search->proposer->describe(original, arena, move);
        move->words = g_intern_string(words);
        g_array_append_vals(proposal->moves, move, 1);
    }
    *changed = g_steal_pointer(&arena);
    return true;
}

static bool run(Search *search, OddProposal *proposal, OddArena **changed, GError **error)
{
    OddArena *original = search->options->batch->arena;
    if (!play(search, original, 0, error))
        return false;
    proposal->before = odd_fresh_count(&search->tally);
    proposal->outcome = odd_proposal_judge(proposal->before, proposal->after);
    if (proposal->outcome == ODD_PROPOSAL_NEEDLESS)
        return true;

    search->proposer->propose(original, search->candidates);
    if (search->candidates->len == 1) {
        proposal->outcome = ODD_PROPOSAL_PINNED;
        return true;
    }
    if (!explore(search, error))
        return false;
    proposal->searched = (gint32)search->searched;
    ODD_EACH (const OddCandidate, candidate, search->candidates)
        proposal->tried += candidate->matches > 0 && candidate->moves->len > 0;
    double chance = 0;
    guint best = choose(search->candidates, true, &chance);
    return best == 0 || confirm(search, &g_array_index(search->candidates, OddCandidate, best),
                                proposal, changed, error);
}

bool odd_fair_search(const OddFairSearch *options, OddProposal *proposal, OddArena **changed,
                     GError **error)
{
    bool is_town = options->batch->arena->game->kind == ODD_MAP_TOWN;
    g_autoptr(GArray) candidates = odd_candidates_new();
    Search search = {options, is_town ? &odd_town_proposer : &odd_lane_proposer, candidates};
    *proposal = (OddProposal){.moves = g_array_new(FALSE, FALSE, sizeof(OddMove))};
    bool ok = run(&search, proposal, changed, error);
    odd_tally_clear(&search.tally);
    return ok;
}
