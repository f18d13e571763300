/* The list of a lane map's layers, from the top down, in which the current one is chosen. */
#pragma once

#include "editor/frame/page.h"

#define ODD_TYPE_LAYER_PANEL (odd_layer_panel_get_type())
G_DECLARE_FINAL_TYPE(OddLayerPanel, odd_layer_panel, ODD, LAYER_PANEL, GtkBox)

/* It adds the layers' actions to the page, in which it must be put. */
OddLayerPanel *odd_layer_panel_new(OddPage *page);
