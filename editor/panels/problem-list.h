/* The panel that lists what makes the town unsound.
 * It emits "chosen" (const OddProblem *problem) when the user asks to go to one. */
#pragma once

#include "editor/document/problem-watch.h"

#include <adwaita.h>

#define ODD_TYPE_PROBLEM_LIST (odd_problem_list_get_type())
G_DECLARE_FINAL_TYPE(OddProblemList, odd_problem_list, ODD, PROBLEM_LIST, AdwBin)

/* Once. */
void odd_problem_list_attach(OddProblemList *self, OddProblemWatch *watch);
