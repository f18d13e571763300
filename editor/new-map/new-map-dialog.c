#include "editor/new-map/new-map-dialog.h"

#include "editor/new-map/candidate-grid.h"
#include "editor/new-map/extract-panel.h"
#include "editor/new-map/import-report.h"
#include "editor/new-map/making.h"
#include "editor/new-map/recipe-form.h"
#include "shared/base/i18n.h"

enum {
    SEED_RANGE = 1000000 /* of the seeds offered, which should be easy to note down */
};

#define ODD_TYPE_NEW_MAP_DIALOG (odd_new_map_dialog_get_type())
G_DECLARE_FINAL_TYPE(OddNewMapDialog, odd_new_map_dialog, ODD, NEW_MAP_DIALOG, AdwWindow)

struct _OddNewMapDialog {
    AdwWindow parent_instance;
    AdwViewSwitcher *switcher;
    GtkWidget *body, *options, *candidates;
    GtkEditable *seed;
    OddRecipeForm *form;
    OddCandidateGrid *grid;
    OddExtractPanel *extracts;
    GtkLabel *message;
    GtkBox *work;

    bool usable;   /* the seed and the options are */
    bool creating; /* the chosen map is being made */
};

G_DEFINE_FINAL_TYPE(OddNewMapDialog, odd_new_map_dialog, ADW_TYPE_WINDOW)

static void show_state(OddNewMapDialog *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    bool is_ready = self->usable && !self->creating;
    bool has_candidates = is_ready && gtk_widget_get_visible(self->candidates);
    gtk_widget_set_sensitive(self->body, !self->creating);
    gtk_widget_set_sensitive(GTK_WIDGET(self->switcher), !self->creating);
    gtk_widget_set_sensitive(GTK_WIDGET(self->grid), self->usable);
    gtk_widget_action_set_enabled(widget, "new.create", is_ready);
    gtk_widget_action_set_enabled(widget, "new.more", has_candidates);
    gtk_widget_action_set_enabled(widget, "new.step", has_candidates);
}

static void show_error(OddNewMapDialog *self, const GError *error)
{
    gtk_label_set_text(self->message, error ? error->message : "");
    gtk_widget_set_visible(GTK_WIDGET(self->message), error != NULL);
}

static void refresh(OddNewMapDialog *self)
{
    g_autoptr(GError) error = NULL;
    OddRecipe recipe = odd_recipe_form_read(self->form);
    const char *seed = gtk_editable_get_text(self->seed);
    bool has_candidates = odd_recipe_form_has_candidates(self->form);
    bool is_place = odd_recipe_form_is_place(self->form);
    self->usable = is_place ? odd_extract_panel_complete(self->extracts, &recipe.place)
                            : odd_recipe_check(&recipe, &error) && (*seed || !has_candidates);
    gtk_widget_set_visible(self->candidates, has_candidates);
    gtk_widget_set_visible(GTK_WIDGET(self->extracts), is_place);
    gtk_widget_set_hexpand(self->options, !has_candidates && !is_place);
    show_error(self, error);
    show_state(self);
    if (self->usable && has_candidates)
        odd_candidate_grid_show(self->grid, &recipe, seed);
    else
        odd_candidate_grid_stop(self->grid);
}

static void roll_seed(OddNewMapDialog *self)
{
    g_autofree char *text = g_strdup_printf("%d", g_random_int_range(1, SEED_RANGE));
    gtk_editable_set_text(self->seed, text);
}

typedef struct {
    OddMaking making;
    OddNewMapDialog *dialog;
} Job;

static void on_created(void *dialog, void *data, const GError *error)
{
    const Job *job = data;
    show_error(dialog, error);
    if (error)
        return;
    OddPage *page =
        odd_window_add(ODD_WINDOW(gtk_window_get_transient_for(dialog)), job->making.document);
    if (job->making.report && *job->making.report)
        odd_import_report_show(page, g_strchomp(job->making.report));
    gtk_window_close(dialog);
}

static void end_job(void *data)
{
    Job *job = data;
    OddNewMapDialog *self = job->dialog;
    self->creating = false;
    if (gtk_widget_get_visible(GTK_WIDGET(self))) {
        show_state(self);
        odd_candidate_grid_resume(self->grid);
        gtk_widget_grab_focus(GTK_WIDGET(self->grid));
    }
    odd_making_clear(&job->making);
    g_free(job);
    g_object_unref(self);
}

