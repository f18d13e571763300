/* The panels of a lane map's screen. Each lists its controls on the desk. */
#pragma once

#include "runtime/play/lanes/desk.h"

#define ODD_SHOP_WIDTH 360.0
#define ODD_THOUGHTS_WIDTH 450.0

/* Money, the bases' health, the clock and the buttons. */
void odd_top_bar_show(OddDesk *desk);

/* These three fill `room` from its top. The first two return what they leave of it. */
OddBounds odd_shop_show(OddDesk *desk, OddBounds room);
OddBounds odd_ledger_show(OddDesk *desk, OddBounds room);
void odd_thoughts_panel_show(OddDesk *desk, OddBounds room);

/* As large as fits `room`, and placed there by `anchor`, as on a canvas. */
void odd_minimap_show(OddDesk *desk, OddBounds room, OddVec anchor, const int pixels[2]);

/* Over the map, in its coordinates: each lane, and a mark of that `radius` for each base. */
void odd_paint_lane_sketch(cairo_t *cr, const OddBattlefield *field, double radius);
