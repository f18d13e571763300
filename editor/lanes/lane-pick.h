/* What lies under the pointer on a lane map. Nothing in a locked layer does. */
#pragma once

#include "editor/document/lanes/lane-document.h"

/* Waypoints come first, then buildings, lanes and other objects. A lane's end at its base is left
 * out. The ref's object is 0 if there is nothing. */
OddRef odd_lane_pick(OddDocument *document, OddVec at, double pixel);

/* The piece of the one selected lane whose handle is there, or -1. */
int odd_lane_pick_piece(OddDocument *document, OddVec at, double pixel);

/* The place of that handle. False if the piece is too short to have one. */
bool odd_lane_piece_handle(OddPolyline line, guint piece, double pixel, OddVec *at);

/* Adds the objects that the box encloses, and such waypoints of the lanes that it does not. */
void odd_lane_pick_within(OddDocument *document, OddBounds box, OddSelection *selection);

/* A new selection of those cells that the map has and, unless it keeps to one layer, of the objects
 * and waypoints on them. */
OddSelection *odd_lane_pick_cells(OddDocument *document, const cairo_region_t *cells);

/* The one selected lane, or NULL. */
const OddLane *odd_lane_selected(OddDocument *document);

/* Where a waypoint or an object is: for a line, halfway along it. */
OddVec odd_lane_ref_place(const OddTmx *map, OddRef ref);

/* The corners (OddVec) of an object's outline: one for a point, and for an ellipse its box's. */
GArray *odd_object_outline(const OddTmx *map, const OddTmxObject *object);

/* Whether an object that is no lane or building is drawn. */
bool odd_object_is_shown(const OddTmxObject *object);
