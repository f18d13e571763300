#include "shared/town/palette.h"

#include "shared/base/random.h"
#include "shared/town/look.h"
#include "shared/town/uncut.h"

enum {
    WALL_SALT = 1,
    ROOF_SALT = 2,
    FAVOURITE_PERCENT = 35,
};

static OddColour choose(const GArray *colours, guint64 salt, const OddQuarter *quarter,
                        const OddSolid *solid)
{
    /* The quarters of a real place must not show. */
    bool is_shared = solid->whole || quarter->has_origin;
    guint64 favourite = odd_hash_mix(salt, is_shared ? 0 : (guint64)quarter->id);
    guint64 own = odd_hash_mix(favourite, odd_solid_variety(solid));
    guint64 choice = own % 100 < FAVOURITE_PERCENT ? favourite : own / 100;
    return g_array_index(colours, OddColour, choice % colours->len);
}

/* A town wall and its towers are all of one stone. */
static OddColour wall_colour(const OddStyle *style, const OddQuarter *quarter,
                             const OddSolid *solid)
{
    int look = odd_look_find(solid->look);
    if (look == ODD_LOOK_TOWN_WALL || look == ODD_LOOK_WALL_TOWER || look == ODD_LOOK_WALL)
        return odd_colour_mix(odd_rgb(0xb3aa9a), g_array_index(style->colours.walls, OddColour, 0),
                              0.25);
    return choose(style->colours.walls, WALL_SALT, quarter, solid);
}

OddSolidColours odd_solid_colours(const OddStyle *style, const OddQuarter *quarter,
                                  const OddSolid *solid)
{
    const OddStyleColours *colours = &style->colours;
    return (OddSolidColours){
        .wall = odd_own_colour_or(solid->colour, wall_colour(style, quarter, solid)),
        .roof = odd_own_colour_or(solid->roof_colour,
                                  odd_solid_is_landmark(solid)
                                      ? colours->accent
                                      : choose(colours->roofs, ROOF_SALT, quarter, solid)),
    };
}

OddOwnColour odd_own_colour(OddColour colour)
{
    return ODD_HAS_COLOUR |
           (guint32)(lroundf(255 * colour.red) << 16 | lroundf(255 * colour.green) << 8 |
                     lroundf(255 * colour.blue));
}

bool odd_solid_is_landmark(const OddSolid *solid)
{
    int look = odd_look_find(solid->look);
    return look >= 0 && odd_look_group(look) == ODD_LOOKS_OF_LANDMARKS;
}

OddColour odd_area_colour(const OddStyle *style, const OddArea *area)
{
    const OddColour colours[] = {
        [ODD_AREA_PARK] = style->colours.grass,
        [ODD_AREA_PLAZA] = style->colours.plaza,
        [ODD_AREA_CLEAR] = style->colours.ground,
        [ODD_AREA_WATER] = style->colours.water,
    };
    OddSurface surface = odd_area_surface(area);
    return odd_own_colour_or(area->colour,
                             surface ? odd_surface_colour(style, surface) : colours[area->kind]);
}

OddColour odd_surface_colour(const OddStyle *style, OddSurface surface)
{
    static const struct {
        OddColour material;
        double share;
    } surfaces[] = {
        [ODD_SURFACE_COBBLES] = {ODD_RGB(0xb9b2a8), 0.75},
        [ODD_SURFACE_GRAVEL] = {ODD_RGB(0xe6d8b4), 0.88},
        [ODD_SURFACE_DIRT] = {ODD_RGB(0xb48f62), 0.85},
    };
    return odd_colour_mix(style->colours.road, surfaces[surface].material, surfaces[surface].share);
}
