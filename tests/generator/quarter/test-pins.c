#include "generator/quarter/build.h"

#include "shared/base/error.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"
#include "tests/generator/quarter/samples.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

/* The list in which each stage's work shows. */
static const OddList products[] = {ODD_LIST_STREETS, ODD_LIST_SOLIDS, ODD_LIST_ITEMS,
                                   ODD_LIST_NODES};

static bool is_pinned_node(const OddQuarter *quarter, OddId id)
{
    int index = odd_quarter_find(quarter, ODD_LIST_NODES, id);
    return index >= 0 && g_array_index(quarter->nodes, OddNode, index).pinned;
}

static void assert_pinned_edges_in(const OddQuarter *from, const OddQuarter *to)
{
    ODD_EACH (const OddEdge, edge, from->edges)
        if (is_pinned_node(from, edge->a) && is_pinned_node(from, edge->b))
            g_assert_true(has_same(to, ODD_LIST_EDGES, &edge->object));
}

static void assert_pins_kept(const OddQuarter *before, const OddQuarter *after)
{
    for (OddList list = 0; list < ODD_LIST_EDGES; list++)
        for (guint i = 0; i < before->lists[list]->len; i++)
            if (odd_quarter_object(before, list, i)->pinned)
                g_assert_true(has_same(after, list, odd_quarter_object(before, list, i)));
    assert_pinned_edges_in(before, after);
    assert_pinned_edges_in(after, before);
}

static OddQuarter *rebuilt(const OddQuarter *before, OddStage from, guint64 seed)
{
    OddQuarter *after = odd_quarter_copy(before);
    OddBuildOptions options = sample_options(seed);
    sample_build(after, from, &options);
    assert_pins_kept(before, after);
    assert_sound(after, seed);
    return after;
}

static bool is_subset(const OddQuarter *a, const OddQuarter *b, OddList list)
{
    for (guint i = 0; i < a->lists[list]->len; i++)
        if (!has_same(b, list, odd_quarter_object(a, list, i)))
            return false;
    return true;
}

static void test_random_pins_survive_every_stage(void)
{
    static const double shares[] = {0.02, 0.1, 0.3, 0.7};
    guint runs[ODD_N_STAGES] = {0};
    guint changes[ODD_N_STAGES] = {0};
    for (guint seed = 0; seed < sample_count(48); seed++) {
        g_autoptr(OddQuarter) before = sample_quarter(seed);
        double share = shares[seed % G_N_ELEMENTS(shares)];
        sample_pin(before, seed, share);
        for (OddStage from = 0; from < ODD_N_STAGES; from++) {
            /* Every third run also changes the style. */
            g_autoptr(OddQuarter) after = rebuilt(before, from, seed + 1000000 + (seed % 3 == 0));
            for (OddStage stage = 0; stage < from; stage++)
                g_assert_true(lists_equal(before, after, products[stage]));
            /* Many pins, or a small quarter, can leave a stage no choice. */
            if (share < 0.2 && MIN(before->size.x, before->size.y) > 12000) {
                runs[from]++;
                changes[from] += !is_subset(before, after, products[from]);
            }
        }
    }
    for (OddStage from = 0; from < ODD_N_STAGES; from++) {
        g_assert_cmpuint(runs[from], >, 0);
        /* Paths differ only where a long edge is split, and crooked streets have few. */
        g_assert_cmpfloat(changes[from], >=, (from == ODD_STAGE_PATHS ? 0.5 : 0.9) * runs[from]);
    }
}

static OddVec random_place(OddRandom *random, const OddQuarter *quarter, double margin)
{
    double x = odd_random_real(random, margin, odd_metres(quarter->size.x) - margin);
    return odd_vec(x, odd_random_real(random, margin, odd_metres(quarter->size.y) - margin));
}

static void pin_last(OddQuarter *quarter, OddList list)
{
    odd_quarter_object(quarter, list, quarter->lists[list]->len - 1)->pinned = true;
}

/* A street at any angle, turned buildings that keep off it and off each other, and a node and a
 * box in the open: wherever they fall, a sound quarter exists. */
static void draw_by_hand(OddQuarter *quarter, guint64 seed)
{
    OddRandom random = odd_random_stream(seed, "hand", 0);
    g_autoptr(OddGrid) taken = odd_grid_new(odd_point_metres(quarter->size));
    OddStreet street = {.id = 500, .pinned = true, .width = 600, .sidewalk = 200};
    street.from = odd_point_cm(random_place(&random, quarter, 8));
    street.to = odd_point_cm(random_place(&random, quarter, 8));
    g_array_append_val(quarter->streets, street);
    odd_street_add_to_grid(quarter, &street, odd_street_reach(&street), taken, 0);
    for (int i = 0; i < 10; i++) {
        OddVec at = random_place(&random, quarter, 13);
        OddCentidegrees azimuth = odd_random_int(&random, 0, 35999);
        OddBox plot = odd_box(at, odd_vec(18, 12), azimuth / 100.0);
        if (odd_grid_overlaps(taken, &plot))
            continue;
        odd_grid_add(taken, &plot);
        test_add_solid(quarter, ODD_SOLID_BUILDING, at, odd_vec(16, 10), 10);
        pin_last(quarter, ODD_LIST_SOLIDS);
        g_array_index(quarter->solids, OddSolid, quarter->solids->len - 1).azimuth = azimuth;
    }
    for (int i = 0; i < 4; i++) {
        OddVec at = random_place(&random, quarter, 1);
        if (odd_grid_find_blocker(taken, at, at, ODD_WALKER_RADIUS) >= 0)
            continue;
        if (i % 2)
            test_add_node(quarter, at);
        else
            test_add_item(quarter, ODD_ITEM_GUN_BOX, at);
        pin_last(quarter, i % 2 ? ODD_LIST_NODES : ODD_LIST_ITEMS);
    }
}

