#include "editor/prefabs/prefab-list.h"

#include "editor/frame/texture.h"
#include "shared/base/i18n.h"

enum {
    THUMBNAIL_PIXELS = 72
};

/* A row has its clip's name as its own, and a button the signal that it stands for. */
struct _OddPrefabList {
    GtkPopover parent_instance;
    GtkEditable *search;
    GtkListBox *rows;
    GtkLabel *placeholder;

    const OddPrefabFolder *folder;
    OddDocument *document;
    const char *empty;
};

G_DEFINE_FINAL_TYPE(OddPrefabList, odd_prefab_list, GTK_TYPE_POPOVER)

static void emit(OddPrefabList *self, const char *signal, GtkWidget *row)
{
    g_autofree char *name = g_strdup(gtk_widget_get_name(row));
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit_by_name(self, signal, name);
}

static void choose(OddPrefabList *self, GtkWidget *row)
{
    emit(self, "chosen", row);
}

static void on_clicked(OddPrefabList *self, GtkWidget *button)
{
    emit(self, gtk_widget_get_name(button), gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW));
}

static gboolean matches(GtkListBoxRow *row, void *data)
{
    const char *words = gtk_editable_get_text(((OddPrefabList *)data)->search);
    return g_str_match_string(words, gtk_widget_get_name(GTK_WIDGET(row)), TRUE);
}

static void choose_first(OddPrefabList *self)
{
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->rows, i)); i++) {
        if (matches(row, self)) {
            choose(self, GTK_WIDGET(row));
            return;
        }
    }
}

/* A clip that cannot be read gets a warning sign, which tells why. */
static GtkWidget *new_thumbnail(OddPrefabList *self, const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *clip = odd_prefab_read(self->folder, name, &error);
    int side = THUMBNAIL_PIXELS * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(surface);
    if (clip)
        odd_document_draft_type(self->document)
            ->clip->paint(odd_document_committed(self->document), clip, cr, side, &error);
    cairo_destroy(cr);
    g_autoptr(GdkTexture) texture = odd_texture_new(surface);
    cairo_surface_destroy(surface);
    if (error)
        return g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "tooltip-text",
                            error->message, "width-request", THUMBNAIL_PIXELS, "height-request",
                            THUMBNAIL_PIXELS, NULL);
    return g_object_new(GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", THUMBNAIL_PIXELS,
                        "overflow", GTK_OVERFLOW_HIDDEN, NULL);
}

static GtkWidget *new_button(OddPrefabList *self, const char *signal, const char *icon,
                             const char *title)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "name", signal, "icon-name", icon, "tooltip-text", title,
                     "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   -1);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    return button;
}

static void add_row(OddPrefabList *self, const char *name)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_box_append(box, new_thumbnail(self, name));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE,
                                     "margin-start", 12, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "max-width-chars", 14, NULL));
    gtk_box_append(box, new_button(self, "rename", "document-edit-symbolic", _("Rename")));
    gtk_box_append(box, new_button(self, "remove", "user-trash-symbolic", _("Remove")));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "name", name, "child", box, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_list_box_append(self->rows, row);
}

static void fill(OddPrefabList *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, 0));)
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    g_autoptr(GPtrArray) names = odd_prefab_folder_list(self->folder);
    for (guint i = 0; i < names->len; i++)
        add_row(self, names->pdata[i]);
    gtk_label_set_text(self->placeholder, names->len ? _("Nothing has such a name.") : self->empty);
    gtk_editable_set_text(self->search, "");
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void odd_prefab_list_class_init(OddPrefabListClass *class)
{
    static const char *const signals[] = {"chosen", "rename", "remove"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], ODD_TYPE_PREFAB_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/prefabs/prefab-list.ui");
    gtk_widget_class_bind_template_child(widget_class, OddPrefabList, search);
    gtk_widget_class_bind_template_child(widget_class, OddPrefabList, rows);
    gtk_widget_class_bind_template_child(widget_class, OddPrefabList, placeholder);
    gtk_widget_class_bind_template_callback(widget_class, choose);
    gtk_widget_class_bind_template_callback(widget_class, choose_first);
    gtk_widget_class_bind_template_callback(widget_class, fill);
    gtk_widget_class_bind_template_callback(widget_class, gtk_list_box_invalidate_filter);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void odd_prefab_list_init(OddPrefabList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_list_box_set_filter_func(self->rows, matches, self, NULL);
}

OddPrefabList *odd_prefab_list_new(const OddPrefabFolder *folder, OddDocument *document,
                                   const char *empty)
{
    OddPrefabList *self = g_object_new(ODD_TYPE_PREFAB_LIST, NULL);
    self->folder = folder;
    self->document = document;
    self->empty = empty;
    return self;
}
