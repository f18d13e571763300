/* The editor's window: a tab for each document, or a welcome when there is none.
 *
 * Signals: "page-added" and "page-removed", each with the OddPage. */
#pragma once

#include "editor/frame/page.h"

#define ODD_TYPE_WINDOW (odd_window_get_type())
G_DECLARE_FINAL_TYPE(OddWindow, odd_window, ODD, WINDOW, AdwApplicationWindow)

/* Call it first in main(), before there are other threads. */
void odd_window_choose_renderer(void);

/* Called when the user's choices and the work on a tab are over. `done` is false after a failure,
 * which has been shown, or if the user thought better of it. */
typedef void OddPageCallback(OddWindow *window, OddPage *page, bool done);

/* What a window leaves to the application. Static. */
typedef struct {
    OddPage *(*new_page)(OddDocument *document);
    /* Asks about a tab's unsaved changes. `done` means that it may close. */
    void (*confirm_close)(OddWindow *window, OddPage *page, OddPageCallback *then);
} OddWindowHooks;

OddWindow *odd_window_new(GtkApplication *application, const OddWindowHooks *hooks);

/* Shows the document in a new tab, or the tab that has it or its file open already. */
OddPage *odd_window_add(OddWindow *self, OddDocument *document);

/* The tab on show, or NULL. */
OddPage *odd_window_page(OddWindow *self);

/* The tab that has this file open, or NULL. */
OddPage *odd_window_find_page(OddWindow *self, const char *path);

bool odd_window_has_page(OddWindow *self, OddPage *page);

/* Where recent files are listed: in the main menu, and on the welcome page. */
GMenu *odd_window_recent_menu(OddWindow *self);
GtkListBox *odd_window_recent_list(OddWindow *self);

/* A new array that borrows the page of each tab. */
GPtrArray *odd_window_pages(OddWindow *self);

/* `data` goes to the callbacks, and must live as long as the window. */
void odd_window_add_actions(OddWindow *self, const OddActionTable *table, void *data);

/* Once all its actions are added: has the main menu show their keys. */
void odd_window_show_keys(OddWindow *self);

/* A new array that borrows each OddBoundAction of the window and of the tab on show. */
GPtrArray *odd_window_list_actions(OddWindow *self);

void odd_window_show_palette(OddWindow *self);

/* Shows the next tab, or with -1 the one before, going round. There must be one. */
void odd_window_turn_page(OddWindow *self, int step);

/* Closes the tab on show, after asking about unsaved changes. */
void odd_window_close_page(OddWindow *self);
