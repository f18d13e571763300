/* How a place becomes sound, and what it keeps. */
#include "shared/town/palette.h"
#include "shared/town/route.h"
#include "shared/town/shape.h"
#include "tests/generator/import/places.h"

static OddTown *import(const TestExtract *extract, guint *changes)
{
    g_autoptr(OddRealPlace) place = place_of(extract);
    return town_of(place, odd_import_options_default(), changes);
}

static double built_in(const OddTown *town)
{
    double area = 0;
    for (guint i = 0; i < town->quarters->len; i++) {
        ODD_EACH (const OddSolid, solid, odd_town_quarter(town, i)->solids) {
            g_autoptr(OddPolygon) plan = odd_footprint_polygon(&solid->footprint);
            area += solid->kind == ODD_SOLID_BUILDING ? odd_polygon_area(plan) : 0;
        }
    }
    return area;
}

static void test_street_gives_way(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(200, 100);
    test_way(extract, "0,50 200,50", "highway=primary|width=12");
    test_way(extract, "10,30 190,30 190,47 10,47 10,30", "building=yes");
    test_way(extract, "10,53 190,53 190,70 10,70 10,53", "building=yes");
    guint changes[ODD_N_CHANGES];
    g_autoptr(OddTown) town = import(extract, changes);
    g_assert_cmpfloat_with_epsilon(built_in(town), 2 * 180 * 17, 8);
    g_assert_cmpuint(changes[ODD_CHANGE_NARROWED_STREETS], ==, 1);
    g_assert_cmpuint(changes[ODD_CHANGE_TRIMMED_BUILDINGS], ==, 0);
    g_autofree char *report = odd_import_describe_changes(changes);
    assert_contains(report, "1 street narrowed");
}

static void test_passage(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(200, 100);
    test_way(extract, "0,10 200,10", "highway=residential");
    test_way(extract, "40,10 40,90", "highway=service");
    test_way(extract, "20,30 60,30 60,50 20,50 20,30", "building=yes");
    guint changes[ODD_N_CHANGES];
    g_autoptr(OddTown) town = import(extract, changes);
    g_assert_cmpuint(changes[ODD_CHANGE_PASSAGES], ==, 1);
    g_assert_cmpfloat_with_epsilon(built_in(town), 800 - 3 * 20, 6);
}

static void test_overlap(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(200, 100);
    test_way(extract, "20,30 60,30 60,50 20,50 20,30", "building=yes|height=9");
    test_way(extract, "50,30 70,30 70,50 50,50 50,30", "building=yes|height=20");
    test_way(extract, "25,35 35,35 35,45 25,45 25,35", "building=yes|height=5");
    guint changes[ODD_N_CHANGES];
    g_autoptr(OddTown) town = import(extract, changes);
    g_assert_cmpfloat_with_epsilon(built_in(town), 1000, 2);
    g_assert_cmpuint(changes[ODD_CHANGE_HIDDEN_BUILDINGS], ==, 1);
}

static void test_names_and_pins(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(300, 100);
    test_way(extract, "0,50 120,50", "highway=residential|name=<b>\"Mill\" & Lane");
    test_node(extract, odd_vec(260, 20), "place=neighbourhood|name=Eastend");
    test_node(extract, odd_vec(150, 60), "place=village|name=Oddham");
    gint64 id = test_way(extract, "20,10 50,10 50,30 20,30 20,10", "building=church");
    g_autoptr(OddTown) town = import(extract, NULL);
    g_assert_cmpstr(town->name, ==, "Oddham");
    assert_contains(town->credit, "OpenStreetMap contributors");
    assert_contains(town->credit, "ODbL");
    const OddQuarter *west = odd_town_quarter(town, 0);
    g_assert_cmpstr(west->name, ==, "<b>\"Mill\" & Lane");
    g_assert_cmpstr(odd_town_quarter(town, town->quarters->len - 1)->name, ==, "Eastend");
    const OddSolid *church = &g_array_index(west->solids, OddSolid, 0);
    g_autofree char *osm = g_strdup_printf("\"way/%" G_GINT64_FORMAT "\"", id);
    assert_contains(church->extras.properties, osm);
    g_assert_true(church->pinned && odd_solid_is_landmark(church));
    g_assert_true(g_array_index(west->streets, OddStreet, 0).pinned);
    ODD_EACH (const OddItem, item, west->items)
        g_assert_false(item->pinned);
}

