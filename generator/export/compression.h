/* Compresses a primitive for KHR_draco_mesh_compression. That library is in C++, which ends here.
 */
#pragma once

#include "generator/export/primitive.h"

G_BEGIN_DECLS

/* The steps to a metre that compression keeps. The layers of the ground and of a facade are further
 * apart than that. */
#define ODD_COMPRESSED_STEPS 256
#define ODD_COMPRESSED_TEXEL_STEPS 64

typedef struct {
    GBytes *bytes;
    guint n_vertices, n_indices; /* that it unpacks to */
} OddCompressed;

/* The primitive is rounded to those steps already, and not empty. The ids of its attributes are 0
 * to 3, in the order of OddSceneVertex; unless it is visible, it has only the first. The caller
 * owns the bytes. */
OddCompressed odd_primitive_compress(const OddPrimitive *primitive, bool is_visible);

G_END_DECLS
