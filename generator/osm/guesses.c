/* Likely heights, looks and roofs for buildings whose tags lack them, from their use, their size
 * and their neighbours. */
#include "generator/osm/mapping.h"

#define PATCH 40.0 /* the side of a patch of ground that is surveyed as one */
#define PITCHED_ROOF 3.4
#define FLAT_ROOF 0.9
#define TALLEST_EXAMPLE 40.0 /* a neighbour counts as no higher */
#define DENSE 0.3            /* of the ground is built on, in a town's core */
#define SHED_AREA 28.0
#define HOUSE_AREA 600.0
#define HALL_AREA 1200.0
#define HIGH_RISE 45.0
#define WIDEST_PITCHED 32.0 /* of a plan */
#define TALL 24.0

enum {
    ENOUGH_EXAMPLES = 4,
    FARTHEST = 6, /* in patches, that examples are looked for */
};

typedef struct {
    double built;   /* in square metres */
    double heights; /* the sum, of the examples */
    guint n_examples, n_flat, n_roofs;
} Patch;

typedef struct {
    int columns, rows;
    Patch *patches;
    bool has_flat_roofs; /* in the towns of that part of the world */
} District;

static void locate(const District *district, const OddPlaceBuilding *building, int *column,
                   int *row)
{
    OddBounds bounds = odd_polygon_bounds(building->plan);
    OddVec at = odd_vec_lerp(bounds.min, bounds.max, 0.5);
    *column = CLAMP((int)(at.x / PATCH), 0, district->columns - 1);
    *row = CLAMP((int)(at.y / PATCH), 0, district->rows - 1);
}

/* Its `built` is the share of the ground. */
static Patch survey(const District *district, const OddPlaceBuilding *building, int reach)
{
    int column, row;
    locate(district, building, &column, &row);
    Patch sum = {0};
    int count = 0;
    for (int y = MAX(row - reach, 0); y <= MIN(row + reach, district->rows - 1); y++) {
        for (int x = MAX(column - reach, 0); x <= MIN(column + reach, district->columns - 1);
             x++, count++) {
            const Patch *patch = &district->patches[y * district->columns + x];
            sum = (Patch){sum.built + patch->built, sum.heights + patch->heights,
                          sum.n_examples + patch->n_examples, sum.n_flat + patch->n_flat,
                          sum.n_roofs + patch->n_roofs};
        }
    }
    sum.built /= MAX(count, 1) * PATCH * PATCH;
    return sum;
}

static void take_example(District *district, const OddPlaceBuilding *building, OddBuildingUse use)
{
    int column, row;
    locate(district, building, &column, &row);
    Patch *patch = &district->patches[row * district->columns + column];
    const OddSolid *solid = &building->solid;
    double area = odd_polygon_area(building->plan);
    patch->built += area;
    if (use >= ODD_USE_HALL || area < 2 * SHED_AREA)
        return;
    if (solid->height > 0 || solid->storeys > 0) {
        patch->heights += MIN(solid->storeys > 0 ? solid->storeys * ODD_LIKELY_STOREY
                                                 : odd_metres(solid->height) - 2,
                              TALLEST_EXAMPLE);
        patch->n_examples++;
    }
    patch->n_roofs += solid->roof != ODD_ROOF_SHAPE_UNSET;
    patch->n_flat += solid->roof == ODD_ROOF_SHAPE_FLAT;
}

static OddBuildingUse guess_use(double area, double height, double density)
{
    if (area < SHED_AREA && height < 2 * ODD_LIKELY_STOREY)
        return ODD_USE_SHED;
    if (density > DENSE)
        return ODD_USE_TERRACE;
    if (height > 4 * ODD_LIKELY_STOREY)
        return ODD_USE_FLATS;
    if (area < HOUSE_AREA)
        return ODD_USE_HOUSE;
    return area < HALL_AREA ? ODD_USE_SHOP : ODD_USE_HALL;
}

/* Of the walls of the nearest buildings that have one, or 0 if there are too few. */
static double usual_height(const District *district, const OddPlaceBuilding *building)
{
    for (int reach = 1; reach <= FARTHEST; reach++) {
        Patch near = survey(district, building, reach);
        if (near.n_examples >= ENOUGH_EXAMPLES)
            return near.heights / near.n_examples;
    }
    return 0;
}

static int guess_storeys(const District *district, const OddPlaceBuilding *building,
                         OddBuildingUse use, double density)
{
    double chance = odd_chance_of(building->source.osm.id, 1);
    if (use == ODD_USE_SHED)
        return 1;
    if (use == ODD_USE_HALL || use == ODD_USE_FACTORY)
        return 2;
    if (use == ODD_USE_HOUSE && density <= DENSE)
        return chance < 0.45 ? 1 : 2;
    double likely = usual_height(district, building) / ODD_LIKELY_STOREY;
    if (likely == 0)
        likely = MIN(1 + 9 * density * density + 1.5 * density, 5);
    /* Nothing is much higher than its plan is wide. */
    double most = sqrt(odd_polygon_area(building->plan)) / 2;
    return (int)lround(
        fmax(fmin(likely * (0.8 + 0.4 * chance), most), use == ODD_USE_FLATS ? 3 : 1));
}

