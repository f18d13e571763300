/* Makes a lane map from a seed, and builds one anew around its pins. The same seed and options give
 * the same map on every machine. */
#pragma once

#include "generator/lanes/options.h"
#include "shared/lanes/lane-map.h"

/* It rises with each release in which some seed gives another lane map. */
#define ODD_LANE_GENERATOR_VERSION 1

typedef enum {
    ODD_LANE_STAGE_LANES, /* and the bases at their ends */
    ODD_LANE_STAGE_BUILDINGS,
    ODD_LANE_STAGE_TERRAIN,
} OddLaneStage;

/* As spelled in options, and NULL-terminated. */
extern const char *const odd_lane_stage_names[];

/* A sound map whose halves are mirror images. It carries its tileset, so it needs no file, and
 * odd_tmx_save() puts that beside it. Bad options fail with ODD_ERROR_USAGE. */
OddTmx *odd_lane_map_generate(guint64 seed, const OddLaneOptions *options, GError **error);

/* That map's lanes and buildings alone, with no ids, and far sooner. */
OddLayout *odd_layout_generate(guint64 seed, const OddLaneOptions *options, GError **error);

/* A copy of the map in which the stage `from` and the later ones have run again, around all that is
 * pinned or not generated. Where that allows no sound result the error is ODD_ERROR_UNSOUND, and
 * names the objects. */
OddTmx *odd_lane_map_regenerate(const OddTmx *map, guint64 seed, OddLaneStage from, GError **error);
