/* What has to be painted again when one state of a map follows another. */
#pragma once

#include "shared/tmx/tmx.h"

typedef struct {
    bool everything;  /* layers, tilesets or tile objects differ */
    OddTmxRect cells; /* else this holds each cell that differs, on any layer */
    bool objects;     /* those that lie over the tiles may differ, such as lanes and buildings */
} OddLaneDamage;

OddLaneDamage odd_lane_damage(const OddTmx *before, const OddTmx *after);
