#include "editor/document/lanes/tile-commands.h"

#include "editor/document/lanes/layer-commands.h"
#include "generator/terrain/brush.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/lanes/lane-map.h"
#include "shared/tmx/edit.h"

#define KEEP G_MAXUINT32 /* in a coat: the cell stays as it is */
#define FARTHEST 4e6     /* in cells; the pointer may be anywhere */

/* What to lay on an area, row by row. */
typedef struct {
    OddTmxRect area;
    guint32 *gids;
} Coat;

static const OddTmxLayer *nearest_that(const OddTmxLayer *layer, bool is_locked)
{
    while (is_locked ? !layer->own.locked : layer->own.visible)
        layer = layer->parent;
    return layer;
}

bool odd_tiles_require_unlocked(const OddTmxLayer *layer, GError **error)
{
    return !layer->look.locked ||
           odd_fail(error, ODD_ERROR_USAGE, _("“%s” is locked: unlock it to paint"),
                    nearest_that(layer, true)->name);
}

bool odd_tiles_check(const OddTmx *map, OddId id, GError **error)
{
    const OddTmxLayer *layer = odd_tmx_layer(map, id);
    if (!layer)
        return odd_fail(error, ODD_ERROR_USAGE, _("Choose or add a tile layer to paint on"));
    if (layer->kind != ODD_TMX_TILE_LAYER)
        return odd_fail(error, ODD_ERROR_USAGE, _("“%s” is not a tile layer"), layer->name);
    if (!odd_tiles_require_unlocked(layer, error))
        return false;
    if (!layer->look.visible)
        return odd_fail(error, ODD_ERROR_USAGE, _("“%s” is hidden: show it to paint"),
                        nearest_that(layer, false)->name);
    return true;
}

static OddVec to_cells(const OddTmx *map, OddId layer, OddVec at)
{
    if (layer)
        at = odd_vec_sub(at, odd_tmx_layer(map, layer)->look.offset);
    return odd_vec(CLAMP(at.x / map->tile_width, -FARTHEST, FARTHEST),
                   CLAMP(at.y / map->tile_height, -FARTHEST, FARTHEST));
}

static OddCell cell_of(OddVec cells)
{
    return (OddCell){(int)floor(cells.x), (int)floor(cells.y)};
}

OddCell odd_tiles_cell(const OddTmx *map, OddId layer, OddVec at)
{
    return cell_of(to_cells(map, layer, at));
}

static OddTmxRect just(OddCell cell)
{
    return (OddTmxRect){cell.x, cell.y, 1, 1};
}

OddTmxRect odd_tiles_box(const OddTmx *map, OddId layer, OddVec from, OddVec to)
{
    return odd_tmx_rect_union(just(odd_tiles_cell(map, layer, from)),
                              just(odd_tiles_cell(map, layer, to)));
}

OddTmxRect odd_tiles_under(const OddTmx *map, OddId layer, OddVec at, int width, int height)
{
    OddCell cell = odd_tiles_cell(map, layer, at);
    return (OddTmxRect){cell.x - width / 2, cell.y - height / 2, width, height};
}

static OddTmxRect clip(const OddTileTarget *target, OddTmxRect area)
{
    const OddTmxLayer *layer = odd_tmx_layer(target->map, target->layer);
    OddTmxRect whole = {0, 0, layer->width, layer->height};
    return layer->chunked ? area : odd_tmx_rect_intersection(area, whole);
}

static bool check_size(OddTmxRect area, GError **error)
{
    return MAX(area.width, area.height) <= ODD_MAX_LAYER_SIDE ||
           odd_fail(error, ODD_ERROR_LIMIT, _("That is more than the limit of %d tiles across"),
                    ODD_MAX_LAYER_SIDE);
}

static void pin(const OddTileTarget *target)
{
    if (odd_layer_is_replaceable(odd_tmx_layer(target->map, target->layer)))
        odd_layers_pin(target->map, target->layer, true);
}

static gsize count_cells(OddTmxRect area)
{
    return (gsize)area.width * area.height;
}

static bool lay(const OddTileTarget *target, Coat coat, GError **error)
{
    OddTmxRect area = clip(target, coat.area);
    g_autofree guint32 *gids = g_new(guint32, count_cells(area));
    odd_tmx_cells_read(odd_tmx_cells(target->map, target->layer), area, gids);
    bool changed = false;
    for (int y = 0; y < area.height; y++) {
        const guint32 *from =
            &coat.gids[(area.y + y - coat.area.y) * coat.area.width + area.x - coat.area.x];
        guint32 *to = &gids[(gsize)y * area.width];
        for (int x = 0; x < area.width; x++) {
            changed |= from[x] != KEEP && from[x] != to[x];
            to[x] = from[x] == KEEP ? to[x] : from[x];
        }
    }
    if (changed)
        pin(target);
    return !changed || odd_tmx_set_cells(target->map, target->layer, area, gids, error);
}

