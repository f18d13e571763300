#include "editor/town/quarter/field-editor.h"

#include "editor/frame/entry.h"
#include "editor/town/wording.h"
#include "shared/base/i18n.h"
#include "shared/town/look.h"
#include "shared/town/palette.h"

struct _OddFieldEditor {
    GtkBox parent_instance;
    const OddField *field;
    GtkWidget *controls[2]; /* one for each number; the entry; or a colour's check and its swatch */
    bool typed;             /* in the entry, since it was last set */
    bool setting;           /* a change is the program's, not the user's */
};

G_DEFINE_FINAL_TYPE(OddFieldEditor, odd_field_editor, GTK_TYPE_BOX)

static void on_edited(OddFieldEditor *self)
{
    if (!self->setting && gtk_widget_get_mapped(GTK_WIDGET(self)))
        g_signal_emit_by_name(self, "edited");
}

static void on_typed(OddFieldEditor *self)
{
    self->typed = !self->setting;
}

static void on_entry_left(OddFieldEditor *self)
{
    if (self->typed)
        on_edited(self);
}

static void choose_name(GtkWidget *widget, const char *action, GVariant *name)
{
    OddFieldEditor *self = ODD_FIELD_EDITOR(widget);
    gtk_editable_set_text(GTK_EDITABLE(self->controls[0]), g_variant_get_string(name, NULL));
    on_edited(self);
}

static void odd_field_editor_class_init(OddFieldEditorClass *class)
{
    g_signal_new("edited", ODD_TYPE_FIELD_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "field.choose", "s", choose_name);
}

static void odd_field_editor_init(OddFieldEditor *self)
{
    gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
}

static void add_control(OddFieldEditor *self, int index, GtkWidget *control, const char *label)
{
    self->controls[index] = control;
    gtk_widget_set_hexpand(control, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    gtk_box_append(GTK_BOX(self), control);
}

static void add_spin_buttons(OddFieldEditor *self, const char *title)
{
    const OddField *field = self->field;
    int count = odd_field_count_numbers(field);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 3);
    for (int i = 0; i < count; i++) {
        GtkWidget *spin = gtk_spin_button_new_with_range(field->min, field->max, 1);
        gtk_spin_button_set_digits(GTK_SPIN_BUTTON(spin), odd_field_scale(field) > 1 ? 2 : 0);
        gtk_spin_button_set_update_policy(GTK_SPIN_BUTTON(spin), GTK_UPDATE_IF_VALID);
        gtk_editable_set_width_chars(GTK_EDITABLE(spin), 7);
        g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_edited), self);
        /* Translators: a field's title, such as "Size (m)", and one of its two axes. */
        g_autofree char *part = g_strdup_printf(_("%s along %s"), title, i ? "y" : "x");
        add_control(self, i, spin, count > 1 ? part : title);
        if (count > 1)
            gtk_widget_set_tooltip_text(spin, part);
    }
}

static void add_drop_down(OddFieldEditor *self, const char *title)
{
    GtkStringList *titles = gtk_string_list_new(NULL);
    if (self->field->type == ODD_FIELD_OPTION)
        gtk_string_list_append(titles, _("Default"));
    for (const char *const *choice = self->field->choices; *choice; choice++)
        gtk_string_list_append(titles, odd_wording_title(*choice));
    GtkWidget *list = gtk_drop_down_new(G_LIST_MODEL(titles), NULL);
    g_signal_connect_swapped(list, "notify::selected", G_CALLBACK(on_edited), self);
    add_control(self, 0, list, title);
}

static void add_check(OddFieldEditor *self, const char *title)
{
    GtkWidget *check = gtk_check_button_new();
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_edited), self);
    add_control(self, 0, check, title);
}

static void on_colour_chosen(OddFieldEditor *self)
{
    self->setting = true;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->controls[0]), TRUE);
    self->setting = false;
    on_edited(self);
}

/* The check says whether the object has a colour of its own. */
static void add_colour(OddFieldEditor *self, const char *title)
{
    add_check(self, _("Own Colour"));
    gtk_widget_set_tooltip_text(self->controls[0], _("Its own colour, in place of the style’s"));
    gtk_widget_set_hexpand(self->controls[0], FALSE);
    GtkWidget *swatch = g_object_new(GTK_TYPE_COLOR_BUTTON, "title", title, "modal", TRUE,
                                     "show-editor", TRUE, NULL);
    g_signal_connect_swapped(swatch, "color-set", G_CALLBACK(on_colour_chosen), self);
    add_control(self, 1, swatch, title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(swatch)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    gtk_box_set_spacing(GTK_BOX(self), 3);
}

static OddOwnColour get_colour(OddFieldEditor *self)
{
    if (!gtk_check_button_get_active(GTK_CHECK_BUTTON(self->controls[0])))
        return 0;
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(self->controls[1]), &rgba);
    return odd_own_colour((OddColour){rgba.red, rgba.green, rgba.blue});
}

