/* The shapes by which a quarter's objects are picked and highlighted. Places are in metres, and
 * `pixel` is the metres that one pixel covers. */
#pragma once

#include "editor/document/town/selection.h"
#include "shared/draw/colour.h"

/* A set of OddList, one bit for each. */
typedef guint OddListSet;
#define ODD_LIST_BIT(list) (1U << (list))
#define ODD_ALL_LISTS (ODD_LIST_BIT(ODD_N_LISTS) - 1)

#define ODD_SELECTION_COLOUR odd_rgb(0xffe01a)

/* Finds the object that shows uppermost at a place. False if there is none. */
bool odd_pick_at(const OddQuarter *quarter, OddListSet lists, OddVec at, double pixel, OddRef *ref);

/* Adds every object that lies wholly within `bounds` to the selection. */
void odd_pick_within(const OddQuarter *quarter, OddListSet lists, OddBounds bounds,
                     OddSelection *selection);

/* Outlines and tints an object, if it exists. `strength` runs from 0 to 1. */
void odd_highlight(cairo_t *cr, const OddQuarter *quarter, OddRef ref, double pixel,
                   OddColour colour, double strength);

/* Strokes the current path in `colour` over a contrasting rim, so that it shows on any ground. */
void odd_stroke_rimmed(cairo_t *cr, double pixel, OddColour colour, double alpha);
