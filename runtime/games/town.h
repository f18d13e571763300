/* The town game as an OddGame, and the way back from an arena or a match to the town's own. */
#pragma once

#include "runtime/match/match.h"
#include "runtime/town/match.h"

/* Its scores are the quarters owned. */
extern const OddGame odd_town_game;

/* An arena for a town in memory, of which it keeps a snapshot. `rules` is a folder, or NULL for the
 * embedded ones. `warnings` may be NULL, and gains strings to g_free(). */
OddArena *odd_town_game_arena(const OddTown *town, const char *rules, GPtrArray *warnings,
                              GError **error);

/* The arena with these OddMove made. Refuses a map that they leave unsound. */
OddArena *odd_town_game_vary(OddArena *arena, const GArray *moves, GError **error);

/* The arena or the match must be of this game. */
const OddWorld *odd_town_game_world(const OddArena *arena);
const OddTownMatch *odd_town_game_match(const OddMatch *match);
