/* Paints the map of one quarter. */
#pragma once

#include "shared/town/atlas.h"

#include <cairo.h>

typedef enum {
    ODD_LAYER_GROUND = 1 << 0, /* with parks and plazas */
    ODD_LAYER_STREETS = 1 << 1,
    ODD_LAYER_SOLIDS = 1 << 2,
    ODD_LAYER_ITEMS = 1 << 3,
    ODD_LAYER_GATES = 1 << 4,
    ODD_LAYER_GATE_LABELS = 1 << 5, /* outside the quarter; gate-labels.h tells how far */
    ODD_LAYER_PATHS = 1 << 6,
    ODD_LAYER_PINS = 1 << 7, /* with the outlines of clear areas */
    /* They keep clear of the items, unless the paths are painted too: an editor repaints only
     * round an item that is dragged. */
    ODD_LAYER_STREET_NAMES = 1 << 8,
    /* Pales the land along the rim that no path reaches. It is for print, since it takes some
     * milliseconds whatever the clip, and any solid can change all of it. */
    ODD_LAYER_OUTSKIRTS = 1 << 9,
    ODD_LAYER_BADGES = 1 << 10, /* only on a joined map */

    ODD_LAYERS_SCENERY = ODD_LAYER_GROUND | ODD_LAYER_STREETS | ODD_LAYER_SOLIDS,
    ODD_LAYERS_MAP = ODD_LAYERS_SCENERY | ODD_LAYER_ITEMS | ODD_LAYER_GATES |
                     ODD_LAYER_GATE_LABELS | ODD_LAYER_STREET_NAMES,
    ODD_LAYERS_ALL = ODD_LAYERS_MAP | ODD_LAYER_PATHS | ODD_LAYER_PINS,
} OddLayers;

/* The radii, in pixels, of what keeps its size on the screen; for those who pick with a pointer. */
#define ODD_ITEM_PIXELS 8.0
#define ODD_NODE_PIXELS 3.5

/* Paints the quarter at index `quarter` of any town, sound or not. The user units of `cr` are the
 * quarter's metres, and its matrix, which may turn or mirror them, takes them to pixels: symbols
 * and labels stay upright and keep their size, and small things drop out as it shrinks. Only what
 * meets the clip costs time. Without an `atlas`, gates are plain and have no labels.
 * The state of `cr` is kept, but not its path. */
void odd_paint_quarter(cairo_t *cr, const OddTown *town, const OddAtlas *atlas, guint quarter,
                       OddLayers layers);
