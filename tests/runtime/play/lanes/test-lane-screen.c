/* A lane map in oddtown-play, by way of SDL's events. */
#include "runtime/games/lanes.h"
#include "runtime/play/lanes/desk.h"
#include "runtime/play/lanes/lane-screen.h"
#include "runtime/play/lanes/tags.h"
#include "shared/draw/shapes.h"
#include "tests/runtime/play/lanes/duel.h"
#include "tests/runtime/play/player.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"

#include <glib/gstdio.h>

#define NORTH 0
#define SOUTH 1

static TestPlayer *menu_new(const char *arguments)
{
    g_autofree char *settings = odd_settings_path();
    (void)g_remove(settings);
    put_duel();
    return test_player_new(arguments);
}

/* In a match against nobody, on a canvas of 1280 × 720. */
static TestPlayer *player_new(void)
{
    TestPlayer *player = menu_new(TEST_DUEL " --yellow idle --size 320x180");
    test_player_choose(player, "Play");
    test_play_until(player, player->app->session);
    return player;
}

static const OddDesk *desk(const TestPlayer *player)
{
    return odd_lane_screen_desk(player->app->session->screen);
}

static const OddLaneMatch *match(const TestPlayer *player)
{
    return odd_lane_game_match(test_player_match(player));
}

static const OddForce *force(const TestPlayer *player, guint lane)
{
    return &match(player)->battle->fronts[lane].forces[ODD_BLUE];
}

static OddVec share_of(OddVec on_canvas)
{
    return odd_vec(on_canvas.x / 1280, on_canvas.y / 720);
}

/* Its middle, as a share of the window. */
static OddVec find(const TestPlayer *player, OddControlKind kind, int number)
{
    ODD_EACH (const OddControl, control, desk(player)->controls) {
        OddVec size = odd_bounds_size(control->bounds);
        g_assert_cmpfloat(fmin(size.x, size.y), >=, ODD_FINGER);
        if (control->kind == kind && control->number == number)
            return share_of(odd_bounds_centre(control->bounds));
    }
    g_assert_not_reached();
}

static void click(TestPlayer *player, OddControlKind kind, int number)
{
    OddVec at = find(player, kind, number);
    test_player_click(player, at.x, at.y);
}

static void finger(TestPlayer *player, Uint32 type, int id, OddVec at)
{
    SDL_PushEvent(
        &(SDL_Event){.tfinger = {type, .fingerId = id, .x = (float)at.x, .y = (float)at.y}});
    test_player_pass(player, 0);
}

/* With the mouse's events that SDL makes of it. */
static void touch(TestPlayer *player, OddVec at)
{
    SDL_MouseButtonEvent echo = {SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID,
                                 .button = SDL_BUTTON_LEFT, .x = (int)(at.x * 320),
                                 .y = (int)(at.y * 180)};
    SDL_PushEvent(&(SDL_Event){.button = echo});
    finger(player, SDL_FINGERDOWN, 7, at);
    echo.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&(SDL_Event){.button = echo});
    finger(player, SDL_FINGERUP, 7, at);
}

/* South's damage, and nothing else. */
static void assert_bought(TestPlayer *player)
{
    test_player_pass(player, 0.1);
    g_assert_cmpint(force(player, SOUTH)->levels[ODD_STAT_DAMAGE], ==, 1);
    g_assert_cmpint(match(player)->battle->camps[ODD_BLUE].money, ==, 900);
}

static void mouse_buys(void)
{
    g_autoptr(TestPlayer) player = player_new();
    click(player, ODD_CONTROL_LANE, SOUTH);
    click(player, ODD_CONTROL_ACTION, ODD_ACTION_BUY_2);
    assert_bought(player);
}

static void keys_buy(void)
{
    g_autoptr(TestPlayer) player = player_new();
    test_player_tap(player, "E 2");
    assert_bought(player);
}

static void touch_buys(void)
{
    g_autoptr(TestPlayer) player = player_new();
    /* The map lies at 920/1600 about (460, 388), which puts the south factory here. */
    touch(player, share_of(odd_vec(115, 503)));
    touch(player, find(player, ODD_CONTROL_ACTION, ODD_ACTION_BUY_2));
    assert_bought(player);
}

