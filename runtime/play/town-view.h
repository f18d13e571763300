/* Shows a town match in 3D, through the player's eyes. */
#pragma once

#include "runtime/town/match.h"
#include "shared/scene/scene.h"

/* `pitch` is degrees upward, and `size` the framebuffer's. */
void odd_town_view_draw(OddScene *scene, const OddTownMatch *match, double pitch,
                        const int size[2]);
