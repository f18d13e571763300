#include "shared/draw/png-bytes.h"

static cairo_status_t append_bytes(void *png, const unsigned char *data, unsigned int size)
{
    g_byte_array_append(png, data, size);
    return CAIRO_STATUS_SUCCESS;
}

GByteArray *odd_png_bytes(cairo_surface_t *image)
{
    GByteArray *png = g_byte_array_new();
    cairo_surface_write_to_png_stream(image, append_bytes, png);
    return png;
}

char *odd_png_url(cairo_surface_t *image)
{
    g_autoptr(GByteArray) png = odd_png_bytes(image);
    g_autofree char *text = g_base64_encode(png->data, png->len);
    return g_strconcat("data:image/png;base64,", text, NULL);
}
