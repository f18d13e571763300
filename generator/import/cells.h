/* Where a place is cut: rows of rectangles that cover it, each of which becomes a quarter. */
#pragma once

#include "generator/import/options.h"
#include "generator/osm/place.h"

typedef struct {
    OddBounds bounds;  /* on even centimetres */
    OddQuarter *bare;  /* its part of the fabric, with no gates; NULL until it is cut out */
    OddQuarter *built; /* that with its gates, walls, items and paths; or NULL */
    guint n_trimmed;   /* buildings that gave way to those gates */
    bool is_barren;    /* a walker cannot get to it, or has no room there */
    bool has_footway, has_causeway; /* one has been laid to its streets, and one to its middle */
} OddCell;

/* OddCell, from west to east and row by row. The array owns their quarters. With a `shift`, the
 * cuts lie that far from even ones. */
GArray *odd_cells_new(const OddRealPlace *place, const OddImportOptions *options, double shift);

/* Gives the ground of barren cells to their neighbours, as far as the limits of a town allow. */
void odd_cells_merge_barren(GArray *cells);

/* The bits, 1 << side, of the sides that lie on the edge of the whole place. */
guint odd_cell_outer_sides(const GArray *cells, guint index);

static inline OddCell *odd_cell(const GArray *cells, guint index)
{
    return &g_array_index(cells, OddCell, index);
}
