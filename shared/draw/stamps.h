/* Parts of images, flipped, scaled and tinted once, and then pressed onto pixels many times. Cairo
 * takes microseconds for each picture that it places, and a view can hold 100,000 tiles. */
#pragma once

#include "shared/tmx/cells.h"
#include "shared/tmx/properties.h"

#include <cairo.h>

/* A stamp is at most so many pixels a side. A larger picture takes several. */
enum {
    ODD_STAMP_SIDE = 256
};

/* What a stamp shows. */
typedef struct {
    cairo_surface_t *image; /* ARGB32 */
    OddTmxRect rect;        /* within it */
    guint32 flips;          /* as in a global tile id */
    OddTmxColour tint;      /* its alpha is the opacity */
} OddMotif;

typedef struct {
    int width, height;
    bool opaque;
    guint32 pixels[]; /* premultiplied, as Cairo's */
} OddStamp;

/* The pixels of an ARGB32 surface, and where they lie. */
typedef struct {
    guint32 *pixels;
    OddTmxRect area;
} OddRaster;

typedef struct OddStamps OddStamps;

OddStamps *odd_stamps_new(void);
void odd_stamps_free(OddStamps *stamps);

/* Ends every stamp. It must follow the end of an image that they show. */
void odd_stamps_forget(OddStamps *stamps);

/* Whether they take more memory than they should keep. */
bool odd_stamps_are_full(const OddStamps *stamps);

/* The whole motif, in a size that one stamp holds. */
const OddStamp *odd_stamps_get(OddStamps *stamps, const OddMotif *motif, int width, int height);

/* Each lays colour over what is there. `place` has any size, and may reach past the raster. */
void odd_raster_press(const OddRaster *raster, const OddStamp *stamp, int x, int y);
void odd_raster_draw(const OddRaster *raster, OddStamps *stamps, const OddMotif *motif,
                     OddTmxRect place);

static inline guint32 odd_pixel_over(guint32 pixel, guint32 under)
{
    guint32 rest = 255 - (pixel >> 24);
    if (rest == 0)
        return pixel;
    /* Two channels at a time, each divided by 255 with rounding. */
    guint32 even = (under & 0xff00ff) * rest + 0x800080;
    guint32 odd = (under >> 8 & 0xff00ff) * rest + 0x800080;
    return pixel + ((even + (even >> 8 & 0xff00ff)) >> 8 & 0xff00ff) +
           ((odd + (odd >> 8 & 0xff00ff)) & 0xff00ff00);
}
