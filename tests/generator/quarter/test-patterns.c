/* What makes a generated quarter look like a place: its streets, houses, water, border and doors.
 */
#include "generator/quarter/build.h"

#include "generator/quarter/border.h"
#include "generator/quarter/line.h"
#include "shared/base/clip.h"
#include "shared/base/trig.h"
#include "shared/town/gate.h"
#include "tests/generator/quarter/samples.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

enum {
    SEEDS = 8,
    FIRST_PIN = 9000,
};

static OddQuarter *plot_for(const char *style, OddPattern pattern, guint seed)
{
    OddQuarter *quarter = sample_plot(seed, 220, 200, 3);
    quarter->pattern = pattern ? pattern : odd_style_builtin(style)->pattern;
    return quarter;
}

static void build(OddQuarter *quarter, const char *style, guint seed)
{
    OddBuildOptions options = odd_build_options(seed, odd_style_builtin(style));
    sample_build(quarter, ODD_STAGE_STREETS, &options);
    assert_sound(quarter, seed);
}

static OddQuarter *built(const char *style, OddPattern pattern, guint seed)
{
    OddQuarter *quarter = plot_for(style, pattern, seed);
    build(quarter, style, seed);
    return quarter;
}

static double shared_area(const OddPolygon *a, const OddPolygon *b)
{
    g_autoptr(OddPolygon) both = odd_polygon_intersect(a, b);
    return odd_polygon_area(both);
}

/* The share of the streets' length that runs within 3 degrees of the best pair of right angles. */
static double squareness(const OddQuarter *quarter)
{
    double by_degree[90] = {0};
    double total = 0;
    ODD_EACH (const OddStreet, street, quarter->streets) {
        for (guint i = 1; i < odd_street_count_points(street); i++) {
            OddVec way = odd_vec_sub(odd_street_point(street, i), odd_street_point(street, i - 1));
            for (int near = -3; near <= 3; near++)
                by_degree[((int)odd_azimuth(way) + 90 + near) % 90] += odd_vec_length(way);
            total += odd_vec_length(way);
        }
    }
    double most = 0;
    for (int i = 0; i < 90; i++)
        most = MAX(most, by_degree[i]);
    return most / total;
}

static void test_patterns_differ(void)
{
    static const OddRange expected[] = {
        [ODD_PATTERN_RING_ROAD] = {0.8, 1}, [ODD_PATTERN_ORGANIC] = {0, 0.33},
        [ODD_PATTERN_RADIAL] = {0, 0.33},   [ODD_PATTERN_GRIDIRON] = {0.45, 0.95},
        [ODD_PATTERN_CURVES] = {0, 0.33},
    };
    for (OddPattern pattern = ODD_PATTERN_RING_ROAD; pattern < ODD_PATTERN_DRAWN; pattern++) {
        double mean = 0;
        for (guint seed = 0; seed < SEEDS; seed++) {
            g_autoptr(OddQuarter) quarter = built("downtown", pattern, seed);
            mean += squareness(quarter) / SEEDS;
        }
        g_assert_cmpfloat(mean, >=, expected[pattern].low);
        g_assert_cmpfloat(mean, <=, expected[pattern].high);
    }
}

static void test_streets_have_ranks_and_names(void)
{
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(OddQuarter) quarter = built("old-town", 0, seed);
        g_autoptr(GHashTable) widths = g_hash_table_new(NULL, NULL);
        g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
        ODD_EACH (const OddStreet, street, quarter->streets) {
            g_assert_nonnull(street->name);
            g_assert_cmpint(street->surface, ==, ODD_SURFACE_COBBLES);
            g_hash_table_add(widths, GINT_TO_POINTER(street->width));
            g_hash_table_add(names, (char *)street->name);
        }
        /* The gates' streets, main streets, side streets and alleys. */
        g_assert_cmpuint(g_hash_table_size(widths), ==, 4);
        g_assert_cmpuint(g_hash_table_size(names), >=, quarter->streets->len - 5);
    }
}

typedef struct {
    guint all, touching, winged, with_courtyard;
} Houses;

