/* The colours that things take from their quarter's style, alike on a map and in the 3D view. */
#pragma once

#include "shared/town/quarter.h"
#include "shared/town/style.h"

typedef struct {
    OddColour wall, roof;
} OddSolidColours;

/* Depends on the two ids and the look alone, so a solid keeps its colours when it moves. Each
 * quarter favours one wall and one roof of its style, and imported ones all favour the same. A
 * landmark's roof is the style's accent. A solid's own colour is that of its walls. */
OddSolidColours odd_solid_colours(const OddStyle *style, const OddQuarter *quarter,
                                  const OddSolid *solid);

/* For an object to keep a colour that its style would not give it. */
OddOwnColour odd_own_colour(OddColour colour);

bool odd_solid_is_landmark(const OddSolid *solid);

/* Its own, or else the style's for its kind. */
OddColour odd_area_colour(const OddStyle *style, const OddArea *area);

/* Of a road. Asphalt has the style's colour for roads; the others are their material's, tinted by
 * the style. */
OddColour odd_surface_colour(const OddStyle *style, OddSurface surface);

/* Only a plaza has one. */
static inline OddSurface odd_area_surface(const OddArea *area)
{
    return area->kind == ODD_AREA_PLAZA ? area->surface : ODD_SURFACE_UNSET;
}
