/* The town game's in-match screen. */
#pragma once

#include "runtime/play/kit/screen.h"

/* An OddScreenNew, for a match of the town game. */
OddScreen *odd_town_screen_new(const OddScreenContext *context, GError **error);
