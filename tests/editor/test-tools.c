/* What the tools make of clicks and drags in a 60 m corridor and in the mill town, at ten pixels to
 * the metre. */
#include "editor/document/town/commands.h"
#include "editor/town/tools/toolbox.h"
#include "generator/town/generate.h"
#include "shared/town/check.h"
#include "shared/town/gate.h"
#include "tests/editor/gestures.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static OddDocument *document_of(OddTown *town)
{
    OddDocument *document = odd_town_document_new(town, NULL, "town");
    odd_document_select(document, odd_selection_new(1));
    return document;
}

static OddDocument *new_document(void)
{
    return document_of(test_ring(2, 60));
}

/* With a fresh tool at that offset in the toolbox, which does not snap but to streets. */
static bool use_at(OddDocument *document, size_t offset, OddVec from, OddVec to, bool shift)
{
    OddToolSettings settings = {.snaps_to_sides = offset == offsetof(OddToolbox, street)};
    g_auto(OddToolbox) box;
    odd_toolbox_init(&box, document, &settings);
    OddTool *tool = (OddTool *)((char *)&box + offset);
    bool done = test_gesture(tool, from, to, (OddGesture){.shift = shift});
    g_assert_false(odd_document_is_previewing(document));
    return done;
}

#define use(document, name, ...) use_at(document, offsetof(OddToolbox, name), __VA_ARGS__)

static void drag(OddDocument *document, OddVec from, OddVec to)
{
    g_assert_true(use(document, select, from, to, false));
}

static void click(OddDocument *document, OddVec at, bool shift)
{
    g_assert_true(use(document, select, at, at, shift));
}

static void test_click(void)
{
    g_autoptr(OddDocument) document = new_document();
    click(document, odd_vec(30.4, 10), false);
    g_assert_cmpint(test_only_selected(document, ODD_LIST_NODES)->node.id, ==, TEST_MIDDLE_NODE);
    click(document, odd_vec(20, 10.2), false);
    test_only_selected(document, ODD_LIST_EDGES);
    click(document, odd_vec(20, 12), false);
    test_only_selected(document, ODD_LIST_STREETS);
    click(document, odd_vec(20, 2), true);
    click(document, odd_vec(20, 12), true);
    g_assert_cmpint(test_only_selected(document, ODD_LIST_SOLIDS)->solid.id, ==, TEST_NORTH_WALL);
    click(document, odd_vec(20, -5), false);
    g_assert_cmpuint(odd_document_selection(document)->refs->len, ==, 0);
}

static void test_box(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_assert_true(use(document, select, odd_vec(35, 13), odd_vec(3, 5), false));
    g_autoptr(OddSelection) expected = odd_selection_new(1);
    odd_selection_set(expected, (OddRef){ODD_LIST_ITEMS, TEST_FLAG}, true);
    odd_selection_set(expected, odd_node_ref(TEST_WEST_NODE), true);
    odd_selection_set(expected, odd_node_ref(TEST_MIDDLE_NODE), true);
    odd_selection_set(expected, (OddRef){ODD_LIST_EDGES, TEST_WEST_NODE, TEST_MIDDLE_NODE}, true);
    g_assert_true(odd_selection_equal(odd_document_selection(document), expected));
    g_assert_false(odd_document_is_modified(document));
}

static void test_move(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_assert_true(use(document, select, odd_vec(30.2, 6), odd_vec(33.44, 7), false));
    g_assert_true(use(document, select, odd_vec(33.2, 7), odd_vec(34, 9), true));
    OddPoint at = test_only_selected(document, ODD_LIST_ITEMS)->item.at;
    g_assert_true(at.x == 3320 && at.y == 900);
}

