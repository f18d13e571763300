/* The shapes by which a quarter's objects are picked and highlighted. Places are in metres, and
 * `pixel` is the metres that one pixel covers. */
#pragma once

#include "editor/document/town/town-selection.h"
#include "editor/frame/marks.h"

/* A set of OddList, one bit for each. */
typedef guint OddListSet;
#define ODD_LIST_BIT(list) (1U << (list))
#define ODD_ALL_LISTS (ODD_LIST_BIT(ODD_N_LISTS) - 1)
#define ODD_PATH_LISTS (ODD_LIST_BIT(ODD_LIST_NODES) | ODD_LIST_BIT(ODD_LIST_EDGES))

#define ODD_ROUTE_COLOUR odd_rgb(0xff6a00)

/* The box by which an object is handled, which may be as thin as a line or a point: the frame of a
 * solid or an area, and the longest stretch of a street. False for an edge that lacks a node. */
bool odd_object_plan(const OddQuarter *quarter, OddList list, const OddObject *object,
                     OddBox *plan);

/* Around the selected objects. False if there are none. */
bool odd_selection_bounds(const OddSelection *selection, const OddQuarter *quarter,
                          OddBounds *bounds);

/* Finds the object that shows uppermost at a place. False if there is none. */
bool odd_pick_at(const OddQuarter *quarter, OddListSet lists, OddVec at, double pixel, OddRef *ref);

/* Adds every object that lies wholly within `bounds` to the selection. */
void odd_pick_within(const OddQuarter *quarter, OddListSet lists, OddBounds bounds,
                     OddSelection *selection);

/* Outlines and tints an object, if it exists. `strength` runs from 0 to 1. */
void odd_highlight(cairo_t *cr, const OddQuarter *quarter, OddRef ref, double pixel,
                   OddColour colour, double strength);

/* Likewise each selected object that meets the clip. */
void odd_highlight_selection(cairo_t *cr, const OddQuarter *quarter, const OddSelection *selection,
                             double pixel);
