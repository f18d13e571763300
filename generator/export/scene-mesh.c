#include "generator/export/scene-mesh.h"

#include "shared/base/array.h"

/* A face whose normal leans less than this is level. */
#define LEVEL_LEAN 0.02

OddSceneMesh *odd_scene_mesh_new(void)
{
    return g_new0(OddSceneMesh, 1);
}

void odd_scene_mesh_free(OddSceneMesh *mesh)
{
    if (!mesh)
        return;
    for (OddMaterial material = 0; material < ODD_N_MATERIALS; material++) {
        g_clear_pointer(&mesh->primitives[material].vertices, g_array_unref);
        g_clear_pointer(&mesh->primitives[material].indices, g_array_unref);
    }
    g_free(mesh);
}

OddPrimitive *odd_scene_mesh_primitive(OddSceneMesh *mesh, OddMaterial material)
{
    OddPrimitive *primitive = &mesh->primitives[material];
    if (!primitive->vertices)
        *primitive = (OddPrimitive){g_array_new(false, false, sizeof(OddSceneVertex)),
                                    g_array_new(false, false, sizeof(guint32))};
    return primitive;
}

guint odd_scene_mesh_count_draws(const OddSceneMesh *mesh)
{
    guint count = 0;
    for (OddMaterial material = 0; material < ODD_N_MATERIALS; material++)
        count += !odd_primitive_is_empty(&mesh->primitives[material]);
    return count;
}

OddScenery odd_scenery(const OddQuarter *quarter, const OddQuarterMesh *mesh, OddVec corner,
                       bool has_shadows)
{
    OddScenery scenery = {quarter, mesh, corner, has_shadows};
    for (guint level = 0; level < G_N_ELEMENTS(scenery.linear); level++) {
        double share = level / 255.0;
        double linear = share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
        scenery.linear[level] = (guint8)lround(linear * 255);
    }
    return scenery;
}

/* Adding zero turns -0 into 0, whose bits differ. */
static float rounded(double metres, double steps)
{
    return (float)(rint(metres * steps) / steps + 0.0);
}

static OddVec3 rounded_place(double x, double y, double z, double steps)
{
    return (OddVec3){rounded(x, steps), rounded(y, steps), rounded(z, steps)};
}

typedef struct {
    double x, y, z;
} Normal;

