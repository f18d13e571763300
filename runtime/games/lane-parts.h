/* The parts of the lane game's OddGame that have files of their own. */
#pragma once

#include "runtime/core/game.h"

extern const OddProtocol odd_lane_protocol;
extern const OddEncoding odd_lane_encoding;
extern const OddSurveyor odd_lane_surveyor;
