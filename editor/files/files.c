#include "editor/files/files.h"

#include "editor/document/loading.h"
#include "editor/frame/report-dialog.h"
#include "editor/frame/work.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/pack/pack-builder.h"
#include "shared/rules/rule-set.h"
#include "shared/town/town-file.h"

/* One errand's way through dialogs and threads. It keeps the program running until it ends. */
typedef struct Errand Errand;
struct Errand {
    OddWindow *window;
    OddPage *page; /* NULL when opening */
    OddFilesCallback *then;
    GtkFileChooserNative *chooser;
    void (*chosen)(Errand *errand); /* what to do with `paths` */

    /* A worker has these to itself. */
    GPtrArray *paths;
    GPtrArray *documents, *warnings, *failures;
    OddSnapshot *snapshot;
    OddPackBuilder *builder;
    char *name;
    GError *error;
    void (*work)(Errand *errand), (*worked)(Errand *errand);
};

static Errand *begin(OddWindow *window, OddPage *page, OddFilesCallback *then)
{
    g_application_hold(g_application_get_default());
    if (page)
        odd_page_settle(page);
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){
        .window = g_object_ref(window),
        .page = page ? g_object_ref(page) : NULL,
        .then = then,
        .paths = g_ptr_array_new_with_free_func(g_free),
        .documents = g_ptr_array_new_with_free_func(g_object_unref),
        .warnings = g_ptr_array_new_null_terminated(1, g_free, TRUE),
        .failures = g_ptr_array_new_null_terminated(1, g_free, TRUE),
    };
    return errand;
}

static bool window_is_open(const Errand *errand)
{
    return gtk_window_get_application(GTK_WINDOW(errand->window)) != NULL;
}

static void finish(Errand *errand, bool done)
{
    if (errand->then && window_is_open(errand))
        errand->then(errand->window, errand->page, done);
    g_clear_object(&errand->chooser);
    g_clear_object(&errand->page);
    g_object_unref(errand->window);
    g_ptr_array_unref(errand->paths);
    g_ptr_array_unref(errand->documents);
    g_ptr_array_unref(errand->warnings);
    g_ptr_array_unref(errand->failures);
    g_clear_pointer(&errand->snapshot, odd_snapshot_free);
    g_clear_pointer(&errand->builder, odd_pack_builder_free);
    g_free(errand->name);
    g_clear_error(&errand->error);
    g_free(errand);
    g_application_release(g_application_get_default());
}

static void report(const Errand *errand, const char *heading, const char *details)
{
    if (window_is_open(errand))
        odd_report_dialog_show(GTK_WINDOW(errand->window), heading, details);
    else
        g_printerr("%s\n", details);
}

static void report_lines(const Errand *errand, const char *heading, const GPtrArray *lines)
{
    g_autofree char *details = g_strjoinv("\n", (char **)lines->pdata);
    if (lines->len)
        report(errand, heading, details);
}

static void fail(Errand *errand, const char *heading, const char *details)
{
    report(errand, heading, details);
    finish(errand, false);
}

static bool run_work(void *data, OddWork *work, GError **error)
{
    Errand *errand = data;
    errand->work(errand);
    return true;
}

static void end_work(void *data)
{
    Errand *errand = data;
    errand->worked(errand);
}

static void work_in_thread(Errand *errand, const char *title, void (*work)(Errand *errand),
                           void (*worked)(Errand *errand))
{
    static const OddWorkType type = {run_work, .free = end_work, .must_finish = true};
    errand->work = work;
    errand->worked = worked;
    odd_work_start(errand->window, title, &type, errand);
}

static void add_file(Errand *errand, GFile *file)
{
    g_autofree char *name = g_file_get_parse_name(file);
    if (g_file_peek_path(file))
        g_ptr_array_add(errand->paths, g_file_get_path(file));
    else
        g_ptr_array_add(errand->failures, g_strdup_printf(_("%s is not a local file."), name));
}

