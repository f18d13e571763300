/* What is drawn over a lane map's tiles. The user units of `cr` are the map's pixels. */
#pragma once

#include "editor/document/lanes/lane-document.h"
#include "shared/draw/lane-art.h"

#include <cairo.h>

/* Lanes, buildings, other objects, the selection and the axis of symmetry. With `editing` also the
 * lanes' labels and waypoints, and the pins. A place looks the same whatever the clip is. `art` may
 * be NULL. */
void odd_paint_lane_objects(cairo_t *cr, OddDocument *document, const OddLaneArt *art,
                            bool editing);

/* Outlines what is selected or, more faintly, what a click would select. */
void odd_paint_lane_highlight(cairo_t *cr, OddDocument *document, OddRef ref, double alpha);

/* A few words beside the pointer. */
void odd_paint_lane_note(cairo_t *cr, OddVec at, const char *text);
