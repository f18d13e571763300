#include "editor/lanes/property-list.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/lane-document.h"
#include "editor/document/lanes/layout-edit.h"
#include "editor/frame/entry.h"
#include "shared/base/i18n.h"
#include "shared/base/words.h"

G_DECLARE_FINAL_TYPE(OddLanePropertyList, odd_lane_property_list, ODD, LANE_PROPERTY_LIST, AdwBin)

/* A row's entry and button have the name of its property as their own. */
struct _OddLanePropertyList {
    AdwBin parent_instance;
    GtkGrid *grid;
    GtkMenuButton *add;
    GtkEditable *new_name, *new_value;
    GtkDropDown *new_type; /* in the order of OddTmxType */

    OddPage *page; /* which it is part of */
    char *rows;    /* says whose and which they are */
    bool showing;  /* a change in a control is the program's, not the user's */
};

G_DEFINE_FINAL_TYPE(OddLanePropertyList, odd_lane_property_list, ADW_TYPE_BIN)

static void show(OddLanePropertyList *self);

static const OddTmxObject *object_of(OddLanePropertyList *self)
{
    OddDocument *document = odd_page_document(self->page);
    return odd_tmx_object(odd_lane_document_map(document),
                          odd_lane_selection_object(odd_document_selection(document)));
}

static const GArray *properties_of(OddLanePropertyList *self)
{
    const OddTmxObject *object = object_of(self);
    return object ? object->properties
                  : odd_lane_document_map(odd_page_document(self->page))->properties;
}

/* Those that the inspector has controls for are left out. */
static bool is_listed(const OddTmxObject *object, const OddTmxProperty *property)
{
    static const char *const own[] = {"side", "lane", "unit", ODD_PINNED_PROPERTY, NULL};
    return !object || !odd_object_is_in_layout(object) || odd_word_index(own, property->name) < 0;
}

static bool set(OddLanePropertyList *self, const char *name, OddTmxType type, const char *value)
{
    GError *error = NULL;
    OddLaneDraft *draft = odd_document_draft(odd_page_document(self->page));
    bool done = odd_lane_command_set_property(draft, name, type, value, &error);
    odd_page_conclude(self->page, draft, error);
    show(self);
    return done;
}

static void on_edited(OddLanePropertyList *self, GtkWidget *entry)
{
    if (self->showing || !self->page || odd_document_is_previewing(odd_page_document(self->page)))
        return;
    const OddTmxProperty *old = odd_tmx_property(properties_of(self), gtk_widget_get_name(entry));
    const char *value = gtk_editable_get_text(GTK_EDITABLE(entry));
    if (old && !g_str_equal(old->value, value))
        set(self, gtk_widget_get_name(entry), old->type, value);
}

static void on_left(OddLanePropertyList *self, GtkEventController *focus)
{
    on_edited(self, gtk_event_controller_get_widget(focus));
}

static void on_remove(OddLanePropertyList *self, GtkWidget *button)
{
    OddLaneDraft *draft = odd_document_draft(odd_page_document(self->page));
    odd_lane_command_remove_property(draft, gtk_widget_get_name(button));
    gtk_widget_grab_focus(GTK_WIDGET(self->page));
    odd_document_commit(odd_page_document(self->page), draft);
}

static void on_add(OddLanePropertyList *self)
{
    if (!set(self, gtk_editable_get_text(self->new_name),
             gtk_drop_down_get_selected(self->new_type), gtk_editable_get_text(self->new_value)))
        return;
    gtk_menu_button_popdown(self->add);
    gtk_editable_set_text(self->new_name, "");
    gtk_editable_set_text(self->new_value, "");
}

