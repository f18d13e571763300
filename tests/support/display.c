#include "tests/support/display.h"

#include "tests/support/environment.h"

#include <signal.h>
#include <string.h>
#include <sys/prctl.h>

/* Generous, for a sanitised build on a busy machine. Only a failing test waits so long. */
#define PATIENCE (90 * G_TIME_SPAN_SECOND)
#define POLL_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

/* The places of the big-endian 32-bit words in the header of an XWD image. */
enum {
    XWD_HEADER_SIZE = 0,
    XWD_BYTES_PER_LINE = 12,
    XWD_COLOUR_COUNT = 19,
    XWD_COLOUR_SIZE = 12, /* the bytes of each colour between the header and the pixels */
};

struct TestDisplay {
    GSubprocessLauncher *launcher;
    GSubprocess *server, *program;
    GMappedFile *screen; /* the server's own pixels, live */
    int width, height;
    char *log;            /* the path of the program's standard error, or NULL */
    const char *forgiven; /* in that */
};

static void die_with_parent(void *data)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static GSubprocess *spawn(TestDisplay *display, GSubprocessFlags flags,
                          const char *const *arguments)
{
    g_autoptr(GError) error = NULL;
    g_subprocess_launcher_set_flags(display->launcher, flags);
    GSubprocess *process = g_subprocess_launcher_spawnv(display->launcher, arguments, &error);
    g_assert_no_error(error);
    return process;
}

static const char *const settings[][2] = {
    {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
    {"GDK_BACKEND", "x11"},
    {"GDK_DEBUG", "gl-disable"}, /* GTK 4.8's way to do without OpenGL */
    {"GDK_DISABLE", "gl"},       /* and GTK 4.18's */
    {"GDK_SCALE", "1"},
    {"GIO_USE_VFS", "local"},
    {"GIO_USE_VOLUME_MONITOR", "unix"},
    {"GSETTINGS_BACKEND", "memory"},
    {"GTK_A11Y", "none"},
    {"GTK_IM_MODULE", "simple"},
    {"G_DEBUG", "fatal-warnings"},
    {"SDL_AUDIODRIVER", "dummy"},
    {"SDL_VIDEODRIVER", "x11"},
};

static void isolate(GSubprocessLauncher *launcher, const char *home)
{
    static const char *const own_folders[] = {"HOME",          "XDG_CACHE_HOME",  "XDG_CONFIG_HOME",
                                              "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "XDG_STATE_HOME"};
    static const char *const unwanted[] = {"GSK_RENDERER", "GTK_THEME", "WAYLAND_DISPLAY",
                                           "XDG_CONFIG_DIRS", "XDG_DATA_DIRS"};
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        g_subprocess_launcher_setenv(launcher, settings[i][0], settings[i][1], TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(own_folders); i++)
        g_subprocess_launcher_setenv(launcher, own_folders[i], home, TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(unwanted); i++)
        g_subprocess_launcher_unsetenv(launcher, unwanted[i]);
}

TestDisplay *test_display_new(int width, int height)
{
    g_autofree char *screen = test_path("display/Xvfb_screen0");
    g_autofree char *folder = g_path_get_dirname(screen);
    g_autofree char *size = g_strdup_printf("%dx%dx24", width, height);
    TestDisplay *display = g_new(TestDisplay, 1);
    *display = (TestDisplay){g_subprocess_launcher_new(0), .width = width, .height = height};
    g_subprocess_launcher_set_child_setup(display->launcher, die_with_parent, NULL, NULL);
    isolate(display->launcher, folder);
    /* GTK 4.8 leaks a date whenever it drops the recent files that are too old. */
    g_free(test_write("display/gtk-4.0/settings.ini", "[Settings]\ngtk-recent-files-max-age=-1\n"));

    /* The server chooses a free number, and prints it once it is ready. */
    display->server =
        spawn(display, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
              (const char *[]){"Xvfb", "-displayfd", "1", "-screen", "0", size, "-fbdir", folder,
                               "-noreset", "-nolisten", "tcp", "-nocursor", NULL});
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(display->server));
    g_autofree char *number = g_data_input_stream_read_line(output, NULL, NULL, NULL);
    g_assert_nonnull(number);
    g_autofree char *name = g_strconcat(":", number, NULL);
    g_subprocess_launcher_setenv(display->launcher, "DISPLAY", name, TRUE);

    g_autoptr(GError) error = NULL;
    display->screen = g_mapped_file_new(screen, FALSE, &error);
    g_assert_no_error(error);
    return display;
}

static void stop(GSubprocess *process)
{
    g_subprocess_send_signal(process, SIGTERM);
    g_subprocess_wait(process, NULL, NULL);
    g_object_unref(process);
}

static void check_log(TestDisplay *display)
{
    g_autofree char *path = g_steal_pointer(&display->log);
    g_autofree char *text = path ? test_read(path) : g_strdup("");
    g_printerr("%s", text);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_regex_match_simple("(WARNING|CRITICAL) \\*\\*", *line, 0, 0))
            g_assert_nonnull(strstr(*line, display->forgiven));
}

