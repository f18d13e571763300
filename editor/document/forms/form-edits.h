/* The edits of a form. Each changes its source in place, and so keeps all else in the file. */
#pragma once

#include "editor/document/forms/form.h"

typedef enum {
    ODD_FORM_SET,    /* a value to the text; with an empty one, an optional value is left out */
    ODD_FORM_RENAME, /* an entry to the text */
    ODD_FORM_RESET,  /* to what the built-in file has; what is missing is put back */
    ODD_FORM_ADD,    /* an entry to a list or a map, or to that in which an entry is */
    ODD_FORM_DUPLICATE,
    ODD_FORM_MOVE_UP,
    ODD_FORM_MOVE_DOWN,
    ODD_FORM_REMOVE, /* an entry, or what the table does not know */
    ODD_N_FORM_EDITS,
} OddFormEdit;

bool odd_form_can(const OddFormItem *item, OddFormEdit edit);

/* Translated and static, for Undo. */
const char *odd_form_edit_label(OddFormEdit edit);

/* Returns the path of what to show next, to g_free(). After an error the form is of no more use. */
char *odd_form_edit(OddForm *form, OddFormEdit edit, const char *path, const char *text,
                    GError **error);
