#include "generator/town/generate.h"
#include "runtime/ai/town/strategist.h"
#include "runtime/town/holdings.h"
#include "runtime/town/orders.h"
#include "tests/support/audit.h"
#include "tests/support/environment.h"
#include "tests/support/matches.h"
#include "tests/support/towns.h"

#define SECOND ODD_TICKS_PER_SECOND

/* A second to react, and no shot goes astray. */
static const OddSkill marksman = {.reaction = 1, .aim = 0, .turn_rate = 360};

static TestMatch *match_of_marksmen(void)
{
    TestMatch *test = test_match_new();
    test->rules.guard_skill = marksman;
    test->rules.view_angle = 120;
    test->rules.view_range = 60;
    test->setup = test_setup(0, ODD_MAP_TOWN, "idle", "idle");
    return test;
}

/* Blue has reflexes and does its tasks, but nothing gives it any. Yellow is out of its sight. */
static TestMatch *start_with_blue_ai(TestMatch *test)
{
    test_match_start(test);
    test->setup.seats[ODD_BLUE].skill = ODD_LEVEL_NORMAL;
    test->rules.levels[ODD_LEVEL_NORMAL].skill = marksman;
    test_put_person(test->blue, 0, 10, 10, 90);
    test->yellow->alive = false;
    test->rules.return_time = 3600;
    return test;
}

static void assert_near(const OddPerson *person, guint quarter, double x, double y)
{
    g_assert_cmpuint(person->body.place.quarter, ==, quarter);
    g_assert_cmpfloat(odd_vec_distance(person->body.place.at, odd_vec(x, y)), <, 0.2);
}

/* Whether a yellow guard in the middle quarter has hit blue, just past the gate, within 2 s. */
static bool guard_shoots(TestMatch *test, double x, double azimuth, double blue_y)
{
    test_match_start(test);
    test_match_add_guard(test, ODD_YELLOW, 1, x, 14, azimuth);
    test_put_person(test->blue, 2, 10, blue_y, 0);
    test_match_play(test, 2 * SECOND);
    return test->blue->health < 100;
}

static void shoots_only_what_is_in_the_cone_and_in_range(void)
{
    static const struct {
        double x, azimuth;
        bool shoots;
    } cases[] = {
        {80, 90, true},  {80, 149, true},  {80, 151, false}, {80, 31, true},
        {80, 29, false}, {80, 270, false}, {10.5, 90, true}, {9, 90, false},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestMatch) test = match_of_marksmen();
        g_assert_cmpint(guard_shoots(test, cases[i].x, cases[i].azimuth, 14), ==, cases[i].shoots);
    }
}

static void sees_over_low_solids_but_not_through_walls(void)
{
    for (int height = 1; height <= 2; height++) {
        g_autoptr(TestMatch) test = match_of_marksmen();
        test_add_solid(odd_town_edit_quarter(test->town, 2), ODD_SOLID_PROP, odd_vec(6, 14),
                       odd_vec(1, 2), height);
        g_assert_cmpint(guard_shoots(test, 80, 90, 14), ==, height == 1);
        g_assert_cmpint(odd_town_match_residents(test->match, 1)->mind.last_seen > 0, ==,
                        height == 1);
    }
}

static void aims_through_a_mirror_link(void)
{
    g_autoptr(TestMatch) test = match_of_marksmen();
    g_array_index(test->town->links, OddLink, 1).mirror = true;
    g_assert_true(guard_shoots(test, 80, 80, 6));
    assert_near(odd_town_match_residents(test->match, 1), 1, 80, 14);
    g_assert_cmpfloat_with_epsilon(odd_town_match_residents(test->match, 1)->body.facing.x, 1,
                                   1e-9);
}

static void shoots_after_its_reaction_time(void)
{
    g_autoptr(TestMatch) test = match_of_marksmen();
    test_match_start(test);
    test_put_person(test->blue, 1, 40, 10, 0);
    test_match_add_guard(test, ODD_YELLOW, 1, 20, 10, 90);
    test_match_play(test, SECOND);
    g_assert_cmpint(test->blue->health, ==, 100);
    /* It looks round ten times a second. */
    test_match_play(test, SECOND / 10);
    g_assert_cmpint(test->blue->health, ==, 60);
}

