/* The menus, the timeline, the gamepad and --reload. */
#include "runtime/play/archive.h"
#include "runtime/play/menu/menu-parts.h"
#include "shared/pack/pack-builder.h"
#include "tests/runtime/play/lanes/duel.h"
#include "tests/runtime/play/player.h"
#include "tests/runtime/play/quick-rules.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <glib/gstdio.h>
#include <utime.h>

#define RING "ring.town.json"

static void put_ring(guint quarters)
{
    g_autoptr(OddTown) town = test_ring(quarters, 40);
    put_town(RING, town);
}

/* On a ring of three, and with the settings' defaults. */
static TestPlayer *player_new(const char *arguments)
{
    g_autofree char *settings = odd_settings_path();
    (void)g_remove(settings);
    put_ring(3);
    put_quick_rules();
    return test_player_new(arguments);
}

static OddTick tick(const TestPlayer *player)
{
    return test_player_match(player)->standing.tick;
}

static const OddWorld *world(const TestPlayer *player)
{
    return odd_town_game_world(test_player_match(player)->arena);
}

static bool has_sought(const TestPlayer *player)
{
    return player->app->session->target == ODD_NOT_SEEKING;
}

static void plays_the_chosen_map_and_level(void)
{
    g_autoptr(OddTown) two = test_ring(2, 40);
    g_autoptr(OddTown) four = test_ring(4, 40);
    g_free(four->name);
    four->name = g_strdup("Four Corners");
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_autofree char *path = test_path("rings.oddpack");
    g_assert_true(odd_pack_builder_add_town(builder, "few", two, NULL));
    g_assert_true(odd_pack_builder_add_town(builder, "many", four, NULL));
    g_assert_true(odd_pack_builder_save(builder, path, NULL));

    g_autoptr(TestPlayer) player = player_new("rings.oddpack");
    test_player_choose(player, "Maps");
    test_player_choose(player, "Four Corners");
    test_player_choose(player, "Level");
    test_player_choose(player, "Play");
    test_play_until(player, player->app->session);
    g_assert_cmpuint(world(player)->n_quarters, ==, 4);
    g_assert_cmpstr(test_player_match(player)->setup.seats[ODD_BLUE].name, ==, ODD_HUMAN);
    g_assert_cmpstr(test_player_match(player)->setup.seats[ODD_YELLOW].name, ==, "planner:hard");
}

static void examples_are_on_offer(void)
{
    g_autoptr(OddTown) five = test_ring(5, 40);
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_autofree char *path = test_path("examples/five.oddpack");
    g_assert_true(odd_pack_builder_add_town(builder, "pentagon", five, NULL));
    g_assert_true(odd_pack_builder_save(builder, path, NULL));
    put_file("examples/broken.oddpack", "no zip");

    g_setenv("ODDTOWN_EXAMPLES", "examples", TRUE);
    g_autoptr(TestPlayer) player = player_new(RING);
    g_setenv("ODDTOWN_EXAMPLES", "", TRUE);
    g_assert_cmpuint(player->app->examples->len, ==, 1);
    test_player_choose(player, "Examples");
    test_player_tap(player, "Return");
    test_player_choose(player, five->name);
    test_player_choose(player, "Play");
    test_play_until(player, player->app->session);
    g_assert_cmpuint(world(player)->n_quarters, ==, 5);
}

static void random_town_is_the_generators(void)
{
    g_autoptr(TestPlayer) player = player_new(RING " --seed 4");
    test_player_choose(player, "Random town");
    test_player_type(player, "2");
    test_player_tap(player, "Down Left Left Left Left");
    test_player_focus(player, "Gun boxes");
    test_player_tap(player, "Right Down Left");
    test_player_choose(player, "Play");
    test_play_until(player, player->app->session);

    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    options.gun_boxes = 4;
    options.heal_boxes = 0;
    g_autoptr(OddTown) town = odd_town_generate(42, &options, &(OddGenerateControl){0}, NULL);
    g_autofree char *expected = test_town_text(town);
    g_autofree char *played = test_town_text(world(player)->town);
    g_assert_true(g_str_equal(played, expected));
}

