#include "generator/export/instancing.h"

#include "shared/base/array.h"
#include "shared/base/trig.h"

/* How far an instance's vertices may be from the prop's own, as a root mean square: as a share of
 * their distance from its foot, and in levels of colour. */
#define MOST_STRAY 0.04
#define MOST_COLOUR_STRAY 3.0

/* A plant's tint falls on its trunk too, so it stays within this factor. */
#define MOST_TINT 1.25

enum {
    MOST_GROUPS = 256
};

static void group_free(void *data)
{
    OddPropGroup *group = data;
    odd_scene_mesh_free(group->mesh);
    odd_scene_mesh_free(group->merged);
    g_array_unref(group->instances);
    g_free(group);
}

GPtrArray *odd_prop_groups_new(void)
{
    return g_ptr_array_new_with_free_func(group_free);
}

static OddMaterial material_of(const OddSolid *solid)
{
    return odd_solid_is_plant(solid) ? ODD_MATERIAL_FOLIAGE : ODD_MATERIAL_PROP;
}

static const GArray *vertices_of(const OddPropGroup *group)
{
    return group->mesh->primitives[material_of(group->solid)].vertices;
}

/* What a least-squares fit of one number needs, to take each `own` value to the `wanted` one. */
typedef struct {
    double own, both, wanted;
} Sums;

static void add_pair(Sums *sums, double own, double wanted)
{
    sums->own += own * own;
    sums->both += own * wanted;
    sums->wanted += wanted * wanted;
}

static double best_factor(Sums sums)
{
    return sums.own > 0 ? sums.both / sums.own : 1;
}

/* The sum of the squares of what is left over. */
static double misfit(Sums sums, double factor)
{
    return sums.wanted - 2 * factor * sums.both + factor * factor * sums.own;
}

/* Two props of one look were modelled alike, so their vertices match one for one. */
typedef struct {
    Sums x, y, z, colours[3];
    double twist; /* the sum of the cross products on the map */
} Match;

static Match match_vertices(const GArray *own, const GArray *wanted)
{
    Match match = {0};
    for (guint i = 0; i < own->len; i++) {
        const OddSceneVertex *a = &g_array_index(own, OddSceneVertex, i);
        const OddSceneVertex *b = &g_array_index(wanted, OddSceneVertex, i);
        add_pair(&match.x, a->at.x, b->at.x);
        add_pair(&match.y, a->at.y, b->at.y);
        add_pair(&match.z, a->at.z, b->at.z);
        match.twist += odd_vec_cross(odd_vec(a->at.x, a->at.z), odd_vec(b->at.x, b->at.z));
        for (int c = 0; c < 3; c++)
            add_pair(&match.colours[c], a->colour[c], b->colour[c]);
    }
    return match;
}

/* A prop is stretched along its box. The crown of a tree is spun within it, and grows all round. */
static bool fit_shape(const Match *match, bool is_plant, OddInstance *instance)
{
    OddVec3 scale = odd_vec3(best_factor(match->x), best_factor(match->y), best_factor(match->z));
    double left = misfit(match->x, scale.x) + misfit(match->z, scale.z);
    OddVec turn = {match->x.both + match->z.both, match->twist};
    Sums round = {match->x.own + match->z.own, odd_vec_length(turn),
                  match->x.wanted + match->z.wanted};
    if (is_plant && misfit(round, best_factor(round)) < left) {
        left = misfit(round, best_factor(round));
        scale.x = scale.z = (float)best_factor(round);
        instance->azimuth += odd_atan2(turn.y, turn.x);
    }
    instance->scale = scale;
    return scale.x > 0 && scale.y > 0 && scale.z > 0 &&
           left + misfit(match->y, scale.y) <
               MOST_STRAY * MOST_STRAY * (round.wanted + match->y.wanted);
}

/* Plants differ only in their shade of green. */
static bool fit_colours(const Match *match, guint count, bool is_plant, OddInstance *instance)
{
    double left = 0;
    for (int c = 0; c < 3; c++) {
        double tint = best_factor(match->colours[c]);
        instance->tint[c] = is_plant ? (float)CLAMP(tint, 1 / MOST_TINT, MOST_TINT) : 1;
        left += misfit(match->colours[c], 1);
    }
    return is_plant || left < MOST_COLOUR_STRAY * MOST_COLOUR_STRAY * 3 * count;
}

static OddInstance instance_at(const OddSolid *solid)
{
    return (OddInstance){odd_point_metres(solid->at), solid->azimuth / 100.0, {1, 1, 1}, {1, 1, 1}};
}

static bool join(OddPropGroup *group, const OddSolid *solid, const GArray *vertices)
{
    const GArray *own = vertices_of(group);
    if (g_strcmp0(group->solid->look, solid->look) != 0 || own->len != vertices->len)
        return false;
    Match match = match_vertices(own, vertices);
    OddInstance instance = instance_at(solid);
    bool is_plant = odd_solid_is_plant(solid);
    if (!fit_shape(&match, is_plant, &instance) ||
        !fit_colours(&match, own->len, is_plant, &instance))
        return false;
    g_array_append_val(group->instances, instance);
    return true;
}

static OddSceneMesh *in_one_material(const OddSceneMesh *mesh, OddMaterial only)
{
    OddSceneMesh *whole = odd_scene_mesh_new();
    OddPrimitive *primitive = odd_scene_mesh_primitive(whole, only);
    for (OddMaterial material = 0; material < ODD_N_MATERIALS; material++) {
        if (!odd_primitive_is_empty(&mesh->primitives[material]))
            odd_primitive_append(primitive, &mesh->primitives[material], &ODD_SAME_FRAME);
    }
    return whole;
}

/* NULL if it fits none, and there is no room for another. */
static OddPropGroup *place_in_group(GPtrArray *groups, const OddSolid *solid,
                                    const OddSceneMesh *mesh)
{
    g_autoptr(OddSceneMesh) whole = in_one_material(mesh, material_of(solid));
    const GArray *vertices = whole->primitives[material_of(solid)].vertices;
    for (guint i = 0; i < groups->len; i++) {
        if (join(groups->pdata[i], solid, vertices))
            return groups->pdata[i];
    }
    if (groups->len == MOST_GROUPS || vertices->len == 0)
        return NULL;
    OddPropGroup *group = g_new(OddPropGroup, 1);
    *group = (OddPropGroup){solid, g_steal_pointer(&whole),
                            g_array_new(false, false, sizeof(OddInstance)), odd_scene_mesh_new()};
    OddInstance first = instance_at(solid);
    g_array_append_val(group->instances, first);
    g_ptr_array_add(groups, group);
    return group;
}

bool odd_prop_groups_add(GPtrArray *groups, const OddSolid *solid, const OddSceneMesh *mesh)
{
    OddPropGroup *group = place_in_group(groups, solid, mesh);
    OddBox frame = odd_solid_box(solid);
    if (group)
        odd_scene_mesh_merge(group->merged, mesh, &frame);
    return group;
}

static guint64 saving_of(const OddPropGroup *group)
{
    return (guint64)(group->instances->len - 1) * vertices_of(group)->len;
}

static int compare_savings(const void *a, const void *b)
{
    return ODD_COMPARE(saving_of(*(OddPropGroup *const *)b), saving_of(*(OddPropGroup *const *)a));
}

void odd_prop_groups_sort(GPtrArray *groups)
{
    g_ptr_array_sort(groups, compare_savings);
}
