/* A change that Make It Fair may try. Routes and distances only guess at what it does; matches
 * decide. A *lead* is the logarithm of blue's odds: 0 is even, and 0.2 about 55%. */
#pragma once

#include "runtime/match/arena.h"
#include "shared/balance/move.h"

typedef struct {
    GArray *moves; /* OddMove, with no words yet */
    double shift;  /* the guess at what it adds to the lead */
    double kept;   /* the share of the map's own lead that is likely to outlast it */
    double doubt;  /* the standard deviation of what no guess foresees */
    double upset;  /* how much of the design it disturbs; one small move is 1 */
    /* Of the matches played with it: */
    guint matches;
    double points; /* blue's */
} OddCandidate;

/* An array of OddCandidate that owns their moves. Its first is the map as it is. */
GArray *odd_candidates_new(void);

/* What each kind of map brings to the search. */
typedef struct {
    /* Appends changes in either side's favour, always the same ones, which move nothing pinned. */
    void (*propose)(const OddArena *arena, GArray *candidates);
    OddArena *(*vary)(OddArena *arena, const GArray *moves, GError **error);
    /* A translated sentence, to g_free(). `varied` has all of the candidate's moves made. */
    char *(*describe)(const OddArena *arena, const OddArena *varied, const OddMove *move);
} OddProposer;

extern const OddProposer odd_town_proposer, odd_lane_proposer;