void odd_field_editor_show_colour(OddFieldEditor *self, OddColour colour)
{
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(self->controls[1]),
                               &(GdkRGBA){colour.red, colour.green, colour.blue, 1});
}

/* The looks that the game has a shape for. They are names in the file, so are not translated. */
static GtkWidget *new_looks_button(void)
{
    static const char *const titles[] = {[ODD_LOOKS_OF_BUILDINGS] = N_("Buildings"),
                                         [ODD_LOOKS_OF_LANDMARKS] = N_("Landmarks"),
                                         [ODD_LOOKS_OF_PROPS] = N_("Props")};
    g_autoptr(GMenu) menu = g_menu_new();
    for (OddLookGroup group = 0; group < ODD_N_LOOK_GROUPS; group++) {
        g_autoptr(GMenu) submenu = g_menu_new();
        for (OddLook look = 0; look < ODD_N_LOOKS; look++) {
            g_autofree char *action = g_strconcat("field.choose::", odd_look_names[look], NULL);
            if (odd_look_group(look) == group)
                g_menu_append(submenu, odd_look_names[look], action);
        }
        g_menu_append_submenu(menu, _(titles[group]), G_MENU_MODEL(submenu));
    }
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, "tooltip-text",
                                     _("Choose a Look"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Choose a Look"), -1);
    return button;
}

static void list_guns(GtkMenuButton *button, void *document)
{
    const OddTownRules *rules = &odd_document_rulebook(document)->rules.town;
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < rules->n_guns; i++) {
        g_autoptr(GString) label = g_string_new(rules->guns[i].name);
        g_autofree char *action = g_strconcat("field.choose::", rules->guns[i].name, NULL);
        g_string_replace(label, "_", "__", 0);
        g_menu_append(menu, label->str, action);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *new_guns_button(OddDocument *document)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "tooltip-text", _("Choose a Gun"), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), list_guns, document, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Choose a Gun"), -1);
    return button;
}

static void add_entry(OddFieldEditor *self, const char *title, OddDocument *document)
{
    const char *blank = g_str_equal(self->field->key, "name") ? _("None") : _("Default");
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", blank, "width-chars", 7,
                                    "max-width-chars", 7, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_entry_left), self);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_typed), self);
    gtk_widget_add_controller(entry, focus);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_edited), self);
    add_control(self, 0, entry, title);
    gtk_widget_add_css_class(GTK_WIDGET(self), "linked");
    if (g_str_equal(self->field->key, "look"))
        gtk_box_append(GTK_BOX(self), new_looks_button());
    else if (g_str_equal(self->field->key, "gun"))
        gtk_box_append(GTK_BOX(self), new_guns_button(document));
}

OddFieldEditor *odd_field_editor_new(const OddField *field, OddDocument *document)
{
    OddFieldEditor *self = g_object_new(ODD_TYPE_FIELD_EDITOR, NULL);
    self->field = field;
    const char *title = odd_wording_title(field->key);
    if (field->type == ODD_FIELD_NAME)
        add_entry(self, title, document);
    else if (field->choices)
        add_drop_down(self, title);
    else if (field->type == ODD_FIELD_UNLESS)
        add_check(self, title);
    else if (field->type == ODD_FIELD_OWN_COLOUR)
        add_colour(self, title);
    else
        add_spin_buttons(self, title);
    return self;
}

const OddField *odd_field_editor_field(OddFieldEditor *self)
{
    return self->field;
}

OddFieldValue odd_field_editor_get(OddFieldEditor *self)
{
    const OddField *field = self->field;
    OddFieldValue value = {0};
    if (field->type == ODD_FIELD_NAME)
        value.name = gtk_editable_get_text(GTK_EDITABLE(self->controls[0]));
    else if (field->type == ODD_FIELD_UNLESS)
        value.numbers[0] = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->controls[0]));
    else if (field->type == ODD_FIELD_OWN_COLOUR)
        value.numbers[0] = (gint32)get_colour(self);
    else if (field->choices)
        value.numbers[0] = (gint32)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->controls[0]));
    else
        for (int i = 0; i < odd_field_count_numbers(field); i++)
            value.numbers[i] =
                (gint32)lround(gtk_spin_button_get_value(GTK_SPIN_BUTTON(self->controls[i])) *
                               odd_field_scale(field));
    return value;
}

void odd_field_editor_set(OddFieldEditor *self, OddFieldValue value)
{
    const OddField *field = self->field;
    self->setting = true;
    if (field->type == ODD_FIELD_NAME)
        odd_entry_show(GTK_EDITABLE(self->controls[0]), value.name ? value.name : "");
    else if (field->type == ODD_FIELD_UNLESS || field->type == ODD_FIELD_OWN_COLOUR)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->controls[0]), value.numbers[0] != 0);
    else if (field->choices)
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->controls[0]), (guint)value.numbers[0]);
    else
        for (int i = 0; i < odd_field_count_numbers(field); i++)
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->controls[i]),
                                      value.numbers[i] / (double)odd_field_scale(field));
    self->setting = self->typed = false;
}
