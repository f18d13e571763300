#include "runtime/town/game.h"

#include "runtime/town/surveyor.h"
#include "shared/balance/move.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/parse.h"
#include "shared/base/record.h"
#include "shared/town/town-file.h"

typedef struct {
    OddWorld *world;
    OddTownRules rules;
} Board;

/* Boards */

/* `name` is the file to blame. */
static Board *new_board(const OddTown *town, const char *name, const OddRuleSet *set,
                        GError **error)
{
    Board board = {0};
    if (odd_town_rules_read(set, &board.rules, error))
        board.world = odd_world_new(town, name, error);
    return board.world ? g_memdup2(&board, sizeof board) : NULL;
}

static void *open_board(OddPack *pack, const OddPackMap *map, const OddRuleSet *rules,
                        GPtrArray *warnings, GError **error)
{
    g_autofree char *name = odd_pack_describe(pack, map->path);
    g_autoptr(OddTown) town = odd_pack_load_town(pack, map, warnings, error);
    return town ? new_board(town, name, rules, error) : NULL;
}

static void free_board(void *board)
{
    odd_world_free(((Board *)board)->world);
    g_free(board);
}

static bool pack_board(const void *board, const OddPackMap *map, OddPackBuilder *builder,
                       GError **error)
{
    return odd_pack_builder_place_town(builder, map, ((const Board *)board)->world->town, map->name,
                                       error);
}

static void sum_board(const void *board, GChecksum *sum)
{
    /* Other JSON tools respell the numbers in its record of how it was made. */
    g_autoptr(OddTown) town = odd_town_copy(((const Board *)board)->world->town);
    town->generator.version = 0;
    g_autoptr(GBytes) text = odd_town_write(town);
    g_checksum_update(sum, g_bytes_get_data(text, NULL), (gssize)g_bytes_get_size(text));
}

static OddTick time_limit(const void *board)
{
    return odd_ticks(((const Board *)board)->rules.time_limit);
}

/* Players */

static const char *const kind_names[] = {
    [ODD_TOWN_HUMAN] = ODD_HUMAN, [ODD_TOWN_IDLE] = "idle",       [ODD_TOWN_RANDOM] = "random",
    [ODD_TOWN_GREEDY] = "greedy", [ODD_TOWN_PLANNER] = "planner", NULL,
};

static bool parse_player(const char *option, const char *text, OddTownPlayer *player,
                         GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, ":", 2);
    int kind = parts[0] ? odd_choice_index(kind_names, parts[0]) : -1;
    if (kind < 0 || (parts[1] && kind != ODD_TOWN_PLANNER))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("%s: “%s” is not an AI for a town: planner[:LEVEL], greedy, random or "
                          "idle"),
                        option, text);
    int level = ODD_LEVEL_NORMAL;
    if (parts[1] && !odd_parse_choice(option, parts[1], odd_level_names, &level, error))
        return false;
    *player = (OddTownPlayer){kind, level};
    return true;
}

static const char *name_player(const void *board, const char *option, const char *text,
                               GError **error)
{
    OddTownPlayer player;
    if (!parse_player(option, text, &player, error))
        return NULL;
    const char *level = player.kind == ODD_TOWN_PLANNER ? odd_level_names[player.level] : NULL;
    g_autofree char *name = g_strjoin(":", kind_names[player.kind], level, NULL);
    return g_intern_string(name);
}

/* Matches */

