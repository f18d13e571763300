/* The tools, which turn what the pointer does in a quarter into commands. They have no GTK and no
 * state of their own. */
#pragma once

#include "editor/document/town/town-document.h"
#include "editor/frame/gesture.h"
#include "editor/town/tools/handles.h"
#include "editor/town/tools/presets.h"
#include "editor/town/tools/route-line.h"

/* How near a street's end must come to another street, or a door to a wall, to join it. */
#define ODD_MAGNET_PIXELS 10.0

typedef struct OddTool OddTool;

/* What a tool works on. The document shows a quarter. */
typedef struct {
    const OddTool *tool;
    OddDocument *document;
    OddListSet pickable;
    OddGesture gesture;
    OddCm step;       /* of the grid */
    bool snaps;       /* to it, unless Ctrl is down; and the other way round */
    OddPreset preset; /* what the preset tool places */

    OddHandle grip; /* what the press took hold of, and which object that belongs to */
    OddRef held;

    OddRouteEnds ends;         /* the route tool sets them, */
    const OddRouteLine *route; /* and paints this, if it is not NULL */
} OddToolContext;

/* Any function may be NULL. One that fails says why, and leaves the document as it was. */
struct OddTool {
    const char *hint;        /* untranslated */
    OddListSet needs;        /* to be on show and unlocked */
    const OddPreset *preset; /* what it places, if that is always the same */
    void (*press)(OddToolContext *context);
    void (*drag)(OddToolContext *context);
    bool (*release)(OddToolContext *context, GError **error);
    void (*paint)(const OddToolContext *context, cairo_t *cr); /* over the map, in metres */
    const char *(*cursor)(const OddToolContext *context);      /* NULL for a crosshair */
};

extern const OddTool odd_select_tool, odd_street_tool, odd_preset_tool;
extern const OddTool odd_building_tool, odd_wall_tool, odd_fence_tool, odd_prop_tool;
extern const OddTool odd_node_tool, odd_edge_tool, odd_route_tool;

/* Makes the edit that the gesture stands for. It reads the draft, and never the document. */
typedef bool OddToolCommand(const OddToolContext *context, OddTownDraft *draft, GError **error);

/* A drag may pass through places that are refused, since only where it ends counts. */
void odd_tool_preview(const OddToolContext *context, OddToolCommand *command);
bool odd_tool_commit(const OddToolContext *context, OddToolCommand *command, GError **error);

bool odd_tool_snaps(const OddToolContext *context);

/* Rounds a place or an offset to the grid or, without snapping, to a step that suits the zoom: a
 * metre, 10 cm or 1 cm. */
OddPoint odd_tool_round(const OddToolContext *context, OddVec metres);

/* Likewise, and stops at the quarter's edge. */
OddPoint odd_tool_place(const OddToolContext *context, const OddQuarter *quarter, OddVec metres);

/* Where a street ends: on an end, a bend or the middle line of another that is near, else as above.
 */
OddPoint odd_tool_street_end(const OddToolContext *context, const OddQuarter *quarter,
                             OddVec metres, OddId except);

/* With Shift, `to` comes level with `from` or straight above or below it. */
OddVec odd_tool_square(const OddToolContext *context, OddVec from, OddVec to);

/* Finds the object of one of `lists` under the pointer. */
bool odd_tool_pick(const OddToolContext *context, OddListSet lists, OddRef *ref);

/* The lists that the tool in hand needs. */
OddListSet odd_tool_needs(const OddToolContext *context);
