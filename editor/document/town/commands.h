/* The edits that a user makes to a quarter's objects. Each works on a draft's selection, labels the
 * draft and pins what it touches. None leaves a town that could not be read again: a command that
 * is refused gives its reason, and its draft is then to be thrown away.
 *
 * One that places, moves or reshapes something also refits the unpinned things nearby, unless the
 * draft `is_rough` or the quarter's pattern is `none`. The same holds for the commands in the
 * headers beside this one. */
#pragma once

#include "editor/document/town/field-value.h"
#include "editor/document/town/town-draft.h"

/* Moves the selected objects, and the nodes of selected edges, as far as keeps their centres, ends
 * and bends in the quarter. A solid takes its doors along, and a door its node. A gate in the rim
 * slides along its side if it is selected alone, and among others it stays. */
bool odd_command_move(OddTownDraft *draft, OddPoint by, GError **error);

/* Turns them clockwise, together, about odd_selection_centre(). */
bool odd_command_turn(OddTownDraft *draft, OddCentidegrees by, GError **error);

/* Mirrors them within their bounds: left to right, or top to bottom. */
bool odd_command_flip(OddTownDraft *draft, bool is_vertical, GError **error);

/* The middle of the selected objects' centres, ends and bends; the quarter's if they have none. */
OddPoint odd_selection_centre(const OddSelection *selection, const OddQuarter *quarter);

/* Gives the one selected object all but the id and the extras of `shape`, a changed copy of it: so
 * a handle resizes a solid or an area, or moves a point of a street. */
bool odd_command_reshape(OddTownDraft *draft, const OddObject *shape, GError **error);

/* Sets an editable field of each selected object that has it. */
bool odd_command_set_field(OddTownDraft *draft, const OddField *field, OddFieldValue value,
                           GError **error);

/* Adds a copy of a street, solid, area, item or node under a new id, and selects it alone. */
bool odd_command_add(OddTownDraft *draft, OddList list, const OddObject *object, GError **error);

/* A node takes its edges with it, a cut edge pins its nodes, and a building that was not pinned
 * leaves a pinned clear area. Gates and the nodes that serve them are refused. */
bool odd_command_delete(OddTownDraft *draft, GError **error);

/* Pins or unpins the selected objects; for an edge, its nodes. */
void odd_command_pin(OddTownDraft *draft, bool pinned);

/* For a draft that has an `unfitted` quarter. It can take seconds, so another thread may do it. */
bool odd_command_finish_refit(OddTownDraft *draft, GError **error);
