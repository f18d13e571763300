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

OddRealPlace *odd_map_place(const GArray *features, OddGeoBox box)
{
    OddMapping mapping = {odd_map_frame(box, ODD_PLACE_MARGIN), features, odd_real_place_new(box)};
    odd_map_buildings(&mapping);
    odd_map_ways(&mapping);
    g_autoptr(GArray) homes = mapping.homes = list_homes(mapping.place);
    odd_map_areas(&mapping);
    odd_map_furniture(&mapping);
    return mapping.place;
}
