/* How the quarters of a real place are linked, in each topology. */
#include "tests/generator/import/places.h"

static const OddTopology topologies[] = {ODD_TOPOLOGY_GRID, ODD_TOPOLOGY_TORUS, ODD_TOPOLOGY_KLEIN,
                                         ODD_TOPOLOGY_CLASSIC};

typedef struct {
    guint bare, arched, mirrors;
} Links;

static Links count_links(const OddTown *town)
{
    Links links = {0};
    ODD_EACH (const OddLink, link, town->links) {
        const OddGate *a = odd_town_find_gate(town, link->a),
                      *b = odd_town_find_gate(town, link->b);
        g_assert_cmpint(a->is_bare, ==, b->is_bare);
        g_assert_cmpint(a->width, ==, b->width);
        links.bare += a->is_bare;
        links.arched += !a->is_bare;
        links.mirrors += link->mirror;
    }
    return links;
}

static OddTown *fold(const OddRealPlace *place, OddTopology topology)
{
    OddImportOptions options = odd_import_options_default();
    options.topology = topology;
    options.quarter_size[0] = options.quarter_size[1] = 110;
    return town_of(place, options, NULL);
}

static void test_jumbles(void)
{
    for (guint seed = 0; seed < 24; seed++) {
        g_test_message("seed %u", seed);
        OddVec size = {150 + 7 * seed, 260 - 5 * seed};
        g_autoptr(TestExtract) extract = test_jumble(seed, size.x, size.y);
        g_autoptr(OddRealPlace) place = place_of(extract);
        OddTopology topology = topologies[seed % G_N_ELEMENTS(topologies)];
        g_autoptr(OddTown) town = fold(place, topology);
        Links links = count_links(town);
        g_assert_cmpint(links.bare > 0, ==, topology != ODD_TOPOLOGY_CLASSIC);
        g_assert_cmpint(links.arched > 0, ==, topology != ODD_TOPOLOGY_GRID);
        g_assert_cmpint(links.mirrors > 0, ==, topology == ODD_TOPOLOGY_KLEIN);
        double covered = 0;
        for (guint i = 0; i < town->quarters->len; i++)
            covered += odd_metres(odd_town_quarter(town, i)->size.x) *
                       odd_metres(odd_town_quarter(town, i)->size.y);
        g_assert_cmpfloat_with_epsilon(covered, size.x * size.y, 20);
    }
}

static void test_no_walls_within(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(320, 320);
    test_way(extract, "0,50 320,270", "highway=residential");
    test_way(extract, "20,200 200,200 200,300 20,300 20,200", "building=yes");
    g_autoptr(OddRealPlace) place = place_of(extract);
    g_autoptr(OddTown) town = fold(place, ODD_TOPOLOGY_GRID);
    g_assert_cmpuint(town->quarters->len, >=, 6);
    double walled = 0;
    for (guint i = 0; i < town->quarters->len; i++) {
        ODD_EACH (const OddSolid, solid, odd_town_quarter(town, i)->solids) {
            walled += solid->kind == ODD_SOLID_BUILDING ? 0 : odd_metres(solid->size.x);
            g_assert_true(solid->kind != ODD_SOLID_BUILDING || solid->whole);
        }
    }
    g_assert_cmpfloat_with_epsilon(walled, 4 * 320, 10);
}

static void test_places_apart(void)
{
    for (int i = 0; i < 3; i++) {
        g_autoptr(TestExtract) extract = test_extract_new(200, 100);
        extract->longitude = 10 * i;
        test_way(extract, "0,50 200,50", "highway=residential");
        put_extract((const char *[]){"ash.osm", "elm.osm", "oak.osm"}[i], extract);
    }
    g_autoptr(OddRealPlace) places = load_files("ash.osm elm.osm oak.osm", NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(topologies); i++) {
        g_autoptr(OddTown) town = fold(places, topologies[i]);
        g_assert_cmpstr(town->name, ==, "Ash, Elm, Oak");
        g_assert_cmpuint(town->quarters->len, ==, 6);
        g_assert_cmpfloat(odd_town_quarter(town, 4)->origin[1], ==, 20);
        g_assert_cmpuint(count_links(town).arched, >=, 3);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/import/folds/any-jumble-becomes-sound", test_jumbles);
    g_test_add_func("/import/folds/walls-close-only-the-outer-rim", test_no_walls_within);
    g_test_add_func("/import/folds/places-apart-form-a-ring", test_places_apart);
    return g_test_run();
}
