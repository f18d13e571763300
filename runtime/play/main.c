/* oddtown-play: the game. */
#include "runtime/play/loop.h"
#include "shared/base/i18n.h"
#include "shared/base/process.h"

static void quit(void *app)
{
    ((OddApp *)app)->quit = true;
}

/* A signal ends a measurement at once, and a game as Quit does. */
static void run(const OddPlayOptions *options, GError **error)
{
    g_autoptr(OddApp) app = odd_app_new(options, error);
    if (app && !options->frames)
        odd_process_on_signal(quit, app);
    if (app && (options->frames ? odd_loop_measure : odd_loop_play)(app, error) &&
        odd_app_finish(app, error) && options->screenshot)
        odd_play_window_save_png(app->window, options->screenshot, error);
}

int main(int argc, char **argv)
{
    odd_process_init("oddtown-play");
    g_auto(OddPlayOptions) options = {0};
    g_autoptr(GError) error = NULL;
    bool parsed = odd_play_options_parse(&options, argv, &error);
    if (parsed && options.version)
        g_print("%s %s\n", g_get_prgname(), ODD_VERSION);
    else if (parsed)
        run(&options, &error);
    if (!error)
        return EXIT_SUCCESS;
    g_printerr("%s: %s\n", g_get_prgname(), error->message);
    return !parsed || g_error_matches(error, ODD_ERROR, ODD_ERROR_USAGE) ? 2 : EXIT_FAILURE;
}
