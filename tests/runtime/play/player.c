#include "tests/runtime/play/player.h"

#include "runtime/play/menu/menu-parts.h"
#include "tests/support/environment.h"

#include <glib/gstdio.h>

/* Generous, for a sanitised build on a busy machine. Only a failing test waits so long. */
#define PATIENCE (90 * G_TIME_SPAN_SECOND)

TestPlayer *test_player_new(const char *arguments)
{
    g_autofree char *any_file = test_path("file");
    g_autofree char *folder = g_path_get_dirname(any_file);
    g_assert_no_errno(g_chdir(folder));
    g_setenv("SDL_VIDEODRIVER", "offscreen", TRUE);
    g_setenv("SDL_AUDIODRIVER", "dummy", FALSE);
    /* An unseen window never has the focus. */
    g_setenv(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", TRUE);

    g_autofree char *line = g_strconcat("oddtown-play --size 160x90 ", arguments, NULL);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
    TestPlayer *player = g_new0(TestPlayer, 1);
    g_autoptr(GError) error = NULL;
    if (odd_play_options_parse(&player->options, words, &error))
        player->app = odd_app_new(&player->options, &error);
    g_assert_no_error(error);
    test_player_pass(player, 0);
    return player;
}

void test_player_free(TestPlayer *player)
{
    g_autoptr(GError) error = NULL;
    odd_app_finish(player->app, &error);
    g_assert_no_error(error);
    odd_app_free(player->app);
    odd_play_options_clear(&player->options);
    g_free(player);
}

void test_player_pass(TestPlayer *player, double seconds)
{
    odd_loop_frame(player->app, seconds);
}

void test_player_wait(TestPlayer *player, gint64 since, const char *what)
{
    if (g_get_monotonic_time() - since > PATIENCE)
        g_error("Gave up waiting for %s", what);
    test_player_pass(player, 0.1);
}

static void push(SDL_Event event)
{
    g_assert_cmpint(SDL_PushEvent(&event), ==, 1);
}

static void push_key(const char *name, bool down)
{
    SDL_Scancode code = SDL_GetScancodeFromName(name);
    g_assert_cmpint(code, !=, SDL_SCANCODE_UNKNOWN);
    push((SDL_Event){
        .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {code, SDL_GetKeyFromScancode(code)}}});
}

void test_player_tap(TestPlayer *player, const char *keys)
{
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    for (char **name = names; *name; name++) {
        push_key(*name, true);
        push_key(*name, false);
    }
    test_player_pass(player, 0);
}

void test_player_hold(TestPlayer *player, const char *key, bool down)
{
    push_key(key, down);
    test_player_pass(player, 0);
}

void test_player_type(TestPlayer *player, const char *text)
{
    SDL_Event event = {SDL_TEXTINPUT};
    g_strlcpy(event.text.text, text, sizeof event.text.text);
    push(event);
    test_player_pass(player, 0);
}

void test_player_click(TestPlayer *player, double x, double y)
{
    const int *size = player->options.size;
    SDL_MouseButtonEvent click = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                  .x = (int)(x * size[0]), .y = (int)(y * size[1])};
    push((SDL_Event){.button = click});
    click.type = SDL_MOUSEBUTTONUP;
    push((SDL_Event){.button = click});
    test_player_pass(player, 0);
}

void test_player_focus(TestPlayer *player, const char *label)
{
    g_assert_nonnull(test_player_page(player));
    const GArray *rows = player->app->menu->rows;
    push_key("Home", true);
    for (guint i = 0; i < rows->len; i++) {
        if (g_str_equal(g_array_index(rows, OddMenuRow, i).label, label)) {
            test_player_pass(player, 0);
            return;
        }
        push_key("Down", true);
    }
    g_error("The page “%s” has no row “%s”", test_player_page(player), label);
}

void test_player_choose(TestPlayer *player, const char *label)
{
    test_player_focus(player, label);
    test_player_tap(player, "Return");
}

const char *test_player_page(const TestPlayer *player)
{
    return player->app->depth > 0 ? odd_menu_title(player->app->menu) : NULL;
}

const OddMatch *test_player_match(const TestPlayer *player)
{
    g_assert_nonnull(player->app->session);
    return player->app->session->match;
}

const OddPerson *test_player_blue(const TestPlayer *player)
{
    return &odd_town_game_match(test_player_match(player))->people[ODD_BLUE];
}
