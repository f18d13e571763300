/* Modders' models, from files that are written here. The argument is the path of oddtown. */
#include "shared/mesh/quarter-mesh.h"
#include "tests/shared/models/mod.h"
#include "tests/support/environment.h"
#include "tests/support/gl.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

/* A roof that slopes up and back from the front, which is at z = 1. */
#define SLOPE_VERTICES "v -3 0 1\nv 5 0 1\nv 5 2 -1\nv -3 2 -1\n"
#define SLOPE_OBJ SLOPE_VERTICES "f 1 2 3 4\n"

/* One triangle in 60 bytes: its places, and then its places in a texture. */
static const float triangle[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0.1F, 0.1F, 0.4F, 0.1F, 0.1F, 0.4F};

#define GLTF(nodes, material, rest)                                                                \
    "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [" nodes "],"  \
    "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1},"                  \
    "                            'material': 0}]}],"                                               \
    "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},"          \
    "              {'bufferView': 0, 'byteOffset': 36, 'componentType': 5126, 'count': 3,"         \
    "               'type': 'VEC2'}],"                                                             \
    "'bufferViews': [{'buffer': 0, 'byteLength': 60}], 'materials': [{" material "}]," rest "}"
#define BUFFER(uri) "'buffers': [{'byteLength': 60, 'uri': '" uri "'}]"
#define ONE_NODE "{'mesh': 0}"
#define TEXTURED "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}"
#define IMAGE(uri) "'textures': [{'source': 0}], 'images': [{'uri': '" uri "'}],"

static void put_glb(const char *name, const char *text)
{
    g_autoptr(GString) json = g_string_new(text);
    g_strdelimit(json->str, "'", '"');
    while (json->len % 4)
        g_string_append_c(json, ' ');
    guint32 length = (guint32)json->len;
    const guint32 head[] = {0x46546c67, 2, 28 + length + sizeof triangle, length, 0x4e4f534a};
    const guint32 binary[] = {sizeof triangle, 0x004e4942};
    g_string_prepend_len(json, (const char *)head, sizeof head);
    g_string_append_len(json, (const char *)binary, sizeof binary);
    g_string_append_len(json, (const char *)triangle, sizeof triangle);
    put_bytes(name, json->str, json->len);
}

/* Magenta at the top left, and black elsewhere. */
static void put_texture(const char *name)
{
    put_picture(name, 2, 2, (guint32[]){0xffff00ff, 0xff000000, 0xff000000, 0xff000000});
}

static void assert_bounds(const OddMesh *mesh, guint first, OddVec3 min, OddVec3 max)
{
    OddVec3 low = {1e9F, 1e9F, 1e9F}, high = {-1e9F, -1e9F, -1e9F};
    for (guint i = first; i < mesh->vertices->len; i++) {
        OddVec3 at = g_array_index(mesh->vertices, OddVertex, i).at;
        low = (OddVec3){MIN(low.x, at.x), MIN(low.y, at.y), MIN(low.z, at.z)};
        high = (OddVec3){MAX(high.x, at.x), MAX(high.y, at.y), MAX(high.z, at.z)};
    }
    const float errors[] = {low.x - min.x,  low.y - min.y,  low.z - min.z,
                            high.x - max.x, high.y - max.y, high.z - max.z};
    for (size_t i = 0; i < G_N_ELEMENTS(errors); i++)
        g_assert_cmpfloat_with_epsilon(errors[i], 0, 1e-3);
}

static OddQuarterMesh *mesh_of(const char *look, const OddWardrobe *wardrobe)
{
    g_autoptr(OddQuarter) quarter = odd_quarter_new(1, "", (OddPoint){4000, 4000});
    add_solid(quarter, look);
    return odd_quarter_mesh_new(quarter, odd_style_builtin("park"), wardrobe);
}

