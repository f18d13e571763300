/* Draws a place to the points, sides, angles and grid that are near it, as far as the tool's
 * settings allow, and marks what it has found. Places are in metres. */
#pragma once

#include "editor/town/tools/quarter-tool.h"
#include "shared/base/polygon.h"

/* Each outranks those before it. */
typedef enum {
    ODD_SNAP_NONE, /* it is only rounded */
    ODD_SNAP_GRID,
    ODD_SNAP_ANGLE,
    ODD_SNAP_SIDE,
    ODD_SNAP_POINT,
} OddSnapKind;

typedef struct {
    OddVec from, to;
} OddGuide;

typedef struct {
    OddSnapKind kind;
    OddVec at;          /* within the quarter, at whole centimetres */
    OddRef ref;         /* whose point it is, if it is an object's */
    OddGuide guides[2]; /* the lines that it lies on */
    int n_guides;
} OddSnap;

/* The rim, the quarter's middle, its mirror's line and the middles of areas always count. */
typedef enum {
    ODD_SNAP_TO_GROUND = 1 << 0,  /* buildings, areas, and the edges of pavements */
    ODD_SNAP_TO_STREETS = 1 << 1, /* middle lines, and the middles of gates */
    ODD_SNAP_TO_WALLS = 1 << 2,   /* and fences */
    ODD_SNAP_TO_SHAPES = ODD_SNAP_TO_GROUND | ODD_SNAP_TO_WALLS,
} OddSnapTargets;

typedef struct {
    OddSnapTargets targets;
    OddRef except;
    const OddVec *moving; /* or NULL. Streets that have a point there go along, so do not count */
    OddRing own;          /* points that count although no object has them yet */
    /* Angles are taken from the first. The second, if there is one, gives a place on such a line
     * that is square with it. Shift keeps to steps of 15°. */
    OddVec anchors[2];
    int n_anchors;
    OddVec heading; /* a unit direction that counts as square, besides the map's own; or zero */
} OddSnapQuery;

OddSnap odd_snap(const OddQuarterTool *tool, OddVec at, const OddSnapQuery *query);

/* For an item or a prop, which goes only to a middle or onto the mirror's line. The kind is
 * ODD_SNAP_NONE if neither is near. */
OddSnap odd_snap_to_middles(const OddQuarterTool *tool, OddVec at);

/* Finds the point of a street, a solid or an area that can be picked under the pointer, whatever
 * the settings. Its kind is ODD_SNAP_NONE if there is none. */
OddSnap odd_point_under(const OddQuarterTool *tool);

/* A square on a point, a diamond on a side, a cross on the grid, and else a ring. */
void odd_paint_snap(cairo_t *cr, const OddSnap *snap, double pixel);

/* Writes the length of a line beside its middle, if it has room for that. */
void odd_paint_length(cairo_t *cr, OddVec from, OddVec to, double pixel);
