/* A small lane map as text, for the tests of the lane editor. It is 1,024 by 640 pixels, with no
 * tiles, and its halves are mirror images about x = 512. */
#pragma once

#include "shared/lanes/layout.h"

enum {
    ROAD = 1,
    BLUE_BASE,
    YELLOW_BASE,
    BLUE_FACTORY,
    YELLOW_FACTORY,
    NOTE_ID,
    FIELD_COLOUR = 0x51876b,
    FIELD_WIDTH = 1024,
    FIELD_HEIGHT = 640,
};

/* clang-format off */
#define FIELD(objects) \
    "<map orientation='orthogonal' width='32' height='20' tilewidth='32' tileheight='32' " \
    "backgroundcolor='#51876b'><objectgroup name='Game'>" objects "</objectgroup></map>"
#define TEXT(name, value) "<property name='" name "' value='" value "'/>"
#define POST(type, side, attributes, properties) \
    "<object type='" type "' " attributes "><properties>" TEXT("side", side) properties \
    "</properties><point/></object>"
#define BASE(side, attributes) POST("base", side, attributes, "")
#define NOTE "<object id='6' name='Note' x='400' y='500' width='90' height='40'><ellipse/></object>"
#define SOUND_OBJECTS \
    "<object id='1' type='lane' name='Road'>" \
    "<polyline points='128,320 320,160 704,160 896,320'/></object>" \
    BASE("blue", "id='2' x='128' y='320'") \
    BASE("yellow", "id='3' x='896' y='320'") \
    POST("factory", "blue", "id='4' x='192' y='160'", TEXT("lane", "Road") TEXT("unit", "tank")) \
    POST("factory", "yellow", "id='5' x='832' y='160'", \
         "<property name='lane' type='object' value='1'/>" TEXT("unit", "tank")) \
    NOTE
/* clang-format on */

static inline void assert_place(OddVec at, double x, double y)
{
    g_assert_cmpfloat_with_epsilon(at.x, x, 1e-3);
    g_assert_cmpfloat_with_epsilon(at.y, y, 1e-3);
}

/* `expected` is in whole pixels, such as "0,0 5,10". */
static inline void assert_waypoints(const OddLayout *layout, guint lane, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_assert_cmpuint(lane, <, layout->lanes->len);
    ODD_EACH (const OddVec, point, odd_layout_lane(layout, lane)->points)
        g_string_append_printf(text, "%s%.0f,%.0f", text->len ? " " : "", point->x, point->y);
    g_assert_cmpstr(text->str, ==, expected);
}
