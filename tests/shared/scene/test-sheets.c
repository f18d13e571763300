/* The same things stand in the patchwork, and in one quarter as large as all of it. */
#include "shared/town/seams.h"
#include "tests/support/environment.h"
#include "tests/support/gl.h"
#include "tests/support/sheets.h"

/* Shares of a picture's pixels. Edges may fall differently, as the sums differ. */
#define AGREE 0.01 /* the edges of shadows differ, as their maps do */
#define DISAGREE 0.03

static const OddBounds everything = {{0, 0}, {1, 1}};

typedef struct {
    const char *look;
    OddVec at, size;
    double height;
} Thing;

/* The sun is in the south-east, so the obelisk's shadow falls over two cuts. */
static const Thing things[] = {
    {"obelisk", {46, 36}, {6, 6}, 30},
    {"container", {90, 10}, {6, 2.4}, 2.6},
    {"container", {20, 45}, {6, 2.4}, 2.6},
    {"water-tower", {110, 45}, {8, 8}, 25},
};

static void add_thing(OddQuarter *quarter, const Thing *thing, OddVec corner, OddId id)
{
    OddSolid solid = {.kind = ODD_SOLID_PROP,
                      .at = odd_point_cm(odd_vec_sub(thing->at, corner)),
                      .size = odd_point_cm(thing->size),
                      .height = odd_cm(thing->height),
                      .look = g_intern_string(thing->look),
                      .colour = ODD_HAS_COLOUR | 0xb04030};
    solid.id = id;
    odd_quarter_append(quarter, ODD_LIST_SOLIDS, &solid.object);
}

/* Takes the town, and gives it back without its walls and with the things. */
static OddTown *furnish(OddTown *town)
{
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    for (guint i = 0; i < town->quarters->len; i++)
        g_array_set_size(odd_town_edit_quarter(town, i)->solids, 0);
    for (guint i = 0; i < G_N_ELEMENTS(things); i++) {
        guint quarter = (guint)odd_seams_find_quarter(seams, 0, things[i].at);
        add_thing(odd_town_edit_quarter(town, quarter), &things[i], test_patchwork_corner(quarter),
                  100 + (OddId)i);
    }
    return town;
}

/* Takes the town. */
static OddScene *scene_of(OddTown *town)
{
    OddScene *scene = odd_scene_new(town, ODD_QUALITY_MEDIUM, NULL);
    odd_town_free(town);
    return scene;
}

static OddScene *whole_scene(void)
{
    OddTown *town = odd_town_new("Whole");
    g_ptr_array_add(town->quarters, odd_quarter_new(1, "Whole", (OddPoint){12000, 6000}));
    return scene_of(furnish(town));
}

static void fill_first_quarter(guint quarter, OddSceneContents *contents, void *figure)
{
    if (quarter == 0 && figure)
        g_array_append_vals(contents->figures, figure, 1);
}

/* The camera and the figure, which may be NULL, are in the first quarter of both. */
static double difference(const TestGl *gl, OddScene *a, OddScene *b, OddCamera camera,
                         OddFigure *figure)
{
    g_autoptr(TestPicture) first = test_gl_draw(gl, a, &camera, fill_first_quarter, figure);
    g_autoptr(TestPicture) second = test_gl_draw(gl, b, &camera, fill_first_quarter, figure);
    return test_picture_difference(first, second, everything);
}

static OddCamera looking_down(OddVec at, double height, double azimuth, double pitch)
{
    OddCamera camera = odd_camera_standing(0, at, azimuth);
    camera.height = height;
    camera.pitch = -pitch;
    return camera;
}

static void looks_like_one_quarter(void)
{
    const OddCamera cameras[] = {
        odd_camera_standing(0, odd_vec(25, 15), 120),
        odd_camera_standing(0, odd_vec(40, 30), 80),
        looking_down(odd_vec(5, 5), 150, 115, 60),
        looking_down(odd_vec(36, 24), 25, 0, 90),
    };
    g_autoptr(TestGl) gl = test_gl_new(480, 270);
    g_autoptr(OddScene) whole = whole_scene();
    g_autoptr(OddScene) crossed = scene_of(furnish(test_patchwork()));
    g_autoptr(OddScene) uncrossed = scene_of(furnish(test_uncrossed_patchwork()));
    for (guint i = 0; i < G_N_ELEMENTS(cameras); i++) {
        g_assert_cmpfloat(difference(gl, whole, crossed, cameras[i], NULL), <, AGREE);
        g_assert_cmpfloat(difference(gl, whole, uncrossed, cameras[i], NULL), <, AGREE);
        g_assert_cmpuint(odd_scene_stats(crossed).windows, ==, 1);
    }
}

