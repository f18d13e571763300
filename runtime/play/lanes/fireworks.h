/* Shots, explosions, smoke and wrecks. Each follows from its event and its age alone, so they stand
 * still and hurry with the match. */
#pragma once

#include "runtime/lanes/battle.h"
#include "runtime/play/lanes/brushes.h"

typedef struct OddFireworks OddFireworks;

/* Both must outlive it. */
OddFireworks *odd_fireworks_new(const OddBattlefield *field, const OddLaneArt *art);
void odd_fireworks_free(OddFireworks *fireworks);

/* `now` is in seconds of the match. */
void odd_fireworks_see_tick(OddFireworks *fireworks, const GArray *events, double now);

/* The first goes under the units, and the second over them. */
void odd_fireworks_draw_wrecks(const OddFireworks *fireworks, const OddBattleEasel *easel);
void odd_fireworks_draw(const OddFireworks *fireworks, const OddBattleEasel *easel);

/* A column of smoke, with flames at its foot if `strength`, from 0 to 1, is above a half. */
void odd_draw_smoke(const OddBattleEasel *easel, OddVec at, double size, double strength);
