#include "generator/export/export.h"
#include "generator/town/generate.h"
#include "shared/base/file.h"
#include "shared/mesh/quarter-mesh.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#include <json.h>

typedef struct {
    GBytes *file;
    json_object *json;
    const guint8 *buffer;
} Glb;

static void glb_clear(Glb *glb)
{
    g_bytes_unref(glb->file);
    json_object_put(glb->json);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Glb, glb_clear)

static Glb export(const OddTown *town, int quarter)
{
    g_autofree char *path = test_path("town.glb");
    g_autoptr(GError) error = NULL;
    odd_export_town(town, "town", &(OddExportOptions){ODD_EXPORT_GLTF, quarter}, path, &error);
    g_assert_no_error(error);
    Glb glb = {odd_file_read(path, G_MAXINT32, NULL)};
    const guint32 *words = g_bytes_get_data(glb.file, NULL);
    g_assert_cmpmem(words, 8, "glTF\2\0\0\0", 8);
    g_assert_cmpuint(words[2], ==, g_bytes_get_size(glb.file));
    g_assert_cmpuint(words[3] % 4, ==, 0);
    g_autofree char *text = g_strndup((const char *)(words + 5), words[3]);
    glb.json = json_tokener_parse(text);
    g_assert_nonnull(glb.json);
    const guint32 *binary = words + 5 + words[3] / 4;
    g_assert_cmpuint(28 + words[3] + binary[0], ==, words[2]);
    glb.buffer = (const guint8 *)(binary + 2);
    return glb;
}

/* What a JSON pointer leads to, or NULL. */
static json_object *at(json_object *object, const char *pointer)
{
    json_object *found = NULL;
    json_pointer_get(object, pointer, &found);
    return found;
}

/* 0 for what is left out. */
static double number(json_object *object, const char *pointer)
{
    return json_object_get_double(at(object, pointer));
}

static const char *text(json_object *object, const char *pointer)
{
    return json_object_get_string(at(object, pointer));
}

/* The element of one of the file's lists whose index is at `pointer`. */
static json_object *follow(const Glb *glb, const char *list, json_object *from, const char *pointer)
{
    g_assert_nonnull(at(from, pointer));
    return json_object_array_get_idx(at(glb->json, list), (size_t)number(from, pointer));
}

static json_object *node_named(const Glb *glb, const char *name)
{
    json_object *nodes = at(glb->json, "/nodes");
    for (size_t i = 0; i < json_object_array_length(nodes); i++) {
        if (g_str_equal(text(json_object_array_get_idx(nodes, i), "/name"), name))
            return json_object_array_get_idx(nodes, i);
    }
    g_error("there is no node “%s”", name);
}

static OddVec place_of(json_object *node)
{
    return odd_vec(number(node, "/translation/0"), number(node, "/translation/2"));
}

/* By the quaternion's own formula, for a turn about y. */
static OddVec turned(json_object *node, OddVec v)
{
    double y = number(node, "/rotation/1"), w = number(node, "/rotation/3");
    double cosine = 1 - 2 * y * y, sine = 2 * y * w;
    return odd_vec(cosine * v.x + sine * v.y, cosine * v.y - sine * v.x);
}

static const void *elements(const Glb *glb, json_object *accessor)
{
    return glb->buffer + (gsize)number(accessor, "/byteOffset") +
           (gsize)number(follow(glb, "/bufferViews", accessor, "/bufferView"), "/byteOffset");
}

/* The corners of the triangles of a node's first primitive, in its parent's frame and in sRGB. */
static GArray *corners_of(const Glb *glb, json_object *node)
{
    json_object *primitive = at(follow(glb, "/meshes", node, "/mesh"), "/primitives/0");
    json_object *order = follow(glb, "/accessors", primitive, "/indices");
    const guint16 *indices = elements(glb, order);
    const OddVec3 *places =
        elements(glb, follow(glb, "/accessors", primitive, "/attributes/POSITION"));
    const guint16 *colours =
        at(primitive, "/attributes/COLOR_0")
            ? elements(glb, follow(glb, "/accessors", primitive, "/attributes/COLOR_0"))
            : NULL;
    GArray *corners = g_array_new(false, false, sizeof(OddVertex));
    for (guint i = 0; i < number(order, "/count"); i++) {
        OddVec3 local = places[indices[i]];
        OddVertex corner = {odd_vec3_above(
            odd_vec_add(place_of(node), turned(node, odd_vec(local.x, local.z))), local.y)};
        for (int c = 0; colours && c < 3; c++) {
            double linear = colours[4 * indices[i] + c] / 65535.0;
            corner.colour[c] = lround(
                255 * (linear < 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055));
        }
        g_array_append_val(corners, corner);
    }
    return corners;
}

static OddTown *generate(OddTopology topology)
{
    OddTownOptions options = odd_town_options_default();
    options.topology = topology;
    options.quarters = 4;
    options.quarter_size[0] = 90;
    options.quarter_size[1] = 80;
    return odd_town_generate(7, &options, NULL, NULL);
}