/* The target's mirror, from cells to cells. */
static OddTransform cell_mirror(const OddTileTarget *target)
{
    const OddTmx *map = target->map;
    OddTransform out = {{map->tile_width, 0},
                        {0, map->tile_height},
                        odd_tmx_layer(map, target->layer)->look.offset};
    OddTransform back = {{1 / out.x_axis.x, 0},
                         {0, 1 / out.y_axis.y},
                         {-out.origin.x / out.x_axis.x, -out.origin.y / out.y_axis.y}};
    OddTransform across = odd_transform_then(&out, target->mirror);
    return odd_transform_then(&across, &back);
}

/* Of the four reflections that a tile can have, the one nearest to the mirror. */
static guint32 flips_of(const OddTransform *mirror)
{
    OddVec east = mirror->x_axis;
    if (fabs(east.x) >= fabs(east.y))
        return east.x < 0 ? ODD_TMX_FLIP_HORIZONTAL : ODD_TMX_FLIP_VERTICAL;
    return ODD_TMX_FLIP_DIAGONAL |
           (east.y < 0 ? ODD_TMX_FLIP_HORIZONTAL | ODD_TMX_FLIP_VERTICAL : 0);
}

static OddCell image_of(const OddTransform *mirror, int x, int y)
{
    OddVec at = odd_transform_point(mirror, odd_vec(x + 0.5, y + 0.5));
    return cell_of(odd_vec(CLAMP(at.x, -FARTHEST, FARTHEST), CLAMP(at.y, -FARTHEST, FARTHEST)));
}

/* Each cell asks what it is the image of, so that a slanting mirror leaves no holes. */
static bool lay_image(const OddTileTarget *target, Coat coat, GError **error)
{
    OddTransform mirror = cell_mirror(target);
    OddTmxRect from = coat.area, area = {0};
    for (int i = 0; i < 4; i++)
        area = odd_tmx_rect_union(area, just(image_of(&mirror, from.x + i % 2 * (from.width - 1),
                                                      from.y + i / 2 * (from.height - 1))));
    area = clip(target, area);
    if (!check_size(area, error))
        return false;
    guint32 flips = flips_of(target->mirror);
    g_autofree guint32 *gids = g_new(guint32, count_cells(area));
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            OddCell source = image_of(&mirror, area.x + x, area.y + y);
            int column = CLAMP(source.x - from.x, 0, from.width - 1);
            int row = CLAMP(source.y - from.y, 0, from.height - 1);
            bool within = column == source.x - from.x && row == source.y - from.y;
            guint32 gid =
                within || count_cells(area) == 1 ? coat.gids[row * from.width + column] : KEEP;
            gids[y * area.width + x] = gid == KEEP ? KEEP : odd_tile_flip(gid, flips);
        }
    }
    return lay(target, (Coat){area, gids}, error);
}

static bool is_confined(const OddTileTarget *target)
{
    return target->within && !cairo_region_is_empty(target->within);
}

/* Gives KEEP to each cell that the target does not reach. */
static void confine(const OddTileTarget *target, Coat coat)
{
    g_autofree OddTileStamp *mask =
        is_confined(target) ? odd_region_mask(target->within, coat.area) : NULL;
    for (gsize i = 0; mask && i < count_cells(coat.area); i++)
        coat.gids[i] = mask->gids[i] ? coat.gids[i] : KEEP;
}

/* The image comes first, so that where the two meet the cells are as the user put them. */
static bool lay_both(const OddTileTarget *target, Coat coat, GError **error)
{
    confine(target, coat);
    return coat.area.width == 0 ||
           ((!target->mirror || lay_image(target, coat, error)) && lay(target, coat, error));
}

bool odd_tiles_replace(const OddTileTarget *target, OddTmxRect area, const OddTileStamp *tiles,
                       const OddTileStamp *mask, GError **error)
{
    g_autofree guint32 *gids = g_new(guint32, count_cells(area));
    for (gsize i = 0; i < count_cells(area); i++)
        gids[i] = !mask->gids[i] ? KEEP : tiles ? tiles->gids[i] : 0;
    return odd_tiles_check(target->map, target->layer, error) &&
           lay_both(target, (Coat){area, gids}, error);
}

