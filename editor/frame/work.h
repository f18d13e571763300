/* Slow work on another thread. If it lasts, the window shows its progress and a button to cancel.
 */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct OddWork OddWork;

/* Static. */
typedef struct {
    /* On the other thread, with `data` to itself. */
    bool (*run)(void *data, OddWork *work, GError **error);
    /* Then on the main thread, with the error or NULL; but not if the work was cancelled, as it is
     * when its owner closes. May be NULL. */
    void (*done)(void *owner, void *data, const GError *error);
    GDestroyNotify free; /* always, last, on the main thread; may be NULL */
    bool must_finish;    /* it cannot be cancelled, as when it saves */
} OddWorkType;

/* `owner` is a page, or any other widget in a window. `title` is translated. Takes `data`. The
 * program does not end before the work has. Returns, borrowed until `free`, what cancels it. */
GCancellable *odd_work_start(void *owner, const char *title, const OddWorkType *type, void *data);

/* These are for `run`. Until it reports a share done, from 0 to 1, the progress bar pulses. */
GCancellable *odd_work_cancellable(OddWork *work);
void odd_work_report(OddWork *work, double share);

/* Has the progress of the work that a window's widgets own shown in this box, a row for each. */
void odd_work_show_in(GtkWindow *window, GtkBox *box);
