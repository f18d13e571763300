/* What a drag does to a point or a side of a contour, and how the thing that it holds snaps. */
#pragma once

#include "editor/town/tools/grips.h"
#include "editor/town/tools/snap.h"

/* Moves or inserts a point; and moves a side square to itself. */
OddGripCommand odd_grip_point, odd_grip_side;

/* Where the handle has come to. Only points, sides and the handles of a size snap to objects. */
OddSnap odd_grip_snap(const OddGripTool *tool);

/* For one object that is dragged whole: what it has snapped to, and `by` how much it must move for
 * that. A shape snaps by its corner nearest to the press, and an item or a prop by its middle. The
 * kind is ODD_SNAP_NONE if it has met no point or side. */
OddSnap odd_grip_snap_body(const OddGripTool *tool, OddVec *by);

/* Marks what has snapped. Returns true if it has also shown the measures, as for a point. */
bool odd_paint_point_grip(const OddGripTool *tool, cairo_t *cr);
