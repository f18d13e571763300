/* A battle's purchases as a game of turns for odd_search(). Each side has a clock, which runs in
 * slices. Its move is to wait for a slice, or to save for a purchase for as many slices as that
 * takes and then buy it. */
#pragma once

#include "runtime/ai/lanes/minimax.h"
#include "shared/rules/agent.h"

typedef struct OddLookahead OddLookahead;

/* `side` moves first, and scores are from its point of view. The battle must stay as it is for as
 * long as the answer lives. */
OddLookahead *odd_lookahead_new(const OddBattle *battle, OddSide side, OddTick horizon,
                                OddMinimaxWeights weights);
void odd_lookahead_free(OddLookahead *lookahead);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddLookahead, odd_lookahead_free)

OddGameTree odd_lookahead_tree(OddLookahead *lookahead);

/* Two lines whose scores differ by no more than this are as good as each other. */
double odd_lookahead_margin(const OddLookahead *lookahead);

/* Says what the moves of a line from the first position are, in `plies`. */
void odd_lookahead_describe(OddLookahead *lookahead, const OddLine *line,
                            OddPly plies[ODD_MAX_PLIES]);

/* How many forecasts it has had to make. */
guint odd_lookahead_forecasts(const OddLookahead *lookahead);
