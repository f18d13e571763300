/* The dialog that asks for a seed and options, and generates a town on another thread.
 * It emits "created" (OddDocument *document), then closes. Closing it sooner cancels the work. */
#pragma once

#include <adwaita.h>

#define ODD_TYPE_NEW_TOWN_DIALOG (odd_new_town_dialog_get_type())
G_DECLARE_FINAL_TYPE(OddNewTownDialog, odd_new_town_dialog, ODD, NEW_TOWN_DIALOG, AdwWindow)

GtkWindow *odd_new_town_dialog_new(GtkWindow *parent);
