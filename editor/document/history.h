/* The unlimited list of a document's undoable steps, and where in it the file was last saved.
 * It never looks inside a change, so it serves every kind of map. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ODD_UNDO,
    ODD_REDO,
} OddDirection;

typedef struct OddHistory OddHistory;

/* It starts out saved. */
OddHistory *odd_history_new(GDestroyNotify free_change);
void odd_history_free(OddHistory *history);

/* Takes a change that has been made, and forgets whatever could have been redone. */
void odd_history_push(OddHistory *history, const char *label, void *change);

/* The label of the next step that way, or NULL if there is none. */
const char *odd_history_label(const OddHistory *history, OddDirection direction);

/* Passes one step, and lends its change for the caller to revert or repeat. NULL if none. */
const void *odd_history_step(OddHistory *history, OddDirection direction);

void odd_history_mark_saved(OddHistory *history);
bool odd_history_is_saved(const OddHistory *history);
