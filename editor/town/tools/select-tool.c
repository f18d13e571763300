#include "editor/town/tools/select-tool.h"

#include "editor/document/town/groups.h"
#include "editor/document/town/point-commands.h"
#include "editor/town/tools/point-grips.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define SAME_POINT 0.03 /* metres, which rounding can move a point */

/* Streets and areas cover so much ground that a box must be able to start on them. So a click
 * selects one, and only then can it be dragged. */
static bool is_ground(OddRef ref)
{
    return ref.list == ODD_LIST_STREETS || ref.list == ODD_LIST_AREAS;
}

static bool edits_points(const OddGripTool *tool)
{
    return tool->type == &odd_point_tool;
}

static OddHandleSet handle_set(const OddGripTool *tool)
{
    return edits_points(tool) ? ODD_HANDLES_OF_POINTS : ODD_HANDLES_OF_WHOLE;
}

/* The point tool looks past the paths and the items, which cover the middles of streets. */
static bool pick(const OddGripTool *tool, OddRef *ref)
{
    const OddListSet shaped = ODD_LIST_BIT(ODD_LIST_STREETS) | ODD_LIST_BIT(ODD_LIST_SOLIDS) |
                              ODD_LIST_BIT(ODD_LIST_AREAS);
    return odd_tool_pick(&tool->base, edits_points(tool) ? shaped : ODD_ALL_LISTS, ref);
}

/* A new selection to add to: the present one with Shift, else an empty one. */
static OddSelection *start_selection(const OddGripTool *tool)
{
    const OddSelection *present = odd_document_selection(tool->document);
    return tool->gesture.shift ? odd_selection_copy(present) : odd_selection_new(present->quarter);
}

/* A double click and the point tool reach inside a group. */
static void toggle(const OddGripTool *tool, OddSelection *selection, OddRef ref)
{
    odd_selection_set_clicked(selection, odd_document_selection(tool->document),
                              odd_town_document_quarter(tool->document), ref,
                              edits_points(tool) ||
                                  (tool->gesture.clicks > 1 && !tool->gesture.shift));
}

static OddBounds band(const OddGripTool *tool)
{
    return odd_bounds_around(tool->gesture.start, tool->gesture.at, 0);
}

static OddHandle handle_under(const OddGripTool *tool)
{
    return odd_handle_at(odd_town_document_quarter(tool->document),
                         odd_document_selection(tool->document), handle_set(tool), tool->gesture.at,
                         tool->gesture.pixel);
}

/* The index of the held object's point at a place, or -1. */
static int find_point(const OddGripTool *tool, OddVec at)
{
    const OddQuarter *quarter = odd_tool_quarter(&tool->base);
    const OddObject *object = odd_ref_find(tool->held, quarter);
    if (!object)
        return -1;
    g_auto(OddContour) contour = odd_object_contour(quarter, tool->held.list, object);
    return odd_contour_find(&contour, at, SAME_POINT);
}

int odd_chosen_point(const OddGripTool *tool)
{
    const OddSelection *selection = odd_document_selection(tool->document);
    if (!edits_points(tool) || tool->grip.kind != ODD_GRIP_POINT || !selection->quarter ||
        selection->refs->len != 1 || !odd_selection_has(selection, tool->held))
        return -1;
    return find_point(tool, tool->grip.at);
}

/* The point tool takes any object by a point, without its being selected first. */
static bool take_point(OddGripTool *tool)
{
    OddSnap point = odd_point_under(&tool->base);
    if (!point.kind || tool->gesture.shift)
        return false;
    tool->held = point.ref;
    tool->grip = (OddHandle){ODD_GRIP_POINT, .at = point.at, .point = find_point(tool, point.at)};
    odd_document_select(tool->document,
                        odd_selection_new_of(odd_tool_quarter(&tool->base)->id, point.ref));
    return true;
}

static bool press(OddTool *self, GError **error)
{
    OddGripTool *tool = (OddGripTool *)self;
    tool->held = (OddRef){0};
    const OddSelection *present = odd_document_selection(tool->document);
    tool->grip = handle_under(tool);
    if (tool->grip.kind) {
        if (present->refs->len == 1)
            tool->held = odd_selection_ref(present, 0);
        return true;
    }
    if ((edits_points(tool) && take_point(tool)) || !pick(tool, &tool->held))
        return true;
    if (!odd_selection_has(present, tool->held)) {
        if (tool->gesture.shift || is_ground(tool->held))
            return true;
        OddSelection *selection = start_selection(tool);
        toggle(tool, selection, tool->held);
        odd_document_select(tool->document, selection);
    }
    tool->grip.kind = ODD_GRIP_BODY;
    return true;
}

