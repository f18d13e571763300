/* Who owns which quarter: capturing flags, losing them by death, and victory. */
#pragma once

#include "runtime/town/match.h"

/* `owner` may be ODD_NO_SIDE. */
void odd_holdings_give(OddTownMatch *match, guint quarter, OddSide owner);

/* The quarter that the side has owned longest, or -1. */
int odd_holdings_oldest(const OddTownMatch *match, OddSide side);

/* Gives up all of the side's quarters but its oldest, and returns how many. */
int odd_holdings_forfeit(OddTownMatch *match, OddSide side);

/* Counts the leaders' time at flags, and hands over the quarters that they capture. */
void odd_holdings_step(OddTownMatch *match);

OddOutcome odd_holdings_judge(const OddTownMatch *match);
