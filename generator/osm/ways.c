/* Streets, paths, bridges and piers. */
#include "generator/osm/mapping.h"

#define LANE 3.2
#define NARROWEST 1.2
#define WIDEST 40.0
#define PIER_WIDTH 2.5
#define LONGEST_GATEWAY 40.0 /* a longer tunnel is not a way through a building */
#define OVERPASS_STEP 2.0    /* between the places where a bridge looks down */

typedef struct {
    const char *values;
    OddWayRank rank;
    double width, sidewalk;
    OddSurface surface;
} Class;

static const Class classes[] = {
    {"motorway trunk", ODD_WAY_MAIN, 10, 0, ODD_SURFACE_ASPHALT},
    {"primary", ODD_WAY_MAIN, 10, 2.5, ODD_SURFACE_ASPHALT},
    {"secondary", ODD_WAY_MAIN, 8.5, 2.5, ODD_SURFACE_ASPHALT},
    {"motorway_link trunk_link primary_link secondary_link tertiary_link busway", ODD_WAY_STREET, 5,
     0, ODD_SURFACE_ASPHALT},
    {"tertiary", ODD_WAY_STREET, 7.5, 2, ODD_SURFACE_ASPHALT},
    {"residential unclassified road", ODD_WAY_STREET, 6, 1.8, ODD_SURFACE_ASPHALT},
    {"living_street pedestrian", ODD_WAY_STREET, 6.5, 0, ODD_SURFACE_COBBLES},
    {"service", ODD_WAY_SERVICE, 3.5, 0, ODD_SURFACE_ASPHALT},
    {"track", ODD_WAY_PATH, 3, 0, ODD_SURFACE_DIRT},
    {"cycleway", ODD_WAY_PATH, 2.2, 0, ODD_SURFACE_ASPHALT},
    {"footway steps", ODD_WAY_PATH, 2, 0, ODD_SURFACE_COBBLES},
    {"path bridleway", ODD_WAY_PATH, 1.8, 0, ODD_SURFACE_GRAVEL},
};

static const Class pier = {"", ODD_WAY_PATH, PIER_WIDTH, 0, ODD_SURFACE_DIRT};

static const Class *class_of(const OddOsmElement *element)
{
    if (element->osm.type != ODD_OSM_WAY || odd_tag_is(element, "area", "yes"))
        return NULL;
    bool is_highway = odd_tag(element, "highway");
    for (size_t i = 0; is_highway && i < G_N_ELEMENTS(classes); i++)
        if (odd_tag_is(element, "highway", classes[i].values))
            return &classes[i];
    return odd_tag_is(element, "man_made", "pier") && !odd_way_is_closed(element) ? &pier : NULL;
}

bool odd_way_rank(const OddOsmElement *element, OddWayRank *rank)
{
    const Class *class = class_of(element);
    if (class)
        *rank = class->rank;
    return class;
}

static double width_of(const OddOsmElement *element, const Class *class)
{
    double width = fmax(odd_tag_length(element, "width", 0.3, WIDEST),
                        odd_tag_length(element, "est_width", 0.3, WIDEST));
    double lanes = odd_tag_number(element, "lanes");
    if (!isnan(width))
        return fmax(width, NARROWEST);
    /* With room to park. */
    if (class->rank >= ODD_WAY_STREET && lanes >= 1 && lanes <= 10)
        return lanes * LANE + (class->sidewalk > 0 ? LANE / 2 : 0);
    if (odd_tag_is(element, "service", "driveway"))
        return LANE - 0.4;
    return class->width *
           (class->rank == ODD_WAY_MAIN && odd_tag_is(element, "oneway", "yes -1") ? 0.75 : 1);
}

static double sidewalk_of(const OddOsmElement *element, const Class *class)
{
    if (odd_tag_is(element, "sidewalk", "no none") || odd_tag_is(element, "sidewalk:both", "no") ||
        class->rank < ODD_WAY_STREET)
        return 0;
    return class->sidewalk == 0 && odd_tag_is(element, "sidewalk", "both left right yes")
               ? 1.5
               : class->sidewalk;
}

