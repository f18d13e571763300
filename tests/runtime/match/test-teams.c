/* Three and four sides, alone and in teams. */
#include "runtime/town/holdings.h"
#include "tests/support/audit.h"
#include "tests/support/environment.h"
#include "tests/support/matches.h"
#include "tests/support/towns.h"

#define SECOND ODD_TICKS_PER_SECOND

static TestMatch *match_of(const char *const players[ODD_MAX_SEATS], const char *teams)
{
    TestMatch *test = test_match_new();
    odd_town_free(test->town);
    test->town = test_ring(8, 100);
    for (int side = 0; side < odd_count_seats(players); side++)
        test_match_seat(test, side, players[side]);
    g_assert_true(
        odd_teams_parse("--teams", teams, test->setup.teams.n_seats, &test->setup.teams, NULL));
    test_match_start(test);
    return test;
}

static void teams_are_read(void)
{
    static const char *const texts[][2] = {
        {"red+blue", "blue+red,yellow,green"},
        {"green+yellow,blue+red", "blue+red,yellow+green"},
        {"blue+yellow+red+green", NULL},
        {"blue+red,red+green", NULL},
        {"blue+pink", NULL},
        {"blue+", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        OddTeams teams;
        bool ok = odd_teams_parse("--teams", texts[i][0], ODD_MAX_SEATS, &teams, NULL);
        g_assert_cmpstr(ok ? odd_teams_name(&teams) : NULL, ==, texts[i][1]);
    }
}

static void each_side_has_its_own_start(void)
{
    g_autoptr(TestMatch) test = match_of((const char *[]){"idle", "idle", "idle", "idle"}, NULL);
    ODD_EACH_SEAT (side, &test->setup) {
        g_assert_cmpint(test->match->scores[side].quarters, ==, 1);
        g_assert_cmpint(test->match->holdings[test->match->people[side].body.place.quarter].owner,
                        ==, side);
    }
}

static guint shots_at_red(const char *teams)
{
    g_autoptr(TestMatch) test = match_of((const char *[]){"greedy", "idle", "idle", NULL}, teams);
    test_put_person(test->blue, 0, 20, 10, 90);
    test_put_person(&test->match->people[ODD_RED], 0, 30, 10, 90);
    test_put_person(test->yellow, 4, 50, 10, 90);
    test_match_play(test, 2 * SECOND);
    return test_match_count_events(test, ODD_EVENT_SHOT);
}

static void allies_are_spared(void)
{
    g_assert_cmpuint(shots_at_red(NULL), >, 0);
    g_assert_cmpuint(shots_at_red("blue+red"), ==, 0);
}

static void a_team_wins_together(void)
{
    g_autoptr(TestMatch) test =
        match_of((const char *[]){"idle", "idle", "idle", "idle"}, "yellow+green");
    for (guint quarter = 0; quarter < test->match->n_quarters; quarter++)
        odd_holdings_give(test->match, quarter, quarter % 2 ? ODD_YELLOW : ODD_GREEN);
    test_match_play(test, 1);
    g_assert_cmpint(test->match->outcome.end, ==, ODD_END_VICTORY);
    g_assert_cmpint(test->match->outcome.winner, ==, ODD_YELLOW);
}

static void allied_planners_finish(void)
{
    g_autoptr(TestMatch) test =
        match_of((const char *[]){"planner", "idle", "planner", "idle"}, "blue+red");
    g_autoptr(TestAudit) audit = test_audit_new(test->match);
    while (test->match->outcome.end == ODD_END_NOT_YET) {
        test_match_play(test, 1);
        g_assert_cmpstr(test_audit_check(audit), ==, NULL);
    }
    g_assert_cmpint(test->match->outcome.end, ==, ODD_END_VICTORY);
    g_assert_cmpint(test->match->outcome.winner, ==, ODD_BLUE);
    g_assert_cmpint(test->match->scores[ODD_RED].captures, >, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/teams/are-read-in-any-order-or-refused", teams_are_read);
    g_test_add_func("/teams/each-side-has-its-own-start", each_side_has_its_own_start);
    g_test_add_func("/teams/allies-are-spared", allies_are_spared);
    g_test_add_func("/teams/a-team-wins-together", a_team_wins_together);
    g_test_add_func("/teams/allied-planners-finish", allied_planners_finish);
    return g_test_run();
}
