#include "shared/draw/quarter-painter.h"

#include "shared/town/palette.h"
#include "tests/shared/draw/pixels.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#define BLACK odd_rgb(0)

/* Ten pixels to a metre, with the 40 by 20 corridor in the middle. */
static const cairo_matrix_t upright = {10, 0, 0, 10, 200, 300};
static const OddBounds whole = {{0, 0}, {800, 800}};

static cairo_t *paint_within(const OddTown *town, const cairo_matrix_t *matrix, OddLayers layers,
                             OddBounds clip)
{
    g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
    cairo_t *cr = test_picture(800, 800);
    cairo_rectangle(cr, clip.min.x, clip.min.y, clip.max.x - clip.min.x, clip.max.y - clip.min.y);
    cairo_clip(cr);
    cairo_set_matrix(cr, matrix);
    odd_paint_quarter(cr, town, atlas, 0, layers);
    return cr;
}

static cairo_t *paint(const OddTown *town, OddLayers layers)
{
    return paint_within(town, &upright, layers, whole);
}

static void test_takes_style_colours(void)
{
    static const cairo_matrix_t matrices[] = {
        {10, 0, 0, 10, 200, 300},
        {0, 10, -10, 0, 500, 200},
        {-10, 0, 0, 10, 600, 300},
    };
    g_autoptr(OddTown) town = test_ring(3, 40);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    quarter->style = g_intern_string("old-town");
    const OddStyle *style = odd_style_builtin("old-town");
    OddSolidColours north =
        odd_solid_colours(style, quarter, &g_array_index(quarter->solids, OddSolid, 0));
    for (guint i = 0; i < G_N_ELEMENTS(matrices); i++) {
        g_autoptr(cairo_t) cr = paint_within(town, &matrices[i], ODD_LAYERS_MAP, whole);
        g_assert_true(test_pixel_is(cr, odd_vec(10, 12), style->colours.road));
        g_assert_true(test_pixel_is(cr, odd_vec(10, 15), style->colours.sidewalk));
        g_assert_true(test_pixel_is(cr, odd_vec(10, 2), north.roof));
        g_assert_true(test_pixel_is(cr, odd_vec(10, -1), BLACK));
    }
}

static void test_layers_are_separate(void)
{
    static const struct {
        OddLayers layer;
        OddVec painted, bare;
    } cases[] = {
        {ODD_LAYER_GROUND, {10, 2}, {-0.5, 10}},    {ODD_LAYER_STREETS, {10, 12}, {10, 2}},
        {ODD_LAYER_SOLIDS, {10, 2}, {10, 12}},      {ODD_LAYER_ITEMS, {20, 6}, {20, 10}},
        {ODD_LAYER_GATES, {-0.4, 10}, {-3, 10}},    {ODD_LAYER_PATHS, {12, 10}, {20, 6}},
        {ODD_LAYER_GATE_LABELS, {-3, 10}, {5, 10}},
    };
    g_autoptr(OddTown) town = test_ring(3, 40);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(cairo_t) cr = paint(town, cases[i].layer);
        g_assert_false(test_pixel_is(cr, cases[i].painted, BLACK));
        g_assert_true(test_pixel_is(cr, cases[i].bare, BLACK));
    }
}

static void test_pins_mark_pinned_objects(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    odd_quarter_object(odd_town_edit_quarter(town, 0), ODD_LIST_SOLIDS, 0)->pinned = true;
    g_autoptr(cairo_t) cr = paint(town, ODD_LAYER_PINS);
    OddVec centre = {400, 320};
    OddBounds ink = test_painted_bounds(cr);
    g_assert_cmpfloat(odd_bounds_size(ink).x, >, 0);
    g_assert_true(test_bounds_within(ink, odd_bounds_around(centre, centre, 16)));
}

static void test_gates_show_their_link(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    g_autoptr(cairo_t) plain = paint(town, ODD_LAYER_GATES);
    g_assert_true(test_pixel_is(plain, odd_vec(40, 7), ODD_LINK_COLOUR));

    g_array_index(town->links, OddLink, 0).mirror = true;
    g_array_remove_index(town->links, 2);
    g_autoptr(cairo_t) changed = paint(town, ODD_LAYER_GATES);
    g_assert_true(test_pixel_is(changed, odd_vec(40, 7), ODD_MIRROR_COLOUR));
    g_assert_true(test_pixel_is(changed, odd_vec(0, 7), ODD_FAULT_COLOUR));
}

static void test_crown_is_wider_than_trunk(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    test_add_solid(quarter, ODD_SOLID_PROP, odd_vec(10, 10), odd_vec(0.5, 0.5), 8);
    g_autoptr(cairo_t) post = paint(town, ODD_LAYER_SOLIDS);
    g_assert_true(test_pixel_is(post, odd_vec(8.5, 10), BLACK));

    g_array_index(quarter->solids, OddSolid, 2).look = g_intern_string("tree");
    g_autoptr(cairo_t) tree = paint(town, ODD_LAYER_SOLIDS);
    g_assert_false(test_pixel_is(tree, odd_vec(8.5, 10), BLACK));
}

