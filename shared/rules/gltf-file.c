#include "shared/rules/gltf-file.h"

#include "shared/base/array.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/memory.h"
#include "shared/base/record.h"
#include "shared/rules/model-files.h"

enum {
    BRACKET_COST = 512, /* the most bytes that one object or array takes once it is read */
};

static void read_int(OddJsonReader *reader, void *slot)
{
    *(OddGltfInt *)slot = (OddGltfInt){true, (guint)odd_json_read_int(reader, 0, G_MAXINT32)};
}

static void read_number(OddJsonReader *reader, void *slot)
{
    *(OddGltfNumber *)slot = (OddGltfNumber){true, odd_json_read_number(reader, 0, G_MAXFLOAT)};
}

/* Rows of the tables, for the struct that STRUCT names. */
#define ROW(name, member, TYPE, ...)                                                               \
    {                                                                                              \
        (name), ODD_FIELD_##TYPE, offsetof(STRUCT, member), __VA_ARGS__                            \
    }
#define OPTIONAL(name, member, TYPE, ...) ROW(name, member, TYPE, .optional = true, __VA_ARGS__)
#define WHOLE(name, member) OPTIONAL(name, member, INT, .max = G_MAXINT32)
#define GIVEN(name, member) OPTIONAL(name, member, CUSTOM, .read = read_int)
#define LIST(name, member, Element, least, most, ...)                                              \
    OPTIONAL(name, member, LIST, .min = (least), .max = (most), .size = sizeof(Element),           \
             .fields = &(const OddField){"", __VA_ARGS__})
#define NUMBERS(name, member, least, most)                                                         \
    LIST(name, member, double, least, most, ODD_FIELD_NUMBER, 0, -G_MAXFLOAT, G_MAXFLOAT)
#define RECORDS(name, member, Element, table)                                                      \
    LIST(name, member, Element, 0, ODD_MAX_MODEL_ELEMENTS, ODD_FIELD_RECORD, .fields = (table))
#define NODES(name, member, last)                                                                  \
    LIST(name, member, gint32, 0, ODD_MAX_MODEL_ELEMENTS, ODD_FIELD_INT, .max = (last))
/* An object whose members go into the same struct. */
#define WITHIN(name, ...)                                                                          \
    {                                                                                              \
        (name), ODD_FIELD_RECORD, .optional = true, .fields = (const OddField[])                   \
        {                                                                                          \
            __VA_ARGS__,                                                                           \
            {                                                                                      \
                0                                                                                  \
            }                                                                                      \
        }                                                                                          \
    }
#define EXTENSION(name, ...) WITHIN("extensions", WITHIN(name, __VA_ARGS__))

#define STRUCT OddGltfResource
static const OddField resource_fields[] = {
    ROW("uri", uri, TEXT, .optional = true),
    GIVEN("bufferView", view),
    {0},
};
#undef STRUCT

#define STRUCT OddGltfView
static const OddField view_fields[] = {
    ROW("buffer", buffer, INT, .max = G_MAXINT32),
    WHOLE("byteOffset", offset),
    ROW("byteLength", length, INT, .max = G_MAXINT32),
    WHOLE("byteStride", stride),
    {0},
};
#undef STRUCT

static const char *const type_names[] = {"SCALAR", "VEC2", "VEC3", "VEC4",
                                         "MAT2",   "MAT3", "MAT4", NULL};

#define STRUCT OddGltfAccessor
static const OddField accessor_fields[] = {
    GIVEN("bufferView", array.view),
    WHOLE("byteOffset", array.offset),
    WHOLE("componentType", array.component_type),
    ROW("normalized", normalized, BOOL, .optional = true),
    ROW("count", count, INT, .max = ODD_MAX_MODEL_ELEMENTS),
    ROW("type", type, CHOICE, .choices = type_names),
    WITHIN("sparse", ROW("count", sparse.count, INT, .max = ODD_MAX_MODEL_ELEMENTS),
           WITHIN("indices", GIVEN("bufferView", sparse.indices.view),
                  WHOLE("byteOffset", sparse.indices.offset),
                  WHOLE("componentType", sparse.indices.component_type)),
           WITHIN("values", GIVEN("bufferView", sparse.values.view),
                  WHOLE("byteOffset", sparse.values.offset))),
    {0},
};
#undef STRUCT

#define STRUCT OddGltfAttributes
#define TEXCOORD(set) GIVEN("TEXCOORD_" #set, texcoords[set])
static const OddField attribute_fields[] = {
    GIVEN("POSITION", position),
    GIVEN("COLOR_0", colour),
    TEXCOORD(0),
    TEXCOORD(1),
    TEXCOORD(2),
    TEXCOORD(3),
    TEXCOORD(4),
    TEXCOORD(5),
    TEXCOORD(6),
    TEXCOORD(7),
    {0},
};
#undef STRUCT

