/* The tools, which turn what the pointer does in a quarter into commands. They have no GTK and no
 * state of their own. */
#pragma once

#include "editor/document/town/town-document.h"
#include "editor/frame/gesture.h"
#include "editor/town/tools/pick.h"

typedef struct OddTool OddTool;

/* What a tool works on. The document shows a quarter. */
typedef struct {
    const OddTool *tool;
    OddDocument *document;
    OddListSet visible; /* what may be picked */
    OddGesture gesture;
    bool holding; /* for the tool: whether the press took hold of an object, and of which */
    OddRef held;
} OddToolContext;

/* Any function may be NULL. One that fails says why, and leaves the document as it was. */
struct OddTool {
    const char *name; /* for actions */
    const char *hint; /* untranslated */
    const char *cursor;
    bool needs_paths; /* to be on show */
    const void *data;
    void (*press)(OddToolContext *context);
    bool (*drag)(OddToolContext *context, GError **error);
    bool (*release)(OddToolContext *context, GError **error);
    void (*paint)(const OddToolContext *context, cairo_t *cr); /* over the map, in metres */
};

extern const OddTool odd_select_tool;
extern const OddTool odd_building_tool, odd_wall_tool, odd_fence_tool, odd_prop_tool;
extern const OddTool odd_node_tool, odd_edge_tool;

/* Rounds a place or an offset to a step that suits the zoom: a metre, 10 cm or 1 cm. */
OddPoint odd_tool_round(const OddToolContext *context, OddVec metres);

/* Finds the object of one of `lists` under the pointer. */
bool odd_tool_pick(const OddToolContext *context, OddListSet lists, OddRef *ref);
