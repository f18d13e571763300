/* Keeps a window's unsaved work for recovery, and offers back what a crashed editor left. */
#pragma once

#include "editor/window/window.h"

void odd_recovery_offer_add(OddWindow *window);

/* Returns once all of the window's unsaved work is in recovery files. */
void odd_recovery_offer_flush(OddWindow *window);
