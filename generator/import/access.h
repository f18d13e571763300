/* Sees to it that a walker can get to every cell, and has something to walk on there. */
#pragma once

#include "generator/import/cells.h"
#include "generator/import/reach.h"

/* Takes the mildest step that is left: lays footways to streets that are cut off, merges barren
 * cells into their neighbours, or lays footways into them. Returns false if it changed nothing. */
bool odd_improve_access(GArray *cells, const OddReach *reach, GArray *footways);

/* Gives the cells that have no street and no building to their neighbours, and tells whether any
 * went. All must be cut out. */
bool odd_merge_blank_cells(GArray *cells);
