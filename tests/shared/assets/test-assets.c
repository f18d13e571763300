/* What the commands accept, the game can load. The arguments are oddtown and oddtown-sim. */
#include "shared/assets/assets.h"
#include "shared/assets/recording.h"
#include "shared/draw/image-file.h"
#include "tests/runtime/play/lanes/duel.h"
#include "tests/shared/assets/sound-files.h"
#include "tests/shared/models/mod.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <webp/encode.h>

#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n"
#define LOOK(file) "<look name='a' model='" file "' like='shop'/>"
#define GUN(model, sound)                                                                          \
    "<gun name='bow' title='Bow' model='" model "' sound='" sound "' volume='1' reach='9'/>"
#define GLTF(rest)                                                                                 \
    "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],"            \
    "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],"                               \
    "'accessors': [{'componentType': 5126, 'count': 3, 'type': 'VEC3'}]," rest "}"

enum {
    SIDE = 64
};

static char *oddtown, *sim;

static GBytes *get_bytes(const char *name)
{
    g_autofree char *path = test_path(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GBytes *bytes = g_file_load_bytes(file, NULL, NULL, NULL);
    g_assert_nonnull(bytes);
    return bytes;
}

static void cut_short(const char *name)
{
    g_autoptr(GBytes) bytes = get_bytes(name);
    put_bytes(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) * 3 / 4);
}

/* Noise in the format of its ending, but for an orange first pixel. */
static void put_noise(const char *name)
{
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, false, 8, SIDE, SIDE);
    guint8 *pixels = gdk_pixbuf_get_pixels(picture);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 3 * SIDE * SIDE; i++)
        pixels[i] = i < 3 ? (guint8[]){255, 128, 0}[i] : (guint8)g_rand_int(random);
    const char *type = strrchr(name, '.') + 1;
    g_autoptr(GString) file = g_string_new(NULL);
    if (g_str_equal(type, "webp")) {
        guint8 *data = NULL;
        gssize size = (gssize)WebPEncodeLosslessRGB(pixels, SIDE, SIDE, 3 * SIDE, &data);
        g_string_append_len(file, (char *)data, size);
        WebPFree(data);
    } else if (g_str_equal(type, "tga") || g_str_equal(type, "ppm")) {
        const char tga[18] = {[2] = 2, [12] = SIDE, [14] = SIDE, [16] = 24, [17] = 0x20};
        g_string_append_len(file, *type == 't' ? tga : "P6 64 64 255\n", *type == 't' ? 18 : -1);
        g_string_append_len(file, (char *)pixels, 3 * SIDE * SIDE);
    } else {
        g_autofree char *path = test_path(name);
        g_assert_true(gdk_pixbuf_save(picture, path, type, NULL, NULL));
        return;
    }
    put_bytes(name, file->str, file->len);
}

/* The duel, with these elements first. */
static void put_map(const char *elements)
{
    put_duel();
    g_autofree char *text = get_file("duel.tmx");
    g_autoptr(GString) map = g_string_new(text);
    g_string_insert(map, strstr(text, "<objectgroup") - text, elements);
    put_file("duel.tmx", map->str);
}

static void put_tileset(const char *image)
{
    g_autofree char *tileset = g_strdup_printf(
        "<tileset firstgid='1' name='t' tilewidth='32' tileheight='32' tilecount='4' columns='2'>"
        "<image source='%s' width='64' height='64'/></tileset>",
        image);
    put_map(tileset);
}

static void assert_both_refuse(const char *complaint)
{
    program_fails("validate " TEST_DUEL, 1, complaint);
    program_fails("pack " TEST_DUEL " -o a.oddpack", 1, complaint);
}

static void test_tilesets(void)
{
    static const char *const names[] = {"t.png", "t.jpeg", "t.bmp", "t.webp", "t.tga", "t.ppm"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        put_noise(names[i]);
        put_tileset(names[i]);
        program_succeeds("pack " TEST_DUEL " -o a.oddpack");
        program_succeeds("validate a.oddpack");
        program_succeeds("render a.oddpack --terrain -o a.png");
        cut_short(names[i]);
        g_autofree char *complaint = g_strconcat(names[i], ": not a picture that can be", NULL);
        assert_both_refuse(complaint);
    }
}

