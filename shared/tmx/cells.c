#include "shared/base/array.h"
#include "shared/tmx/cell-blocks.h"

#define SIDE ODD_TMX_BLOCK_SIDE

struct OddTmxBlock {
    gatomicrefcount references;
    guint32 gids[SIDE][SIDE];
};

struct OddTmxCells {
    gatomicrefcount references;
    OddTmxRect reach;     /* whole blocks */
    OddTmxBlock **blocks; /* row by row; NULL is empty */
};

static const OddTmxBlock empty_block;

/* Sets `bx` and `by` to the first cell of each block of an area of whole blocks. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first two are names */
#define EACH_BLOCK(bx, by, area)                                                                   \
    for (int by = (area).y; by < (area).y + (area).height; by += SIDE)                             \
        for (int bx = (area).x; bx < (area).x + (area).width; bx += SIDE)
/* NOLINTEND(bugprone-macro-parentheses) */

OddTmxRect odd_tmx_rect_union(OddTmxRect a, OddTmxRect b)
{
    if (a.width == 0 || b.width == 0)
        return a.width ? a : b;
    int x = MIN(a.x, b.x);
    int y = MIN(a.y, b.y);
    return (OddTmxRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                        MAX(a.y + a.height, b.y + b.height) - y};
}

OddTmxRect odd_tmx_rect_intersection(OddTmxRect a, OddTmxRect b)
{
    int x = MAX(a.x, b.x);
    int y = MAX(a.y, b.y);
    gint64 width = MIN((gint64)a.x + a.width, (gint64)b.x + b.width) - x;
    gint64 height = MIN((gint64)a.y + a.height, (gint64)b.y + b.height) - y;
    return width > 0 && height > 0 ? (OddTmxRect){x, y, (int)width, (int)height} : (OddTmxRect){0};
}

static int round_down(int value, int step)
{
    return value - (value % step + step) % step;
}

OddTmxRect odd_tmx_rect_align(OddTmxRect area, int width, int height)
{
    if (area.width == 0)
        return (OddTmxRect){0};
    int x = round_down(area.x, width);
    int y = round_down(area.y, height);
    return (OddTmxRect){x, y, round_down(area.x + area.width - 1, width) + width - x,
                        round_down(area.y + area.height - 1, height) + height - y};
}

static OddTmxRect block_area(int x, int y)
{
    return (OddTmxRect){x, y, SIDE, SIDE};
}

static bool holds(OddTmxRect outer, OddTmxRect inner)
{
    OddTmxRect both = odd_tmx_rect_intersection(outer, inner);
    return both.width == inner.width && both.height == inner.height;
}

static OddTmxBlock *block_ref(OddTmxBlock *block)
{
    if (block)
        g_atomic_ref_count_inc(&block->references);
    return block;
}

static void block_unref(OddTmxBlock *block)
{
    if (block && g_atomic_ref_count_dec(&block->references))
        g_free(block);
}

static const OddTmxBlock *or_empty(const OddTmxBlock *block)
{
    return block ? block : &empty_block;
}

static bool blocks_equal(const OddTmxBlock *a, const OddTmxBlock *b)
{
    return a == b || memcmp(or_empty(a)->gids, or_empty(b)->gids, sizeof a->gids) == 0;
}

static gsize count_blocks(OddTmxRect reach)
{
    return (gsize)(reach.width / SIDE) * (reach.height / SIDE);
}

/* Of the block that holds a cell within the reach. */
static OddTmxBlock **slot(const OddTmxCells *cells, int x, int y)
{
    const OddTmxRect *reach = &cells->reach;
    return &cells->blocks[(y - reach->y) / SIDE * (reach->width / SIDE) + (x - reach->x) / SIDE];
}

static OddTmxBlock *block_at(const OddTmxCells *cells, int x, int y)
{
    const OddTmxRect *reach = &cells->reach;
    bool within = x >= reach->x && x < reach->x + reach->width && y >= reach->y &&
                  y < reach->y + reach->height;
    return within ? *slot(cells, x, y) : NULL;
}

