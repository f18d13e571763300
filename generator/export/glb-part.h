/* A part of a glTF file: some nodes, with their meshes and data. It is numbered on its own, so that
 * many can be built at once; glb.h joins them. Data that repeats within it is stored once. */
#pragma once

#include "generator/export/instancing.h"

/* The file's arrays that a part adds to, and what else it refers to. */
typedef enum {
    ODD_GLB_NODES,
    ODD_GLB_MESHES,
    ODD_GLB_ACCESSORS,
    ODD_GLB_VIEWS,
    ODD_N_GLB_LISTS,
    ODD_GLB_BYTES = ODD_N_GLB_LISTS, /* of the buffer */
    ODD_GLB_MATERIALS,               /* by OddMaterial */
} OddGlbTarget;

/* A number that is left out of the JSON until the part has its place in the file. */
typedef struct {
    gsize offset; /* in the text */
    OddGlbTarget target;
    gsize index; /* within the part */
} OddGlbReference;

typedef struct {
    GString *text;      /* the elements, with commas between them */
    GArray *references; /* OddGlbReference, in the order of the text */
    guint count;
} OddGlbList;

typedef struct {
    OddGlbList lists[ODD_N_GLB_LISTS]; /* the last node is the root of the others */
    GPtrArray *views;                  /* GBytes: the buffer, piece after piece */
    bool is_compressed, is_instanced;  /* anywhere */
} OddGlbPart;

void odd_glb_part_free(OddGlbPart *part);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddGlbPart, odd_glb_part_free)

/* Meshes and nodes are known by number, from 1. */
typedef struct {
    const char *name;
    OddVec at;               /* on the ground, in its parent's frame */
    double azimuth;          /* the way that its -z points */
    guint mesh;              /* or 0 */
    const GArray *instances; /* OddInstance of that mesh, or NULL */
    const GArray *children;  /* guint, or NULL */
    const char *extras;      /* a JSON object, or NULL */
} OddGlbNode;

typedef struct OddGlbBuilder OddGlbBuilder;

OddGlbBuilder *odd_glb_builder_new(void);

/* These return 0 for a mesh with no triangles. The second rounds the mesh. */
guint odd_glb_builder_add_mesh(OddGlbBuilder *builder, const OddSceneMesh *mesh);
guint odd_glb_builder_add_compressed_mesh(OddGlbBuilder *builder, OddSceneMesh *mesh);

guint odd_glb_builder_add_node(OddGlbBuilder *builder, const OddGlbNode *node);

/* Frees the builder. */
OddGlbPart *odd_glb_builder_end(OddGlbBuilder *builder);
