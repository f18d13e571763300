/* Solids on outlines, beside neighbours and behind doors. */
#include "shared/base/limits.h"
#include "shared/town/look.h"
#include "tests/shared/mesh/outlines.h"
#include "tests/support/environment.h"

static const OddVec3 south = {0, 0, 1}, west = {-1, 0, 0};

static OddQuarterMesh *mesh_of(const OddQuarter *quarter)
{
    return odd_quarter_mesh_new(quarter, odd_style_builtin("old-town"), NULL);
}

/* Glass is the only thing on a wall that is clearly blue and dark. */
static bool is_glass(TestHit hit)
{
    return hit.vertex.colour[2] > 1.4 * hit.vertex.colour[0];
}

/* The share of an upright rectangle, 10 cm before a wall, from which glass is seen. */
static double glazed_share(const OddQuarterMesh *mesh, OddVec a, OddVec b, OddRange heights,
                           OddVec3 direction)
{
    enum {
        STEPS = 24
    };
    int glazed = 0;
    for (int i = 0; i < STEPS * STEPS; i++) {
        int column = i % STEPS, row = i / STEPS;
        double y = heights.low + (heights.high - heights.low) * (row + 0.5) / STEPS;
        OddVec3 from = odd_vec3_above(odd_vec_lerp(a, b, (column + 0.5) / STEPS), y);
        TestHit hit = test_cast(mesh, ODD_TIER_FACE, from, direction);
        glazed += hit.distance < 0.1 && is_glass(hit);
    }
    return (double)glazed / (STEPS * STEPS);
}

static void test_party_wall_is_blind(void)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    test_add_building(quarter, (OddBounds){{10, 10}, {20, 30}}, "apartments", 22);
    test_add_building(quarter, (OddBounds){{20.02, 10}, {28, 20}}, "townhouse", 10);
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    OddVec front = {20.1, 10}, middle = {20.1, 20}, back = {20.1, 30};
    g_assert_cmpfloat(glazed_share(mesh, front, middle, (OddRange){0, 10}, west), ==, 0);
    g_assert_cmpfloat(glazed_share(mesh, front, middle, (OddRange){10, 19}, west), >, 0.1);
    g_assert_cmpfloat(glazed_share(mesh, middle, back, (OddRange){0, 10}, west), >, 0.1);
}

static void test_door_is_free(void)
{
    for (OddLook look = 0; odd_look_group(look) == ODD_LOOKS_OF_BUILDINGS; look++) {
        g_autoptr(OddQuarter) quarter = test_yard();
        test_add_building(quarter, (OddBounds){{10, 10}, {24, 20}}, odd_look_names[look], 12);
        OddGate door = {.id = 9,
                        .is_door = true,
                        .is_bare = look % 2,
                        .at = {1700, 995},
                        .azimuth = 18000,
                        .width = 240,
                        .height = 300};
        odd_quarter_append(quarter, ODD_LIST_GATES, &door.object);
        g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
        for (int i = 0; i < 100; i++) {
            int column = i % 10, row = i / 10;
            OddVec3 from = odd_vec3(15.9 + 0.24 * column, 0.1 + 0.31 * row, 7);
            /* It meets the leaf, 3 cm behind the opening. */
            g_assert_cmpfloat_with_epsilon(test_cast(mesh, ODD_N_TIERS, from, south).distance, 2.98,
                                           1e-3);
        }
    }
}

static void test_door_is_wall_from_behind(void)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    OddGate door = {
        .id = 1, .is_door = true, .is_bare = true, .at = {5000, 5000}, .width = 240, .height = 300};
    odd_quarter_append(quarter, ODD_LIST_GATES, &door.object);
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    g_assert_cmpfloat_with_epsilon(
        test_cast(mesh, ODD_TIER_BODY, odd_vec3(51.1, 2.9, 45), south).distance, 4.9, 1e-3);
    g_assert_cmpfloat(test_cast(mesh, ODD_TIER_BODY, odd_vec3(51.3, 1, 45), south).distance, ==,
                      INFINITY);
}

static void test_own_colour(void)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    test_add_building(quarter, (OddBounds){{10, 10}, {20, 20}}, "house", 9)->colour =
        ODD_HAS_COLOUR | 0x00c000;
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    const OddVertex wall = test_cast(mesh, ODD_TIER_BODY, odd_vec3(15, 2, 5), south).vertex;
    g_assert_cmpint(wall.colour[0] + wall.colour[2], ==, 0);
    g_assert_cmpint(wall.colour[1], >, 0xa0);
}

