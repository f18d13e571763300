#include "tests/generator/export/glb-reader.h"

#include "shared/base/file.h"
#include "shared/models/draco.h"
#include "tests/support/environment.h"

enum {
    UNSIGNED_SHORT = 5123
};

Glb glb_export(const OddTown *town, OddExportOptions options)
{
    g_autofree char *path = test_path("town.glb");
    g_autoptr(GError) error = NULL;
    odd_export_town(town, "town", &options, path, &error);
    g_assert_no_error(error);
    Glb glb = {odd_file_read(path, G_MAXINT32, NULL)};
    const guint32 *words = g_bytes_get_data(glb.file, NULL);
    g_assert_cmpmem(words, 8, "glTF\2\0\0\0", 8);
    g_assert_cmpuint(words[2], ==, g_bytes_get_size(glb.file));
    g_assert_cmpuint(words[3] % 4, ==, 0);
    g_autofree char *json = g_strndup((const char *)(words + 5), words[3]);
    glb.json = json_tokener_parse(json);
    g_assert_nonnull(glb.json);
    const guint32 *binary = words + 5 + words[3] / 4;
    g_assert_cmpuint(28 + words[3] + binary[0], ==, words[2]);
    glb.buffer = (const guint8 *)(binary + 2);
    return glb;
}

void glb_clear(Glb *glb)
{
    g_bytes_unref(glb->file);
    json_object_put(glb->json);
}

json_object *at(json_object *object, const char *pointer)
{
    json_object *found = NULL;
    json_pointer_get(object, pointer, &found);
    return found;
}

double number(json_object *object, const char *pointer)
{
    return json_object_get_double(at(object, pointer));
}

const char *text(json_object *object, const char *pointer)
{
    return json_object_get_string(at(object, pointer));
}

json_object *follow(const Glb *glb, const char *list, json_object *from, const char *pointer)
{
    g_assert_nonnull(at(from, pointer));
    return json_object_array_get_idx(at(glb->json, list), (size_t)number(from, pointer));
}

json_object *node_named(const Glb *glb, const char *name)
{
    json_object *nodes = at(glb->json, "/nodes");
    for (size_t i = 0; i < json_object_array_length(nodes); i++) {
        if (g_str_equal(text(json_object_array_get_idx(nodes, i), "/name"), name))
            return json_object_array_get_idx(nodes, i);
    }
    g_error("there is no node “%s”", name);
}

OddVec place_of(json_object *node)
{
    return odd_vec(number(node, "/translation/0"), number(node, "/translation/2"));
}

/* By the quaternion's own formula, for a turn about y. */
static OddVec turn(double y, double w, OddVec v)
{
    double cosine = 1 - 2 * y * y, sine = 2 * y * w;
    return odd_vec(cosine * v.x + sine * v.y, cosine * v.y - sine * v.x);
}

OddVec turned(json_object *node, OddVec v)
{
    return turn(number(node, "/rotation/1"), number(node, "/rotation/3"), v);
}

static const void *elements(const Glb *glb, json_object *accessor)
{
    return glb->buffer + (gsize)number(accessor, "/byteOffset") +
           (gsize)number(follow(glb, "/bufferViews", accessor, "/bufferView"), "/byteOffset");
}

#define DRACO "/extensions/KHR_draco_mesh_compression"

/* NULL if the primitive is not compressed. */
static OddDraco *unpack(const Glb *glb, json_object *primitive)
{
    if (!at(primitive, DRACO))
        return NULL;
    json_object *view = follow(glb, "/bufferViews", primitive, DRACO "/bufferView");
    g_autoptr(GBytes) bytes = g_bytes_new_static(glb->buffer + (gsize)number(view, "/byteOffset"),
                                                 (gsize)number(view, "/byteLength"));
    OddDraco *mesh = odd_draco_decode(bytes);
    g_assert_nonnull(mesh);
    return mesh;
}

/* Copies the elements of an attribute, if there is one, to that member of each vertex. */
static void read_attribute(const Glb *glb, json_object *primitive, const OddDraco *draco,
                           const char *pointer, char *member, gsize size)
{
    if (!at(primitive, pointer))
        return;
    json_object *accessor = follow(glb, "/accessors", primitive, pointer);
    OddDracoArray array =
        draco ? odd_draco_attribute(draco, (guint)number(at(primitive, DRACO), pointer))
              : (OddDracoArray){elements(glb, accessor), size,
                                .count = (guint)number(accessor, "/count")};
    g_assert_cmpuint(array.count, ==, (guint)number(accessor, "/count"));
    for (gsize i = 0; i < array.count; i++)
        memcpy(member + i * sizeof(Corner), array.data + i * array.stride, size);
}

