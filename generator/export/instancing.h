/* Finds the props of a quarter that one mesh can stand for, turned and stretched. */
#pragma once

#include "generator/export/scene-mesh.h"

typedef struct {
    OddVec at;
    double azimuth;
    OddVec3 scale;
    float tint[3]; /* multiplies the colours */
} OddInstance;

/* Props of one look that are nearly of one shape. */
typedef struct {
    const OddSolid *solid; /* the first of them */
    OddSceneMesh *mesh;    /* that one's, all in one material */
    GArray *instances;     /* OddInstance */
    OddSceneMesh *merged;  /* all of them as they are, in the quarter's frame */
} OddPropGroup;

/* An array of OddPropGroup, which it owns. */
GPtrArray *odd_prop_groups_new(void);

/* `mesh` is in the solid's frame, and has no shadows. False if it was not taken, as there are too
 * many groups already or it has no triangles. */
bool odd_prop_groups_add(GPtrArray *groups, const OddSolid *solid, const OddSceneMesh *mesh);

/* Puts those first whose instancing saves the most vertices. */
void odd_prop_groups_sort(GPtrArray *groups);
