/* A quarter's triangles as the public library gives them: one buffer, object after object. */
#include "library/town.h"
#include "shared/mesh/quarter-mesh.h"

typedef struct {
    OddtownMesh described;
    GArray *indices;  /* guint32 */
    GArray *vertices; /* OddtownVertex */
    GArray *parts;    /* OddtownMeshPart */
} Mesh;

/* The tiers, and where the vertices of each begin in the whole. */
typedef struct {
    const OddQuarterMesh *built;
    guint32 offsets[ODD_N_TIERS];
} Source;

static void add_vertices(Mesh *mesh, const GArray *vertices)
{
    ODD_EACH (const OddVertex, vertex, vertices) {
        const guint8 *colour = vertex->colour;
        OddtownVertex plain = {
            vertex->at.x, vertex->at.y, vertex->at.z, {colour[0], colour[1], colour[2], colour[3]}};
        g_array_append_val(mesh->vertices, plain);
    }
}

static void add_span(Mesh *mesh, const Source *source, OddTier tier, OddIndexRun span)
{
    const GArray *indices = source->built->tiers[tier]->indices;
    for (guint i = span.first; i < span.first + span.count; i++) {
        guint32 index = source->offsets[tier] + g_array_index(indices, guint32, i);
        g_array_append_val(mesh->indices, index);
    }
}

/* The markings follow the ground among the pieces, and join its part. */
static void add_piece(Mesh *mesh, const Source *source, const OddQuarter *quarter,
                      const OddMeshPiece *piece)
{
    if (piece->kind != ODD_MESH_PIECE_MARKINGS) {
        OddList list = piece->kind == ODD_MESH_PIECE_GATE ? ODD_LIST_GATES : ODD_LIST_SOLIDS;
        OddtownMeshPart part = {.first_index = mesh->indices->len};
        if (piece->kind != ODD_MESH_PIECE_GROUND)
            part.object = odd_quarter_object(quarter, list, piece->index)->id;
        g_array_append_val(mesh->parts, part);
    }
    for (OddTier tier = 0; tier < ODD_N_TIERS; tier++)
        if (tier != ODD_TIER_SHADOW)
            add_span(mesh, source, tier, piece->spans[tier]);
    OddtownMeshPart *last = &g_array_index(mesh->parts, OddtownMeshPart, mesh->parts->len - 1);
    last->n_indices = mesh->indices->len - last->first_index;
}

OddtownMesh *oddtown_town_mesh(const OddtownTown *town, int32_t quarter, OddtownError **error)
{
    int index = odd_public_require_quarter(town, quarter, error);
    if (index < 0)
        return NULL;
    const OddQuarter *model = odd_town_quarter(town->model, index);
    g_autoptr(OddQuarterMesh) built =
        odd_quarter_mesh_new(model, odd_town_quarter_style(town->model, model), NULL);

    Mesh *mesh = g_new(Mesh, 1);
    mesh->vertices = g_array_new(false, false, sizeof(OddtownVertex));
    mesh->indices = g_array_new(false, false, sizeof(guint32));
    mesh->parts = g_array_new(false, false, sizeof(OddtownMeshPart));
    Source source = {built};
    for (OddTier tier = 0; tier < ODD_N_TIERS; tier++) {
        source.offsets[tier] = mesh->vertices->len;
        add_vertices(mesh, built->tiers[tier]->vertices);
    }
    ODD_EACH (const OddMeshPiece, piece, built->pieces)
        add_piece(mesh, &source, model, piece);
    guint n_opaque = mesh->indices->len;
    add_span(mesh, &source, ODD_TIER_SHADOW,
             (OddIndexRun){0, built->tiers[ODD_TIER_SHADOW]->indices->len});

    mesh->described = (OddtownMesh){
        .vertices = (const void *)mesh->vertices->data,
        .indices = (const void *)mesh->indices->data,
        .n_vertices = mesh->vertices->len,
        .n_indices = mesh->indices->len,
        .n_opaque_indices = n_opaque,
    };
    return &mesh->described;
}

const OddtownMeshPart *oddtown_mesh_part(const OddtownMesh *mesh, size_t index)
{
    return odd_public_element(((const Mesh *)mesh)->parts, index);
}

void oddtown_mesh_free(OddtownMesh *mesh)
{
    Mesh *own = (Mesh *)mesh;
    if (!own)
        return;
    g_array_unref(own->vertices);
    g_array_unref(own->indices);
    g_array_unref(own->parts);
    g_free(own);
}
