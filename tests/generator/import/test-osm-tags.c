/* What tags make of buildings, streets and the things between them. */
#include "generator/osm/tags.h"
#include "shared/town/palette.h"
#include "tests/generator/import/places.h"

#define TAGGED(key, value) (&(OddOsmElement){.n_tags = 1, .tags = (const char *[]){key, value}})

static void test_lengths(void)
{
    static const struct {
        const char *text;
        double metres;
    } lengths[] = {{"12", 12},        {"12 m", 12},     {"12,5m", 12.5}, {"40'", 12.192},
                   {"6'6\"", 1.9812}, {"30 ft", 9.144}, {"3;4", 4},      {"10-14", 14},
                   {"~8", 8},         {"ca. 7.5", 7.5}, {"350 cm", 3.5}};
    for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++)
        g_assert_cmpfloat_with_epsilon(
            odd_tag_length(TAGGED("height", lengths[i].text), "height", 1, 100), lengths[i].metres,
            1e-6);
    static const char *const nonsense[] = {"", "tall", "-3", "0", "99999", "NaN"};
    for (size_t i = 0; i < G_N_ELEMENTS(nonsense); i++)
        g_assert_true(isnan(odd_tag_length(TAGGED("height", nonsense[i]), "height", 1, 100)));
}

static void test_colours(void)
{
    g_assert_cmphex(odd_tag_colour(TAGGED("c", "#A1b2C3"), "c"), ==, ODD_HAS_COLOUR | 0xa1b2c3);
    g_assert_cmphex(odd_tag_colour(TAGGED("c", "#f80"), "c"), ==, ODD_HAS_COLOUR | 0xff8800);
    g_assert_cmphex(odd_tag_colour(TAGGED("c", "Dark_Grey"), "c"), <,
                    odd_tag_colour(TAGGED("c", "gray"), "c"));
    g_assert_cmphex(odd_tag_colour(TAGGED("c", "Dark_Grey"), "c"), !=, 0);
    g_assert_cmphex(odd_tag_colour(TAGGED("c", "plaid"), "c"), ==, 0);
}

static void test_names(void)
{
    g_assert_cmpstr(odd_source_of(TAGGED("name", " Two\nLines ")).name, ==, "Two Lines");
    g_assert_cmpstr(odd_source_of(TAGGED("name", "Caf\xe9")).name, ==, "Caf\xef\xbf\xbd");
    g_assert_null(odd_source_of(TAGGED("name", " ")).name);
}

static const OddPlaceBuilding *building_at(const OddRealPlace *place, double x, double y)
{
    ODD_EACH (const OddPlaceBuilding, building, place->buildings)
        if (odd_polygon_contains(building->plan, odd_vec(x, y)))
            return building;
    return NULL;
}

static void add_house(TestExtract *extract, double x, const char *tags)
{
    test_rectangle(extract, odd_box(odd_vec(x, 50), odd_vec(18, 24), 0), tags);
}

static void test_buildings(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(200, 100);
    add_house(extract, 20,
              "building=yes|height=12 "
              "m|building:levels=3|roof:shape=dome|building:colour=#102030|roof:colour=#405060");
    add_house(extract, 40, "building=church|name=St Odd");
    add_house(extract, 60, "building=yes|layer=-1");
    add_house(extract, 80, "building=roof");
    add_house(extract, 100, "building=yes|min_height=5");
    add_house(extract, 120, "building=no");
    g_autoptr(OddRealPlace) place = place_of(extract);
    g_assert_cmpuint(place->buildings->len, ==, 2);
    const OddSolid *solid = &building_at(place, 20, 50)->solid;
    g_assert_cmpint(solid->height, ==, 1200);
    g_assert_cmpint(solid->storeys, ==, 3);
    g_assert_cmpint(solid->roof, ==, ODD_ROOF_SHAPE_DOME);
    g_assert_cmphex(solid->colour, ==, ODD_HAS_COLOUR | 0x102030);
    g_assert_cmphex(solid->roof_colour, ==, ODD_HAS_COLOUR | 0x405060);
    g_assert_true(odd_solid_is_landmark(&building_at(place, 40, 50)->solid));
    g_assert_cmpuint(place->changes[ODD_CHANGE_TUNNELS], ==, 1);
    g_assert_cmpuint(place->changes[ODD_CHANGE_UPPER_LEVELS], ==, 2);
}

static int storeys_among(const char *neighbours)
{
    g_autoptr(TestExtract) extract = test_extract_new(200, 100);
    for (int x = 20; x <= 140; x += 20)
        add_house(extract, x, x == 80 ? "building=yes" : neighbours);
    g_autoptr(OddRealPlace) place = place_of(extract);
    g_assert_cmpuint(place->changes[ODD_CHANGE_GUESSED_HEIGHTS], ==, 1);
    return building_at(place, 80, 50)->solid.storeys;
}

static void test_likely_heights(void)
{
    g_assert_cmpint(storeys_among("building=yes|building:levels=1"), <=, 2);
    g_assert_cmpint(storeys_among("building=yes|building:levels=8"), >=, 6);
}

