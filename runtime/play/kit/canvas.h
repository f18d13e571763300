/* The 2D layer: Cairo panels over the picture. A panel is painted once, kept as a texture for as
 * long as each frame shows the same content at the same size, and blended over just its own
 * rectangle. So make what changes often a small panel of its own; moving and fading are free.
 *
 * Lengths are canvas units, from the top left. Whatever its pixels, the canvas is at least 960
 * units wide and 720 high, and exactly one of the two. Every call needs the OpenGL context. */
#pragma once

#include "shared/base/colour.h"
#include "shared/base/geometry.h"

#include <cairo.h>
#include <glib.h>

typedef struct OddPlayCanvas OddPlayCanvas;
typedef struct OddPanel OddPanel;

/* Paints on a clear ground, in canvas units, from (0, 0) to `size`. */
typedef void (*OddPanelPaint)(cairo_t *cr, OddVec size, const OddPanel *panel);

struct OddPanel {
    OddBounds bounds;
    OddPanelPaint paint;
    /* The picture must follow from these three. The text's and the content's bytes are compared,
     * but only the address of `data`. Any may be NULL. */
    const char *text;
    const void *content;
    gsize content_size;
    const void *data;
    double fade; /* from 0, as painted, to 1, unseen */
};

/* In an OddPanel's initialiser, for a variable without pointers or unset padding. */
#define ODD_CONTENT(variable) .content = &(variable), .content_size = sizeof(variable)

OddPlayCanvas *odd_play_canvas_new(GError **error);
void odd_play_canvas_free(OddPlayCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPlayCanvas, odd_play_canvas_free)

/* Begins a frame of so many pixels, and forgets the panels that the last one did not show. */
void odd_play_canvas_begin(OddPlayCanvas *canvas, const int pixels[2]);

OddVec odd_play_canvas_size(const OddPlayCanvas *canvas);

/* Pixels to a unit. */
double odd_play_canvas_scale(const OddPlayCanvas *canvas);

/* A rectangle of `size` inside the canvas, `margin` from its edges: an `anchor` of (0, 0) is the
 * top left, (0.5, 0.5) the middle and (1, 1) the bottom right. */
OddBounds odd_play_canvas_place(const OddPlayCanvas *canvas, OddVec anchor, OddVec size,
                                double margin);

/* Blends it over the framebuffer at once, on whole pixels. */
void odd_play_canvas_show(OddPlayCanvas *canvas, const OddPanel *panel);

/* Blends a plain rectangle, with no texture. */
void odd_play_canvas_fill(OddPlayCanvas *canvas, OddBounds bounds, OddColour colour,
                          double opacity);

/* Since the frame began. */
guint odd_play_canvas_draw_calls(const OddPlayCanvas *canvas);
