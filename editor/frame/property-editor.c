#include "editor/frame/property-editor.h"

#include "editor/frame/entry.h"
#include "editor/frame/page.h"
#include "shared/base/i18n.h"

#define TYPE_KEY "type-action"

enum {
    COLUMN_KEY,
    COLUMN_VALUE,
    COLUMN_TYPE,
    COLUMN_REMOVE,
};

/* The grid has a row for each property, and a blank one to add another. Rows are rewritten in
 * place, so that the focus stays where it is. */
struct _OddPropertyEditor {
    GtkBox parent_instance;
    GtkGrid *grid;
    OddPage *page;      /* while it is mapped */
    GArray *properties; /* OddProperty, as last shown */
    bool showing;
};

G_DEFINE_FINAL_TYPE(OddPropertyEditor, odd_property_editor, GTK_TYPE_BOX)

static GtkWidget *cell(OddPropertyEditor *self, int column, guint row)
{
    return gtk_grid_get_child_at(self->grid, column, (int)row);
}

static guint row_of(OddPropertyEditor *self, GtkWidget *child)
{
    int row;
    gtk_grid_query_child(self->grid, child, NULL, &row, NULL, NULL);
    return (guint)row;
}

static const OddPropertiesType *type_of(OddPropertyEditor *self)
{
    return odd_document_draft_type(odd_page_document(self->page))->properties;
}

static const OddProperty *property_in(OddPropertyEditor *self, guint row)
{
    return row < self->properties->len ? &g_array_index(self->properties, OddProperty, row) : NULL;
}

static void show(OddPropertyEditor *self);

static void request(OddPropertyEditor *self, OddPropertyEdit edit)
{
    GError *error = NULL;
    void *draft = odd_document_draft(odd_page_document(self->page));
    type_of(self)->edit(draft, edit, &error);
    odd_page_conclude(self->page, draft, error);
    show(self);
}

static void take_row(OddPropertyEditor *self, GtkWidget *entry)
{
    if (self->showing || !self->page || odd_document_is_previewing(odd_page_document(self->page)))
        return;
    guint row = row_of(self, entry);
    const char *key = gtk_editable_get_text(GTK_EDITABLE(cell(self, COLUMN_KEY, row)));
    const char *text = gtk_editable_get_text(GTK_EDITABLE(cell(self, COLUMN_VALUE, row)));
    const OddProperty *property = property_in(self, row);
    if (!property) {
        bool known = false;
        ODD_EACH (const OddProperty, each, self->properties)
            known |= g_str_equal(each->name, key);
        /* A name that is there already waits for its new value, so as not to blank the old. */
        if (*key && (*text || !known))
            request(self, (OddPropertyEdit){ODD_PROPERTY_SET, key, text});
    } else if (!g_str_equal(key, property->name)) {
        request(self, (OddPropertyEdit){ODD_PROPERTY_RENAME, property->name, key});
    } else if (!g_str_equal(text, property->text)) {
        request(self, (OddPropertyEdit){ODD_PROPERTY_SET, key, text});
    }
}

static void on_left(OddPropertyEditor *self, GtkEventController *focus)
{
    take_row(self, gtk_event_controller_get_widget(focus));
}

static void on_remove(OddPropertyEditor *self, GtkWidget *button)
{
    request(self,
            (OddPropertyEdit){ODD_PROPERTY_REMOVE, property_in(self, row_of(self, button))->name});
}

static void on_retype(GSimpleAction *action, GVariant *type, GtkWidget *button)
{
    OddPropertyEditor *self =
        ODD_PROPERTY_EDITOR(gtk_widget_get_ancestor(button, ODD_TYPE_PROPERTY_EDITOR));
    request(self,
            (OddPropertyEdit){ODD_PROPERTY_RETYPE, property_in(self, row_of(self, button))->name,
                              .type = g_variant_get_int32(type)});
}

/* Its action, whose state is the type, is its data under TYPE_KEY. */
static GtkWidget *new_type_button(const char *const *types)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (int i = 0; types && types[i]; i++) {
        g_autofree char *name = g_strdup_printf("row.type(%d)", i);
        g_menu_append(menu, _(types[i]), name);
    }
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, "has-frame", FALSE,
                                     "tooltip-text", _("Type"), NULL);
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    GSimpleAction *action =
        g_simple_action_new_stateful("type", G_VARIANT_TYPE_INT32, g_variant_new_int32(0));
    g_signal_connect(action, "activate", G_CALLBACK(on_retype), button);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    g_object_set_data_full(G_OBJECT(button), TYPE_KEY, action, g_object_unref);
    gtk_widget_insert_action_group(button, "row", G_ACTION_GROUP(group));
    return button;
}

static void attach(OddPropertyEditor *self, GtkWidget *widget, int column, guint row,
                   const char *label)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    gtk_grid_attach(self->grid, widget, column, (int)row, 1, 1);
}

