/* The small marks by which a map tells one kind of ground from another. */
#pragma once

#include "shared/draw/scenery.h"

typedef enum {
    ODD_TEXTURE_NONE,
    ODD_TEXTURE_SETTS,
    ODD_TEXTURE_GRAVEL,
    ODD_TEXTURE_RUTS,
    ODD_TEXTURE_GRASS,
    ODD_TEXTURE_WAVES,
} OddTexture;

OddTexture odd_surface_texture(OddSurface surface);

/* Whether the map is large enough for it. */
bool odd_texture_shows(const OddEasel *easel, OddTexture texture);

/* Scatters marks over `pieces` (OddConvex), in a shade of `ground`. The marks lie on a lattice that
 * is fixed to the quarter, so pictures that are painted in parts join up. */
void odd_paint_texture(const OddEasel *easel, OddTexture texture, const GArray *pieces,
                       OddColour ground);

/* The same over a footprint, if the texture shows. */
void odd_paint_footprint_texture(const OddEasel *easel, OddTexture texture,
                                 const OddFootprint *footprint, OddColour ground);
