/* How a match of either game ends. */
#pragma once

#include "shared/base/side.h"

typedef enum {
    ODD_END_NOT_YET,
    ODD_END_VICTORY,
    ODD_END_TIME,
    ODD_END_FORFEIT, /* a bot failed */
} OddEnd;

/* As JSON spells them, from ODD_END_VICTORY on, and NULL-terminated. */
#define ODD_END_NAMES ((const char *const[]){"victory", "time", "forfeit", NULL})

typedef struct {
    OddEnd end;
    OddSide winner; /* a team, or ODD_NO_SIDE for a draw */
} OddOutcome;