static void test_from_pack(void)
{
    put_file("rules/art/barn.obj", "mtllib paint/barn.mtl\nusemtl boards\n" SLOPE_VERTICES
                                   "vt 0.25 0.75\nf 1/1 2/1 3/1 4/1\n");
    put_file("rules/art/paint/barn.mtl", "newmtl boards\r\nmap_Kd -s 1 1 1 ..\\boards.png\r\n");
    put_texture("rules/art/boards.png");
    put_json("rules/art/tent.gltf",
             GLTF(ONE_NODE, TEXTURED, IMAGE("old%20canvas.png") BUFFER("../tent%201.bin")));
    put_texture("rules/art/old canvas.png");
    put_bytes("rules/tent 1.bin", triangle, sizeof triangle);
    put_file("rules/art/unused.obj", SLOPE_OBJ);
    put_content(
        "<look name='barn' model='art/barn.obj'/><look name='tent' model='art/tent.gltf'/>");
    g_autoptr(OddTown) town = test_ring(2, 60);
    put_town("farm.town.json", town);
    program_succeeds("pack farm.town.json --rules rules -o farm.oddpack");

    g_autofree char *path = test_path("farm.oddpack");
    g_autoptr(OddPack) pack = odd_pack_open(path, NULL, NULL);
    g_assert_false(g_strv_contains(odd_pack_entries(pack), "rules/art/unused.obj"));
    g_autoptr(GError) error = NULL;
    g_autoptr(OddWardrobe) wardrobe = load_from(NULL, pack, &error);
    g_assert_no_error(error);
    assert_painted(wardrobe, "barn", 0xff00ff);
    assert_painted(wardrobe, "tent", 0xff00ff);

    /* The barn faces the eye, which stands 8 m to its west. Its magenta is in shade. */
    add_solid(odd_town_edit_quarter(town, 0), "barn")->azimuth = 27000;
    g_autoptr(TestGl) gl = test_gl_new(160, 90);
    g_autoptr(OddScene) scene = odd_scene_new(town, ODD_QUALITY_LOW, NULL);
    OddCamera camera = odd_camera_standing(0, odd_vec(10, 10), 90);
    for (int dressed = 0; dressed < 2; dressed++) {
        odd_scene_set_wardrobe(scene, dressed ? wardrobe : NULL);
        g_autoptr(TestPicture) picture = test_gl_draw(gl, scene, &camera, NULL, NULL);
        OddColour middle = odd_rgb(picture->pixels[45 * 160 + 80]);
        g_assert_cmpint(middle.red > 0.5 && middle.green < 0.1 && middle.blue > 0.5, ==, dressed);
        OddSceneStats stats = odd_scene_stats(scene);
        g_assert_cmpuint(stats.draw_calls, <=, 12 * stats.views);
    }
}

static void test_colours(void)
{
    put_file("rules/a.obj", "mtllib a.mtl\nusemtl red\n" SLOPE_OBJ);
    put_file("rules/a.mtl", "newmtl red\nKd 0.8 0.2 0\n");
    put_file("rules/b.obj", "v 0 0 0 0 1 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\nf 1 2 3\n");
    put_glb("rules/c.GLB",
            GLTF(ONE_NODE, "'pbrMetallicRoughness': {'baseColorFactor': [1, 0.216, 0, 1]}",
                 "'buffers': [{'byteLength': 60}]"));
    put_texture("canvas.png");
    g_autofree char *path = test_path("canvas.png");
    g_autofree char *png = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &png, &size, NULL));
    g_autofree char *encoded = g_base64_encode((const guchar *)png, size);
    g_autofree char *with_texture =
        g_strdup_printf(GLTF(ONE_NODE, TEXTURED,
                             IMAGE("data:image/png;base64,%s") "'buffers': [{'byteLength': 60}]"),
                        encoded);
    put_glb("rules/d.glb", with_texture);
    g_autoptr(OddWardrobe) wardrobe =
        load("<look name='a' model='a.obj'/><look name='b' model='b.obj'/>"
             "<look name='c' model='c.GLB'/><look name='d' model='d.glb'/>");
    assert_painted(wardrobe, "a", 0xcc3300);
    g_assert_cmphex(hex(facet_of(wardrobe, "b", 0)->colours[0]), ==, 0x00ff00);
    g_assert_cmphex(hex(facet_of(wardrobe, "b", 0)->colours[2]), ==, 0x0000ff);
    assert_painted(wardrobe, "c", 0xff8000);
    assert_painted(wardrobe, "d", 0xff00ff);
}

