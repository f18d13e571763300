/* The tool with which the pointer selects, moves, turns and raises things in the preview. It has no
 * GTK, and its gestures are in the picture's pixels. */
#pragma once

#include "editor/preview/projection.h"
#include "editor/town/tools/quarter-tool.h"

typedef enum {
    ODD_GIZMO_NONE, /* a drag is not the tool's, and is free to look around */
    ODD_GIZMO_MOVE,
    ODD_GIZMO_RAISE,
    ODD_GIZMO_TURN,
    ODD_N_GIZMO_PARTS,
} OddGizmoPart;

/* Its owner keeps the quarter and the projection up to date. */
typedef struct {
    ODD_QUARTER_TOOL_HEAD;
    OddId quarter; /* that the camera is in, which the town must have */
    OddProjection projection;

    OddGizmoPart part; /* what the press took hold of, */
    OddRef held;       /* for which object, */
    OddAirPoint grip;  /* and where */
} OddGizmo;

extern const OddToolType odd_gizmo_tool;

/* Where a handle is in the picture. False if the selection has no such handle, or is out of view.
 */
bool odd_gizmo_find_handle(const OddGizmo *self, OddGizmoPart part, OddVec *pixel);
