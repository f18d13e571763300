/* The terrain brush: paints a Wang colour, and picks the transitions round it. It works with any
 * tileset's corner, edge or mixed set, complete or not. */
#pragma once

#include "generator/terrain/wang.h"
#include "shared/base/error.h"
#include "shared/tmx/tmx.h"

/* In halves of a cell: a corner if both are even, a whole cell if both are odd, else an edge. */
typedef struct {
    int x, y;
} OddBrushSpot;

static inline OddBrushSpot odd_brush_cell(int x, int y)
{
    return (OddBrushSpot){2 * x + 1, 2 * y + 1};
}

/* The corner or edge that the set can colour and that is nearest to `at`, which is in cells. */
OddBrushSpot odd_brush_spot_near(const OddWang *wang, OddVec at);

typedef struct {
    const OddWang *wang;
    guint8 colour; /* 0 erases */
    const OddBrushSpot *spots;
    guint n_spots;
    guint64 seed; /* with a cell's place, it chooses among the tiles that fit */
} OddBrushStroke;

typedef struct {
    int x, y;
    guint32 before, after;
} OddCellChange;

/* What the stroke would change in a tile layer, as OddCellChange with no cell twice: for a preview,
 * or for odd_brush_apply(). A cell that already fits keeps its tile. Where the set has no direct
 * transition, the cells beyond change too, through the colours between. */
GArray *odd_brush_plan(const OddTmx *map, OddId layer, const OddBrushStroke *stroke);

/* Fails only by taking an infinite map past the limits, and then changes no cell. */
bool odd_brush_apply(OddTmx *map, OddId layer, const GArray *changes, GError **error);
