#include "shared/draw/joined-map.h"

#include "shared/draw/gate-labels.h"
#include "shared/draw/sheet-layout.h"
#include "shared/town/shape.h"
#include "tests/shared/draw/pixels.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#define EQUATOR_DEGREE 111319.49 /* in metres */

/* Ten pixels to a metre. */
static const cairo_matrix_t matrix = {10, 0, 0, 10, 50, 50};
static const OddBounds everything = {{0, 0}, {900, 300}};

/* The part that a quarter holds of a house and a park, which both run from x = 31 to 53. */
static void furnish(OddQuarter *quarter, double west)
{
    double length = odd_metres(quarter->size.x);
    double from = MAX(31 - west, 0), to = MIN(53 - west, length);
    g_array_set_size(quarter->solids, 0);
    test_add_solid(quarter, ODD_SOLID_BUILDING, odd_vec((from + to) / 2, 2.5),
                   odd_vec(to - from, 3), 9);
    OddSolid *house = &g_array_index(quarter->solids, OddSolid, 0);
    house->look = g_intern_string("villa");
    g_autoptr(OddPolygon) whole = odd_polygon_new();
    OddConvex plan = odd_convex_box(odd_box(odd_vec(42 - west, 2.5), odd_vec(22, 3), 0));
    odd_polygon_add_convex(whole, &plan);
    g_assert_true(odd_solid_set_whole(house, whole));

    OddArea park = {.id = 50, .at = {house->at.x, 1800}, .size = {house->size.x, 100}};
    odd_quarter_append(quarter, ODD_LIST_AREAS, &park.object);
    g_array_index(quarter->streets, OddStreet, 0).surface = ODD_SURFACE_ASPHALT;
    quarter->has_origin = true;
    quarter->origin[1] = west / EQUATOR_DEGREE;
    ODD_EACH (OddGate, gate, quarter->gates)
        gate->is_bare = true;
}

/* Two corridors 40 m long, side by side. The second link wraps round. */
static OddTown *real_place(void)
{
    OddTown *town = test_ring(2, 40);
    for (guint i = 0; i < 2; i++)
        furnish(odd_town_edit_quarter(town, i), 40.0 * i);
    return town;
}

static cairo_t *paint(const OddTown *town, OddLayers layers, OddBounds clip)
{
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    cairo_t *cr = test_picture(900, 300);
    cairo_rectangle(cr, clip.min.x, clip.min.y, clip.max.x - clip.min.x, clip.max.y - clip.min.y);
    cairo_clip(cr);
    cairo_set_matrix(cr, &matrix);
    odd_paint_joined_map(cr, town, atlas, seams, 0, layers);
    return cr;
}

static void test_is_as_if_uncut(void)
{
    g_autoptr(OddTown) cut = real_place();
    g_autoptr(cairo_t) joined = paint(cut, ODD_LAYERS_SCENERY | ODD_LAYER_GATES, everything);

    g_autoptr(OddTown) uncut = test_ring(2, 80);
    furnish(odd_town_edit_quarter(uncut, 0), 0);
    g_autoptr(cairo_t) single = test_picture(900, 300);
    cairo_set_matrix(single, &matrix);
    odd_paint_quarter(single, uncut, NULL, 0, ODD_LAYERS_SCENERY);
    /* Over the house and half of the street, short of its centre line; and over the other kerb. */
    g_assert_cmpuint(test_count_differences(joined, single, (OddBounds){{100, 50}, {800, 140}}), ==,
                     0);
    g_assert_cmpuint(test_count_differences(joined, single, (OddBounds){{440, 160}, {460, 226}}),
                     ==, 0);
}

static void test_marks_only_other_gates(void)
{
    g_autoptr(OddTown) town = real_place();
    g_autoptr(cairo_t) cr = paint(town, ODD_LAYER_GATES, everything);
    g_assert_true(test_pixel_is(cr, odd_vec(0, 7), ODD_LINK_COLOUR));
    g_assert_true(test_pixel_is(cr, odd_vec(80, 7), ODD_LINK_COLOUR));
    g_assert_true(test_pixel_is(cr, odd_vec(40, 7), odd_rgb(0)));
}

static void test_part_is_as_in_the_whole(void)
{
    static const OddBounds part = {{60, 40}, {190, 260}};
    g_autoptr(OddTown) town = real_place();
    for (guint i = 0; i < 2; i++)
        g_array_index(odd_town_edit_quarter(town, i)->streets, OddStreet, 0).name =
            g_intern_string("Long Street");
    g_autoptr(cairo_t) whole = paint(town, ODD_LAYERS_MAP | ODD_LAYER_BADGES, everything);
    g_autoptr(cairo_t) clipped = paint(town, ODD_LAYERS_MAP | ODD_LAYER_BADGES, part);
    g_assert_cmpuint(test_count_differences(whole, clipped, part), ==, 0);
}

static void test_quarters_keep_their_styles(void)
{
    g_autoptr(OddTown) town = real_place();
    odd_town_edit_quarter(town, 1)->style = g_intern_string("suburb");
    g_autoptr(cairo_t) cr = paint(town, ODD_LAYER_GROUND, everything);
    g_assert_true(test_pixel_is(cr, odd_vec(39, 8), odd_style_builtin("downtown")->colours.ground));
    g_assert_true(test_pixel_is(cr, odd_vec(41, 8), odd_style_builtin("suburb")->colours.ground));
}

static void test_print_is_one_map(void)
{
    g_autoptr(OddTown) town = real_place();
    g_autoptr(OddSheet) sheet = odd_sheet_new(town, -1);
    g_assert_cmpuint(sheet->cards->len, ==, 1);
    g_assert_cmpuint(sheet->index->len, ==, 2);
    g_assert_null(sheet->diagram);
    const OddCard *card = &g_array_index(sheet->cards, OddCard, 0);
    OddBounds map = {card->origin, odd_vec_step(card->origin, odd_vec(80, 20), sheet->scale)};
    g_assert_true(test_bounds_within(map, card->box));
    g_assert_false(test_bounds_overlap(card->box, sheet->key));
}

static void test_openings_share_a_label(void)
{
    g_autoptr(OddTown) town = real_place();
    for (guint i = 0; i < 2; i++) {
        OddGate gap = {.id = 60,
                       .side = i ? ODD_WEST : ODD_EAST,
                       .offset = 1900,
                       .width = 100,
                       .is_bare = true};
        odd_quarter_append(odd_town_edit_quarter(town, i), ODD_LIST_GATES, &gap.object);
    }
    test_add_link(town, (OddLinkEnd){1, 60}, (OddLinkEnd){2, 60}, false);
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    g_autoptr(GArray) labels = odd_gate_labels_new(town, atlas, 0, &matrix);
    g_assert_cmpuint(labels->len, ==, 2);
    ODD_EACH (const OddGateLabel, label, labels)
        g_assert_cmpuint(label->gate, <, 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/joined-map/is-as-if-uncut", test_is_as_if_uncut);
    g_test_add_func("/draw/joined-map/marks-only-other-gates", test_marks_only_other_gates);
    g_test_add_func("/draw/joined-map/part-is-as-in-the-whole", test_part_is_as_in_the_whole);
    g_test_add_func("/draw/joined-map/quarters-keep-their-styles", test_quarters_keep_their_styles);
    g_test_add_func("/draw/joined-map/is-the-print-of-a-real-place", test_print_is_one_map);
    g_test_add_func("/draw/joined-map/openings-share-a-label", test_openings_share_a_label);
    return g_test_run();
}