static void gamepad_buys(void)
{
    static const Uint8 buttons[] = {
        SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A};
    g_autoptr(TestPlayer) player = player_new();
    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++) {
        SDL_PushEvent(&(SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = buttons[i]}});
        SDL_PushEvent(&(SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONUP, .button = buttons[i]}});
    }
    assert_bought(player);
}

static void fingers_drag_and_pinch(void)
{
    g_autoptr(TestPlayer) player = player_new();
    const OddLaneCamera *camera = &desk(player)->camera;
    double zoom = camera->zoom;
    finger(player, SDL_FINGERDOWN, 1, odd_vec(0.3, 0.5));
    finger(player, SDL_FINGERDOWN, 2, odd_vec(0.4, 0.5));
    finger(player, SDL_FINGERMOTION, 2, odd_vec(0.6, 0.5));
    finger(player, SDL_FINGERUP, 1, odd_vec(0.3, 0.5));
    g_assert_cmpfloat_with_epsilon(camera->zoom, 3 * zoom, 1e-4);

    /* The other finger goes on to drag, and lifting it over a button buys nothing. */
    double x = camera->centre.x;
    OddVec button = find(player, ODD_CONTROL_ACTION, ODD_ACTION_BUY_2);
    finger(player, SDL_FINGERMOTION, 2, button);
    finger(player, SDL_FINGERUP, 2, button);
    g_assert_cmpfloat_with_epsilon(camera->centre.x, x - (button.x - 0.6) * 1280 / (3 * zoom),
                                   0.01);
    test_player_pass(player, 0.1);
    g_assert_cmpint(match(player)->battle->camps[ODD_BLUE].money, ==, 1000);
}

static void escape_closes_panels_first(void)
{
    g_autoptr(TestPlayer) player = player_new();
    test_player_tap(player, "O Escape");
    g_assert_cmpint(desk(player)->dock, ==, ODD_DOCK_SHOP);
    test_player_tap(player, "Escape");
    g_assert_cmpint(desk(player)->dock, ==, ODD_DOCK_NONE);
    g_assert_null(test_player_page(player));
    test_player_tap(player, "Escape");
    g_assert_cmpstr(test_player_page(player), ==, "Paused");

    test_player_tap(player, "Escape B");
    click(player, ODD_CONTROL_ACTION, ODD_ACTION_MENU);
    g_assert_cmpstr(test_player_page(player), ==, "Paused");
}

static void orders_wait_for_the_clock(void)
{
    g_autoptr(TestPlayer) player = player_new();
    OddTick tick = match(player)->battle->tick;
    /* 100 + 200, one past the top level, twice the same again, 100, and one too dear. */
    test_player_tap(player, "Space 1 1 1 2 2 3 3 4 4");
    test_player_pass(player, 0.2);
    g_assert_cmpint(match(player)->battle->tick, ==, tick);
    g_assert_cmpint(desk(player)->counter.outlook->camps[ODD_BLUE].money, ==, 0);

    test_player_tap(player, "F");
    test_player_pass(player, 0.1);
    test_play_until(player, match(player)->battle->tick >= tick + 7);
    const guint8 levels[ODD_N_STATS] = {2, 2, 2, 1};
    g_assert_cmpmem(force(player, NORTH)->levels, ODD_N_STATS, levels, ODD_N_STATS);
    g_assert_cmpfloat(odd_session_speed(player->app->session), ==, 2);
}

