/* Make It Fair: looks for a small change after which a map's sides score alike. */
#pragma once

#include "runtime/match/batch.h"
#include "shared/balance/proposal.h"

enum {
    /* Unless the user asks for others. */
    ODD_FRESH_MATCHES = 200,
    ODD_SEARCH_BUDGET = 800,
};

typedef struct {
    /* Its arena, players, jobs and stop hold for every match. Its seeds are the fresh ones, on
     * which the map is scored before and after; the search takes its own from far beyond them. */
    const OddBatch *batch;
    guint budget; /* the most matches that the search itself may play */
    /* May be NULL. It is told of each match, and of how many there may be in all. */
    void (*progress)(guint64 played, guint64 most, void *data);
    void *data;
} OddFairSearch;

/* The result is the same for any number of jobs. `*changed` becomes the arena with the proposal's
 * moves made, if it has any. The batch's own `collect`, unless it is NULL, is given the fresh
 * matches: of the map as it is, and then of the best change. */
bool odd_fair_search(const OddFairSearch *options, OddProposal *proposal, OddArena **changed,
                     GError **error);
