/* Parks, squares and water. */
#include "generator/osm/mapping.h"
#include "generator/quarter/pieces.h"
#include "shared/base/clip.h"
#include "shared/base/random.h"

#define SMALLEST 2.0 /* in square metres */
#define TURNING_RADIUS 8.0
#define TREE_SPACING 14.0

enum {
    MOST_WOOD_TREES = 30000 /* in a place that is all wood; a larger one has them farther apart */
};

#define GREEN(rgb)                                                                                 \
    {                                                                                              \
        .kind = ODD_AREA_PARK, .colour = ODD_HAS_COLOUR | (rgb)                                    \
    }
#define BARE(rgb)                                                                                  \
    {                                                                                              \
        .kind = ODD_AREA_PLAZA, .colour = ODD_HAS_COLOUR | (rgb)                                   \
    }

/* The first that fits counts. */
static const struct {
    const char *key, *values;
    OddPlaceArea area;
} classes[] = {
    {"natural", "water", {.kind = ODD_AREA_WATER}},
    {"waterway", "riverbank dock", {.kind = ODD_AREA_WATER}},
    {"landuse", "reservoir basin", {.kind = ODD_AREA_WATER}},
    {"leisure", "swimming_pool", {.kind = ODD_AREA_WATER}},
    {"place", "square", {.kind = ODD_AREA_PLAZA}},
    {"amenity", "marketplace", {.kind = ODD_AREA_PLAZA}},
    {"man_made", "pier bridge quay breakwater", {.kind = ODD_AREA_PLAZA}},
    {"amenity", "parking bus_station", {.kind = ODD_AREA_PLAZA, .surface = ODD_SURFACE_ASPHALT}},
    {"landuse",
     "railway construction brownfield quarry",
     {.kind = ODD_AREA_PLAZA, .surface = ODD_SURFACE_GRAVEL}},
    {"natural", "beach sand", BARE(0xd9c99c)},
    {"natural", "bare_rock scree shingle", BARE(0xa39f96)},
    {"leisure", "playground", BARE(0xcdb98e)},
    {"landuse", "forest", GREEN(0x5d8348)},
    {"natural", "wood scrub heath wetland", GREEN(0x5d8348)},
    {"landuse", "farmland", GREEN(0xb0b06a)},
    {"leisure",
     "park garden pitch golf_course dog_park common recreation_ground",
     {.kind = ODD_AREA_PARK}},
    {"landuse",
     "grass meadow village_green recreation_ground cemetery allotments orchard vineyard flowerbed",
     {.kind = ODD_AREA_PARK}},
    {"natural", "grassland", {.kind = ODD_AREA_PARK}},
    {"amenity", "grave_yard", {.kind = ODD_AREA_PARK}},
};

bool odd_area_class(const OddOsmFeature *feature, OddPlaceArea *area)
{
    const OddOsmElement *element = &feature->element;
    if (element->osm.type == ODD_OSM_NODE || odd_tag_holds(element, "building") ||
        odd_tag_is(element, "area", "no") || odd_tag_level(element) != ODD_LEVEL_GROUND ||
        odd_tag_holds(element, "tunnel") ||
        odd_tag_is(element, "parking", "underground rooftop multi-storey"))
        return false;
    *area = (OddPlaceArea){.kind = ODD_AREA_PLAZA};
    bool is_area =
        odd_tag_is(element, "highway", "pedestrian footway service residential living_street") &&
        (feature->members || odd_tag_is(element, "area", "yes"));
    for (size_t i = 0; !is_area && i < G_N_ELEMENTS(classes); i++) {
        /* A line that ends elsewhere is a pier, or a street that is called a square. */
        is_area = odd_tag_is(element, classes[i].key, classes[i].values) &&
                  (feature->members || odd_way_is_closed(element) ||
                   classes[i].area.kind != ODD_AREA_PLAZA);
        *area = is_area ? classes[i].area : *area;
    }
    OddSurface surface = odd_tag_surface(element);
    bool is_hard_pitch = odd_tag_is(element, "leisure", "pitch") && surface &&
                         !odd_tag_is(element, "surface", "grass");
    if (surface && (is_hard_pitch || (area->kind == ODD_AREA_PLAZA && !area->colour)))
        *area = (OddPlaceArea){.kind = ODD_AREA_PLAZA, .surface = surface};
    return is_area;
}

