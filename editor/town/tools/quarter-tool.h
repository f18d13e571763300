/* The tools that turn what the pointer does in a quarter into commands. Places are in metres. */
#pragma once

#include "editor/document/town/town-document.h"
#include "editor/frame/tool.h"
#include "editor/town/tools/handles.h"
#include "editor/town/tools/presets.h"
#include "editor/town/tools/route-line.h"

/* How near a street's end must come to another street, or a door to a wall, to join it. */
#define ODD_MAGNET_PIXELS 10.0

/* What a page's tools share. */
typedef struct {
    OddListSet hidden, locked;
    OddCm step; /* of the grid */
    bool snaps; /* to it, unless Ctrl is down; and the other way round */
} OddToolSettings;

/* Its document shows a quarter. Its type needs an OddListSet, to be on show and unlocked. */
typedef struct {
    ODD_TOOL_HEAD;
    const OddToolSettings *settings;
    OddPreset preset; /* what a preset tool places */

    OddHandle grip; /* what the press took hold of, and which object that belongs to */
    OddRef held;
    OddRouteEnds ends;         /* the route tool sets them, */
    const OddRouteLine *route; /* and paints this, if it is not NULL */
} OddQuarterTool;

extern const OddToolType odd_select_tool, odd_street_tool, odd_preset_tool;
extern const OddToolType odd_building_tool, odd_wall_tool, odd_fence_tool, odd_prop_tool;
extern const OddToolType odd_node_tool, odd_edge_tool, odd_route_tool;

/* Those that are neither hidden nor locked. */
static inline OddListSet odd_pickable_lists(const OddToolSettings *settings)
{
    return ODD_ALL_LISTS & ~settings->hidden & ~settings->locked;
}

/* Makes the edit that the gesture stands for. It reads the draft, and never the document. */
typedef bool OddToolCommand(const OddQuarterTool *context, OddTownDraft *draft, GError **error);

/* A drag may pass through places that are refused, since only where it ends counts. */
void odd_tool_preview(const OddQuarterTool *context, OddToolCommand *command);
bool odd_tool_commit(const OddQuarterTool *context, OddToolCommand *command, GError **error);

bool odd_tool_snaps(const OddQuarterTool *context);

/* Rounds a place or an offset to the grid or, without snapping, to a step that suits the zoom: a
 * metre, 10 cm or 1 cm. */
OddPoint odd_tool_round(const OddQuarterTool *context, OddVec metres);

/* Likewise, and stops at the quarter's edge. */
OddPoint odd_tool_place(const OddQuarterTool *context, const OddQuarter *quarter, OddVec metres);

/* Where a street ends: on an end, a bend or the middle line of another that is near, else as above.
 */
OddPoint odd_tool_street_end(const OddQuarterTool *context, const OddQuarter *quarter,
                             OddVec metres, OddId except);

/* With Shift, `to` comes level with `from` or straight above or below it. */
OddVec odd_tool_square(const OddQuarterTool *context, OddVec from, OddVec to);

/* Finds the object of one of `lists` under the pointer. */
bool odd_tool_pick(const OddQuarterTool *context, OddListSet lists, OddRef *ref);

/* The lists that a tool needs. */
OddListSet odd_tool_needs(const OddTool *tool);