static bool guess_flat(const District *district, const OddPlaceBuilding *building,
                       OddBuildingUse use, double height)
{
    if (use == ODD_USE_HOUSE)
        return false;
    Patch near = survey(district, building, FARTHEST);
    if (use == ODD_USE_OFFICE || use == ODD_USE_SHED || use == ODD_USE_HALL ||
        use == ODD_USE_FACTORY || height > 1.3 * TALL ||
        odd_polygon_thickness(building->plan) > WIDEST_PITCHED)
        return true;
    /* Mappers note the roofs that stand out, so a few of them say little. */
    if (near.n_roofs >= ENOUGH_EXAMPLES && near.n_roofs >= near.n_examples / 2)
        return odd_chance_of(building->source.osm.id, 2) * near.n_roofs < near.n_flat;
    return district->has_flat_roofs;
}

static OddLook choose_look(const OddPlaceBuilding *building, OddBuildingUse use, bool is_flat)
{
    double height = odd_metres(building->solid.height);
    double chance = odd_chance_of(building->source.osm.id, 3);
    if (height > HIGH_RISE && use != ODD_USE_FLATS)
        return ODD_LOOK_TOWER;
    switch (use) {
    case ODD_USE_HOUSE:
        return chance < 0.3 ? ODD_LOOK_VILLA : ODD_LOOK_HOUSE;
    case ODD_USE_OFFICE:
        return is_flat ? ODD_LOOK_OFFICE : ODD_LOOK_TOWNHOUSE;
    case ODD_USE_SHOP:
        return ODD_LOOK_SHOP;
    case ODD_USE_HALL:
    case ODD_USE_SHED:
        return ODD_LOOK_WAREHOUSE;
    case ODD_USE_FACTORY:
        return ODD_LOOK_FACTORY;
    default:
        if (is_flat)
            return height > TALL || chance < 0.5 ? ODD_LOOK_APARTMENTS : ODD_LOOK_SHOP;
        return ODD_LOOK_TOWNHOUSE;
    }
}

static void guess(const District *district, OddPlaceBuilding *building, OddBuildingUse use)
{
    OddSolid *solid = &building->solid;
    double density = survey(district, building, 1).built;
    double known =
        solid->height > 0 ? odd_metres(solid->height) : solid->storeys * ODD_LIKELY_STOREY;
    double area = odd_polygon_area(building->plan);
    if (use == ODD_USE_UNKNOWN)
        use = guess_use(
            area, known > 0 || area < 5 * SHED_AREA ? known : usual_height(district, building),
            density);
    int storeys = known > 0 ? solid->storeys : guess_storeys(district, building, use, density);
    bool is_flat =
        solid->roof ? solid->roof == ODD_ROOF_SHAPE_FLAT
                    : guess_flat(district, building, use, MAX(known, storeys * ODD_LIKELY_STOREY));
    if (solid->height == 0) {
        solid->storeys = storeys;
        solid->height = odd_cm(storeys * ODD_LIKELY_STOREY + (use == ODD_USE_SHED ? 0
                                                              : is_flat           ? FLAT_ROOF
                                                                                  : PITCHED_ROOF));
    }
    OddLook look = choose_look(building, use, is_flat);
    solid->look = g_intern_static_string(odd_look_names[look]);
    if (!solid->roof && is_flat && look != ODD_LOOK_FACTORY)
        solid->roof = ODD_ROOF_SHAPE_FLAT;
    else if (!solid->roof && !is_flat && (look == ODD_LOOK_SHOP || area > HOUSE_AREA / 2))
        solid->roof = ODD_ROOF_SHAPE_HIPPED;
}

void odd_guess_buildings(OddMapping *mapping, const GArray *uses)
{
    OddRealPlace *place = mapping->place;
    OddGeoPoint where = place->projection.origin;
    bool is_in_europe = where.latitude > 38 && where.longitude > -25 && where.longitude < 45;
    District district = {MAX((int)lround(place->size.x / PATCH), 1),
                         MAX((int)lround(place->size.y / PATCH), 1), NULL, !is_in_europe};
    g_autofree Patch *patches = district.patches =
        g_new0(Patch, (gsize)district.columns * district.rows);
    OddPlaceBuilding *buildings = (void *)place->buildings->data;
    for (guint i = 0; i < uses->len; i++)
        take_example(&district, &buildings[i], g_array_index(uses, OddBuildingUse, i));
    for (guint i = 0; i < uses->len; i++) {
        OddBuildingUse use = g_array_index(uses, OddBuildingUse, i);
        place->changes[ODD_CHANGE_GUESSED_HEIGHTS] +=
            buildings[i].solid.height == 0 && buildings[i].solid.storeys == 0;
        if (use != ODD_USE_MONUMENT)
            guess(&district, &buildings[i], use);
    }
}
