/* Tiny pictures spelled in letters, and Tiled maps made of them, in the test's scratch folder.
 *
 * A mosaic is rows of letters with a space between them. r, g, b, c, m, y and w are the pure
 * colours, h is white at half opacity, and a dot is nothing. */
#pragma once

#include "shared/tmx/tmx.h"
#include "tests/shared/draw/pixels.h"

void test_put_mosaic(const char *name, const char *mosaic);

/* Other colours are spelled "?". To g_free(). */
char *test_spell_picture(cairo_surface_t *picture);

/* An orthogonal map with these further attributes and this content. */
OddTmx *test_tiled_map(const char *attributes, const char *content);

#define TEST_GRID(width, height, side)                                                             \
    "width='" #width "' height='" #height "' tilewidth='" #side "' tileheight='" #side "'"

/* `more` is further attributes. */
#define TEST_LAYER(width, height, more, cells)                                                     \
    "<layer width='" #width "' height='" #height "' " more "><data encoding='csv'>" cells          \
    "</data></layer>"

/* A tileset of square tiles, from the first gid. */
#define TEST_SHEET(side, image)                                                                    \
    "<tileset firstgid='1' tilewidth='" #side "' tileheight='" #side "'><image source='" image     \
    "'/></tileset>"