#define STRUCT OddGltfPrimitive
static const OddField primitive_fields[] = {
    OPTIONAL("attributes", attributes, RECORD, .fields = attribute_fields),
    GIVEN("indices", indices),
    GIVEN("material", material),
    GIVEN("mode", mode),
    EXTENSION("KHR_draco_mesh_compression", GIVEN("bufferView", draco_view),
              OPTIONAL("attributes", draco_attributes, RECORD, .fields = attribute_fields)),
    {0},
};
#undef STRUCT

#define STRUCT OddGltfMesh
static const OddField mesh_fields[] = {
    RECORDS("primitives", primitives, OddGltfPrimitive, primitive_fields),
    {0},
};
#undef STRUCT

#define STRUCT OddGltfNode
static const OddField node_fields[] = {
    GIVEN("mesh", mesh),
    NODES("children", children, ODD_MAX_MODEL_NODES - 1),
    NUMBERS("matrix", matrix, 16, 16),
    NUMBERS("translation", translation, 3, 3),
    NUMBERS("rotation", rotation, 4, 4),
    NUMBERS("scale", scale, 3, 3),
    {0},
};
#undef STRUCT

#define STRUCT OddGltfScene
static const OddField scene_fields[] = {NODES("nodes", nodes, G_MAXINT32), {0}};
#undef STRUCT

#define STRUCT OddGltfPaint
static const OddField paint_fields[] = {
    GIVEN("index", texture),
    GIVEN("texCoord", texcoord),
    EXTENSION("KHR_texture_transform", NUMBERS("offset", offset, 2, 2),
              OPTIONAL("rotation", rotation, NUMBER, .min = -G_MAXFLOAT, .max = G_MAXFLOAT),
              NUMBERS("scale", scale, 2, 2), GIVEN("texCoord", transform_texcoord)),
    {0},
};
#undef STRUCT

static const char *const alpha_mode_names[] = {"OPAQUE", "MASK", "BLEND", NULL};

#define STRUCT OddGltfMaterial
static const OddField material_fields[] = {
    ROW("name", name, JSON, .optional = true),
    WITHIN("pbrMetallicRoughness", NUMBERS("baseColorFactor", base.factor, 3, 4),
           OPTIONAL("baseColorTexture", base, RECORD, .fields = paint_fields)),
    WITHIN("extensions", ROW("KHR_materials_unlit", unlit, JSON, .optional = true),
           WITHIN("KHR_materials_pbrSpecularGlossiness",
                  NUMBERS("diffuseFactor", diffuse.factor, 3, 4),
                  OPTIONAL("diffuseTexture", diffuse, RECORD, .fields = paint_fields))),
    ROW("doubleSided", double_sided, BOOL, .optional = true),
    OPTIONAL("alphaMode", alpha_mode, CHOICE, .choices = alpha_mode_names),
    OPTIONAL("alphaCutoff", alpha_cutoff, CUSTOM, .read = read_number),
    {0},
};
#undef STRUCT

#define STRUCT OddGltfTexture
static const OddField texture_fields[] = {
    GIVEN("sampler", sampler),
    GIVEN("source", image),
    EXTENSION("EXT_texture_webp", GIVEN("source", webp_image)),
    {0},
};
#undef STRUCT

#define STRUCT OddGltfSampler
static const OddField sampler_fields[] = {
    WHOLE("magFilter", magnify),
    WHOLE("minFilter", minify),
    WHOLE("wrapS", wrap[0]),
    WHOLE("wrapT", wrap[1]),
    {0},
};
#undef STRUCT

#define STRUCT OddGltf
static const OddField gltf_fields[] = {
    WITHIN("asset", ROW("version", version, TEXT, .optional = true)),
    LIST("extensionsRequired", required, char *, 0, ODD_MAX_MODEL_NODES, ODD_FIELD_TEXT),
    WHOLE("scene", scene),
    RECORDS("buffers", buffers, OddGltfResource, resource_fields),
    RECORDS("images", images, OddGltfResource, resource_fields),
    RECORDS("bufferViews", views, OddGltfView, view_fields),
    RECORDS("accessors", accessors, OddGltfAccessor, accessor_fields),
    RECORDS("meshes", meshes, OddGltfMesh, mesh_fields),
    RECORDS("nodes", nodes, OddGltfNode, node_fields),
    RECORDS("scenes", scenes, OddGltfScene, scene_fields),
    RECORDS("materials", materials, OddGltfMaterial, material_fields),
    RECORDS("textures", textures, OddGltfTexture, texture_fields),
    RECORDS("samplers", samplers, OddGltfSampler, sampler_fields),
    {0},
};
#undef STRUCT