static void tags_give_price_effect_and_reason(void)
{
    g_autoptr(TestPlayer) player = player_new();
    g_autofree OddBattle *battle = odd_battle_copy(match(player)->battle);
    const OddPurchase damage = {ODD_BUY_UPGRADE, NORTH, ODD_STAT_DAMAGE};
    odd_shop_buy(battle, ODD_BLUE, damage);
    battle->camps[ODD_BLUE].money = 170;
    OddTag tag = odd_tag(battle, ODD_BLUE, damage);
    g_assert_cmpstr(tag.level, ==, "Level 1 of 2");
    g_assert_cmpstr(tag.change, ==, "24 → 32 a shot");
    g_assert_cmpint(tag.price, ==, 200);
    g_assert_cmpstr(tag.refusal, ==, "30 short");

    tag = odd_tag(battle, ODD_BLUE, (OddPurchase){ODD_BUY_INCOME});
    g_assert_cmpstr(tag.change, ==, "600 → 900 a minute");
    g_assert_cmpstr(tag.refusal, ==, "");
    tag = odd_tag(battle, ODD_BLUE, (OddPurchase){ODD_BUY_UNIT, NORTH, TEST_NEW_UNIT});
    g_assert_cmpstr(tag.strengths, ==, "Good against tank, b, c, d, e, f");
    g_assert_true(tag.counters);

    battle->fronts[NORTH].forces[ODD_BLUE].posts[0].health = 0;
    tag = odd_tag(battle, ODD_BLUE, damage);
    g_assert_cmpstr(tag.refusal, ==, "Rebuild the factory");
    tag = odd_tag(battle, ODD_BLUE, (OddPurchase){ODD_BUY_REPAIR, NORTH, 0});
    g_assert_cmpstr(tag.change, ==, "0 → 100 hit points");
}

/* Between two shares of the window's width. */
static bool shows_magenta(double from, double to)
{
    g_autofree guint32 *pixels = odd_scene_read_pixels(320, 180);
    for (int y = 0; y < 180; y++)
        for (int x = (int)(from * 320); x < to * 320; x++)
            if ((pixels[y * 320 + x] & 0xc0c0c0) == 0xc000c0)
                return true;
    return false;
}

static bool new_unit_fights(const TestPlayer *player)
{
    const OddForce *north = force(player, NORTH);
    for (guint i = 0; i < north->n_units; i++)
        if (north->units[i].type == TEST_NEW_UNIT && north->units[i].engaged)
            return true;
    return false;
}

static void new_unit_is_sold_and_fights(void)
{
    g_autoptr(TestPlayer) player = player_new();
    click(player, ODD_CONTROL_TAB, ODD_TAB_UNITS);
    g_assert_false(shows_magenta(0, 1));
    click(player, ODD_CONTROL_ACTION, ODD_ACTION_BUY_6);
    g_assert_true(shows_magenta(0.72, 1));
    click(player, ODD_CONTROL_ACTION, ODD_ACTION_BUY_2);
    test_player_tap(player, "F F F");
    test_play_until(player, new_unit_fights(player));
    g_assert_true(shows_magenta(0.25, 0.5));
}

static void menu_picks_map_and_opponent(void)
{
    g_autoptr(TestPlayer) player = menu_new("--seed 4 duel.tmx");
    test_player_choose(player, "Random lane map");
    test_player_tap(player, "Down Left");
    test_player_choose(player, "Level");
    test_player_choose(player, "AI");
    test_player_choose(player, "Persona");
    test_player_choose(player, "Play");
    test_play_until(player, player->app->session);
    g_assert_cmpstr(test_player_match(player)->setup.seats[ODD_YELLOW].name, ==,
                    "minimax:hard:defensive");

    OddLaneOptions options = odd_lane_options_default();
    options.lanes = 2;
    g_autoptr(OddLayout) expected = odd_layout_generate(4, &options, NULL);
    const OddLayout *played = match(player)->battle->field->layout;
    g_assert_cmpuint(played->lanes->len, ==, 2);
    g_assert_cmpfloat_with_epsilon(odd_polyline_length(odd_lane_line(odd_layout_lane(played, 1))),
                                   odd_polyline_length(odd_lane_line(odd_layout_lane(expected, 1))),
                                   0.1);
}

static void towns_player_gives_way(void)
{
    g_autoptr(TestPlayer) player = menu_new("--seed 4 --yellow greedy");
    test_player_choose(player, "Random lane map");
    test_player_choose(player, "Play");
    test_play_until(player, player->app->session);
    g_assert_cmpstr(test_player_match(player)->setup.seats[ODD_YELLOW].name, ==,
                    "fuzzy:normal:balanced");
}

