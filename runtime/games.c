#include "runtime/games.h"

#include "runtime/town/game.h"

const OddGame *const odd_games[] = {&odd_town_game, NULL};
