#include "editor/lanes/lane-actions.h"

#include "editor/lanes/lane-page.h"
#include "editor/lanes/object-tools.h"
#include "shared/base/i18n.h"

typedef struct {
    OddLaneSelectTool select;
    OddLaneDrawTool draw;
    OddLanePlaceTool base, factory, tower;
} Tools;

static void tools_free(void *data)
{
    g_array_unref(((Tools *)data)->draw.points);
    g_free(data);
}

/* An action's value is its tool's offset. */
static OddTool *tool_of(const OddActionContext *context)
{
    return G_STRUCT_MEMBER_P(context->data, context->action->value);
}

static void choose_tool(const OddActionContext *context)
{
    odd_lane_page_take_tool(context->page, tool_of(context));
}

static bool has_tool(const OddActionContext *context)
{
    return odd_page_tool(context->page) == tool_of(context);
}

static bool is_symmetric(const OddActionContext *context)
{
    return odd_lane_document_is_symmetric(context->document);
}

static void toggle_symmetry(const OddActionContext *context)
{
    odd_lane_document_set_symmetric(context->document, !is_symmetric(context));
    odd_canvas_repaint_overlay(odd_page_canvas(context->page));
}

static bool shows_grid(const OddActionContext *context)
{
    return odd_lane_page_view(context->page)->shows_grid;
}

static void toggle_grid(const OddActionContext *context)
{
    odd_lane_page_view(context->page)->shows_grid = !shows_grid(context);
    odd_canvas_repaint(odd_page_canvas(context->page));
}

static const OddAction tool_actions[] = {
    {"tool-select", N_("Select Tool"), "s", choose_tool, NULL, has_tool, "odd-select-symbolic",
     offsetof(Tools, select)},
    {"tool-lane", N_("Lane Tool"), "l", choose_tool, NULL, has_tool, "odd-lane-symbolic",
     offsetof(Tools, draw)},
    {"tool-base", N_("Base Tool"), "1", choose_tool, NULL, has_tool, "odd-base-symbolic",
     offsetof(Tools, base)},
    {"tool-factory", N_("Factory Tool"), "2", choose_tool, NULL, has_tool, "odd-factory-symbolic",
     offsetof(Tools, factory)},
    {"tool-tower", N_("Tower Tool"), "3", choose_tool, NULL, has_tool, "odd-tower-symbolic",
     offsetof(Tools, tower)},
};

static const OddAction switch_actions[] = {
    {"symmetry", N_("Symmetry"), "m", toggle_symmetry, odd_action_is_still, is_symmetric,
     "object-flip-horizontal-symbolic"},
    {"show-grid", N_("Show the Grid"), "g <Control>apostrophe", toggle_grid, NULL, shows_grid,
     "odd-grid-symbolic"},
};

void odd_lane_tool_actions_add(OddPage *page)
{
    static const OddActionTable tables[] = {
        ODD_ACTION_TABLE(N_("Tools"), tool_actions),
        ODD_ACTION_TABLE(N_("Lane Map"), switch_actions),
    };
    OddDocument *document = odd_page_document(page);
    Tools *tools = g_new(Tools, 1);
    *tools = (Tools){
        {{{&odd_lane_select_tool, document}}},
        {{{&odd_lane_draw_tool, document}}, g_array_new(false, false, sizeof(OddVec))},
        {{{&odd_lane_place_tool, document}}, ODD_BASE},
        {{{&odd_lane_place_tool, document}}, ODD_FACTORY},
        {{{&odd_lane_place_tool, document}}, ODD_TOWER},
    };
    g_object_set_data_full(G_OBJECT(page), "object-tools", tools, tools_free);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        odd_page_add_actions(page, &tables[i], tools);
    odd_page_add_buttons(page, ODD_SLOT_TOOLS,
                         "tool-select tool-lane tool-base tool-factory tool-tower");
    odd_page_add_buttons(page, ODD_SLOT_SWITCHES, "symmetry show-grid");
    OddView *view = &odd_lane_page_view(page)->view;
    view->tool = view->select_tool = &tools->select.tool;
    odd_page_set_view(page, view);
}
