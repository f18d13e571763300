#include "editor/preview/ray-pick.h"

#include "shared/mesh/quarter-mesh.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"

#include <cglm/ray.h>

/* All in metres. */
#define ITEM_RADIUS 0.8
#define DOOR_DEPTH 0.3
/* A crown reaches past its footprint, and a roof's form depends on the houses next door. */
#define SOLID_REACH 10.0

double odd_object_top(OddList list, const OddObject *object)
{
    static const double item_tops[] = {[ODD_ITEM_FLAG] = ODD_FIGURE_HEIGHT,
                                       [ODD_ITEM_SPAWN] = 0.1,
                                       [ODD_ITEM_HEAL_BOX] = 1.3,
                                       [ODD_ITEM_GUN_BOX] = 1.3};
    const OddAnyObject *any = (const OddAnyObject *)object;
    if (list == ODD_LIST_ITEMS)
        return item_tops[any->item.kind];
    if (list == ODD_LIST_GATES)
        return any->gate.is_door ? odd_metres(any->gate.height) : 0;
    return list == ODD_LIST_SOLIDS ? odd_metres(any->solid.height) : 0;
}

typedef struct {
    const OddRay *ray;
    OddRayHit hit; /* its depth is as far as the ray goes, while its id is 0 */
} Search;

static void note(Search *search, OddList list, const OddObject *object, double depth)
{
    if (depth > 0 && depth < search->hit.depth)
        search->hit = (OddRayHit){odd_ref_of(list, object), depth};
}

/* The depth at which the ray enters an upright prism on the ground, or INFINITY. */
static double enter_prism(const Search *search, OddConvex plan, double top)
{
    const OddRay *ray = search->ray;
    double enter = 0, leave = search->hit.depth, above = ray->from.height - top;
    if (ray->rise < 0)
        enter = MAX(above / -ray->rise, 0);
    else if (above > 0)
        return INFINITY;
    else if (ray->rise > 0)
        leave = MIN(leave, -above / ray->rise);
    bool meets = enter <= leave && odd_convex_clip(&plan, ray->from.at, ray->along, &enter, &leave);
    return meets ? enter : INFINITY;
}

static void try_prism(Search *search, OddList list, const OddObject *object, OddConvex plan)
{
    note(search, list, object, enter_prism(search, plan, odd_object_top(list, object)));
}

static void try_triangles(Search *search, OddList list, const OddObject *object,
                          const OddMesh *mesh, OddIndexRun run)
{
    const OddRay *ray = search->ray;
    OddVec3 from = odd_vec3_above(ray->from.at, ray->from.height);
    OddVec3 way = odd_vec3_above(ray->along, ray->rise);
    for (guint i = run.first; i < run.first + run.count; i += 3) {
        vec3 corners[3];
        for (guint k = 0; k < 3; k++) {
            guint index = g_array_index(mesh->indices, guint32, i + k);
            OddVec3 at = g_array_index(mesh->vertices, OddVertex, index).at;
            glm_vec3_copy((vec3){at.x, at.y, at.z}, corners[k]);
        }
        float depth;
        if (glm_ray_triangle((vec3){from.x, from.y, from.z}, (vec3){way.x, way.y, way.z},
                             corners[0], corners[1], corners[2], &depth))
            note(search, list, object, depth);
    }
}

/* With only the gates and the solids along the ray, so that its mesh is quick to build. */
static OddQuarter *copy_corridor(const Search *search, const OddQuarter *quarter, OddListSet lists)
{
    OddQuarter *corridor = odd_quarter_new(quarter->id, quarter->name, quarter->size);
    corridor->seed = quarter->seed;
    ODD_EACH (const OddGate, gate, quarter->gates)
        if (lists & ODD_LIST_BIT(ODD_LIST_GATES))
            odd_quarter_append(corridor, ODD_LIST_GATES, &gate->object);
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        OddBox box = odd_solid_box(solid);
        if (lists & ODD_LIST_BIT(ODD_LIST_SOLIDS) &&
            isfinite(enter_prism(search, odd_convex_box(odd_box_grow(&box, SOLID_REACH)),
                                 odd_metres(solid->height) + SOLID_REACH)))
            odd_quarter_append(corridor, ODD_LIST_SOLIDS, &solid->object);
    }
    return corridor;
}

static void try_meshes(Search *search, const OddQuarter *corridor, const OddStyle *style,
                       const OddWardrobe *wardrobe)
{
    g_autoptr(OddQuarterMesh) mesh = odd_quarter_mesh_new(corridor, style, wardrobe);
    ODD_EACH (const OddMeshPiece, piece, mesh->pieces) {
        if (piece->kind != ODD_MESH_PIECE_GATE && piece->kind != ODD_MESH_PIECE_SOLID)
            continue;
        OddList list = piece->kind == ODD_MESH_PIECE_GATE ? ODD_LIST_GATES : ODD_LIST_SOLIDS;
        for (OddTier tier = ODD_TIER_BODY; tier <= ODD_TIER_TRIM; tier++)
            try_triangles(search, list, odd_quarter_object(corridor, list, piece->index),
                          mesh->tiers[tier], piece->spans[tier]);
    }
}

/* A click between a fence's rails, or in a door's opening, is meant for it. */
static void try_openings(Search *search, const OddQuarter *corridor)
{
    ODD_EACH (const OddSolid, solid, corridor->solids)
        if (solid->kind == ODD_SOLID_FENCE && !solid->outline)
            try_prism(search, ODD_LIST_SOLIDS, &solid->object,
                      odd_convex_box(odd_solid_box(solid)));
    ODD_EACH (const OddGate, gate, corridor->gates) {
        OddGateFrame frame = odd_gate_frame(corridor, gate);
        if (gate->is_door)
            try_prism(search, ODD_LIST_GATES, &gate->object,
                      odd_convex_box(odd_gate_frame_threshold(&frame, DOOR_DEPTH)));
    }
}

bool odd_ray_pick(const OddRay *ray, const OddQuarter *quarter, const OddStyle *style,
                  const OddWardrobe *wardrobe, OddListSet lists, OddRayHit *hit)
{
    double to_ground = ray->rise < 0 ? ray->from.height / -ray->rise : INFINITY;
    Search search = {ray, {.depth = MIN(to_ground, ODD_SIGHT_RANGE)}};
    g_autoptr(OddQuarter) corridor = copy_corridor(&search, quarter, lists);
    try_meshes(&search, corridor, style, wardrobe);
    try_openings(&search, corridor);
    ODD_EACH (const OddItem, item, quarter->items)
        if (lists & ODD_LIST_BIT(ODD_LIST_ITEMS))
            try_prism(&search, ODD_LIST_ITEMS, &item->object,
                      odd_convex_disc(odd_point_metres(item->at), ITEM_RADIUS));
    *hit = search.hit;
    if (hit->ref.id || to_ground > ODD_SIGHT_RANGE)
        return hit->ref.id;

    OddListSet flat = ODD_LIST_BIT(ODD_LIST_STREETS) | ODD_LIST_BIT(ODD_LIST_AREAS);
    OddVec at = odd_ray_point(ray, to_ground).at;
    return odd_gap_to_rim(odd_point_metres(quarter->size), at) >= 0 &&
           odd_pick_at(quarter, lists & flat, at, odd_metres(1), &hit->ref);
}
