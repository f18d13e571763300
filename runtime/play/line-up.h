/* Who plays in the next match, from the menu's choices, the command line and the pack. */
#pragma once

#include "runtime/play/app.h"

/* Whether the menu offers that AI on such a map. */
bool odd_line_up_offers(OddPlayerKind kind, OddMapKind map);

/* Whom the user faces on the shelf's map, which must have loaded. */
OddPlayer odd_line_up_opponent(const OddApp *app);

/* Refuses players that the command line names, and that do not suit that map. */
bool odd_line_up_check(const OddApp *app, GError **error);

/* Fills in the seats, the teams and `peaceful` for that map. */
bool odd_line_up_seat(const OddApp *app, OddWish wish, OddSetup *setup, GError **error);
