/* A modder's model, as coloured and textured triangles in a thing's own frame; see pen.h. */
#pragma once

#include "shared/mesh/pen.h"

typedef struct {
    OddVec3 corners[3];
    OddColour colours[3];
    const OddTexture *texture; /* which multiplies the colours, or NULL; the wardrobe owns it */
    OddTexel texels[3];
    bool of_side; /* it takes the colour of its owner's side instead of the colours */
    bool glowing; /* no shade falls on it */
} OddFacet;

typedef struct OddSculpture {
    GArray *facets;   /* OddFacet */
    OddVec3 min, max; /* round them, once it has been fitted */
} OddSculpture;

OddSculpture *odd_sculpture_new(void);
void odd_sculpture_free(OddSculpture *sculpture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSculpture, odd_sculpture_free)

/* Stretches it to fill -1 to 1 across and 0 to 1 in height. */
void odd_sculpture_fit_box(OddSculpture *sculpture);

/* Stands its foot on the origin, and scales it to that height, or less if it would then reach
 * farther than `reach` to any side. */
void odd_sculpture_fit_figure(OddSculpture *sculpture, double height, double reach);

/* Scales its longest side to `length`, and puts it where odd_gun_build() expects a gun. */
void odd_sculpture_fit_gun(OddSculpture *sculpture, double length);

void odd_sculpture_build(const OddPen *pen, const OddSculpture *sculpture, OddColour side);
