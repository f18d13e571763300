/* Lines the selected things up; see commands.h. A group counts as one thing, and paths count only
 * where nothing else is selected. */
#pragma once

#include "editor/document/town/town-draft.h"

typedef enum {
    ODD_ALIGN_LEFT,
    ODD_ALIGN_CENTRE,
    ODD_ALIGN_RIGHT,
    ODD_ALIGN_TOP,
    ODD_ALIGN_MIDDLE,
    ODD_ALIGN_BOTTOM,
} OddAlignment;

/* To the bounds of them all. One thing alone is aligned in the quarter. */
bool odd_command_align(OddTownDraft *draft, OddAlignment alignment, GError **error);

/* Makes the gaps between three or more things equal. The outermost two stay. */
bool odd_command_distribute(OddTownDraft *draft, bool is_vertical, GError **error);
