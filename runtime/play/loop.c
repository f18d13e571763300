#include "runtime/play/loop.h"

#include "runtime/match/result.h"
#include "runtime/play/kit/theme.h"
#include "runtime/play/pages/pages.h"
#include "runtime/play/presentation.h"
#include "runtime/play/timeline.h"
#include "runtime/play/timing.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

#include <epoxy/gl.h>

/* In seconds. After a longer stall the game skips time rather than race to catch up. */
#define LONGEST_FRAME 0.25
/* Where nothing waits for the screen, these keep the game from taking a whole core. */
#define SHORTEST_FRAME (1.0 / 250)
#define SHORTEST_MENU_FRAME (1.0 / 60)
/* From the last tick to the end screen. */
#define END_DELAY 1.5
/* After this long, the user is told what holds the match up. */
#define PATIENCE 1.5
/* A notice lies below what a screen shows along its top. */
#define NOTICE_TOP 96.0

static bool is_in_match(const OddApp *app)
{
    return app->session && app->depth == 0;
}

static void declare_page(OddApp *app)
{
    if (app->depth > 0)
        app->pages[app->depth - 1]->declare(app);
}

static void open_match_menu(OddApp *app)
{
    bool over = odd_match_is_over(app->session->match);
    odd_app_open_page(app, over ? &odd_end_page : &odd_pause_page);
    if (over) {
        app->over_for = END_DELAY;
        odd_app_keep_replay(app);
    }
}

static void handle_match_event(OddApp *app, const SDL_Event *event)
{
    OddSession *session = app->session;
    OddScreen *screen = session->screen;
    OddInput *input = app->context.input;
    bool taken =
        (screen->type->handle_event && screen->type->handle_event(screen, event, app->pointer)) ||
        (session->watching &&
         odd_timeline_handle_event(session, app->context.canvas, event, app->pointer));
    bool loses_pad = odd_input_loses_pad(input, event);
    if (!taken)
        odd_input_feed(input, event);

    bool wants_menu = odd_input_take_presses(input, ODD_ACTION_MENU) > 0;
    if (!session->watching) {
        bool looks_away =
            event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        /* The gamepad's button for it has other work in play. */
        bool pauses =
            odd_input_take_presses(input, ODD_ACTION_PAUSE) > 0 && !odd_input_uses_pad(input);
        wants_menu |= looks_away || loses_pad || pauses;
    }
    if (wants_menu)
        open_match_menu(app);
}

static void handle_menu_event(OddApp *app, const SDL_Event *event)
{
    odd_input_feed(app->context.input, event);
    declare_page(app);
    if (odd_menu_feed(app->menu, event, app->pointer))
        declare_page(app);
}

static void handle_event(OddApp *app, const SDL_Event *event)
{
    OddVec share;
    if (odd_play_window_find_pointer(app->window, event, &share)) {
        OddVec size = odd_play_canvas_size(app->context.canvas);
        app->pointer = odd_vec(share.x * size.x, share.y * size.y);
    }
    odd_play_window_note_size(event, app->settings);
    odd_sound_note_event(app->context.sound, event);

    if (event->type == SDL_QUIT) {
        app->quit = true;
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        if (event->type == SDL_DROPFILE)
            odd_app_open_file(app, event->drop.file);
        SDL_free(event->drop.file);
    } else if (is_in_match(app)) {
        handle_match_event(app, event);
    } else {
        handle_menu_event(app, event);
    }
}

static OddFrame frame_of(const OddApp *app, double seconds)
{
    OddFrame frame = {.seconds = seconds, .fraction = 1, .covered = app->depth > 0};
    odd_play_window_get_size(app->window, frame.size);
    if (app->session && odd_session_speed(app->session) > 0) {
        frame.fraction = app->session->due;
        frame.speed = frame.covered ? 0 : odd_session_speed(app->session);
    }
    return frame;
}

static void print_forfeits(const OddMatch *match)
{
    if (match->standing.outcome.end != ODD_END_FORFEIT)
        return;
    g_autofree char *forfeits = odd_match_describe_forfeits(match);
    g_printerr("%s: %s\n", g_get_prgname(), forfeits);
}

static void advance_match(OddApp *app, double seconds)
{
    OddSession *session = app->session;
    bool had_diverged = session->divergence != NULL;
    bool was_over = odd_match_is_over(session->match);
    double waited = session->waited;
    if (session->watching)
        odd_timeline_take_input(session, app->context.input);
    OddFrame frame = frame_of(app, seconds);
    session->screen->type->update(session->screen, &frame);
    odd_session_advance(session, seconds);

    if (session->divergence && !had_diverged)
        odd_play_notice_post(&app->notice, ODD_NOTICE_FAULT,
                             _("The replay does not play out as it was recorded"),
                             session->divergence->message);
    if (waited < PATIENCE && session->waited >= PATIENCE)
        odd_play_notice_post(&app->notice, ODD_NOTICE_NEWS, _("Waiting for a bot"),
                             _("The match goes on when it answers."));
    if (!was_over)
        print_forfeits(session->match);
    if (!odd_match_is_over(session->match)) {
        app->over_for = 0;
    } else if (app->over_for < END_DELAY) {
        app->over_for += seconds;
        if (app->over_for >= END_DELAY)
            open_match_menu(app);
    }
}

