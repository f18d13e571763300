/* Surveys a lane match: where its units go and fall, and how much of each lane a side holds. */
#pragma once

#include "runtime/match/game.h"

extern const OddSurveyor odd_lane_surveyor;
