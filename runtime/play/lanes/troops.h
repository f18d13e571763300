/* Draws a battle's units and buildings between two ticks, and remembers what the battle does not:
 * where each gun points, and when it last fired. */
#pragma once

#include "runtime/lanes/battle.h"
#include "runtime/play/lanes/brushes.h"

typedef struct OddTroops OddTroops;

/* The battle must outlive it. */
OddTroops *odd_troops_new(const OddBattle *battle);
void odd_troops_free(OddTroops *troops);

/* `now` is in seconds of the match. */
void odd_troops_see_tick(OddTroops *troops, const GArray *events, double now);

/* `fraction` is as in an OddFrame. */
void odd_troops_draw(OddTroops *troops, const OddBattleEasel *easel, double fraction);

/* Health, and each factory's unit and progress, for the troops as they were last drawn. */
void odd_troops_draw_gauges(const OddTroops *troops, const OddBattleEasel *easel);
