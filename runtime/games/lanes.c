#include "runtime/games/lanes.h"

#include "runtime/ai/lanes/fuzzy.h"
#include "runtime/ai/lanes/minimax.h"
#include "runtime/games/lane-parts.h"
#include "shared/balance/move.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/lanes/lane-map.h"
#include "shared/pack/pack-lanes.h"
#include "shared/rules/agent.h"

enum {
    POINT_DECIMALS = 6
};

typedef struct {
    OddTmx *map;
    OddBattlefield *field;
    OddAgents *agents;
} Board;

/* Boards */

static void free_board(void *data)
{
    Board *board = data;
    odd_tmx_free(board->map);
    odd_battlefield_free(board->field);
    odd_agents_free(board->agents);
    g_free(board);
}

static bool set_up_board(Board *board, const OddRuleSet *set, GPtrArray *warnings, GError **error)
{
    OddLaneRules rules;
    if (!odd_lane_rules_read(set, &rules, warnings, error))
        return false;
    g_autofree const char **units = odd_units_ids(&rules.units);
    board->agents = odd_agents_read(set, warnings);
    if (!odd_lane_map_require_sound(board->map, units, warnings, error))
        return false;
    g_autoptr(OddLayout) layout = odd_lane_map_layout(board->map);
    board->field = odd_battlefield_new(layout, &rules);
    return true;
}

/* Takes the map. */
static Board *new_board(OddTmx *map, const OddRuleSet *set, GPtrArray *warnings, GError **error)
{
    Board *board = g_new0(Board, 1);
    board->map = map;
    if (!set_up_board(board, set, warnings, error))
        g_clear_pointer(&board, free_board);
    return board;
}

static void *open_board(OddPack *pack, const OddPackMap *entry, const OddRuleSet *rules,
                        GPtrArray *warnings, GError **error)
{
    OddTmx *map = odd_pack_load_lanes(pack, entry, error);
    return map ? new_board(map, rules, warnings, error) : NULL;
}

static bool pack_board(const void *board, const OddPackMap *map, OddPackBuilder *builder,
                       GError **error)
{
    g_autoptr(OddTmx) tmx = odd_tmx_copy(((const Board *)board)->map);
    odd_lane_map_lower_types(tmx);
    return odd_pack_builder_place_lanes(builder, map, tmx, NULL, error);
}

static void write_point(GString *out, OddVec point)
{
    odd_json_number(out, point.x, POINT_DECIMALS);
    odd_json_number(out, point.y, POINT_DECIMALS);
}

/* The layout is all that a match knows of the map. */
static void sum_board(const void *board, GChecksum *sum)
{
    const OddLayout *layout = ((const Board *)board)->field->layout;
    g_autoptr(GString) text = g_string_new(NULL);
    write_point(text, layout->bounds.min);
    write_point(text, layout->bounds.max);
    ODD_EACH (const OddLane, lane, layout->lanes) {
        odd_json_string(text, lane->name);
        ODD_EACH (const OddVec, point, lane->points)
            write_point(text, *point);
    }
    ODD_EACH (const OddBuilding, building, layout->buildings) {
        odd_json_int_member(text, odd_building_kind_names[building->kind], building->side);
        odd_json_string(text, building->lane);
        odd_json_string(text, building->unit);
        write_point(text, building->at);
    }
    g_checksum_update(sum, (const guchar *)text->str, (gssize)text->len);
}

static OddTick time_limit(const void *board)
{
    return ((const Board *)board)->field->time_limit;
}

static bool check_persona(const void *board, const char *option, const char *persona,
                          GError **error)
{
    return odd_agents_find(((const Board *)board)->agents, option, persona, error);
}

/* Matches */

static OddController *new_ai(const void *board, const OddSetup *setup, OddSide side)
{
    const OddPlayer *player = &setup->seats[side].player;
    if (player->kind == ODD_PLAYER_RANDOM)
        return odd_random_commander_new(setup, side);
    const OddAgent *agent =
        odd_agents_find(((const Board *)board)->agents, "", player->persona, NULL);
    return (player->kind == ODD_PLAYER_FUZZY ? odd_fuzzy_commander_new
                                             : odd_minimax_commander_new)(agent, setup, side);
}