static void test_item_symbols_differ(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    cairo_t *pictures[ODD_ITEM_GUN_BOX + 1];
    for (OddItemKind kind = 0; kind <= ODD_ITEM_GUN_BOX; kind++) {
        g_array_index(odd_town_edit_quarter(town, 0)->items, OddItem, 0).kind = kind;
        pictures[kind] = paint(town, ODD_LAYER_ITEMS);
        for (OddItemKind other = 0; other < kind; other++)
            g_assert_cmpuint(test_count_differences(pictures[kind], pictures[other], whole), >, 80);
    }
    for (guint i = 0; i < G_N_ELEMENTS(pictures); i++)
        cairo_destroy(pictures[i]);
}

/* Mirrored north to south about the flag, and then about the gates: those stay where they were. */
static void test_symbols_and_labels_are_never_mirrored(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    g_autoptr(cairo_t) flag = paint(town, ODD_LAYER_ITEMS);
    g_autoptr(cairo_t) mirrored_flag =
        paint_within(town, &(cairo_matrix_t){10, 0, 0, -10, 200, 420}, ODD_LAYER_ITEMS, whole);
    g_assert_cmpuint(test_count_differences(flag, mirrored_flag, whole), ==, 0);

    g_autoptr(cairo_t) labels = paint(town, ODD_LAYER_GATE_LABELS);
    g_autoptr(cairo_t) mirrored_labels = paint_within(
        town, &(cairo_matrix_t){10, 0, 0, -10, 200, 500}, ODD_LAYER_GATE_LABELS, whole);
    g_assert_cmpuint(test_count_differences(labels, mirrored_labels, whole), ==, 0);
}

static void test_culling_changes_no_pixel(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    test_add_solid(quarter, ODD_SOLID_PROP, odd_vec(11, 11), odd_vec(0.5, 0.5), 12);
    g_array_index(quarter->solids, OddSolid, 2).look = g_intern_string("tree");
    g_autoptr(cairo_t) all = paint(town, ODD_LAYERS_ALL);
    for (int x = 100; x < 700; x += 37) {
        for (int y = 290; y < 510; y += 53) {
            OddBounds tile = {{x, y}, {x + 37, y + 53}};
            g_autoptr(cairo_t) part = paint_within(town, &upright, ODD_LAYERS_ALL, tile);
            g_assert_cmpuint(test_count_differences(all, part, tile), ==, 0);
        }
    }
}

static void test_small_props_drop_out(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    g_array_set_size(quarter->solids, 0);
    test_add_solid(quarter, ODD_SOLID_PROP, odd_vec(10.5, 10.5), odd_vec(1, 1), 1);
    g_autoptr(cairo_t) near = paint(town, ODD_LAYER_SOLIDS);
    g_autoptr(cairo_t) far =
        paint_within(town, &(cairo_matrix_t){1, 0, 0, 1, 0, 0}, ODD_LAYER_SOLIDS, whole);
    g_assert_false(test_pixel_is(near, odd_vec(10.5, 10.5), BLACK));
    g_assert_true(test_pixel_is(far, odd_vec(10.5, 10.5), BLACK));
}

static void test_paints_unsound_town(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    quarter->style = g_intern_string("no such style");
    test_add_edge(quarter, TEST_WEST_NODE, 999);
    test_add_solid(quarter, ODD_SOLID_BUILDING, odd_vec(-1900, 1900), odd_vec(0, 0), 0);
    odd_quarter_append(quarter, ODD_LIST_STREETS, &(OddStreet){.id = 77, .width = 800}.object);
    g_array_index(quarter->gates, OddGate, 0).node = 998;
    g_array_index(town->links, OddLink, 0).b.quarter = 997;
    g_autoptr(cairo_t) cr = paint(town, ODD_LAYERS_ALL);
    g_assert_true(test_pixel_is(cr, odd_vec(10, 12), odd_style_builtin("downtown")->colours.road));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/quarter/takes-style-colours-turned-or-mirrored",
                    test_takes_style_colours);
    g_test_add_func("/draw/quarter/layers-are-separate", test_layers_are_separate);
    g_test_add_func("/draw/quarter/pins-mark-pinned-objects", test_pins_mark_pinned_objects);
    g_test_add_func("/draw/quarter/gates-show-their-link", test_gates_show_their_link);
    g_test_add_func("/draw/quarter/crown-is-wider-than-trunk", test_crown_is_wider_than_trunk);
    g_test_add_func("/draw/quarter/item-symbols-differ", test_item_symbols_differ);
    g_test_add_func("/draw/quarter/symbols-and-labels-are-never-mirrored",
                    test_symbols_and_labels_are_never_mirrored);
    g_test_add_func("/draw/quarter/culling-changes-no-pixel", test_culling_changes_no_pixel);
    g_test_add_func("/draw/quarter/small-props-drop-out", test_small_props_drop_out);
    g_test_add_func("/draw/quarter/paints-unsound-town", test_paints_unsound_town);
    return g_test_run();
}