double odd_waterway_width(const OddOsmElement *element)
{
    if (!odd_tag_is(element, "waterway", "river canal stream") ||
        odd_tag_holds(element, "tunnel") || odd_tag_holds(element, "covered") ||
        odd_tag_level(element) != ODD_LEVEL_GROUND)
        return 0;
    double likely = odd_tag_is(element, "waterway", "stream") ? 2 : 10;
    double width = odd_tag_length(element, "width", 0.1, 500);
    return isnan(width) ? likely : fmax(width, 1);
}

typedef struct {
    OddMapping *mapping;
    GArray *waters;                    /* OddPlaceArea */
    OddPolygon *decks;                 /* rings over water */
    OddPolygon *woods;                 /* rings */
    GPtrArray *coastlines, *waterways; /* OddOsmElement */
} Reading;

/* Takes over the ground. */
static void add_area(GArray *list, OddPlaceArea area, OddPolygon *ground)
{
    area.ground = ground;
    if (odd_polygon_area(ground) >= SMALLEST)
        g_array_append_val(list, area);
    else
        odd_polygon_free(ground);
}

static void add_turning_circle(OddMapping *mapping, const OddOsmElement *node)
{
    OddVec at = odd_map_frame_point(&mapping->frame, node->at);
    if (!odd_bounds_hold(odd_bounds_around(mapping->frame.bounds.min, mapping->frame.bounds.max,
                                           -TURNING_RADIUS),
                         at))
        return;
    OddPolygon *ground = odd_polygon_new();
    OddConvex disc = odd_convex_disc(at, TURNING_RADIUS);
    odd_polygon_add_convex(ground, &disc);
    add_area(
        mapping->place->areas,
        (OddPlaceArea){odd_source_of(node), .kind = ODD_AREA_PLAZA, .surface = ODD_SURFACE_ASPHALT},
        ground);
}

static void read_feature(Reading *work, const OddOsmFeature *feature)
{
    const OddOsmElement *element = &feature->element;
    OddPlaceArea area;
    if (element->osm.type == ODD_OSM_NODE) {
        if (odd_osm_is_known(element->at) && odd_tag_is(element, "highway", "turning_circle"))
            add_turning_circle(work->mapping, element);
    } else if (!feature->members && odd_tag_is(element, "natural", "coastline")) {
        g_ptr_array_add(work->coastlines, (void *)element);
    } else if (odd_area_class(feature, &area)) {
        OddPolygon *ground = odd_mapping_ground(work->mapping, feature);
        if (!ground)
            return;
        area.source = odd_source_of(element);
        if (odd_tag_is(element, "man_made", "pier bridge quay breakwater") ||
            odd_tag_holds(element, "bridge"))
            odd_polygon_add(work->decks, ground);
        if (odd_tag_is(element, "natural", "wood") ||
            odd_tag_is(element, "landuse", "forest orchard"))
            odd_polygon_add(work->woods, ground);
        add_area(area.kind == ODD_AREA_WATER ? work->waters : work->mapping->place->areas, area,
                 ground);
    } else if (odd_waterway_width(element) > 0) {
        g_ptr_array_add(work->waterways, (void *)element);
    }
}

static bool is_wet(const GArray *waters, guint count, OddVec at)
{
    for (guint i = 0; i < count; i++)
        if (odd_polygon_contains(g_array_index(waters, OddPlaceArea, i).ground, at))
            return true;
    return false;
}

