#include "shared/base/process.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/memory.h"
#include "shared/base/temporary.h"
#include "shared/base/terminal.h"

#include <glib-unix.h>
#include <locale.h>

enum {
    GRACE_SECONDS = 20 /* for a program to save what it has */
};

/* A thread of its own takes the signals, whatever the others are busy with. */
static struct {
    GMutex lock;
    int caught;
    GSourceOnceFunc finish;
    void *data;
} signals;

void odd_process_obey_signal(void)
{
    odd_temporary_remove_all();
    (void)signal(signals.caught, SIG_DFL);
    (void)raise(signals.caught);
    _exit(EXIT_FAILURE);
}

/* It never returns, so a signal that is sent twice does not cut the saving short. */
static gboolean on_signal(void *number)
{
    g_mutex_lock(&signals.lock);
    signals.caught = GPOINTER_TO_INT(number);
    bool waits = signals.finish != NULL;
    if (waits)
        g_timeout_add_once(0, signals.finish, signals.data);
    g_mutex_unlock(&signals.lock);
    if (waits)
        g_usleep((gulong)GRACE_SECONDS * G_USEC_PER_SEC);
    odd_process_obey_signal();
}

static void *watch(void *context)
{
    while (true)
        g_main_context_iteration(context, TRUE);
    return NULL;
}

static void watch_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    GMainContext *context = g_main_context_new();
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        struct sigaction inherited;
        if (sigaction(numbers[i], NULL, &inherited) == 0 && inherited.sa_handler == SIG_IGN)
            continue;
        g_autoptr(GSource) source = g_unix_signal_source_new(numbers[i]);
        g_source_set_callback(source, on_signal, GINT_TO_POINTER(numbers[i]), NULL);
        g_source_attach(source, context);
    }
    g_thread_unref(g_thread_new("odd-signals", watch, context));

    /* These two become errors of the write that caused them. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

void odd_process_init(const char *name)
{
    g_set_prgname(name);
    (void)setlocale(LC_ALL, "");
    odd_i18n_bind();
    textdomain(GETTEXT_PACKAGE);
    odd_terminal_init();
    odd_memory_init();
    odd_files_begin_command_line();
    watch_signals();
}

void odd_process_on_signal(GSourceOnceFunc finish, void *data)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&signals.lock);
    signals.finish = finish;
    signals.data = data;
}
