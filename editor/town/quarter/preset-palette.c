#include "editor/town/quarter/preset-palette.h"

#include "editor/town/quarter/quarter-editing.h"
#include "editor/town/quarter/thumbnail.h"
#include "shared/base/i18n.h"

#define INDEX_KEY "preset-index"

enum {
    THUMBNAIL_PIXELS = 48
};

struct _OddPresetPalette {
    AdwBin parent_instance;
    OddTownPage *page;
    GtkFlowBox *groups[ODD_N_PRESET_GROUPS];

    /* All NULL until it first shows. */
    GArray *presets;
    const OddPreset *chosen; /* among those, or NULL */
    OddRulebook *rulebook;
    OddStyle *style;
};

G_DEFINE_FINAL_TYPE(OddPresetPalette, odd_preset_palette, ADW_TYPE_BIN)

static void forget(OddPresetPalette *self)
{
    self->chosen = NULL;
    g_clear_pointer(&self->presets, g_array_unref);
    g_clear_pointer(&self->rulebook, odd_rulebook_unref);
    g_clear_pointer(&self->style, odd_style_unref);
}

static GtkWidget *new_picture(OddPresetPalette *self, const OddPreset *preset)
{
    int size = THUMBNAIL_PIXELS * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    cairo_surface_t *image = odd_thumbnail_new(preset, self->rulebook->wardrobe, self->style, size);
    gsize stride = (gsize)cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) bytes = g_bytes_new(cairo_image_surface_get_data(image), stride * size);
    cairo_surface_destroy(image);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(size, size, GDK_MEMORY_DEFAULT, bytes, stride);
    return g_object_new(GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", THUMBNAIL_PIXELS, NULL);
}

static void add_preset(OddPresetPalette *self, guint index)
{
    const OddPreset *preset = &g_array_index(self->presets, OddPreset, index);
    const char *title = _(preset->title);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", title, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), new_picture(self, preset));
    gtk_box_append(GTK_BOX(box), label);
    GtkWidget *child =
        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", title, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    g_object_set_data(G_OBJECT(child), INDEX_KEY, GUINT_TO_POINTER(index));
    gtk_flow_box_append(self->groups[preset->group], child);
}

static void unselect(OddPresetPalette *self, const GtkFlowBox *except)
{
    for (int group = 0; group < ODD_N_PRESET_GROUPS; group++)
        if (self->groups[group] != except)
            gtk_flow_box_unselect_all(self->groups[group]);
}

static void update(OddPresetPalette *self)
{
    OddDocument *document = odd_page_document(ODD_PAGE(self->page));
    const OddQuarter *quarter = odd_town_document_quarter(document);
    const OddPreset *in_hand = odd_tool_preset(odd_page_tool(ODD_PAGE(self->page)));
    if (!in_hand || !self->chosen || in_hand->title != self->chosen->title)
        unselect(self, NULL);
    if (!quarter || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const OddStyle *style = odd_town_quarter_style(odd_town_document_town(document), quarter);
    if (self->style == style && self->rulebook == odd_document_rulebook(document))
        return;

    forget(self);
    self->style = odd_style_ref(style);
    self->rulebook = odd_rulebook_ref(odd_document_rulebook(document));
    self->presets = odd_presets_new(&self->rulebook->rules);
    for (int group = 0; group < ODD_N_PRESET_GROUPS; group++) {
        GtkFlowBoxChild *child;
        while ((child = gtk_flow_box_get_child_at_index(self->groups[group], 0)))
            gtk_flow_box_remove(self->groups[group], GTK_WIDGET(child));
    }
    for (guint i = 0; i < self->presets->len; i++)
        add_preset(self, i);
}

static void on_activated(OddPresetPalette *self, GObject *child, GtkFlowBox *group)
{
    guint index = GPOINTER_TO_UINT(g_object_get_data(child, INDEX_KEY));
    unselect(self, group);
    self->chosen = &g_array_index(self->presets, OddPreset, index);
    odd_page_set_tool(ODD_PAGE(self->page),
                      odd_toolbox_load(&odd_quarter_editing_view(self->page)->tools, self->chosen));
}

static void add_group(OddPresetPalette *self, GtkBox *column, OddPresetGroup group,
                      const char *title)
{
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "margin-start",
                                      6, "margin-top", 6, NULL);
    gtk_widget_add_css_class(heading, "caption-heading");
    GtkFlowBox *box = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "min-children-per-line",
                                   3, "max-children-per-line", 3, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(box), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    g_signal_connect_swapped(box, "child-activated", G_CALLBACK(on_activated), self);
    gtk_widget_add_css_class(GTK_WIDGET(box), "presets");
    self->groups[group] = box;
    gtk_box_append(column, heading);
    gtk_box_append(column, GTK_WIDGET(box));
}

GtkWidget *odd_preset_palette_new(OddTownPage *page)
{
    OddPresetPalette *self = g_object_new(ODD_TYPE_PRESET_PALETTE, NULL);
    self->page = page;
    g_signal_connect_object(page, "actions-changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
    return GTK_WIDGET(self);
}

static void odd_preset_palette_finalize(GObject *object)
{
    forget(ODD_PRESET_PALETTE(object));
    G_OBJECT_CLASS(odd_preset_palette_parent_class)->finalize(object);
}

static void odd_preset_palette_class_init(OddPresetPaletteClass *class)
{
    G_OBJECT_CLASS(class)->finalize = odd_preset_palette_finalize;
}

static void odd_preset_palette_init(OddPresetPalette *self)
{
    static const char *const titles[ODD_N_PRESET_GROUPS] = {
        N_("Buildings"), N_("Landmarks"), N_("Props"), N_("Barriers"), N_("Areas"), N_("Items"),
    };
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  3, "margin-start", 3, "margin-end", 3, NULL);
    for (OddPresetGroup group = 0; group < ODD_N_PRESET_GROUPS; group++)
        add_group(self, column, group, _(titles[group]));
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", column, NULL);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "child", viewport, NULL));
}
