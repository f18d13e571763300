/* Textures in the 3D picture. Each test looks at a square model from its front. */
#include "tests/shared/models/mod.h"
#include "tests/support/environment.h"
#include "tests/support/gl.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#define LOOK "<look name='a' model='a.gltf'/>"
#define RED 0xffff0000
#define GREEN 0xff00ff00
#define BLUE 0xff0000ff

enum {
    SIDE = 240
};

/* The texture lies on it once, or `scale` times across. */
static void put_square(const char *sampler, const char *material, int scale)
{
    static const guint8 corners[] = {0, 0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0};
    put_bytes("rules/a.bin", corners, sizeof corners);
    g_autofree char *text = g_strdup_printf(
        "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],"
        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'mode': 5,"
        "                            'material': 0}]}],"
        "'accessors': [{'bufferView': 0, 'componentType': 5121, 'count': 4, 'type': 'VEC3'},"
        "  {'bufferView': 0, 'byteOffset': 3, 'componentType': 5121, 'count': 4, 'type': 'VEC2'}],"
        "'bufferViews': [{'buffer': 0, 'byteLength': 20, 'byteStride': 5}],"
        "'buffers': [{'uri': 'a.bin'}], 'images': [{'uri': 'a.png'}], 'samplers': [{%s}],"
        "'textures': [{'source': 0, 'sampler': 0}],"
        "'materials': [{%s 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0,"
        "  'extensions': {'KHR_texture_transform': {'scale': [%d, 1]}}}}}]}",
        sampler, material, scale);
    put_json("rules/a.gltf", text);
}

static void add_figure(guint quarter, OddSceneContents *contents, void *figure)
{
    if (figure && quarter == 0)
        g_array_append_vals(contents->figures, figure, 1);
}

/* From 8 m west of a building with the look "a", or of the figure. */
static TestPicture *draw(const char *elements, const OddFigure *figure)
{
    g_autoptr(OddWardrobe) wardrobe = load(elements);
    g_autoptr(OddTown) town = test_ring(2, 60);
    if (!figure)
        add_solid(odd_town_edit_quarter(town, 0), "a")->azimuth = 27000;
    g_autoptr(TestGl) gl = test_gl_new(SIDE, SIDE);
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_LOW, NULL);
    odd_scene_set_wardrobe(scene, wardrobe);
    OddCamera camera = odd_camera_standing(0, odd_vec(12, 10), 90);
    return test_gl_draw(gl, scene, &camera, add_figure, (void *)figure);
}

/* Red, green, blue, magenta, or a dot for any other colour. */
static char letter_of(guint32 pixel)
{
    OddColour colour = odd_rgb(pixel);
    if (colour.green < 0.1 && MIN(colour.red, colour.blue) > 0.2)
        return 'm';
    const float shares[] = {colour.red, colour.green, colour.blue};
    for (int i = 0; i < 3; i++)
        if (shares[i] > 0.5 && shares[(i + 1) % 3] + shares[(i + 2) % 3] < 0.1)
            return "rgb"[i];
    return '.';
}

/* The pure colours that follow one another along the row at that height, 8 m away. */
static void assert_row(const TestPicture *picture, double height, const char *expected)
{
    int row = (int)(SIDE / 2.0 * (1 - (height - ODD_EYE_HEIGHT) / 8 / tan(32.5 * G_PI / 180)));
    g_autoptr(GString) seen = g_string_new(NULL);
    char last = '.';
    for (int x = 0; x < SIDE; x++) {
        char letter = letter_of(picture->pixels[row * SIDE + x]);
        if (letter != '.' && letter != last)
            g_string_append_c(seen, last = letter);
    }
    g_assert_cmpstr(seen->str, ==, expected);
}

static void assert_square(const char *sampler, const char *material, int scale, const char *row)
{
    put_square(sampler, material, scale);
    g_autoptr(TestPicture) picture = draw(LOOK, NULL);
    assert_row(picture, 2, row);
}

static void put_flag_picture(void)
{
    put_picture("rules/a.png", 3, 2, (guint32[]){RED, GREEN, BLUE, GREEN, BLUE, RED});
    put_square("", "", 1);
}

static void test_look(void)
{
    put_flag_picture();
    g_autoptr(TestPicture) picture = draw(LOOK, NULL);
    assert_row(picture, 4, "rgb");
    assert_row(picture, 1, "gbr");
}

static void test_figure(void)
{
    put_flag_picture();
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        OddFigure walker = {ODD_FIGURE_WALKER, {20, 10}, 270, .mirrored = mirrored};
        g_autoptr(TestPicture) picture = draw("<figure name='walker' model='a.gltf'/>", &walker);
        assert_row(picture, 1.3, mirrored ? "bgr" : "rgb");
        assert_row(picture, 0.4, mirrored ? "rbg" : "gbr");
    }
}

/* Its top is 0.93 m up, over a built-in case. */
static void test_gun(void)
{
    put_flag_picture();
    OddFigure box = {
        ODD_FIGURE_GUN_BOX, {20, 10}, 270, .gun = ODD_HELD_RIFLE, .gun_name = g_intern_string("a")};
    g_autoptr(TestPicture) picture = draw(
        "<gun name='a' title='A' model='a.gltf' length='2' sound='none' volume='1' reach='1'/>",
        &box);
    assert_row(picture, 0.8, "rgb");
}

static void test_samplers(void)
{
    put_picture("rules/a.png", 2, 1, (guint32[]){RED, BLUE});
    assert_square("", "", 2, "rbrb");
    assert_square("'wrapS': 33071", "", 2, "rb");
    assert_square("'wrapS': 33648, 'wrapT': 33071", "", 2, "rbr");
    assert_square("'wrapS': 33071, 'magFilter': 9729", "", 1, "rmb");
    assert_square("'wrapS': 33071, 'magFilter': 9728", "", 1, "rb");
    /* Stripes far finer than a pixel. */
    assert_square("'minFilter': 9984", "", 1000, "m");
}

static void test_holes(void)
{
    put_picture("rules/a.png", 3, 1, (guint32[]){RED, 0x0000ff00, 0x600000ff});
    assert_square("", "", 1, "rgb");
    assert_square("", "'alphaMode': 'MASK',", 1, "r");
    assert_square("", "'alphaMode': 'MASK', 'alphaCutoff': 0.2,", 1, "rb");
}

static void test_memory(void)
{
    g_autofree guint32 *pixels = g_new0(guint32, 20000);
    put_picture("rules/a.png", 10000, 2, pixels);
    put_square("", "", 1);
    g_autoptr(OddWardrobe) wardrobe = load(LOOK "<figure name='guard' model='a.gltf'/>");
    g_assert_cmpuint(wardrobe->images->len, ==, 1);
    g_assert_cmpuint(wardrobe->textures->len, ==, 1);
    const OddTextureImage *image = wardrobe->images->pdata[0];
    g_assert_cmpint(image->width, ==, 8192);
    g_assert_cmpuint(g_bytes_get_size(image->pixels), ==, 4 * 8192 * 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/textures/a-look-shows-each-pixel-the-right-way-up", test_look);
    g_test_add_func("/textures/a-figure-shows-it-and-mirrors-it", test_figure);
    g_test_add_func("/textures/a-gun-shows-it-beside-plain-triangles", test_gun);
    g_test_add_func("/textures/samplers-wrap-and-filter", test_samplers);
    g_test_add_func("/textures/only-a-mask-makes-holes", test_holes);
    g_test_add_func("/textures/a-picture-is-kept-once-and-within-the-limit", test_memory);
    return g_test_run();
}
