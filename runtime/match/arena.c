#include "runtime/match/arena.h"

#include "shared/base/i18n.h"
#include "shared/pack/entry.h"
#include "shared/rules/rules.h"

enum {
    HASH_DIGITS = 16
};

OddArena *odd_arena_new(const OddGame *game, const char *name, OddRuleSet *rules, void *board)
{
    odd_rules_take_assets(rules);
    OddArena *arena = g_atomic_rc_box_new(OddArena);
    *arena = (OddArena){
        game, g_utf8_make_valid(name, -1), NULL, odd_player_default(game->kind), rules, board};
    return arena;
}

OddArena *odd_arena_new_variant(OddArena *original, void *board)
{
    OddArena *arena = g_atomic_rc_box_new(OddArena);
    *arena = (OddArena){original->game,
                        g_strdup(original->name),
                        g_strdup(original->title),
                        original->opponent,
                        original->rules,
                        board,
                        .original = odd_arena_ref(original)};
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
    if (arena->original)
        odd_arena_unref(arena->original);
    else
        odd_rule_set_free(arena->rules);
    g_free(arena->hashes);
    g_free(arena->title);
    g_free(arena->name);
}

void odd_arena_unref(OddArena *arena)
{
    if (arena)
        g_atomic_rc_box_release_full(arena, clear_arena);
}

/* The library's options have the names of the command line's, without the dashes. */
static const char *spell(const char *option, OddPlayerScope scope)
{
    return scope & ODD_ALSO_CALLER ? option + strspn(option, "-") : option;
}

bool odd_arena_player(const OddArena *arena, const char *option, const char *text,
                      OddPlayerScope scope, OddPlayer *player, GError **error)
{
    option = spell(option, scope);
    return odd_player_parse(option, text, arena->game->kind, scope, player, error) &&
           (!odd_player_types[player->kind].has_persona ||
            arena->game->check_persona(arena->board, option, player->persona, error));
}

const char *const odd_seat_options[ODD_MAX_SEATS] = {"--blue", "--yellow", "--red", "--green"};

bool odd_arena_seat(const OddArena *arena, const OddLineUp *line_up, OddPlayerScope scope,
                    OddSetup *setup, GError **error)
{
    const char *const *texts = line_up->players;
    int n_seats = odd_count_seats(texts);
    if (n_seats > arena->game->most_seats)
        return odd_fail(error, ODD_ERROR_USAGE, _("%s: this map is for two sides"),
                        spell(odd_seat_options[n_seats - 1], scope));
    if (texts[ODD_GREEN] && !texts[ODD_RED])
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%s: there is no fourth side without a third, which is %s"),
                        spell("--green", scope), spell("--red", scope));
    for (OddSide side = ODD_BLUE; side < n_seats; side++) {
        OddPlayer player =
            side == ODD_BLUE ? odd_player_default(arena->game->kind) : arena->opponent;
        const char *text = texts[side] ? texts[side] : odd_player_name(&player);
        if (!odd_arena_player(arena, odd_seat_options[side], text, scope, &player, error))
            return false;
        setup->seats[side] = odd_seat(player, arena->game->kind);
    }
    return odd_teams_parse(spell("--teams", scope), line_up->teams, n_seats, &setup->teams, error);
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
    OddPlayer player;
    if (odd_arena_player(arena, "opponent", text, ODD_ONLY_AIS, &player, NULL)) {
        arena->opponent = player;
    } else if (warnings) {
        g_autofree char *manifest = odd_pack_describe(pack, ODD_MANIFEST_ENTRY);
        g_ptr_array_add(warnings,
                        g_strdup_printf(_("%s: the opponent “%s” is not an AI for the map “%s”, so "
                                          "%s takes its place"),
                                        manifest, text, arena->name,
                                        odd_player_name(&arena->opponent)));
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
    arena->title = g_strdup(map->title);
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

static const char *finish_sum(GChecksum *sum)
{
    g_autofree char *digits = g_strndup(g_checksum_get_string(sum), HASH_DIGITS);
    return g_intern_string(digits);
}

/* Line ends do not count, since a copy on another system may have others. */
static void sum_rules(const OddArena *arena, GChecksum *sum)
{
    g_autofree const char **names = odd_rule_set_names(arena->rules);
    for (const char *const *start = arena->game->rule_files; *start; start++) {
        for (const char **name = names; *name; name++) {
            if (!g_str_has_prefix(*name, *start) || !odd_is_rule_file(*name))
                continue;
            GBytes *bytes = odd_rule_set_file(arena->rules, *name)->text;
            g_autoptr(GString) text = g_string_new(*name);
            g_string_append_len(text, g_bytes_get_data(bytes, NULL),
                                (gssize)g_bytes_get_size(bytes));
            g_string_replace(text, "\r\n", "\n", 0);
            g_checksum_update(sum, (const guchar *)text->str, (gssize)text->len);
        }
    }
}

const OddArenaHashes *odd_arena_hashes(OddArena *arena)
{
    if (g_once_init_enter(&arena->hashes)) {
        g_autoptr(GChecksum) map = g_checksum_new(G_CHECKSUM_SHA256);
        g_autoptr(GChecksum) rules = g_checksum_new(G_CHECKSUM_SHA256);
        arena->game->sum_board(arena->board, map);
        sum_rules(arena, rules);
        OddArenaHashes hashes = {finish_sum(map), finish_sum(rules)};
        g_once_init_leave(&arena->hashes, g_memdup2(&hashes, sizeof hashes));
    }
    return arena->hashes;
}

bool odd_arena_pack(const OddArena *arena, OddPackBuilder *builder, GError **error)
{
    /* The name of a lone map, or of one in memory, need not suit a file in a pack. */
    bool suits = odd_entry_name_is_safe(arena->name) && !odd_entry_is_clutter(arena->name);
    g_autofree char *name = g_strdup(suits ? arena->name : "map");
    g_autofree char *entry = odd_map_entry(name, arena->game->kind);
    OddPackMap map = {name, arena->game->kind, entry, arena->title};
    odd_pack_builder_describe(builder, &(OddManifest){.name = name});
    return arena->game->pack_board(arena->board, &map, builder, error) &&
           odd_rule_set_add_to_pack(arena->rules, builder, error);
}
