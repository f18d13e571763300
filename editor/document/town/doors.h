/* Where a door can stand, and how its node keeps up with it. Places are in metres. */
#pragma once

#include "editor/document/town/town-draft.h"
#include "shared/town/gate.h"

/* Stands the door against the nearest building or wall within `reach` of a place, where the ground
 * before it is free. Sets only `at` and `azimuth`, and returns false if there is none. */
bool odd_door_lean(const OddQuarter *quarter, OddGate *door, OddVec near, double reach);

/* Finds a place for the door beside a node, as close to `near` as can be, and against a wall if any
 * has room. Sets `at`, `azimuth` and `node`, and returns false if there is none. */
bool odd_door_find_place(const OddQuarter *quarter, OddGate *door, OddVec near);

/* Removes its node if that leads only to it and is not pinned. The caller then gives it another. */
void odd_gate_drop_own_node(OddQuarter *quarter, const OddGate *gate);

/* Follows up the move of a gate of one of the draft's quarters from `was`. A node that only leads
 * to the gate goes with it; one that other paths need stays, and the gate gets a new one unless it
 * is still close by. Where the draft may refit, the paths are then joined up. */
void odd_edit_bring_node(const OddTownDraft *draft, OddQuarter *quarter, OddGate *gate,
                         OddGateFrame was);

/* If no path could be joined to a door that has moved, clears the ground between it and the nearest
 * path, bridges any water, and refits there, so that the border goes round it. */
bool odd_edit_open_way(const OddTownDraft *draft, OddQuarter *quarter, const OddQuarter *before,
                       OddId door, GError **error);
