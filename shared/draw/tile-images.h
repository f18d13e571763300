/* A map's images, decoded once. */
#pragma once

#include "shared/tmx/tmx.h"

#include <cairo.h>

/* The OddTmxImage that need decoding, each once. The map owns them. */
GPtrArray *odd_tile_images_list(const OddTmx *map);

/* Refuses such a list if it is past ODD_MAX_IMAGE_PIXELS in all. */
bool odd_tile_images_check_limit(const OddTmx *map, const GPtrArray *list, GError **error);

/* The file to blame for an image, to g_free(). */
char *odd_tile_image_name(const OddTmx *map, const OddTmxImage *image);

typedef struct OddTileImages OddTileImages;

OddTileImages *odd_tile_images_new(void);
void odd_tile_images_free(OddTileImages *images);

/* Whether the last update took in this image, or there is nothing to take. */
bool odd_tile_images_know(const OddTileImages *images, const OddTmxImage *image);
bool odd_tile_images_know_all(const OddTileImages *images, const OddTmx *map);

/* Keeps the images of this map and no others. It tells of the first that does not decode, and
 * decodes the rest all the same; past ODD_MAX_IMAGE_PIXELS it decodes none. */
bool odd_tile_images_update(OddTileImages *images, const OddTmx *map, GError **error);

/* An ARGB32 surface that lasts until the next update, or NULL. `image` may be NULL. */
cairo_surface_t *odd_tile_images_get(const OddTileImages *images, const OddTmxImage *image);
