/* The named materials of a glTF scene, and which of them a face of a quarter's mesh has. */
#pragma once

#include "shared/mesh/quarter-mesh.h"

typedef enum {
    ODD_MATERIAL_WALL,
    ODD_MATERIAL_BRICK,
    ODD_MATERIAL_STONE,
    ODD_MATERIAL_ROOF,
    ODD_MATERIAL_FLAT_ROOF,
    ODD_MATERIAL_GLASS,
    ODD_MATERIAL_TRIM,
    ODD_MATERIAL_PROP,
    ODD_MATERIAL_LAMP,
    ODD_MATERIAL_FOLIAGE,
    ODD_MATERIAL_BARK,
    ODD_MATERIAL_ASPHALT,
    ODD_MATERIAL_MARKINGS,
    ODD_MATERIAL_COBBLES,
    ODD_MATERIAL_PAVING,
    ODD_MATERIAL_FLAGSTONES,
    ODD_MATERIAL_PLANKS,
    ODD_MATERIAL_GRAVEL,
    ODD_MATERIAL_DIRT,
    ODD_MATERIAL_EARTH,
    ODD_MATERIAL_GRASS,
    ODD_MATERIAL_WATER,
    ODD_MATERIAL_SHADOWS,
    ODD_MATERIAL_COLLISION,
    ODD_MATERIAL_WALKABLE,
    ODD_N_MATERIALS,
} OddMaterial;

/* Such a material is not drawn, so its vertices have only positions. */
static inline bool odd_material_is_invisible(OddMaterial material)
{
    return material >= ODD_MATERIAL_COLLISION;
}

/* Where a face was found in a quarter's mesh. */
typedef struct {
    OddMeshPieceKind piece;
    const OddSolid *solid; /* or NULL */
    OddTier tier;
} OddFaceSource;

bool odd_solid_is_plant(const OddSolid *solid);

/* `vertex` is any of the face's, and `rise` is the y of its normal. */
OddMaterial odd_material_choose(const OddFaceSource *source, const OddVertex *vertex, double rise);

/* The material that stands for it in a merged quarter. There are few enough of those to leave draw
 * calls for the props. */
OddMaterial odd_material_merged(OddMaterial material);

/* Adds it to an array of JSON. */
void odd_material_write(GString *out, OddMaterial material, bool is_unlit);
