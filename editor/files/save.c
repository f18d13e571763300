#include "editor/files/files.h"
#include "editor/files/recent.h"
#include "editor/frame/chooser.h"
#include "editor/frame/report-dialog.h"
#include "editor/frame/work.h"
#include "shared/base/i18n.h"

#define QUEUE_KEY "odd-saves"

/* One request's way through dialogs and a thread. Those of a document take turns, so that an older
 * state never lands on a newer one, and closing waits for a save that is under way. */
typedef struct Errand Errand;
struct Errand {
    OddWindow *window;
    OddPage *page;
    OddDocument *document;
    void (*begin)(Errand *errand);
    OddPageCallback *then;

    /* The worker has these to itself. */
    char *path;
    OddSnapshot *snapshot;
    OddFileStamp stamp;
    GError *error;
};

static GQueue *queue_of(OddDocument *document)
{
    if (!g_object_get_data(G_OBJECT(document), QUEUE_KEY))
        g_object_set_data_full(G_OBJECT(document), QUEUE_KEY, g_queue_new(),
                               (GDestroyNotify)g_queue_free);
    return g_object_get_data(G_OBJECT(document), QUEUE_KEY);
}

bool odd_files_is_saving(OddDocument *document)
{
    return !g_queue_is_empty(queue_of(document));
}

static bool is_open(const Errand *errand)
{
    return gtk_window_get_application(GTK_WINDOW(errand->window)) &&
           odd_window_has_page(errand->window, errand->page);
}

static void errand_free(Errand *errand)
{
    g_object_unref(errand->page);
    g_object_unref(errand->window);
    g_free(errand->path);
    g_clear_pointer(&errand->snapshot, odd_snapshot_free);
    g_clear_error(&errand->error);
    g_free(errand);
}

static void finish(Errand *errand, bool done)
{
    GQueue *queue = queue_of(errand->document);
    if (errand->then && is_open(errand))
        errand->then(errand->window, errand->page, done);
    g_queue_pop_head(queue);
    while (queue->length && !is_open(errand))
        errand_free(g_queue_pop_head(queue));
    Errand *next = g_queue_peek_head(queue);
    errand_free(errand);
    if (next)
        next->begin(next);
}

static void enqueue(OddWindow *window, OddPage *page, void (*begin)(Errand *errand),
                    OddPageCallback *then)
{
    odd_page_settle(page);
    Errand *errand = g_new(Errand, 1);
    *errand =
        (Errand){g_object_ref(window), g_object_ref(page), odd_page_document(page), begin, then};
    GQueue *queue = queue_of(errand->document);
    g_queue_push_tail(queue, errand);
    if (queue->length == 1)
        begin(errand);
}

static void fail(Errand *errand, const char *details)
{
    if (gtk_window_get_application(GTK_WINDOW(errand->window)))
        odd_report_dialog_show(GTK_WINDOW(errand->window), _("Could Not Save"), details);
    else
        g_printerr("%s\n", details);
    finish(errand, false);
}

static bool write_file(void *data, OddWork *work, GError **error)
{
    Errand *errand = data;
    if (odd_snapshot_save(errand->snapshot, errand->path, &errand->error))
        errand->stamp = odd_file_stamp(errand->path);
    return true;
}

static void on_written(void *data)
{
    Errand *errand = data;
    if (errand->error) {
        fail(errand, errand->error->message);
        return;
    }
    if (g_strcmp0(errand->snapshot->path, errand->path) != 0)
        odd_recent_note(errand->path);
    odd_document_mark_saved(errand->document, errand->snapshot->revision, errand->path);
    odd_document_set_stamp(errand->document, errand->stamp);
    finish(errand, true);
}

static void save_to(Errand *errand, const char *path)
{
    static const OddWorkType type = {write_file, .free = on_written, .must_finish = true};
    OddPage *owner = odd_window_find_page(errand->window, path);
    if (owner && owner != errand->page) {
        fail(errand, _("That file is open in another tab. Close it first."));
        return;
    }
    errand->path = g_strdup(path);
    errand->snapshot = odd_document_snapshot(errand->document);
    odd_work_start(errand->window, _("Saving"), &type, errand);
}

static void save_to_choice(void *errand, const char *const *paths)
{
    if (paths)
        save_to(errand, paths[0]);
    else
        finish(errand, false);
}

static void save_as(Errand *errand)
{
    const OddDraftType *type = odd_document_draft_type(errand->document);
    const OddFileKind kinds[] = {{type->title, {type->ending}}, {0}};
    odd_choose_output(GTK_WINDOW(errand->window),
                      &(OddChoice){_("Save As"), kinds, errand->page, save_to_choice, errand});
}

static void save(Errand *errand);

static void on_response(Errand *errand, const char *response, GtkWindow *dialog)
{
    /* The window may close now, while this signal still keeps the dialog alive. */
    gtk_window_set_transient_for(dialog, NULL);
    if (g_str_equal(response, "save"))
        save(errand);
    else if (g_str_equal(response, "save-as"))
        save_as(errand);
    else if (g_str_equal(response, "overwrite"))
        save_to(errand, odd_document_path(errand->document));
    else
        finish(errand, g_str_equal(response, "discard"));
}

typedef struct {
    const char *response, *label;
} Answer;

/* `body` is plain text. Cancelling is the third answer. */
static void ask(Errand *errand, const char *heading, const char *body, Answer harsh, Answer safe)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(errand->window), heading, body));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), harsh.response, harsh.label,
                                     safe.response, safe.label, NULL);
    adw_message_dialog_set_response_appearance(dialog, harsh.response, ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, safe.response, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, safe.response);
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_response), errand);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void save(Errand *errand)
{
    const char *path = odd_document_path(errand->document);
    if (!path) {
        save_as(errand);
    } else if (odd_document_file_state(errand->document) == ODD_FILE_CHANGED) {
        g_autofree char *body = g_strdup_printf(
            _("Another program has changed “%s”. Overwriting it loses those changes."),
            odd_document_name(errand->document));
        ask(errand, _("Overwrite the Changed File?"), body, (Answer){"overwrite", _("_Overwrite")},
            (Answer){"save-as", _("Save _As…")});
    } else {
        save_to(errand, path);
    }
}

static void confirm_close(Errand *errand)
{
    g_autofree char *body = g_strdup_printf(_("“%s” has changes that will be lost unless saved."),
                                            odd_document_name(errand->document));
    if (odd_document_is_modified(errand->document))
        ask(errand, _("Save Changes?"), body, (Answer){"discard", _("_Discard")},
            (Answer){"save", _("_Save")});
    else
        finish(errand, true);
}

void odd_files_save(OddWindow *window, OddPage *page, OddPageCallback *then)
{
    enqueue(window, page, save, then);
}

void odd_files_save_as(OddWindow *window, OddPage *page, OddPageCallback *then)
{
    enqueue(window, page, save_as, then);
}

void odd_files_confirm_close(OddWindow *window, OddPage *page, OddPageCallback *then)
{
    enqueue(window, page, confirm_close, then);
}
