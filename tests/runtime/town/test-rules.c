#include "runtime/town/holdings.h"
#include "tests/support/environment.h"
#include "tests/support/matches.h"
#include "tests/support/towns.h"

#define SECOND ODD_TICKS_PER_SECOND

static OddSide owner_of(const TestMatch *test, guint quarter)
{
    return test->match->holdings[quarter].owner;
}

/* Blue shoots yellow dead where it stands, with one bullet. */
static void kill_yellow(TestMatch *test)
{
    OddPlace place = test->yellow->body.place;
    test_put_person(test->blue, place.quarter, place.at.x - 5, place.at.y, 90);
    test->yellow->health = 1;
    test->commands[ODD_BLUE].buttons = ODD_BUTTON_FIRE;
    test_match_play(test, 1);
    test->commands[ODD_BLUE].buttons = 0;
    g_assert_false(test->yellow->alive);
}

static void each_side_begins_with_one_quarter(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test_add_item(odd_town_edit_quarter(test->town, 0), ODD_ITEM_SPAWN, odd_vec(20, 12));
    test_match_start(test);
    g_assert_cmpint(owner_of(test, 0), ==, ODD_BLUE);
    g_assert_cmpint(owner_of(test, 1), ==, ODD_NO_SIDE);
    g_assert_cmpint(owner_of(test, 2), ==, ODD_YELLOW);
    g_assert_cmpint(test->blue->health, ==, 100);
    /* Blue is at its spawn; yellow, with none, is at the flag. */
    g_assert_cmpfloat(odd_vec_distance(test->blue->body.place.at, odd_vec(20, 12)), ==, 0);
    g_assert_cmpuint(test->yellow->body.place.quarter, ==, 2);
    g_assert_cmpfloat(odd_vec_distance(test->yellow->body.place.at, odd_vec(50, 6)), ==, 0);
}

static void people_walk_and_run_at_their_speeds(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test_match_start(test);
    test_put_person(test->blue, 0, 10, 10, 90);
    test_put_person(test->yellow, 2, 10, 8, 45);
    test->commands[ODD_BLUE] = (OddCommand){.forward = ODD_FULL_STICK};
    test->commands[ODD_YELLOW] =
        (OddCommand){ODD_FULL_STICK, ODD_FULL_STICK, .buttons = ODD_BUTTON_RUN};
    test_match_play(test, 2 * SECOND);
    g_assert_cmpfloat_with_epsilon(test->blue->body.place.at.x, 10 + 2 * 1.25, 1e-9);
    g_assert_cmpfloat_with_epsilon(test->yellow->body.place.at.x, 10 + 2 * 6.1, 1e-9);
}

static void controls_follow_the_mirrored_view(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test_match_start(test);
    test_put_person(test->blue, 0, 10, 10, 90);
    test->blue->body.mirrored = true;
    test->commands[ODD_BLUE] = (OddCommand){.right = ODD_FULL_STICK};
    test_match_play(test, SECOND);
    g_assert_cmpfloat_with_epsilon(test->blue->body.place.at.y, 10 - 1.25, 1e-9);
    test->commands[ODD_BLUE] = (OddCommand){.turn = 3000};
    test_match_play(test, 1);
    g_assert_cmpfloat_with_epsilon(odd_azimuth(test->blue->body.facing), 60, 1e-9);
}

static void people_do_not_pass_through_each_other(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test_match_start(test);
    test_put_person(test->blue, 1, 10, 10, 90);
    test_put_person(test->yellow, 1, 20, 10, 270);
    test->commands[ODD_BLUE] = (OddCommand){ODD_FULL_STICK, .buttons = ODD_BUTTON_RUN};
    test->commands[ODD_YELLOW] = test->commands[ODD_BLUE];
    test_match_play(test, 3 * SECOND);
    g_assert_cmpfloat_with_epsilon(test->blue->body.place.at.x, 14.6, 1e-6);
    g_assert_cmpfloat_with_epsilon(test->yellow->body.place.at.x, 15.4, 1e-6);
}

static void capture_takes_five_unbroken_seconds_in_reach(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test_match_start(test);
    test->commands[ODD_BLUE].buttons = ODD_BUTTON_ACT;
    test_put_person(test->blue, 1, 51.51, 6, 0);
    test_match_play(test, 6 * SECOND);
    g_assert_cmpint(owner_of(test, 1), ==, ODD_NO_SIDE);

    test_put_person(test->blue, 1, 51.5, 6, 0);
    test_match_play(test, 4 * SECOND);
    test->commands[ODD_BLUE].buttons = 0;
    test_match_play(test, 1);
    test->commands[ODD_BLUE].buttons = ODD_BUTTON_ACT;
    test_match_play(test, 5 * SECOND - 1);
    g_assert_cmpint(owner_of(test, 1), ==, ODD_NO_SIDE);
    test_match_play(test, 1);
    g_assert_cmpint(owner_of(test, 1), ==, ODD_BLUE);
    g_assert_false(odd_town_match_can_act(test->match, test->blue));
}

