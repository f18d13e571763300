#include "editor/town/tools/place-tool.h"

#include "editor/document/town/commands.h"
#include "editor/town/tools/draw-jobs.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

/* It goes to the middle of an area that is near, as a fountain does in a market. */
static OddSnap snap_pointer(const OddPlaceTool *tool)
{
    OddSnap snap = odd_snap_to_middles(&tool->base, tool->gesture.at);
    if (snap.kind)
        return snap;
    return (OddSnap){.at = odd_point_metres(odd_tool_round(&tool->base, tool->gesture.at))};
}

static OddAnyObject placed_object(const OddPlaceTool *tool)
{
    OddAnyObject placed = odd_preset_model(&tool->preset, odd_town_document_town(tool->document),
                                           odd_tool_quarter(&tool->base));
    OddPoint *places[2];
    odd_object_places(tool->preset.list, &placed.object, places);
    *places[0] = odd_point_cm(snap_pointer(tool).at);
    return placed;
}

static bool add(const OddQuarterTool *base, OddTownDraft *draft, GError **error)
{
    const OddPlaceTool *tool = (const OddPlaceTool *)base;
    OddAnyObject placed = placed_object(tool);
    return odd_command_add(draft, tool->preset.list, &placed.object, error);
}

static bool drag(OddTool *self, GError **error)
{
    odd_tool_preview((OddQuarterTool *)self, add);
    return true;
}

static bool release(OddTool *self, GError **error)
{
    return odd_tool_commit((OddQuarterTool *)self, add, error);
}

static void paint(OddTool *self, cairo_t *cr)
{
    const OddPlaceTool *tool = (OddPlaceTool *)self;
    const OddGesture *gesture = &tool->gesture;
    if (!gesture->inside || gesture->dragged)
        return;
    OddAnyObject placed = placed_object(tool);
    OddBox plan;
    odd_object_plan(odd_tool_quarter(&tool->base), tool->preset.list, &placed.object, &plan);
    plan = odd_box_grow(&plan, MAX(0, 3 * gesture->pixel - MAX(plan.half.x, plan.half.y)));
    odd_path_box(cr, &plan);
    odd_stroke_rimmed(cr, gesture->pixel, ODD_SELECTION_COLOUR, 0.6);
    OddSnap snap = snap_pointer(tool);
    if (snap.kind)
        odd_paint_snap(cr, &snap, gesture->pixel);
}

const OddToolType odd_place_tool = {
    .hint = N_("Click to place it."),
    .drag = drag,
    .release = release,
    .paint = paint,
};
