#include "runtime/play/lanes/ground.h"

#include "runtime/play/kit/theme.h"
#include "shared/draw/shapes.h"
#include "shared/draw/tile-painter.h"

#include <epoxy/gl.h>

enum {
    CHUNK = 256,    /* pixels a side */
    OVERVIEW = 768, /* pixels along the map's longer side */
    BAND = 8,       /* rows of the overview that are painted at once */
    KEPT_RING = 3,  /* chunks around the view that keep their textures */
};

/* For painting in one frame. The first has nothing to stand in, and takes its time. */
#define BUDGET (10 * G_TIME_SPAN_MILLISECOND)
#define FIRST_BUDGET (400 * G_TIME_SPAN_MILLISECOND)
#define BARE_LAND odd_rgb(0x4c5f4a)

typedef struct {
    int x, y; /* counts from the map's (0, 0) */
    GLuint texture;
} Chunk;

/* The chunks of one scale. */
typedef struct {
    double scale;
    GArray *chunks;
} Sheet;

/* Of chunks; the second pair is past its end. */
typedef struct {
    int left, top, right, bottom;
} Block;

struct OddLaneGround {
    const OddTmx *map;
    OddBounds bounds;
    OddTilePainter *painter;
    Sheet sharp, former;
    bool whole;        /* the sharp sheet has covered a view */
    double last_scale; /* of the last frame; 0 before the first */

    cairo_surface_t *overview;
    GLuint overview_texture;
    int overview_rows; /* that are painted */
};

static void free_chunk(void *chunk)
{
    glDeleteTextures(1, &((Chunk *)chunk)->texture);
}

static Sheet new_sheet(double scale)
{
    Sheet sheet = {scale, g_array_new(FALSE, FALSE, sizeof(Chunk))};
    g_array_set_clear_func(sheet.chunks, free_chunk);
    return sheet;
}

OddLaneGround *odd_lane_ground_new(const OddTmx *map, OddBounds bounds, GError **error)
{
    g_autoptr(OddTilePainter) painter = odd_tile_painter_new();
    if (!odd_tile_painter_load(painter, map, error))
        return NULL;
    OddVec size = odd_bounds_size(bounds);
    size = odd_vec_scale(size, OVERVIEW / fmax(size.x, size.y));
    OddLaneGround *ground = g_new(OddLaneGround, 1);
    *ground = (OddLaneGround){map,
                              bounds,
                              g_steal_pointer(&painter),
                              new_sheet(0),
                              new_sheet(0),
                              .overview = cairo_image_surface_create(
                                  CAIRO_FORMAT_ARGB32, (int)ceil(size.x), (int)ceil(size.y))};
    return ground;
}

void odd_lane_ground_free(OddLaneGround *ground)
{
    g_array_unref(ground->sharp.chunks);
    g_array_unref(ground->former.chunks);
    glDeleteTextures(1, &ground->overview_texture);
    cairo_surface_destroy(ground->overview);
    odd_tile_painter_free(ground->painter);
    g_free(ground);
}

