#include "editor/files/file-banner.h"

#include "editor/document/pack/loading.h"
#include "editor/files/files.h"
#include "editor/frame/report-dialog.h"
#include "editor/frame/work.h"
#include "shared/base/i18n.h"

/* Many programs save in several steps, of which one may be to delete the file. */
enum {
    SETTLE_MILLISECONDS = 300
};

#define ODD_TYPE_FILE_BANNER (odd_file_banner_get_type())
G_DECLARE_FINAL_TYPE(OddFileBanner, odd_file_banner, ODD, FILE_BANNER, AdwBin)

struct _OddFileBanner {
    AdwBin parent_instance;
    GtkLabel *message;
    GtkWidget *reload, *save;

    OddPage *page; /* which owns it */
    char *path;    /* that `monitor` watches, or NULL */
    GFileMonitor *monitor;
    guint timer;
    OddFileState state; /* on show */
    OddFileStamp seen;  /* the version on the disk at the last look */
};

G_DEFINE_FINAL_TYPE(OddFileBanner, odd_file_banner, ADW_TYPE_BIN)

static void show(OddFileBanner *self, OddFileState state)
{
    OddDocument *document = odd_page_document(self->page);
    const char *name = odd_document_name(document);
    g_autofree char *message =
        state == ODD_FILE_GONE
            ? g_strdup_printf(_("The file of “%s” has been deleted or moved."), name)
            : g_strdup_printf(_("Another program has changed “%s”."), name);
    self->state = state;
    gtk_label_set_text(self->message, message);
    gtk_widget_set_visible(self->reload, state == ODD_FILE_CHANGED);
    gtk_widget_set_visible(self->save, state == ODD_FILE_GONE);
    gtk_widget_set_visible(GTK_WIDGET(self), state != ODD_FILE_SAME);
    /* The tab holds the only copy now, so closing must ask. */
    if (state == ODD_FILE_GONE)
        odd_document_mark_saved(document, ODD_NO_REVISION, NULL);
    odd_page_update_actions(self->page);
}

static gboolean look(void *data)
{
    OddFileBanner *self = data;
    bool is_open = gtk_widget_get_root(GTK_WIDGET(self));
    if (is_open && odd_files_is_saving(odd_page_document(self->page)))
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    if (!is_open || !self->path)
        return G_SOURCE_REMOVE;
    self->seen = odd_file_stamp(self->path);
    OddFileState state = odd_document_file_state(odd_page_document(self->page));
    if (state != self->state)
        show(self, state);
    return G_SOURCE_REMOVE;
}

static void look_soon(OddFileBanner *self)
{
    if (!self->timer)
        self->timer = g_timeout_add(SETTLE_MILLISECONDS, look, self);
}

static void follow_document(OddFileBanner *self, OddDocument *document)
{
    const char *path = odd_document_path(document);
    if (!odd_file_stamp_equal(odd_document_stamp(document), self->seen))
        look_soon(self);
    if (g_strcmp0(path, self->path) == 0)
        return;
    g_free(self->path);
    self->path = g_strdup(path);
    g_clear_object(&self->monitor);
    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(target ? target : path);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_object(self->monitor, "changed", G_CALLBACK(look_soon), self,
                                G_CONNECT_SWAPPED);
    look_soon(self);
}

typedef struct {
    OddFileBanner *banner; /* borrowed from the page, which owns the work */
    char *path;
    OddFileStamp stamp;
    GPtrArray *warnings;
    OddSnapshot *content;
} Reading;

static void reading_free(void *data)
{
    Reading *reading = data;
    g_free(reading->path);
    g_ptr_array_unref(reading->warnings);
    g_clear_pointer(&reading->content, odd_snapshot_free);
    g_free(reading);
}

static bool read_again(void *data, OddWork *work, GError **error)
{
    Reading *reading = data;
    reading->stamp = odd_file_stamp(reading->path);
    g_autoptr(GPtrArray) documents = odd_documents_load(reading->path, reading->warnings, error);
    if (documents)
        reading->content = odd_document_snapshot(documents->pdata[0]);
    return documents;
}

static void on_read(void *page, void *data, const GError *error)
{
    const Reading *reading = data;
    OddDocument *document = odd_page_document(page);
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(page));
    if (g_strcmp0(odd_document_path(document), reading->path) != 0)
        return;
    if (error || reading->content->type != odd_document_draft_type(document)) {
        odd_report_dialog_show(window, _("Could Not Reload"),
                               error ? error->message
                                     : _("The file holds another kind of map now."));
        return;
    }
    odd_canvas_cancel(odd_page_canvas(page));
    odd_document_replace(document, reading->content, _("Reload"));
    odd_document_mark_saved(document, odd_document_revision(document), reading->path);
    odd_document_set_stamp(document, reading->stamp);
    show(reading->banner, ODD_FILE_SAME);
    look_soon(reading->banner);
    odd_report_dialog_show_lines(window, _("Opened With Warnings"), reading->warnings);
}

static void reload(const OddActionContext *context)
{
    static const OddWorkType type = {read_again, on_read, reading_free};
    odd_page_settle(context->page);
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){context->data, g_strdup(odd_document_path(context->document)),
                         .warnings = g_ptr_array_new_null_terminated(1, g_free, TRUE)};
    odd_work_start(context->page, _("Reloading"), &type, reading);
}

static bool can_reload(const OddActionContext *context)
{
    const OddFileBanner *self = context->data;
    return odd_document_path(context->document) && self->state != ODD_FILE_GONE;
}

static void keep_mine(const OddActionContext *context)
{
    OddFileBanner *self = context->data;
    odd_page_settle(context->page);
    odd_document_set_stamp(context->document, self->seen);
    odd_document_mark_saved(context->document, ODD_NO_REVISION, NULL);
    show(self, ODD_FILE_SAME);
}

static bool is_shown(const OddActionContext *context)
{
    return ((const OddFileBanner *)context->data)->state != ODD_FILE_SAME;
}

static const OddAction actions[] = {
    {"reload-file", N_("Reload from the File"), NULL, reload, can_reload},
    {"keep-mine", N_("Keep My Version"), NULL, keep_mine, is_shown},
};

static void odd_file_banner_dispose(GObject *object)
{
    OddFileBanner *self = ODD_FILE_BANNER(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->monitor);
    g_clear_pointer(&self->path, g_free);
    G_OBJECT_CLASS(odd_file_banner_parent_class)->dispose(object);
}

static void odd_file_banner_class_init(OddFileBannerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_file_banner_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/files/file-banner.ui");
    gtk_widget_class_bind_template_child(widget_class, OddFileBanner, message);
    gtk_widget_class_bind_template_child(widget_class, OddFileBanner, reload);
    gtk_widget_class_bind_template_child(widget_class, OddFileBanner, save);
}

static void odd_file_banner_init(OddFileBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void on_page_added(OddWindow *window, OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("File"), actions);
    OddDocument *document = odd_page_document(page);
    OddFileBanner *self = g_object_new(ODD_TYPE_FILE_BANNER, NULL);
    self->page = page;
    odd_page_add(page, ODD_SLOT_BANNER, GTK_WIDGET(self));
    odd_page_add_actions(page, &table, self);
    g_signal_connect_object(document, "state-changed", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED);
    /* A network's file system tells of no changes made from elsewhere. */
    g_signal_connect_object(window, "notify::is-active", G_CALLBACK(look_soon), self,
                            G_CONNECT_SWAPPED);
    follow_document(self, document);
}

void odd_file_banners_add(OddWindow *window)
{
    g_signal_connect(window, "page-added", G_CALLBACK(on_page_added), NULL);
}
