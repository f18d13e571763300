/* One street, 120 m long and running east along y = 10, is built whole and cut in two by a link. */
#include "tests/support/environment.h"
#include "tests/support/gl.h"

#define HALF 60.0
/* Shares of a picture's pixels. Edges may fall differently, as the sums differ. */
#define AGREE 0.004
#define DISAGREE 0.05

typedef struct {
    const char *name;
    OddCompass entry;
    bool mirror;
    OddTransform to_far; /* from the whole street to the far quarter, worked out by hand */
} Gluing;

static const Gluing gluings[] = {
    {"plain", ODD_WEST, false, {{1, 0}, {0, 1}, {-60, 0}}},
    {"turned", ODD_NORTH, false, {{0, 1}, {-1, 0}, {20, -60}}},
    {"mirror", ODD_WEST, true, {{1, 0}, {0, -1}, {-60, 20}}},
    {"turned-mirror", ODD_SOUTH, true, {{0, -1}, {-1, 0}, {20, 120}}},
};

/* Those beyond the link are alike on their left and right, as a mirror link shows them reversed. */
static const struct {
    const char *look;
    OddVec at, size;
    double height, azimuth;
} solids[] = {
    {"shop", {40, 2}, {16, 4}, 9, 180},     {"villa", {45, 18}, {10, 4}, 7, 0},
    {"lamp", {56, 5}, {0.3, 0.3}, 4, 0},    {"office", {75, 2}, {22, 4}, 24, 180},
    {"pavilion", {70, 18}, {11, 4}, 6, 0},  {"bench", {66, 15}, {1.8, 0.6}, 0.9, 0},
    {"tower", {110, 14}, {10, 8}, 40, 270}, {"container", {85, 8}, {6, 2.4}, 2.6, 30},
};

static const OddBounds everything = {{0, 0}, {1, 1}};
/* What the arch leaves of a picture taken from the middle of the road, 8 m before it. The
 * ground on this side is left out, as the arch's shadow falls there. */
static const OddBounds within_arch = {{0.23, 0.19}, {0.77, 0.64}};

static double azimuth_after(const OddTransform *transform, double azimuth)
{
    return odd_azimuth(odd_transform_direction(transform, odd_direction(azimuth)));
}

/* Builds the half of the street that begins at x = `start`. */
static void add_half(OddQuarter *quarter, double start, const OddTransform *transform)
{
    OddStreet street = {.from = odd_point_cm(odd_transform_point(transform, odd_vec(start, 10))),
                        .to =
                            odd_point_cm(odd_transform_point(transform, odd_vec(start + HALF, 10))),
                        .width = 800,
                        .sidewalk = 200};
    street.id = 2 + (start > 0);
    odd_quarter_append(quarter, ODD_LIST_STREETS, &street.object);
    for (guint i = 0; i < G_N_ELEMENTS(solids); i++) {
        OddSolid solid = {.kind = ODD_SOLID_BUILDING,
                          .at = odd_point_cm(odd_transform_point(transform, solids[i].at)),
                          .size = odd_point_cm(solids[i].size),
                          .height = odd_cm(solids[i].height),
                          .azimuth = (int)lround(100 * azimuth_after(transform, solids[i].azimuth)),
                          .look = g_intern_string(solids[i].look)};
        solid.id = 10 + (OddId)i;
        if (solids[i].at.x > start && solids[i].at.x < start + HALF)
            odd_quarter_append(quarter, ODD_LIST_SOLIDS, &solid.object);
    }
}

static OddQuarter *add_quarter(OddTown *town, OddPoint size)
{
    OddQuarter *quarter = odd_quarter_new((OddId)town->quarters->len + 1, "Elm Row", size);
    quarter->style = g_intern_string("downtown");
    g_ptr_array_add(town->quarters, quarter);
    return quarter;
}

static void add_gate(OddQuarter *quarter, OddCompass side)
{
    OddGate gate = {.side = side, .offset = 1000, .width = 1200};
    gate.id = 1;
    odd_quarter_append(quarter, ODD_LIST_GATES, &gate.object);
}

