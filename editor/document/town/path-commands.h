/* The edits that only a path-graph takes. Nodes and edges are otherwise added, moved and deleted as
 * any object is; see commands.h. */
#pragma once

#include "editor/document/town/town-draft.h"

/* Draws an edge between two nodes, pins them, and selects it alone. */
bool odd_command_join(OddTownDraft *draft, OddId a, OddId b, GError **error);

/* Gives `kept` the edges and gates of `gone`, which is deleted. Pins it, and selects it alone. */
bool odd_command_merge(OddTownDraft *draft, OddId kept, OddId gone, GError **error);

/* Puts a new node at `at` into the edge between two nodes, pins all three, and selects it alone.
 * Both halves have the edge's properties. */
bool odd_command_split(OddTownDraft *draft, OddId a, OddId b, OddPoint at, GError **error);

/* Plans the quarter's paths anew around its pinned nodes, and changes nothing else. */
bool odd_command_rebuild_paths(OddTownDraft *draft, GError **error);
