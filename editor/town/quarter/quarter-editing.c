#include "editor/town/quarter/quarter-editing.h"

#include "editor/document/town/commands.h"
#include "editor/frame/slow-edit.h"
#include "editor/town/quarter/arrange-actions.h"
#include "editor/town/quarter/inspector.h"
#include "editor/town/quarter/outline.h"
#include "editor/town/quarter/preset-palette.h"
#include "editor/town/quarter/route-probe.h"
#include "editor/town/quarter/selection-actions.h"
#include "editor/town/quarter/tool-options.h"
#include "editor/town/request.h"
#include "shared/base/i18n.h"

#define VIEW_KEY "quarter-view"

OddQuarterView *odd_quarter_editing_view(OddTownPage *page)
{
    return g_object_get_data(G_OBJECT(page), VIEW_KEY);
}

static void refresh(OddTownPage *page)
{
    OddQuarterView *view = odd_quarter_editing_view(page);
    OddCanvas *canvas = odd_page_canvas(ODD_PAGE(page));
    OddDamage damage = odd_quarter_view_refresh(view);
    if (!view->town)
        return;
    if (damage.is_resized)
        odd_canvas_fit(canvas);
    else if (damage.is_total)
        odd_canvas_repaint(canvas);
    else if (damage.bounds.min.x <= damage.bounds.max.x)
        odd_canvas_repaint_area(canvas, damage.bounds, ODD_DAMAGE_MARGIN);
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

/* Shows and unlocks what the tool in hand needs. */
static void on_tool_changed(OddTownPage *page)
{
    OddQuarterView *view = odd_quarter_editing_view(page);
    view->tools.route.ends.count = 0;
    OddListSet needs = odd_tool_needs(view->view.tool);
    odd_quarter_editing_set_layers(page, view->settings.hidden & ~needs,
                                   view->settings.locked & ~needs);
}

static bool finish_refit(void *draft, const void *data, OddWork *work, GError **error)
{
    return odd_command_finish_refit(draft, error);
}

static void refit_later(void *page, OddTownDraft *draft)
{
    odd_slow_edit_start(page, draft, (OddSlowEdit){_("Making way"), finish_refit});
}

static void take_tool(void *page, OddTool *tool)
{
    odd_page_set_tool(page, tool);
}

static void deselect(OddDocument *document, OddListSet lists)
{
    const OddSelection *present = odd_document_selection(document);
    if (!present->quarter)
        return;
    OddSelection *rest = odd_selection_new(present->quarter);
    ODD_EACH (const OddRef, ref, present->refs)
        odd_selection_set(rest, *ref, !(lists & ODD_LIST_BIT(ref->list)));
    odd_document_select(document, rest);
}

void odd_quarter_editing_set_layers(OddTownPage *page, OddListSet hidden, OddListSet locked)
{
    OddQuarterView *view = odd_quarter_editing_view(page);
    OddCanvas *canvas = odd_page_canvas(ODD_PAGE(page));
    odd_canvas_cancel(canvas);
    view->settings.hidden = hidden;
    view->settings.locked = locked;
    if (odd_tool_needs(view->view.tool) & (hidden | locked))
        odd_page_set_tool(ODD_PAGE(page), view->view.select_tool);
    deselect(view->document, hidden | locked);
    refresh(page);
    odd_canvas_track_pointer(canvas);
    odd_page_update_actions(ODD_PAGE(page));
}

static OddQuarterView *view_of(const OddActionContext *context)
{
    return context->data;
}

static bool in_quarter(const OddActionContext *context)
{
    return odd_town_page_shown(ODD_TOWN_PAGE(context->page));
}

/* The action's value is its offset in the view. */
static bool *switch_of(const OddActionContext *context)
{
    return (bool *)((char *)view_of(context) + context->action->value);
}

static bool is_on(const OddActionContext *context)
{
    return *switch_of(context);
}

static void toggle(const OddActionContext *context)
{
    *switch_of(context) = !is_on(context);
    odd_canvas_repaint(odd_page_canvas(context->page));
}

static bool has_step(const OddActionContext *context)
{
    return view_of(context)->settings.step == context->action->value;
}

static void choose_step(const OddActionContext *context)
{
    view_of(context)->settings.step = context->action->value;
    view_of(context)->shows_grid = true;
    odd_canvas_repaint(odd_page_canvas(context->page));
}

/* For these four, the action's value is the layer's OddListSet. */
static bool shows_layer(const OddActionContext *context)
{
    return !(view_of(context)->settings.hidden & context->action->value);
}

static bool is_locked(const OddActionContext *context)
{
    return view_of(context)->settings.locked & context->action->value;
}

static void toggle_shown(const OddActionContext *context)
{
    const OddQuarterView *view = view_of(context);
    odd_quarter_editing_set_layers(ODD_TOWN_PAGE(context->page),
                                   view->settings.hidden ^ context->action->value,
                                   view->settings.locked);
}

static void toggle_locked(const OddActionContext *context)
{
    const OddQuarterView *view = view_of(context);
    odd_quarter_editing_set_layers(ODD_TOWN_PAGE(context->page), view->settings.hidden,
                                   view->settings.locked ^ context->action->value);
}

#define SWITCH(member) toggle, in_quarter, is_on, .value = offsetof(OddQuarterView, member)
#define STEP(centimetres) NULL, choose_step, in_quarter, has_step, .value = (centimetres)

static const OddAction view_actions[] = {
    {"show-pins", N_("Show Pins"), NULL, SWITCH(shows_pins)},
    {"show-neighbours", N_("Show the Neighbours"), NULL, SWITCH(shows_neighbours)},
    {"show-grid", N_("Show the Grid"), "g", SWITCH(shows_grid), .icon = "odd-grid-symbolic"},
    {"snap", N_("Snap to the Grid"), "<Shift>g", SWITCH(settings.snaps),
     .icon = "odd-snap-symbolic"},
    {"grid-10cm", N_("Grid of 10 cm"), STEP(10)},
    {"grid-50cm", N_("Grid of 50 cm"), STEP(50)},
    {"grid-1m", N_("Grid of 1 m"), STEP(100)},
    {"grid-2m", N_("Grid of 2 m"), STEP(200)},
    {"grid-5m", N_("Grid of 5 m"), STEP(500)},
    {"grid-10m", N_("Grid of 10 m"), STEP(1000)},
};

#define SHOW(lists) toggle_shown, in_quarter, shows_layer, .value = (lists)
#define LOCK(lists) toggle_locked, in_quarter, is_locked, .value = (lists)

static const OddAction layer_actions[] = {
    {"show-items", N_("Show Items"), NULL, SHOW(ODD_LIST_BIT(ODD_LIST_ITEMS))},
    {"lock-items", N_("Lock Items"), NULL, LOCK(ODD_LIST_BIT(ODD_LIST_ITEMS))},
    {"show-paths", N_("Show the Path-Graph"), "h", SHOW(ODD_PATH_LISTS)},
    {"lock-paths", N_("Lock the Path-Graph"), NULL, LOCK(ODD_PATH_LISTS)},
    {"show-gates", N_("Show Gates"), NULL, SHOW(ODD_LIST_BIT(ODD_LIST_GATES))},
    {"lock-gates", N_("Lock Gates"), NULL, LOCK(ODD_LIST_BIT(ODD_LIST_GATES))},
    {"show-solids", N_("Show Solids"), NULL, SHOW(ODD_LIST_BIT(ODD_LIST_SOLIDS))},
    {"lock-solids", N_("Lock Solids"), NULL, LOCK(ODD_LIST_BIT(ODD_LIST_SOLIDS))},
    {"show-streets", N_("Show Streets"), NULL, SHOW(ODD_LIST_BIT(ODD_LIST_STREETS))},
    {"lock-streets", N_("Lock Streets"), NULL, LOCK(ODD_LIST_BIT(ODD_LIST_STREETS))},
    {"show-areas", N_("Show Areas"), NULL, SHOW(ODD_LIST_BIT(ODD_LIST_AREAS))},
    {"lock-areas", N_("Lock Areas"), NULL, LOCK(ODD_LIST_BIT(ODD_LIST_AREAS))},
};

static void reroll(const OddActionContext *context)
{
    odd_town_request(context->page,
                     (OddTownRequest){ODD_REQUEST_REROLL, .stage = context->action->value});
}

static const OddAction reroll_actions[] = {
    {"reroll-quarter", N_("Reroll the Quarter"), "<Control>r", reroll, odd_action_in_quarter,
     .value = ODD_STAGE_STREETS},
    {"reroll-buildings", N_("Reroll the Buildings"), "<Control><Shift>r", reroll,
     odd_action_in_quarter, .value = ODD_STAGE_BUILDINGS},
    {"reroll-items", N_("Reroll the Items"), NULL, reroll, odd_action_in_quarter,
     .value = ODD_STAGE_ITEMS},
    {"rebuild-paths", N_("Rebuild the Paths"), "<Control>b", reroll, odd_action_in_quarter,
     .value = ODD_STAGE_PATHS},
};

static void add_menu(OddTownPage *page, const char *icon, const char *title, const char *names)
{
    g_autoptr(GMenuModel) menu =
        odd_action_set_menu(odd_page_actions(ODD_PAGE(page)), names, false);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", icon, "menu-model", menu,
                                     "tooltip-text", title, "focus-on-click", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   -1);
    odd_town_page_add(page, ODD_SLOT_SWITCHES, ODD_WITH_QUARTER, button);
}