/* Resizing may shift every coordinate, so the rim shows only as an outline until it is let go. */
static bool drag(OddTool *self, GError **error)
{
    const OddGripTool *tool = (OddGripTool *)self;
    if (tool->grip.kind && tool->grip.kind != ODD_GRIP_RIM)
        odd_tool_preview(&tool->base, odd_grip_command);
    return true;
}

static bool delete_point(const OddQuarterTool *base, OddTownDraft *draft, GError **error)
{
    int index = odd_chosen_point((const OddGripTool *)base);
    draft->holds_junctions = base->settings->holds_junctions;
    return index < 0 || odd_command_delete_point(draft, index, error);
}

/* The point that has been moved or added is then the chosen one. */
static bool let_go_of_point(OddGripTool *tool, GError **error)
{
    if (!tool->gesture.dragged && tool->grip.kind == ODD_GRIP_POINT)
        return tool->gesture.clicks < 2 || odd_tool_commit(&tool->base, delete_point, error);
    if (!odd_ref_find(tool->held, odd_tool_quarter(&tool->base))) {
        odd_document_cancel_preview(tool->document);
        return true;
    }
    OddVec at = tool->gesture.dragged ? odd_grip_snap(tool).at : tool->grip.at;
    if (!odd_tool_commit(&tool->base, odd_grip_command, error))
        return false;
    tool->grip = (OddHandle){ODD_GRIP_POINT, .at = at};
    return true;
}

static bool release(OddTool *self, GError **error)
{
    OddGripTool *tool = (OddGripTool *)self;
    OddGrip grip = tool->grip.kind;
    bool adds_bend = grip == ODD_GRIP_NEW_POINT && tool->held.list == ODD_LIST_STREETS;
    if (grip == ODD_GRIP_POINT || adds_bend ||
        (grip == ODD_GRIP_NEW_POINT && tool->gesture.dragged))
        return let_go_of_point(tool, error);
    if (tool->gesture.dragged && grip)
        return odd_tool_commit(&tool->base, odd_grip_command, error);
    if (grip == ODD_GRIP_NEW_POINT || grip == ODD_GRIP_SIDE)
        return true;

    OddSelection *selection = start_selection(tool);
    OddRef ref;
    if (tool->gesture.dragged) {
        const OddQuarter *quarter = odd_town_document_quarter(tool->document);
        odd_pick_within(quarter, odd_pickable_lists(tool->settings), band(tool), selection);
        if (!edits_points(tool))
            odd_selection_add_groups(selection, quarter);
    } else if (pick(tool, &ref)) {
        toggle(tool, selection, ref);
    }
    odd_document_select(tool->document, selection);
    return true;
}

static void paint_hover(const OddGripTool *tool, cairo_t *cr)
{
    OddSnap point = edits_points(tool) ? odd_point_under(&tool->base) : (OddSnap){0};
    OddRef ref = point.ref;
    if ((point.kind || (pick(tool, &ref) && !is_ground(ref))) &&
        !odd_selection_has(odd_document_selection(tool->document), ref))
        odd_highlight(cr, odd_town_document_quarter(tool->document), ref, tool->gesture.pixel,
                      ODD_SELECTION_COLOUR, 0.45);
    if (point.kind)
        odd_paint_snap(cr, &point, tool->gesture.pixel);
}

static void paint(OddTool *self, cairo_t *cr)
{
    const OddGripTool *tool = (OddGripTool *)self;
    const OddGesture *gesture = &tool->gesture;
    if (gesture->dragged && tool->grip.kind) {
        odd_paint_grip(tool, cr);
        return;
    }
    if (gesture->dragged)
        odd_paint_band(cr, band(tool), gesture->pixel);
    else if (gesture->inside && !gesture->pressed && !handle_under(tool).kind)
        paint_hover(tool, cr);
    odd_paint_handles(cr, odd_town_document_quarter(tool->document),
                      odd_document_selection(tool->document), handle_set(tool), gesture->pixel);
    if (odd_chosen_point(tool) >= 0)
        odd_paint_snap(cr, &(OddSnap){ODD_SNAP_POINT, tool->grip.at}, gesture->pixel);
}

static const char *cursor(OddTool *self)
{
    const OddGripTool *tool = (OddGripTool *)self;
    OddHandle handle = tool->gesture.dragged ? tool->grip : handle_under(tool);
    return odd_handle_cursor(&handle);
}

#define HANDLERS .press = press, .drag = drag, .release = release, .paint = paint, .cursor = cursor

const OddToolType odd_select_tool = {
    N_("Click or drag a box to select. Drag an object, a handle, a gate or the rim."), HANDLERS};

const OddToolType odd_point_tool = {
    N_("Drag a point, a junction or a side. A round handle adds a point, and a double click "
       "deletes one."),
    HANDLERS};
