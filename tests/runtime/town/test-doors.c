/* Doors and water in the town game. See test_door_ring() for where the two doors stand. */
#include "generator/town/generate.h"
#include "runtime/town/ray.h"
#include "runtime/town/sight.h"
#include "tests/support/audit.h"
#include "tests/support/environment.h"
#include "tests/support/matches.h"
#include "tests/support/towns.h"

#define SECOND ODD_TICKS_PER_SECOND

/* From a door's plane to its wall: as generated, flush, and sunk in as far as is sound. */
static const double gaps[] = {0.05, 0, -0.02};

static TestMatch *match_on(OddTown *town)
{
    TestMatch *test = test_match_new();
    odd_town_free(test->town);
    test->town = town;
    return test;
}

static TestMatch *started_on(OddTown *town)
{
    TestMatch *test = match_on(town);
    test_match_start(test);
    return test;
}

/* In steps of 10 cm, the way that it faces. */
static OddBody advance(const TestMatch *test, OddBody body, double metres)
{
    for (long i = 0; i < lround(metres * 10); i++)
        odd_world_move(test->world, &body, odd_vec_scale(body.facing, 0.1));
    return body;
}

static void assert_place(OddPlace place, guint quarter, double x, double y)
{
    g_assert_cmpuint(place.quarter, ==, quarter);
    g_assert_cmpfloat_with_epsilon(place.at.x, x, 1e-6);
    g_assert_cmpfloat_with_epsilon(place.at.y, y, 1e-6);
}

static void play_audited(TestMatch *test, int ticks)
{
    g_autoptr(TestAudit) audit = test_audit_new(test->match);
    for (int i = 0; i < ticks && test->match->outcome.end == ODD_END_NOT_YET; i++) {
        test_match_play(test, 1);
        g_assert_cmpstr(test_audit_check(audit), ==, NULL);
    }
}

static void wall_behind_a_door_stops_nobody(void)
{
    for (guint i = 0; i < 2 * G_N_ELEMENTS(gaps); i++) {
        double gap = gaps[i / 2];
        bool mirror = i % 2;
        g_autoptr(TestMatch) test = started_on(test_door_ring(2.4, gap, mirror));
        /* Half a metre right of the middle. Heading west, that is north, unless it is mirrored. */
        OddBody body = advance(test, (OddBody){{0, {30.5, 6 + gap}}, {0, -1}}, 5);
        assert_place(body.place, 1, 67, mirror ? 13.5 : 12.5);
        g_assert_cmpint(body.mirrored, ==, mirror);

        odd_body_turn(&body, 180);
        body = advance(test, body, 5);
        assert_place(body.place, 0, 30.5, 6 + gap);
        g_assert_false(body.mirrored);
    }
}

static void door_is_a_wall_from_behind(void)
{
    g_autoptr(TestMatch) test = started_on(test_door_ring(2.4, 0.05, false));
    OddBody body = advance(test, (OddBody){{1, {73, 13}}, {-1, 0}}, 6);
    assert_place(body.place, 1, 70 + ODD_DOOR_THICKNESS + ODD_BODY_RADIUS, 13);
    OddImpact impact =
        odd_ray_cast(test->match, (OddRay){{1, {73, 13}}, {-1, 0}, 50, ODD_NOBODY}, NULL);
    g_assert_true(impact.stopped);
    assert_place(impact.place, 1, 70, 13);
}

static void guard_stops_at_a_door_to_another_quarter(void)
{
    g_autoptr(TestMatch) test = started_on(test_door_ring(2.4, 0.05, false));
    OddBody body = advance(test, (OddBody){{1, {67, 13}}, {1, 0}, .confined = true}, 6);
    assert_place(body.place, 1, 70 - ODD_BODY_RADIUS, 13);
}

/* A drunken walk round the narrowest door, which the audit watches. */
static void no_step_ends_in_a_wall(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(gaps); i++) {
        g_autoptr(TestMatch) test = match_on(test_door_ring(1, gaps[i], true));
        test->rules.run_speed = 15;
        test_match_start(test);
        test->commands[ODD_BLUE] =
            (OddCommand){.forward = ODD_FULL_STICK, .buttons = ODD_BUTTON_RUN};
        OddRandom random = odd_random_stream(i, "test", 0);
        guint crossings = 0;
        for (int run = 0; run < 1000; run++) {
            OddVec from = odd_direction(odd_random_real(&random, 0, 360));
            double azimuth = odd_azimuth(from) + odd_random_real(&random, 150, 210);
            if (run % 2)
                test_put_person(test->blue, 1, 70 + from.x, 13 + from.y, azimuth);
            else
                test_put_person(test->blue, 0, 30 + from.x, MAX(4 + from.y, 4.45), azimuth);
            test->commands[ODD_BLUE].turn = odd_random_int(&random, -2000, 2000);
            play_audited(test, 20);
            crossings += test->blue->body.crossings;
        }
        g_assert_cmpuint(crossings, >, 50);
    }
}

