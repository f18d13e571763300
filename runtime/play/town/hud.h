/* The panels that tell how the match stands: score, place, health, gun, captures and messages. */
#pragma once

#include "runtime/play/town/hints.h"
#include "runtime/play/town/moment.h"
#include "runtime/play/town/news.h"

/* The height, in canvas units, that the panels along the top take. */
#define ODD_HUD_TOP 76.0

/* Those along the edges, which stay while a map is open. */
void odd_hud_show_status(const OddMoment *moment);

/* Capture bars, messages, the death notice and the hint. */
void odd_hud_show_notices(const OddMoment *moment, const OddNews *news, const OddHints *hints);
