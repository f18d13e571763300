/* The lane game's screen: the battle, and beside it the shop or the AI's thoughts. */
#pragma once

#include "runtime/play/kit/screen.h"

typedef struct OddDesk OddDesk;

/* An OddScreenNew, for a match of the lane game. */
OddScreen *odd_lane_screen_new(const OddScreenContext *context, GError **error);

/* The screen must be one of those. */
const OddDesk *odd_lane_screen_desk(const OddScreen *screen);
