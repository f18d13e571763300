/* The choice of one side's player: an AI at any level and with any persona, or the user's bot. */
#pragma once

#include "editor/document/rulebook.h"

#include <gtk/gtk.h>

#define ODD_TYPE_PLAYER_CHOICE (odd_player_choice_get_type())
G_DECLARE_FINAL_TYPE(OddPlayerChoice, odd_player_choice, ODD, PLAYER_CHOICE, GtkBox)

/* It keeps what was chosen, if that is still on offer. */
void odd_player_choice_offer(OddPlayerChoice *self, OddMapKind kind, const OddRulebook *rulebook);

/* As a command line spells it. Interned. */
const char *odd_player_choice_get(OddPlayerChoice *self);
