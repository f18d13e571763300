/* The names of a quarter's streets, lettered along them. All in pixels. */
#pragma once

#include "shared/town/quarter.h"
#include "shared/town/style.h"

#include <cairo.h>

enum {
    ODD_SPINE_POINTS = 17
};

typedef struct {
    const OddStreet *street; /* the widest of those that it runs along */
    double size, length;     /* of an em, and of the whole name */
    /* Evenly spaced along the middle of the letters, in the order of reading. */
    OddVec spine[ODD_SPINE_POINTS];
} OddStreetName;

/* An array of OddStreetName, which borrows the quarter. `matrix` takes metres to pixels. Streets of
 * one name that meet end to end count as one. No name stands on its head, takes a sharp bend, or
 * touches another or a gate, nor an item if it `avoids_items`; one that has no such place, or
 * would be too small to read, is left out. */
GArray *odd_street_names_new(const OddQuarter *quarter, const cairo_matrix_t *matrix,
                             bool avoids_items);

void odd_paint_street_names(cairo_t *cr, const GArray *names, const OddStyle *style);

/* Places the names and paints them. The user units of `cr` are the quarter's metres. */
void odd_letter_streets(cairo_t *cr, const OddQuarter *quarter, const OddStyle *style,
                        bool avoids_items);
