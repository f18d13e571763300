#include "shared/draw/gate-labels.h"

#include "shared/base/random.h"
#include "tests/shared/draw/pixels.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static const cairo_matrix_t upright = {3, 0, 0, 3, 0, 0};

static GArray *labels_of(const OddTown *town, const cairo_matrix_t *matrix)
{
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    return odd_gate_labels_new(town, atlas, 0, matrix);
}

static const OddGateLabel *label_on(const GArray *labels, OddCompass side)
{
    ODD_EACH (const OddGateLabel, label, labels)
        if (label->side == side)
            return label;
    g_assert_not_reached();
}

static void test_say_where_gates_lead(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    g_array_index(town->links, OddLink, 0).mirror = true;
    g_autoptr(GArray) labels = labels_of(town, &upright);
    const OddGateLabel *east = label_on(labels, ODD_EAST), *west = label_on(labels, ODD_WEST);
    g_assert_cmpstr(east->name, ==, odd_town_quarter(town, 1)->name);
    g_assert_cmpstr(west->name, ==, odd_town_quarter(town, 2)->name);
    g_assert_true(east->mirror);
    g_assert_false(west->mirror);
    g_assert_null(east->note);
    g_assert_cmpfloat_with_epsilon(odd_bounds_centre(east->box).y, 30, 1e-9);
}

static void test_follow_a_turn(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    g_autoptr(GArray) labels = labels_of(town, &(cairo_matrix_t){0, 3, -3, 0, 0, 0});
    g_assert_cmpint(label_on(labels, ODD_SOUTH)->quarter, ==, 2);
    g_assert_cmpfloat(label_on(labels, ODD_SOUTH)->box.min.y, >, 120);
}

static void test_tell_parallel_links_apart(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_autoptr(GArray) labels = labels_of(town, &upright);
    g_assert_cmpstr(label_on(labels, ODD_EAST)->note, ==, "by link 1");
    g_assert_cmpstr(label_on(labels, ODD_WEST)->note, ==, "by link 2");
}

static void test_door_is_labelled_at_nearest_side(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    OddGate *gate = &g_array_index(odd_town_edit_quarter(town, 0)->gates, OddGate, 1);
    gate->is_door = true;
    gate->at = (OddPoint){2500, 1600};
    g_autoptr(GArray) labels = labels_of(town, &upright);
    const OddGateLabel *label = label_on(labels, ODD_SOUTH);
    g_assert_true(label->is_door);
    g_assert_cmpint(label->quarter, ==, 2);
    g_assert_cmpfloat(odd_vec_distance(label->door_at, odd_vec(75, 48)), <, 1e-9);
    g_assert_cmpfloat_with_epsilon(odd_bounds_centre(label->box).x, 75, 1e-9);
    g_assert_cmpfloat(label->box.min.y, >, 60);
}

static void assert_apart(const GArray *labels, OddBounds map)
{
    ODD_EACH (const OddGateLabel, label, labels) {
        g_assert_false(test_bounds_overlap(label->box, map));
        for (const OddGateLabel *other = label + 1; other != label_end; other++)
            g_assert_false(test_bounds_overlap(label->box, other->box));
    }
}

static void test_never_overlap(void)
{
    for (guint gates = 3; gates <= 64; gates += 3) {
        OddRandom random = odd_random_stream(1, "gates", gates);
        g_autoptr(OddTown) town = test_ring(3, 40);
        OddQuarter *quarter = odd_town_edit_quarter(town, 0);
        while (quarter->gates->len < gates) {
            OddGate gate = {.id = odd_quarter_unused_id(quarter), .width = 100};
            gate.side = odd_random_below(&random, 4);
            gate.offset = odd_random_int(&random, 0, 2000);
            gate.is_door = odd_random_chance(&random, 0.3);
            gate.at = (OddPoint){2 * gate.offset, 500 * (OddCm)gate.side};
            odd_quarter_append(quarter, ODD_LIST_GATES, &gate.object);
        }
        g_autoptr(GArray) labels = labels_of(town, &upright);
        g_assert_cmpuint(labels->len, ==, gates);
        assert_apart(labels, (OddBounds){{0, 0}, {120, 60}});
        g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
        g_autoptr(GArray) snug =
            odd_gate_labels_new_snug(town, atlas, 0, &(cairo_matrix_t){20, 0, 0, 20, 0, 0});
        assert_apart(snug, (OddBounds){{0, 0}, {800, 400}});
    }
}

static void test_openings_share_a_label(void)
{
    g_autoptr(OddTown) town = test_cut_ring();
    g_autoptr(GArray) labels = labels_of(town, &upright);
    g_assert_cmpuint(labels->len, ==, 2);
    const OddGateLabel *east = label_on(labels, ODD_EAST);
    g_assert_null(east->note);
    g_assert_cmpfloat_with_epsilon(odd_bounds_centre(east->box).y, 3 * 12.5, 1e-9);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/gate-labels/say-where-gates-lead", test_say_where_gates_lead);
    g_test_add_func("/draw/gate-labels/follow-a-turn", test_follow_a_turn);
    g_test_add_func("/draw/gate-labels/tell-parallel-links-apart", test_tell_parallel_links_apart);
    g_test_add_func("/draw/gate-labels/door-is-labelled-at-nearest-side",
                    test_door_is_labelled_at_nearest_side);
    g_test_add_func("/draw/gate-labels/never-overlap", test_never_overlap);
    g_test_add_func("/draw/gate-labels/openings-share-the-label-of-the-widest",
                    test_openings_share_a_label);
    return g_test_run();
}
