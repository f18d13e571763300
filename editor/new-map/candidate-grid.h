/* The maps that one recipe gives for a run of seeds, made one after another on another thread.
 * One is always selected. It emits "chosen", with no arguments, on Return or a double click. */
#pragma once

#include "editor/new-map/recipe.h"

#include <adwaita.h>

#define ODD_TYPE_CANDIDATE_GRID (odd_candidate_grid_get_type())
G_DECLARE_FINAL_TYPE(OddCandidateGrid, odd_candidate_grid, ODD, CANDIDATE_GRID, AdwBin)

/* Abandons the work under way, and starts again with a copy of the recipe. The selection stays,
 * unless the first seed is another. */
void odd_candidate_grid_show(OddCandidateGrid *self, const OddRecipe *recipe, const char *seed);

/* The first abandons the work under way, and the second takes it up again. */
void odd_candidate_grid_stop(OddCandidateGrid *self);
void odd_candidate_grid_resume(OddCandidateGrid *self);

/* Adds the next seeds, and selects the first of them. */
void odd_candidate_grid_more(OddCandidateGrid *self);

/* Selects and focuses the next candidate, or with -1 the previous. Past the last come more. */
void odd_candidate_grid_step(OddCandidateGrid *self, int by);

/* That of the selected candidate, which need not have been made yet. */
const char *odd_candidate_grid_seed(OddCandidateGrid *self);
