#include "generator/export/glb.h"

#include "config.h"
#include "shared/base/array.h"
#include "shared/base/json-writer.h"
#include "shared/base/trig.h"

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);

enum {
    GLB_MAGIC = 0x46546c67,
    GLB_VERSION = 2,
    CHUNK_JSON = 0x4e4f534a,
    CHUNK_BINARY = 0x004e4942,
    ALIGNMENT = 4,
    N_LEVELS = 256, /* of a colour's channel */
};

#define UNLIT "\"extensions\": {\"KHR_materials_unlit\": {}}"
#define MATT "\"pbrMetallicRoughness\": {\"metallicFactor\": 0"

static const char *const materials[ODD_N_GLB_MATERIALS] = {
    "{\"name\": \"Town\", " MATT "}, " UNLIT "}",
    "{\"name\": \"Shadows\", \"alphaMode\": \"BLEND\", " MATT "}, " UNLIT "}",
    "{\"name\": \"Collision\", \"alphaMode\": \"MASK\", " MATT
    ", \"baseColorFactor\": [1, 1, 1, 0]}, " UNLIT "}",
};

/* What an accessor holds, with OpenGL's numbers for its components and its buffer. */
typedef struct {
    const char *members;
    int target;
    gsize element_size;
} Layout;

static const Layout positions = {"\"type\": \"VEC3\", \"componentType\": 5126", 34962, 12};
static const Layout colours = {"\"type\": \"VEC4\", \"componentType\": 5123, \"normalized\": true",
                               34962, 8};
static const Layout short_indices = {"\"type\": \"SCALAR\", \"componentType\": 5123", 34963, 2};
static const Layout long_indices = {"\"type\": \"SCALAR\", \"componentType\": 5125", 34963, 4};

/* The elements of one of the file's arrays, as JSON. */
typedef struct {
    GString *text;
    guint count;
} List;

enum {
    NODES,
    MESHES,
    ACCESSORS,
    VIEWS,
    N_LISTS,
};

static const char *const list_keys[N_LISTS] = {"nodes", "meshes", "accessors", "bufferViews"};

/* A stretch of the buffer, with an accessor and a view of its own. */
typedef struct {
    const GString *buffer;
    const Layout *layout;
    gsize offset, size;
    guint accessor;
} Block;

struct OddGlb {
    List lists[N_LISTS];
    GString *buffer;
    GHashTable *blocks; /* the set of Block, by content */
    GHashTable *meshes; /* from a mesh's JSON to its number */
    guint16 linear[N_LEVELS];
};

static guint block_hash(const void *key)
{
    const Block *block = key;
    g_autoptr(GBytes) bytes = g_bytes_new_static(block->buffer->str + block->offset, block->size);
    return g_bytes_hash(bytes);
}

static gboolean block_equal(const void *a, const void *b)
{
    const Block *one = a, *other = b;
    const char *data = one->buffer->str;
    return one->layout == other->layout && one->size == other->size &&
           memcmp(data + one->offset, data + other->offset, one->size) == 0;
}

OddGlb *odd_glb_new(void)
{
    OddGlb *glb = g_new0(OddGlb, 1);
    for (int i = 0; i < N_LISTS; i++)
        glb->lists[i].text = g_string_new(NULL);
    glb->buffer = g_string_new(NULL);
    glb->blocks = g_hash_table_new_full(block_hash, block_equal, g_free, NULL);
    glb->meshes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    /* A mesh's colours are sRGB, and glTF's are linear. */
    for (int level = 0; level < N_LEVELS; level++) {
        double share = level / (N_LEVELS - 1.0);
        double linear = share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
        glb->linear[level] = (guint16)lround(linear * G_MAXUINT16);
    }
    return glb;
}

void odd_glb_free(OddGlb *glb)
{
    if (!glb)
        return;
    for (int i = 0; i < N_LISTS; i++)
        g_string_free(glb->lists[i].text, true);
    if (glb->buffer)
        g_string_free(glb->buffer, true);
    g_hash_table_unref(glb->blocks);
    g_hash_table_unref(glb->meshes);
    g_free(glb);
}

static void pad(GString *out, char filler)
{
    while (out->len % ALIGNMENT)
        g_string_append_c(out, filler);
}

