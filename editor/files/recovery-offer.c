#include "editor/files/recovery-offer.h"

#include "editor/frame/report-dialog.h"
#include "editor/frame/work.h"
#include "editor/recovery/recovery-file.h"
#include "editor/recovery/recovery.h"
#include "shared/base/i18n.h"

#include <glib/gstdio.h>

#define RECOVERY_KEY "odd-recovery"

/* With the time that a write takes, a crash then costs under five seconds of work. */
enum {
    DELAY_MILLISECONDS = 1500
};

/* One search for orphans and what follows from it. It is reference-counted. */
typedef struct {
    OddWindow *window;     /* which owns the dialog and the work */
    OddRecovery *recovery; /* which the application owns */
    bool asked;            /* by the user, who should be told even if there is nothing */
    OddOrphans *orphans;
    GPtrArray *checks;    /* borrows a GtkCheckButton for each orphan, while the dialog is open */
    GPtrArray *chosen;    /* borrows OddOrphan */
    GPtrArray *documents; /* one for each of those, or NULL */
    GPtrArray *failures;
} Offer;

static void offer_clear(void *data)
{
    Offer *offer = data;
    for (guint i = 0; i < offer->documents->len; i++)
        g_clear_object(&offer->documents->pdata[i]);
    g_clear_pointer(&offer->orphans, odd_orphans_free);
    g_ptr_array_unref(offer->checks);
    g_ptr_array_unref(offer->chosen);
    g_ptr_array_unref(offer->documents);
    g_ptr_array_unref(offer->failures);
}

static void offer_unref(void *offer)
{
    g_rc_box_release_full(offer, offer_clear);
}

static bool read_chosen(void *data, OddWork *work, GError **error)
{
    Offer *offer = data;
    for (guint i = 0; i < offer->chosen->len; i++) {
        g_autoptr(GError) cause = NULL;
        const OddOrphan *orphan = offer->chosen->pdata[i];
        g_ptr_array_add(offer->documents, odd_recovery_file_read(orphan->file, &cause));
        if (cause)
            g_ptr_array_add(offer->failures, g_strdup(cause->message));
    }
    return true;
}

/* A tab that has the file open takes the content as one step to undo. */
static void restore(const Offer *offer, const OddOrphan *orphan, OddDocument *recovered)
{
    OddDocument *document = odd_page_document(odd_window_add(offer->window, recovered));
    if (G_OBJECT_TYPE(document) != G_OBJECT_TYPE(recovered)) {
        g_ptr_array_add(offer->failures,
                        g_strdup_printf(_("%s is open in another tab. Close it first."),
                                        odd_document_name(document)));
        return;
    }
    if (document != recovered) {
        g_autoptr(OddSnapshot) content = odd_document_snapshot(recovered);
        OddRevision before = odd_document_revision(document);
        odd_document_replace(document, content, _("Recover"));
        if (odd_document_revision(document) != before)
            odd_document_set_stamp(document, odd_document_stamp(recovered));
    }
    odd_recovery_adopt(offer->recovery, document, orphan);
}

static void on_read(void *window, void *data, const GError *error)
{
    const Offer *offer = data;
    for (guint i = 0; i < offer->chosen->len; i++)
        if (offer->documents->pdata[i])
            restore(offer, offer->chosen->pdata[i], offer->documents->pdata[i]);
    odd_report_dialog_show_lines(window, _("Could Not Recover"), offer->failures);
}

static void on_response(Offer *offer, const char *response)
{
    static const OddWorkType type = {read_chosen, on_read, offer_unref};
    for (guint i = 0; i < offer->checks->len; i++)
        if (gtk_check_button_get_active(offer->checks->pdata[i]))
            g_ptr_array_add(offer->chosen, &g_array_index(offer->orphans->list, OddOrphan, i));
    if (g_str_equal(response, "recover"))
        odd_work_start(offer->window, _("Recovering"), &type, g_rc_box_acquire(offer));
    else if (g_str_equal(response, "discard"))
        for (guint i = 0; i < offer->chosen->len; i++)
            g_unlink(((const OddOrphan *)offer->chosen->pdata[i])->file);
    offer_unref(offer);
}