static void shot_goes_through_a_door_and_not_beside_it(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(gaps); i++) {
        g_autoptr(TestMatch) test = started_on(test_door_ring(2.4, gaps[i], false));
        /* 5 m to the door's middle, and 2.5 m beyond it. */
        OddRay ray = {{0, {27, 8 + gaps[i]}}, {0.6, -0.8}, 7.5, ODD_NOBODY};
        OddImpact impact = odd_ray_cast(test->match, ray, NULL);
        g_assert_false(impact.stopped);
        assert_place(impact.place, 1, 68, 11.5);

        OddRay back = {impact.place, odd_vec_scale(impact.direction, -1), 7.5, ODD_NOBODY};
        assert_place(odd_ray_cast(test->match, back, NULL).place, 0, 27, 8 + gaps[i]);

        ray.from.at.x += 1.3;
        impact = odd_ray_cast(test->match, ray, NULL);
        g_assert_true(impact.stopped);
        assert_place(impact.place, 0, 31.3 + 0.75 * gaps[i], 4);
    }
}

static void guard_sees_through_a_door_and_not_what_is_behind_it(void)
{
    g_autoptr(TestMatch) test = started_on(test_door_ring(2.4, 0.05, true));
    OddPerson *guard = test_match_add_guard(test, ODD_YELLOW, 1, 64, 13, 90);
    test_put_person(test->yellow, 1, 10, 10, 270);
    test_put_person(test->blue, 1, 74, 13, 0);
    g_assert_cmpint(odd_sight_find_enemy(test->match, guard).enemy, ==, ODD_NOBODY);

    test_put_person(test->blue, 0, 30, 9, 90);
    g_assert_cmpint(odd_sight_find_enemy(test->match, guard).enemy, ==, ODD_BLUE);
    test_match_play(test, 5 * SECOND);
    g_assert_cmpuint(test_match_count_events(test, ODD_EVENT_HIT), >, 0);
}

static void route_from_a_doorway_starts_before_it(void)
{
    OddTown *town = test_door_ring(2.4, 0.05, false);
    /* The nearest node of all is then behind the door. */
    OddQuarter *quarter = odd_town_edit_quarter(town, 1);
    g_array_set_size(quarter->streets, 0);
    test_add_solid(quarter, ODD_SOLID_WALL, odd_vec(70.15, 13.5), odd_vec(0.2, 4), 3);
    test_add_edge(quarter, test_add_node(quarter, odd_vec(71, 13)), TEST_EAST_NODE);
    g_autoptr(TestMatch) test = started_on(town);
    OddWaypoint node = odd_world_nearest_node(test->world, (OddPlace){1, {69.9, 13}});
    g_assert_cmpfloat(test->world->grounds[1].graph->places[node.node].x, ==, 68);
}

static void crowd_uses_a_door_within_its_quarter(void)
{
    OddTown *town = test_ring(2, 100);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    OddLinkEnd west = {1, test_add_door(quarter, odd_vec(8, 4.05), 0, 1, TEST_WEST_NODE)};
    OddLinkEnd east = {1, test_add_door(quarter, odd_vec(92, 15.95), 180, 1, TEST_EAST_NODE)};
    test_add_link(town, west, east, true);
    g_autoptr(TestMatch) test = match_on(town);
    test->rules.walkers = 10;
    test_match_start(test);
    play_audited(test, 200 * SECOND);

    guint crossings = 0;
    for (guint i = 0; i < test->match->n_residents; i++)
        crossings += odd_town_match_residents(test->match, 0)[i].body.crossings;
    g_assert_cmpuint(crossings, >=, 10);
}

static void door_leads_to_a_gate_in_the_rim(void)
{
    OddTown *town = test_ring(2, 100);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    OddLinkEnd first = {1, test_add_door(quarter, odd_vec(30, 4), 0, 12, TEST_WEST_NODE)};
    OddLinkEnd second = {1, test_add_door(quarter, odd_vec(70, 4), 0, 12, TEST_EAST_NODE)};
    g_array_index(town->links, OddLink, 0).a = first;
    test_add_link(town, second, (OddLinkEnd){1, TEST_EAST_GATE}, false);
    g_autoptr(TestMatch) test = started_on(town);

    OddBody body = advance(test, (OddBody){{0, {32, 6}}, {0, -1}}, 5);
    assert_place(body.place, 1, 3, 12);
    body = advance(test, (OddBody){{0, {98, 12}}, {1, 0}}, 5);
    assert_place(body.place, 0, 68, 7);
    OddImpact impact =
        odd_ray_cast(test->match, (OddRay){{0, {98, 12}}, {1, 0}, 5, ODD_NOBODY}, NULL);
    assert_place(impact.place, 0, 68, 7);
}

