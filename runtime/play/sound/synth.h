/* Makes the built-in sounds from tones and noise. */
#pragma once

#include "shared/rules/content.h"

#define ODD_SAMPLE_RATE 44100

/* Pairs of gint16, left and right alike. All clips are equally loud at their peak, and start and
 * end in silence. `clip` is not ODD_CLIP_NONE. */
GBytes *odd_synthesise(OddClip clip);
