/* Hand-made lane layouts, and battles on them. */
#pragma once

#include "runtime/lanes/shop.h"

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
