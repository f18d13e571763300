/* The nodes of an exported scene: their names, extras, places and collision. */
#include "generator/town/generate.h"
#include "tests/generator/export/glb-reader.h"
#include "tests/support/environment.h"
#include "tests/support/sheets.h"

static Glb export(const OddTown *town, int quarter)
{
    return glb_export(town, (OddExportOptions){.quarter = quarter});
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
        const Corner *v = &g_array_index(corners, Corner, i);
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
    ODD_EACH (const Corner, corner, ground)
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

static void merged_collision_follows_outlines_and_open_water(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    g_auto(Glb) glb = glb_export(town, (OddExportOptions){.scene.merge = true});
    g_autoptr(GArray) corners = corners_of(&glb, node_named(&glb, "Q1 collision-colonly"));
    const OddQuarter *quarter = odd_town_quarter(town, 0);
    double wall = odd_metres(g_array_index(quarter->solids, OddSolid, 0).height);
    double prop = odd_metres(g_array_index(quarter->solids, OddSolid, 3).height);
    /* The undersides that are left out lie at a height of 0, where they would add nothing. */
    g_assert_cmpfloat_with_epsilon(
        volume_of(corners), 60 * 40 + 190 * wall + 132 * 8 + 104 * 11 + 4 * prop + 6 * 32, 0.5);
}

static void collision_can_be_left_out(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    for (int merge = 0; merge < 2; merge++) {
        g_auto(Glb) glb =
            glb_export(town, (OddExportOptions){.scene = {.merge = merge, .no_collision = true}});
        g_assert_null(strstr(text(glb.json, "/nodes"), "colonly"));
        g_assert_nonnull(at(node_named(&glb, "Q1 walkable-navmesh"), "/mesh"));
    }
}

/* The wall covers 190 m², the houses 132 and 104, the prop 4, and the open water 6 × 32. */
static void the_walkable_mesh_is_the_free_ground(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    g_auto(Glb) glb = export(town, 0);
    g_autoptr(GArray) corners = corners_of(&glb, node_named(&glb, "Q1 walkable-navmesh"));
    double area = 0;
    for (guint i = 0; i < corners->len; i += 3) {
        OddVec3 facing = triangle_facing(&g_array_index(corners, Corner, i));
        g_assert_cmpfloat(facing.y, >, 0);
        area += facing.y;
    }
    g_assert_cmpfloat_with_epsilon(area, 60 * 40 - (190 + 132 + 104 + 4 + 192), 0.1);
}

static void merging_keeps_the_nodes_and_their_extras(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    g_auto(Glb) plain =
        glb_export(town, (OddExportOptions){.quarter = ODD_WHOLE_TOWN, .scene.no_collision = true});
    g_auto(Glb) merged =
        glb_export(town, (OddExportOptions){.quarter = ODD_WHOLE_TOWN, .scene.merge = true});
    json_object *nodes = at(plain.json, "/nodes");
    for (size_t i = 0; i < json_object_array_length(nodes); i++) {
        json_object *own = json_object_array_get_idx(nodes, i);
        json_object *twin = node_named(&merged, text(own, "/name"));
        g_assert_cmpstr(text(twin, "/extras"), ==, text(own, "/extras"));
        g_assert_cmpstr(text(twin, "/translation"), ==, text(own, "/translation"));
        g_assert_cmpstr(text(twin, "/rotation"), ==, text(own, "/rotation"));
    }
}

static void the_quarters_of_a_real_place_lie_side_by_side(void)
{
    g_autoptr(OddTown) town = test_patchwork();
    g_auto(Glb) glb = export(town, ODD_WHOLE_TOWN);
    json_object *quarters = at(node_named(&glb, "Town"), "/children");
    for (guint i = 0; i < town->quarters->len; i++) {
        json_object *node = follow(&glb, "/nodes", json_object_array_get_idx(quarters, i), "");
        g_assert_cmpfloat(odd_vec_distance(place_of(node), test_patchwork_corner(i)), ==, 0);
    }
    ODD_EACH (const OddLink, link, town->links)
        g_assert_cmpfloat(odd_vec_distance(find_gate(&glb, town, link->a, "true"),
                                           find_gate(&glb, town, link->b, "true")),
                          <, 1e-9);
}

static void threads_do_not_change_the_bytes(void)
{
    g_autoptr(OddTown) town = generate(ODD_TOPOLOGY_TORUS);
    OddExportOptions options = {.quarter = ODD_WHOLE_TOWN, .scene.merge = true, .threads = 1};
    g_auto(Glb) one = glb_export(town, options);
    options.threads = 3;
    g_auto(Glb) three = glb_export(town, options);
    g_assert_true(g_bytes_equal(one.file, three.file));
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
    g_test_add_func("/export/gltf/merged-collision-follows-outlines-and-open-water",
                    merged_collision_follows_outlines_and_open_water);
    g_test_add_func("/export/gltf/collision-can-be-left-out", collision_can_be_left_out);
    g_test_add_func("/export/gltf/the-walkable-mesh-is-the-free-ground",
                    the_walkable_mesh_is_the_free_ground);
    g_test_add_func("/export/gltf/merging-keeps-the-nodes-and-their-extras",
                    merging_keeps_the_nodes_and_their_extras);
    g_test_add_func("/export/gltf/the-quarters-of-a-real-place-lie-side-by-side",
                    the_quarters_of_a_real_place_lie_side_by_side);
    g_test_add_func("/export/gltf/threads-do-not-change-the-bytes",
                    threads_do_not_change_the_bytes);
    return g_test_run();
}
