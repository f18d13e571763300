/* A row of the outline, which shows a layer or an object. It emits "switched" (OddListSet layer,
 * OddOutlineSwitch which) when one of a layer's buttons is pressed. */
#pragma once

#include "editor/town/tools/pick.h"

#include <gtk/gtk.h>

typedef enum {
    ODD_SWITCH_OPEN,
    ODD_SWITCH_HIDDEN,
    ODD_SWITCH_LOCKED,
    ODD_N_SWITCHES,
} OddOutlineSwitch;

typedef struct {
    bool on[ODD_N_SWITCHES];
} OddLayerState;

#define ODD_TYPE_OUTLINE_ROW (odd_outline_row_get_type())
G_DECLARE_FINAL_TYPE(OddOutlineRow, odd_outline_row, ODD, OUTLINE_ROW, GtkBox)

void odd_outline_row_show_layer(OddOutlineRow *self, OddListSet layer, const char *title,
                                guint count, OddLayerState state);
void odd_outline_row_show_object(OddOutlineRow *self, const char *title, const char *detail,
                                 bool pinned, bool pickable);
