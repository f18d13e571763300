/* Generated lanes and buildings, measured without the generator's own geometry. */
#include "generator/lanes/generate.h"
#include "shared/base/random.h"
#include "tests/support/environment.h"

#define TILE 32.0
#define STEP 8.0 /* between the places at which a lane is sampled */

static const char *const units[] = {"helicopter", "tank", NULL};

static OddLayout *generate(guint64 seed, OddLaneOptions options)
{
    g_autoptr(GError) error = NULL;
    OddLayout *layout = odd_layout_generate(seed, &options, &error);
    g_assert_no_error(error);
    return layout;
}

static void assert_mirrored(const OddLayout *layout, OddVec a, OddVec b)
{
    g_assert_cmpfloat(a.x + b.x, ==, layout->bounds.max.x);
    g_assert_cmpfloat(a.y, ==, b.y);
}

static void assert_on_grid(const OddLayout *layout, OddPolyline line)
{
    for (guint i = 0; i < line.count; i++) {
        OddVec point = line.points[i];
        assert_mirrored(layout, point, line.points[line.count - 1 - i]);
        g_assert_true(fmod(point.x, TILE) == 0 && fmod(point.y, TILE) == 0);
        g_assert_true(point.y >= 2 * TILE && point.y <= layout->bounds.max.y - 2 * TILE);
        OddVec run = odd_vec_sub(point, line.points[i ? i - 1 : 1]);
        g_assert_true((run.x == 0) != (run.y == 0) || (run.x != 0 && fabs(run.x) == fabs(run.y)));
    }
}

/* Lanes part at 45 degrees or more, so eight tiles from a base five lie between them. */
static void assert_road_is_clear(const OddLayout *layout, const OddLane *lane)
{
    OddPolyline line = odd_lane_line(lane);
    int samples = (int)(odd_polyline_length(line) / 2 / STEP);
    for (int i = 0; i <= samples; i++) {
        OddVec at = odd_polyline_at(line, i * STEP);
        bool parted = odd_vec_distance(at, line.points[0]) >= 8 * TILE;
        ODD_EACH (const OddLane, other, layout->lanes)
            if (parted && other != lane)
                g_assert_cmpfloat(odd_polyline_foot(odd_lane_line(other), at).away, >, 4.9 * TILE);
        ODD_EACH (const OddBuilding, building, layout->buildings) {
            double half = odd_building_sizes[building->kind] / 2;
            OddVec off = {MAX(0, fabs(at.x - building->at.x) - half),
                          MAX(0, fabs(at.y - building->at.y) - half)};
            g_assert_true(building->kind == ODD_BASE || odd_vec_length(off) >= TILE);
        }
    }
}

static void assert_has_room(const OddLayout *layout, const OddBuilding *building)
{
    double half = odd_building_sizes[building->kind] / 2;
    OddVec at = building->at, size = layout->bounds.max;
    g_assert_true(MIN(at.x, at.y) >= half && at.x <= size.x - half && at.y <= size.y - half);
    ODD_EACH (const OddBuilding, other, layout->buildings) {
        double apart = MAX(fabs(other->at.x - at.x), fabs(other->at.y - at.y));
        g_assert_true(other == building || apart >= half + odd_building_sizes[other->kind] / 2);
    }
}

/* Buildings come in pairs, blue first. Returns the lane's towers of one side. */
static guint assert_fair(const OddLayout *layout, const OddLane *lane)
{
    OddPolyline line = odd_lane_line(lane);
    guint towers = 0;
    for (guint i = 0; i < layout->buildings->len; i += 2) {
        const OddBuilding *pair = &g_array_index(layout->buildings, OddBuilding, i);
        assert_mirrored(layout, pair[0].at, pair[1].at);
        if (g_strcmp0(pair[0].lane, lane->name) != 0)
            continue;
        g_assert_true(pair[0].side == ODD_BLUE && pair[1].side == ODD_YELLOW);
        g_assert_cmpstr(pair[0].unit, ==, pair[1].unit);
        double blue = odd_polyline_foot(line, pair[0].at).along;
        double yellow = odd_polyline_foot(line, pair[1].at).along;
        g_assert_cmpfloat_with_epsilon(blue, odd_polyline_length(line) - yellow, 1e-6);
        g_assert_cmpfloat(blue, <, yellow);
        towers += pair[0].kind == ODD_TOWER;
    }
    return towers;
}