static void aim_strays_as_the_skill_says(void)
{
    g_autoptr(TestMatch) test = match_of_marksmen();
    /* At 22.9 m a body spans 1° each way; a triangle of ±2° has 3/4 of its area within that. */
    test->rules.guard_skill.aim = 2;
    test->rules.health = 1000000;
    test_match_start(test);
    test_put_person(test->blue, 1, 42.9, 10, 0);
    test_match_add_guard(test, ODD_YELLOW, 1, 20, 10, 90);
    test_match_play(test, 1200 * SECOND);
    double shots = test_match_count_events(test, ODD_EVENT_SHOT);
    g_assert_cmpfloat_with_epsilon(shots, 2000, 3);
    g_assert_cmpfloat_with_epsilon(test_match_count_events(test, ODD_EVENT_HIT) / shots, 0.75,
                                   0.03);
}

static void holds_fire_and_closes_in_when_a_friend_is_in_line(void)
{
    g_autoptr(TestMatch) test = match_of_marksmen();
    test_match_start(test);
    test_put_person(test->blue, 1, 60, 10, 0);
    test_put_person(test->yellow, 1, 30, 10, 0);
    const OddPerson *guard = test_match_add_guard(test, ODD_YELLOW, 1, 20, 10, 90);
    test_match_play(test, 4 * SECOND);
    g_assert_cmpint(test->yellow->health, ==, 100);
    g_assert_cmpint(test->blue->health, <, 100);
    g_assert_cmpfloat(guard->body.place.at.x, >, 27);
}

static void closes_in_through_a_gate_when_out_of_range(void)
{
    g_autoptr(TestMatch) test = start_with_blue_ai(match_of_marksmen());
    for (guint i = 0; i < test->rules.n_guns; i++)
        if (test->blue->bullets[i] > 0)
            test->blue->bullets[i] = 0;
    test->blue->gun = odd_town_rules_find_gun(&test->rules, "fists");
    test->yellow->alive = true;
    test_put_person(test->blue, 0, 80, 10, 90);
    test_put_person(test->yellow, 1, 20, 12, 0);
    test_match_play(test, SECOND);
    g_assert_cmpint(odd_person_task(test->blue)->condition, ==, ODD_WHILE_SEEN);
    test_match_play(test, 7 * SECOND);
    g_assert_cmpuint(test->blue->body.place.quarter, ==, 1);
    g_assert_cmpint(test->yellow->health, <, 100);
}

static void picks_the_gun_for_the_distance(void)
{
    static const struct {
        double distance;
        const char *gun;
    } cases[] = {{40, "ak47"}, {150, "sniper-rifle"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestMatch) test = start_with_blue_ai(match_of_marksmen());
        test->blue->bullets[odd_town_rules_find_gun(&test->rules, "ak47")] = 70;
        test->blue->bullets[odd_town_rules_find_gun(&test->rules, "sniper-rifle")] = 8;
        test->yellow->alive = true;
        test_put_person(test->yellow, cases[i].distance > 90, fmod(10 + cases[i].distance, 100), 10,
                        0);
        test_match_play(test, SECOND / 2);
        g_assert_cmpstr(test->rules.guns[test->blue->gun].name, ==, cases[i].gun);
    }
}

static void turns_to_a_shot_from_behind(void)
{
    g_autoptr(TestMatch) test = start_with_blue_ai(match_of_marksmen());
    test->blue->health = 1000;
    const OddPerson *guard = test_match_add_guard(test, ODD_YELLOW, 2, 80, 10, 90);
    test_match_play(test, 3 * SECOND);
    g_assert_false(guard->alive);
}

static void steps_around_somebody_in_the_way(void)
{
    g_autoptr(TestMatch) test = start_with_blue_ai(match_of_marksmen());
    const OddPerson *guard = test_match_add_guard(test, ODD_BLUE, 0, 20, 10, 0);
    odd_person_queue_task(test->blue, (OddTask){ODD_TASK_MOVE, .place = {0, {30, 10}}});
    for (int i = 0; i < 4 * SECOND; i++) {
        test_match_play(test, 1);
        g_assert_cmpfloat(odd_vec_distance(test->blue->body.place.at, guard->body.place.at), >,
                          0.79);
    }
    assert_near(test->blue, 0, 30, 10);
}

