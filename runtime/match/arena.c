#include "runtime/match/arena.h"

#include "shared/base/i18n.h"
#include "shared/pack/entry.h"

OddArena *odd_arena_new(const OddGame *game, const char *name, OddRuleSet *rules, void *board)
{
    OddArena *arena = g_atomic_rc_box_new(OddArena);
    *arena = (OddArena){game, g_utf8_make_valid(name, -1), game->default_player, rules, board};
    return arena;
}

OddArena *odd_arena_ref(OddArena *arena)
{
    return g_atomic_rc_box_acquire(arena);
}

static void clear_arena(void *data)
{
    OddArena *arena = data;
    arena->game->free_board(arena->board);
    odd_rule_set_free(arena->rules);
    g_free(arena->name);
}

void odd_arena_unref(OddArena *arena)
{
    if (arena)
        g_atomic_rc_box_release_full(arena, clear_arena);
}

const char *odd_arena_player(const OddArena *arena, const char *option, const char *text,
                             GError **error)
{
    return arena->game->name_player(arena->board, option, text, error);
}

static const OddGame *find_game(const OddGame *const *games, const OddPack *pack,
                                const OddPackMap *map, GError **error)
{
    for (; *games; games++)
        if ((*games)->kind == map->kind)
            return *games;
    g_autofree char *name = odd_pack_describe(pack, map->path);
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                _("%s: maps of the kind “%s” cannot be played"), name,
                odd_map_kind_names[map->kind]);
    return NULL;
}

/* One that is no AI draws only a warning, since the map can be played against any other. */
static void adopt_opponent(OddArena *arena, const OddPack *pack, const char *text,
                           GPtrArray *warnings)
{
    const char *player = odd_arena_player(arena, "opponent", text, NULL);
    if (player && !g_str_equal(player, ODD_HUMAN)) {
        arena->opponent = player;
    } else if (warnings) {
        g_autofree char *manifest = odd_pack_describe(pack, ODD_MANIFEST_ENTRY);
        g_ptr_array_add(warnings,
                        g_strdup_printf(_("%s: the opponent “%s” is not an AI for the map “%s”, so "
                                          "%s takes its place"),
                                        manifest, text, arena->name, arena->opponent));
    }
}

OddArena *odd_arena_load(const OddGame *const *games, OddPack *pack, const OddArenaSource *source,
                         GPtrArray *warnings, GError **error)
{
    const OddPackMap *map = odd_pack_find_map(pack, source->map, error);
    const OddGame *game = map ? find_game(games, pack, map, error) : NULL;
    g_autoptr(OddRuleSet) rules =
        game ? odd_rule_set_open(source->rules, pack, warnings, error) : NULL;
    void *board = rules ? game->open_board(pack, map, rules, warnings, error) : NULL;
    if (!board)
        return NULL;
    OddArena *arena = odd_arena_new(game, map->name, g_steal_pointer(&rules), board);
    if (map->opponent)
        adopt_opponent(arena, pack, map->opponent, warnings);
    return arena;
}

OddArena *odd_arena_open(const OddGame *const *games, const OddArenaSource *source,
                         GPtrArray *warnings, GError **error)
{
    g_autoptr(OddPack) pack = odd_pack_open(source->path, warnings, error);
    return pack ? odd_arena_load(games, pack, source, warnings, error) : NULL;
}

bool odd_arena_pack(const OddArena *arena, OddPackBuilder *builder, GError **error)
{
    /* The name of a lone map, or of one in memory, need not suit a file in a pack. */
    bool suits = odd_entry_name_is_safe(arena->name) && !odd_entry_is_clutter(arena->name);
    return arena->game->pack_board(arena->board, suits ? arena->name : "map", builder, error) &&
           odd_rule_set_add_to_pack(arena->rules, builder, error);
}
