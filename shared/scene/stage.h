/* What a scene keeps of its town from frame to frame. Quarters and gates are given by index. */
#pragma once

#include "shared/scene/mesh-cache.h"
#include "shared/scene/texture-cache.h"
#include "shared/town/atlas.h"
#include "shared/town/seams.h"

typedef struct {
    OddTown *town;
    OddAtlas *atlas;
    OddSeams *seams;
    double *tops;          /* by quarter: nothing in it is higher, in metres */
    OddWardrobe *wardrobe; /* or NULL */
    OddMeshCache *meshes;
    OddTextureCache *textures;
} OddSceneStage;

/* Both keep what they are given, and need OpenGL. The stage begins as all zeros, and takes a
 * wardrobe, which may be NULL, before its first town. */
void odd_stage_set_wardrobe(OddSceneStage *stage, const OddWardrobe *wardrobe);
void odd_stage_set_town(OddSceneStage *stage, const OddTown *town);
void odd_stage_clear(OddSceneStage *stage);

/* It lasts until the frame ends. */
OddCachedMesh *odd_stage_mesh(const OddSceneStage *stage, guint quarter);

OddGateFrame odd_stage_gate(const OddSceneStage *stage, guint quarter, guint gate);

/* Where a gate leads; NULL if nowhere, or if it is a seam and so nothing to look through. */
const OddPassage *odd_stage_portal(const OddSceneStage *stage, guint quarter, guint gate);

/* The rectangle round a quarter's sheet, in the quarter's coordinates. */
OddBounds odd_stage_sheet_bounds(const OddSceneStage *stage, guint quarter);

/* Whether things may stand behind a gate: it is a door, or its sheet goes on beyond it. */
bool odd_stage_is_backed(const OddSceneStage *stage, guint quarter, const OddGateFrame *gate);
