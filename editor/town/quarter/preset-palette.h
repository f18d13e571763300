/* The panel of thumbnails from which solids, areas and items are placed. They follow the document's
 * rules and the style of the quarter on show. */
#pragma once

#include "editor/town/town-page.h"

#define ODD_TYPE_PRESET_PALETTE (odd_preset_palette_get_type())
G_DECLARE_FINAL_TYPE(OddPresetPalette, odd_preset_palette, ODD, PRESET_PALETTE, AdwBin)

/* For that page to hold. */
GtkWidget *odd_preset_palette_new(OddTownPage *page);
