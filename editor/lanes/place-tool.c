/* Places a base, a factory or a tower. */
#include "editor/lanes/lane-snap.h"
#include "editor/lanes/object-tools.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/plan.h"
#include "editor/lanes/building-marks.h"
#include "editor/lanes/lane-marks.h"
#include "shared/base/i18n.h"
#include "shared/draw/lane-overlay.h"
#include "shared/draw/shapes.h"

static OddBuilding plan(const OddTool *tool, const OddGesture *gesture)
{
    OddBuilding building = odd_plan_building(
        odd_lane_document_layout(tool->document), ((const OddLanePlaceTool *)tool)->kind,
        odd_lane_snap(tool->document, gesture, gesture->at),
        &odd_document_rulebook(tool->document)->rules.lanes.units);
    if (gesture->shift)
        building.side = odd_side_other(building.side);
    return building;
}

static bool release(OddTool *tool, GError **error)
{
    const OddGesture *gesture = &tool->gesture;
    if (gesture->clicks == 2)
        return true;
    OddBuilding building = plan(tool, gesture);
    g_autoptr(OddLaneDraft) draft = odd_document_draft(tool->document);
    if (!odd_lane_command_place(draft, &building, error))
        return false;
    odd_document_commit(tool->document, g_steal_pointer(&draft));
    return true;
}

/* Faintly, and tied to the place on its lane that it would play from. */
static void paint_ghost(cairo_t *cr, const OddLayout *layout, const OddBuilding *building)
{
    double reach = odd_building_sizes[building->kind] + 12 * odd_pixel_size(cr);
    int lane = odd_layout_find_lane(layout, building->lane);
    odd_save_plain(cr);
    if (lane >= 0) {
        OddPolyline line = odd_lane_line(odd_layout_lane(layout, (guint)lane));
        odd_path_segment(cr, building->at, odd_polyline_foot(line, building->at).at);
        odd_stroke(cr, odd_lane_colour((guint)lane), 2 * odd_pixel_size(cr));
    }
    cairo_rectangle(cr, building->at.x - reach, building->at.y - reach, 2 * reach, 2 * reach);
    cairo_clip(cr);
    cairo_push_group(cr);
    odd_paint_building(cr, building, odd_vec(building->side == ODD_BLUE ? 1 : -1, 0));
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.7);
    cairo_restore(cr);
}

static void paint(OddTool *tool, cairo_t *cr)
{
    const OddGesture *gesture = &tool->gesture;
    if (!gesture->inside)
        return;
    const OddLayout *layout = odd_lane_document_layout(tool->document);
    OddBuilding building = plan(tool, gesture), twin = odd_plan_twin(layout, &building);
    odd_paint_building_range(cr, layout, &odd_document_rulebook(tool->document)->rules.lanes,
                             &building);
    paint_ghost(cr, layout, &building);
    if (odd_lane_document_is_symmetric(tool->document))
        paint_ghost(cr, layout, &twin);
    if (building.lane)
        odd_paint_lane_note(cr, gesture->at, building.lane);
}

const OddToolType odd_lane_place_tool = {
    .hint = N_("Click to place it, for the side whose half that is. Shift gives it to the other."),
    .release = release,
    .paint = paint,
    .needs = ODD_NEEDS_OBJECTS,
};