static void dead_heat_at_a_flag_favours_nobody(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test_match_start(test);
    test_put_person(test->blue, 1, 49, 6, 0);
    test_put_person(test->yellow, 1, 51, 6, 0);
    test->commands[ODD_BLUE].buttons = test->commands[ODD_YELLOW].buttons = ODD_BUTTON_ACT;
    test_match_play(test, 6 * SECOND);
    g_assert_cmpint(owner_of(test, 1), ==, ODD_NO_SIDE);
}

static void owning_every_quarter_wins(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test_match_start(test);
    odd_holdings_give(test->match, 1, ODD_BLUE);
    test_put_person(test->blue, 2, 51, 6, 0);
    test->commands[ODD_BLUE].buttons = ODD_BUTTON_ACT;
    test_match_play(test, 10 * SECOND);
    g_assert_cmpint(test->match->outcome.end, ==, ODD_END_VICTORY);
    g_assert_cmpint(test->match->outcome.winner, ==, ODD_BLUE);
    g_assert_cmpint(test->match->tick, ==, 5 * SECOND);
}

static void time_limit_goes_to_the_larger_holding(void)
{
    for (OddSide middle = ODD_NO_SIDE; middle <= ODD_YELLOW; middle++) {
        g_autoptr(TestMatch) test = test_match_new();
        test_match_start(test);
        odd_holdings_give(test->match, 1, middle);
        test_match_play(test, 31 * 60 * SECOND);
        g_assert_cmpint(test->match->tick, ==, 30 * 60 * SECOND);
        g_assert_cmpint(test->match->outcome.end, ==, ODD_END_TIME);
        g_assert_cmpint(test->match->outcome.winner, ==, middle);
    }

    g_autoptr(TestMatch) endless = test_match_new();
    endless->rules.time_limit = 0;
    test_match_start(endless);
    test_match_play(endless, 31 * 60 * SECOND);
    g_assert_cmpint(endless->match->outcome.end, ==, ODD_END_NOT_YET);
}

/* The quarters are too long for one's guards to shoot another's, and nothing hurts a leader. */
static TestMatch *guarded_match(void)
{
    TestMatch *test = test_match_new();
    odd_town_free(test->town);
    test->town = test_ring(3, 2000);
    test->rules.guard_interval = odd_town_rules_default().guard_interval;
    test->rules.guns[odd_town_rules_find_gun(&test->rules, "pistol")].range = 0.1;
    test->commands[ODD_BLUE].buttons = test->commands[ODD_YELLOW].buttons = ODD_BUTTON_GOD;
    test_match_start(test);
    return test;
}

static void owned_quarter_gains_a_guard_every_20_seconds(void)
{
    g_autoptr(TestMatch) test = guarded_match();
    const OddHolding *holdings = test->match->holdings;
    test_match_play(test, 20 * SECOND - 1);
    g_assert_cmpint(holdings[0].guards[ODD_BLUE], ==, 0);
    test_match_play(test, 1);
    g_assert_cmpint(holdings[0].guards[ODD_BLUE], ==, 1);
    g_assert_cmpint(odd_town_match_residents(test->match, 0)->health, ==, 40);
    test_match_play(test, 200 * SECOND);
    g_assert_cmpint(holdings[0].guards[ODD_BLUE], ==, 6);
    g_assert_cmpint(holdings[1].guards[ODD_BLUE] + holdings[1].guards[ODD_YELLOW], ==, 0);
    g_assert_cmpint(holdings[2].guards[ODD_YELLOW], ==, 6);
}

static void guards_of_both_sides_share_the_limit(void)
{
    g_autoptr(TestMatch) test = guarded_match();
    test_match_play(test, 120 * SECOND);
    odd_holdings_give(test->match, 2, ODD_BLUE);
    test_match_play(test, 60 * SECOND);
    g_assert_cmpint(test->match->holdings[2].guards[ODD_YELLOW], ==, 6);
    g_assert_cmpint(test->match->holdings[2].guards[ODD_BLUE], ==, 0);
}

