/* What makes a lane map unsound or odd: a problem, and a list of them. */
#pragma once

#include "shared/base/verdict.h"

/* By rule. After each kind come the objects that it names, in order. */
typedef enum {
    ODD_LANE_PROBLEM_NO_LANE,
    ODD_LANE_PROBLEM_TOO_MANY_LANES, /* the first lane past the limit */
    ODD_LANE_PROBLEM_NO_POLYLINE,    /* the lane */
    ODD_LANE_PROBLEM_LONG_LANE,      /* the lane */
    ODD_LANE_PROBLEM_UNNAMED_LANE,   /* the lane */
    ODD_LANE_PROBLEM_REPEATED_NAME,  /* the later lane and the earlier */

    ODD_LANE_PROBLEM_NO_BASE,
    ODD_LANE_PROBLEM_SIDELESS_BASE, /* the base */
    ODD_LANE_PROBLEM_SECOND_BASE,   /* the later base and the first */

    ODD_LANE_PROBLEM_REVERSED_LANE, /* the lane */
    ODD_LANE_PROBLEM_STRAY_END,     /* the lane and the base */

    ODD_LANE_PROBLEM_NO_SIDE,         /* the factory or tower */
    ODD_LANE_PROBLEM_UNKNOWN_LANE,    /* the factory or tower */
    ODD_LANE_PROBLEM_SECOND_FACTORY,  /* the later factory and the first */
    ODD_LANE_PROBLEM_TOO_MANY_TOWERS, /* the first tower past the limit, and the lane */
    ODD_LANE_PROBLEM_NO_FACTORY,

    ODD_LANE_PROBLEM_UNKNOWN_UNIT, /* the factory */

    ODD_LANE_PROBLEM_MISSING_FILE,

    ODD_LANE_PROBLEM_BAD_NUMBER, /* the lane or building, unless it is the map's size */

    /* Warnings, which break no rule. */
    ODD_LANE_PROBLEM_FAR_FROM_LANE, /* the factory or tower, and the lane */
    ODD_LANE_PROBLEM_IDLE_LANE,     /* the lane, on which one side has no factory */
    ODD_LANE_PROBLEM_OUTSIDE,       /* the lane or building */
    ODD_LANE_PROBLEM_BAD_PROJECT,

    ODD_N_LANE_PROBLEM_KINDS,
} OddLaneProblemKind;

typedef struct {
    OddLaneProblemKind kind;
    OddId objects[2]; /* 0 for none */
    bool has_place;
    OddVec at;     /* in the map's pixels */
    char *message; /* a translated sentence that names the objects, as a GRefString */
    char *english; /* the same, untranslated */
} OddLaneProblem;

/* From 1 to 7, or 0 for a warning. */
int odd_lane_problem_rule(OddLaneProblemKind kind);

/* The message after the rule and the place, on one line. To g_free(). */
char *odd_lane_problem_describe(const OddLaneProblem *problem);

/* It borrows from the problem. */
OddFinding odd_lane_problem_finding(const OddLaneProblem *problem);

/* An empty array of OddLaneProblem that owns their messages. */
GArray *odd_lane_problems_new(void);

/* Appends `problem` with this message, which is marked with N_() and translated here. */
void odd_lane_problems_add(GArray *problems, OddLaneProblem problem, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* True if there are none. Else sets an ODD_ERROR_UNSOUND that blames the file `name` and lists the
 * first of them, one a line. */
bool odd_lane_problems_require_none(const GArray *problems, const char *name, GError **error);

/* Always false: the same list under a heading of the caller's. */
bool odd_lane_problems_fail(const GArray *problems, const char *heading, GError **error);
