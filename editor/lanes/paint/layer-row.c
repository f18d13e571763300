#include "editor/lanes/paint/layer-row.h"

#include "editor/lanes/paint/layer-actions.h"
#include "shared/lanes/lane-map.h"

enum {
    INDENT = 14,
    DEEPEST_INDENT = 5 * INDENT
};

struct _OddLayerRow {
    GtkListBoxRow parent_instance;
    OddPage *page;
    OddId id;
    bool is_group, showing;
    GtkWidget *kind, *name;
    GtkWidget *switches[ODD_N_LAYER_SWITCHES];
};

G_DEFINE_FINAL_TYPE(OddLayerRow, odd_layer_row, GTK_TYPE_LIST_BOX_ROW)

static const struct {
    const char *child, *icons[2];
} switches[] = {
    [ODD_LAYER_PINNED] = {"pinned", {"view-pin-symbolic", "view-pin-symbolic"}},
    [ODD_LAYER_LOCKED] = {"locked", {"changes-allow-symbolic", "changes-prevent-symbolic"}},
    [ODD_LAYER_SHOWN] = {"shown", {"view-conceal-symbolic", "view-reveal-symbolic"}},
};

OddLayerRow *odd_layer_row_new(OddPage *page)
{
    OddLayerRow *self = g_object_new(ODD_TYPE_LAYER_ROW, NULL);
    self->page = page;
    return self;
}

OddId odd_layer_row_id(OddLayerRow *self)
{
    return self->id;
}

void odd_layer_row_show(OddLayerRow *self, const OddTmxLayer *layer)
{
    static const char *const icons[] = {
        [ODD_TMX_TILE_LAYER] = "view-grid-symbolic",
        [ODD_TMX_OBJECT_LAYER] = "odd-objects-symbolic",
        [ODD_TMX_IMAGE_LAYER] = "image-x-generic-symbolic",
        [ODD_TMX_GROUP] = "folder-symbolic",
    };
    int indent = 0;
    for (const OddTmxLayer *group = layer->parent; group; group = group->parent)
        indent += INDENT;
    self->id = layer->id;
    self->is_group = layer->kind == ODD_TMX_GROUP;
    gtk_widget_set_margin_start(self->kind, MIN(indent, DEEPEST_INDENT));
    gtk_image_set_from_icon_name(GTK_IMAGE(self->kind), icons[layer->kind]);
    gtk_label_set_text(GTK_LABEL(self->name), layer->name);
    gtk_widget_set_opacity(self->name, layer->look.visible ? 1 : 0.5);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, layer->name,
                                   -1);
    self->showing = true;
    for (OddLayerSwitch which = 0; which < ODD_N_LAYER_SWITCHES; which++) {
        bool on = odd_layer_switch_is_on(layer, which);
        g_object_set(self->switches[which], "active", on, "icon-name", switches[which].icons[on],
                     NULL);
    }
    self->showing = false;
    /* A pin means something only where there is something to regenerate. */
    gtk_widget_set_visible(self->switches[ODD_LAYER_PINNED],
                           self->is_group || odd_layers_is_pinned(layer) ||
                               odd_tmx_property_is_true(layer->properties, ODD_GENERATED_PROPERTY));
}

static void on_toggled(OddLayerRow *self, GtkWidget *button)
{
    for (OddLayerSwitch which = 0; which < ODD_N_LAYER_SWITCHES; which++)
        if (self->switches[which] == button && !self->showing)
            odd_layer_toggle(self->page, self->id, which);
}

static GdkContentProvider *on_prepare_drag(OddLayerRow *self, double x, double y,
                                           GtkDragSource *source)
{
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(self->name);
    gtk_drag_source_set_icon(source, picture, 0, 0);
    return gdk_content_provider_new_typed(ODD_TYPE_LAYER_ROW, self);
}

static gboolean on_drop(OddLayerRow *self, const GValue *value, double x, double y)
{
    OddLayerRow *dragged = g_value_get_object(value);
    if (dragged == self || dragged->page != self->page)
        return FALSE;
    OddLayerPlace lower = self->is_group ? ODD_LAYER_WITHIN : ODD_LAYER_BELOW;
    bool upper = y < gtk_widget_get_height(GTK_WIDGET(self)) / (self->is_group ? 3.0 : 2.0);
    odd_layer_move(self->page, dragged->id, upper ? ODD_LAYER_ABOVE : lower, self->id);
    return TRUE;
}

static void odd_layer_row_class_init(OddLayerRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/oddtown/Editor/paint/layer-row.ui");
    gtk_widget_class_bind_template_child(widget, OddLayerRow, kind);
    gtk_widget_class_bind_template_child(widget, OddLayerRow, name);
    for (int i = 0; i < ODD_N_LAYER_SWITCHES; i++)
        gtk_widget_class_bind_template_child_full(
            widget, switches[i].child, FALSE,
            (gssize)(offsetof(OddLayerRow, switches) + i * sizeof(GtkWidget *)));
    gtk_widget_class_bind_template_callback(widget, on_toggled);
    gtk_widget_class_bind_template_callback(widget, on_prepare_drag);
}

static void odd_layer_row_init(OddLayerRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkDropTarget *target = gtk_drop_target_new(ODD_TYPE_LAYER_ROW, GDK_ACTION_MOVE);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
