/* The triangles of a glTF primitive. Points and lines have none. */
#pragma once

#include "shared/models/import.h"
#include "shared/rules/gltf-file.h"

/* Adds to `count` without reading any vertex. */
bool odd_gltf_primitive_count(const OddGltf *gltf, const OddGltfPrimitive *primitive,
                              guint64 *count, GError **error);

/* Appends them as OddFacet, in the mesh's frame. A double-sided triangle makes two. */
bool odd_gltf_primitive_read(const OddGltf *gltf, const OddGltfPrimitive *primitive,
                             const OddImport *import, GArray *facets, GError **error);

/* The same facet, seen from behind. */
OddFacet odd_facet_reversed(OddFacet facet);