OddTmxCells *odd_tmx_cells_new(void)
{
    OddTmxCells *cells = g_new0(OddTmxCells, 1);
    g_atomic_ref_count_init(&cells->references);
    return cells;
}

OddTmxCells *odd_tmx_cells_ref(OddTmxCells *cells)
{
    g_atomic_ref_count_inc(&cells->references);
    return cells;
}

static void free_blocks(OddTmxCells *cells)
{
    for (gsize i = 0; i < count_blocks(cells->reach); i++)
        block_unref(cells->blocks[i]);
    g_free(cells->blocks);
}

void odd_tmx_cells_unref(OddTmxCells *cells)
{
    if (!g_atomic_ref_count_dec(&cells->references))
        return;
    free_blocks(cells);
    g_free(cells);
}

/* Gives `to`, which has no blocks, those of `from` that lie within its new reach. */
static void share_blocks(OddTmxCells *to, const OddTmxCells *from, OddTmxRect reach)
{
    to->reach = reach;
    to->blocks = g_new0(OddTmxBlock *, count_blocks(reach));
    EACH_BLOCK (x, y, reach)
        *slot(to, x, y) = block_ref(block_at(from, x, y));
}

OddTmxCells *odd_tmx_cells_unshare(OddTmxCells *cells)
{
    if (g_atomic_ref_count_compare(&cells->references, 1))
        return cells;
    OddTmxCells *copy = odd_tmx_cells_new();
    share_blocks(copy, cells, cells->reach);
    odd_tmx_cells_unref(cells);
    return copy;
}

/* Blocks that were emptied fall away, so the reach never grows far past the extent. */
static void reach_for(OddTmxCells *cells, OddTmxRect blocks)
{
    if (holds(cells->reach, blocks))
        return;
    EACH_BLOCK (x, y, cells->reach)
        if (!blocks_equal(*slot(cells, x, y), NULL))
            blocks = odd_tmx_rect_union(blocks, block_area(x, y));
    OddTmxCells old = {.reach = cells->reach, .blocks = cells->blocks};
    share_blocks(cells, &old, blocks);
    free_blocks(&old);
}

OddTmxRect odd_tmx_cells_reach(const OddTmxCells *cells)
{
    return cells->reach;
}

guint32 odd_tmx_cells_get(const OddTmxCells *cells, int x, int y)
{
    const OddTmxBlock *block = block_at(cells, x, y);
    return block ? block->gids[(guint)y % SIDE][(guint)x % SIDE] : 0;
}

void odd_tmx_cells_read(const OddTmxCells *cells, OddTmxRect area, guint32 *gids)
{
    if (area.width == 0)
        return;
    memset(gids, 0, sizeof *gids * area.width * area.height);
    OddTmxRect blocks =
        odd_tmx_rect_align(odd_tmx_rect_intersection(area, cells->reach), SIDE, SIDE);
    EACH_BLOCK (bx, by, blocks) {
        const OddTmxBlock *block = *slot(cells, bx, by);
        OddTmxRect part = odd_tmx_rect_intersection(area, block_area(bx, by));
        for (int y = part.y; block && y < part.y + part.height; y++)
            memcpy(&gids[(gsize)(y - area.y) * area.width + (part.x - area.x)],
                   &block->gids[y - by][part.x - bx], sizeof *gids * part.width);
    }
}

static OddTmxBlock *unshare_block(OddTmxBlock **place)
{
    if (*place && g_atomic_ref_count_compare(&(*place)->references, 1))
        return *place;
    OddTmxBlock *copy = g_new(OddTmxBlock, 1);
    g_atomic_ref_count_init(&copy->references);
    memcpy(copy->gids, or_empty(*place)->gids, sizeof copy->gids);
    block_unref(*place);
    return *place = copy;
}

