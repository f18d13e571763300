/* The remedies behind fixes.h. Each finds the draft's selection empty, and in the problem's quarter
 * if the town has that. */
#pragma once

#include "editor/document/town/town-draft.h"
#include "generator/quarter/build.h"
#include "shared/base/polygon.h"
#include "shared/town/problem.h"

/* How much ground a remedy keeps free before a gate, in metres. */
#define ODD_GATE_APPROACH 4.0

typedef bool OddRemedy(OddTownDraft *draft, const OddProblem *problem, GError **error);

/* One of the objects that a problem names; the second is ready to be changed. */
OddRef odd_problem_ref(const OddProblem *problem, guint index);
OddAnyObject *odd_problem_object(OddTownDraft *draft, const OddProblem *problem, guint index);

/* Fills the gaps in the border of the draft's quarter, or else walls what is open of its rim. */
void odd_close_border(OddTownDraft *draft);

/* Takes a solid off some ground. A pinned building takes a short step if it can. Else a wall or an
 * outline is cut back if most of it stays, and anything else moves to where it has room. */
bool odd_clear_ground(OddTownDraft *draft, OddRef ref, const OddPolygon *ground, GError **error);

guint odd_count_path_parts(const OddQuarter *quarter);

/* Joins two parts of the paths by the shortest way: it cuts an opening in each wall and fence, and
 * bridges water. It cuts a pinned building only if there is no other way, as into a courtyard.
 * Returns false, and changes nothing, if there is none. */
bool odd_open_way(OddQuarter *quarter, const OddBuildOptions *options);

/* Always fails. */
bool odd_refuse_as_gone(GError **error);

/* For what one quarter shows alone. The quarter has the problem. */
OddRemedy odd_remedy_renumber_object, odd_remedy_mend_paths, odd_remedy_move_inside,
    odd_remedy_move_gate, odd_remedy_pull_shape_inside, odd_remedy_part_gates,
    odd_remedy_widen_gate, odd_remedy_clear_street, odd_remedy_part_buildings, odd_remedy_seal,
    odd_remedy_go_round, odd_remedy_clear_gate, odd_remedy_serve_door, odd_remedy_add_flag,
    odd_remedy_remove_item, odd_remedy_move_item;

/* For the rest, which each looks for itself, since checking a large town would be slow. */
OddRemedy odd_remedy_rename_quarter, odd_remedy_renumber_link, odd_remedy_choose_starts,
    odd_remedy_remove_link, odd_remedy_seal_gate, odd_remedy_match_gates, odd_remedy_reconnect;
