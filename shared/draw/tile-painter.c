#include "shared/draw/tile-painter.h"

#include "shared/base/trig.h"
#include "shared/draw/shapes.h"
#include "shared/draw/stamps.h"
#include "shared/draw/tile-images.h"

enum {
    MEMO_BITS = 11,
    PLACEHOLDER_SIDE = 32,
    LARGEST_CUT = 2048, /* pixels a side, of a tile that Cairo is to turn */
};

static const double flat_below = 3; /* a cell that shrinks to fewer pixels shows one colour */

/* What one layer shows for a gid. */
typedef struct {
    guint32 gid;
    guint64 round;  /* it holds in no other */
    OddMotif motif; /* with no image if it shows nothing */
    OddBounds box;
    bool flat;
    guint32 colour;            /* if it is flat */
    const OddStamp *stamps[4]; /* by whether its width and height, which vary by one, are odd */
} Memo;

struct OddTilePainter {
    OddTileImages *images;
    OddStamps *stamps;
    cairo_surface_t *placeholder;
    guint64 round;
    Memo memos[1 << MEMO_BITS];
};

/* From the map's pixels to the raster's, along x or y. */
typedef struct {
    double scale, shift;
} Axis;

/* One painting, and the layer that it has come to. */
typedef struct {
    OddTilePainter *painter;
    const OddTmx *map;
    OddTileExtras extras;
    cairo_surface_t *surface;
    OddRaster raster;
    Axis x, y;
    OddBounds view; /* the raster, in the map's pixels */
    OddTmxColour tint;
} Job;

/* A column or a row of cells that has pixels of its own. */
typedef struct {
    int index;
    double start; /* on the map */
    int from, to; /* its pixels within the raster, from the raster's corner */
} Strip;

static cairo_surface_t *draw_placeholder(void)
{
    static const double inset = 9, far = PLACEHOLDER_SIDE - 9;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);
    cairo_t *cr = cairo_create(surface);
    odd_set_colour(cr, odd_colour_shade(ODD_FAULT_COLOUR, 0.8), 0.75);
    cairo_paint(cr);
    cairo_rectangle(cr, 0, 0, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);
    odd_stroke(cr, odd_colour_shade(ODD_FAULT_COLOUR, 0.5), 2);
    odd_path_segment(cr, odd_vec(inset, inset), odd_vec(far, far));
    odd_path_segment(cr, odd_vec(inset, far), odd_vec(far, inset));
    odd_stroke(cr, ODD_FAULT_COLOUR, 2.5);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return surface;
}

OddTilePainter *odd_tile_painter_new(void)
{
    OddTilePainter *painter = g_new0(OddTilePainter, 1);
    painter->images = odd_tile_images_new();
    painter->stamps = odd_stamps_new();
    painter->placeholder = draw_placeholder();
    return painter;
}

void odd_tile_painter_free(OddTilePainter *painter)
{
    if (!painter)
        return;
    odd_tile_images_free(painter->images);
    odd_stamps_free(painter->stamps);
    cairo_surface_destroy(painter->placeholder);
    g_free(painter);
}

bool odd_tile_painter_load(OddTilePainter *painter, const OddTmx *map, GError **error)
{
    odd_stamps_forget(painter->stamps);
    return odd_tile_images_update(painter->images, map, error);
}

static void trim_stamps(OddTilePainter *painter)
{
    if (odd_stamps_are_full(painter->stamps)) {
        odd_stamps_forget(painter->stamps);
        painter->round++;
    }
}

static OddTmxColour tint_of(const OddTmxLayer *layer)
{
    double alpha = (layer->look.tint >> 24) * CLAMP(layer->look.opacity, 0, 1);
    return (guint32)lround(alpha) << 24 | (layer->look.tint & 0xffffff);
}

static OddTmxRect whole_of(cairo_surface_t *image)
{
    return (OddTmxRect){0, 0, cairo_image_surface_get_width(image),
                        cairo_image_surface_get_height(image)};
}

