/* Extracts as tools and people save them, through the command. */
#include "generator/osm/sketch.h"
#include "shared/base/random.h"
#include "tests/generator/import/places.h"

#define IMPORT "\"$program\" import --force "

static void run(const char *script)
{
    g_free(shell_output(script, 0, "Žďár"));
}

static void assert_same_town(const char *script)
{
    g_test_message("%s", script);
    run(script);
    g_assert_true(files_equal("clean.town.json", "other.town.json"));
}

static TestExtract *put_clean(void)
{
    TestExtract *extract = test_jumble(1, 260, 200);
    test_node(extract, odd_vec(100, 100), "place=village|name=Žďár");
    put_extract("map.osm", extract);
    run(IMPORT "map.osm -o clean.town.json");
    return extract;
}

static void test_forms(void)
{
    g_autoptr(TestExtract) extract = put_clean();
    assert_same_town(IMPORT "- -o other.town.json --jobs 1 <map.osm");
    assert_same_town("osmium cat map.osm -o map.osm.pbf; " IMPORT "map.osm.pbf -o other.town.json");
    assert_same_town("osmium cat map.osm -f pbf,pbf_compression=lz4 | " IMPORT
                     "- -o other.town.json");
    assert_same_town("cat map.osm.pbf | " IMPORT "- -o other.town.json");
    assert_same_town("{ printf '\\357\\273\\277'; sed 's/$/\\r/' map.osm; } >MAP.OSM; " IMPORT
                     "MAP.OSM -o other.town.json");
    assert_same_town("sed s/UTF-8/UTF-16/ map.osm | iconv -f UTF-8 -t UTF-16 >a.osm; " IMPORT
                     "a.osm -o other.town.json");
    assert_same_town(IMPORT "map.osm map.osm.pbf -o other.town.json");
    assert_same_town("grep -v '^ <node' map.osm >a.osm; grep -v '^ <way' map.osm >b.osm; " IMPORT
                     "a.osm b.osm -o other.town.json");

    OddRandom random = odd_random_stream(1, "order", 0);
    odd_random_shuffle(&random, extract->lines->pdata, extract->lines->len, sizeof(void *));
    put_extract("map.osm", extract);
    test_enter_comma_locale();
    assert_same_town(IMPORT "map.osm -o other.town.json");
    test_leave_comma_locale();
}

static guint count_buildings(const char *elements)
{
    g_autofree char *text = g_strconcat(
        "<osm version='0.6'><node id='-1' lat='0' lon='0'/><node id='-2' lat='0' lon='0.0002'/>"
        "<node id='-3' lat='0.0002' lon='0'/><way id='9'><nd ref='-1'/><nd ref='-2'/><tag "
        "k='highway' v='service'/></way>",
        elements, "</osm>", NULL);
    put_file("map.osm", text);
    g_autoptr(OddRealPlace) place = load_files("map.osm", NULL, NULL);
    return place->buildings->len;
}

#define HUT                                                                                        \
    "<nd ref='-1'/><nd ref='-2'/><nd ref='-3'/><nd ref='-1'/><tag k='building' v='yes'/></way>"

static void test_editors(void)
{
    g_assert_cmpuint(count_buildings("<way id='-5' action='modify'>" HUT), ==, 1);
    g_assert_cmpuint(count_buildings("<way id='5' action='delete'>" HUT), ==, 0);
    g_assert_cmpuint(
        count_buildings("<way id='5' version='2' visible='false'/><way id='5' version='1'>" HUT),
        ==, 0);
    g_assert_cmpuint(
        count_buildings("<way id='5'><nd ref='7' lat='0' lon='0'/><nd ref='8' lat='0' "
                        "lon='0.0001'/><nd ref='9' lat='0.0001' lon='0'/>"
                        "<nd ref='7' lat='0' lon='0'/><tag k='building' v='yes'/></way>"),
        ==, 1);
}

static void assert_size(const char *names, const OddGeoBox *box, double width, double height)
{
    g_autoptr(OddRealPlace) place = load_files(names, box, NULL);
    g_assert_cmpfloat_with_epsilon(place->size.x, width, 0.5);
    g_assert_cmpfloat_with_epsilon(place->size.y, height, 0.5);
    g_assert_cmpuint(place->buildings->len, >, 0);
    g_assert_null(place->next);
}