static void pause_stops_the_match(void)
{
    g_autoptr(TestPlayer) player = player_new(RING);
    /* The first row, by the mouse. */
    test_player_click(player, 0.1, 0.19);
    test_play_until(player, tick(player) > 0);
    test_player_tap(player, "Escape");
    g_assert_cmpstr(test_player_page(player), ==, "Paused");
    OddTick paused = tick(player);
    test_player_pass(player, 1);
    g_assert_cmpint(tick(player), ==, paused);

    test_player_choose(player, "Resume");
    test_play_until(player, tick(player) > paused);
    test_player_tap(player, "P");
    test_player_choose(player, "Start again");
    g_assert_cmpint(tick(player), ==, 0);
}

static void end_has_the_scores_and_plays_again(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    put_town("two.town.json", town);
    g_autoptr(TestPlayer) player =
        player_new("two.town.json --rules rules --yellow idle --start 2,21,7,0");
    test_player_hold(player, "E", true);
    test_play_until(player, test_player_page(player));
    g_assert_cmpstr(test_player_page(player), ==, "Victory");
    const GArray *history = player->app->session->match->replay->standings;
    g_assert_cmpuint(history->len, ==, 2);
    g_assert_cmpfloat(g_array_index(history, OddStanding, 0).scores[ODD_YELLOW], ==, 1);
    g_assert_cmpfloat(g_array_index(history, OddStanding, 1).scores[ODD_YELLOW], ==, 0);
    g_assert_cmpint(g_array_index(history, OddStanding, 1).tick, ==, odd_ticks(0.5));

    test_player_choose(player, "Play again");
    g_assert_cmpint(tick(player), ==, 0);
    test_player_hold(player, "E", true);
    test_play_until(player, test_player_page(player));
    test_player_choose(player, "Save and watch the replay");
    g_assert_nonnull(player->app->session->file);
    test_play_until(player, test_player_page(player));
    g_assert_cmpstr(test_player_page(player), ==, "Blue wins");
}

static void settings_hold_next_time(void)
{
    TestPlayer *first = player_new(RING);
    test_player_choose(first, "Settings");
    test_player_focus(first, "Volume");
    test_player_tap(first, "Left Left");
    test_player_choose(first, "Invert up and down");
    test_player_choose(first, "Keys in towns");
    test_player_choose(first, "Forward");
    test_player_tap(first, "I");
    test_player_free(first);

    g_autoptr(TestPlayer) player = test_player_new(RING " --rules rules --start 1,5,10,90");
    g_assert_cmpint(player->app->settings->volume, ==, 70);
    g_assert_true(player->app->settings->invert_y);
    /* --size was for that run only. */
    g_assert_cmpint(player->app->stored->size[0], ==, 1280);
    test_player_hold(player, "W", true);
    test_play_until(player, tick(player) > 10);
    g_assert_cmpfloat_with_epsilon(test_player_blue(player)->body.place.at.x, 5, 1);
    test_player_hold(player, "I", true);
    test_play_until(player, test_player_blue(player)->body.place.at.x > 6);
}

static void broken_settings_are_told_and_kept(void)
{
    static const char broken[] = "[sound]\nvolume=loud\n[picture]\nfield-of-view=90\n";
    g_autofree char *path = odd_settings_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, broken, -1, NULL));
    put_ring(2);

    TestPlayer *player = test_player_new(RING);
    assert_contains(player->app->notice.text, "play.ini: volume");
    g_assert_cmpint(player->app->settings->volume, ==, 80);
    g_assert_cmpint(player->app->settings->field_of_view, ==, 90);
    test_player_free(player);
    g_autofree char *aside = g_strconcat(path, ".1.bak", NULL);
    g_autofree char *kept = test_read(aside);
    g_assert_cmpstr(kept, ==, broken);
}

static void press(TestPlayer *player, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        g_assert_cmpint(SDL_JoystickSetVirtualButton(pad, button, down), ==, 0);
        test_player_pass(player, 0);
    }
}

