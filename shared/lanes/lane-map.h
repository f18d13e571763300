/* A Tiled map as a lane map: the lanes and buildings among its objects, to read, write and check.
 */
#pragma once

#include "shared/lanes/check.h"
#include "shared/tmx/edit.h"

#define ODD_LANE_TYPE "lane"

/* The properties that say how a map was made, and what regenerating may replace. */
#define ODD_VERSION_PROPERTY "oddtown.generator-version"
#define ODD_SEED_PROPERTY "oddtown.seed"
#define ODD_OPTIONS_PROPERTY "oddtown.options"
#define ODD_GENERATED_PROPERTY "oddtown.generated"
#define ODD_PINNED_PROPERTY "pinned"

/* Where new objects go. A layer's name is data, so alike in every language. */
#define ODD_LANES_LAYER "Lanes"
#define ODD_BUILDINGS_LAYER "Buildings"

/* From every object layer, hidden ones too. A lane that is no polyline has one point, and a lane's
 * or a building's id is its object's. */
OddLayout *odd_lane_map_layout(const OddTmx *map);

/* Whether the game reads it. Letter case does not matter, here or in any property. But a type with
 * a capital is scenery's unless the object is also a named polyline, or has a building's property.
 */
bool odd_object_is_in_layout(const OddTmxObject *object);

/* Adds the object to the layout, if it is a lane or a building. */
void odd_layout_add_object(OddLayout *layout, const OddTmx *map, const OddTmxObject *object);

/* False if the map records none. */
bool odd_lane_map_seed(const OddTmx *map, guint64 *seed);

/* Whether it or a group around it is. */
bool odd_layer_is_pinned(const OddTmxLayer *layer);

/* Whether regenerating may replace what the layer holds: it is marked as generated, and not pinned.
 */
bool odd_layer_is_replaceable(const OddTmxLayer *layer);

/* Pins or unpins an object or a layer, whatever it inherits. */
void odd_lane_map_pin(OddTmx *map, OddTmxOwner owner, bool pinned);

/* An object layer on top, marked as generated. Returns its id, or 0 past a limit. */
OddId odd_lane_map_add_layer(OddTmx *map, const char *name, GError **error);

/* Each adds an object on top of an object layer and returns its id, which is a fresh one. A
 * building becomes a square as large as it is drawn. */
OddId odd_lane_map_add_lane(OddTmx *map, OddId layer, const OddLane *lane);
OddId odd_lane_map_add_building(OddTmx *map, OddId layer, const OddBuilding *building);

/* Each writes what differs into the object of that id, and leaves the rest of it alone. */
void odd_lane_map_change_lane(OddTmx *map, const OddLane *lane);
void odd_lane_map_change_building(OddTmx *map, const OddBuilding *building);

/* The first spells the type of each lane and building in small letters. The second makes scenery of
 * those that are spelled otherwise, and says whether there were any. */
void odd_lane_map_lower_types(OddTmx *map);
bool odd_lane_map_demote_capitalised(OddTmx *map);

/* Every rule: odd_layout_check(), the files that the map lacks, and its unreadable numbers. */
GArray *odd_lane_map_check(const OddTmx *map, const char *const *units);

/* Every warning: odd_layout_advise(), and a Tiled project that cannot be read. */
GArray *odd_lane_map_advise(const OddTmx *map);

/* Adds those warnings, as strings to g_free() that name the map's file. */
void odd_lane_map_warn(const OddTmx *map, GPtrArray *warnings);

/* Fails with an ODD_ERROR_UNSOUND that blames the map's file and lists the problems. A sound map
 * adds its warnings, unless `warnings` is NULL. */
bool odd_lane_map_require_sound(const OddTmx *map, const char *const *units, GPtrArray *warnings,
                                GError **error);
