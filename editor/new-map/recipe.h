/* All that goes into a new map but its seed. No GTK; any thread may use a copy of its own. */
#pragma once

#include "editor/document/document.h"
#include "generator/import/options.h"
#include "generator/lanes/empty.h"
#include "generator/lanes/options.h"
#include "generator/osm/geo-box.h"
#include "generator/town/generate.h"

/* It borrows what it points to. */
typedef struct {
    const char *const *paths; /* of the extracts, and then NULL */
    bool has_box;
    OddGeoBox box;
    OddImportOptions options;
} OddPlaceRecipe;

typedef struct {
    OddMapKind kind;
    OddTownOptions town; /* which borrows its graph and its style */
    OddLaneOptions lanes;
    const char *name;                /* borrowed; NULL or blank for one that comes from the seed */
    OddEmptyLaneOptions empty_lanes; /* in place of `lanes`, if it has a size */
    OddPlaceRecipe place;            /* in place of `town`, if it has paths */
} OddRecipe;

/* The copy owns a graph, a style and texts of its own. Only a copy is freed. */
OddRecipe *odd_recipe_copy(const OddRecipe *recipe);
void odd_recipe_free(OddRecipe *recipe);

bool odd_recipe_check(const OddRecipe *recipe, GError **error);

/* The map that `oddtown generate` gives for that text as its seed, as a document that counts as
 * modified. */
OddDocument *odd_recipe_make(const OddRecipe *recipe, const char *seed,
                             const OddGenerateControl *control, GError **error);

/* Likewise the town that `oddtown import` gives. `report` gets what was left out or changed, to
 * g_free(). */
OddDocument *odd_recipe_import(const OddPlaceRecipe *recipe, const OddGenerateControl *control,
                               char **report, GError **error);

/* The seed so many places after `first`, to g_free(): 42, 43, 44… or "moor", "moor 2", "moor 3"… */
char *odd_seed_after(const char *first, guint places);