/* With an empty `rect` it is the whole image. */
static OddMotif motif_of(const Job *job, const OddTmxImage *image, OddTmxRect rect, guint32 gid)
{
    OddTilePainter *painter = job->painter;
    cairo_surface_t *surface = odd_tile_images_get(painter->images, image);
    if (surface) {
        rect = rect.width ? odd_tmx_rect_intersection(rect, whole_of(surface)) : whole_of(surface);
        if (rect.width > 0 && rect.height > 0)
            return (OddMotif){surface, rect, gid & ODD_TMX_FLAGS, job->tint};
    }
    if (job->extras & ODD_TILES_PLACEHOLDERS)
        return (OddMotif){painter->placeholder, whole_of(painter->placeholder), 0,
                          job->tint | 0xffffff};
    return (OddMotif){0};
}

/* Halves go up, as in Tiled, whatever rounding did to the shift. Any two results differ by an int.
 */
static int snap(Axis axis, double place)
{
    static const double far = 1e9;
    double pixel = floor(place * axis.scale + axis.shift + (0.5 + 1e-6));
    return (int)(pixel > -far ? MIN(pixel, far) : -far);
}

/* What is too small for a pixel gets one. */
static OddTmxRect place_of(const Job *job, OddVec origin, OddBounds box)
{
    int x = snap(job->x, origin.x + box.min.x), y = snap(job->y, origin.y + box.min.y);
    int right = snap(job->x, origin.x + box.max.x), bottom = snap(job->y, origin.y + box.max.y);
    return (OddTmxRect){x, y, MAX(right - x, 1), MAX(bottom - y, 1)};
}

static cairo_surface_t *cut_motif(OddTilePainter *painter, const OddMotif *motif, OddVec size)
{
    OddTmxRect area = {0, 0, (int)CLAMP(round(size.x), 1, G_MAXINT16),
                       (int)CLAMP(round(size.y), 1, G_MAXINT16)};
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    OddRaster raster = {(void *)cairo_image_surface_get_data(surface), area};
    if (raster.pixels)
        odd_raster_draw(&raster, painter->stamps, motif, area);
    cairo_surface_mark_dirty(surface);
    trim_stamps(painter);
    return surface;
}

