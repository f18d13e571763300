/* Holding, choosing and firing guns. */
#pragma once

#include "runtime/town/match.h"

/* Gives the person the guns that its role starts with, the last-listed of a guard's in hand. */
void odd_guns_issue(const OddTownRules *rules, OddPerson *person);

/* Adds one box's bullets, and returns how many there was room for. A new gun goes to the hand. */
int odd_guns_load(const OddTownRules *rules, OddPerson *person, int gun);

/* Takes in hand the loaded gun so many on from this one, or back. */
void odd_guns_change(const OddTownRules *rules, OddPerson *person, int steps);

/* The loaded gun that should kill soonest, with the centres `distance` apart; -1 if none reaches.
 */
int odd_guns_choose(const OddTownMatch *match, const OddPerson *person, double distance,
                    int health);

/* Fires the gun in hand, if it is ready, `stray` degrees off the facing. Wounds take effect when
 * the tick ends. */
void odd_guns_fire(OddTownMatch *match, OddPerson *person, double stray);
