#include "editor/forms/form-row.h"

#include "editor/document/forms/form-problems.h"
#include "editor/document/forms/form-text.h"
#include "editor/forms/controls.h"
#include "shared/base/i18n.h"

struct _OddFormRow {
    GtkListBoxRow parent_instance;
    GtkWidget *texts, *reset;
    GtkLabel *title, *help, *unit, *note, *message;
    GtkBox *line;
    GtkMenuButton *menu;
    OddControls *name, *value; /* of an entry in a map, and of any value; or NULL */

    char *path;
    char *problem; /* or NULL */
    const OddForm *form;
    const OddFormItem *item;
};

G_DEFINE_FINAL_TYPE(OddFormRow, odd_form_row, GTK_TYPE_LIST_BOX_ROW)

static void show_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

static void set_class(void *widget, const char *class, bool wanted)
{
    (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, class);
}

static void append_part(GString *text, const char *part)
{
    g_string_append_printf(text, "%s%s", text->len ? " · " : "", part);
}

static void keep_together(GString *text)
{
    g_string_replace(text, " ", "\u00a0", 0);
}

static char *range_of(const OddField *field)
{
    const OddField *number = field->type == ODD_FIELD_LIST ? field->fields : field;
    g_autofree char *least = odd_form_write_number(number->min);
    g_autofree char *most = odd_form_write_number(number->max);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("From %s to %s."), least, most);
    keep_together(text);
    return g_string_free(text, FALSE);
}

/* Of an entry with a page of its own: its values, but for the one that names it. */
static char *summary_of(const OddFormItem *item)
{
    GString *text = g_string_new(NULL);
    for (guint i = odd_form_is_entry(item); i < item->children->len; i++) {
        const OddFormItem *child = odd_form_child(item, i);
        if (!child->value || !child->field->title)
            continue;
        g_autoptr(GString) part = g_string_new(NULL);
        g_string_printf(part, "%s: %s", _(child->field->title), child->value);
        if (child->field->type == ODD_FIELD_RANGE)
            g_string_replace(part, ", ", "–", 1);
        keep_together(part);
        append_part(text, part->str);
    }
    return g_string_free(text, FALSE);
}

static char *help_of(const OddFormItem *item)
{
    const OddField *field = item->field;
    if (!odd_field_is_value(field))
        return summary_of(item);
    g_autofree char *range = odd_field_is_numeric(field) ? range_of(field) : NULL;
    return field->help ? g_strjoin(" ", _(field->help), range, NULL) : g_steal_pointer(&range);
}

static char *note_of(const OddFormItem *item)
{
    OddFormState state = odd_form_state(item);
    if (state != ODD_FORM_CHANGED)
        return state == ODD_FORM_ADDED ? g_strdup(_("Added")) : NULL;
    if (!odd_field_is_value(item->field))
        return g_strdup(_("Changed"));
    const char *usual = item->usual->value ? item->usual->value : item->field->initial;
    return g_strdup_printf(_("Built in: %s"), usual ? usual : _("Not set"));
}

/* While something is typed, its fault takes the place of the file's problem. */
static void show_message(OddFormRow *self)
{
    bool is_typing = self->value && odd_controls_is_typing(self->value);
    g_autofree char *typed = is_typing ? odd_controls_text(self->value) : NULL;
    g_autofree char *fault = typed ? odd_form_judge(self->form, self->item, typed) : NULL;
    const char *message = is_typing ? fault : self->problem;
    show_text(self->message, message);
    set_class(self, "faulty", message);
}

void odd_form_row_show(OddFormRow *self, const OddForm *form, const OddFormItem *item,
                       const char *problem)
{
    g_autofree char *title = odd_form_title(item);
    g_autofree char *help = help_of(item);
    g_autofree char *note = note_of(item);
    self->form = form;
    self->item = item;
    g_free(self->problem);
    self->problem = g_strdup(problem);
    show_text(self->title, self->name ? NULL : title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help ? help : "", -1);
    show_text(self->help, help);
    show_text(self->note, note);
    set_class(self, "changed", note);
    gtk_widget_set_sensitive(self->reset, odd_form_can(item, ODD_FORM_RESET));
    if (self->name)
        odd_controls_show(self->name, item->key);
    if (self->value)
        odd_controls_show(self->value, item->value);
    show_message(self);
}

/* Edits */

static void enter(OddFormRow *self, OddControls *controls)
{
    g_autofree char *text = odd_controls_text(controls);
    g_signal_emit_by_name(self, "edit", controls == self->name ? ODD_FORM_RENAME : ODD_FORM_SET,
                          text);
}

