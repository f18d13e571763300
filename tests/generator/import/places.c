#include "tests/generator/import/places.h"

#include "shared/town/check.h"

void put_extract(const char *name, const TestExtract *extract)
{
    g_autofree char *text = test_extract_text(extract);
    put_file(name, text);
}

OddRealPlace *load_files(const char *names, const OddGeoBox *box, GError **error)
{
    g_auto(GStrv) paths = g_strsplit(names, " ", -1);
    for (char **path = paths; *path; path++) {
        g_autofree char *name = *path;
        *path = test_path(name);
    }
    return odd_real_place_load((const char *const *)paths, box, NULL, error);
}

OddRealPlace *place_of(const TestExtract *extract)
{
    g_autoptr(GError) error = NULL;
    put_extract("map.osm", extract);
    OddRealPlace *place = load_files("map.osm", NULL, &error);
    g_assert_no_error(error);
    return place;
}

OddTown *town_of(const OddRealPlace *place, OddImportOptions options, guint *changes)
{
    g_autoptr(GError) error = NULL;
    guint unseen[ODD_N_CHANGES];
    OddTown *town = odd_town_import(place, &options, &(OddGenerateControl){.jobs = 1},
                                    changes ? changes : unseen, &error);
    g_assert_no_error(error);
    odd_town_require_sound(town, town->name, &error);
    g_assert_no_error(error);
    return town;
}

double built_area(const OddRealPlace *place)
{
    double area = 0;
    ODD_EACH (const OddPlaceBuilding, building, place->buildings)
        area += odd_polygon_area(building->plan);
    return area;
}

bool place_has(const OddRealPlace *place, OddAreaKind kind, OddVec at)
{
    ODD_EACH (const OddPlaceArea, area, place->areas)
        if (area->kind == kind && odd_polygon_contains(area->ground, at))
            return true;
    return false;
}