static void add_entry(OddPropertyEditor *self, int column, guint row, const char *label)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", label, "width-chars", 5,
                                    "max-width-chars", 5, "hexpand", TRUE, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), self);
    gtk_widget_add_controller(entry, focus);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(take_row), self);
    attach(self, entry, column, row, label);
}

static void add_row(OddPropertyEditor *self, guint row)
{
    add_entry(self, COLUMN_KEY, row, _("Name"));
    add_entry(self, COLUMN_VALUE, row, _("Value"));
    attach(self, new_type_button(type_of(self)->types), COLUMN_TYPE, row, _("Type"));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic",
                                     "has-frame", FALSE, "tooltip-text", _("Remove"), NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_remove), self);
    attach(self, button, COLUMN_REMOVE, row, _("Remove"));
}

/* `property` is NULL for the blank row. */
static void show_row(OddPropertyEditor *self, guint row, const OddProperty *property)
{
    bool is_own = property && !property->is_inherited, is_fixed = property && property->is_fixed;
    GtkWidget *key = cell(self, COLUMN_KEY, row), *type = cell(self, COLUMN_TYPE, row);
    odd_entry_show(GTK_EDITABLE(key), property ? property->name : "");
    odd_entry_show(GTK_EDITABLE(cell(self, COLUMN_VALUE, row)), property ? property->text : "");
    gtk_widget_set_tooltip_text(key, property ? property->name : NULL);
    gtk_editable_set_editable(GTK_EDITABLE(key), !property || (is_own && !is_fixed));
    gtk_widget_set_sensitive(cell(self, COLUMN_VALUE, row), !is_fixed);
    gtk_widget_set_sensitive(type, is_own && !is_fixed);
    gtk_widget_set_sensitive(cell(self, COLUMN_REMOVE, row), is_own);
    g_simple_action_set_state(g_object_get_data(G_OBJECT(type), TYPE_KEY),
                              g_variant_new_int32(property ? property->type : 0));
}

static void show(OddPropertyEditor *self)
{
    if (!self->page)
        return;
    g_clear_pointer(&self->properties, g_array_unref);
    self->properties = type_of(self)->list(odd_document_shown(odd_page_document(self->page)));
    guint count = self->properties->len;
    self->showing = true;
    for (guint row = 0; row <= count || cell(self, COLUMN_KEY, row); row++) {
        if (!cell(self, COLUMN_KEY, row))
            add_row(self, row);
        show_row(self, row, property_in(self, row));
        for (int column = COLUMN_KEY; column <= COLUMN_REMOVE; column++)
            gtk_widget_set_visible(cell(self, column, row),
                                   row <= count && (column != COLUMN_TYPE || type_of(self)->types));
    }
    self->showing = false;
}

bool odd_property_editor_start_adding(GtkWidget *within)
{
    if (ODD_IS_PROPERTY_EDITOR(within)) {
        OddPropertyEditor *self = ODD_PROPERTY_EDITOR(within);
        return self->page && gtk_widget_grab_focus(cell(self, COLUMN_KEY, self->properties->len));
    }
    for (GtkWidget *child = gtk_widget_get_first_child(within); child;
         child = gtk_widget_get_next_sibling(child))
        if (odd_property_editor_start_adding(child))
            return true;
    return false;
}

static void odd_property_editor_map(GtkWidget *widget)
{
    static const char *const signals[] = {"changed", "selection-changed"};
    OddPropertyEditor *self = ODD_PROPERTY_EDITOR(widget);
    self->page = ODD_PAGE(gtk_widget_get_ancestor(widget, ODD_TYPE_PAGE));
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_swapped(odd_page_document(self->page), signals[i], G_CALLBACK(show), self);
    show(self);
    GTK_WIDGET_CLASS(odd_property_editor_parent_class)->map(widget);
}

static void odd_property_editor_unmap(GtkWidget *widget)
{
    OddPropertyEditor *self = ODD_PROPERTY_EDITOR(widget);
    g_signal_handlers_disconnect_by_data(odd_page_document(self->page), self);
    self->page = NULL;
    GTK_WIDGET_CLASS(odd_property_editor_parent_class)->unmap(widget);
}

static void odd_property_editor_finalize(GObject *object)
{
    g_clear_pointer(&ODD_PROPERTY_EDITOR(object)->properties, g_array_unref);
    G_OBJECT_CLASS(odd_property_editor_parent_class)->finalize(object);
}

static void odd_property_editor_class_init(OddPropertyEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = odd_property_editor_finalize;
    GTK_WIDGET_CLASS(class)->map = odd_property_editor_map;
    GTK_WIDGET_CLASS(class)->unmap = odd_property_editor_unmap;
}

static void odd_property_editor_init(OddPropertyEditor *self)
{
    GtkWidget *heading =
        g_object_new(GTK_TYPE_LABEL, "label", _("Custom Properties"), "xalign", 0.0, NULL);
    gtk_widget_add_css_class(heading, "heading");
    self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, NULL);
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    gtk_box_append(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->grid));
}
