#include "tests/generator/quarter/samples.h"

#include "shared/town/check.h"

guint sample_count(guint quick)
{
    return g_test_thorough() ? 100 * quick : quick;
}

OddBuildOptions sample_options(guint64 seed)
{
    guint n_styles = g_strv_length((char **)odd_style_names);
    return odd_build_options(seed, odd_style_builtin(odd_style_names[seed % n_styles]));
}

static bool is_crowded(const OddQuarter *quarter, const OddGate *gate)
{
    ODD_EACH (const OddGate, other, quarter->gates)
        if (other->side == gate->side && ABS(other->offset - gate->offset) < ODD_GATE_SPACING)
            return true;
    return false;
}

OddQuarter *sample_plot(guint64 seed, int width_metres, int height_metres, guint gates)
{
    OddRandom random = odd_random_stream(seed, "gates", 0);
    OddQuarter *quarter =
        odd_quarter_new(1, "Sample", (OddPoint){width_metres * 100, height_metres * 100});
    quarter->pattern = ODD_PATTERN_RING_ROAD + seed % 5;
    for (guint try = 0; try < 20 * gates && quarter->gates->len < gates; try++) {
        OddGate gate = {.id = (OddId)quarter->gates->len + 1, .width = ODD_GATE_WIDTH};
        gate.side = odd_random_below(&random, 4);
        OddCm length = gate.side % 2 ? quarter->size.y : quarter->size.x;
        OddCm margin = MIN(ODD_GATE_MARGIN, length / 2);
        gate.offset = 100 * odd_random_int(&random, margin / 100, (length - margin) / 100);
        if (!is_crowded(quarter, &gate))
            g_array_append_val(quarter->gates, gate);
    }
    return quarter;
}

void sample_build(OddQuarter *quarter, OddStage from, const OddBuildOptions *options)
{
    g_autoptr(GError) error = NULL;
    if (!odd_quarter_build(quarter, from, options, &error))
        g_error("seed %" G_GUINT64_FORMAT ": %s", options->seed, error->message);
}

OddQuarter *sample_quarter(guint64 seed)
{
    OddRandom random = odd_random_stream(seed, "size", 0);
    int width = odd_random_int(&random, ODD_MIN_QUARTER_SIDE / 100, 250);
    int height = odd_random_int(&random, ODD_MIN_QUARTER_SIDE / 100, 250);
    OddQuarter *quarter = sample_plot(seed, width, height, odd_random_int(&random, 1, 6));
    OddGate door = {.id = (OddId)quarter->gates->len + 1,
                    .is_door = true,
                    .width = ODD_DOOR_WIDTH,
                    .height = ODD_DOOR_HEIGHT};
    if (seed % 3 == 0)
        g_array_append_val(quarter->gates, door);
    OddBuildOptions options = sample_options(seed);
    sample_build(quarter, ODD_STAGE_STREETS, &options);
    return quarter;
}

void sample_pin(OddQuarter *quarter, guint64 seed, double share)
{
    OddRandom random = odd_random_stream(seed, "pins", 0);
    for (OddList list = 0; list < ODD_LIST_EDGES; list++)
        for (guint i = 0; i < quarter->lists[list]->len; i++)
            odd_quarter_object(quarter, list, i)->pinned = odd_random_chance(&random, share);
}

static guint count_reachable_nodes(const OddQuarter *quarter)
{
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    g_hash_table_add(reached, GINT_TO_POINTER(g_array_index(quarter->nodes, OddNode, 0).id));
    for (guint before = 0; before < g_hash_table_size(reached);) {
        before = g_hash_table_size(reached);
        ODD_EACH (const OddEdge, edge, quarter->edges) {
            if (g_hash_table_contains(reached, GINT_TO_POINTER(edge->a)))
                g_hash_table_add(reached, GINT_TO_POINTER(edge->b));
            else if (g_hash_table_contains(reached, GINT_TO_POINTER(edge->b)))
                g_hash_table_add(reached, GINT_TO_POINTER(edge->a));
        }
    }
    return g_hash_table_size(reached);
}

/* The reader refuses an edge that is repeated or has one node at both ends. */
static void assert_edges_distinct(const OddQuarter *quarter)
{
    g_autoptr(GHashTable) pairs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ODD_EACH (const OddEdge, edge, quarter->edges) {
        g_assert_cmpint(edge->a, !=, edge->b);
        g_assert_true(g_hash_table_add(
            pairs, g_strdup_printf("%d %d", MIN(edge->a, edge->b), MAX(edge->a, edge->b))));
    }
}

void assert_sound(const OddQuarter *quarter, guint64 seed)
{
    g_autoptr(GArray) problems = odd_quarter_check(quarter);
    if (problems->len > 0)
        g_error("seed %" G_GUINT64_FORMAT ": %s", seed,
                odd_problem_describe(&g_array_index(problems, OddProblem, 0)));
    g_assert_cmpuint(count_reachable_nodes(quarter), ==, quarter->nodes->len);
    assert_edges_distinct(quarter);
}

bool has_same(const OddQuarter *quarter, OddList list, const OddObject *object)
{
    const OddEdge *edge = (const OddEdge *)object;
    int index = list == ODD_LIST_EDGES ? odd_quarter_find_edge(quarter, edge->a, edge->b)
                                       : odd_quarter_find(quarter, list, object->id);
    return index >= 0 && odd_object_equal(list, odd_quarter_object(quarter, list, index), object);
}

bool lists_equal(const OddQuarter *a, const OddQuarter *b, OddList list)
{
    if (a->lists[list]->len != b->lists[list]->len)
        return false;
    for (guint i = 0; i < a->lists[list]->len; i++)
        if (!odd_object_equal(list, odd_quarter_object(a, list, i), odd_quarter_object(b, list, i)))
            return false;
    return true;
}

bool quarters_equal(const OddQuarter *a, const OddQuarter *b)
{
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        if (!lists_equal(a, b, list))
            return false;
    return true;
}
