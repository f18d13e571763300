/* A match of the lane game: a battle with its commanders, and the count of what each side did.
 * Pictures and sounds read its state and its events, and never write. */
#pragma once

#include "runtime/lanes/commander.h"

typedef struct {
    guint64 seed;
    OddLanePlayer players[ODD_N_SIDES];
    GString *trace; /* gains a JSON line for each decision of an AI; may be NULL */
} OddLaneSetup;

/* Money, by what it went on. */
typedef struct {
    gint64 income, units, repairs;
    gint64 upgrades[ODD_N_STATS];
} OddSpending;

typedef struct {
    gint32 units_made, units_lost, buildings_lost;
    OddSpending spent;
} OddLaneScore;

typedef struct {
    OddLaneSetup setup;
    OddBattle *battle;
    GArray *events; /* OddBattleEvent, of the last tick */
    OddLaneScore scores[ODD_N_SIDES];
    OddCommander *commanders[ODD_N_SIDES]; /* NULL for a human or an idle side */
} OddLaneMatch;

/* The field must outlive it. */
OddLaneMatch *odd_lane_match_new(const OddBattlefield *field, const OddLaneSetup *setup);
void odd_lane_match_free(OddLaneMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddLaneMatch, odd_lane_match_free)

/* Plays one tick, unless the match is over. Only a human side's command counts, and NULL asks for
 * nothing. */
void odd_lane_match_step(OddLaneMatch *match, const OddCommand commands[ODD_N_SIDES]);
