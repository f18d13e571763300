#include "runtime/play/lanes/camera.h"
#include "tests/support/environment.h"

static const OddBounds room = {{0, 50}, {800, 650}};

static void assert_sees(const OddLaneCamera *camera, OddBounds expected)
{
    OddBounds seen = odd_lane_camera_seen(camera);
    g_assert_cmpfloat(odd_vec_distance(seen.min, expected.min), <, 1e-6);
    g_assert_cmpfloat(odd_vec_distance(seen.max, expected.max), <, 1e-6);
}

static void stays_on_the_map(void)
{
    OddLaneCamera camera =
        odd_lane_camera((OddBounds){{-100, 0}, {1500, 800}}, room, odd_vec(0, 0));
    /* At a half the width fits, and the height has 200 pixels to spare either way. */
    const OddBounds whole = {{-100, -200}, {1500, 1000}};
    assert_sees(&camera, whole);
    odd_lane_camera_zoom(&camera, 0.1, odd_vec(0, 0));
    odd_lane_camera_drag(&camera, odd_vec(300, 300));
    assert_sees(&camera, whole);

    odd_lane_camera_zoom(&camera, 4, odd_vec(0, 0));
    odd_lane_camera_drag(&camera, odd_vec(9999, 9999));
    assert_sees(&camera, (OddBounds){{-100, 0}, {300, 300}});
    odd_lane_camera_drag(&camera, odd_vec(-9999, -9999));
    assert_sees(&camera, (OddBounds){{1100, 500}, {1500, 800}});
    odd_lane_camera_zoom(&camera, 100, odd_vec(0, 0));
    g_assert_cmpfloat(camera.zoom, ==, ODD_NEAREST_ZOOM);
}

static void zooms_about_the_pointer(void)
{
    OddLaneCamera camera = odd_lane_camera((OddBounds){.max = {1600, 1200}}, room, odd_vec(0, 0));
    /* The pointer is over (400, 200), a quarter of the way across and a sixth of the way down. */
    odd_lane_camera_ask_zoom(&camera, 2, odd_vec(200, 150));
    for (int frame = 0; frame < 30; frame++)
        odd_lane_camera_glide(&camera, 1.0 / 60);
    assert_sees(&camera, (OddBounds){{200, 100}, {1000, 700}});
}

static void begins_at_home_on_a_huge_map(void)
{
    OddLaneCamera camera =
        odd_lane_camera((OddBounds){.max = {32768, 32768}}, room, odd_vec(5000, 7000));
    g_assert_cmpfloat(odd_vec_distance(camera.centre, odd_vec(5000, 7000)), ==, 0);
    odd_lane_camera_zoom(&camera, 0.001, odd_vec(400, 350));
    assert_sees(&camera, (OddBounds){{1800, 4600}, {8200, 9400}});
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/play/lanes/camera/stays-on-the-map", stays_on_the_map);
    g_test_add_func("/play/lanes/camera/zooms-about-the-pointer", zooms_about_the_pointer);
    g_test_add_func("/play/lanes/camera/begins-at-home-on-a-huge-map",
                    begins_at_home_on_a_huge_map);
    return g_test_run();
}
