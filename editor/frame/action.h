/* What the user can ask for by name. Each feature keeps a table of its own, and adds it to the
 * window or to its page. Keys, buttons, the palette and the shortcuts window all come from these.
 */
#pragma once

#include "editor/document/document.h"

#include <gtk/gtk.h>

typedef struct OddAction OddAction;

typedef struct {
    struct _OddWindow *window; /* NULL while a page has none */
    struct _OddPage *page;     /* the table's page or, for the window's, the tab on show or NULL */
    OddDocument *document;     /* that page's */
    const OddAction *action;
    void *data; /* as given with the table */
} OddActionContext;

struct OddAction {
    const char *name;  /* unique in its page or window: "page.NAME" or "win.NAME" to widgets */
    const char *title; /* untranslated */
    /* Accelerators, between spaces: "<Control><Shift>z <Control>y". Or NULL. Actions may share a
     * key: the first that is enabled runs, a page's before the window's. Keys that type or edit
     * text leave a text field alone. Arrows, Return and Space act only on the canvas. */
    const char *keys;
    void (*run)(const OddActionContext *context);
    bool (*enabled)(const OddActionContext *context); /* NULL for always */
    bool (*checked)(const OddActionContext *context); /* NULL unless it is a switch or a choice */
    const char *icon;                                 /* for its button, or NULL */
    int value;                                        /* these two are for the callbacks */
    const void *detail;
};

/* Static. */
typedef struct {
    const char *group; /* untranslated: its heading in the palette and the shortcuts window */
    const OddAction *actions;
    size_t count;
} OddActionTable;

#define ODD_ACTION_TABLE(group, actions)                                                           \
    {                                                                                              \
        (group), (actions), G_N_ELEMENTS(actions)                                                  \
    }

/* For `enabled`: there is a page; and it has no drag under way. */
bool odd_action_has_page(const OddActionContext *context);
bool odd_action_is_still(const OddActionContext *context);

/* Likewise: the page has a map or a pack, unlike that of a style. */
bool odd_action_has_maps(const OddActionContext *context);

/* The first of its accelerators, or NULL. To g_free(). */
char *odd_action_first_key(const OddAction *action);

/* The same as the user reads it, such as "Ctrl+S", or NULL. To g_free(). */
char *odd_action_key_label(const OddAction *action);

/* Its title with that key. To g_free(). */
char *odd_action_tooltip(const OddAction *action);
