/* The lane game as an OddGame, and the way back from an arena or a match to the game's own. */
#pragma once

#include "runtime/lanes/match.h"
#include "runtime/match/match.h"
#include "shared/tmx/tmx.h"

/* Its scores are the bases' health, in percent. */
extern const OddGame odd_lane_game;

/* An arena called `name` for a map in memory, which it takes, also when it fails. `rules` is a
 * folder, or NULL for the embedded ones. `warnings` may be NULL, and gains strings to g_free(). */
OddArena *odd_lane_game_arena(OddTmx *map, const char *name, const char *rules, GPtrArray *warnings,
                              GError **error);

/* The arena with these OddMove made. Refuses a map that they leave unsound. */
OddArena *odd_lane_game_vary(OddArena *arena, const GArray *moves, GError **error);

/* The arena or the match must be of this game. The arena owns the answers. */
const OddBattlefield *odd_lane_game_field(const OddArena *arena);
const OddTmx *odd_lane_game_map(const OddArena *arena);
const OddLaneMatch *odd_lane_game_match(const OddMatch *match);