static void add_tool_bar(OddTownPage *page)
{
    odd_town_page_add_buttons(page, ODD_SLOT_TOOLS, ODD_WITH_QUARTER,
                              "tool-select tool-point tool-street tool-building tool-wall "
                              "tool-area tool-door cutting-tools path-tools");
    odd_town_page_add(page, ODD_SLOT_BANNER, ODD_WITH_QUARTER, odd_tool_options_new(page));
    add_menu(page, "odd-arrange-symbolic", _("Arrange"), ODD_ARRANGE_ACTIONS);
    add_menu(page, "odd-mirror-symbolic", _("Symmetry"), ODD_SYMMETRY_ACTIONS);
    add_menu(page, "odd-reroll-symbolic", _("Reroll and Pins"),
             "reroll-selection | reroll-quarter reroll-buildings reroll-items rebuild-paths | "
             "pin-quarter clear-pins");
    odd_town_page_add_buttons(page, ODD_SLOT_SWITCHES, ODD_WITH_QUARTER, "snap");
    add_menu(page, "view-more-symbolic", _("Grid and View"),
             "show-grid | grid-10cm grid-50cm grid-1m grid-2m grid-5m grid-10m | snap-to-points "
             "snap-to-sides "
             "snap-to-angles hold-junctions | show-paths show-pins "
             "show-neighbours");
}

