/* Outlines, multipolygons and coasts, whole and broken. */
#include "tests/generator/import/places.h"

#define BLOCK "10,10 50,10 50,50 10,50 10,10"
#define YARD "20,20 40,20 40,40 20,40 20,20"

/* With a street in the north. */
static TestExtract *village(void)
{
    TestExtract *extract = test_extract_new(200, 200);
    test_way(extract, "0,5 100,5 200,5", "highway=residential");
    return extract;
}

static void assert_built(TestExtract *extract, double area, guint mended, guint broken)
{
    g_autoptr(OddRealPlace) place = place_of(extract);
    g_assert_cmpfloat_with_epsilon(built_area(place), area, 2);
    g_assert_cmpuint(place->changes[ODD_CHANGE_MENDED_SHAPES], ==, mended);
    g_assert_cmpuint(place->changes[ODD_CHANGE_BROKEN_SHAPES], ==, broken);
    test_extract_free(extract);
}

static void test_outlines(void)
{
    static const struct {
        const char *points;
        double area;
        guint mended, broken;
    } cases[] = {
        {BLOCK, 1600},
        {"10,10 10,50 50,50 50,50 50,10 10,10", 1600},
        {"10,10 50,10 50,50 10,50", 1600, 1},
        {"10,10 50,50 50,10 10,50 10,10", 800},
        {"10,10 50,10 70,10 50,10 50,50 10,50 10,10", 1600},
        {"10,10 50,10 ? 10,50 10,10", 0, 0, 1},
        {"10,10 20,10 30,20 40,20 50,30", 0, 0, 1},
        {"10,10 50,10 10,10", 0},
        {"900,10 950,10 ? 900,10", 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        TestExtract *extract = village();
        test_way(extract, cases[i].points, "building=yes");
        assert_built(extract, cases[i].area, cases[i].mended, cases[i].broken);
    }
}

/* Its ways are 1001 and 1002, which make a block; 1003, its yard; 1004, a hut in that; 1005, a ring
 * that lies apart; and 1006, the block in one piece. */
static TestExtract *with_relation(const char *members, const char *tags, const char *block_tags)
{
    static const char *const ways[] = {"10,10 50,10 50,50",
                                       "10,10 10,50 50,50",
                                       YARD,
                                       "25,25 35,25 35,35 25,35 25,25",
                                       "70,10 80,10 80,20 70,20 70,10",
                                       BLOCK};
    TestExtract *extract = village();
    g_autoptr(GString) list = g_string_new(members);
    for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autofree char *alias = g_strdup_printf("%u", 1001 + i);
        g_autofree char *id = g_strdup_printf("%" G_GINT64_FORMAT,
                                              test_way(extract, ways[i], i == 5 ? block_tags : ""));
        g_string_replace(list, alias, id, 0);
    }
    test_multipolygon(extract, tags, "%s", list->str);
    return extract;
}

static void test_multipolygons(void)
{
    static const struct {
        const char *members;
        double area;
        guint mended, broken;
    } cases[] = {
        {"inner 1003 outer 1002 outer 1001", 1200},
        {"- 1001 - 1002 - 1003", 1200},
        {"inner 1006 outer 1003", 1200},
        {"outer 1001 inner 1002 inner 1003", 1200},
        {"outer 1006 inner 1003 outer 1004", 1300},
        {"outer 1001 outer 1002 outer 1001", 1600},
        {"outer 1006 inner 1005", 1600},
        {"outer 1006 inner 9999", 1600},
        {"outer 9999 inner 1003", 0, 0, 1},
        {"outer 1001 outer 9999", 0, 0, 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].members);
        assert_built(with_relation(cases[i].members, "building=yes", ""), cases[i].area,
                     cases[i].mended, cases[i].broken);
    }
    assert_built(with_relation("outer 1006 inner 1003", "", "building=yes"), 1200, 0, 0);
}

/* The water lies in the south. */
static void assert_shore(TestExtract *extract)
{
    g_autoptr(OddRealPlace) place = place_of(extract);
    for (int x = 5; x < 200; x += 95) {
        g_assert_true(place_has(place, ODD_AREA_WATER, odd_vec(x, 190)));
        g_assert_false(place_has(place, ODD_AREA_WATER, odd_vec(x, 60)));
    }
    g_assert_false(place_has(place, ODD_AREA_WATER, odd_vec(50, 160)));
    test_extract_free(extract);
}

#define ISLET "40,150 40,170 60,170 60,150 40,150"

static void test_coasts(void)
{
    static const char *const coasts[][2] = {
        {"-500,100 100,110", "100,110 700,90"},
        {"? 2,100 100,110", "100,110 198,90 ?"},
        {"-500,100 80,110", "110,110 700,90"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(coasts); i++) {
        TestExtract *extract = village();
        test_way(extract, coasts[i][1], "natural=coastline");
        test_way(extract, coasts[i][0], "natural=coastline");
        test_way(extract, ISLET, "natural=coastline");
        assert_shore(extract);
    }
}

static void test_half_a_lake(void)
{
    static const char *const shores[] = {"-500,100 100,110 700,90", "700,90 100,110 -500,100",
                                         "? 1,100 100,110 199,90 ?"};
    for (size_t i = 0; i < G_N_ELEMENTS(shores); i++) {
        TestExtract *extract = village();
        int shore = (int)test_way(extract, shores[i], "");
        int islet = (int)test_way(extract, ISLET, "");
        test_multipolygon(extract, "natural=water", "outer %d outer 9999 inner %d", shore, islet);
        assert_shore(extract);
    }
}

static void test_rivers(void)
{
    g_autoptr(TestExtract) extract = village();
    test_way(extract, "-50,50 250,50", "waterway=canal|width=12");
    test_way(extract, "-50,100 250,100", "waterway=stream|tunnel=culvert");
    test_way(extract, "90,30 110,30 110,70 90,70 90,30", "man_made=bridge");
    g_autoptr(OddRealPlace) place = place_of(extract);
    g_assert_true(place_has(place, ODD_AREA_WATER, odd_vec(20, 55)));
    g_assert_false(place_has(place, ODD_AREA_WATER, odd_vec(20, 57)));
    g_assert_false(place_has(place, ODD_AREA_WATER, odd_vec(100, 50)));
    g_assert_false(place_has(place, ODD_AREA_WATER, odd_vec(20, 100)));
}

static void test_ways_with_gaps(void)
{
    g_autoptr(TestExtract) extract = test_extract_new(200, 200);
    test_way(extract, "-9000,20 50,20 ? 100,20 ? ? ? 150,20 9000,20", "highway=residential");
    g_autoptr(OddRealPlace) place = place_of(extract);
    g_assert_cmpuint(place->ways->len, ==, 2);
    const GArray *points = g_array_index(place->ways, OddPlaceWay, 0).points;
    g_assert_cmpuint(points->len, ==, 3);
    g_assert_cmpfloat_with_epsilon(g_array_index(points, OddVec, 0).x, -ODD_PLACE_MARGIN, 0.01);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/osm/shapes/outlines", test_outlines);
    g_test_add_func("/osm/shapes/multipolygons", test_multipolygons);
    g_test_add_func("/osm/shapes/the-sea-is-right-of-the-coast", test_coasts);
    g_test_add_func("/osm/shapes/half-a-lake-lies-away-from-the-streets", test_half_a_lake);
    g_test_add_func("/osm/shapes/rivers", test_rivers);
    g_test_add_func("/osm/shapes/ways-with-gaps", test_ways_with_gaps);
    return g_test_run();
}
