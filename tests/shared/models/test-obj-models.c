/* OBJ files as exporters and editors save them. */
#include "tests/shared/models/mod.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"

#define LOOK "<look name='a' model='a.obj'/>"
#define MARK "\xef\xbb\xbf"
#define VERTICES "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.5\n"
#define FACE "usemtl m\n" VERTICES "f 1/1 2/1 3/1\n"

static void assert_blue(const char *model)
{
    g_test_message("%s", model);
    put_file("rules/a.obj", model);
    g_autoptr(OddWardrobe) wardrobe = load(LOOK);
    assert_painted(wardrobe, "a", 0x0000ff);
    g_assert_cmpfloat_with_epsilon(frontage(facet_of(wardrobe, "a", 0)), 2, 1e-6);
}

static void test_spellings(void)
{
    static const char *const models[] = {
        MARK "mtllib a.mtl\n" FACE,
        "mtllib a.mtl\r\nusemtl m \r\nv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nf 1 2 3",
        "mtllib a.mtl\rusemtl m\rv 0 0 0\rv 1 0 0\rv 0 1 0\rf 1 2 3\r",
        "mtllib a.mtl # paint\n\tusemtl\tm\nv 0 0 0 # foot\n  v  1,5\t0 0\nv 0 \\\r\n1e0 0\nf 1 2 "
        "3#\n",
        "mtllib a.mtl\nusemtl m\n" VERTICES
        "vn 0 0 1\no box\ns off\nf -3//1 -2/-1/1 -1/1/\nv 9 9 9\n",
        "usemtl m\nf 1 2 3\n" VERTICES "mtllib a.mtl\n",
        "mtllib red.mtl a.mtl\n" FACE,
        "mtllib a.mtl\nmtllib red.mtl\n" FACE,
        "mtllib red.mtl .\\my paint\\a b.MTL\n" FACE,
        "mtllib \"my paint/a b.MTL\"\n" FACE,
        "mtllib a.mtl\nusemtl Mat\xe9riau #25\n" VERTICES "f 1 2 3\n",
    };
    put_file("rules/a.mtl",
             MARK "newmtl m\r\n\tKd 0 0 1\r\nnewmtl Mat\xe9riau #25\r\nkd 0 0 1,0\r\n"
                  "newmtl Mat\xe9riau #26\r\nKd 1\r\n");
    put_file("rules/red.mtl", "newmtl r\nKd 1 0 0\n");
    put_file("rules/my paint/a b.MTL", "newmtl m\nKd 0 0 1\n");
    for (size_t i = 0; i < G_N_ELEMENTS(models); i++)
        assert_blue(models[i]);
}

static void put_material(const char *texture)
{
    g_autofree char *text = g_strconcat("newmtl m\nKd 0.5 0.5 0.5\nmap_Kd ", texture, NULL);
    put_file("rules/a.mtl", text);
}

static void test_textures(void)
{
    /* The face lies on the left of the picture, which the options make the right. */
    static const char *const textures[] = {
        "blue left.png",
        "-bm 0.2 -clamp on -s 1 1 1 -mm 0 1 blue left.png",
        "-o 0.5 art\\2 blue right.png",
        "-s 3 1 -blendu off \"art/2 blue right.png\"",
        "C:\\Users\\Ann\\My Pictures\\blue left.png",
        "/home/ann/blue left.png",
    };
    put_picture("rules/blue left.png", 2, 1, (guint32[]){0xff0000ff, 0xffff0000});
    put_picture("rules/art/2 blue right.png", 2, 1, (guint32[]){0xffff0000, 0xff0000ff});
    for (size_t i = 0; i < G_N_ELEMENTS(textures); i++) {
        put_material(textures[i]);
        assert_blue("mtllib a.mtl\n" FACE);
    }

    put_material("-clamp on -o 0 0.25 blue left.png\nmap_d blue left.png");
    g_autoptr(OddWardrobe) wardrobe = load(LOOK);
    const OddFacet *facet = facet_of(wardrobe, "a", 0);
    g_assert_cmpint(facet->texture->wrap[1], ==, ODD_WRAP_CLAMP);
    g_assert_cmpfloat(facet->texture->cutoff, ==, 0.5);
    /* In an OBJ file v runs up. */
    g_assert_cmpfloat(facet->texels[0].v, ==, 0.25);
}

/* A U that fills 7/9 of its box, from each of its corners in turn. */
static void test_concave(void)
{
    for (int start = 0; start < 8; start++) {
        g_autoptr(GString) text = g_string_new(
            "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf");
        for (int i = 0; i < 8; i++)
            g_string_append_printf(text, " %d", 1 + (start + i) % 8);
        put_file("rules/a.obj", text->str);
        g_autoptr(OddWardrobe) wardrobe = load(LOOK);
        double sum = 0;
        for (guint i = 0; i < 6; i++) {
            g_assert_cmpfloat(frontage(facet_of(wardrobe, "a", i)), >, -1e-6);
            sum += frontage(facet_of(wardrobe, "a", i));
        }
        g_assert_cmpfloat_with_epsilon(sum, 4 * 7 / 9.0, 1e-5);
    }
}

static void test_mistakes(void)
{
    static const char *const mistakes[][2] = {
        {"v 0 0 0\r\n\r\nv 1 zero 0\r\n", "*/a.obj:3: a vertex takes three numbers"},
        {VERTICES "f 1 2 0\n", "*/a.obj:5: a face has an index out of range"},
        {VERTICES "f 1/1 2/1 3/2\n", "*/a.obj:5: a face has an index out of range"},
        {"mtllib a.mtl\n" FACE, "*/a.mtl:2: a colour takes three numbers"},
        {"\xff\xfev", "*/a.obj: this is not UTF-8 text*"},
    };
    put_file("rules/a.mtl", "newmtl m\nKd blue\n");
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        put_file("rules/a.obj", mistakes[i][0]);
        assert_refused(LOOK, mistakes[i][1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/obj/any-usual-spelling-reads-alike", test_spellings);
    g_test_add_func("/obj/a-texture-has-options-and-any-name", test_textures);
    g_test_add_func("/obj/a-concave-face-keeps-its-outline", test_concave);
    g_test_add_func("/obj/a-mistake-gets-its-line", test_mistakes);
    return g_test_run();
}
