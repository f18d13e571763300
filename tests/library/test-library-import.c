/* Importing through the public library. */
#include "tests/library/public.h"

#include <math.h>

/* On the equator, where 0.0001° is about 11.1 m. The area is 222 by 111 m. A street runs through it
 * from west to east, with a house and a long hall to its north and a tunnel under it. */
#define BOUNDS "<bounds minlat='0' minlon='0' maxlat='0.001' maxlon='0.002'/>"

static const char streets[] =
    "<osm version='0.6'>" BOUNDS
    "<node id='1' lat='0.0004' lon='-0.0001'/><node id='2' lat='0.0004' lon='0.0021'/>"
    "<node id='3' lat='0.0001' lon='0.0005'/><node id='4' lat='0.0009' lon='0.0005'/>"
    "<way id='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='residential'/>"
    "<tag k='name' v='Line Street'/><tag k='surface' v='sett'/></way>"
    "<way id='2'><nd ref='3'/><nd ref='4'/><tag k='highway' v='primary'/>"
    "<tag k='tunnel' v='yes'/><tag k='layer' v='-1'/></way></osm>";

static const char houses[] =
    "<osm version='0.6'>" BOUNDS
    "<node id='11' lat='0.0006' lon='0.0001'/><node id='12' lat='0.0006' lon='0.0002'/>"
    "<node id='13' lat='0.0007' lon='0.0002'/><node id='14' lat='0.0007' lon='0.0001'/>"
    "<node id='21' lat='0.0006' lon='0.0003'/><node id='22' lat='0.0006' lon='0.0018'/>"
    "<node id='23' lat='0.0008' lon='0.0018'/><node id='24' lat='0.0008' lon='0.0003'/>"
    "<way id='10'><nd ref='11'/><nd ref='12'/><nd ref='13'/><nd ref='14'/><nd ref='11'/>"
    "<tag k='building' v='house'/><tag k='name' v='Zero House'/><tag k='building:levels' v='3'/>"
    "<tag k='roof:shape' v='hipped'/><tag k='roof:colour' v='#804020'/></way>"
    "<way id='20'><nd ref='21'/><nd ref='22'/><nd ref='23'/><nd ref='24'/><nd ref='21'/>"
    "<tag k='building' v='yes'/></way></osm>";

static OddtownTown *import(guint64 seed, const OddtownImportOptions *options, OddtownError **error)
{
    put_file("null-island.osm", streets);
    put_file("houses.osm", houses);
    g_autofree char *first = test_path("null-island.osm");
    g_autofree char *second = test_path("houses.osm");
    return oddtown_town_import((const char *[]){first, second, NULL}, seed, options, error);
}

static void test_bytes(void)
{
    assert_as_command(import(1, NULL, NULL), "import null-island.osm houses.osm");

    OddtownImportOptions options;
    oddtown_import_options_init(&options, sizeof options);
    options.box = &(OddtownGeoBox){0, 0.0002, 0.0015, 0.001};
    options.topology = "klein";
    options.style = "old-town";
    options.mirrors = 0.5;
    options.quarter_width = 70;
    options.quarter_height = 120;
    options.threads = 1;
    assert_as_command(import(7, &options, NULL),
                      "import null-island.osm houses.osm --force --seed 7 --topology klein "
                      "--bbox 0,0.0002,0.0015,0.001 --style old-town --mirrors 0.5 "
                      "--quarter-size 70x120");
}

static const OddtownSolid *find_solid(const OddtownTown *town, int32_t quarter, const char *osm)
{
    const OddtownSolid *solid;
    for (size_t i = 0; (solid = oddtown_town_solid(town, quarter, i)); i++)
        if (g_strcmp0(solid->osm, osm) == 0)
            return solid;
    g_assert_not_reached();
}

static void assert_spans(const OddtownRing *ring, double west, double east)
{
    double least = INFINITY, most = -INFINITY;
    for (size_t i = 0; i < ring->n_points; i++) {
        least = fmin(least, ring->points[i].x);
        most = fmax(most, ring->points[i].x);
    }
    g_assert_cmpfloat_with_epsilon(least, west, 0.5);
    g_assert_cmpfloat_with_epsilon(most, east, 0.5);
}

