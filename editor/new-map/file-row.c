#include "editor/new-map/file-row.h"

#include "editor/frame/report-dialog.h"
#include "editor/frame/work.h"
#include "generator/town/graphml.h"
#include "shared/base/i18n.h"
#include "shared/town/style.h"

static void *load_graph(const char *path, GPtrArray *warnings, GError **error)
{
    return odd_graph_load(path, warnings, error);
}

static void *load_style(const char *path, GPtrArray *warnings, GError **error)
{
    return odd_style_load(path, warnings, error);
}

const OddFileContent odd_graph_content = {
    N_("Choose a Graph"),
    N_("Use No Graph File"),
    {{N_("GraphML Files"), {".graphml", ".xml"}}},
    load_graph,
    (GDestroyNotify)odd_graph_free,
};

const OddFileContent odd_style_content = {
    N_("Choose a Style"), N_("Use No Style File"),         {{N_("Styles"), {".json"}}},
    load_style,           (GDestroyNotify)odd_style_unref,
};

enum {
    PROPERTY_IS_EMPTY = 1
};

struct _OddFileRow {
    AdwActionRow parent_instance;
    GtkWidget *clear;
    const OddFileContent *content;
    void *value;
};

G_DEFINE_FINAL_TYPE(OddFileRow, odd_file_row, ADW_TYPE_ACTION_ROW)

void odd_file_row_expect(OddFileRow *self, const OddFileContent *content)
{
    self->content = content;
    gtk_widget_set_tooltip_text(self->clear, _(content->drop));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->clear), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(content->drop), -1);
}

const void *odd_file_row_value(OddFileRow *self)
{
    return self->value;
}

/* Takes the value. */
static void set_value(OddFileRow *self, void *value, const char *path)
{
    g_clear_pointer(&self->value, self->content->free);
    self->value = value;
    g_autofree char *name = path ? g_filename_display_basename(path) : g_strdup(_("None"));
    g_autofree char *markup = g_markup_escape_text(name, -1);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), markup);
    gtk_widget_set_visible(self->clear, value != NULL);
    g_object_notify(G_OBJECT(self), "is-empty");
}

static void drop(OddFileRow *self)
{
    set_value(self, NULL, NULL);
}

typedef struct {
    const OddFileContent *content;
    char *path;
    GPtrArray *warnings;
    void *value;
} Reading;

static void reading_free(void *data)
{
    Reading *reading = data;
    g_free(reading->path);
    g_ptr_array_unref(reading->warnings);
    g_clear_pointer(&reading->value, reading->content->free);
    g_free(reading);
}

static bool read_file(void *data, OddWork *work, GError **error)
{
    Reading *reading = data;
    reading->value = reading->content->load(reading->path, reading->warnings, error);
    return reading->value;
}

static void on_read(void *self, void *data, const GError *error)
{
    Reading *reading = data;
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(self));
    if (error)
        odd_report_dialog_show(window, _("Could Not Open"), error->message);
    else
        set_value(self, g_steal_pointer(&reading->value), reading->path);
    odd_report_dialog_show_lines(window, _("Opened With Warnings"), reading->warnings);
}

static void on_chosen(void *data, const char *const *paths)
{
    static const OddWorkType type = {read_file, on_read, reading_free};
    g_autoptr(OddFileRow) self = data;
    if (!paths)
        return;
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){self->content, g_strdup(*paths),
                         g_ptr_array_new_null_terminated(1, g_free, TRUE)};
    odd_work_start(self, _("Opening"), &type, reading);
}

static void choose(OddFileRow *self)
{
    OddChoice choice = {_(self->content->choose), self->content->kinds, NULL, on_chosen,
                        g_object_ref(self)};
    odd_choose_inputs(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), &choice, false);
}

static void odd_file_row_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, !ODD_FILE_ROW(object)->value);
}

static void odd_file_row_finalize(GObject *object)
{
    OddFileRow *self = ODD_FILE_ROW(object);
    g_clear_pointer(&self->value, self->content->free);
    G_OBJECT_CLASS(odd_file_row_parent_class)->finalize(object);
}

static void odd_file_row_class_init(OddFileRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = odd_file_row_get_property;
    G_OBJECT_CLASS(class)->finalize = odd_file_row_finalize;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_IS_EMPTY,
        g_param_spec_boolean("is-empty", NULL, NULL, TRUE, G_PARAM_READABLE));
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/new-map/file-row.ui");
    gtk_widget_class_bind_template_child(widget_class, OddFileRow, clear);
    gtk_widget_class_bind_template_callback(widget_class, choose);
    gtk_widget_class_bind_template_callback(widget_class, drop);
}

static void odd_file_row_init(OddFileRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
