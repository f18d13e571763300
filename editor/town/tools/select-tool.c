/* Selects by click or by box, and drags the selection, its handles and the rim. */
#include "editor/town/tools/grips.h"

#include "shared/base/i18n.h"

/* Streets and areas cover so much ground that a box must be able to start on them. So a click
 * selects one, and only then can it be dragged. */
static bool is_ground(OddRef ref)
{
    return ref.list == ODD_LIST_STREETS || ref.list == ODD_LIST_AREAS;
}

/* A new selection to add to: the present one with Shift, else an empty one. */
static OddSelection *start_selection(const OddQuarterTool *context)
{
    const OddSelection *present = odd_document_selection(context->document);
    return context->gesture.shift ? odd_selection_copy(present)
                                  : odd_selection_new(present->quarter);
}

static OddBounds band(const OddQuarterTool *context)
{
    return odd_bounds_around(context->gesture.start, context->gesture.at, 0);
}

static OddHandle handle_under(const OddQuarterTool *context)
{
    return odd_handle_at(odd_town_document_quarter(context->document),
                         odd_document_selection(context->document), context->gesture.at,
                         context->gesture.pixel);
}

static bool press(OddTool *tool, GError **error)
{
    OddQuarterTool *context = (OddQuarterTool *)tool;
    context->held = (OddRef){0};
    const OddSelection *present = odd_document_selection(context->document);
    context->grip = handle_under(context);
    if (context->grip.kind) {
        if (present->refs->len == 1)
            context->held = g_array_index(present->refs, OddRef, 0);
        return true;
    }
    if (!odd_tool_pick(context, ODD_ALL_LISTS, &context->held))
        return true;
    if (!odd_selection_has(present, context->held)) {
        if (context->gesture.shift || is_ground(context->held))
            return true;
        OddSelection *selection = start_selection(context);
        odd_selection_set(selection, context->held, true);
        odd_document_select(context->document, selection);
    }
    context->grip.kind = ODD_GRIP_BODY;
    return true;
}

/* Resizing may shift every coordinate, so the rim shows only as an outline until it is let go. */
static bool drag(OddTool *tool, GError **error)
{
    OddQuarterTool *context = (OddQuarterTool *)tool;
    if (context->grip.kind && context->grip.kind != ODD_GRIP_RIM)
        odd_tool_preview(context, odd_grip_command);
    return true;
}

static bool release(OddTool *tool, GError **error)
{
    OddQuarterTool *context = (OddQuarterTool *)tool;
    if (context->gesture.dragged && context->grip.kind)
        return odd_tool_commit(context, odd_grip_command, error);

    OddSelection *selection = start_selection(context);
    OddRef ref;
    if (context->gesture.dragged)
        odd_pick_within(odd_town_document_quarter(context->document),
                        odd_pickable_lists(context->settings), band(context), selection);
    else if (odd_tool_pick(context, ODD_ALL_LISTS, &ref))
        odd_selection_set(selection, ref, !odd_selection_has(selection, ref));
    odd_document_select(context->document, selection);
    return true;
}

static void paint(OddTool *tool, cairo_t *cr)
{
    const OddQuarterTool *context = (OddQuarterTool *)tool;
    const OddGesture *gesture = &context->gesture;
    const OddQuarter *quarter = odd_town_document_quarter(context->document);
    const OddSelection *selection = odd_document_selection(context->document);
    if (gesture->dragged && context->grip.kind) {
        odd_paint_grip(context, cr);
        return;
    }
    OddRef ref;
    if (gesture->dragged) {
        odd_paint_band(cr, band(context), gesture->pixel);
    } else if (gesture->inside && !gesture->pressed && !handle_under(context).kind &&
               odd_tool_pick(context, ODD_ALL_LISTS, &ref) && !is_ground(ref) &&
               !odd_selection_has(selection, ref)) {
        odd_highlight(cr, quarter, ref, gesture->pixel, ODD_SELECTION_COLOUR, 0.45);
    }
    odd_paint_handles(cr, quarter, selection, gesture->pixel);
}

static const char *cursor(OddTool *tool)
{
    const OddQuarterTool *context = (OddQuarterTool *)tool;
    OddHandle handle = context->gesture.dragged ? context->grip : handle_under(context);
    return odd_handle_cursor(&handle);
}

const OddToolType odd_select_tool = {
    .hint = N_("Click or drag a box to select. Drag an object, a handle, a gate or the rim."),
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
    .cursor = cursor,
};
