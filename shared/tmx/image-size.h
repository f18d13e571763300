/* An image's size from its header, without decoding it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* False unless it is a PNG, JPEG, GIF, BMP or WebP. */
bool odd_tmx_image_size(GBytes *image, int *width, int *height);

typedef enum {
    ODD_IMAGE_END_UNKNOWN,
    ODD_IMAGE_END_PRESENT,
    ODD_IMAGE_END_MISSING,
} OddImageEnd;

/* It knows the kinds of which a count of the decoded rows does not tell whether the file is whole:
 * a JPEG, an interlaced PNG, and a BMP that is coded in runs. */
OddImageEnd odd_tmx_image_end(GBytes *image);

/* Whether the file's name promises a picture of another kind. */
bool odd_tmx_image_ending_is_other(const char *path);
