/* What the pointer does on a map of any kind. A tool has no GTK. Its struct starts with
 * ODD_TOOL_HEAD, and holds whatever it remembers. Places are in the map's own units. */
#pragma once

#include "editor/document/document.h"
#include "editor/frame/gesture.h"

typedef enum {
    ODD_POINTER_HOVER,
    ODD_POINTER_PRESS,
    ODD_POINTER_DRAG,
    ODD_POINTER_RELEASE,
    ODD_POINTER_CANCEL,
} OddPointerEvent;

typedef struct OddTool OddTool;

/* One that fails says why. That cancels the gesture, and drops any preview. */
typedef bool OddToolHandler(OddTool *tool, GError **error);

/* Static. Any function may be NULL. */
typedef struct {
    const char *hint; /* untranslated, for the status line */
    guint needs;      /* what the view is to show, in bits that each kind of map defines */
    OddToolHandler *hover, *press, *drag, *release;
    void (*cancel)(OddTool *tool);             /* the gesture ends with no release */
    void (*paint)(OddTool *tool, cairo_t *cr); /* over all else */
    /* The cursor's name, or NULL for the arrow. Without the function it is a crosshair. */
    const char *(*cursor)(OddTool *tool);

    /* These four are for a tool that gathers several clicks, as for a line. The others are called
     * only while the first says that it has some. */
    bool (*has_begun)(const OddTool *tool);
    OddToolHandler *finish;           /* on Return */
    void (*take_back)(OddTool *tool); /* the last click, on Backspace or Undo */
    void (*abandon)(OddTool *tool);   /* all of them, on Escape and when it is put down */

    bool has_own_options; /* its feature shows a row of them, in place of the page's */
} OddToolType;

struct OddTool {
    const OddToolType *type;
    OddDocument *document; /* borrowed */
    OddGesture gesture;    /* as it is whenever one of the type's functions is called */
};

/* Gives a struct the head both whole, as `tool`, and member by member. */
#define ODD_TOOL_HEAD                                                                              \
    union {                                                                                        \
        OddTool tool;                                                                              \
        struct {                                                                                   \
            const OddToolType *type;                                                               \
            OddDocument *document;                                                                 \
            OddGesture gesture;                                                                    \
        };                                                                                         \
    }

/* Each of these tells it the gesture, and calls its type's function. */
bool odd_tool_point(OddTool *tool, OddPointerEvent event, const OddGesture *gesture,
                    GError **error);
void odd_tool_paint(OddTool *tool, cairo_t *cr, const OddGesture *gesture);
const char *odd_tool_cursor(OddTool *tool, const OddGesture *gesture);

bool odd_tool_has_begun(const OddTool *tool);

/* Has it forget its clicks, and drops any preview. False if it had none. */
bool odd_tool_abandon(OddTool *tool);
