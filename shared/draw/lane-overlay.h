/* Paints a layout's lanes and buildings, to lie over its terrain. */
#pragma once

#include "shared/draw/colour.h"
#include "shared/lanes/layout.h"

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

/* By a lane's index in its layout. */
OddColour odd_lane_colour(guint lane);

/* The parts of the overlay one at a time, for a legend or for what is being drawn or dragged. */
void odd_paint_lane_line(cairo_t *cr, OddPolyline line, OddColour colour);
void odd_paint_building(cairo_t *cr, const OddBuilding *building, OddVec facing);