static void test_nodes(void)
{
    put_bytes("rules/a.bin", triangle, sizeof triangle);
    put_json("rules/a.gltf", GLTF("{'mesh': 0, 'children': [1]},"
                                  "{'mesh': 0, 'scale': [-1, 1, 1], 'translation': [4, 0, 0]}",
                                  "'name': 'plain'", BUFFER("a.bin")));
    put_json("rules/b.gltf", GLTF(ONE_NODE, "'doubleSided': true", BUFFER("a.bin")));
    g_autoptr(OddWardrobe) wardrobe =
        load("<look name='a' model='a.gltf'/><look name='b' model='b.gltf'/>");
    /* Each is a quarter of the box's width of 2, and as high as the box. */
    g_assert_cmpfloat_with_epsilon(frontage(facet_of(wardrobe, "a", 0)), 0.5, 1e-6);
    g_assert_cmpfloat_with_epsilon(frontage(facet_of(wardrobe, "a", 1)), 0.5, 1e-6);
    g_assert_cmpfloat_with_epsilon(frontage(facet_of(wardrobe, "b", 1)), -2, 1e-6);
}

static void test_solids(void)
{
    put_file("rules/a.obj", SLOPE_OBJ);
    g_autoptr(OddWardrobe) wardrobe = load("<look name='tree' model='a.obj'/>");
    g_autoptr(OddQuarterMesh) tree = mesh_of("tree", wardrobe);
    const OddMesh *body = tree->tiers[ODD_TIER_BODY];
    g_assert_cmpuint(body->indices->len, ==, 6);
    assert_bounds(body, 0, odd_vec3(17, -0.06, 8), odd_vec3(23, 5, 12));
    ODD_EACH (const OddVertex, vertex, body->vertices)
        g_assert_true((vertex->at.y < 0) == (vertex->at.z < 10)); /* the low edge is north */

    g_autoptr(OddQuarterMesh) kiosk = mesh_of("kiosk", wardrobe);
    g_autoptr(OddQuarterMesh) shop = mesh_of("shop", NULL);
    g_autoptr(OddQuarterMesh) plain = mesh_of("kiosk", NULL);
    guint faces = kiosk->tiers[ODD_TIER_FACE]->vertices->len;
    g_assert_cmpuint(faces, ==, shop->tiers[ODD_TIER_FACE]->vertices->len);
    g_assert_cmpuint(faces, !=, plain->tiers[ODD_TIER_FACE]->vertices->len);
}

static OddMesh *mesh_of_figure(const OddWardrobe *wardrobe, OddFigure figure)
{
    OddMesh *mesh = odd_mesh_new();
    odd_wardrobe_dress(wardrobe, &figure);
    odd_mesh_add_figure(mesh, &figure);
    return mesh;
}

static void test_figures(void)
{
    put_file("rules/a.obj", "mtllib a.mtl\nusemtl side\nv 6 3 0\nv 8 3 0\nv 7 13 0\nf 1 2 3\n");
    put_file("rules/a.mtl", "newmtl side\n");
    put_file("rules/bow.obj", "v 0 0 0\nv 0 0 10\nv 0 1 0\nf 1 2 3\n");
    g_autoptr(OddWardrobe) wardrobe =
        load("<figure name='walker' model='a.obj'/><figure name='flag' model='a.obj'/>"
             "<figure name='gun-box' model='a.obj'/><gun name='bow' title='Bow' model='bow.obj' "
             "length='0.5' sound='none' volume='1' reach='1'/>");
    g_autoptr(OddMesh) walker = mesh_of_figure(wardrobe, (OddFigure){ODD_FIGURE_WALKER, {5, 7}});
    assert_bounds(walker, 0, odd_vec3(5 - 0.178, 0, 7), odd_vec3(5 + 0.178, 1.78, 7));

    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        g_autoptr(OddMesh) flag =
            mesh_of_figure(wardrobe, (OddFigure){ODD_FIGURE_FLAG, .side = side});
        const guint8 *colour = g_array_index(flag->vertices, OddVertex, 0).colour;
        g_assert_cmpint(colour[2] > colour[0], ==, side == ODD_BLUE);
    }

    /* The grip is 0.8 up and 0.15 back, with 0.11 of the gun behind it and its top 0.13 above. */
    g_autoptr(OddMesh) box =
        mesh_of_figure(wardrobe, (OddFigure){ODD_FIGURE_GUN_BOX, .gun = ODD_HELD_RIFLE,
                                             .gun_name = g_intern_string("bow")});
    assert_bounds(box, 3, odd_vec3(0, 0.88, -0.24), odd_vec3(0, 0.93, 0.26));
}