static guint32 coat_gid(const OddTileStamp *stamp, int x, int y)
{
    guint32 gid = stamp ? odd_tile_stamp_repeat(stamp, x, y) : 0;
    return stamp && !gid ? KEEP : gid;
}

static bool cover(const OddTileTarget *target, const OddTileStamp *stamp, OddTmxRect cells,
                  GError **error)
{
    OddTmxRect area = clip(target, cells);
    if (!check_size(area, error))
        return false;
    g_autofree guint32 *gids = g_new(guint32, count_cells(area));
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            gids[y * area.width + x] = coat_gid(stamp, area.x + x - cells.x, area.y + y - cells.y);
    return lay_both(target, (Coat){area, gids}, error);
}

bool odd_tiles_rectangle(const OddTileTarget *target, const OddTileStamp *stamp, OddTmxRect cells,
                         GError **error)
{
    return odd_tiles_check(target->map, target->layer, error) && cover(target, stamp, cells, error);
}

/* Covers `block` at each step of a line, on which a step is `pitch` cells. */
static bool drag(const OddTileTarget *target, const OddTileStamp *stamp, OddTmxRect block,
                 OddCell pitch, OddStrokePiece piece, GError **error)
{
    const OddTmx *map = target->map;
    OddCell start = odd_tiles_cell(map, target->layer, piece.start);
    OddVec ends[] = {piece.from, piece.to};
    for (int i = 0; i < 2; i++) {
        OddCell cell = odd_tiles_cell(map, target->layer, ends[i]);
        OddCell in_block = {cell.x - start.x + pitch.x / 2, cell.y - start.y + pitch.y / 2};
        ends[i] = odd_vec(floor((double)in_block.x / pitch.x), floor((double)in_block.y / pitch.y));
    }
    int steps = (int)fmax(fabs(ends[1].x - ends[0].x), fabs(ends[1].y - ends[0].y));
    for (int step = 0; step <= steps; step++) {
        OddVec at = odd_vec_lerp(ends[0], ends[1], steps ? (double)step / steps : 0);
        OddTmxRect cells = {block.x + (int)floor(at.x + 0.5) * pitch.x,
                            block.y + (int)floor(at.y + 0.5) * pitch.y, block.width, block.height};
        if (!cover(target, stamp, cells, error))
            return false;
    }
    return true;
}

bool odd_tiles_brush(const OddTileTarget *target, const OddTileStamp *stamp, OddStrokePiece piece,
                     GError **error)
{
    if (!odd_tiles_check(target->map, target->layer, error))
        return false;
    OddTmxRect block =
        odd_tiles_under(target->map, target->layer, piece.start, stamp->width, stamp->height);
    return drag(target, stamp, block, (OddCell){stamp->width, stamp->height}, piece, error);
}

bool odd_tiles_erase(const OddTileTarget *target, int size, OddStrokePiece piece, GError **error)
{
    if (!odd_tiles_check(target->map, target->layer, error))
        return false;
    OddTmxRect block = odd_tiles_under(target->map, target->layer, piece.start, size, size);
    return drag(target, NULL, block, (OddCell){1, 1}, piece, error);
}

/* A new mask of the cells that are like `seed` and joined to it. It goes by runs. */
static OddTileStamp *flood(const OddTileStamp *tiles, OddCell seed)
{
    int width = tiles->width, height = tiles->height;
    const guint32 *gids = tiles->gids;
    OddTileStamp *mask = odd_tile_stamp_new(width, height);
    guint32 *taken = mask->gids;
    guint32 wanted = gids[seed.y * width + seed.x];
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(OddCell));
    g_array_append_val(stack, seed);
    while (stack->len > 0) {
        OddCell cell = g_array_index(stack, OddCell, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        int row = cell.y * width, first = cell.x, end = cell.x;
        if (taken[row + cell.x])
            continue;
        while (first > 0 && gids[row + first - 1] == wanted)
            first--;
        while (end < width && gids[row + end] == wanted)
            end++;
        for (int x = first; x < end; x++)
            taken[row + x] = true;
        for (int y = MAX(cell.y - 1, 0); y <= MIN(cell.y + 1, height - 1); y++)
            for (int x = first, at = y * width + x; x < end; x++, at++)
                if (!taken[at] && gids[at] == wanted && (x == first || gids[at - 1] != wanted))
                    g_array_append_val(stack, ((OddCell){x, y}));
    }
    return mask;
}

