/* The actions of one window or page: it offers them to widgets, and matches keys to them. */
#pragma once

#include "editor/frame/action.h"

typedef struct OddActionSet OddActionSet;

/* An action in a set, which owns it. */
typedef struct {
    OddActionSet *set;
    const OddAction *action;
    const char *group; /* untranslated */
    void *data;
} OddBoundAction;

/* When a key is offered to the actions. */
typedef enum {
    ODD_KEYS_FIRST,     /* before the focused control sees it */
    ODD_KEYS_ON_CANVAS, /* likewise, if that is the canvas */
    ODD_KEYS_UNUSED,    /* after it, unless text is being typed */
} OddKeyPhase;

/* Fills in a context's window and page. */
typedef void OddActionLocator(GtkWidget *owner, OddActionContext *context);

/* `prefix` is static. The owner's widgets know the actions as "PREFIX.NAME". */
OddActionSet *odd_action_set_new(GtkWidget *owner, const char *prefix, OddActionLocator *locate);
void odd_action_set_free(OddActionSet *set);

/* Borrows `data` for as long as the owner lives. */
void odd_action_set_add(OddActionSet *set, const OddActionTable *table, void *data);

/* OddBoundAction, in the order of adding. */
const GPtrArray *odd_action_set_list(const OddActionSet *set);

/* Asks each action again whether it is enabled and checked, for the widgets that show it. */
void odd_action_set_update(OddActionSet *set);

/* A new button, with the icon, tooltip and accessible name of an action that must exist. */
GtkWidget *odd_action_set_button(const OddActionSet *set, const char *name);

/* A new menu of the actions that `names` lists, between spaces; "|" starts a section. With `brief`,
 * those that are not enabled are hidden. */
GMenuModel *odd_action_set_menu(const OddActionSet *set, const char *names, bool brief);

/* Has each item of a menu of sections show its key, if it is one of these actions. */
void odd_action_set_show_keys(const OddActionSet *set, GMenu *menu);

/* The first enabled action that has this key in this phase, or NULL. */
const OddBoundAction *odd_action_set_match(const OddActionSet *set, GdkEvent *key,
                                           OddKeyPhase phase);

bool odd_bound_action_is_enabled(const OddBoundAction *bound);
bool odd_bound_action_is_checked(const OddBoundAction *bound);

/* Does nothing if it is not enabled. */
void odd_bound_action_run(const OddBoundAction *bound);
