/* The edits that run the generator, on another thread: rerolls, rebuilding the paths, and fixes. */
#pragma once

#include "editor/town/town-page.h"

void odd_regenerating_add(OddTownPage *page);

/* For a problem that has an odd_fix_label(). */
void odd_start_fix(OddPage *page, const OddProblem *problem);
