/* The tile layers of a lane map: the stage `terrain`, and "repaint roads".
 *
 * Both give the map the project's tileset if it lacks it, as files that it carries. They mark each
 * layer that they add as generated, and know it again by its property "oddtown.terrain". The layout
 * may be unsound. After a failure the map may be half changed, so work on a copy. */
#pragma once

#include "shared/base/error.h"
#include "shared/lanes/layout.h"
#include "shared/tmx/tmx.h"

/* A map with no tile or image layer gets all the terrain's layers, under its others. In any other
 * map, those that it has and that are replaceable are filled anew, to suit the pinned ones. */
bool odd_terrain_generate(OddTmx *map, const OddLayout *layout, guint64 seed, GError **error);

/* Fits roads, bridges and paving to the layout, in two layers that are added if need be. The rest
 * stays, but for generated cliffs and scenery that are in the way and not pinned. Refuses to
 * repaint a pinned layer of roads. */
bool odd_terrain_repaint_roads(OddTmx *map, const OddLayout *layout, GError **error);
