/* Changes to a map's layers and tilesets, where they take more than a call of shared/tmx/edit.h.
 * After a failure the map may be half changed, so work on a draft. */
#pragma once

#include "shared/tmx/edit.h"

/* Layers */

/* With a name that no other has: just above the layer `beside`, or with 0 on top. Returns its id,
 * or 0. */
OddId odd_layers_add(OddTmx *map, OddTmxLayerKind kind, OddId beside, GError **error);

/* Just above it, with all that it holds. The copy is the user's: regenerating leaves it alone. */
OddId odd_layers_duplicate(OddTmx *map, OddId layer, GError **error);

/* Returns the layer to choose in its place, or 0. */
OddId odd_layers_delete(OddTmx *map, OddId id);

typedef enum {
    ODD_LAYER_ABOVE,
    ODD_LAYER_BELOW,
    ODD_LAYER_WITHIN, /* on top of a group's members */
} OddLayerPlace;

bool odd_layers_place(OddTmx *map, OddId layer, OddLayerPlace place, OddId other, GError **error);

/* One row up or down in a list of all layers, so into and out of groups too. */
bool odd_layers_can_shift(const OddTmx *map, OddId id, bool up);
bool odd_layers_shift(OddTmx *map, OddId id, bool up, GError **error);

bool odd_layers_is_pinned(const OddTmxLayer *layer);
void odd_layers_pin(OddTmx *map, OddId layer, bool pinned);

/* Tilesets */

/* Like odd_tmx_add_sheet(), but refuses an image that gives no tile. */
guint32 odd_tilesets_add_sheet(OddTmx *map, const OddTmxSheet *sheet, GError **error);

/* How many cells and objects show the tiles of the tileset that begins at `first_gid`. */
guint odd_tilesets_count_uses(const OddTmx *map, guint32 first_gid);
