#include "shared/draw/quarter-painter.h"

#include "shared/draw/scenery.h"
#include "shared/town/look.h"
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
    g_array_index(quarter->streets, OddStreet, 0).surface = ODD_SURFACE_ASPHALT;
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

static void test_warm_road_is_cobbled(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    odd_town_edit_quarter(town, 0)->style = g_intern_string("old-town");
    g_autoptr(cairo_t) unset = paint(town, ODD_LAYERS_MAP);
    g_array_index(odd_town_edit_quarter(town, 0)->streets, OddStreet, 0).surface =
        ODD_SURFACE_COBBLES;
    g_autoptr(cairo_t) cobbled = paint(town, ODD_LAYERS_MAP);
    g_assert_cmpuint(test_count_differences(unset, cobbled, whole), ==, 0);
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

/* A town whose first quarter is 40 by 20 and holds nothing. */
static OddTown *bare_town(OddQuarter **quarter)
{
    OddTown *town = test_ring(3, 40);
    *quarter = odd_town_edit_quarter(town, 0);
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        g_array_set_size((*quarter)->lists[list], 0);
    return town;
}

static OddSolid *add_building(OddQuarter *quarter, const char *look, OddVec at, OddVec size)
{
    test_add_solid(quarter, ODD_SOLID_BUILDING, at, size, 6);
    OddSolid *solid = &g_array_index(quarter->solids, OddSolid, quarter->solids->len - 1);
    solid->look = g_intern_string(look);
    return solid;
}

static GArray *points_new(const OddPoint *points, guint count)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(OddPoint)), points, count);
}

/* The mean over a square metre, from 0 to 255. */
static double brightness(cairo_t *cr, OddVec at)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_flush(surface);
    cairo_user_to_device(cr, &at.x, &at.y);
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(surface);
    double total = 0;
    for (int y = (int)at.y - 5; y < (int)at.y + 5; y++)
        for (int x = (int)at.x - 5; x < (int)at.x + 5; x++)
            total += pixels[y * 800 + x] >> 8 & 255;
    return total / 100;
}

static void test_outline_leaves_its_notch_and_courtyard(void)
{
    OddQuarter *quarter;
    g_autoptr(OddTown) town = bare_town(&quarter);
    OddSolid *solid = add_building(quarter, NULL, odd_vec(20, 10), odd_vec(32, 16));
    solid->colour = ODD_HAS_COLOUR | 0x12c456;
    solid->outline =
        points_new((OddPoint[]){{-16, -8}, {16, -8}, {16, 0}, {4, 0}, {4, 8}, {-16, 8}}, 6);
    solid->holes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_ptr_array_add(solid->holes,
                    points_new((OddPoint[]){{-12, -4}, {0, -4}, {0, 4}, {-12, 4}}, 4));
    const OddStyle *style = odd_town_quarter_style(town, quarter);
    g_autoptr(cairo_t) cr = paint(town, ODD_LAYERS_SCENERY);
    g_assert_true(test_pixel_is(cr, odd_vec(30, 6), odd_solid_colours(style, quarter, solid).roof));
    g_assert_true(test_pixel_is(cr, odd_vec(30, 2.25), odd_rgb(0x12c456)));
    g_assert_true(test_pixel_is(cr, odd_vec(30, 15), style->colours.ground));
    g_assert_true(test_pixel_is(cr, odd_vec(15, 11), style->colours.ground));
    /* The courtyard's north side is in shadow, and its south side is not. */
    g_assert_false(test_pixel_is(cr, odd_vec(15, 6.3), style->colours.ground));
    g_assert_true(test_pixel_is(cr, odd_vec(15, 13.7), style->colours.ground));
}

static void test_roofs_are_lit_from_the_north_west(void)
{
    for (int turn = 0; turn < 2; turn++) {
        OddQuarter *quarter;
        g_autoptr(OddTown) town = bare_town(&quarter);
        add_building(quarter, "villa", odd_vec(20, 10), odd_vec(16, 16))->azimuth = 9000 * turn;
        g_autoptr(cairo_t) cr = paint(town, ODD_LAYER_SOLIDS);
        g_assert_cmpfloat(brightness(cr, odd_vec(20, 4)), >, brightness(cr, odd_vec(20, 16)) + 20);
        g_assert_cmpfloat(brightness(cr, odd_vec(14, 10)), >, brightness(cr, odd_vec(26, 10)) + 20);
    }
}

