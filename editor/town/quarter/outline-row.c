#include "editor/town/quarter/outline-row.h"

#include "shared/base/i18n.h"

enum {
    INDENT = 26 /* pixels */
};

struct _OddOutlineRow {
    GtkBox parent_instance;
    GtkWidget *title, *detail, *pin;
    GtkWidget *buttons[ODD_N_SWITCHES];
    OddListSet layer;
};

G_DEFINE_FINAL_TYPE(OddOutlineRow, odd_outline_row, GTK_TYPE_BOX)

/* For each switch, when it is off and when it is on. */
static const struct {
    const char *icon, *title;
} faces[ODD_N_SWITCHES][2] = {
    {{"pan-end-symbolic", N_("List the Objects")}, {"pan-down-symbolic", N_("Close the List")}},
    {{"view-reveal-symbolic", N_("Hide")}, {"view-conceal-symbolic", N_("Show")}},
    {{"changes-allow-symbolic", N_("Lock")}, {"changes-prevent-symbolic", N_("Unlock")}},
};

static void show(OddOutlineRow *self, OddListSet layer, const char *title, const char *detail,
                 bool faint)
{
    self->layer = layer;
    gtk_label_set_text(GTK_LABEL(self->title), title);
    gtk_label_set_text(GTK_LABEL(self->detail), detail);
    gtk_widget_set_margin_start(self->title, layer ? 0 : INDENT);
    gtk_widget_set_sensitive(self->title, !faint);
    for (int i = 0; i < ODD_N_SWITCHES; i++)
        gtk_widget_set_visible(self->buttons[i], layer != 0);
}

void odd_outline_row_show_layer(OddOutlineRow *self, OddListSet layer, const char *title,
                                guint count, OddLayerState state)
{
    g_autofree char *number = g_strdup_printf("%u", count);
    show(self, layer, title, number, state.on[ODD_SWITCH_HIDDEN]);
    gtk_widget_hide(self->pin);
    for (int i = 0; i < ODD_N_SWITCHES; i++) {
        GtkWidget *button = self->buttons[i];
        /* Translators: a layer, and what a button does to it, such as "Streets: Hide". */
        g_autofree char *label =
            g_strdup_printf(_("%s: %s"), title, _(faces[i][state.on[i]].title));
        if (g_strcmp0(label, gtk_widget_get_tooltip_text(button)) == 0)
            continue;
        gtk_button_set_icon_name(GTK_BUTTON(button), faces[i][state.on[i]].icon);
        gtk_widget_set_opacity(button, state.on[i] || i == ODD_SWITCH_OPEN ? 1 : 0.45);
        gtk_widget_set_tooltip_text(button, label);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                       -1);
    }
}

void odd_outline_row_show_object(OddOutlineRow *self, const char *title, const char *detail,
                                 bool pinned, bool pickable)
{
    show(self, 0, title, detail, !pickable);
    gtk_widget_set_visible(self->pin, pinned);
}

static void on_clicked(OddOutlineRow *self, GtkWidget *button)
{
    for (guint i = 0; i < ODD_N_SWITCHES; i++)
        if (self->buttons[i] == button)
            g_signal_emit_by_name(self, "switched", self->layer, i);
}

static void odd_outline_row_class_init(OddOutlineRowClass *class)
{
    g_signal_new("switched", ODD_TYPE_OUTLINE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void odd_outline_row_init(OddOutlineRow *self)
{
    for (int i = 0; i < ODD_N_SWITCHES; i++) {
        self->buttons[i] =
            g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
        g_signal_connect_swapped(self->buttons[i], "clicked", G_CALLBACK(on_clicked), self);
    }
    self->title = g_object_new(GTK_TYPE_LABEL, "margin-end", 6, NULL);
    self->detail = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                                (const char *[]){"caption", "dim-label", NULL}, NULL);
    self->pin = g_object_new(GTK_TYPE_IMAGE, "icon-name", "view-pin-symbolic", "tooltip-text",
                             _("Pinned"), "margin-end", 5, NULL);
    GtkWidget *parts[] = {self->buttons[ODD_SWITCH_OPEN],
                          self->title,
                          self->detail,
                          self->pin,
                          self->buttons[ODD_SWITCH_HIDDEN],
                          self->buttons[ODD_SWITCH_LOCKED]};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(self), parts[i]);
}