static void *start(const void *data, const OddSetup *setup, GError **error)
{
    const Board *board = data;
    OddTownSetup own = {.seed = setup->seed, .trace = setup->trace, .peaceful = setup->peaceful};
    for (int side = 0; side < ODD_N_SIDES; side++)
        if (!parse_player(odd_side_names[side], setup->players[side], &own.players[side], error))
            return NULL;
    if (own.peaceful && (own.players[ODD_BLUE].kind != ODD_TOWN_HUMAN ||
                         own.players[ODD_YELLOW].kind != ODD_TOWN_IDLE)) {
        g_set_error_literal(error, ODD_ERROR, ODD_ERROR_USAGE,
                            _("no AI plays in a peaceful match"));
        return NULL;
    }
    if (setup->start.quarter) {
        int quarter = odd_town_find_quarter(board->world->town, setup->start.quarter);
        if (quarter < 0) {
            g_set_error(error, ODD_ERROR, ODD_ERROR_USAGE, _("--start: the town has no quarter %d"),
                        setup->start.quarter);
            return NULL;
        }
        own.has_start = true;
        own.start = (OddPlace){quarter, setup->start.at};
        own.start_azimuth = setup->start.azimuth;
    }
    OddTownMatch *match = odd_town_match_new(board->world, &board->rules, &own, error);
    if (!match)
        g_prefix_error(error, "--start: ");
    return match;
}

static void free_state(void *state)
{
    odd_town_match_free(state);
}

static void step(void *state, const OddCommand commands[ODD_N_SIDES])
{
    odd_town_match_step(state, commands);
}

static OddStanding standing(const void *state)
{
    const OddTownMatch *match = state;
    return (OddStanding){match->tick,
                         match->outcome,
                         {match->scores[ODD_BLUE].quarters, match->scores[ODD_YELLOW].quarters}};
}

static guint64 hash(const void *state)
{
    return odd_town_match_hash(state);
}

static void write_result(const void *state, GString *out)
{
    static const OddField fields[] = {
        ODD_FIELD(OddTownScore, quarters, INT),       ODD_FIELD(OddTownScore, captures, INT),
        ODD_FIELD(OddTownScore, deaths, INT),         ODD_FIELD(OddTownScore, guards_killed, INT),
        ODD_FIELD(OddTownScore, leaders_killed, INT), ODD_FIELD(OddTownScore, shots, INT),
        ODD_FIELD(OddTownScore, hits, INT),           {0},
    };
    const OddTownMatch *match = state;
    odd_json_key(out, "scores");
    odd_json_open(out, '{');
    for (int side = 0; side < ODD_N_SIDES; side++) {
        odd_json_key(out, odd_side_names[side]);
        odd_record_write(out, fields, &match->scores[side]);
    }
    odd_json_close(out, '}');
}

const OddGame odd_town_game = {
    .kind = ODD_MAP_TOWN,
    .default_player = "planner:normal",
    .surveyor = &odd_town_surveyor,
    .rule_files = (const char *const[]){"guns.xml", "town-rules.xml", NULL},
    .open_board = open_board,
    .free_board = free_board,
    .pack_board = pack_board,
    .sum_board = sum_board,
    .time_limit = time_limit,
    .name_player = name_player,
    .start = start,
    .free_state = free_state,
    .step = step,
    .standing = standing,
    .hash = hash,
    .write_result = write_result,
};

OddArena *odd_town_game_arena(const OddTown *town, const char *rules, GPtrArray *warnings,
                              GError **error)
{
    g_autoptr(OddRuleSet) set = odd_rule_set_open(rules, NULL, warnings, error);
    Board *board = set ? new_board(town, town->name, set, error) : NULL;
    return board ? odd_arena_new(&odd_town_game, town->name, g_steal_pointer(&set), board) : NULL;
}

static const Board *board_of(const OddArena *arena)
{
    g_assert(arena->game == &odd_town_game);
    return arena->board;
}

OddArena *odd_town_game_vary(OddArena *arena, const GArray *moves, GError **error)
{
    g_autoptr(OddTown) town = odd_town_copy(board_of(arena)->world->town);
    odd_moves_apply_to_town(moves, town);
    Board *board = new_board(town, arena->name, arena->rules, error);
    return board ? odd_arena_new_variant(arena, board) : NULL;
}

const OddWorld *odd_town_game_world(const OddArena *arena)
{
    return board_of(arena)->world;
}

const OddTownMatch *odd_town_game_match(const OddMatch *match)
{
    g_assert(match->arena->game == &odd_town_game);
    return match->state;
}
