/* The public library's arenas. */
#include "library/lane-map.h"
#include "library/match.h"
#include "library/town.h"
#include "runtime/games/games.h"
#include "runtime/games/lanes.h"
#include "runtime/games/town.h"

static OddtownArena *hand_over(OddArena *arena, GError *cause, OddtownError **error)
{
    odd_public_error(error, cause);
    return (OddtownArena *)arena;
}

OddtownArena *oddtown_arena_open(const char *path, const char *map, const char *rules,
                                 OddtownError **error)
{
    GError *cause = NULL;
    OddArena *arena = odd_arena_open(odd_games, &(OddArenaSource){path, map, rules}, NULL, &cause);
    return hand_over(arena, cause, error);
}

OddtownArena *oddtown_arena_from_town(const OddtownTown *town, const char *rules,
                                      OddtownError **error)
{
    GError *cause = NULL;
    OddArena *arena = odd_town_game_arena(town->model, rules, NULL, &cause);
    return hand_over(arena, cause, error);
}

OddtownArena *oddtown_arena_from_lane_map(const OddtownLaneMap *map, const char *rules,
                                          OddtownError **error)
{
    GError *cause = NULL;
    OddArena *arena = odd_lane_game_arena(odd_tmx_copy(map->tmx), "lanes", rules, NULL, &cause);
    return hand_over(arena, cause, error);
}

OddtownArena *oddtown_arena_share(const OddtownArena *arena)
{
    return (OddtownArena *)odd_arena_ref(odd_public_arena(arena));
}

void oddtown_arena_free(OddtownArena *arena)
{
    odd_arena_unref(odd_public_arena(arena));
}