static void count_houses(const OddQuarter *quarter, Houses *houses)
{
    ODD_EACH (const OddSolid, house, quarter->solids) {
        if (house->kind != ODD_SOLID_BUILDING)
            continue;
        g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
        odd_footprint_cut_up(&house->footprint, pieces);
        bool touches = false;
        ODD_EACH (const OddSolid, other, quarter->solids)
            ODD_EACH (const OddConvex, piece, pieces)
                touches = touches || (other != house && other->kind == ODD_SOLID_BUILDING &&
                                      odd_footprint_overlaps(&other->footprint, piece, -0.05));
        houses->all++;
        houses->touching += touches;
        houses->winged += pieces->len > 1 && !house->holes;
        houses->with_courtyard += house->holes != NULL;
    }
}

static void test_terraces_and_detached_houses(void)
{
    Houses old = {0};
    Houses leafy = {0};
    guint fences = 0;
    for (guint seed = 0; seed < SEEDS / 2; seed++) {
        g_autoptr(OddQuarter) town = built("old-town", 0, seed);
        g_autoptr(OddQuarter) suburb = built("suburb", 0, seed);
        count_houses(town, &old);
        count_houses(suburb, &leafy);
        ODD_EACH (const OddSolid, solid, suburb->solids)
            fences += solid->kind != ODD_SOLID_PROP && solid->height < 150;
    }
    g_assert_cmpfloat(old.touching, >, 0.9 * old.all);
    g_assert_cmpfloat(old.winged, >, 0.15 * old.all);
    g_assert_cmpuint(old.with_courtyard, >, 0);
    g_assert_cmpuint(leafy.touching, ==, 0);
    g_assert_cmpfloat(leafy.winged, >, 0.3 * leafy.all);
    g_assert_cmpuint(fences, >, 2 * leafy.all);
}

static void test_every_house_faces_a_street(void)
{
    for (guint seed = 0; seed < SEEDS; seed++) {
        const char *style = seed % 2 ? "canals" : "suburb";
        g_autoptr(OddQuarter) quarter = built(style, 0, seed);
        g_autoptr(OddPolygon) pavement = odd_quarter_pavement(quarter);
        ODD_EACH (const OddSolid, house, quarter->solids) {
            OddBox box = odd_solid_box(house);
            OddBox yard = {
                odd_box_to_map(&box, odd_vec(0, -box.half.y)), {box.half.x, 6}, box.axis};
            OddConvex before = odd_convex_box(yard);
            g_autoptr(OddPolygon) ground = odd_polygon_new();
            odd_polygon_add_convex(ground, &before);
            if (house->kind == ODD_SOLID_BUILDING)
                g_assert_cmpfloat(shared_area(ground, pavement), >, 0);
        }
    }
}

static void test_water_has_bridges_and_boats(void)
{
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(OddQuarter) quarter = built(seed % 2 ? "canals" : "harbour", 0, seed);
        g_autoptr(OddPolygon) water = odd_quarter_water(quarter);
        g_autoptr(OddPolygon) pavement = odd_quarter_pavement(quarter);
        g_assert_cmpfloat(odd_polygon_area(water), >, 1000);
        g_assert_cmpfloat(shared_area(water, pavement), >, 20);
        guint boats = 0;
        ODD_EACH (const OddSolid, solid, quarter->solids) {
            g_autoptr(OddPolygon) ground = odd_footprint_polygon(&solid->footprint);
            double wet = shared_area(ground, water) / odd_polygon_area(ground);
            bool is_boat = g_strcmp0(solid->look, "boat") == 0;
            boats += is_boat;
            if (is_boat)
                g_assert_cmpfloat(wet, >, 0.95);
            else if (solid->kind == ODD_SOLID_BUILDING)
                g_assert_cmpfloat(wet, <, 0.02);
        }
        g_assert_cmpuint(boats, >, 0);
    }
}

