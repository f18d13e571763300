/* The panels that tell how the match stands: score, place, health, gun, captures and messages. */
#pragma once

#include "runtime/play/town/hints.h"
#include "runtime/play/town/moment.h"
#include "runtime/play/town/news.h"

/* In canvas units: how far down the top panels reach, and the size of those in the lower corners.
 */
#define ODD_HUD_TOP 76.0
#define ODD_HUD_SIDE 220.0
#define ODD_HUD_BOTTOM 68.0

/* Those along the edges, which stay while a map is open. */
void odd_hud_show_status(const OddMoment *moment);

/* The town's credit, if it has one: as a match begins, and beside a map. */
void odd_hud_show_credit(const OddMoment *moment, bool map_is_open);

/* Capture bars, messages, the death notice and the hint. */
void odd_hud_show_notices(const OddMoment *moment, const OddNews *news, const OddHints *hints);
