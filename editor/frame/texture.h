/* Shows what Cairo has painted in a widget. */
#pragma once

#include <gtk/gtk.h>

/* A copy of an ARGB32 image. */
static inline GdkTexture *odd_texture_new(cairo_surface_t *image)
{
    cairo_surface_flush(image);
    int height = cairo_image_surface_get_height(image);
    gsize stride = (gsize)cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) bytes = g_bytes_new(cairo_image_surface_get_data(image), stride * height);
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  bytes, stride);
}
