#include "editor/town/quarter/drawing-actions.h"

#include "editor/document/town/door-commands.h"
#include "editor/document/town/point-commands.h"
#include "editor/document/town/shape-commands.h"
#include "editor/town/quarter/quarter-editing.h"
#include "shared/base/i18n.h"

static OddQuarterView *view_of(const OddActionContext *context)
{
    return odd_quarter_editing_view(ODD_TOWN_PAGE(context->page));
}

static bool in_quarter(const OddActionContext *context)
{
    return odd_town_page_shown(ODD_TOWN_PAGE(context->page));
}

/* Tools and their settings. An action's value is the offset of its own in the view. */

static void *member_of(const OddActionContext *context)
{
    return (char *)view_of(context) + context->action->value;
}

/* The action's detail, if it has one, is the preset to give it. */
static void choose_tool(const OddActionContext *context)
{
    if (context->action->detail)
        odd_toolbox_load(&view_of(context)->tools, context->action->detail);
    odd_page_set_tool(context->page, member_of(context));
}

static void choose_region_tool(const OddActionContext *context)
{
    const OddStyle *style = odd_town_quarter_style(odd_town_document_town(context->document),
                                                   odd_town_document_quarter(context->document));
    OddPreset region = odd_region_preset(style->name);
    odd_page_set_tool(context->page, odd_toolbox_load(&view_of(context)->tools, &region));
}

static bool has_tool(const OddActionContext *context)
{
    return view_of(context)->view.tool == member_of(context);
}

static bool has_path_tool(const OddActionContext *context)
{
    const OddToolType *type = view_of(context)->view.tool->type;
    return type == &odd_node_tool || type == &odd_edge_tool || type == &odd_route_tool;
}

static bool has_cutting_tool(const OddActionContext *context)
{
    return has_tool(context) || view_of(context)->view.tool == &view_of(context)->tools.split.tool;
}

#define TOOL(member)                                                                               \
    .value = offsetof(OddQuarterView, tools.member), .run = choose_tool, .enabled = in_quarter
#define PLAIN_TOOL(name, title, key)                                                               \
    {                                                                                              \
        "tool-" #name, (title), (key), TOOL(name), .checked = has_tool,                            \
                                                   .icon = "odd-" #name "-symbolic"                \
    }

static const OddAction tool_actions[] = {
    PLAIN_TOOL(select, N_("Select Tool"), "s"),
    PLAIN_TOOL(point, N_("Point Tool"), "v"),
    PLAIN_TOOL(street, N_("Street Tool"), "t"),
    PLAIN_TOOL(building, N_("Building Tool"), "b"),
    PLAIN_TOOL(wall, N_("Wall Tool"), "w"),
    {"tool-fence", N_("Fence Tool"), "f", TOOL(wall), .icon = "odd-fence-symbolic",
     .detail = &odd_fence_preset},
    PLAIN_TOOL(area, N_("Area Tool"), "o"),
    {"tool-region", N_("Region Tool"), "i", choose_region_tool, in_quarter},
    PLAIN_TOOL(prop, N_("Prop Tool"), "p"),
    PLAIN_TOOL(door, N_("Door Tool"), "d"),
    PLAIN_TOOL(cut, N_("Cut-Out Tool"), "c"),
    PLAIN_TOOL(split, N_("Split Tool"), "<Shift>c"),
    PLAIN_TOOL(node, N_("Node Tool"), "n"),
    PLAIN_TOOL(edge, N_("Edge Tool"), "e"),
    PLAIN_TOOL(route, N_("Route Tool"), "m"),
    /* Each of these stands on the tool bar for several. */
    {"cutting-tools", N_("Cut-Out and Split Tools"), NULL, TOOL(cut), .checked = has_cutting_tool,
     .icon = "odd-cut-symbolic"},
    {"path-tools", N_("Path-Graph Tools"), NULL, TOOL(node), .checked = has_path_tool,
     .icon = "odd-paths-symbolic"},
};

static OddDrawTool *draw_tool_of(const OddActionContext *context)
{
    return odd_as_draw_tool(view_of(context)->view.tool);
}

static bool is_drawing(const OddActionContext *context)
{
    return in_quarter(context) && draw_tool_of(context);
}

