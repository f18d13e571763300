/* oddtown-play on an X server, worked by its keyboard and mouse. */
#include "runtime/games/games.h"
#include "runtime/games/lanes.h"
#include "runtime/games/town.h"
#include "runtime/match/match-file.h"
#include "tests/runtime/play/lanes/duel.h"
#include "tests/runtime/play/quick-rules.h"
#include "tests/support/display.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#define CLASS "oddtown-play"

/* Blue faces out of the east gate. Bearing left, it runs along the north wall and through it, into
 * a corner where yellow's flag stands. So it does not matter how late a key is let go. */
static void put_course(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    test_add_item(odd_town_edit_quarter(town, 0), ODD_ITEM_SPAWN, odd_vec(31, 10));
    OddQuarter *beyond = odd_town_edit_quarter(town, 1);
    test_add_item(beyond, ODD_ITEM_SPAWN, odd_vec(31, 10));
    test_add_solid(beyond, ODD_SOLID_PROP, odd_vec(21.5, 6), odd_vec(1, 4), 2);
    g_array_index(beyond->items, OddItem, 0).at = odd_point_cm(odd_vec(20, 5));
    put_town("course.town.json", town);
    put_quick_rules();
}

static void check_record(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OddMatch) replay = odd_match_open_replay(path, &(OddOpening){odd_games}, &error);
    g_assert_no_error(error);
    const OddTownMatch *match = odd_town_game_match(replay);
    const OddBody *blue = &match->people[ODD_BLUE].body;
    double azimuth = odd_azimuth(blue->facing);
    odd_match_replay_to(replay, replay->replay->ticks, "record", &error);
    g_assert_no_error(error);

    g_assert_cmpint(match->scores[ODD_BLUE].shots, ==, 1);
    g_assert_cmpint(match->scores[ODD_BLUE].captures, ==, 1);
    g_assert_cmpuint(blue->place.quarter, ==, 1);
    /* The mouse turns 0.12° a pixel. */
    g_assert_cmpfloat_with_epsilon(odd_azimuth(blue->facing), azimuth - 12, 0.1);
}

static void menu_walk_shoot_capture(void)
{
    put_course();
    g_autofree char *town = test_path("course.town.json");
    g_autofree char *rules = test_path("rules");
    g_autofree char *record = test_path("played.oddreplay");
    g_autoptr(TestDisplay) display = test_display_new(320, 240);
    test_display_launch(display,
                        (const char *[]){ODDTOWN_PLAY, town, "--rules", rules, "--yellow", "idle",
                                         "--size", "320x240", "--record", record, NULL});
    test_wait_until(display, test_display_has_title(display, CLASS, "Oddtown"));
    test_display_do(display, "mousemove 250 20 search --class " CLASS " windowfocus --sync");
    test_display_do(display, "key Return");

    test_wait_until(display, test_display_has_title(display, CLASS, "Ring — Oddtown"));
    test_display_do(display, "mousemove_relative -- -100 0 click 1 keydown w mousedown 3");
    test_wait_until(display, test_display_has_title(display, CLASS, "Victory — Oddtown"));
    test_display_do(display, "keyup w mouseup 3 key End Return");
    test_display_wait_for_exit(display);
    check_record(record);
}

/* The window has half the canvas's 1280 × 720. */
static void menu_shop_and_hurry(void)
{
    put_duel();
    g_autofree char *map = test_path("duel.tmx");
    g_autofree char *rules = test_path("rules");
    g_autofree char *record = test_path("played.oddreplay");
    g_autoptr(TestDisplay) display = test_display_new(640, 360);
    test_display_launch(display,
                        (const char *[]){ODDTOWN_PLAY, map, "--rules", rules, "--yellow", "idle",
                                         "--size", "640x360", "--record", record, NULL});
    test_wait_until(display, test_display_has_title(display, CLASS, "Oddtown"));
    test_display_do(display, "mousemove 400 20 search --class " CLASS " windowfocus --sync");
    test_display_do(display, "key Return");

    /* Hit points on the north lane by the mouse, and the rest by keys. */
    test_wait_until(display, test_display_has_title(display, CLASS, "duel — Oddtown"));
    test_display_do(display, "mousemove 550 125 click 1 key 2 2 3 3 f f f");
    test_wait_until(display, test_display_has_title(display, CLASS, "A draw — Oddtown"));
    test_display_do(display, "key End Return");
    test_display_wait_for_exit(display);

    g_autoptr(GError) error = NULL;
    g_autoptr(OddMatch) replay = odd_match_open_replay(record, &(OddOpening){odd_games}, &error);
    g_assert_no_error(error);
    odd_match_replay_to(replay, replay->replay->ticks, "record", &error);
    g_assert_no_error(error);
    const OddBattle *battle = odd_lane_game_match(replay)->battle;
    const guint8 levels[ODD_N_STATS] = {1, 2, 2};
    g_assert_cmpmem(battle->fronts[0].forces[ODD_BLUE].levels, ODD_N_STATS, levels, ODD_N_STATS);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/play/real-input/from-the-menu-walks-shoots-and-captures",
                    menu_walk_shoot_capture);
    g_test_add_func("/play/real-input/from-the-menu-shops-on-a-lane-map", menu_shop_and_hurry);
    return g_test_run();
}
