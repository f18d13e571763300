/* The two sides of every match. */
#pragma once

typedef enum {
    ODD_NO_SIDE = -1,
    ODD_BLUE,
    ODD_YELLOW,
} OddSide;

enum {
    ODD_N_SIDES = 2
};

static inline OddSide odd_side_other(OddSide side)
{
    return side == ODD_BLUE ? ODD_YELLOW : ODD_BLUE;
}
