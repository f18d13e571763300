#include "editor/window/palette.h"

#include "shared/base/i18n.h"

#define ACTION_KEY "odd-action"

struct _OddCommandPalette {
    AdwBin parent_instance;
    GtkEditable *entry;
    GtkListBox *list;
    GtkScrolledWindow *scroller;

    GPtrArray *actions;      /* NULL while it is closed */
    GtkWidget *former_focus; /* weak */
};

G_DEFINE_FINAL_TYPE(OddCommandPalette, odd_command_palette, ADW_TYPE_BIN)

/* How well an action answers a search, the best first. */
typedef enum {
    BY_NAME,
    BY_TITLE,
    BY_GROUP,
    DISABLED,
    UNRELATED,
} Rank;

static Rank rank(const OddBoundAction *bound, const char *search)
{
    const char *title = _(bound->action->title);
    g_autofree char *words = g_strjoin(" ", title, _(bound->group), bound->action->name, NULL);
    if (g_str_equal(search, bound->action->name))
        return BY_NAME;
    if (!g_str_match_string(search, words, TRUE))
        return UNRELATED;
    if (!odd_bound_action_is_enabled(bound))
        return DISABLED;
    return g_str_match_string(search, title, TRUE) ? BY_TITLE : BY_GROUP;
}

static GtkWidget *add_label(GtkWidget *box, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(box), label);
    return label;
}

static GtkWidget *new_row(const OddBoundAction *bound)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9);
    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name(odd_bound_action_is_checked(bound)
                                                                  ? "object-select-symbolic"
                                                                  : bound->action->icon));
    add_label(box, _(bound->action->title), "body");
    gtk_widget_set_hexpand(add_label(box, _(bound->group), "dim-label"), TRUE);
    g_autofree char *key = odd_action_key_label(bound->action);
    if (key)
        gtk_widget_set_valign(add_label(box, key, "key"), GTK_ALIGN_CENTER);

    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "can-focus", FALSE,
                                  "sensitive", odd_bound_action_is_enabled(bound), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(bound->action->title), -1);
    g_object_set_data(G_OBJECT(row), ACTION_KEY, (void *)bound);
    return row;
}

static void choose(OddCommandPalette *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    if (!row || !gtk_widget_get_sensitive(GTK_WIDGET(row)))
        return;
    gtk_list_box_select_row(self->list, row);
    GtkAllocation box;
    gtk_widget_get_allocation(GTK_WIDGET(row), &box);
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), box.y,
                              box.y + box.height);
}

static void show_matches(OddCommandPalette *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    if (!self->actions)
        return;
    g_autofree Rank *ranks = g_new(Rank, self->actions->len);
    for (guint i = 0; i < self->actions->len; i++)
        ranks[i] = rank(self->actions->pdata[i], gtk_editable_get_text(self->entry));
    for (Rank wanted = 0; wanted < UNRELATED; wanted++)
        for (guint i = 0; i < self->actions->len; i++)
            if (ranks[i] == wanted)
                gtk_list_box_append(self->list, new_row(self->actions->pdata[i]));
    choose(self, 0);
}

void odd_command_palette_close(OddCommandPalette *self)
{
    if (!self->actions)
        return;
    g_clear_pointer(&self->actions, g_ptr_array_unref);
    if (!self->former_focus || !gtk_widget_grab_focus(self->former_focus))
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    g_clear_weak_pointer(&self->former_focus);
    gtk_widget_hide(GTK_WIDGET(self));
}

void odd_command_palette_open(OddCommandPalette *self, GPtrArray *actions)
{
    odd_command_palette_close(self);
    gtk_editable_set_text(self->entry, "");
    self->actions = actions;
    g_set_weak_pointer(&self->former_focus,
                       gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self))));
    show_matches(self);
    gtk_widget_show(GTK_WIDGET(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void on_row_activated(OddCommandPalette *self, GtkListBoxRow *row)
{
    const OddBoundAction *bound = g_object_get_data(G_OBJECT(row), ACTION_KEY);
    odd_command_palette_close(self);
    odd_bound_action_run(bound);
}

static gboolean on_key(OddCommandPalette *self, guint key)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    bool enters = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if (key == GDK_KEY_Escape)
        odd_command_palette_close(self);
    else if (row && enters)
        on_row_activated(self, row);
    else if (row && (key == GDK_KEY_Up || key == GDK_KEY_Down))
        choose(self, gtk_list_box_row_get_index(row) + (key == GDK_KEY_Up ? -1 : 1));
    else
        return key == GDK_KEY_Tab;
    return GDK_EVENT_STOP;
}

/* It fills the window, so that a click beside its card closes it. */
static void on_click(OddCommandPalette *self, int count, double x, double y)
{
    if (gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET(self))
        odd_command_palette_close(self);
}

static void odd_command_palette_finalize(GObject *object)
{
    OddCommandPalette *self = ODD_COMMAND_PALETTE(object);
    g_clear_pointer(&self->actions, g_ptr_array_unref);
    g_clear_weak_pointer(&self->former_focus);
    G_OBJECT_CLASS(odd_command_palette_parent_class)->finalize(object);
}

static void odd_command_palette_class_init(OddCommandPaletteClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_command_palette_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/window/palette.ui");
    gtk_widget_class_bind_template_child(widget_class, OddCommandPalette, entry);
    gtk_widget_class_bind_template_child(widget_class, OddCommandPalette, list);
    gtk_widget_class_bind_template_child(widget_class, OddCommandPalette, scroller);
    gtk_widget_class_bind_template_callback(widget_class, on_click);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, show_matches);
}

static void odd_command_palette_init(OddCommandPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
