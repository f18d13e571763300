/* Two quarters of 100 m square, joined by gates 2.4 m wide of which at least one is a door. The
 * near one leads south, toward the sun, so no shadow falls before either gate from what is behind
 * it. */
#include "shared/town/gate.h"
#include "tests/support/environment.h"
#include "tests/support/gl.h"
#include "tests/support/towns.h"

/* Shares of a picture's pixels. */
#define AGREE 0.004
#define DISAGREE 0.05

#define FREE INFINITY

typedef struct {
    OddVec at;
    double azimuth;
    bool in_rim;
    double gap; /* to the house behind it */
} End;

typedef struct {
    const char *name;
    End near, far;
    bool mirror;
} Gluing;

static const Gluing gluings[] = {
    {"houses", {{50, 60}, 180, .gap = 0.05}, {{60, 40}, 33, .gap = 0.05}},
    {"mirror", {{50, 60}, 180, .gap = 0.05}, {{60, 40}, 33, .gap = 0.05}, true},
    {"flush", {{50, 60}, 180, .gap = 0}, {{60, 40}, 90, .gap = 0}},
    {"sunk", {{50, 60}, 180, .gap = -0.02}, {{60, 40}, 90, .gap = -0.02}},
    {"free", {{50, 60}, 180, .gap = FREE}, {{60, 40}, 250, .gap = FREE}, true},
    {"to-rim", {{50, 60}, 180, .gap = 0}, {{0, 50}, 270, true, FREE}, true},
    {"from-rim", {{50, 100}, 180, true, FREE}, {{60, 40}, 33, .gap = 0}},
};

static const OddBounds everything = {{0, 0}, {1, 1}};

static void add_building(OddQuarter *quarter, OddVec at, OddVec size, double azimuth, double height)
{
    test_add_solid(quarter, ODD_SOLID_BUILDING, at, size, height);
    g_array_index(quarter->solids, OddSolid, quarter->solids->len - 1).azimuth =
        (OddCentidegrees)lround(fmod(azimuth + 360, 360) * 100);
}

static OddId add_gate(OddQuarter *quarter, const End *end)
{
    OddGate gate = {.width = 240, .is_door = !end->in_rim, .is_bare = end->in_rim};
    gate.id = odd_quarter_unused_id(quarter);
    if (end->in_rim) {
        gate.side = (OddCompass)(end->azimuth / 90);
        gate.offset = 5000;
    } else {
        gate.at = odd_point_cm(end->at);
        gate.azimuth = (OddCentidegrees)end->azimuth * 100;
        gate.height = 300;
    }
    odd_quarter_append(quarter, ODD_LIST_GATES, &gate.object);
    if (isfinite(end->gap))
        add_building(quarter, odd_vec_step(end->at, odd_direction(end->azimuth), 4 + end->gap),
                     odd_vec(14, 8), end->azimuth + 180, 20);
    return gate.id;
}

static OddQuarter *add_quarter(OddTown *town)
{
    OddQuarter *quarter =
        odd_quarter_new((OddId)town->quarters->len + 1, "Elm Row", (OddPoint){10000, 10000});
    g_ptr_array_add(town->quarters, quarter);
    return quarter;
}

/* Without `joined` it has neither the gates nor the houses behind them. */
static OddTown *town_of(const Gluing *gluing, bool joined)
{
    OddTown *town = odd_town_new("Doors");
    OddQuarter *near = add_quarter(town), *far = add_quarter(town);
    for (int i = 0; i < 7; i++) {
        double azimuth = gluing->far.azimuth + 114 + 22 * i;
        add_building(far, odd_vec_step(gluing->far.at, odd_direction(azimuth), 22 + i * 5 % 11),
                     odd_vec(6, 5), azimuth + 160, 4 + i * 3 % 7);
    }
    if (joined) {
        OddLinkEnd a = {near->id, add_gate(near, &gluing->near)};
        test_add_link(town, a, (OddLinkEnd){far->id, add_gate(far, &gluing->far)}, gluing->mirror);
    }
    return town;
}

static OddScene *scene_of(const Gluing *gluing)
{
    g_autoptr(OddTown) town = town_of(gluing, true);
    return odd_scene_new(town, ODD_QUALITY_MEDIUM, NULL);
}

/* At the middle of the near gate, from `distance` before it. */
typedef struct {
    double turn; /* to the right of straight through */
    double distance, height, pitch, field_of_view;
} Look;

static OddCamera camera_for(guint quarter, OddVec middle, double azimuth, Look look, bool mirrored)
{
    return (OddCamera){quarter,     odd_vec_step(middle, odd_direction(azimuth), -look.distance),
                       look.height, azimuth,
                       look.pitch,  look.field_of_view,
                       mirrored};
}

