#include "editor/window/window.h"

#include "editor/frame/work.h"
#include "editor/window/message-dialogs.h"
#include "editor/window/palette.h"
#include "shared/base/i18n.h"

struct _OddWindow {
    AdwApplicationWindow parent_instance;
    AdwWindowTitle *heading;
    GtkStack *stack;
    AdwTabView *tabs;
    GtkWidget *undo, *redo;
    GtkBox *work;
    GMenu *menu, *recent_menu;
    GtkListBox *recent_list;
    OddCommandPalette *palette;

    const OddWindowHooks *hooks;
    OddActionSet *actions;
    bool closing; /* the window is to close once its modified tabs have */
};

G_DEFINE_FINAL_TYPE(OddWindow, odd_window, ADW_TYPE_APPLICATION_WINDOW)

static OddPage *page_in(AdwTabPage *tab)
{
    return tab ? ODD_PAGE(adw_tab_page_get_child(tab)) : NULL;
}

OddPage *odd_window_page(OddWindow *self)
{
    return page_in(adw_tab_view_get_selected_page(self->tabs));
}

GPtrArray *odd_window_pages(OddWindow *self)
{
    GPtrArray *pages = g_ptr_array_new();
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++)
        g_ptr_array_add(pages, page_in(adw_tab_view_get_nth_page(self->tabs, i)));
    return pages;
}

OddPage *odd_window_find_page(OddWindow *self, const char *path)
{
    for (int i = 0; path && i < adw_tab_view_get_n_pages(self->tabs); i++) {
        OddPage *page = page_in(adw_tab_view_get_nth_page(self->tabs, i));
        if (g_strcmp0(odd_document_path(odd_page_document(page)), path) == 0)
            return page;
    }
    return NULL;
}

bool odd_window_has_page(OddWindow *self, OddPage *page)
{
    g_autoptr(GPtrArray) pages = odd_window_pages(self);
    return g_ptr_array_find(pages, page, NULL);
}

GMenu *odd_window_recent_menu(OddWindow *self)
{
    return self->recent_menu;
}

GtkListBox *odd_window_recent_list(OddWindow *self)
{
    return self->recent_list;
}

static char *marked_name(OddDocument *document)
{
    return g_strconcat(odd_document_is_modified(document) ? "• " : "", odd_document_name(document),
                       NULL);
}

static void show_tab(AdwTabPage *tab)
{
    OddDocument *document = odd_page_document(page_in(tab));
    const char *path = odd_document_path(document);
    g_autofree char *name = marked_name(document);
    g_autofree char *place = path ? g_filename_display_name(path) : g_strdup(_("Not saved yet"));
    g_autofree char *tooltip = g_markup_escape_text(place, -1);
    adw_tab_page_set_title(tab, name);
    adw_tab_page_set_tooltip(tab, tooltip);
}

