/* The panel that lists what makes a map unsound.
 *
 * Signals, each with an element of the watch's array:
 *   "describe" (const void *problem, OddProblemRow *row)  to fill in its row
 *   "chosen" (const void *problem)                        the user asks to go to it
 *   "fix-chosen" (const void *problem)                    the user asks for its fix */
#pragma once

#include "editor/document/problem-watch.h"

#include <adwaita.h>

typedef struct {
    const char *message; /* borrowed, like `fix` */
    char *place;         /* the list frees it */
    const char *fix;     /* the label of a button that mends it, or NULL */
    char *own_message;   /* NULL, or the message if the list is to free it */
} OddProblemRow;

#define ODD_TYPE_PROBLEM_LIST (odd_problem_list_get_type())
G_DECLARE_FINAL_TYPE(OddProblemList, odd_problem_list, ODD, PROBLEM_LIST, AdwBin)

/* Once. `no_problems` is untranslated, or NULL to say that the map is sound. */
void odd_problem_list_attach(OddProblemList *self, OddProblemWatch *watch, const char *no_problems);
