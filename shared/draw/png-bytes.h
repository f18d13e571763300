/* A Cairo image surface as a PNG in memory. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* To g_byte_array_unref(). */
GByteArray *odd_png_bytes(cairo_surface_t *image);

/* As a "data:" URL, to g_free(). */
char *odd_png_url(cairo_surface_t *image);
