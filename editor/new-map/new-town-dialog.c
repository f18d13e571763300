#include "editor/new-map/new-town-dialog.h"

#include "editor/document/town/town-document.h"
#include "editor/town/wording.h"
#include "generator/town/generate.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"

enum {
    SEED_RANGE = 1000000, /* of the seeds offered, which should be easy to note down */
    PROGRESS_STEPS = 1000,
};

struct _OddNewTownDialog {
    AdwWindow parent_instance;
    GtkWidget *form, *create;
    GtkEditable *seed;
    AdwComboRow *topology, *style;
    GtkSpinButton *quarters, *mirrors, *width, *height, *gun_boxes, *heal_boxes;
    AdwExpanderRow *fixed_size;
    GtkLabel *message;
    GtkProgressBar *progress;

    GCancellable *cancellable;
    guint ticker;
    /* The worker reads the first two, and writes the third atomically. */
    guint64 chosen_seed;
    OddTownOptions options;
    int steps_done;
};

G_DEFINE_FINAL_TYPE(OddNewTownDialog, odd_new_town_dialog, ADW_TYPE_WINDOW)

static OddTownOptions read_options(OddNewTownDialog *self)
{
    OddTownOptions options = odd_town_options_default();
    guint style = adw_combo_row_get_selected(self->style);
    options.style = style ? odd_style_builtin(odd_style_names[style - 1]) : NULL;
    options.topology = adw_combo_row_get_selected(self->topology);
    options.quarters = gtk_spin_button_get_value_as_int(self->quarters);
    options.mirrors = gtk_spin_button_get_value_as_int(self->mirrors) / 100.0;
    options.gun_boxes = gtk_spin_button_get_value_as_int(self->gun_boxes);
    options.heal_boxes = gtk_spin_button_get_value_as_int(self->heal_boxes);
    if (adw_expander_row_get_enable_expansion(self->fixed_size)) {
        options.quarter_size[0] = gtk_spin_button_get_value_as_int(self->width);
        options.quarter_size[1] = gtk_spin_button_get_value_as_int(self->height);
    }
    return options;
}

static void show_error(OddNewTownDialog *self, const GError *error)
{
    gtk_label_set_text(self->message, error ? error->message : "");
    gtk_widget_set_visible(GTK_WIDGET(self->message), error != NULL);
}

static void check_options(OddNewTownDialog *self)
{
    g_autoptr(GError) error = NULL;
    OddTownOptions options = read_options(self);
    gtk_widget_set_sensitive(self->create, odd_town_options_check(&options, &error));
    show_error(self, error);
}

static void roll_seed(OddNewTownDialog *self)
{
    g_autofree char *text = g_strdup_printf("%d", g_random_int_range(1, SEED_RANGE));
    gtk_editable_set_text(self->seed, text);
}

static void note_progress(guint done, guint total, void *data)
{
    g_atomic_int_set(&ODD_NEW_TOWN_DIALOG(data)->steps_done, (int)(done * PROGRESS_STEPS / total));
}

static gboolean show_progress(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    OddNewTownDialog *self = ODD_NEW_TOWN_DIALOG(widget);
    gtk_progress_bar_set_fraction(self->progress,
                                  g_atomic_int_get(&self->steps_done) / (double)PROGRESS_STEPS);
    return G_SOURCE_CONTINUE;
}

static void set_working(OddNewTownDialog *self, bool working)
{
    gtk_widget_set_sensitive(self->form, !working);
    gtk_widget_set_sensitive(self->create, !working);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), working);
    if (working)
        self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), show_progress, NULL, NULL);
    else
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
}

static void generate_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    OddNewTownDialog *self = source;
    OddGenerateControl control = {
        .cancellable = cancellable, .progress = note_progress, .data = self};
    GError *error = NULL;
    OddTown *town = odd_town_generate(self->chosen_seed, &self->options, &control, &error);
    if (town)
        g_task_return_pointer(task, odd_town_document_new(town, NULL, town->name), g_object_unref);
    else
        g_task_return_error(task, error);
}