static void test_border_is_seldom_a_rectangle(void)
{
    guint irregular = 0;
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(OddQuarter) quarter = built("old-town", ODD_PATTERN_ORGANIC + seed % 4, seed);
        guint slanting = 0;
        ODD_EACH (const OddArea, area, quarter->areas) {
            g_autoptr(OddPolygon) ground = odd_footprint_polygon(&area->footprint);
            OddRing ring = odd_polygon_ring(ground, 0);
            for (guint i = 0; odd_area_is_meadow(quarter, area) && i < ring.count; i++) {
                OddVec side = odd_vec_sub(odd_ring_point(ring, i + 1), ring.points[i]);
                slanting += MIN(fabs(side.x), fabs(side.y)) > 2;
            }
        }
        irregular += slanting >= 3;
    }
    g_assert_cmpuint(irregular, >=, SEEDS * 3 / 4);
}

static void test_door_stands_before_a_house(void)
{
    for (guint seed = 0; odd_style_names[seed]; seed++) {
        g_autoptr(OddQuarter) quarter = plot_for(odd_style_names[seed], 0, seed);
        OddGate door = {
            .id = 9, .is_door = true, .width = ODD_DOOR_WIDTH, .height = ODD_DOOR_HEIGHT};
        g_array_append_val(quarter->gates, door);
        build(quarter, odd_style_names[seed], seed);
        OddGateFrame frame = odd_gate_frame(
            quarter, &g_array_index(quarter->gates, OddGate, quarter->gates->len - 1));
        guint houses = 0;
        ODD_EACH (const OddSolid, solid, quarter->solids)
            houses += solid->kind == ODD_SOLID_BUILDING &&
                      odd_footprint_distance(&solid->footprint,
                                             odd_vec_step(frame.middle, frame.outward, 0.2)) == 0;
        g_assert_cmpuint(houses, ==, 1);
        ODD_EACH (const OddItem, item, quarter->items)
            g_assert_cmpfloat(odd_vec_distance(odd_point_metres(item->at), frame.middle), >, 6.9);
    }
}

/* A winding street, a round square, and a park where a ring road would run. */
static void draw_by_hand(OddQuarter *quarter)
{
    OddStreet street = {
        .id = FIRST_PIN, .pinned = true, .from = {4000, 6000}, .to = {18000, 6000}, .width = 700};
    street.via = g_array_new(false, false, sizeof(OddPoint));
    for (int i = 1; i < 7; i++)
        g_array_append_vals(street.via,
                            &(OddPoint){4000 + 2000 * i, 6000 + odd_cm(15 * odd_sin(50.0 * i))}, 1);
    g_array_append_val(quarter->streets, street);
    g_autoptr(OddPolygon) round = odd_polygon_new();
    OddConvex disc = odd_convex_disc(odd_vec(80, 130), 20);
    odd_polygon_add_convex(round, &disc);
    OddArea areas[] = {
        {.id = FIRST_PIN + 1, .pinned = true, .kind = ODD_AREA_PLAZA},
        {.id = FIRST_PIN + 2,
         .pinned = true,
         .kind = ODD_AREA_PARK,
         .at = {19000, 17000},
         .size = {4000, 3600}},
    };
    g_assert_true(odd_footprint_trace(&areas[0].footprint, round, 0));
    g_array_append_vals(quarter->areas, areas, G_N_ELEMENTS(areas));
}

static void test_pinned_areas_are_not_crossed(void)
{
    for (guint seed = 0; seed < sample_count(24); seed++) {
        const char *style = odd_style_names[seed % 7];
        g_autoptr(OddQuarter) quarter = plot_for(style, ODD_PATTERN_RING_ROAD + seed % 6, seed);
        draw_by_hand(quarter);
        build(quarter, style, seed);
        g_autoptr(OddPolygon) covered = odd_quarter_pavement(quarter);
        ODD_EACH (const OddSolid, solid, quarter->solids) {
            g_autoptr(OddPolygon) ground = odd_footprint_polygon(&solid->footprint);
            if (solid->kind != ODD_SOLID_PROP)
                odd_polygon_add(covered, ground);
        }
        for (guint i = 0; i < 2; i++) {
            g_autoptr(OddPolygon) pinned =
                odd_footprint_polygon(&g_array_index(quarter->areas, OddArea, i).footprint);
            g_autoptr(OddPolygon) core = odd_polygon_offset(pinned, -0.03);
            g_assert_cmpfloat(shared_area(covered, core), ==, 0);
        }
    }
}

