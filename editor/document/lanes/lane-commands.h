/* The edits of a lane map's objects. Each labels its draft, pins what it touches and, if the draft
 * is symmetric, does the same for the other side. Most work on the selection. A command that is
 * refused gives its reason, and its draft is then to be thrown away. */
#pragma once

#include "editor/document/lanes/lane-draft.h"
#include "generator/lanes/generate.h"

/* Adding, moving and deleting: lane-commands.c */

/* Adds what odd_plan_lane() makes of the line, and any base that is missing at its ends. */
bool odd_lane_command_add_lane(OddLaneDraft *draft, OddPolyline drawn, GError **error);

/* Takes what odd_plan_building() gives. A side's second base moves its first instead. */
bool odd_lane_command_place(OddLaneDraft *draft, const OddBuilding *building, GError **error);

/* Adds a waypoint after the one at index `piece`, and selects it alone. */
void odd_lane_command_insert(OddLaneDraft *draft, OddId lane, guint piece, OddVec at);

/* A whole lane leaves its ends at their bases. Of two selected twins, the one on the half of `lead`
 * goes this way and the other is its image. */
void odd_lane_command_move(OddLaneDraft *draft, OddVec by, OddSide lead);

/* The same for any change of place, such as a flip. */
void odd_lane_command_transform(OddLaneDraft *draft, const OddTransform *transform, OddSide lead);

void odd_lane_command_reverse(OddLaneDraft *draft);

/* A lane takes its factories and towers with it, and keeps at least two waypoints. */
bool odd_lane_command_delete(OddLaneDraft *draft, GError **error);

/* Values: lane-values.c */

/* A new selection of the selected objects, each whole, with their twins if the draft is symmetric.
 */
OddSelection *odd_lane_targets(const OddLaneDraft *draft);

/* These two are for one selected object. A lane's buildings follow its name, which must be its own.
 */
bool odd_lane_command_rename(OddLaneDraft *draft, const char *name, GError **error);
void odd_lane_command_set_type(OddLaneDraft *draft, const char *type);

/* For each selected building that has such a value. */
void odd_lane_command_set_side(OddLaneDraft *draft, OddSide side);
void odd_lane_command_set_lane(OddLaneDraft *draft, const char *lane);
void odd_lane_command_set_unit(OddLaneDraft *draft, const char *unit);

void odd_lane_command_pin(OddLaneDraft *draft, bool pinned);

/* Whether the selection has a lane or a building, and all of those are pinned. */
bool odd_lane_selection_is_pinned(const OddSelection *selection, const OddTmx *map);

/* Slow ones: lane-rebuild.c */

/* It also takes a pinned layer of roads, and unpins it. */
bool odd_lane_command_repaint_roads(OddLaneDraft *draft, GError **error);

/* Runs that stage and the later ones again, around the pins. */
bool odd_lane_command_reroll(OddLaneDraft *draft, guint64 seed, OddLaneStage from, GError **error);
