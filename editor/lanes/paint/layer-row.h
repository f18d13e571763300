/* A layer in the list: its name and its switches. Dropping one row on another moves the layer. */
#pragma once

#include "editor/frame/page.h"
#include "shared/tmx/tmx.h"

#define ODD_TYPE_LAYER_ROW (odd_layer_row_get_type())
G_DECLARE_FINAL_TYPE(OddLayerRow, odd_layer_row, ODD, LAYER_ROW, GtkListBoxRow)

OddLayerRow *odd_layer_row_new(OddPage *page);
void odd_layer_row_show(OddLayerRow *self, const OddTmxLayer *layer);
OddId odd_layer_row_id(OddLayerRow *self);
