#include "generator/town/generate.h"
#include "runtime/town/walk.h"
#include "shared/rules/town-rules.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static OddWorld *world_of(const OddTown *town)
{
    g_autoptr(GError) error = NULL;
    OddWorld *world = odd_world_new(town, odd_town_rules_default().cover_height, "test", &error);
    g_assert_no_error(error);
    return world;
}

/* In steps of 10 cm, the way that it faces. */
static void advance(OddBody *body, const OddWorld *world, double metres)
{
    for (long i = 0; i < lround(metres * 10); i++)
        odd_world_move(world, body, odd_vec_scale(body->facing, 0.1));
}

static void assert_at(const OddBody *body, guint quarter, double x, double y)
{
    g_assert_cmpuint(body->place.quarter, ==, quarter);
    g_assert_cmpfloat_with_epsilon(body->place.at.x, x, 1e-6);
    g_assert_cmpfloat_with_epsilon(body->place.at.y, y, 1e-6);
}

static void loop_with_one_mirror_link_arrives_mirrored(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    g_array_index(town->links, OddLink, 1).mirror = true;
    g_autoptr(OddWorld) world = world_of(town);

    /* Two metres left of the street's middle, heading east: south is on its right. */
    OddBody body = {.place = {0, {20, 8}}, .facing = {1, 0}};
    advance(&body, world, 40);
    assert_at(&body, 1, 20, 8);
    g_assert_false(body.mirrored);

    advance(&body, world, 80);
    assert_at(&body, 0, 20, 12);
    g_assert_true(body.mirrored);
    g_assert_cmpfloat(odd_body_right(&body).y, ==, -1);

    advance(&body, world, 120);
    assert_at(&body, 0, 20, 8);
    g_assert_false(body.mirrored);
}

static void link_turns_the_traveller(void)
{
    /* East gate to east gate, and west to west. */
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_array_index(town->links, OddLink, 0).b.gate = TEST_EAST_GATE;
    g_array_index(town->links, OddLink, 1).a.gate = TEST_WEST_GATE;
    g_autoptr(OddWorld) world = world_of(town);

    OddBody body = {.place = {0, {35, 8}}, .facing = {1, 0}};
    advance(&body, world, 15);
    assert_at(&body, 1, 30, 12);
    g_assert_cmpfloat(body.facing.x, ==, -1);
}

static void slides_along_a_wall(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_autoptr(OddWorld) world = world_of(town);
    OddBody body = {.place = {0, {10, 6}}, .facing = {0.6, -0.8}};
    advance(&body, world, 10);
    assert_at(&body, 0, 16, 4 + ODD_BODY_RADIUS);
}

static void confined_body_stops_at_a_gate(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_autoptr(OddWorld) world = world_of(town);
    OddBody body = {.place = {0, {35, 10}}, .facing = {1, 0}, .confined = true};
    advance(&body, world, 10);
    assert_at(&body, 0, 40 - ODD_BODY_RADIUS, 10);
}

static OddWorld *mirror_world(guint64 seed)
{
    OddTownOptions options = odd_town_options_default();
    options.mirrors = 0.5;
    g_autoptr(OddTown) town = odd_town_generate(seed, &options, NULL, NULL);
    return world_of(town);
}

static void assert_standing_free(const OddWorld *world, const OddBody *body)
{
    const OddGround *ground = &world->grounds[body->place.quarter];
    OddVec at = body->place.at;
    g_assert_cmpint(odd_grid_find_blocker(ground->obstacles->grid, at, at, 0.37), ==, -1);
    g_assert_true(at.x >= 0 && at.y >= 0 && at.x <= ground->size.x && at.y <= ground->size.y);
}