static void gamepad_works_menus_and_play(void)
{
    g_autoptr(TestPlayer) player = player_new(RING " --rules rules --yellow idle");
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    g_assert_nonnull(pad);
    test_player_pass(player, 0);

    for (int i = 0; i < 2; i++)
        press(player, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    press(player, pad, SDL_CONTROLLER_BUTTON_A);
    g_assert_cmpstr(test_player_page(player), ==, "Settings");
    press(player, pad, SDL_CONTROLLER_BUTTON_B);
    for (int i = 0; i < 2; i++)
        press(player, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(player, pad, SDL_CONTROLLER_BUTTON_A);
    g_assert_null(test_player_page(player));

    const OddPerson *blue = test_player_blue(player);
    OddBody start = blue->body;
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    test_play_until(
        player, odd_vec_dot(odd_vec_sub(blue->body.place.at, start.place.at), start.facing) > 1);
    /* With y southward, the cross product is positive after a turn to the right. */
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX / 2);
    test_play_until(player, odd_vec_distance(start.facing, blue->body.facing) > 0.1);
    g_assert_cmpfloat(odd_vec_cross(start.facing, blue->body.facing), >, 0);
    g_assert_cmpint(blue->last_shot, <, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    test_play_until(player, blue->last_shot > 0);

    press(player, pad, SDL_CONTROLLER_BUTTON_START);
    g_assert_cmpstr(test_player_page(player), ==, "Paused");
    press(player, pad, SDL_CONTROLLER_BUTTON_START);
    g_assert_null(test_player_page(player));

    int spare = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    test_player_pass(player, 0);
    SDL_JoystickDetachVirtual(spare);
    test_player_pass(player, 0);
    g_assert_null(test_player_page(player));
    g_assert_true(odd_input_uses_pad(player->app->context.input));

    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    test_player_pass(player, 0);
    g_assert_cmpstr(test_player_page(player), ==, "Paused");
}

static void reload_follows_sound_edits_only(void)
{
    g_autoptr(TestPlayer) player = player_new(RING " --rules rules --reload --yellow idle");
    put_ring(4);
    test_play_until(player, world(player)->n_quarters == 4);

    g_autoptr(OddTown) unsound = test_ring(5, 40);
    test_add_item(odd_town_edit_quarter(unsound, 1), ODD_ITEM_FLAG, odd_vec(9, 9));
    put_town(RING, unsound);
    test_play_until(player, player->app->notice.text);
    assert_contains(player->app->notice.text, "ule 8");
    g_assert_cmpuint(world(player)->n_quarters, ==, 4);

    put_ring(2);
    test_play_until(player, world(player)->n_quarters == 2);
    g_assert_null(player->app->notice.text);
    put_town_rules((const char *[]){"people health=\"100\"", "people health=\"70\"", NULL});
    test_play_until(player, test_player_blue(player)->health == 70);
}

static guint count_fighters(const OddTownMatch *match)
{
    guint count = 0;
    for (guint i = 0; i < match->n_people; i++)
        count += match->people[i].alive && match->people[i].role != ODD_WALKER;
    return count;
}

static void peaceful_match_has_no_enemy_and_no_end(void)
{
    g_autoptr(TestPlayer) player = player_new(RING " --peaceful --record calm.oddreplay");
    const OddMatch *shown = test_player_match(player);
    OddTick limit = shown->arena->game->time_limit(shown->arena->board);
    g_assert_cmpint(limit, >, 0);

    /* The same match without the option has guards, and ends at the limit. */
    for (int peaceful = 0; peaceful < 2; peaceful++) {
        OddSetup setup = shown->setup;
        setup.peaceful &= peaceful;
        g_autoptr(OddMatch) match = odd_match_new(shown->arena, &setup, NULL);
        for (OddTick i = 0; i <= limit; i++)
            odd_match_step(match, NULL);
        g_assert_cmpint(odd_match_is_over(match), ==, !peaceful);
        g_assert_cmpint(count_fighters(odd_town_game_match(match)) == 1, ==, peaceful);
    }

    test_play_until(player, tick(player) > 5);
    g_clear_pointer(&player, test_player_free);
    player = test_player_new("calm.oddreplay");
    test_play_until(player, tick(player) > 5);
    g_assert_null(player->app->session->divergence);
    g_assert_cmpuint(count_fighters(odd_town_game_match(test_player_match(player))), ==, 1);
}

static void reload_leaves_the_player_standing(void)
{
    g_autoptr(TestPlayer) player = player_new(RING " --reload --start 2,5,10,90 --yellow idle");
    test_player_hold(player, "W", true);
    test_play_until(player, test_player_blue(player)->body.place.at.x > 12);
    test_player_hold(player, "W", false);
    test_player_pass(player, 1);
    OddPlace walked = test_player_blue(player)->body.place;
    put_ring(4);
    test_play_until(player, world(player)->n_quarters == 4);
    OddBody body = test_player_blue(player)->body;
    g_assert_cmpint(body.place.quarter, ==, 1);
    g_assert_cmpfloat(odd_vec_distance(body.place.at, walked.at), <, 0.01);
    g_assert_cmpfloat(body.facing.x, >, 0.999);

    /* These quarters end before that place. */
    test_player_tap(player, "Escape");
    g_autoptr(OddTown) cramped = test_ring(5, 11.5);
    put_town(RING, cramped);
    test_play_until(player, world(player)->n_quarters == 5);
    g_assert_cmpfloat_with_epsilon(test_player_blue(player)->body.place.at.x, 5, 1);
    g_assert_cmpstr(test_player_page(player), ==, "Paused");
}

static void replay_pauses_steps_speeds_and_seeks(void)
{
    TestPlayer *first = player_new(RING " --start 1,5,10,90 --yellow idle --record a.oddreplay");
    test_player_hold(first, "W", true);
    test_player_hold(first, "Right", true);
    test_player_pass(first, 1.5 * ODD_TICK_SECONDS);
    guint64 first_hash = odd_match_hash(test_player_match(first));
    while (tick(first) < odd_ticks(20))
        test_player_pass(first, 2);
    OddTick length = tick(first);
    guint64 last_hash = odd_match_hash(test_player_match(first));
    test_player_free(first);

    g_autoptr(TestPlayer) player = test_player_new("a.oddreplay");
    test_player_tap(player, "P");
    test_player_pass(player, 1);
    g_assert_cmpint(tick(player), ==, 0);
    test_player_tap(player, ".");
    g_assert_cmphex(odd_match_hash(test_player_match(player)), ==, first_hash);
    test_player_tap(player, "PageDown");
    test_play_until(player, has_sought(player));
    g_assert_cmpint(tick(player), ==, 1 + odd_ticks(15));
    test_player_tap(player, "PageUp");
    test_play_until(player, has_sought(player));
    g_assert_cmphex(odd_match_hash(test_player_match(player)), ==, first_hash);

    /* At a quarter of the speed, 4.4 ticks of real time are 1.1 of the match. */
    test_player_tap(player, "- - P");
    test_player_pass(player, 4.4 * ODD_TICK_SECONDS);
    g_assert_cmpint(tick(player), ==, 2);
    test_player_tap(player, "= = = = =");
    g_assert_cmpfloat(odd_session_speed(player->app->session), ==, 8);

    /* The bar's right end. */
    test_player_click(player, 0.9, 0.97);
    test_play_until(player, has_sought(player));
    g_assert_cmpint(tick(player), ==, length);
    g_assert_cmphex(odd_match_hash(test_player_match(player)), ==, last_hash);
    g_assert_no_error(player->app->session->divergence);
}

/* A project of the duel, under a title, against an AI that has no levels. */
static TestPlayer *titled_player_new(void)
{
    put_duel();
    put_file(
        "manifest.json",
        "{\"format\": \"oddtown-pack\", \"version\": 1, \"name\": \"P\", \"maps\": [{\"name\": "
        "\"duel\", \"kind\": \"lanes\", \"path\": \"duel.tmx\", \"title\": \"High Noon\", "
        "\"opponent\": \"random\"}]}");
    return player_new(".");
}

static bool has_row(const TestPlayer *player, const char *label, const char *value)
{
    ODD_EACH (const OddMenuRow, row, player->app->menu->rows)
        if (g_str_equal(row->label, label))
            return !value || g_str_equal(row->values[0], value);
    return false;
}

static void opponent_without_levels_shows_as_itself(void)
{
    g_autoptr(TestPlayer) player = titled_player_new();
    g_assert_true(has_row(player, "AI", "Random"));
    g_assert_false(has_row(player, "Level", NULL) || has_row(player, "Persona", NULL));
    test_player_choose(player, "AI");
    g_assert_true(has_row(player, "Level", "Normal") && has_row(player, "AI", "Fuzzy"));
}

static const char *window_title(const TestPlayer *player)
{
    return SDL_GetWindowTitle(player->app->window->window);
}

static void finished_match_is_kept_under_its_title(void)
{
    g_autoptr(TestPlayer) player = titled_player_new();
    test_player_choose(player, "Play");
    test_play_until(player, player->app->session);
    g_assert_cmpstr(window_title(player), ==, "High Noon — Oddtown");
    while (!odd_match_is_over(test_player_match(player)))
        odd_session_step(player->app->session);
    OddTick length = tick(player);
    test_play_until(player, test_player_page(player));
    test_player_tap(player, "Space");
    g_assert_cmpint(tick(player), ==, 0);

    test_player_tap(player, "P");
    test_player_choose(player, "Main menu");
    test_player_choose(player, "Replays");
    test_player_choose(player, "High Noon");
    g_assert_cmpint(odd_session_length(player->app->session), ==, length);
    g_assert_cmpstr(window_title(player), ==, "High Noon — Oddtown");
}

static void only_the_oldest_recent_replays_go(void)
{
    g_autofree char *saved = odd_archive_new_path(ODD_FOLDER_REPLAYS, "Saved");
    g_autofree char *oldest = odd_archive_new_path(ODD_FOLDER_RECENT, "a/b");
    g_autoptr(GString) with_note = g_string_new(oldest);
    g_assert_cmpuint(g_string_replace(with_note, "a-b", "a-b, my best", 1), ==, 1);
    const char *renamed = with_note->str;
    const char *const old[] = {saved, oldest, renamed};
    for (size_t i = 0; i < G_N_ELEMENTS(old); i++) {
        g_assert_true(g_file_set_contents(old[i], "", 0, NULL));
        g_assert_no_errno(g_utime(old[i], &(struct utimbuf){1, 1}));
    }
    for (int i = 0; i < ODD_RECENT_REPLAYS; i++) {
        g_autofree char *path = odd_archive_new_path(ODD_FOLDER_RECENT, "Same");
        g_assert_true(g_file_set_contents(path, "", 0, NULL));
    }
    odd_archive_prune();
    g_autoptr(GArray) replays = odd_archive_replays();
    g_assert_cmpuint(replays->len, >=, ODD_RECENT_REPLAYS + 2);
    g_assert_false(g_file_test(oldest, G_FILE_TEST_EXISTS));
    g_assert_true(g_file_test(saved, G_FILE_TEST_EXISTS) &&
                  g_file_test(renamed, G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_set_prgname("oddtown-play");
    g_test_add_func("/play/menu/plays-the-chosen-map-and-level", plays_the_chosen_map_and_level);
    g_test_add_func("/play/menu/examples-are-on-offer", examples_are_on_offer);
    g_test_add_func("/play/menu/random-town-is-the-generators", random_town_is_the_generators);
    g_test_add_func("/play/menu/pause-stops-the-match", pause_stops_the_match);
    g_test_add_func("/play/menu/end-has-the-scores-and-plays-again",
                    end_has_the_scores_and_plays_again);
    g_test_add_func("/play/settings/changed-in-the-menu-hold-next-time", settings_hold_next_time);
    g_test_add_func("/play/settings/broken-file-is-told-and-kept",
                    broken_settings_are_told_and_kept);
    g_test_add_func("/play/gamepad/works-menus-and-play", gamepad_works_menus_and_play);
    g_test_add_func("/play/peaceful/has-no-enemy-and-no-end",
                    peaceful_match_has_no_enemy_and_no_end);
    g_test_add_func("/play/reload/follows-sound-edits-only", reload_follows_sound_edits_only);
    g_test_add_func("/play/reload/leaves-the-player-standing", reload_leaves_the_player_standing);
    g_test_add_func("/play/replay/pauses-steps-speeds-and-seeks",
                    replay_pauses_steps_speeds_and_seeks);
    g_test_add_func("/play/menu/an-opponent-without-levels-shows-as-itself",
                    opponent_without_levels_shows_as_itself);
    g_test_add_func("/play/replay/a-finished-match-is-kept-under-its-title",
                    finished_match_is_kept_under_its_title);
    g_test_add_func("/play/replay/only-the-oldest-recent-ones-go",
                    only_the_oldest_recent_replays_go);
    return g_test_run();
}
