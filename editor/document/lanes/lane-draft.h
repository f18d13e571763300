/* An edit of a lane map in the making: a private copy of the map and the selection, for commands to
 * change. It shares all that it leaves alone, so it is cheap, and may go to another thread. */
#pragma once

#include "shared/lanes/lane-map.h"

enum {
    ODD_WHOLE_OBJECT = -1
};

/* An object of the map, or one waypoint of a lane. */
typedef struct {
    OddId object;
    int point; /* its index, or ODD_WHOLE_OBJECT */
} OddLaneRef;

typedef struct {
    OddTmx *map;
    GArray *selection; /* OddLaneRef, sorted and distinct */
    OddId layer;       /* the current layer, of any kind; 0 for none */
    bool symmetric;    /* commands repeat what they do for the other side */
    const char *label; /* translated and static: what the last command did, for Undo to show */
    bool unrelated;    /* the map was read anew, and is no edit of the one that it replaces */
} OddLaneDraft;

/* Takes the map. Nothing is selected, and the topmost tile layer is the current one. */
OddLaneDraft *odd_lane_draft_new(OddTmx *map);
OddLaneDraft *odd_lane_draft_copy(const OddLaneDraft *draft);
void odd_lane_draft_free(OddLaneDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddLaneDraft, odd_lane_draft_free)

/* Forgets what is selected or current, but no longer in the map. A command that removes layers,
 * objects or waypoints ends with this. */
void odd_lane_draft_prune(OddLaneDraft *draft);

static inline OddLaneRef odd_lane_ref(OddId object)
{
    return (OddLaneRef){object, ODD_WHOLE_OBJECT};
}

/* An empty selection, to g_array_unref(). */
GArray *odd_lane_selection_new(void);
bool odd_lane_selection_equal(const GArray *a, const GArray *b);
bool odd_lane_selection_has(const GArray *selection, OddLaneRef ref);

/* Puts it in, or takes it out. */
void odd_lane_selection_set(GArray *selection, OddLaneRef ref, bool selected);

/* The one object that is selected, whole or by some waypoints; else 0. */
OddId odd_lane_selection_object(const GArray *selection);
