/* The rows that choose the computer's player for the map on the card. */
#pragma once

#include "runtime/play/app.h"

/* The level, and the AI and its persona where the game has a choice of them. */
void odd_declare_opponent(OddApp *app);