static void test_solids(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_assert_true(use(document, building, odd_vec(20, 9), odd_vec(14, 5), false));
    const OddSolid *solid = &test_only_selected(document, ODD_LIST_SOLIDS)->solid;
    g_assert_true(solid->at.x == 1700 && solid->at.y == 700);
    g_assert_true(solid->size.x == 600 && solid->size.y == 400);

    /* A 3-4-5 triangle's long side, which is turned by atan(3 / 4). */
    g_assert_true(use(document, wall, odd_vec(40, 5), odd_vec(44, 8), false));
    solid = &test_only_selected(document, ODD_LIST_SOLIDS)->solid;
    g_assert_cmpint(solid->size.x, ==, 500);
    g_assert_cmpint(solid->azimuth, ==, 3687);

    g_assert_true(use(document, wall, odd_vec(50, 6), odd_vec(90, 7), true));
    solid = &test_only_selected(document, ODD_LIST_SOLIDS)->solid;
    g_assert_true(solid->at.x == 5500 && solid->at.y == 600 && solid->size.x == 1000);

    g_assert_false(use(document, prop, odd_vec(-1, 5), odd_vec(-1, 5), false));
    g_assert_cmpuint(odd_town_document_quarter(document)->solids->len, ==, 5);
}

static void test_edge(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_assert_true(use(document, edge, odd_vec(5.3, 10), odd_vec(12, 14), false));
    const OddEdge *edge = &test_only_selected(document, ODD_LIST_EDGES)->edge;
    g_assert_cmpint(edge->a, ==, TEST_WEST_NODE);
    const OddNode *node =
        (const OddNode *)odd_ref_find(odd_node_ref(edge->b), odd_town_document_quarter(document));
    g_assert_true(node->at.x == 1200 && node->at.y == 1400);
    odd_document_step(document, ODD_UNDO);
    g_assert_false(odd_document_is_modified(document));
}

static const OddSolid *selected_solid(OddDocument *document)
{
    return &test_only_selected(document, ODD_LIST_SOLIDS)->solid;
}

static void test_snap(void)
{
    g_autoptr(OddDocument) document = new_document();
    OddToolSettings settings = {.step = 200, .snaps = true};
    g_auto(OddToolbox) box;
    odd_toolbox_init(&box, document, &settings);
    use(document, building, odd_vec(14.3, 4.7), odd_vec(19.3, 8.7), false);
    g_assert_true(
        test_gesture(&box.select.tool, odd_vec(16, 6), odd_vec(19.2, 7), (OddGesture){0}));
    assert_point(selected_solid(document)->at, 1800 + 250, 600 + 200);

    g_assert_true(test_gesture(&box.select.tool, odd_vec(20, 7.5), odd_vec(20.7, 7.5),
                               (OddGesture){.control = true}));
    assert_point(selected_solid(document)->at, 2120, 800);
}

static void test_handles(void)
{
    g_autoptr(OddDocument) document = new_document();
    use(document, building, odd_vec(14, 5), odd_vec(20, 9), false);
    drag(document, odd_vec(20, 9), odd_vec(22, 10));
    assert_point(selected_solid(document)->size, 800, 500);
    assert_point(selected_solid(document)->at, 1800, 750);

    /* The turning handle is 22 pixels before the front. */
    drag(document, odd_vec(18, 2.8), odd_vec(28, 7.5));
    g_assert_cmpint(selected_solid(document)->azimuth, ==, 9000);

    /* Now its own east side is the map's south. Pushed past the other, it stops short. */
    drag(document, odd_vec(18, 11.5), odd_vec(18, 13.5));
    assert_point(selected_solid(document)->size, 1000, 500);
    assert_point(selected_solid(document)->at, 1800, 850);
    drag(document, odd_vec(18, 13.5), odd_vec(18, -20));
    assert_point(selected_solid(document)->size, 20, 500);
    assert_point(selected_solid(document)->at, 1800, 360);
}

