/* An edit of a lane map in the making: a private copy of the map and the selection, for commands to
 * change. It shares all that it leaves alone, so it is cheap, and may go to another thread. */
#pragma once

#include "editor/document/draft-type.h"
#include "shared/lanes/lane-map.h"

/* The lists of a lane map's selection. */
enum {
    ODD_LANE_OBJECTS
};

/* A ref's part is this, or the index of one waypoint of a lane. */
enum {
    ODD_WHOLE_OBJECT = -1
};

/* Tiles that have been moved or pasted, with what they cover: see tile-block.h. */
typedef struct OddFloating OddFloating;
void odd_floating_unref(OddFloating *floating);

typedef struct {
    ODD_DRAFT_HEAD; /* the selection's layer is the current one, of any kind; 0 for none */
    OddTmx *map;
    bool symmetric;        /* commands repeat what they do for the other side */
    bool unrelated;        /* the map was read anew, and is no edit of the one that it replaces */
    bool one_layer;        /* selected cells are those of the current layer, rather than of all */
    OddFloating *floating; /* or NULL; copies share it */
} OddLaneDraft;

/* Takes the map. Nothing is selected, and the topmost layer with tiles is the current one. */
OddLaneDraft *odd_lane_draft_new(OddTmx *map);
OddLaneDraft *odd_lane_draft_copy(const OddLaneDraft *draft);
void odd_lane_draft_free(OddLaneDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddLaneDraft, odd_lane_draft_free)

/* Forgets what is selected or current, but no longer in the map. A command that removes layers,
 * objects or waypoints ends with this. */
void odd_lane_draft_prune(OddLaneDraft *draft);

static inline OddRef odd_waypoint_ref(OddId lane, int index)
{
    return (OddRef){ODD_LANE_OBJECTS, lane, index};
}

static inline OddRef odd_lane_ref(OddId object)
{
    return odd_waypoint_ref(object, ODD_WHOLE_OBJECT);
}

/* The one object that is selected, whole or by some waypoints; else 0. */
OddId odd_lane_selection_object(const OddSelection *selection);

/* Around a line's points, or else the object's middle. */
OddBounds odd_lane_object_bounds(const OddTmxObject *object);

/* Likewise around the selected objects and waypoints. */
OddBounds odd_lane_selection_bounds(const OddSelection *selection, const OddTmx *map);
