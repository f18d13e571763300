#include "editor/forms/form-sidebar.h"

#include "editor/document/forms/form-problems.h"
#include "editor/forms/form-pages.h"
#include "shared/base/i18n.h"

#define PATH_KEY "odd-path"

enum {
    INDENT_PIXELS = 15
};

struct _OddFormSidebar {
    AdwBin parent_instance;
    GtkEditable *search;
    GtkListBox *rows;
    bool is_showing;
};

G_DEFINE_FINAL_TYPE(OddFormSidebar, odd_form_sidebar, ADW_TYPE_BIN)

/* Interned. */
static const char *path_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), PATH_KEY);
}

static bool is_searching(OddFormSidebar *self)
{
    return *gtk_editable_get_text(self->search) != '\0';
}

static GtkWidget *new_row(const OddFormItem *item)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
    gtk_box_append(GTK_BOX(box), gtk_label_new("●"));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_object_set_data(G_OBJECT(row), PATH_KEY, (void *)g_intern_string(item->path));
    return row;
}

static void show_row(OddFormSidebar *self, GtkListBoxRow *row, const OddFormItem *item,
                     const char *problem)
{
    GtkWidget *label = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
    GtkWidget *mark = gtk_widget_get_next_sibling(label);
    bool is_inner = item->parent && item->parent->parent && !is_searching(self);
    g_autofree char *title = (is_searching(self) ? odd_form_place : odd_form_page_title)(item);
    gtk_label_set_text(GTK_LABEL(label), title);
    gtk_widget_set_margin_start(label, is_inner ? INDENT_PIXELS : 0);
    gtk_widget_set_visible(mark, problem || odd_form_state(item) != ODD_FORM_USUAL);
    gtk_widget_set_tooltip_text(mark, problem ? problem : _("Changed"));
    gtk_widget_set_css_classes(mark,
                               (const char *[]){problem ? "error" : "accent", "caption", NULL});
}

/* Rows that stay are not made anew, so that the list keeps its focus. */
static void keep_rows(OddFormSidebar *self, const OddForm *form, GPtrArray *items)
{
    for (guint i = 0; i <= items->len; i++) {
        GtkListBoxRow *row = NULL;
        while (
            (row = gtk_list_box_get_row_at_index(self->rows, (int)i)) &&
            (i == items->len || !g_ptr_array_find(items, odd_form_find(form, path_of(row)), NULL)))
            gtk_list_box_remove(self->rows, GTK_WIDGET(row));
        if (i < items->len && (!row || odd_form_find(form, path_of(row)) != items->pdata[i]))
            gtk_list_box_insert(self->rows, new_row(items->pdata[i]), (int)i);
    }
}

void odd_form_sidebar_show(OddFormSidebar *self, const OddForm *form, const OddFormItem *open,
                           const GArray *problems)
{
    g_autoptr(GPtrArray) items = is_searching(self)
                                     ? odd_form_search(form, gtk_editable_get_text(self->search))
                                     : odd_form_list_pages(open);
    self->is_showing = true;
    keep_rows(self, form, items);
    for (guint i = 0; i < items->len; i++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, (int)i);
        show_row(self, row, items->pdata[i],
                 odd_form_problem_within(problems, form, items->pdata[i]));
        if (items->pdata[i] == open && !is_searching(self))
            gtk_list_box_select_row(self->rows, row);
    }
    self->is_showing = false;
}

GtkEditable *odd_form_sidebar_search(OddFormSidebar *self)
{
    return self->search;
}

void odd_form_sidebar_focus(OddFormSidebar *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->rows);
    gtk_widget_grab_focus(row ? GTK_WIDGET(row) : GTK_WIDGET(self->search));
}

static void on_row_selected(OddFormSidebar *self, GtkListBoxRow *row)
{
    if (row && !self->is_showing && !is_searching(self) && gtk_widget_get_mapped(GTK_WIDGET(self)))
        g_signal_emit_by_name(self, "chosen", path_of(row), FALSE);
}

static void on_row_activated(OddFormSidebar *self, GtkListBoxRow *row)
{
    if (is_searching(self))
        g_signal_emit_by_name(self, "chosen", path_of(row), TRUE);
}

static void stop_search(OddFormSidebar *self)
{
    gtk_editable_set_text(self->search, "");
}

static void take_first(OddFormSidebar *self)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->rows, 0);
    if (row)
        on_row_activated(self, row);
    stop_search(self);
}

static void odd_form_sidebar_class_init(OddFormSidebarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_signal_new("chosen", ODD_TYPE_FORM_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/forms/form-sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, OddFormSidebar, search);
    gtk_widget_class_bind_template_child(widget_class, OddFormSidebar, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, stop_search);
    gtk_widget_class_bind_template_callback(widget_class, take_first);
}

static void odd_form_sidebar_init(OddFormSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
