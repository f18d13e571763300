#include "shared/base/terminal.h"

#include "shared/base/i18n.h"
#include "shared/base/temporary.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

/* A byte that is no UTF-8 counts as Latin-1, as it does for an old terminal. */
static char *printable(const char *text, gsize size, bool keeps_lines)
{
    GString *out = g_string_sized_new(size);
    for (const char *at = text, *next; at < text + size; at = next) {
        gunichar code = g_utf8_get_char_validated(at, text + size - at);
        bool is_valid = g_unichar_validate(code);
        code = is_valid ? code : (guchar)*at;
        next = is_valid ? g_utf8_next_char(at) : at + 1;
        if (g_unichar_iscntrl(code) && !(keeps_lines && (code == '\n' || code == '\t')))
            g_string_append_printf(out, "\\u%04x", code);
        else
            g_string_append_len(out, at, next - at);
    }
    return g_string_free(out, FALSE);
}

char *odd_printable_lines(const char *text, gsize size)
{
    return printable(text, size, true);
}

char *odd_printable_name(const char *text)
{
    return printable(text, strlen(text), false);
}

/* A reader that has had enough, as `head` has, needs no explanation. */
static void give_up(void)
{
    int code = errno;
    if (code != EPIPE)
        g_printerr(_("The output could not be written: %s\n"), g_strerror(code));
    odd_temporary_remove_all();
    _exit(EXIT_FAILURE);
}

static void print_out(const char *text)
{
    g_autofree char *shown = odd_printable_lines(text, strlen(text));
    if (fputs(shown, stdout) == EOF)
        give_up();
}

static void print_error(const char *text)
{
    g_autofree char *shown = odd_printable_lines(text, strlen(text));
    (void)fputs(shown, stderr);
}

void odd_terminal_flush(void)
{
    if (fflush(stdout) != 0)
        give_up();
}

void odd_terminal_init(void)
{
    g_set_print_handler(print_out);
    g_set_printerr_handler(print_error);
    (void)atexit(odd_terminal_flush);
}
