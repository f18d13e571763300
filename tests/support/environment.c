#include "tests/support/environment.h"

#include <glib/gstdio.h>
#include <locale.h>

#define COMMA_LOCALE "cs_CZ.UTF-8"

static char *scratch;

static void remove_tree(const char *path)
{
    g_autoptr(GDir) folder =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    (void)g_remove(path);
}

static void remove_scratch(void)
{
    remove_tree(scratch);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks in GLib 2.74. */
void test_init(int *argc, char ***argv)
{
    static const char *const user_folders[] = {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                               "XDG_STATE_HOME"};
    (void)setlocale(LC_ALL, "C.UTF-8");
    scratch = g_dir_make_tmp("oddtown-test-XXXXXX", NULL);
    g_assert_nonnull(scratch);
    g_assert_cmpint(atexit(remove_scratch), ==, 0);
    for (guint i = 0; i < G_N_ELEMENTS(user_folders); i++)
        g_setenv(user_folders[i], scratch, TRUE);
    g_test_init(argc, argv, NULL);
}

char *test_path(const char *name)
{
    char *path = g_build_filename(scratch, "cases", g_test_get_path(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    return path;
}

char *test_write(const char *name, const char *text)
{
    char *path = test_path(name);
    g_autoptr(GError) error = NULL;
    g_file_set_contents(path, text, -1, &error);
    g_assert_no_error(error);
    return path;
}

char *test_read(const char *path)
{
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

void test_enter_comma_locale(void)
{
    g_autofree char *path = test_path("locales/" COMMA_LOCALE);
    g_autofree char *folder = g_path_get_dirname(path);
    const char *command[] = {"localedef", "-i", "cs_CZ", "-f", "UTF-8", path, NULL};
    g_autoptr(GError) error = NULL;
    g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                 &error);
    g_assert_no_error(error);

    g_setenv("LOCPATH", folder, TRUE);
    g_setenv("LC_ALL", COMMA_LOCALE, TRUE);
    g_assert_nonnull(setlocale(LC_NUMERIC, COMMA_LOCALE));
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
}

void test_leave_comma_locale(void)
{
    g_unsetenv("LOCPATH");
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    g_assert_nonnull(setlocale(LC_NUMERIC, "C"));
}
