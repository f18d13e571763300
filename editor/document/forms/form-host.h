/* How a form reaches the file that a document holds, be it the whole document or a pack's rule
 * file. The selection says which file is open, and which of its items. */
#pragma once

#include "editor/document/draft-type.h"
#include "editor/document/forms/form-edits.h"

/* Static. */
typedef struct {
    OddForm *(*open)(const void *draft); /* a new form of the open file, or NULL if there is none */
    void (*put)(void *draft, GBytes *text);
} OddFormHost;

/* A new selection of an item, in no scope. */
OddSelection *odd_form_selection_new(const char *file, const char *path);

/* Interned. With no item selected, they are NULL and "". */
const char *odd_form_selected_file(const OddSelection *selection);
const char *odd_form_selected_path(const OddSelection *selection);

/* Makes an edit of the open file, and selects what it leads to. */
bool odd_form_command(void *draft, const OddFormHost *host, OddFormEdit edit, const char *path,
                      const char *text, GError **error);
