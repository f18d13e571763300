#include "shared/base/clip.h"
#include "shared/base/random.h"
#include "tests/support/environment.h"

#define RING(...) ((OddRing){(OddVec[]){__VA_ARGS__}, G_N_ELEMENTS(((OddVec[]){__VA_ARGS__}))})

enum {
    TRIALS = 150,
    PROBES = 60,
};

static OddVec random_place(OddRandom *random)
{
    double x = odd_random_real(random, -10, 10);
    return odd_vec(x, odd_random_real(random, -10, 10));
}

static void add_square(OddPolygon *polygon, OddVec centre, double side, bool is_hole)
{
    OddVec corners[4];
    OddBox box = odd_box(centre, odd_vec(side, side), 0);
    odd_box_corners(&box, corners);
    g_array_append_vals(polygon->points, corners, 4);
    odd_polygon_close_ring(polygon, is_hole);
}

/* Its corners are at random distances round a centre. With `is_square` they are rounded to half
 * metres, so that many share a height. */
static OddPolygon *random_star(OddRandom *random, bool is_square)
{
    OddPolygon *star = odd_polygon_new();
    OddVec centre = odd_vec_scale(random_place(random), is_square ? 0 : 0.4);
    int count = odd_random_int(random, 5, 14);
    for (int i = 0; i < count; i++) {
        OddVec at =
            odd_vec_step(centre, odd_direction(360.0 * i / count), odd_random_real(random, 3, 9));
        if (is_square)
            at = odd_vec(round(2 * at.x) / 2, round(2 * at.y) / 2);
        g_array_append_val(star->points, at);
    }
    odd_polygon_close_ring(star, false);
    if (odd_random_chance(random, 0.5))
        add_square(star, centre, 2, true);
    return star;
}

/* By the angle that its rings sweep round the point. */
static bool winds_round(const OddPolygon *polygon, OddVec point)
{
    double angle = 0;
    for (guint r = 0; r < odd_polygon_count_rings(polygon); r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        for (guint i = 0; i < ring.count; i++) {
            OddVec a = odd_vec_sub(ring.points[i], point),
                   b = odd_vec_sub(odd_ring_point(ring, i + 1), point);
            angle += atan2(odd_vec_cross(a, b), odd_vec_dot(a, b));
        }
    }
    return angle > G_PI;
}

static double edge_distance(const OddPolygon *polygon, OddVec point)
{
    return odd_vec_distance(odd_polygon_nearest_edge(polygon, point), point);
}

static void assert_pieces_tile(const OddPolygon *polygon, OddRandom *random)
{
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_polygon_cut_up(polygon, pieces);
    double area = 0;
    ODD_EACH (const OddConvex, piece, pieces) {
        double own = odd_ring_area((OddRing){piece->corners, piece->n_corners});
        g_assert_cmpfloat(own, >, 0);
        area += own;
    }
    g_assert_cmpfloat_with_epsilon(area, odd_polygon_area(polygon), 1e-3);
    for (int probe = 0; probe < PROBES; probe++) {
        OddVec point = random_place(random);
        int covers = 0;
        ODD_EACH (const OddConvex, piece, pieces)
            covers += odd_convex_distance(piece, point) == 0;
        g_assert_cmpint(covers, ==, winds_round(polygon, point));
        g_assert_cmpint(odd_polygon_contains(polygon, point), ==, covers);
    }
}

static void pieces_cover_the_ground_once(void)
{
    OddRandom random = odd_random_stream(1, "pieces", 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        g_autoptr(OddPolygon) star = random_star(&random, trial % 2);
        g_autoptr(OddPolygon) other = random_star(&random, trial % 2);
        g_autoptr(OddPolygon) rest = odd_polygon_subtract(star, other);
        assert_pieces_tile(star, &random);
        assert_pieces_tile(rest, &random);
    }
}

