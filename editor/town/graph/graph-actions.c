#include "editor/town/graph/graph-actions.h"

#include "editor/town/graph/quarter-chooser.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

enum {
    STEP = 10,        /* of an arrow key, in hundredths of a schematic unit */
    PAN_PIXELS = 60,  /* of one, with no quarter selected */
    MOST_FITTED = 24, /* quarters, of a town that is shown whole after it grows */
};

static const OddSelection *selection_of(const OddActionContext *context)
{
    return odd_document_selection(context->document);
}

static const OddTown *town_of(const OddActionContext *context)
{
    return odd_town_document_town(context->document);
}

static bool shows_graph(const OddActionContext *context)
{
    return !selection_of(context)->quarter;
}

static bool has_anything(const OddActionContext *context)
{
    return odd_action_in_graph(context) && selection_of(context)->refs->len;
}

static bool has_quarters(const OddActionContext *context)
{
    return odd_action_in_graph(context) &&
           odd_selection_count(selection_of(context), ODD_GRAPH_QUARTERS);
}

static bool has_links(const OddActionContext *context)
{
    return odd_action_in_graph(context) &&
           odd_selection_count(selection_of(context), ODD_GRAPH_LINKS);
}

static bool has_only_links(const OddActionContext *context)
{
    return has_links(context) && !has_quarters(context);
}

static OddId quarter_of(const OddActionContext *context)
{
    return odd_graph_selection_quarter(selection_of(context));
}

/* It is open, or selected alone. */
static bool has_quarter(const OddActionContext *context)
{
    return odd_action_is_still(context) && quarter_of(context);
}

static bool has_any_quarter(const OddActionContext *context)
{
    return has_quarter(context) || has_quarters(context);
}

static bool has_one_quarter(const OddActionContext *context)
{
    return has_quarter(context) && shows_graph(context);
}

/* Brings a place into sight, if it is not. With `legible`, it also zooms in until names show. */
static void reveal(OddGraphView *view, OddVec place, bool legible)
{
    const OddDiagram *diagram = odd_graph_view_diagram(view);
    OddBounds around = odd_bounds_around(place, place, odd_diagram_vertex_radius(diagram));
    if (legible || !odd_bounds_enclose(view->sight, around))
        odd_canvas_reveal(odd_page_canvas(view->page), place,
                          legible ? odd_diagram_natural_scale(diagram) : 0);
}

static void select_quarter(OddGraphView *view, OddId quarter, bool legible)
{
    odd_document_select(view->document, odd_graph_selection_new(ODD_GRAPH_QUARTERS, quarter));
    reveal(view, odd_graph_view_place(view, quarter), legible);
}

static void choose_tool(const OddActionContext *context)
{
    OddGraphView *view = context->data;
    odd_page_set_tool(context->page,
                      context->action->value ? &view->link.tool : &view->select.tool);
}

static bool has_tool(const OddActionContext *context)
{
    return odd_graph_view_is_linking(context->data) == context->action->value;
}

static OddId newest_with_room(const OddTown *town)
{
    guint index = town->quarters->len - 1;
    while (index > 0 && !odd_quarter_find_gate_place(odd_town_quarter(town, index), &(OddGate){0}))
        index--;
    return odd_town_quarter(town, index)->id;
}

/* Beside the selected quarter, if there is one. The action's value is the kind of request. */
static void add_quarter(const OddActionContext *context)
{
    const OddTown *town = town_of(context);
    guint count = town->quarters->len;
    OddId from = quarter_of(context) ? quarter_of(context) : newest_with_room(town);
    odd_town_request(context->page, (OddTownRequest){context->action->value, from});
    if (count < MOST_FITTED)
        odd_canvas_fit(odd_page_canvas(context->page));
    else if (town_of(context)->quarters->len > count)
        select_quarter(context->data, quarter_of(context), false);
}

static void delete_selection(const OddActionContext *context)
{
    odd_town_request(context->page, (OddTownRequest){ODD_REQUEST_DELETE});
}

static void link_chosen(const OddActionContext *context, OddId to)
{
    if (has_one_quarter(context))
        odd_town_request(context->page, (OddTownRequest){ODD_REQUEST_LINK, quarter_of(context), to,
                                                         .by_doors = context->action->value});
}

static void link_to(const OddActionContext *context)
{
    odd_quarter_chooser_show(context, context->action->value ? _("Door To") : _("Link To"),
                             link_chosen);
}

static void go_to_chosen(const OddActionContext *context, OddId quarter)
{
    if (shows_graph(context))
        select_quarter(context->data, quarter, true);
    else
        odd_town_page_go_to(ODD_TOWN_PAGE(context->page), quarter, NULL);
}

static void find_quarter(const OddActionContext *context)
{
    odd_quarter_chooser_show(context, _("Find Quarter"), go_to_chosen);
}

static void open_quarter(const OddActionContext *context)
{
    odd_town_page_go_to(ODD_TOWN_PAGE(context->page), quarter_of(context), NULL);
}

