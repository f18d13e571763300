/* A draft: a copy of a quarter that is worked on, judged, and only then put in its place. */
#pragma once

#include "generator/quarter/build.h"
#include "generator/quarter/site.h"
#include "shared/town/problem.h"

typedef bool (*OddDoomed)(const OddQuarter *draft, OddList list, const OddObject *object,
                          const void *data);

/* Removes the objects of one list that `doomed` picks, and keeps the order of the rest. */
void odd_draft_remove(OddQuarter *draft, OddList list, OddDoomed doomed, const void *data);

/* Removes the edges that name a node that the draft lacks. */
void odd_draft_remove_loose_edges(OddQuarter *draft);

/* The draft must have both nodes. An edge is pinned if both are. */
void odd_draft_edge_ends(const OddQuarter *draft, const OddEdge *edge, OddVec ends[2]);
bool odd_draft_edge_is_pinned(const OddQuarter *draft, const OddEdge *edge);

bool odd_draft_serves_gate(const OddQuarter *draft, OddId node);

/* A copy with none but the pinned solids, in which streets can be laid through the rest. */
OddQuarter *odd_draft_copy_cleared(const OddQuarter *quarter);

/* A site in a quarter that is built. Its ids count up from `first_id`, so that those an edit has
 * freed are not given out again while larger ones are to be had. */
OddSite *odd_draft_reopen(OddQuarter *draft, const OddBuildOptions *options, OddId first_id);

/* Fails with ODD_ERROR_UNSOUND if the draft breaks a rule or its paths fall into more parts than
 * those of `original`, and names the pins at fault. With `lenient`, the problems that the original
 * has too are let pass. */
bool odd_draft_judge(const OddQuarter *draft, const OddQuarter *original, bool lenient,
                     GError **error);

/* Whether it lies between two or more pinned objects, and no others. */
bool odd_problem_names_only_pins(const OddQuarter *draft, const OddProblem *problem);

/* How many problems the draft has that the original lacks, other than those of its pins alone.
 * Gaps in the border are slow to find, and paths make no difference to them. */
guint odd_draft_count_new_faults(const OddQuarter *draft, const OddQuarter *original,
                                 bool with_leaks);

/* Puts a solid or an area like it on each part of `ground` in the place of the one at `index`. The
 * first keeps its id, and the others go to the end of the list with ids from `next_id`. Of a
 * building the largest part is the first, and mere splinters go. */
void odd_draft_reshape(OddQuarter *draft, OddList list, guint index, const OddPolygon *ground,
                       OddId *next_id);

/* Fails with ODD_ERROR_LIMIT. */
bool odd_draft_require_room(const OddQuarter *draft, GError **error);

/* Gives the quarter the draft's objects, and the draft its own. */
void odd_draft_adopt(OddQuarter *quarter, OddQuarter *draft);
void odd_draft_adopt_list(OddQuarter *quarter, OddQuarter *draft, OddList list);

/* How far a style's plan is stretched, at first, for a quarter of this size. */
double odd_draft_scale(const OddQuarter *quarter);
