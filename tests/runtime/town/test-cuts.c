/* The game on quarters that lie side by side. */
#include "runtime/town/ray.h"
#include "runtime/town/sight.h"
#include "tests/support/audit.h"
#include "tests/support/environment.h"
#include "tests/support/matches.h"
#include "tests/support/sheets.h"

#define STEP 0.1

/* Takes the town. */
static TestMatch *match_on(OddTown *town)
{
    TestMatch *test = test_match_new();
    odd_town_free(test->town);
    test->town = town;
    return test;
}

static OddVec on_sheet(const OddBody *body)
{
    return odd_vec_add(body->place.at, test_patchwork_corner(body->place.quarter));
}

static OddBody body_at(const OddWorld *world, OddVec at)
{
    guint quarter = (guint)odd_seams_find_quarter(world->seams, 0, at);
    return (OddBody){.place = {quarter, odd_vec_sub(at, test_patchwork_corner(quarter))}};
}

/* Where two gates abut, where four quarters meet, and where three do. */
static void every_step_over_a_cut_is_whole(void)
{
    static const OddVec spots[] = {{40, 12}, {40, 30}, {80, 30}, {100, 30}};
    g_autoptr(TestMatch) test = match_on(test_patchwork());
    test_match_start(test);
    for (guint i = 0; i < G_N_ELEMENTS(spots); i++) {
        for (int azimuth = 0; azimuth < 360; azimuth += 5) {
            OddVec step = odd_vec_scale(odd_direction(azimuth), STEP);
            OddVec at = odd_vec_step(spots[i], step, -20.5);
            OddBody body = body_at(test->world, at);
            for (int taken = 0; taken < 40; taken++) {
                odd_world_move(test->world, &body, step);
                at = odd_vec_add(at, step);
                g_assert_cmpfloat(odd_vec_distance(on_sheet(&body), at), <, 1e-9);
                g_assert_true(
                    odd_ground_contains(&test->world->grounds[body.place.quarter], body.place.at));
            }
        }
    }
}

/* The first two quarters meet at x = 40. This closes that cut from y = 1 to 20 with a wall 1 m
 * thick in the second quarter, and a sliver of it in the first. Or else with water in both. */
static OddTown *half_closed_patchwork(bool by_water)
{
    OddTown *town = test_uncrossed_patchwork();
    for (guint i = 0; i < 2; i++) {
        OddQuarter *quarter = odd_town_edit_quarter(town, i);
        OddVec at = {i ? 0.5 : 39.99, 10.5}, size = {i ? 1 : 0.02, 19};
        OddArea water = {
            .kind = ODD_AREA_WATER, .at = odd_point_cm(at), .size = odd_point_cm(size)};
        water.id = odd_quarter_unused_id(quarter);
        if (by_water)
            odd_quarter_append(quarter, ODD_LIST_AREAS, &water.object);
        else
            test_add_solid(quarter, ODD_SOLID_WALL, at, size, 3);
    }
    test_add_seam(town, 0, ODD_EAST, 1, 20.3, 30);
    test_add_other_seams(town);
    return town;
}

/* The gate ends 30 cm short of the wall, where a post would stand in the way. */
static void slides_along_a_wall_into_the_next_quarter(void)
{
    g_autoptr(TestMatch) test = match_on(half_closed_patchwork(false));
    test_match_start(test);
    OddBody body = body_at(test->world, odd_vec(40.9, 20.5));
    for (int i = 0; i < 9; i++)
        odd_world_move(test->world, &body, odd_vec(-STEP, -0.05));
    g_assert_cmpfloat_with_epsilon(on_sheet(&body).x, 40, 1e-9);
    g_assert_cmpfloat_with_epsilon(on_sheet(&body).y, 20 + ODD_BODY_RADIUS, 1e-9);
}

static void keeps_clear_of_what_stands_beyond_a_cut(void)
{
    g_autoptr(OddTown) town = test_patchwork();
    test_add_solid(odd_town_edit_quarter(town, 1), ODD_SOLID_PROP, odd_vec(1.1, 20), odd_vec(2, 2),
                   3);
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    g_autoptr(OddFooting) footing = odd_footing_new(town, atlas, seams, 0, 0);
    OddBody body = {.place = {0, {36, 20}}};
    for (int i = 0; i < 60; i++)
        odd_body_move(&body, footing, odd_vec(STEP, 0));
    g_assert_cmpuint(body.place.quarter, ==, 0);
    g_assert_cmpfloat_with_epsilon(body.place.at.x, 40.1 - ODD_BODY_RADIUS, 1e-9);
}