static void assert_good(guint64 seed, OddLaneOptions options)
{
    g_test_message("seed %" G_GUINT64_FORMAT ", %d lanes, %dx%d", seed, options.lanes,
                   options.size[0], options.size[1]);
    g_autoptr(OddLayout) layout = generate(seed, options);
    g_autoptr(GArray) problems = odd_layout_check(layout, units);
    g_autoptr(GArray) warnings = odd_layout_advise(layout);
    g_assert_cmpuint(problems->len + warnings->len, ==, 0);
    g_assert_cmpint(layout->lanes->len, ==, options.lanes);
    ODD_EACH (const OddLane, lane, layout->lanes) {
        assert_on_grid(layout, odd_lane_line(lane));
        assert_road_is_clear(layout, lane);
        g_assert_cmpuint(assert_fair(layout, lane), >=, 1);
    }
    ODD_EACH (const OddBuilding, building, layout->buildings)
        assert_has_room(layout, building);
}

static void test_sweep(void)
{
    OddRandom random = odd_random_stream(1, "sizes", 0);
    for (guint64 seed = 0; seed < (g_test_thorough() ? 3000 : 30); seed++) {
        OddLaneOptions options = odd_lane_options_default();
        options.lanes = 1 + (int)(seed % 5);
        assert_good(seed, options);
        for (int axis = 0; axis < 2; axis++) {
            int extra = odd_random_int(&random, 0, seed % 3 ? 40 : 1);
            options.size[axis] = odd_lane_least_size(options.lanes)[axis] + extra;
        }
        assert_good(seed, options);
    }
}

static void test_extreme_sizes(void)
{
    for (guint64 seed = 0; seed < (g_test_thorough() ? 200 : 5); seed++) {
        int lanes = 1 + (int)(seed % 5), most = ODD_MAX_GENERATED_TILES;
        const int *least = odd_lane_least_size(lanes);
        assert_good(seed, (OddLaneOptions){lanes, {least[0], most}});
        assert_good(seed, (OddLaneOptions){lanes, {most, least[1]}});
        assert_good(seed, (OddLaneOptions){lanes, {most, most}});
    }
}

static void test_variety(void)
{
    for (guint64 seed = 0; seed < (g_test_thorough() ? 1000 : 20); seed++) {
        g_autoptr(OddLayout) layout = generate(seed, odd_lane_options_default());
        ODD_EACH (const OddLane, lane, layout->lanes) {
            g_assert_cmpuint(lane->points->len, >=, 2 + 6);
            for (const OddLane *other = lane + 1; other != lane_end; other++)
                g_assert_cmpfloat(fabs(odd_polyline_length(odd_lane_line(lane)) -
                                       odd_polyline_length(odd_lane_line(other))),
                                  >, TILE);
        }
        guint tanks = 0;
        ODD_EACH (const OddBuilding, building, layout->buildings)
            tanks += g_strcmp0(building->unit, "tank") == 0;
        g_assert_true(tanks == 2 || tanks == 4);
    }
}

static void test_refusals(void)
{
    static const struct {
        OddLaneOptions options;
        const char *complaint;
    } cases[] = {
        {{0, {48, 32}}, "from 1 to 5 lanes"},
        {{6, {48, 32}}, "from 1 to 5 lanes"},
        {{5, {48, 25}}, "48x25 tiles are too few: 5 lanes and their buildings need 32x26"},
        {{1, {1025, 32}}, "the limit of a generated map is 1024 a side"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(odd_layout_generate(1, &cases[i].options, &error));
        g_assert_error(error, ODD_ERROR, ODD_ERROR_USAGE);
        assert_contains(error->message, cases[i].complaint);
    }
}

/* When this has to change after a release, raise ODD_LANE_GENERATOR_VERSION. */
static void test_reproducible(void)
{
    guint64 hash = 0;
    for (int lanes = 1; lanes <= ODD_MAX_GENERATED_LANES; lanes++) {
        g_autoptr(OddLayout) layout = generate(7, (OddLaneOptions){lanes, {40 + 3 * lanes, 32}});
        ODD_EACH (const OddLane, lane, layout->lanes)
            ODD_EACH (const OddVec, point, lane->points)
                hash = ODD_HASH(hash, (gint64)point->x, (gint64)point->y);
        ODD_EACH (const OddBuilding, building, layout->buildings)
            hash = ODD_HASH(hash, (gint64)building->at.x, (gint64)building->at.y, building->kind,
                            building->unit ? building->unit[0] : 0);
    }
    g_assert_cmphex(hash, ==, 0x4e01f17c8cc0b7c7);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lanes/generate/is-sound-mirrored-and-uncluttered", test_sweep);
    g_test_add_func("/lanes/generate/fills-thin-and-huge-maps", test_extreme_sizes);
    g_test_add_func("/lanes/generate/lanes-wind-and-differ", test_variety);
    g_test_add_func("/lanes/generate/refuses-what-cannot-fit", test_refusals);
    g_test_add_func("/lanes/generate/is-reproducible", test_reproducible);
    return g_test_run();
}
