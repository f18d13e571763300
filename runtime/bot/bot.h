/* The controller that asks a program of the user's. */
#pragma once

#include "runtime/core/game.h"

/* In seconds. The first answer, which includes starting, may take three times as long. */
#define ODD_BOT_TIMEOUT 10.0

/* The program starts when it is first asked. `map`, the map's name, must outlive it. */
OddController *odd_bot_new(const OddGame *game, const char *map, const OddSetup *setup,
                           OddSide side);
