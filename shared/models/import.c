#include "shared/models/import.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/models/model-io.h"
#include "shared/models/paint.h"

#include <assimp/cimport.h>
#include <assimp/commonMetaData.h>
#include <assimp/postprocess.h>

#define FARTHEST 1e9

typedef const struct aiScene Scene;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, aiReleaseImport)

typedef struct {
    Scene *scene;
    const OddModelFiles *files;
    bool gltf;
    OddSculpture *sculpture;
} Import;

static guint64 count_faces(Scene *scene, const struct aiNode *node)
{
    guint64 count = 0;
    for (guint i = 0; i < node->mNumMeshes; i++)
        count += scene->mMeshes[node->mMeshes[i]]->mNumFaces;
    for (guint i = 0; i < node->mNumChildren; i++)
        count += count_faces(scene, node->mChildren[i]);
    return count;
}

static bool add_facet(const Import *import, const struct aiMesh *mesh, const OddModelPaint *paint,
                      const struct aiMatrix4x4 *place, const guint vertices[3], GError **error)
{
    OddFacet facet;
    for (int i = 0; i < 3; i++) {
        struct aiVector3D at = mesh->mVertices[vertices[i]];
        aiTransformVecByMatrix4(&at, place);
        if (!(fabsf(at.x) + fabsf(at.y) + fabsf(at.z) < FARTHEST))
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("a vertex is too far out, or its place is not a number"));
        facet.corners[i] = (OddVec3){-at.x, at.y, -at.z};
    }
    odd_model_paint_facet(paint, mesh, vertices, &facet);
    g_array_append_val(import->sculpture->facets, facet);
    return true;
}

static bool add_mesh(const Import *import, const struct aiMesh *mesh,
                     const struct aiMatrix4x4 *place, GError **error)
{
    g_auto(OddModelPaint) paint = {0};
    if (!odd_model_paint_read(&paint, import->scene, mesh, import->files, import->gltf, error))
        return false;
    bool mirrored = aiMatrix4Determinant(place) < 0;
    for (guint i = 0; i < mesh->mNumFaces; i++) {
        const guint *at = mesh->mFaces[i].mIndices;
        if (mesh->mFaces[i].mNumIndices != 3)
            continue;
        const guint sides[2][3] = {{at[0], at[1], at[2]}, {at[2], at[1], at[0]}};
        if (!add_facet(import, mesh, &paint, place, sides[mirrored], error) ||
            (paint.two_sided && !add_facet(import, mesh, &paint, place, sides[!mirrored], error)))
            return false;
    }
    return true;
}

/* `place` is its parent's. */
static bool add_node(const Import *import, const struct aiNode *node, struct aiMatrix4x4 place,
                     GError **error)
{
    aiMultiplyMatrix4(&place, &node->mTransformation);
    for (guint i = 0; i < node->mNumMeshes; i++) {
        if (!add_mesh(import, import->scene->mMeshes[node->mMeshes[i]], &place, error))
            return false;
    }
    for (guint i = 0; i < node->mNumChildren; i++) {
        if (!add_node(import, node->mChildren[i], place, error))
            return false;
    }
    return true;
}

/* Assimp goes by the ending, and guesses among all its formats if that reader declines. */
static bool check_format(const Import *import, GError **error)
{
    const struct aiMetadata *notes = import->scene->mMetaData;
    for (guint i = 0; notes && i < notes->mNumProperties; i++) {
        const struct aiString *reader = notes->mValues[i].mData;
        if (g_str_equal(notes->mKeys[i].data, AI_METADATA_SOURCE_FORMAT) &&
            notes->mValues[i].mType == AI_AISTRING &&
            g_str_has_prefix(reader->data, import->gltf ? "glTF2" : "Wavefront"))
            return true;
    }
    return odd_fail(error, ODD_ERROR_SYNTAX, _("it is neither glTF 2 nor OBJ"));
}

static bool fill(const Import *import, guint most_triangles, GError **error)
{
    const struct aiNode *root = import->scene->mRootNode;
    guint64 count = count_faces(import->scene, root);
    if (count > most_triangles)
        return odd_fail(error, ODD_ERROR_LIMIT, _("it has %u triangles, and the limit is %u"),
                        (guint)MIN(count, G_MAXUINT), most_triangles);
    struct aiMatrix4x4 identity;
    aiIdentityMatrix4(&identity);
    return add_node(import, root, identity, error) &&
           (import->sculpture->facets->len > 0 ||
            odd_fail(error, ODD_ERROR_INVALID, _("it has no triangles")));
}

/* Assimp keeps its last error in a global, and that may quote the file's own bytes. */
static Scene *read_scene(const OddModelFiles *files, const char *name, GError **error)
{
    G_LOCK_DEFINE_STATIC(assimp);
    struct aiFileIO io = odd_model_io(files);
    G_LOCK(assimp);
    Scene *scene =
        aiImportFileEx(name, aiProcess_ValidateDataStructure | aiProcess_Triangulate, &io);
    if (!scene) {
        g_autofree char *cause = g_utf8_make_valid(aiGetErrorString(), -1);
        g_set_error_literal(error, ODD_ERROR, ODD_ERROR_SYNTAX, g_strstrip(cause));
    }
    G_UNLOCK(assimp);
    return scene;
}

OddSculpture *odd_sculpture_import(const OddRuleSet *set, const char *name, guint most_triangles,
                                   GError **error)
{
    g_autoptr(OddModelFiles) files = odd_model_files_gather(set, name, error);
    if (!files)
        return NULL;
    g_autofree char *own_name = g_path_get_basename(name);
    g_autoptr(Scene) scene = read_scene(files, own_name, error);
    g_autoptr(OddSculpture) sculpture = odd_sculpture_new();
    Import import = {scene, files, !odd_path_has_ending(name, ".obj"), sculpture};
    if (scene && check_format(&import, error) && fill(&import, most_triangles, error))
        return g_steal_pointer(&sculpture);
    g_prefix_error(error, "%s: ", odd_model_files_find(files, own_name)->source);
    return NULL;
}