/* With the digits that tell any two floats apart, since an accessor's bounds must be exact. */
static void add_floats(GString *out, const char *key, const float *values, guint count)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    odd_json_key(out, key);
    odd_json_open(out, '[');
    for (guint i = 0; i < count; i++)
        odd_json_raw(out, g_ascii_formatd(text, sizeof text, "%.9g", values[i] + 0.0));
    odd_json_close(out, ']');
}

static GString *open_element(OddGlb *glb, int list)
{
    glb->lists[list].count++;
    odd_json_open(glb->lists[list].text, '{');
    return glb->lists[list].text;
}

static void add_bounds(GString *out, const float *coordinates, gsize count)
{
    float min[3] = {INFINITY, INFINITY, INFINITY}, max[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (gsize i = 0; i < 3 * count; i++) {
        min[i % 3] = MIN(min[i % 3], coordinates[i]);
        max[i % 3] = MAX(max[i % 3], coordinates[i]);
    }
    add_floats(out, "min", min, 3);
    add_floats(out, "max", max, 3);
}

/* Returns the index of an accessor that holds these elements. */
static guint store(OddGlb *glb, const Layout *layout, const void *elements, gsize count)
{
    Block block = {glb->buffer, layout, glb->buffer->len, count * layout->element_size,
                   glb->lists[ACCESSORS].count};
    g_string_append_len(glb->buffer, elements, (gssize)block.size);
    const Block *twin = g_hash_table_lookup(glb->blocks, &block);
    if (twin) {
        g_string_truncate(glb->buffer, block.offset);
        return twin->accessor;
    }
    pad(glb->buffer, 0);
    g_hash_table_add(glb->blocks, g_memdup2(&block, sizeof block));

    GString *view = open_element(glb, VIEWS);
    odd_json_int_member(view, "buffer", 0);
    odd_json_int_member(view, "byteOffset", (gint64)block.offset);
    odd_json_int_member(view, "byteLength", (gint64)block.size);
    odd_json_int_member(view, "target", layout->target);
    odd_json_close(view, '}');

    GString *accessor = open_element(glb, ACCESSORS);
    odd_json_int_member(accessor, "bufferView", block.accessor);
    odd_json_int_member(accessor, "count", (gint64)count);
    odd_json_raw(accessor, layout->members);
    if (layout == &positions)
        add_bounds(accessor, elements, count);
    odd_json_close(accessor, '}');
    return block.accessor;
}

static guint store_positions(OddGlb *glb, const GArray *vertices)
{
    g_autofree OddVec3 *places = g_new(OddVec3, vertices->len);
    for (guint i = 0; i < vertices->len; i++)
        places[i] = g_array_index(vertices, OddVertex, i).at;
    return store(glb, &positions, places, vertices->len);
}

static guint store_colours(OddGlb *glb, const GArray *vertices)
{
    g_autofree guint16 *channels = g_new(guint16, 4 * (gsize)vertices->len);
    guint16 *next = channels;
    ODD_EACH (const OddVertex, vertex, vertices) {
        for (int i = 0; i < 3; i++)
            *next++ = glb->linear[vertex->colour[i]];
        *next++ = vertex->colour[3] * (G_MAXUINT16 / G_MAXUINT8);
    }
    return store(glb, &colours, channels, vertices->len);
}

static guint store_indices(OddGlb *glb, const OddMesh *mesh)
{
    const GArray *indices = mesh->indices;
    if (mesh->vertices->len >= G_MAXUINT16)
        return store(glb, &long_indices, indices->data, indices->len);
    g_autofree guint16 *shorts = g_new(guint16, indices->len);
    for (guint i = 0; i < indices->len; i++)
        shorts[i] = g_array_index(indices, guint32, i);
    return store(glb, &short_indices, shorts, indices->len);
}

static void add_primitive(OddGlb *glb, GString *out, const OddMesh *mesh, OddGlbMaterial material)
{
    odd_json_open(out, '{');
    odd_json_key(out, "attributes");
    odd_json_open(out, '{');
    odd_json_int_member(out, "POSITION", store_positions(glb, mesh->vertices));
    if (material != ODD_GLB_INVISIBLE)
        odd_json_int_member(out, "COLOR_0", store_colours(glb, mesh->vertices));
    odd_json_close(out, '}');
    odd_json_int_member(out, "indices", store_indices(glb, mesh));
    odd_json_int_member(out, "material", material);
    odd_json_close(out, '}');
}

guint odd_glb_add_mesh(OddGlb *glb, OddMesh *const parts[ODD_N_GLB_MATERIALS])
{
    g_autoptr(GString) primitives = g_string_new(NULL);
    for (OddGlbMaterial material = 0; material < ODD_N_GLB_MATERIALS; material++) {
        if (parts[material] && parts[material]->indices->len)
            add_primitive(glb, primitives, parts[material], material);
    }
    guint twin = GPOINTER_TO_UINT(g_hash_table_lookup(glb->meshes, primitives->str));
    if (twin || primitives->len == 0)
        return twin;
    g_string_append_printf(open_element(glb, MESHES), "\"primitives\": [%s]}", primitives->str);
    guint number = glb->lists[MESHES].count;
    g_hash_table_insert(glb->meshes, g_strdup(primitives->str), GUINT_TO_POINTER(number));
    return number;
}

guint odd_glb_add_node(OddGlb *glb, const OddGlbNode *node)
{
    GString *out = open_element(glb, NODES);
    odd_json_key(out, "name");
    odd_json_string(out, node->name);
    if (node->at.x != 0 || node->at.y != 0) {
        odd_json_key(out, "translation");
        odd_json_open(out, '[');
        odd_json_number(out, node->at.x, 2);
        odd_json_int(out, 0);
        odd_json_number(out, node->at.y, 2);
        odd_json_close(out, ']');
    }
    /* An azimuth runs clockwise as seen from above, and a turn about y the other way. */
    double half = -node->azimuth / 2;
    if (half != 0)
        add_floats(out, "rotation", (float[]){0, (float)odd_sin(half), 0, (float)odd_cos(half)}, 4);
    if (node->mesh)
        odd_json_int_member(out, "mesh", node->mesh - 1);
    if (node->children && node->children->len) {
        odd_json_key(out, "children");
        odd_json_open(out, '[');
        ODD_EACH (const guint, child, node->children)
            odd_json_int(out, *child - 1);
        odd_json_close(out, ']');
    }
    if (node->extras) {
        odd_json_key(out, "extras");
        odd_json_raw(out, node->extras);
    }
    odd_json_close(out, '}');
    return glb->lists[NODES].count;
}

gsize odd_glb_size(const OddGlb *glb)
{
    gsize size = glb->buffer->len;
    for (int i = 0; i < N_LISTS; i++)
        size += glb->lists[i].text->len;
    return size;
}

static GString *write_json(OddGlb *glb, guint root, const char *copyright)
{
    GString *out = g_string_new(
        "{\"asset\": {\"version\": \"2.0\", \"generator\": \"Oddtown " ODD_VERSION "\"");
    if (copyright) {
        odd_json_key(out, "copyright");
        odd_json_string(out, copyright);
    }
    g_string_append_printf(out,
                           "}, \"extensionsUsed\": [\"KHR_materials_unlit\"], \"scene\": 0, "
                           "\"scenes\": [{\"nodes\": [%u]}], \"buffers\": [{\"byteLength\": %zu}], "
                           "\"materials\": [%s, %s, %s]",
                           root - 1, glb->buffer->len, materials[0], materials[1], materials[2]);
    for (int i = 0; i < N_LISTS; i++) {
        odd_json_key(out, list_keys[i]);
        odd_json_open(out, '[');
        g_string_append(out, glb->lists[i].text->str);
        odd_json_close(out, ']');
        g_string_free(glb->lists[i].text, true);
        glb->lists[i].text = g_string_new(NULL);
    }
    odd_json_close(out, '}');
    pad(out, ' ');
    return out;
}

GString *odd_glb_finish(OddGlb *glb, guint root, const char *copyright)
{
    g_assert(glb->buffer->len > 0);
    g_autoptr(GString) json = write_json(glb, root, copyright);
    /* The rest goes in front of the buffer, which is too large to copy. */
    GString *file = g_steal_pointer(&glb->buffer);
    guint32 binary_head[] = {file->len, CHUNK_BINARY};
    guint32 head[] = {GLB_MAGIC, GLB_VERSION, 0, json->len, CHUNK_JSON};
    head[2] = sizeof head + json->len + sizeof binary_head + file->len;
    g_string_prepend_len(json, (const char *)head, sizeof head);
    g_string_append_len(json, (const char *)binary_head, sizeof binary_head);
    return g_string_prepend_len(file, json->str, (gssize)json->len);
}
