/* Hand-made lane layouts, and battles on them. */
#pragma once

#include "runtime/ai/lanes/commander.h"
#include "tests/support/seats.h"

/* Round numbers, so that tuning the defaults changes no test. */
OddLaneRules test_round_rules(void);

/* The bases at x = 0 and x = `length`, and so many straight lanes between them, which are called
 * "0", "1" and so on. */
OddLayout *test_layout(guint n_lanes, double length);

/* Adds a factory of that unit, or with NULL a tower, so many pixels from the side's base. */
void test_add_post(OddLayout *layout, guint lane, OddSide side, double place, const char *unit);

/* Puts a unit of that type on a lane, so many pixels from its base. */
OddUnit *test_add_unit(OddBattle *battle, guint lane, OddSide side, const char *unit, double place,
                       guint file);

/* Plays so many ticks with no purchases. `events` may be NULL. */
void test_battle_run(OddBattle *battle, OddTick ticks, GArray *events);

/* The seat's AI with that persona; NULL for a person or an idle side. */
OddController *test_commander_new(const OddSetup *setup, OddSide side, const OddAgent *agent);

/* Plays one tick. A side with no AI does as `commands` say, which may be NULL. */
void test_lane_step(OddLaneMatch *match, OddController *const ais[ODD_N_SIDES],
                    const OddCommand *commands);

guint64 test_battle_hash(const OddBattle *battle);