static void test_objects(void)
{
    g_autoptr(OddtownTown) town = import(1, NULL, NULL);
    g_autoptr(OddtownProblems) problems = oddtown_town_check(town);
    g_assert_null(oddtown_problem(problems, 0));
    const OddtownTownInfo *info = oddtown_town_info(town);
    g_assert_cmpstr(info->name, ==, "Null Island");
    assert_contains(info->credit, "OpenStreetMap");
    assert_contains(info->notes, "underground");

    const OddtownQuarter *west = oddtown_town_quarter(town, 0);
    g_assert_cmpstr(west->pattern, ==, "imported");
    g_assert_true(west->has_origin && west->latitude == 0.001 && west->longitude == 0);
    const OddtownStreet *street = oddtown_town_street(town, west->id, 0);
    g_assert_cmpstr(street->osm, ==, "way/1");
    g_assert_cmpstr(street->name, ==, "Line Street");
    g_assert_cmpstr(street->surface, ==, "cobbles");

    const OddtownSolid *house = find_solid(town, west->id, "way/10");
    g_assert_cmpstr(house->name, ==, "Zero House");
    g_assert_cmpint(house->storeys, ==, 3);
    g_assert_cmpstr(house->roof, ==, "hipped");
    g_assert_true(house->has_roof_colour);
    g_assert_cmpmem(house->roof_colour, 3, "\x80\x40\x20", 3);
    g_assert_cmpuint(house->n_whole_rings, ==, 0);

    const OddtownSolid *hall = find_solid(town, west->id, "way/20");
    assert_spans(hall->rings, 33.4, west->size.x);
    g_assert_cmpuint(hall->n_whole_rings, ==, 1);
    assert_spans(hall->whole_rings, 33.4, 200.3);
}

static void test_bad_options(void)
{
    const struct {
        OddtownErrorCode code;
        const char *words;
        OddtownImportOptions options;
    } cases[] = {
        {ODDTOWN_ERROR_ARGUMENT, "must be grid", {.topology = "ring"}},
        {ODDTOWN_ERROR_ARGUMENT, "gothic", {.style = "gothic"}},
        {ODDTOWN_ERROR_ARGUMENT, "from 40", {.quarter_width = 100}},
        {ODDTOWN_ERROR_ARGUMENT, "west must be less", {.box = &(OddtownGeoBox){1, 0, 0, 1}}},
        {ODDTOWN_ERROR_ARGUMENT, "in degrees", {.box = &(OddtownGeoBox){0, NAN, 1, 1}}},
        {ODDTOWN_ERROR_LIMIT, "km", {.box = &(OddtownGeoBox){0, 0, 1, 1}}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        OddtownImportOptions options = cases[i].options;
        options.struct_size = sizeof options;
        OddtownError *error = NULL;
        g_assert_null(import(1, &options, &error));
        assert_error(&error, cases[i].code, cases[i].words);
    }
}

static void test_bad_files(void)
{
    OddtownError *error = NULL;
    g_assert_null(oddtown_town_import((const char *[]){NULL}, 1, NULL, &error));
    assert_error(&error, ODDTOWN_ERROR_ARGUMENT, "no file");

    g_autofree char *path = test_path("torn.osm");
    g_assert_null(oddtown_town_import((const char *[]){path, NULL}, 1, NULL, &error));
    assert_error(&error, ODDTOWN_ERROR_FILE, "torn.osm");
    put_file("torn.osm", "<osm version='0.6'><node id=");
    g_assert_null(oddtown_town_import((const char *[]){path, NULL}, 1, NULL, &error));
    assert_error(&error, ODDTOWN_ERROR_INVALID, "torn.osm");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/library/import/has-the-bytes-of-the-command", test_bytes);
    g_test_add_func("/library/import/gives-what-the-extract-says", test_objects);
    g_test_add_func("/library/import/names-a-bad-option", test_bad_options);
    g_test_add_func("/library/import/names-a-bad-file", test_bad_files);
    return g_test_run();
}
