/* A pen adds lit shapes to a mesh, in a thing's own frame: x to its right, y up, z to its back.
 *
 * The light is the sky's, to which a renderer adds the sun. It is fixed to the thing, and is the
 * same on its left and right, so that it agrees on both sides of a link that turns or mirrors. */
#pragma once

#include "shared/mesh/mesh.h"

/* Things start this far below zero, under all of the ground's layers. */
#define ODD_FOOTING (-0.06)

enum {
    ODD_PEN_MAX_CORNERS = 16
};

/* A plain value: copy one to work on a part. */
typedef struct {
    OddMesh *mesh;
    OddTransform place;      /* from the thing's frame to the map; it may mirror */
    OddVec3 axes[3], origin; /* from the part in hand to the thing's frame */
    OddFinish finish;
    bool has_no_front;
} OddPen;

/* A level cut through a shape: half its width and depth, at a height. */
typedef struct {
    double half_width, half_depth, y;
} OddSection;

static inline OddColour odd_colour_scale(OddColour colour, float brightness)
{
    return (OddColour){colour.red * brightness, colour.green * brightness,
                       colour.blue * brightness};
}

/* Whether ground of that colour is grass. */
static inline bool odd_is_green(OddColour colour)
{
    return colour.green > 1.05F * MAX(colour.red, colour.blue);
}

/* A rectangle for a panel, by its middle across and its two heights. */
static inline OddBounds odd_upright(double middle, double half_width, double bottom, double top)
{
    return (OddBounds){{middle - half_width, bottom}, {middle + half_width, top}};
}

/* Newell's normal, which allows corners to coincide. Its length is twice the area. */
OddVec3 odd_polygon_normal(const OddVec3 *corners, guint count);

OddPen odd_pen(OddMesh *mesh, OddVec at, double azimuth, bool mirrored);

/* For what belongs to the ground. Its frame is the map, and its light is the same all round. */
OddPen odd_pen_on_map(OddMesh *mesh);

static inline OddPen odd_pen_finished(const OddPen *pen, OddFinish finish)
{
    OddPen finished = *pen;
    finished.finish = finish;
    return finished;
}

/* Midway between two places (x, z), with its x towards `b`. Its front is on the left of that way.
 */
OddPen odd_pen_along(const OddPen *pen, OddVec a, OddVec b);

OddPen odd_pen_moved(const OddPen *pen, double x, double y, double z);
OddPen odd_pen_scaled(const OddPen *pen, double x, double y, double z);

/* In degrees: the front turns to the right, the front lifts, and the right side lifts. */
OddPen odd_pen_turned(const OddPen *pen, double degrees);
OddPen odd_pen_pitched(const OddPen *pen, double degrees);
OddPen odd_pen_rolled(const OddPen *pen, double degrees);

/* Flat and convex, anticlockwise from its front. One with no area adds nothing. */
void odd_pen_face(const OddPen *pen, OddColour colour, const OddVec3 *corners, guint count);

/* Likewise, with a colour for each corner. `texture` may be NULL. */
void odd_pen_triangle(const OddPen *pen, const OddColour colours[3], const OddVec3 corners[3],
                      const OddTexture *texture, const OddTexel texels[3]);

/* An upright rectangle at depth `z` that faces the front, shading from one colour to the other. */
void odd_pen_panel(const OddPen *pen, OddColour bottom, OddColour top, OddBounds span, double z);

/* A regular polygon round the origin that faces the front. */
void odd_pen_disc(const OddPen *pen, OddColour colour, double radius, guint sides);

/* `foot` is the middle of its underside. */
void odd_pen_block(const OddPen *pen, OddColour colour, OddVec3 foot, OddVec3 size);

/* Closed shapes round the y axis, through rings from the bottom up. Four sides make rectangles;
 * more make polygons within the rings' ellipses. */
void odd_pen_taper(const OddPen *pen, OddColour colour, guint sides, OddSection bottom,
                   OddSection top);
void odd_pen_loft(const OddPen *pen, OddColour colour, guint sides, const OddSection *rings,
                  guint count);

/* A ball of triangular facets that fills -1 to 1 across and 0 to 1 in height. */
void odd_pen_ball(const OddPen *pen, OddColour colour);

/* Translucent shadow on the ground, fading out over `blur`: round a rectangle, or as a disc. */
void odd_pen_shadow_round(const OddPen *pen, double half_width, double half_depth, double blur);
void odd_pen_shadow_disc(const OddPen *pen, double radius, double blur);

/* Likewise from one line (x, z) to another on its left. */
void odd_pen_shadow_strip(const OddPen *pen, const OddVec inner[2], const OddVec outer[2]);
