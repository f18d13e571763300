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

/* As files and JSON output spell them, and NULL-terminated. */
extern const char *const odd_side_names[];

static inline OddSide odd_side_other(OddSide side)
{
    return side == ODD_BLUE ? ODD_YELLOW : ODD_BLUE;
}
