/* The thumbnail of some objects. */
#pragma once

#include "editor/document/town/town-draft.h"

/* Takes the quarter that holds them, and fits them into a square of `side` pixels, in the style of
 * the quarter that the draft has open. */
void odd_paint_clip(cairo_t *cr, int side, OddQuarter *objects, const OddTownDraft *draft);
