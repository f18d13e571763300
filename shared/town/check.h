/* The soundness checker. It takes any town, however wrong, and its lists of OddProblem are in a
 * fixed order and the caller's to g_array_unref(). */
#pragma once

#include "shared/town/problem.h"
#include "shared/town/town.h"

/* What rules 2, 4, 5, 6 and 8 forgive, in metres. */
#define ODD_SLACK 0.02

/* Far below a centimetre and far above rounding, so that a case just on a limit is forgiven. */
#define ODD_EPSILON 1e-7

/* Rule 6 keeps this depth inward of a gate free of solids, in metres. */
#define ODD_GATE_THRESHOLD 1.0

enum {
    ODD_MIN_GATE_WIDTH = 100,       /* in centimetres */
    ODD_MAX_QUARTER_PROBLEMS = 1000 /* of one kind; a quarter's further ones are left out */
};

/* All that one quarter can show alone: every rule but 7, whose paths may meet in other quarters,
 * and the parts of rules 1 and 3 that concern starts, links and other quarters. */
GArray *odd_quarter_check(const OddQuarter *quarter);

/* All eight rules. */
GArray *odd_town_check(const OddTown *town);

/* Both fail with an ODD_ERROR_UNSOUND that blames the file `name` and lists the problems. The
 * second asks only that ids are unique and that references resolve, so a town may have no starts.
 */
bool odd_town_require_sound(const OddTown *town, const char *name, GError **error);
bool odd_town_require_references(const OddTown *town, const char *name, GError **error);

/* Checks one town after another, and examines only the quarters that the last did not have. It
 * holds a reference to each of those, so edit them through odd_town_edit_quarter(). */
typedef struct OddChecker OddChecker;

OddChecker *odd_checker_new(void);
void odd_checker_free(OddChecker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddChecker, odd_checker_free)

/* The same list as odd_town_check() gives. */
GArray *odd_checker_run(OddChecker *checker, const OddTown *town);