static void show_title(OddWindow *self, OddPage *page)
{
    OddDocument *document = odd_page_document(page);
    const char *subtitle = odd_page_subtitle(page);
    const char *view = subtitle ? subtitle : g_get_application_name();
    g_autofree char *name = marked_name(document);
    /* Translators: the window's title, from the map's name and the quarter's. */
    g_autofree char *title = g_strdup_printf(_("%s – %s"), name, view);
    adw_window_title_set_title(self->heading, name);
    adw_window_title_set_subtitle(self->heading, view);
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void show_steps(OddWindow *self, OddDocument *document)
{
    const char *done = document ? odd_document_step_label(document, ODD_UNDO) : NULL;
    const char *undone = document ? odd_document_step_label(document, ODD_REDO) : NULL;
    g_autofree char *undo = done ? g_strdup_printf(_("Undo “%s”"), done) : NULL;
    g_autofree char *redo = undone ? g_strdup_printf(_("Redo “%s”"), undone) : NULL;
    gtk_widget_set_tooltip_text(self->undo, undo ? undo : _("Undo"));
    gtk_widget_set_tooltip_text(self->redo, redo ? redo : _("Redo"));
}

static void show(OddWindow *self)
{
    if (!gtk_window_get_application(GTK_WINDOW(self)))
        return;
    OddPage *page = odd_window_page(self);
    if (page) {
        show_title(self, page);
    } else {
        adw_window_title_set_title(self->heading, g_get_application_name());
        adw_window_title_set_subtitle(self->heading, "");
        gtk_window_set_title(GTK_WINDOW(self), g_get_application_name());
    }
    show_steps(self, page ? odd_page_document(page) : NULL);
    gtk_stack_set_visible_child_name(self->stack, page ? "tabs" : "welcome");
    odd_action_set_update(self->actions);
}

OddPage *odd_window_add(OddWindow *self, OddDocument *document)
{
    OddPage *page = odd_window_find_page(self, odd_document_path(document));
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++)
        if (odd_page_document(page_in(adw_tab_view_get_nth_page(self->tabs, i))) == document)
            page = page_in(adw_tab_view_get_nth_page(self->tabs, i));
    if (!page) {
        page = self->hooks->new_page(document);
        AdwTabPage *tab = adw_tab_view_append(self->tabs, GTK_WIDGET(page));
        show_tab(tab);
        g_signal_connect_object(document, "state-changed", G_CALLBACK(show_tab), tab,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(page, "actions-changed", G_CALLBACK(show), self, G_CONNECT_SWAPPED);
        g_signal_emit_by_name(self, "page-added", page);
        odd_page_update_actions(page);
    }
    adw_tab_view_set_selected_page(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(page)));
    gtk_widget_grab_focus(GTK_WIDGET(page));
    return page;
}

void odd_window_add_actions(OddWindow *self, const OddActionTable *table, void *data)
{
    odd_action_set_add(self->actions, table, data);
    odd_action_set_update(self->actions);
}

void odd_window_show_keys(OddWindow *self)
{
    odd_action_set_show_keys(self->actions, self->menu);
}

GPtrArray *odd_window_list_actions(OddWindow *self)
{
    GPtrArray *actions = g_ptr_array_new();
    OddPage *page = odd_window_page(self);
    g_ptr_array_extend(actions, (GPtrArray *)odd_action_set_list(self->actions), NULL, NULL);
    if (page)
        g_ptr_array_extend(actions, (GPtrArray *)odd_action_set_list(odd_page_actions(page)), NULL,
                           NULL);
    return actions;
}

void odd_window_show_palette(OddWindow *self)
{
    odd_command_palette_open(self->palette, odd_window_list_actions(self));
}

static bool run_key(OddWindow *self, GtkEventController *controller, OddKeyPhase phase)
{
    GdkEvent *key = gtk_event_controller_get_current_event(controller);
    OddPage *page = odd_window_page(self);
    if (page && !gdk_key_event_is_modifier(key))
        odd_document_drop_ghost(odd_page_document(page));
    const OddBoundAction *bound =
        page ? odd_action_set_match(odd_page_actions(page), key, phase) : NULL;
    if (!bound)
        bound = odd_action_set_match(self->actions, key, phase);
    if (!bound)
        return false;
    odd_command_palette_close(self->palette);
    odd_bound_action_run(bound);
    return true;
}

static gboolean on_key_first(OddWindow *self, guint key, guint code, GdkModifierType modifiers,
                             GtkEventController *controller)
{
    bool on_canvas = ODD_IS_CANVAS(gtk_window_get_focus(GTK_WINDOW(self)));
    return run_key(self, controller, ODD_KEYS_FIRST) ||
           (on_canvas && run_key(self, controller, ODD_KEYS_ON_CANVAS));
}

static gboolean on_key_unused(OddWindow *self, guint key, guint code, GdkModifierType modifiers,
                              GtkEventController *controller)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    bool typing = (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus)) && key != GDK_KEY_Escape;
    return !typing && run_key(self, controller, ODD_KEYS_UNUSED);
}

static void on_page_switched(OddWindow *self)
{
    if (gtk_window_get_application(GTK_WINDOW(self)))
        odd_command_palette_close(self->palette);
    show(self);
}

static void on_page_detached(OddWindow *self, AdwTabPage *tab)
{
    g_signal_emit_by_name(self, "page-removed", page_in(tab));
}

