/* Copies of a recorded match at regular ticks, from which any tick is soon reached. */
#pragma once

#include "runtime/match/match.h"

typedef struct OddKeyframes OddKeyframes;

/* For the part that the match's replay has already, a thread of their own makes them. */
OddKeyframes *odd_keyframes_new(OddMatch *match);
void odd_keyframes_free(OddKeyframes *keyframes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddKeyframes, odd_keyframes_free)

/* Call it after each tick of a live match. */
void odd_keyframes_note(OddKeyframes *keyframes, OddMatch *match);

/* Takes the match to the last keyframe up to `tick`, unless stepping from where it is is shorter.
 */
void odd_keyframes_approach(OddKeyframes *keyframes, OddMatch *match, OddTick tick);

/* The tick of the last one so far. */
OddTick odd_keyframes_reach(OddKeyframes *keyframes);
