#include "editor/town/town-actions.h"

#include "editor/document/town/commands.h"
#include "editor/town/town-page.h"
#include "shared/base/i18n.h"

#define PAN_PIXELS_PER_CM 0.6 /* so that an arrow key pans by 60 pixels */

static bool in_quarter(const OddActionContext *context)
{
    return odd_town_document_selection(context->document)->quarter != 0;
}

static bool is_still_in_quarter(const OddActionContext *context)
{
    return in_quarter(context) && odd_action_is_still(context);
}

static bool has_selection(const OddActionContext *context)
{
    return odd_town_document_selection(context->document)->refs->len &&
           odd_action_is_still(context);
}

static void delete_selection(const OddActionContext *context)
{
    GError *error = NULL;
    odd_canvas_cancel(odd_page_canvas(context->page));
    OddDraft *draft = odd_town_document_draft(context->document);
    odd_command_delete(draft, &error);
    odd_page_conclude(context->page, draft, error);
}

/* Moves the selection by so many centimetres; with none, pans. */
static void nudge(const OddActionContext *context)
{
    OddPoint by = *(const OddPoint *)context->action->detail;
    if (!has_selection(context)) {
        odd_canvas_pan(odd_page_canvas(context->page),
                       odd_vec_scale(odd_vec(by.x, by.y), PAN_PIXELS_PER_CM));
        return;
    }
    GError *error = NULL;
    OddDraft *draft = odd_town_document_draft(context->document);
    odd_command_move(draft, by, &error);
    odd_page_conclude(context->page, draft, error);
}

static void select_all(const OddActionContext *context)
{
    odd_town_page_select_all(ODD_TOWN_PAGE(context->page));
}

/* Gives up one thing: the drag, else the tool, else the selection. */
static void escape(const OddActionContext *context)
{
    OddTownPage *page = ODD_TOWN_PAGE(context->page);
    OddId quarter = odd_town_document_selection(context->document)->quarter;
    if (odd_canvas_cancel(odd_page_canvas(context->page)))
        return;
    if (odd_town_page_tool(page) != &odd_select_tool)
        odd_town_page_set_tool(page, &odd_select_tool);
    else
        odd_town_document_select(context->document, odd_selection_new(quarter));
}

static void choose_tool(const OddActionContext *context)
{
    odd_town_page_set_tool(ODD_TOWN_PAGE(context->page), context->action->detail);
}

static bool has_tool(const OddActionContext *context)
{
    return odd_town_page_tool(ODD_TOWN_PAGE(context->page)) == context->action->detail;
}

static bool shows_paths(const OddActionContext *context)
{
    return odd_town_page_shows_paths(ODD_TOWN_PAGE(context->page));
}

static void toggle_paths(const OddActionContext *context)
{
    odd_town_page_show_paths(ODD_TOWN_PAGE(context->page), !shows_paths(context));
}

static void show_graph(const OddActionContext *context)
{
    odd_town_document_select(context->document, odd_selection_new(0));
}

/* Through the list of quarters, round a ring in which the town graph comes first. */
static void step_quarter(const OddActionContext *context)
{
    OddDocument *document = context->document;
    const OddTown *town = odd_town_document_town(document);
    int rows = (int)town->quarters->len + 1;
    int row = odd_town_find_quarter(town, odd_town_document_selection(document)->quarter) + 1;
    row = (row + context->action->value + rows) % rows;
    odd_town_document_select(
        document, odd_selection_new(row ? odd_town_quarter(town, (guint)row - 1)->id : 0));
}

static const OddAction view_actions[] = {
    {"show-graph", N_("Town Graph"), "<Control>g", show_graph, is_still_in_quarter,
     .icon = "odd-graph-symbolic"},
    {"next-quarter", N_("Next Quarter"), "<Alt>Down", step_quarter, odd_action_is_still,
     .value = 1},
    {"previous-quarter", N_("Previous Quarter"), "<Alt>Up", step_quarter, odd_action_is_still,
     .value = -1},
    {"show-paths", N_("Show the Path-Graph"), "h", toggle_paths, in_quarter, shows_paths,
     "odd-paths-symbolic"},
};

static const OddAction selection_actions[] = {
    {"select-all", N_("Select All"), "<Control>a", select_all, is_still_in_quarter},
    {"escape", N_("Cancel or Deselect"), "Escape", escape},
    {"delete", N_("Delete"), "Delete KP_Delete BackSpace", delete_selection, has_selection},
    {"move-left", N_("Move Left"), "Left", nudge, odd_action_is_still,
     .detail = &(const OddPoint){-100, 0}},
    {"nudge-left", N_("Move Left a Little"), "<Shift>Left", nudge, odd_action_is_still,
     .detail = &(const OddPoint){-10, 0}},
    {"move-right", N_("Move Right"), "Right", nudge, odd_action_is_still,
     .detail = &(const OddPoint){100, 0}},
    {"nudge-right", N_("Move Right a Little"), "<Shift>Right", nudge, odd_action_is_still,
     .detail = &(const OddPoint){10, 0}},
    {"move-up", N_("Move Up"), "Up", nudge, odd_action_is_still,
     .detail = &(const OddPoint){0, -100}},
    {"nudge-up", N_("Move Up a Little"), "<Shift>Up", nudge, odd_action_is_still,
     .detail = &(const OddPoint){0, -10}},
    {"move-down", N_("Move Down"), "Down", nudge, odd_action_is_still,
     .detail = &(const OddPoint){0, 100}},
    {"nudge-down", N_("Move Down a Little"), "<Shift>Down", nudge, odd_action_is_still,
     .detail = &(const OddPoint){0, 10}},
};

static const OddAction tool_actions[] = {
    {"tool-select", N_("Select Tool"), "s", choose_tool, in_quarter, has_tool,
     "odd-select-symbolic", .detail = &odd_select_tool},
    {"tool-building", N_("Building Tool"), "b", choose_tool, in_quarter, has_tool,
     "odd-building-symbolic", .detail = &odd_building_tool},
    {"tool-wall", N_("Wall Tool"), "w", choose_tool, in_quarter, has_tool, "odd-wall-symbolic",
     .detail = &odd_wall_tool},
    {"tool-fence", N_("Fence Tool"), "f", choose_tool, in_quarter, has_tool, "odd-fence-symbolic",
     .detail = &odd_fence_tool},
    {"tool-prop", N_("Prop Tool"), "p", choose_tool, in_quarter, has_tool, "odd-prop-symbolic",
     .detail = &odd_prop_tool},
    {"tool-node", N_("Node Tool"), "n", choose_tool, in_quarter, has_tool, "odd-node-symbolic",
     .detail = &odd_node_tool},
    {"tool-edge", N_("Edge Tool"), "e", choose_tool, in_quarter, has_tool, "odd-edge-symbolic",
     .detail = &odd_edge_tool},
};

void odd_town_actions_add(OddPage *page)
{
    static const OddActionTable tables[] = {
        ODD_ACTION_TABLE(N_("View"), view_actions),
        ODD_ACTION_TABLE(N_("Selection"), selection_actions),
        ODD_ACTION_TABLE(N_("Tools"), tool_actions),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        odd_page_add_actions(page, &tables[i], NULL);
    odd_page_add_buttons(page, ODD_SLOT_TOOLS,
                         "show-graph | tool-select tool-building tool-wall tool-fence tool-prop | "
                         "tool-node tool-edge");
    odd_page_add_buttons(page, ODD_SLOT_SWITCHES, "show-paths");
}
