/* The decals that a battle is drawn with. Places and lengths are the map's. */
#pragma once

#include "runtime/play/kit/decals.h"
#include "shared/draw/lane-art.h"

/* White shapes, to be tinted. */
typedef enum {
    ODD_BRUSH_GLOW, /* fades from its middle */
    ODD_BRUSH_PUFF, /* has a soft edge */
    ODD_BRUSH_DISC,
    ODD_BRUSH_RING,
    ODD_BRUSH_STAR,
    ODD_BRUSH_CHEVRON,
} OddBrush;

/* One frame of a battle. */
typedef struct {
    OddDecals *decals;
    const OddLaneArt *art;
    double now;  /* seconds of the match */
    double unit; /* the length of a canvas unit */
} OddBattleEasel;

void odd_dab(const OddBattleEasel *easel, OddBrush brush, OddVec at, double radius, OddTint tint);

/* Stretched from `from` to `to`. */
void odd_streak(const OddBattleEasel *easel, OddBrush brush, OddVec from, OddVec to, double width,
                OddTint tint);

/* A part that `rig`, the sprite's, lacks shows nothing. `facing` turns it, and its length scales
 * it. */
void odd_draw_part(const OddBattleEasel *easel, const OddSprite *sprite, const OddRig *rig,
                   OddPart part, OddVec at, OddVec facing, OddTint tint);

/* The whole sprite at rest, likewise. */
void odd_draw_sprite(const OddBattleEasel *easel, const OddSprite *sprite, OddVec at, OddVec facing,
                     OddTint tint);

/* Where a part turns on a hull that is `at` and has that `facing`. */
static inline OddVec odd_pivot_at(const OddRig *rig, OddPart part, OddVec at, OddVec facing)
{
    return odd_vec_step(odd_vec_step(at, facing, rig->pivots[part].x), odd_vec_right(facing),
                        rig->pivots[part].y);
}