static void test_hand_drawn_pins_are_built_around(void)
{
    for (guint seed = 0; seed < sample_count(60); seed++) {
        g_autoptr(OddQuarter) plot = sample_plot(seed, 150, 120, 1 + seed % 4);
        draw_by_hand(plot, seed);
        g_autoptr(OddQuarter) built = rebuilt(plot, ODD_STAGE_STREETS, seed);
        odd_quarter_unref(rebuilt(built, ODD_STAGE_PATHS, seed + 5));
    }
}

static void test_clear_area_stays_unbuilt(void)
{
    for (guint seed = 0; seed < sample_count(20); seed++) {
        g_autoptr(OddQuarter) before = sample_quarter(seed);
        g_autoptr(OddGrid) cleared = odd_grid_new(odd_point_metres(before->size));
        ODD_EACH (const OddSolid, solid, before->solids) {
            if (solid->kind != ODD_SOLID_BUILDING || solid->id % 4 != 0)
                continue;
            OddArea area = {.id = odd_quarter_unused_id(before),
                            .pinned = true,
                            .kind = ODD_AREA_CLEAR,
                            .footprint = solid->footprint};
            odd_quarter_append(before, ODD_LIST_AREAS, &area.object);
            odd_footprint_add_to_grid(&area.footprint, cleared, 0);
        }
        g_autoptr(OddQuarter) after = rebuilt(before, seed % 2, seed);
        ODD_EACH (const OddSolid, solid, after->solids) {
            for (guint i = 0; solid->kind == ODD_SOLID_BUILDING && i < odd_grid_count(cleared); i++)
                g_assert_false(
                    odd_footprint_overlaps(&solid->footprint, odd_grid_piece(cleared, i), 0.03));
        }
    }
}

static void test_edge_cut_by_hand_stays_cut(void)
{
    g_autoptr(OddQuarter) before = sample_quarter(1);
    OddEdge cut = g_array_index(before->edges, OddEdge, before->edges->len - 1);
    g_array_remove_index(before->edges, before->edges->len - 1);
    OddVec middle = {0, 0};
    ODD_EACH (OddNode, node, before->nodes) {
        node->pinned = node->id == cut.a || node->id == cut.b;
        middle = odd_vec_step(middle, odd_point_metres(node->at), node->pinned ? 0.5 : 0);
    }
    g_autoptr(OddQuarter) after = rebuilt(before, ODD_STAGE_PATHS, 6);
    g_assert_cmpint(odd_quarter_find_edge(after, cut.a, cut.b), <, 0);
    /* Nor is it put back in two halves. */
    ODD_EACH (const OddNode, node, after->nodes)
        g_assert_cmpfloat(odd_vec_distance(odd_point_metres(node->at), middle), >, 0.5);
}

static void assert_refused(OddQuarter *quarter, const char *pins)
{
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter);
    g_autoptr(GError) error = NULL;
    OddBuildOptions options = sample_options(2);
    g_assert_false(odd_quarter_build(quarter, ODD_STAGE_STREETS, &options, &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_UNSOUND);
    assert_contains(error->message, pins);
    g_assert_true(quarters_equal(before, quarter));
}

static void test_blocked_gate_is_refused_by_name(void)
{
    g_autoptr(OddQuarter) quarter = sample_quarter(7);
    const OddGate *gate = &g_array_index(quarter->gates, OddGate, 0);
    OddVec at = odd_vec_step(odd_gate_middle(quarter, gate), odd_gate_outward(gate), -2);
    OddId wall = test_add_solid(quarter, ODD_SOLID_WALL, at, odd_vec(4, 4), 3);
    pin_last(quarter, ODD_LIST_SOLIDS);
    g_autofree char *pins = g_strdup_printf("pinned object %d allows", wall);
    assert_refused(quarter, pins);
}

static void test_walled_in_node_is_refused_by_name(void)
{
    g_autoptr(OddQuarter) quarter = sample_plot(0, 120, 120, 2);
    static const OddVec walls[] = {{60, 57}, {63, 60}, {60, 63}, {57, 60}};
    for (int i = 0; i < 4; i++) {
        test_add_solid(quarter, ODD_SOLID_WALL, walls[i], i % 2 ? odd_vec(1, 7) : odd_vec(7, 1), 3);
        pin_last(quarter, ODD_LIST_SOLIDS);
    }
    OddId node = test_add_node(quarter, odd_vec(60, 60));
    pin_last(quarter, ODD_LIST_NODES);
    g_autofree char *pins = g_strdup_printf("pinned objects %d, ", node);
    assert_refused(quarter, pins);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/quarter/pins/random-pins-survive-every-stage",
                    test_random_pins_survive_every_stage);
    g_test_add_func("/quarter/pins/hand-drawn-pins-are-built-around",
                    test_hand_drawn_pins_are_built_around);
    g_test_add_func("/quarter/pins/clear-area-stays-unbuilt", test_clear_area_stays_unbuilt);
    g_test_add_func("/quarter/pins/edge-cut-by-hand-stays-cut", test_edge_cut_by_hand_stays_cut);
    g_test_add_func("/quarter/pins/blocked-gate-is-refused-by-name",
                    test_blocked_gate_is_refused_by_name);
    g_test_add_func("/quarter/pins/walled-in-node-is-refused-by-name",
                    test_walled_in_node_is_refused_by_name);
    return g_test_run();
}
