/* The edits that a user makes in a quarter. Each works on a draft's selection, labels the draft and
 * pins what it touches. None leaves a town that could not be read again: a command that is refused
 * gives its reason, and its draft is then to be thrown away. */
#pragma once

#include "editor/document/town/draft.h"
#include "editor/document/town/field-value.h"

/* Moves the selected objects, and the nodes of selected edges, as far as keeps their centres and
 * ends in the quarter. Gates stay where they are. */
bool odd_command_move(OddDraft *draft, OddPoint by, GError **error);

/* Adds a copy of a street, solid, area, item or node under a new id, and selects it alone. */
bool odd_command_add(OddDraft *draft, OddList list, const OddObject *object, GError **error);

/* Draws an edge between two nodes, pins them, and selects it alone. */
bool odd_command_join(OddDraft *draft, OddId a, OddId b, GError **error);

/* A node takes its edges with it, a cut edge pins its nodes, and a building that was not pinned
 * leaves a pinned clear area. Gates and the nodes that serve them are refused. */
bool odd_command_delete(OddDraft *draft, GError **error);

/* Sets an editable field of the one selected object. */
bool odd_command_set_field(OddDraft *draft, const OddField *field, OddFieldValue value,
                           GError **error);

/* Pins or unpins the selected objects; for an edge, its nodes. */
void odd_command_pin(OddDraft *draft, bool pinned);
