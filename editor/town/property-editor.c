#include "editor/town/property-editor.h"

#include "editor/frame/entry.h"
#include "shared/base/i18n.h"

enum {
    COLUMN_KEY,
    COLUMN_VALUE,
    COLUMN_REMOVE,
};

/* The grid has a row for each property, and a blank one to add another. Rows are rewritten in
 * place, so that the focus stays where it is. */
struct _OddPropertyEditor {
    GtkBox parent_instance;
    GtkGrid *grid;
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

static void request(OddPropertyEditor *self, OddPropertyVerb verb, const char *key,
                    const char *text)
{
    /* Showing the outcome frees the originals. */
    g_autofree char *own_key = g_strdup(key), *own_text = g_strdup(text);
    g_signal_emit_by_name(self, "edited", &(OddPropertyEdit){verb, own_key, own_text});
}

static void take_row(OddPropertyEditor *self, GtkWidget *entry)
{
    if (self->showing || !gtk_widget_get_mapped(entry))
        return;
    guint row = row_of(self, entry);
    const char *key = gtk_editable_get_text(GTK_EDITABLE(cell(self, COLUMN_KEY, row)));
    const char *text = gtk_editable_get_text(GTK_EDITABLE(cell(self, COLUMN_VALUE, row)));
    if (row == self->properties->len) {
        bool known = false;
        ODD_EACH (const OddProperty, property, self->properties)
            known |= g_str_equal(property->key, key);
        /* A name that is there already waits for its new value, so as not to blank the old. */
        if (*key && (*text || !known))
            request(self, ODD_PROPERTY_SET, key, text);
        return;
    }
    const OddProperty *property = &g_array_index(self->properties, OddProperty, row);
    g_autofree char *old_text = odd_property_text(property);
    if (!g_str_equal(key, property->key))
        request(self, ODD_PROPERTY_RENAME, property->key, key);
    else if (!g_str_equal(text, old_text))
        request(self, ODD_PROPERTY_SET, key, text);
}

static void on_left(OddPropertyEditor *self, GtkEventController *focus)
{
    take_row(self, gtk_event_controller_get_widget(focus));
}

static void on_remove(OddPropertyEditor *self, GtkWidget *button)
{
    request(self, ODD_PROPERTY_REMOVE,
            g_array_index(self->properties, OddProperty, row_of(self, button)).key, NULL);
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
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic",
                                     "has-frame", FALSE, "tooltip-text", _("Remove"), NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_remove), self);
    attach(self, button, COLUMN_REMOVE, row, _("Remove"));
}

void odd_property_editor_show(OddPropertyEditor *self, const OddExtras *extras)
{
    g_clear_pointer(&self->properties, g_array_unref);
    self->properties = odd_properties_list(extras);
    guint count = self->properties->len;
    self->showing = true;
    for (guint row = 0; row <= count || cell(self, COLUMN_KEY, row); row++) {
        const OddProperty *property =
            row < count ? &g_array_index(self->properties, OddProperty, row) : NULL;
        g_autofree char *text = property ? odd_property_text(property) : NULL;
        if (!cell(self, COLUMN_KEY, row))
            add_row(self, row);
        odd_entry_show(GTK_EDITABLE(cell(self, COLUMN_KEY, row)), property ? property->key : "");
        odd_entry_show(GTK_EDITABLE(cell(self, COLUMN_VALUE, row)), property ? text : "");
        gtk_widget_set_sensitive(cell(self, COLUMN_REMOVE, row), property != NULL);
        for (int column = COLUMN_KEY; column <= COLUMN_REMOVE; column++)
            gtk_widget_set_visible(cell(self, column, row), row <= count);
    }
    self->showing = false;
}

static void odd_property_editor_finalize(GObject *object)
{
    g_clear_pointer(&ODD_PROPERTY_EDITOR(object)->properties, g_array_unref);
    G_OBJECT_CLASS(odd_property_editor_parent_class)->finalize(object);
}

static void odd_property_editor_class_init(OddPropertyEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = odd_property_editor_finalize;
    g_signal_new("edited", ODD_TYPE_PROPERTY_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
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
