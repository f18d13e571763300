/* The editor's window: a tab for each document, or a welcome when there is none. */
#pragma once

#include "editor/page.h"

#define ODD_TYPE_WINDOW (odd_window_get_type())
G_DECLARE_FINAL_TYPE(OddWindow, odd_window, ODD, WINDOW, AdwApplicationWindow)

OddWindow *odd_window_new(GtkApplication *application);

/* Shows the document in a new tab, or the tab that has its file open already. */
void odd_window_add(OddWindow *self, OddDocument *document);

/* The tab on show, or NULL. */
OddPage *odd_window_page(OddWindow *self);

/* The tab that has this file open, or NULL. */
OddPage *odd_window_find_page(OddWindow *self, const char *path);

/* Counts work that has begun (1) or ended (-1) on another thread. A spinner shows while any runs.
 */
void odd_window_count_work(OddWindow *self, int change);

/* Closes the tab on show, after asking about unsaved changes. */
void odd_window_close_page(OddWindow *self);