/* Something stands on every part of the plan, and nothing low stands well outside it. */
static void assert_fills_plan(const OddQuarterMesh *mesh, const OddSolid *solid, GRand *random)
{
    const OddMeshPiece *piece = &g_array_index(mesh->pieces, OddMeshPiece, 1);
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(&solid->footprint);
    OddBounds bounds = odd_polygon_bounds(plan);
    for (int i = 0; i < 20 && piece->opaque_height > 0; i++) {
        OddVec at = {g_rand_double_range(random, bounds.min.x, bounds.max.x)};
        at.y = g_rand_double_range(random, bounds.min.y, bounds.max.y);
        double apart = odd_vec_distance(odd_polygon_nearest_edge(plan, at), at);
        double top = test_drop(mesh, at).distance;
        if (odd_polygon_contains(plan, at))
            g_assert_cmpfloat(top, >, piece->opaque_height - 1);
        else if (apart > 1.5)
            g_assert_cmpfloat(top, <, 0);
    }
    for (int tier = 0; tier < ODD_N_TIERS; tier++) {
        ODD_EACH (const OddVertex, vertex, mesh->tiers[tier]->vertices)
            g_assert_true(isfinite(vertex->at.x + vertex->at.z) && vertex->at.y < 12.3);
    }
}

static void test_every_look_on_outlines(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint seed = 0; seed < 7 * (ODD_N_LOOKS + 1); seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(OddQuarter) quarter = test_yard();
        g_autoptr(OddPolygon) outline = test_random_outline(seed);
        OddSolid *solid = test_add_outlined(quarter, outline, odd_look_names[seed / 7], 12);
        if (!solid)
            continue;
        solid->kind = seed % 4;
        solid->id = (OddId)seed + 1;
        g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
        assert_fills_plan(mesh, solid, random);
    }
}

static void test_longest_outline(void)
{
    g_autoptr(OddPolygon) cog = odd_polygon_new();
    for (int i = 0; i < ODD_MAX_SHAPE_POINTS; i++) {
        OddVec point =
            odd_vec_scale(odd_direction(360.0 * i / ODD_MAX_SHAPE_POINTS), 500 + i % 2 * 9);
        g_array_append_val(cog->points, point);
    }
    odd_polygon_close_ring(cog, false);
    g_autoptr(OddQuarter) quarter = test_yard();
    g_assert_nonnull(test_add_outlined(quarter, cog, "townhouse", 12));
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    g_assert_cmpfloat(test_drop(mesh, odd_vec(31, 47)).distance, >, 11);
    g_assert_cmpuint(mesh->tiers[ODD_TIER_TRIM]->vertices->len, <, 300000);
}

static OddQuarterMesh *mesh_with_roof(OddRoofShape shape, OddBounds plan)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    test_add_building(quarter, plan, "warehouse", 12)->roof = shape;
    return mesh_of(quarter);
}

static void test_roof_shapes(void)
{
    /* The heights at the middle of a plan 20 m by 10, near its end, and near its front and back. */
    static const OddVec places[] = {{20, 15}, {10.6, 15}, {20, 10.6}, {20, 19.4}};
    static const struct {
        OddRoofShape shape;
        const char *heights; /* each is within 0.75 m of the top, or lower */
    } roofs[] = {
        {ODD_ROOF_SHAPE_FLAT, "^^^^"},     {ODD_ROOF_SHAPE_GABLED, "^^__"},
        {ODD_ROOF_SHAPE_HIPPED, "^___"},   {ODD_ROOF_SHAPE_PYRAMIDAL, "^___"},
        {ODD_ROOF_SHAPE_SKILLION, "___^"}, {ODD_ROOF_SHAPE_MANSARD, "^___"},
        {ODD_ROOF_SHAPE_DOME, "^___"},
    };
    for (guint r = 0; r < G_N_ELEMENTS(roofs); r++) {
        g_autoptr(OddQuarterMesh) mesh =
            mesh_with_roof(roofs[r].shape, (OddBounds){{10, 10}, {30, 20}});
        char heights[G_N_ELEMENTS(places) + 1] = "";
        for (guint i = 0; i < G_N_ELEMENTS(places); i++)
            heights[i] = test_drop(mesh, places[i]).distance > 11.25 ? '^' : '_';
        g_test_message("shape %d", roofs[r].shape);
        g_assert_cmpstr(heights, ==, roofs[r].heights);
    }
}

static void test_every_roof_on_outlines(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (guint seed = 0; seed < 12 * ODD_ROOF_SHAPE_SAWTOOTH; seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(OddQuarter) quarter = test_yard();
        g_autoptr(OddPolygon) outline = test_random_outline(seed);
        OddSolid *solid = test_add_outlined(quarter, outline, seed % 2 ? "house" : "office", 12);
        if (!solid)
            continue;
        solid->roof = 1 + seed / 12;
        g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
        assert_fills_plan(mesh, solid, random);
    }
}

static void test_storeys_are_rows_of_windows(void)
{
    for (int storeys = 2; storeys <= 5; storeys++) {
        g_autoptr(OddQuarter) quarter = test_yard();
        test_add_building(quarter, (OddBounds){{10, 10}, {20, 20}}, "office", 14)->storeys =
            storeys;
        g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
        int rows = 0;
        bool was_glazed = false;
        for (int i = 0; i < 70; i++) {
            OddRange level = {0.2 * i, 0.2 * i};
            bool is_glazed =
                glazed_share(mesh, odd_vec(20.1, 10), odd_vec(20.1, 20), level, west) > 0;
            rows += is_glazed && !was_glazed;
            was_glazed = is_glazed;
        }
        g_assert_cmpint(rows, ==, storeys);
    }
}

