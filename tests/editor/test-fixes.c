/* Each kind of problem is made in a sound town, and its fix takes it away. */
#include "editor/document/town/fixes.h"
#include "generator/town/generate.h"
#include "shared/town/check.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"
#include "tests/editor/drafts.h"
#include "tests/support/towns.h"

/* Spoils a sound town, whose first quarter is given. */
typedef void Spoil(OddTown *town, OddQuarter *quarter);

#define FIRST(Type, array) (&g_array_index(array, Type, 0))
#define LAST(Type, array) (&g_array_index(array, Type, (array)->len - 1))

static OddVec node_place(const OddQuarter *quarter, OddId id)
{
    return odd_point_metres(((const OddNode *)odd_ref_find(odd_node_ref(id), quarter))->at);
}

static OddSolid *find_building(const OddQuarter *quarter, guint from_last)
{
    for (guint i = quarter->solids->len; i-- > 0;) {
        OddSolid *solid = &g_array_index(quarter->solids, OddSolid, i);
        if (solid->kind == ODD_SOLID_BUILDING && from_last-- == 0)
            return solid;
    }
    g_assert_not_reached();
}

static void put_crate(OddQuarter *quarter, OddVec at)
{
    test_add_solid(quarter, ODD_SOLID_PROP, at, odd_vec(0.6, 0.6), 1);
}

static void repeat_name(OddTown *town, OddQuarter *quarter)
{
    g_free(quarter->name);
    quarter->name = g_strdup(odd_town_quarter(town, 1)->name);
}

static void repeat_link_id(OddTown *town, OddQuarter *quarter)
{
    LAST(OddLink, town->links)->id = FIRST(OddLink, town->links)->id;
}

static void repeat_object_id(OddTown *town, OddQuarter *quarter)
{
    FIRST(OddSolid, quarter->solids)->id = FIRST(OddGate, quarter->gates)->node;
}

static void lose_start(OddTown *town, OddQuarter *quarter)
{
    town->starts.quarters[ODD_BLUE] = 99;
}

static void share_start(OddTown *town, OddQuarter *quarter)
{
    town->starts.quarters[ODD_BLUE] = town->starts.quarters[ODD_YELLOW];
}

static void link_nothing(OddTown *town, OddQuarter *quarter)
{
    g_array_append_vals(town->links, &(OddLink){.id = 99, .a = {1, 9999}, .b = {99, 1}}, 1);
}

static void link_twice(OddTown *town, OddQuarter *quarter)
{
    OddLink twin = *FIRST(OddLink, town->links);
    twin.id = 99;
    g_array_append_val(town->links, twin);
}

static void unlink_gates(OddTown *town, OddQuarter *quarter)
{
    g_array_remove_index(town->links, 0);
}

static void lose_gate_node(OddTown *town, OddQuarter *quarter)
{
    FIRST(OddGate, quarter->gates)->node = 9999;
}

static void loosen_edge(OddTown *town, OddQuarter *quarter)
{
    test_add_edge(quarter, FIRST(OddNode, quarter->nodes)->id, 9999);
}

static void stray_gate(OddTown *town, OddQuarter *quarter)
{
    FIRST(OddGate, quarter->gates)->offset = -5000;
}

static void stray_street(OddTown *town, OddQuarter *quarter)
{
    OddStreet street = {.id = 9999, .from = {-900, 5000}, .to = {900, 6000}, .width = 400};
    odd_quarter_append(quarter, ODD_LIST_STREETS, &street.object);
}

static void stray_solid(OddTown *town, OddQuarter *quarter)
{
    find_building(quarter, 0)->at.x = -3000;
}

static void stray_area(OddTown *town, OddQuarter *quarter)
{
    OddArea area = {.id = 9999, .at = {0, 100000}, .size = {500, 500}, .azimuth = 3000};
    odd_quarter_append(quarter, ODD_LIST_AREAS, &area.object);
}

static void stray_item(OddTown *town, OddQuarter *quarter)
{
    FIRST(OddItem, quarter->items)->at.y = 100000;
}

