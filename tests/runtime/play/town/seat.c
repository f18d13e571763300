#include "tests/runtime/play/town/seat.h"

#include "runtime/play/town/town-screen.h"

#include <epoxy/gl.h>

TestSeat *test_seat_new(const OddTown *town, const OddTownRules *rules, const OddSetup *setup,
                        int width, int height)
{
    static const char *const hints[] = {"town-controls", "town-flags", "town-mirrors", "town-gates",
                                        "town-dying"};
    g_autoptr(GError) error = NULL;
    g_autoptr(OddArena) arena = odd_town_game_arena(town, NULL, NULL, &error);
    g_assert_no_error(error);
    /* A match is the only way to the arena's rules. */
    g_autoptr(OddMatch) trial = odd_match_new(arena, setup, &error);
    g_assert_no_error(error);
    *(OddTownRules *)odd_town_game_match(trial)->rules = *rules;
    OddMatch *whole = odd_match_new(arena, setup, NULL);
    TestSeat *seat = g_new(TestSeat, 1);
    *seat = (TestSeat){test_gl_new(width, height), whole, odd_content_default(), whole->state,
                       .frame = {{width, height}, 1, ODD_TICK_SECONDS, 1}};

    OddSettings *settings = odd_settings_new();
    for (guint i = 0; i < G_N_ELEMENTS(hints); i++)
        odd_settings_note_seen(settings, hints[i]);
    seat->context = (OddScreenContext){.settings = settings,
                                       .input = odd_input_new(settings),
                                       .canvas = odd_play_canvas_new(&error),
                                       .content = &seat->content,
                                       .clock = &seat->clock,
                                       .arena = arena,
                                       .match = whole,
                                       .side = odd_setup_person(setup),
                                       .watching = odd_setup_person(setup) == ODD_NO_SIDE};
    g_assert_no_error(error);
    seat->screen = odd_town_screen_new(&seat->context, &error);
    g_assert_no_error(error);
    return seat;
}

void test_seat_free(TestSeat *seat)
{
    odd_screen_free(seat->screen);
    odd_play_canvas_free(seat->context.canvas);
    odd_input_free(seat->context.input);
    odd_settings_free(seat->context.settings);
    odd_match_free(seat->whole);
    test_gl_free(seat->gl);
    g_free(seat);
}

void test_seat_hold(TestSeat *seat, OddPlayAction action, bool down)
{
    OddBinding binding = seat->context.settings->bindings[action][0];
    SDL_Event event = {0};
    if (binding.kind == ODD_BINDING_KEY) {
        event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
        event.key.keysym.scancode = binding.code;
    } else if (binding.kind == ODD_BINDING_MOUSE) {
        event.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        event.button.button = (Uint8)binding.code;
    } else if (down) {
        event.type = SDL_MOUSEWHEEL;
        event.wheel.y = binding.code;
    }
    odd_input_feed(seat->context.input, &event);
}

void test_seat_tap(TestSeat *seat, OddPlayAction action)
{
    test_seat_hold(seat, action, true);
    test_seat_hold(seat, action, false);
    seat->screen->type->update(seat->screen, &seat->frame);
}

void test_seat_play(TestSeat *seat, int ticks)
{
    const OddScreenType *type = seat->screen->type;
    for (int i = 0; i < ticks; i++) {
        OddIntent given[ODD_MAX_SEATS] = {0};
        type->update(seat->screen, &seat->frame);
        if (!seat->context.watching)
            given[seat->context.side].command = type->take_command(seat->screen);
        odd_match_step(seat->whole, given);
        type->see_tick(seat->screen);
    }
}

void test_seat_draw(TestSeat *seat)
{
    odd_play_canvas_begin(seat->context.canvas, seat->frame.size);
    seat->screen->type->draw(seat->screen, &seat->frame);
    g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);
}

TestPicture *test_seat_picture(TestSeat *seat)
{
    const int *size = seat->frame.size;
    test_seat_draw(seat);
    TestPicture *picture = g_new(TestPicture, 1);
    *picture = (TestPicture){size[0], size[1], odd_scene_read_pixels(size[0], size[1])};
    return picture;
}
