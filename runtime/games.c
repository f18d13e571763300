#include "runtime/games.h"

#include "runtime/lanes/game.h"
#include "runtime/town/game.h"

const OddGame *const odd_games[] = {&odd_town_game, &odd_lane_game, NULL};
