/* Coloured triangles. Lengths are metres: x runs east, y up and z south, so a place (x, y) on a map
 * is (x, 0, y) here. A triangle's front is the side from which it runs anticlockwise. */
#pragma once

#include "shared/base/geometry.h"
#include "shared/base/record.h"
#include "shared/mesh/texture.h"

typedef struct {
    float x, y, z;
} OddVec3;

/* What a renderer adds to a surface's colour. data/shaders/world.vert has a table in this order. */
typedef enum {
    ODD_FINISH_PLAIN,
    ODD_FINISH_GLOWING, /* no shade falls on it */
    ODD_FINISH_GLASS,
    /* Patterns for the ground. */
    ODD_FINISH_SLABS,
    ODD_FINISH_FLAGSTONES,
    ODD_FINISH_COBBLES,
    ODD_FINISH_TURF,
    ODD_FINISH_GRIT,
    ODD_FINISH_EARTH,
    ODD_FINISH_GRAVEL,
    ODD_FINISH_DIRT,
    ODD_FINISH_PLANKS, /* each lies where the vertices' `along` is the same */
    /* Patterns in level courses, for walls and slopes. */
    ODD_FINISH_TILES,
    ODD_FINISH_BRICKS,
    ODD_FINISH_ASHLAR,
    ODD_FINISH_LEAVES,
} OddFinish;

#define ODD_ALONG_STEPS 50 /* of OddVertex.along to a metre */

typedef struct {
    OddVec3 at;
    guint8 colour[4]; /* sRGB with the sky's light baked in, and straight alpha */
    guint8 finish;    /* OddFinish */
    gint16 along;     /* for a pattern in courses: its place along them, in fiftieths of a metre */
} OddVertex;

/* Triangles that follow one another among a mesh's indices, and share a texture. */
typedef struct {
    guint first, count;
    const OddTexture *texture;
} OddTexturedRun;

/* Textures lie apart from the vertices, so that a mesh with none pays nothing for them. */
typedef struct {
    GArray *vertices; /* OddVertex */
    GArray *indices;  /* guint32, three to a triangle */
    GArray *texels;   /* OddTexel, one for each vertex up to the last textured one */
    GArray *textured; /* OddTexturedRun, in the order of the indices */
    bool is_unlit;    /* pens bake no light into its colours */
} OddMesh;

static inline OddVec3 odd_vec3(double x, double y, double z)
{
    return (OddVec3){(float)x, (float)y, (float)z};
}

static inline OddVec3 odd_vec3_above(OddVec place, double height)
{
    return odd_vec3(place.x, height, place.y);
}

static inline OddVec3 odd_vec3_lerp(OddVec3 a, OddVec3 b, double share)
{
    return odd_vec3(a.x + share * (b.x - a.x), a.y + share * (b.y - a.y),
                    a.z + share * (b.z - a.z));
}

OddMesh *odd_mesh_new(void);
void odd_mesh_free(OddMesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddMesh, odd_mesh_free)

/* Empties it, and keeps its memory. */
void odd_mesh_reset(OddMesh *mesh);

/* Adds a flat convex polygon as a fan, and returns its `count` vertices for the caller to fill in
 * before the mesh next grows. */
OddVertex *odd_mesh_add_polygon(OddMesh *mesh, guint count);

/* Lays a texture, which it borrows, on the triangle that was added last. The texture multiplies a
 * vertex's colour divided by its alpha, which leaves room for light that is brighter than white. */
void odd_mesh_texture_triangle(OddMesh *mesh, const OddTexture *texture, const OddTexel texels[3]);

OddVertex odd_vertex(OddVec3 at, OddColour colour, double alpha);