/* With one colour each for walls and roofs, which would otherwise vary with the quarter's id. */
static OddTown *empty_town(void)
{
    g_autoptr(GRegex) lists = g_regex_new("(\\[\\s*\"#\\w+\")[^\\]]*", 0, 0, NULL);
    g_autofree char *json =
        g_regex_replace(lists, odd_style_builtin("downtown")->json, -1, 0, "\\1", 0, NULL);
    g_autofree char *path = test_write("style.json", json);
    OddStyle *style = odd_style_load(path, NULL, NULL);
    g_assert_nonnull(style);
    OddTown *town = odd_town_new("Street");
    g_ptr_array_add(town->styles, style);
    return town;
}

static OddScene *whole_street(void)
{
    g_autoptr(OddTown) town = empty_town();
    OddQuarter *quarter = add_quarter(town, (OddPoint){12000, 2000});
    add_half(quarter, 0, &ODD_IDENTITY);
    add_half(quarter, HALF, &ODD_IDENTITY);
    return odd_scene_new(town, ODD_QUALITY_MEDIUM, NULL);
}

static OddScene *cut_street(const Gluing *gluing, bool mirror)
{
    g_autoptr(OddTown) town = empty_town();
    OddQuarter *near = add_quarter(town, (OddPoint){6000, 2000});
    OddQuarter *far =
        add_quarter(town, gluing->entry == ODD_WEST ? near->size : (OddPoint){2000, 6000});
    add_gate(near, ODD_EAST);
    add_gate(far, gluing->entry);
    add_half(near, 0, &ODD_IDENTITY);
    add_half(far, HALF, &gluing->to_far);
    OddLink link = {.a = {1, 1}, .b = {2, 1}, .mirror = mirror};
    link.id = 1;
    g_array_append_val(town->links, link);
    return odd_scene_new(town, ODD_QUALITY_MEDIUM, NULL);
}

static double difference(const TestGl *gl, OddScene *a, OddCamera in_a, OddScene *b, OddCamera in_b,
                         OddBounds region)
{
    g_autoptr(TestPicture) first = test_gl_draw(gl, a, &in_a, NULL, NULL);
    g_autoptr(TestPicture) second = test_gl_draw(gl, b, &in_b, NULL, NULL);
    return test_picture_difference(first, second, region);
}

static void test_street_agrees(const void *data)
{
    const Gluing *gluing = data;
    g_autoptr(TestGl) gl = test_gl_new(480, 270);
    g_autoptr(OddScene) whole = whole_street();
    g_autoptr(OddScene) cut = cut_street(gluing, gluing->mirror);
    g_autoptr(OddScene) misglued = cut_street(gluing, !gluing->mirror);
    OddCamera camera = odd_camera_standing(0, odd_vec(52, 10), 90);
    g_assert_cmpfloat(difference(gl, whole, camera, cut, camera, within_arch), <, AGREE);
    g_assert_cmpfloat(difference(gl, whole, camera, misglued, camera, within_arch), >, DISAGREE);
}

static OddCamera carried(OddCamera camera, const Gluing *gluing)
{
    camera.quarter = 1;
    camera.at = odd_transform_point(&gluing->to_far, camera.at);
    camera.azimuth = azimuth_after(&gluing->to_far, camera.azimuth);
    camera.mirrored = gluing->mirror;
    return camera;
}

static void test_crossing(const void *data)
{
    static const struct {
        double azimuth, pitch;
    } looks[] = {{90, 0}, {50, 25}, {0, 0}, {170, -40}, {270, 10}, {100, 85}};
    /* All far closer than the near plane, and one in the gate's very plane. */
    static const double gaps[] = {0.0005, 0};
    const Gluing *gluing = data;
    g_autoptr(TestGl) gl = test_gl_new(320, 180);
    g_autoptr(OddScene) scene = cut_street(gluing, gluing->mirror);

    for (guint i = 0; i < G_N_ELEMENTS(looks) * G_N_ELEMENTS(gaps); i++) {
        double gap = gaps[i % G_N_ELEMENTS(gaps)];
        OddCamera before = odd_camera_standing(0, odd_vec(HALF - gap, 11.3),
                                               looks[i / G_N_ELEMENTS(gaps)].azimuth);
        before.pitch = looks[i / G_N_ELEMENTS(gaps)].pitch;
        OddCamera after = before;
        after.at.x = HALF + gap;
        g_assert_cmpfloat(difference(gl, scene, before, scene, carried(after, gluing), everything),
                          <, AGREE);
    }

    OddCamera beyond = odd_camera_standing(0, odd_vec(HALF + 3, 11.3), 90);
    OddCamera wrong_handed = carried(beyond, gluing);
    wrong_handed.mirrored = !wrong_handed.mirrored;
    g_assert_cmpfloat(difference(gl, scene, beyond, scene, carried(beyond, gluing), everything), <,
                      AGREE);
    g_assert_cmpfloat(difference(gl, scene, beyond, scene, wrong_handed, everything), >, DISAGREE);
}