static void test_parts(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(100, 100);
    test_way(extract, "10,10 50,10 50,30 10,30 10,10", "building=yes|height=60");
    test_way(extract, "10,10 50,10 50,30 10,30 10,10", "building:part=yes|height=10");
    test_way(extract, "5,10 20,10 20,30 5,30 5,10", "building:part=yes|height=60");
    g_autoptr(OddRealPlace) place = place_of(extract);
    g_assert_cmpint(building_at(place, 15, 20)->solid.height, ==, 6000);
    g_assert_cmpint(building_at(place, 40, 20)->solid.height, ==, 1000);
    g_assert_cmpfloat_with_epsilon(built_area(place), 800, 1);
}

static void test_church_in_parts(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(100, 100);
    test_way(extract, "10,10 50,10 50,30 10,30 10,10", "building=church|height=60");
    test_way(extract, "10,15 20,15 20,25 10,25 10,15", "building:part=yes|height=60");
    g_autoptr(OddRealPlace) place = place_of(extract);
    g_assert_cmpstr(building_at(place, 15, 20)->solid.look, ==, "church");
    g_assert_cmpint(building_at(place, 15, 20)->solid.roof, ==, ODD_ROOF_SHAPE_PYRAMIDAL);
    g_assert_false(odd_solid_is_landmark(&building_at(place, 40, 20)->solid));
    g_assert_cmpint(building_at(place, 40, 20)->solid.height, ==, 3000);
}

static void test_ways(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(200, 100);
    test_way(extract, "0,10 200,10", "highway=residential|width=7.5 m|surface=sett|name=Stone Row");
    test_way(extract, "0,20 200,20", "highway=primary|lanes=4|sidewalk=no");
    test_way(extract, "0,30 9,30", "highway=footway|tunnel=building_passage");
    test_way(extract, "0,40 200,40", "highway=primary|tunnel=yes|layer=-1");
    test_way(extract, "0,50 200,50", "highway=footway|level=2");
    test_way(extract, "0,60 200,60", "highway=footway|footway=sidewalk");
    test_way(extract, "0,70 200,70", "highway=proposed");
    test_way(extract, "0,80 200,80", "railway=rail");
    g_autoptr(OddRealPlace) place = place_of(extract);
    const OddPlaceWay *ways = (const void *)place->ways->data;
    g_assert_cmpuint(place->ways->len, ==, 3);
    g_assert_cmpstr(ways[0].source.name, ==, "Stone Row");
    g_assert_true(ways[0].width == 7.5 && ways[0].sidewalk > 0 &&
                  ways[0].surface == ODD_SURFACE_COBBLES);
    g_assert_true(ways[1].width > 12 && ways[1].sidewalk == 0 &&
                  ways[1].surface == ODD_SURFACE_ASPHALT);
    g_assert_true(ways[2].is_passage);
    g_assert_cmpuint(place->changes[ODD_CHANGE_TUNNELS], ==, 1);
    g_assert_cmpuint(place->changes[ODD_CHANGE_UPPER_LEVELS], ==, 1);
    g_assert_cmpuint(place->changes[ODD_CHANGE_RAILWAYS], ==, 1);
}

static void test_furniture(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(200, 100);
    test_way(extract, "0,10 200,10", "highway=residential");
    test_node(extract, odd_vec(20, 30), "natural=tree|leaf_type=needleleaved|height=14");
    test_node(extract, odd_vec(50, 50), "barrier=gate");
    test_way(extract, "10,50 50,50 90,50", "barrier=wall|height=3");
    test_way(extract, "100,20 200,20 200,100 100,100 100,20", "natural=wood");
    g_autoptr(OddRealPlace) place = place_of(extract);
    const OddSolid *last = &g_array_index(place->props, OddPlaceProp, place->props->len - 1).solid;
    g_assert_cmpstr(last->look, ==, "pine");
    g_assert_cmpint(last->height, ==, 1400);
    g_assert_cmpuint(place->props->len, >, 25);
    g_assert_cmpuint(place->barriers->len, ==, 2);
    const OddPlaceBarrier *wall = (const void *)place->barriers->data;
    g_assert_cmpint(wall->solid.height, ==, 300);
    g_assert_cmpfloat(g_array_index(wall->points, OddVec, 1).x, <, 49);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/osm/tags/lengths-in-any-unit", test_lengths);
    g_test_add_func("/osm/tags/colours", test_colours);
    g_test_add_func("/osm/tags/a-name-is-one-line-of-text", test_names);
    g_test_add_func("/osm/tags/buildings-on-the-ground", test_buildings);
    g_test_add_func("/osm/tags/a-height-follows-the-neighbours", test_likely_heights);
    g_test_add_func("/osm/tags/parts-share-an-outline", test_parts);
    g_test_add_func("/osm/tags/a-church-in-parts-has-one-landmark", test_church_in_parts);
    g_test_add_func("/osm/tags/ways-on-the-ground", test_ways);
    g_test_add_func("/osm/tags/trees-and-walls", test_furniture);
    return g_test_run();
}
