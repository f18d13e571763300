#include "tests/shared/mesh/outlines.h"

#include "shared/base/clip.h"

static OddPolygon *star(GRand *random)
{
    OddPolygon *polygon = odd_polygon_new();
    int count = g_rand_int_range(random, 3, 30);
    for (int i = 0; i < count; i++) {
        OddVec point =
            odd_vec_scale(odd_direction(360.0 * i / count), g_rand_double_range(random, 3, 20));
        g_array_append_val(polygon->points, point);
    }
    odd_polygon_close_ring(polygon, false);
    return polygon;
}

static OddPolygon *boxes(GRand *random, bool turned)
{
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    for (int i = g_rand_int_range(random, 2, 14); i > 0; i--) {
        double numbers[5];
        for (int k = 0; k < 5; k++)
            numbers[k] = g_rand_int_range(random, 1, 7);
        OddVec size = i % 2 ? odd_vec(numbers[2] * 4, 4) : odd_vec(4, numbers[3] * 4);
        OddConvex box = odd_convex_box(
            odd_box(odd_vec(numbers[0] * 4, numbers[1] * 4), size, turned ? numbers[4] * 7 : 0));
        odd_polygon_add_convex(rings, &box);
    }
    g_autoptr(OddPolygon) united = odd_polygon_unite(rings);
    g_autoptr(GPtrArray) parts = odd_polygon_parts(united);
    return g_ptr_array_steal_index(parts, 0);
}

OddPolygon *test_random_outline(guint seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    for (;;) {
        g_autoptr(OddPolygon) polygon = seed % 3 ? boxes(random, seed % 3 == 2) : star(random);
        if (odd_polygon_find_fault(polygon) == ODD_POLYGON_VALID)
            return g_steal_pointer(&polygon);
    }
}

OddSolid *test_add_outlined(OddQuarter *quarter, const OddPolygon *outline, const char *look,
                            double height)
{
    OddSolid solid = {.id = odd_quarter_unused_id(quarter),
                      .kind = ODD_SOLID_BUILDING,
                      .height = odd_cm(height),
                      .look = g_intern_string(look)};
    if (!odd_footprint_trace(&solid.footprint, outline, 0))
        return NULL;
    odd_quarter_append(quarter, ODD_LIST_SOLIDS, &solid.object);
    odd_footprint_clear(&solid.footprint);
    return &g_array_index(quarter->solids, OddSolid, quarter->solids->len - 1);
}

OddSolid *test_add_building(OddQuarter *quarter, OddBounds plan, const char *look, double height)
{
    g_autoptr(OddPolygon) outline = odd_polygon_new();
    OddVec corners[] = {plan.min, {plan.max.x, plan.min.y}, plan.max, {plan.min.x, plan.max.y}};
    odd_polygon_add_ring(outline, (OddRing){corners, 4});
    return test_add_outlined(quarter, outline, look, height);
}

OddQuarter *test_yard(void)
{
    return odd_quarter_new(1, "Yard", (OddPoint){10000, 10000});
}

/* Of the matrix with these columns. */
static double determinant(const double a[3], const double b[3], const double c[3])
{
    return a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) +
           a[2] * (b[0] * c[1] - b[1] * c[0]);
}

/* By Cramer's rule. */
static double meet(const OddVec3 corners[3], OddVec3 from, OddVec3 direction)
{
    const OddVec3 ends[] = {corners[1], corners[2], from};
    double to[3][3], back[] = {-direction.x, -direction.y, -direction.z};
    for (int i = 0; i < 3; i++) {
        to[i][0] = (double)ends[i].x - corners[0].x;
        to[i][1] = (double)ends[i].y - corners[0].y;
        to[i][2] = (double)ends[i].z - corners[0].z;
    }
    double whole = determinant(to[0], to[1], back);
    double u = determinant(to[2], to[1], back), v = determinant(to[0], to[2], back);
    double distance = determinant(to[0], to[1], to[2]);
    return whole > 0 && u >= 0 && v >= 0 && u + v <= whole && distance >= 0 ? distance / whole
                                                                            : INFINITY;
}

TestHit test_cast(const OddQuarterMesh *mesh, OddTier tier, OddVec3 from, OddVec3 direction)
{
    TestHit hit = {INFINITY};
    for (OddTier it = 0; it < ODD_TIER_SHADOW; it++) {
        const OddVertex *vertices = (const void *)mesh->tiers[it]->vertices->data;
        const guint32 *index = (const void *)mesh->tiers[it]->indices->data;
        for (guint i = 0; (tier == it || tier == ODD_N_TIERS) && i < mesh->tiers[it]->indices->len;
             i += 3) {
            OddVec3 corners[] = {vertices[index[i]].at, vertices[index[i + 1]].at,
                                 vertices[index[i + 2]].at};
            double distance = meet(corners, from, direction);
            if (distance < hit.distance)
                hit = (TestHit){distance, vertices[index[i]]};
        }
    }
    return hit;
}

TestHit test_drop(const OddQuarterMesh *mesh, OddVec at)
{
    TestHit hit = test_cast(mesh, ODD_N_TIERS, odd_vec3_above(at, 100), odd_vec3(0, -1, 0));
    hit.distance = 100 - hit.distance;
    return hit;
}
