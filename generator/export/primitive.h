/* The triangles of one material. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#include "shared/mesh/mesh.h"

typedef struct {
    OddVec3 at, normal;
    OddTexel texel;   /* in metres; see docs/export.md */
    guint8 colour[4]; /* linear, with straight alpha */
} OddSceneVertex;

typedef struct {
    GArray *vertices; /* OddSceneVertex */
    GArray *indices;  /* guint32, three to a triangle */
} OddPrimitive;

static inline bool odd_primitive_is_empty(const OddPrimitive *primitive)
{
    return !primitive->indices || primitive->indices->len == 0;
}

G_END_DECLS
