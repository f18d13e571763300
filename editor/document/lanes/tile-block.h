/* Tiles of several layers that move as one: the selected ones, or those of a clip.
 *
 * A block that has been moved or pasted floats. Its draft remembers what it covers, and moving it
 * on brings that back. It settles once the cells, the selection or the layers change in any other
 * way. */
#pragma once

#include "editor/document/lanes/cell-region.h"
#include "editor/document/lanes/lane-draft.h"
#include "shared/base/error.h"

typedef struct {
    OddId layer;
    OddTileStamp *tiles; /* as large as the block */
} OddBlockLayer;

typedef struct {
    OddTmxRect area;
    OddTileStamp *mask; /* not 0 in each cell that belongs to it */
    GArray *layers;     /* OddBlockLayer, from the bottom up; it owns their tiles */
    bool mirrored;      /* its mirror image goes with it while the draft is symmetric */
} OddTileBlock;

/* With no layers, and no cell in its mask. */
OddTileBlock *odd_tile_block_new(OddTmxRect area);
void odd_tile_block_free(OddTileBlock *block);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTileBlock, odd_tile_block_free)

/* Flips or turns it about its middle. */
void odd_tile_block_turn(OddTileBlock *block, OddStampMove move);

/* Whether selected cells reach this layer: it can be painted, and is the current one if the draft
 * keeps to that. */
bool odd_lane_draft_reaches(const OddLaneDraft *draft, const OddTmxLayer *layer);

/* A copy of the selected tiles. Some cell must be selected. */
OddTileBlock *odd_tile_block_copy_selected(const OddLaneDraft *draft);

/* The same, and takes them off the map. NULL if no layer is within reach. */
OddTileBlock *odd_tile_block_lift(OddLaneDraft *draft, GError **error);

/* Takes the block, lays it so that it floats, and selects its cells. Where any of its layers has a
 * tile it replaces them all, so that it looks as it did. */
bool odd_tile_block_drop(OddLaneDraft *draft, OddTileBlock *block, GError **error);