/* The mill's race runs from x = 33 to 39 in the north and from 37 to 43 in the south. */
static void water_stops_walkers_but_not_shots(void)
{
    g_autoptr(TestMatch) test = started_on(test_mill_town());
    OddBody body = advance(test, (OddBody){{0, {30, 30}}, {1, 0}}, 15);
    g_assert_cmpfloat(body.place.at.x, <, 37);
    assert_place(advance(test, (OddBody){{0, {30, 22}}, {1, 0}}, 15).place, 0, 45, 22);
    g_assert_false(
        odd_ray_cast(test->match, (OddRay){{0, {30, 30}}, {1, 0}, 15, ODD_NOBODY}, NULL).stopped);
}

static void cover_is_the_outline_and_not_its_box(void)
{
    /* The house's notch lies north of y = 10 and east of x = 10. */
    g_autoptr(TestMatch) test = started_on(test_mill_town());
    OddImpact impact =
        odd_ray_cast(test->match, (OddRay){{0, {25, 7}}, {-1, 0}, 50, ODD_NOBODY}, NULL);
    assert_place(impact.place, 0, 10, 7);
}

static void audit_notices_water_and_walls(void)
{
    static const struct {
        OddVec at;
        const char *fault;
    } cases[] = {{{39, 30}, "in water"},
                 {{7, 10}, "in a solid"},
                 {{15, 15}, "in a solid"},
                 {{16.1, 16.2}, "post"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestMatch) test = started_on(test_mill_town());
        test_put_person(test->blue, 0, cases[i].at.x, cases[i].at.y, 0);
        g_autoptr(TestAudit) audit = test_audit_new(test->match);
        g_autofree char *fault = test_audit_check(audit);
        assert_contains(fault, cases[i].fault);
    }
}

static void planner_takes_the_mill_town(void)
{
    g_autoptr(TestMatch) test = match_on(test_mill_town());
    test->rules.walkers = 10;
    test_match_seat(test, ODD_BLUE, "planner");
    test_match_start(test);
    play_audited(test, 120 * SECOND);
    g_assert_cmpint(test->match->outcome.winner, ==, ODD_BLUE);
}

/* It runs in wide curves from one node after another, along whatever it meets. */
static void drunkard_stays_on_dry_ground_in_every_style(void)
{
    for (guint i = 0; odd_style_names[i]; i++) {
        OddTownOptions options = odd_town_options_default();
        options.quarters = 2;
        options.style = odd_style_builtin(odd_style_names[i]);
        g_autoptr(TestMatch) test = started_on(odd_town_generate(i, &options, NULL, NULL));
        const OddPathGraph *graph = test->world->grounds[0].graph;
        OddRandom random = odd_random_stream(i, "test", 0);
        test->commands[ODD_BLUE] =
            (OddCommand){.forward = ODD_FULL_STICK, .buttons = ODD_BUTTON_RUN};
        for (int run = 0; run < 40; run++) {
            OddVec at = graph->places[odd_random_below(&random, graph->n_nodes)];
            test_put_person(test->blue, 0, at.x, at.y, odd_random_real(&random, 0, 360));
            test->commands[ODD_BLUE].turn = odd_random_int(&random, -30, 30);
            play_audited(test, 8 * SECOND);
        }
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        GTestFunc test;
    } tests[] = {
        {"/doors/wall-behind-one-stops-nobody", wall_behind_a_door_stops_nobody},
        {"/doors/one-is-a-wall-from-behind", door_is_a_wall_from_behind},
        {"/doors/guard-stops-at-one-to-another-quarter", guard_stops_at_a_door_to_another_quarter},
        {"/doors/no-step-ends-in-a-wall", no_step_ends_in_a_wall},
        {"/doors/shot-goes-through-one-and-not-beside-it",
         shot_goes_through_a_door_and_not_beside_it},
        {"/doors/guard-sees-through-one-and-not-behind-it",
         guard_sees_through_a_door_and_not_what_is_behind_it},
        {"/doors/route-from-a-doorway-starts-before-it", route_from_a_doorway_starts_before_it},
        {"/doors/crowd-passes-the-narrowest-within-its-quarter",
         crowd_uses_a_door_within_its_quarter},
        {"/doors/one-leads-to-a-gate-in-the-rim", door_leads_to_a_gate_in_the_rim},
        {"/shapes/water-stops-walkers-but-not-shots", water_stops_walkers_but_not_shots},
        {"/shapes/cover-is-the-outline-and-not-its-box", cover_is_the_outline_and_not_its_box},
        {"/shapes/audit-notices-water-and-walls", audit_notices_water_and_walls},
        {"/shapes/drunkard-stays-on-dry-ground-in-every-style",
         drunkard_stays_on_dry_ground_in_every_style},
        {"/shapes/planner-takes-the-mill-town", planner_takes_the_mill_town},
    };
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add_func(tests[i].path, tests[i].test);
    return g_test_run();
}