static void test_mistakes(void)
{
    static const struct {
        const char *name, *text, *complaint;
    } mistakes[] = {
        {"a.fbx", "", "*content.xml:*“a.fbx” does not end in .gltf, .glb or .obj"},
        {"a.obj", "# nothing to see here at all\n", "*/a.obj: *"},
        {"a.obj", SLOPE_VERTICES "l 1 2\n", "*/a.obj: it has no triangles"},
        {"a.obj", SLOPE_VERTICES "f 1 2 9\n", "*/a.obj:5: *index out of range*"},
        {"a.obj", SLOPE_OBJ "v 1e30 0 0\nf 1 2 5\n", "*/a.obj:7: a vertex is too far out*"},
        {"a.obj", "\nmtllib lost.mtl\n" SLOPE_OBJ, "*/a.obj:2: *no file “lost.mtl”"},
        {"a.obj", "mtllib ../outside.mtl\n" SLOPE_OBJ, "*/a.obj:1: *outside the rules folder"},
        {"a.obj", "mtllib out.mtl\n" SLOPE_OBJ, "*/out.mtl:2: *outside the rules folder"},
        {"a.glb", "solid cube, which is in another format", "*/a.glb: *not a whole binary glTF*"},
        {"a.gltf", "{'asset': {'version': '1.0'}}", "*/a.gltf: this is not version 2 of glTF"},
        {"a.gltf", "{'asset': ", "*/a.gltf:1:*"},
        {"a.gltf", GLTF(ONE_NODE, "", BUFFER("%2e%2e/outside.bin")), "*outside the rules folder"},
        {"a.gltf", GLTF(ONE_NODE, "", BUFFER("/outside.bin")), "*outside the rules folder"},
        {"a.gltf", GLTF(ONE_NODE, "", BUFFER("out.mtl")), "*/a.gltf: *past the end*"},
        {"a.gltf", GLTF("{'children': [1, 1]}," ONE_NODE, "", BUFFER("a.bin")), "*parent already"},
        {"a.gltf", GLTF(ONE_NODE, TEXTURED, IMAGE("a.bin") BUFFER("a.bin")), "*/a.gltf: */a.bin*"},
    };
    put_file("outside.mtl", "newmtl a\n");
    put_bytes("outside.bin", triangle, sizeof triangle);
    put_bytes("rules/a.bin", triangle, sizeof triangle);
    put_file("rules/out.mtl", "newmtl a\nmap_Kd ..\\outside.png\n");
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autofree char *name = g_strconcat("rules/", mistakes[i].name, NULL);
        g_autofree char *look = g_strdup_printf("<look name='a' model='%s'/>", mistakes[i].name);
        put_json(name, mistakes[i].text);
        assert_refused(look, mistakes[i].complaint);
    }
    assert_refused("<look name='a' model='lost.obj'/>", "*content.xml:*no file “lost.obj”");
    assert_refused("<look name='a' model='../a.obj'/>", "*content.xml:*not a plain path*");
    assert_refused("<look name='a' model='barn'/>", "*content.xml:*barn*warehouse*");
    assert_refused("<figure name='dog' model='a.obj'/>", "*content.xml:*dog*heal-box*");
}

static void test_limit(void)
{
    g_autoptr(GString) text = g_string_new(SLOPE_VERTICES);
    for (int i = 0; i < 1501; i++)
        g_string_append(text, "f 1 2 3 4\n");
    put_file("rules/a.obj", text->str);
    assert_refused("<figure name='guard' model='a.obj'/>",
                   "*/a.obj: it has 3002 triangles, and the limit is 3000");
    odd_wardrobe_unref(load("<look name='a' model='a.obj'/>"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 2);
    g_autofree char *program = g_canonicalize_filename(argv[1], NULL);
    test_use_program(program);
    g_test_add_func("/models/a-pack-carries-a-model-into-the-picture", test_from_pack);
    g_test_add_func("/models/colours-come-from-materials-vertices-and-textures", test_colours);
    g_test_add_func("/models/nodes-place-and-mirror-their-meshes", test_nodes);
    g_test_add_func("/models/a-look-fills-its-solids-box", test_solids);
    g_test_add_func("/models/figures-and-guns-keep-their-shape", test_figures);
    g_test_add_func("/models/a-mistake-gets-its-file-and-cause", test_mistakes);
    g_test_add_func("/models/too-many-triangles-are-refused", test_limit);
    return g_test_run();
}
