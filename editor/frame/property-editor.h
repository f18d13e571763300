/* The rows in which custom properties are added, renamed, set and removed, for any kind of map. It
 * follows the selection of the page that it is put in. */
#pragma once

#include <gtk/gtk.h>

#define ODD_TYPE_PROPERTY_EDITOR (odd_property_editor_get_type())
G_DECLARE_FINAL_TYPE(OddPropertyEditor, odd_property_editor, ODD, PROPERTY_EDITOR, GtkBox)

/* Puts the focus in the blank row of the one that is on show within a widget. False if none is. */
bool odd_property_editor_start_adding(GtkWidget *within);
