/* Builds a binary glTF 2.0 file from meshes and nodes. Data that repeats is stored once. */
#pragma once

#include "shared/mesh/mesh.h"

/* All three are unlit, since a mesh's colours have the light in them. */
typedef enum {
    ODD_GLB_OPAQUE,
    ODD_GLB_TRANSLUCENT,
    ODD_GLB_INVISIBLE, /* its colours are not stored */
    ODD_N_GLB_MATERIALS,
} OddGlbMaterial;

/* Meshes and nodes are known by number, from 1. */
typedef struct {
    const char *name;
    OddVec at;              /* on the ground, in its parent's frame */
    double azimuth;         /* the way that its -z points */
    guint mesh;             /* or 0 */
    const GArray *children; /* guint, or NULL */
    const char *extras;     /* a JSON object, or NULL */
} OddGlbNode;

typedef struct OddGlb OddGlb;

OddGlb *odd_glb_new(void);
void odd_glb_free(OddGlb *glb);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddGlb, odd_glb_free)

/* Takes the triangles of each material; any may be NULL or empty. Returns 0 if all are. */
guint odd_glb_add_mesh(OddGlb *glb, OddMesh *const parts[ODD_N_GLB_MATERIALS]);
guint odd_glb_add_node(OddGlb *glb, const OddGlbNode *node);

/* About how many bytes the file has so far. */
gsize odd_glb_size(const OddGlb *glb);

/* The file, whose scene is the node `root`. It must have a mesh, and can only be freed afterwards.
 * `copyright` may be NULL. */
GString *odd_glb_finish(OddGlb *glb, guint root, const char *copyright);
