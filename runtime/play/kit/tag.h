/* Small labels over a picture. */
#pragma once

#include "runtime/play/kit/canvas.h"

/* A few words on a coloured ground, placed as by OddTextStyle's anchor. Returns its bounds. */
OddBounds odd_show_tag(OddPlayCanvas *canvas, const char *text, OddColour colour, OddVec at,
                       OddVec anchor);

/* A dot, with a tag above it unless `label` is NULL. */
void odd_show_pin(OddPlayCanvas *canvas, const char *label, OddColour colour, OddVec at);
