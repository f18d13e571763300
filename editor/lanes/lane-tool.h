/* What the pointer does on a lane map. A tool has no GTK, and is the first member of the struct
 * that holds its state. Places are in the map's pixels. */
#pragma once

#include "editor/document/lanes/lane-document.h"
#include "editor/frame/view.h"

typedef struct OddLaneTool OddLaneTool;

/* Static. Only `hint` and `point` are required. */
typedef struct {
    const char *hint; /* untranslated, for the status line */
    /* Failing cancels the gesture. After ODD_POINTER_CANCEL the view drops any preview. */
    bool (*point)(OddLaneTool *tool, OddPointerEvent event, const OddGesture *gesture,
                  GError **error);
    /* On top of all else. */
    void (*paint_marks)(OddLaneTool *tool, cairo_t *cr, const OddGesture *gesture);
    /* The name of the cursor. Without the function it is a crosshair. */
    const char *(*cursor)(OddLaneTool *tool, const OddGesture *gesture);
    /* Forgets what it holds between gestures, on Escape and when it is put down. False if that was
     * nothing. */
    bool (*abandon)(OddLaneTool *tool);
    bool edits_objects; /* so waypoints, labels and the selection show */
} OddLaneToolType;

struct OddLaneTool {
    const OddLaneToolType *type;
    OddDocument *document; /* borrowed */
};
