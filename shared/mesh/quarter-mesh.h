/* A quarter as triangles, in pieces that a renderer can cull and an exporter can name. */
#pragma once

#include "shared/mesh/wardrobe.h"
#include "shared/town/quarter.h"
#include "shared/town/style.h"

/* The ground and the arches run this far past the quarter's edge, so that no crack shows at a
 * gate. */
#define ODD_SEAM_OVERLAP 0.02

typedef enum {
    ODD_TIER_BODY,   /* what gives a thing its outline */
    ODD_TIER_FACE,   /* windows, doors and markings, which lie just off a surface */
    ODD_TIER_TRIM,   /* what shows only from near by */
    ODD_TIER_GROUND, /* upper layers first */
    ODD_TIER_WATER,  /* its level surface */
    ODD_TIER_SHADOW, /* translucent, on the ground */
    ODD_N_TIERS,
} OddTier;

typedef enum {
    ODD_MESH_PIECE_GROUND,
    ODD_MESH_PIECE_MARKINGS, /* a few that lie together */
    ODD_MESH_PIECE_GATE,     /* this quarter's half of its arch */
    ODD_MESH_PIECE_SOLID,
} OddMeshPieceKind;

/* A run of a mesh's indices. */
typedef struct {
    guint first, count;
} OddIndexRun;

typedef struct {
    OddMeshPieceKind kind;
    guint index; /* of a gate or a solid, in its list */
    OddIndexRun spans[ODD_N_TIERS];
    OddBox reach; /* every triangle lies over this, and no higher than `top` */
    double top;
    OddBox plan;          /* the frame of the thing */
    double opaque_height; /* nothing can be seen through a solid's footprint up to here */
} OddMeshPiece;

typedef struct {
    OddMesh *tiers[ODD_N_TIERS]; /* in the quarter's coordinates */
    GArray *pieces;              /* OddMeshPiece */
} OddQuarterMesh;

/* Takes any quarter, sound or not. Items are not in it: they are figures. */
OddQuarterMesh *odd_quarter_mesh_new(const OddQuarter *quarter, const OddStyle *style,
                                     const OddWardrobe *wardrobe);

/* The same in the surfaces' own colours, for an engine to light. */
OddQuarterMesh *odd_quarter_mesh_new_unlit(const OddQuarter *quarter, const OddStyle *style,
                                           const OddWardrobe *wardrobe);
void odd_quarter_mesh_free(OddQuarterMesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddQuarterMesh, odd_quarter_mesh_free)
