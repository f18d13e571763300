/* Shows one match of a trial as a replay in oddtown-play. */
#pragma once

#include "editor/balance/trial.h"
#include "editor/frame/page.h"

/* Plays the match again to record it, and starts the game or says why not. The game takes the place
 * of the page's last such one, and ends with the page. */
void odd_screening_start(OddPage *page, OddTrial *trial, guint64 seed);
