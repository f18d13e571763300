#include "generator/export/glb-part.h"

#include "generator/export/compression.h"
#include "shared/base/array.h"
#include "shared/base/json-writer.h"
#include "shared/base/trig.h"

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);

enum {
    ALIGNMENT = 4
};

/* What an accessor holds. The attributes come first, in the order of OddSceneVertex. */
typedef enum {
    POSITIONS,
    NORMALS,
    TEXELS,
    COLOURS,
    N_ATTRIBUTES,
    SHORT_INDICES = N_ATTRIBUTES,
    LONG_INDICES,
    INSTANCE_TRIPLES,
    INSTANCE_ROTATIONS,
    N_KINDS,
} Kind;

#define ELEMENTS(type, component) "\"type\":\"" type "\",\"componentType\":" #component
#define OF_VERTICES(stride) ",\"target\":34962,\"byteStride\":" #stride
#define OF_INDICES ",\"target\":34963"

/* With OpenGL's numbers for the components and the targets. */
static const struct {
    const char *accessor, *view; /* members */
    gsize size;
    const char *attribute;
    gsize offset; /* in OddSceneVertex */
} kinds[N_KINDS] = {
    [POSITIONS] = {ELEMENTS("VEC3", 5126), OF_VERTICES(12), 12, "POSITION",
                   offsetof(OddSceneVertex, at)},
    [NORMALS] = {ELEMENTS("VEC3", 5126), OF_VERTICES(12), 12, "NORMAL",
                 offsetof(OddSceneVertex, normal)},
    [TEXELS] = {ELEMENTS("VEC2", 5126), OF_VERTICES(8), 8, "TEXCOORD_0",
                offsetof(OddSceneVertex, texel)},
    [COLOURS] = {ELEMENTS("VEC4", 5121) ",\"normalized\":true", OF_VERTICES(4), 4, "COLOR_0",
                 offsetof(OddSceneVertex, colour)},
    [SHORT_INDICES] = {ELEMENTS("SCALAR", 5123), OF_INDICES, 2},
    [LONG_INDICES] = {ELEMENTS("SCALAR", 5125), OF_INDICES, 4},
    [INSTANCE_TRIPLES] = {ELEMENTS("VEC3", 5126), "", 12},
    [INSTANCE_ROTATIONS] = {ELEMENTS("VEC4", 5126), "", 16},
};

typedef struct {
    GString *data;
    const char *members;
    guint index;
} View;

/* An accessor's stretch of a view. */
typedef struct {
    const GString *data;
    gsize offset, size;
    guint hash, accessor;
} Block;

/* The indices of a primitive's accessors. */
typedef struct {
    OddMaterial material;
    guint attributes[N_ATTRIBUTES], indices;
    guint compressed; /* the number of a view, from 1, or else 0 */
} Primitive;

struct OddGlbBuilder {
    OddGlbPart *part;
    GPtrArray *views;      /* View */
    View *shared[N_KINDS]; /* that of all the accessors of a kind, or NULL */
    GHashTable *blocks;    /* the set of Block, by content */
    GHashTable *meshes;    /* from the GBytes of a mesh's Primitives to its number */
};

void odd_glb_part_free(OddGlbPart *part)
{
    for (int i = 0; i < ODD_N_GLB_LISTS; i++) {
        g_string_free(part->lists[i].text, true);
        g_array_unref(part->lists[i].references);
    }
    g_ptr_array_unref(part->views);
    g_free(part);
}

static guint block_hash(const void *block)
{
    return ((const Block *)block)->hash;
}

static gboolean block_equal(const void *a, const void *b)
{
    const Block *one = a, *other = b;
    return one->data == other->data && one->size == other->size &&
           memcmp(one->data->str + one->offset, other->data->str + other->offset, one->size) == 0;
}

OddGlbBuilder *odd_glb_builder_new(void)
{
    OddGlbPart *part = g_new0(OddGlbPart, 1);
    for (int i = 0; i < ODD_N_GLB_LISTS; i++)
        part->lists[i] =
            (OddGlbList){g_string_new(NULL), g_array_new(false, false, sizeof(OddGlbReference))};
    part->views = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    OddGlbBuilder *builder = g_new(OddGlbBuilder, 1);
    *builder =
        (OddGlbBuilder){part, g_ptr_array_new_with_free_func(g_free),
                        .blocks = g_hash_table_new_full(block_hash, block_equal, g_free, NULL),
                        .meshes = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                        (GDestroyNotify)g_bytes_unref, NULL)};
    return builder;
}