static void test_webp(void)
{
    put_noise("t.webp");
    g_autoptr(GBytes) file = get_bytes("t.webp");
    cairo_surface_t *surface = odd_image_decode(file, "t.webp", 0, NULL);
    g_assert_cmpint(cairo_image_surface_get_height(surface), ==, SIDE);
    g_assert_cmphex(*(guint32 *)(void *)cairo_image_surface_get_data(surface), ==, 0xffff8000);
    cairo_surface_destroy(surface);
}

static void test_other_pictures(void)
{
    put_noise("cut.png");
    cut_short("cut.png");
    put_map("<imagelayer name='sky'><image source='cut.png'/></imagelayer>");
    assert_both_refuse("cut.png: not a picture that can be read: the file is cut short");

    g_autoptr(GBytes) cut = get_bytes("cut.png");
    g_autofree char *data = g_base64_encode(g_bytes_get_data(cut, NULL), g_bytes_get_size(cut));
    g_autofree char *inline_tile = g_strdup_printf(
        "<tileset firstgid='1' name='t' tilewidth='64' tileheight='64'><tile id='0'>"
        "<image format='png'><data encoding='base64'>%s</data></image></tile></tileset>",
        data);
    put_map(inline_tile);
    assert_both_refuse("duel.tmx: not a picture that can be read");

    put_duel();
    put_bytes("rules/walker.png", g_bytes_get_data(cut, NULL), g_bytes_get_size(cut));
    assert_both_refuse("walker.png: not a picture that can be read");
}

static void put_textured_model(void)
{
    put_file("rules/art/a.obj", "mtllib a.mtl\n" TRIANGLE);
    put_file("rules/art/a.mtl", "newmtl m\nmap_Kd a.png\n");
    put_noise("rules/art/a.png");
}

static void test_models_and_sounds(void)
{
    static const char *const mistakes[][2] = {
        {LOOK("junk.obj"), "junk.obj: it has no triangles"},
        {LOOK("art/a.obj"), "a.png: not a picture that can be read"},
        {GUN("new.gltf", "none"), "new.gltf: it requires the glTF extension EXT_new"},
        {GUN("rifle", "coded.wav"), "coded.wav: the sound cannot be decoded"},
        {GUN("rifle", "long.wav"), "long.wav: the sound is longer than 30 s"},
        {GUN("rifle", "cut.ogg"), "cut.ogg: the sound is damaged or cut short"},
    };
    put_duel();
    put_file("rules/junk.obj", "this is no model\n");
    put_textured_model();
    cut_short("rules/art/a.png");
    put_json("rules/new.gltf", GLTF("'extensionsRequired': ['EXT_new']"));
    put_wav("rules/coded.wav", 0.1, 99);
    put_streamed_wav("rules/long.wav", 30.1, G_MAXUINT32);
    put_ogg("rules/cut.ogg", 8);
    cut_short("rules/cut.ogg");
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        put_content(mistakes[i][0]);
        assert_both_refuse(mistakes[i][1]);
    }
}

static OddRuleSet *open_rules(void)
{
    g_autofree char *folder = test_path("rules");
    return odd_rule_set_open(folder, NULL, NULL, NULL);
}

static void test_streamed(void)
{
    static const guint32 lengths[] = {G_MAXUINT32, G_MAXINT32, 0x7ffff000, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++) {
        put_streamed_wav("rules/a.wav", 0.25, lengths[i]);
        g_autoptr(OddRuleSet) set = open_rules();
        g_autoptr(GError) error = NULL;
        g_autoptr(OddRecording) recording = odd_recording_load(set, "a.wav", &error);
        g_assert_no_error(error);
        g_assert_cmpuint(recording->samples->len, ==, TEST_TONE_RATE / 4);
    }
}

