#include "shared/base/grid.h"

/* Cells grow in a large quarter, which bounds the memory that huge overlapping boxes can take. */
#define SMALLEST_CELL 8.0
#define MOST_CELLS_A_SIDE 32
#define NO_ENTRY (-1)

typedef struct {
    OddBox box;
    OddBounds bounds;
    int first_x, first_y;
} Member;

/* A link in one cell's list. */
typedef struct {
    guint member;
    int next;
} Entry;

struct OddGrid {
    int columns, rows;
    OddVec cells_per_metre;
    GArray *members, *entries;
    int heads[];
};

static int count_cells(double length)
{
    return (int)CLAMP(length / SMALLEST_CELL, 1, MOST_CELLS_A_SIDE);
}

OddGrid *odd_grid_new(OddVec size)
{
    int columns = count_cells(size.x);
    int rows = count_cells(size.y);
    OddGrid *grid = g_malloc(sizeof *grid + sizeof(int) * columns * rows);
    grid->columns = columns;
    grid->rows = rows;
    grid->cells_per_metre = odd_vec(columns / MAX(size.x, 1), rows / MAX(size.y, 1));
    grid->members = g_array_new(FALSE, FALSE, sizeof(Member));
    grid->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (int i = 0; i < columns * rows; i++)
        grid->heads[i] = NO_ENTRY;
    return grid;
}

void odd_grid_free(OddGrid *grid)
{
    if (!grid)
        return;
    g_array_unref(grid->members);
    g_array_unref(grid->entries);
    g_free(grid);
}

static int cell_at(double cells, int count)
{
    return cells > 0 ? (int)MIN(cells, count - 1) : 0;
}

OddGridSearch odd_grid_search(const OddGrid *grid, OddBounds bounds)
{
    OddGridSearch search = {
        .grid = grid,
        .bounds = bounds,
        .first_x = cell_at(bounds.min.x * grid->cells_per_metre.x, grid->columns),
        .first_y = cell_at(bounds.min.y * grid->cells_per_metre.y, grid->rows),
        .last_x = cell_at(bounds.max.x * grid->cells_per_metre.x, grid->columns),
        .last_y = cell_at(bounds.max.y * grid->cells_per_metre.y, grid->rows),
    };
    search.x = search.first_x;
    search.y = search.first_y;
    search.entry = grid->heads[search.y * grid->columns + search.x];
    return search;
}

guint odd_grid_add(OddGrid *grid, const OddBox *box)
{
    OddGridSearch cells = odd_grid_search(grid, odd_box_bounds(box));
    Member member = {*box, cells.bounds, cells.first_x, cells.first_y};
    guint index = grid->members->len;
    g_array_append_val(grid->members, member);

    for (int y = cells.first_y; y <= cells.last_y; y++) {
        for (int x = cells.first_x; x <= cells.last_x; x++) {
            int *head = &grid->heads[y * grid->columns + x];
            Entry entry = {index, *head};
            *head = (int)grid->entries->len;
            g_array_append_val(grid->entries, entry);
        }
    }
    return index;
}

const OddBox *odd_grid_box(const OddGrid *grid, guint index)
{
    return &g_array_index(grid->members, Member, index).box;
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
    search->entry = search->grid->heads[search->y * search->grid->columns + search->x];
    return true;
}

bool odd_grid_next(OddGridSearch *search, guint *index)
{
    const OddGrid *grid = search->grid;
    do {
        while (search->entry != NO_ENTRY) {
            const Entry *entry = &g_array_index(grid->entries, Entry, search->entry);
            const Member *member = &g_array_index(grid->members, Member, entry->member);
            search->entry = entry->next;
            /* A box that spans cells counts only in the first one that the search shares. */
            if (odd_bounds_meet(member->bounds, search->bounds) &&
                search->x == MAX(member->first_x, search->first_x) &&
                search->y == MAX(member->first_y, search->first_y)) {
                *index = entry->member;
                return true;
            }
        }
    } while (next_cell(search));
    return false;
}

int odd_grid_find_overlap(const OddGrid *grid, const OddBox *box)
{
    OddGridSearch search = odd_grid_search(grid, odd_box_bounds(box));
    for (guint i = 0; odd_grid_next(&search, &i);)
        if (odd_boxes_overlap(box, odd_grid_box(grid, i)))
            return (int)i;
    return -1;
}

int odd_grid_find_blocker(const OddGrid *grid, OddVec a, OddVec b, double radius)
{
    OddGridSearch search = odd_grid_search(grid, odd_bounds_around(a, b, radius));
    for (guint i = 0; odd_grid_next(&search, &i);) {
        double distance = odd_box_segment_distance(odd_grid_box(grid, i), a, b);
        if (distance < radius || distance == 0)
            return (int)i;
    }
    return -1;
}

double odd_grid_cast(const OddGrid *grid, OddVec from, OddVec direction, double range)
{
    /* A stretch at a time, so that an early hit spares the cells behind it. */
    double stretch = 2 / grid->cells_per_metre.x;
    for (int n = 0; n * stretch < range; n++) {
        OddVec near = odd_vec_step(from, direction, n * stretch);
        OddVec far = odd_vec_step(from, direction, MIN((n + 1) * stretch, range));
        OddGridSearch search = odd_grid_search(grid, odd_bounds_around(near, far, 0));
        for (guint i = 0; odd_grid_next(&search, &i);) {
            double enter = 0;
            double leave = range;
            if (odd_box_clip(odd_grid_box(grid, i), from, direction, &enter, &leave))
                range = enter;
        }
    }
    return range;
}
