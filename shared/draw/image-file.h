/* Reads pictures: PNG, JPEG, SVG and whatever else gdk-pixbuf knows. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

/* In both, `name` is the file to blame. This one reads no more than the header. */
bool odd_image_measure(GBytes *bytes, const char *name, int size[2], GError **error);

/* An ARGB32 surface. With a `longest` side other than 0, a vector drawing is drawn at that size, a
 * larger picture shrinks to it, and a smaller grows by a whole factor, so that pixel art stays
 * crisp. One of more than ODD_MAX_IMAGE_PIXELS is refused undecoded. */
cairo_surface_t *odd_image_decode(GBytes *bytes, const char *name, int longest, GError **error);
