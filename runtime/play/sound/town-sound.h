/* What is heard of a match of the town game, and from which side. */
#pragma once

#include "runtime/play/sound/sound.h"
#include "runtime/town/match.h"

/* Call once after each tick. Only the place, the facing and the handedness of `listener` count, so
 * a free camera can be one. `side` is the user's, or ODD_NO_SIDE for one who watches.
 *
 * A sound in a neighbouring quarter comes from the gate between, and one farther off is lost. */
void odd_town_sound_play_tick(OddSound *sound, const OddContent *content, const OddTownMatch *match,
                              const OddBody *listener, OddSide side);
