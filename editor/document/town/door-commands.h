/* The edits that put a door in a quarter and say where it leads; see commands.h. */
#pragma once

#include "editor/document/town/town-draft.h"

/* As a destination: a new, small and empty quarter. Any other is a quarter's id. */
#define ODD_NEW_QUARTER 0

/* Adds a door at the place and of the size of `place`, pins the wall behind it, and selects it. It
 * is linked to a new door in the destination, which may be its own quarter. */
bool odd_command_add_door(OddTownDraft *draft, const OddGate *place, OddId destination,
                          GError **error);

/* These two are for a door that is selected alone. */

/* Seals the gate at the other end of its link, and links it to a new door in the destination. */
bool odd_command_lead_door(OddTownDraft *draft, OddId destination, GError **error);

/* Deletes its link, and so both ends. It is refused if that would cut the town in two. */
bool odd_command_delete_door(OddTownDraft *draft, GError **error);

/* The door that is selected alone, with a `gate` of 0 if there is none. */
OddLinkEnd odd_selected_door(const OddTownDraft *draft);

/* The other end of a gate's link, with a `gate` of 0 if it has no link. */
OddLinkEnd odd_town_far_end(const OddTown *town, OddLinkEnd near);