static void test_area(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(300, 200);
    test_way(extract, "20,20 120,20 120,80 20,80 20,20", "building=yes");
    test_way(extract, "-900,5 900,5", "highway=primary");
    put_extract("a.osm", extract);
    assert_size("a.osm", NULL, 300, 200);
    assert_size("a.osm", &(OddGeoBox){0, -0.001, 0.001, 0}, 111.3, 110.6);
    extract->longitude = 0.002;
    put_extract("b.osm", extract);
    assert_size("a.osm b.osm", NULL, 522.6, 200);
    extract->size = odd_vec(0, 0);
    put_extract("a.osm", extract);
    assert_size("a.osm", NULL, 130, 90);

    g_autoptr(TestExtract) astride = test_extract_new(300, 200);
    astride->longitude = 179.999;
    test_way(astride, "20,20 220,20 220,80 20,80 20,20", "building=yes");
    put_extract("a.osm", astride);
    assert_size("a.osm", NULL, 300, 200);
}

/* It has too many nodes to be held whole. */
static void test_box_in_a_large_file(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(90000, 90000);
    int near = (int)test_way(extract, "5000,80 50,80 50,5000", "");
    int far = (int)test_way(extract, "50,5000 5000,5000 5000,80", "");
    test_multipolygon(extract, "leisure=park", "outer %d outer %d", near, far);
    test_way(extract, "10,10 30,10 30,30 10,30 10,10", "building=yes");
    for (int i = 0; i < 110000; i++)
        test_node(extract, odd_vec(3000 + i * 0.5, 7000), "");
    put_extract("land.osm", extract);
    program_fails("import land.osm -o a.town.json", 1, "--bbox");
    g_autoptr(OddRealPlace) place = load_files("land.osm", &(OddGeoBox){0, -0.001, 0.001, 0}, NULL);
    g_assert_cmpfloat_with_epsilon(built_area(place), 400, 1);
    g_assert_true(place_has(place, ODD_AREA_PARK, odd_vec(100, 100)));
    g_assert_cmpuint(place->changes[ODD_CHANGE_MENDED_SHAPES], ==, 0);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"", "empty"},
        {"{\"elements\": []}", "JSON"},
        {"<html><body>Too many requests</body></html>", "html"},
        {"<osm version='0.6'>\n<node id='1' lat='0' lon='0'/>\n<way", "line 3"},
        {"<osm version='0.6'><remark>runtime error: Query timed out</remark></osm>", "timed out"},
        {"<osm version='0.6'><node id='1' lat='0' lon='0'/></osm>", "no buildings and no streets"},
    };
    g_autoptr(TestExtract) extract = put_clean();
    g_autofree char *before = get_file("clean.town.json");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        put_file("bad.osm", cases[i][0]);
        program_fails("import bad.osm --force -o clean.town.json", 1, cases[i][1]);
    }
    shell_succeeds("osmium cat map.osm -f pbf | head -c 900 >torn.osm.pbf; gzip -k map.osm");
    program_fails("import torn.osm.pbf -o b.town.json", 1, "torn.osm.pbf");
    program_fails("import map.osm.gz -o b.town.json", 1, "Unpack");
    program_fails("import map.osm --bbox 7,46,7.01,46.01 -o b.town.json", 1, "outside the extract");
    program_fails("import map.osm --bbox 1,2,3 -o b.town.json", 2, "west, south, east and north");
    program_fails("import map.osm --topology ring -o b.town.json", 2, "klein");
    program_fails("import map.osm -o clean.town.json", 1, "--force");
    g_autofree char *kept = get_file("clean.town.json");
    g_assert_cmpstr(kept, ==, before);
}

static void test_sketch(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(300, 200);
    test_way(extract, "20,20 120,20 120,80 20,80 20,20", "building=yes");
    test_way(extract, "0,5 300,5", "highway=primary");
    put_extract("a.osm", extract);
    g_autofree char *path = test_path("a.osm");
    g_autoptr(OddSketch) sketch = odd_sketch_load((const char *[]){path, NULL}, NULL, NULL, NULL);
    g_assert_cmpfloat_with_epsilon(odd_geo_box_size(sketch->bounds).x, 300, 0.1);
    g_assert_cmpfloat_with_epsilon(odd_polygon_area(sketch->lines[ODD_SKETCH_BUILDING]), 6000, 2);
    g_assert_cmpuint(sketch->lines[ODD_SKETCH_MAIN_STREET]->points->len, ==, 2);
    g_assert_cmpuint(sketch->dots->len, ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/osm/files/every-form-gives-one-town", test_forms);
    g_test_add_func("/osm/files/from-editors-and-overpass", test_editors);
    g_test_add_func("/osm/files/the-area", test_area);
    g_test_add_func("/osm/files/a-box-in-a-large-file", test_box_in_a_large_file);
    g_test_add_func("/osm/files/refusals-name-the-cause", test_refusals);
    g_test_add_func("/osm/files/sketch", test_sketch);
    return g_test_run();
}