void odd_window_turn_page(OddWindow *self, int step)
{
    int count = adw_tab_view_get_n_pages(self->tabs);
    int now =
        adw_tab_view_get_page_position(self->tabs, adw_tab_view_get_selected_page(self->tabs));
    odd_page_settle(odd_window_page(self));
    adw_tab_view_set_selected_page(
        self->tabs, adw_tab_view_get_nth_page(self->tabs, (now + count + step) % count));
    gtk_widget_grab_focus(GTK_WIDGET(odd_window_page(self)));
}

void odd_window_close_page(OddWindow *self)
{
    adw_tab_view_close_page(self->tabs, adw_tab_view_get_selected_page(self->tabs));
}

static void finish_closing_page(OddWindow *self, OddPage *page, bool agreed)
{
    adw_tab_view_close_page_finish(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(page)),
                                   agreed);
    bool go_on = self->closing && agreed;
    self->closing = false;
    if (go_on)
        gtk_window_close(GTK_WINDOW(self));
}

static gboolean on_close_page(OddWindow *self, AdwTabPage *tab)
{
    OddPage *page = page_in(tab);
    odd_page_settle(page);
    if (!odd_document_is_modified(odd_page_document(page)))
        return GDK_EVENT_PROPAGATE;
    adw_tab_view_set_selected_page(self->tabs, tab);
    self->hooks->confirm_close(self, page, finish_closing_page);
    return GDK_EVENT_STOP;
}

static gboolean odd_window_close_request(GtkWindow *window)
{
    OddWindow *self = ODD_WINDOW(window);
    if (odd_window_page(self))
        odd_page_settle(odd_window_page(self));
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
        AdwTabPage *tab = adw_tab_view_get_nth_page(self->tabs, i);
        if (odd_document_is_modified(odd_page_document(page_in(tab)))) {
            self->closing = true;
            adw_tab_view_close_page(self->tabs, tab);
            return GDK_EVENT_STOP;
        }
    }
    return GTK_WINDOW_CLASS(odd_window_parent_class)->close_request(window);
}

static void odd_window_finalize(GObject *object)
{
    odd_action_set_free(ODD_WINDOW(object)->actions);
    G_OBJECT_CLASS(odd_window_parent_class)->finalize(object);
}

static void odd_window_class_init(OddWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GTK_WINDOW_CLASS(class)->close_request = odd_window_close_request;
    G_OBJECT_CLASS(class)->finalize = odd_window_finalize;
    g_signal_new("page-added", ODD_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, ODD_TYPE_PAGE);
    g_signal_new("page-removed", ODD_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, ODD_TYPE_PAGE);
    odd_message_dialogs_init();
    g_type_ensure(ODD_TYPE_COMMAND_PALETTE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/window/window.ui");
    gtk_widget_class_bind_template_child(widget_class, OddWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, stack);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, tabs);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, undo);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, redo);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, work);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, menu);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, recent_list);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, palette);
    gtk_widget_class_bind_template_callback(widget_class, on_close_page);
    gtk_widget_class_bind_template_callback(widget_class, on_key_first);
    gtk_widget_class_bind_template_callback(widget_class, on_key_unused);
    gtk_widget_class_bind_template_callback(widget_class, on_page_detached);
    gtk_widget_class_bind_template_callback(widget_class, on_page_switched);
}

static void locate(GtkWidget *owner, OddActionContext *context)
{
    context->window = ODD_WINDOW(owner);
    context->page = odd_window_page(context->window);
}

static void odd_window_init(OddWindow *self)
{
    self->actions = odd_action_set_new(GTK_WIDGET(self), "win", locate);
    gtk_widget_init_template(GTK_WIDGET(self));
    odd_work_show_in(GTK_WINDOW(self), self->work);
}

/* The canvas is painted with Cairo in any case. With no GPU, GTK's OpenGL renderer takes fifteen
 * times as long to show it. */
void odd_window_choose_renderer(void)
{
    g_setenv("GSK_RENDERER", "cairo", FALSE);
}

OddWindow *odd_window_new(GtkApplication *application, const OddWindowHooks *hooks)
{
    OddWindow *self = g_object_new(ODD_TYPE_WINDOW, "application", application, NULL);
    self->hooks = hooks;
    show(self);
    return self;
}