void odd_tmx_cells_write(OddTmxCells *cells, OddTmxRect area, const guint32 *gids, int stride)
{
    OddTmxRect blocks = odd_tmx_rect_align(area, SIDE, SIDE);
    EACH_BLOCK (bx, by, blocks) {
        OddTmxRect part = odd_tmx_rect_intersection(area, block_area(bx, by));
        gsize size = sizeof *gids * part.width;
        for (int y = part.y; y < part.y + part.height; y++) {
            const guint32 *row = &gids[(gsize)(y - area.y) * stride + (part.x - area.x)];
            const OddTmxBlock *old = or_empty(block_at(cells, bx, by));
            if (memcmp(&old->gids[y - by][part.x - bx], row, size) == 0)
                continue;
            reach_for(cells, blocks);
            memcpy(&unshare_block(slot(cells, bx, by))->gids[y - by][part.x - bx], row, size);
        }
    }
}

void odd_tmx_cells_change(OddTmxCells *cells, guint32 (*change)(const void *data, guint32 gid),
                          const void *data)
{
    OddTmxRect area = cells->reach;
    g_autofree guint32 *row = g_new(guint32, area.width);
    for (int y = area.y; y < area.y + area.height; y++) {
        OddTmxRect line = {area.x, y, area.width, 1};
        odd_tmx_cells_read(cells, line, row);
        for (int x = 0; x < area.width; x++)
            row[x] = row[x] ? change(data, row[x]) : 0;
        odd_tmx_cells_write(cells, line, row, area.width);
    }
}

static OddTmxRect block_extent(const OddTmxBlock *block, int bx, int by)
{
    OddTmxRect extent = {0};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (block->gids[y][x])
                extent = odd_tmx_rect_union(extent, (OddTmxRect){bx + x, by + y, 1, 1});
    return extent;
}

OddTmxRect odd_tmx_cells_extent(const OddTmxCells *cells)
{
    /* From both ends by turns, since a block within the extent so far need not be searched. */
    OddTmxRect extent = {0};
    gsize count = count_blocks(cells->reach);
    for (gsize step = 0; step < count; step++) {
        int i = (int)(step % 2 ? count - 1 - step / 2 : step / 2);
        int x = cells->reach.x + i % (cells->reach.width / SIDE) * SIDE;
        int y = cells->reach.y + i / (cells->reach.width / SIDE) * SIDE;
        if (cells->blocks[i] && !holds(extent, block_area(x, y)))
            extent = odd_tmx_rect_union(extent, block_extent(cells->blocks[i], x, y));
    }
    return extent;
}

static void clear_change(void *data)
{
    OddTmxBlockChange *change = data;
    block_unref(change->sides[0]);
    block_unref(change->sides[1]);
}

static void compare_block(GArray *changes, int x, int y, OddTmxBlock *before, OddTmxBlock *after)
{
    if (blocks_equal(before, after))
        return;
    OddTmxBlockChange change = {x, y, {block_ref(before), block_ref(after)}};
    g_array_append_val(changes, change);
}

GArray *odd_tmx_cells_compare(const OddTmxCells *before, const OddTmxCells *after)
{
    static const OddTmxCells none;
    before = before ? before : &none;
    after = after ? after : &none;
    GArray *changes = g_array_new(false, false, sizeof(OddTmxBlockChange));
    g_array_set_clear_func(changes, clear_change);
    if (before == after)
        return changes;
    EACH_BLOCK (x, y, before->reach)
        compare_block(changes, x, y, *slot(before, x, y), block_at(after, x, y));
    EACH_BLOCK (x, y, after->reach)
        if (!holds(before->reach, block_area(x, y)))
            compare_block(changes, x, y, NULL, *slot(after, x, y));
    return changes;
}

void odd_tmx_cells_apply(OddTmxCells *cells, const GArray *changes, int side)
{
    /* What goes is taken out first: it may lie far from what comes. */
    OddTmxRect coming = {0};
    ODD_EACH (const OddTmxBlockChange, change, changes) {
        if (block_at(cells, change->x, change->y))
            block_unref(g_steal_pointer(slot(cells, change->x, change->y)));
        if (!blocks_equal(change->sides[side], NULL))
            coming = odd_tmx_rect_union(coming, block_area(change->x, change->y));
    }
    reach_for(cells, coming);
    ODD_EACH (const OddTmxBlockChange, change, changes)
        if (!blocks_equal(change->sides[side], NULL))
            *slot(cells, change->x, change->y) = block_ref(change->sides[side]);
}