static void create(OddNewMapDialog *self)
{
    static const OddWorkType type = {odd_making_run, on_created, end_job};
    /* Leaving a spin button makes it take what was typed. */
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    if (!self->usable || self->creating)
        return;
    OddRecipe recipe = odd_recipe_form_read(self->form);
    const char *seed = odd_recipe_form_has_candidates(self->form)
                           ? odd_candidate_grid_seed(self->grid)
                           : gtk_editable_get_text(self->seed);
    bool is_place = odd_recipe_form_is_place(self->form) &&
                    odd_extract_panel_complete(self->extracts, &recipe.place);
    Job *job = g_new(Job, 1);
    *job = (Job){odd_making(&recipe, seed), g_object_ref(self)};
    odd_candidate_grid_stop(self->grid);
    self->creating = true;
    show_state(self);
    odd_work_start(self, is_place ? _("Importing") : _("Generating"), &type, job);
}

static void activate_create(GtkWidget *dialog, const char *name, GVariant *parameter)
{
    create(ODD_NEW_MAP_DIALOG(dialog));
}

static void activate_more(GtkWidget *dialog, const char *name, GVariant *parameter)
{
    odd_candidate_grid_more(ODD_NEW_MAP_DIALOG(dialog)->grid);
}

static void activate_step(GtkWidget *dialog, const char *name, GVariant *by)
{
    odd_candidate_grid_step(ODD_NEW_MAP_DIALOG(dialog)->grid, g_variant_get_int32(by));
}

static void odd_new_map_dialog_dispose(GObject *object)
{
    /* Emptying the form's stack and lists would count as changes. */
    OddNewMapDialog *self = ODD_NEW_MAP_DIALOG(object);
    if (self->form)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->form), self);
    G_OBJECT_CLASS(odd_new_map_dialog_parent_class)->dispose(object);
}

static void odd_new_map_dialog_class_init(OddNewMapDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_new_map_dialog_dispose;
    gtk_widget_class_install_action(widget_class, "new.create", NULL, activate_create);
    gtk_widget_class_install_action(widget_class, "new.more", NULL, activate_more);
    gtk_widget_class_install_action(widget_class, "new.step", "i", activate_step);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "new.step", "i",
                                        -1);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Right, GDK_ALT_MASK, "new.step", "i",
                                        1);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

    g_type_ensure(ODD_TYPE_CANDIDATE_GRID);
    g_type_ensure(ODD_TYPE_EXTRACT_PANEL);
    g_type_ensure(ODD_TYPE_RECIPE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/new-map/new-map-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, OddNewMapDialog, switcher);
    gtk_widget_class_bind_template_child(widget_class, OddNewMapDialog, body);
    gtk_widget_class_bind_template_child(widget_class, OddNewMapDialog, options);
    gtk_widget_class_bind_template_child(widget_class, OddNewMapDialog, candidates);
    gtk_widget_class_bind_template_child(widget_class, OddNewMapDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, OddNewMapDialog, form);
    gtk_widget_class_bind_template_child(widget_class, OddNewMapDialog, grid);
    gtk_widget_class_bind_template_child(widget_class, OddNewMapDialog, extracts);
    gtk_widget_class_bind_template_child(widget_class, OddNewMapDialog, message);
    gtk_widget_class_bind_template_child(widget_class, OddNewMapDialog, work);
    gtk_widget_class_bind_template_callback(widget_class, create);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, roll_seed);
}

static void odd_new_map_dialog_init(OddNewMapDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_view_switcher_set_stack(self->switcher, odd_recipe_form_kinds(self->form));
    odd_work_show_in(GTK_WINDOW(self), self->work);
    roll_seed(self);
}

void odd_new_map_dialog_show(OddWindow *window)
{
    OddNewMapDialog *self = g_object_new(ODD_TYPE_NEW_MAP_DIALOG, "transient-for", window, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->seed));
    gtk_window_present(GTK_WINDOW(self));
}

void odd_new_map_dialog_show_place(OddWindow *window, const char *const *paths)
{
    OddNewMapDialog *self = g_object_new(ODD_TYPE_NEW_MAP_DIALOG, "transient-for", window, NULL);
    adw_view_stack_set_visible_child_name(odd_recipe_form_kinds(self->form), "place");
    gtk_window_present(GTK_WINDOW(self));
    odd_extract_panel_open(self->extracts, paths);
}
