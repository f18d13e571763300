#include "editor/new-map/empty-lane-form.h"

#include "editor/frame/chooser.h"
#include "editor/frame/report-dialog.h"
#include "generator/lanes/options.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

struct _OddEmptyLaneForm {
    AdwBin parent_instance;
    GtkSpinButton *columns, *rows, *tile_width, *tile_height, *margin, *spacing;
    AdwActionRow *size_row, *tileset_row;
    GtkWidget *clear, *cut_row;
    char *tileset; /* or NULL */
};

G_DEFINE_FINAL_TYPE(OddEmptyLaneForm, odd_empty_lane_form, ADW_TYPE_BIN)

OddEmptyLaneOptions odd_empty_lane_form_read(OddEmptyLaneForm *self)
{
    return (OddEmptyLaneOptions){
        {gtk_spin_button_get_value_as_int(self->columns),
         gtk_spin_button_get_value_as_int(self->rows)},
        {gtk_spin_button_get_value_as_int(self->tile_width),
         gtk_spin_button_get_value_as_int(self->tile_height)},
        self->tileset,
        gtk_spin_button_get_value_as_int(self->margin),
        gtk_spin_button_get_value_as_int(self->spacing),
    };
}

static void announce(OddEmptyLaneForm *self)
{
    OddEmptyLaneOptions options = odd_empty_lane_form_read(self);
    g_autofree char *size = g_strdup_printf(_("%d × %d pixels"), options.size[0] * options.tile[0],
                                            options.size[1] * options.tile[1]);
    adw_action_row_set_subtitle(self->size_row, size);
    g_signal_emit_by_name(self, "changed");
}

static void set_tileset(OddEmptyLaneForm *self, const char *path)
{
    g_free(self->tileset);
    self->tileset = g_strdup(path);
    g_autofree char *name = path ? g_filename_display_basename(path)
                                 : g_strdup(_("Oddtown’s terrain, with grass all over"));
    g_autofree char *markup = g_markup_escape_text(name, -1);
    adw_action_row_set_subtitle(self->tileset_row, markup);
    gtk_widget_set_visible(self->clear, path != NULL);
    gtk_widget_set_visible(self->cut_row, path && odd_tileset_is_picture(path));
    announce(self);
}

static void drop_tileset(OddEmptyLaneForm *self)
{
    set_tileset(self, NULL);
}

/* A map of one cell shows whether the file can be read, and what size a tileset's tiles are. */
static void on_chosen(void *data, const char *const *paths)
{
    g_autoptr(OddEmptyLaneForm) self = data;
    GtkRoot *window = gtk_widget_get_root(data);
    if (!paths || !window)
        return;
    bool is_picture = odd_tileset_is_picture(*paths);
    g_autoptr(GError) error = NULL;
    g_autoptr(OddTmx) probe = odd_lane_map_new_empty(
        &(OddEmptyLaneOptions){{1, 1}, {is_picture, is_picture}, *paths}, &error);
    if (!probe) {
        odd_report_dialog_show(GTK_WINDOW(window), _("Could Not Open"), error->message);
        return;
    }
    if (!is_picture) {
        gtk_spin_button_set_value(self->tile_width, probe->tile_width);
        gtk_spin_button_set_value(self->tile_height, probe->tile_height);
    }
    set_tileset(self, *paths);
}

static void choose_tileset(OddEmptyLaneForm *self)
{
    static const OddFileKind kinds[] = {
        {N_("Tilesets and Images"), {".tsx", ".tsj", ".png", ".jpg"}},
        {N_("Tilesets"), {".tsx", ".tsj", ".json"}},
        {N_("Images"), {".png", ".jpg", ".jpeg", ".bmp"}},
        {0},
    };
    OddChoice choice = {_("Choose a Tileset"), kinds, NULL, on_chosen, g_object_ref(self)};
    odd_choose_inputs(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), &choice, false);
}

static void odd_empty_lane_form_finalize(GObject *object)
{
    g_free(ODD_EMPTY_LANE_FORM(object)->tileset);
    G_OBJECT_CLASS(odd_empty_lane_form_parent_class)->finalize(object);
}

static void odd_empty_lane_form_class_init(OddEmptyLaneFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_empty_lane_form_finalize;
    g_signal_new("changed", ODD_TYPE_EMPTY_LANE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/new-map/empty-lane-form.ui");
    gtk_widget_class_bind_template_child(widget_class, OddEmptyLaneForm, columns);
    gtk_widget_class_bind_template_child(widget_class, OddEmptyLaneForm, rows);
    gtk_widget_class_bind_template_child(widget_class, OddEmptyLaneForm, tile_width);
    gtk_widget_class_bind_template_child(widget_class, OddEmptyLaneForm, tile_height);
    gtk_widget_class_bind_template_child(widget_class, OddEmptyLaneForm, margin);
    gtk_widget_class_bind_template_child(widget_class, OddEmptyLaneForm, spacing);
    gtk_widget_class_bind_template_child(widget_class, OddEmptyLaneForm, size_row);
    gtk_widget_class_bind_template_child(widget_class, OddEmptyLaneForm, tileset_row);
    gtk_widget_class_bind_template_child(widget_class, OddEmptyLaneForm, clear);
    gtk_widget_class_bind_template_child(widget_class, OddEmptyLaneForm, cut_row);
    gtk_widget_class_bind_template_callback(widget_class, announce);
    gtk_widget_class_bind_template_callback(widget_class, choose_tileset);
    gtk_widget_class_bind_template_callback(widget_class, drop_tileset);
}

static void offer(GtkSpinButton *spin, int min, int max, int value)
{
    gtk_spin_button_configure(spin, gtk_adjustment_new(value, min, max, 1, 8, 0), 1, 0);
}

static void odd_empty_lane_form_init(OddEmptyLaneForm *self)
{
    OddLaneOptions usual = odd_lane_options_default();
    gtk_widget_init_template(GTK_WIDGET(self));
    offer(self->columns, 1, ODD_MAX_LAYER_SIDE, usual.size[0]);
    offer(self->rows, 1, ODD_MAX_LAYER_SIDE, usual.size[1]);
    offer(self->tile_width, 1, ODD_MAX_EMPTY_TILE, ODD_LANE_TILE);
    offer(self->tile_height, 1, ODD_MAX_EMPTY_TILE, ODD_LANE_TILE);
    offer(self->margin, 0, ODD_MAX_EMPTY_TILE, 0);
    offer(self->spacing, 0, ODD_MAX_EMPTY_TILE, 0);
    drop_tileset(self);
}
