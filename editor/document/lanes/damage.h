/* What has to be painted again when one state of a map follows another. Lanes and buildings do not
 * count, since they lie over the picture of the tiles. */
#pragma once

#include "shared/tmx/tmx.h"

typedef struct {
    bool everything;  /* layers, tilesets or tile objects differ */
    OddTmxRect cells; /* else this holds each cell that differs, on any layer */
} OddLaneDamage;

OddLaneDamage odd_lane_damage(const OddTmx *before, const OddTmx *after);
