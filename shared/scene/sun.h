/* Keeps the sun in its place as the eye goes through gates.
 *
 * Links turn and mirror quarters, so a town has no one compass. The sky has a frame of its own
 * instead, which the eye carries with it: a walk that comes home turned finds the sun turned too.
 */
#pragma once

#include "shared/scene/views.h"

typedef struct {
    bool placed;
    guint quarter; /* these two of the last camera */
    OddVec at;
    OddTransform to_quarter; /* from the sky's frame; it only turns and mirrors */
} OddSky;

/* Moves the sky, which begins as all zeros, to the camera's quarter. It goes through whichever gate
 * best explains the camera's step. */
void odd_sky_follow(OddSky *sky, const OddSceneStage *stage, const OddCamera *camera);

/* In the frame that `from_sky` leads to: the level way to the sun for each metre that it rises. */
OddVec odd_sun_slope(const OddTransform *from_sky);
