/* The three steps of every person whom an AI drives: reflexes, tasks and post-reflexes. */
#pragma once

#include "runtime/town/match.h"

/* Those at ease think once in so many ticks, staggered by id, and so does everybody look round. */
#define ODD_THINK_TICKS 6

/* Turns the person, may fire its gun, and sets its velocity and whether it holds the action. */
void odd_mind_think(OddTownMatch *match, OddPerson *person);