static void killed_leader_keeps_its_oldest_quarter(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test_match_start(test);
    test_match_play(test, 1);
    odd_holdings_give(test->match, 1, ODD_YELLOW);
    test_put_person(test->yellow, 1, 30, 10, 0);
    test->yellow->bullets[odd_town_rules_find_gun(&test->rules, "ak47")] = 70;
    test->yellow->bullets[odd_town_rules_find_gun(&test->rules, "pistol")] = 2;
    kill_yellow(test);
    g_assert_cmpint(owner_of(test, 1), ==, ODD_NO_SIDE);
    g_assert_cmpint(owner_of(test, 2), ==, ODD_YELLOW);

    test_match_play(test, 3 * SECOND - 1);
    g_assert_false(test->yellow->alive);
    test_match_play(test, 1);
    g_assert_true(test->yellow->alive);
    g_assert_cmpuint(test->yellow->body.place.quarter, ==, 2);
    g_assert_cmpint(test->yellow->health, ==, 100);
    g_assert_cmpint(test->yellow->bullets[odd_town_rules_find_gun(&test->rules, "ak47")], ==,
                    ODD_NO_GUN);
    g_assert_cmpint(test->yellow->bullets[odd_town_rules_find_gun(&test->rules, "pistol")], ==, 21);
}

static void leader_with_no_quarter_returns_in_an_unowned_one(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test_match_start(test);
    odd_holdings_give(test->match, 2, ODD_BLUE);
    kill_yellow(test);
    test_match_play(test, 3 * SECOND);
    g_assert_cmpuint(test->yellow->body.place.quarter, ==, 1);
    g_assert_cmpint(owner_of(test, 1), ==, ODD_NO_SIDE);
}

static void returning_leader_is_protected_for_a_moment(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test->rules.protection = 2;
    test_match_start(test);
    kill_yellow(test);
    test_match_play(test, 3 * SECOND);
    /* The shots come at 0, 0.6, 1.2, 1.8 and 2.4 seconds. */
    test->commands[ODD_BLUE].buttons = ODD_BUTTON_FIRE;
    test_match_play(test, 2 * SECOND);
    g_assert_cmpint(test->yellow->health, ==, 100);
    test_match_play(test, SECOND / 2);
    g_assert_cmpint(test->yellow->health, ==, 60);
}

static void each_death_lengthens_the_wait(void)
{
    static const int waits[] = {3, 3 + 4, 3 + 6, 3 + 6};
    g_autoptr(TestMatch) test = test_match_new();
    test->rules.penalty = 4;
    test->rules.most_penalty = 6;
    test_match_start(test);
    for (guint i = 0; i < G_N_ELEMENTS(waits); i++) {
        test->yellow->safe_until = 0;
        kill_yellow(test);
        test_match_play(test, waits[i] * SECOND - SECOND / 2);
        g_assert_false(test->yellow->alive);
        test_match_play(test, SECOND);
        g_assert_true(test->yellow->alive);
    }
}

static void ten_walkers_patrol_every_quarter(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test->rules.walkers = odd_town_rules_default().walkers;
    test_match_start(test);
    test_match_play(test, 60 * SECOND);

    OddPerson *people[ODD_MAX_PEOPLE_IN_QUARTER];
    g_assert_cmpuint(odd_town_match_people_in(test->match, 1, people), ==, 10);
    for (int i = 0; i < 10; i++) {
        g_assert_cmpint(people[i]->side, ==, ODD_NO_SIDE);
        g_assert_cmpuint(people[i]->body.place.quarter, ==, 1);
        g_assert_cmpfloat(people[i]->walked, >, 60);
        g_assert_cmpfloat(people[i]->walked, <, 60 * 1.25 + 1);
    }
}

static void killed_walker_comes_back(void)
{
    g_autoptr(TestMatch) test = test_match_new();
    test->rules.walkers = 1;
    test->rules.walker_return_time = 20;
    test_match_start(test);
    OddPerson *walker = odd_town_match_residents(test->match, 1) + test->rules.max_guards;
    test_put_person(walker, 1, 30, 14, 0);
    test_put_person(test->blue, 1, 25, 14, 90);
    walker->health = 40;
    test->commands[ODD_BLUE].buttons = ODD_BUTTON_FIRE;
    test_match_play(test, 20 * SECOND);
    g_assert_false(walker->alive);
    test_match_play(test, SECOND);
    g_assert_true(walker->alive);
}

static TestMatch *match_with_box(OddItemKind kind, const char *gun)
{
    TestMatch *test = test_match_new();
    OddQuarter *quarter = odd_town_edit_quarter(test->town, 0);
    test_add_item(quarter, kind, odd_vec(20, 10));
    g_array_index(quarter->items, OddItem, 1).gun = gun;
    test->rules.box_return_time = 45;
    test_match_start(test);
    test_put_person(test->blue, 0, 15, 10, 90);
    return test;
}

