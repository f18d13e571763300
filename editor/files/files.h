/* Opening, saving and exporting, with the dialogs that go with them. Each returns at once. */
#pragma once

#include "editor/window/window.h"

/* Reads maps, packs and projects on another thread, and gives each document a tab, in order. */
void odd_files_open(OddWindow *window, GFile *const *files, int count);
void odd_files_choose_and_open(OddWindow *window);

/* Has the window open the files that are dropped on it. */
void odd_files_accept_drops(OddWindow *window);

/* Both write on another thread. The first asks for a file only if the document has none, and asks
 * before it replaces what another program has written. `then` may be NULL. */
void odd_files_save(OddWindow *window, OddPage *page, OddPageCallback *then);
void odd_files_save_as(OddWindow *window, OddPage *page, OddPageCallback *then);

/* Whether a save of it is under way, or one of the questions before that. */
bool odd_files_is_saving(OddDocument *document);

/* Waits for any save, then asks whether to save or discard what changes remain. `done` means that
 * the tab may close. */
void odd_files_confirm_close(OddWindow *window, OddPage *page, OddPageCallback *then);

/* Writes the map or the project as it stands into a pack, unless a map is unsound. */
void odd_files_export(OddWindow *window, OddPage *page);

/* Tells the user that `path` was exported or, with an error, why it was not. */
void odd_files_report_export(OddPage *page, const char *path, const GError *error);
