/* The tools that draw a contour, by a drag or by clicks, and then make something of it. */
#pragma once

#include "editor/document/town/contour.h"
#include "editor/town/tools/presets.h"
#include "editor/town/tools/snap.h"

typedef enum {
    ODD_SHAPE_RECTANGLE, /* dragged from corner to corner */
    ODD_SHAPE_CIRCLE,    /* dragged from its middle */
    ODD_SHAPE_POLYGON,   /* clicked point by point, like the next; a line need not be closed */
    ODD_SHAPE_CURVE,
} OddShape;

typedef struct {
    ODD_QUARTER_TOOL_HEAD;
    OddShape shape;
    OddPreset preset; /* what it draws, if it adds an object */
    GArray *clicks;   /* OddVec */
} OddDrawTool;

/* The type of an OddDrawTool. */
typedef struct {
    OddToolType type;
    bool (*make)(const OddDrawTool *tool, const OddContour *contour, OddTownDraft *draft,
                 GError **error);
    OddSnapTargets targets;
    bool draws_lines; /* so its contour may be open, and a drag makes a straight one */
} OddDrawJob;

/* Does the job for the contour that is being drawn. */
OddToolHandler odd_draw_tool_preview, odd_draw_tool_release, odd_draw_tool_finish;
void odd_draw_tool_paint(OddTool *self, cairo_t *cr);
bool odd_draw_tool_has_begun(const OddTool *self);
void odd_draw_tool_take_back(OddTool *self);
void odd_draw_tool_abandon(OddTool *self);

/* The functions of a job's type. */
#define ODD_DRAW_TOOL_HANDLERS                                                                     \
    .hover = odd_draw_tool_preview, .drag = odd_draw_tool_preview,                                 \
    .release = odd_draw_tool_release, .paint = odd_draw_tool_paint,                                \
    .has_begun = odd_draw_tool_has_begun, .finish = odd_draw_tool_finish,                          \
    .take_back = odd_draw_tool_take_back, .abandon = odd_draw_tool_abandon

/* What to do with its present shape, translated. */
const char *odd_draw_tool_hint(const OddDrawTool *tool);

/* NULL for a tool of any other kind. */
static inline OddDrawTool *odd_as_draw_tool(OddTool *tool)
{
    return tool->type->release == odd_draw_tool_release ? (OddDrawTool *)tool : NULL;
}
