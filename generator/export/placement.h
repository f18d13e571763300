/* Where a town's quarters stand when they all share one ground. */
#pragma once

#include "shared/town/atlas.h"

/* Each quarter's north-west corner in metres, to g_free(). A town that was generated as a grid
 * stands gate to gate, for as long as its quarters fit so. In any other, the quarters of each sheet
 * of seams.h lie as they really do, and the sheets stand apart. */
OddVec *odd_place_quarters(const OddTown *town, const OddAtlas *atlas);

/* Whether the gate stands face to face with the one that it leads to. It takes indices. */
bool odd_gate_is_joined(const OddTown *town, const OddAtlas *atlas, const OddVec *corners,
                        guint quarter, guint gate);