/* Through Cairo, and so under any matrix. */
static void paint_motif(cairo_t *cr, OddTilePainter *painter, const OddMotif *motif, OddBounds box)
{
    OddVec size = odd_bounds_size(box);
    double scale = MIN(1 / odd_pixel_size(cr), LARGEST_CUT / MAX(size.x, size.y));
    cairo_surface_t *cut = cut_motif(painter, motif, odd_vec_scale(size, scale));
    OddTmxRect pixels = whole_of(cut);
    odd_save_plain(cr);
    cairo_translate(cr, box.min.x, box.min.y);
    cairo_scale(cr, size.x / pixels.width, size.y / pixels.height);
    cairo_set_source_surface(cr, cut, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_rectangle(cr, 0, 0, pixels.width, pixels.height);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_surface_destroy(cut);
}

/* Tile layers */

static void fill_memo(const Job *job, Memo *memo, guint32 gid)
{
    const OddTmx *map = job->map;
    OddTmxTileRef tile = odd_tmx_tile(map, gid), shown = odd_shown_tile(tile);
    *memo = (Memo){gid, job->painter->round, .box = odd_cell_tile_box(map, &tile, gid)};
    if (gid & ~ODD_TMX_FLAGS)
        memo->motif = motif_of(job, shown.image, shown.rect, gid);
    OddBounds both =
        odd_bounds_union(memo->box, (OddBounds){{0, 0}, {map->tile_width, map->tile_height}});
    OddVec size = odd_bounds_size(both);
    bool tiny = job->x.scale < 1 && MAX(size.x * job->x.scale, size.y * job->y.scale) < flat_below;
    memo->flat = tiny || !memo->motif.image;
    if (memo->flat && memo->motif.image)
        memo->colour = odd_stamps_get(job->painter->stamps, &memo->motif, 1, 1)->pixels[0];
}

static void stamp_tile(const Job *job, Memo *memo, OddVec corner)
{
    OddTmxRect place = place_of(job, corner, memo->box);
    if (MAX(place.width, place.height) > ODD_STAMP_SIDE) {
        odd_raster_draw(&job->raster, job->painter->stamps, &memo->motif, place);
        return;
    }
    const OddStamp **stamp = &memo->stamps[place.width % 2 + place.height % 2 * 2];
    if (!*stamp)
        *stamp = odd_stamps_get(job->painter->stamps, &memo->motif, place.width, place.height);
    odd_raster_press(&job->raster, *stamp, place.x, place.y);
}

/* `gids` holds the row from the column `first`. The strips come by value: through a pointer, each
 * pixel that is written would make the compiler read them again. */
static void paint_row(const Job *job, Strip row, const GArray *columns, const guint32 *gids,
                      int first)
{
    Memo *memos = job->painter->memos;
    guint64 round = job->painter->round;
    gsize stride = job->raster.area.width;
    guint32 *pixels = job->raster.pixels;
    ODD_EACH (const Strip, each, columns) {
        guint32 gid = gids[each->index - first];
        if (gid == 0)
            continue;
        Strip column = *each;
        Memo *memo = &memos[gid * 0x9e3779b1U >> (32 - MEMO_BITS)];
        if (memo->gid != gid || memo->round != round)
            fill_memo(job, memo, gid);
        if (!memo->flat) {
            stamp_tile(job, memo, odd_vec(column.start, row.start));
            continue;
        }
        guint32 colour = memo->colour;
        for (int y = row.from; y < row.to; y++)
            for (int x = column.from; x < column.to; x++)
                pixels[y * stride + x] = odd_pixel_over(colour, pixels[y * stride + x]);
    }
}

/* Those of `count` cells from `first` that have pixels, in the order of painting. The raster has
 * `length` pixels along the axis. */
static GArray *list_strips(Axis axis, int length, int first, int count, double offset, int size,
                           bool backwards)
{
    GArray *strips = g_array_new(FALSE, FALSE, sizeof(Strip));
    for (int i = 0; i < count; i++) {
        int index = first + (backwards ? count - 1 - i : i);
        double start = offset + (double)index * size;
        int from = snap(axis, start), to = snap(axis, start + size);
        Strip strip = {index, start, MAX(from, 0), MIN(to, length)};
        if (from < to)
            g_array_append_val(strips, strip);
    }
    return strips;
}

/* The cells of `extent` whose tiles can show. */
static OddTmxRect cells_in_view(const Job *job, OddVec offset, OddTmxRect extent)
{
    const OddTmx *map = job->map;
    OddBounds tile = odd_any_tile_box(map);
    OddVec min = odd_vec_sub(odd_vec_sub(job->view.min, offset), tile.max);
    OddVec max = odd_vec_sub(odd_vec_sub(job->view.max, offset), tile.min);
    int left = MAX(snap((Axis){1.0 / map->tile_width}, min.x), extent.x);
    int top = MAX(snap((Axis){1.0 / map->tile_height}, min.y), extent.y);
    int right = MIN(snap((Axis){1.0 / map->tile_width, 1}, max.x), extent.x + extent.width);
    int bottom = MIN(snap((Axis){1.0 / map->tile_height, 1}, max.y), extent.y + extent.height);
    return left < right && top < bottom ? (OddTmxRect){left, top, right - left, bottom - top}
                                        : (OddTmxRect){0};
}

static void paint_tile_layer(const Job *job, const OddTmxLayer *layer)
{
    const OddTmx *map = job->map;
    const OddTmxCells *cells = odd_tmx_cells(map, layer->id);
    OddVec offset = layer->look.offset;
    OddTmxRect area = cells_in_view(job, offset, odd_tmx_cells_extent(cells));
    g_autoptr(GArray) columns =
        list_strips(job->x, job->raster.area.width, area.x, area.width, offset.x, map->tile_width,
                    odd_order_runs_left(map->render_order));
    g_autoptr(GArray) rows =
        list_strips(job->y, job->raster.area.height, area.y, area.height, offset.y,
                    map->tile_height, odd_order_runs_up(map->render_order));
    g_autofree guint32 *gids = g_new(guint32, area.width);
    job->painter->round++;
    ODD_EACH (const Strip, row, rows) {
        odd_tmx_cells_read(cells, (OddTmxRect){area.x, row->index, area.width, 1}, gids);
        paint_row(job, *row, columns, gids, area.x);
        trim_stamps(job->painter);
    }
}

/* Image layers */

/* The copies of an image along one axis: from the returned place, `*count` of them. */
static double first_copy(bool repeats, double offset, double size, double min, double max,
                         int *count)
{
    double first = repeats ? offset + floor((min - offset) / size) * size : offset;
    *count = repeats ? (int)ceil((max - MAX(first, min - size)) / size) : 1;
    return first;
}

static void paint_image_layer(const Job *job, const OddTmxLayer *layer)
{
    const OddTmxImage *image = &layer->image;
    OddMotif motif = motif_of(job, image, (OddTmxRect){0}, 0);
    if (!motif.image || (!image->path && !image->bytes))
        return;
    OddVec size = {motif.rect.width, motif.rect.height};
    if (motif.image == job->painter->placeholder && image->width > 0 && image->height > 0)
        size = odd_vec(image->width, image->height);
    size = odd_vec(MAX(size.x, 1 / job->x.scale), MAX(size.y, 1 / job->y.scale));

    int across, down;
    OddVec offset = layer->look.offset;
    OddVec first = {
        first_copy(layer->repeat_x, offset.x, size.x, job->view.min.x, job->view.max.x, &across),
        first_copy(layer->repeat_y, offset.y, size.y, job->view.min.y, job->view.max.y, &down)};
    for (int y = 0; y < down; y++) {
        Memo memo = {.motif = motif, .box = {{0, 0}, size}};
        for (int x = 0; x < across; x++)
            stamp_tile(job, &memo, odd_vec(first.x + x * size.x, first.y + y * size.y));
        trim_stamps(job->painter);
    }
}

/* Object layers */

static int compare_heights(const void *first, const void *second)
{
    const OddTmxObject *const *a = first, *const *b = second;
    return ODD_COMPARE((*a)->at.y, (*b)->at.y);
}

static void paint_object(const Job *job, const OddTmxObject *object)
{
    OddTmxTileRef shown = odd_shown_tile(object->tile);
    OddMotif motif = motif_of(job, shown.image, shown.rect, object->gid);
    OddBounds box = odd_object_tile_box(job->map, object);
    if (!motif.image)
        return;
    if (object->rotation == 0) {
        odd_raster_draw(&job->raster, job->painter->stamps, &motif, place_of(job, object->at, box));
        trim_stamps(job->painter);
        return;
    }
    cairo_surface_mark_dirty(job->surface);
    cairo_t *cr = cairo_create(job->surface);
    cairo_translate(cr, job->x.shift, job->y.shift);
    cairo_scale(cr, job->x.scale, job->y.scale);
    double cos = odd_cos(object->rotation), sin = odd_sin(object->rotation);
    cairo_transform(cr, &(cairo_matrix_t){cos, sin, -sin, cos, object->at.x, object->at.y});
    paint_motif(cr, job->painter, &motif, box);
    cairo_destroy(cr);
    cairo_surface_flush(job->surface);
}

static void paint_object_layer(const Job *job, const OddTmxLayer *layer)
{
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    for (guint i = 0; i < layer->objects->len; i++) {
        const OddTmxObject *object = odd_tmx_object_at(layer, i);
        if (object->shape != ODD_TMX_TILE || object->hidden)
            continue;
        OddBounds box = odd_object_tile_box(job->map, object);
        double reach = hypot(MAX(-box.min.x, box.max.x), MAX(-box.min.y, box.max.y));
        if (odd_bounds_meet(job->view, odd_bounds_around(object->at, object->at, reach)))
            g_ptr_array_add(seen, (void *)object);
    }
    if (!layer->draws_by_index)
        g_ptr_array_sort(seen, compare_heights); /* it keeps the order of equals */
    for (guint i = 0; i < seen->len; i++)
        paint_object(job, seen->pdata[i]);
}

static void paint_layers(Job *job)
{
    const OddTmx *map = job->map;
    if (job->extras & ODD_TILES_BACKGROUND && map->background) {
        cairo_t *cr = cairo_create(job->surface);
        OddTmxRect place = odd_tmx_rect_intersection(
            place_of(job, odd_vec(0, 0), odd_tiles_bounds(map)), job->raster.area);
        cairo_rectangle(cr, place.x, place.y, place.width, place.height);
        odd_set_colour(cr, odd_rgb(map->background), (map->background >> 24) / 255.0);
        cairo_fill(cr);
        cairo_destroy(cr);
    }
    cairo_surface_flush(job->surface);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        job->tint = tint_of(layer);
        if (!layer->look.visible || job->tint >> 24 == 0)
            continue;
        if (layer->kind == ODD_TMX_TILE_LAYER)
            paint_tile_layer(job, layer);
        else if (layer->kind == ODD_TMX_IMAGE_LAYER)
            paint_image_layer(job, layer);
        else if (job->extras & ODD_TILES_OBJECTS)
            paint_object_layer(job, layer);
    }
    cairo_surface_mark_dirty(job->surface);
}

