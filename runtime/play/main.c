/* oddtown-play: opens a map and runs the loop of input, ticks and frames. */
#include "runtime/play/input.h"
#include "runtime/play/options.h"
#include "runtime/play/timing.h"
#include "runtime/play/town-view.h"
#include "runtime/play/window.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/pack/pack.h"

#include <epoxy/gl.h>

/* After a longer stall the game skips time rather than race to catch up. */
#define LONGEST_FRAME 0.25

typedef struct {
    OddTownMatch *match;
    OddWindow *window;
    OddScene *scene;
    OddInput input;
} Game;

static void draw(const Game *game)
{
    int size[2];
    odd_window_get_size(game->window, size);
    odd_town_view_draw(game->scene, game->match, game->input.pitch, size);
}

static void play(Game *game)
{
    SDL_SetRelativeMouseMode(SDL_TRUE);
    g_autoptr(GTimer) timer = g_timer_new();
    for (double due = 0; !game->input.quit; odd_input_poll(&game->input)) {
        double elapsed = g_timer_elapsed(timer, NULL);
        g_timer_start(timer);
        due += MIN(elapsed, LONGEST_FRAME);
        while (due >= ODD_TICK_SECONDS) {
            OddCommand commands[ODD_N_SIDES] = {odd_input_take_command(&game->input)};
            odd_town_match_step(game->match, commands);
            due -= ODD_TICK_SECONDS;
        }
        draw(game);
        SDL_GL_SwapWindow(game->window->window);
    }
    draw(game);
}

static void run_frames(const Game *game, const OddPlayOptions *options)
{
    g_autoptr(GArray) ticks = odd_timings_new();
    g_autoptr(GArray) frames = odd_timings_new();
    for (int i = 0; i < options->frames; i++) {
        if (i > 0)
            SDL_GL_SwapWindow(game->window->window);
        gint64 start = g_get_monotonic_time();
        odd_town_match_step(game->match, (OddCommand[ODD_N_SIDES]){0});
        odd_timings_add(ticks, start);

        start = g_get_monotonic_time();
        draw(game);
        glFinish();
        odd_timings_add(frames, start);
    }
    if (!options->json)
        return;

    OddSceneStats stats = odd_scene_stats(game->scene);
    g_autoptr(GString) out = g_string_new("{");
    odd_timings_write(out, "frame_ms", frames);
    odd_timings_write(out, "tick_ms", ticks);
    odd_json_key(out, "draw_calls");
    odd_json_int(out, stats.draw_calls);
    odd_json_key(out, "render_size");
    odd_json_open(out, '[');
    odd_json_int(out, stats.render_width);
    odd_json_int(out, stats.render_height);
    odd_json_close(out, ']');
    g_print("%s}\n", out->str);
}

static OddWorld *open_world(const OddPlayOptions *options, GError **error)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OddTown) town = odd_open_town(options->path, options->map, warnings, error);
    for (guint i = 0; i < warnings->len; i++)
        g_printerr(_("%s: warning: %s\n"), g_get_prgname(), (char *)warnings->pdata[i]);
    return town ? odd_world_new(town, options->path, error) : NULL;
}

static bool run(const OddPlayOptions *options, GError **error)
{
    g_autoptr(OddWorld) world = open_world(options, error);
    if (!world)
        return false;
    const OddPlayStart *start = &options->start;
    int quarter = odd_town_find_quarter(world->town, start->quarter);
    if (start->quarter && quarter < 0)
        return odd_fail(error, ODD_ERROR_USAGE, _("--start: the town has no quarter %d"),
                        start->quarter);
    OddTownRules rules = odd_town_rules_default();
    OddTownSetup setup = {options->seed,
                          {{ODD_TOWN_HUMAN}, {ODD_TOWN_IDLE}},
                          quarter >= 0,
                          {quarter, start->at},
                          start->azimuth};
    g_autoptr(OddTownMatch) match = odd_town_match_new(world, &rules, &setup, error);
    if (!match)
        return false;

    g_autofree char *title = g_strdup_printf(_("%s — Oddtown"), world->town->name);
    g_autoptr(OddWindow) window = odd_window_new(title, options->size, !options->frames, error);
    if (!window)
        return false;
    OddQuality quality =
        options->quality < 0 ? odd_scene_suggest_quality() : (OddQuality)options->quality;
    g_autoptr(OddScene) scene = odd_scene_new(world->town, quality, error);
    if (!scene)
        return false;

    Game game = {match, window, scene};
    if (options->frames)
        run_frames(&game, options);
    else
        play(&game);
    return !options->screenshot || odd_window_save_png(window, options->screenshot, error);
}

int main(int argc, char **argv)
{
    odd_i18n_init();
    g_set_prgname("oddtown-play");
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