static void run_edit(GtkWidget *self, const char *action, GVariant *edit)
{
    g_signal_emit_by_name(self, "edit", g_variant_get_int32(edit), NULL);
}

static void on_reset(OddFormRow *self)
{
    odd_form_row_focus(self);
    g_signal_emit_by_name(self, "edit", ODD_FORM_RESET, NULL);
}

static void offer_edits(GtkMenuButton *button, void *self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (OddFormEdit edit = ODD_FORM_ADD; edit < ODD_N_FORM_EDITS; edit++) {
        g_autofree char *action = g_strdup_printf("row.edit(%d)", edit);
        if (odd_form_can(ODD_FORM_ROW(self)->item, edit))
            g_menu_append(menu, odd_form_edit_label(edit), action);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

const char *odd_form_row_path(OddFormRow *self)
{
    return self->path;
}

bool odd_form_row_is_typing(OddFormRow *self)
{
    return (self->name && odd_controls_is_typing(self->name)) ||
           (self->value && odd_controls_is_typing(self->value));
}

void odd_form_row_settle(OddFormRow *self)
{
    if (self->name)
        odd_controls_settle(self->name);
    if (self->value)
        odd_controls_settle(self->value);
}

void odd_form_row_focus(OddFormRow *self)
{
    if (self->value)
        odd_controls_focus(self->name ? self->name : self->value);
    else
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* Building */

static OddControls *new_controls(OddFormRow *self, const OddField *field, const char *label)
{
    OddControls *controls = odd_controls_new(field, label);
    g_signal_connect_swapped(controls, "typed", G_CALLBACK(show_message), self);
    g_signal_connect_swapped(controls, "entered", G_CALLBACK(enter), self);
    return controls;
}

static void add_value(OddFormRow *self, const OddFormItem *item)
{
    static const OddField name_field = {.type = ODD_FIELD_NAME};
    g_autofree char *title = odd_form_title(item);
    if (odd_form_can(item, ODD_FORM_RENAME)) {
        self->name = new_controls(self, &name_field, _("Name"));
        gtk_box_prepend(self->line, GTK_WIDGET(self->name));
    }
    self->value = new_controls(self, item->field, title);
    gtk_box_insert_child_after(self->line, GTK_WIDGET(self->value), self->texts);
    show_text(self->unit, item->field->unit ? item->field->unit : " ");
    gtk_widget_set_focusable(GTK_WIDGET(self), FALSE);
    /* A sentence needs the whole row. */
    if (item->field->type == ODD_FIELD_TEXT && odd_form_is_entry(item)) {
        gtk_widget_hide(self->texts);
        gtk_widget_hide(GTK_WIDGET(self->unit));
    }
}

OddFormRow *odd_form_row_new(const OddFormItem *item)
{
    OddFormRow *self = g_object_new(ODD_TYPE_FORM_ROW, "activatable",
                                    !odd_field_is_value(item->field), "selectable", FALSE, NULL);
    self->path = g_strdup(item->path);
    if (odd_form_can(item, ODD_FORM_SET))
        add_value(self, item);
    gtk_widget_set_visible(GTK_WIDGET(self->menu),
                           odd_form_is_entry(item) || item->field == &odd_unknown_field);
    gtk_menu_button_set_create_popup_func(self->menu, offer_edits, self, NULL);
    return self;
}

static void odd_form_row_finalize(GObject *object)
{
    g_free(ODD_FORM_ROW(object)->path);
    g_free(ODD_FORM_ROW(object)->problem);
    G_OBJECT_CLASS(odd_form_row_parent_class)->finalize(object);
}

static void odd_form_row_class_init(OddFormRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_form_row_finalize;
    g_signal_new("edit", ODD_TYPE_FORM_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_INT, G_TYPE_STRING);
    gtk_widget_class_install_action(widget_class, "row.edit", "i", run_edit);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/forms/form-row.ui");
    gtk_widget_class_bind_template_child(widget_class, OddFormRow, texts);
    gtk_widget_class_bind_template_child(widget_class, OddFormRow, reset);
    gtk_widget_class_bind_template_child(widget_class, OddFormRow, title);
    gtk_widget_class_bind_template_child(widget_class, OddFormRow, help);
    gtk_widget_class_bind_template_child(widget_class, OddFormRow, unit);
    gtk_widget_class_bind_template_child(widget_class, OddFormRow, note);
    gtk_widget_class_bind_template_child(widget_class, OddFormRow, message);
    gtk_widget_class_bind_template_child(widget_class, OddFormRow, line);
    gtk_widget_class_bind_template_child(widget_class, OddFormRow, menu);
    gtk_widget_class_bind_template_callback(widget_class, on_reset);
}

static void odd_form_row_init(OddFormRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
