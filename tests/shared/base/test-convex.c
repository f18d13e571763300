/* The queries of convex shapes, against the same questions put to points along their outlines. */
#include "shared/base/convex.h"
#include "shared/base/random.h"
#include "tests/support/environment.h"

enum {
    TRIALS = 300,
    SAMPLES = 720, /* round an outline; every corner is one of them */
};

/* No two samples are twice this far apart. */
#define COARSE 0.06

/* A shape, and points that run clockwise round it. */
typedef struct {
    OddConvex convex;
    OddVec outline[SAMPLES];
} Sample;

static OddVec random_place(OddRandom *random, double reach)
{
    double x = odd_random_real(random, -reach, reach);
    return odd_vec(x, odd_random_real(random, -reach, reach));
}

static OddVec on_circle(OddVec centre, double radius, double turns)
{
    return odd_vec(centre.x + radius * cos(2 * G_PI * turns),
                   centre.y + radius * sin(2 * G_PI * turns));
}

/* All corners lie on one circle, which keeps it convex. */
static Sample random_sample(OddRandom *random)
{
    Sample sample = {{odd_random_below(random, 3)}};
    OddVec centre = random_place(random, 4);
    double radius = odd_random_real(random, 0.5, 4);
    double start = odd_random_real(random, 0, 1);
    if (sample.convex.kind == ODD_CONVEX_DISC) {
        sample.convex = odd_convex_disc(centre, radius);
        for (int i = 0; i < SAMPLES; i++)
            sample.outline[i] = on_circle(centre, radius, (double)i / SAMPLES);
        return sample;
    }
    static const int counts[] = {3, 4, 5, 6, 8};
    int count = sample.convex.kind == ODD_CONVEX_BOX ? 4 : counts[odd_random_below(random, 5)];
    OddVec corners[ODD_MAX_CORNERS] = {0};
    for (int i = 0; i < count; i++)
        corners[i] =
            on_circle(centre, radius, start + (i + odd_random_real(random, 0, 0.8)) / count);
    if (sample.convex.kind == ODD_CONVEX_BOX) {
        corners[2] = odd_vec_lerp(corners[0], centre, 2);
        corners[3] = odd_vec_lerp(corners[1], centre, 2);
        sample.convex = odd_convex_box((OddBox){centre,
                                                {odd_vec_distance(corners[0], corners[1]) / 2,
                                                 odd_vec_distance(corners[1], corners[2]) / 2},
                                                odd_vec_unit(odd_vec_sub(corners[1], corners[0]))});
    } else {
        sample.convex.n_corners = count;
        memcpy(sample.convex.corners, corners, count * sizeof *corners);
    }
    for (int i = 0, each = SAMPLES / count; i < SAMPLES; i++)
        sample.outline[i] = odd_vec_lerp(corners[i / each], corners[(i / each + 1) % count],
                                         (double)(i % each) / each);
    return sample;
}

/* To the outline, and negative inside. */
static double signed_distance(const Sample *sample, OddVec point)
{
    double least = INFINITY;
    bool inside = true;
    for (int i = 0; i < SAMPLES; i++) {
        OddVec a = sample->outline[i], b = sample->outline[(i + 1) % SAMPLES];
        least = fmin(least, odd_vec_distance(a, point));
        inside &= odd_vec_cross(odd_vec_sub(b, a), odd_vec_sub(point, a)) >= 0;
    }
    return inside ? -least : least;
}

static void points_agree_with_samples(void)
{
    OddRandom random = odd_random_stream(1, "points", 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        Sample sample = random_sample(&random);
        const OddConvex *convex = &sample.convex;
        OddVec point = random_place(&random, 6);
        double distance = signed_distance(&sample, point);
        g_assert_cmpfloat_with_epsilon(odd_convex_distance(convex, point), fmax(distance, 0),
                                       COARSE);
        OddVec nearest = odd_convex_nearest(convex, point);
        g_assert_cmpfloat(signed_distance(&sample, nearest), <, COARSE);
        g_assert_cmpfloat_with_epsilon(odd_vec_distance(nearest, point), fmax(distance, 0), COARSE);
        g_assert_cmpfloat(signed_distance(&sample, odd_convex_centre(convex)), <, 0);

        OddVec pushed = odd_convex_push_out(convex, point, 1);
        g_assert_cmpfloat_with_epsilon(signed_distance(&sample, pushed), fmax(distance, 1), COARSE);
        g_assert_cmpfloat_with_epsilon(odd_vec_distance(pushed, point), fmax(1 - distance, 0),
                                       COARSE);

        OddBounds bounds = odd_convex_bounds(convex),
                  sampled = odd_bounds_of(sample.outline, SAMPLES);
        g_assert_cmpfloat(odd_vec_distance(bounds.min, sampled.min), <, 1e-9);
        g_assert_cmpfloat(odd_vec_distance(bounds.max, sampled.max), <, 1e-9);
    }
}

