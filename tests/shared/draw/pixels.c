#include "tests/shared/draw/pixels.h"

static OddColour pixel(cairo_t *cr, int x, int y)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    g_assert_true(x >= 0 && x < cairo_image_surface_get_width(surface));
    g_assert_true(y >= 0 && y < cairo_image_surface_get_height(surface));
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(surface);
    return odd_rgb(pixels[y * (cairo_image_surface_get_stride(surface) / 4) + x]);
}

static double difference(OddColour a, OddColour b)
{
    return MAX(fabsf(a.red - b.red), MAX(fabsf(a.green - b.green), fabsf(a.blue - b.blue)));
}

cairo_t *test_picture(int width, int height)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    return cairo_create(surface);
}

bool test_pixel_is(cairo_t *cr, OddVec at, OddColour colour)
{
    cairo_user_to_device(cr, &at.x, &at.y);
    return difference(pixel(cr, (int)at.x, (int)at.y), colour) < 0.01;
}

OddBounds test_painted_bounds(cairo_t *cr)
{
    int width = cairo_image_surface_get_width(cairo_get_target(cr));
    int height = cairo_image_surface_get_height(cairo_get_target(cr));
    OddBounds bounds = {{width, height}, {0, 0}};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (difference(pixel(cr, x, y), odd_rgb(0)) > 0)
                bounds = odd_bounds_union(bounds, (OddBounds){{x, y}, {x + 1, y + 1}});
    return bounds;
}

guint test_count_differences(cairo_t *a, cairo_t *b, OddBounds pixels)
{
    guint count = 0;
    for (int y = (int)pixels.min.y; y < pixels.max.y; y++)
        for (int x = (int)pixels.min.x; x < pixels.max.x; x++)
            count += difference(pixel(a, x, y), pixel(b, x, y)) > 0.1;
    return count;
}

bool test_bounds_overlap(OddBounds a, OddBounds b)
{
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

bool test_bounds_within(OddBounds inner, OddBounds outer)
{
    return inner.min.x >= outer.min.x && inner.min.y >= outer.min.y && inner.max.x <= outer.max.x &&
           inner.max.y <= outer.max.y;
}
