/* A quarter's symmetry switch, under which each edit is repeated on the other side. */
#pragma once

#include "editor/document/town/town-draft.h"
#include "shared/town/symmetry.h"

/* It changes no object: a reroll then makes what is not pinned symmetric. */
bool odd_command_set_quarter_symmetry(OddTownDraft *draft, OddQuarterSymmetry symmetry,
                                      GError **error);

/* Does to the twins of streets, solids, areas and boxes what has been done to those since `before`.
 * Twins are known by their places alone. Where both have changed, the earlier one leads. */
void odd_repeat_on_other_side(OddQuarter *quarter, const OddQuarter *before);