static void test_reroll(void)
{
    g_autoptr(TestExtract) extract = test_jumble(3, 300, 200);
    put_extract("map.osm", extract);
    g_free(program_output("import map.osm -o a.town.json", 0, "Imported"));
    program_succeeds("regenerate a.town.json --seed 9 -o b.town.json");
    g_autoptr(OddTown) before = get_town("a.town.json");
    g_autoptr(OddTown) after = get_town("b.town.json");
    g_assert_cmpfloat(built_in(after), ==, built_in(before));
    guint moved = 0;
    for (guint i = 0; i < before->quarters->len; i++) {
        const OddQuarter *a = odd_town_quarter(before, i), *b = odd_town_quarter(after, i);
        g_assert_cmpuint(a->streets->len, ==, b->streets->len);
        moved += !odd_point_equal(odd_quarter_find_item(a, ODD_ITEM_GUN_BOX)->at,
                                  odd_quarter_find_item(b, ODD_ITEM_GUN_BOX)->at);
    }
    g_assert_cmpuint(moved, >, 0);
}

static void test_starts_in_town(void)
{
    g_autoptr(TestExtract) extract = test_jumble(4, 540, 170);
    extract->size.y = 700;
    g_autoptr(OddTown) town = import(extract, NULL);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        g_assert_cmpfloat(
            odd_town_quarter(town, odd_town_find_quarter(town, town->starts.quarters[side]))
                ->origin[0],
            ==, 0);
}

static void test_blank_ground(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(900, 900);
    test_way(extract, "0,50 340,50", "highway=residential");
    g_autoptr(OddTown) town = import(extract, NULL);
    for (guint i = 0; i < town->quarters->len; i++)
        g_assert_cmpuint(odd_town_quarter(town, i)->streets->len, >, 0);
}

/* Two streets run 10 m apart, and meet only at their western ends. */
static void test_shortcut(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(100, 400);
    test_way(extract, "90,40 10,40 10,50 90,50", "highway=service");
    g_autoptr(OddRealPlace) place = place_of(extract);
    OddImportOptions options = odd_import_options_default();
    options.quarter_size[0] = options.quarter_size[1] = 200;
    g_autoptr(OddTown) town = town_of(place, options, NULL);
    g_autoptr(OddRouter) router = odd_router_new(town, NULL);
    const OddPathGraph *graph = odd_router_graph(router, 0);
    OddWaypoint ends[] = {{0, odd_path_graph_nearest(graph, NULL, odd_vec(90, 40))},
                          {0, odd_path_graph_nearest(graph, NULL, odd_vec(90, 50))}};
    g_autofree double *length = odd_route_measure_each(router, &ends[0], 1, &ends[1], 1, 1);
    g_assert_cmpfloat_with_epsilon(*length, 10, 1);
}

static void test_statue_on_a_bridge(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(300, 100);
    test_way(extract, "0,50 280,50", "highway=footway");
    test_way(extract, "60,-99 400,-99 400,300 60,300 60,-99", "natural=water");
    test_node(extract, odd_vec(90, 50), "amenity=fountain");
    guint changes[ODD_N_CHANGES];
    g_autoptr(OddTown) town = import(extract, changes);
    g_assert_cmpuint(changes[ODD_CHANGE_FOOTWAYS], ==, 0);
}

static void test_across_water(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(700, 150);
    test_way(extract, "0,50 200,50", "highway=residential");
    test_way(extract, "500,50 700,50", "highway=residential");
    test_way(extract, "210,-99 490,-99 490,300 210,300 210,-99", "natural=water");
    guint changes[ODD_N_CHANGES];
    g_autoptr(OddTown) town = import(extract, changes);
    g_assert_cmpuint(changes[ODD_CHANGE_FOOTWAYS], ==, 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/import/a-street-narrows-before-a-house-is-trimmed", test_street_gives_way);
    g_test_add_func("/import/a-way-opens-a-passage", test_passage);
    g_test_add_func("/import/buildings-do-not-overlap", test_overlap);
    g_test_add_func("/import/names-pins-and-credit", test_names_and_pins);
    g_test_add_func("/import/a-reroll-moves-only-items", test_reroll);
    g_test_add_func("/import/the-sides-start-among-houses", test_starts_in_town);
    g_test_add_func("/import/blank-ground-is-no-quarter", test_blank_ground);
    g_test_add_func("/import/paths-that-pass-close-are-joined", test_shortcut);
    g_test_add_func("/import/a-monument-does-not-block-a-bridge", test_statue_on_a_bridge);
    g_test_add_func("/import/a-footway-joins-two-shores", test_across_water);
    return g_test_run();
}
