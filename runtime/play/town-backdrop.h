/* A slow flight along a street of a town, behind the main menu. */
#pragma once

#include "runtime/play/kit/screen.h"

/* `arena` is an OddArena of the town game. The screen only draws. */
OddScreen *odd_town_backdrop_new(const OddScreenContext *context, GError **error);