static void walk_reaches_every_flag(void)
{
    g_autoptr(OddWorld) world = mirror_world(3);
    OddNavigator navigator = {world};
    OddBody body = {.place = {0, world->grounds[0].spawn}, .facing = {1, 0}};
    OddWalk walk = {0};
    for (guint quarter = world->n_quarters; quarter-- > 0;) {
        OddPlace flag = {quarter, world->grounds[quarter].flag};
        g_assert_true(odd_walk_plan(&walk, &navigator, &body, flag, false));
        for (OddVec heading; odd_walk_steer(&walk, world, &body, 1, &heading) == ODD_WALK_GOING;) {
            odd_world_move(world, &body, odd_vec_scale(heading, 0.1));
            assert_standing_free(world, &body);
        }
        g_assert_cmpuint(body.place.quarter, ==, quarter);
        g_assert_cmpfloat(odd_vec_distance(body.place.at, flag.at), <, 0.2);
    }
    odd_walk_clear(&walk);
    odd_navigator_clear(&navigator);
}

static void hurry_leaves_out_a_long_row_of_nodes(void)
{
    g_autoptr(OddTown) town = test_door_ring(2.4, 0, false);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    OddId last = TEST_WEST_NODE;
    for (int x = 6; x < 16; x++) {
        OddId next = test_add_node(quarter, odd_vec(x, 14));
        test_add_edge(quarter, last, next);
        last = next;
    }
    g_autoptr(OddWorld) world = world_of(town);
    OddNavigator navigator = {world};
    OddBody body = {.place = {0, {17, 14}}};
    OddWalk walk = {0};
    g_assert_true(odd_walk_plan(&walk, &navigator, &body, (OddPlace){0, {50, 14}}, true));
    odd_walk_cut_corners(&walk, world, &body);
    OddVec heading;
    odd_walk_steer(&walk, world, &body, 1, &heading);
    g_assert_cmpfloat(heading.x, >, 0.999);
    odd_walk_clear(&walk);
    odd_navigator_clear(&navigator);
}

/* A pen against the north buildings, whose way out doubles back twice. */
static void walk_leaves_and_enters_a_winding_yard(void)
{
    g_autoptr(OddTown) town = test_door_ring(2.4, 0, false);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    static const OddVec fences[][2] = {
        {{70, 9}, {12.2, 0.2}},  {{64, 6.5}, {0.2, 5}},   {{76, 7.2}, {0.2, 3.6}},
        {{73, 5.8}, {0.2, 3.6}}, {{70, 7.2}, {0.2, 3.6}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(fences); i++)
        test_add_solid(quarter, ODD_SOLID_PROP, fences[i][0], fences[i][1], 1);
    g_autoptr(OddWorld) world = world_of(town);
    OddNavigator navigator = {world};
    OddPlace places[] = {{0, {66, 8}}, {0, {50, 10}}, {0, {66, 8}}};
    OddBody body = {.place = places[0]};
    OddWalk walk = {0};
    for (guint i = 1; i < G_N_ELEMENTS(places); i++) {
        g_assert_true(odd_walk_plan(&walk, &navigator, &body, places[i], true));
        for (OddVec heading; odd_walk_steer(&walk, world, &body, 1, &heading) == ODD_WALK_GOING;)
            odd_world_move(world, &body, odd_vec_scale(heading, 0.05));
        g_assert_cmpfloat(odd_vec_distance(body.place.at, places[i].at), <, 0.2);
    }
    odd_walk_clear(&walk);
    odd_navigator_clear(&navigator);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/walking/loop-with-one-mirror-link-arrives-mirrored",
                    loop_with_one_mirror_link_arrives_mirrored);
    g_test_add_func("/walking/link-turns-the-traveller", link_turns_the_traveller);
    g_test_add_func("/walking/slides-along-a-wall", slides_along_a_wall);
    g_test_add_func("/walking/confined-body-stops-at-a-gate", confined_body_stops_at_a_gate);
    g_test_add_func("/walking/walk-reaches-every-flag", walk_reaches_every_flag);
    g_test_add_func("/walking/hurry-leaves-out-a-long-row-of-nodes",
                    hurry_leaves_out_a_long_row_of_nodes);
    g_test_add_func("/walking/walk-leaves-and-enters-a-winding-yard",
                    walk_leaves_and_enters_a_winding_yard);
    return g_test_run();
}
