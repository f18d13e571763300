/* The card on which a game explains something to a new player. */
#pragma once

#include "runtime/play/kit/canvas.h"

#define ODD_HINT_WIDTH 340.0

OddVec odd_hint_card_size(const char *text);

/* `fade` is as in an OddPanel. */
void odd_hint_card_show(OddPlayCanvas *canvas, OddBounds bounds, const char *title,
                        const char *text, double fade);
