/* The parts of the town game's OddGame that have files of their own. */
#pragma once

#include "runtime/core/game.h"

extern const OddProtocol odd_town_protocol;
extern const OddEncoding odd_town_encoding;
extern const OddSurveyor odd_town_surveyor;
