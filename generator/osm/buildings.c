/* Buildings and their parts, as far as tags tell of them. */
#include "generator/osm/mapping.h"
#include "generator/quarter/pieces.h"
#include "shared/base/clip.h"
#include "shared/town/palette.h"

#define LOWEST 1.5
#define HIGHEST 830.0
#define SMALLEST 1.0      /* in square metres */
#define SMALLEST_PART 6.0 /* a smaller one is a pillar or a pinnacle */
#define THINNEST_PART 0.8
#define HEADROOM 2.0 /* under a building that is on an upper level */
#define ATTIC 2.2
#define SLENDER 2.5         /* a tower's height over its width */
#define LARGEST_TOWER 300.0 /* in square metres; a larger one is shaped as a building */
#define STONE 0xcdc3aa

typedef struct {
    OddMapping *mapping;
    GArray *uses;  /* OddBuildingUse, by building */
    GArray *parts; /* Part, the tallest first */
    OddGrid *part_grid;
} Reading;

typedef struct {
    const OddOsmElement *element;
    OddPolygon *ground;
    OddCm height;
} Part;

static OddRoofShape roof_of(const OddOsmElement *element)
{
    static const char *const words[] = {
        [ODD_ROOF_SHAPE_FLAT] = "flat",
        [ODD_ROOF_SHAPE_GABLED] =
            "gabled pitched saltbox double_saltbox round gabled_row crosspitched",
        [ODD_ROOF_SHAPE_HIPPED] =
            "hipped half-hipped half_hipped side_hipped quadruple_saltbox hipped-and-gabled",
        [ODD_ROOF_SHAPE_PYRAMIDAL] = "pyramidal cone conical spire",
        [ODD_ROOF_SHAPE_DOME] = "dome",
        [ODD_ROOF_SHAPE_ONION] = "onion",
        [ODD_ROOF_SHAPE_SKILLION] = "skillion lean_to shed",
        [ODD_ROOF_SHAPE_MANSARD] = "mansard gambrel",
        [ODD_ROOF_SHAPE_SAWTOOTH] = "sawtooth",
    };
    for (OddRoofShape shape = ODD_ROOF_SHAPE_FLAT; shape <= ODD_ROOF_SHAPE_SAWTOOTH; shape++)
        if (odd_tag_is(element, "roof:shape", words[shape]) ||
            odd_tag_is(element, "building:roof:shape", words[shape]))
            return shape;
    return ODD_ROOF_SHAPE_UNSET;
}

static OddBuildingUse use_of(const OddOsmElement *element)
{
    static const char *const words[] = {
        [ODD_USE_HOUSE] =
            "house detached semidetached_house bungalow farm cabin villa static_caravan houseboat",
        [ODD_USE_TERRACE] = "terrace",
        [ODD_USE_FLATS] = "apartments dormitory hotel",
        [ODD_USE_SHOP] = "retail commercial supermarket",
        [ODD_USE_OFFICE] = "office hospital",
        [ODD_USE_HALL] = "warehouse hangar barn farm_auxiliary stable cowshed sports_hall "
                         "sports_centre parking greenhouse",
        [ODD_USE_FACTORY] = "industrial factory manufacture",
        [ODD_USE_SHED] = "garage garages shed hut kiosk carport service toilets container "
                         "outbuilding allotment_house",
    };
    for (OddBuildingUse use = ODD_USE_HOUSE; use <= ODD_USE_SHED; use++)
        if (odd_tag_is(element, "building", words[use]))
            return use;
    return ODD_USE_UNKNOWN;
}

static OddOwnColour first_colour(const OddOsmElement *element, const char *const keys[3],
                                 OddOwnColour otherwise)
{
    for (guint i = 0; i < 3; i++) {
        OddOwnColour colour = odd_tag_colour(element, keys[i]);
        if (colour)
            return colour;
    }
    return otherwise;
}

static int storeys_of(const OddOsmElement *element)
{
    double levels = odd_tag_number(element, "building:levels");
    return levels > 0 && levels <= ODD_MAX_STOREYS ? (int)ceil(levels) : 0;
}

/* 0 if it has neither a height nor storeys; and then too if only its roof's height is missing,
 * which depends on a shape that has yet to be guessed. */
static OddCm height_of(const OddOsmElement *element)
{
    double height = odd_tag_length(element, "height", LOWEST, HIGHEST);
    if (isnan(height))
        height = odd_tag_length(element, "building:height", LOWEST, HIGHEST);
    double roof = odd_tag_length(element, "roof:height", 0, HIGHEST / 4);
    double attics = odd_tag_number(element, "roof:levels");
    if (isnan(roof) && attics >= 1 && attics < 10)
        roof = ATTIC * (attics + 1);
    if (isnan(height) && storeys_of(element) > 0)
        height = storeys_of(element) * ODD_LIKELY_STOREY + roof;
    return isnan(height) ? 0 : odd_cm(height);
}

