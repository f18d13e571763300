/* The picture of a lane battle: the map, the troops on it and their fire. */
#pragma once

#include "runtime/lanes/match.h"
#include "runtime/play/kit/screen.h"
#include "runtime/play/lanes/camera.h"
#include "runtime/play/lanes/counter.h"
#include "runtime/play/lanes/fireworks.h"
#include "runtime/play/lanes/ground.h"
#include "runtime/play/lanes/troops.h"

typedef struct {
    OddLaneArt *art;
    OddDecals *decals;
    OddLaneGround *ground;
    const OddLaneMatch *match;
    OddTroops *troops;
    OddFireworks *fireworks;
    double afterwards; /* seconds since the last tick of a match that is over */
    guint draw_calls;  /* of the last frame */
} OddTheatre;

/* Both must outlive it. */
OddTheatre *odd_theatre_new(const OddArena *arena, const OddLaneMatch *match, GError **error);
void odd_theatre_free(OddTheatre *theatre);

/* As an OddScreen's. */
void odd_theatre_see_tick(OddTheatre *theatre);
void odd_theatre_see_jump(OddTheatre *theatre);

/* Clears the framebuffer, and draws in the camera's room. `scale` is the canvas's. The lane at
 * which `counter` is open is marked, unless that is NULL. */
void odd_theatre_draw(OddTheatre *theatre, const OddLaneCamera *camera, const OddFrame *frame,
                      double scale, const OddCounter *counter);
