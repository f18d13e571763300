/* The list of a form's pages, with a field that searches its values.
 *
 * Signals:
 *   "chosen" (const char *path, gboolean to_edit)  the user asks for an item, and for its focus */
#pragma once

#include "editor/document/forms/form.h"

#include <adwaita.h>

#define ODD_TYPE_FORM_SIDEBAR (odd_form_sidebar_get_type())
G_DECLARE_FINAL_TYPE(OddFormSidebar, odd_form_sidebar, ODD, FORM_SIDEBAR, AdwBin)

/* `open` is the page on show, and `problems` holds OddFormProblem. It keeps none of them. */
void odd_form_sidebar_show(OddFormSidebar *self, const OddForm *form, const OddFormItem *open,
                           const GArray *problems);

/* It must be shown again whenever this changes. */
GtkEditable *odd_form_sidebar_search(OddFormSidebar *self);

void odd_form_sidebar_focus(OddFormSidebar *self);
