#include "editor/tools/tool.h"

const OddTool *odd_tool_find(const char *name)
{
    static const OddTool *const tools[] = {
        &odd_select_tool, &odd_building_tool, &odd_wall_tool, &odd_fence_tool,
        &odd_prop_tool,   &odd_node_tool,     &odd_edge_tool,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++)
        if (g_str_equal(tools[i]->name, name))
            return tools[i];
    return NULL;
}

OddPoint odd_tool_round(const OddToolContext *context, OddVec metres)
{
    OddCm step = 100;
    while (step > 1 && odd_metres(step) > 4 * context->gesture.pixel)
        step /= 10;
    OddPoint steps = odd_point_cm(odd_vec_scale(metres, 1.0 / step));
    return (OddPoint){steps.x * step, steps.y * step};
}

bool odd_tool_pick(const OddToolContext *context, OddListSet lists, OddRef *ref)
{
    return odd_pick_at(odd_document_quarter(context->document), lists & context->visible,
                       context->gesture.at, context->gesture.pixel, ref);
}
