/* Draws what Make It Fair would move, as numbered arrows over the map. */
#pragma once

#include "shared/balance/move.h"
#include "shared/draw/diagram.h"

#include <cairo.h>

/* `moves` is an array of OddMove. This is for one quarter, or with 0 for a lane map. */
void odd_paint_moves(cairo_t *cr, const GArray *moves, OddId quarter);

/* Likewise on the graph of the town that they were found on. */
void odd_paint_moves_on_graph(cairo_t *cr, const GArray *moves, const OddTown *town,
                              const OddDiagram *diagram);
