/* Triangles as an engine wants them: sorted by material, with normals and texture coordinates.
 * The axes are those of mesh.h. */
#pragma once

#include "generator/export/material.h"
#include "generator/export/primitive.h"

/* Positions are rounded to this many steps a metre, so that like things come to share a mesh. */
#define ODD_SCENE_STEPS 4096

typedef struct {
    OddPrimitive primitives[ODD_N_MATERIALS]; /* the arrays of an unused one are NULL */
} OddSceneMesh;

OddSceneMesh *odd_scene_mesh_new(void);
void odd_scene_mesh_free(OddSceneMesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSceneMesh, odd_scene_mesh_free)

/* Makes its arrays if need be. */
OddPrimitive *odd_scene_mesh_primitive(OddSceneMesh *mesh, OddMaterial material);

/* How many materials have triangles. */
guint odd_scene_mesh_count_draws(const OddSceneMesh *mesh);

/* What the pieces of one quarter are taken from. */
typedef struct {
    const OddQuarter *quarter;
    const OddQuarterMesh *mesh;
    OddVec corner; /* in the scene, so that the ground's texture runs on into the next quarter */
    bool has_shadows;
    guint8 linear[256]; /* for each level of sRGB */
} OddScenery;

OddScenery odd_scenery(const OddQuarter *quarter, const OddQuarterMesh *mesh, OddVec corner,
                       bool has_shadows);

/* Adds a piece, in the frame of the box. Like things come out alike to the bit, mostly. */
void odd_scene_mesh_add_piece(OddSceneMesh *mesh, const OddScenery *scenery,
                              const OddMeshPiece *piece, const OddBox *frame);

/* A frame that moves nothing. */
#define ODD_SAME_FRAME ((OddBox){.axis = {1, 0}})

/* Adds triangles that are in the frame of the box. */
void odd_primitive_append(OddPrimitive *to, const OddPrimitive *from, const OddBox *frame);

/* Likewise all of a mesh, under the materials of a merged quarter. */
void odd_scene_mesh_merge(OddSceneMesh *to, const OddSceneMesh *from, const OddBox *frame);

/* Rounds every position and texture coordinate to that many steps a metre, and drops the triangles
 * that this flattens. */
void odd_scene_mesh_round(OddSceneMesh *mesh, int steps, int texel_steps);