static void on_generated(GObject *source, GAsyncResult *result, void *data)
{
    OddNewTownDialog *self = ODD_NEW_TOWN_DIALOG(source);
    g_autoptr(GError) error = NULL;
    g_autoptr(OddDocument) document = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_cancellable_is_cancelled(self->cancellable))
        return;
    set_working(self, false);
    show_error(self, error);
    if (document) {
        g_signal_emit_by_name(self, "created", document);
        gtk_window_close(GTK_WINDOW(self));
    }
}

static void create(OddNewTownDialog *self)
{
    /* Leaving a spin button makes it take what was typed. */
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    if (!gtk_widget_get_sensitive(self->create))
        return;
    self->chosen_seed = odd_parse_seed(gtk_editable_get_text(self->seed));
    self->options = read_options(self);
    self->steps_done = 0;
    set_working(self, true);
    g_autoptr(GTask) task = g_task_new(self, self->cancellable, on_generated, NULL);
    g_task_run_in_thread(task, generate_in_thread);
}

static void odd_new_town_dialog_unmap(GtkWidget *widget)
{
    g_cancellable_cancel(ODD_NEW_TOWN_DIALOG(widget)->cancellable);
    GTK_WIDGET_CLASS(odd_new_town_dialog_parent_class)->unmap(widget);
}

static void odd_new_town_dialog_finalize(GObject *object)
{
    g_object_unref(ODD_NEW_TOWN_DIALOG(object)->cancellable);
    G_OBJECT_CLASS(odd_new_town_dialog_parent_class)->finalize(object);
}

static void odd_new_town_dialog_class_init(OddNewTownDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_new_town_dialog_finalize;
    widget_class->unmap = odd_new_town_dialog_unmap;
    g_signal_new("created", ODD_TYPE_NEW_TOWN_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, ODD_TYPE_DOCUMENT);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/new-map/new-town-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, form);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, create);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, topology);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, style);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, quarters);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, mirrors);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, width);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, height);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, gun_boxes);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, heal_boxes);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, fixed_size);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, message);
    gtk_widget_class_bind_template_child(widget_class, OddNewTownDialog, progress);
    gtk_widget_class_bind_template_callback(widget_class, roll_seed);
    gtk_widget_class_bind_template_callback(widget_class, create);
}

/* `first` may be NULL. */
static void offer_names(AdwComboRow *row, const char *first, const char *const *names)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new((const char *[]){first, NULL});
    for (; *names; names++)
        gtk_string_list_append(titles, odd_wording_title(*names));
    adw_combo_row_set_model(row, G_LIST_MODEL(titles));
}

static void offer_range(GtkSpinButton *spin, int min, int max, int step, int value)
{
    gtk_spin_button_configure(spin, gtk_adjustment_new(value, min, max, step, 10 * step, 0), 1, 0);
}

static void odd_new_town_dialog_init(OddNewTownDialog *self)
{
    OddTownOptions usual = odd_town_options_default();
    self->cancellable = g_cancellable_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    roll_seed(self);
    offer_names(self->topology, NULL, odd_topology_names);
    offer_names(self->style, _("Mixed"), odd_style_names);
    offer_range(self->quarters, ODD_MIN_QUARTERS, ODD_MAX_QUARTERS, 1, usual.quarters);
    offer_range(self->mirrors, 0, 100, 5, 0);
    offer_range(self->width, ODD_MIN_QUARTER_SIDE / 100, ODD_MAX_QUARTER_METRES, 10, 160);
    offer_range(self->height, ODD_MIN_QUARTER_SIDE / 100, ODD_MAX_QUARTER_METRES, 10, 160);
    offer_range(self->gun_boxes, 0, ODD_MAX_BOXES, 1, usual.gun_boxes);
    offer_range(self->heal_boxes, 0, ODD_MAX_BOXES, 1, usual.heal_boxes);
    g_signal_connect_swapped(self->quarters, "value-changed", G_CALLBACK(check_options), self);
    g_signal_connect_swapped(self->topology, "notify::selected", G_CALLBACK(check_options), self);
}

GtkWindow *odd_new_town_dialog_new(GtkWindow *parent)
{
    OddNewTownDialog *self = g_object_new(ODD_TYPE_NEW_TOWN_DIALOG, "transient-for", parent, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->seed));
    return GTK_WINDOW(self);
}
