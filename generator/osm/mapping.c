#include "generator/osm/mapping.h"

#include "shared/base/random.h"

OddPolygon *odd_mapping_ground(OddMapping *mapping, const OddOsmFeature *feature)
{
    OddShapeState state;
    OddPolygon *ground = odd_feature_ground(&mapping->frame, feature, mapping->homes, &state);
    mapping->place->changes[ODD_CHANGE_BROKEN_SHAPES] += state == ODD_SHAPE_BROKEN;
    mapping->place->changes[ODD_CHANGE_MENDED_SHAPES] += state == ODD_SHAPE_MENDED;
    return ground;
}

void odd_mapping_note(OddMapping *mapping, const OddOsmFeature *feature, OddChange change)
{
    const OddOsmElement *way = &feature->element;
    for (guint i = 0; feature->members && i < feature->element.n_parts; i++)
        way = feature->members[i] ? feature->members[i] : way;
    g_autoptr(GPtrArray) lines = odd_way_lines(&mapping->frame, way);
    mapping->place->changes[change] += lines->len > 0;
}

double odd_chance_of(guint64 key, guint topic)
{
    return (double)(odd_hash_mix(key, topic) >> 11) * 0x1p-53;
}

static GArray *list_homes(const OddRealPlace *place)
{
    GArray *homes = odd_line_new();
    ODD_EACH (const OddPlaceBuilding, building, place->buildings)
        odd_line_add(homes, odd_line_first(building->plan->points));
    ODD_EACH (const OddPlaceWay, way, place->ways)
        if (way->rank > ODD_WAY_PATH && !way->is_bridge)
            odd_line_add(homes, g_array_index(way->points, OddVec, way->points->len / 2));
    return homes;
}

static bool lies_in(const GArray *line, const OddPolygon *ground)
{
    const OddVec *points = (const void *)line->data;
    for (guint i = 1; i < line->len; i++)
        if (!odd_polygon_contains(ground, odd_vec_lerp(points[i - 1], points[i], 0.1)) ||
            !odd_polygon_contains(ground, odd_vec_lerp(points[i - 1], points[i], 0.9)))
            return false;
    return true;
}

/* Footways over a cobbled square are mapped only for route planners. */
static void drop_paths_over_squares(OddRealPlace *place)
{
    ODD_EACH (const OddPlaceArea, area, place->areas) {
        if (area->surface != ODD_SURFACE_COBBLES)
            continue;
        OddBounds bounds = odd_polygon_bounds(area->ground);
        for (guint i = place->ways->len; i-- > 0;) {
            const OddPlaceWay *way = &g_array_index(place->ways, OddPlaceWay, i);
            if (way->rank == ODD_WAY_PATH && !way->is_bridge && !way->is_passage &&
                odd_bounds_hold(bounds, odd_line_first(way->points)) &&
                lies_in(way->points, area->ground))
                g_array_remove_index(place->ways, i);
        }
    }
}

OddRealPlace *odd_map_place(const GArray *features, OddGeoBox box)
{
    OddMapping mapping = {odd_map_frame(box, ODD_PLACE_MARGIN), features, odd_real_place_new(box)};
    odd_map_buildings(&mapping);
    odd_map_ways(&mapping);
    g_autoptr(GArray) homes = mapping.homes = list_homes(mapping.place);
    odd_map_areas(&mapping);
    drop_paths_over_squares(mapping.place);
    odd_map_furniture(&mapping);
    return mapping.place;
}
