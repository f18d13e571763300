#include "shared/lanes/layout.h"

const char *const odd_building_kind_names[] = {"base", "factory", "tower", NULL};
const double odd_building_sizes[] = {[ODD_BASE] = 112, [ODD_FACTORY] = 64, [ODD_TOWER] = 40};

static void clear_lane(void *data)
{
    OddLane *lane = data;
    g_free(lane->name);
    g_array_unref(lane->points);
}

static void clear_building(void *data)
{
    OddBuilding *building = data;
    g_free(building->lane);
    g_free(building->unit);
}

OddLayout *odd_layout_new(OddBounds bounds, OddVec tile)
{
    OddLayout *layout = g_new(OddLayout, 1);
    *layout = (OddLayout){bounds, tile, g_array_new(FALSE, FALSE, sizeof(OddLane)),
                          g_array_new(FALSE, FALSE, sizeof(OddBuilding))};
    g_array_set_clear_func(layout->lanes, clear_lane);
    g_array_set_clear_func(layout->buildings, clear_building);
    return layout;
}

OddLayout *odd_layout_copy(const OddLayout *layout)
{
    OddLayout *copy = odd_layout_new(layout->bounds, layout->tile);
    ODD_EACH (const OddLane, lane, layout->lanes) {
        OddPolyline line = odd_lane_line(lane);
        odd_layout_add_lane(copy, lane->id, lane->name, line.points, line.count);
    }
    ODD_EACH (const OddBuilding, building, layout->buildings)
        odd_layout_add_building(copy, building);
    return copy;
}

void odd_layout_free(OddLayout *layout)
{
    if (!layout)
        return;
    g_array_unref(layout->lanes);
    g_array_unref(layout->buildings);
    g_free(layout);
}

void odd_layout_add_lane(OddLayout *layout, OddId id, const char *name, const OddVec *points,
                         guint n_points)
{
    OddLane lane = {id, g_strdup(name), g_array_new(FALSE, FALSE, sizeof(OddVec))};
    g_array_append_vals(lane.points, points, n_points);
    g_array_append_val(layout->lanes, lane);
}

void odd_layout_add_building(OddLayout *layout, const OddBuilding *building)
{
    OddBuilding copy = *building;
    copy.lane = g_strdup(building->lane);
    copy.unit = g_strdup(building->unit);
    g_array_append_val(layout->buildings, copy);
}

int odd_layout_find_lane(const OddLayout *layout, const char *name)
{
    for (guint i = 0; name && i < layout->lanes->len; i++)
        if (g_str_equal(odd_layout_lane(layout, i)->name, name))
            return (int)i;
    return -1;
}

const OddBuilding *odd_layout_find_base(const OddLayout *layout, OddSide side)
{
    ODD_EACH (const OddBuilding, building, layout->buildings)
        if (building->kind == ODD_BASE && building->side == side)
            return building;
    return NULL;
}
