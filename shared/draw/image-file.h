/* Reads pictures: WebP with libwebp, and PNG, JPEG, SVG and the rest with gdk-pixbuf. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

/* In each, `name` is the file to blame. This one reads no more than the header. */
bool odd_image_measure(GBytes *bytes, const char *name, int size[2], GError **error);

/* Decodes it, and also refuses a file that is cut short, of which the calls below give as much as
 * there is. */
bool odd_image_check(GBytes *bytes, const char *name, GError **error);

/* An ARGB32 surface. With a `longest` side other than 0, a vector drawing is drawn at that size, a
 * larger picture shrinks to it, and a smaller grows by a whole factor, so that pixel art stays
 * crisp. One of more than ODD_MAX_IMAGE_PIXELS is refused undecoded. */
cairo_surface_t *odd_image_decode(GBytes *bytes, const char *name, int longest, GError **error);

/* Likewise at exactly that size, as rows of red, green, blue and straight alpha, a byte each. */
GBytes *odd_image_decode_rgba(GBytes *bytes, const char *name, int width, int height,
                              GError **error);
