/* Lays a trial's heat over a page's canvas: over the lane map or the quarter on show, or as rings
 * around the quarters of the town graph. */
#pragma once

#include "editor/balance/trial.h"
#include "editor/frame/page.h"

typedef struct OddHeatLayer OddHeatLayer;

/* The page owns it. */
OddHeatLayer *odd_heat_layer_add_to(OddPage *page);

/* With no trial it shows nothing. `side` is ODD_NO_SIDE for both. */
void odd_heat_layer_show(OddHeatLayer *layer, OddTrial *trial, OddHeat heat, OddSide side);
