/* What shows of a preview that would take too long to paint into the map: the objects that differ,
 * over a picture that stays as it was. */
#pragma once

#include "shared/town/town.h"

#include <cairo.h>

/* Veils what only `painted` has in its quarter at `index`, and paints what only `shown` has. */
void odd_paint_stand_ins(cairo_t *cr, const OddTown *painted, const OddTown *shown, guint index);