static void test_node(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_assert_true(use(document, node, odd_vec(20, 10.3), odd_vec(20, 10.3), false));
    OddNode added = test_only_selected(document, ODD_LIST_NODES)->node;
    assert_point(added.at, 2000, 1000);
    const OddQuarter *quarter = odd_town_document_quarter(document);
    g_assert_cmpint(odd_quarter_find_edge(quarter, TEST_WEST_NODE, TEST_MIDDLE_NODE), ==, -1);
    g_assert_cmpint(odd_quarter_find_edge(quarter, TEST_WEST_NODE, added.id), >=, 0);

    g_assert_true(use(document, node, odd_vec(20, 10), odd_vec(22, 13), false));
    assert_point(test_only_selected(document, ODD_LIST_NODES)->node.at, 2200, 1300);

    g_assert_true(use(document, node, odd_vec(22, 13), odd_vec(30.2, 10), false));
    quarter = odd_town_document_quarter(document);
    g_assert_cmpuint(quarter->nodes->len, ==, 3);
    g_assert_cmpint(odd_quarter_find_edge(quarter, TEST_WEST_NODE, TEST_MIDDLE_NODE), >=, 0);
}

static OddDocument *new_generated_document(void)
{
    OddTownOptions options = odd_town_options_default();
    options.pattern = ODD_PATTERN_RING_ROAD;
    options.doors = 0;
    return document_of(odd_town_generate(7, &options, NULL, NULL));
}

static void assert_sound_in_one_step(OddDocument *document)
{
    g_autoptr(GArray) problems = odd_town_check(odd_town_document_town(document));
    g_assert_cmpuint(problems->len, ==, 0);
    odd_document_step(document, ODD_UNDO);
    g_assert_false(odd_document_is_modified(document));
}

static void test_refitting(void)
{
    g_autoptr(OddDocument) document = new_generated_document();
    g_autoptr(OddQuarter) before = odd_quarter_ref(odd_town_document_quarter(document));
    OddVec size = odd_point_metres(before->size);

    /* It starts 4 pixels beside a street's middle line, and so on that. */
    OddBox street;
    odd_object_plan(before, ODD_LIST_STREETS, odd_quarter_object(before, ODD_LIST_STREETS, 0),
                    &street);
    OddVec start = odd_box_to_map(&street, odd_vec(0, 0.4));
    g_assert_true(use(document, street, start, odd_vec_scale(size, 0.4), false));
    OddVec from = odd_point_metres(test_only_selected(document, ODD_LIST_STREETS)->street.from);
    g_assert_cmpfloat_with_epsilon(odd_box_to_local(&street, from).y, 0, 0.01);
    assert_sound_in_one_step(document);

    const OddGate *gate = &g_array_index(before->gates, OddGate, 0);
    OddVec middle = odd_gate_middle(before, gate);
    drag(document, middle, odd_vec_add(middle, odd_vec(6, 6)));
    g_assert_cmpint(test_only_selected(document, ODD_LIST_GATES)->gate.offset, ==,
                    gate->offset + 600);
    assert_sound_in_one_step(document);

    drag(document, odd_vec(-0.5, size.y + 0.5), odd_vec(-20.5, size.y + 10.5));
    assert_point(odd_town_document_quarter(document)->size, before->size.x + 2000,
                 before->size.y + 1000);
    assert_sound_in_one_step(document);
}

static void test_outline_picking(void)
{
    g_autoptr(OddDocument) document = document_of(test_mill_town());
    const OddVec misses[] = {{51, 8}, {16, 6}, {42, 3}}; /* a courtyard, a notch and a bank */
    for (size_t i = 0; i < G_N_ELEMENTS(misses); i++) {
        click(document, misses[i], false);
        g_assert_cmpuint(odd_document_selection(document)->refs->len, ==, 0);
    }
    click(document, odd_vec(47, 8), false);
    g_assert_cmpint(selected_solid(document)->id, ==, TEST_MILL_COURT_HOUSE);
    click(document, odd_vec(36, 5), false);
    g_assert_cmpint(test_only_selected(document, ODD_LIST_AREAS)->area.id, ==, TEST_MILL_CANAL);
    click(document, odd_vec(18, 28.5), false);
    test_only_selected(document, ODD_LIST_STREETS);

    /* Twice as wide, the house has its courtyard from x = 41 to 49. */
    click(document, odd_vec(47, 8), false);
    drag(document, odd_vec(45, 8), odd_vec(33, 8));
    click(document, odd_vec(51, 8), false);
    g_assert_cmpint(selected_solid(document)->id, ==, TEST_MILL_COURT_HOUSE);
    click(document, odd_vec(45, 8), false);
    g_assert_cmpuint(odd_document_selection(document)->refs->len, ==, 0);
}