/* It is negative if the triangles face inward. */
static double volume_of(const GArray *corners)
{
    double volume = 0;
    for (guint i = 0; i < corners->len; i += 3) {
        const OddVertex *v = &g_array_index(corners, OddVertex, i);
        OddVec3 a = v[0].at, b = v[1].at, c = v[2].at;
        volume += (a.x * (b.y * c.z - b.z * c.y) + a.y * (b.z * c.x - b.x * c.z) +
                   a.z * (b.x * c.y - b.y * c.x)) /
                  6.0;
    }
    return volume;
}

static void test_collision(void)
{
    g_autoptr(OddTown) town = test_ring(2, 60);
    g_auto(Glb) glb = export(town, ODD_WHOLE_TOWN);
    json_object *box = follow(&glb, "/nodes", node_named(&glb, "Q2 building 4"), "/children/0");
    g_assert_cmpstr(text(box, "/name"), ==, "Q2 building 4 box-convcolonly");
    g_autoptr(GArray) wall = corners_of(&glb, box);
    g_assert_cmpfloat_with_epsilon(volume_of(wall), 60 * 4 * 8, 0.01);
    g_autoptr(GArray) ground = corners_of(&glb, node_named(&glb, "Q2 ground box-convcolonly"));
    g_assert_cmpfloat_with_epsilon(volume_of(ground), 60 * 20 * 1, 0.01);
    ODD_EACH (const OddVertex, corner, ground)
        g_assert_cmpfloat(corner->at.y, <=, 0);
}

static void test_extras(void)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    g_array_index(town->links, OddLink, 0).mirror = true;
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    g_free(quarter->name);
    quarter->name = g_strdup("<b>\"Ž\" & co\\");
    g_array_index(quarter->items, OddItem, 0).extras.properties = g_ref_string_new("{\"hp\": 3}");
    g_auto(Glb) glb = export(town, ODD_WHOLE_TOWN);

    json_object *root = follow(&glb, "/nodes", glb.json, "/scenes/0/nodes/0");
    g_assert_cmpstr(text(root, "/extras/links/0/mirror"), ==, "true");
    g_assert_cmpfloat(number(root, "/extras/starts/yellow"), ==, 3);
    json_object *first = follow(&glb, "/nodes", root, "/children/0");
    g_assert_cmpstr(text(first, "/name"), ==, "Q1 (<b>\"Ž\" & co\\)");
    g_assert_cmpstr(text(first, "/extras/name"), ==, quarter->name);
    g_assert_cmpfloat(number(first, "/extras/edges/1/b"), ==, TEST_EAST_NODE);

    json_object *gate = node_named(&glb, "Q1 gate 2"), *flag = node_named(&glb, "Q1 flag 6");
    g_assert_cmpfloat(number(gate, "/extras/leads_to/quarter"), ==, 2);
    g_assert_cmpfloat(number(gate, "/extras/leads_to/gate"), ==, TEST_WEST_GATE);
    g_assert_cmpstr(text(gate, "/extras/leads_to/mirror"), ==, "true");
    g_assert_cmpfloat(number(flag, "/extras/properties/hp"), ==, 3);
    g_assert_cmpfloat(odd_vec_distance(place_of(flag), odd_vec(30, 6)), ==, 0);
    g_assert_cmpfloat(place_of(node_named(&glb, "Q1 node 9")).x, ==, 55);
    g_assert_null(at(gate, "/mesh"));
    g_assert_null(at(flag, "/mesh"));
}

/* Asserts that the gate faces out, and gives its place in the scene. */
static OddVec find_gate(const Glb *glb, const OddTown *town, OddLinkEnd end, const char *joined)
{
    const OddQuarter *quarter = odd_town_quarter(town, end.quarter - 1);
    g_autofree char *name = g_strdup_printf("Q%d gate %d", end.quarter, end.gate);
    g_autofree char *parent = g_strdup_printf("Q%d (%s)", end.quarter, quarter->name);
    json_object *gate = node_named(glb, name);
    g_assert_cmpstr(text(gate, "/extras/joined"), ==, joined);
    OddVec ahead = odd_vec_add(place_of(gate), turned(gate, odd_vec(0, -1)));
    OddVec size = odd_point_metres(quarter->size);
    g_assert_true(ahead.x < -0.99 || ahead.y < -0.99 || ahead.x > size.x + 0.99 ||
                  ahead.y > size.y + 0.99);
    return odd_vec_add(place_of(node_named(glb, parent)), place_of(gate));
}

static void test_placement(const void *data)
{
    OddTopology topology = GPOINTER_TO_INT(data);
    g_autoptr(OddTown) town = generate(topology);
    g_auto(Glb) glb = export(town, ODD_WHOLE_TOWN);
    const char *joined = topology == ODD_TOPOLOGY_GRID ? "true" : "false";
    ODD_EACH (const OddLink, link, town->links) {
        double gap = odd_vec_distance(find_gate(&glb, town, link->a, joined),
                                      find_gate(&glb, town, link->b, joined));
        g_assert_true(topology == ODD_TOPOLOGY_GRID ? gap == 0 : gap >= 40);
    }
}

