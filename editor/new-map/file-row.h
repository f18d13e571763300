/* A row of a form with which the user chooses a file, and which holds what was read from it. Its
 * boolean property "is-empty" is notified at each change of that. */
#pragma once

#include "editor/frame/chooser.h"

/* Static. Its texts are untranslated. */
typedef struct {
    const char *choose, *drop; /* the chooser's title, and the name of the button that clears */
    OddFileKind kinds[2];
    void *(*load)(const char *path, GPtrArray *warnings, GError **error); /* on another thread */
    GDestroyNotify free;
} OddFileContent;

extern const OddFileContent odd_graph_content; /* OddGraph */
extern const OddFileContent odd_style_content; /* OddStyle */

#define ODD_TYPE_FILE_ROW (odd_file_row_get_type())
G_DECLARE_FINAL_TYPE(OddFileRow, odd_file_row, ODD, FILE_ROW, AdwActionRow)

/* Call it once, before the row is shown. */
void odd_file_row_expect(OddFileRow *self, const OddFileContent *content);

/* Borrowed until the next change; or NULL. */
const void *odd_file_row_value(OddFileRow *self);
