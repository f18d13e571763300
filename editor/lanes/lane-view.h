/* A lane map on the canvas. The picture has its tiles, and the overlay its lanes, buildings, other
 * objects and selection, so that an edit of either kind leaves the other's pixels alone. */
#pragma once

#include "editor/document/lanes/lane-document.h"
#include "editor/document/problem-watch.h"
#include "editor/frame/view.h"
#include "shared/draw/lane-art.h"
#include "shared/draw/tile-painter.h"

/* What a tool may need to be on show. */
enum {
    ODD_NEEDS_OBJECTS = 1 << 0,  /* waypoints, labels and pins */
    ODD_NEEDS_TILESETS = 1 << 1, /* their panel, in place of the inspector */
    ODD_NEEDS_CELLS = 1 << 2,    /* likewise that of the selected cells */
    ODD_NEEDS_TILES = ODD_NEEDS_TILESETS | ODD_NEEDS_CELLS,
};

static inline bool odd_tool_edits_objects(const OddTool *tool)
{
    return tool->type->needs & ODD_NEEDS_OBJECTS;
}

/* Its tools are to be set before it goes on a canvas. Places are in the map's pixels. */
typedef struct {
    OddView view;
    OddDocument *document; /* these two are borrowed */
    OddProblemWatch *watch;
    OddTilePainter *painter;
    OddLaneArt *art;  /* of the rules in force, or NULL until an object is selected */
    OddBounds bounds; /* of the tiles */
    bool shows_grid;
} OddLaneView;

void odd_lane_view_init(OddLaneView *self, OddDocument *document, OddProblemWatch *watch);
void odd_lane_view_clear(OddLaneView *self);

/* Takes in a change of the map. True if its bounds are no longer the same. */
bool odd_lane_view_measure(OddLaneView *self);
