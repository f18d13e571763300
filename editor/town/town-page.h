/* The tab of a town: its graph, or one of its quarters. What it can do comes from its features.
 *
 * It emits "shown-changed", with no arguments, when the canvas has gone to another quarter or to
 * the graph, and once after the last feature has been added. */
#pragma once

#include "editor/document/town/town-document.h"
#include "editor/frame/page.h"

#define ODD_TYPE_TOWN_PAGE (odd_town_page_get_type())
G_DECLARE_FINAL_TYPE(OddTownPage, odd_town_page, ODD, TOWN_PAGE, OddPage)

/* When a widget shows. */
typedef enum {
    ODD_WITH_GRAPH,
    ODD_WITH_QUARTER,
    ODD_WITH_BARE_QUARTER, /* in which nothing is selected */
    ODD_WITH_OBJECTS,      /* of a quarter, that are selected */
} OddOccasion;

/* The id of the quarter on the canvas, or 0 for the town graph. */
OddId odd_town_page_shown(OddTownPage *self);

/* Shows a quarter, or with 0 the graph. `place`, in metres, comes to the middle; it may be NULL. */
void odd_town_page_go_to(OddTownPage *self, OddId quarter, const OddVec *place);

/* Gives the canvas its view for ODD_WITH_GRAPH or ODD_WITH_QUARTER. The view must live as long as
 * the page. Its feature repaints the canvas while it is on show. */
void odd_town_page_set_view(OddTownPage *self, OddOccasion occasion, OddView *view);

/* As odd_page_add() and odd_page_add_buttons(), for what shows only on that occasion. */
void odd_town_page_add(OddTownPage *self, OddSlot slot, OddOccasion occasion, GtkWidget *widget);
void odd_town_page_add_buttons(OddTownPage *self, OddSlot slot, OddOccasion occasion,
                               const char *names);

/* For an action's `enabled`: a quarter is on show; or the graph is. Both with no drag under way. */
bool odd_action_in_quarter(const OddActionContext *context);
bool odd_action_in_graph(const OddActionContext *context);
