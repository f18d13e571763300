/* The commander that searches the purchases of both sides. */
#pragma once

#include "runtime/ai/lanes/commander.h"
#include "runtime/ai/lanes/search.h"

/* A side saves for the purchase and buys it, or with ODD_BUY_NOTHING waits for a slice. */
typedef struct {
    OddSide side;
    OddPurchase purchase;
    gint32 price;
    OddTick delay; /* from the search's tick until the money is there */
    double score;  /* of the line up to here, for the side that searched; no purchase at all is 0 */
} OddPly;

/* A first move that was weighed. */
typedef struct {
    OddPurchase purchase;
    double score; /* at the end of its line */
    bool exact;   /* else it was cut off, and is worth this at most */
} OddCandidate;

/* What a search found. */
typedef struct {
    OddTick tick; /* of the battle that it began from */
    guint nodes, forecasts;
    guint n_plies;
    OddPly line[ODD_MAX_PLIES]; /* the chosen move, and the best play of both sides after it */
    guint n_candidates;
    OddCandidate candidates[ODD_MAX_MOVES]; /* best first */
    bool mistaken;                          /* the commander then chose at random instead */
} OddDeliberation;

OddController *odd_minimax_commander_new(const OddAgent *agent, const OddSetup *setup,
                                         OddSide side);

/* The last search, which the controller owns. NULL before the first, and for any other controller.
 */
const OddDeliberation *odd_minimax_deliberation(const OddController *controller);