static void segments_agree_with_samples(void)
{
    OddRandom random = odd_random_stream(1, "segments", 0);
    guint hits = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Sample sample = random_sample(&random);
        OddVec a = random_place(&random, 6);
        OddVec b = trial % 10 ? random_place(&random, 6) : a;
        double enter = 0, leave = 1;
        bool meets = odd_convex_clip(&sample.convex, a, odd_vec_sub(b, a), &enter, &leave);
        hits += meets;
        for (int step = 0; step <= 20; step++) {
            double share = step / 20.0,
                   distance = signed_distance(&sample, odd_vec_lerp(a, b, share));
            if (fabs(distance) > COARSE)
                g_assert_cmpint(meets && share >= enter && share <= leave, ==, distance < 0);
        }
        double least = fmax(signed_distance(&sample, a), 0);
        for (int i = 0; i < SAMPLES; i++)
            least = fmin(least, odd_segment_distance(a, b, sample.outline[i]));
        g_assert_cmpfloat_with_epsilon(odd_convex_segment_distance(&sample.convex, a, b), least,
                                       COARSE);
    }
    g_assert_cmpuint(hits, >, TRIALS / 10);
}

/* The shortest move in any whole degree that parts the two; negative if they are apart. */
static double depth_by_trying(const Sample *a, const Sample *b)
{
    double least = INFINITY;
    for (int degree = 0; degree < 360; degree++) {
        OddVec way = on_circle(odd_vec(0, 0), 1, degree / 360.0);
        double front = -INFINITY, back = INFINITY;
        for (int i = 0; i < SAMPLES; i += 6) {
            front = MAX(front, odd_vec_dot(a->outline[i], way));
            back = MIN(back, odd_vec_dot(b->outline[i], way));
        }
        least = fmin(least, front - back);
    }
    return least;
}

static void overlap_is_as_deep_as_the_shortest_move(void)
{
    OddRandom random = odd_random_stream(1, "overlap", 0);
    guint overlaps = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Sample a = random_sample(&random);
        Sample b = random_sample(&random);
        double depth = depth_by_trying(&a, &b);
        overlaps += depth > 2 * COARSE;
        g_assert_false(odd_convex_overlap(&a.convex, &b.convex, fmax(depth + 2 * COARSE, 0)));
        g_assert_true(odd_convex_overlap(&a.convex, &b.convex, depth - 2 * COARSE));
    }
    g_assert_cmpuint(overlaps, >, TRIALS / 4);
}

static void shapes_that_touch_do_not_overlap(void)
{
    OddConvex square = odd_convex_box(odd_box(odd_vec(1, 1), odd_vec(2, 2), 0));
    const OddConvex neighbours[] = {
        odd_convex_disc(odd_vec(5, 6), 5),
        {ODD_CONVEX_POLYGON, 3, .corners = {{2, 0}, {4, 1}, {2, 2}}},
        {ODD_CONVEX_POLYGON, 3, .corners = {{3, 1}, {4, 4}, {1, 3}}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++) {
        g_assert_false(odd_convex_overlap(&square, &neighbours[i], 0));
        g_assert_true(odd_convex_overlap(&square, &neighbours[i], -0.001));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/base/convex/points-agree-with-samples", points_agree_with_samples);
    g_test_add_func("/base/convex/segments-agree-with-samples", segments_agree_with_samples);
    g_test_add_func("/base/convex/overlap-is-as-deep-as-the-shortest-move",
                    overlap_is_as_deep_as_the_shortest_move);
    g_test_add_func("/base/convex/shapes-that-touch-do-not-overlap",
                    shapes_that_touch_do_not_overlap);
    return g_test_run();
}
