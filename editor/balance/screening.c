#include "editor/balance/screening.h"

#include "editor/frame/report-dialog.h"
#include "shared/base/i18n.h"

#include <signal.h>

#define SCREENING_KEY "odd-screening"

typedef struct {
    OddTrial *trial; /* which keeps the replay's file */
    guint64 seed;
    char *path;
    OddPage *page;
    GSubprocess *game;
    GCancellable *waiting; /* for the game to end */
} Screening;

static void clear_screening(void *data)
{
    Screening *screening = data;
    if (screening->game) {
        g_cancellable_cancel(screening->waiting);
        g_subprocess_send_signal(screening->game, SIGTERM);
    }
    g_clear_object(&screening->game);
    g_object_unref(screening->waiting);
    odd_trial_unref(screening->trial);
    g_free(screening->path);
}

static void release_screening(void *screening)
{
    g_rc_box_release_full(screening, clear_screening);
}

static void report(OddPage *page, const char *details)
{
    odd_report_dialog_show(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(page))),
                           _("Could Not Show the Match"), details);
}

/* The screening is gone if the wait was cancelled. */
static void on_game_ended(GObject *source, GAsyncResult *result, void *data)
{
    GSubprocess *game = G_SUBPROCESS(source);
    g_autofree char *said = NULL;
    g_autoptr(GError) error = NULL;
    if (g_subprocess_communicate_utf8_finish(game, result, NULL, &said, NULL) &&
        !g_spawn_check_wait_status(g_subprocess_get_status(game), &error))
        report(((Screening *)data)->page, *said ? g_strchomp(said) : error->message);
}

static bool record(void *data, OddWork *work, GError **error)
{
    Screening *screening = data;
    screening->path = odd_trial_record(screening->trial, screening->seed, work, error);
    return screening->path;
}

static void on_recorded(void *page, void *data, const GError *error)
{
    Screening *screening = data;
    g_autoptr(GError) refusal = NULL;
    if (!error)
        screening->game = odd_program_run(ODD_PROGRAM_PLAY, screening->path, (const char *[]){NULL},
                                          G_SUBPROCESS_FLAGS_STDERR_PIPE, &refusal);
    if (!screening->game) {
        report(page, error ? error->message : refusal->message);
        return;
    }
    g_object_set_data_full(page, SCREENING_KEY, g_rc_box_acquire(screening), release_screening);
    g_subprocess_communicate_utf8_async(screening->game, NULL, screening->waiting, on_game_ended,
                                        screening);
}

void odd_screening_start(OddPage *page, OddTrial *trial, guint64 seed)
{
    static const OddWorkType type = {record, on_recorded, release_screening};
    Screening *screening = g_rc_box_new(Screening);
    *screening =
        (Screening){odd_trial_ref(trial), seed, .page = page, .waiting = g_cancellable_new()};
    odd_work_start(page, _("Recording the match"), &type, screening);
}
