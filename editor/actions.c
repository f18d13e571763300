#include "editor/actions.h"

#include "editor/document/commands.h"
#include "editor/files.h"
#include "editor/panels/new-town-dialog.h"
#include "shared/base/i18n.h"

#define PAN_PIXELS_PER_CM 0.6 /* so that an arrow key pans by 60 pixels */

/* What must hold for an action to be enabled. */
typedef enum {
    PAGE = 1 << 0,
    STILL = 1 << 1, /* a page, with no drag under way */
    QUARTER = 1 << 2,
    SELECTION = 1 << 3,
    DONE = 1 << 4,
    UNDONE = 1 << 5,
} Conditions;

/* `page` is the tab on show, if there is one. */
typedef void Run(OddWindow *window, OddPage *page, GVariant *parameter);

typedef struct {
    const char *name;
    Run *run;
    Conditions needs;
    const char *parameter_type;
    const char *state; /* the first, as GVariant text */
} Action;

static void new_town(OddWindow *window, OddPage *page, GVariant *parameter)
{
    GtkWindow *dialog = odd_new_town_dialog_new(GTK_WINDOW(window));
    g_signal_connect_object(dialog, "created", G_CALLBACK(odd_window_add), window,
                            G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

static void open_files(OddWindow *window, OddPage *page, GVariant *parameter)
{
    odd_files_choose_and_open(window);
}

static void save(OddWindow *window, OddPage *page, GVariant *parameter)
{
    odd_files_save(window, page, NULL);
}

static void save_as(OddWindow *window, OddPage *page, GVariant *parameter)
{
    odd_files_save_as(window, page, NULL);
}

static void export_pack(OddWindow *window, OddPage *page, GVariant *parameter)
{
    odd_files_export(window, page);
}

static void close_page(OddWindow *window, OddPage *page, GVariant *parameter)
{
    odd_window_close_page(window);
}

static void quit(OddWindow *window, OddPage *page, GVariant *parameter)
{
    gtk_window_close(GTK_WINDOW(window));
}

static void about(OddWindow *window, OddPage *page, GVariant *parameter)
{
    adw_show_about_window(GTK_WINDOW(window), "application-name", g_get_application_name(),
                          "application-icon", gtk_window_get_default_icon_name(), "version",
                          ODD_VERSION, "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void set_colour_scheme(OddWindow *window, OddPage *page, GVariant *scheme)
{
    g_autoptr(GEnumClass) schemes = g_type_class_ref(ADW_TYPE_COLOR_SCHEME);
    const GEnumValue *value = g_enum_get_value_by_nick(schemes, g_variant_get_string(scheme, NULL));
    if (!value)
        return;
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), value->value);
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(window), "colour-scheme");
    g_simple_action_set_state(G_SIMPLE_ACTION(action), scheme);
}

static void undo(OddWindow *window, OddPage *page, GVariant *parameter)
{
    odd_canvas_cancel(odd_page_canvas(page));
    odd_document_step(odd_page_document(page), ODD_UNDO);
}

static void redo(OddWindow *window, OddPage *page, GVariant *parameter)
{
    odd_canvas_cancel(odd_page_canvas(page));
    odd_document_step(odd_page_document(page), ODD_REDO);
}

/* Takes the draft and the error of a command, and commits the one or shows the other. */
static void conclude(OddPage *page, OddDraft *draft, GError *error)
{
    if (error) {
        odd_page_notify(page, error->message);
        odd_draft_free(draft);
        g_error_free(error);
    } else {
        odd_document_commit(odd_page_document(page), draft);
    }
}

static void delete_selection(OddWindow *window, OddPage *page, GVariant *parameter)
{
    GError *error = NULL;
    odd_canvas_cancel(odd_page_canvas(page));
    OddDraft *draft = odd_document_draft(odd_page_document(page));
    odd_command_delete(draft, &error);
    conclude(page, draft, error);
}

/* Moves the selection by so many centimetres; with none, pans. */
static void nudge(OddWindow *window, OddPage *page, GVariant *offset)
{
    OddPoint by;
    g_variant_get(offset, "(ii)", &by.x, &by.y);
    if (odd_document_selection(odd_page_document(page))->refs->len == 0) {
        odd_canvas_pan(odd_page_canvas(page),
                       odd_vec_scale(odd_vec(by.x, by.y), PAN_PIXELS_PER_CM));
        return;
    }
    GError *error = NULL;
    OddDraft *draft = odd_document_draft(odd_page_document(page));
    odd_command_move(draft, by, &error);
    conclude(page, draft, error);
}

static void select_all(OddWindow *window, OddPage *page, GVariant *parameter)
{
    odd_page_select_all(page);
}

/* Gives up one thing: the drag, else the tool, else the selection. */
static void escape(OddWindow *window, OddPage *page, GVariant *parameter)
{
    OddDocument *document = odd_page_document(page);
    if (odd_canvas_cancel(odd_page_canvas(page)))
        return;
    if (odd_page_tool(page) != &odd_select_tool)
        odd_page_set_tool(page, &odd_select_tool);
    else
        odd_document_select(document, odd_selection_new(odd_document_selection(document)->quarter));
}

static void choose_tool(OddWindow *window, OddPage *page, GVariant *name)
{
    const OddTool *tool = odd_tool_find(g_variant_get_string(name, NULL));
    if (tool)
        odd_page_set_tool(page, tool);
}

static void toggle_paths(OddWindow *window, OddPage *page, GVariant *parameter)
{
    odd_page_show_paths(page, !odd_page_shows_paths(page));
}

static void show_graph(OddWindow *window, OddPage *page, GVariant *parameter)
{
    odd_document_select(odd_page_document(page), odd_selection_new(0));
}

/* Through the list of quarters, round a ring in which the town graph comes first. */
static void step_quarter(OddWindow *window, OddPage *page, GVariant *step)
{
    OddDocument *document = odd_page_document(page);
    const OddTown *town = odd_document_town(document);
    int rows = (int)town->quarters->len + 1;
    int row = odd_town_find_quarter(town, odd_document_selection(document)->quarter) + 1;
    row = (row + g_variant_get_int32(step) % rows + rows) % rows;
    odd_document_select(document,
                        odd_selection_new(row ? odd_town_quarter(town, (guint)row - 1)->id : 0));
}

static void zoom(OddWindow *window, OddPage *page, GVariant *steps)
{
    odd_canvas_zoom(odd_page_canvas(page), g_variant_get_int32(steps));
}

static void fit(OddWindow *window, OddPage *page, GVariant *parameter)
{
    odd_canvas_fit(odd_page_canvas(page));
}

static const Action actions[] = {
    {"new", new_town},
    {"open", open_files},
    {"save", save, PAGE},
    {"save-as", save_as, PAGE},
    {"export", export_pack, PAGE},
    {"close-page", close_page, PAGE},
    {"quit", quit},
    {"about", about},
    {"colour-scheme", set_colour_scheme, 0, "s", "'default'"},
    {"undo", undo, STILL | DONE},
    {"redo", redo, STILL | UNDONE},
    {"delete", delete_selection, STILL | SELECTION},
    {"nudge", nudge, STILL, "(ii)"},
    {"select-all", select_all, STILL | QUARTER},
    {"escape", escape, PAGE},
    {"tool", choose_tool, QUARTER, "s", "'select'"},
    {"show-paths", toggle_paths, QUARTER, NULL, "true"},
    {"show-graph", show_graph, STILL | QUARTER},
    {"step-quarter", step_quarter, STILL, "i"},
    {"zoom", zoom, PAGE, "i"},
    {"fit", fit, PAGE},
};

/* Who gets the first chance at a key. */
typedef enum {
    FIRST,     /* the action */
    IF_UNUSED, /* the focused control, which may be typing or moving with it */
} Priority;

static const struct {
    const char *action;
    Priority priority;
    const char *keys[4];
} shortcuts[] = {
    {"win.new", FIRST, {"<Control>n"}},
    {"win.open", FIRST, {"<Control>o"}},
    {"win.save", FIRST, {"<Control>s"}},
    {"win.save-as", FIRST, {"<Control><Shift>s"}},
    {"win.export", FIRST, {"<Control>e"}},
    {"win.close-page", FIRST, {"<Control>w"}},
    {"win.quit", FIRST, {"<Control>q"}},
    {"win.undo", FIRST, {"<Control>z"}},
    {"win.redo", FIRST, {"<Control><Shift>z", "<Control>y"}},
    {"win.show-graph", FIRST, {"<Control>g"}},
    {"win.step-quarter(1)", FIRST, {"<Alt>Down"}},
    {"win.step-quarter(-1)", FIRST, {"<Alt>Up"}},
    {"win.zoom(1)", FIRST, {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {"win.zoom(-1)", FIRST, {"<Control>minus", "<Control>KP_Subtract"}},
    {"win.fit", FIRST, {"<Control>0"}},
    {"win.delete", IF_UNUSED, {"Delete", "KP_Delete", "BackSpace"}},
    {"win.select-all", IF_UNUSED, {"<Control>a"}},
    {"win.escape", IF_UNUSED, {"Escape"}},
    {"win.show-paths", IF_UNUSED, {"h"}},
    {"win.tool::select", IF_UNUSED, {"s"}},
    {"win.tool::building", IF_UNUSED, {"b"}},
    {"win.tool::wall", IF_UNUSED, {"w"}},
    {"win.tool::fence", IF_UNUSED, {"f"}},
    {"win.tool::prop", IF_UNUSED, {"p"}},
    {"win.tool::node", IF_UNUSED, {"n"}},
    {"win.tool::edge", IF_UNUSED, {"e"}},
};

static Conditions conditions(OddPage *page)
{
    if (!page)
        return 0;
    OddDocument *document = odd_page_document(page);
    const OddSelection *selection = odd_document_selection(document);
    return PAGE | (odd_document_is_previewing(document) ? 0 : STILL) |
           (selection->quarter ? QUARTER : 0) | (selection->refs->len ? SELECTION : 0) |
           (odd_document_step_label(document, ODD_UNDO) ? DONE : 0) |
           (odd_document_step_label(document, ODD_REDO) ? UNDONE : 0);
}

static GSimpleAction *find(OddWindow *window, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
}

void odd_actions_update(OddWindow *window)
{
    OddPage *page = odd_window_page(window);
    Conditions met = conditions(page);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        g_simple_action_set_enabled(find(window, actions[i].name), !(actions[i].needs & ~met));
    if (!page)
        return;
    g_simple_action_set_state(find(window, "tool"),
                              g_variant_new_string(odd_page_tool(page)->name));
    g_simple_action_set_state(find(window, "show-paths"),
                              g_variant_new_boolean(odd_page_shows_paths(page)));
}

static void activate(GSimpleAction *action, GVariant *parameter, void *data)
{
    g_autoptr(OddWindow) window = g_object_ref(data);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        if (g_str_equal(actions[i].name, g_action_get_name(G_ACTION(action))))
            actions[i].run(window, odd_window_page(window), parameter);
    if (gtk_window_get_application(GTK_WINDOW(window)))
        odd_actions_update(window);
}

static void add_shortcut(GtkShortcutController *controller, const char *action, const char *key)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(action, &name, &target, NULL);
    GtkShortcut *shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(key), gtk_named_action_new(name));
    gtk_shortcut_set_arguments(shortcut, target);
    gtk_shortcut_controller_add_shortcut(controller, shortcut);
}

void odd_actions_install(OddWindow *window)
{
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        GActionEntry entry = {actions[i].name, activate, actions[i].parameter_type,
                              actions[i].state};
        g_action_map_add_action_entries(G_ACTION_MAP(window), &entry, 1, window);
    }

    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    GtkEventController *unused_keys = gtk_shortcut_controller_new();
    gtk_widget_add_controller(GTK_WIDGET(window), unused_keys);
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (shortcuts[i].priority == FIRST)
            gtk_application_set_accels_for_action(application, shortcuts[i].action,
                                                  shortcuts[i].keys);
        else
            for (const char *const *key = shortcuts[i].keys; *key; key++)
                add_shortcut(GTK_SHORTCUT_CONTROLLER(unused_keys), shortcuts[i].action, *key);
    }
}
