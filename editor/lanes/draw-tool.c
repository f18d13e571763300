/* Draws a lane, a click for each waypoint. */
#include "editor/lanes/lane-snap.h"
#include "editor/lanes/object-tools.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/plan.h"
#include "editor/lanes/lane-marks.h"
#include "shared/base/i18n.h"
#include "shared/draw/lane-overlay.h"
#include "shared/draw/shapes.h"

static OddPolyline line_of(const GArray *points)
{
    return odd_lane_line(&(OddLane){.points = (GArray *)points});
}

static const OddBuilding *base_under(const OddLayout *layout, const OddGesture *gesture)
{
    double reach = MAX(odd_building_sizes[ODD_BASE] / 2, 10 * gesture->pixel);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        const OddBuilding *base = odd_layout_find_base(layout, side);
        if (base && odd_vec_distance(base->at, gesture->at) <= reach)
            return base;
    }
    return NULL;
}

static OddVec aim(const OddTool *tool, const OddGesture *gesture)
{
    const OddBuilding *base = base_under(odd_lane_document_layout(tool->document), gesture);
    return base ? base->at : odd_lane_snap(tool->document, gesture, gesture->at);
}

/* A click on a base ends the lane; so with symmetry does one on the axis or past it. */
static bool would_end(const OddLaneDrawTool *self, const OddGesture *gesture)
{
    const OddLayout *layout = odd_lane_document_layout(self->document);
    if (!self->points->len)
        return false;
    OddMirror mirror = odd_mirror_of(layout);
    OddVec first = line_of(self->points).points[0], at = aim(&self->tool, gesture);
    if (odd_vec_distance(first, at) == 0)
        return false;
    return base_under(layout, gesture) ||
           (odd_lane_document_is_symmetric(self->document) &&
            (odd_mirror_side(mirror, first) != odd_mirror_side(mirror, at) ||
             odd_vec_distance(at, odd_mirror_point(mirror, at)) < 1));
}

static void extend(GArray *points, OddVec at)
{
    if (!points->len || odd_vec_distance(line_of(points).points[points->len - 1], at) > 0)
        g_array_append_val(points, at);
}

static bool has_begun(const OddTool *tool)
{
    return ((const OddLaneDrawTool *)tool)->points->len > 0;
}

static void take_back(OddTool *tool)
{
    GArray *points = ((OddLaneDrawTool *)tool)->points;
    g_array_set_size(points, points->len - 1);
}

static void abandon(OddTool *tool)
{
    g_array_set_size(((OddLaneDrawTool *)tool)->points, 0);
}

static bool finish(OddTool *tool, GError **error)
{
    g_autoptr(OddLaneDraft) draft = odd_document_draft(tool->document);
    bool drawn =
        odd_lane_command_add_lane(draft, line_of(((OddLaneDrawTool *)tool)->points), error);
    abandon(tool);
    if (drawn)
        odd_document_commit(tool->document, g_steal_pointer(&draft));
    return drawn;
}

static bool press(OddTool *tool, GError **error)
{
    /* The first click of a double one may have ended the lane. */
    if (!has_begun(tool) && tool->gesture.clicks == 1)
        extend(((OddLaneDrawTool *)tool)->points, aim(tool, &tool->gesture));
    return true;
}

static bool release(OddTool *tool, GError **error)
{
    OddLaneDrawTool *self = (OddLaneDrawTool *)tool;
    if (!has_begun(tool))
        return true;
    bool ends = tool->gesture.clicks == 2 || would_end(self, &tool->gesture);
    extend(self->points, aim(tool, &tool->gesture));
    return !ends || finish(tool, error);
}

static void paint(OddTool *tool, cairo_t *cr)
{
    const OddGesture *gesture = &tool->gesture;
    OddLaneDrawTool *self = (OddLaneDrawTool *)tool;
    const OddLayout *layout = odd_lane_document_layout(tool->document);
    OddColour colour = odd_lane_colour(layout->lanes->len);
    g_autoptr(GArray) drawn = g_array_copy(self->points);
    if (gesture->inside)
        extend(drawn, aim(tool, gesture));
    if (self->points->len) {
        g_autoptr(GArray) whole =
            odd_plan_lane(layout, line_of(drawn), odd_lane_document_is_symmetric(tool->document));
        g_autofree char *note = g_strdup_printf(
            would_end(self, gesture) ? _("%.0f px · click to finish") : _("%.0f px"),
            odd_polyline_length(line_of(whole)));
        odd_paint_lane_line(cr, line_of(whole), colour);
        if (gesture->inside)
            odd_paint_lane_note(cr, gesture->at, note);
    }
    ODD_EACH (const OddVec, at, drawn)
        odd_path_circle(cr, *at, ODD_WAYPOINT_PIXELS * gesture->pixel);
    odd_fill_outlined(cr, ODD_WHITE, colour, 2 * gesture->pixel);
}

const OddToolType odd_lane_draw_tool = {
    .hint = N_("Click each waypoint, or use the arrows and Space. A base or Enter ends the lane."),
    .press = press,
    .release = release,
    .paint = paint,
    .has_begun = has_begun,
    .finish = finish,
    .take_back = take_back,
    .abandon = abandon,
    .needs = ODD_NEEDS_OBJECTS,
};