static void test_bend_handle(void)
{
    g_autoptr(OddDocument) document = document_of(test_mill_town());
    click(document, odd_vec(10, 28), false);
    guint bends = test_only_selected(document, ODD_LIST_STREETS)->street.via->len;
    /* Dropped on the point before it, it becomes one with that. */
    drag(document, odd_vec(18, 26), odd_vec(6, 26));
    g_assert_cmpuint(test_only_selected(document, ODD_LIST_STREETS)->street.via->len, ==,
                     bends - 1);
    odd_document_step(document, ODD_UNDO);
    drag(document, odd_vec(18, 26), odd_vec(19, 29));
    const OddStreet *street = &test_only_selected(document, ODD_LIST_STREETS)->street;
    assert_point(g_array_index(street->via, OddPoint, 0), 1900, 2900);
    assert_point(g_array_index(street->via, OddPoint, 1), 2600, 2000);
    odd_document_step(document, ODD_UNDO);
    street = &g_array_index(odd_town_document_quarter(document)->streets, OddStreet, 0);
    assert_point(g_array_index(street->via, OddPoint, 0), 1800, 2600);
}

static void test_door_handles(void)
{
    g_autoptr(OddDocument) document = document_of(test_mill_town());
    /* By its symbol, to the house's east wall, which runs from (20, 10) to (20, 16). */
    drag(document, odd_vec(15, 15.05), odd_vec(20.6, 12));
    const OddGate *door = &test_only_selected(document, ODD_LIST_GATES)->gate;
    assert_point(door->at, 2005, 1300);
    g_assert_cmpint(door->azimuth, ==, 27000);

    drag(document, odd_vec(20.05, 13), odd_vec(25.05, 13));
    drag(document, odd_vec(25.05 - 2.2, 13), odd_vec(25.05, 3));
    drag(document, odd_vec(26.25, 13), odd_vec(26.55, 13));
    door = &test_only_selected(document, ODD_LIST_GATES)->gate;
    assert_point(door->at, 2505, 1300);
    g_assert_true(door->azimuth == 0 && door->width == 300);
}

static void test_route(void)
{
    g_autoptr(OddTown) town = test_ring(3, 60);
    g_autoptr(OddRouter) router = odd_router_new(town, NULL);

    /* 3 m to the west node, 5 m to the gate, 5 m and 25 m beyond it, and 4 m to the end. */
    OddTownPlace ends[] = {{1, {5, 13}}, {3, {30, 6}}};
    g_autoptr(OddRouteLine) line = odd_route_line_new(town, router, ends);
    g_assert_cmpfloat_with_epsilon(line->length, 42, 1e-9);
    g_assert_cmpuint(line->gates, ==, 1);
    const OddRouteLeg *beyond = &g_array_index(line->legs, OddRouteLeg, 2);
    g_assert_cmpint(beyond->quarter, ==, 3);
    assert_point(odd_point_cm(beyond->from), 6000, 1000);

    ends[1].at.y = 2;
    g_autoptr(OddRouteLine) indoors = odd_route_line_new(town, router, ends);
    g_assert_cmpfloat_with_epsilon(indoors->length, 38, 1e-9);

    g_array_set_size(town->links, 0);
    g_autoptr(OddRouter) unlinked = odd_router_new(town, NULL);
    g_autoptr(OddRouteLine) none = odd_route_line_new(town, unlinked, ends);
    g_assert_true(isinf(none->length));
}

