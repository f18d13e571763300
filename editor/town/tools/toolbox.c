#include "editor/town/tools/toolbox.h"

#include "editor/town/tools/draw-jobs.h"

static OddQuarterTool head(const OddToolType *type, OddQuarterTool tool)
{
    tool.type = type;
    return tool;
}

static OddDrawTool draw_tool(const OddDrawJob *job, OddQuarterTool tool, OddShape shape,
                             const OddPreset *preset)
{
    return (OddDrawTool){.base = head(&job->type, tool),
                         .shape = shape,
                         .preset = preset ? *preset : (OddPreset){0},
                         .clicks = g_array_new(false, false, sizeof(OddVec))};
}

void odd_toolbox_init(OddToolbox *box, OddDocument *document, const OddToolSettings *settings)
{
    OddQuarterTool any = {.document = document, .settings = settings};
    *box = (OddToolbox){
        .select.base = head(&odd_select_tool, any),
        .point.base = head(&odd_point_tool, any),
        .node.base = head(&odd_node_tool, any),
        .street = draw_tool(&odd_street_job, any, ODD_SHAPE_POLYGON, &odd_street_preset),
        .building = draw_tool(&odd_building_job, any, ODD_SHAPE_RECTANGLE, &odd_building_preset),
        .wall = draw_tool(&odd_wall_job, any, ODD_SHAPE_POLYGON, &odd_wall_preset),
        .area = draw_tool(&odd_area_job, any, ODD_SHAPE_RECTANGLE, &odd_plaza_preset),
        .cut = draw_tool(&odd_cut_job, any, ODD_SHAPE_RECTANGLE, NULL),
        .split = draw_tool(&odd_split_job, any, ODD_SHAPE_POLYGON, NULL),
        .prop = {.base = head(&odd_place_tool, any), .preset = odd_tree_preset},
        .door.base = head(&odd_door_tool, any),
        .edge = head(&odd_edge_tool, any),
        .route.base = head(&odd_route_tool, any),
    };
}

void odd_toolbox_clear(OddToolbox *box)
{
    OddDrawTool *tools[] = {&box->street, &box->building, &box->wall,
                            &box->area,   &box->cut,      &box->split};
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++)
        g_clear_pointer(&tools[i]->clicks, g_array_unref);
}

OddTool *odd_toolbox_tool_for(OddToolbox *box, const OddPreset *preset)
{
    if (preset->drawing == ODD_DRAWN_NOT)
        return &box->prop.tool;
    if (preset->list != ODD_LIST_SOLIDS)
        return preset->list == ODD_LIST_AREAS ? &box->area.tool : &box->street.tool;
    return preset->drawing == ODD_DRAWN_AS_LINE ? &box->wall.tool : &box->building.tool;
}

OddTool *odd_toolbox_load(OddToolbox *box, const OddPreset *preset)
{
    OddTool *tool = odd_toolbox_tool_for(box, preset);
    *odd_tool_preset(tool) = *preset;
    return tool;
}

OddPreset *odd_tool_preset(OddTool *tool)
{
    if (tool->type == &odd_place_tool)
        return &((OddPlaceTool *)tool)->preset;
    OddDrawTool *drawing = odd_as_draw_tool(tool);
    return drawing && drawing->preset.drawing != ODD_DRAWN_NOT ? &drawing->preset : NULL;
}

OddListSet odd_tool_needs(OddTool *tool)
{
    const OddPreset *preset = odd_tool_preset(tool);
    return preset ? ODD_LIST_BIT(preset->list) : tool->type->needs;
}