static GtkWidget *new_row(Offer *offer, const OddOrphan *orphan)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(orphan->time);
    /* Translators: when work was last kept, as for g_date_time_format(). */
    g_autofree char *when = g_date_time_format(time, _("%-d %B %Y, %H:%M"));
    g_autofree char *where =
        orphan->path ? g_filename_display_name(orphan->path) : g_strdup(_("Not saved yet"));
    g_autofree char *title = g_markup_escape_text(orphan->name, -1);
    g_autofree char *subtitle = g_markup_printf_escaped("%s\n%s", where, when);

    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "active", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(check), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   orphan->name, -1);
    g_ptr_array_add(offer->checks, check);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                  "activatable-widget", check, NULL);
    adw_action_row_add_prefix(ADW_ACTION_ROW(row), check);
    return row;
}

static void on_found(void *window, void *data, const GError *error)
{
    Offer *offer = data;
    if (offer->orphans->list->len == 0) {
        if (offer->asked)
            odd_report_dialog_show(window, _("Nothing to Recover"),
                                   _("No editor has left unsaved work behind."));
        return;
    }
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/oddtown/Editor/files/recovery-offer.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    GtkListBox *list = GTK_LIST_BOX(gtk_builder_get_object(builder, "list"));
    ODD_EACH (const OddOrphan, orphan, offer->orphans->list)
        gtk_list_box_append(list, new_row(offer, orphan));
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_response), g_rc_box_acquire(offer));
    gtk_window_set_transient_for(dialog, window);
    gtk_window_present(dialog);
    gtk_widget_grab_focus(gtk_window_get_default_widget(dialog));
}

static bool find(void *offer, OddWork *work, GError **error)
{
    g_autofree char *root = odd_recovery_root();
    ((Offer *)offer)->orphans = odd_orphans_claim(root);
    return true;
}

static void start_offer(OddWindow *window, OddRecovery *recovery, bool asked)
{
    static const OddWorkType type = {find, on_found, offer_unref};
    Offer *offer = g_rc_box_new(Offer);
    *offer = (Offer){
        window,
        recovery,
        asked,
        .checks = g_ptr_array_new(),
        .chosen = g_ptr_array_new(),
        .documents = g_ptr_array_new(),
        .failures = g_ptr_array_new_null_terminated(1, g_free, TRUE),
    };
    odd_work_start(window, _("Looking for unsaved work"), &type, offer);
}

static void recover(const OddActionContext *context)
{
    start_offer(context->window, context->data, true);
}

static const OddAction actions[] = {
    {"recover", N_("Recover Unsaved Work…"), NULL, recover},
};

static void on_page_added(OddRecovery *recovery, OddPage *page)
{
    odd_recovery_keep(recovery, odd_page_document(page));
}

static void on_page_removed(OddRecovery *recovery, OddPage *page)
{
    odd_recovery_forget(recovery, odd_page_document(page));
}

static void on_failed(OddWindow *window, OddDocument *document, const char *reason)
{
    g_autofree char *valid = g_utf8_make_valid(reason, -1);
    g_autofree char *message = g_strdup_printf(_("“%s” is not safe from a crash until saved. %s"),
                                               odd_document_name(document), valid);
    if (gtk_window_get_application(GTK_WINDOW(window)))
        odd_page_notify(odd_window_page(window), message);
}

/* A write that is still under way has a file to delete when it ends. */
static void on_shutdown(OddRecovery *recovery)
{
    odd_recovery_wait(recovery);
    g_object_unref(recovery);
}

void odd_recovery_offer_add(OddWindow *window)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("File"), actions);
    g_autofree char *root = odd_recovery_root();
    OddRecovery *recovery = odd_recovery_new(root, DELAY_MILLISECONDS);
    odd_window_add_actions(window, &table, recovery);
    g_signal_connect_object(window, "page-added", G_CALLBACK(on_page_added), recovery,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "page-removed", G_CALLBACK(on_page_removed), recovery,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(recovery, "failed", G_CALLBACK(on_failed), window, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(gtk_window_get_application(GTK_WINDOW(window)), "shutdown",
                             G_CALLBACK(on_shutdown), recovery);
    g_object_set_data(G_OBJECT(window), RECOVERY_KEY, recovery);
    start_offer(window, recovery, false);
}

void odd_recovery_offer_flush(OddWindow *window)
{
    odd_recovery_flush(g_object_get_data(G_OBJECT(window), RECOVERY_KEY));
}