static void draw(OddApp *app, const OddFrame *frame)
{
    OddPlayCanvas *canvas = app->context.canvas;
    odd_play_canvas_begin(canvas, frame->size);
    OddScreen *screen = app->session ? app->session->screen : app->backdrop;
    if (screen) {
        screen->type->draw(screen, frame);
    } else {
        OddColour ground = ODD_THEME_RAISED;
        glClearColor(ground.red, ground.green, ground.blue, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    OddBounds room = {{0, NOTICE_TOP}, odd_play_canvas_size(canvas)};
    if (app->depth > 0) {
        declare_page(app);
        odd_menu_draw(app->menu, odd_input_uses_pad(app->context.input));
        if (app->pages[app->depth - 1]->draw)
            app->pages[app->depth - 1]->draw(app);
        room = odd_menu_beside(app->menu);
    } else if (app->session && app->session->watching) {
        odd_timeline_draw(app->session, canvas, app->context.input);
    }
    odd_play_notice_draw(&app->notice, canvas, room, frame->seconds);
}

static void dress_window(const OddApp *app)
{
    if (!is_in_match(app)) {
        odd_play_window_set_title(
            app->window, app->depth > 1 || app->session ? odd_menu_title(app->menu) : NULL);
        odd_play_window_take_input(false, odd_menu_takes_text(app->menu));
        return;
    }
    const OddArena *arena = app->session->match->arena;
    const OddScreen *screen = app->session->screen;
    odd_play_window_take_input(screen->type->wants_mouse(screen), false);
    odd_play_window_set_title(app->window, odd_arena_title(arena));
}

void odd_loop_frame(OddApp *app, double seconds)
{
    for (SDL_Event event; !app->quit && SDL_PollEvent(&event);) {
        handle_event(app, &event);
        /* So the events that follow a press on Play belong to the match. */
        if (app->wish != ODD_WISH_NONE)
            odd_app_keep_up(app);
    }
    odd_app_keep_up(app);
    odd_sound_keep_up(app->context.sound, seconds);
    if (is_in_match(app)) {
        advance_match(app, seconds);
    } else {
        declare_page(app);
        if (odd_menu_wait(app->menu, seconds))
            declare_page(app);
    }
    OddFrame frame = frame_of(app, seconds);
    draw(app, &frame);
    dress_window(app);
}

bool odd_loop_play(OddApp *app, GError **error)
{
    if (!odd_play_window_is_seen())
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("there is no display to open a window on; --frames draws without one"));
    g_autoptr(GTimer) timer = g_timer_new();
    for (odd_loop_frame(app, 0); !app->quit;) {
        SDL_GL_SwapWindow(app->window->window);
        double spare = (is_in_match(app) ? SHORTEST_FRAME : SHORTEST_MENU_FRAME) -
                       g_timer_elapsed(timer, NULL);
        if (spare > 0)
            SDL_Delay((Uint32)(1000 * spare));
        double seconds = g_timer_elapsed(timer, NULL);
        g_timer_start(timer);
        odd_loop_frame(app, MIN(seconds, LONGEST_FRAME));
    }
    return true;
}

static void print_report(const OddApp *app, GArray *frames, GArray *ticks)
{
    const OddScreen *screen = app->session->screen;
    const OddMatch *match = app->session->match;
    OddScreenStats stats = screen->type->stats(screen);
    g_autoptr(GString) out = g_string_new("{");
    odd_timings_write(out, "frame_ms", frames);
    odd_timings_write(out, "tick_ms", ticks);
    odd_json_int_member(out, "draw_calls",
                        stats.draw_calls + odd_play_canvas_draw_calls(app->context.canvas));
    odd_json_open_member(out, "render_size", '[');
    odd_json_int(out, stats.render_size[0]);
    odd_json_int(out, stats.render_size[1]);
    odd_json_close(out, ']');
    odd_json_int_member(out, "tick", match->standing.tick);
    odd_json_key(out, "hash");
    odd_json_hash(out, odd_match_hash(match));
    g_print("%s}\n", out->str);
}

bool odd_loop_measure(OddApp *app, GError **error)
{
    OddSession *session = app->session;
    g_autoptr(GArray) ticks = odd_timings_new();
    g_autoptr(GArray) frames = odd_timings_new();
    for (int i = 0; i < app->options->skip; i++)
        odd_session_step(session);
    for (int i = 0; i < app->options->frames; i++) {
        if (i > 0)
            SDL_GL_SwapWindow(app->window->window);
        gint64 start = g_get_monotonic_time();
        odd_session_step(session);
        odd_timings_add(ticks, start);

        start = g_get_monotonic_time();
        OddFrame frame = frame_of(app, ODD_TICK_SECONDS);
        frame.fraction = 1;
        session->screen->type->update(session->screen, &frame);
        draw(app, &frame);
        glFinish();
        odd_timings_add(frames, start);
    }
    print_forfeits(session->match);
    if (session->divergence)
        g_propagate_error(error, g_error_copy(session->divergence));
    else if (app->options->json)
        print_report(app, frames, ticks);
    return !session->divergence;
}
