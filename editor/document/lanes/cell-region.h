/* Sets of cells, as the selection holds them. */
#pragma once

#include "editor/document/lanes/tile-stamp.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_region_t, cairo_region_destroy)

cairo_region_t *odd_region_of_rect(OddTmxRect cells);
OddTmxRect odd_region_extent(const cairo_region_t *region);
OddTmxRect odd_region_rect(const cairo_region_t *region, int index);

/* The cells on which a stamp has something, while its top left corner is at that cell. */
cairo_region_t *odd_region_of_stamp(const OddTileStamp *stamp, int left, int top);

/* The other way: a new stamp as large as the area, with a 1 for each of the region's cells. */
OddTileStamp *odd_region_mask(const cairo_region_t *region, OddTmxRect area);