static bool has_shape(const OddActionContext *context)
{
    return is_drawing(context) && draw_tool_of(context)->shape == (OddShape)context->action->value;
}

/* The points so far serve a polygon and a curve alike. */
static void choose_shape(const OddActionContext *context)
{
    OddCanvas *canvas = odd_page_canvas(context->page);
    OddDrawTool *tool = draw_tool_of(context);
    odd_canvas_cancel(canvas);
    if (context->action->value < ODD_SHAPE_POLYGON)
        odd_tool_abandon(&tool->tool);
    tool->shape = context->action->value;
    odd_canvas_track_pointer(canvas);
}

static bool is_on(const OddActionContext *context)
{
    return *(bool *)member_of(context);
}

static void toggle(const OddActionContext *context)
{
    *(bool *)member_of(context) = !is_on(context);
    odd_canvas_track_pointer(odd_page_canvas(context->page));
}

#define SHAPE(name, shape) choose_shape, is_drawing, has_shape, "odd-" name "-symbolic", (shape)
#define SWITCH(name, member)                                                                       \
    NULL, toggle, in_quarter, is_on, "odd-" name "-symbolic",                                      \
        offsetof(OddQuarterView, settings.member)

static const OddAction option_actions[] = {
    {"draw-rectangles", N_("Draw Rectangles"), "1", SHAPE("rectangle", ODD_SHAPE_RECTANGLE)},
    {"draw-circles", N_("Draw Circles"), "2", SHAPE("circle", ODD_SHAPE_CIRCLE)},
    {"draw-polygons", N_("Draw Lines and Polygons"), "3", SHAPE("polygon", ODD_SHAPE_POLYGON)},
    {"draw-curves", N_("Draw Curves"), "4", SHAPE("curve", ODD_SHAPE_CURVE)},
    {"snap-to-points", N_("Snap to Points"), SWITCH("snap-point", snaps_to_points)},
    {"snap-to-sides", N_("Snap to Sides"), SWITCH("snap-side", snaps_to_sides)},
    {"snap-to-angles", N_("Snap to Angles"), SWITCH("snap-angle", snaps_to_angles)},
    {"hold-junctions", N_("Hold Junctions Together"), SWITCH("junction", holds_junctions)},
};

/* Drawing by keyboard */

static bool steers_pointer(const OddActionContext *context)
{
    return in_quarter(context) && !odd_canvas_gesture(odd_page_canvas(context->page))->pressed &&
           view_of(context)->view.tool != view_of(context)->view.select_tool &&
           view_of(context)->view.tool->type != &odd_point_tool;
}

/* The action's detail is the way, in steps of the grid. A pointer that is not over the map starts
 * in the quarter's middle. */
static void move_pointer(const OddActionContext *context)
{
    OddCanvas *canvas = odd_page_canvas(context->page);
    const OddGesture *gesture = odd_canvas_gesture(canvas);
    OddVec size = odd_point_metres(odd_town_document_quarter(context->document)->size);
    OddVec at = gesture->inside ? gesture->at : odd_vec_scale(size, 0.5);
    const OddVec *way = context->action->detail;
    double step = odd_metres(view_of(context)->settings.step);
    if (way)
        at = odd_vec(step * round(at.x / step + way->x), step * round(at.y / step + way->y));
    odd_canvas_point_at(canvas, odd_vec(CLAMP(at.x, 0, size.x), CLAMP(at.y, 0, size.y)));
}

static void click(const OddActionContext *context)
{
    move_pointer(context);
    odd_canvas_click(odd_page_canvas(context->page));
}

#define WAY(x, y)                                                                                  \
    move_pointer, steers_pointer, .detail = &(const OddVec)                                        \
    {                                                                                              \
        (x), (y)                                                                                   \
    }

static const OddAction pointer_actions[] = {
    {"pointer-left", N_("Pointer Left"), "Left", WAY(-1, 0)},
    {"pointer-right", N_("Pointer Right"), "Right", WAY(1, 0)},
    {"pointer-up", N_("Pointer Up"), "Up", WAY(0, -1)},
    {"pointer-down", N_("Pointer Down"), "Down", WAY(0, 1)},
    {"stride-left", N_("Pointer Far Left"), "<Shift>Left", WAY(-5, 0)},
    {"stride-right", N_("Pointer Far Right"), "<Shift>Right", WAY(5, 0)},
    {"stride-up", N_("Pointer Far Up"), "<Shift>Up", WAY(0, -5)},
    {"stride-down", N_("Pointer Far Down"), "<Shift>Down", WAY(0, 5)},
    {"click", N_("Click at the Pointer"), "space", click, steers_pointer},
};

