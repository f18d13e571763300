/* Writes a painting as a PNG or an SVG file. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

typedef enum {
    ODD_PICTURE_PNG,
    ODD_PICTURE_SVG,
} OddPictureFormat;

typedef struct {
    int width, height; /* in pixels, the user units of `cr` */
    /* Must cover its clip with opaque colour, unless the picture is `transparent`. A PNG calls it
     * once for each band of rows, so that a large picture is never in memory whole. */
    void (*paint)(cairo_t *cr, const void *data);
    const void *data;
    bool transparent;
} OddPictureFile;

/* A PNG past ODD_MAX_PNG_SIDE is ODD_ERROR_LIMIT. */
bool odd_picture_file_check(const OddPictureFile *picture, OddPictureFormat format,
                            const char *path, GError **error);

/* Checks, and writes atomically. */
bool odd_picture_file_save(const OddPictureFile *picture, OddPictureFormat format, const char *path,
                           GError **error);
