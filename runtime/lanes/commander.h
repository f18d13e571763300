/* An AI that spends a side's money. */
#pragma once

#include "runtime/lanes/shop.h"
#include "shared/base/random.h"

typedef enum {
    ODD_LANE_HUMAN,
    ODD_LANE_IDLE,
    ODD_LANE_RANDOM,
    ODD_LANE_FUZZY,
    ODD_LANE_MINIMAX,
} OddLanePlayerKind;

/* See shared/rules/agent.h. */
typedef struct OddAgent OddAgent;

typedef struct {
    OddLanePlayerKind kind;
    OddLevel level;        /* of fuzzy or minimax */
    const OddAgent *agent; /* likewise: the persona, which outlives the match */
} OddLanePlayer;

/* What a commander is given. */
typedef struct {
    OddLanePlayer player;
    OddSide side;
    guint64 seed;
    OddRandom random; /* its own */
    GString *trace;   /* gains a JSON line for each decision; may be NULL */
} OddCommission;

/* Each kind of commander begins with this. */
typedef struct OddCommander OddCommander;
struct OddCommander {
    OddCommission commission;
    OddPurchase goal; /* what it is saving for, if anything */
    /* Called before each tick, for that tick's purchase. */
    OddPurchase (*decide)(OddCommander *commander, const OddBattle *battle);
    void (*free)(OddCommander *commander);
};

/* Picks any purchase, saves for it and buys it. */
OddCommander *odd_random_commander_new(const OddCommission *commission);

/* The goal once the money is there, and otherwise nothing. Forgets a goal that it hands out, or
 * that is no longer on sale. */
OddPurchase odd_commander_pursue(OddCommander *commander, const OddBattle *battle);

/* Any one thing on sale, or nothing if there is none. */
OddPurchase odd_commander_pick_any(OddCommander *commander, const OddBattle *battle);

/* Opens a line of the trace with the seed, the tick, the side, the money and the `chosen` purchase,
 * and returns the trace; NULL if there is none. Add "candidates" and the like, then close it. */
GString *odd_commander_open_trace(const OddCommander *commander, const OddBattle *battle,
                                  OddPurchase chosen);
void odd_commander_close_trace(GString *trace);