/* The action's detail is the panel's name in the stack. */
static void show_panel(const OddActionContext *context)
{
    GtkStack *stack = context->data;
    GtkWidget *panel = gtk_stack_get_child_by_name(stack, context->action->detail);
    gtk_stack_set_visible_child(stack, panel);
    gtk_widget_child_focus(panel, GTK_DIR_TAB_FORWARD);
}

static const OddAction panel_actions[] = {
    {"go-to-layers", N_("Go to the Layers"), "l", show_panel, in_quarter, .detail = "layers"},
    {"go-to-palette", N_("Go to the Palette"), "a", show_panel, in_quarter, .detail = "palette"},
};

static void add_panels(OddTownPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("View"), panel_actions);
    GtkStack *stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "height-request", 280, NULL);
    gtk_stack_add_titled(stack, odd_outline_new(page), "layers", _("Layers"));
    gtk_stack_add_titled(stack, odd_preset_palette_new(page), "palette", _("Palette"));
    odd_page_add_actions(ODD_PAGE(page), &table, stack);
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, "margin-start", 6,
                                       "margin-end", 6, "margin-top", 6, "margin-bottom", 3, NULL);
    gtk_widget_add_css_class(switcher, "narrow");
    GtkWidget *parts[] = {gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), switcher,
                          GTK_WIDGET(stack)};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        odd_town_page_add(page, ODD_SLOT_OUTLINE, ODD_WITH_QUARTER, parts[i]);

    OddInspector *inspector = g_object_new(ODD_TYPE_INSPECTOR, "vexpand", TRUE, NULL);
    odd_inspector_attach(inspector, odd_page_document(ODD_PAGE(page)));
    g_signal_connect_swapped(inspector, "refused", G_CALLBACK(odd_page_notify), page);
    odd_town_page_add(page, ODD_SLOT_INSPECTOR, ODD_WITH_OBJECTS, GTK_WIDGET(inspector));
}

void odd_quarter_editing_add(OddPage *page)
{
    OddTownPage *town_page = ODD_TOWN_PAGE(page);
    static const OddActionTable tables[] = {
        ODD_ACTION_TABLE(N_("View"), view_actions),
        ODD_ACTION_TABLE(N_("Layers"), layer_actions),
        ODD_ACTION_TABLE(N_("Quarter"), reroll_actions),
    };
    OddDocument *document = odd_page_document(page);
    OddQuarterView *view = odd_quarter_view_new(document, odd_page_watch(page));
    g_object_set_data_full(G_OBJECT(page), VIEW_KEY, view, (GDestroyNotify)odd_quarter_view_free);
    view->settings.page = page;
    view->settings.refit_later = refit_later;
    view->take_tool = take_tool;
    odd_town_page_set_view(town_page, ODD_WITH_QUARTER, &view->view);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), page, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "rules-changed", G_CALLBACK(refresh), page,
                            G_CONNECT_SWAPPED);
    g_signal_connect(page, "tool-changed", G_CALLBACK(on_tool_changed), NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        odd_page_add_actions(page, &tables[i], view);
    odd_selection_actions_add(town_page);
    odd_arrange_actions_add(page);
    odd_route_probe_add(town_page);
    add_tool_bar(town_page);
    add_panels(town_page);
}
