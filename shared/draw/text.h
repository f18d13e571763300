/* Plain text, never markup, measured and drawn in the user units of a Cairo context. Its size does
 * not depend on the surface or the transform. Any thread may call these. */
#pragma once

#include "shared/base/geometry.h"
#include "shared/draw/colour.h"

typedef struct {
    double size; /* of an em */
    bool bold;
    OddColour colour;
    double halo; /* the width of an outline that sets it off from a busy ground, or 0 */
    OddColour halo_colour;
    OddVec anchor; /* the point of its box that is placed: (0, 0) top left, (1, 1) bottom right */
    double width;  /* at which it wraps, or 0 for never */
    int lines;     /* with a `width`: past so many it ends in an ellipsis; 0 counts as 1 */
    bool shrinks;  /* with a `width` and one line: it first gets smaller, by up to a third */
    bool serif;
    double tracking; /* the space added between letters, in ems */
} OddTextStyle;

OddVec odd_text_measure(const char *text, const OddTextStyle *style);

/* Returns the box that it took. Line breaks and other control characters show as spaces. */
OddBounds odd_text_draw(cairo_t *cr, const char *text, OddVec at, const OddTextStyle *style);

/* Where a text that is bent goes: `at` is along it from its middle, and down from its mid-height.
 */
typedef OddVec (*OddTextBend)(OddVec at, const void *data);

/* Draws one line with its outlines bent, so letters that join stay joined. It has no `anchor`. */
void odd_text_draw_bent(cairo_t *cr, const char *text, const OddTextStyle *style, OddTextBend bend,
                        const void *data);
