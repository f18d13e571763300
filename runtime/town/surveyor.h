/* Surveys a town match: where its leaders go, where they and the guards die, and who owns what. */
#pragma once

#include "runtime/match/game.h"

extern const OddSurveyor odd_town_surveyor;