/* A part takes what its tags lack from `whole`, but not the shape of the roof. */
static OddSolid describe(const OddOsmElement *element, const OddSolid *whole)
{
    static const char *const walls[] = {"building:colour", "building:color", "building:material"};
    static const char *const roofs[] = {"roof:colour", "roof:color", "roof:material"};
    OddSolid solid = {
        .kind = ODD_SOLID_BUILDING,
        .height = height_of(element),
        .storeys = storeys_of(element),
        .roof = roof_of(element),
        .colour = first_colour(element, walls, whole->colour),
        .roof_colour = first_colour(element, roofs, whole->roof_colour),
    };
    if (solid.height == 0 && solid.storeys == 0) {
        solid.height = whole->height;
        solid.storeys = whole->storeys;
    }
    return solid;
}

static bool is_below(const OddOsmElement *element)
{
    return odd_tag_number(element, "layer") < 0 || odd_tag_is(element, "location", "underground");
}

static bool is_aloft(const OddOsmElement *element)
{
    return odd_tag_is(element, "building", "roof") ||
           odd_tag_length(element, "min_height", HEADROOM, HIGHEST) > 0 ||
           odd_tag_number(element, "building:min_level") >= 1;
}

bool odd_is_building(const OddOsmElement *element)
{
    return odd_tag_holds(element, "building") && !is_below(element) && !is_aloft(element);
}

static bool has_cupola(const OddSolid *solid)
{
    return solid->roof == ODD_ROOF_SHAPE_PYRAMIDAL || solid->roof == ODD_ROOF_SHAPE_DOME ||
           solid->roof == ODD_ROOF_SHAPE_ONION;
}

/* Of a monument that is mapped in parts, only the most prominent has a landmark's look. */
static OddLook monument_look(const OddPlaceBuilding *building, const OddMonument *monument)
{
    const OddSolid *solid = &building->solid;
    double area = odd_polygon_area(building->plan);
    bool is_compact =
        area < LARGEST_TOWER && odd_polygon_thickness(building->plan) > 0.7 * sqrt(area);
    bool is_domed = has_cupola(solid) && solid->roof != ODD_ROOF_SHAPE_PYRAMIDAL;
    if (building->prominence == 0)
        return ODD_LOOK_NAVE;
    if (monument->look == ODD_LOOK_CHURCH)
        return ODD_LOOK_CHURCH;
    if (is_compact && !is_domed)
        return monument->look;
    /* With a cupola, a church's look has no tower of its own. */
    return has_cupola(solid) ? ODD_LOOK_CHURCH : ODD_LOOK_NAVE;
}

static void make_monument(OddPlaceBuilding *building, const OddMonument *monument, bool is_part)
{
    OddSolid *solid = &building->solid;
    OddLook look = monument_look(building, monument);
    double mapped =
        solid->height > 0 ? odd_metres(solid->height) : solid->storeys * ODD_LIKELY_STOREY;
    double likely = monument->height / (building->prominence > 0 ? 1 : 2);
    double width = sqrt(odd_polygon_area(building->plan));
    if (look == ODD_LOOK_CHURCH && !has_cupola(solid) && mapped > SLENDER * width && is_part)
        solid->roof = ODD_ROOF_SHAPE_PYRAMIDAL;
    if (look == ODD_LOOK_CHURCH && !has_cupola(solid)) {
        /* A mapped height is mostly the nave's, but a church's is its tower's. */
        likely = MIN(likely, 2.2 * width + 4);
        mapped = MAX(mapped, MIN(1.6 * mapped, likely));
    }
    solid->height = odd_cm(mapped > 2 * ODD_LIKELY_STOREY || solid->height > 0 ? mapped : likely);
    solid->look = g_intern_static_string(odd_look_names[look]);
    if (look == ODD_LOOK_NAVE && !solid->colour)
        solid->colour = ODD_HAS_COLOUR | STONE;
}

/* Adds each piece of `ground` that is large enough. */
static void add_pieces(Reading *work, const OddOsmElement *element, OddPlaceBuilding model,
                       const OddPolygon *ground, bool is_part)
{
    const OddMonument *monument = odd_monument_of(element);
    OddBuildingUse use = monument ? ODD_USE_MONUMENT : use_of(element);
    g_autoptr(GPtrArray) pieces = odd_polygon_parts(ground);
    for (guint i = 0; i < pieces->len; i++) {
        const OddPolygon *piece = pieces->pdata[i];
        if (odd_polygon_area(piece) < SMALLEST ||
            (is_part && odd_polygon_thickness(piece) < THINNEST_PART / 2))
            continue;
        OddPlaceBuilding building = model;
        building.plan = g_ptr_array_steal_index(pieces, i--);
        if (monument)
            make_monument(&building, monument, is_part);
        g_array_append_val(work->mapping->place->buildings, building);
        g_array_append_val(work->uses, use);
    }
}

