#include "shared/mesh/quarter-mesh.h"

#include "shared/base/random.h"
#include "shared/mesh/arch.h"
#include "shared/mesh/figure.h"
#include "shared/mesh/ground.h"
#include "shared/mesh/model.h"
#include "shared/town/gate.h"
#include "shared/town/palette.h"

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
        for (guint i = g_array_index(part->indices, guint32, span->first); i < part->vertices->len;
             i++) {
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

static void add_ground(OddQuarterMesh *mesh, const OddQuarter *quarter, const OddStyle *style)
{
    g_autoptr(OddJunctions) junctions = odd_junctions_new(quarter);
    OddVec half = odd_vec_scale(odd_point_metres(quarter->size), 0.5);
    OddMeshPiece piece = begin_piece(mesh, ODD_MESH_PIECE_GROUND, 0, (OddBox){half, half, {1, 0}});
    odd_ground_build(mesh->tiers[ODD_TIER_GROUND], quarter, style, junctions);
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
                    odd_box(odd_gate_middle(quarter, gate), size, 90.0 * gate->side));
    odd_arch_build(mesh->tiers, quarter, gate, style);
    end_piece(mesh, &piece);
}

static OddModeller modeller_of(const OddSolid *solid, const OddWardrobe *wardrobe)
{
    static const OddModeller *const by_group[] = {[ODD_LOOKS_OF_BUILDINGS] = odd_building_modellers,
                                                  [ODD_LOOKS_OF_LANDMARKS] = odd_landmark_modellers,
                                                  [ODD_LOOKS_OF_PROPS] = odd_prop_modellers};
    static const OddModeller by_kind[] = {[ODD_SOLID_BUILDING] = odd_model_building,
                                          [ODD_SOLID_WALL] = odd_model_wall,
                                          [ODD_SOLID_FENCE] = odd_model_fence,
                                          [ODD_SOLID_PROP] = odd_model_block};
    const char *alias = wardrobe ? g_hash_table_lookup(wardrobe->aliases, solid->look) : NULL;
    int look = odd_look_find(alias ? alias : solid->look);
    return look < 0 ? by_kind[solid->kind] : by_group[odd_look_group(look)][look];
}

static guint count_vertices(const OddQuarterMesh *mesh)
{
    guint count = 0;
    for (int tier = 0; tier < ODD_N_TIERS; tier++)
        count += mesh->tiers[tier]->vertices->len;
    return count;
}

static void add_solid(OddQuarterMesh *mesh, const OddQuarter *quarter, const OddStyle *style,
                      const OddWardrobe *wardrobe, guint index)
{
    const OddSolid *solid = &g_array_index(quarter->solids, OddSolid, index);
    OddMeshPiece piece = begin_piece(mesh, ODD_MESH_PIECE_SOLID, index, odd_solid_box(solid));
    OddSolidColours colours = odd_solid_colours(style, quarter, solid);
    OddPen pen = odd_pen(NULL, piece.plan.centre, solid->azimuth / 100.0, false);
    OddModel model = {pen,
                      pen,
                      pen,
                      pen,
                      .half_width = piece.plan.half.x,
                      .half_depth = piece.plan.half.y,
                      .height = odd_metres(solid->height),
                      .wall = colours.wall,
                      .roof = colours.roof,
                      .colours = &style->colours,
                      .variety = odd_hash_mix(0, (guint64)solid->id)};
    model.body.mesh = mesh->tiers[ODD_TIER_BODY];
    model.face.mesh = mesh->tiers[ODD_TIER_FACE];
    model.trim.mesh = mesh->tiers[ODD_TIER_TRIM];
    model.shadow.mesh = mesh->tiers[ODD_TIER_SHADOW];

    model.sculpture = wardrobe ? g_hash_table_lookup(wardrobe->looks, solid->look) : NULL;
    if (count_vertices(mesh) >= MOST_VERTICES)
        odd_model_block(&model);
    else if (model.sculpture)
        odd_model_sculpture(&model);
    else
        modeller_of(solid, wardrobe)(&model);
    piece.opaque_height = model.opaque_height;
    end_piece(mesh, &piece);
}

OddQuarterMesh *odd_quarter_mesh_new(const OddQuarter *quarter, const OddStyle *style,
                                     const OddWardrobe *wardrobe)
{
    OddQuarterMesh *mesh = g_new(OddQuarterMesh, 1);
    for (int tier = 0; tier < ODD_N_TIERS; tier++)
        mesh->tiers[tier] = odd_mesh_new();
    mesh->pieces = g_array_new(false, false, sizeof(OddMeshPiece));

    add_ground(mesh, quarter, style);
    for (guint i = 0; i < quarter->gates->len; i++)
        add_gate(mesh, quarter, style, i);
    for (guint i = 0; i < quarter->solids->len; i++)
        add_solid(mesh, quarter, style, wardrobe, i);
    return mesh;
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
