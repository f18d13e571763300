#include "editor/export/export-as.h"

#include "editor/files/files.h"
#include "editor/frame/chooser.h"
#include "editor/frame/work.h"
#include "editor/town/town-page.h"
#include "generator/export/export.h"
#include "shared/base/i18n.h"

static const struct {
    const char *button, *files;
} formats[ODD_N_EXPORT_FORMATS] = {
    [ODD_EXPORT_GLTF] = {"gltf", N_("glTF Scenes")},
    [ODD_EXPORT_TMX] = {"tmx", N_("Tiled Maps")},
    [ODD_EXPORT_GRAPHML] = {"graphml", N_("GraphML Graphs")},
    [ODD_EXPORT_DOT] = {"dot", N_("Graphviz Graphs")},
};

/* It passes from the dialog to the file chooser, and on to the work. */
typedef struct {
    OddPage *page;
    OddSnapshot *snapshot;
    GtkBuilder *form;
    int shown; /* the index of the quarter on show, or else of the first */
    OddExportOptions options;
    char *path;
} Job;

static void job_free(void *data)
{
    Job *job = data;
    g_object_unref(job->page);
    odd_snapshot_free(job->snapshot);
    g_object_unref(job->form);
    g_free(job->path);
    g_free(job);
}

static const OddTown *town_of(const Job *job)
{
    return ((const OddTownDraft *)job->snapshot->draft)->town;
}

static void *control(const Job *job, const char *id)
{
    return gtk_builder_get_object(job->form, id);
}

static bool is_checked(const Job *job, const char *id)
{
    return gtk_check_button_get_active(control(job, id));
}

static GtkWindow *window_of(const Job *job)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(job->page)));
}

static void report_progress(guint done, guint total, void *work)
{
    odd_work_report(work, (double)done / total);
}

static bool write_file(void *data, OddWork *work, GError **error)
{
    Job *job = data;
    job->options.wardrobe = job->snapshot->rulebook->wardrobe;
    job->options.cancellable = odd_work_cancellable(work);
    job->options.progress = report_progress;
    job->options.data = work;
    return odd_export_town(town_of(job), job->snapshot->name, &job->options, job->path, error);
}

static void on_written(void *page, void *job, const GError *error)
{
    odd_files_report_export(page, ((Job *)job)->path, error);
}

static void on_chosen(void *data, const char *const *paths)
{
    static const OddWorkType type = {write_file, on_written, job_free};
    Job *job = data;
    if (!paths) {
        job_free(job);
        return;
    }
    job->path = g_strdup(paths[0]);
    odd_work_start(job->page, _("Exporting"), &type, job);
}

static OddSceneOptions read_scene_options(const Job *job)
{
    bool merge = is_checked(job, "merge");
    return (OddSceneOptions){.merge = merge,
                             .portable = merge && !is_checked(job, "compress"),
                             .bake_light = is_checked(job, "bake-light"),
                             .no_collision = !is_checked(job, "collision")};
}

/* The list of parts has the whole town before the quarters. */
static OddExportOptions read_form(const Job *job)
{
    OddExportOptions options = {.quarter =
                                    (int)gtk_drop_down_get_selected(control(job, "part")) - 1};
    for (OddExportFormat format = 0; format < ODD_N_EXPORT_FORMATS; format++) {
        if (is_checked(job, formats[format].button))
            options.format = format;
    }
    options.paths = odd_export_is_graph(options.format) && is_checked(job, "paths");
    if (options.format == ODD_EXPORT_GLTF)
        options.scene = read_scene_options(job);
    return options;
}

/* A Tiled map is of one quarter, and one quarter's graph is its path-graph. */
static void keep_consistent(Job *job)
{
    OddExportOptions options = read_form(job);
    bool whole = options.quarter == ODD_WHOLE_TOWN, graph = odd_export_is_graph(options.format);
    if (graph && !whole)
        gtk_check_button_set_active(control(job, "paths"), true);
    gtk_widget_set_sensitive(control(job, "paths"), graph && whole);
    if (options.format == ODD_EXPORT_TMX && whole)
        gtk_drop_down_set_selected(control(job, "part"), job->shown + 1);
}

static void on_response(Job *job, const char *response, GtkWindow *dialog)
{
    g_signal_handlers_disconnect_by_data(control(job, "part"), job);
    for (OddExportFormat format = 0; format < ODD_N_EXPORT_FORMATS; format++)
        g_signal_handlers_disconnect_by_data(control(job, formats[format].button), job);
    g_signal_handlers_disconnect_by_data(dialog, job);
    if (!g_str_equal(response, "export")) {
        job_free(job);
        return;
    }
    job->options = read_form(job);
    OddExportFormat format = job->options.format;
    const OddFileKind kinds[] = {{formats[format].files, {odd_export_ending(format)}}, {0}};
    odd_choose_output(window_of(job),
                      &(OddChoice){_("Export As"), kinds, job->page, on_chosen, job});
}

static void export_as(const OddActionContext *context)
{
    odd_page_settle(context->page);
    Job *job = g_new(Job, 1);
    *job = (Job){g_object_ref(context->page), odd_document_snapshot(context->document),
                 gtk_builder_new_from_resource("/org/oddtown/Editor/export/export-as.ui")};
    const OddTown *town = town_of(job);
    int shown = odd_town_find_quarter(town, odd_town_page_shown(ODD_TOWN_PAGE(context->page)));
    job->shown = MAX(shown, 0);
    for (guint i = 0; i < town->quarters->len; i++)
        gtk_string_list_append(control(job, "parts"), odd_town_quarter(town, i)->name);

    keep_consistent(job);
    g_signal_connect_swapped(control(job, "part"), "notify::selected", G_CALLBACK(keep_consistent),
                             job);
    for (OddExportFormat format = 0; format < ODD_N_EXPORT_FORMATS; format++)
        g_signal_connect_swapped(control(job, formats[format].button), "toggled",
                                 G_CALLBACK(keep_consistent), job);
    GtkWindow *dialog = control(job, "dialog");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_response), job);
    gtk_window_set_transient_for(dialog, window_of(job));
    gtk_window_present(dialog);
}

static bool shows_a_town(const OddActionContext *context)
{
    return ODD_IS_TOWN_PAGE(context->page);
}

void odd_export_as_add(OddWindow *window)
{
    static const OddAction actions[] = {
        {"export-as", N_("Export As…"), "<Control><Shift>e", export_as, shows_a_town},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("File"), actions);
    odd_window_add_actions(window, &table, NULL);
}
