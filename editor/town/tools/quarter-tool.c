#include "editor/town/tools/quarter-tool.h"

/* The most selected objects whose move is refitted at once. */
enum {
    QUICK_SELECTION = 150
};

bool odd_tool_preview(const OddQuarterTool *tool, OddToolCommand *command)
{
    g_autoptr(OddTownDraft) draft = odd_document_draft(tool->document);
    draft->is_rough = true;
    if (!command(tool, draft, NULL))
        return false;
    odd_document_preview(tool->document, g_steal_pointer(&draft));
    return true;
}

bool odd_tool_commit(const OddQuarterTool *tool, OddToolCommand *command, GError **error)
{
    g_autoptr(OddTownDraft) draft = odd_document_draft(tool->document);
    const OddToolSettings *settings = tool->settings;
    draft->defers_refit = settings->refit_later && draft->selection->refs->len > QUICK_SELECTION;
    if (!command(tool, draft, error)) {
        odd_document_cancel_preview(tool->document);
        return false;
    }
    if (settings->refit_later && draft->unfitted) {
        odd_document_cancel_preview(tool->document);
        settings->refit_later(settings->page, g_steal_pointer(&draft));
    } else {
        odd_document_commit(tool->document, g_steal_pointer(&draft));
    }
    return true;
}

const OddQuarter *odd_tool_quarter(const OddQuarterTool *tool)
{
    const OddTownDraft *draft = odd_document_committed(tool->document);
    return odd_town_quarter(draft->town,
                            (guint)odd_town_find_quarter(draft->town, draft->selection->quarter));
}

bool odd_tool_snaps(const OddQuarterTool *tool)
{
    return tool->settings->snaps != tool->gesture.control;
}

static OddCm rounding_step(const OddQuarterTool *tool)
{
    if (odd_tool_snaps(tool))
        return tool->settings->step;
    OddCm step = 100;
    while (step > 1 && odd_metres(step) > 4 * tool->gesture.pixel)
        step /= 10;
    return step;
}

OddPoint odd_tool_round(const OddQuarterTool *tool, OddVec metres)
{
    OddCm step = rounding_step(tool);
    OddPoint steps = odd_point_cm(odd_vec_scale(metres, 1.0 / step));
    return (OddPoint){steps.x * step, steps.y * step};
}

bool odd_tool_pick(const OddQuarterTool *tool, OddListSet lists, OddRef *ref)
{
    return odd_pick_at(odd_town_document_quarter(tool->document),
                       lists & odd_pickable_lists(tool->settings), tool->gesture.at,
                       tool->gesture.pixel, ref);
}
