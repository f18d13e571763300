/* The meshes of an exported scene: their triangles, attributes and materials, merged or not. */
#include "generator/town/generate.h"
#include "shared/mesh/quarter-mesh.h"
#include "tests/generator/export/glb-reader.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#define HOUSE "Q1 building 10"

static OddTown *default_town(guint64 seed)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    return odd_town_generate(seed, &options, NULL, NULL);
}

/* A corridor with a turned house, the last of its solids. */
static OddTown *town_with_a_house(void)
{
    OddTown *town = test_ring(2, 60);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    test_add_solid(quarter, ODD_SOLID_BUILDING, odd_vec(20, 10), odd_vec(8, 5), 9);
    OddSolid *house = &g_array_index(quarter->solids, OddSolid, 2);
    house->azimuth = 3000;
    house->look = g_intern_static_string("house");
    return town;
}

static double dot(OddVec3 a, OddVec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static double distance(OddVec3 a, OddVec3 b)
{
    OddVec3 way = {b.x - a.x, b.y - a.y, b.z - a.z};
    return sqrt(dot(way, way));
}

static double area_of(const Corner corners[3])
{
    return distance(triangle_facing(corners), (OddVec3){0});
}

/* Of all materials if `material` is NULL. */
static double area_in(const GArray *corners, const char *material)
{
    double area = 0;
    for (guint i = 0; i < corners->len; i += 3) {
        const Corner *first = &g_array_index(corners, Corner, i);
        if (!material || g_str_equal(first->material, material))
            area += area_of(first);
    }
    return area;
}

static bool is_alike(const Corner *corner, const OddVertex *vertex)
{
    for (int c = 0; c < 3; c++) {
        double linear = 255 * pow((vertex->colour[c] / 255.0 + 0.055) / 1.055, 2.4);
        if (fabs(corner->colour[c] - linear) > 0.6)
            return false;
    }
    return distance(corner->at, vertex->at) < 0.001;
}

static bool has_triangle(const GArray *corners, const OddMesh *mesh, const guint32 *indices)
{
    for (guint i = 0; i < corners->len; i += 3) {
        guint alike = 0;
        while (alike < 3 && is_alike(&g_array_index(corners, Corner, i + alike),
                                     &g_array_index(mesh->vertices, OddVertex, indices[alike])))
            alike++;
        if (alike == 3)
            return true;
    }
    return false;
}

static void a_baked_house_has_the_games_triangles_and_colours(void)
{
    g_autoptr(OddTown) town = town_with_a_house();
    g_auto(Glb) glb = glb_export(town, (OddExportOptions){.scene.bake_light = true});
    g_autoptr(GArray) corners = corners_of(&glb, node_named(&glb, HOUSE));
    const OddQuarter *quarter = odd_town_quarter(town, 0);
    g_autoptr(OddQuarterMesh) mesh =
        odd_quarter_mesh_new(quarter, odd_town_quarter_style(town, quarter), NULL);
    const OddMeshPiece *house = &g_array_index(mesh->pieces, OddMeshPiece, mesh->pieces->len - 1);
    guint count = 0;
    for (OddTier tier = 0; tier < ODD_N_TIERS; tier++) {
        const OddMesh *part = mesh->tiers[tier];
        OddIndexRun run = house->spans[tier];
        for (guint i = run.first; i < run.first + run.count; i += 3)
            g_assert_true(has_triangle(corners, part, &g_array_index(part->indices, guint32, i)));
        count += run.count;
    }
    g_assert_cmpuint(count, ==, corners->len);
}

static void only_baked_light_brings_unlit_materials_and_shadows(void)
{
    g_autoptr(OddTown) town = town_with_a_house();
    for (int baked = 0; baked < 2; baked++) {
        g_auto(Glb) glb = glb_export(town, (OddExportOptions){.scene.bake_light = baked});
        g_autoptr(GArray) corners = visible_corners(&glb);
        g_assert_cmpint(area_in(corners, "Shadows") > 0, ==, baked);
        g_assert_cmpint(!!at(glb.json, "/materials/0/extensions/KHR_materials_unlit"), ==, baked);
        g_assert_null(at(glb.json, "/extensionsRequired"));
    }
}

/* So the engine's light is all the light that there is. */
static void walls_have_one_colour_on_every_side(void)
{
    g_autoptr(OddTown) town = town_with_a_house();
    g_auto(Glb) glb = glb_export(town, (OddExportOptions){0});
    g_autoptr(GArray) corners = corners_of(&glb, node_named(&glb, HOUSE));
    const Corner *first = NULL;
    guint count = 0;
    for (guint i = 0; i < corners->len; i += 3) {
        const Corner *corner = &g_array_index(corners, Corner, i);
        if (fabsf(corner->normal.y) > 0.01 || area_of(corner) < 10)
            continue;
        first = first ? first : corner;
        for (int j = 0; j < 3; j++)
            g_assert_cmpmem(corner[j].colour, 4, first->colour, 4);
        count++;
    }
    g_assert_cmpuint(count, >=, 8);
}

static void materials_are_named_for_what_they_cover(void)
{
    g_autoptr(OddTown) town = town_with_a_house();
    g_auto(Glb) glb = glb_export(town, (OddExportOptions){0});
    g_autoptr(GArray) house = corners_of(&glb, node_named(&glb, HOUSE));
    g_assert_cmpfloat(area_in(house, "Roof"), >, 8 * 5);
    g_assert_cmpfloat(area_in(house, "Wall") + area_in(house, "Brick"), >, 2 * (8 + 5) * 5);
    g_assert_cmpfloat(area_in(house, "Glass"), >, 1);
    ODD_EACH (const Corner, corner, house)
        g_assert_true(!g_str_equal(corner->material, "Roof") || corner->at.y > 5);

    g_autoptr(OddTown) mill = test_mill_town();
    g_auto(Glb) canal = glb_export(mill, (OddExportOptions){0});
    g_autoptr(GArray) ground = corners_of(&canal, node_named(&canal, "Q1 ground"));
    g_assert_cmpfloat(area_in(ground, "Water"), >, 0.9 * 6 * 32);
    g_assert_cmpfloat(area_in(ground, "Cobbles"), >, 200);
}

/* Slivers are passed over, since rounding their corners turns them. */
static void assert_lit_and_mapped(const GArray *corners)
{
    g_assert_cmpuint(corners->len, >, 0);
    for (guint i = 0; i < corners->len; i += 3) {
        const Corner *own = &g_array_index(corners, Corner, i);
        double area = area_of(own);
        for (int j = 0; j < 3; j++) {
            const Corner *next = &own[(j + 1) % 3];
            double side = distance(own[j].at, next->at);
            g_assert_cmpfloat_with_epsilon(dot(own[j].normal, own[j].normal), 1, 1e-4);
            if (area < 0.05 * side || area < 0.05)
                break;
            g_assert_cmpfloat(dot(own[j].normal, triangle_facing(own)) / area, >, 0.9);
            g_assert_cmpfloat_with_epsilon(
                hypotf(next->texel.u - own[j].texel.u, next->texel.v - own[j].texel.v), side,
                0.03 + 0.05 * side);
        }
    }
}

static void normals_face_out_and_texture_coordinates_are_metres(void)
{
    g_autoptr(OddTown) town = default_town(1);
    g_auto(Glb) plain = glb_export(town, (OddExportOptions){0});
    g_autoptr(GArray) apart = visible_corners(&plain);
    assert_lit_and_mapped(apart);
    g_auto(Glb) merged = glb_export(town, (OddExportOptions){.scene.merge = true});
    g_autoptr(GArray) together = corners_of(&merged, node_named(&merged, "Q1 scenery"));
    assert_lit_and_mapped(together);
}

enum {
    PLOTS = 5 /* along each side of a quarter */
};

/* Spreads each triangle's area over the plots by its corners, more to those that are nearer. */
static void weigh_plots(const OddTown *town, OddSceneOptions scene, double plots[PLOTS][PLOTS])
{
    OddVec size = odd_point_metres(odd_town_quarter(town, 0)->size);
    g_auto(Glb) glb = glb_export(town, (OddExportOptions){.scene = scene});
    g_autoptr(GArray) corners = visible_corners(&glb);
    for (guint i = 0; i < corners->len; i++) {
        OddVec3 place = g_array_index(corners, Corner, i).at;
        double area = area_of(&g_array_index(corners, Corner, i - i % 3));
        for (int plot = 0; plot < PLOTS * PLOTS; plot++) {
            int x = plot % PLOTS, y = plot / PLOTS;
            plots[x][y] += area * MAX(0, 1 - fabs(place.x / size.x * (PLOTS - 1) - x)) *
                           MAX(0, 1 - fabs(place.z / size.y * (PLOTS - 1) - y));
        }
    }
}

static void merging_leaves_every_surface_where_it_was(void)
{
    g_autoptr(OddTown) town = default_town(2);
    double plain[PLOTS][PLOTS] = {0}, portable[PLOTS][PLOTS] = {0}, merged[PLOTS][PLOTS] = {0};
    weigh_plots(town, (OddSceneOptions){0}, plain);
    weigh_plots(town, (OddSceneOptions){.merge = true, .portable = true}, portable);
    weigh_plots(town, (OddSceneOptions){.merge = true}, merged);
    for (int x = 0; x < PLOTS; x++) {
        for (int y = 0; y < PLOTS; y++) {
            g_assert_cmpfloat_with_epsilon(portable[x][y] / plain[x][y], 1, 1e-4);
            g_assert_cmpfloat_with_epsilon(merged[x][y] / plain[x][y], 1, 0.005);
        }
    }
}

static void like_props_are_instances_of_one_mesh(void)
{
    g_autoptr(OddTown) town = test_ring(2, 60);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    for (int i = 0; i < 4; i++) {
        test_add_solid(quarter, ODD_SOLID_PROP, odd_vec(10 + 10 * i, 6), odd_vec(1.8, 0.6), 0.9);
        OddSolid *bench = &g_array_index(quarter->solids, OddSolid, quarter->solids->len - 1);
        bench->look = g_intern_static_string("bench");
        bench->azimuth = 2500 * i;
    }
    g_auto(Glb) merged = glb_export(town, (OddExportOptions){.scene.merge = true});
    json_object *props = node_named(&merged, "Q1 props 1");
    g_assert_cmpstr(text(props, "/extras/look"), ==, "bench");
    g_autoptr(GArray) instanced = corners_of(&merged, props);

    g_auto(Glb) plain = glb_export(town, (OddExportOptions){0});
    g_autoptr(GArray) last = corners_of(&plain, node_named(&plain, "Q1 prop 13"));
    g_assert_cmpuint(instanced->len, ==, 4 * last->len);
    ODD_EACH (const Corner, wanted, last) {
        double nearest = INFINITY;
        ODD_EACH (const Corner, found, instanced)
            nearest = MIN(nearest, distance(found->at, wanted->at));
        g_assert_cmpfloat(nearest, <, 0.01);
    }
}

static guint count_draw_calls(const Glb *glb)
{
    guint count = 0;
    json_object *nodes = at(glb->json, "/nodes");
    for (size_t i = 0; i < json_object_array_length(nodes); i++) {
        json_object *node = json_object_array_get_idx(nodes, i);
        if (at(node, "/mesh"))
            count +=
                json_object_array_length(at(follow(glb, "/meshes", node, "/mesh"), "/primitives"));
    }
    return count;
}

static void merged_default_quarters_are_small_on_average_and_take_few_draw_calls(void)
{
    OddTownOptions options = odd_town_options_default();
    g_autoptr(OddTown) town = odd_town_generate(1, &options, NULL, NULL);
    gsize size = 0;
    for (guint i = 0; i < town->quarters->len; i++) {
        g_auto(Glb) glb =
            glb_export(town, (OddExportOptions){.quarter = (int)i, .scene.merge = true});
        g_assert_cmpuint(count_draw_calls(&glb), <=, 16);
        size += g_bytes_get_size(glb.file);
    }
    g_assert_cmpuint(size, <, (gsize)700000 * town->quarters->len);
}

static void a_quarter_with_everything_takes_at_most_16_draw_calls(void)
{
    g_autoptr(OddTown) town = default_town(1);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    for (guint i = 0; i < quarter->streets->len; i++)
        g_array_index(quarter->streets, OddStreet, i).surface = ODD_SURFACE_ASPHALT + i % 4;
    g_array_index(quarter->areas, OddArea, 0).kind = ODD_AREA_WATER;
    for (int portable = 0; portable < 2; portable++) {
        g_auto(Glb) glb = glb_export(
            town,
            (OddExportOptions){.scene = {.merge = true, .portable = portable, .bake_light = true}});
        g_assert_cmpuint(count_draw_calls(&glb), <=, 16);
        g_assert_cmpint(!at(glb.json, "/extensionsRequired"), ==, portable);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/export/gltf-meshes/a-baked-house-has-the-games-triangles-and-colours",
                    a_baked_house_has_the_games_triangles_and_colours);
    g_test_add_func("/export/gltf-meshes/only-baked-light-brings-unlit-materials-and-shadows",
                    only_baked_light_brings_unlit_materials_and_shadows);
    g_test_add_func("/export/gltf-meshes/walls-have-one-colour-on-every-side",
                    walls_have_one_colour_on_every_side);
    g_test_add_func("/export/gltf-meshes/materials-are-named-for-what-they-cover",
                    materials_are_named_for_what_they_cover);
    g_test_add_func("/export/gltf-meshes/normals-face-out-and-texture-coordinates-are-metres",
                    normals_face_out_and_texture_coordinates_are_metres);
    g_test_add_func("/export/gltf-meshes/merging-leaves-every-surface-where-it-was",
                    merging_leaves_every_surface_where_it_was);
    g_test_add_func("/export/gltf-meshes/like-props-are-instances-of-one-mesh",
                    like_props_are_instances_of_one_mesh);
    g_test_add_func(
        "/export/gltf-meshes/merged-default-quarters-are-small-on-average-and-take-few-draw-calls",
        merged_default_quarters_are_small_on_average_and_take_few_draw_calls);
    g_test_add_func("/export/gltf-meshes/a-quarter-with-everything-takes-at-most-16-draw-calls",
                    a_quarter_with_everything_takes_at_most_16_draw_calls);
    return g_test_run();
}
