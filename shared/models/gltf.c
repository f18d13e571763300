/* Places the meshes of a glTF file's scene by its nodes. */
#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/models/gltf-primitive.h"
#include "shared/models/import.h"

#include <cglm/cglm.h>

static const char *const supported_extensions[] = {
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    NULL,
};

/* Each is counted and read once, however many nodes show it. */
typedef struct {
    bool is_counted;
    guint64 triangles;
    GArray *facets; /* or NULL until it is read */
} Mesh;

typedef struct {
    const OddImport *import;
    const OddGltf *gltf;
    Mesh *meshes;
    bool *reached;     /* by node */
    guint64 triangles; /* so far; past the limit they are only counted */
} Walk;

static guint length_of(const GArray *list)
{
    return list ? list->len : 0;
}

static void copy_numbers(const GArray *list, float *numbers)
{
    for (guint i = 0; i < length_of(list); i++)
        numbers[i] = (float)g_array_index(list, double, i);
}

static void place_node(const OddGltfNode *node, mat4 parent, mat4 place)
{
    mat4 own = GLM_MAT4_IDENTITY_INIT;
    vec3 translation = {0}, scale = {1, 1, 1};
    versor rotation = GLM_QUAT_IDENTITY_INIT;
    copy_numbers(node->translation, translation);
    copy_numbers(node->rotation, rotation);
    copy_numbers(node->scale, scale);
    glm_translate(own, translation);
    glm_quat_normalize(rotation);
    glm_quat_rotate(own, rotation, own);
    glm_scale(own, scale);
    copy_numbers(node->matrix, (float *)own);
    glm_mat4_mul(parent, own, place);
}

static bool add_facets(const Walk *walk, const GArray *facets, mat4 place, GError **error)
{
    bool mirrored = glm_mat4_det(place) < 0;
    ODD_EACH (const OddFacet, original, facets) {
        OddFacet facet = mirrored ? odd_facet_reversed(*original) : *original;
        for (OddVec3 *at = facet.corners; at < facet.corners + 3; at++) {
            vec3 placed;
            glm_mat4_mulv3(place, (vec3){at->x, at->y, at->z}, 1, placed);
            *at = (OddVec3){placed[0], placed[1], placed[2]};
        }
        if (!odd_import_add(walk->import, facet, error))
            return false;
    }
    return true;
}

static bool add_mesh(Walk *walk, guint index, mat4 place, GError **error)
{
    const OddGltfMesh *stated = odd_gltf_element(walk->gltf->meshes, "meshes", index, error);
    if (!stated || !stated->primitives)
        return stated;
    Mesh *mesh = &walk->meshes[index];
    if (!mesh->is_counted) {
        mesh->is_counted = true;
        ODD_EACH (const OddGltfPrimitive, primitive, stated->primitives)
            if (!odd_gltf_primitive_count(walk->gltf, primitive, &mesh->triangles, error))
                return false;
    }
    walk->triangles += mesh->triangles;
    if (walk->triangles > walk->import->most_triangles)
        return true;
    if (!mesh->facets) {
        mesh->facets = g_array_new(false, false, sizeof(OddFacet));
        ODD_EACH (const OddGltfPrimitive, primitive, stated->primitives)
            if (!odd_gltf_primitive_read(walk->gltf, primitive, walk->import, mesh->facets, error))
                return false;
    }
    return add_facets(walk, mesh->facets, place, error);
}

/* No child's index reaches ODD_MAX_MODEL_NODES, which bounds the depth. */
static bool add_nodes(Walk *walk, const GArray *indices, mat4 parent, GError **error)
{
    for (guint i = 0; i < length_of(indices); i++) {
        gint32 index = g_array_index(indices, gint32, i);
        const OddGltfNode *node = odd_gltf_element(walk->gltf->nodes, "nodes", index, error);
        if (!node)
            return false;
        if (walk->reached[index])
            return odd_fail(error, ODD_ERROR_INVALID, _("node %d has a parent already"), index);
        walk->reached[index] = true;
        mat4 place;
        place_node(node, parent, place);
        if ((node->mesh.given && !add_mesh(walk, node->mesh.value, place, error)) ||
            !add_nodes(walk, node->children, place, error))
            return false;
    }
    return true;
}

static bool add_scene(const OddImport *import, const OddGltf *gltf, GError **error)
{
    if (length_of(gltf->scenes) == 0)
        return odd_import_check_count(import, 0, error);
    const OddGltfScene *scene = odd_gltf_element(gltf->scenes, "scenes", gltf->scene, error);
    g_autofree Mesh *meshes = g_new0(Mesh, length_of(gltf->meshes) + 1);
    g_autofree bool *reached = g_new0(bool, length_of(gltf->nodes) + 1);
    Walk walk = {import, gltf, meshes, reached};
    mat4 identity = GLM_MAT4_IDENTITY_INIT;
    bool ok = scene && add_nodes(&walk, scene->nodes, identity, error);
    for (guint i = 0; i < length_of(gltf->meshes); i++)
        g_clear_pointer(&meshes[i].facets, g_array_unref);
    bool is_empty = walk.triangles <= import->most_triangles && import->sculpture->facets->len == 0;
    return ok && odd_import_check_count(import, is_empty ? 0 : walk.triangles, error);
}

static const char *find_unsupported(const OddGltf *gltf)
{
    for (guint i = 0; i < length_of(gltf->required); i++) {
        const char *name = g_array_index(gltf->required, const char *, i);
        if (!g_strv_contains(supported_extensions, name))
            return name;
    }
    return NULL;
}

bool odd_import_gltf(const OddImport *import, const OddRuleSet *set, const char *name,
                     GError **error)
{
    g_autoptr(OddGltf) gltf = odd_gltf_open(set, name, error);
    if (!gltf)
        return false;
    const char *source = gltf->file->source, *unsupported = find_unsupported(gltf);
    if (unsupported) {
        return (odd_import_forgives(import, gltf->file) && add_scene(import, gltf, NULL)) ||
               odd_fail(error, ODD_ERROR_INVALID,
                        _("%s: it requires the glTF extension %s, which is not supported; export "
                          "it without that"),
                        source, unsupported);
    }
    if (add_scene(import, gltf, error))
        return true;
    if (error && !g_str_has_prefix((*error)->message, source))
        g_prefix_error(error, "%s: ", source);
    return false;
}
