/* Changes to a lane map. A tower does more the farther forward it stands, so the weaker side's go
 * forward along their lanes and the stronger side's go back. */
#include "runtime/fair/candidate.h"
#include "runtime/games/lanes.h"
#include "shared/base/i18n.h"
#include "shared/base/random.h"
#include "shared/lanes/lane-map.h"

/* What a side's lead would gain if its towers went forward by the whole length of their lanes. */
#define ADVANCE_WEIGHT 3.0
#define DOUBT 0.15

/* As shares of a lane, from the side's own end. */
#define HINDMOST 0.04
#define FOREMOST 0.46
#define LEAST_STEP 0.04

#define TANGENT_REACH 16.0 /* pixels */
#define SLACK 4.0

enum {
    VARIANTS = 600,
    TRIES = 16, /* at a place for each tower */
};

/* Where a tower stands on its lane. */
typedef struct {
    OddPolyline line;
    double length, share, away;
} Stand;

static Stand stand_of(const OddLayout *layout, const OddBuilding *tower, OddVec at)
{
    OddPolyline line =
        odd_lane_line(odd_layout_lane(layout, odd_layout_find_lane(layout, tower->lane)));
    OddFoot foot = odd_polyline_foot(line, at);
    double length = odd_polyline_length(line), share = foot.along / length;
    return (Stand){line, length, tower->side == ODD_BLUE ? share : 1 - share, foot.away};
}

static bool is_pinned(const OddTmx *map, OddId id)
{
    const OddTmxObject *object = odd_tmx_object(map, id);
    return odd_tmx_property_is_true(object->properties, ODD_PINNED_PROPERTY) ||
           odd_layer_is_pinned(object->layer);
}

/* Whether it would stand on the map, clear of the other buildings and as clear of roads as it was.
 */
static bool has_room(const OddLayout *layout, const OddBuilding *tower, OddVec at, double away)
{
    double size = odd_building_sizes[ODD_TOWER];
    OddVec corner = layout->bounds.min;
    if (odd_gap_to_rim(odd_vec_sub(layout->bounds.max, corner), odd_vec_sub(at, corner)) < size / 2)
        return false;
    ODD_EACH (const OddBuilding, other, layout->buildings)
        if (other != tower &&
            odd_vec_distance(other->at, at) < (size + odd_building_sizes[other->kind]) / G_SQRT2)
            return false;
    ODD_EACH (const OddLane, lane, layout->lanes)
        if (odd_polyline_foot(odd_lane_line(lane), at).away < away - SLACK)
            return false;
    return true;
}

static bool has_tile(const OddTmx *map, const OddTmxLayer *layer, OddVec at)
{
    return odd_tmx_cells_get(odd_tmx_cells(map, layer->id), (int)floor(at.x / map->tile_width),
                             (int)floor(at.y / map->tile_height));
}

/* Tiles mean nothing to the game, but a tower in a lake looks wrong. So a place must have a tile
 * only in layers that have one under some building. */
static bool is_like_ground(const OddArena *arena, OddVec at)
{
    const OddTmx *map = odd_lane_game_map(arena);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        if (layer->kind != ODD_TMX_TILE_LAYER || !has_tile(map, layer, at))
            continue;
        bool is_built_on = false;
        ODD_EACH (const OddBuilding, building, odd_lane_game_field(arena)->layout->buildings)
            is_built_on |= has_tile(map, layer, building->at);
        if (!is_built_on)
            return false;
    }
    return true;
}

/* Beside the lane, at that share of it; `aside` is to the right. */
static OddVec place_at(const Stand *stand, OddSide side, double share, double aside)
{
    double along = stand->length * (side == ODD_BLUE ? share : 1 - share);
    OddVec onward = odd_vec_unit(odd_vec_sub(odd_polyline_at(stand->line, along + TANGENT_REACH),
                                             odd_polyline_at(stand->line, along - TANGENT_REACH)));
    OddVec at = odd_vec_step(odd_polyline_at(stand->line, along), odd_vec_right(onward), aside);
    return odd_vec(round(at.x), round(at.y));
}

