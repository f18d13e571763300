#include "library/lane-map.h"

#include "generator/lanes/generate.h"
#include "shared/tmx/tmx-file.h"

#define FIRST_OPTIONS_SIZE ODD_SIZE_THROUGH(OddtownLaneMapOptions, reserved)

/* A member that was added in padding would not change the size. */
G_STATIC_ASSERT(sizeof(OddtownLaneMapOptions) == ODD_SIZE_THROUGH(OddtownLaneMapOptions, reserved));
G_STATIC_ASSERT(sizeof(OddtownPoint) == sizeof(OddVec));

static GArray *describe_lanes(const OddLayout *layout)
{
    GArray *lanes = g_array_new(false, false, sizeof(OddtownLane));
    ODD_EACH (const OddLane, lane, layout->lanes) {
        OddtownLane described = {
            .id = lane->id,
            .name = lane->name,
            .points = (const void *)lane->points->data,
            .n_points = lane->points->len,
            .length = odd_polyline_length(odd_lane_line(lane)),
        };
        g_array_append_val(lanes, described);
    }
    return lanes;
}

static GArray *describe_buildings(const OddLayout *layout)
{
    GArray *buildings = g_array_new(false, false, sizeof(OddtownBuilding));
    ODD_EACH (const OddBuilding, building, layout->buildings) {
        OddtownBuilding described = {
            .id = building->id,
            .kind = odd_building_kind_names[building->kind],
            .side = building->side == ODD_NO_SIDE ? NULL : odd_side_names[building->side],
            .lane = building->lane,
            .unit = building->unit,
            .at = odd_public_point(building->at),
        };
        g_array_append_val(buildings, described);
    }
    return buildings;
}

/* Takes the Tiled map. With NULL it gives NULL. */
static OddtownLaneMap *lane_map_new(OddTmx *tmx)
{
    if (!tmx)
        return NULL;
    OddLayout *layout = odd_lane_map_layout(tmx);
    OddtownLaneMap *map = g_new(OddtownLaneMap, 1);
    *map = (OddtownLaneMap){
        .tmx = tmx,
        .layout = layout,
        .info = {.origin = odd_public_point(layout->bounds.min),
                 .size = odd_public_point(odd_vec_sub(layout->bounds.max, layout->bounds.min)),
                 .tile_size = odd_public_point(layout->tile),
                 .n_lanes = layout->lanes->len,
                 .n_buildings = layout->buildings->len},
        .lanes = describe_lanes(layout),
        .buildings = describe_buildings(layout),
    };
    return map;
}

void oddtown_lane_map_options_init(OddtownLaneMapOptions *options, size_t struct_size)
{
    OddLaneOptions model = odd_lane_options_default();
    OddtownLaneMapOptions own = {
        .lanes = model.lanes, .width = model.size[0], .height = model.size[1]};
    odd_public_options_init(options, struct_size, &own, sizeof own);
}

static OddTmx *generate(guint64 seed, const OddtownLaneMapOptions *given, GError **error)
{
    OddtownLaneMapOptions own;
    oddtown_lane_map_options_init(&own, sizeof own);
    /* To this release `reserved` is an unknown option. */
    if (!odd_public_options_take(&own, offsetof(OddtownLaneMapOptions, reserved),
                                 FIRST_OPTIONS_SIZE, given, error))
        return NULL;
    return odd_lane_map_generate(seed, &(OddLaneOptions){own.lanes, {own.width, own.height}},
                                 error);
}

OddtownLaneMap *oddtown_lane_map_generate(uint64_t seed, const OddtownLaneMapOptions *options,
                                          OddtownError **error)
{
    GError *cause = NULL;
    OddTmx *tmx = generate(seed, options, &cause);
    odd_public_error(error, cause);
    return lane_map_new(tmx);
}

OddtownLaneMap *oddtown_lane_map_regenerate(const OddtownLaneMap *map, uint64_t seed,
                                            const char *from, OddtownError **error)
{
    GError *cause = NULL;
    int stage = ODD_LANE_STAGE_LANES;
    OddTmx *tmx = odd_public_choice("from", from, odd_lane_stage_names, &stage, &cause)
                      ? odd_lane_map_regenerate(map->tmx, seed, stage, &cause)
                      : NULL;
    odd_public_error(error, cause);
    return lane_map_new(tmx);
}

OddtownLaneMap *oddtown_lane_map_load(const char *path, OddtownError **error)
{
    GError *cause = NULL;
    OddTmx *tmx = odd_tmx_load(path, &cause);
    odd_public_error(error, cause);
    return lane_map_new(tmx);
}

bool oddtown_lane_map_save(const OddtownLaneMap *map, const char *path, OddtownError **error)
{
    GError *cause = NULL;
    bool saved = odd_tmx_save(map->tmx, path, &cause);
    odd_public_error(error, cause);
    return saved;
}

void oddtown_lane_map_free(OddtownLaneMap *map)
{
    if (!map)
        return;
    g_array_unref(map->lanes);
    g_array_unref(map->buildings);
    odd_layout_free(map->layout);
    odd_tmx_free(map->tmx);
    g_free(map);
}

const OddtownLaneMapInfo *oddtown_lane_map_info(const OddtownLaneMap *map)
{
    return &map->info;
}

const OddtownLane *oddtown_lane_map_lane(const OddtownLaneMap *map, size_t index)
{
    return odd_public_element(map->lanes, index);
}

const OddtownBuilding *oddtown_lane_map_building(const OddtownLaneMap *map, size_t index)
{
    return odd_public_element(map->buildings, index);
}
