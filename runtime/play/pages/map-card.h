/* The card beside the main menu that shows the chosen map. */
#pragma once

#include "runtime/play/kit/canvas.h"
#include "runtime/play/shelf.h"

/* At the bottom right of `room`. */
void odd_map_card_draw(OddPlayCanvas *canvas, OddBounds room, const OddShelf *shelf);
