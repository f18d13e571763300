/* What the commands in this folder share. Each works in the quarter of the draft's selection. */
#pragma once

#include "editor/document/town/town-draft.h"
#include "generator/quarter/build.h"

typedef enum {
    ODD_VERB_MOVE,
    ODD_VERB_TURN,
    ODD_VERB_ADD,
    ODD_VERB_DELETE,
    ODD_VERB_CHANGE,
    ODD_N_VERBS,
} OddVerb;

/* The upright rectangle round some centres, ends and bends. */
typedef struct {
    OddPoint min, max;
} OddExtent;

#define ODD_NO_EXTENT ((OddExtent){{G_MAXINT32, G_MAXINT32}, {G_MININT32, G_MININT32}})

/* Grows it round those of one more object. */
OddExtent odd_extent_with(OddExtent extent, OddList list, const OddObject *object);

static inline OddPoint odd_extent_centre(OddExtent extent)
{
    return (OddPoint){(extent.min.x + extent.max.x) / 2, (extent.min.y + extent.max.y) / 2};
}

/* Labels the draft by what is selected. */
void odd_edit_label(OddTownDraft *draft, OddVerb verb);

/* A reference to the quarter as it is now. Take it before odd_town_draft_quarter(), and it stays
 * so. */
OddQuarter *odd_edit_begin(const OddTownDraft *draft);

/* False for a rough draft, and in a quarter whose pattern is `none`. */
bool odd_edit_may_refit(const OddTownDraft *draft, const OddQuarter *quarter);

/* Ends a command. It repeats what differs from `before` on the other side of a symmetric quarter.
 * If it may refit, unpinned things then make way, and the streets' surroundings and regions follow.
 */
bool odd_edit_refit(OddTownDraft *draft, const OddQuarter *before, GError **error);

/* The same for a command that has moved the selection, which may hold doors. */
bool odd_edit_settle(OddTownDraft *draft, const OddQuarter *before, GError **error);

/* Whether a door that is not selected itself stands against the object, and so moves with it. */
bool odd_door_goes_with(const OddGate *door, OddRef ref, const OddSelection *selection,
                        const OddQuarter *quarter);

/* The seed and the style of one of the town's quarters. */
OddBuildOptions odd_edit_options(const OddTown *town, const OddQuarter *quarter);

/* Takes the objects that are gone out of the selection. */
void odd_edit_prune_selection(OddTownDraft *draft);

/* After regenerating, when the id of anything else may have gone to another object. */
void odd_edit_keep_pinned_selected(OddTownDraft *draft);

void odd_edit_select_only(OddTownDraft *draft, OddRef ref);

/* Pins an object that is there; for an edge, its nodes. */
void odd_edit_pin(OddQuarter *quarter, OddRef ref, bool pinned);

/* Adds an object as it is, and selects it alone. */
bool odd_edit_append(OddTownDraft *draft, OddList list, const OddObject *object, GError **error);

/* Fails if the quarter's pattern lets that stage make nothing. */
bool odd_edit_require_generated(const OddQuarter *quarter, OddStage stage, GError **error);

bool odd_edit_require_room(const OddQuarter *quarter, guint more, GError **error);
bool odd_edit_require_inside(const OddQuarter *quarter, OddPoint at, GError **error);
bool odd_edit_require_node(const OddQuarter *quarter, OddId id, GError **error);