/* One opening, from y = 26 to 34, wraps round from the east edge to the west. */
static void an_opening_in_two_gates_has_no_post_between_them(void)
{
    g_autoptr(OddTown) town = test_patchwork();
    for (guint i = 0; i < town->quarters->len; i++)
        g_array_set_size(odd_town_edit_quarter(town, i)->solids, 0);
    for (guint row = 0; row < 2; row++) {
        double from = 26 + 4 * row;
        OddLinkEnd east = test_add_opening(town, 3 * row + 2, ODD_EAST, from, from + 4);
        test_add_link(town, east, test_add_opening(town, 3 * row, ODD_WEST, from, from + 4), false);
    }
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    g_autoptr(OddFooting) footing = odd_footing_new(town, atlas, seams, 2, 0);
    OddBody body = {.place = {2, {39.95, 29.95}}};
    odd_body_move(&body, footing, odd_vec(STEP, STEP));
    g_assert_cmpuint(body.place.quarter, ==, 3);
    g_assert_cmpfloat(odd_vec_distance(body.place.at, odd_vec(0.05, 0.05)), <, 1e-9);
    OddTransform crossing = odd_body_crossing(&body, atlas, seams, 2);
    assert_point(odd_point_cm(crossing.origin), -4000, -3000);

    body = (OddBody){.place = {2, {39.6, 26}}};
    odd_body_move(&body, footing, odd_vec(STEP, 0));
    g_assert_cmpfloat_with_epsilon(body.place.at.x, 40 - ODD_BODY_RADIUS, 1e-9);
}

static void shots_and_sight_cross_water_but_no_wall(void)
{
    for (int by_water = 0; by_water < 2; by_water++) {
        g_autoptr(TestMatch) test = match_on(half_closed_patchwork(by_water));
        test_match_start(test);
        test_put_person(test->blue, 0, 35, 8, 90);
        test_put_person(test->yellow, 1, 6, 8, 90);
        OddPersonId expected = by_water ? ODD_YELLOW : ODD_NOBODY;
        g_assert_cmpint(odd_sight_find_enemy(test->match, test->blue).enemy, ==, expected);
        OddRay shot = {test->blue->body.place, {1, 0}, 50, ODD_BLUE};
        g_assert_cmpint(odd_ray_cast(test->match, shot, NULL).person, ==, expected);
    }
}

static void a_shot_passes_through_a_corner(void)
{
    g_autoptr(TestMatch) test = match_on(test_patchwork());
    test_match_start(test);
    test_put_person(test->blue, 0, 35, 25, 135);
    test_put_person(test->yellow, 4, 5, 5, 0);
    OddRay shot = {test->blue->body.place, test->blue->body.facing, 50, ODD_BLUE};
    g_assert_cmpint(odd_ray_cast(test->match, shot, NULL).person, ==, ODD_YELLOW);
    g_assert_cmpint(odd_sight_find_enemy(test->match, test->blue).enemy, ==, ODD_YELLOW);
}

static void people_keep_apart_across_a_cut(void)
{
    g_autoptr(TestMatch) test = match_on(test_patchwork());
    test_match_start(test);
    test_put_person(test->blue, 0, 37, 20, 90);
    test_put_person(test->yellow, 1, 0.2, 20, 0);
    test->commands[ODD_BLUE].forward = ODD_FULL_STICK;
    test_match_play(test, 4 * ODD_TICKS_PER_SECOND);
    g_assert_cmpfloat_with_epsilon(on_sheet(&test->blue->body).x, 40.2 - 2 * ODD_WALKER_RADIUS,
                                   0.01);
}

/* The middle of the gate is 12.5 m to the side. */
static void a_runner_crosses_a_wide_seam_straight(void)
{
    g_autoptr(TestMatch) test = match_on(test_patchwork());
    test_match_start(test);
    OddBody body = {.place = {1, {35, 3}}};
    OddWalk walk = {0};
    odd_walk_plan(&walk, &test->match->navigator, &body, (OddPlace){2, {5, 3}}, false);
    odd_walk_cut_corners(&walk, test->world, &body);
    int steps = 0;
    for (OddVec heading; odd_walk_steer(&walk, test->world, &body, 1, &heading) == ODD_WALK_GOING;
         steps++)
        odd_world_move(test->world, &body, odd_vec_scale(heading, STEP));
    odd_walk_clear(&walk);
    g_assert_cmpuint(body.place.quarter, ==, 2);
    g_assert_cmpfloat_with_epsilon(steps * STEP, 10, 0.5);
}