/* JSON. It has no spaces, since it is a sixth of a merged file. */

static OddGlbList *open_element(OddGlbBuilder *builder, OddGlbTarget target)
{
    OddGlbList *list = &builder->part->lists[target];
    g_string_append(list->text, list->count++ ? ",{" : "{");
    return list;
}

static void add_reference(OddGlbList *list, const char *before, OddGlbTarget target, gsize index)
{
    OddGlbReference reference = {g_string_append(list->text, before)->len, target, index};
    g_array_append_val(list->references, reference);
}

static void add_without_spaces(GString *out, const char *json)
{
    bool is_quoted = false;
    for (const char *it = json; *it; it++) {
        if (*it == '\\')
            g_string_append_c(out, *it++);
        else if (*it == '"')
            is_quoted = !is_quoted;
        if (is_quoted || *it != ' ')
            g_string_append_c(out, *it);
    }
}

/* With the digits that tell any two floats apart, since an accessor's bounds must be exact. */
static void add_floats(GString *out, const char *key, const float *values, guint count)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(out, ",\"%s\":", key);
    for (guint i = 0; i < count; i++) {
        g_string_append_c(out, i ? ',' : '[');
        g_string_append(out, g_ascii_formatd(text, sizeof text, "%.9g", values[i] + 0.0));
    }
    g_string_append_c(out, ']');
}

/* Data */

static View *add_view(OddGlbBuilder *builder, const char *members)
{
    View *view = g_new(View, 1);
    *view = (View){g_string_new(NULL), members, builder->views->len};
    g_ptr_array_add(builder->views, view);
    return view;
}

