/* Objects as text, so that they can be pasted into any quarter of any town; see commands.h. */
#pragma once

#include "editor/document/town/town-draft.h"

/* The selected objects but for gates, with the nodes of selected edges and the edges between the
 * nodes. Beside streets, solids or areas, generated paths and a generated flag or spawn point are
 * left out. To g_free(); NULL if that leaves nothing. */
char *odd_selection_to_text(const OddSelection *selection, const OddQuarter *quarter);

/* Adds the objects of such a text under new ids, and selects them. They go as near to their place,
 * which is in metres, as keeps them in the quarter. */
bool odd_command_paste(OddTownDraft *draft, const char *text, OddClipPlace place, GError **error);

extern const OddClipType odd_town_clip_type;