static void test_pinned_street_seeds_the_graph(void)
{
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(OddQuarter) quarter =
            plot_for("old-town", ODD_PATTERN_RING_ROAD + seed % 5, seed);
        draw_by_hand(quarter);
        build(quarter, "old-town", seed);
        const OddStreet *pinned = &g_array_index(quarter->streets, OddStreet, 0);
        guint meeting = 0;
        ODD_EACH (const OddStreet, street, quarter->streets) {
            double alongside = 0;
            bool meets = false;
            for (guint i = 1; street != pinned && i < odd_street_count_points(street); i++) {
                OddVec a = odd_street_point(street, i - 1);
                OddVec b = odd_street_point(street, i);
                for (int step = 0; step <= 20; step++) {
                    OddVec at = odd_vec_lerp(a, b, step / 20.0);
                    bool is_on = odd_vec_distance(odd_street_nearest(pinned, at), at) < 3.5;
                    meets |= is_on;
                    alongside += is_on * odd_vec_distance(a, b) / 20;
                }
            }
            meeting += meets;
            g_assert_cmpfloat(alongside, <, 45);
        }
        g_assert_cmpuint(meeting, >=, 2);
    }
}

static double street_length(const OddQuarter *quarter)
{
    double length = 0;
    ODD_EACH (const OddStreet, street, quarter->streets)
        length += odd_street_length(street);
    return length;
}

static guint count_bridges(const OddQuarter *quarter)
{
    g_autoptr(OddPolygon) water = odd_quarter_water(quarter);
    g_autoptr(OddPolygon) pavement = odd_quarter_pavement(quarter);
    g_autoptr(OddPolygon) decks = odd_polygon_intersect(water, pavement);
    return odd_polygon_count_rings(decks);
}

static void test_pinned_canals_get_quays_and_bridges(void)
{
    double lengths[2] = {0};
    guint bridges[2] = {0};
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(OddQuarter) quarter = plot_for("canals", 0, seed);
        for (guint pass = 0; pass < 2; pass++) {
            build(quarter, "canals", seed + 100 * pass);
            lengths[pass] += street_length(quarter);
            bridges[pass] += count_bridges(quarter);
            ODD_EACH (OddArea, area, quarter->areas)
                area->pinned = area->kind == ODD_AREA_WATER;
        }
    }
    g_assert_cmpfloat(lengths[1], >, 0.85 * lengths[0]);
    g_assert_cmpfloat(bridges[1], >, 0.7 * bridges[0]);
}

static void test_town_grows_on_both_sides_of_a_long_park(void)
{
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(OddQuarter) quarter = plot_for("old-town", ODD_PATTERN_ORGANIC + seed % 4, seed);
        OddArea park = {.id = FIRST_PIN,
                        .pinned = true,
                        .kind = ODD_AREA_PARK,
                        .at = {11000, 10000},
                        .size = {5000, 19000}};
        g_array_append_val(quarter->areas, park);
        build(quarter, "old-town", seed);
        guint houses[2] = {0};
        ODD_EACH (const OddSolid, solid, quarter->solids)
            houses[solid->at.x > park.at.x] += solid->kind == ODD_SOLID_BUILDING;
        g_assert_cmpuint(MIN(houses[0], houses[1]), >, 30);
    }
}

/* A gridiron lays each street twice, once for the block on either side. */
static void test_no_crossing_along_one_line(void)
{
    OddVec from = {31.7, 52.3};
    for (int degrees = 0; degrees < 360; degrees++) {
        OddVec way = odd_direction(degrees + 0.37);
        g_assert_true(
            isinf(odd_ray_segment(from, odd_vec_scale(way, 14), odd_vec_step(from, way, 20.1),
                                  odd_vec_step(from, way, 33.3))));
    }
}

