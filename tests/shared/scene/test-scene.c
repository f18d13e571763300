#include "tests/support/environment.h"
#include "tests/support/gl.h"
#include "tests/support/towns.h"

static const OddBounds everything = {{0, 0}, {1, 1}};
static const OddBounds left_half = {{0, 0}, {0.5, 1}}, right_half = {{0.5, 0}, {1, 1}};
static const OddColour magenta = {1, 0, 1};

typedef struct {
    guint quarter;
    OddVec at;
    bool on_ground;
} Marker;

static void fill_marker(guint quarter, OddSceneContents *contents, void *data)
{
    const Marker *marker = data;
    OddVec at = marker->at;
    OddSceneLine post = {at, at, 0, 5, 2, magenta};
    OddScenePatch patch = {{at, {at.x + 8, at.y}, {at.x, at.y + 2}}, 3, magenta, 0.5};
    if (quarter == marker->quarter && marker->on_ground)
        g_array_append_val(contents->patches, patch);
    else if (quarter == marker->quarter)
        g_array_append_val(contents->lines, post);
}

/* The share of a region that the marker changes, looking east from the first quarter. */
static double marked(const TestGl *gl, OddScene *scene, Marker marker, OddBounds region)
{
    OddCamera camera = odd_camera_standing(0, odd_vec(10, 10), 90);
    g_autoptr(TestPicture) with = test_gl_draw(gl, scene, &camera, fill_marker, &marker);
    g_autoptr(TestPicture) without = test_gl_draw(gl, scene, &camera, NULL, NULL);
    return test_picture_difference(with, without, region);
}

static void test_four_deep(void)
{
    g_autoptr(TestGl) gl = test_gl_new(640, 360);
    g_autoptr(OddTown) town = test_ring(20, 200);
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_LOW, NULL);
    g_assert_cmpfloat(marked(gl, scene, (Marker){4, {10, 10}}, everything), >, 0);
    g_assert_cmpfloat(marked(gl, scene, (Marker){10, {10, 10}}, everything), ==, 0);
    OddSceneStats stats = odd_scene_stats(scene);
    g_assert_cmpuint(stats.depth, >=, 4);
    g_assert_cmpuint(stats.draw_calls, <=, 12 * stats.views);
}

static void test_mirror_link(void)
{
    g_autoptr(TestGl) gl = test_gl_new(320, 180);
    g_autoptr(OddTown) town = test_ring(20, 20);
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_HIGH, NULL);
    for (int on_ground = 0; on_ground < 2; on_ground++) {
        /* North of the road's middle is on the left of someone who looks east. */
        Marker marker = {1, {5, 6.5}, on_ground};
        for (int mirror = 0; mirror < 2; mirror++) {
            g_array_index(town->links, OddLink, 0).mirror = mirror;
            odd_scene_set_town(scene, town);
            g_assert_cmpfloat(marked(gl, scene, marker, mirror ? right_half : left_half), >, 0);
            g_assert_cmpfloat(marked(gl, scene, marker, mirror ? left_half : right_half), ==, 0);
        }
    }
}

static void count_askings(guint quarter, OddSceneContents *contents, void *counts)
{
    ((int *)counts)[quarter]++;
}

static void test_asks_once(void)
{
    g_autoptr(TestGl) gl = test_gl_new(320, 180);
    g_autoptr(OddTown) town = test_ring(2, 20);
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_LOW, NULL);
    OddCamera camera = odd_camera_standing(0, odd_vec(10, 10), 90);
    int counts[2] = {0};
    test_picture_free(test_gl_draw(gl, scene, &camera, count_askings, counts));
    g_assert_cmpuint(odd_scene_stats(scene).views, >, 4);
    g_assert_cmpint(counts[0], ==, 1);
    g_assert_cmpint(counts[1], ==, 1);
}

static void test_edit_shows(void)
{
    g_autoptr(TestGl) gl = test_gl_new(320, 180);
    g_autoptr(OddTown) town = test_ring(3, 40);
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_LOW, NULL);
    OddCamera camera = odd_camera_standing(0, odd_vec(10, 10), 90);
    g_autoptr(TestPicture) before = test_gl_draw(gl, scene, &camera, NULL, NULL);

    test_add_solid(odd_town_edit_quarter(town, 0), ODD_SOLID_WALL, odd_vec(20, 10), odd_vec(1, 12),
                   20);
    g_autoptr(TestPicture) untold = test_gl_draw(gl, scene, &camera, NULL, NULL);
    g_assert_cmpfloat(test_picture_difference(before, untold, everything), ==, 0);

    odd_scene_set_town(scene, town);
    g_autoptr(TestPicture) after = test_gl_draw(gl, scene, &camera, NULL, NULL);
    g_assert_cmpfloat(test_picture_difference(before, after, everything), >, 0.1);
    /* The new wall hides the gate. */
    g_assert_cmpuint(odd_scene_stats(scene).views, ==, 1);
}

static void test_cache_is_bounded(void)
{
    g_autoptr(TestGl) gl = test_gl_new(32, 18);
    g_autoptr(OddTown) town = test_ring(100, 20);
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_LOW, NULL);
    for (guint i = 0; i < town->quarters->len; i++) {
        OddCamera camera = odd_camera_standing(i, odd_vec(10, 10), 0);
        test_picture_free(test_gl_draw(gl, scene, &camera, NULL, NULL));
        g_assert_cmpuint(odd_scene_stats(scene).cached_meshes, ==, MIN(i + 1, 48));
    }
}

