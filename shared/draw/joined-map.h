/* Paints quarters that lie side by side as one map, on which the cuts between them do not show. */
#pragma once

#include "shared/draw/quarter-painter.h"
#include "shared/town/seams.h"

/* As odd_paint_quarter(), for the sheet of that index, whose metres are the user units of `cr`.
 * Seams have no marks. ODD_LAYER_GATE_LABELS gives each other gate the number of its link, which
 * reaches ODD_LINK_NUMBER_REACH pixels from it. ODD_LAYER_OUTSKIRTS does nothing. */
void odd_paint_joined_map(cairo_t *cr, const OddTown *town, const OddAtlas *atlas,
                          const OddSeams *seams, guint sheet, OddLayers layers);

#define ODD_LINK_NUMBER_REACH 40.0

/* Each quarter's badge stands by its flag, on the layer ODD_LAYER_BADGES. */
#define ODD_MAP_BADGE_PIXELS 11.0
