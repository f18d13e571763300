/* Selects by click or by box, moves what is selected, and pulls new waypoints out of a lane. */
#include "editor/frame/marks.h"
#include "editor/lanes/lane-snap.h"
#include "editor/lanes/object-tools.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/layout-edit.h"
#include "editor/lanes/cell-tool.h"
#include "editor/lanes/lane-marks.h"
#include "editor/lanes/lane-pick.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

static bool is_selected(OddDocument *document, OddRef ref)
{
    return odd_selection_has(odd_document_selection(document), ref);
}

/* A new selection to add to: the present one with Shift, else an empty one. */
static OddSelection *start_selection(OddDocument *document, const OddGesture *gesture)
{
    return gesture->shift ? odd_selection_copy(odd_document_selection(document))
                          : odd_document_new_selection(document);
}

static bool is_holding(const OddTool *tool)
{
    const OddLaneSelectTool *self = (const OddLaneSelectTool *)tool;
    return self->holds_cells || self->held.id;
}

static bool press(OddTool *tool, GError **error)
{
    OddLaneSelectTool *self = (OddLaneSelectTool *)tool;
    const OddGesture *gesture = &tool->gesture;
    OddDocument *document = self->document;
    self->holds_cells = !gesture->shift && odd_tool_is_on_cells(tool);
    if (self->holds_cells)
        return true;
    self->piece = odd_lane_pick_piece(document, gesture->at, gesture->pixel);
    self->held = odd_lane_pick(document, gesture->at, gesture->pixel);
    if (self->piece >= 0) {
        const OddLane *lane = odd_lane_selected(document);
        self->held = odd_lane_ref(lane->id);
        odd_lane_piece_handle(odd_lane_line(lane), (guint)self->piece, 0, &self->anchor);
        return true;
    }
    if (!self->held.id)
        return true;
    self->anchor = odd_lane_ref_place(odd_lane_document_map(document), self->held);
    if (gesture->shift || is_selected(document, self->held))
        return true;
    odd_document_select(document,
                        odd_selection_new_of(odd_lane_document_layer(document), self->held));
    return true;
}

/* Waypoints and buildings land on the grid, and other things move by its steps. */
static OddVec displacement(const OddLaneSelectTool *self, const OddGesture *gesture)
{
    OddDocument *document = self->document;
    OddVec by = odd_vec_sub(gesture->at, gesture->start);
    bool level = fabs(by.x) > fabs(by.y);
    if (self->piece >= 0 || self->held.part != ODD_WHOLE_OBJECT ||
        odd_layout_building_of(odd_lane_document_layout(document), self->held.id))
        by = odd_vec_sub(odd_lane_snap(document, gesture, odd_vec_add(self->anchor, by)),
                         self->anchor);
    else
        by = odd_lane_round(document, gesture, by);
    return !gesture->shift ? by : level ? odd_vec(by.x, 0) : odd_vec(0, by.y);
}

static bool drag(OddTool *tool, GError **error)
{
    OddLaneSelectTool *self = (OddLaneSelectTool *)tool;
    const OddGesture *gesture = &tool->gesture;
    if (self->holds_cells)
        return odd_tool_drag_cells(tool, error);
    if (!self->held.id)
        return true;
    OddDocument *document = self->document;
    OddVec by = displacement(self, gesture);
    OddLaneDraft *draft = odd_document_draft(document);
    if (self->piece >= 0) {
        odd_lane_command_insert(draft, self->held.id, (guint)self->piece,
                                odd_vec_add(self->anchor, by));
    } else {
        g_autoptr(OddLayout) layout = odd_lane_map_layout(draft->map);
        odd_selection_set(draft->selection, self->held, true);
        odd_lane_command_move(draft, by, odd_mirror_side(odd_mirror_of(layout), gesture->start));
    }
    odd_document_preview(document, draft);
    return true;
}

static void insert_near(OddDocument *document, const OddLane *lane, OddVec at)
{
    OddFoot foot = odd_polyline_foot(odd_lane_line(lane), at);
    OddLaneDraft *draft = odd_document_draft(document);
    odd_lane_command_insert(draft, lane->id, foot.piece,
                            odd_vec(round(foot.at.x), round(foot.at.y)));
    odd_document_commit(document, draft);
}

static bool release(OddTool *tool, GError **error)
{
    OddLaneSelectTool *self = (OddLaneSelectTool *)tool;
    const OddGesture *gesture = &tool->gesture;
    OddDocument *document = self->document;
    if (self->holds_cells)
        self->held = odd_lane_pick(document, gesture->at, gesture->pixel);
    const OddLane *lane = odd_layout_lane_of(odd_lane_document_layout(document), self->held.id);
    if (gesture->dragged && is_holding(tool)) {
        odd_document_commit_preview(document);
        return true;
    }
    if (gesture->clicks == 2 && lane && lane->points->len > 1 &&
        self->held.part == ODD_WHOLE_OBJECT) {
        insert_near(document, lane, gesture->at);
        return true;
    }
    OddSelection *selection = start_selection(document, gesture);
    if (gesture->dragged)
        odd_lane_pick_within(document, odd_bounds_around(gesture->start, gesture->at, 0),
                             selection);
    else if (self->held.id)
        odd_selection_set(selection, self->held, !odd_selection_has(selection, self->held));
    odd_document_select(document, selection);
    return true;
}

/* A plus in a disc, halfway along each piece. */
static void paint_piece_handles(cairo_t *cr, const OddLane *lane, double pixel)
{
    OddVec at;
    for (guint i = 0; i + 1 < lane->points->len; i++) {
        if (!odd_lane_piece_handle(odd_lane_line(lane), i, pixel, &at) ||
            !odd_bounds_hold(odd_clip_bounds(cr), at))
            continue;
        odd_save_upright(cr, at);
        odd_path_circle(cr, odd_vec(0, 0), 6);
        odd_fill_outlined(cr, odd_rgb(0x20242b), ODD_WHITE, 1);
        odd_path_segment(cr, odd_vec(-3.5, 0), odd_vec(3.5, 0));
        odd_path_segment(cr, odd_vec(0, -3.5), odd_vec(0, 3.5));
        odd_stroke(cr, ODD_WHITE, 1.5);
        cairo_restore(cr);
    }
}

static void paint(OddTool *tool, cairo_t *cr)
{
    const OddGesture *gesture = &tool->gesture;
    const OddLane *lane = odd_lane_selected(tool->document);
    if (gesture->dragged) {
        if (!is_holding(tool))
            odd_paint_band(cr, odd_bounds_around(gesture->start, gesture->at, 0),
                           odd_pixel_size(cr));
        return;
    }
    OddRef ref = odd_lane_pick(tool->document, gesture->at, gesture->pixel);
    if (gesture->inside && ref.id && !is_selected(tool->document, ref))
        odd_paint_lane_highlight(cr, tool->document, ref, 0.4);
    if (lane)
        paint_piece_handles(cr, lane, gesture->pixel);
}

static const char *cursor(OddTool *tool)
{
    const OddGesture *gesture = &tool->gesture;
    if (gesture->dragged)
        return is_holding(tool) ? "move" : NULL;
    if (odd_tool_is_on_cells(tool))
        return "move";
    return odd_lane_pick_piece(tool->document, gesture->at, gesture->pixel) >= 0 ? "copy" : NULL;
}

const OddToolType odd_lane_select_tool = {
    .hint = N_("Click or drag a box to select. Double-click a lane to add a waypoint."),
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
    .cursor = cursor,
    .needs = ODD_NEEDS_OBJECTS,
};
