/* All that goes into a new map but its seed. No GTK; any thread may use a copy of its own. */
#pragma once

#include "editor/document/document.h"
#include "generator/lanes/empty.h"
#include "generator/lanes/options.h"
#include "generator/town/generate.h"

typedef struct {
    OddMapKind kind;
    OddTownOptions town; /* which borrows its graph and its style */
    OddLaneOptions lanes;
    const char *name;                /* borrowed; NULL or blank for one that comes from the seed */
    OddEmptyLaneOptions empty_lanes; /* in place of `lanes`, if it has a size */
} OddRecipe;

/* The copy owns a graph, a style and texts of its own. Only a copy is freed. */
OddRecipe *odd_recipe_copy(const OddRecipe *recipe);
void odd_recipe_free(OddRecipe *recipe);

bool odd_recipe_check(const OddRecipe *recipe, GError **error);

/* The map that `oddtown generate` gives for that text as its seed, as a document that counts as
 * modified. */
OddDocument *odd_recipe_make(const OddRecipe *recipe, const char *seed,
                             const OddGenerateControl *control, GError **error);

/* The seed so many places after `first`, to g_free(): 42, 43, 44… or "moor", "moor 2", "moor 3"… */
char *odd_seed_after(const char *first, guint places);
