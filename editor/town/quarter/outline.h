/* The panel of a quarter's layers, each of which can be hidden, locked, and opened to list its
 * objects. Its rows and the canvas have one selection. */
#pragma once

#include "editor/town/town-page.h"

#define ODD_TYPE_OUTLINE (odd_outline_get_type())
G_DECLARE_FINAL_TYPE(OddOutline, odd_outline, ODD, OUTLINE, AdwBin)

/* For that page to hold. */
GtkWidget *odd_outline_new(OddTownPage *page);
