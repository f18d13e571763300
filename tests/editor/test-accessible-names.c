/* Walks the widgets of the real window and its dialogs, hidden ones too, for a control that a
 * screen reader could not name. */
#include "editor/app/features.h"
#include "editor/document/forms/form-document.h"
#include "editor/document/lanes/lane-document.h"
#include "editor/document/town/town-document.h"
#include "editor/town/town-page.h"
#include "generator/lanes/generate.h"
#include "generator/town/generate.h"
#include "tests/support/display.h"
#include "tests/support/environment.h"

typedef struct {
    guint controls;
    GString *nameless;
} Census;

static bool is_list(GtkWidget *widget)
{
    return GTK_IS_LIST_VIEW(widget) || GTK_IS_GRID_VIEW(widget) || GTK_IS_LIST_BOX(widget) ||
           GTK_IS_FLOW_BOX(widget);
}

/* Its children are GTK's own parts. */
static bool is_simple_control(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) ||
           GTK_IS_DROP_DOWN(widget) || GTK_IS_SWITCH(widget) || GTK_IS_RANGE(widget) ||
           GTK_IS_EDITABLE(widget) || GTK_IS_TEXT_VIEW(widget);
}

static bool is_control(GtkWidget *widget)
{
    /* Such a row is made of lists, and has a switch of its own that it may never show. */
    if (gtk_widget_get_ancestor(widget, ADW_TYPE_EXPANDER_ROW))
        return is_simple_control(widget) && gtk_widget_get_visible(widget);
    bool own = g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Odd") || GTK_IS_DRAWING_AREA(widget);
    return is_simple_control(widget) || is_list(widget) ||
           (own && gtk_widget_get_focusable(widget));
}

/* The libraries fill these, and answer for them. */
static bool is_ready_made(GtkWidget *widget)
{
    return GTK_IS_SCROLLBAR(widget) || GTK_IS_WINDOW_CONTROLS(widget) || ADW_IS_TAB_BAR(widget) ||
           GTK_IS_POPOVER_MENU(widget) || GTK_IS_SHORTCUTS_WINDOW(widget) ||
           ADW_IS_ABOUT_WINDOW(widget);
}

static bool shows_text(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        return *gtk_label_get_text(GTK_LABEL(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (!GTK_IS_POPOVER(child) && shows_text(child))
            return true;
    return false;
}

/* A tooltip does not count, since GTK 4.8 makes it a description. */
static bool has_name(GtkWidget *widget)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    if (gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)) {
        g_autofree char *other =
            gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
        if (other)
            return true;
    }
    return gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY) ||
           ((GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget)) && shows_text(widget));
}

static void note_nameless(GString *text, GtkWidget *widget)
{
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget));
    g_string_append_printf(text, "%s (%s)", G_OBJECT_TYPE_NAME(widget), id ? id : "no id");
    while ((widget = gtk_widget_get_parent(widget)))
        if (!g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Gtk"))
            g_string_append_printf(text, " in %s", G_OBJECT_TYPE_NAME(widget));
    g_string_append(text, "; ");
}

static void walk(GtkWidget *widget, Census *census)
{
    if (!widget || is_ready_made(widget))
        return;
    if (is_control(widget)) {
        census->controls++;
        if (!has_name(widget))
            note_nameless(census->nameless, widget);
    }
    if (GTK_IS_MENU_BUTTON(widget))
        walk(GTK_WIDGET(gtk_menu_button_get_popover(GTK_MENU_BUTTON(widget))), census);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !is_simple_control(widget);
         child = gtk_widget_get_next_sibling(child))
        if (!(ADW_IS_COMBO_ROW(widget) && has_name(widget)))
            walk(child, census);
}

static gboolean count_frame(GtkWidget *widget, GdkFrameClock *clock, void *frames)
{
    return ++*(int *)frames < 2;
}

/* Lists make their rows when they are laid out. */
static void check(void *window)
{
    int frames = 0;
    gtk_widget_add_tick_callback(window, count_frame, &frames, NULL);
    while (frames < 2)
        g_main_context_iteration(NULL, TRUE);
    g_autoptr(GString) nameless = g_string_new(NULL);
    Census census = {0, nameless};
    walk(window, &census);
    g_assert_cmpuint(census.controls, >, 0);
    if (nameless->len > 0)
        g_test_fail_printf("Without a name: %s", nameless->str);
}

static void run(OddWindow *window, const char *name)
{
    g_autoptr(GPtrArray) actions = odd_window_list_actions(window);
    for (guint i = 0; i < actions->len; i++) {
        const OddBoundAction *bound = actions->pdata[i];
        if (g_str_equal(bound->action->name, name) && odd_bound_action_is_enabled(bound)) {
            odd_bound_action_run(bound);
            return;
        }
    }
    g_error("“%s” cannot be run", name);
}

static GtkWindow *wait_for_dialog(OddWindow *window)
{
    for (GListModel *windows = gtk_window_get_toplevels();; g_main_context_iteration(NULL, TRUE))
        for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
            g_autoptr(GtkWindow) each = g_list_model_get_item(windows, i);
            if (gtk_window_get_transient_for(each) == GTK_WINDOW(window))
                return each;
        }
}

