/* Builds a part of a quarter anew; see commands.h. Both are refused where the pattern is `none`. */
#pragma once

#include "editor/document/town/town-draft.h"

/* Builds the ground of the selected things anew, round what is pinned. Streets are laid anew in a
 * region, and where a selected street is not pinned. */
bool odd_command_reroll_selection(OddTownDraft *draft, guint64 seed, GError **error);

/* Makes each selected area a region, and fills it in the style of that name. */
bool odd_command_fill(OddTownDraft *draft, const char *style, GError **error);