static void add_row(OddLanePropertyList *self, int row, const OddTmxProperty *property)
{
    const char *name = property->name;
    g_autofree char *removal = g_strdup_printf(_("Remove “%s”"), name);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "tooltip-text", name, "xalign",
                                    0.0, "ellipsize", PANGO_ELLIPSIZE_START, "width-chars", 9,
                                    "max-width-chars", 12, NULL);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", name, "hexpand", TRUE, "width-chars", 6,
                                    "sensitive", property->type < ODD_TMX_CLASS, "placeholder-text",
                                    odd_tmx_type_names[property->type], NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "name", name, "icon-name", "list-remove-symbolic",
                     "has-frame", FALSE, "tooltip-text", removal, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    gtk_widget_add_controller(entry, focus);
    gtk_widget_add_css_class(label, "dim-label");
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, removal,
                                   -1);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_edited), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), self);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_remove), self);
    gtk_grid_attach(self->grid, label, 0, row, 1, 1);
    gtk_grid_attach(self->grid, entry, 1, row, 1, 1);
    gtk_grid_attach(self->grid, button, 2, row, 1, 1);
}

/* Rows are made anew only if they are others, so that the one being typed in stays. */
static void forget_other_rows(OddLanePropertyList *self, const OddTmxObject *object)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    g_string_printf(rows, "%d", object ? object->id : 0);
    ODD_EACH (const OddTmxProperty, property, properties_of(self))
        if (is_listed(object, property))
            g_string_append_printf(rows, "\n%d %s", property->type, property->name);
    if (g_strcmp0(rows->str, self->rows) == 0)
        return;
    odd_layout_set_text(&self->rows, rows->str);
    while (gtk_widget_get_first_child(GTK_WIDGET(self->grid)))
        gtk_grid_remove_row(self->grid, 0);
}

static void show(OddLanePropertyList *self)
{
    const OddTmxObject *object = object_of(self);
    self->showing = true;
    forget_other_rows(self, object);
    int row = 0;
    ODD_EACH (const OddTmxProperty, property, properties_of(self)) {
        if (!is_listed(object, property))
            continue;
        if (!gtk_grid_get_child_at(self->grid, 1, row))
            add_row(self, row, property);
        odd_entry_show(GTK_EDITABLE(gtk_grid_get_child_at(self->grid, 1, row)), property->value);
        gtk_widget_set_sensitive(gtk_grid_get_child_at(self->grid, 2, row++), !property->inherited);
    }
    gtk_widget_set_visible(GTK_WIDGET(self),
                           object ||
                               !odd_document_selection(odd_page_document(self->page))->refs->len);
    self->showing = false;
}

static void odd_lane_property_list_dispose(GObject *object)
{
    OddLanePropertyList *self = ODD_LANE_PROPERTY_LIST(object);
    self->page = NULL;
    g_clear_pointer(&self->rows, g_free);
    G_OBJECT_CLASS(odd_lane_property_list_parent_class)->dispose(object);
}

static void odd_lane_property_list_class_init(OddLanePropertyListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_lane_property_list_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/lanes/property-list.ui");
    gtk_widget_class_bind_template_child(widget_class, OddLanePropertyList, grid);
    gtk_widget_class_bind_template_child(widget_class, OddLanePropertyList, add);
    gtk_widget_class_bind_template_child(widget_class, OddLanePropertyList, new_name);
    gtk_widget_class_bind_template_child(widget_class, OddLanePropertyList, new_type);
    gtk_widget_class_bind_template_child(widget_class, OddLanePropertyList, new_value);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
}

static void odd_lane_property_list_init(OddLanePropertyList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void start_adding(const OddActionContext *context)
{
    gtk_menu_button_popup(((OddLanePropertyList *)context->data)->add);
}

static bool is_shown(const OddActionContext *context)
{
    return gtk_widget_is_visible(context->data);
}

GtkWidget *odd_lane_property_list_new(OddPage *page)
{
    static const OddAction actions[] = {
        {"add-property", N_("Add a Property…"), NULL, start_adding, is_shown},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Selection"), actions);
    OddLanePropertyList *self = g_object_new(odd_lane_property_list_get_type(), NULL);
    self->page = page;
    g_signal_connect_object(odd_page_document(page), "changed", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(odd_page_document(page), "selection-changed", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
    odd_page_add_actions(page, &table, self);
    show(self);
    return GTK_WIDGET(self);
}
