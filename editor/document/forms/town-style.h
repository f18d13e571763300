/* The edits that bring a style into a town. */
#pragma once

#include "editor/document/town/town-draft.h"

#include <gio/gio.h>

/* The style of the quarter that is open or selected; else the town's own first one, or that of its
 * first quarter. The town owns it. */
const OddStyle *odd_town_draft_style(const OddTownDraft *draft);

/* Has the town carry the style, in place of any of that name. Quarters that have that name take its
 * colours, and stay as they were built. */
void odd_command_store_style(OddTownDraft *draft, const OddStyle *style);

/* Stores it, and builds again in it, around their pins, the quarters that have it and those that
 * are open or selected. It is refused if there are none. `cancellable` may be NULL. */
bool odd_command_use_style(OddTownDraft *draft, const OddStyle *style, GCancellable *cancellable,
                           GError **error);
