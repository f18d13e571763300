#include "shared/lanes/info.h"

#include "shared/base/json-writer.h"
#include "shared/lanes/lane-map.h"
#include "shared/lanes/symmetry.h"

#define STRAIGHT 0.9998 /* the cosine of a degree */

static guint count_turns(OddPolyline line)
{
    guint turns = 0;
    OddVec heading = {0, 0};
    for (guint i = 1; i < line.count; i++) {
        OddVec next = odd_vec_unit(odd_vec_sub(line.points[i], line.points[i - 1]));
        if (odd_vec_length(next) == 0)
            continue;
        turns += odd_vec_length(heading) > 0 && odd_vec_dot(heading, next) < STRAIGHT;
        heading = next;
    }
    return turns;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void count_buildings(OddLaneMapInfo *info)
{
    g_autoptr(GHashTable) lanes = g_hash_table_new(g_str_hash, g_str_equal);
    ODD_EACH (OddLaneInfo, lane, info->lanes)
        if (!g_hash_table_contains(lanes, lane->name))
            g_hash_table_insert(lanes, (char *)lane->name, lane);
    g_autoptr(GHashTable) units = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ODD_EACH (const OddBuilding, building, info->layout->buildings) {
        info->buildings[building->kind]++;
        if (building->unit && g_hash_table_add(units, g_utf8_casefold(building->unit, -1)))
            g_ptr_array_add(info->units, building->unit);
        OddLaneInfo *lane = building->lane ? g_hash_table_lookup(lanes, building->lane) : NULL;
        if (!lane || building->side == ODD_NO_SIDE)
            continue;
        if (building->kind == ODD_TOWER)
            lane->towers[building->side]++;
        else if (!lane->units[building->side])
            lane->units[building->side] = building->unit;
    }
    g_ptr_array_sort(info->units, compare_names);
}

OddLaneMapInfo *odd_lane_map_info_new(const OddTmx *map)
{
    OddTmxRect area = odd_tmx_area(map);
    OddLaneMapInfo *info = g_new(OddLaneMapInfo, 1);
    *info = (OddLaneMapInfo){
        .layout = odd_lane_map_layout(map),
        .size = {area.width, area.height},
        .infinite = map->infinite,
        .tilesets = map->tilesets->len,
        .layers = map->layers->len,
        .lanes = g_array_new(false, false, sizeof(OddLaneInfo)),
        .units = g_ptr_array_new(),
    };
    info->has_seed = odd_lane_map_seed(map, &info->seed);
    info->symmetric = odd_layout_is_symmetric(info->layout);
    for (guint i = 0; i < map->layers->len; i++)
        info->objects += odd_tmx_layer_at(map, i)->objects->len;
    ODD_EACH (const OddLane, lane, info->layout->lanes) {
        OddPolyline line = odd_lane_line(lane);
        OddLaneInfo figures = {lane->name, odd_polyline_length(line), count_turns(line)};
        g_array_append_val(info->lanes, figures);
    }
    count_buildings(info);
    return info;
}

void odd_lane_map_info_free(OddLaneMapInfo *info)
{
    if (!info)
        return;
    odd_layout_free(info->layout);
    g_array_unref(info->lanes);
    g_ptr_array_unref(info->units);
    g_free(info);
}

static void write_pair(GString *out, const char *key, int first, int second)
{
    odd_json_open_member(out, key, '[');
    odd_json_int(out, first);
    odd_json_int(out, second);
    odd_json_close(out, ']');
}

static void write_lane(GString *out, const OddLaneInfo *lane)
{
    odd_json_open(out, '{');
    odd_json_string_member(out, "name", lane->name);
    odd_json_number_member(out, "length", lane->length, 1);
    odd_json_int_member(out, "turns", lane->turns);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        odd_json_open_member(out, odd_side_names[side], '{');
        odd_json_string_member(out, "unit", lane->units[side]);
        odd_json_int_member(out, "towers", lane->towers[side]);
        odd_json_close(out, '}');
    }
    odd_json_close(out, '}');
}

static void write_game(GString *out, const OddLaneMapInfo *info)
{
    odd_json_open_member(out, "lanes", '[');
    ODD_EACH (const OddLaneInfo, lane, info->lanes)
        write_lane(out, lane);
    odd_json_close(out, ']');
    odd_json_int_member(out, "bases", info->buildings[ODD_BASE]);
    odd_json_int_member(out, "factories", info->buildings[ODD_FACTORY]);
    odd_json_int_member(out, "towers", info->buildings[ODD_TOWER]);
    odd_json_open_member(out, "units", '[');
    for (guint i = 0; i < info->units->len; i++)
        odd_json_string(out, info->units->pdata[i]);
    odd_json_close(out, ']');
    odd_json_bool_member(out, "symmetric", info->symmetric);
}

void odd_lane_map_info_write_json(GString *out, const OddLaneMapInfo *info)
{
    odd_json_open(out, '{');
    odd_json_string_member(out, "kind", "lanes");
    odd_json_key(out, "seed");
    if (info->has_seed)
        odd_json_seed(out, info->seed);
    else
        odd_json_string(out, NULL);
    write_pair(out, "size", info->size[0], info->size[1]);
    write_pair(out, "tile_size", (int)info->layout->tile.x, (int)info->layout->tile.y);
    odd_json_bool_member(out, "infinite", info->infinite);
    odd_json_int_member(out, "tilesets", info->tilesets);
    odd_json_int_member(out, "layers", info->layers);
    odd_json_int_member(out, "objects", info->objects);
    write_game(out, info);
    odd_json_close(out, '}');
}
