/* The collision grid: boxes in uniform cells, found by place. Any number of threads may search a
 * grid that none is adding to. */
#pragma once

#include "shared/base/geometry.h"

#include <glib.h>

typedef struct OddGrid OddGrid;

/* The state of one search; its members are private. */
typedef struct {
    const OddGrid *grid;
    OddBounds bounds;
    int first_x, first_y, last_x, last_y, x, y;
    guint batch;
    guint64 waiting;
} OddGridSearch;

/* Covers (0, 0) to `size`, in metres. Boxes outside that are still found. */
OddGrid *odd_grid_new(OddVec size);
void odd_grid_free(OddGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddGrid, odd_grid_free)

/* Returns the box's index; they count from 0 in the order added. */
guint odd_grid_add(OddGrid *grid, const OddBox *box);
const OddBox *odd_grid_box(const OddGrid *grid, guint index);

/* odd_grid_next() then gives, once each, the boxes whose bounds meet `bounds`: cell by cell, and
 * in each the newest first. */
OddGridSearch odd_grid_search(const OddGrid *grid, OddBounds bounds);
bool odd_grid_next(OddGridSearch *search, guint *index);

/* In place of that, and quicker, where the order does not matter. */
bool odd_grid_next_unordered(OddGridSearch *search, guint *index);

/* Whether a box overlaps this one; and, more slowly, the index of such a box, or -1. */
bool odd_grid_overlaps(const OddGrid *grid, const OddBox *box);
int odd_grid_find_overlap(const OddGrid *grid, const OddBox *box);

/* Likewise for a box that a disc would hit on its way from `a` to `b`. */
bool odd_grid_blocks(const OddGrid *grid, OddVec a, OddVec b, double radius);
int odd_grid_find_blocker(const OddGrid *grid, OddVec a, OddVec b, double radius);

/* How far a ray with a unit `direction` goes before it meets a box, at most `range`. */
double odd_grid_cast(const OddGrid *grid, OddVec from, OddVec direction, double range);
