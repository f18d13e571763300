/* Each program here would run for hours, so a test that ends shows that the signal ended it. */
#include "tests/programs/scripts.h"

#include <gio/gio.h>
#include <signal.h>

#define ENDLESS_SIM "oddtown-sim a.town.json --seeds 1..100000000 --trace out >/dev/null"

static const int signals[] = {SIGINT, SIGTERM, SIGHUP};

static bool has_temporary_file(void)
{
    g_autofree char *names = shell_output("ls | grep '^out\\.' || true", 0, NULL);
    return *names;
}

/* Returns when the program is writing its output. */
static GSubprocess *start(const char *script)
{
    g_autofree char *folder = test_path(".");
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(0);
    g_subprocess_launcher_set_cwd(launcher, folder);
    GSubprocess *process = g_subprocess_launcher_spawn(launcher, NULL, "sh", "-c", script, NULL);
    while (!has_temporary_file()) {
        g_assert_nonnull(g_subprocess_get_identifier(process));
        g_usleep(G_USEC_PER_SEC / 100);
    }
    return process;
}

static void assert_ends(GSubprocess *process, int number)
{
    g_subprocess_send_signal(process, number);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
    g_assert_true(g_subprocess_get_if_signaled(process));
    g_assert_cmpint(g_subprocess_get_term_sig(process), ==, number);
    g_assert_false(has_temporary_file());
}

static void signal_leaves_the_old_file(const void *command)
{
    put_maps();
    shell_succeeds("oddtown-sim a.town.json --max-seconds 2 --trace old >/dev/null; cp old out");
    g_autofree char *script = g_strconcat("exec ", command, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        g_autoptr(GSubprocess) process = start(script);
        assert_ends(process, signals[i]);
        g_assert_true(files_equal("old", "out"));
    }
}

/* As nohup asks. A hang-up that counted would be the signal that ends it. */
static void ignored_signal_stays_ignored(void)
{
    put_maps();
    g_autoptr(GSubprocess) process = start("trap '' HUP; exec " ENDLESS_SIM);
    g_subprocess_send_signal(process, SIGHUP);
    shell_succeeds("size=$(cat out.* | wc -c)\n"
                   "while [ $(cat out.* | wc -c) -lt $((size + 1000000)) ]; do\n"
                   "  test -e out.*; sleep 0.05\n"
                   "done");
    assert_ends(process, SIGTERM);
}

int main(int argc, char **argv)
{
    scripts_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        (void)signal(signals[i], SIG_DFL);
    g_test_add_data_func("/signals/end-the-simulator-and-leave-the-old-file", ENDLESS_SIM,
                         signal_leaves_the_old_file);
    g_test_add_data_func("/signals/end-a-run-of-frames-likewise",
                         "oddtown-play a.town.json --size 64x64 --frames 2000000000 --trace out",
                         signal_leaves_the_old_file);
    g_test_add_func("/signals/one-that-is-ignored-stays-so", ignored_signal_stays_ignored);
    return g_test_run();
}
