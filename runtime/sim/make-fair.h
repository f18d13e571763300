/* oddtown-sim --make-fair. */
#pragma once

#include "runtime/match/batch.h"
#include "runtime/sim/options.h"

/* The batch wants lines, and lacks only its `collect`. */
bool odd_sim_make_fair(const OddSimOptions *options, OddBatch batch, GError **error);
