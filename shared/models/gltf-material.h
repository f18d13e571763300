/* What a glTF material gives to the triangles that wear it. */
#pragma once

#include "shared/base/geometry.h"
#include "shared/models/textures.h"
#include "shared/rules/gltf-file.h"

typedef struct {
    double factor[3]; /* linear */
    bool of_side, glowing, two_sided;
    const OddTexture *texture; /* or NULL */
    guint texcoord;            /* the set of coordinates that it lies by */
    OddTransform transform;    /* of those coordinates */
} OddGltfSurface;

/* A primitive that lacks the texture's coordinates gets no texture. */
bool odd_gltf_surface_read(OddGltfSurface *surface, const OddGltf *gltf,
                           const OddGltfPrimitive *primitive, OddTextureLoader *loader,
                           GError **error);
