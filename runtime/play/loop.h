/* The frames of oddtown-play: events, then ticks, then the picture. */
#pragma once

#include "runtime/play/app.h"

/* One frame, `seconds` of real time after the last. It is drawn, and not yet shown. */
void odd_loop_frame(OddApp *app, double seconds);

/* Until the user quits. It fails if there is no display. */
bool odd_loop_play(OddApp *app, GError **error);

/* For --frames: one tick a frame, as fast as it can. It fails if a replay diverges. */
bool odd_loop_measure(OddApp *app, GError **error);
