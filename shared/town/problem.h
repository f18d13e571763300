/* What makes a town unsound: a problem, and a list of them as text or as an error. */
#pragma once

#include "shared/base/verdict.h"
#include "shared/town/quarter.h"

/* By rule. After each kind come the objects that it names, in order. */
typedef enum {
    ODD_PROBLEM_REPEATED_QUARTER_ID,
    ODD_PROBLEM_REPEATED_QUARTER_NAME,
    ODD_PROBLEM_REPEATED_LINK_ID,
    ODD_PROBLEM_REPEATED_OBJECT_ID, /* the later object */
    ODD_PROBLEM_MISSING_START,
    ODD_PROBLEM_SAME_STARTS,
    ODD_PROBLEM_MISSING_GATE,
    ODD_PROBLEM_MISSING_GATE_NODE, /* the gate */
    ODD_PROBLEM_MISSING_EDGE_NODE, /* the edge's two nodes */

    ODD_PROBLEM_OUTSIDE,       /* the object */
    ODD_PROBLEM_GATES_OVERLAP, /* two gates */

    ODD_PROBLEM_NARROW_GATE,   /* the gate */
    ODD_PROBLEM_UNLINKED_GATE, /* the gate */
    ODD_PROBLEM_SHARED_GATE,   /* the gate */
    ODD_PROBLEM_UNEQUAL_GATES, /* the link's first gate */

    ODD_PROBLEM_SOLID_ON_STREET,   /* the solid and the street */
    ODD_PROBLEM_BUILDINGS_OVERLAP, /* two solids */

    ODD_PROBLEM_GAP,       /* the solids on either side of it */
    ODD_PROBLEM_OPEN_EDGE, /* none: no one gap between two solids explains it */

    ODD_PROBLEM_BLOCKED_NODE,      /* the node, and what blocks it: a solid, water or a door */
    ODD_PROBLEM_BLOCKED_EDGE,      /* its two nodes and what blocks it */
    ODD_PROBLEM_BLOCKED_GATE,      /* the gate and what blocks it */
    ODD_PROBLEM_BLOCKED_GATE_PATH, /* the gate, its node and what blocks the way */
    ODD_PROBLEM_NODE_BEHIND_DOOR,  /* the door and its node */

    ODD_PROBLEM_DISCONNECTED, /* a node of the part that is cut off */

    ODD_PROBLEM_NO_FLAG,
    ODD_PROBLEM_EXTRA_FLAG,       /* the item */
    ODD_PROBLEM_UNREACHABLE_ITEM, /* the item */

    ODD_N_PROBLEM_KINDS,
} OddProblemKind;

typedef struct {
    OddList list;
    OddId id;
} OddProblemObject;

typedef struct {
    OddProblemKind kind;
    OddId quarter; /* 0 for a problem of the whole town */
    OddId link;    /* 0 unless a link is at fault */
    /* Objects of that quarter. Those not in use come last, and have the id 0. */
    OddProblemObject objects[ODD_MAX_PROBLEM_OBJECTS];
    bool has_place;
    OddVec at;     /* in that quarter, in metres */
    char *message; /* a translated sentence that names the objects, as a GRefString */
    char *english; /* the same, untranslated */
} OddProblem;

/* From 1 to 8. */
int odd_problem_rule(OddProblemKind kind);

/* As spelled in JSON, such as "blocked-edge". */
const char *odd_problem_kind_name(OddProblemKind kind);

guint odd_problem_count_objects(const OddProblem *problem);

/* The message after the rule, the quarter and the place, on one line. To g_free(). */
char *odd_problem_describe(const OddProblem *problem);

/* Likewise with another message, which it takes. */
char *odd_problem_describe_as(const OddProblem *problem, char *message);

/* It borrows from the problem. */
OddFinding odd_problem_finding(const OddProblem *problem);

/* An empty array of OddProblem that owns their messages. */
GArray *odd_problems_new(void);

/* Appends `problem` with this message, which is marked with N_() and translated here. */
void odd_problems_add(GArray *problems, OddProblem problem, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void odd_problems_extend(GArray *problems, const GArray *more);

/* True if there are none. Else sets an ODD_ERROR_UNSOUND that blames the file `name` and lists the
 * first of them, one a line. */
bool odd_problems_require_none(const GArray *problems, const char *name, GError **error);
