/* Problems for people: they say "the inn" and "the door to Harbour" where scripts get ids. */
#pragma once

#include "shared/town/problem.h"
#include "shared/town/town.h"

/* What they call an object that the quarter has, with a capital. To g_free(). */
char *odd_object_in_words(const OddTown *town, const OddQuarter *quarter, OddProblemObject object);

/* A translated sentence, to g_free(). `quarter` is the problem's, and `town` tells where its gates
 * lead; either may be NULL. A problem that is about ids keeps its own message. */
char *odd_problem_in_words(const OddProblem *problem, const OddTown *town,
                           const OddQuarter *quarter);

/* The same for a problem of the town, in whichever quarter. */
char *odd_town_problem_in_words(const OddProblem *problem, const OddTown *town);
