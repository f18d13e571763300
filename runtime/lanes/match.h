/* A match of the lane game: a battle, and the count of what each side did. Pictures and sounds read
 * its state and its events, and never write. */
#pragma once

#include "runtime/core/setup.h"
#include "runtime/core/state.h"
#include "runtime/lanes/shop.h"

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
    OddBattle *battle;
    OddLaneScore scores[ODD_N_SIDES];
    GArray *events; /* OddBattleEvent, of the last tick */
} OddLaneMatch;

/* The context of both is the match. A purchase need not be on sale, but it names something. */
extern const OddStateType odd_lane_match_state, odd_purchase_state;

/* The field must outlive it. The setup has two seats. */
OddLaneMatch *odd_lane_match_new(const OddBattlefield *field, const OddSetup *setup);
void odd_lane_match_free(OddLaneMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddLaneMatch, odd_lane_match_free)

/* Plays one tick, unless the match is over. There is an intent for each side. */
void odd_lane_match_step(OddLaneMatch *match, const OddIntent *intents);