static void squeezes_past_where_there_is_room_for_one(void)
{
    g_autoptr(TestMatch) test = match_of_marksmen();
    OddQuarter *quarter = odd_town_edit_quarter(test->town, 0);
    test_add_solid(quarter, ODD_SOLID_PROP, odd_vec(20, 6.75), odd_vec(8, 5.5), 1);
    test_add_solid(quarter, ODD_SOLID_PROP, odd_vec(20, 13.25), odd_vec(8, 5.5), 1);
    start_with_blue_ai(test);
    OddPerson *guard = test_match_add_guard(test, ODD_BLUE, 0, 30, 10, 270);
    odd_person_queue_task(guard, (OddTask){ODD_TASK_MOVE, .place = {0, {10, 10}}});
    odd_person_queue_task(test->blue, (OddTask){ODD_TASK_MOVE, .place = {0, {30, 10}}});
    test_match_play(test, 9 * SECOND);
    assert_near(test->blue, 0, 30, 10);
    assert_near(guard, 0, 10, 10);
}

static void move_takes_the_shortest_way_through_gates(void)
{
    g_autoptr(TestMatch) test = start_with_blue_ai(match_of_marksmen());
    odd_holdings_give(test->match, 2, ODD_BLUE);
    odd_person_queue_task(test->blue, (OddTask){ODD_TASK_MOVE, .place = {2, {80, 10}}});
    /* 30 m westward, at 6.1 m/s. */
    test_match_play(test, 5 * SECOND);
    assert_near(test->blue, 2, 80, 10);
    g_assert_null(odd_person_task(test->blue));
}

static void pushed_task_comes_before_a_queued_one(void)
{
    g_autoptr(TestMatch) test = start_with_blue_ai(match_of_marksmen());
    odd_person_queue_task(test->blue, (OddTask){ODD_TASK_MOVE, .place = {0, {20, 10}}});
    odd_person_queue_task(test->blue, (OddTask){ODD_TASK_MOVE, .place = {0, {30, 10}}});
    odd_person_push_task(test->blue, (OddTask){ODD_TASK_MOVE, .place = {0, {40, 10}}});
    test_match_play(test, 10 * SECOND);
    assert_near(test->blue, 0, 30, 10);
    g_assert_cmpfloat_with_epsilon(test->blue->walked, 30 + 20 + 10, 0.8);
}

static void patrol_goes_round_its_stops_for_ever(void)
{
    g_autoptr(TestMatch) test = match_of_marksmen();
    test_match_start(test);
    OddPerson *guard = test_match_add_guard(test, ODD_BLUE, 1, 5, 10, 90);
    odd_person_queue_task(
        guard, (OddTask){ODD_TASK_PATROL, .stops = {{1, {50, 10}}, {1, {5, 10}}}, .n_stops = 2});
    /* Each way is 45 m, or 36 s. */
    for (int lap = 0; lap < 4; lap++) {
        test_match_play(test, 36 * SECOND);
        g_assert_cmpfloat_with_epsilon(guard->body.place.at.x, lap % 2 ? 5 : 50, 1);
    }
}

static void kill_follows_its_target_until_it_is_dead(void)
{
    g_autoptr(TestMatch) test = start_with_blue_ai(match_of_marksmen());
    odd_holdings_give(test->match, 1, ODD_BLUE);
    test->yellow->alive = true;
    test_put_person(test->yellow, 1, 40, 10, 0);
    odd_person_queue_task(test->blue, (OddTask){ODD_TASK_KILL, .target = ODD_YELLOW});
    test_match_play(test, 10 * SECOND);
    g_assert_false(test->yellow->alive);
    g_assert_null(odd_person_task(test->blue));
    /* It stopped once the pistol reached. */
    g_assert_cmpfloat_with_epsilon(test->blue->body.place.at.x, 40.5, 1);
}

static void use_goes_to_a_flag_and_captures_it(void)
{
    g_autoptr(TestMatch) test = start_with_blue_ai(match_of_marksmen());
    odd_person_queue_task(test->blue, (OddTask){ODD_TASK_USE, .place = {1}});
    /* 139 m take 22.8 s, and the flag 5 s. */
    test_match_play(test, 27 * SECOND);
    g_assert_cmpint(test->match->holdings[1].owner, ==, ODD_NO_SIDE);
    test_match_play(test, 2 * SECOND);
    g_assert_cmpint(test->match->holdings[1].owner, ==, ODD_BLUE);
    g_assert_null(odd_person_task(test->blue));
}

