#include "shared/draw/picture-file.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"

#include <cairo-svg.h>
#include <png.h>

enum {
    BAND_PIXELS = 8 << 20,
    LARGE_PICTURE_PIXELS = 32 << 20, /* past it, speed counts for more than the file's size */
};

static cairo_status_t append_svg(void *out, const unsigned char *data, unsigned int size)
{
    g_string_append_len(out, (const char *)data, size);
    return CAIRO_STATUS_SUCCESS;
}

static void append_png(png_structp png, png_bytep data, size_t size)
{
    g_string_append_len(png_get_io_ptr(png), (const char *)data, (gssize)size);
}

static void flush_nothing(png_structp png)
{
}

static cairo_status_t paint_from_row(const OddPictureFile *picture, cairo_surface_t *surface,
                                     int row)
{
    cairo_t *cr = cairo_create(surface);
    if (picture->transparent && row > 0) {
        cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
        cairo_paint(cr);
        cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    }
    cairo_translate(cr, 0, -row);
    picture->paint(cr, picture->data);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return status;
}

static cairo_status_t write_svg(const OddPictureFile *picture, GString *out)
{
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append_svg, out, picture->width, picture->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    cairo_status_t status = paint_from_row(picture, surface, 0);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}

/* Sets libpng to take rows as Cairo holds them. Writing to memory, it cannot fail. */
static void start_png(png_structp png, png_infop info, const OddPictureFile *picture, GString *out)
{
    bool large = (gint64)picture->width * picture->height > LARGE_PICTURE_PIXELS;
    png_set_write_fn(png, out, append_png, flush_nothing);
    png_set_IHDR(png, info, picture->width, picture->height, 8,
                 picture->transparent ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, large ? 2 : 6);
    png_write_info(png, info);
    if (!picture->transparent)
        png_set_filler(png, 0, G_BYTE_ORDER == G_BIG_ENDIAN ? PNG_FILLER_BEFORE : PNG_FILLER_AFTER);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_bgr(png);
    else
        png_set_swap_alpha(png);
}

/* Cairo's colours are multiplied by their alpha, and a PNG's are not. */
static void divide_by_alpha(guint32 *pixels, int count)
{
    for (guint32 *pixel = pixels; pixel < pixels + count; pixel++) {
        guint32 alpha = *pixel >> 24, straight = alpha << 24;
        if (alpha == 0 || alpha == 255)
            continue;
        for (int shift = 0; shift < 24; shift += 8)
            straight |= MIN(((*pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255) << shift;
        *pixel = straight;
    }
}

static cairo_status_t write_png(const OddPictureFile *picture, GString *out)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    start_png(png, info, picture, out);

    int rows = MIN(BAND_PIXELS / picture->width, picture->height);
    cairo_surface_t *band = cairo_image_surface_create(
        picture->transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, picture->width, rows);
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    for (int row = 0; row < picture->height; row++) {
        if (row % rows == 0)
            status = paint_from_row(picture, band, row);
        if (status != CAIRO_STATUS_SUCCESS)
            break;
        void *pixels = cairo_image_surface_get_data(band) +
                       (gsize)(row % rows) * cairo_image_surface_get_stride(band);
        if (picture->transparent)
            divide_by_alpha(pixels, picture->width);
        png_write_row(png, pixels);
    }
    if (status == CAIRO_STATUS_SUCCESS)
        png_write_end(png, info);
    cairo_surface_destroy(band);
    png_destroy_write_struct(&png, &info);
    return status;
}

bool odd_picture_file_check(const OddPictureFile *picture, OddPictureFormat format,
                            const char *path, GError **error)
{
    g_return_val_if_fail(picture->width > 0 && picture->height > 0, false);
    g_autofree char *name = g_filename_display_name(path);
    if (format == ODD_PICTURE_PNG && MAX(picture->width, picture->height) > ODD_MAX_PNG_SIDE)
        return odd_fail(error, ODD_ERROR_LIMIT,
                        _("%s: the picture would be %d × %d pixels, past a PNG’s limit of %d a "
                          "side; write an SVG, or draw a part of the map"),
                        name, picture->width, picture->height, ODD_MAX_PNG_SIDE);
    return true;
}

bool odd_picture_file_save(const OddPictureFile *picture, OddPictureFormat format, const char *path,
                           GError **error)
{
    if (!odd_picture_file_check(picture, format, path, error))
        return false;
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GString) out = g_string_new(NULL);
    cairo_status_t status = (format == ODD_PICTURE_PNG ? write_png : write_svg)(picture, out);
    if (status != CAIRO_STATUS_SUCCESS)
        return odd_fail(error, ODD_ERROR_LIMIT, _("%s: the picture could not be drawn: %s"), name,
                        cairo_status_to_string(status));
    return odd_file_write(path, out->str, out->len, error);
}