/* Edits */

static guint count_selected(const OddActionContext *context, OddList list)
{
    return odd_action_in_quarter(context)
               ? odd_selection_count(odd_document_selection(context->document), list)
               : 0;
}

static bool can_subtract(const OddActionContext *context)
{
    return count_selected(context, ODD_LIST_SOLIDS) + count_selected(context, ODD_LIST_AREAS) > 1;
}

static bool can_unite(const OddActionContext *context)
{
    return can_subtract(context) || count_selected(context, ODD_LIST_STREETS) > 1;
}

/* The first selected street, if it has a bend. */
static const OddStreet *bent_street(const OddActionContext *context)
{
    if (count_selected(context, ODD_LIST_STREETS) == 0)
        return NULL;
    const OddSelection *selection = odd_document_selection(context->document);
    const OddStreet *street = (const OddStreet *)odd_ref_find(
        odd_selection_ref(selection, odd_selection_count(selection, ODD_LIST_GATES)),
        odd_town_document_quarter(context->document));
    return street && street->via ? street : NULL;
}

static bool can_curve(const OddActionContext *context)
{
    return bent_street(context) != NULL;
}

static bool is_curved(const OddActionContext *context)
{
    const OddStreet *street = bent_street(context);
    if (!street)
        return false;
    g_auto(OddContour) contour = odd_object_contour(odd_town_document_quarter(context->document),
                                                    ODD_LIST_STREETS, &street->object);
    return contour.is_curved;
}

static bool has_point(const OddActionContext *context)
{
    return odd_action_in_quarter(context) && view_of(context)->view.tool->type == &odd_point_tool &&
           odd_chosen_point(&view_of(context)->tools.point) >= 0;
}

static bool has_door(const OddActionContext *context)
{
    return odd_action_in_quarter(context) &&
           odd_selected_door(odd_document_committed(context->document)).gate;
}

enum {
    UNITE,
    SUBTRACT,
    CURVE,
    DELETE_POINT,
    DELETE_DOOR,
};

static void edit(const OddActionContext *context)
{
    GError *error = NULL;
    odd_canvas_cancel(odd_page_canvas(context->page));
    OddTownDraft *draft = odd_document_draft(context->document);
    int what = context->action->value;
    draft->holds_junctions =
        view_of(context)->settings.holds_junctions && (what == CURVE || what == DELETE_POINT);
    if (what == UNITE)
        odd_command_unite(draft, &error);
    else if (what == SUBTRACT)
        odd_command_subtract(draft, &error);
    else if (what == CURVE)
        odd_command_curve_streets(draft, !is_curved(context), &error);
    else if (what == DELETE_POINT)
        odd_command_delete_point(draft, odd_chosen_point(&view_of(context)->tools.point), &error);
    else
        odd_command_delete_door(draft, &error);
    odd_page_conclude(context->page, draft, error);
}

#define DELETE_KEYS "Delete KP_Delete BackSpace"

static const OddAction edit_actions[] = {
    {"unite", N_("Unite"), "u", edit, can_unite, .value = UNITE},
    {"subtract", N_("Subtract"), "<Shift>u", edit, can_subtract, .value = SUBTRACT},
    {"curved", N_("Curved"), "<Shift>t", edit, can_curve, is_curved, .value = CURVE},
    {"delete-point", N_("Delete the Point"), DELETE_KEYS, edit, has_point, .value = DELETE_POINT},
    {"delete-door", N_("Delete the Door"), DELETE_KEYS, edit, has_door, .value = DELETE_DOOR},
};

void odd_drawing_actions_add(OddPage *page)
{
    static const OddActionTable tables[] = {
        ODD_ACTION_TABLE(N_("Tools"), tool_actions),
        ODD_ACTION_TABLE(N_("Drawing"), option_actions),
        ODD_ACTION_TABLE(N_("Drawing"), pointer_actions),
        ODD_ACTION_TABLE(N_("Drawing"), edit_actions),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        odd_page_add_actions(page, &tables[i], NULL);
}