void odd_paint_land(cairo_t *cr, OddTilePainter *painter, const OddTmx *map, OddBounds bounds)
{
    OddVec size = odd_bounds_size(bounds);
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(cr, bounds.min.x, bounds.min.y, size.x, size.y);
    cairo_clip(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
    odd_set_colour(cr, BARE_LAND, 1);
    cairo_paint(cr);
    if (painter)
        odd_paint_tiles(cr, painter, map, ODD_TILES_OBJECTS | ODD_TILES_BACKGROUND);
    cairo_restore(cr);
}

static OddVec overview_scale(const OddLaneGround *ground)
{
    OddVec size = odd_bounds_size(ground->bounds);
    return odd_vec(cairo_image_surface_get_width(ground->overview) / size.x,
                   cairo_image_surface_get_height(ground->overview) / size.y);
}

static void go_on_with_overview(OddLaneGround *ground, gint64 deadline)
{
    int height = cairo_image_surface_get_height(ground->overview);
    if (ground->overview_rows >= height)
        return;
    OddVec scale = overview_scale(ground);
    do {
        cairo_t *cr = cairo_create(ground->overview);
        cairo_rectangle(cr, 0, ground->overview_rows, OVERVIEW + 1, BAND);
        cairo_clip(cr);
        cairo_scale(cr, scale.x, scale.y);
        cairo_translate(cr, -ground->bounds.min.x, -ground->bounds.min.y);
        odd_paint_land(cr, ground->painter, ground->map, ground->bounds);
        cairo_destroy(cr);
        ground->overview_rows += BAND;
    } while (ground->overview_rows < height && g_get_monotonic_time() < deadline);
    if (ground->overview_rows >= height)
        ground->overview_texture = odd_texture_new(ground->overview);
}

bool odd_lane_ground_has_overview(const OddLaneGround *ground)
{
    return ground->overview_texture != 0;
}

void odd_lane_ground_paint_overview(const OddLaneGround *ground, cairo_t *cr)
{
    odd_paint_land(cr, NULL, ground->map, ground->bounds);
    if (!odd_lane_ground_has_overview(ground))
        return;
    OddVec scale = overview_scale(ground);
    cairo_save(cr);
    cairo_translate(cr, ground->bounds.min.x, ground->bounds.min.y);
    cairo_scale(cr, 1 / scale.x, 1 / scale.y);
    cairo_set_source_surface(cr, ground->overview, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void paint_chunk(OddLaneGround *ground, int x, int y)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, CHUNK, CHUNK);
    cairo_t *cr = cairo_create(image);
    odd_set_colour(cr, ODD_THEME_GROUND, 1);
    cairo_paint(cr);
    cairo_translate(cr, -(double)x * CHUNK, -(double)y * CHUNK);
    cairo_scale(cr, ground->sharp.scale, ground->sharp.scale);
    odd_paint_land(cr, ground->painter, ground->map, ground->bounds);
    cairo_destroy(cr);
    Chunk chunk = {x, y, odd_texture_new(image)};
    g_array_append_val(ground->sharp.chunks, chunk);
    cairo_surface_destroy(image);
}

/* The chunks at `scale` that hold some of the map within so many `rings` of the view. */
static Block block_in_view(const OddLaneGround *ground, const OddDecalView *view, double scale,
                           int rings)
{
    double side = CHUNK / scale;
    OddBounds seen = odd_bounds_around(
        odd_vec_scale(odd_vec_sub(view->clip.min, view->origin), 1 / view->scale),
        odd_vec_scale(odd_vec_sub(view->clip.max, view->origin), 1 / view->scale), rings * side);
    return (Block){(int)floor(fmax(seen.min.x, ground->bounds.min.x) / side),
                   (int)floor(fmax(seen.min.y, ground->bounds.min.y) / side),
                   (int)ceil(fmin(seen.max.x, ground->bounds.max.x) / side),
                   (int)ceil(fmin(seen.max.y, ground->bounds.max.y) / side)};
}

static bool is_in(Block block, const Chunk *chunk)
{
    return chunk->x >= block.left && chunk->x < block.right && chunk->y >= block.top &&
           chunk->y < block.bottom;
}

static bool has_chunk(const Sheet *sheet, int x, int y)
{
    ODD_EACH (const Chunk, chunk, sheet->chunks)
        if (chunk->x == x && chunk->y == y)
            return true;
    return false;
}

/* False if the time ran out first. */
static bool paint_block(OddLaneGround *ground, Block block, gint64 deadline)
{
    for (int y = block.top; y < block.bottom; y++) {
        for (int x = block.left; x < block.right; x++) {
            if (has_chunk(&ground->sharp, x, y))
                continue;
            if (g_get_monotonic_time() > deadline)
                return false;
            paint_chunk(ground, x, y);
        }
    }
    return true;
}

static void drop_far_chunks(OddLaneGround *ground, const OddDecalView *view)
{
    Block kept = block_in_view(ground, view, view->scale, KEPT_RING);
    GArray *chunks = ground->sharp.chunks;
    for (guint i = chunks->len; i-- > 0;)
        if (!is_in(kept, &g_array_index(chunks, Chunk, i)))
            g_array_remove_index_fast(chunks, i);
}

static void change_scale(OddLaneGround *ground, double scale)
{
    g_array_unref(ground->whole ? ground->former.chunks : ground->sharp.chunks);
    if (ground->whole)
        ground->former = ground->sharp;
    ground->sharp = new_sheet(scale);
    ground->whole = false;
}

static void lay_sheet(const OddLaneGround *ground, const Sheet *sheet, OddDecals *decals,
                      const OddDecalView *view)
{
    if (sheet->chunks->len == 0)
        return;
    Block block = block_in_view(ground, view, sheet->scale, 0);
    double side = CHUNK / sheet->scale;
    ODD_EACH (const Chunk, chunk, sheet->chunks)
        if (is_in(block, chunk))
            odd_decals_lay(decals, chunk->texture,
                           (OddBounds){{chunk->x * side, chunk->y * side},
                                       {(chunk->x + 1) * side, (chunk->y + 1) * side}},
                           sheet->scale != view->scale);
}

void odd_lane_ground_draw(OddLaneGround *ground, OddDecals *decals, const OddDecalView *view)
{
    bool first = ground->last_scale == 0;
    gint64 deadline = g_get_monotonic_time() + (first ? FIRST_BUDGET : BUDGET);
    if (view->scale != ground->sharp.scale && (first || view->scale == ground->last_scale))
        change_scale(ground, view->scale);
    ground->last_scale = view->scale;

    bool covered = view->scale == ground->sharp.scale &&
                   paint_block(ground, block_in_view(ground, view, view->scale, 0),
                               first ? G_MAXINT64 : deadline);
    if (covered) {
        ground->whole = true;
        drop_far_chunks(ground, view);
        go_on_with_overview(ground, deadline);
        paint_block(ground, block_in_view(ground, view, view->scale, 1), deadline);
    } else {
        if (odd_lane_ground_has_overview(ground))
            odd_decals_lay(decals, ground->overview_texture, ground->bounds, true);
        else
            odd_decals_fill(decals, ground->bounds, odd_tint(BARE_LAND, 1));
        if (!ground->whole)
            lay_sheet(ground, &ground->former, decals, view);
    }
    lay_sheet(ground, &ground->sharp, decals, view);
}