static OddCamera near_camera(const Gluing *gluing, Look look)
{
    return camera_for(0, gluing->near.at, gluing->near.azimuth + look.turn, look, false);
}

/* Where the same eye seems to be in the far quarter. */
static OddCamera far_camera(const Gluing *gluing, Look look, bool mirror)
{
    return camera_for(1, gluing->far.at,
                      gluing->far.azimuth + 180 + (mirror ? -look.turn : look.turn), look, mirror);
}

static double difference(const TestGl *gl, OddScene *a, OddCamera in_a, OddScene *b, OddCamera in_b)
{
    g_autoptr(TestPicture) first = test_gl_draw(gl, a, &in_a, NULL, NULL);
    g_autoptr(TestPicture) second = test_gl_draw(gl, b, &in_b, NULL, NULL);
    return test_picture_difference(first, second, everything);
}

static void test_agrees(const void *data)
{
    /* Each so narrow that the opening fills it. */
    static const Look looks[] = {
        {0, 1.5, 1.65, 0, 70}, {35, 2, 1.65, 0, 36},  {-60, 1, 1.65, 0, 16},  {-15, 20, 1.65, 0, 5},
        {10, 1, 0.6, 30, 50},  {-20, 3, 2.8, -8, 14}, {12, 0.01, 1.65, 0, 90}};
    const Gluing *gluing = data;
    g_autoptr(TestGl) gl = test_gl_new(160, 240);
    g_autoptr(OddScene) through = scene_of(gluing);

    /* The eye carries the sun through the gate, and then the gate and its house are taken away. */
    g_autoptr(OddScene) direct = scene_of(gluing);
    Look beyond = {0, -1, 1.65, 0, 60};
    difference(gl, direct, near_camera(gluing, looks[0]), direct,
               far_camera(gluing, beyond, gluing->mirror));
    g_autoptr(OddTown) open = town_of(gluing, false);
    odd_scene_set_town(direct, open);

    for (guint i = 0; i < G_N_ELEMENTS(looks); i++) {
        OddCamera camera = near_camera(gluing, looks[i]);
        g_assert_cmpfloat(
            difference(gl, through, camera, direct, far_camera(gluing, looks[i], gluing->mirror)),
            <, AGREE);
        g_assert_cmpfloat(
            difference(gl, through, camera, direct, far_camera(gluing, looks[i], !gluing->mirror)),
            >, DISAGREE);
    }
}

static void test_crossing(const void *data)
{
    static const Look looks[] = {{0, 5e-4, 1.65, 0, 65},
                                 {50, 5e-4, 1.65, -30, 65},
                                 {-30, 0, 1.65, 20, 65},
                                 {170, -5e-4, 1.65, 0, 65},
                                 {20, -0.1, 1.65, 0, 65}};
    const Gluing *gluing = data;
    g_autoptr(TestGl) gl = test_gl_new(240, 160);
    for (guint i = 0; i < G_N_ELEMENTS(looks); i++) {
        g_autoptr(OddScene) scene = scene_of(gluing);
        Look after = looks[i];
        after.distance = fabs(after.distance) < 0.01 ? -after.distance : after.distance;
        g_assert_cmpfloat(difference(gl, scene, near_camera(gluing, looks[i]), scene,
                                     far_camera(gluing, after, gluing->mirror)),
                          <, AGREE);
    }
}

/* How much of the picture depends on what stands in the far quarter. */
static double far_share(const TestGl *gl, const OddTown *town, OddCamera camera)
{
    g_autoptr(OddTown) emptied = odd_town_copy(town);
    g_array_set_size(odd_town_edit_quarter(emptied, 1)->solids, 0);
    g_autoptr(OddScene) full = odd_scene_new(town, ODD_QUALITY_MEDIUM, NULL);
    g_autoptr(OddScene) empty = odd_scene_new(emptied, ODD_QUALITY_MEDIUM, NULL);
    return difference(gl, full, camera, empty, camera);
}

static void test_shows_only_in_opening(void)
{
    const Gluing *gluing = &gluings[4];
    g_autoptr(TestGl) gl = test_gl_new(160, 160);
    g_autoptr(OddTown) town = town_of(gluing, true);
    OddCamera front = near_camera(gluing, (Look){0, 5, 1.65, 0, 40});
    g_assert_cmpfloat(far_share(gl, town, front), >, DISAGREE);
    g_assert_cmpfloat(far_share(gl, town, near_camera(gluing, (Look){180, 5, 1.65, 0, 40})), ==, 0);
    g_assert_cmpfloat(far_share(gl, town, near_camera(gluing, (Look){0, 5, 4.5, 0, 30})), ==, 0);

    /* Too low to hide the door's top, which is above the picture. */
    test_add_solid(odd_town_edit_quarter(town, 0), ODD_SOLID_WALL, odd_vec(50, 59), odd_vec(6, 0.4),
                   2.5);
    front.field_of_view = 20;
    g_assert_cmpfloat(far_share(gl, town, front), ==, 0);
}