static bool are_mirrors(const OddActionContext *context)
{
    const OddSelection *selection = selection_of(context);
    ODD_EACH (const OddLink, link, town_of(context)->links)
        if (!link->mirror && odd_graph_selection_has(selection, ODD_GRAPH_LINKS, link->id))
            return false;
    return odd_selection_count(selection, ODD_GRAPH_LINKS);
}

static void toggle_mirror(const OddActionContext *context)
{
    OddTownDraft *draft = odd_document_draft(context->document);
    odd_command_set_mirror(draft, !are_mirrors(context));
    odd_document_commit(context->document, draft);
}

static bool have_doors(const OddActionContext *context)
{
    const OddSelection *selection = selection_of(context);
    ODD_EACH (const OddLink, link, town_of(context)->links)
        if (odd_graph_selection_has(selection, ODD_GRAPH_LINKS, link->id) &&
            !odd_link_has_door(town_of(context), link))
            return false;
    return odd_selection_count(selection, ODD_GRAPH_LINKS);
}

static void toggle_doors(const OddActionContext *context)
{
    odd_town_request(context->page,
                     (OddTownRequest){ODD_REQUEST_DOORS, .by_doors = !have_doors(context)});
}

static void start_at(const OddActionContext *context, OddId quarter)
{
    GError *error = NULL;
    OddTownDraft *draft = odd_document_draft(context->document);
    odd_command_set_start(draft, context->action->value, quarter, &error);
    odd_page_conclude(context->page, draft, error);
}

static void start_here(const OddActionContext *context)
{
    start_at(context, quarter_of(context));
}

static bool starts_here(const OddActionContext *context)
{
    return town_of(context)->starts.quarters[context->action->value] == quarter_of(context);
}

static void choose_start(const OddActionContext *context)
{
    odd_quarter_chooser_show(
        context, context->action->value == ODD_BLUE ? _("Blue Start") : _("Yellow Start"),
        start_at);
}

static void reroll(const OddActionContext *context)
{
    odd_town_request(context->page, (OddTownRequest){ODD_REQUEST_REROLL});
}

static void empty_quarters(const OddActionContext *context)
{
    odd_town_request(context->page, (OddTownRequest){ODD_REQUEST_EMPTY});
}

/* The action's value is an azimuth. */
static void nudge(const OddActionContext *context)
{
    OddVec way = odd_direction(context->action->value);
    if (!has_quarters(context)) {
        odd_canvas_pan(odd_page_canvas(context->page), odd_vec_scale(way, PAN_PIXELS));
        return;
    }
    OddTownDraft *draft = odd_document_draft(context->document);
    odd_command_move_quarters(draft, odd_point_cm(odd_vec_scale(way, odd_metres(STEP))));
    odd_document_commit(context->document, draft);
}

/* The nearest quarter that way, the straighter the better; with none selected, the nearest to the
 * middle of the canvas. */
static void step_selection(const OddActionContext *context)
{
    OddGraphView *view = context->data;
    const OddTown *town = town_of(context);
    OddId from = quarter_of(context), best = 0;
    OddVec origin = from ? odd_graph_view_place(view, from) : odd_bounds_centre(view->sight);
    OddVec way = odd_direction(context->action->value);
    double least = INFINITY;
    for (guint i = 0; i < town->quarters->len; i++) {
        OddVec arm = odd_vec_sub(odd_diagram_place(odd_graph_view_diagram(view), i), origin);
        double cost = odd_vec_length(arm) + (from ? fabs(odd_vec_cross(way, arm)) : 0);
        if (cost < least && (!from || odd_vec_dot(way, arm) > 0)) {
            best = odd_town_quarter(town, i)->id;
            least = cost;
        }
    }
    if (best)
        select_quarter(view, best, false);
}

/* Goes round the links of the quarter that was selected last, or else of the whole town. */
static void next_link(const OddActionContext *context)
{
    OddGraphView *view = context->data;
    const GArray *links = town_of(context)->links;
    const OddLink *first = (const OddLink *)links->data;
    const OddLink *link = odd_town_find_link(
        town_of(context), odd_graph_selection_only(selection_of(context), ODD_GRAPH_LINKS));
    if (!link || (link->a.quarter != view->hub && link->b.quarter != view->hub))
        view->hub = quarter_of(context);
    guint after = link ? (guint)(link - first) + 1 : 0;
    for (guint i = 0; i < links->len; i++) {
        guint index = (after + i) % links->len, count;
        link = first + index;
        const OddVec *points = odd_diagram_line(odd_graph_view_diagram(view), index, &count);
        if (view->hub && link->a.quarter != view->hub && link->b.quarter != view->hub)
            continue;
        odd_document_select(view->document, odd_graph_selection_new(ODD_GRAPH_LINKS, link->id));
        if (count && !view->hub)
            reveal(view, points[0], false);
        return;
    }
}