/* A new stamp of all that the layer holds, and its area. NULL unless that has the seed. */
static OddTileStamp *read_layer(const OddTmx *map, OddId id, OddCell seed, OddTmxRect *area,
                                GError **error)
{
    const OddTmxLayer *layer = odd_tmx_layer(map, id);
    *area = layer->chunked ? odd_tmx_area(map) : (OddTmxRect){0, 0, layer->width, layer->height};
    if (odd_tmx_rect_intersection(*area, just(seed)).width == 0) {
        g_set_error_literal(error, ODD_ERROR, ODD_ERROR_USAGE, _("That is outside the map"));
        return NULL;
    }
    if (!check_size(*area, error))
        return NULL;
    OddTileStamp *tiles = odd_tile_stamp_new(area->width, area->height);
    odd_tmx_cells_read(odd_tmx_cells(map, id), *area, tiles->gids);
    return tiles;
}

/* Puts a terrain's tile in the place of each of its variants. */
static void merge_variants(const OddTmx *map, guint32 gid, OddTileStamp *tiles)
{
    const OddTmxTileset *tileset = odd_tmx_tile(map, gid).tileset;
    for (guint set = 0; tileset && set < tileset->wang_sets->len; set++) {
        g_autoptr(OddWang) wang =
            odd_wang_new(tileset, &g_array_index(tileset->wang_sets, OddTmxWangSet, set));
        OddWangId id = odd_wang_id(wang, gid);
        for (int i = 0; id && i < tiles->width * tiles->height; i++)
            if (odd_wang_id(wang, tiles->gids[i]) == id)
                tiles->gids[i] = gid;
    }
}

cairo_region_t *odd_tiles_alike(const OddTmx *map, OddId layer, OddVec at, bool joined,
                                GError **error)
{
    OddTmxRect area;
    OddCell seed = odd_tiles_cell(map, layer, at);
    g_autofree OddTileStamp *tiles = read_layer(map, layer, seed, &area, error);
    if (!tiles)
        return NULL;
    guint32 wanted = odd_tmx_cells_get(odd_tmx_cells(map, layer), seed.x, seed.y);
    if (joined) {
        merge_variants(map, wanted, tiles);
        g_autofree OddTileStamp *mask = flood(tiles, (OddCell){seed.x - area.x, seed.y - area.y});
        return odd_region_of_stamp(mask, area.x, area.y);
    }
    for (gsize i = 0; i < count_cells(area); i++)
        tiles->gids[i] = !((tiles->gids[i] ^ wanted) & ~ODD_TMX_FLAGS);
    return odd_region_of_stamp(tiles, area.x, area.y);
}

bool odd_tiles_fill(const OddTileTarget *target, const OddTileStamp *stamp, OddVec at,
                    GError **error)
{
    if (!odd_tiles_check(target->map, target->layer, error))
        return false;
    OddCell seed = odd_tiles_cell(target->map, target->layer, at);
    if (is_confined(target) && !cairo_region_contains_point(target->within, seed.x, seed.y))
        return odd_fail(
            error, ODD_ERROR_USAGE,
            _("Painting keeps within the selected cells. Ctrl+Shift+A deselects them."));
    OddTmxRect area;
    g_autofree OddTileStamp *tiles = read_layer(target->map, target->layer, seed, &area, error);
    if (!tiles)
        return false;
    confine(target, (Coat){area, tiles->gids});
    g_autofree OddTileStamp *mask = flood(tiles, (OddCell){seed.x - area.x, seed.y - area.y});
    guint32 *gids = mask->gids;
    for (int y = area.y, i = 0; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++, i++)
            gids[i] = gids[i] ? coat_gid(stamp, x - seed.x + stamp->width / 2,
                                         y - seed.y + stamp->height / 2)
                              : KEEP;
    return lay_both(target, (Coat){area, gids}, error);
}

/* The middle of a dab at a place, which is in cells. */
static OddBrushSpot dab_centre(const OddTerrainBrush *brush, OddVec at)
{
    if (brush->size == 1)
        return odd_brush_spot_near(brush->wang, at);
    bool on_corner = brush->size % 2;
    OddCell cell = cell_of(on_corner ? odd_vec(at.x + 0.5, at.y + 0.5) : at);
    return on_corner ? (OddBrushSpot){2 * cell.x, 2 * cell.y} : odd_brush_cell(cell.x, cell.y);
}

