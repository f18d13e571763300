/* Draws streets with the width and the surface that the quarter's style gives them. */
#include "editor/town/tools/quarter-tool.h"

#include "editor/document/town/commands.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/town/shape.h"

static bool add_street(const OddQuarterTool *context, OddTownDraft *draft, GError **error)
{
    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    const OddStyle *style = odd_town_quarter_style(draft->town, quarter);
    OddStreet street = {.width = odd_cm(style->road), .sidewalk = odd_cm(style->sidewalk)};
    /* A quarter with no pattern may be of version 1, which has no surfaces. */
    street.surface = quarter->pattern ? style->surface : ODD_SURFACE_UNSET;
    street.from = odd_tool_street_end(context, quarter, context->gesture.start, 0);
    OddVec end = odd_tool_square(context, odd_point_metres(street.from), context->gesture.at);
    street.to = odd_tool_street_end(context, quarter, end, 0);
    if (street.from.x == street.to.x && street.from.y == street.to.y)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("Drag from one end of the street to the other."));
    return odd_command_add(draft, ODD_LIST_STREETS, &street.object, error);
}

static bool drag(OddTool *tool, GError **error)
{
    OddQuarterTool *context = (OddQuarterTool *)tool;
    odd_tool_preview(context, add_street);
    return true;
}

static bool release(OddTool *tool, GError **error)
{
    OddQuarterTool *context = (OddQuarterTool *)tool;
    return odd_tool_commit(context, add_street, error);
}

static void paint(OddTool *tool, cairo_t *cr)
{
    const OddQuarterTool *context = (OddQuarterTool *)tool;
    const OddGesture *gesture = &context->gesture;
    const OddQuarter *quarter = odd_town_document_quarter(context->document);
    if (odd_document_is_previewing(context->document)) {
        const OddStreet *street =
            &g_array_index(quarter->streets, OddStreet, quarter->streets->len - 1);
        odd_paint_tag(cr, gesture->at, _("%.1f m"), odd_street_length(street));
    } else if (gesture->inside) {
        OddPoint end = odd_tool_street_end(context, quarter, gesture->at, 0);
        odd_path_circle(cr, odd_point_metres(end), 5 * gesture->pixel);
        odd_stroke_rimmed(cr, gesture->pixel, ODD_SELECTION_COLOUR, 0.8);
    }
}

const OddToolType odd_street_tool = {
    .hint = N_("Drag a street from end to end. What is in its way and not pinned makes room."),
    .needs = ODD_LIST_BIT(ODD_LIST_STREETS),
    .drag = drag,
    .release = release,
    .paint = paint,
};
