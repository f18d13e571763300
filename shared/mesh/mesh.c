#include "shared/mesh/mesh.h"

OddMesh *odd_mesh_new(void)
{
    OddMesh *mesh = g_new0(OddMesh, 1);
    mesh->vertices = g_array_new(false, false, sizeof(OddVertex));
    mesh->indices = g_array_new(false, false, sizeof(guint32));
    mesh->texels = g_array_new(false, true, sizeof(OddTexel));
    mesh->textured = g_array_new(false, false, sizeof(OddTexturedRun));
    return mesh;
}

void odd_mesh_free(OddMesh *mesh)
{
    if (!mesh)
        return;
    g_array_unref(mesh->vertices);
    g_array_unref(mesh->indices);
    g_array_unref(mesh->texels);
    g_array_unref(mesh->textured);
    g_free(mesh);
}

void odd_mesh_reset(OddMesh *mesh)
{
    g_array_set_size(mesh->vertices, 0);
    g_array_set_size(mesh->indices, 0);
    g_array_set_size(mesh->texels, 0);
    g_array_set_size(mesh->textured, 0);
}

OddVertex *odd_mesh_add_polygon(OddMesh *mesh, guint count)
{
    g_assert(count >= 3);
    guint first = mesh->vertices->len, first_index = mesh->indices->len;
    g_array_set_size(mesh->vertices, first + count);
    g_array_set_size(mesh->indices, first_index + 3 * (count - 2));

    guint32 *index = &g_array_index(mesh->indices, guint32, first_index);
    for (guint i = 2; i < count; i++) {
        *index++ = first;
        *index++ = first + i - 1;
        *index++ = first + i;
    }
    return &g_array_index(mesh->vertices, OddVertex, first);
}

void odd_mesh_texture_triangle(OddMesh *mesh, const OddTexture *texture, const OddTexel texels[3])
{
    g_array_set_size(mesh->texels, mesh->vertices->len - 3);
    g_array_append_vals(mesh->texels, texels, 3);

    OddTexturedRun run = {mesh->indices->len - 3, 3, texture};
    guint n_runs = mesh->textured->len;
    OddTexturedRun *last =
        n_runs ? &g_array_index(mesh->textured, OddTexturedRun, n_runs - 1) : NULL;
    if (last && last->texture == texture && last->first + last->count == run.first)
        last->count += run.count;
    else
        g_array_append_val(mesh->textured, run);
}

static guint8 channel(double share)
{
    return (guint8)(CLAMP(share, 0, 1) * 255 + 0.499);
}

OddVertex odd_vertex(OddVec3 at, OddColour colour, double alpha)
{
    return (OddVertex){
        at, {channel(colour.red), channel(colour.green), channel(colour.blue), channel(alpha)}};
}
