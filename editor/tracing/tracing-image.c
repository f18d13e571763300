#include "editor/tracing/tracing-image.h"

#include "shared/base/file.h"
#include "shared/base/limits.h"
#include "shared/draw/image-file.h"
#include "shared/draw/shapes.h"

enum {
    LONGEST_SIDE = 4096,
    N_LEVELS = 6,
};

struct OddTracingImage {
    cairo_surface_t *levels[N_LEVELS]; /* each half the size of the one before */
};

static OddVec size_of(cairo_surface_t *surface)
{
    return odd_vec(cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
}

/* Covers the rectangle from (0, 0) to `size`. */
static void paint_stretched(cairo_t *cr, cairo_surface_t *surface, OddVec size,
                            cairo_filter_t filter, double alpha)
{
    OddVec own = size_of(surface);
    cairo_scale(cr, size.x / own.x, size.y / own.y);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), filter);
    cairo_paint_with_alpha(cr, alpha);
}

static cairo_surface_t *halve(cairo_surface_t *surface)
{
    OddVec size = size_of(surface);
    cairo_surface_t *half = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(size.x / 2),
                                                       (int)ceil(size.y / 2));
    cairo_t *cr = cairo_create(half);
    paint_stretched(cr, surface, size_of(half), CAIRO_FILTER_BILINEAR, 1);
    cairo_destroy(cr);
    return half;
}

OddTracingImage *odd_tracing_image_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = odd_file_read(path, ODD_MAX_MAP_BYTES, error);
    int size[2];
    if (!bytes || !odd_image_measure(bytes, path, size, error))
        return NULL;
    OddTracingImage image = {
        {odd_image_decode(bytes, path, MIN(MAX(size[0], size[1]), LONGEST_SIDE), error)}};
    if (!image.levels[0])
        return NULL;
    for (int i = 1; i < N_LEVELS; i++)
        image.levels[i] = halve(image.levels[i - 1]);
    return g_memdup2(&image, sizeof image);
}

void odd_tracing_image_free(OddTracingImage *image)
{
    for (int i = 0; image && i < N_LEVELS; i++)
        cairo_surface_destroy(image->levels[i]);
    g_free(image);
}

double odd_tracing_image_ratio(const OddTracingImage *image)
{
    OddVec size = size_of(image->levels[0]);
    return size.y / size.x;
}

OddBox odd_tracing_box(const OddTracing *tracing, const OddTracingImage *image)
{
    double width = odd_metres(tracing->width);
    return odd_box(odd_point_metres(tracing->at),
                   odd_vec(width, width * odd_tracing_image_ratio(image)),
                   tracing->azimuth / 100.0);
}

void odd_paint_tracing(cairo_t *cr, const OddTracing *tracing, const OddTracingImage *image,
                       bool is_rough)
{
    OddBox box = odd_tracing_box(tracing, image);
    double pixels = 2 * box.half.x / odd_pixel_size(cr);
    /* Cairo's fixed-point numbers cannot step across a picture of less than a pixel. */
    if (pixels < 1 || !odd_bounds_meet(odd_box_bounds(&box), odd_clip_bounds(cr)))
        return;
    int level = 0;
    while (level + 1 < N_LEVELS && size_of(image->levels[level + 1]).x >= pixels)
        level++;
    cairo_save(cr);
    cairo_translate(cr, box.centre.x, box.centre.y);
    cairo_rotate(cr, tracing->azimuth * G_PI / 18000);
    cairo_translate(cr, -box.half.x, -box.half.y);
    paint_stretched(cr, image->levels[level], odd_vec_scale(box.half, 2),
                    is_rough ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR,
                    tracing->opacity / 100.0);
    cairo_restore(cr);
}
