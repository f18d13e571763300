#include "editor/document/pack/loading.h"
#include "editor/files/files.h"
#include "editor/files/recent.h"
#include "editor/frame/chooser.h"
#include "editor/frame/report-dialog.h"
#include "editor/frame/work.h"
#include "editor/new-map/extract-panel.h"
#include "editor/new-map/new-map-dialog.h"
#include "shared/base/i18n.h"
#include "shared/town/town-file.h"

typedef struct {
    GPtrArray *paths;
    GPtrArray *opened; /* borrows those of `paths` that were read */
    GPtrArray *documents, *warnings, *failures;
} Opening;

static Opening *opening_new(void)
{
    Opening *opening = g_new(Opening, 1);
    *opening = (Opening){
        .paths = g_ptr_array_new_with_free_func(g_free),
        .opened = g_ptr_array_new(),
        .documents = g_ptr_array_new_with_free_func(g_object_unref),
        .warnings = g_ptr_array_new_null_terminated(1, g_free, TRUE),
        .failures = g_ptr_array_new_null_terminated(1, g_free, TRUE),
    };
    return opening;
}

static void opening_free(void *data)
{
    Opening *opening = data;
    g_ptr_array_unref(opening->paths);
    g_ptr_array_unref(opening->opened);
    g_ptr_array_unref(opening->documents);
    g_ptr_array_unref(opening->warnings);
    g_ptr_array_unref(opening->failures);
    g_free(opening);
}

static bool load(void *data, OddWork *work, GError **error)
{
    Opening *opening = data;
    for (guint i = 0; i < opening->paths->len; i++) {
        if (g_cancellable_set_error_if_cancelled(odd_work_cancellable(work), error))
            return false;
        char *path = opening->paths->pdata[i];
        g_autoptr(GError) cause = NULL;
        OddFileStamp stamp = odd_file_stamp(path);
        GPtrArray *documents = odd_documents_load(path, opening->warnings, &cause);
        if (!documents) {
            g_ptr_array_add(opening->failures, g_strdup(cause->message));
            continue;
        }
        /* The stamp from before the reading, since the file may have changed meanwhile. */
        if (documents->len && g_strcmp0(odd_document_path(documents->pdata[0]), path) == 0)
            odd_document_set_stamp(documents->pdata[0], stamp);
        g_ptr_array_extend_and_steal(opening->documents, documents);
        g_ptr_array_add(opening->opened, path);
        odd_work_report(work, (i + 1.0) / opening->paths->len);
    }
    return true;
}

static void show(void *window, void *data, const GError *error)
{
    const Opening *opening = data;
    for (guint i = 0; i < opening->documents->len; i++) {
        OddDocument *read = opening->documents->pdata[i];
        OddDocument *shown = odd_page_document(odd_window_add(window, read));
        /* A rule file is a place in its project, which may have been open already. */
        if (shown != read && odd_document_selection(read)->refs->len)
            odd_document_select(shown, odd_selection_copy(odd_document_selection(read)));
    }
    for (guint i = 0; i < opening->opened->len; i++)
        odd_recent_note(opening->opened->pdata[i]);
    odd_report_dialog_show_lines(window, _("Opened With Warnings"), opening->warnings);
    odd_report_dialog_show_lines(window, _("Could Not Open"), opening->failures);
}

/* Extracts go to the New Map dialog. */
static void start(OddWindow *window, Opening *opening)
{
    static const OddWorkType type = {load, show, opening_free};
    g_autoptr(GPtrArray) extracts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (guint i = 0; i < opening->paths->len; i++)
        if (odd_path_is_extract(opening->paths->pdata[i]))
            g_ptr_array_add(extracts, g_ptr_array_steal_index(opening->paths, i--));
    if (extracts->len > 0)
        odd_new_map_dialog_show_place(window, (const char *const *)extracts->pdata);
    odd_work_start(window, _("Opening"), &type, opening);
}

void odd_files_open(OddWindow *window, GFile *const *files, int count)
{
    Opening *opening = opening_new();
    for (int i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        char *path = odd_local_path(files[i], &error);
        if (path)
            g_ptr_array_add(opening->paths, path);
        else
            g_ptr_array_add(opening->failures, g_strdup(error->message));
    }
    start(window, opening);
}

static void open_chosen(void *window, const char *const *paths)
{
    if (!paths)
        return;
    Opening *opening = opening_new();
    for (; *paths; paths++)
        g_ptr_array_add(opening->paths, g_strdup(*paths));
    start(window, opening);
}

void odd_files_choose_and_open(OddWindow *window)
{
    static const OddFileKind kinds[] = {
        {N_("Maps, Packs, Rules and Styles"), {".json", ODD_LANES_ENDING, ODD_PACK_ENDING, ".xml"}},
        {N_("Towns"), {ODD_TOWN_ENDING}},
        {N_("Lane Maps"), {ODD_LANES_ENDING}},
        {N_("Packs"), {ODD_PACK_ENDING, ODD_PROJECT_ENDING}},
        {N_("Rules and Styles"), {".json", ".xml"}},
        ODD_EXTRACT_FILES,
        {0},
    };
    OddChoice choice = {_("Open"), kinds, odd_window_page(window), open_chosen, window};
    odd_choose_inputs(GTK_WINDOW(window), &choice, true);
}

static gboolean on_drop(OddWindow *window, const GValue *value)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (const GSList *item = g_value_get_boxed(value); item; item = item->next)
        g_ptr_array_add(files, item->data);
    odd_files_open(window, (GFile *const *)files->pdata, (int)files->len);
    return TRUE;
}

void odd_files_accept_drops(OddWindow *window)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
