/* The palette's pictures: a solid as the game shows it, and an area or an item as the map does. */
#pragma once

#include "editor/town/tools/presets.h"
#include "shared/mesh/wardrobe.h"

#include <cairo.h>

/* A new ARGB32 image, `pixels` square, on a clear ground. */
cairo_surface_t *odd_thumbnail_new(const OddPreset *preset, const OddWardrobe *wardrobe,
                                   const OddStyle *style, int pixels);
