/* Adds solids, areas and items: a click places one of the usual size, and a drag draws one. */
#include "editor/town/tools/quarter-tool.h"

#include "editor/document/town/commands.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

enum {
    THINNEST = 20,     /* centimetres */
    FULL_TURN = 36000, /* centidegrees */
};

static const OddPreset *preset_of(const OddQuarterTool *context)
{
    static const struct {
        const OddToolType *type;
        const OddPreset *preset;
    } fixed[] = {
        {&odd_building_tool, &odd_building_preset},
        {&odd_wall_tool, &odd_wall_preset},
        {&odd_fence_tool, &odd_fence_preset},
        {&odd_prop_tool, &odd_tree_preset},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++)
        if (fixed[i].type == context->type)
            return fixed[i].preset;
    return &context->preset;
}

static void draw_solid_line(OddSolid *solid, OddVec run)
{
    solid->size.x = MAX(odd_cm(odd_vec_length(run)), THINNEST);
    /* Unturned, its length runs east and its front faces north: to the left of the run. */
    double azimuth = odd_azimuth(odd_vec_scale(odd_vec_right(run), -1));
    solid->azimuth = (OddCentidegrees)lround(azimuth * 100) % FULL_TURN;
}

static OddAnyObject drawn_object(const OddQuarterTool *context, const OddQuarter *quarter)
{
    const OddGesture *gesture = &context->gesture;
    const OddPreset *preset = preset_of(context);
    OddAnyObject drawn = preset->object;
    if (preset->list == ODD_LIST_ITEMS) {
        drawn.item.at = odd_tool_round(context, gesture->at);
        return drawn;
    }

    bool solid = preset->list == ODD_LIST_SOLIDS;
    OddPoint *at = solid ? &drawn.solid.at : &drawn.area.at;
    if (solid)
        drawn.solid.look = g_intern_string(drawn.solid.look);
    if (!gesture->dragged || preset->drawing == ODD_DRAWN_NOT) {
        *at = odd_tool_round(context, gesture->at);
        return drawn;
    }

    bool line = preset->drawing == ODD_DRAWN_AS_LINE;
    OddPoint from = odd_tool_place(context, quarter, gesture->start);
    OddPoint to =
        odd_tool_place(context, quarter,
                       line ? odd_tool_square(context, gesture->start, gesture->at) : gesture->at);
    *at = (OddPoint){(from.x + to.x) / 2, (from.y + to.y) / 2};
    if (line)
        draw_solid_line(&drawn.solid, odd_vec_sub(odd_point_metres(to), odd_point_metres(from)));
    else
        *(solid ? &drawn.solid.size : &drawn.area.size) =
            (OddPoint){MAX(ABS(to.x - from.x), THINNEST), MAX(ABS(to.y - from.y), THINNEST)};
    return drawn;
}

static bool add(const OddQuarterTool *context, OddTownDraft *draft, GError **error)
{
    OddAnyObject drawn = drawn_object(context, odd_town_draft_quarter(draft));
    return odd_command_add(draft, preset_of(context)->list, &drawn.object, error);
}

static bool drag(OddTool *tool, GError **error)
{
    OddQuarterTool *context = (OddQuarterTool *)tool;
    odd_tool_preview(context, add);
    return true;
}

static bool release(OddTool *tool, GError **error)
{
    OddQuarterTool *context = (OddQuarterTool *)tool;
    return odd_tool_commit(context, add, error);
}

static void paint(OddTool *tool, cairo_t *cr)
{
    const OddQuarterTool *context = (OddQuarterTool *)tool;
    const OddGesture *gesture = &context->gesture;
    const OddQuarter *quarter = odd_town_document_quarter(context->document);
    const OddPreset *preset = preset_of(context);
    OddAnyObject drawn = drawn_object(context, quarter);
    OddBox plan;
    odd_object_plan(quarter, preset->list, &drawn.object, &plan);
    if (gesture->dragged && preset->drawing != ODD_DRAWN_NOT) {
        odd_paint_tag(cr, gesture->at, _("%.1f × %.1f m"), 2 * plan.half.x, 2 * plan.half.y);
    } else if (gesture->inside && !gesture->dragged) {
        plan = odd_box_grow(&plan, MAX(0, 3 * gesture->pixel - MAX(plan.half.x, plan.half.y)));
        odd_path_box(cr, &plan);
        odd_stroke_rimmed(cr, gesture->pixel, ODD_SELECTION_COLOUR, 0.6);
    }
}

const OddToolType odd_preset_tool = {
    .hint = N_("Click to place it. Drag to draw a building, a wall or an area."),
    .drag = drag,
    .release = release,
    .paint = paint,
};

#define SOLID_TOOL(tool_hint)                                                                      \
    {                                                                                              \
        .hint = (tool_hint), .needs = ODD_LIST_BIT(ODD_LIST_SOLIDS), .drag = drag,                 \
        .release = release, .paint = paint                                                         \
    }

const OddToolType odd_building_tool =
    SOLID_TOOL(N_("Click to place a building, or drag from corner to corner."));
const OddToolType odd_wall_tool =
    SOLID_TOOL(N_("Drag a wall from end to end. Shift keeps it square."));
const OddToolType odd_fence_tool =
    SOLID_TOOL(N_("Drag a fence from end to end. Shift keeps it square."));
const OddToolType odd_prop_tool =
    SOLID_TOOL(N_("Click to plant a tree. The palette has other props."));