/* A street has its own sidewalks, so those that are mapped beside it would lie there twice. */
static bool belongs_to_street(const OddOsmElement *element)
{
    static const char *const keys[] = {"footway", "cycleway", "path"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (odd_tag_is(element, keys[i], "sidewalk crossing traffic_island sidepath access_aisle"))
            return !odd_tag_holds(element, "bridge");
    return false;
}

static bool is_underground(const OddOsmElement *element, const Class *class, double length)
{
    bool is_street = class->rank >= ODD_WAY_STREET;
    if (odd_tag_is(element, "tunnel", "building_passage passage"))
        return odd_tag_level(element) == ODD_LEVEL_BELOW;
    if (odd_tag_holds(element, "tunnel"))
        return odd_tag_number(element, "layer") < 0 || length > LONGEST_GATEWAY;
    return !is_street && (odd_tag_level(element) == ODD_LEVEL_BELOW ||
                          odd_tag_is(element, "covered", "arcade colonnade"));
}

/* Whether most of a bridge passes over buildings, which it would otherwise cut through. */
static bool is_over_buildings(const OddGrid *buildings, const OddRealPlace *place,
                              const GArray *line)
{
    double over = 0;
    const OddVec *points = (const void *)line->data;
    for (guint i = 1; i < line->len; i++) {
        guint count = 1 + (guint)(odd_vec_distance(points[i - 1], points[i]) / OVERPASS_STEP);
        for (guint k = 0; k < count; k++) {
            OddVec at = odd_vec_lerp(points[i - 1], points[i], (k + 0.5) / count);
            OddGridSearch search = odd_grid_search(buildings, (OddBounds){at, at});
            for (guint b; odd_grid_next_unordered(&search, &b);)
                over += odd_polygon_contains(
                            g_array_index(place->buildings, OddPlaceBuilding, b).plan, at) *
                        OVERPASS_STEP;
        }
    }
    return over > odd_line_length(line) / 2;
}

static bool is_aloft(const OddGrid *buildings, const OddRealPlace *place,
                     const OddOsmElement *element, const Class *class, const GArray *line)
{
    if (class->rank >= ODD_WAY_STREET && !odd_tag_is(element, "highway", "motorway motorway_link"))
        return false;
    if (odd_tag_holds(element, "bridge"))
        return odd_tag_number(element, "layer") >= 2 || is_over_buildings(buildings, place, line);
    return odd_tag_level(element) == ODD_LEVEL_ABOVE;
}

static void add_way(OddMapping *mapping, const OddGrid *buildings, const OddOsmElement *element,
                    const Class *class)
{
    OddRealPlace *place = mapping->place;
    g_autoptr(GPtrArray) lines = odd_way_lines(&mapping->frame, element);
    for (guint i = 0; i < lines->len; i++) {
        GArray *line = lines->pdata[i];
        if (is_underground(element, class, odd_line_length(line))) {
            place->changes[ODD_CHANGE_TUNNELS]++;
        } else if (is_aloft(buildings, place, element, class, line)) {
            place->changes[ODD_CHANGE_UPPER_LEVELS]++;
        } else {
            OddSurface surface = odd_tag_surface(element);
            OddPlaceWay way = {odd_source_of(element),
                               g_array_ref(line),
                               class->rank,
                               width_of(element, class),
                               sidewalk_of(element, class),
                               surface ? surface : class->surface,
                               .is_passage = odd_tag_holds(element, "tunnel") ||
                                             odd_tag_holds(element, "covered"),
                               .is_bridge = class == &pier || odd_tag_holds(element, "bridge")};
            g_array_append_val(place->ways, way);
        }
    }
}

void odd_map_ways(OddMapping *mapping)
{
    g_autoptr(OddGrid) buildings = odd_grid_new(mapping->place->size);
    ODD_EACH (const OddPlaceBuilding, building, mapping->place->buildings) {
        OddBox box = odd_bounds_box(odd_polygon_bounds(building->plan));
        odd_grid_add(buildings, &box);
    }
    ODD_EACH (const OddOsmFeature, feature, mapping->features) {
        const OddOsmElement *element = &feature->element;
        const Class *class = class_of(element);
        if (class && !belongs_to_street(element))
            add_way(mapping, buildings, element, class);
        else if (!class &&
                 odd_tag_is(element, "railway",
                            "rail light_rail subway tram narrow_gauge funicular monorail"))
            odd_mapping_note(mapping, feature, ODD_CHANGE_RAILWAYS);
    }
}