static void check_dialog(OddWindow *window, const char *action)
{
    run(window, action);
    GtkWindow *dialog = wait_for_dialog(window);
    check(dialog);
    gtk_window_close(dialog);
}

static void open_window(OddWindow **window, const void *application)
{
    *window = odd_features_new_window(GTK_APPLICATION(application));
    gtk_window_present(GTK_WINDOW(*window));
}

static void close_window(OddWindow **window, const void *application)
{
    gtk_window_destroy(GTK_WINDOW(*window));
    while (g_main_context_pending(NULL))
        g_main_context_iteration(NULL, TRUE);
}

static OddPage *add_town(OddWindow *window)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    g_autoptr(OddDocument) document =
        odd_town_document_new(odd_town_generate(1, &options, NULL, NULL), NULL, "town");
    return odd_window_add(window, document);
}

static OddPage *add_lane_map(OddWindow *window)
{
    g_autoptr(OddDocument) document = odd_lane_document_new(
        odd_lane_map_generate(1, &(OddLaneOptions){1, {36, 24}}, NULL), NULL, "lanes");
    return odd_window_add(window, document);
}

static void test_welcome(OddWindow **window, const void *application)
{
    check(*window);
    check_dialog(*window, "new");
}

static void test_graph(OddWindow **window, const void *application)
{
    odd_town_page_go_to(ODD_TOWN_PAGE(add_town(*window)), 0, NULL);
    run(*window, "select-all");
    check(*window);
    check_dialog(*window, "find-quarter");
    check_dialog(*window, "export-as");
    odd_window_show_palette(*window);
    check(*window);
}

/* The inspector is made anew for each kind of object. */
static void test_quarter(OddWindow **window, const void *application)
{
    OddPage *page = add_town(*window);
    OddDocument *document = odd_page_document(page);
    odd_town_page_go_to(ODD_TOWN_PAGE(page), 1, NULL);
    check(*window);
    for (OddList list = 0; list < ODD_N_LISTS; list++) {
        const OddQuarter *quarter = odd_town_document_quarter(document);
        if (quarter->lists[list]->len == 0)
            continue;
        OddSelection *selection = odd_selection_new(quarter->id);
        odd_selection_set(selection, odd_ref_of(list, odd_quarter_object(quarter, list, 0)), true);
        odd_document_select(document, selection);
        check(*window);
    }
}

static void test_lanes(OddWindow **window, const void *application)
{
    add_lane_map(*window);
    check(*window);
    run(*window, "select-all");
    run(*window, "show-balance");
    check(*window);
}

static void test_pack(OddWindow **window, const void *application)
{
    add_lane_map(*window);
    run(*window, "new-pack");
    run(*window, "add-tabs");
    GtkWindow *dialog = wait_for_dialog(*window);
    check(dialog);
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(dialog), "add");
    gtk_window_close(dialog);
    check(*window);
}

static void test_forms(OddWindow **window, const void *application)
{
    static const char *const places[][2] = {
        {"units.json", "units"}, {"units.json", "units/0"}, {"agents/balanced.json", "rules"}};
    run(*window, "edit-rules");
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        odd_document_select(odd_page_document(odd_window_page(*window)),
                            odd_form_selection_new(places[i][0], places[i][1]));
        check(*window);
    }
    check_dialog(*window, "new-style");
    g_autoptr(OddDocument) style = odd_form_document_new_style(odd_style_builtin("park"), "mine");
    odd_window_add(*window, style);
    check(*window);
    odd_document_select(style, odd_form_selection_new(ODD_STYLE_FILE, "colours"));
    check(*window);
}

/* These show only after a file chooser, or a crash. */
static void test_rare_dialogs(OddWindow **window, const void *application)
{
    static const char *const forms[] = {"/org/oddtown/Editor/paint/sheet-dialog.ui",
                                        "/org/oddtown/Editor/lanes/resize-dialog.ui",
                                        "/org/oddtown/Editor/files/recovery-offer.ui"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(GtkBuilder) form = gtk_builder_new_from_resource(forms[i]);
        GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(form, "dialog"));
        gtk_window_set_transient_for(dialog, GTK_WINDOW(*window));
        gtk_window_present(dialog);
        check(dialog);
        gtk_window_destroy(dialog);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*test)(OddWindow **window, const void *application);
    } cases[] = {
        {"/accessible-names/are-on-the-welcome-and-new-map", test_welcome},
        {"/accessible-names/are-on-the-town-graph", test_graph},
        {"/accessible-names/are-on-a-quarter", test_quarter},
        {"/accessible-names/are-on-a-lane-map", test_lanes},
        {"/accessible-names/are-on-a-pack", test_pack},
        {"/accessible-names/are-in-forms", test_forms},
        {"/accessible-names/are-in-rare-dialogs", test_rare_dialogs},
    };
    test_init(&argc, &argv);
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_display_adopt(display);
    g_setenv("GTK_A11Y", "test", TRUE);
    odd_window_choose_renderer();
    g_autoptr(AdwApplication) application =
        adw_application_new("org.oddtown.Editor", G_APPLICATION_NON_UNIQUE);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add(cases[i].path, OddWindow *, application, open_window, cases[i].test,
                   close_window);
    return g_test_run();
}
