/* The rows in which custom properties are added, renamed, set and removed. It changes nothing
 * itself, but emits "edited" (const OddPropertyEdit *edit), after which its owner shows it the
 * outcome. */
#pragma once

#include "editor/document/town/properties.h"

#include <gtk/gtk.h>

#define ODD_TYPE_PROPERTY_EDITOR (odd_property_editor_get_type())
G_DECLARE_FINAL_TYPE(OddPropertyEditor, odd_property_editor, ODD, PROPERTY_EDITOR, GtkBox)

void odd_property_editor_show(OddPropertyEditor *self, const OddExtras *extras);
