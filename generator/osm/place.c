#include "generator/osm/place.h"

static void clear_building(void *building)
{
    odd_polygon_free(((OddPlaceBuilding *)building)->plan);
}

static void clear_way(void *way)
{
    g_array_unref(((OddPlaceWay *)way)->points);
}

static void clear_area(void *area)
{
    odd_polygon_free(((OddPlaceArea *)area)->ground);
}

static void clear_barrier(void *barrier)
{
    g_array_unref(((OddPlaceBarrier *)barrier)->points);
}

static GArray *list_new(guint element_size, GDestroyNotify clear)
{
    GArray *list = g_array_new(false, false, element_size);
    g_array_set_clear_func(list, clear);
    return list;
}

GArray *odd_place_ways_new(void)
{
    return list_new(sizeof(OddPlaceWay), clear_way);
}

OddRealPlace *odd_real_place_new(OddGeoBox box)
{
    OddRealPlace *place = g_new(OddRealPlace, 1);
    *place = (OddRealPlace){
        .projection = odd_projection_new(box),
        .buildings = list_new(sizeof(OddPlaceBuilding), clear_building),
        .ways = odd_place_ways_new(),
        .areas = list_new(sizeof(OddPlaceArea), clear_area),
        .barriers = list_new(sizeof(OddPlaceBarrier), clear_barrier),
        .props = list_new(sizeof(OddPlaceProp), NULL),
        .labels = list_new(sizeof(OddPlaceLabel), NULL),
    };
    place->size = odd_project(&place->projection, (OddGeoPoint){box.south, box.east});
    return place;
}

void odd_real_place_free(OddRealPlace *place)
{
    if (!place)
        return;
    GArray *lists[] = {place->buildings, place->ways,  place->areas,
                       place->barriers,  place->props, place->labels};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_unref(lists[i]);
    g_free(place->path);
    odd_real_place_free(place->next);
    g_free(place);
}