static void stray_node(OddTown *town, OddQuarter *quarter)
{
    LAST(OddNode, quarter->nodes)->at.x = -1000;
}

static void overlap_gates(OddTown *town, OddQuarter *quarter)
{
    LAST(OddGate, quarter->gates)->side = FIRST(OddGate, quarter->gates)->side;
    LAST(OddGate, quarter->gates)->offset = FIRST(OddGate, quarter->gates)->offset + 200;
}

static void narrow_gate(OddTown *town, OddQuarter *quarter)
{
    FIRST(OddGate, quarter->gates)->width = 50;
}

static void shrink_gate(OddTown *town, OddQuarter *quarter)
{
    FIRST(OddGate, quarter->gates)->width = 800;
}

static void build_on_street(OddTown *town, OddQuarter *quarter)
{
    const OddStreet *street = FIRST(OddStreet, quarter->streets);
    OddSolid *building = find_building(quarter, 0);
    building->at = (OddPoint){(street->from.x + street->to.x) / 2, street->from.y};
    building->pinned = true;
}

static void stack_buildings(OddTown *town, OddQuarter *quarter)
{
    find_building(quarter, 0)->at = find_building(quarter, 1)->at;
}

static void stack_pinned_building(OddTown *town, OddQuarter *quarter)
{
    stack_buildings(town, quarter);
    find_building(quarter, 0)->pinned = true;
}

/* Cuts a way from the ring road through the houses and the longest stretch of the border. */
static void breach(OddTown *town, OddQuarter *quarter)
{
    OddBox wall = {0};
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (solid->kind != ODD_SOLID_BUILDING && odd_solid_box(solid).half.x > wall.half.x)
            wall = odd_solid_box(solid);
    OddConvex way =
        odd_convex_box(odd_box_between(wall.centre, odd_box_to_map(&wall, odd_vec(0, 18)), 2));
    for (int side = -1; side <= 1; side += 2) {
        OddVec middle = odd_box_to_map(&wall, odd_vec(side * (wall.half.x + 2) / 2, 0));
        test_add_solid(quarter, ODD_SOLID_WALL, middle, odd_vec(wall.half.x - 2, 2 * wall.half.y),
                       3);
        g_array_index(quarter->solids, OddSolid, quarter->solids->len - 1).azimuth =
            (OddCentidegrees)lround(100 * odd_azimuth(odd_vec_right(wall.axis))) + 18000;
    }
    for (guint i = quarter->solids->len; i-- > 0;) {
        if (odd_footprint_overlaps(&g_array_index(quarter->solids, OddSolid, i).footprint, &way, 0))
            g_array_remove_index(quarter->solids, i);
    }
}

static void raze(OddTown *town, OddQuarter *quarter)
{
    g_array_set_size(quarter->solids, 0);
}

static void block_node(OddTown *town, OddQuarter *quarter)
{
    put_crate(quarter, odd_point_metres(LAST(OddNode, quarter->nodes)->at));
}

static void block_edge(OddTown *town, OddQuarter *quarter)
{
    const OddEdge *edge = LAST(OddEdge, quarter->edges);
    put_crate(quarter,
              odd_vec_lerp(node_place(quarter, edge->a), node_place(quarter, edge->b), 0.5));
}

static void block_inside_gate(OddQuarter *quarter, double depth)
{
    const OddGate *gate = FIRST(OddGate, quarter->gates);
    put_crate(quarter, odd_vec_step(odd_gate_middle(quarter, gate), odd_compass_outward(gate->side),
                                    -depth));
}

static void block_gate(OddTown *town, OddQuarter *quarter)
{
    block_inside_gate(quarter, 0.5);
}

static void block_gate_path(OddTown *town, OddQuarter *quarter)
{
    block_inside_gate(quarter, 1.8);
}

static void cut_paths(OddTown *town, OddQuarter *quarter)
{
    g_array_set_size(quarter->edges, quarter->edges->len / 2);
}

