#include "generator/lanes/generate.h"

#include "generator/lanes/stages.h"
#include "generator/lanes/terrain.h"
#include "shared/base/i18n.h"
#include "shared/tmx/edit.h"

const char *const odd_lane_stage_names[] = {"lanes", "buildings", "terrain", NULL};

/* A map's lanes and buildings, parted into those that stay and those that are made anew. */
typedef struct {
    OddLayout *layout;                  /* what stays, to which the stages add */
    GArray *replaced;                   /* OddId */
    guint old_lanes;                    /* among those */
    OddId lanes_layer, buildings_layer; /* where new ones go; 0 until there is one */
} Inventory;

static void inventory_clear(Inventory *inventory)
{
    odd_layout_free(inventory->layout);
    g_array_unref(inventory->replaced);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Inventory, inventory_clear)

static bool is_replaceable(const OddTmx *map, OddId id)
{
    const OddTmxObject *object = odd_tmx_object(map, id);
    return odd_layer_is_replaceable(object->layer) &&
           !odd_tmx_property_is_true(object->properties, ODD_PINNED_PROPERTY);
}

static OddId find_layer(const OddTmx *map, const char *name)
{
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        if (layer->kind == ODD_TMX_OBJECT_LAYER && odd_layer_is_replaceable(layer) &&
            g_str_equal(layer->name, name))
            return layer->id;
    }
    return 0;
}

static Inventory take_inventory(const OddTmx *map, OddLaneStage from)
{
    g_autoptr(OddLayout) all = odd_lane_map_layout(map);
    Inventory inventory = {
        .layout = odd_layout_new(all->bounds, all->tile),
        .replaced = g_array_new(false, false, sizeof(OddId)),
        .lanes_layer = find_layer(map, ODD_LANES_LAYER),
        .buildings_layer = find_layer(map, ODD_BUILDINGS_LAYER),
    };
    ODD_EACH (const OddLane, lane, all->lanes) {
        const OddTmxObject *object = odd_tmx_object(map, lane->id);
        if (from == ODD_LANE_STAGE_LANES && is_replaceable(map, lane->id)) {
            g_array_append_val(inventory.replaced, lane->id);
            inventory.lanes_layer = object->layer->id;
            inventory.old_lanes++;
        } else {
            odd_layout_add_object(inventory.layout, map, object);
        }
    }
    /* A lane that stays needs the bases at its ends. */
    bool bases_stay = from > ODD_LANE_STAGE_LANES || inventory.layout->lanes->len > 0;
    ODD_EACH (const OddBuilding, building, all->buildings) {
        bool stays = building->kind == ODD_BASE ? bases_stay : from > ODD_LANE_STAGE_BUILDINGS;
        if (stays || !is_replaceable(map, building->id)) {
            odd_layout_add_building(inventory.layout, building);
            continue;
        }
        g_array_append_val(inventory.replaced, building->id);
        inventory.buildings_layer = odd_tmx_object(map, building->id)->layer->id;
    }
    return inventory;
}

/* As many as were there, so that a lane that was added or deleted by hand stays so. A map with none
 * gets what its options say, or as near to the default as its size allows. */
static bool count_new_lanes(const OddTmx *map, const Inventory *inventory, guint *count,
                            GError **error)
{
    const OddLayout *layout = inventory->layout;
    OddLaneOptions options = odd_lane_options_default();
    const char *recorded = odd_tmx_property_text(map->properties, ODD_OPTIONS_PROPERTY);
    if (inventory->old_lanes || layout->lanes->len) {
        *count = MIN(inventory->old_lanes, ODD_MAX_GENERATED_LANES);
        options.lanes = (int)*count;
    } else if (recorded &&
               !odd_lane_options_read(recorded, ODD_OPTIONS_PROPERTY, &options, error)) {
        return false;
    }
    if (options.lanes == 0)
        return true;

    OddVec size = odd_vec_sub(layout->bounds.max, layout->bounds.min);
    for (int lanes = options.lanes; lanes >= (inventory->old_lanes ? options.lanes : 1); lanes--) {
        const int *least = odd_lane_least_size(lanes);
        *count = lanes;
        if (size.x >= least[0] * ODD_LANE_TILE && size.y >= least[1] * ODD_LANE_TILE)
            return true;
    }
    const int *least = odd_lane_least_size((int)*count);
    return odd_fail(error, ODD_ERROR_UNSOUND,
                    P_("The map is %.0fx%.0f pixels, and %u generated lane needs %dx%d",
                       "The map is %.0fx%.0f pixels, and %u generated lanes need %dx%d", *count),
                    size.x, size.y, *count, least[0] * ODD_LANE_TILE, least[1] * ODD_LANE_TILE);
}

