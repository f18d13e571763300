#include "shared/base/grid.h"

#define SMALLEST_CELL 8.0
#define MOST_CELLS_A_SIDE 32
#define BATCH_SIZE 64

/* Pieces that were added in a row. Each column and each row of cells has a bit for each piece that
 * reaches into it, so one AND finds those near a place. */
typedef struct {
    guint64 columns[MOST_CELLS_A_SIDE], rows[MOST_CELLS_A_SIDE];
    OddBounds bounds[BATCH_SIZE];
    guint owners[BATCH_SIZE];
    OddConvex pieces[BATCH_SIZE];
} Batch;

struct OddGrid {
    int columns, rows;
    OddVec cells_per_metre;
    guint n_pieces, n_batches;
    Batch **batches;
};

static int count_cells(double length)
{
    return (int)CLAMP(length / SMALLEST_CELL, 1, MOST_CELLS_A_SIDE);
}

OddGrid *odd_grid_new(OddVec size)
{
    int columns = count_cells(size.x);
    int rows = count_cells(size.y);
    OddGrid *grid = g_new(OddGrid, 1);
    *grid = (OddGrid){columns, rows, {columns / MAX(size.x, 1), rows / MAX(size.y, 1)}};
    return grid;
}

void odd_grid_free(OddGrid *grid)
{
    if (!grid)
        return;
    for (guint i = 0; i < grid->n_batches; i++)
        g_free(grid->batches[i]);
    g_free(grid->batches);
    g_free(grid);
}

/* The compiler makes no branch of these two choices. */
static inline int cell_at(double cells, int count)
{
    double last = count - 1;
    double below = last < cells ? last : cells;
    return (int)(below > 0 ? below : 0);
}

static inline OddGridSearch begin_search(const OddGrid *grid, OddBounds bounds)
{
    int first_x = cell_at(bounds.min.x * grid->cells_per_metre.x, grid->columns);
    int first_y = cell_at(bounds.min.y * grid->cells_per_metre.y, grid->rows);
    return (OddGridSearch){
        .grid = grid,
        .bounds = bounds,
        .first_x = first_x,
        .first_y = first_y,
        .last_x = cell_at(bounds.max.x * grid->cells_per_metre.x, grid->columns),
        .last_y = cell_at(bounds.max.y * grid->cells_per_metre.y, grid->rows),
        .x = first_x,
        .y = first_y,
        .batch = grid->n_batches,
        .waiting = 0,
    };
}

OddGridSearch odd_grid_search(const OddGrid *grid, OddBounds bounds)
{
    return begin_search(grid, bounds);
}

static void add_batch(OddGrid *grid)
{
    Batch *batch = g_new(Batch, 1);
    memset(batch, 0, offsetof(Batch, bounds));
    grid->batches = g_renew(Batch *, grid->batches, grid->n_batches + 1);
    grid->batches[grid->n_batches++] = batch;
}

guint odd_grid_add_piece(OddGrid *grid, const OddConvex *piece, guint owner)
{
    guint slot = grid->n_pieces % BATCH_SIZE;
    if (slot == 0)
        add_batch(grid);
    Batch *batch = grid->batches[grid->n_batches - 1];
    OddGridSearch cells = begin_search(grid, odd_convex_bounds(piece));
    batch->pieces[slot] = *piece;
    batch->owners[slot] = owner;
    batch->bounds[slot] = cells.bounds;
    for (int x = cells.first_x; x <= cells.last_x; x++)
        batch->columns[x] |= (guint64)1 << slot;
    for (int y = cells.first_y; y <= cells.last_y; y++)
        batch->rows[y] |= (guint64)1 << slot;
    return grid->n_pieces++;
}

guint odd_grid_add(OddGrid *grid, const OddBox *box)
{
    OddConvex piece = odd_convex_box(*box);
    return odd_grid_add_piece(grid, &piece, grid->n_pieces);
}

void odd_grid_remove(OddGrid *grid, guint index)
{
    Batch *batch = grid->batches[index / BATCH_SIZE];
    OddGridSearch cells = begin_search(grid, batch->bounds[index % BATCH_SIZE]);
    for (int x = cells.first_x; x <= cells.last_x; x++)
        batch->columns[x] &= ~((guint64)1 << index % BATCH_SIZE);
}

guint odd_grid_count(const OddGrid *grid)
{
    return grid->n_pieces;
}

const OddConvex *odd_grid_piece(const OddGrid *grid, guint index)
{
    return &grid->batches[index / BATCH_SIZE]->pieces[index % BATCH_SIZE];
}

guint odd_grid_owner(const OddGrid *grid, guint index)
{
    return grid->batches[index / BATCH_SIZE]->owners[index % BATCH_SIZE];
}

/* Those of some pieces whose bounds meet the search's. It has no branch on any one of them, which
 * could not be foreseen. */
