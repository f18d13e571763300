/* Keeps a document's list of problems up to date, checking on another thread after each change.
 * It emits "changed", with no arguments, whenever a check ends. */
#pragma once

#include "editor/document/document.h"

#define ODD_TYPE_PROBLEM_WATCH (odd_problem_watch_get_type())
G_DECLARE_FINAL_TYPE(OddProblemWatch, odd_problem_watch, ODD, PROBLEM_WATCH, GObject)

OddProblemWatch *odd_problem_watch_new(OddDocument *document);
OddDocument *odd_problem_watch_document(OddProblemWatch *self);

/* Problems of the document's own kind, until the next signal. They may lag behind the map, so
 * their ids may not resolve. */
const GArray *odd_problem_watch_problems(OddProblemWatch *self);

/* False until the first check has ended. */
bool odd_problem_watch_is_ready(OddProblemWatch *self);
