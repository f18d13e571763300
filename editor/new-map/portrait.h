/* A small picture and a few figures by which to choose a new map. No GTK; any thread may make one.
 */
#pragma once

#include "editor/document/document.h"

#include <cairo.h>

/* Of the picture, in pixels at a scale of 1. */
enum {
    ODD_PORTRAIT_WIDTH = 236,
    ODD_PORTRAIT_HEIGHT = 164,
};

typedef struct {
    cairo_surface_t *picture; /* ARGB32, with a clear ground */
    char *figures;            /* three short lines */
} OddPortrait;

/* Of a town, it shows the graph and the quarter in which blue starts. */
OddPortrait *odd_portrait_new(OddDocument *document, int scale, bool dark);
void odd_portrait_free(OddPortrait *portrait);
