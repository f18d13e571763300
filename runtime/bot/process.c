#include "runtime/bot/process.h"

#include "shared/base/i18n.h"

#include <errno.h>
#include <glib-unix.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 16 << 10,
    KEPT_LOG_BYTES = 2000,
    KEPT_LOG_LINES = 20,
    EXIT_POLL_MICROSECONDS = 200,
};

struct OddBotProcess {
    GPid pid;
    /* Each is -1 once it is closed. The program's end of its input is held open too, so that
     * writing to one that has died raises no SIGPIPE. */
    int input, its_input, output, errors;
    GString *outbox, *inbox;
    gsize sent; /* of the outbox */
    GString *log;
    gsize logged;  /* bytes since the last answer */
    gsize printed; /* of `log` */
    char *log_prefix;
};

static void close_pipe(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

/* In a group of its own it can be ended with its children. It then misses a terminal's Ctrl+C. */
static void prepare_child(void *data)
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

OddBotProcess *odd_bot_process_new(const char *command, const char *log_prefix, GError **error)
{
    g_auto(GStrv) words = NULL;
    int input[2];
    if (!g_shell_parse_argv(command, NULL, &words, error) ||
        !g_unix_open_pipe(input, FD_CLOEXEC, error))
        return NULL;
    OddBotProcess process = {.input = input[1], .its_input = input[0]};
    if (!g_spawn_async_with_pipes_and_fds(
            NULL, (const char *const *)words, NULL,
            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES, prepare_child,
            NULL, input[0], -1, -1, NULL, NULL, 0, &process.pid, NULL, &process.output,
            &process.errors, error)) {
        close(input[0]);
        close(input[1]);
        return NULL;
    }
    g_unix_set_fd_nonblocking(process.input, TRUE, NULL);
    process.outbox = g_string_new(NULL);
    process.inbox = g_string_new(NULL);
    process.log = g_string_new(NULL);
    process.log_prefix = g_strdup(log_prefix);
    return g_memdup2(&process, sizeof process);
}

void odd_bot_process_free(OddBotProcess *process)
{
    if (!process)
        return;
    /* It has not been reaped, so its id is still its own. */
    kill(-process->pid, SIGKILL);
    kill(process->pid, SIGKILL);
    while (waitpid(process->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    close_pipe(&process->input);
    close_pipe(&process->its_input);
    close_pipe(&process->output);
    close_pipe(&process->errors);
    g_string_free(process->outbox, TRUE);
    g_string_free(process->inbox, TRUE);
    g_string_free(process->log, TRUE);
    g_free(process->log_prefix);
    g_free(process);
}

GString *odd_bot_process_outbox(OddBotProcess *process)
{
    return process->outbox;
}

static void send_some(OddBotProcess *process)
{
    GString *outbox = process->outbox;
    ssize_t count = write(process->input, outbox->str + process->sent, outbox->len - process->sent);
    process->sent += MAX(count, 0);
    if (process->sent == outbox->len)
        process->sent = g_string_truncate(outbox, 0)->len;
}

/* Returns how many bytes came. */
static gsize receive(int *fd, GString *text)
{
    char chunk[CHUNK_BYTES];
    ssize_t count = read(*fd, chunk, sizeof chunk);
    if (count == 0 || (count < 0 && errno != EINTR))
        close_pipe(fd);
    g_string_append_len(text, chunk, MAX(count, 0));
    return MAX(count, 0);
}

static void receive_log(OddBotProcess *process)
{
    GString *log = process->log;
    process->logged += receive(&process->errors, log);
    while (process->printed < log->len) {
        const char *line = log->str + process->printed;
        gsize left = log->len - process->printed;
        const char *end = memchr(line, '\n', left);
        if (!end && left < KEPT_LOG_BYTES && process->errors >= 0)
            break;
        gsize length = end ? (gsize)(end - line) : left;
        if (process->log_prefix)
            g_printerr("%s%.*s\n", process->log_prefix, (int)length, line);
        process->printed += MIN(length + 1, left);
    }
    gsize old = log->len - MIN(log->len, KEPT_LOG_BYTES);
    g_string_erase(log, 0, (gssize)old);
    process->printed -= old;
}

/* Waits for one of the pipes, and serves those that are ready. False if none was by the deadline.
 */
static bool serve(OddBotProcess *process, bool listens, gint64 deadline)
{
    GPollFD fds[] = {
        {process->outbox->len ? process->input : -1, G_IO_OUT},
        {listens ? process->output : -1, G_IO_IN},
        {process->errors, G_IO_IN},
    };
    gint64 left = CLAMP((deadline - g_get_monotonic_time() + 999) / 1000, 0, G_MAXINT);
    int ready = g_poll(fds, G_N_ELEMENTS(fds), (int)left);
    if (ready > 0 && fds[0].revents)
        send_some(process);
    if (ready > 0 && fds[1].revents)
        receive(&process->output, process->inbox);
    if (ready > 0 && fds[2].revents)
        receive_log(process);
    return ready != 0;
}

static const char *find_line_end(const OddBotProcess *process)
{
    return memchr(process->inbox->str, '\n', MIN(process->inbox->len, ODD_MAX_ANSWER_BYTES + 1));
}

OddBotStatus odd_bot_process_exchange(OddBotProcess *process, gint64 deadline)
{
    for (;;) {
        if (find_line_end(process))
            return ODD_BOT_ANSWERED;
        if (process->inbox->len > ODD_MAX_ANSWER_BYTES)
            return ODD_BOT_LINE_TOO_LONG;
        if (process->logged > ODD_MAX_LOG_BYTES)
            return ODD_BOT_LOG_TOO_LONG;
        if (process->output < 0)
            return ODD_BOT_GONE;
        if (!serve(process, true, deadline))
            return ODD_BOT_BUSY;
    }
}

GBytes *odd_bot_process_take_line(OddBotProcess *process)
{
    gsize length = find_line_end(process) - process->inbox->str;
    GBytes *line = g_bytes_new(process->inbox->str, length);
    g_string_erase(process->inbox, 0, (gssize)length + 1);
    process->logged = 0;
    return line;
}

char *odd_bot_process_close(OddBotProcess *process, gint64 deadline)
{
    siginfo_t end = {0};
    while (!end.si_pid && g_get_monotonic_time() < deadline) {
        if (process->outbox->len == 0)
            close_pipe(&process->input);
        g_string_truncate(process->inbox, 0);
        if (!serve(process, true, 0))
            g_usleep(EXIT_POLL_MICROSECONDS);
        waitid(P_PID, process->pid, &end, WEXITED | WNOHANG | WNOWAIT);
    }
    /* Its last words may still be in the pipe. */
    while (process->logged <= ODD_MAX_LOG_BYTES && serve(process, false, 0))
        continue;
    if (!end.si_pid)
        return NULL;
    return end.si_code == CLD_EXITED ? g_strdup_printf(_("it ended with status %d"), end.si_status)
                                     : g_strdup_printf(_("it was ended by signal %d (%s)"),
                                                       end.si_status, g_strsignal(end.si_status));
}

char *odd_bot_process_log(const OddBotProcess *process)
{
    const GString *log = process->log;
    /* A line whose start is lost is left out. */
    const char *cut = log->len == KEPT_LOG_BYTES ? memchr(log->str, '\n', log->len - 1) : NULL;
    const char *first = cut ? cut + 1 : log->str;
    g_autofree char *text = g_strchomp(g_utf8_make_valid(first, log->str + log->len - first));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    return g_strjoinv("\n", lines + MAX((int)g_strv_length(lines) - KEPT_LOG_LINES, 0));
}
