/* How glTF files may lay out their numbers. */
#include "tests/shared/models/mod.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"

#define LOOK "<look name='a' model='a.gltf'/>"

/* Each has a default, for the triangle (0, 0), (1, 0), (0, 1) in the plane z = 0. */
typedef struct {
    const char *node, *primitive, *material;
    const char *accessors, *views; /* those after the first, with a comma before each */
    const char *rest;
    const void *data; /* of the second buffer */
    size_t size;
} Parts;

#define DATA(array) .data = &(array), .size = sizeof(array)
#define VIEW(members) ", {'buffer': 1, " members "}"
#define ACCESSOR(component, type, members)                                                         \
    ", {'componentType': " #component ", 'type': '" type "', " members "}"
#define TEXTURE(members) "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0" members "}}"

static const char *either(const char *given, const char *otherwise)
{
    return given ? given : otherwise;
}

static void put_model(Parts parts)
{
    static const float triangle[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
    put_bytes("rules/a.bin", triangle, sizeof triangle);
    put_bytes("rules/b.bin", either(parts.data, ""), parts.size);
    put_picture("rules/a.png", 1, 1, (guint32[]){0xffffffff});
    g_autofree char *text = g_strdup_printf(
        "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{%s}],"
        "'meshes': [{'primitives': [{'material': 0, %s}]}], 'materials': [{%s}],"
        "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'}%s],"
        "'bufferViews': [{'buffer': 0, 'byteLength': 36}%s], %s"
        "'textures': [{'source': 0}], 'images': [{'uri': 'a.png'}],"
        "'buffers': [{'uri': 'a.bin'}, {'uri': 'b.bin'}]}",
        either(parts.node, "'mesh': 0"), either(parts.primitive, "'attributes': {'POSITION': 0}"),
        either(parts.material, ""), either(parts.accessors, ""), either(parts.views, ""),
        either(parts.rest, ""));
    put_json("rules/a.gltf", text);
}

static OddFacet first_facet(Parts parts)
{
    put_model(parts);
    g_autoptr(OddWardrobe) wardrobe = load(LOOK);
    return *facet_of(wardrobe, "a", 0);
}

/* As shares of the model's width and height, from the left and the bottom as its front is seen. */
static void assert_corners(OddFacet facet, const double expected[6])
{
    for (int i = 0; i < 3; i++) {
        g_assert_cmpfloat_with_epsilon((1 - facet.corners[i].x) / 2, expected[2 * i], 1e-3);
        g_assert_cmpfloat_with_epsilon(facet.corners[i].y, expected[2 * i + 1], 1e-3);
    }
}

static void assert_texels(OddFacet facet, const double expected[6])
{
    for (int i = 0; i < 3; i++) {
        g_assert_cmpfloat_with_epsilon(facet.texels[i].u, expected[2 * i], 1e-3);
        g_assert_cmpfloat_with_epsilon(facet.texels[i].v, expected[2 * i + 1], 1e-3);
    }
}

#define PLACES(component, stride, length)                                                          \
    .primitive = "'attributes': {'POSITION': 1}",                                                  \
    .accessors = ACCESSOR(component, "VEC3", "'bufferView': 1, 'count': 3"),                       \
    .views = VIEW("'byteStride': " #stride ", 'byteLength': " #length),                            \
    .rest = "'extensionsRequired': ['KHR_mesh_quantization'],"

static void test_whole_numbers(void)
{
    static const gint8 bytes[] = {-100, -100, 0, 9, 100, -50, 0, 9, -50, 100, 0};
    static const guint8 unsigned_bytes[] = {0, 0, 0, 9, 200, 50, 0, 9, 50, 200, 0};
    static const gint16 shorts[] = {-400, -400, 0, 9, 400, -200, 0, 9, -200, 400, 0};
    static const guint16 unsigned_shorts[] = {0, 0, 0, 9, 60000, 15000, 0, 9, 15000, 60000, 0};
    const Parts layouts[] = {{PLACES(5120, 4, 11), DATA(bytes)},
                             {PLACES(5121, 4, 11), DATA(unsigned_bytes)},
                             {PLACES(5122, 8, 22), DATA(shorts)},
                             {PLACES(5123, 8, 22), DATA(unsigned_shorts)}};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++)
        assert_corners(first_facet(layouts[i]), (double[]){0, 0, 1, 0.25, 0.25, 1});
}

#define TEXELS(component, members, length)                                                         \
    .primitive = "'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}", .material = TEXTURE(""),        \
    .accessors = ACCESSOR(component, "VEC2", "'bufferView': 1, 'count': 3" members),               \
    .views = VIEW("'byteLength': " #length)
#define NORMALIZED ", 'normalized': true"

static void test_normalized(void)
{
    static const guint8 bytes[] = {0, 255, 51, 0, 255, 102};
    static const guint16 shorts[] = {0, 65535, 13107, 0, 65535, 26214};
    static const gint8 signed_bytes[] = {-128, -127, 127, 0, 0, 0};
    static const double shares[] = {0, 1, 0.2, 0, 1, 0.4};
    assert_texels(first_facet((Parts){TEXELS(5121, NORMALIZED, 6), DATA(bytes)}), shares);
    assert_texels(first_facet((Parts){TEXELS(5123, NORMALIZED, 12), DATA(shorts)}), shares);
    assert_texels(first_facet((Parts){TEXELS(5120, NORMALIZED, 6), DATA(signed_bytes)}),
                  (double[]){-1, -1, 1, 0, 0, 0});
    assert_texels(first_facet((Parts){TEXELS(5121, "", 6), DATA(bytes)}),
                  (double[]){0, 255, 51, 0, 255, 102});

    /* A linear 55/255 is half of white in sRGB. */
    static const guint8 colours[] = {255, 55, 0, 9, 0, 0, 255, 9, 0, 0, 0, 9};
    OddFacet facet = first_facet(
        (Parts){.primitive = "'attributes': {'POSITION': 0, 'COLOR_0': 1}",
                .accessors = ACCESSOR(5121, "VEC4", "'bufferView': 1, 'count': 3" NORMALIZED),
                .views = VIEW("'byteLength': 12"),
                DATA(colours)});
    g_assert_cmphex(hex(facet.colours[0]), ==, 0xff8000);
    g_assert_cmphex(hex(facet.colours[1]), ==, 0x0000ff);
}

#define SPARSE(base)                                                                               \
    .primitive = "'attributes': {'POSITION': 1}", .views = VIEW("'byteLength': 28"),               \
    .accessors = ACCESSOR(5126, "VEC3",                                                            \
                          base "'count': 3, 'sparse': {'count': 2,"                                \
                               "'indices': {'bufferView': 1, 'componentType': 5123},"              \
                               "'values': {'bufferView': 1, 'byteOffset': 4}}")

static void test_sparse(void)
{
    struct {
        guint16 indices[2];
        float values[6];
    } changes = {{0, 2}, {0.5F, 0, 0, 2, 4, 0}};
    assert_corners(first_facet((Parts){SPARSE("'bufferView': 0,"), DATA(changes)}),
                   (double[]){0, 0, 1 / 3.0, 0, 1, 1});
    assert_corners(first_facet((Parts){SPARSE(""), DATA(changes)}),
                   (double[]){0.25, 0, 0, 0, 1, 1});
    changes.indices[0] = 2;
    put_model((Parts){SPARSE(""), DATA(changes)});
    assert_refused(LOOK, "*/a.gltf: accessors[1]: its sparse indices do not rise");
}

#define QUAD(mode)                                                                                 \
    .primitive = "'attributes': {'POSITION': 1}, 'mode': " #mode,                                  \
    .accessors = ACCESSOR(5121, "VEC3", "'bufferView': 1, 'count': 4"),                            \
    .views = VIEW("'byteLength': 12")

static void test_modes(void)
{
    static const guint8 strip[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0};
    static const guint8 fan[] = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0};
    const Parts squares[] = {{QUAD(5), DATA(strip)}, {QUAD(6), DATA(fan)}};
    for (size_t i = 0; i < G_N_ELEMENTS(squares); i++) {
        put_model(squares[i]);
        g_autoptr(OddWardrobe) wardrobe = load(LOOK);
        for (guint half = 0; half < 2; half++)
            g_assert_cmpfloat_with_epsilon(frontage(facet_of(wardrobe, "a", half)), 2, 1e-6);
    }
    put_model((Parts){QUAD(1), DATA(fan)});
    assert_refused(LOOK, "*/a.gltf: it has no triangles");
}

static void test_nodes(void)
{
    static const char *const quarter_turns[] = {
        "'mesh': 0, 'rotation': [0, 0, 0.70711, 0.70711]",
        "'mesh': 0, 'matrix': [0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 7, 7, 7, 1]"};
    for (size_t i = 0; i < G_N_ELEMENTS(quarter_turns); i++)
        assert_corners(first_facet((Parts){quarter_turns[i]}), (double[]){1, 0, 1, 1, 0, 0});
}

static OddFacet with_two_sets(const char *material)
{
    static const guint8 sets[] = {0, 0, 1, 0, 0, 1, 2, 3, 4, 5, 6, 7};
    return first_facet(
        (Parts){.primitive = "'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'TEXCOORD_1': 2}",
                .material = material,
                .accessors = ACCESSOR(5121, "VEC2", "'bufferView': 1, 'count': 3")
                    ACCESSOR(5121, "VEC2", "'bufferView': 1, 'count': 3, 'byteOffset': 6"),
                .views = VIEW("'byteLength': 12"),
                DATA(sets)});
}

#define TRANSFORM(members) TEXTURE(", 'extensions': {'KHR_texture_transform': {" members "}}")

static void test_texture_coordinates(void)
{
    static const double second[] = {2, 3, 4, 5, 6, 7};
    assert_texels(with_two_sets(TEXTURE(", 'texCoord': 1")), second);
    assert_texels(with_two_sets(TRANSFORM("'texCoord': 1")), second);
    /* A quarter turn anticlockwise takes u to the top, and v to the right. */
    assert_texels(
        with_two_sets(TRANSFORM("'offset': [0, 1], 'rotation': 1.5708, 'scale': [0.5, 2]")),
        (double[]){0, 1, 0, 0.5, 2, 1});
}

static void test_materials(void)
{
    OddFacet facet = first_facet((Parts){
        .material = "'extensions': {'KHR_materials_unlit': {},"
                    "'KHR_materials_pbrSpecularGlossiness': {'diffuseFactor': [0, 1, 0, 1]}}"});
    g_assert_cmphex(hex(facet.colours[0]), ==, 0x00ff00);
    g_assert_true(facet.glowing);
    g_assert_true(first_facet((Parts){.material = "'name': 'side'"}).of_side);
}

/* The usual triangle from draco_encoder, with v running against y. */
#define PACKED                                                                                     \
    "RFJBQ08CAgEBAAAAAwEBAQAAAQf/AREBAQAC/wAAAAAAAQAJAwAAAgEDCQIAAQIBAQEAAwNVFa0qAwRw"             \
    "gTEQAAAAAP8AAAAAAAAAAAAAAAAAAAAAAIA/CAUBAQADA60qVRUDUWWBKwEAAAABARAAAAAA/wAAAAAA"             \
    "AAAAAAAAAACAPwg="

static void test_draco(void)
{
    gsize size = 0;
    g_autofree guchar *packed = g_base64_decode(PACKED, &size);
    Parts parts = {.primitive = "'attributes': {'POSITION': 1, 'TEXCOORD_0': 2}, 'indices': 3,"
                                "'extensions': {'KHR_draco_mesh_compression': {'bufferView': 1,"
                                "'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}}}",
                   .material = TEXTURE(""),
                   .accessors = ACCESSOR(5126, "VEC3", "'count': 3")
                       ACCESSOR(5126, "VEC2", "'count': 3") ACCESSOR(5123, "SCALAR", "'count': 3"),
                   .views = VIEW("'byteLength': 131"),
                   .rest = "'extensionsRequired': ['KHR_draco_mesh_compression'],",
                   .data = packed,
                   .size = size};
    OddFacet facet = first_facet(parts);
    g_assert_cmpfloat_with_epsilon(frontage(&facet), 2, 1e-3);
    for (int i = 0; i < 3; i++) {
        g_assert_cmpfloat_with_epsilon(facet.texels[i].u, (1 - facet.corners[i].x) / 2, 1e-3);
        g_assert_cmpfloat_with_epsilon(facet.texels[i].v, 1 - facet.corners[i].y, 1e-3);
    }
    parts.views = VIEW("'byteLength': 30");
    put_model(parts);
    assert_refused(LOOK, "*/a.gltf: its Draco data is damaged");
}

static void test_mistakes(void)
{
    static const guint8 indices[] = {0, 1, 3};
    const struct {
        Parts parts;
        const char *complaint;
    } mistakes[] = {
        {{.rest = "'extensionsRequired': ['KHR_materials_unlit', 'EXT_meshopt_compression'],"},
         "*/a.gltf: it requires the glTF extension EXT_meshopt_compression, *"},
        {{"'mesh': 1"}, "*/a.gltf: it names meshes[1], which it does not have"},
        {{"'children': [0]"}, "*/a.gltf: node 0 has a parent already"},
        {{"'mesh': 0, 'scale': [1]"}, "*/a.gltf:1:*nodes[0].scale*"},
        {{PLACES(5121, 4, 3), DATA(indices)}, "*accessors[1]: it runs past the end of its *"},
        {{PLACES(5121, 4, 11), DATA(indices)}, "*bufferViews[1] runs past the end of its buffer"},
        {{PLACES(7, 4, 3), DATA(indices)}, "*accessors[1]: 7 is not a type of component"},
        {{.primitive = "'attributes': {'POSITION': 0}, 'indices': 1",
          .accessors = ACCESSOR(5121, "SCALAR", "'bufferView': 1, 'count': 3"),
          .views = VIEW("'byteLength': 3"),
          DATA(indices)},
         "*/a.gltf: a face has an index out of range"},
        {{.primitive = "'attributes': {'POSITION': 1}",
          .accessors = ACCESSOR(5126, "VEC2", "'count': 3")},
         "*accessors[1]: its type does not suit its use"},
        {{.primitive = "'attributes': {'POSITION': 1}",
          .accessors = ACCESSOR(5126, "VEC3", "'count': 999999")},
         "*/a.gltf: it has 333333 triangles, and the limit is 20000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        put_model(mistakes[i].parts);
        assert_refused(LOOK, mistakes[i].complaint);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/gltf/places-may-be-any-whole-numbers", test_whole_numbers);
    g_test_add_func("/gltf/normalized-numbers-are-shares", test_normalized);
    g_test_add_func("/gltf/a-sparse-accessor-replaces-elements", test_sparse);
    g_test_add_func("/gltf/strips-and-fans-face-one-way", test_modes);
    g_test_add_func("/gltf/a-node-turns-by-quaternion-or-matrix", test_nodes);
    g_test_add_func("/gltf/a-texture-has-its-set-and-transform", test_texture_coordinates);
    g_test_add_func("/gltf/materials-extensions-count", test_materials);
    g_test_add_func("/gltf/draco-is-unpacked", test_draco);
    g_test_add_func("/gltf/a-mistake-or-an-unknown-required-extension-is-named", test_mistakes);
    return g_test_run();
}
