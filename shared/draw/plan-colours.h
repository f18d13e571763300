/* The quiet colours in which a real place is shown under something else. */
#pragma once

#include "shared/base/colour.h"

#include <stdbool.h>

typedef enum {
    ODD_PLAN_GROUND,
    ODD_PLAN_GREEN,
    ODD_PLAN_WATER,
    ODD_PLAN_KERB,
    ODD_PLAN_STREET,
    ODD_PLAN_MAIN_STREET,
    ODD_PLAN_BUILDING,
    ODD_PLAN_EAVES,
} OddPlanColour;

static inline OddColour odd_plan_colour(OddPlanColour colour, bool dark)
{
    static const unsigned colours[][2] = {
        [ODD_PLAN_GROUND] = {0xf1ede3, 0x292c31},   [ODD_PLAN_GREEN] = {0xc6dfb0, 0x2f4433},
        [ODD_PLAN_WATER] = {0x9fcbe6, 0x244560},    [ODD_PLAN_KERB] = {0xcfc7b6, 0x1d1f23},
        [ODD_PLAN_STREET] = {0xffffff, 0x4b5058},   [ODD_PLAN_MAIN_STREET] = {0xffe7ad, 0x7a6c48},
        [ODD_PLAN_BUILDING] = {0xd9b9a3, 0x6e5a50}, [ODD_PLAN_EAVES] = {0xa9836b, 0x9b8274},
    };
    return odd_rgb(colours[colour][dark]);
}