static void temporary_move_ends_when_its_box_is_gone(void)
{
    TestMatch *unstarted = match_of_marksmen();
    test_add_item(odd_town_edit_quarter(unstarted->town, 0), ODD_ITEM_HEAL_BOX, odd_vec(80, 10));
    g_autoptr(TestMatch) test = start_with_blue_ai(unstarted);
    odd_orders_give(test->match, test->blue, &(OddOrder){ODD_ORDER_TAKE, 0}, 1);
    test_match_play(test, 2 * SECOND);

    /* A guard takes a heal box only when hurt. */
    OddPerson *guard = test_match_add_guard(test, ODD_BLUE, 0, 80, 10, 0);
    test_match_play(test, SECOND);
    guard->health = 10;
    test_match_play(test, 3 * SECOND);
    g_assert_cmpint(guard->health, ==, 40);
    g_assert_null(odd_person_task(test->blue));
    g_assert_cmpfloat_with_epsilon(test->blue->walked, 3 * 6.1, 0.2);
}

static void enemy_in_the_quarter_is_hunted_until_it_leaves(void)
{
    g_autoptr(TestMatch) test = match_of_marksmen();
    test->rules.guard_skill.reaction = 60;
    test_match_start(test);
    OddPerson *guard = test_match_add_guard(test, ODD_YELLOW, 1, 90, 10, 90);
    odd_person_queue_task(
        guard, (OddTask){ODD_TASK_PATROL, .stops = {{1, {95, 10}}, {1, {50, 10}}}, .n_stops = 2});
    test_put_person(test->blue, 1, 10, 10, 0);
    test_match_play(test, 3 * SECOND);
    g_assert_cmpuint(odd_person_count_tasks(guard), ==, 2);
    g_assert_cmpint(odd_person_task(guard)->kind, ==, ODD_TASK_KILL);
    g_assert_cmpint(odd_person_task(guard)->target, ==, ODD_BLUE);
    g_assert_cmpint(guard->mind.enemy, ==, ODD_BLUE);

    test_put_person(test->blue, 0, 10, 10, 0);
    test_match_play(test, 1);
    g_assert_cmpuint(odd_person_count_tasks(guard), ==, 1);
    g_assert_cmpint(odd_person_task(guard)->kind, ==, ODD_TASK_PATROL);
}

static void guards_fight_on_when_their_quarter_is_lost(void)
{
    g_autoptr(TestMatch) test = match_of_marksmen();
    test_match_start(test);
    odd_holdings_give(test->match, 1, ODD_BLUE);
    test_put_person(test->blue, 0, 50, 10, 0);
    const OddPerson *old = test_match_add_guard(test, ODD_YELLOW, 1, 40, 10, 90);
    const OddPerson *new = test_match_add_guard(test, ODD_BLUE, 1, 60, 10, 90);
    test_match_play(test, 5 * SECOND);
    g_assert_true(old->alive);
    g_assert_false(new->alive);
}

static void leader_takes_a_free_chance_at_a_flag(void)
{
    g_autoptr(TestMatch) test = start_with_blue_ai(match_of_marksmen());
    test_put_person(test->blue, 1, 70, 10, 90);
    odd_person_queue_task(test->blue, (OddTask){ODD_TASK_MOVE, .place = {0, {90, 10}}});
    test_match_play(test, 20 * SECOND);
    g_assert_cmpint(test->match->holdings[1].owner, ==, ODD_BLUE);
    assert_near(test->blue, 0, 90, 10);
}

static guint first_goal(const char *player, guint64 seed)
{
    g_autoptr(TestMatch) test = test_match_new();
    test->setup = test_setup(seed, ODD_MAP_TOWN, player, "idle");
    test->setup.start = (OddStart){odd_town_quarter(test->town, 0)->id, {90, 10}};
    test_match_start(test);
    test_match_play(test, 1);
    return ((OddStrategist *)test->ais[ODD_BLUE])->plan.operations[0].index;
}

static void greedy_takes_the_nearest_flag_and_random_any(void)
{
    int chosen[3] = {0};
    for (guint64 seed = 0; seed < 40; seed++) {
        g_assert_cmpuint(first_goal("greedy", seed), ==, 1);
        chosen[first_goal("random", seed)]++;
    }
    g_assert_cmpint(chosen[0], ==, 0);
    g_assert_cmpint(MIN(chosen[1], chosen[2]), >=, 10);
}

