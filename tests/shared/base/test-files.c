#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/output.h"
#include "tests/support/environment.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static void file_past_the_limit_is_refused(void)
{
    g_autofree char *path = test_write("big", "");
    g_assert_no_errno(truncate(path, (3 << 20) + 1));
    g_autoptr(GError) error = NULL;
    g_assert_null(odd_file_read(path, 3 << 20, &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_LIMIT);
    assert_contains(error->message, "big: the file is larger than the limit of 3 MB");
}

static void saving_keeps_a_link_and_the_mode(void)
{
    g_autofree char *path = test_write("map", "old");
    g_autofree char *link = test_path("link");
    g_assert_no_errno(g_chmod(path, 0600));
    g_assert_no_errno(symlink("map", link));

    g_assert_true(odd_file_write(link, "new", 3, NULL));
    g_autofree char *text = test_read(path);
    g_assert_cmpstr(text, ==, "new");
    GStatBuf status;
    g_assert_no_errno(g_stat(path, &status));
    g_assert_cmpint(status.st_mode & 0777, ==, 0600);
}

static void failed_save_leaves_the_old_file(void)
{
    g_autofree char *path = test_write("map", "old");
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    (void)signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}));
    g_autoptr(GError) error = NULL;
    bool written = odd_file_write(path, "too long", 8, &error);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

    g_assert_false(written);
    assert_contains(error->message, "map was not written");
    g_autofree char *text = test_read(path);
    g_assert_cmpstr(text, ==, "old");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/base/file/past-the-limit-is-refused", file_past_the_limit_is_refused);
    g_test_add_func("/base/file/saving-keeps-a-link-and-the-mode",
                    saving_keeps_a_link_and_the_mode);
    g_test_add_func("/base/file/failed-save-leaves-the-old-file", failed_save_leaves_the_old_file);
    return g_test_run();
}
