#include "editor/lanes/paint/layer-panel.h"

#include "editor/document/lanes/lane-document.h"
#include "editor/lanes/paint/layer-actions.h"
#include "editor/lanes/paint/layer-row.h"
#include "shared/base/i18n.h"

struct _OddLayerPanel {
    GtkBox parent_instance;
    OddPage *page;
    OddDocument *document;
    bool showing; /* so the widgets' signals are not the user's doing */
    bool sliding; /* the opacity is being dragged */
    GtkListBox *list;
    GtkBox *shifts;
    GtkMenuButton *add, *more;
    GtkRange *opacity;
    GtkPopover *renamer;
    GtkEditable *new_name;
};

G_DEFINE_FINAL_TYPE(OddLayerPanel, odd_layer_panel, GTK_TYPE_BOX)

static const OddTmxLayer *current(OddLayerPanel *self)
{
    return odd_tmx_layer(odd_lane_document_map(self->document),
                         odd_lane_document_layer(self->document));
}

/* Shows a group's members from the row `index` on, and returns the row after them. */
static int show_members(OddLayerPanel *self, const OddTmx *map, const OddTmxLayer *group, int index)
{
    for (guint i = map->layers->len; i-- > 0;) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        if (layer == group)
            break;
        if (layer->parent != group)
            continue;
        if (!gtk_list_box_get_row_at_index(self->list, index))
            gtk_list_box_append(self->list, GTK_WIDGET(odd_layer_row_new(self->page)));
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index++);
        odd_layer_row_show(ODD_LAYER_ROW(row), layer);
        if (layer == current(self))
            gtk_list_box_select_row(self->list, row);
        if (layer->kind == ODD_TMX_GROUP)
            index = show_members(self, map, layer, index);
    }
    return index;
}

static void reveal_current(OddLayerPanel *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    graphene_rect_t place;
    if (row && gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &place))
        gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(self->list), place.origin.y,
                                  place.origin.y + place.size.height);
}

/* Rows are rewritten in place, so the list keeps its focus. A drag changes nothing in them. */
static void refresh(OddLayerPanel *self)
{
    if (odd_document_is_previewing(self->document))
        return;
    self->showing = true;
    if (!current(self))
        gtk_list_box_unselect_all(self->list);
    int count = show_members(self, odd_lane_document_map(self->document), NULL, 0);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, count));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    gtk_widget_set_sensitive(GTK_WIDGET(self->opacity), current(self) != NULL);
    gtk_range_set_value(self->opacity, current(self) ? 100 * current(self)->own.opacity : 100);
    self->showing = false;
}

static void on_selection_changed(OddLayerPanel *self)
{
    refresh(self);
    reveal_current(self);
}

static void on_row_selected(OddLayerPanel *self, GtkListBoxRow *row)
{
    if (row && !self->showing)
        odd_lane_document_set_layer(self->document, odd_layer_row_id(ODD_LAYER_ROW(row)));
}

static void on_opacity_changed(OddLayerPanel *self)
{
    if (!self->showing && current(self))
        odd_layer_set_opacity(self->page, round(gtk_range_get_value(self->opacity)) / 100,
                              !self->sliding);
}

/* A scale does not tell when it is let go. */
static gboolean on_opacity_event(OddLayerPanel *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) {
        self->sliding = true;
    } else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL) {
        self->sliding = false;
        odd_document_commit_preview(self->document);
    }
    return GDK_EVENT_PROPAGATE;
}

static void begin_rename(OddLayerPanel *self)
{
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(self->list));
    graphene_rect_t place;
    if (!row || !gtk_widget_compute_bounds(row, GTK_WIDGET(self), &place))
        return;
    gtk_popover_set_pointing_to(self->renamer,
                                &(GdkRectangle){(int)place.origin.x, (int)place.origin.y,
                                                (int)place.size.width, (int)place.size.height});
    gtk_editable_set_text(self->new_name, current(self)->name);
    gtk_popover_popup(self->renamer);
    gtk_editable_select_region(self->new_name, 0, -1);
}

static void on_name_entered(OddLayerPanel *self)
{
    gtk_popover_popdown(self->renamer);
    if (current(self))
        odd_layer_rename(self->page, current(self)->id, gtk_editable_get_text(self->new_name));
    gtk_widget_grab_focus(GTK_WIDGET(odd_page_canvas(self->page)));
}

static void rename_layer(const OddActionContext *context)
{
    begin_rename(context->data);
}

static bool can_rename(const OddActionContext *context)
{
    return current(context->data) && gtk_widget_get_mapped(context->data) &&
           odd_action_is_still(context);
}

static void set_menu(OddLayerPanel *self, GtkMenuButton *button, const char *names)
{
    g_autoptr(GMenuModel) menu = odd_action_set_menu(odd_page_actions(self->page), names, false);
    gtk_menu_button_set_menu_model(button, menu);
}

OddLayerPanel *odd_layer_panel_new(OddPage *page)
{
    static const OddAction actions[] = {
        {"rename-layer", N_("Rename the Layer…"), "F2", rename_layer, can_rename},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Layers"), actions);
    OddLayerPanel *self = g_object_new(ODD_TYPE_LAYER_PANEL, NULL);
    self->page = page;
    self->document = odd_page_document(page);
    odd_layer_actions_add(page);
    odd_page_add_actions(page, &table, self);
    gtk_box_append(self->shifts, odd_action_set_button(odd_page_actions(page), "raise-layer"));
    gtk_box_append(self->shifts, odd_action_set_button(odd_page_actions(page), "lower-layer"));
    set_menu(self, self->add, "add-tile-layer add-object-layer add-group-layer");
    set_menu(self, self->more,
             "rename-layer duplicate-layer | show-layer lock-layer pin-layer | clear-layer "
             "delete-layer");
    g_signal_connect_object(self->document, "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "selection-changed", G_CALLBACK(on_selection_changed),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self, "map", G_CALLBACK(odd_page_update_actions), page,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    refresh(self);
    return self;
}

static void odd_layer_panel_class_init(OddLayerPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/oddtown/Editor/paint/layer-panel.ui");
    gtk_widget_class_bind_template_child(widget, OddLayerPanel, list);
    gtk_widget_class_bind_template_child(widget, OddLayerPanel, shifts);
    gtk_widget_class_bind_template_child(widget, OddLayerPanel, add);
    gtk_widget_class_bind_template_child(widget, OddLayerPanel, more);
    gtk_widget_class_bind_template_child(widget, OddLayerPanel, opacity);
    gtk_widget_class_bind_template_child(widget, OddLayerPanel, renamer);
    gtk_widget_class_bind_template_child(widget, OddLayerPanel, new_name);
    gtk_widget_class_bind_template_callback(widget, on_row_selected);
    gtk_widget_class_bind_template_callback(widget, begin_rename);
    gtk_widget_class_bind_template_callback(widget, on_name_entered);
    gtk_widget_class_bind_template_callback(widget, on_opacity_changed);
    gtk_widget_class_bind_template_callback(widget, on_opacity_event);
}

static void odd_layer_panel_init(OddLayerPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