typedef struct {
    guint quarter;
    OddFigure figure;
} Visitor;

static void fill(guint quarter, OddSceneContents *contents, void *data)
{
    const Visitor *visitor = data;
    if (quarter == visitor->quarter)
        g_array_append_val(contents->figures, visitor->figure);
}

static void test_figure_in_doorway(void)
{
    const Gluing *gluing = &gluings[4];
    g_autoptr(TestGl) gl = test_gl_new(160, 160);
    g_autoptr(OddScene) scene = scene_of(gluing);
    OddFigure leader = {.kind = ODD_FIGURE_LEADER,
                        .at = gluing->near.at,
                        .azimuth = 200,
                        .aiming = true,
                        .gun = ODD_HELD_LONG_RIFLE};
    Visitor near = {0, leader}, far = {1, leader};
    far.figure.at = gluing->far.at;
    far.figure.azimuth = 250 + 180 - 20;
    far.figure.mirrored = true;

    /* It is whole, whichever quarter has it; and its rifle does not stick out of the door's back.
     */
    for (int turn = 30; turn < 180; turn += 100) {
        OddCamera camera = near_camera(gluing, (Look){turn, 3, 1.2, 0, 45});
        g_autoptr(TestPicture) leaving = test_gl_draw(gl, scene, &camera, fill, &near);
        g_autoptr(TestPicture) gone = test_gl_draw(gl, scene, &camera, fill, &far);
        g_autoptr(TestPicture) nobody = test_gl_draw(gl, scene, &camera, NULL, NULL);
        g_assert_cmpfloat(test_picture_difference(leaving, gone, everything), <, AGREE);
        double seen = test_picture_difference(leaving, nobody, everything);
        if (turn < 90)
            g_assert_cmpfloat(seen, >, DISAGREE);
        else
            g_assert_cmpfloat(seen, ==, 0);
    }
}

static void fill_viewer(guint quarter, OddSceneContents *contents, void *figure)
{
    contents->viewer = 0;
    g_array_append_vals(contents->figures, figure, 1);
}

static void test_facing_doors(void)
{
    g_autoptr(OddTown) town = odd_town_new("Hall");
    OddQuarter *quarter = add_quarter(town);
    OddLinkEnd south = {quarter->id, add_gate(quarter, &(End){{50, 54}, 180, .gap = 0.05})};
    test_add_link(town, south,
                  (OddLinkEnd){quarter->id, add_gate(quarter, &(End){{50, 46}, 0, .gap = 0.05})},
                  false);
    g_autoptr(TestGl) gl = test_gl_new(160, 160);
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_MEDIUM, NULL);
    OddCamera camera = odd_camera_standing(0, odd_vec(50, 50), 180);
    OddFigure self = {.kind = ODD_FIGURE_LEADER, .at = camera.at, .azimuth = 180};
    g_autoptr(TestPicture) empty = test_gl_draw(gl, scene, &camera, NULL, NULL);
    g_assert_cmpuint(odd_scene_stats(scene).depth, ==, 12);

    /* One sees one's own back 8 m ahead, and nothing of the head that one looks out of. */
    static const OddBounds ahead = {{0.49, 0.52}, {0.51, 0.57}}, left = {{0, 0}, {0.3, 1}};
    g_autoptr(TestPicture) seen = test_gl_draw(gl, scene, &camera, fill_viewer, &self);
    g_assert_cmpfloat(test_picture_difference(empty, seen, ahead), >, 0.5);
    g_assert_cmpfloat(test_picture_difference(empty, seen, left), ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(gluings); i++) {
        g_autofree char *agrees =
            g_strconcat("/scene/door/picture-is-the-place-seen-directly/", gluings[i].name, NULL);
        g_autofree char *crossing =
            g_strconcat("/scene/door/crossing-changes-nothing/", gluings[i].name, NULL);
        g_test_add_data_func(agrees, &gluings[i], test_agrees);
        g_test_add_data_func(crossing, &gluings[i], test_crossing);
    }
    g_test_add_func("/scene/door/far-side-shows-only-in-the-opening", test_shows_only_in_opening);
    g_test_add_func("/scene/door/figure-in-it-is-whole-and-stays-in-front", test_figure_in_doorway);
    g_test_add_func("/scene/door/facing-doors-repeat-the-viewer", test_facing_doors);
    return g_test_run();
}
