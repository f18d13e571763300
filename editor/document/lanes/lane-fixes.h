/* The obvious remedies for a lane map's problems. They are commands, but know no symmetry: the
 * other side has a problem of its own. */
#pragma once

#include "editor/document/lanes/lane-draft.h"
#include "shared/rules/units.h"

/* What breaks a rule, then the warnings: OddLaneProblem, to g_array_unref(). */
GArray *odd_lane_problems_of(const OddTmx *map, const OddUnits *units);

/* Translated, for a button; NULL if the kind has no fix. */
const char *odd_lane_fix_label(OddLaneProblemKind kind);

/* Refuses a problem that the map no longer has. */
bool odd_lane_command_fix(OddLaneDraft *draft, const OddLaneProblem *problem, const OddUnits *units,
                          GError **error);

/* Fixes in turn each problem that breaks a rule, as far as it can. */
void odd_lane_command_fix_all(OddLaneDraft *draft, const OddUnits *units);
