/* An image's size from its header, without decoding it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* False unless it is a PNG, JPEG, GIF, BMP or WebP. */
bool odd_tmx_image_size(GBytes *image, int *width, int *height);

/* Whether the file's name promises a picture of another kind. */
bool odd_tmx_image_ending_is_other(const char *path);
