/* Paints a layout's lanes and buildings, to lie over its terrain. */
#pragma once

#include "shared/lanes/layout.h"

#include <cairo.h>

typedef enum {
    ODD_OVERLAY_LANES = 1 << 0, /* with arrows from blue to yellow */
    ODD_OVERLAY_BUILDINGS = 1 << 1,
    ODD_OVERLAY_LABELS = 1 << 2, /* each lane's name and length */
    ODD_OVERLAY_WAYPOINTS = 1 << 3,

    ODD_OVERLAY_MAP = ODD_OVERLAY_LANES | ODD_OVERLAY_BUILDINGS | ODD_OVERLAY_LABELS,
} OddOverlay;

/* The radius of a waypoint's handle in pixels, for those who pick with a pointer. */
#define ODD_WAYPOINT_PIXELS 4.5

/* Takes any layout, sound or not. The user units of `cr` are the map's pixels. Lines and labels
 * keep their size on the screen, and buildings too small to make out become symbols. The state of
 * `cr` is kept, but not its path. */
void odd_paint_lane_overlay(cairo_t *cr, const OddLayout *layout, OddOverlay parts);