static void lose_flag(OddTown *town, OddQuarter *quarter)
{
    g_array_remove_index(quarter->items, 0);
}

static void double_flag(OddTown *town, OddQuarter *quarter)
{
    LAST(OddItem, quarter->items)->kind = ODD_ITEM_FLAG;
}

static void bury_flag(OddTown *town, OddQuarter *quarter)
{
    FIRST(OddItem, quarter->items)->at = find_building(quarter, 0)->at;
}

/* The rest are for the mill town. */

static OddAnyObject *find(const OddQuarter *quarter, OddList list, OddId id)
{
    return (OddAnyObject *)odd_ref_find((OddRef){list, id}, quarter);
}

static OddGate *mill_door(const OddQuarter *quarter)
{
    return &find(quarter, ODD_LIST_GATES, TEST_MILL_DOOR)->gate;
}

static void add_pond(OddQuarter *quarter, OddPoint at, OddPoint size)
{
    OddArea pond = {.id = 99, .kind = ODD_AREA_WATER, .at = at, .size = size};
    odd_quarter_append(quarter, ODD_LIST_AREAS, &pond.object);
}

static void flood_node(OddTown *town, OddQuarter *quarter)
{
    add_pond(quarter, (OddPoint){1500, 1950}, (OddPoint){200, 200});
}

static void flood_edge(OddTown *town, OddQuarter *quarter)
{
    add_pond(quarter, (OddPoint){1500, 2150}, (OddPoint){200, 100});
}

static void flood_door(OddTown *town, OddQuarter *quarter)
{
    add_pond(quarter, (OddPoint){1500, 1700}, (OddPoint){100, 100});
}

static void flood_door_path(OddTown *town, OddQuarter *quarter)
{
    add_pond(quarter, (OddPoint){1500, 1780}, (OddPoint){100, 50});
}

static void drown_flag(OddTown *town, OddQuarter *quarter)
{
    FIRST(OddItem, quarter->items)->at = (OddPoint){3900, 3200};
}

static void put_door_across_edge(OddTown *town, OddQuarter *quarter)
{
    mill_door(quarter)->at = (OddPoint){1500, 2200};
    mill_door(quarter)->azimuth = 18000;
}

static void reverse_door(OddTown *town, OddQuarter *quarter)
{
    mill_door(quarter)->azimuth = 18000;
}

static void put_node_behind_door(OddTown *town, OddQuarter *quarter)
{
    mill_door(quarter)->at = (OddPoint){2400, 1200};
    mill_door(quarter)->azimuth = 18000;
}

static void stray_door(OddTown *town, OddQuarter *quarter)
{
    mill_door(quarter)->at.x = -500;
}

static void put_door_in_gate(OddTown *town, OddQuarter *quarter)
{
    mill_door(quarter)->at = (OddPoint){6000, 2000};
    mill_door(quarter)->azimuth = 9000;
}

static void narrow_door(OddTown *town, OddQuarter *quarter)
{
    mill_door(quarter)->width = 50;
}

static void unlink_doors(OddTown *town, OddQuarter *quarter)
{
    g_array_remove_index(town->links, 1);
}

static void stray_canal(OddTown *town, OddQuarter *quarter)
{
    find(quarter, ODD_LIST_AREAS, TEST_MILL_CANAL)->area.size.y = 4400;
}

/* Its south side goes from y = 13 to 18, a metre onto the sidewalk. */
static void push_house_on_street(OddTown *town, OddQuarter *quarter)
{
    find(quarter, ODD_LIST_SOLIDS, TEST_MILL_COURT_HOUSE)->solid.at.y = 1300;
}

static void build_on_house(OddTown *town, OddQuarter *quarter)
{
    test_add_solid(quarter, ODD_SOLID_BUILDING, odd_vec(7, 13), odd_vec(4, 4), 5);
    LAST(OddSolid, quarter->solids)->pinned = true;
}

typedef struct {
    const char *name;
    OddProblemKind kind;
    Spoil *spoil;
    bool in_mill;
} Case;