static void cancel_after_two(guint done, guint total, void *cancellable)
{
    g_assert_cmpuint(total, ==, 5);
    g_assert_cmpuint(done, <=, 2);
    if (done == 2)
        g_cancellable_cancel(cancellable);
}

static void test_cancel(void)
{
    g_autoptr(OddTown) town = test_ring(5, 60);
    g_autofree char *path = test_write("old.glb", "old");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    OddExportOptions options = {ODD_EXPORT_GLTF, ODD_WHOLE_TOWN, .cancellable = cancellable,
                                .progress = cancel_after_two, .data = cancellable};
    g_autoptr(GError) error = NULL;
    g_assert_false(odd_export_town(town, "town", &options, path, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_autofree char *kept = test_read(path);
    g_assert_cmpstr(kept, ==, "old");
}

static double volume_of_children(const Glb *glb, const char *name)
{
    json_object *children = at(node_named(glb, name), "/children");
    double volume = 0;
    for (size_t i = 0; i < json_object_array_length(children); i++) {
        json_object *child = follow(glb, "/nodes", json_object_array_get_idx(children, i), "");
        g_assert_true(g_str_has_suffix(text(child, "/name"), "-convcolonly"));
        g_autoptr(GArray) corners = corners_of(glb, child);
        volume += volume_of(corners);
    }
    return volume;
}

static void collision_follows_outlines_and_open_water(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    g_auto(Glb) glb = export(town, 0);
    g_assert_cmpfloat_with_epsilon(volume_of_children(&glb, "Q1 building 5"), 132 * 8, 0.1);
    g_assert_cmpfloat_with_epsilon(volume_of_children(&glb, "Q1 building 6"), 104 * 11, 0.1);
    g_assert_cmpfloat_with_epsilon(volume_of_children(&glb, "Q1 water 8"), 6 * 32, 0.1);
}

static void doors_shapes_and_credit_are_described(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    g_auto(Glb) glb = export(town, ODD_WHOLE_TOWN);
    g_assert_cmpstr(text(glb.json, "/asset/copyright"), ==, town->credit);
    json_object *door = node_named(&glb, "Q2 gate 2"), *quarter = node_named(&glb, "Q1 (Millrace)");
    g_assert_cmpfloat(odd_vec_distance(place_of(door), odd_vec(33, 10)), ==, 0);
    g_assert_cmpfloat_with_epsilon(turned(door, odd_vec(0, -1)).x, 1, 1e-6);
    g_assert_cmpfloat(number(door, "/extras/height"), ==, 2.5);
    g_assert_cmpstr(text(quarter, "/extras/pattern"), ==, "drawn");
    g_assert_cmpfloat(number(quarter, "/extras/streets/0/via/1/0"), ==, 26);
    g_assert_cmpfloat(number(node_named(&glb, "Q1 building 6"), "/extras/holes/0/2/1"), ==, 2);
}

/* The orchard's door is moved to where the other would meet it, if doors could be joined. */
static void doors_join_no_quarters_of_a_grid(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    town->generator = (OddOrigin){1, .options = g_ref_string_new("{\"topology\": \"grid\"}")};
    OddGate *door = &g_array_index(odd_town_edit_quarter(town, 1)->gates, OddGate, 1);
    door->at = (OddPoint){-4500, 1105};
    door->azimuth = 18000;
    g_auto(Glb) glb = export(town, ODD_WHOLE_TOWN);
    g_assert_cmpstr(text(node_named(&glb, "Q1 gate 1"), "/extras/joined"), ==, "true");
    g_assert_cmpstr(text(node_named(&glb, "Q1 gate 2"), "/extras/joined"), ==, "false");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/export/gltf/solids-and-ground-have-collision-boxes", test_collision);
    g_test_add_func("/export/gltf/extras-hold-ids-links-and-properties", test_extras);
    g_test_add_data_func("/export/gltf/a-grid-is-joined", GINT_TO_POINTER(ODD_TOPOLOGY_GRID),
                         test_placement);
    g_test_add_data_func("/export/gltf/a-torus-stands-apart", GINT_TO_POINTER(ODD_TOPOLOGY_TORUS),
                         test_placement);
    g_test_add_func("/export/gltf/cancelling-keeps-the-old-file", test_cancel);
    g_test_add_func("/export/gltf/collision-follows-outlines-and-open-water",
                    collision_follows_outlines_and_open_water);
    g_test_add_func("/export/gltf/doors-shapes-and-credit-are-described",
                    doors_shapes_and_credit_are_described);
    g_test_add_func("/export/gltf/doors-join-no-quarters-of-a-grid",
                    doors_join_no_quarters_of_a_grid);
    return g_test_run();
}
