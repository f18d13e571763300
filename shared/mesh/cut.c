#include "shared/mesh/cut.h"

#include "shared/mesh/pen.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"
#include "shared/town/uncut.h"

#define OVERHANG 1.5 /* nothing of a building reaches farther past its plan */
#define SINK 0.04    /* of a closing wall under the roof, so that it draws no line there */
#define ON_CUT 0.001

enum {
    N_SIDES = 4,
    MOST_CORNERS = 3 + N_SIDES
};

/* What is left of a triangle. */
typedef struct {
    OddVertex corners[MOST_CORNERS];
    guint count;
} Shard;

typedef struct {
    const OddQuarter *quarter;
    const OddPolygon *plan; /* the piece's */
    GArray *skyline;        /* pairs of OddVec3: where upward faces of the body were cut */
} Knife;

static OddVec place_of(OddVec3 at)
{
    return odd_vec(at.x, at.z);
}

/* Negative inside the quarter. */
static double beyond(const OddQuarter *quarter, OddCompass side, OddVec at)
{
    OddVec corner =
        side == ODD_NORTH || side == ODD_WEST ? odd_vec(0, 0) : odd_point_metres(quarter->size);
    return odd_vec_dot(odd_vec_sub(at, corner), odd_compass_outward(side));
}

static OddVertex between(const OddVertex *a, const OddVertex *b, double share)
{
    OddVertex vertex = *a;
    vertex.at = odd_vec3_lerp(a->at, b->at, share);
    for (guint i = 0; i < G_N_ELEMENTS(vertex.colour); i++)
        vertex.colour[i] = (guint8)lround(a->colour[i] + share * (b->colour[i] - a->colour[i]));
    vertex.along = (gint16)lround(a->along + share * (b->along - a->along));
    return vertex;
}

/* Returns whether anything was cut off. */
static bool trim(Shard *shard, const OddQuarter *quarter, OddCompass side, double overlap)
{
    Shard kept = {.count = 0};
    bool is_cut = false;
    for (guint i = 0; i < shard->count; i++) {
        const OddVertex *a = &shard->corners[i], *b = &shard->corners[(i + 1) % shard->count];
        double from = beyond(quarter, side, place_of(a->at)) - overlap;
        double to = beyond(quarter, side, place_of(b->at)) - overlap;
        is_cut |= from > 0;
        if (from <= 0 && kept.count < MOST_CORNERS)
            kept.corners[kept.count++] = *a;
        if ((from > 0) != (to > 0) && kept.count < MOST_CORNERS)
            kept.corners[kept.count++] = between(a, b, from / (from - to));
    }
    *shard = kept;
    return is_cut;
}

static bool is_over_piece(const Knife *knife, const Shard *shard)
{
    OddVec middle = {0, 0};
    for (guint i = 0; i < shard->count; i++)
        middle = odd_vec_step(middle, place_of(shard->corners[i].at), 1.0 / shard->count);
    return odd_polygon_contains(knife->plan, middle) ||
           odd_vec_distance(odd_polygon_nearest_edge(knife->plan, middle), middle) < OVERHANG;
}

static void note_skyline(const Knife *knife, const Shard *shard)
{
    OddVec3 corners[MOST_CORNERS];
    for (guint i = 0; i < shard->count; i++)
        corners[i] = shard->corners[i].at;
    if (odd_polygon_normal(corners, shard->count).y < ON_CUT)
        return;
    for (guint i = 0; i < shard->count; i++) {
        OddVec3 ends[] = {corners[i], corners[(i + 1) % shard->count]};
        if (odd_cut_side(knife->quarter, place_of(ends[0]), place_of(ends[1])) >= 0)
            g_array_append_vals(knife->skyline, ends, 2);
    }
}

