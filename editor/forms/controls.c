#include "editor/forms/controls.h"

#include "editor/document/forms/form-text.h"
#include "editor/frame/entry.h"
#include "shared/base/i18n.h"

#include <math.h>

enum {
    REST_MILLISECONDS = 250, /* after which a slider's or an arrow key's value is taken */
    RANGE_CHARACTERS = 5,
    NUMBER_CHARACTERS = 8,
    TEXT_CHARACTERS = 16,
    SLIDER_PIXELS = 110,
};

struct _OddControls {
    GtkBox parent_instance;
    const OddField *field;
    GtkEditable *entries[2]; /* the second is a range's; any of these five may be NULL */
    GtkRange *slider;
    GtkDropDown *choice;
    GtkColorChooser *colour;

    char *value; /* the last that was shown */
    bool is_showing, is_typing;
    guint rest;
};

G_DEFINE_FINAL_TYPE(OddControls, odd_controls, GTK_TYPE_BOX)

static const char *const *choices_of(const OddField *field)
{
    static const char *const truths[] = {"false", "true", NULL};
    if (field->type == ODD_FIELD_BOOL)
        return truths;
    return field->type == ODD_FIELD_CHOICE || field->type == ODD_FIELD_OPTION ? field->choices
                                                                              : NULL;
}

/* Showing */

/* What its absence means, if that can be said. */
static const char *absent_value(const OddField *field)
{
    return field->optional && field->initial ? field->initial : "";
}

static char **split(const OddControls *self, const char *value)
{
    char **parts = g_new0(char *, 3);
    const char *comma = self->entries[1] ? strchr(value, ',') : NULL;
    parts[0] = comma ? g_strndup(value, comma - value) : g_strdup(value);
    parts[1] = g_strchug(g_strdup(comma ? comma + 1 : ""));
    return parts;
}

/* A value that is none of the choices is offered last, so that it can be seen. */
static void show_choice(OddControls *self, const char *value)
{
    const char *const *choices = choices_of(self->field);
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(self->choice));
    guint first = self->field->optional, end = first + g_strv_length((char **)choices);
    guint index = first;
    while (index < end && g_strcmp0(choices[index - first], value) != 0)
        index++;
    if (!value && self->field->optional)
        index = 0;
    gtk_string_list_splice(list, end, g_list_model_get_n_items(G_LIST_MODEL(list)) - end,
                           (const char *[]){index < end ? NULL
                                            : value     ? value
                                                        : "",
                                            NULL});
    gtk_drop_down_set_selected(self->choice, index);
}

static void show(OddControls *self)
{
    const char *value = self->value ? self->value : absent_value(self->field);
    g_auto(GStrv) parts = split(self, self->value ? self->value : "");
    GdkRGBA colour;
    self->is_showing = true;
    for (int i = 0; i < 2 && self->entries[i]; i++)
        odd_entry_show(self->entries[i], parts[i]);
    if (self->slider)
        gtk_range_set_value(self->slider, g_ascii_strtod(value, NULL));
    if (self->colour && gdk_rgba_parse(&colour, value))
        gtk_color_chooser_set_rgba(self->colour, &colour);
    if (self->choice)
        show_choice(self, self->value);
    self->is_showing = false;
}

void odd_controls_show(OddControls *self, const char *value)
{
    g_free(self->value);
    self->value = g_strdup(value);
    if (!self->is_typing)
        show(self);
}

char *odd_controls_text(OddControls *self)
{
    if (self->choice) {
        bool is_unset = self->field->optional && gtk_drop_down_get_selected(self->choice) == 0;
        GtkStringObject *chosen = gtk_drop_down_get_selected_item(self->choice);
        return g_strdup(is_unset ? "" : gtk_string_object_get_string(chosen));
    }
    const char *first = gtk_editable_get_text(self->entries[0]);
    const char *second = self->entries[1] ? gtk_editable_get_text(self->entries[1]) : "";
    if (!self->entries[1] || (!*first && !*second))
        return g_strdup(first);
    return g_strconcat(*first ? first : second, ", ", *second ? second : first, NULL);
}

/* Typing */

bool odd_controls_is_typing(OddControls *self)
{
    return self->is_typing;
}

