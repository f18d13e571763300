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
static OddSelection *start_selection(const OddToolContext *context)
{
    const OddSelection *present = odd_town_document_selection(context->document);
    return context->gesture.shift ? odd_selection_copy(present)
                                  : odd_selection_new(present->quarter);
}

static OddBounds band(const OddToolContext *context)
{
    return odd_bounds_around(context->gesture.start, context->gesture.at, 0);
}

static OddHandle handle_under(const OddToolContext *context)
{
    return odd_handle_at(odd_town_document_quarter(context->document),
                         odd_town_document_selection(context->document), context->gesture.at,
                         context->gesture.pixel);
}

static void press(OddToolContext *context)
{
    const OddSelection *present = odd_town_document_selection(context->document);
    context->grip = handle_under(context);
    if (context->grip.kind) {
        if (present->refs->len == 1)
            context->held = g_array_index(present->refs, OddRef, 0);
        return;
    }
    if (!odd_tool_pick(context, ODD_ALL_LISTS, &context->held))
        return;
    if (!odd_selection_has(present, context->held)) {
        if (context->gesture.shift || is_ground(context->held))
            return;
        OddSelection *selection = start_selection(context);
        odd_selection_set(selection, context->held, true);
        odd_town_document_select(context->document, selection);
    }
    context->grip.kind = ODD_GRIP_BODY;
}

/* Resizing may shift every coordinate, so the rim shows only as an outline until it is let go. */
static void drag(OddToolContext *context)
{
    if (context->grip.kind && context->grip.kind != ODD_GRIP_RIM)
        odd_tool_preview(context, odd_grip_command);
}

static bool release(OddToolContext *context, GError **error)
{
    if (context->gesture.dragged && context->grip.kind)
        return odd_tool_commit(context, odd_grip_command, error);

    OddSelection *selection = start_selection(context);
    OddRef ref;
    if (context->gesture.dragged)
        odd_pick_within(odd_town_document_quarter(context->document), context->pickable,
                        band(context), selection);
    else if (odd_tool_pick(context, ODD_ALL_LISTS, &ref))
        odd_selection_set(selection, ref, !odd_selection_has(selection, ref));
    odd_town_document_select(context->document, selection);
    return true;
}

static void paint(const OddToolContext *context, cairo_t *cr)
{
    const OddGesture *gesture = &context->gesture;
    const OddQuarter *quarter = odd_town_document_quarter(context->document);
    const OddSelection *selection = odd_town_document_selection(context->document);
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

static const char *cursor(const OddToolContext *context)
{
    OddHandle handle = context->gesture.dragged ? context->grip : handle_under(context);
    return odd_handle_cursor(&handle);
}

const OddTool odd_select_tool = {
    .hint = N_("Click or drag a box to select. Drag an object, a handle, a gate or the rim."),
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
    .cursor = cursor,
};