static void test_drawn_builds_along_the_authors_streets(void)
{
    g_autoptr(OddQuarter) quarter = plot_for("old-town", ODD_PATTERN_DRAWN, 1);
    draw_by_hand(quarter);
    g_array_index(quarter->streets, OddStreet, 0).pinned = false;
    build(quarter, "old-town", 1);
    g_assert_cmpuint(quarter->streets->len, ==, 1);
    const OddStreet *street = &g_array_index(quarter->streets, OddStreet, 0);
    g_assert_true(street->pinned);
    const OddFootprint *square = &g_array_index(quarter->areas, OddArea, 0).footprint;
    guint houses = 0;
    guint on_square = 0;
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        OddVec at = odd_point_metres(solid->at);
        houses += solid->kind == ODD_SOLID_BUILDING;
        if (solid->kind != ODD_SOLID_BUILDING)
            continue;
        double to_square = odd_footprint_distance(square, at);
        on_square += to_square < 12;
        g_assert_cmpfloat(MIN(odd_vec_distance(odd_street_nearest(street, at), at), to_square), <,
                          20);
    }
    g_assert_cmpuint(houses, >, 20 + on_square);
    g_assert_cmpuint(on_square, >, 5);
}

static void test_street_added_to_a_bare_quarter_stays(void)
{
    g_autoptr(OddQuarter) quarter = built("old-town", ODD_PATTERN_DRAWN, 1);
    quarter->has_seed = true;
    OddStreet street = {.id = FIRST_PIN, .from = {4000, 6000}, .to = {18000, 6000}, .width = 700};
    g_array_append_val(quarter->streets, street);
    for (guint seed = 2; seed < 4; seed++) {
        build(quarter, "old-town", seed);
        g_assert_cmpuint(quarter->streets->len, ==, 1);
    }
}

static void test_none_is_never_generated(void)
{
    g_autoptr(OddQuarter) quarter = built("suburb", 0, 2);
    quarter->pattern = ODD_PATTERN_NONE;
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter);
    build(quarter, "old-town", 3);
    g_assert_true(quarters_equal(before, quarter));

    g_autoptr(OddQuarter) bare = built("old-town", ODD_PATTERN_NONE, 2);
    g_assert_cmpuint(bare->streets->len, ==, 0);
    ODD_EACH (const OddSolid, solid, bare->solids)
        g_assert_cmpint(solid->kind, ==, ODD_SOLID_WALL);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        GTestFunc test;
    } tests[] = {
        {"/quarter/patterns/only-grids-run-square", test_patterns_differ},
        {"/quarter/patterns/streets-have-ranks-and-names", test_streets_have_ranks_and_names},
        {"/quarter/patterns/terraces-share-walls-and-gardens-have-fences",
         test_terraces_and_detached_houses},
        {"/quarter/patterns/every-house-faces-a-street", test_every_house_faces_a_street},
        {"/quarter/patterns/water-has-bridges-and-boats", test_water_has_bridges_and_boats},
        {"/quarter/patterns/border-is-seldom-a-rectangle", test_border_is_seldom_a_rectangle},
        {"/quarter/patterns/door-stands-before-a-house", test_door_stands_before_a_house},
        {"/quarter/patterns/nothing-crosses-a-pinned-area", test_pinned_areas_are_not_crossed},
        {"/quarter/patterns/pinned-street-seeds-the-graph", test_pinned_street_seeds_the_graph},
        {"/quarter/patterns/pinned-canals-get-quays-and-bridges",
         test_pinned_canals_get_quays_and_bridges},
        {"/quarter/patterns/town-grows-on-both-sides-of-a-long-park",
         test_town_grows_on_both_sides_of_a_long_park},
        {"/quarter/patterns/streets-along-one-line-do-not-cross", test_no_crossing_along_one_line},
        {"/quarter/patterns/drawn-builds-along-the-authors-streets",
         test_drawn_builds_along_the_authors_streets},
        {"/quarter/patterns/street-added-to-a-bare-quarter-stays",
         test_street_added_to_a_bare_quarter_stays},
        {"/quarter/patterns/none-is-never-generated", test_none_is_never_generated},
    };
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add_func(tests[i].path, tests[i].test);
    return g_test_run();
}
