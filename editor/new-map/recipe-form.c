#include "editor/new-map/recipe-form.h"

#include "editor/frame/entry.h"
#include "editor/new-map/empty-lane-form.h"
#include "editor/new-map/file-row.h"
#include "editor/new-map/offers.h"
#include "editor/new-map/place-form.h"
#include "editor/town/wording.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"
#include "shared/town/fields.h"

enum {
    USUAL_QUARTER_METRES = 160
};

struct _OddRecipeForm {
    AdwBin parent_instance;
    AdwViewStack *kinds;
    AdwComboRow *topology, *style, *pattern;
    OddFileRow *graph_row, *style_row;
    AdwExpanderRow *fixed_size;
    GtkSpinButton *quarters, *mirrors, *doors, *width, *height, *gun_boxes, *heal_boxes;
    GtkSpinButton *lanes, *columns, *rows;
    GtkEditable *empty_name;
    AdwComboRow *empty_topology, *empty_style;
    GtkSpinButton *empty_quarters, *empty_width, *empty_height;
    OddEmptyLaneForm *empty_lanes;
    OddPlaceForm *place;
};

G_DEFINE_FINAL_TYPE(OddRecipeForm, odd_recipe_form, ADW_TYPE_BIN)

AdwViewStack *odd_recipe_form_kinds(OddRecipeForm *self)
{
    return self->kinds;
}

static OddTownOptions read_town(OddRecipeForm *self)
{
    OddTownOptions options = {
        .quarters = gtk_spin_button_get_value_as_int(self->quarters),
        .topology = adw_combo_row_get_selected(self->topology),
        .graph = odd_file_row_value(self->graph_row),
        .mirrors = gtk_spin_button_get_value_as_int(self->mirrors) / 100.0,
        .style = odd_chosen_style(self->style, self->style_row),
        .pattern = odd_pattern_chosen((int)adw_combo_row_get_selected(self->pattern) - 1),
        .doors = gtk_spin_button_get_value_as_int(self->doors),
        .gun_boxes = gtk_spin_button_get_value_as_int(self->gun_boxes),
        .heal_boxes = gtk_spin_button_get_value_as_int(self->heal_boxes),
    };
    odd_read_chosen_size(self->fixed_size, self->width, self->height, options.quarter_size);
    return options;
}

static OddRecipe read_empty_town(OddRecipeForm *self)
{
    OddTownOptions options = odd_town_options_default();
    odd_town_options_make_empty(&options);
    options.quarters = gtk_spin_button_get_value_as_int(self->empty_quarters);
    options.topology = adw_combo_row_get_selected(self->empty_topology);
    options.style =
        odd_style_builtin(odd_style_names[adw_combo_row_get_selected(self->empty_style)]);
    options.quarter_size[0] = gtk_spin_button_get_value_as_int(self->empty_width);
    options.quarter_size[1] = gtk_spin_button_get_value_as_int(self->empty_height);
    return (OddRecipe){ODD_MAP_TOWN, options, .name = gtk_editable_get_text(self->empty_name)};
}

static bool shows(OddRecipeForm *self, const char *page)
{
    return g_str_equal(adw_view_stack_get_visible_child_name(self->kinds), page);
}

bool odd_recipe_form_has_candidates(OddRecipeForm *self)
{
    return shows(self, "town") || shows(self, "lanes");
}

bool odd_recipe_form_is_place(OddRecipeForm *self)
{
    return shows(self, "place");
}

OddRecipe odd_recipe_form_read(OddRecipeForm *self)
{
    if (shows(self, "place"))
        return (OddRecipe){ODD_MAP_TOWN, .place.options = odd_place_form_read(self->place)};
    if (shows(self, "empty-town"))
        return read_empty_town(self);
    if (shows(self, "empty-lanes"))
        return (OddRecipe){ODD_MAP_LANES,
                           .empty_lanes = odd_empty_lane_form_read(self->empty_lanes)};
    return (OddRecipe){
        shows(self, "town") ? ODD_MAP_TOWN : ODD_MAP_LANES,
        read_town(self),
        {gtk_spin_button_get_value_as_int(self->lanes),
         {gtk_spin_button_get_value_as_int(self->columns),
          gtk_spin_button_get_value_as_int(self->rows)}},
    };
}

static void announce(OddRecipeForm *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void create(OddRecipeForm *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "new.create", NULL);
}

