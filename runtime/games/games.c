#include "runtime/games/games.h"

#include "runtime/games/lanes.h"
#include "runtime/games/town.h"

const OddGame *const odd_games[] = {&odd_town_game, &odd_lane_game, NULL};
