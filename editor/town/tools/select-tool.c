/* Selects by click or by box, and moves what is selected. */
#include "editor/town/tools/tool.h"

#include "editor/document/town/commands.h"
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

static void press(OddToolContext *context)
{
    if (!odd_tool_pick(context, ODD_ALL_LISTS, &context->held))
        return;
    context->holding =
        odd_selection_has(odd_town_document_selection(context->document), context->held);
    if (context->holding || context->gesture.shift || is_ground(context->held))
        return;
    OddSelection *selection = start_selection(context);
    odd_selection_set(selection, context->held, true);
    odd_town_document_select(context->document, selection);
    context->holding = true;
}

static bool drag(OddToolContext *context, GError **error)
{
    if (!context->holding)
        return true;
    OddVec by = odd_vec_sub(context->gesture.at, context->gesture.start);
    if (context->gesture.shift)
        by = fabs(by.x) > fabs(by.y) ? odd_vec(by.x, 0) : odd_vec(0, by.y);

    g_autoptr(OddDraft) draft = odd_town_document_draft(context->document);
    if (!odd_command_move(draft, odd_tool_round(context, by), error))
        return false;
    odd_document_preview(context->document, g_steal_pointer(&draft));
    return true;
}

static bool release(OddToolContext *context, GError **error)
{
    if (context->gesture.dragged && context->holding) {
        odd_document_commit_preview(context->document);
        return true;
    }

    OddSelection *selection = start_selection(context);
    OddRef ref;
    if (context->gesture.dragged)
        odd_pick_within(odd_town_document_quarter(context->document), context->visible,
                        band(context), selection);
    else if (odd_tool_pick(context, ODD_ALL_LISTS, &ref))
        odd_selection_set(selection, ref, !odd_selection_has(selection, ref));
    odd_town_document_select(context->document, selection);
    return true;
}

static void paint(const OddToolContext *context, cairo_t *cr)
{
    const OddGesture *gesture = &context->gesture;
    OddRef ref;
    if (gesture->dragged && !context->holding) {
        OddBounds box = band(context);
        cairo_rectangle(cr, box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y);
        odd_set_colour(cr, ODD_SELECTION_COLOUR, 0.15);
        cairo_fill_preserve(cr);
        odd_stroke_rimmed(cr, gesture->pixel / 2, ODD_SELECTION_COLOUR, 1);
    } else if (gesture->inside && !gesture->pressed &&
               odd_tool_pick(context, ODD_ALL_LISTS, &ref) && !is_ground(ref) &&
               !odd_selection_has(odd_town_document_selection(context->document), ref)) {
        odd_highlight(cr, odd_town_document_quarter(context->document), ref, gesture->pixel,
                      ODD_SELECTION_COLOUR, 0.45);
    }
}

const OddTool odd_select_tool = {
    .name = "select",
    .hint = N_("Click or drag a box to select, and drag to move. Shift adds to the selection."),
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
};