void odd_controls_settle(OddControls *self)
{
    g_clear_handle_id(&self->rest, g_source_remove);
    if (!self->is_typing)
        return;
    self->is_typing = false;
    g_signal_emit_by_name(self, "entered");
}

void odd_controls_focus(OddControls *self)
{
    gtk_widget_grab_focus(self->choice ? GTK_WIDGET(self->choice) : GTK_WIDGET(self->entries[0]));
}

static void on_typed(OddControls *self)
{
    if (self->is_showing)
        return;
    self->is_typing = true;
    g_signal_emit_by_name(self, "typed");
}

static void on_chosen(OddControls *self)
{
    on_typed(self);
    if (!self->is_showing)
        odd_controls_settle(self);
}

static void on_rested(void *self)
{
    ODD_CONTROLS(self)->rest = 0;
    odd_controls_settle(self);
}

static void type_number(OddControls *self, GtkEditable *entry, double number)
{
    g_autofree char *text = odd_form_write_number(number);
    gtk_editable_set_text(entry, text);
    g_clear_handle_id(&self->rest, g_source_remove);
    self->rest = g_timeout_add_once(REST_MILLISECONDS, on_rested, self);
}

static void on_slid(OddControls *self)
{
    if (!self->is_showing)
        type_number(self, self->entries[0], gtk_range_get_value(self->slider));
}

static void on_colour_set(OddControls *self)
{
    GdkRGBA colour;
    gtk_color_chooser_get_rgba(self->colour, &colour);
    g_autofree char *text =
        g_strdup_printf("#%02lx%02lx%02lx", lroundf(colour.red * 255), lroundf(colour.green * 255),
                        lroundf(colour.blue * 255));
    gtk_editable_set_text(self->entries[0], text);
    odd_controls_settle(self);
}

static void suggest(GtkWidget *widget, const char *action, GVariant *text)
{
    gtk_editable_set_text(ODD_CONTROLS(widget)->entries[0], g_variant_get_string(text, NULL));
    odd_controls_settle(ODD_CONTROLS(widget));
}

/* By one in its second digit, so that a step suits any size of number. */
static void step(OddControls *self, GtkEditable *entry, int direction)
{
    const OddField *field = self->field;
    const char *text = gtk_editable_get_text(entry);
    double number = g_ascii_strtod(*text ? text : absent_value(field), NULL);
    double size = number > 0 ? pow(10, floor(log10(number * (1 + direction * 1e-9))) - 1) : 0.1;
    size = MAX(size, field->type == ODD_FIELD_INT ? 1 : 0.01);
    number = (round(number / size) + direction) * size;
    type_number(self, entry, CLAMP(number, field->min, field->max));
}

static gboolean on_key(OddControls *self, guint key, guint code, GdkModifierType modifiers,
                       GtkEventController *controller)
{
    bool steps = odd_field_is_numeric(self->field) && self->field->type != ODD_FIELD_LIST &&
                 !(modifiers & (GDK_ALT_MASK | GDK_CONTROL_MASK));
    if (steps && (key == GDK_KEY_Up || key == GDK_KEY_Down)) {
        step(self, GTK_EDITABLE(gtk_event_controller_get_widget(controller)),
             key == GDK_KEY_Up ? 1 : -1);
        return GDK_EVENT_STOP;
    }
    if (key != GDK_KEY_Escape || !self->is_typing)
        return GDK_EVENT_PROPAGATE;
    self->is_typing = false;
    show(self);
    g_signal_emit_by_name(self, "typed");
    return GDK_EVENT_STOP;
}

/* Building */

static void set_label(GtkWidget *widget, const char *label)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
}

static void *add(OddControls *self, GtkWidget *widget, const char *label)
{
    set_label(widget, label);
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(self), widget);
    return widget;
}

static GtkEditable *add_entry(OddControls *self, const char *label, const char *placeholder)
{
    const OddField *field = self->field;
    bool is_number = odd_field_is_numeric(field) && field->type != ODD_FIELD_LIST;
    int width = is_number || field->type == ODD_FIELD_COLOUR ? NUMBER_CHARACTERS : TEXT_CHARACTERS;
    width = field->type == ODD_FIELD_RANGE ? RANGE_CHARACTERS : width;
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width,
                                    "xalign", is_number ? 1.0 : 0.0, "placeholder-text",
                                    placeholder, "hexpand", field->type == ODD_FIELD_TEXT, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(entry, keys);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(odd_controls_settle), self);
    return add(self, entry, label);
}

