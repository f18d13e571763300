/* The terrain tileset as a whole: which tiles it has, its picture and its TSX file. */
#pragma once

#include <cairo.h>

/* Returns the picture, and in `tsx` the text that describes it, to g_free(). */
cairo_surface_t *odd_tileset_draw(char **tsx);
