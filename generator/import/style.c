#include "generator/import/style.h"

/* Shares of the place's ground that are built on. */
#define SPARSE 0.02
#define DENSE 0.2

#define TALL 24.0       /* as a mean height */
#define MOSTLY_FLAT 0.6 /* of the roofs */
#define WATERY 0.15

const OddStyle *odd_real_place_style(const OddRealPlace *place)
{
    double built = 0;
    double volume = 0;
    double flat = 0;
    ODD_EACH (const OddPlaceBuilding, building, place->buildings) {
        double area = odd_polygon_area(building->plan);
        built += area;
        volume += area * odd_metres(building->solid.height);
        flat += building->solid.roof == ODD_ROOF_SHAPE_FLAT ? area : 0;
    }
    double water = 0;
    ODD_EACH (const OddPlaceArea, area, place->areas)
        water += area->kind == ODD_AREA_WATER ? odd_polygon_area(area->ground) : 0;

    double ground = (place->size.x + 2 * ODD_PLACE_MARGIN) * (place->size.y + 2 * ODD_PLACE_MARGIN);
    if (built > DENSE * (ground - water) && (volume > TALL * built || flat > MOSTLY_FLAT * built))
        return odd_style_builtin("downtown");
    if (built > DENSE * (ground - water))
        return odd_style_builtin(water > WATERY * ground ? "harbour" : "old-town");
    return odd_style_builtin(built > SPARSE * ground ? "suburb" : "park");
}
