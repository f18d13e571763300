#include "editor/frame/tool.h"

bool odd_tool_point(OddTool *tool, OddPointerEvent event, const OddGesture *gesture, GError **error)
{
    const OddToolType *type = tool->type;
    tool->gesture = *gesture;
    if (event == ODD_POINTER_CANCEL) {
        if (type->cancel)
            type->cancel(tool);
        odd_document_cancel_preview(tool->document);
        return true;
    }
    OddToolHandler *const handlers[] = {
        [ODD_POINTER_HOVER] = type->hover,
        [ODD_POINTER_PRESS] = type->press,
        [ODD_POINTER_DRAG] = type->drag,
        [ODD_POINTER_RELEASE] = type->release,
    };
    return !handlers[event] || handlers[event](tool, error);
}

void odd_tool_paint(OddTool *tool, cairo_t *cr, const OddGesture *gesture)
{
    tool->gesture = *gesture;
    if (tool->type->paint)
        tool->type->paint(tool, cr);
}

const char *odd_tool_cursor(OddTool *tool, const OddGesture *gesture)
{
    tool->gesture = *gesture;
    return tool->type->cursor ? tool->type->cursor(tool) : "crosshair";
}

bool odd_tool_has_begun(const OddTool *tool)
{
    return tool->type->has_begun && tool->type->has_begun(tool);
}

bool odd_tool_abandon(OddTool *tool)
{
    bool begun = odd_tool_has_begun(tool);
    if (begun)
        tool->type->abandon(tool);
    odd_document_cancel_preview(tool->document);
    return begun;
}
