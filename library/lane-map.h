/* What stands behind the public library's lane map. */
#pragma once

#include "library/bridge.h"
#include "shared/lanes/lane-map.h"

struct OddtownLaneMap {
    OddTmx *tmx;
    OddLayout *layout;
    OddtownLaneMapInfo info;
    GArray *lanes;     /* OddtownLane, which borrow from the layout */
    GArray *buildings; /* OddtownBuilding, likewise */
};