/* Where the first `n_mapped` waters give a river its banks, its centre line adds nothing. */
static void add_waterway(Reading *work, const OddOsmElement *way, guint n_mapped)
{
    g_autoptr(GPtrArray) lines = odd_way_lines(&work->mapping->frame, way);
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    for (guint i = 0; i < lines->len; i++) {
        OddRing line = odd_line_ring(lines->pdata[i]);
        for (guint k = 1, first = 0; k <= line.count; k++) {
            if (k < line.count && !is_wet(work->waters, n_mapped,
                                          odd_vec_lerp(line.points[k - 1], line.points[k], 0.5)))
                continue;
            if (k - first >= 2)
                odd_line_stroke((OddRing){line.points + first, k - first},
                                odd_waterway_width(way) / 2, rings);
            first = k;
        }
    }
    g_autoptr(OddPolygon) frame = odd_polygon_of_bounds(work->mapping->frame.bounds);
    add_area(work->waters, (OddPlaceArea){odd_source_of(way), .kind = ODD_AREA_WATER},
             odd_polygon_intersect(rings, frame));
}

static void add_waters(Reading *work)
{
    OddPolygon *sea = odd_coast_sea(&work->mapping->frame, work->coastlines);
    if (sea)
        add_area(work->waters, (OddPlaceArea){.kind = ODD_AREA_WATER}, sea);
    guint n_mapped = work->waters->len;
    for (guint i = 0; i < work->waterways->len; i++)
        add_waterway(work, work->waterways->pdata[i], n_mapped);
    ODD_EACH (const OddPlaceArea, water, work->waters) {
        add_area(work->mapping->place->areas, *water,
                 odd_polygon_subtract(water->ground, work->decks));
        odd_polygon_free(water->ground);
    }
}

/* One in each square of a lattice, wherever in it. */
static void plant_woods(Reading *work)
{
    OddRealPlace *place = work->mapping->place;
    g_autoptr(OddPolygon) others = odd_polygon_new();
    ODD_EACH (const OddPlaceArea, area, place->areas)
        if (area->kind != ODD_AREA_PARK)
            odd_polygon_add(others, area->ground);
    g_autoptr(OddPolygon) woods = odd_polygon_subtract(work->woods, others);
    g_autoptr(GPtrArray) parts = odd_polygon_parts(woods);
    double spacing = fmax(TREE_SPACING, sqrt(odd_polygon_area(woods) / MOST_WOOD_TREES));
    for (guint i = 0; i < parts->len; i++) {
        OddBounds bounds = odd_polygon_bounds(parts->pdata[i]);
        for (int y = (int)floor(bounds.min.y / spacing); y * spacing < bounds.max.y; y++) {
            for (int x = (int)floor(bounds.min.x / spacing); x * spacing < bounds.max.x; x++) {
                guint64 key = ODD_HASH(0, x, y);
                OddVec at = odd_vec_scale(
                    odd_vec(x + 0.8 * odd_chance_of(key, 4), y + 0.8 * odd_chance_of(key, 5)),
                    spacing);
                if (odd_polygon_contains(parts->pdata[i], at))
                    odd_add_tree(work->mapping, &(OddOsmElement){0}, at, key);
            }
        }
    }
}

static int largest_first(const void *a, const void *b)
{
    return ODD_COMPARE(odd_polygon_area(((const OddPlaceArea *)b)->ground),
                       odd_polygon_area(((const OddPlaceArea *)a)->ground));
}

void odd_map_areas(OddMapping *mapping)
{
    g_autoptr(GArray) waters = g_array_new(false, false, sizeof(OddPlaceArea));
    g_autoptr(OddPolygon) decks = odd_polygon_new();
    g_autoptr(OddPolygon) woods = odd_polygon_new();
    g_autoptr(GPtrArray) coastlines = g_ptr_array_new();
    g_autoptr(GPtrArray) waterways = g_ptr_array_new();
    Reading work = {mapping, waters, decks, woods, coastlines, waterways};
    ODD_EACH (const OddOsmFeature, feature, mapping->features)
        read_feature(&work, feature);
    g_array_sort(mapping->place->areas, largest_first);
    add_waters(&work);
    if (woods->points->len > 0)
        plant_woods(&work);
}