static const OddAction edit_actions[] = {
    {"graph-select", N_("Select and Move Quarters"), "s", choose_tool, shows_graph, has_tool,
     "odd-select-symbolic"},
    {"graph-link", N_("Link Tool"), "l", choose_tool, shows_graph, has_tool, "odd-edge-symbolic",
     .value = true},
    {"add-quarter", N_("Add Quarter"), "a Insert", add_quarter, odd_action_in_graph,
     .icon = "list-add-symbolic", .value = ODD_REQUEST_ADD},
    {"add-empty-quarter", N_("Add Empty Quarter"), "<Shift>a", add_quarter, odd_action_in_graph,
     .icon = "odd-empty-symbolic", .value = ODD_REQUEST_ADD_EMPTY},
    {"empty-quarter", N_("Empty Quarter"), "<Control><Shift>Delete", empty_quarters,
     has_any_quarter},
    {"open-quarter", N_("Open Quarter"), "Return KP_Enter", open_quarter, has_one_quarter},
    {"link-to", N_("Link To…"), "<Shift>l", link_to, has_one_quarter},
    {"door-to", N_("Door To…"), "<Shift>d", link_to, has_one_quarter, .value = true},
    {"door-link", N_("Link by Doors"), "d", toggle_doors, has_links, have_doors},
    {"mirror-link", N_("Mirror Link"), "m", toggle_mirror, has_links, are_mirrors,
     "odd-mirror-symbolic"},
    {"unlink", N_("Unlink"), "Delete KP_Delete BackSpace", delete_selection, has_only_links},
    {"delete-quarters", N_("Delete Quarters"), "Delete KP_Delete BackSpace", delete_selection,
     has_quarters},
    {"reroll-selected", N_("Reroll Selected Quarters"), "<Control>r", reroll, has_quarters},
    {"blue-starts-here", N_("Blue Starts Here"), NULL, start_here, has_quarter, starts_here,
     .value = ODD_BLUE},
    {"yellow-starts-here", N_("Yellow Starts Here"), NULL, start_here, has_quarter, starts_here,
     .value = ODD_YELLOW},
    {"choose-blue-start", N_("Choose the Blue Start…"), NULL, choose_start, odd_action_is_still,
     .value = ODD_BLUE},
    {"choose-yellow-start", N_("Choose the Yellow Start…"), NULL, choose_start, odd_action_is_still,
     .value = ODD_YELLOW},
};

static const OddAction selection_actions[] = {
    {"find-quarter", N_("Find Quarter…"), "<Control>f", find_quarter, odd_action_is_still},
    {"next-link", N_("Select the Next Link"), "k", next_link, odd_action_in_graph},
    {"quarter-above", N_("Select the Quarter Above"), "<Control>Up", step_selection,
     odd_action_in_graph},
    {"quarter-right", N_("Select the Quarter to the Right"), "<Control>Right", step_selection,
     odd_action_in_graph, .value = 90},
    {"quarter-below", N_("Select the Quarter Below"), "<Control>Down", step_selection,
     odd_action_in_graph, .value = 180},
    {"quarter-left", N_("Select the Quarter to the Left"), "<Control>Left", step_selection,
     odd_action_in_graph, .value = 270},
    {"graph-up", N_("Move Quarters Up"), "Up", nudge, odd_action_in_graph},
    {"graph-right", N_("Move Quarters Right"), "Right", nudge, odd_action_in_graph, .value = 90},
    {"graph-down", N_("Move Quarters Down"), "Down", nudge, odd_action_in_graph, .value = 180},
    {"graph-left", N_("Move Quarters Left"), "Left", nudge, odd_action_in_graph, .value = 270},
};

static void show_menu(OddCanvas *canvas, OddGraphView *view)
{
    if (odd_document_selection(view->document)->quarter)
        return;
    odd_graph_view_focus(view, odd_graph_view_hit(view, odd_canvas_gesture(canvas)));
    const OddActionContext context = {.page = view->page, .document = view->document};
    if (has_only_links(&context))
        odd_page_show_menu(view->page, "mirror-link door-link unlink");
    else if (has_anything(&context))
        odd_page_show_menu(
            view->page,
            "open-quarter rename-quarter | add-quarter add-empty-quarter link-to door-to "
            "mirror-link | "
            "blue-starts-here yellow-starts-here | "
            "reroll-selected empty-quarter delete-quarters");
    else
        odd_page_show_menu(view->page,
                           "add-quarter add-empty-quarter | find-quarter select-all fit");
}

void odd_graph_actions_add(OddTownPage *page, OddGraphView *view)
{
    static const OddActionTable edits = ODD_ACTION_TABLE(N_("Town Graph"), edit_actions);
    static const OddActionTable selecting =
        ODD_ACTION_TABLE(N_("Selecting in the Graph"), selection_actions);
    odd_page_add_actions(ODD_PAGE(page), &edits, view);
    odd_page_add_actions(ODD_PAGE(page), &selecting, view);
    odd_town_page_add_buttons(
        page, ODD_SLOT_TOOLS, ODD_WITH_GRAPH,
        "graph-select graph-link | add-quarter add-empty-quarter mirror-link");
    g_signal_connect(odd_page_canvas(ODD_PAGE(page)), "context", G_CALLBACK(show_menu), view);
}
