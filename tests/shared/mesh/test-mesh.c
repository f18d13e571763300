#include "shared/mesh/arch.h"
#include "shared/mesh/figure.h"
#include "tests/shared/mesh/outlines.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

/* Below this height a solid keeps to its plan, but for the thickness of a facade. */
#define HEAD_HEIGHT 1.8
#define FACADE 0.13

typedef struct {
    const char *look;
    OddSolidKind kind;
    OddVec size;
    double height;
} Sample;

#define BUILDING(look, ...)                                                                        \
    {                                                                                              \
        look, ODD_SOLID_BUILDING, __VA_ARGS__                                                      \
    }
#define PROP(look, ...)                                                                            \
    {                                                                                              \
        look, ODD_SOLID_PROP, __VA_ARGS__                                                          \
    }

static const Sample samples[] = {
    BUILDING("tower", {18, 14}, 45),
    BUILDING("office", {16, 12}, 20),
    BUILDING("shop", {9, 11}, 9),
    BUILDING("townhouse", {7, 10}, 12),
    BUILDING("house", {9, 8}, 6),
    BUILDING("villa", {13, 10}, 8),
    BUILDING("warehouse", {22, 14}, 9),
    BUILDING("factory", {20, 14}, 12),
    BUILDING("pavilion", {10, 8}, 5),
    BUILDING("clock-tower", {7, 7}, 30),
    BUILDING("spire", {12, 12}, 80),
    BUILDING("church", {10, 17}, 28),
    BUILDING("water-tower", {7, 7}, 24),
    BUILDING("chimney", {5, 5}, 45),
    BUILDING("windmill", {7, 7}, 20),
    BUILDING("obelisk", {4, 4}, 26),
    BUILDING("fountain", {7, 7}, 5),
    BUILDING("statue", {3, 3}, 10),
    BUILDING("lighthouse", {7, 7}, 28),
    BUILDING("gabled", {6, 11}, 14),
    BUILDING("apartments", {18, 12}, 17),
    BUILDING("unheard-of", {8, 8}, 10),
    PROP("tree", {0.5, 0.5}, 5),
    PROP("pine", {0.5, 0.5}, 6.5),
    PROP("bush", {1.2, 1.6}, 1),
    PROP("lamp", {0.3, 0.3}, 5),
    PROP("bench", {1.8, 0.6}, 0.9),
    PROP("bin", {0.5, 0.5}, 1),
    PROP("hydrant", {0.4, 0.4}, 0.8),
    PROP("crate", {0.9, 0.9}, 0.9),
    PROP("barrel", {0.7, 0.7}, 1),
    PROP("container", {6, 2.4}, 2.6),
    PROP("planter", {1.4, 1.4}, 0.7),
    PROP("boat", {2.4, 7}, 1.6),
    PROP("boat", {9, 3}, 8),
    PROP("bollard", {0.3, 0.3}, 0.8),
    PROP("stall", {3, 2}, 2.8),
    PROP("well", {2, 2}, 3),
    PROP("crane", {4, 4}, 14),
    {"town-wall", ODD_SOLID_WALL, {12, 1.8}, 7},
    {"wall-tower", ODD_SOLID_WALL, {6, 6}, 13},
    PROP(NULL, {2, 1}, 1),
    {"hedge", ODD_SOLID_FENCE, {9, 1}, 2},
    {NULL, ODD_SOLID_WALL, {9, 0.5}, 3},
    {NULL, ODD_SOLID_FENCE, {0.2, 9}, 1.6},
};

static OddVec3 corner(const OddMesh *mesh, guint index)
{
    return g_array_index(mesh->vertices, OddVertex, g_array_index(mesh->indices, guint32, index))
        .at;
}

static OddQuarterMesh *mesh_of(const Sample *sample, OddId id, OddSolid *solid)
{
    g_autoptr(OddQuarter) quarter = test_yard();
    *solid = (OddSolid){.kind = sample->kind,
                        .at = {5000, 4000},
                        .size = odd_point_cm(sample->size),
                        .height = odd_cm(sample->height),
                        .azimuth = 3000,
                        .look = g_intern_string(sample->look)};
    solid->id = id;
    odd_quarter_append(quarter, ODD_LIST_SOLIDS, &solid->object);
    return odd_quarter_mesh_new(quarter, odd_style_builtin("suburb"), NULL);
}

static const OddMeshPiece *last_piece(const OddQuarterMesh *mesh)
{
    return &g_array_index(mesh->pieces, OddMeshPiece, mesh->pieces->len - 1);
}

static void check_on_plan(const Sample *sample, OddId id)
{
    OddSolid solid;
    g_autoptr(OddQuarterMesh) mesh = mesh_of(sample, id, &solid);
    const OddMeshPiece *piece = last_piece(mesh);
    OddBox plan = odd_solid_box(&solid);
    OddRange heights = {INFINITY, -INFINITY};
    for (OddTier tier = ODD_TIER_BODY; tier <= ODD_TIER_TRIM; tier++) {
        for (guint i = 0; i < piece->spans[tier].count; i++) {
            OddVec3 at = corner(mesh->tiers[tier], piece->spans[tier].first + i);
            heights = (OddRange){MIN(heights.low, at.y), MAX(heights.high, at.y)};
            g_assert_cmpfloat(odd_box_distance(&piece->reach, odd_vec(at.x, at.z)), <, 1e-3);
            if (at.y < HEAD_HEIGHT)
                g_assert_cmpfloat(odd_box_distance(&plan, odd_vec(at.x, at.z)), <, FACADE);
        }
    }
    g_assert_cmpfloat(heights.low, <=, -0.05);
    g_assert_cmpfloat_with_epsilon(heights.high, sample->height, 0.02 * sample->height);
    g_assert_cmpfloat(piece->top, ==, heights.high);
    g_assert_cmpfloat(piece->opaque_height, <=, sample->height);
}

