/* A lane map in the main menu: a battle on it behind the rows, and its picture on the card. */
#pragma once

#include "runtime/play/kit/screen.h"

/* The context's arena is of the lane game. The screen only draws. */
OddScreen *odd_lane_backdrop_new(const OddScreenContext *context, GError **error);

/* As large as fits `size`. */
void odd_paint_lane_card(cairo_t *cr, OddVec size, const OddArena *arena);
