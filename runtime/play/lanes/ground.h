/* A lane map's tiles on the screen. They are painted in chunks at the view's own scale and kept as
 * textures, so the cost follows the view and not the map. While the view zooms, and until the new
 * chunks are painted, coarser pictures stand in. */
#pragma once

#include "runtime/play/kit/decals.h"
#include "shared/draw/tile-painter.h"

typedef struct OddLaneGround OddLaneGround;

/* The map must outlive it. `bounds` is the part of it that shows. */
OddLaneGround *odd_lane_ground_new(const OddTmx *map, OddBounds bounds, GError **error);
void odd_lane_ground_free(OddLaneGround *ground);

/* `decals` has begun with `view`, whose origin is a whole pixel. */
void odd_lane_ground_draw(OddLaneGround *ground, OddDecals *decals, const OddDecalView *view);

/* A huge map's takes some frames. */
bool odd_lane_ground_has_overview(const OddLaneGround *ground);

/* Both paint in the map's coordinates: the first all of it in small, and the second what meets the
 * clip. With no overview, or no `painter`, the land is bare. */
void odd_lane_ground_paint_overview(const OddLaneGround *ground, cairo_t *cr);
void odd_paint_land(cairo_t *cr, OddTilePainter *painter, const OddTmx *map, OddBounds bounds);