static void test_replays(void)
{
    static const char *const matches[] = {"duel.tmx", "ring.town.json"};
    put_duel();
    g_autoptr(OddTown) town = test_ring(2, 40);
    put_town("ring.town.json", town);
    put_textured_model();
    put_json("rules/b.gltf", GLTF("'buffers': [{'uri': 'b.bin'}], 'images': [{'uri': 'b.png'}]"));
    put_file("rules/b.bin", "");
    put_noise("rules/b.png");
    put_wav("rules/a.wav", 0.1, 1);
    put_content(LOOK("art/a.obj") GUN("b.gltf", "a.wav"));
    program_succeeds("pack ring.town.json --rules rules -o a.oddpack");
    test_use_program(sim);
    for (size_t i = 0; i < G_N_ELEMENTS(matches); i++) {
        g_autofree char *script = g_strdup_printf(
            "\"$program\" %s --rules rules --max-seconds 1 --record %zu.oddreplay >out 2>&1;"
            "cp %zu.oddreplay replay.oddpack",
            matches[i], i, i);
        shell_succeeds(script);
        g_autofree char *path = test_path("replay.oddpack");
        g_autoptr(OddPack) pack = odd_pack_open(path, NULL, NULL);
        g_autoptr(OddRuleSet) set = odd_rule_set_open(NULL, pack, NULL, NULL);
        g_autoptr(GError) error = NULL;
        OddRules rules;
        g_assert_true(odd_rules_read(set, &rules, NULL, &error) &&
                      odd_assets_check(set, &rules, &error));
        g_assert_cmpstr(odd_content_gun(&rules.content, "bow").shot.file, ==, "a.wav");
    }
    test_use_program(oddtown);
}

static void test_salvage(void)
{
    put_textured_model();
    put_file("rules/junk.obj", "");
    put_content(LOOK("gone.glb")
                    GUN("junk.obj", "gone.wav") "<figure name='guard' model='gone.obj'/>"
                                                "<figure name='flag' model='art/a.obj'/>");
    g_autoptr(OddRuleSet) set = open_rules();
    OddContent content = odd_assets_salvage(set);
    OddGunContent bow = odd_content_gun(&content, "bow");
    g_assert_cmpint(bow.model, ==, ODD_HELD_RIFLE);
    g_assert_cmpint(bow.shot.clip, ==, ODD_CLIP_PISTOL);
    g_assert_null(bow.shot.file);
    g_autoptr(OddWardrobe) wardrobe = odd_wardrobe_load(set, &content, NULL);
    g_assert_cmpstr(g_hash_table_lookup(wardrobe->aliases, g_intern_string("a")), ==, "shop");
    g_assert_null(wardrobe->figures[ODD_FIGURE_GUARD]);
    g_assert_nonnull(wardrobe->figures[ODD_FIGURE_FLAG]);
}

/* The first release packed and played each of these. */
static void test_old_packs(void)
{
    static const char *const looks[] = {LOOK("art/a.obj"), LOOK("new.gltf"), LOOK("marked.obj")};
    put_textured_model();
    cut_short("rules/art/a.png");
    put_json("rules/new.gltf", GLTF("'extensionsRequired': ['KHR_materials_sheen']"));
    put_file("rules/marked.obj", "\xef\xbb\xbfmtllib left-behind.mtl\n" TRIANGLE);
    g_autoptr(OddTown) town = test_ring(2, 40);
    put_town("ring.town.json", town);
    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
        put_content(looks[i]);
        shell_succeeds("rm -f a.oddpack; \"$program\" pack ring.town.json -o a.oddpack;"
                       "zip -qr a.oddpack rules");
        g_autofree char *path = test_path("a.oddpack");
        g_autoptr(OddPack) pack = odd_pack_open(path, NULL, NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(OddWardrobe) wardrobe = load_from(NULL, pack, &error);
        g_assert_no_error(error);
        g_assert_nonnull(facet_of(wardrobe, "a", 0));
        program_fails("validate a.oddpack", 1, "a.oddpack/rules/");
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 3);
    oddtown = g_canonicalize_filename(argv[1], NULL);
    sim = g_canonicalize_filename(argv[2], NULL);
    test_use_program(oddtown);
    g_test_add_func("/assets/a-tileset-passes-in-silence-unless-it-is-cut", test_tilesets);
    g_test_add_func("/assets/webp-gives-its-pixels", test_webp);
    g_test_add_func("/assets/layers-inline-images-and-units-are-decoded", test_other_pictures);
    g_test_add_func("/assets/models-textures-and-sounds-are-decoded", test_models_and_sounds);
    g_test_add_func("/assets/a-streamed-wav-is-as-long-as-its-samples", test_streamed);
    g_test_add_func("/assets/a-replay-of-either-game-carries-every-file", test_replays);
    g_test_add_func("/assets/built-in-ones-stand-in-for-a-replays-lost-files", test_salvage);
    g_test_add_func("/assets/an-old-pack-that-fails-the-check-still-loads", test_old_packs);
    return g_test_run();
}
