/* The chart of both sides' scores over the time of a match. */
#pragma once

#include "runtime/play/session.h"

/* In the middle of `room`. */
void odd_score_chart_draw(OddPlayCanvas *canvas, OddBounds room, const OddSession *session);
