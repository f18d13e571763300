/* The games that there are. */
#pragma once

#include "runtime/core/game.h"

/* One for each kind of map that can be played, and NULL-terminated. */
extern const OddGame *const odd_games[];
