/* The ground, streets and solids of a quarter: the lower layers of odd_paint_quarter(). */
#pragma once

#include "shared/draw/shapes.h"
#include "shared/town/shape.h"
#include "shared/town/style.h"

/* The way that light falls, and the colour of what it misses. */
#define ODD_LIGHT ((OddVec){0.6, 0.8})
#define ODD_SHADOW odd_rgb(0x1c1c34)

/* In pixels. Curves are many and small, and so much does not show. */
#define ODD_MAP_TOLERANCE 0.25

/* One painting of one quarter. Lengths are metres, the user units of `cr`. */
typedef struct {
    cairo_t *cr;
    const OddQuarter *quarter;
    const OddStyle *style;
    OddBounds clip;
    double pixel;
} OddEasel;

/* Whether anything within `reach` of a point can show. */
static inline bool odd_easel_shows(const OddEasel *easel, OddVec at, double reach)
{
    return odd_bounds_meet(easel->clip, odd_bounds_around(at, at, reach));
}

static inline bool odd_easel_shows_near(const OddEasel *easel, OddBounds bounds, double reach)
{
    return odd_bounds_meet(easel->clip, odd_bounds_around(bounds.min, bounds.max, reach));
}

/* Whether something of this length takes at least so many pixels. */
static inline bool odd_easel_resolves(const OddEasel *easel, double length, double pixels)
{
    return length >= pixels * easel->pixel;
}

/* The width of an outline, which is finer on a small map. */
static inline double odd_easel_line(const OddEasel *easel)
{
    return easel->pixel * CLAMP(0.35 + 0.13 / easel->pixel, 0.4, 1);
}

/* Saves `cr` and clips it to the quarter, until cairo_restore(). */
void odd_easel_save_inside(const OddEasel *easel);

/* The ground is the bare earth, the parks and plazas, and then the water. */
void odd_paint_ground(const OddEasel *easel);
void odd_paint_earth(const OddEasel *easel);
void odd_paint_areas(const OddEasel *easel);

void odd_paint_streets(const OddEasel *easel);
void odd_paint_solids(const OddEasel *easel);
void odd_paint_outskirts(const OddEasel *easel);

/* Cobbles are paler on a map than in the 3D view, so that narrow streets show between roofs. */
OddColour odd_road_colour(const OddStyle *style, OddSurface surface);

/* Water with its banks; and the parapets and shadows of the streets that bridge it. */
void odd_paint_water(const OddEasel *easel);
void odd_paint_bridges(const OddEasel *easel);

/* Whether it is painted as a roof, whose form may change with the solids that touch it. */
bool odd_solid_has_roof(const OddSolid *solid);

/* Round all that is painted for a solid, with its crown and shadow but not a landmark's symbol. */
OddBounds odd_solid_picture_bounds(const OddSolid *solid);

/* How far past its footprint an area can change the picture: by its bank, the end of a parapet, or
 * the shallows of water that it joins. */
#define ODD_AREA_PICTURE_REACH 7.0
