/* The text of a save: the entry save.json, with a match's state and its AIs' memory. */
#pragma once

#include "runtime/match/match.h"

GBytes *odd_save_write(OddMatch *match);

/* Into a match that has not begun, and that after a failure can only be freed. `saved` has the
 * seats as the file names them, and any other player keeps its empty memory. `name` is to be
 * blamed. */
bool odd_save_read(GBytes *text, const char *name, const OddSetup *saved, OddMatch *match,
                   GError **error);
