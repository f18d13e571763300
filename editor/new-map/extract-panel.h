/* Where the user chooses extracts, and drags a box over their sketch. It emits "changed", with no
 * arguments. */
#pragma once

#include "editor/frame/chooser.h"
#include "editor/new-map/recipe.h"

/* For a file chooser. */
#define ODD_EXTRACT_FILES                                                                          \
    {                                                                                              \
        N_("OpenStreetMap Extracts"),                                                              \
        {                                                                                          \
            ".osm", ".pbf"                                                                         \
        }                                                                                          \
    }

#define ODD_TYPE_EXTRACT_PANEL (odd_extract_panel_get_type())
G_DECLARE_FINAL_TYPE(OddExtractPanel, odd_extract_panel, ODD, EXTRACT_PANEL, AdwBin)

/* Going by its ending. */
bool odd_path_is_extract(const char *path);

/* Reads them on another thread. If that fails, it says why and keeps those that it had. `paths`
 * ends with NULL. */
void odd_extract_panel_open(OddExtractPanel *self, const char *const *paths);

/* Gives a recipe that has its options the files, which it borrows until the next signal, and the
 * box. Shows what town they would make, or else why there can be none, and then returns false. */
bool odd_extract_panel_complete(OddExtractPanel *self, OddPlaceRecipe *recipe);
