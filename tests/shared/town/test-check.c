#include "shared/base/error.h"
#include "shared/base/random.h"
#include "shared/town/check.h"
#include "shared/town/path-graph.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

/* The id of the first object added to a corridor. */
enum {
    ADDED = TEST_EAST_NODE + 1
};

static void *object(OddQuarter *quarter, OddList list, OddId id)
{
    return odd_quarter_object(quarter, list, odd_quarter_find(quarter, list, id));
}

static OddGate *gate(OddQuarter *quarter, OddId id)
{
    return object(quarter, ODD_LIST_GATES, id);
}

static OddSolid *solid(OddQuarter *quarter, OddId id)
{
    return object(quarter, ODD_LIST_SOLIDS, id);
}

static OddLink *link_at(OddTown *town, guint index)
{
    return &g_array_index(town->links, OddLink, index);
}

static OddId add_prop(OddQuarter *quarter, double x, double y)
{
    return test_add_solid(quarter, ODD_SOLID_PROP, odd_vec(x, y), odd_vec(1, 1), 1);
}

/* Cuts the north wall of a 40 m corridor from x = 10 to x = 10 + width. */
static void cut_north_wall(OddQuarter *quarter, double width)
{
    solid(quarter, TEST_NORTH_WALL)->at.x = 500;
    solid(quarter, TEST_NORTH_WALL)->size.x = 1000;
    test_add_solid(quarter, ODD_SOLID_WALL, odd_vec(25 + width / 2, 2), odd_vec(30 - width, 4), 3);
}

/* Each problem as "RULE KIND qQUARTER [link LINK] [OBJECTS] [@X,Y in cm]", joined by "; ". */
static char *summarise(const GArray *problems)
{
    GString *text = g_string_new(NULL);
    ODD_EACH (const OddProblem, problem, problems) {
        g_string_append_printf(text, "%s%d %s q%d", text->len ? "; " : "",
                               odd_problem_rule(problem->kind),
                               odd_problem_kind_name(problem->kind), problem->quarter);
        if (problem->link)
            g_string_append_printf(text, " link %d", problem->link);
        for (guint i = 0; i < odd_problem_count_objects(problem); i++)
            g_string_append_printf(text, " %d", problem->objects[i].id);
        if (problem->has_place)
            g_string_append_printf(text, " @%d,%d", odd_cm(problem->at.x), odd_cm(problem->at.y));
    }
    return g_string_free(text, false);
}

static void assert_problems(const OddTown *town, const char *expected)
{
    g_autoptr(GArray) problems = odd_town_check(town);
    g_autofree char *summary = summarise(problems);
    g_assert_cmpstr(summary, ==, expected);
}

/* A sound town and its first quarter: a ring of three corridors, 40 by 20, or the mill town. */
typedef struct {
    OddTown *town;
    OddQuarter *first;
} Fixture;

static void set_up(Fixture *ring, const void *unused)
{
    ring->town = test_ring(3, 40);
    ring->first = odd_town_edit_quarter(ring->town, 0);
    assert_problems(ring->town, "");
}

static void tear_down(Fixture *ring, const void *unused)
{
    odd_town_free(ring->town);
}

static void ids_and_names_are_unique(Fixture *ring, const void *unused)
{
    OddQuarter *twin = odd_quarter_copy(ring->first);
    g_array_set_size(twin->gates, 0);
    g_ptr_array_add(ring->town->quarters, twin);
    g_autoptr(GArray) problems = odd_town_check(ring->town);
    g_autofree char *summary = summarise(problems);
    assert_contains(summary, "1 repeated-quarter-id q1; 1 repeated-quarter-name q1; ");
    g_ptr_array_set_size(ring->town->quarters, 3);

    link_at(ring->town, 2)->id = 1;
    ((OddItem *)object(ring->first, ODD_LIST_ITEMS, TEST_FLAG))->id = TEST_STREET;
    assert_problems(ring->town,
                    "1 repeated-link-id q0 link 1; 1 repeated-object-id q1 3 @2000,600");
}

