#include "shared/balance/move.h"

#include "shared/lanes/lane-map.h"

#define FARTHEST 2e7

static const char *const kind_names[] = {
    [ODD_MOVE_START] = "start",
    [ODD_MOVE_SPAWN] = "spawn",
    [ODD_MOVE_GUN_BOX] = "gun-box",
    [ODD_MOVE_TOWER] = "tower",
    NULL,
};

static const OddField place_fields[] = {
    ODD_FIELD(OddMovePlace, quarter, INT, .max = G_MAXINT32, .optional = true),
    ODD_FIELD(OddMovePlace, at, POINT, .min = -FARTHEST, .max = FARTHEST),
    {0},
};

const OddField odd_move_fields[] = {
    ODD_FIELD(OddMove, kind, CHOICE, .choices = kind_names),
    ODD_FIELD(OddMove, side, CHOICE, .choices = odd_side_names),
    ODD_FIELD(OddMove, object, INT, .max = G_MAXINT32, .optional = true),
    ODD_FIELD(OddMove, from, RECORD, .fields = place_fields),
    ODD_FIELD(OddMove, to, RECORD, .fields = place_fields),
    ODD_FIELD(OddMove, words, NAME),
    {0},
};

static void move_item(const OddMove *move, OddTown *town)
{
    OddQuarter *from = odd_town_edit_quarter(town, odd_town_find_quarter(town, move->from.quarter));
    int index = odd_quarter_find(from, ODD_LIST_ITEMS, move->object);
    g_assert(index >= 0);
    OddItem *item = &g_array_index(from->items, OddItem, index);
    item->at = move->to.at;
    if (move->to.quarter == move->from.quarter)
        return;
    OddQuarter *to = odd_town_edit_quarter(town, odd_town_find_quarter(town, move->to.quarter));
    item->id = odd_quarter_unused_id(to);
    odd_quarter_append(to, ODD_LIST_ITEMS, &item->object);
    g_array_remove_index(from->items, index);
}

void odd_moves_apply_to_town(const GArray *moves, OddTown *town)
{
    ODD_EACH (const OddMove, move, moves) {
        if (move->kind == ODD_MOVE_START)
            town->starts.quarters[move->side] = move->to.quarter;
        else
            move_item(move, town);
    }
}

void odd_moves_apply_to_lanes(const GArray *moves, OddTmx *map)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    ODD_EACH (const OddMove, move, moves) {
        ODD_EACH (OddBuilding, building, layout->buildings) {
            if (building->id == move->object) {
                building->at = odd_point_metres(move->to.at);
                odd_lane_map_change_building(map, building);
            }
        }
    }
}