static void cut_tier(const Knife *knife, OddMesh *mesh, OddTier tier, guint first)
{
    guint count = mesh->indices->len - first, base = mesh->vertices->len;
    if (count == 0)
        return;
    g_autofree guint32 *indices =
        g_memdup2(&g_array_index(mesh->indices, guint32, first), count * sizeof *indices);
    for (guint i = 0; i < count; i++)
        base = MIN(base, indices[i]);
    guint n_vertices = mesh->vertices->len - base;
    g_autofree OddVertex *vertices =
        g_memdup2(&g_array_index(mesh->vertices, OddVertex, base), n_vertices * sizeof *vertices);
    g_autofree guint32 *kept = g_new0(guint32, n_vertices); /* each one's new index, plus 1 */
    g_array_set_size(mesh->indices, first);
    g_array_set_size(mesh->vertices, base);

    /* Shade is translucent, so it would be darker where it overlapped. */
    double overlap = tier == ODD_TIER_SHADOW ? 0 : ODD_SEAM_OVERLAP;
    for (const guint32 *triangle = indices; triangle < indices + count; triangle += 3) {
        Shard shard = {.count = 3};
        for (guint i = 0; i < 3; i++)
            shard.corners[i] = vertices[triangle[i] - base];
        bool is_cut = false;
        for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++)
            is_cut |= trim(&shard, knife->quarter, side, overlap);
        if (shard.count < 3 || !is_over_piece(knife, &shard))
            continue;
        if (is_cut) {
            memcpy(odd_mesh_add_polygon(mesh, shard.count), shard.corners,
                   shard.count * sizeof *shard.corners);
            if (tier == ODD_TIER_BODY)
                note_skyline(knife, &shard);
            continue;
        }
        for (guint i = 0; i < 3; i++) {
            guint32 *slot = &kept[triangle[i] - base];
            if (*slot == 0)
                *slot = g_array_append_val(mesh->vertices, shard.corners[i])->len;
            g_array_append_vals(mesh->indices, &(guint32){*slot - 1}, 1);
        }
    }
}

/* The pen stands at the middle of the cut, which runs from `a` to `b`. */
static void close_cut(const Knife *knife, const OddPen *pen, OddVec a, OddVec b, OddColour wall,
                      double solid_height)
{
    OddBox cut = odd_box_between(a, b, 0);
    double half = cut.half.x - SINK, foot = solid_height - SINK;
    if (half <= 0)
        return;
    odd_pen_panel(pen, wall, wall, odd_upright(0, half, ODD_FOOTING, foot), 0);
    const OddVec3 *ends = (const void *)knife->skyline->data;
    for (guint i = 0; i < knife->skyline->len; i += 2) {
        OddVec from = odd_box_to_local(&cut, place_of(ends[i]));
        OddVec to = odd_box_to_local(&cut, place_of(ends[i + 1]));
        double left = MAX(MIN(from.x, to.x), -half), right = MIN(MAX(from.x, to.x), half);
        if (right - left < ON_CUT || MAX(fabs(from.y), fabs(to.y)) > OVERHANG)
            continue;
        double slope = (ends[i + 1].y - ends[i].y) / (to.x - from.x);
        double start = ends[i].y - SINK - slope * from.x;
        OddVec3 corners[] = {odd_vec3(right, foot, 0), odd_vec3(left, foot, 0),
                             odd_vec3(left, MAX(start + slope * left, foot), 0),
                             odd_vec3(right, MAX(start + slope * right, foot), 0)};
        odd_pen_face(pen, wall, corners, G_N_ELEMENTS(corners));
    }
}

void odd_cut_to_piece(OddMesh *const tiers[ODD_N_TIERS], const OddIndexRun spans[ODD_N_TIERS],
                      const OddQuarter *quarter, const OddSolid *piece, OddColour wall,
                      double solid_height)
{
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(&piece->footprint);
    g_autoptr(GArray) skyline = g_array_new(false, false, sizeof(OddVec3));
    Knife knife = {quarter, plan, skyline};
    for (OddTier tier = 0; tier < ODD_N_TIERS; tier++)
        cut_tier(&knife, tiers[tier], tier, spans[tier].first);

    OddPen map = odd_pen_on_map(tiers[ODD_TIER_BODY]);
    OddRing ring = odd_polygon_ring(plan, 0);
    for (guint i = 0; i < ring.count; i++) {
        OddVec a = ring.points[i], b = odd_ring_point(ring, i + 1);
        OddPen pen = odd_pen_along(&map, a, b);
        if (odd_cut_side(quarter, a, b) >= 0)
            close_cut(&knife, &pen, a, b, wall, solid_height);
    }
}
