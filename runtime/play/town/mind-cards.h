/* A card for each AI leader that lists its plan, the plan's score and its task queue. */
#pragma once

#include "runtime/play/town/moment.h"

/* In canvas units. */
#define ODD_MIND_CARD_WIDTH 300.0

/* Down the right edge. */
void odd_mind_cards_show(const OddMoment *moment);
