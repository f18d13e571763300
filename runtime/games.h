/* The games that there are. */
#pragma once

#include "runtime/match/game.h"

/* One for each kind of map that can be played, and NULL-terminated. */
extern const OddGame *const odd_games[];

/* How their AIs are spelled, for --help. It is translated. */
const char *odd_games_players_help(void);