static void add_choice(OddControls *self, const char *label)
{
    GtkStringList *list = gtk_string_list_new(choices_of(self->field));
    g_autofree char *usual = g_strdup_printf(_("Not set (%s)"), absent_value(self->field));
    if (self->field->optional)
        gtk_string_list_splice(list, 0, 0,
                               (const char *[]){self->field->initial ? usual : _("Not set"), NULL});
    self->choice = add(self, gtk_drop_down_new(G_LIST_MODEL(list), NULL), label);
    g_signal_connect_swapped(self->choice, "notify::selected", G_CALLBACK(on_chosen), self);
}

/* The wheel scrolls the form, also while a slider passes under the pointer. */
static void ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

static void add_slider(OddControls *self, const char *label)
{
    GtkWidget *slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.01);
    gtk_widget_set_size_request(slider, SLIDER_PIXELS, -1);
    gtk_widget_set_focusable(slider, FALSE);
    ignore_wheel(slider);
    self->slider = add(self, slider, label);
    gtk_range_set_round_digits(self->slider, 2);
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(on_slid), self);
}

static void offer_suggestions(GtkMenuButton *button, void *self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (const char *const *name = ODD_CONTROLS(self)->field->choices; *name; name++) {
        g_autofree char *action = g_strconcat("controls.suggest::", *name, NULL);
        g_menu_append(menu, *name, action);
    }
    if (!gtk_menu_button_get_menu_model(button))
        gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void add_suggestions(OddControls *self)
{
    GtkMenuButton *button = add(self, gtk_menu_button_new(), _("Built-in Choices"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(button), _("Built-in Choices"));
    gtk_menu_button_set_create_popup_func(button, offer_suggestions, self, NULL);
}

static void add_entries(OddControls *self, const char *label)
{
    const OddField *field = self->field;
    g_auto(GStrv) absent = g_strsplit(absent_value(field), ", ", 2);
    if (field->type == ODD_FIELD_NUMBER && field->min == 0 && field->max == 1)
        add_slider(self, label);
    if (field->type == ODD_FIELD_COLOUR) {
        self->colour = add(self, gtk_color_button_new(), label);
        set_label(gtk_widget_get_first_child(GTK_WIDGET(self->colour)), label);
        g_signal_connect_swapped(self->colour, "color-set", G_CALLBACK(on_colour_set), self);
    }
    self->entries[0] = add_entry(self, label, absent[0]);
    if (field->type == ODD_FIELD_RANGE) {
        g_autofree char *upper = g_strdup_printf(_("%s, at most"), label);
        gtk_box_append(GTK_BOX(self), gtk_label_new("–"));
        self->entries[1] = add_entry(self, upper, absent[0] ? absent[1] : NULL);
    }
    if (field->choices)
        add_suggestions(self);
}

OddControls *odd_controls_new(const OddField *field, const char *label)
{
    OddControls *self = g_object_new(ODD_TYPE_CONTROLS, "spacing", 6, NULL);
    self->field = field;
    (choices_of(field) ? add_choice : add_entries)(self, label);
    return self;
}

/* A slider or a key that had not come to rest is taken, since its row is about to go. */
static void odd_controls_unmap(GtkWidget *widget)
{
    if (ODD_CONTROLS(widget)->rest)
        odd_controls_settle(ODD_CONTROLS(widget));
    GTK_WIDGET_CLASS(odd_controls_parent_class)->unmap(widget);
}

static void odd_controls_finalize(GObject *object)
{
    g_clear_handle_id(&ODD_CONTROLS(object)->rest, g_source_remove);
    g_free(ODD_CONTROLS(object)->value);
    G_OBJECT_CLASS(odd_controls_parent_class)->finalize(object);
}

static void odd_controls_class_init(OddControlsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = odd_controls_finalize;
    GTK_WIDGET_CLASS(class)->unmap = odd_controls_unmap;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "controls.suggest", "s", suggest);
    g_signal_new("typed", ODD_TYPE_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("entered", ODD_TYPE_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void odd_controls_init(OddControls *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(odd_controls_settle), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
