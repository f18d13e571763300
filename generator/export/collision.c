#include "generator/export/collision.h"

#include "shared/base/clip.h"
#include "shared/mesh/triangles.h"
#include "shared/town/shape.h"

/* Returns the index of the first. */
static guint32 add_points(OddPrimitive *primitive, const OddPolygon *plan, double height)
{
    guint32 first = primitive->vertices->len;
    ODD_EACH (const OddVec, point, plan->points)
        g_array_append_vals(primitive->vertices, &(OddSceneVertex){odd_vec3_above(*point, height)},
                            1);
    return first;
}

/* `triangles` run clockwise on the map, and so face down as they are. */
static void add_cap(OddPrimitive *primitive, const GArray *triangles, guint32 first, bool faces_up)
{
    for (guint i = 0; i < triangles->len; i++) {
        guint32 index =
            first + g_array_index(triangles, guint, faces_up ? triangles->len - 1 - i : i);
        g_array_append_val(primitive->indices, index);
    }
}

static void add_prism(OddPrimitive *primitive, const OddPolygon *plan, OddRange heights,
                      bool has_underside)
{
    guint32 low = add_points(primitive, plan, heights.low);
    guint32 high = add_points(primitive, plan, heights.high), start = 0;
    ODD_EACH (const guint, end, plan->ends) {
        for (guint32 own = start; own < *end; own++) {
            guint32 next = own + 1 < *end ? own + 1 : start;
            guint32 side[] = {low + own, high + own,  high + next,
                              low + own, high + next, low + next};
            g_array_append_vals(primitive->indices, side, G_N_ELEMENTS(side));
        }
        start = *end;
    }
    g_autoptr(GArray) triangles = odd_polygon_triangulate(plan);
    add_cap(primitive, triangles, high, true);
    if (has_underside)
        add_cap(primitive, triangles, low, false);
}

static OddSceneMesh *finished(OddSceneMesh *mesh)
{
    odd_scene_mesh_round(mesh, ODD_SCENE_STEPS, ODD_SCENE_STEPS);
    return mesh;
}

OddSceneMesh *odd_convex_collision(const OddConvex *plan, const OddBox *frame, OddRange heights)
{
    g_autoptr(OddPolygon) local = odd_polygon_new();
    odd_polygon_add_convex(local, plan);
    ODD_EACH (OddVec, point, local->points)
        *point = odd_box_to_local(frame, *point);
    OddSceneMesh *mesh = odd_scene_mesh_new();
    add_prism(odd_scene_mesh_primitive(mesh, ODD_MATERIAL_COLLISION), local, heights, true);
    return finished(mesh);
}

typedef void (*ObstacleVisitor)(const OddPolygon *plan, double height, void *data);

static void visit_obstacles(const OddQuarter *quarter, ObstacleVisitor visit, void *data)
{
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        g_autoptr(OddPolygon) plan = odd_footprint_polygon(&solid->footprint);
        visit(plan, odd_metres(solid->height), data);
    }
    ODD_EACH (const OddArea, area, quarter->areas) {
        if (area->kind != ODD_AREA_WATER)
            continue;
        g_autoptr(OddPolygon) water = odd_area_open_water(quarter, area);
        visit(water, ODD_WATER_BARRIER, data);
    }
}

static void add_obstacle(const OddPolygon *plan, double height, void *primitive)
{
    add_prism(primitive, plan, (OddRange){0, height}, false);
}

OddSceneMesh *odd_quarter_collision(const OddQuarter *quarter)
{
    OddSceneMesh *mesh = odd_scene_mesh_new();
    OddPrimitive *primitive = odd_scene_mesh_primitive(mesh, ODD_MATERIAL_COLLISION);
    g_autoptr(OddPolygon) ground = odd_quarter_ground(quarter);
    add_prism(primitive, ground, ODD_GROUND_SLAB, true);
    visit_obstacles(quarter, add_obstacle, primitive);
    return finished(mesh);
}

static void add_rings(const OddPolygon *plan, double height G_GNUC_UNUSED, void *rings)
{
    odd_polygon_add(rings, plan);
}

OddSceneMesh *odd_quarter_walkable(const OddQuarter *quarter)
{
    g_autoptr(OddPolygon) blocked = odd_polygon_new();
    visit_obstacles(quarter, add_rings, blocked);
    g_autoptr(OddPolygon) ground = odd_quarter_ground(quarter);
    g_autoptr(OddPolygon) walkable = odd_polygon_subtract(ground, blocked);
    g_autoptr(GArray) triangles = odd_polygon_triangulate(walkable);

    OddSceneMesh *mesh = odd_scene_mesh_new();
    OddPrimitive *primitive = odd_scene_mesh_primitive(mesh, ODD_MATERIAL_WALKABLE);
    add_cap(primitive, triangles, add_points(primitive, walkable, 0), true);
    return finished(mesh);
}
