#include "editor/frame/work.h"

#include "shared/base/i18n.h"
#include "shared/base/memory.h"

#define BOX_KEY "odd-work-box"

enum {
    TICK_MILLISECONDS = 100,
    RETRY_MILLISECONDS = 10,
    QUIET_TICKS = 3, /* work that ends sooner is never shown */
    WHOLE = 1000,    /* of `progress` */
    UNKNOWN = -1,
};

struct OddWork {
    const OddWorkType *type;
    void *data;
    char *title;
    GtkWidget *owner; /* weak */
    GCancellable *cancellable;
    int progress; /* atomic */
    GError *error;
    guint timer, ticks;
    GtkWidget *row; /* weak, and NULL until it shows */
    GtkProgressBar *bar;
};

void odd_work_show_in(GtkWindow *window, GtkBox *box)
{
    g_object_set_data(G_OBJECT(window), BOX_KEY, box);
}

GCancellable *odd_work_cancellable(OddWork *work)
{
    return work->cancellable;
}

void odd_work_report(OddWork *work, double share)
{
    g_atomic_int_set(&work->progress, (int)(CLAMP(share, 0, 1) * WHOLE));
}

static void add_row(OddWork *work, GtkBox *box)
{
    g_set_weak_pointer(&work->row, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_widget_add_css_class(work->row, "work");
    gtk_box_append(GTK_BOX(work->row), gtk_label_new(work->title));
    work->bar =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(work->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   work->title, -1);
    gtk_box_append(GTK_BOX(work->row), GTK_WIDGET(work->bar));
    if (!work->type->must_finish) {
        GtkWidget *cancel = gtk_button_new_with_mnemonic(_("_Cancel"));
        g_signal_connect_object(cancel, "clicked", G_CALLBACK(g_cancellable_cancel),
                                work->cancellable, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(work->row), cancel);
    }
    gtk_box_append(box, work->row);
}

static void remove_row(OddWork *work)
{
    GtkWidget *row = work->row;
    g_clear_weak_pointer(&work->row);
    if (row)
        gtk_box_remove(GTK_BOX(gtk_widget_get_parent(row)), row);
}

/* NULL once the owner has closed. */
static GtkWidget *window_of(const OddWork *work)
{
    GtkWidget *window = work->owner ? GTK_WIDGET(gtk_widget_get_root(work->owner)) : NULL;
    return window && gtk_widget_get_visible(window) ? window : NULL;
}

static gboolean tick(void *data)
{
    OddWork *work = data;
    GtkWidget *window = window_of(work);
    if (!window && !work->type->must_finish)
        g_cancellable_cancel(work->cancellable);
    if (!window || g_cancellable_is_cancelled(work->cancellable)) {
        remove_row(work);
        return G_SOURCE_CONTINUE;
    }

    GtkBox *box = g_object_get_data(G_OBJECT(window), BOX_KEY);
    if (++work->ticks == QUIET_TICKS && box)
        add_row(work, box);
    int progress = g_atomic_int_get(&work->progress);
    if (work->row && progress == UNKNOWN)
        gtk_progress_bar_pulse(work->bar);
    else if (work->row)
        gtk_progress_bar_set_fraction(work->bar, progress / (double)WHOLE);
    return G_SOURCE_CONTINUE;
}

static void run_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    OddWork *work = data;
    odd_memory_guard_thread();
    g_task_return_boolean(task, work->type->run(work->data, work, &work->error));
}

/* A new window has no size until its first frame, and a dialog takes its layout from that size. */
static bool awaits_window(const OddWork *work)
{
    GtkWidget *window = window_of(work);
    return window && gtk_widget_get_width(window) == 0;
}

static gboolean try_to_finish(void *data)
{
    OddWork *work = data;
    if (awaits_window(work))
        return G_SOURCE_CONTINUE;
    g_source_remove(work->timer);
    remove_row(work);
    if (work->type->done && window_of(work) && !g_cancellable_is_cancelled(work->cancellable))
        work->type->done(work->owner, work->data, work->error);
    if (work->type->free)
        work->type->free(work->data);
    g_clear_weak_pointer(&work->owner);
    g_object_unref(work->cancellable);
    g_clear_error(&work->error);
    g_free(work->title);
    g_free(work);
    g_application_release(g_application_get_default());
    return G_SOURCE_REMOVE;
}

static void finish(GObject *source, GAsyncResult *result, void *work)
{
    if (try_to_finish(work) == G_SOURCE_CONTINUE)
        g_timeout_add(RETRY_MILLISECONDS, try_to_finish, work);
}

GCancellable *odd_work_start(void *owner, const char *title, const OddWorkType *type, void *data)
{
    g_application_hold(g_application_get_default());
    OddWork *work = g_new(OddWork, 1);
    *work = (OddWork){type, data, g_strdup(title), .cancellable = g_cancellable_new(),
                      .progress = UNKNOWN};
    g_set_weak_pointer(&work->owner, GTK_WIDGET(owner));
    work->timer = g_timeout_add(TICK_MILLISECONDS, tick, work);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, work);
    g_task_set_task_data(task, work, NULL);
    g_task_run_in_thread(task, run_in_thread);
    return work->cancellable;
}
