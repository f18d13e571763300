/* How commands change lanes and buildings: in a plain layout, whose difference is then written into
 * the map. */
#pragma once

#include "editor/document/lanes/mirror.h"
#include "shared/base/error.h"

typedef struct {
    OddLaneDraft *draft;
    OddLayout *before;
    OddLayout *after; /* a copy to change, and to add to with the id 0; nothing leaves it */
    OddMirror mirror; /* of `before` */
} OddLayoutEdit;

/* Labels the draft. */
OddLayoutEdit odd_layout_edit_begin(OddLaneDraft *draft, const char *label);
void odd_layout_edit_clear(OddLayoutEdit *edit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddLayoutEdit, odd_layout_edit_clear)

/* Writes and pins what differs, and selects the first addition. Then, with no pin, lanes' ends
 * follow their bases and buildings their lanes' names. */
bool odd_layout_edit_finish(OddLayoutEdit *edit, GError **error);

/* Each is NULL if the layout has none of that id. */
OddLane *odd_layout_lane_of(const OddLayout *layout, OddId id);
OddBuilding *odd_layout_building_of(const OddLayout *layout, OddId id);

/* The lane's waypoint at that side's end. */
OddVec *odd_lane_end(const OddLane *lane, OddSide side);

/* The base that a waypoint is the lane's end at, or NULL. */
const OddBuilding *odd_lane_base_at(const OddLayout *layout, const OddLane *lane, int point);

void odd_lane_reverse(OddLane *lane);

/* Puts a copy of `text` in place of a layout's string. */
void odd_layout_set_text(char **field, const char *text);

/* Other objects than lanes and buildings are left alone, since regenerating keeps them anyway. */
void odd_object_set_pinned(OddTmx *map, OddId object, bool pinned);

/* Moves an object of any kind, by a transform that keeps the axes or swaps them. Its size stays. */
void odd_object_transform(OddTmx *map, OddId id, const OddTransform *transform);