static void add_bounds(GString *out, const float *coordinates, gsize count)
{
    float min[3] = {INFINITY, INFINITY, INFINITY}, max[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (const float *at = coordinates; at < coordinates + 3 * count; at += 3) {
        for (int i = 0; i < 3; i++) {
            min[i] = MIN(min[i], at[i]);
            max[i] = MAX(max[i], at[i]);
        }
    }
    add_floats(out, "min", min, 3);
    add_floats(out, "max", max, 3);
}

/* The caller closes it. */
static OddGlbList *open_accessor(OddGlbBuilder *builder, Kind kind, guint count)
{
    OddGlbList *list = open_element(builder, ODD_GLB_ACCESSORS);
    g_string_append_printf(list->text, "%s,\"count\":%u", kinds[kind].accessor, count);
    return list;
}

/* Returns the index of an accessor that holds these elements. */
static guint store(OddGlbBuilder *builder, Kind kind, const void *elements, guint count)
{
    if (!builder->shared[kind])
        builder->shared[kind] = add_view(builder, kinds[kind].view);
    View *view = builder->shared[kind];
    g_autoptr(GBytes) bytes = g_bytes_new_static(elements, count * kinds[kind].size);
    Block block = {view->data, view->data->len, g_bytes_get_size(bytes), g_bytes_hash(bytes),
                   builder->part->lists[ODD_GLB_ACCESSORS].count};
    g_string_append_len(view->data, elements, (gssize)block.size);
    const Block *twin = g_hash_table_lookup(builder->blocks, &block);
    if (twin) {
        g_string_truncate(view->data, block.offset);
        return twin->accessor;
    }
    g_hash_table_add(builder->blocks, g_memdup2(&block, sizeof block));

    OddGlbList *list = open_accessor(builder, kind, count);
    add_reference(list, ",\"bufferView\":", ODD_GLB_VIEWS, view->index);
    g_string_append_printf(list->text, ",\"byteOffset\":%zu", block.offset);
    if (kind == POSITIONS)
        add_bounds(list->text, elements, count);
    g_string_append_c(list->text, '}');
    return block.accessor;
}

/* One member of each struct of an array, end to end. To g_free(). */
static void *gather(const GArray *array, gsize offset, gsize size)
{
    char *members = g_malloc_n(array->len, size);
    gsize stride = g_array_get_element_size((GArray *)array);
    for (gsize i = 0; i < array->len; i++)
        memcpy(members + i * size, array->data + i * stride + offset, size);
    return members;
}

static guint store_members(OddGlbBuilder *builder, Kind kind, const GArray *array, gsize offset)
{
    g_autofree void *members = gather(array, offset, kinds[kind].size);
    return store(builder, kind, members, array->len);
}

/* Meshes */

static Kind kind_of_indices(guint n_vertices)
{
    return n_vertices < G_MAXUINT16 ? SHORT_INDICES : LONG_INDICES;
}

static Kind count_attributes(OddMaterial material)
{
    return odd_material_is_invisible(material) ? POSITIONS + 1 : N_ATTRIBUTES;
}

static Primitive store_plain(OddGlbBuilder *builder, const OddPrimitive *from, OddMaterial material)
{
    Primitive primitive = {material};
    for (Kind kind = 0; kind < count_attributes(material); kind++)
        primitive.attributes[kind] =
            store_members(builder, kind, from->vertices, kinds[kind].offset);
    /* The low half of an index comes first. */
    primitive.indices =
        store_members(builder, kind_of_indices(from->vertices->len), from->indices, 0);
    return primitive;
}

/* Its accessors only describe what it unpacks to. */
static Primitive store_compressed(OddGlbBuilder *builder, const OddPrimitive *from,
                                  OddMaterial material)
{
    OddCompressed compressed = odd_primitive_compress(from, !odd_material_is_invisible(material));
    g_autoptr(GBytes) bytes = compressed.bytes;
    View *view = add_view(builder, "");
    g_string_append_len(view->data, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    builder->part->is_compressed = true;

    Primitive primitive = {material, .compressed = view->index + 1};
    g_autofree float *places = gather(from->vertices, kinds[POSITIONS].offset, sizeof(OddVec3));
    for (Kind kind = 0; kind < count_attributes(material); kind++) {
        OddGlbList *list = open_accessor(builder, kind, compressed.n_vertices);
        if (kind == POSITIONS)
            add_bounds(list->text, places, from->vertices->len);
        g_string_append_c(list->text, '}');
        primitive.attributes[kind] = list->count - 1;
    }
    OddGlbList *list =
        open_accessor(builder, kind_of_indices(compressed.n_vertices), compressed.n_indices);
    g_string_append_c(list->text, '}');
    primitive.indices = list->count - 1;
    return primitive;
}

static void write_primitive(OddGlbList *list, const Primitive *primitive)
{
    GString *out = list->text;
    g_string_append(out, "{\"attributes\":");
    for (Kind kind = 0; kind < count_attributes(primitive->material); kind++) {
        g_string_append(g_string_append(out, kind ? ",\"" : "{\""), kinds[kind].attribute);
        add_reference(list, "\":", ODD_GLB_ACCESSORS, primitive->attributes[kind]);
    }
    add_reference(list, "},\"indices\":", ODD_GLB_ACCESSORS, primitive->indices);
    add_reference(list, ",\"material\":", ODD_GLB_MATERIALS, primitive->material);
    if (primitive->compressed) {
        add_reference(list, ",\"extensions\":{\"KHR_draco_mesh_compression\":{\"bufferView\":",
                      ODD_GLB_VIEWS, primitive->compressed - 1);
        g_string_append(out, ",\"attributes\":");
        for (Kind kind = 0; kind < count_attributes(primitive->material); kind++)
            g_string_append_printf(out, "%c\"%s\":%u", kind ? ',' : '{', kinds[kind].attribute,
                                   kind);
        g_string_append(out, "}}}");
    }
    g_string_append_c(out, '}');
}

static guint add_mesh(OddGlbBuilder *builder, const OddSceneMesh *mesh, bool compresses)
{
    Primitive primitives[ODD_N_MATERIALS];
    guint count = 0;
    for (OddMaterial material = 0; material < ODD_N_MATERIALS; material++) {
        const OddPrimitive *from = &mesh->primitives[material];
        if (!odd_primitive_is_empty(from))
            primitives[count++] =
                (compresses ? store_compressed : store_plain)(builder, from, material);
    }
    if (count == 0)
        return 0;
    g_autoptr(GBytes) key = g_bytes_new(primitives, count * sizeof *primitives);
    guint twin = GPOINTER_TO_UINT(g_hash_table_lookup(builder->meshes, key));
    if (twin)
        return twin;

    OddGlbList *list = open_element(builder, ODD_GLB_MESHES);
    for (guint i = 0; i < count; i++) {
        g_string_append(list->text, i ? "," : "\"primitives\":[");
        write_primitive(list, &primitives[i]);
    }
    g_string_append(list->text, "]}");
    g_hash_table_insert(builder->meshes, g_steal_pointer(&key), GUINT_TO_POINTER(list->count));
    return list->count;
}

guint odd_glb_builder_add_mesh(OddGlbBuilder *builder, const OddSceneMesh *mesh)
{
    return add_mesh(builder, mesh, false);
}

guint odd_glb_builder_add_compressed_mesh(OddGlbBuilder *builder, OddSceneMesh *mesh)
{
    odd_scene_mesh_round(mesh, ODD_COMPRESSED_STEPS, ODD_COMPRESSED_TEXEL_STEPS);
    return add_mesh(builder, mesh, true);
}

/* Nodes */

typedef struct {
    float parts[4];
} Quaternion;

/* An azimuth runs clockwise as seen from above, and a turn about y the other way. */
static Quaternion rotation_of(double azimuth)
{
    return (Quaternion){{0, (float)odd_sin(-azimuth / 2), 0, (float)odd_cos(azimuth / 2)}};
}

static void add_instances(OddGlbBuilder *builder, OddGlbList *list, const GArray *instances)
{
    g_autofree OddVec3 *places = g_new(OddVec3, instances->len);
    g_autofree Quaternion *rotations = g_new(Quaternion, instances->len);
    for (guint i = 0; i < instances->len; i++) {
        places[i] = odd_vec3_above(g_array_index(instances, OddInstance, i).at, 0);
        rotations[i] = rotation_of(g_array_index(instances, OddInstance, i).azimuth);
    }
    add_reference(list,
                  ",\"extensions\":{\"EXT_mesh_gpu_instancing\":{\"attributes\":{\"TRANSLATION\":",
                  ODD_GLB_ACCESSORS, store(builder, INSTANCE_TRIPLES, places, instances->len));
    add_reference(list, ",\"ROTATION\":", ODD_GLB_ACCESSORS,
                  store(builder, INSTANCE_ROTATIONS, rotations, instances->len));
    add_reference(
        list, ",\"SCALE\":", ODD_GLB_ACCESSORS,
        store_members(builder, INSTANCE_TRIPLES, instances, offsetof(OddInstance, scale)));
    add_reference(list, ",\"_COLOR_0\":", ODD_GLB_ACCESSORS,
                  store_members(builder, INSTANCE_TRIPLES, instances, offsetof(OddInstance, tint)));
    g_string_append(list->text, "}}}");
    builder->part->is_instanced = true;
}

static void add_name_and_place(GString *out, const OddGlbNode *node)
{
    g_autoptr(GString) members = g_string_new(NULL);
    odd_json_string_member(members, "name", node->name);
    if (node->at.x != 0 || node->at.y != 0) {
        odd_json_open_member(members, "translation", '[');
        odd_json_number(members, node->at.x, 2);
        odd_json_int(members, 0);
        odd_json_number(members, node->at.y, 2);
        odd_json_close(members, ']');
    }
    add_without_spaces(out, members->str);
    if (node->azimuth != 0) {
        Quaternion rotation = rotation_of(node->azimuth);
        add_floats(out, "rotation", rotation.parts, G_N_ELEMENTS(rotation.parts));
    }
}

guint odd_glb_builder_add_node(OddGlbBuilder *builder, const OddGlbNode *node)
{
    OddGlbList *list = open_element(builder, ODD_GLB_NODES);
    add_name_and_place(list->text, node);
    if (node->mesh)
        add_reference(list, ",\"mesh\":", ODD_GLB_MESHES, node->mesh - 1);
    if (node->mesh && node->instances)
        add_instances(builder, list, node->instances);
    if (node->children && node->children->len) {
        for (guint i = 0; i < node->children->len; i++)
            add_reference(list, i ? "," : ",\"children\":[", ODD_GLB_NODES,
                          g_array_index(node->children, guint, i) - 1);
        g_string_append_c(list->text, ']');
    }
    if (node->extras)
        add_without_spaces(g_string_append(list->text, ",\"extras\":"), node->extras);
    g_string_append_c(list->text, '}');
    return list->count;
}

OddGlbPart *odd_glb_builder_end(OddGlbBuilder *builder)
{
    OddGlbPart *part = builder->part;
    g_hash_table_unref(builder->blocks);
    g_hash_table_unref(builder->meshes);
    gsize offset = 0;
    for (guint i = 0; i < builder->views->len; i++) {
        const View *view = builder->views->pdata[i];
        OddGlbList *list = open_element(builder, ODD_GLB_VIEWS);
        add_reference(list, "\"buffer\":0,\"byteOffset\":", ODD_GLB_BYTES, offset);
        g_string_append_printf(list->text, ",\"byteLength\":%zu%s}", view->data->len,
                               view->members);
        while (view->data->len % ALIGNMENT)
            g_string_append_c(view->data, 0);
        offset += view->data->len;
        g_ptr_array_add(part->views, g_string_free_to_bytes(view->data));
    }
    g_ptr_array_unref(builder->views);
    g_free(builder);
    return part;
}