static void *new_state(const void *board, const OddSetup *setup)
{
    return odd_lane_match_new(((const Board *)board)->field, setup);
}

static bool begin(void *state, const OddSetup *setup, GError **error)
{
    return !setup->start.quarter ||
           odd_fail(error, ODD_ERROR_USAGE, _("--start: a lane map has no quarters to start in"));
}

static void free_state(void *state)
{
    odd_lane_match_free(state);
}

static void step(void *state, const OddIntent *intents)
{
    odd_lane_match_step(state, intents);
}

static OddStanding standing(const void *state)
{
    const OddBattle *battle = ((const OddLaneMatch *)state)->battle;
    double whole = battle->field->buildings[ODD_BASE].hit_points;
    return (OddStanding){battle->tick,
                         battle->outcome,
                         {100.0 * battle->camps[ODD_BLUE].base.health / whole,
                          100.0 * battle->camps[ODD_YELLOW].base.health / whole},
                         100};
}

static void write_score(GString *out, const OddCamp *camp, const OddLaneScore *score)
{
    odd_json_open(out, '{');
    odd_json_int_member(out, "base", camp->base.health);
    odd_json_int_member(out, "money", camp->money);
    odd_json_int_member(out, "units_made", score->units_made);
    odd_json_int_member(out, "units_lost", score->units_lost);
    odd_json_int_member(out, "buildings_lost", score->buildings_lost);
    odd_json_open_member(out, "spent", '{');
    odd_json_int_member(out, "income", score->spent.income);
    for (int stat = 0; stat < ODD_N_STATS; stat++)
        odd_json_int_member(out, odd_upgrade_names[stat], score->spent.upgrades[stat]);
    odd_json_int_member(out, "unit", score->spent.units);
    odd_json_int_member(out, "repair", score->spent.repairs);
    odd_json_close(out, '}');
    odd_json_close(out, '}');
}

static void write_result(const void *state, GString *out)
{
    const OddLaneMatch *match = state;
    odd_json_open_member(out, "scores", '{');
    for (int side = 0; side < ODD_N_SIDES; side++) {
        odd_json_key(out, odd_side_names[side]);
        write_score(out, &match->battle->camps[side], &match->scores[side]);
    }
    odd_json_close(out, '}');
}

const OddGame odd_lane_game = {
    .kind = ODD_MAP_LANES,
    .name = "lanes",
    .most_seats = ODD_N_SIDES,
    .state = &odd_lane_match_state,
    .protocol = &odd_lane_protocol,
    .encoding = &odd_lane_encoding,
    .surveyor = &odd_lane_surveyor,
    .rule_files =
        (const char *const[]){"agents/", "lane-rules.json", "units.json", "upgrades.json", NULL},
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

OddArena *odd_lane_game_arena(OddTmx *map, const char *name, const char *rules, GPtrArray *warnings,
                              GError **error)
{
    g_autoptr(OddTmx) owned = map;
    g_autoptr(OddRuleSet) set = odd_rule_set_open(rules, NULL, warnings, error);
    Board *board = set ? new_board(g_steal_pointer(&owned), set, warnings, error) : NULL;
    return board ? odd_arena_new(&odd_lane_game, name, g_steal_pointer(&set), board) : NULL;
}

static const Board *board_of(const OddArena *arena)
{
    g_assert(arena->game == &odd_lane_game);
    return arena->board;
}

OddArena *odd_lane_game_vary(OddArena *arena, const GArray *moves, GError **error)
{
    OddTmx *map = odd_tmx_copy(board_of(arena)->map);
    odd_moves_apply_to_lanes(moves, map);
    Board *board = new_board(map, arena->rules, NULL, error);
    return board ? odd_arena_new_variant(arena, board) : NULL;
}

const OddBattlefield *odd_lane_game_field(const OddArena *arena)
{
    return board_of(arena)->field;
}

const OddTmx *odd_lane_game_map(const OddArena *arena)
{
    return board_of(arena)->map;
}

const OddLaneMatch *odd_lane_game_match(const OddMatch *match)
{
    g_assert(match->arena->game == &odd_lane_game);
    return match->state;
}
