#include "editor/new-map/place-form.h"

#include "editor/new-map/file-row.h"
#include "editor/new-map/offers.h"
#include "editor/town/wording.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"

enum {
    USUAL_QUARTER_METRES = 180
};

static const struct {
    OddTopology topology;
    const char *meaning;
} topologies[] = {
    {ODD_TOPOLOGY_GRID, N_("The place as it is")},
    {ODD_TOPOLOGY_TORUS, N_("Opposite edges meet")},
    {ODD_TOPOLOGY_KLEIN, N_("A twisted torus")},
    {ODD_TOPOLOGY_CLASSIC, N_("Shuffled streets")},
};

struct _OddPlaceForm {
    AdwBin parent_instance;
    AdwComboRow *topology, *style;
    OddFileRow *style_row;
    AdwExpanderRow *fixed_size;
    GtkSpinButton *mirrors, *width, *height;
    GtkEditable *seed;
};

G_DEFINE_FINAL_TYPE(OddPlaceForm, odd_place_form, ADW_TYPE_BIN)

OddImportOptions odd_place_form_read(OddPlaceForm *self)
{
    OddImportOptions options = odd_import_options_default();
    const char *seed = gtk_editable_get_text(self->seed);
    options.seed = *seed ? odd_parse_seed(seed) : options.seed;
    options.topology = topologies[adw_combo_row_get_selected(self->topology)].topology;
    options.mirrors = gtk_spin_button_get_value_as_int(self->mirrors) / 100.0;
    options.style = odd_chosen_style(self->style, self->style_row);
    odd_read_chosen_size(self->fixed_size, self->width, self->height, options.quarter_size);
    return options;
}

static void announce(OddPlaceForm *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void explain_topology(OddPlaceForm *self)
{
    guint index = adw_combo_row_get_selected(self->topology);
    if (index < G_N_ELEMENTS(topologies))
        adw_action_row_set_subtitle(ADW_ACTION_ROW(self->topology), _(topologies[index].meaning));
}

static void create(OddPlaceForm *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "new.create", NULL);
}

static void odd_place_form_class_init(OddPlaceFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_signal_new("changed", ODD_TYPE_PLACE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_type_ensure(ODD_TYPE_FILE_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/new-map/place-form.ui");
    gtk_widget_class_bind_template_child(widget_class, OddPlaceForm, topology);
    gtk_widget_class_bind_template_child(widget_class, OddPlaceForm, style);
    gtk_widget_class_bind_template_child(widget_class, OddPlaceForm, style_row);
    gtk_widget_class_bind_template_child(widget_class, OddPlaceForm, fixed_size);
    gtk_widget_class_bind_template_child(widget_class, OddPlaceForm, mirrors);
    gtk_widget_class_bind_template_child(widget_class, OddPlaceForm, width);
    gtk_widget_class_bind_template_child(widget_class, OddPlaceForm, height);
    gtk_widget_class_bind_template_child(widget_class, OddPlaceForm, seed);
    gtk_widget_class_bind_template_callback(widget_class, announce);
    gtk_widget_class_bind_template_callback(widget_class, create);
    gtk_widget_class_bind_template_callback(widget_class, explain_topology);
}

static void odd_place_form_init(OddPlaceForm *self)
{
    const char *names[G_N_ELEMENTS(topologies) + 1] = {0};
    for (guint i = 0; i < G_N_ELEMENTS(topologies); i++)
        names[i] = odd_topology_names[topologies[i].topology];
    g_autofree char *seed =
        g_strdup_printf("%" G_GUINT64_FORMAT, odd_import_options_default().seed);
    gtk_widget_init_template(GTK_WIDGET(self));
    odd_offer_names(self->topology, NULL, names, odd_wording_title);
    odd_offer_names(self->style, _("To suit the place"), odd_style_names, odd_style_title);
    odd_offer_range(self->mirrors, 0, 100, 5, 0);
    odd_offer_range(self->width, ODD_MIN_IMPORT_SIDE, ODD_MAX_QUARTER_METRES, 10,
                    USUAL_QUARTER_METRES);
    odd_offer_range(self->height, ODD_MIN_IMPORT_SIDE, ODD_MAX_QUARTER_METRES, 10,
                    USUAL_QUARTER_METRES);
    odd_file_row_expect(self->style_row, &odd_style_content);
    gtk_editable_set_text(self->seed, seed);
}
