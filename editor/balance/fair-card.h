/* Make It Fair in the Balance panel: the search, what it proposes, and applying that. */
#pragma once

#include "editor/frame/page.h"
#include "shared/base/side.h"

#define ODD_TYPE_FAIR_CARD (odd_fair_card_get_type())
G_DECLARE_FINAL_TYPE(OddFairCard, odd_fair_card, ODD, FAIR_CARD, GtkBox)

/* Gives the page the actions that apply and discard a proposal, and draws it on the page's map. */
void odd_fair_card_attach(OddFairCard *self, OddPage *page);

/* Searches on the page's map as it stands. The card shows itself when there is an answer. */
void odd_fair_card_search(OddFairCard *self, const char *const players[ODD_N_SIDES]);

/* What cancels the search under way, borrowed; or NULL. */
GCancellable *odd_fair_card_running(OddFairCard *self);
