/* Small Tiled maps, written as text into the scratch folder. */
#pragma once

#include "shared/tmx/tmx-file.h"

/* Of 3 × 2 cells of 16 × 16 pixels. */
#define TEST_MAP_WITH(attributes, body)                                                            \
    "<map orientation='orthogonal' width='3' height='2' tilewidth='16' "                           \
    "tileheight='16' " attributes ">" body "</map>"
#define TEST_MAP(body) TEST_MAP_WITH("", body)
#define TEST_LAYER_WITH(attributes, cells)                                                         \
    "<layer id='1' name='ground' width='3' height='2'><data " attributes ">" cells "</data></"     \
    "layer>"
#define TEST_LAYER(csv) TEST_LAYER_WITH("encoding='csv'", csv)
#define TEST_OBJECTS(objects) "<objectgroup id='2' name='things'>" objects "</objectgroup>"
#define TEST_TILESET(image)                                                                        \
    "<tileset name='t' tilewidth='16' tileheight='16'><image source='" image "'/></tileset>"

void test_put(const char *name, const char *text);

/* The start of a PNG, which is all that tells its size. */
GBytes *test_png_header(guint32 width, guint32 height);
void test_put_png_header(const char *name, guint32 width, guint32 height);

/* Writes the scratch file `name`, and loads it. */
OddTmx *test_tmx_at(const char *name, const char *text);
OddTmx *test_tmx(const char *text);

/* What saving it in place would write, to g_free(). */
char *test_tmx_text(const OddTmx *map);
