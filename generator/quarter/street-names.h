/* Names for streets. They are part of the map, so they are not translated. */
#pragma once

#include "shared/base/random.h"
#include "shared/town/quarter.h"

typedef enum {
    ODD_ROLE_GATE,
    ODD_ROLE_MAIN,
    ODD_ROLE_MARKET,
    ODD_ROLE_SIDE,
    ODD_ROLE_QUAY,
    ODD_ROLE_ALLEY,
    ODD_ROLE_CLOSE,
    ODD_ROLE_PIER,
    ODD_N_ROLES,
} OddStreetRole;

/* Names the quarter's streets from `first` on, by their `roles` and the quarter's pattern. Those
 * round the market share a name, and otherwise none is used twice while there are others left. */
void odd_name_streets(OddQuarter *quarter, guint first, const OddStreetRole *roles,
                      OddRandom *random);