static void watching_shows_thoughts_and_ends(void)
{
    g_autoptr(TestPlayer) player = menu_new(TEST_DUEL " --blue fuzzy --yellow minimax");
    test_player_tap(player, "O");
    test_play_until(player, match(player)->battle->tick > 90);
    test_player_tap(player, "Tab");
    g_assert_cmpint(desk(player)->thinker, ==, ODD_YELLOW);
    test_player_tap(player, "PageUp");
    test_play_until(player, match(player)->battle->tick < 60);
    test_player_tap(player, "PageDown PageDown PageDown");
    test_play_until(player, test_player_page(player));
    test_player_choose(player, "Save and watch the replay");
    g_assert_nonnull(player->app->session->file);
}

static void reload_follows_the_rules(void)
{
    g_autoptr(TestPlayer) player = menu_new(TEST_DUEL " --yellow idle --reload");
    g_autofree char *text = get_file("rules/lane-rules.json");
    g_autoptr(GString) rules = g_string_new(text);
    g_string_replace(rules, "\"money\": 1000", "\"money\": 7000", 1);
    put_file("rules/lane-rules.json", rules->str);
    test_play_until(player, match(player)->battle->camps[ODD_BLUE].money >= 7000);
}

static void start_aims_the_view(void)
{
    g_autoptr(TestPlayer) player = menu_new(TEST_DUEL " --yellow idle --start 900,100");
    test_player_pass(player, 0);
    const OddLaneCamera *camera = &odd_lane_screen_desk(player->app->session->screen)->camera;
    g_assert_cmpfloat(camera->zoom, >=, 1);
    g_assert_true(odd_bounds_hold(odd_lane_camera_seen(camera), odd_vec(900, 100)));
    g_assert_false(odd_bounds_hold(odd_lane_camera_seen(camera), odd_vec(10, 100)));
}

static void hints_keep_off_the_battle(void)
{
    g_autoptr(TestPlayer) player = player_new();
    for (int hint = 0; hint < 3; hint++) {
        test_player_pass(player, 0);
        OddVec at = find(player, ODD_CONTROL_HINT, 0);
        OddBounds bounds = odd_desk_find(desk(player), odd_vec(at.x * 1280, at.y * 720))->bounds;
        g_assert_cmpfloat(bounds.min.y, >=, desk(player)->camera.room.max.y);
        g_assert_cmpfloat(bounds.max.y, <=, 720);
        test_player_click(player, at.x, at.y);
    }
    test_player_pass(player, 0);
    g_assert_cmpfloat(desk(player)->camera.room.max.y, ==, 720);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        GTestFunc run;
    } tests[] = {
        {"/play/lanes/shop/the-mouse-buys", mouse_buys},
        {"/play/lanes/shop/keys-buy", keys_buy},
        {"/play/lanes/shop/a-touch-buys-once", touch_buys},
        {"/play/lanes/shop/a-gamepad-buys", gamepad_buys},
        {"/play/lanes/shop/orders-wait-while-the-clock-is-stopped", orders_wait_for_the_clock},
        {"/play/lanes/shop/tags-give-price-effect-and-reason", tags_give_price_effect_and_reason},
        {"/play/lanes/shop/a-unit-from-json-and-an-image-is-sold-and-fights",
         new_unit_is_sold_and_fights},
        {"/play/lanes/fingers-drag-and-pinch", fingers_drag_and_pinch},
        {"/play/lanes/escape-closes-panels-before-it-pauses", escape_closes_panels_first},
        {"/play/lanes/the-menu-picks-the-map-and-the-opponent", menu_picks_map_and_opponent},
        {"/play/lanes/a-player-for-towns-gives-way", towns_player_gives_way},
        {"/play/lanes/a-watched-match-seeks-ends-and-replays", watching_shows_thoughts_and_ends},
        {"/play/lanes/reload-follows-the-rules", reload_follows_the_rules},
        {"/play/lanes/hints-keep-off-the-battle-and-give-its-room-back", hints_keep_off_the_battle},
        {"/play/lanes/start-aims-the-view", start_aims_the_view},
    };
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add_func(tests[i].path, tests[i].run);
    return g_test_run();
}
