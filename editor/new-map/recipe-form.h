/* The generators' options as a form. It emits "changed", with no arguments. */
#pragma once

#include "editor/new-map/recipe.h"

#include <adwaita.h>

#define ODD_TYPE_RECIPE_FORM (odd_recipe_form_get_type())
G_DECLARE_FINAL_TYPE(OddRecipeForm, odd_recipe_form, ODD, RECIPE_FORM, AdwBin)

/* It has a page for each kind of map, for a switcher to choose from. */
AdwViewStack *odd_recipe_form_kinds(OddRecipeForm *self);

/* Whether the page on show is for a map that comes from a seed. */
bool odd_recipe_form_has_candidates(OddRecipeForm *self);

/* Whether it is the page "place", whose recipe still lacks its files. */
bool odd_recipe_form_is_place(OddRecipeForm *self);

/* It borrows from the form until the next signal, and may not pass its check. */
OddRecipe odd_recipe_form_read(OddRecipeForm *self);