void test_display_free(TestDisplay *display)
{
    g_clear_pointer(&display->program, stop);
    check_log(display);
    stop(display->server);
    g_mapped_file_unref(display->screen);
    g_object_unref(display->launcher);
    g_free(display);
}

void test_display_adopt(TestDisplay *display)
{
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        g_setenv(settings[i][0], settings[i][1], TRUE);
    g_setenv("DISPLAY", g_subprocess_launcher_getenv(display->launcher, "DISPLAY"), TRUE);
}

void test_display_launch(TestDisplay *display, const char *const *arguments)
{
    g_assert_null(display->program);
    display->program = spawn(display, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, arguments);
}

void test_display_launch_forgiving(TestDisplay *display, const char *const *arguments,
                                   const char *forgiven)
{
    check_log(display);
    display->log = test_write("display/log", "");
    display->forgiven = forgiven;
    g_subprocess_launcher_set_flags(display->launcher, G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_set_stderr_file_path(display->launcher, display->log);
    g_subprocess_launcher_unsetenv(display->launcher, "G_DEBUG");
    test_display_launch(display, arguments);
    g_subprocess_launcher_set_stderr_file_path(display->launcher, NULL);
    g_subprocess_launcher_setenv(display->launcher, "G_DEBUG", "fatal-warnings", TRUE);
}

static bool is_running(GSubprocess *process)
{
    return g_subprocess_get_identifier(process) != NULL;
}

void test_display_pause(TestDisplay *display, gint64 since, const char *what)
{
    bool has_ended = display->program && !is_running(display->program);
    if (has_ended || g_get_monotonic_time() - since > PATIENCE) {
        check_log(display);
        g_error(has_ended ? "The program ended during the wait for %s" : "Gave up waiting for %s",
                what);
    }
    g_usleep(POLL_INTERVAL);
}

void test_display_wait_for_exit(TestDisplay *display)
{
    g_autoptr(GSubprocess) program = g_steal_pointer(&display->program);
    test_wait_until(display, !is_running(program));
    check_log(display);
    g_autoptr(GError) error = NULL;
    g_subprocess_wait_check(program, NULL, &error);
    g_assert_no_error(error);
}

void test_display_kill(TestDisplay *display, int number)
{
    g_autoptr(GSubprocess) program = g_steal_pointer(&display->program);
    g_subprocess_send_signal(program, number);
    g_subprocess_wait(program, NULL, NULL);
    g_assert_true(g_subprocess_get_if_signaled(program));
    g_assert_cmpint(g_subprocess_get_term_sig(program), ==, number);
}

/* What it printed, to g_free(), or NULL if it failed. */
static char *xdotool(TestDisplay *display, const char *const *arguments)
{
    g_autoptr(GSubprocess) process = spawn(
        display, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, arguments);
    g_autofree char *output = NULL;
    g_assert_true(g_subprocess_communicate_utf8(process, NULL, NULL, &output, NULL, NULL));
    return g_subprocess_get_successful(process) ? g_steal_pointer(&output) : NULL;
}

void test_display_do(TestDisplay *display, const char *format, ...)
{
    g_autoptr(GString) line = g_string_new("xdotool ");
    va_list values;
    va_start(values, format);
    g_string_append_vprintf(line, format, values);
    va_end(values);

    g_auto(GStrv) arguments = NULL;
    g_assert_true(g_shell_parse_argv(line->str, NULL, &arguments, NULL));
    g_autofree char *output = xdotool(display, (const char *const *)arguments);
    if (!output)
        g_error("This failed: %s", line->str);
}

void test_display_click(TestDisplay *display, TestPixel at)
{
    test_display_do(display, "mousemove %d %d click 1", at.x, at.y);
}

void test_display_hold(TestDisplay *display, TestPixel from, TestPixel to)
{
    test_display_do(display, "mousemove %d %d mousedown 1 mousemove %d %d mousemove %d %d", from.x,
                    from.y, (from.x + to.x) / 2, (from.y + to.y) / 2, to.x, to.y);
}

void test_display_drag(TestDisplay *display, TestPixel from, TestPixel to)
{
    test_display_hold(display, from, to);
    test_display_do(display, "mouseup 1");
}

/* The window's id, or 0. */
static guint64 find_window(TestDisplay *display, const char *pattern)
{
    g_autofree char *ids = xdotool(
        display, (const char *[]){"xdotool", "search", "--onlyvisible", "--name", pattern, NULL});
    return ids ? g_ascii_strtoull(ids, NULL, 10) : 0;
}

bool test_display_has_window(TestDisplay *display, const char *pattern)
{
    return find_window(display, pattern) != 0;
}

void test_display_enter_window(TestDisplay *display, const char *pattern)
{
    guint64 window;
    for (gint64 since = g_get_monotonic_time(); !(window = find_window(display, pattern));)
        test_display_pause(display, since, pattern);
    test_display_do(display,
                    "mousemove --window %" G_GUINT64_FORMAT " --polar 0 0"
                    " windowfocus --sync %" G_GUINT64_FORMAT,
                    window, window);
}

bool test_display_has_title(TestDisplay *display, const char *class, const char *title)
{
    g_autofree char *line =
        xdotool(display, (const char *[]){"xdotool", "search", "--onlyvisible", "--class", class,
                                          "getwindowname", NULL});
    return line && g_str_equal(g_strchomp(line), title);
}

static const guint32 *screen_row(const TestDisplay *display, int y)
{
    const char *image = g_mapped_file_get_contents(display->screen);
    const guint32 *header = (const guint32 *)image;
    return (const guint32 *)(image + g_ntohl(header[XWD_HEADER_SIZE]) +
                             g_ntohl(header[XWD_COLOUR_COUNT]) * XWD_COLOUR_SIZE +
                             g_ntohl(header[XWD_BYTES_PER_LINE]) * (guint)y);
}

guint32 test_display_colour(TestDisplay *display, TestPixel at)
{
    g_assert_true(at.x >= 0 && at.x < display->width && at.y >= 0 && at.y < display->height);
    return screen_row(display, at.y)[at.x] & 0xffffff;
}

static bool scan(TestDisplay *display, guint32 colour, TestPixel corners[2])
{
    corners[0] = (TestPixel){display->width, display->height};
    corners[1] = (TestPixel){-1, -1};
    for (int y = 0; y < display->height; y++) {
        const guint32 *row = screen_row(display, y);
        for (int x = 0; x < display->width; x++) {
            if ((row[x] & 0xffffff) != colour)
                continue;
            corners[0] = (TestPixel){MIN(corners[0].x, x), MIN(corners[0].y, y)};
            corners[1] = (TestPixel){MAX(corners[1].x, x), y};
        }
    }
    return corners[1].x >= 0;
}

/* A frame reaches the screen in strips, so a single look may catch half of one. */
bool test_display_find_colour(TestDisplay *display, guint32 colour, TestPixel corners[2])
{
    TestPixel earlier[2];
    if (!scan(display, colour, earlier))
        return false;
    test_display_do(display, "getmouselocation");
    return scan(display, colour, corners) && memcmp(earlier, corners, sizeof earlier) == 0;
}

bool test_display_find_middle(TestDisplay *display, guint32 colour, TestPixel *middle)
{
    TestPixel corners[2];
    if (!test_display_find_colour(display, colour, corners))
        return false;
    *middle = (TestPixel){(corners[0].x + corners[1].x) / 2, (corners[0].y + corners[1].y) / 2};
    return true;
}

bool test_display_shows_colour(TestDisplay *display, guint32 colour)
{
    TestPixel corners[2];
    return test_display_find_colour(display, colour, corners);
}