static void on_chooser_response(Errand *errand, int response)
{
    if (response != GTK_RESPONSE_ACCEPT) {
        finish(errand, false);
        return;
    }
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(errand->chooser));
    for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        add_file(errand, file);
    }
    if (errand->paths->len) {
        errand->chosen(errand);
    } else {
        report_lines(errand, _("Could Not Use That File"), errand->failures);
        finish(errand, false);
    }
}

/* It starts in the folder of the map on show. `endings` is NULL-terminated. */
static GtkFileChooser *new_chooser(Errand *errand, const char *title, GtkFileChooserAction action,
                                   const char *kind, const char *const *endings)
{
    errand->chooser =
        gtk_file_chooser_native_new(title, GTK_WINDOW(errand->window), action, NULL, NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(errand->chooser), TRUE);
    g_signal_connect_swapped(errand->chooser, "response", G_CALLBACK(on_chooser_response), errand);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(errand->chooser);

    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, kind);
    for (; *endings; endings++)
        gtk_file_filter_add_suffix(filter, *endings + 1);
    gtk_file_chooser_add_filter(chooser, filter);

    OddPage *page = odd_window_page(errand->window);
    const char *path = page ? odd_document_path(odd_page_document(page)) : NULL;
    g_autofree char *near = path ? g_path_get_dirname(path) : g_get_current_dir();
    g_autoptr(GFile) folder = g_file_new_for_path(near);
    gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    return chooser;
}

/* A name that is safe for a file, whatever the town is called. To g_free(). */
static char *file_stem(OddPage *page)
{
    return g_strdelimit(g_strdup(odd_document_name(odd_page_document(page))), "/\\", '-');
}

static void choose_output(Errand *errand, const char *title, const char *kind, const char *ending,
                          void (*chosen)(Errand *errand))
{
    GtkFileChooser *chooser = new_chooser(errand, title, GTK_FILE_CHOOSER_ACTION_SAVE, kind,
                                          (const char *[]){ending, NULL});
    g_autofree char *stem = file_stem(errand->page);
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    gtk_file_chooser_set_current_name(chooser, name);
    errand->chosen = chosen;
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(errand->chooser));
}

/* The chosen path with its ending. The chooser has asked about replacing only the file that was
 * typed, so if that differs the other must not exist. NULL once the errand has failed. */
static const char *output_path(Errand *errand, const char *ending, const char *heading)
{
    char **path = (char **)&errand->paths->pdata[0];
    if (odd_path_has_ending(*path, ending))
        return *path;
    g_autofree char *typed = *path;
    *path = g_strconcat(typed, ending, NULL);
    if (!g_file_test(*path, G_FILE_TEST_EXISTS))
        return *path;
    g_autofree char *name = g_filename_display_name(*path);
    g_autofree char *details =
        g_strdup_printf(_("%s exists already. To replace it, choose it by its whole name."), name);
    fail(errand, heading, details);
    return NULL;
}

static void load_in_thread(Errand *errand)
{
    for (guint i = 0; i < errand->paths->len; i++) {
        g_autoptr(GError) error = NULL;
        GPtrArray *documents =
            odd_documents_load(errand->paths->pdata[i], errand->warnings, &error);
        if (documents)
            g_ptr_array_extend_and_steal(errand->documents, documents);
        else
            g_ptr_array_add(errand->failures, g_strdup(error->message));
    }
}

static void on_loaded(Errand *errand)
{
    for (guint i = 0; i < errand->documents->len && window_is_open(errand); i++)
        odd_window_add(errand->window, errand->documents->pdata[i]);
    report_lines(errand, _("Opened With Warnings"), errand->warnings);
    report_lines(errand, _("Could Not Open"), errand->failures);
    finish(errand, true);
}

static void load(Errand *errand)
{
    work_in_thread(errand, _("Opening"), load_in_thread, on_loaded);
}

void odd_files_open(OddWindow *window, GFile *const *files, int count)
{
    Errand *errand = begin(window, NULL, NULL);
    for (int i = 0; i < count; i++)
        add_file(errand, files[i]);
    load(errand);
}

