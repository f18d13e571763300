/* What the tools share that turn the pointer's doings in a quarter into commands. Places are in
 * metres. toolbox.h has one of each. */
#pragma once

#include "editor/document/town/town-document.h"
#include "editor/frame/tool.h"
#include "editor/town/tools/pick.h"

typedef struct {
    OddListSet hidden, locked;
    OddCm step; /* of the grid */
    bool snaps; /* to it, unless Ctrl is down; and the other way round */
    bool snaps_to_points, snaps_to_sides, snaps_to_angles; /* unless Ctrl is down */
    bool holds_junctions;                                  /* unless Alt is down */
    /* May be NULL. Takes the draft of a large drag, to finish its refit and commit it later. */
    void (*refit_later)(void *page, OddTownDraft *draft);
    void *page;
} OddToolSettings;

/* Its document shows a quarter. Its type needs an OddListSet, to be on show and unlocked. */
typedef struct {
    ODD_TOOL_HEAD;
    const OddToolSettings *settings;
} OddQuarterTool;

/* Gives a struct that head both whole, as `base`, and member by member. */
#define ODD_QUARTER_TOOL_HEAD                                                                      \
    union {                                                                                        \
        OddQuarterTool base;                                                                       \
        struct {                                                                                   \
            ODD_TOOL_HEAD;                                                                         \
            const OddToolSettings *settings;                                                       \
        };                                                                                         \
    }

/* Those that are neither hidden nor locked. */
static inline OddListSet odd_pickable_lists(const OddToolSettings *settings)
{
    return ODD_ALL_LISTS & ~settings->hidden & ~settings->locked;
}

/* Makes the edit that the gesture stands for, in a draft of what was last committed. */
typedef bool OddToolCommand(const OddQuarterTool *tool, OddTownDraft *draft, GError **error);

/* A drag may pass through places that are refused, since only where it ends counts. The last
 * preview then stays, and this returns false. */
bool odd_tool_preview(const OddQuarterTool *tool, OddToolCommand *command);
bool odd_tool_commit(const OddQuarterTool *tool, OddToolCommand *command, GError **error);

/* The quarter as it was last committed, so without what the tool is previewing. */
const OddQuarter *odd_tool_quarter(const OddQuarterTool *tool);

/* To the grid. */
bool odd_tool_snaps(const OddQuarterTool *tool);

/* Rounds a place or an offset to the grid or, without snapping, to a step that suits the zoom: a
 * metre, 10 cm or 1 cm. */
OddPoint odd_tool_round(const OddQuarterTool *tool, OddVec metres);

/* Finds the object of one of `lists` under the pointer. */
bool odd_tool_pick(const OddQuarterTool *tool, OddListSet lists, OddRef *ref);
