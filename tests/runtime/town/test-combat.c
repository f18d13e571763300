#include "tests/support/environment.h"
#include "tests/support/matches.h"
#include "tests/support/towns.h"

#define SECOND ODD_TICKS_PER_SECOND

/* Blue stands at (10, 10) of the first quarter, facing east, and holds the trigger. */
static void start_firing(TestMatch *test, const char *gun, int bullets)
{
    test_match_start(test);
    test_put_person(test->blue, 0, 10, 10, 90);
    test->blue->gun = odd_town_rules_find_gun(&test->rules, gun);
    if (bullets)
        test->blue->bullets[test->blue->gun] = bullets;
    test->commands[ODD_BLUE].buttons = ODD_BUTTON_FIRE;
}

/* The health that yellow loses to one shot at it. */
static int damage_at(TestMatch *test, guint quarter, double x, double y)
{
    test_put_person(test->yellow, quarter, x, y, 0);
    test->yellow->health = 1000;
    test->blue->next_shot = 0;
    test_match_play(test, 1);
    return 1000 - test->yellow->health;
}

static void guns_follow_their_table(void)
{
    static const struct {
        const char *name;
        int damage;
        double range;
        int ticks, bullets;
    } guns[] = {
        {"fists", 5, 0.5, 48, 0},
        {"pistol", 40, 100, 36, 21},
        {"ak47", 30, 80, 8, 70},
        {"sniper-rifle", 100, 300, 84, 8},
    };
    for (guint i = 0; i < G_N_ELEMENTS(guns); i++) {
        g_autoptr(TestMatch) test = test_match_new();
        odd_town_free(test->town);
        test->town = test_ring(2, 400);
        start_firing(test, guns[i].name, guns[i].bullets);
        g_assert_cmpint(test->rules.guns[test->blue->gun].bullets, ==, guns[i].bullets);

        /* Range runs between the edges of the two bodies. */
        g_assert_cmpint(damage_at(test, 0, 10.81 + guns[i].range, 10), ==, 0);
        g_assert_cmpint(damage_at(test, 0, 10.79 + guns[i].range, 10), ==, guns[i].damage);
        test_match_play(test, guns[i].ticks - 1);
        g_assert_cmpuint(test_match_count_events(test, ODD_EVENT_SHOT), ==, 2);
        test_match_play(test, 1);
        g_assert_cmpuint(test_match_count_events(test, ODD_EVENT_SHOT), ==, 3);
    }
}

static void shotgun_spreads_with_distance(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    OddGunType *shotgun = &test->rules.guns[odd_town_rules_find_gun(&test->rules, "shotgun")];
    g_assert_cmpint(shotgun->availability, ==, ODD_FOR_PLAYERS);
    *shotgun =
        (OddGunType){shotgun->name, ODD_FOR_PLAYERS, 12, 25, 0.9, 8, .pellets = 8, .spread = 5};
    start_firing(test, "shotgun", 0);
    /* The pellets fly 0.7°, 2.1°, 3.6° and 5° to each side, and a body at 20 m spans 1.1°. */
    g_assert_cmpint(damage_at(test, 0, 13, 10), ==, 8 * 12);
    g_assert_cmpint(damage_at(test, 0, 30, 10), ==, 2 * 12);
    g_assert_cmpuint(test_match_count_events(test, ODD_EVENT_HIT), ==, 2);
}

static void each_role_starts_with_its_guns(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test->rules.walkers = 1;
    test_match_start(test);
    const OddPerson *guard = test_match_add_guard(test, ODD_BLUE, 0, 30, 10, 0);
    const OddPerson *walker = odd_town_match_residents(test->match, 0) + test->rules.max_guards;
    static const struct {
        const char *gun;
        int walker, guard, leader;
    } held[] = {
        {"fists", ODD_UNLIMITED, ODD_UNLIMITED, ODD_UNLIMITED},
        {"pistol", ODD_NO_GUN, ODD_UNLIMITED, 21},
        {"shotgun", ODD_NO_GUN, ODD_NO_GUN, 8},
        {"ak47", ODD_NO_GUN, ODD_NO_GUN, ODD_NO_GUN},
    };
    for (guint i = 0; i < G_N_ELEMENTS(held); i++) {
        int gun = odd_town_rules_find_gun(&test->rules, held[i].gun);
        g_assert_cmpint(walker->bullets[gun], ==, held[i].walker);
        g_assert_cmpint(guard->bullets[gun], ==, held[i].guard);
        g_assert_cmpint(test->blue->bullets[gun], ==, held[i].leader);
    }
}

