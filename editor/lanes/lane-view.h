/* A lane map on the canvas. The picture has its tiles, and the overlay its lanes, buildings, other
 * objects and selection, so that an edit of either kind leaves the other's pixels alone. */
#pragma once

#include "editor/document/problem-watch.h"
#include "editor/lanes/lane-tool.h"
#include "shared/draw/tile-painter.h"

typedef struct {
    OddView view;
    OddDocument *document; /* these three are borrowed */
    OddProblemWatch *watch;
    OddLaneTool *tool; /* to be set before it goes on a canvas */
    OddTilePainter *painter;
    OddBounds bounds; /* of the tiles */
    bool shows_grid;
} OddLaneView;

void odd_lane_view_init(OddLaneView *self, OddDocument *document, OddProblemWatch *watch);
void odd_lane_view_clear(OddLaneView *self);

/* Takes in a change of the map. True if its bounds are no longer the same. */
bool odd_lane_view_measure(OddLaneView *self);