/* Takes over the plan. The tallest part has the prominence. */
static void add_building(Reading *work, const OddOsmElement *element, OddPolygon *plan)
{
    const OddMonument *monument = odd_monument_of(element);
    OddPlaceBuilding whole = {odd_source_of(element), NULL,
                              describe(element, &(OddSolid){.height = 0}),
                              monument ? odd_monument_prominence(monument, element) : 0};
    g_autoptr(GArray) near = g_array_new(false, false, sizeof(guint));
    OddGridSearch search = odd_grid_search(work->part_grid, odd_polygon_bounds(plan));
    for (guint i; odd_grid_next_unordered(&search, &i);)
        g_array_append_val(near, i);
    g_array_sort(near, odd_compare_indices);

    bool has_parts = false;
    OddCm lowest = G_MAXINT32;
    OddCm tallest = 0;
    ODD_EACH (const guint, index, near) {
        const Part *part = &g_array_index(work->parts, Part, *index);
        g_autoptr(OddPolygon) within = odd_polygon_intersect(plan, part->ground);
        if (odd_polygon_area(within) < SMALLEST_PART ||
            odd_polygon_thickness(within) < THINNEST_PART)
            continue;
        OddPlaceBuilding piece = {whole.source, NULL, describe(part->element, &whole.solid),
                                  whole.prominence};
        add_pieces(work, element, piece, within, true);
        OddPolygon *rest = odd_polygon_subtract(plan, part->ground);
        odd_polygon_free(plan);
        plan = rest;
        whole.prominence = 0;
        lowest = part->height > 0 ? MIN(lowest, part->height) : lowest;
        tallest = MAX(tallest, part->height);
        has_parts = true;
    }
    /* An outline has the height and the roof of its tallest part. What no part covers is lower. */
    if (tallest > 0) {
        whole.solid.height =
            monument && lowest == tallest
                ? lowest / 2
                : MIN(lowest, whole.solid.height > 0 ? whole.solid.height : lowest);
        whole.solid.roof = has_cupola(&whole.solid) ? ODD_ROOF_SHAPE_UNSET : whole.solid.roof;
    }
    add_pieces(work, element, whole, plan, has_parts);
    odd_polygon_free(plan);
}

static void clear_part(void *part)
{
    odd_polygon_free(((Part *)part)->ground);
}

static int tallest_first(const void *a, const void *b)
{
    return ODD_COMPARE(((const Part *)b)->height, ((const Part *)a)->height);
}

static void survey_parts(Reading *work)
{
    OddMapping *mapping = work->mapping;
    ODD_EACH (const OddOsmFeature, feature, mapping->features) {
        const OddOsmElement *element = &feature->element;
        if (!odd_tag_holds(element, "building:part") || odd_tag_holds(element, "building") ||
            is_below(element))
            continue;
        OddCm height = height_of(element);
        Part part = {element,
                     odd_feature_ground(&mapping->frame, feature, NULL, &(OddShapeState){0}),
                     height > 0 ? height : odd_cm(storeys_of(element) * ODD_LIKELY_STOREY)};
        if (part.ground)
            g_array_append_val(work->parts, part);
    }
    g_array_sort(work->parts, tallest_first);
    ODD_EACH (const Part, part, work->parts) {
        OddBox box = odd_bounds_box(odd_polygon_bounds(part->ground));
        odd_grid_add(work->part_grid, &box);
    }
}

/* Old multipolygons have their tags on the outer way, which is then not a building by itself. */
static const OddOsmElement *find_tagged(const OddOsmFeature *feature)
{
    for (guint i = 0; feature->members && i < feature->element.n_parts; i++) {
        const OddOsmElement *way = feature->members[i];
        if (feature->element.n_tags == 1 && way &&
            feature->element.parts[i].role != ODD_ROLE_INNER && odd_is_building(way))
            return way;
    }
    return &feature->element;
}

static GHashTable *list_outer_ways(const GArray *features)
{
    GHashTable *ways = g_hash_table_new(g_int64_hash, g_int64_equal);
    ODD_EACH (const OddOsmFeature, feature, features)
        if (find_tagged(feature) != &feature->element)
            g_hash_table_add(ways, (void *)&find_tagged(feature)->osm.id);
    return ways;
}

void odd_map_buildings(OddMapping *mapping)
{
    g_autoptr(GArray) uses = g_array_new(false, false, sizeof(OddBuildingUse));
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(Part));
    g_autoptr(OddGrid) part_grid = odd_grid_new(mapping->place->size);
    g_autoptr(GHashTable) outer_ways = list_outer_ways(mapping->features);
    g_array_set_clear_func(parts, clear_part);
    Reading work = {mapping, uses, parts, part_grid};
    survey_parts(&work);
    ODD_EACH (const OddOsmFeature, feature, mapping->features) {
        const OddOsmElement *element = find_tagged(feature);
        if (!odd_tag_holds(element, "building") ||
            (!feature->members && g_hash_table_contains(outer_ways, &element->osm.id)))
            continue;
        if (!odd_is_building(element)) {
            odd_mapping_note(mapping, feature,
                             is_below(element) ? ODD_CHANGE_TUNNELS : ODD_CHANGE_UPPER_LEVELS);
            continue;
        }
        OddPolygon *plan = odd_mapping_ground(mapping, feature);
        if (plan)
            add_building(&work, element, plan);
    }
    odd_guess_buildings(mapping, uses);
}