static inline guint64 sift(const Batch *batch, guint64 pieces, OddBounds bounds)
{
    guint64 meeting = 0;
    for (; pieces; pieces &= pieces - 1) {
        int slot = __builtin_ctzll(pieces);
        meeting |= (guint64)odd_bounds_meet(batch->bounds[slot], bounds) << slot;
    }
    return meeting;
}

/* Takes the newest piece that waits. */
static inline bool take_waiting(OddGridSearch *search, guint *index)
{
    if (!search->waiting)
        return false;
    int slot = BATCH_SIZE - 1 - __builtin_clzll(search->waiting);
    search->waiting ^= (guint64)1 << slot;
    *index = search->batch * BATCH_SIZE + slot;
    return true;
}

static bool next_cell(OddGridSearch *search)
{
    if (search->x < search->last_x) {
        search->x++;
    } else if (search->y < search->last_y) {
        search->x = search->first_x;
        search->y++;
    } else {
        return false;
    }
    search->batch = search->grid->n_batches;
    return true;
}

/* A piece that spans lines counts only in the first one that the search shares. */
static inline guint64 new_in_line(const guint64 *lines, int line, int first)
{
    return line == first ? lines[line] : lines[line] & ~lines[line - 1];
}

bool odd_grid_next(OddGridSearch *search, guint *index)
{
    while (!take_waiting(search, index)) {
        if (search->batch == 0 && (search->grid->n_batches == 0 || !next_cell(search)))
            return false;
        const Batch *batch = search->grid->batches[--search->batch];
        guint64 near = new_in_line(batch->columns, search->x, search->first_x) &
                       new_in_line(batch->rows, search->y, search->first_y);
        search->waiting = sift(batch, near, search->bounds);
    }
    return true;
}

static inline guint64 any_in_lines(const guint64 *lines, int first, int last)
{
    guint64 pieces = lines[first] | lines[last];
    for (int line = first + 1; line < last; line++)
        pieces |= lines[line];
    return pieces;
}

/* Inlined, the search stays in registers. */
G_ALWAYS_INLINE static inline bool next_unordered(OddGridSearch *search, guint *index)
{
    while (!take_waiting(search, index)) {
        if (search->batch == 0)
            return false;
        const Batch *batch = search->grid->batches[--search->batch];
        guint64 near = any_in_lines(batch->columns, search->first_x, search->last_x) &
                       any_in_lines(batch->rows, search->first_y, search->last_y);
        search->waiting = sift(batch, near, search->bounds);
    }
    return true;
}

bool odd_grid_next_unordered(OddGridSearch *search, guint *index)
{
    return next_unordered(search, index);
}

int odd_grid_find_overlap(const OddGrid *grid, const OddConvex *shape, double depth)
{
    if (grid->n_pieces == 0)
        return -1;
    OddBounds bounds = odd_convex_bounds(shape);
    OddGridSearch search =
        begin_search(grid, odd_bounds_around(bounds.min, bounds.max, MAX(-depth, 0)));
    for (guint i = 0; next_unordered(&search, &i);)
        if (odd_convex_overlap(shape, odd_grid_piece(grid, i), depth))
            return (int)i;
    return -1;
}

bool odd_grid_overlaps(const OddGrid *grid, const OddBox *box)
{
    OddConvex shape = odd_convex_box(*box);
    return odd_grid_find_overlap(grid, &shape, 0) >= 0;
}

bool odd_grid_blocks(const OddGrid *grid, OddVec a, OddVec b, double radius)
{
    if (grid->n_pieces == 0)
        return false;
    OddGridSearch search = begin_search(grid, odd_bounds_around(a, b, radius));
    for (guint i = 0; next_unordered(&search, &i);)
        if (odd_convex_blocks(odd_grid_piece(grid, i), a, b, radius))
            return true;
    return false;
}

int odd_grid_find_blocker(const OddGrid *grid, OddVec a, OddVec b, double radius)
{
    if (!odd_grid_blocks(grid, a, b, radius))
        return -1;
    OddGridSearch search = odd_grid_search(grid, odd_bounds_around(a, b, radius));
    guint i = 0;
    while (odd_grid_next(&search, &i) && !odd_convex_blocks(odd_grid_piece(grid, i), a, b, radius))
        continue;
    return (int)i;
}

double odd_grid_cast(const OddGrid *grid, OddVec from, OddVec direction, double range)
{
    /* A stretch at a time, so that an early hit spares the cells behind it. */
    double stretch = 2 / grid->cells_per_metre.x;
    for (int n = 0; n * stretch < range; n++) {
        OddVec near = odd_vec_step(from, direction, n * stretch);
        OddVec far = odd_vec_step(from, direction, MIN((n + 1) * stretch, range));
        OddGridSearch search = begin_search(grid, odd_bounds_around(near, far, 0));
        for (guint i = 0; next_unordered(&search, &i);) {
            double enter = 0;
            double leave = range;
            if (odd_convex_clip(odd_grid_piece(grid, i), from, direction, &enter, &leave))
                range = enter;
        }
    }
    return range;
}
