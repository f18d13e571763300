/* Rules by which a test's match is soon over. */
#pragma once

#include "tests/support/program.h"

/* In the folder "rules": a capture takes half a second, and nobody gets in the way. */
static inline void put_quick_rules(void)
{
    put_town_rules((const char *[]){"capture time=\"5\"", "capture time=\"0.5\"",
                                    "guards most=\"3\"", "guards most=\"0\"",
                                    "walkers count=\"10\"", "walkers count=\"0\"", NULL});
}