static void test_presets(void)
{
    g_autoptr(OddDocument) document = new_document();
    g_autoptr(GArray) presets = odd_presets_new(&odd_document_rulebook(document)->rules);
    g_autoptr(GHashTable) looks = g_hash_table_new(g_str_hash, g_str_equal);
    OddToolSettings settings = {0};
    g_auto(OddToolbox) box;
    odd_toolbox_init(&box, document, &settings);
    ODD_EACH (const OddPreset, preset, presets) {
        OddVec to = odd_vec(preset->drawing == ODD_DRAWN_AS_LINE ? 18 : 12, 7);
        g_assert_true(
            test_gesture(odd_toolbox_load(&box, preset), odd_vec(12, 7), to, (OddGesture){0}));
        const OddAnyObject *placed = test_only_selected(document, preset->list);
        if (preset->list == ODD_LIST_SOLIDS && placed->solid.look)
            g_hash_table_add(looks, (char *)placed->solid.look);
    }
    /* The kiosk is one more, and the wall is offered as a kind. */
    g_assert_cmpuint(g_hash_table_size(looks), ==, ODD_N_LOOKS);
    g_assert_true(g_hash_table_contains(looks, "kiosk"));
}

static void keep_draft(void *kept, OddTownDraft *draft)
{
    *(OddTownDraft **)kept = draft;
}

/* Drags 200 props, and returns the town's text. */
static char *drag_many(const OddToolSettings *settings)
{
    OddTown *town = test_ring(2, 60);
    OddSelection *selection = odd_selection_new(1);
    for (int i = 0; i < 200; i++) {
        OddId id = test_add_solid(odd_town_edit_quarter(town, 0), ODD_SOLID_PROP,
                                  odd_vec(10 + 0.05 * i, 14), odd_vec(1, 1), 1);
        odd_selection_set(selection, (OddRef){ODD_LIST_SOLIDS, id}, true);
    }
    g_autoptr(OddDocument) document = document_of(town);
    odd_document_select(document, selection);
    g_auto(OddToolbox) box;
    odd_toolbox_init(&box, document, settings);
    g_assert_true(
        test_gesture(&box.select.tool, odd_vec(15, 14), odd_vec(15, 10), (OddGesture){0}));
    g_assert_false(odd_document_is_previewing(document));
    return test_town_text(odd_town_document_town(document));
}

static void test_large_drag(void)
{
    g_autoptr(OddTownDraft) later = NULL;
    g_autofree char *at_once = drag_many(&(OddToolSettings){0});
    g_autofree char *meanwhile =
        drag_many(&(OddToolSettings){.refit_later = keep_draft, .page = (void *)&later});
    g_autofree char *unfitted = test_town_text(later->town);
    g_assert_cmpstr(meanwhile, !=, unfitted);
    g_assert_cmpstr(unfitted, !=, at_once);
    g_assert_true(odd_command_finish_refit(later, NULL));
    g_autofree char *fitted = test_town_text(later->town);
    g_assert_cmpstr(fitted, ==, at_once);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/tools/click-takes-the-uppermost-and-shift-toggles", test_click);
    g_test_add_func("/tools/box-takes-what-lies-wholly-inside", test_box);
    g_test_add_func("/tools/drag-rounds-and-shift-keeps-an-axis", test_move);
    g_test_add_func("/tools/solids-are-drawn-between-two-places", test_solids);
    g_test_add_func("/tools/edge-to-open-ground-adds-a-node-in-one-step", test_edge);
    g_test_add_func("/tools/snapping-lands-a-corner-on-the-grid-unless-ctrl", test_snap);
    g_test_add_func("/tools/handles-resize-and-turn", test_handles);
    g_test_add_func("/tools/node-tool-splits-moves-and-merges", test_node);
    g_test_add_func("/tools/street-gate-and-rim-refit-in-one-step", test_refitting);
    g_test_add_func("/tools/outlines-are-picked-by-their-ground", test_outline_picking);
    g_test_add_func("/tools/bend-has-a-handle", test_bend_handle);
    g_test_add_func("/tools/door-leans-on-walls-turns-and-widens", test_door_handles);
    g_test_add_func("/tools/route-runs-from-place-to-place-through-gates", test_route);
    g_test_add_func("/tools/palette-places-every-look-of-the-rules", test_presets);
    g_test_add_func("/tools/large-drag-is-refitted-later-to-the-same-end", test_large_drag);
    return g_test_run();
}