static bool read_json(OddGltf *gltf, GBytes *text, GError **error)
{
    const char *source = gltf->file->source;
    gsize size = 0, brackets = 0;
    const char *data = g_bytes_get_data(text, &size);
    for (gsize i = 0; i < size; i++)
        brackets += data[i] == '{' || data[i] == '[';
    if (!odd_memory_require((guint64)BRACKET_COST * brackets + 4 * size, source, error))
        return false;

    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, source, NULL);
    odd_record_read(reader, gltf_fields, gltf);
    bool is_other = gltf->version && !g_str_has_prefix(gltf->version, "2.");
    if (!is_other && !odd_json_reader_finish(reader, error))
        return false;
    return (gltf->version && !is_other) ||
           odd_fail(error, ODD_ERROR_INVALID, _("%s: this is not version 2 of glTF"), source);
}

/* The chunk at `*offset`, which moves past it; or NULL unless it is whole and of that type. */
static GBytes *next_chunk(GBytes *file, gsize *offset, const char *type)
{
    const char *head = g_bytes_get_region(file, 8, *offset, 1);
    if (!head || memcmp(head + 4, type, 4) != 0)
        return NULL;
    guint32 length;
    memcpy(&length, head, sizeof length);
    gsize start = *offset + 8, size = GUINT32_FROM_LE(length);
    if (size > g_bytes_get_size(file) - start)
        return NULL;
    *offset = start + (size + 3) / 4 * 4;
    return g_bytes_new_from_bytes(file, start, size);
}

static bool read_binary(OddGltf *gltf, GError **error)
{
    GBytes *file = gltf->file->text;
    gsize offset = 12;
    g_autoptr(GBytes) json = next_chunk(file, &offset, "JSON");
    guint32 head[3] = {0};
    if (json)
        memcpy(head, g_bytes_get_data(file, NULL), sizeof head);
    if (memcmp(head, "glTF\2\0\0", 8) != 0 || GUINT32_FROM_LE(head[2]) > g_bytes_get_size(file))
        return odd_fail(error, ODD_ERROR_SYNTAX, _("%s: this is not a whole binary glTF 2 file"),
                        gltf->file->source);
    if (!read_json(gltf, json, error))
        return false;
    OddGltfResource *first = (void *)odd_gltf_element(gltf->buffers, "buffers", 0, NULL);
    if (first && !first->uri)
        first->bytes = next_chunk(file, &offset, "BIN");
    return true;
}

static GBytes *decode_data_uri(const char *uri)
{
    const char *comma = strchr(uri, ',');
    if (!comma || !g_strstr_len(uri, comma - uri, ";base64"))
        return comma ? g_uri_unescape_bytes(comma + 1, -1, NULL, NULL) : NULL;
    gsize size = 0;
    guchar *data = g_base64_decode(comma + 1, &size);
    return g_bytes_new_take(data, size);
}

static bool fetch(OddGltfResource *resource, const OddRuleSet *set, const char *model,
                  GError **error)
{
    if (g_str_has_prefix(resource->uri, "data:")) {
        resource->bytes = decode_data_uri(resource->uri);
        return true;
    }
    g_autofree char *plain = g_uri_unescape_string(resource->uri, NULL);
    g_autofree char *name = odd_model_file_resolve(model, plain ? plain : resource->uri, error);
    const OddRuleFile *file = name ? odd_rule_set_asset(set, name, error) : NULL;
    if (!file)
        return false;
    resource->bytes = g_bytes_ref(file->text);
    resource->source = file->source;
    return true;
}

static bool fetch_all(GArray *resources, const OddRuleSet *set, const char *model, GError **error)
{
    if (!resources)
        return true;
    ODD_EACH (OddGltfResource, resource, resources)
        if (resource->uri && !fetch(resource, set, model, error))
            return false;
    return true;
}

OddGltf *odd_gltf_open(const OddRuleSet *set, const char *name, GError **error)
{
    g_autoptr(OddGltf) gltf = g_new0(OddGltf, 1);
    gltf->file = odd_rule_set_asset(set, name, error);
    if (!gltf->file ||
        !(odd_path_has_ending(name, ".glb") ? read_binary(gltf, error)
                                            : read_json(gltf, gltf->file->text, error)))
        return NULL;
    if (fetch_all(gltf->buffers, set, name, error) && fetch_all(gltf->images, set, name, error))
        return g_steal_pointer(&gltf);
    g_prefix_error(error, "%s: ", gltf->file->source);
    return NULL;
}

static void release(GArray *resources)
{
    for (guint i = 0; resources && i < resources->len; i++)
        g_bytes_unref(g_array_index(resources, OddGltfResource, i).bytes);
}

void odd_gltf_free(OddGltf *gltf)
{
    release(gltf->buffers);
    release(gltf->images);
    odd_record_clear(gltf_fields, gltf);
    g_free(gltf);
}

const void *odd_gltf_element(const GArray *list, const char *key, guint index, GError **error)
{
    if (list && index < list->len)
        return list->data + (gsize)index * g_array_get_element_size((GArray *)list);
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("it names %s[%u], which it does not have"),
                key, index);
    return NULL;
}