/* Moves it in the layout too. Returns the share of its lane by which it went forward, or 0. */
static double move_tower(const OddArena *arena, OddLayout *layout, OddBuilding *tower, bool forward,
                         OddRandom *random, GArray *moves)
{
    Stand stand = stand_of(layout, tower, tower->at);
    OddRange range = forward ? (OddRange){stand.share + LEAST_STEP, FOREMOST}
                             : (OddRange){HINDMOST, stand.share - LEAST_STEP};
    for (int i = 0; i < TRIES && range.low < range.high; i++) {
        /* Long moves are the likelier, since few then do the work of many. */
        double roll = odd_random_real(random, 0, 1),
               short_by = roll * roll * (range.high - range.low);
        double share = forward ? range.high - short_by : range.low + short_by;
        OddVec at = place_at(&stand, tower->side, share, i % 2 ? stand.away : -stand.away);
        if (!has_room(layout, tower, at, stand.away) || !is_like_ground(arena, at))
            continue;
        OddMove move = {ODD_MOVE_TOWER,
                        tower->side,
                        tower->id,
                        {0, odd_point_cm(tower->at)},
                        {0, odd_point_cm(at)}};
        g_array_append_val(moves, move);
        tower->at = at;
        return stand_of(layout, tower, at).share - stand.share;
    }
    return 0;
}

static int compare_moves(const void *first, const void *second)
{
    const OddMove *a = first, *b = second;
    return a->side != b->side ? ODD_COMPARE(a->side, b->side) : ODD_COMPARE(a->object, b->object);
}

/* Moves the first `count` of `towers`, which are indices of buildings. */
static OddCandidate vary_towers(const OddArena *arena, const guint *towers, guint count,
                                OddSide favoured, OddRandom *random)
{
    g_autoptr(OddLayout) layout = odd_layout_copy(odd_lane_game_field(arena)->layout);
    OddCandidate candidate = {g_array_new(FALSE, FALSE, sizeof(OddMove)), .kept = 1,
                              .doubt = DOUBT};
    for (guint i = 0; i < count; i++) {
        OddBuilding *tower = &g_array_index(layout->buildings, OddBuilding, towers[i]);
        double advance =
            move_tower(arena, layout, tower, tower->side == favoured, random, candidate.moves);
        candidate.shift += tower->side == ODD_BLUE ? advance : -advance;
    }
    g_array_sort(candidate.moves, compare_moves);
    candidate.upset = candidate.moves->len;
    return candidate;
}

static void propose(const OddArena *arena, GArray *candidates)
{
    const OddLayout *layout = odd_lane_game_field(arena)->layout;
    g_autofree guint *towers = g_new(guint, layout->buildings->len);
    guint count = 0, all = 0;
    for (guint i = 0; i < layout->buildings->len; i++) {
        const OddBuilding *building = &g_array_index(layout->buildings, OddBuilding, i);
        all += building->kind == ODD_TOWER;
        if (building->kind == ODD_TOWER && !is_pinned(odd_lane_game_map(arena), building->id))
            towers[count++] = i;
    }
    OddRandom random = odd_random_stream(0, "make-fair", 0);
    for (guint i = 0; i < VARIANTS && count > 0; i++) {
        odd_random_shuffle(&random, towers, count, sizeof *towers);
        guint moving = 1 + odd_random_below(&random, count);
        OddCandidate candidate =
            vary_towers(arena, towers, moving, (OddSide)(i % ODD_N_SIDES), &random);
        candidate.shift *= ADVANCE_WEIGHT * ODD_N_SIDES / all;
        if (candidate.moves->len > 0)
            g_array_append_val(candidates, candidate);
        else
            g_array_unref(candidate.moves);
    }
}

static char *describe(const OddArena *arena, const OddArena *varied, const OddMove *move)
{
    const OddLayout *layout = odd_lane_game_field(arena)->layout;
    const OddBuilding *tower = &g_array_index(layout->buildings, OddBuilding, 0);
    while (tower->id != move->object)
        tower++;
    Stand from = stand_of(layout, tower, tower->at),
          to = stand_of(layout, tower, odd_point_metres(move->to.at));
    double pixels = (to.share - from.share) * from.length;
    if (move->side == ODD_BLUE)
        return g_strdup_printf(pixels > 0
                                   ? _("Move a blue tower on the lane “%s” forward by %.0f pixels.")
                                   : _("Move a blue tower on the lane “%s” back by %.0f pixels."),
                               tower->lane, fabs(pixels));
    return g_strdup_printf(pixels > 0
                               ? _("Move a yellow tower on the lane “%s” forward by %.0f pixels.")
                               : _("Move a yellow tower on the lane “%s” back by %.0f pixels."),
                           tower->lane, fabs(pixels));
}

const OddProposer odd_lane_proposer = {propose, odd_lane_game_vary, describe};
