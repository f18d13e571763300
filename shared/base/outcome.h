/* How a match of either game ends. */
#pragma once

#include "shared/base/side.h"

typedef enum {
    ODD_END_NOT_YET,
    ODD_END_VICTORY,
    ODD_END_TIME,
} OddEnd;

typedef struct {
    OddEnd end;
    OddSide winner; /* ODD_NO_SIDE for a draw */
} OddOutcome;
