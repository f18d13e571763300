/* A bot's program, with which lines are exchanged. No call waits longer than it is told to,
 * whatever the program does. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    ODD_MAX_ANSWER_BYTES = 64 << 10,
    ODD_MAX_LOG_BYTES = 16 << 20, /* of standard error, between two answers */
};

typedef enum {
    ODD_BOT_BUSY,
    ODD_BOT_ANSWERED,
    ODD_BOT_GONE, /* it has closed its standard output */
    ODD_BOT_LINE_TOO_LONG,
    ODD_BOT_LOG_TOO_LONG,
} OddBotStatus;

typedef struct OddBotProcess OddBotProcess;

/* `command` is split into words as a shell would, but no shell runs. With a `log_prefix`, each line
 * of its standard error is printed after that. The program ends with the calling thread. */
OddBotProcess *odd_bot_process_new(const char *command, const char *log_prefix, GError **error);

/* Ends the program and all that it has started. */
void odd_bot_process_free(OddBotProcess *process);

/* What is still to be sent. Append whole lines. */
GString *odd_bot_process_outbox(OddBotProcess *process);

/* Sends and listens until a line has come, or the monotonic time is `deadline`. */
OddBotStatus odd_bot_process_exchange(OddBotProcess *process, gint64 deadline);

/* After ODD_BOT_ANSWERED. It has no line break. */
GBytes *odd_bot_process_take_line(OddBotProcess *process);

/* Sends the rest, closes the program's input, and gives it until `deadline` to end. Returns how it
 * ended in translated words, to g_free(); NULL if it is still running. */
char *odd_bot_process_close(OddBotProcess *process, gint64 deadline);

/* The last lines of its standard error, as UTF-8. To g_free(). */
char *odd_bot_process_log(const OddBotProcess *process);
