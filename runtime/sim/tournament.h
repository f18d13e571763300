/* oddtown-sim --player and --ratings. */
#pragma once

#include "runtime/sim/options.h"

/* Plays every pairing on every map, from both sides. */
bool odd_sim_hold_tournament(const OddSimOptions *options, GError **error);

/* Gives the same table from files of result lines. */
bool odd_sim_rate(const OddSimOptions *options, GError **error);
