#include "editor/window.h"

#include "editor/actions.h"
#include "editor/files.h"
#include "shared/base/i18n.h"

struct _OddWindow {
    AdwApplicationWindow parent_instance;
    AdwWindowTitle *heading;
    GtkStack *stack;
    AdwTabView *tabs;
    GtkWidget *undo, *redo;
    GtkSpinner *spinner;

    int work;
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

OddPage *odd_window_find_page(OddWindow *self, const char *path)
{
    for (int i = 0; path && i < adw_tab_view_get_n_pages(self->tabs); i++) {
        OddPage *page = page_in(adw_tab_view_get_nth_page(self->tabs, i));
        if (g_strcmp0(odd_document_path(odd_page_document(page)), path) == 0)
            return page;
    }
    return NULL;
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

static void show_title(OddWindow *self, OddDocument *document)
{
    const OddQuarter *quarter = odd_document_quarter(document);
    const char *view = quarter ? quarter->name : _("Town Graph");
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
        show_title(self, odd_page_document(page));
    } else {
        adw_window_title_set_title(self->heading, g_get_application_name());
        adw_window_title_set_subtitle(self->heading, "");
        gtk_window_set_title(GTK_WINDOW(self), g_get_application_name());
    }
    show_steps(self, page ? odd_page_document(page) : NULL);
    gtk_stack_set_visible_child_name(self->stack, page ? "tabs" : "welcome");
    odd_actions_update(self);
}

void odd_window_add(OddWindow *self, OddDocument *document)
{
    OddPage *page = odd_window_find_page(self, odd_document_path(document));
    if (!page) {
        page = odd_page_new(document);
        AdwTabPage *tab = adw_tab_view_append(self->tabs, GTK_WIDGET(page));
        show_tab(tab);
        g_signal_connect_object(document, "state-changed", G_CALLBACK(show_tab), tab,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(document, "state-changed", G_CALLBACK(show), self,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(document, "selection-changed", G_CALLBACK(show), self,
                                G_CONNECT_SWAPPED);
    }
    adw_tab_view_set_selected_page(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(page)));
    gtk_widget_grab_focus(GTK_WIDGET(page));
}

void odd_window_count_work(OddWindow *self, int change)
{
    self->work += change;
    if (gtk_window_get_application(GTK_WINDOW(self)))
        gtk_spinner_set_spinning(self->spinner, self->work > 0);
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
    odd_files_confirm_close(self, page, finish_closing_page);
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

static void odd_window_class_init(OddWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GTK_WINDOW_CLASS(class)->close_request = odd_window_close_request;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/oddtown/Editor/window.ui");
    gtk_widget_class_bind_template_child(widget_class, OddWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, stack);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, tabs);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, undo);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, redo);
    gtk_widget_class_bind_template_child(widget_class, OddWindow, spinner);
    gtk_widget_class_bind_template_callback(widget_class, on_close_page);
    gtk_widget_class_bind_template_callback(widget_class, show);
}

static void odd_window_init(OddWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

OddWindow *odd_window_new(GtkApplication *application)
{
    OddWindow *self = g_object_new(ODD_TYPE_WINDOW, "application", application, NULL);
    odd_actions_install(self);
    show(self);
    return self;
}