/* The count below 0 is shown as a word, and any text but a number stands for it. */
static gboolean show_doors(GtkSpinButton *spin)
{
    if (gtk_spin_button_get_value_as_int(spin) != ODD_USUAL_DOORS)
        return FALSE;
    odd_entry_show(GTK_EDITABLE(spin), _("Usual"));
    return TRUE;
}

static int read_doors(GtkSpinButton *spin, double *value)
{
    *value = ODD_USUAL_DOORS;
    return !g_ascii_isdigit(*gtk_editable_get_text(GTK_EDITABLE(spin)));
}

static void odd_recipe_form_class_init(OddRecipeFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_signal_new("changed", ODD_TYPE_RECIPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_type_ensure(ODD_TYPE_EMPTY_LANE_FORM);
    g_type_ensure(ODD_TYPE_FILE_ROW);
    g_type_ensure(ODD_TYPE_PLACE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/new-map/recipe-form.ui");
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, kinds);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, topology);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, style);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, pattern);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, graph_row);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, style_row);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, fixed_size);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, quarters);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, mirrors);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, doors);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, width);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, height);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, gun_boxes);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, heal_boxes);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, lanes);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, columns);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, rows);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, empty_name);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, empty_topology);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, empty_style);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, empty_quarters);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, empty_width);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, empty_height);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, empty_lanes);
    gtk_widget_class_bind_template_child(widget_class, OddRecipeForm, place);
    gtk_widget_class_bind_template_callback(widget_class, announce);
    gtk_widget_class_bind_template_callback(widget_class, create);
    gtk_widget_class_bind_template_callback(widget_class, read_doors);
    gtk_widget_class_bind_template_callback(widget_class, show_doors);
}

static void offer_empty_town(OddRecipeForm *self)
{
    const int least_side = ODD_MIN_QUARTER_SIDE / 100;
    odd_offer_names(self->empty_topology, NULL, odd_topology_names, odd_wording_title);
    odd_offer_names(self->empty_style, NULL, odd_style_names, odd_style_title);
    adw_combo_row_set_selected(self->empty_style, odd_choice_index(odd_style_names, "old-town"));
    odd_offer_range(self->empty_quarters, ODD_MIN_QUARTERS, ODD_MAX_QUARTERS, 1, ODD_MIN_QUARTERS);
    odd_offer_range(self->empty_width, least_side, ODD_MAX_QUARTER_METRES, 10,
                    USUAL_QUARTER_METRES);
    odd_offer_range(self->empty_height, least_side, ODD_MAX_QUARTER_METRES, 10,
                    USUAL_QUARTER_METRES);
    gtk_editable_set_text(self->empty_name, _("New Town"));
}

static void odd_recipe_form_init(OddRecipeForm *self)
{
    OddTownOptions town = odd_town_options_default();
    OddLaneOptions lanes = odd_lane_options_default();
    const int *least = odd_lane_least_size(1), least_side = ODD_MIN_QUARTER_SIDE / 100;
    gtk_widget_init_template(GTK_WIDGET(self));
    odd_offer_names(self->topology, NULL, odd_topology_names, odd_wording_title);
    odd_offer_names(self->style, _("Mixed"), odd_style_names, odd_style_title);
    odd_offer_names(self->pattern, _("By style"), odd_pattern_choices, odd_wording_title);
    odd_offer_range(self->doors, ODD_USUAL_DOORS, ODD_MAX_DOORS, 1, town.doors);
    odd_offer_range(self->quarters, ODD_MIN_QUARTERS, ODD_MAX_QUARTERS, 1, town.quarters);
    odd_offer_range(self->mirrors, 0, 100, 5, 0);
    odd_offer_range(self->width, least_side, ODD_MAX_QUARTER_METRES, 10, USUAL_QUARTER_METRES);
    odd_offer_range(self->height, least_side, ODD_MAX_QUARTER_METRES, 10, USUAL_QUARTER_METRES);
    odd_offer_range(self->gun_boxes, 0, ODD_MAX_BOXES, 1, town.gun_boxes);
    odd_offer_range(self->heal_boxes, 0, ODD_MAX_BOXES, 1, town.heal_boxes);
    odd_offer_range(self->lanes, 1, ODD_MAX_GENERATED_LANES, 1, lanes.lanes);
    odd_offer_range(self->columns, least[0], ODD_MAX_GENERATED_TILES, 2, lanes.size[0]);
    odd_offer_range(self->rows, least[1], ODD_MAX_GENERATED_TILES, 2, lanes.size[1]);
    offer_empty_town(self);
    odd_file_row_expect(self->graph_row, &odd_graph_content);
    odd_file_row_expect(self->style_row, &odd_style_content);
}
