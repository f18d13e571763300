/* One tab: a document's canvas, with a tool bar above it and panels on both sides. A subclass for
 * each kind of document fills the slots, gives the canvas a view and adds its actions.
 *
 * It emits "actions-changed", with no arguments, from odd_page_update_actions(); and "tool-changed"
 * when another tool is in hand. */
#pragma once

#include "editor/frame/action-set.h"
#include "editor/frame/canvas.h"
#include "editor/frame/problem-list.h"

#include <adwaita.h>

#define ODD_TYPE_PAGE (odd_page_get_type())
G_DECLARE_DERIVABLE_TYPE(OddPage, odd_page, ODD, PAGE, AdwBin)

/* Only `build` is required. Each `problem` is an element of the watch's array. */
struct _OddPageClass {
    AdwBinClass parent_class;
    void (*build)(OddPage *self);           /* once, when the document and the watch are there */
    void (*start)(OddPage *self);           /* once, after its features have been added */
    const char *(*subtitle)(OddPage *self); /* what is on show, for the window's title */
    char *(*describe_place)(OddPage *self, OddVec at); /* under the pointer; may give NULL */
    void (*describe_problem)(OddPage *self, const void *problem, OddProblemRow *row);
    void (*go_to_problem)(OddPage *self, const void *problem);
    void (*fix_problem)(OddPage *self, const void *problem);
    const char
        *no_problems; /* untranslated: what an empty list of problems says, unless of a map */
};

/* Each is a box, whose widgets show and hide themselves. A side with nothing in it is left out. */
typedef enum {
    ODD_SLOT_TOOLS,     /* the start of the tool bar */
    ODD_SLOT_SWITCHES,  /* its end, before the zoom buttons */
    ODD_SLOT_BANNER,    /* under the tool bar */
    ODD_SLOT_OUTLINE,   /* the start side, from the top: layers and outline */
    ODD_SLOT_INSPECTOR, /* the end side, above the problems */
    ODD_SLOT_PANEL,  /* one widget at the far end; in a narrow page the end side makes way for it */
    ODD_SLOT_STATUS, /* between the hint and the pointer's place */
    ODD_SLOT_SECOND_PANE, /* one widget, which shares the canvas's room while it is visible */
    ODD_SLOT_CONTENT,     /* one widget in place of the canvas, for a page that shows no map */
} OddSlot;

/* Adds its tools, actions and panels to a new page. It keeps its state with
 * g_object_set_data_full(). */
typedef void OddPageFeature(OddPage *page);

/* Makes one of a subclass. `features` is NULL, or ends with NULL. */
OddPage *odd_page_new(GType type, OddDocument *document, OddPageFeature *const *features);

OddDocument *odd_page_document(OddPage *self);
OddProblemWatch *odd_page_watch(OddPage *self);
OddCanvas *odd_page_canvas(OddPage *self);
const char *odd_page_subtitle(OddPage *self);

void odd_page_add(OddPage *self, OddSlot slot, GtkWidget *widget);

/* For a page whose end side has either the problems or the inspector, and never both. */
void odd_page_show_problems_alone(OddPage *self, bool alone);

/* Adds a button for each of the page's actions that `names` lists, between spaces. "|" is a
 * separator. Returns their box. */
GtkWidget *odd_page_add_buttons(OddPage *self, OddSlot slot, const char *names);

/* `data` goes to the callbacks, and must live as long as the page. */
void odd_page_add_actions(OddPage *self, const OddActionTable *table, void *data);
OddActionSet *odd_page_actions(OddPage *self);

/* Asks the actions again for their states. That follows each action and each of the document's
 * signals by itself. */
void odd_page_update_actions(OddPage *self);

/* Shows a view, which must live as long as the page, with the tool that it has in hand. */
void odd_page_set_view(OddPage *self, OddView *view);

/* The tool in hand, of the view on show. Setting one, which must live as long as the page, ends
 * what the last was doing. */
OddTool *odd_page_tool(OddPage *self);
void odd_page_set_tool(OddPage *self, OddTool *tool);

/* Sets the text of the status line. */
void odd_page_set_hint(OddPage *self, const char *hint);

/* Shows a message for a moment, in place of the last. */
void odd_page_notify(OddPage *self, const char *message);

/* Takes the draft and the error of a command, and commits the one or shows the other. */
void odd_page_conclude(OddPage *self, void *draft, GError *error);

/* Opens a menu at the pointer, of those of the listed actions that are enabled. `names` is as for
 * odd_page_add_buttons(). */
void odd_page_show_menu(OddPage *self, const char *names);

/* Has each such menu end with a section of these actions. `names` is static. */
void odd_page_set_menu_ending(OddPage *self, const char *names);

/* Ends what is half done: a drag is cancelled, and a value being typed is taken. */
void odd_page_settle(OddPage *self);