static void fill_first_quarter(guint quarter, OddSceneContents *contents, void *figure)
{
    if (quarter == 0)
        g_array_append_vals(contents->figures, figure, 1);
}

/* The leader aims to one side and stands sideways in the gate, with the gun arm beyond it. */
static void test_figure_in_gate(const void *data)
{
    /* Above the ground on which the arch's shadow falls. */
    static const OddBounds round_figure = {{0.4, 0.4}, {0.6, 0.61}};
    const Gluing *gluing = data;
    g_autoptr(TestGl) gl = test_gl_new(480, 270);
    g_autoptr(OddScene) whole = whole_street();
    g_autoptr(OddScene) cut = cut_street(gluing, gluing->mirror);
    OddFigure leader = {.kind = ODD_FIGURE_LEADER,
                        .at = {HALF - 0.05, 10},
                        .azimuth = 20,
                        .aiming = true,
                        .gun = ODD_HELD_LONG_RIFLE};

    for (int way = -1; way <= 1; way += 2) {
        OddCamera camera = odd_camera_standing(0, odd_vec(HALF - way * 3, 10), way * 90);
        g_autoptr(TestPicture) expected =
            test_gl_draw(gl, whole, &camera, fill_first_quarter, &leader);
        g_autoptr(TestPicture) seen = test_gl_draw(gl, cut, &camera, fill_first_quarter, &leader);
        g_autoptr(TestPicture) nobody = test_gl_draw(gl, cut, &camera, NULL, NULL);
        g_assert_cmpfloat(test_picture_difference(expected, seen, round_figure), <, AGREE);
        g_assert_cmpfloat(test_picture_difference(expected, nobody, round_figure), >, DISAGREE);
    }
}

static void test_sign_reads_mirrored(void)
{
    /* From 20 m, the sign is 8.75 to 10.45 m up and 5.1 m to each side. */
    static const OddBounds sign = {{0.39, 0.15}, {0.61, 0.2}};
    static const OddBounds street = {{0.39, 0.35}, {0.61, 0.55}};
    g_autoptr(TestGl) gl = test_gl_new(480, 270);
    g_autoptr(OddScene) scene = cut_street(&gluings[0], false);
    OddCamera camera = odd_camera_standing(0, odd_vec(40, 10), 90), mirrored = camera;
    mirrored.mirrored = true;
    g_assert_cmpfloat(difference(gl, scene, camera, scene, mirrored, sign), <, AGREE);
    g_assert_cmpfloat(difference(gl, scene, camera, scene, mirrored, street), >, DISAGREE);

    /* There is lettering there, which is not symmetric itself. */
    g_autoptr(TestPicture) seen = test_gl_draw(gl, scene, &camera, NULL, NULL);
    g_autoptr(TestPicture) flipped = test_gl_draw(gl, scene, &camera, NULL, NULL);
    for (int i = 0; i < seen->width * seen->height; i++)
        flipped->pixels[i] = seen->pixels[i + seen->width - 1 - 2 * (i % seen->width)];
    g_assert_cmpfloat(test_picture_difference(seen, flipped, sign), >, DISAGREE);
}

static void add_for_each_gluing(const char *claim, GTestDataFunc test)
{
    for (guint i = 0; i < G_N_ELEMENTS(gluings); i++) {
        g_autofree char *path = g_strdup_printf("/scene/portal/%s/%s", claim, gluings[i].name);
        g_test_add_data_func(path, &gluings[i], test);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_for_each_gluing("street-across-link-looks-like-one-quarter", test_street_agrees);
    add_for_each_gluing("crossing-changes-nothing", test_crossing);
    add_for_each_gluing("figure-in-gate-is-whole-from-both-sides", test_figure_in_gate);
    g_test_add_func("/scene/portal/sign-reads-the-same-when-mirrored", test_sign_reads_mirrored);
    return g_test_run();
}