/* The part of a plan that lies in a yard, whose corner is `east` metres from the plan's (0, 0). */
static OddQuarter *yard_with_piece(OddBounds plan, double east, OddRoofShape roof)
{
    OddQuarter *quarter = test_yard();
    quarter->id = 1 + (OddId)east;
    plan.min.x -= east;
    plan.max.x -= east;
    OddBounds part = {{MAX(plan.min.x, 0), plan.min.y}, {MIN(plan.max.x, 100), plan.max.y}};
    OddSolid *piece = test_add_building(quarter, part, "townhouse", 14);
    piece->id = quarter->id;
    piece->roof = roof;
    g_autoptr(OddPolygon) whole = odd_polygon_new();
    OddConvex box = odd_convex_box(
        odd_box(odd_vec_lerp(plan.min, plan.max, 0.5), odd_vec_sub(plan.max, plan.min), 0));
    odd_polygon_add_convex(whole, &box);
    g_assert_true(odd_solid_set_whole(piece, whole));
    return quarter;
}

static void test_pieces_join_up(void)
{
    static const OddBounds plan = {{88, 20}, {105, 32}};
    for (OddRoofShape roof = ODD_ROOF_SHAPE_UNSET; roof <= ODD_ROOF_SHAPE_SAWTOOTH; roof++) {
        g_autoptr(OddQuarter) left = yard_with_piece(plan, 0, roof);
        g_autoptr(OddQuarter) right = yard_with_piece(plan, 100, roof);
        g_autoptr(OddQuarterMesh) left_mesh = mesh_of(left);
        g_autoptr(OddQuarterMesh) right_mesh = mesh_of(right);
        for (int y = 0; y < 12; y++) {
            TestHit a = test_drop(left_mesh, odd_vec(100.005, 20.45 + y));
            TestHit b = test_drop(right_mesh, odd_vec(0.005, 20.45 + y));
            g_assert_cmpfloat(a.distance, >, 6);
            g_assert_cmpfloat_with_epsilon(a.distance, b.distance, 0.01);
            g_assert_cmpmem(a.vertex.colour, 3, b.vertex.colour, 3);
        }
        g_assert_cmpfloat(test_drop(left_mesh, odd_vec(100.1, 26)).distance, <, 0);
        /* Seen by itself, it is closed. */
        g_assert_cmpfloat_with_epsilon(
            test_cast(left_mesh, ODD_TIER_BODY, odd_vec3(101, 3, 26), west).distance, 1, 0.03);
    }
}

static void test_moved_piece_stands_alone(void)
{
    g_autoptr(OddQuarter) quarter =
        yard_with_piece((OddBounds){{88, 20}, {105, 32}}, 0, ODD_ROOF_SHAPE_FLAT);
    g_array_index(quarter->solids, OddSolid, 0).at.x -= 3000;
    g_autoptr(OddQuarterMesh) mesh = mesh_of(quarter);
    g_assert_cmpfloat(test_drop(mesh, odd_vec(69, 26)).distance, >, 10);
    g_assert_cmpfloat(test_drop(mesh, odd_vec(73, 26)).distance, <, 0);
    g_assert_cmpfloat(
        glazed_share(mesh, odd_vec(70.1, 20), odd_vec(70.1, 32), (OddRange){0, 10}, west), >, 0.05);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/mesh/solid/has-no-windows-where-a-neighbour-stands",
                    test_party_wall_is_blind);
    g_test_add_func("/mesh/solid/has-walls-of-its-own-colour", test_own_colour);
    g_test_add_func("/mesh/solid/of-every-look-keeps-to-any-outline", test_every_look_on_outlines);
    g_test_add_func("/mesh/solid/with-the-most-points-has-a-roof", test_longest_outline);
    g_test_add_func("/mesh/solid/has-the-roof-that-it-names", test_roof_shapes);
    g_test_add_func("/mesh/solid/has-any-roof-on-any-outline", test_every_roof_on_outlines);
    g_test_add_func("/mesh/solid/has-a-row-of-windows-for-each-storey",
                    test_storeys_are_rows_of_windows);
    g_test_add_func("/mesh/piece/meets-the-next-at-the-cut", test_pieces_join_up);
    g_test_add_func("/mesh/piece/that-was-moved-stands-alone", test_moved_piece_stands_alone);
    g_test_add_func("/mesh/door/has-nothing-before-its-opening", test_door_is_free);
    g_test_add_func("/mesh/door/bare-is-a-wall-from-behind-and-no-wider",
                    test_door_is_wall_from_behind);
    return g_test_run();
}