static void test_solids_on_plans(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_test_message("sample %u", i);
        for (OddId id = 1; id <= 6; id++)
            check_on_plan(&samples[i], id);
    }
}

static void test_extreme_sizes(void)
{
    static const double lengths[] = {0.01, 2000};
    for (guint i = 0; i < 8 * G_N_ELEMENTS(samples); i++) {
        Sample sample = samples[i / 8];
        sample.size = odd_vec(lengths[i % 2], lengths[i / 2 % 2]);
        sample.height = lengths[i / 4 % 2];
        OddSolid solid;
        g_autoptr(OddQuarterMesh) mesh = mesh_of(&sample, 1, &solid);
        for (int tier = 0; tier < ODD_N_TIERS; tier++) {
            g_assert_cmpuint(mesh->tiers[tier]->vertices->len, <, 50000);
            ODD_EACH (const OddVertex, vertex, mesh->tiers[tier]->vertices)
                g_assert_true(isfinite(vertex->at.x + vertex->at.y + vertex->at.z));
        }
    }
}

static void test_arch(void)
{
    g_autoptr(OddQuarter) quarter = test_corridor(1, 40);
    g_autoptr(OddQuarterMesh) mesh = odd_quarter_mesh_new(quarter, odd_style_builtin("park"), NULL);
    int arches = 0;
    ODD_EACH (const OddMeshPiece, piece, mesh->pieces) {
        if (piece->kind != ODD_MESH_PIECE_GATE)
            continue;
        arches++;
        OddIndexRun span = piece->spans[ODD_TIER_BODY];
        g_assert_cmpuint(span.count, >, 0);
        for (guint i = 0; i < span.count; i++) {
            OddVec3 at = corner(mesh->tiers[ODD_TIER_BODY], span.first + i);
            double inside = piece->index == 0 ? at.x : 40 - at.x;
            g_assert_true(inside > -0.021 && inside < 1);
            g_assert_true(at.y > 3 || fabs(at.z - 10.0) > 5.8);
        }
    }
    g_assert_cmpint(arches, ==, 2);
}

/* By the divergence theorem; it is negative if the triangles face inward. */
static double volume(const OddMesh *mesh)
{
    double sum = 0;
    for (guint i = 0; i < mesh->indices->len; i += 3) {
        OddVec3 a = corner(mesh, i), b = corner(mesh, i + 1), c = corner(mesh, i + 2);
        sum += a.x * (b.y * c.z - b.z * c.y) + a.y * (b.z * c.x - b.x * c.z) +
               a.z * (b.x * c.y - b.y * c.x);
    }
    return sum / 6;
}

/* The place of the vertex that is farthest north: the muzzle of someone who aims that way. */
static OddVec3 northmost(const OddMesh *mesh)
{
    OddVec3 best = {0, 0, INFINITY};
    ODD_EACH (const OddVertex, vertex, mesh->vertices)
        best = vertex->at.z < best.z ? vertex->at : best;
    return best;
}

static void test_mirrored_figure(void)
{
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        g_autoptr(OddMesh) mesh = odd_mesh_new();
        odd_mesh_add_figure(mesh, &(OddFigure){.kind = ODD_FIGURE_LEADER,
                                               .mirrored = mirrored,
                                               .aiming = true,
                                               .gun = ODD_HELD_RIFLE});
        g_assert_cmpfloat(northmost(mesh).x * (mirrored ? -1 : 1), >, 0.1);
        g_assert_cmpfloat(northmost(mesh).y, >, 1.2);
        g_assert_cmpfloat(volume(mesh), >, 0.05);
    }
}

static void test_figure_reach(void)
{
    for (OddFigureKind kind = 0; kind <= ODD_FIGURE_HEAL_BOX; kind++) {
        for (int step = 0; step < 30; step++) {
            g_autoptr(OddMesh) mesh = odd_mesh_new();
            OddFigure figure = {kind,
                                {30, 40},
                                70,
                                step % 2,
                                .phase = step / 7.0,
                                .speed = step % 7,
                                .aiming = step % 4 == 0,
                                .fallen = step % 3 / 2.0,
                                .gun = step % 5,
                                .raised = 1};
            odd_mesh_add_figure(mesh, &figure);
            g_assert_cmpuint(mesh->indices->len, >, 0);
            ODD_EACH (const OddVertex, vertex, mesh->vertices) {
                OddVec place = {vertex->at.x, vertex->at.z};
                g_assert_cmpfloat(odd_vec_distance(place, figure.at), <, ODD_FIGURE_REACH);
                g_assert_true(vertex->at.y > -0.2 && vertex->at.y < ODD_FIGURE_HEIGHT);
            }
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/mesh/solid/stands-on-its-plan-and-reaches-its-height", test_solids_on_plans);
    g_test_add_func("/mesh/solid/extreme-sizes-stay-finite-and-few", test_extreme_sizes);
    g_test_add_func("/mesh/arch/leaves-the-gate-open", test_arch);
    g_test_add_func("/mesh/figure/mirrored-is-left-handed-and-not-inside-out",
                    test_mirrored_figure);
    g_test_add_func("/mesh/figure/keeps-within-its-reach", test_figure_reach);
    return g_test_run();
}