static void test_street_follows_its_bend(void)
{
    OddQuarter *quarter;
    g_autoptr(OddTown) town = bare_town(&quarter);
    g_autoptr(GArray) via = points_new((OddPoint[]){{2000, 1500}}, 1);
    OddStreet street = {
        .id = 1, .from = {500, 500}, .to = {3500, 500}, .via = via, .width = 400, .sidewalk = 200};
    odd_quarter_append(quarter, ODD_LIST_STREETS, &street.object);
    const OddStyleColours *colours = &odd_town_quarter_style(town, quarter)->colours;
    g_autoptr(cairo_t) cr = paint(town, ODD_LAYER_STREETS);
    g_assert_true(test_pixel_is(cr, odd_vec(20, 16.5), colours->road));
    g_assert_true(test_pixel_is(cr, odd_vec(20, 18.3), colours->sidewalk));
    g_assert_true(test_pixel_is(cr, odd_vec(20, 5), BLACK));
}

/* Nothing on a street is brighter than its surface, except for markings. */
static void test_surfaces_differ_and_only_asphalt_is_marked(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    double seen[ODD_SURFACE_DIRT + 1];
    for (OddSurface surface = ODD_SURFACE_ASPHALT; surface <= ODD_SURFACE_DIRT; surface++) {
        g_array_index(quarter->streets, OddStreet, 0).surface = surface;
        double plain = 255 * odd_road_colour(odd_town_quarter_style(town, quarter), surface).green;
        g_autoptr(cairo_t) cr = paint(town, ODD_LAYER_STREETS);
        double brightest = 0;
        for (int x = 5; x < 35; x++)
            brightest = MAX(brightest, brightness(cr, odd_vec(x, 10)));
        g_assert_cmpint(brightest > plain + 1, ==, surface == ODD_SURFACE_ASPHALT);
        seen[surface] = brightness(cr, odd_vec(20, 12));
        for (OddSurface other = ODD_SURFACE_ASPHALT; other < surface; other++)
            g_assert_cmpfloat(fabs(seen[surface] - seen[other]), >, 8);
    }
}

static void add_water(OddQuarter *quarter, OddPoint at, OddPoint size)
{
    OddArea water = {
        .id = odd_quarter_unused_id(quarter), .kind = ODD_AREA_WATER, .at = at, .size = size};
    odd_quarter_append(quarter, ODD_LIST_AREAS, &water.object);
}

static void test_water_has_no_shore_at_a_seam_or_the_rim(void)
{
    OddQuarter *quarter;
    g_autoptr(OddTown) town = bare_town(&quarter);
    add_water(quarter, (OddPoint){2000, 1000}, (OddPoint){1600, 2000});
    g_autoptr(cairo_t) whole_river = paint(town, ODD_LAYER_GROUND);
    double deep = 255 * odd_town_quarter_style(town, quarter)->colours.water.green;
    g_assert_cmpfloat_with_epsilon(brightness(whole_river, odd_vec(20, 0.5)), deep, 3);
    g_assert_cmpfloat(brightness(whole_river, odd_vec(27.2, 10)), >, deep + 15);

    g_array_set_size(quarter->areas, 0);
    add_water(quarter, (OddPoint){2000, 500}, (OddPoint){1600, 1000});
    add_water(quarter, (OddPoint){2000, 1500}, (OddPoint){1600, 1000});
    g_autoptr(cairo_t) halves = paint(town, ODD_LAYER_GROUND);
    g_assert_cmpfloat_with_epsilon(brightness(halves, odd_vec(20, 10)), deep, 3);
}

static void test_bridge_has_parapets_only_over_water(void)
{
    OddQuarter *quarter;
    g_autoptr(OddTown) town = bare_town(&quarter);
    OddStreet street = {.id = 1, .from = {0, 1000}, .to = {4000, 1000}, .width = 400};
    odd_quarter_append(quarter, ODD_LIST_STREETS, &street.object);
    g_autoptr(cairo_t) dry = paint(town, ODD_LAYER_STREETS);
    add_water(quarter, (OddPoint){2000, 1000}, (OddPoint){1000, 2000});
    g_autoptr(cairo_t) wet = paint(town, ODD_LAYER_STREETS);
    /* The bridge spans x = 350 to 450 and y = 380 to 420, in pixels. */
    g_assert_cmpuint(test_count_differences(dry, wet, (OddBounds){{350, 378}, {450, 382}}), >, 350);
    g_assert_cmpuint(test_count_differences(dry, wet, (OddBounds){{350, 418}, {450, 422}}), >, 350);
    g_assert_cmpuint(test_count_differences(dry, wet, (OddBounds){{300, 386}, {500, 414}}), ==, 0);
    g_assert_cmpuint(test_count_differences(dry, wet, (OddBounds){{200, 300}, {340, 500}}), ==, 0);
}