#define CASE(KIND, spoil)                                                                          \
    {                                                                                              \
#spoil, ODD_PROBLEM_##KIND, spoil                                                          \
    }

#define MILL_CASE(KIND, spoil)                                                                     \
    {                                                                                              \
#spoil, ODD_PROBLEM_##KIND, spoil, true                                                    \
    }

static const Case cases[] = {
    CASE(REPEATED_QUARTER_NAME, repeat_name),
    CASE(REPEATED_LINK_ID, repeat_link_id),
    CASE(REPEATED_OBJECT_ID, repeat_object_id),
    CASE(MISSING_START, lose_start),
    CASE(SAME_STARTS, share_start),
    CASE(MISSING_GATE, link_nothing),
    CASE(MISSING_GATE_NODE, lose_gate_node),
    CASE(MISSING_EDGE_NODE, loosen_edge),
    CASE(OUTSIDE, stray_gate),
    CASE(OUTSIDE, stray_street),
    CASE(OUTSIDE, stray_solid),
    CASE(OUTSIDE, stray_area),
    CASE(OUTSIDE, stray_item),
    CASE(OUTSIDE, stray_node),
    CASE(GATES_OVERLAP, overlap_gates),
    CASE(NARROW_GATE, narrow_gate),
    CASE(UNLINKED_GATE, unlink_gates),
    CASE(SHARED_GATE, link_twice),
    CASE(UNEQUAL_GATES, shrink_gate),
    CASE(SOLID_ON_STREET, build_on_street),
    CASE(BUILDINGS_OVERLAP, stack_buildings),
    CASE(BUILDINGS_OVERLAP, stack_pinned_building),
    CASE(GAP, breach),
    CASE(OPEN_EDGE, raze),
    CASE(BLOCKED_NODE, block_node),
    CASE(BLOCKED_EDGE, block_edge),
    CASE(BLOCKED_GATE, block_gate),
    CASE(BLOCKED_GATE_PATH, block_gate_path),
    CASE(DISCONNECTED, cut_paths),
    CASE(NO_FLAG, lose_flag),
    CASE(EXTRA_FLAG, double_flag),
    CASE(UNREACHABLE_ITEM, bury_flag),
    MILL_CASE(BLOCKED_NODE, flood_node),
    MILL_CASE(BLOCKED_EDGE, flood_edge),
    MILL_CASE(BLOCKED_GATE, flood_door),
    MILL_CASE(BLOCKED_GATE_PATH, flood_door_path),
    MILL_CASE(UNREACHABLE_ITEM, drown_flag),
    MILL_CASE(BLOCKED_EDGE, put_door_across_edge),
    MILL_CASE(BLOCKED_GATE, reverse_door),
    MILL_CASE(NODE_BEHIND_DOOR, put_node_behind_door),
    MILL_CASE(OUTSIDE, stray_door),
    MILL_CASE(GATES_OVERLAP, put_door_in_gate),
    MILL_CASE(NARROW_GATE, narrow_door),
    MILL_CASE(UNLINKED_GATE, unlink_doors),
    MILL_CASE(OUTSIDE, stray_canal),
    MILL_CASE(SOLID_ON_STREET, push_house_on_street),
    MILL_CASE(BUILDINGS_OVERLAP, build_on_house),
};

enum {
    SEED = 8,
    MOST_FIXES = 12, /* that one case may need in all */
};

static guint count_kind(const GArray *problems, OddProblemKind kind, const OddProblem **first)
{
    guint count = 0;
    ODD_EACH (const OddProblem, problem, problems)
        if (problem->kind == kind && count++ == 0 && first)
            *first = problem;
    return count;
}

static OddTownDraft *ring_draft(void)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 3;
    options.topology = ODD_TOPOLOGY_RING;
    options.pattern = ODD_PATTERN_RING_ROAD;
    options.doors = 0;
    return test_draft(odd_town_generate(SEED, &options, &(OddGenerateControl){.jobs = 1}, NULL));
}

