/* Types the commands of the README and the tutorial into a scratch checkout, which has the real
 * `run` script and this build's programs. */
#include "tests/support/display.h"
#include "tests/support/environment.h"
#include "tests/support/page.h"
#include "tests/support/program.h"

#include <unistd.h>

static void link_file(const char *name, const char *target)
{
    g_autofree char *path = test_path(name);
    g_assert_no_errno(symlink(target, path));
}

#define LINK_PROGRAM(path) link_file("build/release/" path, BUILD_ROOT "/" path)

/* The script finds no apt-get, and a ninja with nothing to do. */
static void put_checkout(void)
{
    link_file("run", SOURCE_ROOT "/run");
    put_file("build/release/build.ninja", "");
    link_file("tools/ninja", "/bin/true");
    static const char *const tools[] = {"dirname", "mkdir"};
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++) {
        g_autofree char *name = g_build_filename("tools", tools[i], NULL);
        g_autofree char *real = g_find_program_in_path(tools[i]);
        link_file(name, real);
    }
    LINK_PROGRAM("generator/cli/oddtown");
    LINK_PROGRAM("editor/oddtown-editor");
    LINK_PROGRAM("runtime/play/oddtown-play");
    LINK_PROGRAM("runtime/sim/oddtown-sim");
}

/* A line for `sh -c`. */
static char *in_checkout(const char *command, const char *more)
{
    g_autofree char *path = test_path("."), *checkout = g_shell_quote(path);
    return g_strdup_printf("cd %s && PATH=$PWD/tools exec ./run %s %s", checkout, command, more);
}

static void assert_prints(const char *command, const char *more, const char *expected)
{
    g_autofree char *line = in_checkout(command, more), *quoted = g_shell_quote(line);
    g_autofree char *arguments = g_strconcat("-c ", quoted, NULL);
    program_prints(arguments, expected);
}

static void assert_opens_a_town(const char *command)
{
    g_autofree char *line = in_checkout(command, "");
    g_autoptr(TestDisplay) display = test_display_new(1280, 800);
    test_display_launch(display, (const char *[]){"/bin/sh", "-c", line, NULL});
    test_display_enter_window(display, "Town Graph$");
    test_display_do(display, "key ctrl+q");
    test_display_wait_for_exit(display);
}

/* `command` is what follows "./run". */
static void try_command(const char *command)
{
    g_test_message("./run %s", command);
    if (!*command || g_str_has_prefix(command, "oddtown-editor "))
        assert_opens_a_town(command);
    else if (g_str_has_prefix(command, "oddtown-play "))
        assert_prints(command, "--frames 2 --size 320x180 --quality low --json", "\"hash\"");
    else if (g_str_has_prefix(command, "oddtown-sim "))
        assert_prints(command, "", "Blue wins");
    else if (!g_str_equal(command, "test")) /* which is running now */
        assert_prints(command, "", "");
}

static void test_page(const void *page)
{
    put_checkout();
    g_autofree char *code = test_page_code(page, "sh");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(code), "\n", -1);
    for (char **line = lines; *line; line++) {
        char *command = g_str_has_prefix(*line, "./run") ? *line + strlen("./run") : *line;
        command[strcspn(command, "#")] = '\0';
        try_command(g_strstrip(command));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program("/bin/sh");
    g_setenv("SDL_VIDEODRIVER", "offscreen", TRUE);
    g_test_add_data_func("/docs/commands/of-the-readme-work", SOURCE_ROOT "/README.md", test_page);
    g_test_add_data_func("/docs/commands/of-the-tutorial-work", SOURCE_ROOT "/docs/tutorial.md",
                         test_page);
    return g_test_run();
}