static void starts_are_two_quarters(Fixture *ring, const void *unused)
{
    ring->town->starts.quarters[ODD_YELLOW] = 1;
    assert_problems(ring->town, "1 same-starts q1");
    g_assert_true(odd_town_require_references(ring->town, "t", NULL));
    ring->town->starts.quarters[ODD_YELLOW] = 9;
    assert_problems(ring->town, "1 missing-start q0");
    g_assert_false(odd_town_require_references(ring->town, "t", NULL));
}

static void references_resolve(Fixture *ring, const void *unused)
{
    link_at(ring->town, 1)->a.gate = 77;
    link_at(ring->town, 1)->b.quarter = 88;
    gate(ring->first, TEST_WEST_GATE)->node = TEST_FLAG;
    test_add_edge(ring->first, TEST_EAST_NODE, 99);
    assert_problems(ring->town,
                    "1 missing-gate q2 link 2; 1 missing-gate q0 link 2; "
                    "3 unlinked-gate q2 2 @4000,1000; 3 unlinked-gate q3 1 @0,1000; "
                    "1 missing-gate-node q1 1 @0,1000; 1 missing-edge-node q1 9 99 @3500,1000; "
                    "7 disconnected q3 7 @500,1000");

    g_autoptr(GError) error = NULL;
    g_assert_false(odd_town_require_references(ring->town, "t.town.json", &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_UNSOUND);
    assert_contains(error->message, "t.town.json: The town is not sound. It has 4 problems:");
    assert_contains(error->message, "rule 1, quarter 1 at [35, 10]: An edge joins nodes 9 and 99, "
                                    "but there is no node 99.");
}

static void everything_lies_inside(Fixture *ring, const void *unused)
{
    solid(ring->first, TEST_NORTH_WALL)->at.y -= 2;
    assert_problems(ring->town, "");
    solid(ring->first, TEST_NORTH_WALL)->at.y -= 1;
    assert_problems(ring->town, "2 outside q1 4 @2000,197");
    solid(ring->first, TEST_NORTH_WALL)->at.y += 3;

    /* Turned, its corners are 2.12 m from its centre. */
    OddArea area = {.id = ADDED, .at = {200, 1000}, .size = {300, 300}};
    odd_quarter_append(ring->first, ODD_LIST_AREAS, &area.object);
    assert_problems(ring->town, "");
    ((OddArea *)object(ring->first, ODD_LIST_AREAS, ADDED))->azimuth = 4500;
    assert_problems(ring->town, "2 outside q1 10 @200,1000");
}

static void gates_are_apart_and_wide(Fixture *ring, const void *unused)
{
    OddGate narrow = {
        .id = ADDED, .side = ODD_WEST, .offset = 1000, .width = 99, .node = TEST_WEST_NODE};
    odd_quarter_append(ring->first, ODD_LIST_GATES, &narrow.object);
    assert_problems(ring->town, "3 unlinked-gate q1 10 @0,1000; 2 gates-overlap q1 1 10 @0,1000; "
                                "3 narrow-gate q1 10 @0,1000");
}

static void gates_end_one_link_of_one_width(Fixture *ring, const void *unused)
{
    gate(ring->first, TEST_EAST_GATE)->width -= 1;
    assert_problems(ring->town, "3 unequal-gates q1 link 1 2 @4000,1000");
    gate(ring->first, TEST_EAST_GATE)->width += 1;
    link_at(ring->town, 1)->a = link_at(ring->town, 0)->a;
    assert_problems(ring->town,
                    "3 shared-gate q1 link 2 2 @4000,1000; 3 unlinked-gate q2 2 @4000,1000");
}

static void solids_keep_off_streets(Fixture *ring, const void *unused)
{
    test_add_solid(ring->first, ODD_SOLID_FENCE, odd_vec(10, 3.52), odd_vec(2, 1), 1);
    add_prop(ring->first, 30, 5);
    assert_problems(ring->town, "");
    solid(ring->first, ADDED)->at.y += 1;
    assert_problems(ring->town, "4 solid-on-street q1 10 3 @1000,353");
}

static void buildings_keep_apart(Fixture *ring, const void *unused)
{
    cut_north_wall(ring->first, -0.06);
    assert_problems(ring->town, "");
    solid(ring->first, ADDED)->kind = ODD_SOLID_BUILDING;
    assert_problems(ring->town, "4 buildings-overlap q1 4 10 @2497,200");
    solid(ring->first, ADDED)->at.x += 2;
    assert_problems(ring->town, "");
}

static void gap_lets_out_what_fits(Fixture *ring, const void *unused)
{
    cut_north_wall(ring->first, 0.76);
    assert_problems(ring->town, "");
    solid(ring->first, ADDED)->size.x -= 8;
    assert_problems(ring->town, "5 gap q1 4 10 @1040,200");
}

static void open_edge_is_found_beside_gate(Fixture *ring, const void *unused)
{
    g_array_remove_index(ring->first->solids, 0);
    assert_problems(ring->town, "5 open-edge q1 @4000,398");
}

/* The quarter is 100 m square. Four walls, turned by 45 degrees, enclose a node at its centre; the
 * i-th is shortened by `cuts[i]` at one end. Whole, it meets the next at their inner corners. */
static OddQuarter *diamond(const double cuts[4])
{
    OddQuarter *quarter = odd_quarter_new(1, "Diamond", (OddPoint){10000, 10000});
    for (int i = 0; i < 4; i++) {
        OddVec outward = odd_direction(45 + 90 * i);
        OddVec at = odd_vec_step(odd_vec_step(odd_vec(50, 50), outward, 20.5),
                                 odd_vec_right(outward), cuts[i] / 2);
        OddId id = test_add_solid(quarter, ODD_SOLID_WALL, at, odd_vec(40 - cuts[i], 1), 2);
        solid(quarter, id)->azimuth = 4500 + 9000 * i;
    }
    test_add_node(quarter, odd_vec(50, 50));
    test_add_item(quarter, ODD_ITEM_FLAG, odd_vec(50, 52));
    return quarter;
}

static void each_gap_in_slanting_walls_is_named(void)
{
    g_autoptr(OddQuarter) sealed = diamond((double[]){0.7, 0, 0.7, 0});
    g_autoptr(GArray) none = odd_quarter_check(sealed);
    g_assert_cmpuint(none->len, ==, 0);

    g_autoptr(OddQuarter) leaky = diamond((double[]){0.8, 0.7, 3, 0});
    g_autoptr(GArray) problems = odd_quarter_check(leaky);
    g_autofree char *summary = summarise(problems);
    g_assert_true(g_pattern_match_simple("5 gap q1 2 3 @*; 5 gap q1 1 4 @*", summary));
    g_assert_cmpuint(problems->len, ==, 2);
}

/* Whether a disc can go from the quarter's middle to its edge, by steps of 5 cm. */
static bool escapes_by_raster(const OddQuarter *quarter, double radius)
{
    enum {
        CELLS = 161
    };
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    g_autofree bool *seen = g_new0(bool, CELLS *CELLS);
    g_autoptr(GArray) stack = g_array_new(false, false, sizeof(OddPoint));
    g_array_append_vals(stack, (&(OddPoint){CELLS / 2, CELLS / 2}), 1);
    while (stack->len > 0) {
        OddPoint cell = g_array_index(stack, OddPoint, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        OddVec at = {cell.x * 0.05, cell.y * 0.05};
        if (seen[cell.y * CELLS + cell.x])
            continue;
        seen[cell.y * CELLS + cell.x] = true;
        if (odd_grid_find_blocker(obstacles->grid, at, at, radius) >= 0)
            continue;
        if (cell.x % (CELLS - 1) == 0 || cell.y % (CELLS - 1) == 0)
            return true;
        OddPoint next[] = {
            {cell.x + 1, cell.y}, {cell.x - 1, cell.y}, {cell.x, cell.y + 1}, {cell.x, cell.y - 1}};
        g_array_append_vals(stack, next, G_N_ELEMENTS(next));
    }
    return false;
}

/* 8 m square, with a node in the middle that is clear of the solids. */
static OddQuarter *rubble(OddRandom *random)
{
    OddQuarter *quarter = odd_quarter_new(1, "Rubble", (OddPoint){800, 800});
    test_add_node(quarter, odd_vec(4, 4));
    while (quarter->solids->len < 24) {
        OddSolid piece = {.id = odd_quarter_unused_id(quarter), .size.y = 20, .height = 100};
        piece.at.x = odd_random_int(random, 0, 800);
        piece.at.y = odd_random_int(random, 0, 800);
        piece.size.x = odd_random_int(random, 50, 500);
        piece.azimuth = odd_random_int(random, 0, 18000);
        OddBox box = odd_solid_box(&piece);
        if (odd_box_distance(&box, odd_vec(4, 4)) > 0.5)
            odd_quarter_append(quarter, ODD_LIST_SOLIDS, &piece.object);
    }
    return quarter;
}

static void enclosure_agrees_with_raster(void)
{
    OddRandom random = odd_random_stream(1, "rubble", 0);
    guint verdicts[2] = {0};
    for (int round = 0; round < 200; round++) {
        g_autoptr(OddQuarter) quarter = rubble(&random);
        g_autoptr(GArray) problems = odd_quarter_check(quarter);
        bool leaks = false;
        ODD_EACH (const OddProblem, problem, problems)
            leaks |= odd_problem_rule(problem->kind) == 5;
        /* A raster is right only to within a cell, so it gets the benefit of one. */
        g_assert_cmpint(escapes_by_raster(quarter, leaks ? 0.33 : 0.43), ==, leaks);
        verdicts[leaks]++;
    }
    g_assert_cmpuint(MIN(verdicts[false], verdicts[true]), >, 30);
}

static void walker_clears_edges_and_nodes(Fixture *ring, const void *unused)
{
    add_prop(ring->first, 12, 10.88);
    assert_problems(ring->town, "");
    solid(ring->first, ADDED)->at.y -= 1;
    assert_problems(ring->town, "6 blocked-edge q1 7 8 10 @1200,1000");
    solid(ring->first, ADDED)->at = (OddPoint){3500, 1050};
    assert_problems(ring->town, "6 blocked-edge q1 8 9 10 @3500,1000; "
                                "6 blocked-node q1 9 10 @3500,1000; "
                                "6 blocked-gate-path q1 2 9 10 @3500,1000");
}

static void threshold_stays_clear(Fixture *ring, const void *unused)
{
    add_prop(ring->first, 1.48, 14);
    assert_problems(ring->town, "");
    solid(ring->first, ADDED)->at.x -= 1;
    assert_problems(ring->town, "6 blocked-gate q1 1 10 @0,1000");
}

static void paths_may_meet_in_another_quarter(Fixture *ring, const void *unused)
{
    g_array_remove_index(ring->first->edges, 0);
    assert_problems(ring->town, "");
    g_array_remove_index(ring->first->edges, 0);
    assert_problems(ring->town, "7 disconnected q1 8 @2000,1000");
}

static void quarter_has_one_flag(Fixture *ring, const void *unused)
{
    test_add_item(ring->first, ODD_ITEM_FLAG, odd_vec(10, 8));
    assert_problems(ring->town, "8 extra-flag q1 10 @1000,800");
    g_array_set_size(ring->first->items, 0);
    assert_problems(ring->town, "8 no-flag q1");
}

static void any_node_may_serve_an_item(Fixture *ring, const void *unused)
{
    add_prop(ring->first, 20, 8);
    assert_problems(ring->town, "");
    g_autoptr(OddPathGraph) graph = odd_path_graph_new(ring->first);
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(ring->first);
    g_assert_cmpint(odd_path_graph_nearest(graph, NULL, odd_vec(20.1, 6)), ==, 1);
    g_assert_cmpint(odd_path_graph_nearest(graph, obstacles, odd_vec(20.1, 6)), ==, 2);

    solid(ring->first, ADDED)->size.x = 3000;
    assert_problems(ring->town, "8 unreachable-item q1 6 @2000,600");
}

static void checker_follows_edits(Fixture *ring, const void *unused)
{
    g_autoptr(OddChecker) checker = odd_checker_new();
    g_autoptr(OddTown) before = odd_town_copy(ring->town);
    g_array_set_size(odd_town_edit_quarter(ring->town, 1)->items, 0);
    g_autoptr(GArray) first = odd_checker_run(checker, ring->town);
    g_array_set_size(odd_town_edit_quarter(ring->town, 2)->items, 0);
    g_autoptr(GArray) second = odd_checker_run(checker, ring->town);
    g_autoptr(GArray) undone = odd_checker_run(checker, before);

    g_autofree char *summary = summarise(second);
    g_assert_cmpstr(summary, ==, "8 no-flag q2; 8 no-flag q3");
    /* The very same message, so the second quarter was not examined again. */
    g_assert_true(g_array_index(first, OddProblem, 0).message ==
                  g_array_index(second, OddProblem, 0).message);
    g_assert_cmpuint(undone->len, ==, 0);
}

static void json_is_alike_in_any_locale(Fixture *ring, const void *unused)
{
    add_prop(ring->first, 12.25, 10);
    ring->town->starts.quarters[ODD_BLUE] = 9;
    g_autoptr(GString) json = g_string_new(NULL);
    test_enter_comma_locale();
    g_autoptr(GArray) problems = odd_town_check(ring->town);
    odd_verdict_open(json, false);
    ODD_EACH (const OddProblem, problem, problems)
        odd_finding_write_json(json, odd_problem_finding(problem));
    odd_verdict_close(json);
    test_leave_comma_locale();
    g_assert_cmpstr(
        json->str, ==,
        "{\"sound\": false, \"problems\": [{\"rule\": 1, \"kind\": \"missing-start\", "
        "\"quarter\": null, \"link\": null, \"objects\": [], \"at\": null, \"message\": \"Blue "
        "starts in quarter 9, but there is no such quarter.\"}, {\"rule\": 6, \"kind\": "
        "\"blocked-edge\", \"quarter\": 1, \"link\": null, \"objects\": [7, 8, 10], \"at\": "
        "[12.25, 10.0], \"message\": \"The edge between nodes 7 and 8 is blocked by solid "
        "10.\"}]}");
}

static void heap_of_buildings_gives_bounded_list(Fixture *ring, const void *unused)
{
    for (int i = 0; i < ODD_MAX_QUARTER_PROBLEMS + 100; i++)
        test_add_solid(ring->first, ODD_SOLID_BUILDING, odd_vec(20, 2), odd_vec(2, 2), 5);
    g_autoptr(GError) error = NULL;
    g_assert_false(odd_town_require_sound(ring->town, "t", &error));
    assert_contains(error->message, "It has 1000 problems:");
    assert_contains(error->message, "There are 980 more problems.");
}

static void empty_quarter_is_safe(Fixture *ring, const void *unused)
{
    g_ptr_array_add(ring->town->quarters, odd_quarter_new(4, "Speck", (OddPoint){1, 1}));
    assert_problems(ring->town, "8 no-flag q4");
}

/* The ids in the first quarter of the mill town. */
enum {
    MILL_DOOR = 2,
    MILL_LANE,
    MILL_GUN_BOX = 11,
    MILL_DOOR_NODE = 20,
    MILL_ADDED = 25,
};

static void set_up_mill(Fixture *mill, const void *unused)
{
    mill->town = test_mill_town();
    mill->first = odd_town_edit_quarter(mill->town, 0);
    assert_problems(mill->town, "");
}

/* Where a problem lies in an outline depends on how that is cut up, so "@*" stands for places. */
static void assert_problems_like(const OddTown *town, const char *pattern)
{
    g_autoptr(GArray) problems = odd_town_check(town);
    g_autofree char *summary = summarise(problems);
    g_autoptr(GRegex) places = g_regex_new("@[-\\d,]+", 0, 0, NULL);
    g_autofree char *found = g_regex_replace_literal(places, summary, -1, 0, "@*", 0, NULL);
    g_assert_cmpstr(found, ==, pattern);
}

static OddPoint *place_of(OddQuarter *quarter, OddList list, OddId id)
{
    OddPoint *places[2];
    odd_object_places(list, object(quarter, list, id), places);
    return places[0];
}

static void add_water(OddQuarter *quarter, OddPoint at, OddPoint size)
{
    OddArea water = {
        .id = odd_quarter_unused_id(quarter), .kind = ODD_AREA_WATER, .at = at, .size = size};
    odd_quarter_append(quarter, ODD_LIST_AREAS, &water.object);
}

/* Turned by 45°, the plaza's box reaches 7.78 m north, and its triangle only 3.54. */
static void outline_counts_and_not_its_box(Fixture *mill, const void *unused)
{
    OddArea *plaza = object(mill->first, ODD_LIST_AREAS, 9);
    plaza->azimuth = 4500;
    plaza->at.y = 354;
    assert_problems(mill->town, "");
    plaza->at.y = 350;
    assert_problems_like(mill->town, "2 outside q1 9 @*");
}

static void doors_lie_inside_and_apart(Fixture *mill, const void *unused)
{
    OddGate twin = *gate(mill->first, MILL_DOOR);
    twin.id = MILL_ADDED;
    twin.at.x += 240;
    odd_quarter_append(mill->first, ODD_LIST_GATES, &twin.object);
    assert_problems_like(mill->town, "3 unlinked-gate q1 25 @*");
    gate(mill->first, MILL_ADDED)->at.x -= 3;
    assert_problems_like(mill->town, "3 unlinked-gate q1 25 @*; 2 gates-overlap q1 2 25 @*");
    gate(mill->first, MILL_ADDED)->at = (OddPoint){100, 1900};
    assert_problems_like(mill->town,
                         "3 unlinked-gate q1 25 @*; 2 outside q1 25 @*; 6 blocked-gate q1 25 4 @*");
}

/* The lane reaches 3 m from its bend at (18, 26). The post's corner is 1 : 3 to the south-east of
 * it, where neither stretch lies. */
static void solids_keep_off_the_outside_of_a_bend(Fixture *mill, const void *unused)
{
    test_add_solid(mill->first, ODD_SOLID_WALL, odd_vec(19.45, 29.35), odd_vec(1, 1), 1);
    assert_problems(mill->town, "");
    solid(mill->first, MILL_ADDED)->at.y -= 6;
    assert_problems(mill->town, "4 solid-on-street q1 25 3 @1945,2929");
}

static void buildings_fit_in_corners_and_courtyards(Fixture *mill, const void *unused)
{
    test_add_solid(mill->first, ODD_SOLID_BUILDING, odd_vec(14.96, 7), odd_vec(10, 6), 5);
    test_add_solid(mill->first, ODD_SOLID_BUILDING, odd_vec(51, 8), odd_vec(4, 4), 5);
    assert_problems(mill->town, "");
    solid(mill->first, MILL_ADDED)->at.x -= 1;
    solid(mill->first, MILL_ADDED + 1)->at.y += 5;
    assert_problems_like(mill->town,
                         "4 buildings-overlap q1 5 25 @*; 4 buildings-overlap q1 6 26 @*");
}

static void water_is_a_border_until_it_is_bridged(Fixture *ring, const void *unused)
{
    g_array_remove_index(ring->first->solids, 0);
    add_water(ring->first, (OddPoint){2000, 200}, (OddPoint){4000, 400});
    assert_problems(ring->town, "");
    OddStreet pier = {.id = ADDED + 1, .from = {1000, 1000}, .to = {1000, 100}, .width = 200};
    odd_quarter_append(ring->first, ODD_LIST_STREETS, &pier.object);
    assert_problems(ring->town, "");
    place_of(ring->first, ODD_LIST_STREETS, ADDED + 1)[1].y = 0;
    assert_problems_like(ring->town, "5 open-edge q1 @*");
}

/* A wall may run round a whole quarter, since a door is no way to the edge. */
static void door_needs_no_opening_in_the_wall(Fixture *mill, const void *unused)
{
    g_array_remove_index(mill->first->gates, 0);
    g_array_remove_index(mill->first->streets, 0);
    g_array_remove_index(mill->first->areas, 0);
    g_autoptr(GArray) open = odd_quarter_check(mill->first);
    g_assert_cmpuint(open->len, >, 0);
    g_assert_cmpint(odd_problem_rule(g_array_index(open, OddProblem, 0).kind), ==, 5);
    test_add_solid(mill->first, ODD_SOLID_WALL, odd_vec(59.5, 20), odd_vec(1, 6), 4);
    g_autoptr(GArray) sealed = odd_quarter_check(mill->first);
    g_assert_cmpuint(sealed->len, ==, 0);
}

static void bridge_is_wide_enough_for_a_walker(Fixture *mill, const void *unused)
{
    OddStreet *lane = object(mill->first, ODD_LIST_STREETS, MILL_LANE);
    lane->sidewalk = 0;
    lane->width = 78;
    assert_problems(mill->town, "");
    lane->width = 74;
    assert_problems_like(mill->town, "6 blocked-edge q1 23 24 8 @*");
}

static void first_metre_before_a_door_is_dry_and_free(Fixture *mill, const void *unused)
{
    add_water(mill->first, (OddPoint){1650, 1755}, (OddPoint){100, 100});
    assert_problems(mill->town, "");
    place_of(mill->first, ODD_LIST_AREAS, MILL_ADDED)->y -= 3;
    assert_problems(mill->town, "6 blocked-gate q1 2 25 @1500,1605");
    g_array_set_size(mill->first->areas, 2);
    gate(mill->first, MILL_DOOR)->at.y = 1599;
    assert_problems(mill->town, "");
    gate(mill->first, MILL_DOOR)->at.y = 1597;
    assert_problems(mill->town, "6 blocked-gate q1 2 5 @1500,1597");
}

/* From (19, 16.6) the way passes within 0.38 m of the house before it is between the posts. */
static void way_to_a_door_clears_the_wall_beside_it(Fixture *mill, const void *unused)
{
    *place_of(mill->first, ODD_LIST_NODES, MILL_DOOR_NODE) = (OddPoint){1900, 1730};
    assert_problems(mill->town, "");
    place_of(mill->first, ODD_LIST_NODES, MILL_DOOR_NODE)->y = 1660;
    assert_problems_like(mill->town, "6 blocked-gate-path q1 2 20 5 @*");
}

static void door_is_a_wall_from_behind(Fixture *mill, const void *unused)
{
    OddQuarter *orchard = odd_town_edit_quarter(mill->town, 1);
    OddId behind = test_add_node(orchard, odd_vec(36, 10));
    test_add_edge(orchard, 21, behind);
    assert_problems(mill->town, "");
    gate(orchard, 2)->node = behind;
    test_add_edge(orchard, 22, behind);
    assert_problems(mill->town,
                    "6 blocked-edge q2 22 23 2 @3300,1000; 6 node-behind-door q2 2 23 @3600,1000");
}

static void items_are_not_in_courtyards_or_on_islands(Fixture *mill, const void *unused)
{
    *place_of(mill->first, ODD_LIST_ITEMS, MILL_GUN_BOX) = (OddPoint){5100, 800};
    *place_of(odd_town_edit_quarter(mill->town, 1), ODD_LIST_ITEMS, 8) = (OddPoint){1400, 800};
    assert_problems(mill->town,
                    "8 unreachable-item q1 11 @5100,800; 8 unreachable-item q2 8 @1400,800");
}

typedef struct {
    const char *path;
    void (*test)(Fixture *ring, const void *unused);
} Case;

int main(int argc, char **argv)
{
    static const Case mill_cases[] = {
        {"/town/check/rule-2/outline-counts-and-not-its-box", outline_counts_and_not_its_box},
        {"/town/check/rule-2/doors-lie-inside-and-apart", doors_lie_inside_and_apart},
        {"/town/check/rule-4/solids-keep-off-the-outside-of-a-bend",
         solids_keep_off_the_outside_of_a_bend},
        {"/town/check/rule-4/buildings-fit-in-corners-and-courtyards",
         buildings_fit_in_corners_and_courtyards},
        {"/town/check/rule-5/door-needs-no-opening-in-the-wall", door_needs_no_opening_in_the_wall},
        {"/town/check/rule-6/bridge-is-wide-enough-for-a-walker",
         bridge_is_wide_enough_for_a_walker},
        {"/town/check/rule-6/first-metre-before-a-door-is-dry-and-free",
         first_metre_before_a_door_is_dry_and_free},
        {"/town/check/rule-6/way-to-a-door-clears-the-wall-beside-it",
         way_to_a_door_clears_the_wall_beside_it},
        {"/town/check/rule-6/door-is-a-wall-from-behind", door_is_a_wall_from_behind},
        {"/town/check/rule-8/items-are-not-in-courtyards-or-on-islands",
         items_are_not_in_courtyards_or_on_islands},
    };
    static const Case cases[] = {
        {"/town/check/rule-5/water-is-a-border-until-it-is-bridged",
         water_is_a_border_until_it_is_bridged},
        {"/town/check/rule-1/ids-and-names-are-unique", ids_and_names_are_unique},
        {"/town/check/rule-1/starts-are-two-quarters", starts_are_two_quarters},
        {"/town/check/rule-1/references-resolve", references_resolve},
        {"/town/check/rule-2/everything-lies-inside", everything_lies_inside},
        {"/town/check/rule-2/gates-are-apart-and-wide", gates_are_apart_and_wide},
        {"/town/check/rule-3/gates-end-one-link-of-one-width", gates_end_one_link_of_one_width},
        {"/town/check/rule-4/solids-keep-off-streets", solids_keep_off_streets},
        {"/town/check/rule-4/buildings-keep-apart", buildings_keep_apart},
        {"/town/check/rule-5/gap-lets-out-what-fits", gap_lets_out_what_fits},
        {"/town/check/rule-5/open-edge-is-found-beside-gate", open_edge_is_found_beside_gate},
        {"/town/check/rule-6/walker-clears-edges-and-nodes", walker_clears_edges_and_nodes},
        {"/town/check/rule-6/threshold-stays-clear", threshold_stays_clear},
        {"/town/check/rule-7/paths-may-meet-in-another-quarter", paths_may_meet_in_another_quarter},
        {"/town/check/rule-8/quarter-has-one-flag", quarter_has_one_flag},
        {"/town/check/rule-8/any-node-may-serve-an-item", any_node_may_serve_an_item},
        {"/town/check/checker-follows-edits", checker_follows_edits},
        {"/town/check/json-is-alike-in-any-locale", json_is_alike_in_any_locale},
        {"/town/check/heap-of-buildings-gives-bounded-list", heap_of_buildings_gives_bounded_list},
        {"/town/check/empty-quarter-is-safe", empty_quarter_is_safe},
    };
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add(cases[i].path, Fixture, NULL, set_up, cases[i].test, tear_down);
    for (guint i = 0; i < G_N_ELEMENTS(mill_cases); i++)
        g_test_add(mill_cases[i].path, Fixture, NULL, set_up_mill, mill_cases[i].test, tear_down);
    g_test_add_func("/town/check/rule-5/each-gap-in-slanting-walls-is-named",
                    each_gap_in_slanting_walls_is_named);
    g_test_add_func("/town/check/rule-5/agrees-with-raster", enclosure_agrees_with_raster);
    return g_test_run();
}
