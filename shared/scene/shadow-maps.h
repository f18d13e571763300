/* The shadows of quarters' solids, drawn on first use for each bearing of the sun, and kept.
 *
 * A map lies flat on the ground. Each texel holds the height of the highest thing on the sun's ray
 * to that spot, as a depth. That thing may stand in another quarter of the sheet. */
#pragma once

#include "shared/scene/stage.h"

#include <cglm/types.h>

typedef struct {
    GLuint texture;
    mat4 from_quarter; /* to the texture's coordinates and a depth */
    double texel;      /* metres */
    int size[2];
} OddShadowMap;

typedef struct OddShadowMaps OddShadowMaps;

OddShadowMaps *odd_shadow_maps_new(GError **error);
void odd_shadow_maps_free(OddShadowMaps *maps);

/* It lasts until the frame ends. `slope` is odd_sun_slope() in the quarter, and `texel` the
 * metres wished for. Making a map leaves another framebuffer, viewport and program bound. */
const OddShadowMap *odd_shadow_maps_get(OddShadowMaps *maps, const OddSceneStage *stage,
                                        guint quarter, OddVec slope, double texel);

/* Drops the longest unused maps while they take too much memory. */
void odd_shadow_maps_end_frame(OddShadowMaps *maps);
