/* Which part of a quarter's picture an edit changes, so that the rest need not be painted again. */
#pragma once

#include "shared/town/town.h"

/* Symbols keep their size on the screen, and reach this many pixels past the bounds. */
#define ODD_DAMAGE_MARGIN 18.0

typedef struct {
    bool is_total;
    bool is_resized;  /* and so total */
    OddBounds bounds; /* otherwise, in metres; ODD_NO_BOUNDS if nothing has changed */
} OddDamage;

/* To the picture of the quarter at `index` of `after`, with its neighbours and its gates' labels.
 */
OddDamage odd_damage_between(const OddTown *before, const OddTown *after, guint index);

/* A new quarter with those of the objects that `other` lacks, or shows otherwise. */
OddQuarter *odd_quarter_difference(const OddQuarter *quarter, const OddQuarter *other);
