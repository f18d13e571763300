#include "runtime/games/town.h"

#include "runtime/ai/town/strategist.h"
#include "runtime/games/town-parts.h"
#include "shared/balance/move.h"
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
        board.world = odd_world_new(town, board.rules.cover_height, name, error);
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

static bool check_persona(const void *board, const char *option, const char *persona,
                          GError **error)
{
    g_autofree const char **names = odd_town_rules_personas(&((const Board *)board)->rules);
    int index = 0;
    return odd_parse_choice(option, persona, names, &index, error);
}

/* Matches */

static OddController *new_ai(const void *data, const OddSetup *setup, OddSide side)
{
    const Board *board = data;
    return setup->seats[side].player.kind == ODD_PLAYER_PLANNER
               ? odd_planner_new(&board->rules, setup, side)
               : odd_baseline_new(board->world, setup, side);
}

static void *new_state(const void *data, const OddSetup *setup)
{
    const Board *board = data;
    return odd_town_match_new(board->world, &board->rules, setup);
}

static bool begin(void *state, const OddSetup *setup, GError **error)
{
    return odd_town_match_begin(state, error);
}

static void free_state(void *state)
{
    odd_town_match_free(state);
}

static void step(void *state, const OddIntent *intents)
{
    odd_town_match_step(state, intents);
}

static OddStanding standing(const void *state)
{
    const OddTownMatch *match = state;
    OddStanding now = {match->tick, match->outcome, .whole = match->n_quarters};
    for (guint side = 0; side < match->n_seats; side++)
        now.scores[side] = match->scores[side].quarters;
    return now;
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
    odd_json_open_member(out, "scores", '{');
    for (guint side = 0; side < match->n_seats; side++) {
        odd_json_key(out, odd_seat_names[side]);
        odd_record_write(out, fields, &match->scores[side]);
    }
    odd_json_close(out, '}');
}

const OddGame odd_town_game = {
    .kind = ODD_MAP_TOWN,
    .name = "town",
    .most_seats = ODD_MAX_SEATS,
    .state = &odd_town_match_state,
    .protocol = &odd_town_protocol,
    .encoding = &odd_town_encoding,
    .surveyor = &odd_town_surveyor,
    .rule_files = (const char *const[]){"guns.xml", "town-rules.xml", NULL},
    .open_board = open_board,
    .free_board = free_board,
    .pack_board = pack_board,
    .sum_board = sum_board,
    .time_limit = time_limit,
    .check_persona = check_persona,
    .new_ai = new_ai,
    .new_state = new_state,
    .free_state = free_state,
    .begin = begin,
    .step = step,
    .standing = standing,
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
