/* The obvious remedies for the checker's problems. */
#pragma once

#include "editor/document/town/town-draft.h"
#include "shared/town/problem.h"

/* Translated and static, such as "Seal the Gap". NULL if the problem has no obvious remedy. */
const char *odd_fix_label(const OddProblem *problem);

/* Works whatever the draft's selection is, and may move what is pinned, since the user asked. It is
 * refused if the town no longer has the problem, or would still have it; see commands.h. */
bool odd_command_fix(OddTownDraft *draft, const OddProblem *problem, GError **error);

/* Fixes one problem after another, and then those that the fixes have raised. It leaves those that
 * it cannot mend, and is refused if that is all of them. */
bool odd_command_fix_all(OddTownDraft *draft, GError **error);