void odd_files_choose_and_open(OddWindow *window)
{
    Errand *errand = begin(window, NULL, NULL);
    GtkFileChooser *chooser =
        new_chooser(errand, _("Open"), GTK_FILE_CHOOSER_ACTION_OPEN, _("Maps and packs"),
                    (const char *[]){ODD_TOWN_ENDING, ODD_LANES_ENDING, ODD_PACK_ENDING, NULL});
    gtk_file_chooser_set_select_multiple(chooser, TRUE);
    errand->chosen = load;
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(errand->chooser));
}

static void save_to(Errand *errand, const char *path)
{
    OddPage *owner = odd_window_find_page(errand->window, path);
    if (owner && owner != errand->page)
        fail(errand, _("Could Not Save"), _("That file is open in another tab. Close it first."));
    else if (odd_document_save(odd_page_document(errand->page), path, &errand->error))
        finish(errand, true);
    else
        fail(errand, _("Could Not Save"), errand->error->message);
}

static void save_to_choice(Errand *errand)
{
    const char *path =
        output_path(errand, odd_document_draft_type(odd_page_document(errand->page))->ending,
                    _("Could Not Save"));
    if (path)
        save_to(errand, path);
}

void odd_files_save_as(OddWindow *window, OddPage *page, OddFilesCallback *then)
{
    const OddDraftType *type = odd_document_draft_type(odd_page_document(page));
    choose_output(begin(window, page, then), _("Save As"), _(type->title), type->ending,
                  save_to_choice);
}

void odd_files_save(OddWindow *window, OddPage *page, OddFilesCallback *then)
{
    const char *path = odd_document_path(odd_page_document(page));
    if (path)
        save_to(begin(window, page, then), path);
    else
        odd_files_save_as(window, page, then);
}

static void on_close_response(Errand *errand, const char *response, GtkWindow *dialog)
{
    /* The window may close now, while this signal still keeps the dialog alive. */
    gtk_window_set_transient_for(dialog, NULL);
    if (g_str_equal(response, "save"))
        odd_files_save(errand->window, errand->page, g_steal_pointer(&errand->then));
    finish(errand, g_str_equal(response, "discard"));
}

void odd_files_confirm_close(OddWindow *window, OddPage *page, OddFilesCallback *then)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), _("Save Changes?"), NULL));
    adw_message_dialog_format_body(dialog, _("“%s” has changes that will be lost unless saved."),
                                   odd_document_name(odd_page_document(page)));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("_Discard"),
                                     "save", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_close_response),
                             begin(window, page, then));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void pack_in_thread(Errand *errand)
{
    odd_pack_builder_save(errand->builder, errand->paths->pdata[0], &errand->error);
}

static void on_packed(Errand *errand)
{
    if (errand->error) {
        fail(errand, _("Could Not Export"), errand->error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(errand->paths->pdata[0]);
    g_autofree char *message = g_strdup_printf(_("Exported “%s”"), name);
    odd_page_notify(errand->page, message);
    finish(errand, true);
}

static void pack_to_choice(Errand *errand)
{
    if (output_path(errand, ODD_PACK_ENDING, _("Could Not Export")))
        work_in_thread(errand, _("Exporting"), pack_in_thread, on_packed);
}

static void check_in_thread(Errand *errand)
{
    errand->builder = odd_pack_builder_new(NULL);
    if (odd_rule_set_add_to_pack(errand->snapshot->rulebook->set, errand->builder, &errand->error))
        odd_snapshot_add_to_pack(errand->snapshot, errand->name, errand->builder, &errand->error);
}

static void on_checked(Errand *errand)
{
    if (errand->error)
        fail(errand, _("Mend the Map Before Exporting"), errand->error->message);
    else if (window_is_open(errand))
        choose_output(errand, _("Export Pack"), _("Packs"), ODD_PACK_ENDING, pack_to_choice);
    else
        finish(errand, false);
}

void odd_files_export(OddWindow *window, OddPage *page)
{
    Errand *errand = begin(window, page, NULL);
    errand->snapshot = odd_document_snapshot(odd_page_document(page));
    errand->name = file_stem(page);
    work_in_thread(errand, _("Checking"), check_in_thread, on_checked);
}
