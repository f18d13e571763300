/* The symbols of maps and their legends. Each is drawn upright in the user units of `cr`, and
 * differs from the others in shape as well as in colour. */
#pragma once

#include "shared/draw/colour.h"
#include "shared/town/gate.h"

void odd_paint_item_symbol(cairo_t *cr, OddItemKind kind, OddVec centre, double radius);
void odd_paint_landmark_symbol(cairo_t *cr, OddVec centre, double radius);
void odd_paint_mirror_symbol(cairo_t *cr, OddVec centre, double radius);
void odd_paint_pin_symbol(cairo_t *cr, OddVec centre, double radius);

/* A side's own shape: a square for blue, a triangle for yellow. */
void odd_paint_side_symbol(cairo_t *cr, OddSide side, OddVec centre, double radius);

/* A disc that bears a quarter's id, if that is large enough to read. */
void odd_paint_badge(cairo_t *cr, OddId id, OddColour colour, OddVec centre, double radius);

/* The ring and the shape that mark a badge of that radius as a side's start. They reach to
 * ODD_START_REACH radii. */
#define ODD_START_REACH 1.45
void odd_paint_start_mark(cairo_t *cr, OddSide side, OddVec centre, double radius);

/* A bar across an opening, between two piers unless it is bare. A gate in the rim has an arrowhead
 * of a few pixels that points out of it; a door has its symbol, turned the way that it leads. */
void odd_paint_gate(cairo_t *cr, const OddGateFrame *frame, bool is_bare, OddColour colour);

/* A doorway that stands on `foot`, with an arrowhead towards `outward`. It is `radius` wide to each
 * side, and twice that long. */
void odd_paint_door_symbol(cairo_t *cr, OddVec foot, OddVec outward, double radius,
                           OddColour colour);