static void test_case(const void *data)
{
    const Case *the_case = data;
    g_autoptr(OddTownDraft) draft = the_case->in_mill ? test_draft(test_mill_town()) : ring_draft();
    the_case->spoil(draft->town, odd_town_draft_quarter(draft));
    draft->selection->quarter = 0;
    g_autoptr(GArray) before = odd_town_check(draft->town);
    const OddProblem *problem = NULL;
    guint count = count_kind(before, the_case->kind, &problem);
    g_assert_cmpuint(count, >, 0);

    assert_done(odd_command_fix(draft, problem, &error));
    g_assert_cmpstr(draft->label, ==, odd_fix_label(problem));
    g_autoptr(GArray) after = odd_town_check(draft->town);
    g_assert_cmpuint(count_kind(after, the_case->kind, NULL), <, count);
    g_autoptr(OddTownDraft) again = odd_town_draft_new(draft->town, draft->selection);
    g_assert_false(odd_command_fix(again, problem, NULL));

    /* What else the spoiling broke yields to its own fixes. */
    for (int i = 0; i < MOST_FIXES && after->len > 0; i++) {
        assert_done(odd_command_fix(draft, FIRST(OddProblem, after), &error));
        g_array_unref(after);
        after = odd_town_check(draft->town);
    }
    test_assert_sound(draft->town);
    test_assert_reads_again(draft->town);
}

static void test_cut_back(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_mill_town());
    push_house_on_street(draft->town, odd_town_draft_quarter(draft));
    g_autoptr(GArray) problems = odd_town_check(draft->town);
    assert_done(odd_command_fix(draft, FIRST(OddProblem, problems), &error));
    const OddSolid *house = &test_find(draft, ODD_LIST_SOLIDS, TEST_MILL_COURT_HOUSE)->solid;
    assert_point(house->at, 5100, 1250);
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(&house->footprint);
    g_assert_cmpfloat_with_epsilon(odd_polygon_area(plan), 12 * 9 - 4 * 4, 1e-6);
}

static void test_door_leaves_no_node(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_mill_town());
    add_pond(odd_town_draft_quarter(draft), (OddPoint){1500, 1800}, (OddPoint){300, 300});
    g_autoptr(GArray) problems = odd_town_check(draft->town);
    const OddProblem *problem = NULL;
    count_kind(problems, ODD_PROBLEM_BLOCKED_NODE, &problem);
    g_assert_nonnull(problem);
    count_kind(problems, ODD_PROBLEM_BLOCKED_GATE, &problem);
    assert_done(odd_command_fix(draft, problem, &error));
    test_assert_sound(draft->town);
}

static void test_every_fix_has_a_case(void)
{
    for (OddProblemKind kind = 0; kind < ODD_N_PROBLEM_KINDS; kind++) {
        bool has_case = false;
        for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
            has_case |= cases[i].kind == kind;
        g_assert_true(has_case == (odd_fix_label(&(OddProblem){kind}) != NULL));
    }
}

static void test_no_link(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
    g_array_set_size(draft->town->links, 0);
    g_autoptr(GArray) problems = odd_town_check(draft->town);
    const OddProblem *problem = NULL;
    g_assert_cmpuint(count_kind(problems, ODD_PROBLEM_DISCONNECTED, &problem), ==, 1);
    assert_done(odd_command_fix(draft, problem, &error));
    g_assert_cmpuint(draft->town->links->len, ==, 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strdup_printf(
            "/fixes/%s/is-gone-after-%s", odd_problem_kind_name(cases[i].kind), cases[i].name);
        g_test_add_data_func(g_strdelimit(path, "_", '-'), &cases[i], test_case);
    }
    g_test_add_func("/fixes/outline-loses-only-what-is-on-the-street", test_cut_back);
    g_test_add_func("/fixes/door-leaves-no-node-in-the-water", test_door_leaves_no_node);
    g_test_add_func("/fixes/each-is-tested", test_every_fix_has_a_case);
    g_test_add_func("/fixes/a-quarter-with-no-link-gets-one", test_no_link);
    return g_test_run();
}
