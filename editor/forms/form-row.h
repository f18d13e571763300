/* One row of a form: a value with its controls, or an entry that has a page of its own.
 *
 * Signals:
 *   "edit" (OddFormEdit edit, const char *text)  the user asks for an edit of its item */
#pragma once

#include "editor/document/forms/form-edits.h"

#include <adwaita.h>

#define ODD_TYPE_FORM_ROW (odd_form_row_get_type())
G_DECLARE_FINAL_TYPE(OddFormRow, odd_form_row, ODD, FORM_ROW, GtkListBoxRow)

/* It must be shown an item before anything else. */
OddFormRow *odd_form_row_new(const OddFormItem *item);
const char *odd_form_row_path(OddFormRow *self);

/* Borrows the form and the item, which is at its path, until the next call. `problem` may be NULL.
 * What is being typed stays. */
void odd_form_row_show(OddFormRow *self, const OddForm *form, const OddFormItem *item,
                       const char *problem);

/* Whether something has been typed and not yet taken; and takes it. */
bool odd_form_row_is_typing(OddFormRow *self);
void odd_form_row_settle(OddFormRow *self);

void odd_form_row_focus(OddFormRow *self);