static void test_only_land_beyond_the_border_is_paled(void)
{
    OddQuarter *quarter;
    g_autoptr(OddTown) town = bare_town(&quarter);
    test_add_node(quarter, odd_vec(5, 10));
    test_add_solid(quarter, ODD_SOLID_WALL, odd_vec(20, 4.9), odd_vec(1, 9.8), 3);
    test_add_solid(quarter, ODD_SOLID_WALL, odd_vec(20, 15.1), odd_vec(1, 9.8), 3);
    g_autoptr(cairo_t) closed = paint(town, ODD_LAYER_OUTSKIRTS);
    g_assert_true(test_pixel_is(closed, odd_vec(15, 10), BLACK));
    g_assert_false(test_pixel_is(closed, odd_vec(25, 10), BLACK));

    /* The gap of 0.4 m grows to 1.4 m, which a walker passes. */
    g_array_index(quarter->solids, OddSolid, 1).at.y += 100;
    g_autoptr(cairo_t) open = paint(town, ODD_LAYER_OUTSKIRTS);
    g_assert_true(test_pixel_is(open, odd_vec(25, 10), BLACK));
}

static void test_door_points_the_way_out(void)
{
    for (int azimuth = 0; azimuth < 360; azimuth += 45) {
        OddQuarter *quarter;
        g_autoptr(OddTown) town = bare_town(&quarter);
        OddGate door = {
            .id = 50, .is_door = true, .at = {2000, 1000}, .azimuth = 100 * azimuth, .width = 240};
        odd_quarter_append(quarter, ODD_LIST_GATES, &door.object);
        g_autoptr(cairo_t) cr = paint(town, ODD_LAYER_GATES);
        OddVec at = {20, 10}, way = odd_direction(azimuth);
        g_assert_false(test_pixel_is(cr, odd_vec_step(at, way, 1), BLACK));
        g_assert_true(test_pixel_is(cr, odd_vec_step(at, way, -1), BLACK));
    }
}

static void test_bare_gate_has_no_piers(void)
{
    g_autoptr(OddTown) town = test_ring(3, 40);
    g_array_index(odd_town_edit_quarter(town, 0)->gates, OddGate, 0).is_bare = true;
    g_autoptr(cairo_t) cr = paint(town, ODD_LAYER_GATES);
    g_assert_true(test_pixel_is(cr, odd_vec(-0.25, 3.9), BLACK));
    g_assert_false(test_pixel_is(cr, odd_vec(40.25, 3.9), BLACK));
}

/* The editor repaints only these bounds when a solid moves. */
static void test_every_look_stays_within_its_bounds(void)
{
    for (int look = 0; look < ODD_N_LOOKS; look++) {
        OddQuarter *quarter;
        g_autoptr(OddTown) town = bare_town(&quarter);
        g_autoptr(cairo_t) before = paint(town, ODD_LAYERS_SCENERY);
        OddSolid *solid =
            add_building(quarter, odd_look_names[look], odd_vec(20, 10), odd_vec(5, 3));
        solid->azimuth = 3000;
        g_autoptr(cairo_t) after = paint(town, ODD_LAYERS_SCENERY);
        OddBounds bounds = odd_solid_picture_bounds(solid);
        cairo_user_to_device(after, &bounds.min.x, &bounds.min.y);
        cairo_user_to_device(after, &bounds.max.x, &bounds.max.y);
        guint inside = test_count_differences(before, after, bounds);
        g_assert_cmpuint(inside, >, 500);
        g_assert_cmpuint(test_count_differences(before, after, whole), ==, inside);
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
    g_test_add_func("/draw/quarter/outline-leaves-its-notch-and-courtyard",
                    test_outline_leaves_its_notch_and_courtyard);
    g_test_add_func("/draw/quarter/roofs-are-lit-from-the-north-west",
                    test_roofs_are_lit_from_the_north_west);
    g_test_add_func("/draw/quarter/street-follows-its-bend", test_street_follows_its_bend);
    g_test_add_func("/draw/quarter/surfaces-differ-and-only-asphalt-is-marked",
                    test_surfaces_differ_and_only_asphalt_is_marked);
    g_test_add_func("/draw/quarter/water-has-no-shore-at-a-seam-or-the-rim",
                    test_water_has_no_shore_at_a_seam_or_the_rim);
    g_test_add_func("/draw/quarter/bridge-has-parapets-only-over-water",
                    test_bridge_has_parapets_only_over_water);
    g_test_add_func("/draw/quarter/only-land-beyond-the-border-is-paled",
                    test_only_land_beyond_the_border_is_paled);
    g_test_add_func("/draw/quarter/door-points-the-way-out", test_door_points_the_way_out);
    g_test_add_func("/draw/quarter/bare-gate-has-no-piers", test_bare_gate_has_no_piers);
    g_test_add_func("/draw/quarter/every-look-stays-within-its-bounds",
                    test_every_look_stays_within_its_bounds);
    g_test_add_func("/draw/quarter/small-props-drop-out", test_small_props_drop_out);
    g_test_add_func("/draw/quarter/paints-unsound-town", test_paints_unsound_town);
    g_test_add_func("/draw/quarter/warm-road-is-cobbled", test_warm_road_is_cobbled);
    return g_test_run();
}
