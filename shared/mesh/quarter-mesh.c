#include "shared/mesh/quarter-mesh.h"

#include "shared/base/random.h"
#include "shared/mesh/arch.h"
#include "shared/mesh/cut.h"
#include "shared/mesh/figure.h"
#include "shared/mesh/ground.h"
#include "shared/mesh/model.h"
#include "shared/town/gate.h"
#include "shared/town/palette.h"
#include "shared/town/shape.h"
#include "shared/town/uncut.h"

enum {
    /* Past this many, the remaining solids are plain blocks, which bounds the memory. */
    MOST_VERTICES = 2000000,
};

/* Markings that follow one another within this many metres make one piece. */
#define MARKING_GROUP_SPAN 25

static OddMeshPiece begin_piece(const OddQuarterMesh *mesh, OddMeshPieceKind kind, guint index,
                                OddBox plan)
{
    OddMeshPiece piece = {.kind = kind, .index = index, .plan = plan};
    for (int tier = 0; tier < ODD_N_TIERS; tier++)
        piece.spans[tier].first = mesh->tiers[tier]->indices->len;
    return piece;
}

/* A run of indices uses only the vertices that were added with it. */
static guint first_vertex(const OddMesh *part, OddIndexRun span)
{
    guint least = G_MAXUINT;
    for (guint i = 0; i < span.count; i++)
        least = MIN(least, g_array_index(part->indices, guint32, span.first + i));
    return least;
}

/* Gives the piece all that was added since it began. */
static void end_piece(OddQuarterMesh *mesh, OddMeshPiece *piece)
{
    OddVec half = piece->plan.half;
    for (int tier = 0; tier < ODD_N_TIERS; tier++) {
        const OddMesh *part = mesh->tiers[tier];
        OddIndexRun *span = &piece->spans[tier];
        span->count = part->indices->len - span->first;
        if (span->count == 0)
            continue;
        for (guint i = first_vertex(part, *span); i < part->vertices->len; i++) {
            OddVec3 at = g_array_index(part->vertices, OddVertex, i).at;
            OddVec local = odd_box_to_local(&piece->plan, odd_vec(at.x, at.z));
            half = odd_vec(MAX(half.x, fabs(local.x)), MAX(half.y, fabs(local.y)));
            piece->top = MAX(piece->top, at.y);
        }
    }
    piece->reach = (OddBox){piece->plan.centre, half, piece->plan.axis};
    g_array_append_val(mesh->pieces, *piece);
}

static void add_markings(OddQuarterMesh *mesh, const GArray *markings)
{
    const OddBox *boxes = (const void *)markings->data;
    for (guint first = 0, end = 0; first < markings->len; first = end) {
        while (end < markings->len &&
               odd_vec_distance(boxes[first].centre, boxes[end].centre) < MARKING_GROUP_SPAN)
            end++;
        OddMeshPiece piece =
            begin_piece(mesh, ODD_MESH_PIECE_MARKINGS, 0, boxes[(first + end) / 2]);
        for (guint i = first; i < end; i++)
            odd_ground_add_marking(mesh->tiers[ODD_TIER_FACE], &boxes[i]);
        end_piece(mesh, &piece);
    }
}

static void add_ground(OddQuarterMesh *mesh, const OddPaving *paving, const OddWater *water)
{
    const OddJunctions *junctions = paving->junctions;
    OddVec half = odd_vec_scale(odd_point_metres(paving->quarter->size), 0.5);
    OddMeshPiece piece = begin_piece(mesh, ODD_MESH_PIECE_GROUND, 0, (OddBox){half, half, {1, 0}});
    odd_ground_build(mesh->tiers, paving, water);
    end_piece(mesh, &piece);
    add_markings(mesh, junctions->stripes);
    add_markings(mesh, junctions->dashes);
}

static void add_gate(OddQuarterMesh *mesh, const OddQuarter *quarter, const OddStyle *style,
                     guint index)
{
    const OddGate *gate = &g_array_index(quarter->gates, OddGate, index);
    /* It takes in the figures that can reach through from beyond, which show when it does. */
    OddVec size = {odd_metres(gate->width) + 2 * ODD_FIGURE_REACH, 2 * ODD_FIGURE_REACH};
    OddMeshPiece piece =
        begin_piece(mesh, ODD_MESH_PIECE_GATE, index,
                    odd_box(odd_gate_middle(quarter, gate), size, odd_gate_azimuth(gate)));
    odd_arch_build(mesh->tiers, quarter, gate, style);
    end_piece(mesh, &piece);
}

static int look_of(const OddSolid *solid, const OddWardrobe *wardrobe)
{
    const char *alias = wardrobe ? g_hash_table_lookup(wardrobe->aliases, solid->look) : NULL;
    return odd_look_find(alias ? alias : solid->look);
}

static guint count_vertices(const OddQuarterMesh *mesh)
{
    guint count = 0;
    for (int tier = 0; tier < ODD_N_TIERS; tier++)
        count += mesh->tiers[tier]->vertices->len;
    return count;
}

