/* The stages that make a layout. Each adds to what the layout holds already, which it takes as
 * pinned, and gives its additions the id 0. Errors are ODD_ERROR_UNSOUND. */
#pragma once

#include "shared/base/error.h"
#include "shared/lanes/layout.h"

/* From a lane's middle to the edge of its road, in pixels. */
#define ODD_ROAD_REACH 32.0

/* Adds `count` lanes, at most ODD_MAX_GENERATED_LANES, and any base that is missing. */
bool odd_stage_lanes(OddLayout *layout, guint64 seed, guint count, GError **error);

/* Adds the factories and towers that each lane lacks. One that is there gains a twin on the other
 * side, so that play stays the same for both. */
bool odd_stage_buildings(OddLayout *layout, guint64 seed, GError **error);
