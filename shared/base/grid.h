/* The collision grid: convex pieces in uniform cells, found by place. Any number of threads may
 * search a grid that none is adding to. */
#pragma once

#include "shared/base/convex.h"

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

/* Covers (0, 0) to `size`, in metres. Pieces outside that are still found. */
OddGrid *odd_grid_new(OddVec size);
void odd_grid_free(OddGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddGrid, odd_grid_free)

/* Returns the piece's index; they count from 0 in the order added. `owner` is the caller's number
 * for the thing that it is a piece of. */
guint odd_grid_add_piece(OddGrid *grid, const OddConvex *piece, guint owner);

/* A box that is its own owner. */
guint odd_grid_add(OddGrid *grid, const OddBox *box);

/* No search finds the piece any more, but it keeps its index. */
void odd_grid_remove(OddGrid *grid, guint index);

guint odd_grid_count(const OddGrid *grid);
const OddConvex *odd_grid_piece(const OddGrid *grid, guint index);
guint odd_grid_owner(const OddGrid *grid, guint index);

/* odd_grid_next() then gives, once each, the pieces whose bounds meet `bounds`: cell by cell, and
 * in each the newest first. */
OddGridSearch odd_grid_search(const OddGrid *grid, OddBounds bounds);
bool odd_grid_next(OddGridSearch *search, guint *index);

/* In place of that, and quicker, where the order does not matter. */
bool odd_grid_next_unordered(OddGridSearch *search, guint *index);

/* The index of a piece that overlaps the shape, as odd_convex_overlap() tells it, or -1. */
int odd_grid_find_overlap(const OddGrid *grid, const OddConvex *shape, double depth);
bool odd_grid_overlaps(const OddGrid *grid, const OddBox *box);

/* Whether a disc would hit a piece on its way from `a` to `b`; and, more slowly, which, or -1. */
bool odd_grid_blocks(const OddGrid *grid, OddVec a, OddVec b, double radius);
int odd_grid_find_blocker(const OddGrid *grid, OddVec a, OddVec b, double radius);

/* How far a ray with a unit `direction` goes before it meets a piece, at most `range`. */
double odd_grid_cast(const OddGrid *grid, OddVec from, OddVec direction, double range);