/* What the solids of a quarter are modelled among. */
typedef struct {
    const OddQuarter *quarter;
    const OddStyle *style;
    const OddWardrobe *wardrobe;
    const OddWater *water;
    OddNeighbours *neighbours;
} Site;

/* Returns the height up to which it fills its plan. */
static double model_solid(OddQuarterMesh *mesh, const Site *site, const OddSolid *solid,
                          const OddSculpture *sculpture)
{
    const OddQuarter *quarter = site->quarter;
    const OddStyle *style = site->style;
    const OddWardrobe *wardrobe = site->wardrobe;
    OddBox box = odd_solid_box(solid);
    OddSolidColours colours = odd_solid_colours(style, quarter, solid);
    OddPen pen = odd_pen(NULL, box.centre, solid->azimuth / 100.0, false);
    g_autoptr(OddPolygon) plan = odd_footprint_local_polygon(&solid->footprint);
    OddModel model = {pen,
                      pen,
                      pen,
                      pen,
                      plan,
                      .half_width = box.half.x,
                      .half_depth = box.half.y,
                      .height = odd_metres(solid->height),
                      .wall = colours.wall,
                      .roof = colours.roof,
                      .colours = &style->colours,
                      .solid = solid,
                      .look = look_of(solid, wardrobe),
                      .sculpture = sculpture,
                      .neighbours = site->neighbours,
                      .is_in_water = odd_water_holds(site->water, &solid->footprint),
                      .water_level = odd_water_level_at(site->water, box.centre, box.half.x),
                      .variety = odd_hash_mix(0, odd_solid_variety(solid))};
    model.body.mesh = mesh->tiers[ODD_TIER_BODY];
    model.face.mesh = mesh->tiers[ODD_TIER_FACE];
    model.trim.mesh = mesh->tiers[ODD_TIER_TRIM];
    model.shadow.mesh = mesh->tiers[ODD_TIER_SHADOW];

    if (count_vertices(mesh) >= MOST_VERTICES)
        odd_model_block(&model);
    else
        odd_model_build(&model);
    return model.opaque_height;
}

static void add_solid(OddQuarterMesh *mesh, const Site *site, guint index)
{
    const OddQuarter *quarter = site->quarter;
    const OddSolid *solid = &g_array_index(quarter->solids, OddSolid, index);
    const OddSculpture *sculpture =
        site->wardrobe ? g_hash_table_lookup(site->wardrobe->looks, solid->look) : NULL;
    OddMeshPiece piece = begin_piece(mesh, ODD_MESH_PIECE_SOLID, index, odd_solid_box(solid));
    OddSolid uncut;
    if (!sculpture && odd_solid_uncut(quarter, solid, &uncut)) {
        piece.opaque_height = model_solid(mesh, site, &uncut, NULL);
        odd_cut_to_piece(mesh->tiers, piece.spans, quarter, solid,
                         odd_solid_colours(site->style, quarter, solid).wall, piece.opaque_height);
        odd_footprint_clear(&uncut.footprint);
    } else {
        piece.opaque_height = model_solid(mesh, site, solid, sculpture);
    }
    end_piece(mesh, &piece);
}

static OddQuarterMesh *build(const OddQuarter *quarter, const OddStyle *style,
                             const OddWardrobe *wardrobe, bool is_unlit)
{
    OddQuarterMesh *mesh = g_new(OddQuarterMesh, 1);
    for (int tier = 0; tier < ODD_N_TIERS; tier++) {
        mesh->tiers[tier] = odd_mesh_new();
        mesh->tiers[tier]->is_unlit = is_unlit;
    }
    mesh->pieces = g_array_new(false, false, sizeof(OddMeshPiece));

    g_autoptr(OddPaving) paving = odd_paving_new(quarter, style);
    g_autoptr(OddWater) water = odd_water_new(paving);
    g_autoptr(OddNeighbours) neighbours = odd_neighbours_new(quarter);
    add_ground(mesh, paving, water);
    for (guint i = 0; i < quarter->gates->len; i++)
        add_gate(mesh, quarter, style, i);
    for (guint i = 0; i < quarter->solids->len; i++)
        add_solid(mesh, &(Site){quarter, style, wardrobe, water, neighbours}, i);
    return mesh;
}

OddQuarterMesh *odd_quarter_mesh_new(const OddQuarter *quarter, const OddStyle *style,
                                     const OddWardrobe *wardrobe)
{
    return build(quarter, style, wardrobe, false);
}

OddQuarterMesh *odd_quarter_mesh_new_unlit(const OddQuarter *quarter, const OddStyle *style,
                                           const OddWardrobe *wardrobe)
{
    return build(quarter, style, wardrobe, true);
}

void odd_quarter_mesh_free(OddQuarterMesh *mesh)
{
    if (!mesh)
        return;
    for (int tier = 0; tier < ODD_N_TIERS; tier++)
        odd_mesh_free(mesh->tiers[tier]);
    g_array_unref(mesh->pieces);
    g_free(mesh);
}