static void heal_box_gives_50_to_99_and_comes_back(void)
{
    g_autoptr(TestMatch) test = match_with_box(ODD_ITEM_HEAL_BOX, NULL);
    test->rules.time_limit = 0;
    test->match->holdings[0].next_guard = test->match->holdings[2].next_guard = G_MAXINT32;
    int least = 100;
    int most = 0;
    for (int i = 0; i < 300; i++) {
        test->blue->health = 1;
        test_put_person(test->blue, 0, 20, 10, 90);
        test_match_play(test, 1);
        least = MIN(least, test->blue->health - 1);
        most = MAX(most, test->blue->health - 1);
        test_put_person(test->blue, 0, 15, 10, 90);
        test_match_play(test, 45 * SECOND - 1);
        g_assert_false(test->match->boxes[0].present);
        test_match_play(test, 1);
    }
    g_assert_cmpint(least, ==, 50);
    g_assert_cmpint(most, ==, 99);

    test->blue->health = 90;
    test_put_person(test->blue, 0, 20, 10, 90);
    test_match_play(test, 1);
    g_assert_cmpint(test->blue->health, ==, 100);
}

static void walking_into_a_gun_box_takes_it(void)
{
    g_autoptr(TestMatch) test = match_with_box(ODD_ITEM_GUN_BOX, g_intern_string("sniper-rifle"));
    test->commands[ODD_BLUE].forward = ODD_FULL_STICK;
    test_match_play(test, 4 * SECOND);
    g_assert_false(test->match->boxes[0].present);
    g_assert_cmpstr(test->rules.guns[test->blue->gun].name, ==, "sniper-rifle");
    g_assert_cmpint(test->blue->bullets[test->blue->gun], ==, 8);
}

static void shot_destroys_a_box_and_stops(void)
{
    g_autoptr(TestMatch) test = match_with_box(ODD_ITEM_GUN_BOX, NULL);
    g_assert_cmpint(test->rules.guns[test->match->boxes[0].gun].availability, ==, ODD_FOR_BOXES);
    test_put_person(test->yellow, 0, 30, 10, 0);
    test->commands[ODD_BLUE].buttons = ODD_BUTTON_FIRE;
    test_match_play(test, 1);
    g_assert_false(test->match->boxes[0].present);
    g_assert_cmpint(test->yellow->health, ==, 100);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town-game/rules/each-side-begins-with-one-quarter",
                    each_side_begins_with_one_quarter);
    g_test_add_func("/town-game/rules/people-walk-and-run-at-their-speeds",
                    people_walk_and_run_at_their_speeds);
    g_test_add_func("/town-game/rules/controls-follow-the-mirrored-view",
                    controls_follow_the_mirrored_view);
    g_test_add_func("/town-game/rules/people-do-not-pass-through-each-other",
                    people_do_not_pass_through_each_other);
    g_test_add_func("/town-game/rules/capture-takes-five-unbroken-seconds-in-reach",
                    capture_takes_five_unbroken_seconds_in_reach);
    g_test_add_func("/town-game/rules/dead-heat-at-a-flag-favours-nobody",
                    dead_heat_at_a_flag_favours_nobody);
    g_test_add_func("/town-game/rules/owning-every-quarter-wins", owning_every_quarter_wins);
    g_test_add_func("/town-game/rules/time-limit-goes-to-the-larger-holding",
                    time_limit_goes_to_the_larger_holding);
    g_test_add_func("/town-game/rules/owned-quarter-gains-a-guard-every-20-seconds",
                    owned_quarter_gains_a_guard_every_20_seconds);
    g_test_add_func("/town-game/rules/guards-of-both-sides-share-the-limit",
                    guards_of_both_sides_share_the_limit);
    g_test_add_func("/town-game/rules/killed-leader-keeps-its-oldest-quarter",
                    killed_leader_keeps_its_oldest_quarter);
    g_test_add_func("/town-game/rules/leader-with-no-quarter-returns-in-an-unowned-one",
                    leader_with_no_quarter_returns_in_an_unowned_one);
    g_test_add_func("/town-game/rules/returning-leader-is-protected-for-a-moment",
                    returning_leader_is_protected_for_a_moment);
    g_test_add_func("/town-game/rules/each-death-lengthens-the-wait",
                    each_death_lengthens_the_wait);
    g_test_add_func("/town-game/rules/ten-walkers-patrol-every-quarter",
                    ten_walkers_patrol_every_quarter);
    g_test_add_func("/town-game/rules/killed-walker-comes-back", killed_walker_comes_back);
    g_test_add_func("/town-game/rules/heal-box-gives-50-to-99-and-comes-back",
                    heal_box_gives_50_to_99_and_comes_back);
    g_test_add_func("/town-game/rules/walking-into-a-gun-box-takes-it",
                    walking_into_a_gun_box_takes_it);
    g_test_add_func("/town-game/rules/shot-destroys-a-box-and-stops",
                    shot_destroys_a_box_and_stops);
    return g_test_run();
}
