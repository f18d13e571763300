/* What the checker learns from one quarter alone. */
#pragma once

#include "shared/town/problem.h"
#include "shared/town/shape.h"

/* A connected part of a quarter's path-graph. */
typedef struct {
    guint first_node, n_nodes;
} OddPathPart;

/* Immutable, and counted by g_rc_box_acquire(). */
typedef struct {
    OddQuarter *quarter; /* a reference */
    GArray *problems;
    guint n_parts;
    OddPathPart *parts;
    int *gate_parts; /* the part that serves each gate, or -1 */
} OddQuarterReport;

OddQuarterReport *odd_quarter_report_new(const OddQuarter *quarter);
void odd_quarter_report_unref(OddQuarterReport *report);

/* As odd_quarter_check(), without the slow search for gaps in the border. */
GArray *odd_quarter_check_but_leaks(const OddQuarter *quarter);

/* Appends the quarter's problems under rule 1, and no others. */
void odd_quarter_check_references(const OddQuarter *quarter, GArray *problems);

/* A problem at a place, which names up to three objects: {ODD_LIST_GATES, gate->id}, … */
#define ODD_PROBLEM_AT(KIND, in_quarter, place, ...)                                               \
    ((OddProblem){.kind = ODD_PROBLEM_##KIND,                                                      \
                  .quarter = (in_quarter)->id,                                                     \
                  .has_place = true,                                                               \
                  .at = (place),                                                                   \
                  .objects = {__VA_ARGS__}})