static void add_primitive(GArray *corners, const Glb *glb, json_object *primitive)
{
    g_autoptr(OddDraco) draco = unpack(glb, primitive);
    guint count =
        (guint)number(follow(glb, "/accessors", primitive, "/attributes/POSITION"), "/count");
    g_autofree Corner *all = g_new0(Corner, count);
    read_attribute(glb, primitive, draco, "/attributes/POSITION", (char *)&all->at, sizeof all->at);
    read_attribute(glb, primitive, draco, "/attributes/NORMAL", (char *)&all->normal,
                   sizeof all->normal);
    read_attribute(glb, primitive, draco, "/attributes/TEXCOORD_0", (char *)&all->texel,
                   sizeof all->texel);
    read_attribute(glb, primitive, draco, "/attributes/COLOR_0", (char *)all->colour,
                   sizeof all->colour);

    json_object *order = follow(glb, "/accessors", primitive, "/indices");
    const void *indices = draco ? odd_draco_indices(draco).data : elements(glb, order);
    bool are_short = !draco && number(order, "/componentType") == UNSIGNED_SHORT;
    const char *material = text(follow(glb, "/materials", primitive, "/material"), "/name");
    for (guint i = 0, n_indices = (guint)number(order, "/count"); i < n_indices; i++) {
        guint index = are_short ? ((const guint16 *)indices)[i] : ((const guint32 *)indices)[i];
        g_assert_cmpuint(index, <, count);
        all[index].material = material;
        g_array_append_val(corners, all[index]);
    }
}

/* It turns about y only. */
typedef struct {
    OddVec place;
    double y, w; /* of the quaternion */
    OddVec3 scale;
} Pose;

static void add_posed(GArray *corners, const GArray *own, Pose pose)
{
    for (guint i = 0; i < own->len; i++) {
        Corner corner = g_array_index(own, Corner, i);
        OddVec place = {corner.at.x * pose.scale.x, corner.at.z * pose.scale.z};
        corner.at = odd_vec3_above(odd_vec_add(pose.place, turn(pose.y, pose.w, place)),
                                   corner.at.y * pose.scale.y);
        corner.normal = odd_vec3_above(
            turn(pose.y, pose.w, odd_vec(corner.normal.x, corner.normal.z)), corner.normal.y);
        g_array_append_val(corners, corner);
    }
}

static void add_instances(GArray *corners, const GArray *own, const Glb *glb,
                          json_object *attributes)
{
    json_object *accessor = follow(glb, "/accessors", attributes, "/TRANSLATION");
    const OddVec3 *places = elements(glb, accessor);
    const OddVec3 *scales = elements(glb, follow(glb, "/accessors", attributes, "/SCALE"));
    const float(*turns)[4] = elements(glb, follow(glb, "/accessors", attributes, "/ROTATION"));
    for (guint i = 0; i < number(accessor, "/count"); i++)
        add_posed(corners, own,
                  (Pose){{places[i].x, places[i].z}, turns[i][1], turns[i][3], scales[i]});
}

GArray *corners_of(const Glb *glb, json_object *node)
{
    g_autoptr(GArray) own = g_array_new(false, false, sizeof(Corner));
    json_object *primitives = at(follow(glb, "/meshes", node, "/mesh"), "/primitives");
    for (size_t i = 0; i < json_object_array_length(primitives); i++)
        add_primitive(own, glb, json_object_array_get_idx(primitives, i));

    GArray *corners = g_array_new(false, false, sizeof(Corner));
    json_object *instances = at(node, "/extensions/EXT_mesh_gpu_instancing/attributes");
    if (instances)
        add_instances(corners, own, glb, instances);
    else
        add_posed(corners, own,
                  (Pose){place_of(node),
                         number(node, "/rotation/1"),
                         number(node, "/rotation/3"),
                         {1, 1, 1}});
    return corners;
}

GArray *visible_corners(const Glb *glb)
{
    GArray *corners = g_array_new(false, false, sizeof(Corner));
    json_object *nodes = at(glb->json, "/nodes");
    for (size_t i = 0; i < json_object_array_length(nodes); i++) {
        json_object *node = json_object_array_get_idx(nodes, i);
        const char *type = text(node, "/extras/type");
        if (!at(node, "/mesh") || g_strcmp0(type, "collision") == 0 ||
            g_strcmp0(type, "walkable") == 0)
            continue;
        g_autoptr(GArray) own = corners_of(glb, node);
        g_array_append_vals(corners, own->data, own->len);
    }
    return corners;
}

OddVec3 triangle_facing(const Corner corners[3])
{
    OddVec3 a = corners[0].at, b = corners[1].at, c = corners[2].at;
    OddVec3 u = {b.x - a.x, b.y - a.y, b.z - a.z}, v = {c.x - a.x, c.y - a.y, c.z - a.z};
    return (OddVec3){(u.y * v.z - u.z * v.y) / 2, (u.z * v.x - u.x * v.z) / 2,
                     (u.x * v.y - u.y * v.x) / 2};
}