/* Two walls shut off a corner of the first quarter, which is entered from its neighbours. */
static OddTown *patchwork_with_a_nook(void)
{
    OddTown *town = test_uncrossed_patchwork();
    OddQuarter *first = odd_town_edit_quarter(town, 0);
    test_add_solid(first, ODD_SOLID_WALL, odd_vec(37.4, 24.9), odd_vec(5.2, 0.2), 3);
    test_add_solid(first, ODD_SOLID_WALL, odd_vec(34.9, 27.5), odd_vec(0.2, 5), 3);
    test_add_solid(odd_town_edit_quarter(town, 1), ODD_SOLID_WALL, odd_vec(0.5, 24.9),
                   odd_vec(1, 0.2), 3);
    test_add_solid(odd_town_edit_quarter(town, 3), ODD_SOLID_WALL, odd_vec(34.9, 0.5),
                   odd_vec(0.2, 1), 3);
    test_add_seam(town, 0, ODD_EAST, 1, 25, 30);
    test_add_seam(town, 0, ODD_SOUTH, 3, 35, 40);
    g_array_set_size(first->edges, 0);
    test_add_edge(first, g_array_index(first->gates, OddGate, 0).node,
                  g_array_index(first->gates, OddGate, 1).node);
    test_add_seam(town, 0, ODD_EAST, 1, 1, 24.8);
    test_add_seam(town, 0, ODD_SOUTH, 3, 1, 34.8);
    test_add_seam(town, 1, ODD_EAST, 2, 1, 30);
    test_add_seam(town, 3, ODD_EAST, 4, 30, 59);
    test_add_seam(town, 4, ODD_EAST, 5, 30, 59);
    test_add_seam(town, 1, ODD_SOUTH, 4, 40, 80);
    test_add_seam(town, 2, ODD_SOUTH, 4, 80, 100);
    test_add_seam(town, 2, ODD_SOUTH, 5, 100, 119);
    return town;
}

static void matches_on_ground_in_parts_pass_the_audit(void)
{
    for (guint64 seed = 1; seed <= 3; seed++) {
        g_autoptr(TestMatch) test = match_on(patchwork_with_a_nook());
        test->rules = odd_town_rules_default();
        test->setup = test_setup(seed, ODD_MAP_TOWN, "planner", "greedy");
        test_match_start(test);
        g_autoptr(TestAudit) audit = test_audit_new(test->match);
        while (test->match->outcome.end == ODD_END_NOT_YET) {
            test_town_step(test->match, test->ais, test->commands);
            g_assert_cmpstr(test_audit_check(audit), ==, NULL);
        }
        g_assert_cmpint(test->match->outcome.end, ==, ODD_END_VICTORY);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cuts/every-step-over-a-cut-is-whole", every_step_over_a_cut_is_whole);
    g_test_add_func("/cuts/slides-along-a-wall-into-the-next-quarter",
                    slides_along_a_wall_into_the_next_quarter);
    g_test_add_func("/cuts/keeps-clear-of-what-stands-beyond-a-cut",
                    keeps_clear_of_what_stands_beyond_a_cut);
    g_test_add_func("/cuts/an-opening-in-two-gates-has-no-post-between-them",
                    an_opening_in_two_gates_has_no_post_between_them);
    g_test_add_func("/cuts/shots-and-sight-cross-water-but-no-wall",
                    shots_and_sight_cross_water_but_no_wall);
    g_test_add_func("/cuts/a-shot-passes-through-a-corner", a_shot_passes_through_a_corner);
    g_test_add_func("/cuts/people-keep-apart-across-a-cut", people_keep_apart_across_a_cut);
    g_test_add_func("/cuts/a-runner-crosses-a-wide-seam-straight",
                    a_runner_crosses_a_wide_seam_straight);
    g_test_add_func("/cuts/matches-on-ground-in-parts-pass-the-audit",
                    matches_on_ground_in_parts_pass_the_audit);
    return g_test_run();
}