/* The obelisk itself is out of the picture. */
static void a_shadow_goes_when_a_neighbour_is_edited(void)
{
    g_autoptr(TestGl) gl = test_gl_new(320, 180);
    g_autoptr(OddTown) town = furnish(test_patchwork());
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_MEDIUM, NULL);
    OddCamera camera = looking_down(odd_vec(36, 22), 5, 0, 90);
    g_autoptr(TestPicture) before = test_gl_draw(gl, scene, &camera, NULL, NULL);
    g_array_set_size(odd_town_edit_quarter(town, 4)->solids, 0);
    odd_scene_set_town(scene, town);
    g_autoptr(TestPicture) after = test_gl_draw(gl, scene, &camera, NULL, NULL);
    g_assert_cmpfloat(test_picture_difference(before, after, everything), >, DISAGREE);
}

static void a_figure_on_a_corner_is_whole(void)
{
    g_autoptr(TestGl) gl = test_gl_new(320, 180);
    g_autoptr(OddScene) whole = whole_scene();
    g_autoptr(OddScene) cut = scene_of(furnish(test_patchwork()));
    OddFigure leader = {.kind = ODD_FIGURE_LEADER, .at = {39.95, 29.95}, .azimuth = 135};
    OddCamera camera = looking_down(odd_vec(38, 28.5), 2, 125, 25);
    g_assert_cmpfloat(difference(gl, whole, cut, camera, &leader), <, AGREE);
    g_autoptr(TestPicture) with = test_gl_draw(gl, cut, &camera, fill_first_quarter, &leader);
    g_autoptr(TestPicture) without = test_gl_draw(gl, cut, &camera, NULL, NULL);
    g_assert_cmpfloat(test_picture_difference(with, without, everything), >, DISAGREE);
}

static void a_hidden_quarter_gets_no_mesh(void)
{
    g_autoptr(TestGl) gl = test_gl_new(64, 36);
    OddTown *town = test_patchwork();
    test_add_solid(odd_town_edit_quarter(town, 0), ODD_SOLID_BUILDING, odd_vec(14, 15),
                   odd_vec(8, 28), 12);
    g_autoptr(OddScene) scene = scene_of(town);
    OddCamera camera = odd_camera_standing(0, odd_vec(8, 15), 90);
    test_picture_free(test_gl_draw(gl, scene, &camera, NULL, NULL));
    g_assert_cmpuint(odd_scene_stats(scene).views, ==, 1);
    /* Its own, and those of the three that may shade it. */
    g_assert_cmpuint(odd_scene_stats(scene).cached_meshes, ==, 4);
}

/* From just before the gate, it fills the picture. */
static void assert_shows_beyond(OddTown *town, OddCamera before, OddCamera beyond)
{
    g_autoptr(TestGl) gl = test_gl_new(320, 180);
    g_autoptr(OddScene) scene = scene_of(furnish(town));
    g_autoptr(TestPicture) first = test_gl_draw(gl, scene, &before, NULL, NULL);
    g_assert_cmpuint(odd_scene_stats(scene).depth, >=, 1);
    g_autoptr(TestPicture) second = test_gl_draw(gl, scene, &beyond, NULL, NULL);
    g_assert_cmpfloat(test_picture_difference(first, second, everything), <, AGREE);
}

static void a_fold_shows_the_whole_sheet_again(void)
{
    OddTown *town = test_patchwork();
    OddLinkEnd east = test_add_opening(town, 2, ODD_EAST, 10, 20);
    test_add_link(town, east, test_add_opening(town, 0, ODD_WEST, 10, 20), false);
    assert_shows_beyond(town, odd_camera_standing(2, odd_vec(39.999, 15), 100),
                        odd_camera_standing(0, odd_vec(0.001, 15), 100));
}

/* The link between the second quarter and the third, from y = 1 to 30. The sheet goes on behind
 * both of its gates. */
static void a_mirror_on_a_cut_hides_what_lies_behind_it(void)
{
    OddTown *town = test_patchwork();
    g_array_index(town->links, OddLink, 2).mirror = true;
    OddCamera beyond = odd_camera_standing(2, odd_vec(0.001, 21), 80);
    beyond.mirrored = true;
    assert_shows_beyond(town, odd_camera_standing(1, odd_vec(39.999, 10), 100), beyond);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/sheets/looks-like-one-quarter", looks_like_one_quarter);
    g_test_add_func("/sheets/a-shadow-goes-when-a-neighbour-is-edited",
                    a_shadow_goes_when_a_neighbour_is_edited);
    g_test_add_func("/sheets/a-figure-on-a-corner-is-whole", a_figure_on_a_corner_is_whole);
    g_test_add_func("/sheets/a-hidden-quarter-gets-no-mesh", a_hidden_quarter_gets_no_mesh);
    g_test_add_func("/sheets/a-fold-shows-the-whole-sheet-again",
                    a_fold_shows_the_whole_sheet_again);
    g_test_add_func("/sheets/a-mirror-on-a-cut-hides-what-lies-behind-it",
                    a_mirror_on_a_cut_hides_what_lies_behind_it);
    return g_test_run();
}
