/* The unlimited list of a document's undoable steps, and where in it the file was last saved.
 * It never looks inside a change, so it serves every kind of map. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ODD_UNDO,
    ODD_REDO,
} OddDirection;

/* Names the content at one place in a history. No other content ever gets the same one. */
typedef guint OddRevision;

#define ODD_NO_REVISION G_MAXUINT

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

OddRevision odd_history_revision(const OddHistory *history);
void odd_history_mark_saved(OddHistory *history, OddRevision revision);
bool odd_history_is_saved(const OddHistory *history);