static bool can_colour(const OddWang *wang, OddBrushSpot spot)
{
    int odd = (spot.x % 2 != 0) + (spot.y % 2 != 0);
    return odd < 2 && odd_wang_uses(wang, odd ? ODD_WANG_N : ODD_WANG_NE);
}

static bool in_dab(int size, OddBrushSpot centre, OddBrushSpot spot)
{
    gint64 x = spot.x - centre.x, y = spot.y - centre.y;
    return MAX(ABS(x), ABS(y)) < size && x * x + y * y <= (gint64)size * size;
}

/* A disc, less what the disc around `last` has. That may be NULL. */
static void add_dab(GArray *spots, const OddTerrainBrush *brush, OddBrushSpot centre,
                    const OddBrushSpot *last)
{
    int size = brush->size;
    for (OddBrushSpot spot = {0, centre.y - size}; spot.y <= centre.y + size; spot.y++)
        for (spot.x = centre.x - size; spot.x <= centre.x + size; spot.x++)
            if (in_dab(size, centre, spot) && !(last && in_dab(size, *last, spot)) &&
                can_colour(brush->wang, spot))
                g_array_append_val(spots, spot);
}

/* The edges that lie between two cells which touch. */
static void add_crossing(GArray *spots, OddCell from, OddCell to)
{
    if (from.x != to.x)
        g_array_append_val(spots, ((OddBrushSpot){from.x + to.x + 1, 2 * from.y + 1}));
    if (from.y != to.y)
        g_array_append_val(spots, ((OddBrushSpot){2 * to.x + 1, from.y + to.y + 1}));
}

static void add_spots(GArray *spots, const OddTerrainBrush *brush, OddVec from, OddVec to)
{
    int steps = (int)ceil(4 * odd_vec_distance(from, to));
    /* A thin stroke in an edge set is a path, which takes only the edges that it crosses. */
    bool is_path = steps > 0 && brush->size == 1 && !odd_wang_uses(brush->wang, ODD_WANG_NE);
    OddVec last = from;
    if (!is_path)
        add_dab(spots, brush, dab_centre(brush, from), NULL);
    for (int step = 1; step <= steps; step++) {
        OddVec at = odd_vec_lerp(from, to, (double)step / steps);
        OddBrushSpot before = dab_centre(brush, last), centre = dab_centre(brush, at);
        if (is_path)
            add_crossing(spots, cell_of(last), cell_of(at));
        else if (centre.x != before.x || centre.y != before.y)
            add_dab(spots, brush, centre, &before);
        last = at;
    }
}

GArray *odd_tiles_terrain_spots(const OddTmx *map, OddId layer, const OddTerrainBrush *brush,
                                OddStrokePiece piece)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(OddBrushSpot));
    add_spots(spots, brush, to_cells(map, layer, piece.from), to_cells(map, layer, piece.to));
    return spots;
}

/* Leaves the changes to the target's cells and to their mirror images. */
static void confine_changes(const OddTileTarget *target, GArray *changes)
{
    OddTransform mirror = target->mirror ? cell_mirror(target) : ODD_IDENTITY;
    for (guint i = changes->len; i-- > 0;) {
        const OddCellChange *change = &g_array_index(changes, OddCellChange, i);
        OddCell image = image_of(&mirror, change->x, change->y);
        if (!cairo_region_contains_point(target->within, change->x, change->y) &&
            !cairo_region_contains_point(target->within, image.x, image.y))
            g_array_remove_index_fast(changes, i);
    }
}

bool odd_tiles_terrain(const OddTileTarget *target, const OddTerrainBrush *brush,
                       OddStrokePiece piece, GError **error)
{
    OddTmx *map = target->map;
    if (!odd_tiles_check(map, target->layer, error))
        return false;
    g_autoptr(GArray) spots = odd_tiles_terrain_spots(map, target->layer, brush, piece);
    if (target->mirror)
        add_spots(spots, brush,
                  to_cells(map, target->layer, odd_transform_point(target->mirror, piece.from)),
                  to_cells(map, target->layer, odd_transform_point(target->mirror, piece.to)));
    OddBrushStroke stroke = {brush->wang, brush->colour, (void *)spots->data, spots->len,
                             target->layer};
    g_autoptr(GArray) changes = odd_brush_plan(map, target->layer, &stroke);
    if (is_confined(target))
        confine_changes(target, changes);
    if (changes->len > 0)
        pin(target);
    return odd_brush_apply(map, target->layer, changes, error);
}