void odd_paint_tiles(cairo_t *cr, OddTilePainter *painter, const OddTmx *map, OddTileExtras extras)
{
    cairo_matrix_t matrix;
    OddVec density; /* a screen may have several pixels to each of Cairo's */
    cairo_get_matrix(cr, &matrix);
    cairo_surface_get_device_scale(cairo_get_group_target(cr), &density.x, &density.y);
    g_return_if_fail(matrix.xx > 0 && matrix.yy > 0 && matrix.xy == 0 && matrix.yx == 0);
    if (!odd_tile_images_know_all(painter->images, map))
        odd_tile_painter_load(painter, map, NULL);

    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_scale(cr, 1 / density.x, 1 / density.y);
    OddBounds clip = odd_clip_bounds(cr);
    OddVec corner = {floor(clip.min.x), floor(clip.min.y)};
    OddTmxRect area = {0, 0, (int)(ceil(clip.max.x) - corner.x),
                       (int)(ceil(clip.max.y) - corner.y)};
    Job job = {painter, map, extras,
               cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height)};
    job.raster = (OddRaster){(void *)cairo_image_surface_get_data(job.surface), area};
    job.x = (Axis){matrix.xx * density.x, matrix.x0 * density.x - corner.x};
    job.y = (Axis){matrix.yy * density.y, matrix.y0 * density.y - corner.y};
    job.view = (OddBounds){{(-1 - job.x.shift) / job.x.scale, (-1 - job.y.shift) / job.y.scale},
                           {(area.width + 1 - job.x.shift) / job.x.scale,
                            (area.height + 1 - job.y.shift) / job.y.scale}};
    if (job.raster.pixels)
        paint_layers(&job);
    cairo_set_source_surface(cr, job.surface, corner.x, corner.y);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(job.surface);
}