/* Its length is twice the area. */
static Normal triangle_normal(OddVec3 a, OddVec3 b, OddVec3 c)
{
    Normal u = {b.x - a.x, b.y - a.y, b.z - a.z}, v = {c.x - a.x, c.y - a.y, c.z - a.z};
    return (Normal){u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}

static double length_of(Normal normal)
{
    return sqrt(normal.x * normal.x + normal.y * normal.y + normal.z * normal.z);
}

/* One tier of a piece, while it is being taken apart into faces. */
typedef struct {
    const OddScenery *scenery;
    OddFaceSource source;
    const OddVertex *vertices; /* the tier's */
    const OddVec3 *places;     /* those of the piece, in its frame */
    guint32 first;             /* the index of the vertex that is at places[0] */
    OddVec shift;              /* of the texture on level faces */
} Span;

/* Flat triangles, and the run of vertices that is theirs alone. */
typedef struct {
    const guint32 *indices;
    guint n_indices;
    guint32 first, last;
} Face;

/* False if it has no area. */
static bool find_normal(const Span *span, const Face *face, OddVec3 *unit)
{
    Normal sum = {0};
    for (const guint32 *it = face->indices; it < face->indices + face->n_indices; it += 3) {
        Normal part =
            triangle_normal(span->places[it[0] - span->first], span->places[it[1] - span->first],
                            span->places[it[2] - span->first]);
        sum = (Normal){sum.x + part.x, sum.y + part.y, sum.z + part.z};
    }
    double length = length_of(sum);
    if (length == 0)
        return false;
    *unit = odd_vec3(sum.x / length + 0.0, sum.y / length + 0.0, sum.z / length + 0.0);
    return true;
}

/* As a picture is hung: u runs level and to the right, and v down the slope. On a level face they
 * run east and south. */
static OddTexel texel_at(OddVec3 at, OddVec3 normal, OddVec shift)
{
    OddVec place = {at.x, at.z}, out = {normal.x, normal.z};
    double lean = odd_vec_length(out);
    OddVec texel = odd_vec_add(place, shift);
    if (lean >= LEVEL_LEAN)
        texel = odd_vec(odd_vec_cross(place, out) / lean,
                        odd_vec_dot(place, out) / lean * normal.y - at.y * lean);
    return (OddTexel){rounded(texel.x, ODD_SCENE_STEPS), rounded(texel.y, ODD_SCENE_STEPS)};
}

/* Returns the first of `count` new elements. */
static void *grow(GArray *array, guint count)
{
    guint length = array->len;
    g_array_set_size(array, length + count);
    return array->data + (gsize)length * g_array_get_element_size(array);
}

static void add_face(OddSceneMesh *mesh, const Span *span, const Face *face)
{
    OddVec3 normal;
    if (!find_normal(span, face, &normal))
        return;
    OddMaterial material =
        odd_material_choose(&span->source, &span->vertices[face->first], normal.y);
    OddPrimitive *primitive = odd_scene_mesh_primitive(mesh, material);
    guint32 *indices = grow(primitive->indices, face->n_indices);
    for (guint i = 0; i < face->n_indices; i++)
        indices[i] = primitive->vertices->len + face->indices[i] - face->first;

    const guint8 *linear = span->scenery->linear;
    OddSceneVertex *next = grow(primitive->vertices, face->last - face->first + 1);
    for (guint32 i = face->first; i <= face->last; i++) {
        OddVec3 at = span->places[i - span->first];
        const guint8 *colour = span->vertices[i].colour;
        *next++ = (OddSceneVertex){at,
                                   normal,
                                   texel_at(at, normal, span->shift),
                                   {linear[colour[0]], linear[colour[1]], linear[colour[2]],
                                    material == ODD_MATERIAL_SHADOWS ? colour[3] : G_MAXUINT8}};
    }
}

/* A face ends where no later triangle uses any of the vertices so far. `lowest` has the least of
 * the indices from each one on. */
static void add_faces(OddSceneMesh *mesh, const Span *span, const guint32 *indices,
                      const guint32 *lowest, guint count)
{
    Face face = {indices, .first = lowest[0]};
    for (guint i = 0; i < count; i += 3) {
        face.n_indices += 3;
        face.last = MAX(MAX(face.last, indices[i]), MAX(indices[i + 1], indices[i + 2]));
        if (lowest[i + 3] > face.last) {
            add_face(mesh, span, &face);
            face = (Face){indices + i + 3, .first = lowest[i + 3]};
        }
    }
}

/* The ground runs past the rim for the game's sake. Here it would lie in the very plane of the next
 * quarter's, which a ray tracer draws black. */
static OddVec within_rim(const OddQuarter *quarter, OddVec place)
{
    OddVec size = odd_point_metres(quarter->size);
    if (odd_gap_to_rim(size, place) < -2 * ODD_SEAM_OVERLAP)
        return place;
    return odd_vec(CLAMP(place.x, 0, size.x), CLAMP(place.y, 0, size.y));
}

static void add_tier(OddSceneMesh *mesh, Span span, OddIndexRun run, const OddBox *frame)
{
    const OddMesh *tier = span.scenery->mesh->tiers[span.source.tier];
    const guint32 *indices = &g_array_index(tier->indices, guint32, run.first);
    g_autofree guint32 *lowest = g_new(guint32, run.count + 1);
    guint32 last = 0;
    lowest[run.count] = G_MAXUINT32;
    for (guint i = run.count; i-- > 0;) {
        lowest[i] = MIN(lowest[i + 1], indices[i]);
        last = MAX(last, indices[i]);
    }

    span.vertices = (const void *)tier->vertices->data;
    span.first = lowest[0];
    g_autofree OddVec3 *places = g_new(OddVec3, last - span.first + 1);
    for (guint32 i = span.first; i <= last; i++) {
        OddVec3 at = span.vertices[i].at;
        OddVec place = {at.x, at.z};
        place = odd_box_to_local(
            frame, span.source.solid ? place : within_rim(span.scenery->quarter, place));
        places[i - span.first] = rounded_place(place.x, at.y, place.y, ODD_SCENE_STEPS);
    }
    span.places = places;
    add_faces(mesh, &span, indices, lowest, run.count);
}

void odd_scene_mesh_add_piece(OddSceneMesh *mesh, const OddScenery *scenery,
                              const OddMeshPiece *piece, const OddBox *frame)
{
    Span span = {scenery, {piece->kind}};
    if (piece->kind == ODD_MESH_PIECE_SOLID)
        span.source.solid = &g_array_index(scenery->quarter->solids, OddSolid, piece->index);
    else if (piece->kind != ODD_MESH_PIECE_GATE)
        span.shift = odd_vec_add(scenery->corner, frame->centre);
    for (OddTier tier = 0; tier < ODD_N_TIERS; tier++) {
        span.source.tier = tier;
        if (piece->spans[tier].count > 0 && (tier != ODD_TIER_SHADOW || scenery->has_shadows))
            add_tier(mesh, span, piece->spans[tier], frame);
    }
}

void odd_primitive_append(OddPrimitive *to, const OddPrimitive *from, const OddBox *frame)
{
    guint32 *index = grow(to->indices, from->indices->len);
    ODD_EACH (const guint32, own, from->indices)
        *index++ = to->vertices->len + *own;
    OddBox turn = {.axis = frame->axis};
    OddSceneVertex *next = grow(to->vertices, from->vertices->len);
    ODD_EACH (const OddSceneVertex, vertex, from->vertices) {
        *next = *vertex;
        next->at = odd_vec3_above(odd_box_to_map(frame, odd_vec(vertex->at.x, vertex->at.z)),
                                  vertex->at.y);
        next->normal = odd_vec3_above(
            odd_box_to_map(&turn, odd_vec(vertex->normal.x, vertex->normal.z)), vertex->normal.y);
        next++;
    }
}

void odd_scene_mesh_merge(OddSceneMesh *to, const OddSceneMesh *from, const OddBox *frame)
{
    for (OddMaterial material = 0; material < ODD_N_MATERIALS; material++) {
        if (!odd_primitive_is_empty(&from->primitives[material]))
            odd_primitive_append(odd_scene_mesh_primitive(to, odd_material_merged(material)),
                                 &from->primitives[material], frame);
    }
}

static void round_primitive(OddPrimitive *primitive, int steps, int texel_steps)
{
    ODD_EACH (OddSceneVertex, vertex, primitive->vertices) {
        vertex->at = rounded_place(vertex->at.x, vertex->at.y, vertex->at.z, steps);
        vertex->texel = (OddTexel){rounded(vertex->texel.u, texel_steps),
                                   rounded(vertex->texel.v, texel_steps)};
    }
    const OddSceneVertex *vertices = (const void *)primitive->vertices->data;
    guint32 *indices = (void *)primitive->indices->data;
    guint kept = 0;
    for (const guint32 *it = indices; it < indices + primitive->indices->len; it += 3) {
        if (length_of(triangle_normal(vertices[it[0]].at, vertices[it[1]].at, vertices[it[2]].at)) >
            0) {
            memmove(indices + kept, it, 3 * sizeof *it);
            kept += 3;
        }
    }
    g_array_set_size(primitive->indices, kept);
}

void odd_scene_mesh_round(OddSceneMesh *mesh, int steps, int texel_steps)
{
    for (OddMaterial material = 0; material < ODD_N_MATERIALS; material++) {
        if (!odd_primitive_is_empty(&mesh->primitives[material]))
            round_primitive(&mesh->primitives[material], steps, texel_steps);
    }
}