static bool run_stages(const OddTmx *map, Inventory *inventory, guint64 seed, OddLaneStage from,
                       GError **error)
{
    OddLayout *layout = inventory->layout;
    guint count = 0;
    if (from == ODD_LANE_STAGE_LANES && !count_new_lanes(map, inventory, &count, error))
        return false;
    if (from <= ODD_LANE_STAGE_BUILDINGS && count + layout->lanes->len > 0 &&
        (!odd_stage_lanes(layout, seed, count, error) || !odd_stage_buildings(layout, seed, error)))
        return false;
    g_autoptr(GArray) problems = odd_layout_check(layout, NULL);
    return problems->len == 0 ||
           odd_lane_problems_fail(problems, _("What is pinned or kept allows no sound map:"),
                                  error);
}

static bool require_layer(OddTmx *map, OddId *layer, const char *name, GError **error)
{
    if (!*layer)
        *layer = odd_lane_map_add_layer(map, name, error);
    return *layer;
}

static bool write_objects(OddTmx *map, Inventory *inventory, GError **error)
{
    ODD_EACH (const OddId, id, inventory->replaced)
        odd_tmx_remove_object(map, *id);
    ODD_EACH (OddLane, lane, inventory->layout->lanes) {
        if (lane->id)
            continue;
        if (!require_layer(map, &inventory->lanes_layer, ODD_LANES_LAYER, error))
            return false;
        lane->id = odd_lane_map_add_lane(map, inventory->lanes_layer, lane);
    }
    ODD_EACH (OddBuilding, building, inventory->layout->buildings) {
        if (building->id)
            continue;
        if (!require_layer(map, &inventory->buildings_layer, ODD_BUILDINGS_LAYER, error))
            return false;
        building->id = odd_lane_map_add_building(map, inventory->buildings_layer, building);
    }
    return true;
}

static void record_origin(OddTmx *map, guint64 seed, const OddLayout *layout)
{
    OddTmxRect area = odd_tmx_area(map);
    OddLaneOptions options = {(int)MIN(layout->lanes->len, ODD_MAX_GENERATED_LANES),
                              {area.width, area.height}};
    g_autofree char *json = odd_lane_options_write(&options);
    g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, seed);
    odd_tmx_set_property(map, ODD_TMX_OF_MAP, ODD_VERSION_PROPERTY, ODD_TMX_INT,
                         G_STRINGIFY(ODD_LANE_GENERATOR_VERSION));
    odd_tmx_set_property(map, ODD_TMX_OF_MAP, ODD_OPTIONS_PROPERTY, ODD_TMX_STRING, json);
    odd_tmx_set_property(map, ODD_TMX_OF_MAP, ODD_SEED_PROPERTY, ODD_TMX_STRING, digits);
}

static bool rebuild(OddTmx *map, guint64 seed, OddLaneStage from, GError **error)
{
    g_auto(Inventory) inventory = take_inventory(map, from);
    if (!run_stages(map, &inventory, seed, from, error) || !write_objects(map, &inventory, error) ||
        !odd_terrain_generate(map, inventory.layout, seed, error))
        return false;
    if (from == ODD_LANE_STAGE_LANES)
        record_origin(map, seed, inventory.layout);
    return true;
}

OddTmx *odd_lane_map_generate(guint64 seed, const OddLaneOptions *options, GError **error)
{
    if (!odd_lane_options_check(options, error))
        return NULL;
    g_autoptr(OddTmx) map =
        odd_tmx_new(options->size[0], options->size[1], ODD_LANE_TILE, ODD_LANE_TILE, false);
    g_autofree char *json = odd_lane_options_write(options);
    odd_tmx_set_property(map, ODD_TMX_OF_MAP, ODD_OPTIONS_PROPERTY, ODD_TMX_STRING, json);
    return rebuild(map, seed, ODD_LANE_STAGE_LANES, error) ? g_steal_pointer(&map) : NULL;
}

OddTmx *odd_lane_map_regenerate(const OddTmx *map, guint64 seed, OddLaneStage from, GError **error)
{
    g_autoptr(OddTmx) copy = odd_tmx_copy(map);
    return rebuild(copy, seed, from, error) ? g_steal_pointer(&copy) : NULL;
}
