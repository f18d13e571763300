/* A slow flight along a street of a town, behind the main menu. */
#pragma once

#include "runtime/play/kit/screen.h"

/* The context's arena is of the town game. The screen only draws. */
OddScreen *odd_town_backdrop_new(const OddScreenContext *context, GError **error);
