/* The controls for one editable field: spin buttons, a drop-down list, a check, a colour's swatch
 * or an entry, by its type. It emits "edited", with no arguments, when the user has given it a
 * value. */
#pragma once

#include "editor/document/document.h"
#include "editor/document/town/field-value.h"

#include <gtk/gtk.h>

#define ODD_TYPE_FIELD_EDITOR (odd_field_editor_get_type())
G_DECLARE_FINAL_TYPE(OddFieldEditor, odd_field_editor, ODD, FIELD_EDITOR, GtkBox)

/* Both must outlive it. It offers the guns of the document's rules. */
OddFieldEditor *odd_field_editor_new(const OddField *field, OddDocument *document);
const OddField *odd_field_editor_field(OddFieldEditor *self);

/* A name in the value is borrowed from the entry. */
OddFieldValue odd_field_editor_get(OddFieldEditor *self);
void odd_field_editor_set(OddFieldEditor *self, OddFieldValue value);

/* For a colour: the one in which the object shows, whether that is its own or not. */
void odd_field_editor_show_colour(OddFieldEditor *self, OddColour colour);
