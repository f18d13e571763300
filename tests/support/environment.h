/* What a test needs around it: scratch files, another locale, and assertions on messages. */
#pragma once

#include <glib.h>

/* Call first, in place of g_test_init(). The XDG folders become scratch ones, deleted at exit. */
void test_init(int *argc, char ***argv);

/* A path in the test case's scratch folder; its parent exists. */
char *test_path(const char *name);

/* Writes a scratch file and returns its path. */
char *test_write(const char *name, const char *text);
char *test_read(const char *path);

/* Compiles a locale with a decimal comma into the scratch folder. Sets LOCPATH and LC_ALL, for
 * child processes, and adopts it in this one. Undo with test_leave_comma_locale(). */
void test_enter_comma_locale(void);
void test_leave_comma_locale(void);

#define assert_contains(text, part)                                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (!strstr((text), (part)))                                                               \
            g_error("%s: “%s” is not in: %s", G_STRLOC, (part), (text));                           \
    }                                                                                              \
    G_STMT_END