/* For what is painted alone, outside any layer's turn. */
static OddMotif lone_motif(const Job *job, const OddTmxImage *image, OddTmxRect rect, guint32 gid)
{
    if (!odd_tile_images_know(job->painter->images, image))
        odd_tile_painter_load(job->painter, job->map, NULL);
    return motif_of(job, image, rect, gid);
}

void odd_paint_tile(cairo_t *cr, OddTilePainter *painter, const OddTmx *map, guint32 gid,
                    OddBounds box)
{
    OddTmxTileRef tile = odd_tmx_tile(map, gid), shown = odd_shown_tile(tile);
    Job job = {painter, map, ODD_TILES_PLACEHOLDERS, .tint = G_MAXUINT32};
    OddMotif motif = lone_motif(&job, shown.image, shown.rect, gid);
    OddVec size = odd_bounds_size(odd_cell_tile_box(map, &tile, gid)), room = odd_bounds_size(box);
    size = odd_vec_scale(size, MIN(room.x / size.x, room.y / size.y));
    if (gid & ~ODD_TMX_FLAGS && size.x > 0)
        paint_motif(cr, painter, &motif, odd_bounds_centred(odd_bounds_centre(box), size));
}

cairo_surface_t *odd_tile_painter_cut(OddTilePainter *painter, const OddTmx *map,
                                      const OddTmxLayer *layer, guint32 gid)
{
    Job job = {painter, map, .tint = tint_of(layer)};
    if (layer->kind == ODD_TMX_IMAGE_LAYER) {
        OddMotif motif = lone_motif(&job, &layer->image, (OddTmxRect){0}, 0);
        OddVec size = {motif.rect.width, motif.rect.height};
        return motif.image ? cut_motif(painter, &motif, size) : NULL;
    }
    OddTmxTileRef tile = odd_tmx_tile(map, gid), shown = odd_shown_tile(tile);
    OddMotif motif = lone_motif(&job, shown.image, shown.rect, gid);
    OddVec size = odd_bounds_size(odd_cell_tile_box(map, &tile, gid));
    return motif.image ? cut_motif(painter, &motif, size) : NULL;
}