static void test_low_scales_up(void)
{
    g_autoptr(TestGl) gl = test_gl_new(1280, 720);
    g_autoptr(OddTown) town = test_ring(3, 40);
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_LOW, NULL);
    OddCamera camera = odd_camera_standing(0, odd_vec(10, 10), 80);
    g_autoptr(TestPicture) low = test_gl_draw(gl, scene, &camera, NULL, NULL);
    g_assert_cmpint(odd_scene_stats(scene).render_width, ==, 640);
    g_assert_cmpint(odd_scene_stats(scene).render_height, ==, 360);

    odd_scene_set_quality(scene, ODD_QUALITY_MEDIUM);
    g_autoptr(TestPicture) medium = test_gl_draw(gl, scene, &camera, NULL, NULL);
    g_assert_cmpint(odd_scene_stats(scene).render_width, ==, 1280);
    g_assert_cmpfloat(test_picture_difference(low, medium, everything), <, 0.15);

    /* The top row comes first: it has the sky, and the bottom row has the dark road. */
    g_assert_cmpuint(low->pixels[700] & 0xff, >, 200);
    g_assert_cmpuint(low->pixels[719 * 1280 + 700] & 0xff, <, 120);
}

static void test_unsound_town(void)
{
    g_autoptr(TestGl) gl = test_gl_new(160, 90);
    g_autoptr(OddTown) town = test_ring(3, 40);
    g_array_index(town->links, OddLink, 0).b.quarter = 99;
    test_add_solid(odd_town_edit_quarter(town, 0), ODD_SOLID_BUILDING, odd_vec(10, 10),
                   odd_vec(4, 4), 9);
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_LOW, NULL);
    OddCamera inside_building = odd_camera_standing(0, odd_vec(10, 10), 90);
    test_picture_free(test_gl_draw(gl, scene, &inside_building, NULL, NULL));
    g_assert_cmpuint(odd_scene_stats(scene).views, ==, 1);
    g_assert_cmpuint(odd_scene_stats(scene).triangles, >, 100);
}

/* The quarter's eastern half is water. From 10 m up, all that is looked at lies outside the rim. */
static void test_open_sea(void)
{
    static const OddBounds below_horizon = {{0.4, 0.53}, {0.6, 0.57}};
    g_autoptr(TestGl) gl = test_gl_new(160, 160);
    g_autoptr(OddTown) town = odd_town_new("Coast");
    g_ptr_array_add(town->quarters, odd_quarter_new(1, "Shore", (OddPoint){10000, 10000}));
    g_autoptr(OddScene) dry = odd_scene_new(town, ODD_QUALITY_MEDIUM, NULL);
    OddArea sea = {.kind = ODD_AREA_WATER, .at = {7500, 5000}, .size = {5000, 10000}};
    odd_quarter_append(odd_town_edit_quarter(town, 0), ODD_LIST_AREAS, &sea.object);
    g_autoptr(OddScene) wet = odd_scene_new(town, ODD_QUALITY_MEDIUM, NULL);
    for (int azimuth = 45; azimuth < 360; azimuth += 45) {
        OddCamera camera = odd_camera_standing(0, odd_vec(40, 50), azimuth);
        camera.height = 10;
        g_autoptr(TestPicture) land = test_gl_draw(gl, dry, &camera, NULL, NULL);
        g_autoptr(TestPicture) coast = test_gl_draw(gl, wet, &camera, NULL, NULL);
        if (azimuth != 180)
            g_assert_cmpfloat(test_picture_difference(land, coast, below_horizon), ==,
                              azimuth < 180);
    }
}

static void fill_walker(guint quarter, OddSceneContents *contents, void *at)
{
    OddFigure walker = {.kind = ODD_FIGURE_WALKER, .at = *(const OddVec *)at, .side = ODD_NO_SIDE};
    if (quarter == 0)
        g_array_append_val(contents->figures, walker);
}

static void test_person_round_the_eye(void)
{
    g_autoptr(TestGl) gl = test_gl_new(160, 90);
    g_autoptr(OddTown) town = test_ring(20, 200);
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_LOW, NULL);
    static const struct {
        double ahead, eye_height;
        bool shows;
    } cases[] = {{0.2, ODD_EYE_HEIGHT, false}, {0.8, ODD_EYE_HEIGHT, true}, {0.2, 4, true}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        OddCamera camera = odd_camera_standing(0, odd_vec(10, 10), 90);
        camera.height = cases[i].eye_height;
        camera.pitch = -70;
        OddVec at = {10 + cases[i].ahead, 10};
        g_autoptr(TestPicture) with = test_gl_draw(gl, scene, &camera, fill_walker, &at);
        g_autoptr(TestPicture) without = test_gl_draw(gl, scene, &camera, NULL, NULL);
        g_assert_cmpint(test_picture_difference(with, without, everything) > 0, ==, cases[i].shows);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/scene/marker-four-gates-deep-shows", test_four_deep);
    g_test_add_func("/scene/mirror-link-shows-marker-on-other-side", test_mirror_link);
    g_test_add_func("/scene/quarter-seen-many-times-is-filled-once", test_asks_once);
    g_test_add_func("/scene/edit-shows-once-town-is-set", test_edit_shows);
    g_test_add_func("/scene/cache-keeps-48-quarters", test_cache_is_bounded);
    g_test_add_func("/scene/low-quality-scales-up-360-lines", test_low_scales_up);
    g_test_add_func("/scene/unsound-town-draws", test_unsound_town);
    g_test_add_func("/scene/water-at-the-rim-runs-on-to-the-horizon", test_open_sea);
    g_test_add_func("/scene/person-whom-the-eye-is-in-is-left-out", test_person_round_the_eye);
    return g_test_run();
}