static void nobody_is_stuck_or_astray_in_mirror_towns(void)
{
    for (guint64 seed = 1; seed <= 2; seed++) {
        g_autoptr(TestMatch) test = test_match_new();
        OddTownOptions options = odd_town_options_default();
        options.mirrors = 0.5;
        odd_town_free(test->town);
        test->town = odd_town_generate(seed, &options, NULL, NULL);
        test->rules = odd_town_rules_default();
        test->rules.time_limit = 300;
        test->setup = test_setup(seed, ODD_MAP_TOWN, "greedy", "random");
        test_match_start(test);

        g_autoptr(TestAudit) audit = test_audit_new(test->match);
        while (test->match->outcome.end == ODD_END_NOT_YET) {
            test_match_play(test, 1);
            g_assert_cmpstr(test_audit_check(audit), ==, NULL);
        }
        g_assert_cmpuint(test_match_count_events(test, ODD_EVENT_CAPTURE), >=, 4);
    }
}

static void audit_notices_somebody_stuck(void)
{
    g_autoptr(TestMatch) test = start_with_blue_ai(match_of_marksmen());
    g_autoptr(TestAudit) audit = test_audit_new(test->match);
    g_assert_null(test_audit_check(audit));
    test_match_play(test, 10 * SECOND);
    g_autofree char *fault = test_audit_check(audit);
    assert_contains(fault, "person 0 is stuck");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town-game/mind/shoots-only-what-is-in-the-cone-and-in-range",
                    shoots_only_what_is_in_the_cone_and_in_range);
    g_test_add_func("/town-game/mind/sees-over-low-solids-but-not-through-walls",
                    sees_over_low_solids_but_not_through_walls);
    g_test_add_func("/town-game/mind/aims-through-a-mirror-link", aims_through_a_mirror_link);
    g_test_add_func("/town-game/mind/shoots-after-its-reaction-time",
                    shoots_after_its_reaction_time);
    g_test_add_func("/town-game/mind/aim-strays-as-the-skill-says", aim_strays_as_the_skill_says);
    g_test_add_func("/town-game/mind/holds-fire-and-closes-in-when-a-friend-is-in-line",
                    holds_fire_and_closes_in_when_a_friend_is_in_line);
    g_test_add_func("/town-game/mind/closes-in-through-a-gate-when-out-of-range",
                    closes_in_through_a_gate_when_out_of_range);
    g_test_add_func("/town-game/mind/picks-the-gun-for-the-distance",
                    picks_the_gun_for_the_distance);
    g_test_add_func("/town-game/mind/turns-to-a-shot-from-behind", turns_to_a_shot_from_behind);
    g_test_add_func("/town-game/mind/steps-around-somebody-in-the-way",
                    steps_around_somebody_in_the_way);
    g_test_add_func("/town-game/mind/squeezes-past-where-there-is-room-for-one",
                    squeezes_past_where_there_is_room_for_one);
    g_test_add_func("/town-game/mind/move-takes-the-shortest-way-through-gates",
                    move_takes_the_shortest_way_through_gates);
    g_test_add_func("/town-game/mind/pushed-task-comes-before-a-queued-one",
                    pushed_task_comes_before_a_queued_one);
    g_test_add_func("/town-game/mind/patrol-goes-round-its-stops-for-ever",
                    patrol_goes_round_its_stops_for_ever);
    g_test_add_func("/town-game/mind/kill-follows-its-target-until-it-is-dead",
                    kill_follows_its_target_until_it_is_dead);
    g_test_add_func("/town-game/mind/use-goes-to-a-flag-and-captures-it",
                    use_goes_to_a_flag_and_captures_it);
    g_test_add_func("/town-game/mind/temporary-move-ends-when-its-box-is-gone",
                    temporary_move_ends_when_its_box_is_gone);
    g_test_add_func("/town-game/mind/enemy-in-the-quarter-is-hunted-until-it-leaves",
                    enemy_in_the_quarter_is_hunted_until_it_leaves);
    g_test_add_func("/town-game/mind/guards-fight-on-when-their-quarter-is-lost",
                    guards_fight_on_when_their_quarter_is_lost);
    g_test_add_func("/town-game/mind/leader-takes-a-free-chance-at-a-flag",
                    leader_takes_a_free_chance_at_a_flag);
    g_test_add_func("/town-game/mind/greedy-takes-the-nearest-flag-and-random-any",
                    greedy_takes_the_nearest_flag_and_random_any);
    g_test_add_func("/town-game/mind/nobody-is-stuck-or-astray-in-mirror-towns",
                    nobody_is_stuck_or_astray_in_mirror_towns);
    g_test_add_func("/town-game/mind/audit-notices-somebody-stuck", audit_notices_somebody_stuck);
    return g_test_run();
}
