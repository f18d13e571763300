#include "editor/recovery/recovery.h"

#include "editor/recovery/recovery-file.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

struct _OddRecovery {
    GObject parent_instance;
    char *root;
    guint delay;
    OddRecoveryFolder *folder; /* NULL until there is something to keep */
    GPtrArray *entries;
    guint last_number;
};

G_DEFINE_FINAL_TYPE(OddRecovery, odd_recovery, G_TYPE_OBJECT)

typedef struct {
    OddRecovery *recovery;
    OddDocument *document; /* NULL once forgotten, until its write has ended */
    char *file;            /* NULL until it is needed */
    guint timer;
    bool writing;
    bool due; /* the timer ran out meanwhile */
    bool failing;
} Entry;

typedef struct {
    OddSnapshot *snapshot;
    OddFileStamp stamp;
    char *file;
} Job;

static void job_free(void *data)
{
    Job *job = data;
    odd_snapshot_free(job->snapshot);
    g_free(job->file);
    g_free(job);
}

static void let_go(Entry *entry)
{
    g_clear_handle_id(&entry->timer, g_source_remove);
    if (entry->document)
        g_signal_handlers_disconnect_by_data(entry->document, entry);
    g_clear_object(&entry->document);
}

static void entry_free(void *data)
{
    Entry *entry = data;
    let_go(entry);
    g_free(entry->file);
    g_free(entry);
}

static bool is_unsaved(const Entry *entry)
{
    return entry->document && (odd_document_is_modified(entry->document) ||
                               odd_document_is_previewing(entry->document));
}

static bool name_file(Entry *entry, GError **error)
{
    OddRecovery *self = entry->recovery;
    if (!self->folder)
        self->folder = odd_recovery_folder_new(self->root, error);
    if (self->folder && !entry->file)
        entry->file =
            g_strdup_printf("%s/%u" ODD_RECOVERY_ENDING, self->folder->path, ++self->last_number);
    return self->folder;
}

/* It may free the entry. A write under way would bring the file back, so that ends with this. */
static void drop_file(Entry *entry)
{
    g_clear_handle_id(&entry->timer, g_source_remove);
    entry->due = false;
    if (entry->file)
        g_unlink(entry->file);
    if (entry->writing)
        return;
    g_clear_pointer(&entry->file, g_free);
    if (!entry->document)
        g_ptr_array_remove(entry->recovery->entries, entry);
}

static void start_write(Entry *entry);

static gboolean on_due(void *data)
{
    Entry *entry = data;
    entry->timer = 0;
    entry->due = true;
    if (!entry->writing)
        start_write(entry);
    return G_SOURCE_REMOVE;
}

static void follow(Entry *entry)
{
    /* The priority gets it past a flood of events and redraws. */
    if (!is_unsaved(entry))
        drop_file(entry);
    else if (!entry->timer && !entry->due)
        entry->timer =
            g_timeout_add_full(G_PRIORITY_HIGH, entry->recovery->delay, on_due, entry, NULL);
}

static void note_outcome(Entry *entry, const GError *error)
{
    bool is_news = error && !entry->failing;
    entry->failing = error;
    if (error)
        follow(entry);
    if (is_news)
        g_signal_emit_by_name(entry->recovery, "failed", entry->document, error->message);
}

static void write_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Job *job = data;
    GError *error = NULL;
    if (odd_recovery_file_write(job->snapshot, job->stamp, job->file, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_written(GObject *source, GAsyncResult *result, void *data)
{
    Entry *entry = data;
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    entry->writing = false;
    if (!is_unsaved(entry)) {
        drop_file(entry);
        return;
    }
    note_outcome(entry, error);
    if (entry->due)
        start_write(entry);
}

static void start_write(Entry *entry)
{
    g_autoptr(GError) error = NULL;
    entry->due = false;
    if (!name_file(entry, &error)) {
        note_outcome(entry, error);
        return;
    }
    Job *job = g_new(Job, 1);
    *job = (Job){odd_document_snapshot_shown(entry->document), odd_document_stamp(entry->document),
                 g_strdup(entry->file)};
    entry->writing = true;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, entry);
    g_task_set_priority(task, G_PRIORITY_HIGH);
    g_task_set_task_data(task, job, job_free);
    g_task_run_in_thread(task, write_in_thread);
}

void odd_recovery_keep(OddRecovery *self, OddDocument *document)
{
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){self, g_object_ref(document)};
    g_ptr_array_add(self->entries, entry);
    g_signal_connect_swapped(document, "state-changed", G_CALLBACK(follow), entry);
    follow(entry);
}

static Entry *entry_of(OddRecovery *self, OddDocument *document)
{
    for (guint i = 0; i < self->entries->len; i++) {
        Entry *entry = self->entries->pdata[i];
        if (entry->document == document)
            return entry;
    }
    g_assert_not_reached();
}

void odd_recovery_forget(OddRecovery *self, OddDocument *document)
{
    Entry *entry = entry_of(self, document);
    let_go(entry);
    drop_file(entry);
}

void odd_recovery_adopt(OddRecovery *self, OddDocument *document, const OddOrphan *orphan)
{
    Entry *entry = entry_of(self, document);
    /* A write under way is of older content, and would land on the orphan's. */
    if (entry->writing) {
        odd_recovery_forget(self, document);
        odd_recovery_keep(self, document);
        entry = entry_of(self, document);
    }
    if (name_file(entry, NULL))
        g_rename(orphan->file, entry->file);
    follow(entry);
}

static bool is_writing(OddRecovery *self)
{
    for (guint i = 0; i < self->entries->len; i++) {
        const Entry *entry = self->entries->pdata[i];
        if (entry->writing)
            return true;
    }
    return false;
}

void odd_recovery_wait(OddRecovery *self)
{
    while (is_writing(self))
        g_main_context_iteration(NULL, TRUE);
}

void odd_recovery_flush(OddRecovery *self)
{
    for (guint i = 0; i < self->entries->len; i++) {
        Entry *entry = self->entries->pdata[i];
        if (entry->timer) {
            g_source_remove(entry->timer);
            on_due(entry);
        }
    }
    odd_recovery_wait(self);
}

static void odd_recovery_finalize(GObject *object)
{
    OddRecovery *self = ODD_RECOVERY(object);
    g_assert(!is_writing(self));
    g_ptr_array_unref(self->entries);
    g_clear_pointer(&self->folder, odd_recovery_folder_close);
    g_free(self->root);
    G_OBJECT_CLASS(odd_recovery_parent_class)->finalize(object);
}

static void odd_recovery_class_init(OddRecoveryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = odd_recovery_finalize;
    g_signal_new("failed", ODD_TYPE_RECOVERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, ODD_TYPE_DOCUMENT, G_TYPE_STRING);
}

static void odd_recovery_init(OddRecovery *self)
{
    self->entries = g_ptr_array_new_with_free_func(entry_free);
}

OddRecovery *odd_recovery_new(const char *root, guint delay)
{
    OddRecovery *self = g_object_new(ODD_TYPE_RECOVERY, NULL);
    self->root = g_strdup(root);
    self->delay = delay;
    return self;
}
