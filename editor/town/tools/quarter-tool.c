#include "editor/town/tools/quarter-tool.h"

#include "shared/town/shape.h"

void odd_tool_preview(const OddQuarterTool *context, OddToolCommand *command)
{
    g_autoptr(OddTownDraft) draft = odd_document_draft(context->document);
    draft->is_rough = true;
    if (command(context, draft, NULL))
        odd_document_preview(context->document, g_steal_pointer(&draft));
}

bool odd_tool_commit(const OddQuarterTool *context, OddToolCommand *command, GError **error)
{
    g_autoptr(OddTownDraft) draft = odd_document_draft(context->document);
    if (!command(context, draft, error)) {
        odd_document_cancel_preview(context->document);
        return false;
    }
    odd_document_commit(context->document, g_steal_pointer(&draft));
    return true;
}

bool odd_tool_snaps(const OddQuarterTool *context)
{
    return context->settings->snaps != context->gesture.control;
}

static OddCm rounding_step(const OddQuarterTool *context)
{
    if (odd_tool_snaps(context))
        return context->settings->step;
    OddCm step = 100;
    while (step > 1 && odd_metres(step) > 4 * context->gesture.pixel)
        step /= 10;
    return step;
}

OddPoint odd_tool_round(const OddQuarterTool *context, OddVec metres)
{
    OddCm step = rounding_step(context);
    OddPoint steps = odd_point_cm(odd_vec_scale(metres, 1.0 / step));
    return (OddPoint){steps.x * step, steps.y * step};
}

OddPoint odd_tool_place(const OddQuarterTool *context, const OddQuarter *quarter, OddVec metres)
{
    OddPoint place = odd_tool_round(context, metres);
    return (OddPoint){CLAMP(place.x, 0, quarter->size.x), CLAMP(place.y, 0, quarter->size.y)};
}

OddPoint odd_tool_street_end(const OddQuarterTool *context, const OddQuarter *quarter,
                             OddVec metres, OddId except)
{
    OddPoint rounded = odd_tool_place(context, quarter, metres), best = rounded;
    double reach = ODD_MAGNET_PIXELS * context->gesture.pixel, least = INFINITY;
    ODD_EACH (const OddStreet, street, quarter->streets) {
        /* After its points comes the nearest place between them, which ranks below them all. */
        guint count = odd_street_count_points(street);
        for (guint i = 0; i <= count && street->id != except; i++) {
            OddVec place = i < count ? odd_street_point(street, i)
                                     : odd_street_nearest(street, odd_point_metres(rounded));
            double distance = odd_vec_distance(place, metres);
            double rank = distance + (i == count ? reach : 0);
            if (distance <= reach && rank < least) {
                least = rank;
                best = odd_point_cm(place);
            }
        }
    }
    return best;
}

OddVec odd_tool_square(const OddQuarterTool *context, OddVec from, OddVec to)
{
    if (!context->gesture.shift)
        return to;
    return fabs(to.x - from.x) > fabs(to.y - from.y) ? odd_vec(to.x, from.y)
                                                     : odd_vec(from.x, to.y);
}

bool odd_tool_pick(const OddQuarterTool *context, OddListSet lists, OddRef *ref)
{
    return odd_pick_at(odd_town_document_quarter(context->document),
                       lists & odd_pickable_lists(context->settings), context->gesture.at,
                       context->gesture.pixel, ref);
}

OddListSet odd_tool_needs(const OddTool *tool)
{
    return tool->type == &odd_preset_tool
               ? ODD_LIST_BIT(((const OddQuarterTool *)tool)->preset.list)
               : tool->type->needs;
}
