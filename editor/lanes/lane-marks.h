/* What is drawn over a lane map's tiles. The user units of `cr` are the map's pixels. */
#pragma once

#include "editor/document/lanes/lane-document.h"

#include <cairo.h>

/* Lanes, buildings, other objects and the axis of symmetry. With `editing` also the lanes' labels
 * and waypoints, the selection and the pins. A place looks the same whatever the clip is. */
void odd_paint_lane_objects(cairo_t *cr, OddDocument *document, bool editing);

/* Outlines what is selected or, more faintly, what a click would select. */
void odd_paint_lane_highlight(cairo_t *cr, OddDocument *document, OddRef ref, double alpha);

/* A few words beside the pointer. */
void odd_paint_lane_note(cairo_t *cr, OddVec at, const char *text);
