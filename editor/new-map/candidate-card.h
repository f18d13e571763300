/* One seed in the grid of candidates, with its map's portrait once that has been made. */
#pragma once

#include "editor/new-map/portrait.h"

#include <gtk/gtk.h>

#define ODD_TYPE_CANDIDATE_CARD (odd_candidate_card_get_type())
G_DECLARE_FINAL_TYPE(OddCandidateCard, odd_candidate_card, ODD, CANDIDATE_CARD, GtkFlowBoxChild)

/* It stands for this seed from now on. The old portrait fades until the next is shown. */
void odd_candidate_card_set_seed(OddCandidateCard *self, const char *seed);
const char *odd_candidate_card_seed(OddCandidateCard *self);

/* Takes the portrait. With NULL, `title` says why there is none. */
void odd_candidate_card_show(OddCandidateCard *self, const char *title, OddPortrait *portrait);
