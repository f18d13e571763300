/* The game that a tab has started. It follows the tab's edits and rules, and ends with the tab. It
 * is the label that says so in the status line. */
#pragma once

#include "editor/frame/page.h"

#define ODD_TYPE_PLAYTEST (odd_playtest_get_type())
G_DECLARE_FINAL_TYPE(OddPlaytest, odd_playtest, ODD, PLAYTEST, AdwBin)

/* The page owns it. */
OddPlaytest *odd_playtest_add_to(OddPage *page);

/* Starts oddtown-play on the document as it stands, in place of a game that is running, or says why
 * not. Takes `options`. */
void odd_playtest_start(OddPlaytest *self, char **options);

void odd_playtest_stop(OddPlaytest *self);
bool odd_playtest_is_running(OddPlaytest *self);