static void booleans_agree_with_points(void)
{
    OddRandom random = odd_random_stream(1, "booleans", 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        g_autoptr(OddPolygon) a = random_star(&random, trial % 2);
        g_autoptr(OddPolygon) b = random_star(&random, trial % 2);
        g_autoptr(OddPolygon) rings = odd_polygon_new();
        odd_polygon_add(rings, a);
        odd_polygon_add(rings, b);
        g_autoptr(OddPolygon) either = odd_polygon_unite(rings);
        g_autoptr(OddPolygon) both = odd_polygon_intersect(a, b);
        g_autoptr(OddPolygon) rest = odd_polygon_subtract(a, b);
        for (int probe = 0; probe < PROBES; probe++) {
            OddVec point = random_place(&random);
            if (edge_distance(rings, point) < 0.002)
                continue;
            bool in_a = winds_round(a, point), in_b = winds_round(b, point);
            g_assert_cmpint(winds_round(either, point), ==, in_a || in_b);
            g_assert_cmpint(winds_round(both, point), ==, in_a && in_b);
            g_assert_cmpint(winds_round(rest, point), ==, in_a && !in_b);
        }
    }
}

static void offset_moves_outline_and_holes(void)
{
    g_autoptr(OddPolygon) frame = odd_polygon_new();
    add_square(frame, odd_vec(3, 4), 10, false);
    add_square(frame, odd_vec(3, 4), 4, true);
    static const double areas[][2] = {{1, 144 - 4}, {2.5, 225}, {-1, 64 - 36}, {-2, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(areas); i++) {
        g_autoptr(OddPolygon) moved = odd_polygon_offset(frame, areas[i][0]);
        g_assert_cmpfloat_with_epsilon(odd_polygon_area(moved), areas[i][1], 1e-9);
    }
}

/* An island with a pond lies in the lake of a larger island, and a third lies apart. */
static void each_hole_goes_to_the_part_round_it(void)
{
    g_autoptr(OddPolygon) islands = odd_polygon_new();
    add_square(islands, odd_vec(0, 0), 2, true);
    add_square(islands, odd_vec(0, 0), 10, false);
    add_square(islands, odd_vec(20, 0), 3, false);
    add_square(islands, odd_vec(0, 0), 4, false);
    add_square(islands, odd_vec(0, 0), 8, true);
    g_autoptr(GPtrArray) parts = odd_polygon_parts(islands);
    static const double areas[] = {100 - 64, 9, 16 - 4};
    g_assert_cmpuint(parts->len, ==, G_N_ELEMENTS(areas));
    for (guint i = 0; i < parts->len; i++) {
        g_assert_cmpfloat(odd_polygon_area(parts->pdata[i]), ==, areas[i]);
        g_assert_cmpfloat(odd_ring_area(odd_polygon_ring(parts->pdata[i], 0)), >, 0);
    }
}

static void disc_strays_at_most_a_centimetre(void)
{
    for (int quarters = 1; quarters <= 32; quarters++) {
        g_autoptr(OddPolygon) polygon = odd_polygon_new();
        OddConvex disc = odd_convex_disc(odd_vec(1, 2), quarters / 4.0);
        odd_polygon_add_convex(polygon, &disc);
        g_assert_cmpfloat_with_epsilon(edge_distance(polygon, disc.disc.centre),
                                       disc.disc.radius - 0.005, 0.005);
        g_assert_cmpfloat(odd_polygon_area(polygon), >, 0);
    }
}

static void faults_are_told_apart(void)
{
    OddRing square = RING({0, 0}, {10, 0}, {10, 10}, {0, 10});
    OddRing middle = RING({2, 2}, {8, 2}, {8, 8}, {2, 8});
    const struct {
        OddPolygonFault fault;
        OddRing rings[4];
    } cases[] = {
        {ODD_POLYGON_VALID, {RING({0, 0}, {0, 4}, {2, 4}, {4, 4})}},
        {ODD_POLYGON_VALID, {square, middle}},
        {ODD_POLYGON_VALID, {square, RING({0, 5}, {4, 4}, {4, 6})}},
        {ODD_POLYGON_FLAT, {RING({0, 0}, {4, 4})}},
        {ODD_POLYGON_FLAT, {RING({0, 0}, {2, 2}, {4, 4})}},
        {ODD_POLYGON_CROSSED, {RING({0, 0}, {4, 4}, {4, 0}, {0, 4})}},
        {ODD_POLYGON_CROSSED, {RING({0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 4})}},
        {ODD_POLYGON_CROSSED, {RING({0, 0}, {6, 0}, {4, 0}, {4, 4})}},
        {ODD_POLYGON_CROSSED, {square, RING({8, 4}, {12, 4}, {8, 6})}},
        {ODD_POLYGON_CROSSED, {square, RING({0, 4}, {4, 5}, {0, 6})}},
        {ODD_POLYGON_STRAY_HOLE, {square, RING({8, 5}, {10, 4}, {12, 5}, {10, 6})}},
        {ODD_POLYGON_STRAY_HOLE, {middle, square}},
        {ODD_POLYGON_STRAY_HOLE, {square, middle, RING({4, 4}, {6, 4}, {5, 6})}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OddPolygon) polygon = odd_polygon_new();
        for (const OddRing *ring = cases[i].rings; ring->points; ring++)
            odd_polygon_add_ring(polygon, *ring);
        g_assert_cmpint(odd_polygon_find_fault(polygon), ==, cases[i].fault);
    }
}

/* By measuring, where the sweep uses signs: a corner lies on another side, or two sides cross. */
static bool meets_itself(OddRing ring)
{
    for (guint i = 0; i < ring.count; i++) {
        OddVec a = ring.points[i], b = odd_ring_point(ring, i + 1), way = odd_vec_sub(b, a);
        for (guint k = 2; k < ring.count; k++) {
            OddVec c = odd_ring_point(ring, i + k),
                   other = odd_vec_sub(odd_ring_point(ring, i + k + 1), c);
            double along = odd_vec_cross(odd_vec_sub(c, a), other) / odd_vec_cross(way, other);
            double across = odd_vec_cross(odd_vec_sub(c, a), way) / odd_vec_cross(way, other);
            if (odd_segment_distance(a, b, c) < 1e-9 ||
                (along > 0 && along < 1 && across > 0 && across < 1))
                return true;
        }
    }
    return false;
}

/* On so small a lattice, corners often fall on other sides. */
static void faults_agree_with_every_pair_of_sides(void)
{
    OddRandom random = odd_random_stream(1, "faults", 0);
    OddVec lattice[25];
    for (guint i = 0; i < G_N_ELEMENTS(lattice); i++)
        lattice[i] = odd_vec(i % 5, floor(i / 5.0));
    guint valid = 0;
    for (int trial = 0; trial < 5000; trial++) {
        odd_random_shuffle(&random, lattice, G_N_ELEMENTS(lattice), sizeof *lattice);
        OddRing ring = {lattice, 3 + trial % 5};
        g_autoptr(OddPolygon) polygon = odd_polygon_new();
        odd_polygon_add_ring(polygon, ring);
        g_assert_cmpint(odd_polygon_find_fault(polygon) != ODD_POLYGON_VALID, ==,
                        meets_itself(ring));
        valid += !meets_itself(ring);
    }
    g_assert_cmpuint(valid, >, 1000);
}

/* Each tooth has another length, so cutting at every corner's height would make 250,000 pieces. */
static void comb_makes_few_pieces(void)
{
    enum {
        TEETH = 700
    };
    g_autoptr(OddPolygon) comb = odd_polygon_new();
    for (int i = 0; i < TEETH; i++)
        g_array_append_vals(comb->points, (OddVec[]){{2 * i, 1}, {2 * i + 1, 100 + i}}, 2);
    g_array_append_vals(comb->points, (OddVec[]){{2 * TEETH, 0}, {0, 0}}, 2);
    odd_polygon_close_ring(comb, false);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_polygon_cut_up(comb, pieces);
    g_assert_cmpuint(pieces->len, ==, TEETH + 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/base/polygon/pieces-cover-the-ground-once", pieces_cover_the_ground_once);
    g_test_add_func("/base/polygon/comb-makes-few-pieces", comb_makes_few_pieces);
    g_test_add_func("/base/polygon/booleans-agree-with-points", booleans_agree_with_points);
    g_test_add_func("/base/polygon/offset-moves-outline-and-holes", offset_moves_outline_and_holes);
    g_test_add_func("/base/polygon/each-hole-goes-to-the-part-round-it",
                    each_hole_goes_to_the_part_round_it);
    g_test_add_func("/base/polygon/disc-strays-at-most-a-centimetre",
                    disc_strays_at_most_a_centimetre);
    g_test_add_func("/base/polygon/faults-are-told-apart", faults_are_told_apart);
    g_test_add_func("/base/polygon/faults-agree-with-every-pair-of-sides",
                    faults_agree_with_every_pair_of_sides);
    return g_test_run();
}