static void empty_gun_gives_way_to_a_loaded_one(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    start_firing(test, "pistol", 0);
    test_match_play(test, 20 * 36);
    g_assert_cmpint(test->blue->bullets[test->blue->gun], ==, 1);
    test_match_play(test, 1);
    g_assert_cmpstr(test->rules.guns[test->blue->gun].name, ==, "fists");
    test->commands[ODD_BLUE] = (OddCommand){.change_gun = 1};
    test_match_play(test, 1);
    g_assert_cmpstr(test->rules.guns[test->blue->gun].name, ==, "shotgun");
}

static void shot_passes_over_solids_lower_than_1_5_m(void)
{
    for (int centimetres = 149; centimetres <= 150; centimetres++) {
        g_autoptr(TestMatch) test = test_match_new();
        test_add_solid(odd_town_edit_quarter(test->town, 0), ODD_SOLID_PROP, odd_vec(20, 14),
                       odd_vec(1, 1), centimetres / 100.0);
        start_firing(test, "pistol", 0);
        test_put_person(test->blue, 0, 10, 14, 90);
        g_assert_cmpint(damage_at(test, 0, 30, 14), ==, centimetres < 150 ? 40 : 0);
    }
}

static void shot_stops_at_the_first_person(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    start_firing(test, "sniper-rifle", 8);
    const OddPerson *guard = test_match_add_guard(test, ODD_BLUE, 0, 20, 10.3, 0);
    g_assert_cmpint(damage_at(test, 0, 30, 10), ==, 0);
    g_assert_false(guard->alive);
    g_assert_cmpint(damage_at(test, 0, 30, 10), ==, 100);
}

static void shot_passes_through_gates(void)
{
    for (int mirror = 0; mirror < 2; mirror++) {
        g_autoptr(TestMatch) test = test_match_new();
        g_array_index(test->town->links, OddLink, 0).mirror = mirror;
        start_firing(test, "pistol", 0);
        test_put_person(test->blue, 0, 90, 7, 90);
        g_assert_cmpint(damage_at(test, 1, 20, mirror ? 7 : 13), ==, 0);
        g_assert_cmpint(damage_at(test, 1, 20, mirror ? 13 : 7), ==, 40);

        g_assert_cmpuint(test->match->tracers->len, ==, 2);
        const OddTracer *beyond = &g_array_index(test->match->tracers, OddTracer, 1);
        g_assert_cmpfloat_with_epsilon(beyond->from.x, 0, 1e-9);
        g_assert_cmpfloat_with_epsilon(beyond->to.x, 19.6, 1e-9);
    }
}

static void shot_round_a_loop_hits_the_shooter(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    start_firing(test, "sniper-rifle", 8);
    test_match_play(test, 1);
    g_assert_false(test->blue->alive);
    g_assert_cmpint(test->match->scores[ODD_YELLOW].leaders_killed, ==, 0);
}

static void shots_of_one_tick_land_together(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    start_firing(test, "pistol", 0);
    test_put_person(test->yellow, 0, 30, 10, 270);
    test->commands[ODD_YELLOW].buttons = ODD_BUTTON_FIRE;
    test_match_play(test, 2 * SECOND);
    g_assert_false(test->blue->alive);
    g_assert_false(test->yellow->alive);
}

static void nothing_hurts_in_god_mode(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    start_firing(test, "pistol", 0);
    test->commands[ODD_YELLOW].buttons = ODD_BUTTON_GOD;
    g_assert_cmpint(damage_at(test, 0, 30, 10), ==, 0);
    test->commands[ODD_YELLOW].buttons = 0;
    g_assert_cmpint(damage_at(test, 0, 30, 10), ==, 40);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town-game/combat/guns-follow-their-table", guns_follow_their_table);
    g_test_add_func("/town-game/combat/shotgun-spreads-with-distance",
                    shotgun_spreads_with_distance);
    g_test_add_func("/town-game/combat/each-role-starts-with-its-guns",
                    each_role_starts_with_its_guns);
    g_test_add_func("/town-game/combat/empty-gun-gives-way-to-a-loaded-one",
                    empty_gun_gives_way_to_a_loaded_one);
    g_test_add_func("/town-game/combat/shot-passes-over-solids-lower-than-1-5-m",
                    shot_passes_over_solids_lower_than_1_5_m);
    g_test_add_func("/town-game/combat/shot-stops-at-the-first-person",
                    shot_stops_at_the_first_person);
    g_test_add_func("/town-game/combat/shot-passes-through-gates", shot_passes_through_gates);
    g_test_add_func("/town-game/combat/shot-round-a-loop-hits-the-shooter",
                    shot_round_a_loop_hits_the_shooter);
    g_test_add_func("/town-game/combat/shots-of-one-tick-land-together",
                    shots_of_one_tick_land_together);
    g_test_add_func("/town-game/combat/nothing-hurts-in-god-mode", nothing_hurts_in_god_mode);
    return g_test_run();
}
