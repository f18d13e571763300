#include "editor/town/tools/tool.h"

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
    return odd_pick_at(odd_town_document_quarter(context->document), lists & context->visible,
                       context->gesture.at, context->gesture.pixel, ref);
}
