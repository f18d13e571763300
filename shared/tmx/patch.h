/* The difference between two states of a map, for undo and redo: copy the map, edit it in any way,
 * and keep the patch from the copy to the map. It holds only the blocks of cells that differ, and
 * the tree's difference as a few bytes. */
#pragma once

#include "shared/tmx/tmx.h"

typedef struct OddTmxPatch OddTmxPatch;

/* NULL if the two would be saved alike. */
OddTmxPatch *odd_tmx_patch_new(const OddTmx *before, const OddTmx *after);
void odd_tmx_patch_free(OddTmxPatch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTmxPatch, odd_tmx_patch_free)

/* The first takes a map that is as `after` was, and the second one that is as `before` was. */
void odd_tmx_patch_undo(const OddTmxPatch *patch, OddTmx *map);
void odd_tmx_patch_redo(const OddTmxPatch *patch, OddTmx *map);

/* Whether more than cells changed. */
bool odd_tmx_patch_changes_tree(const OddTmxPatch *patch);

/* Holds every cell that changed, of any layer. */
OddTmxRect odd_tmx_patch_area(const OddTmxPatch *patch);

/* The same for the layers that `before` has, with no patch and no look at their trees. */
OddTmxRect odd_tmx_changed_cells(const OddTmx *before, const OddTmx *after);
