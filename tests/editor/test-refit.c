/* Streets, gates and the quarter's size refit what is near and not pinned, and nothing else. */
#include "editor/document/town/commands.h"
#include "editor/document/town/fixes.h"
#include "editor/document/town/quarter-commands.h"
#include "generator/quarter/border.h"
#include "generator/town/generate.h"
#include "shared/base/random.h"
#include "shared/town/check-quarter.h"
#include "shared/town/check.h"
#include "shared/town/gate.h"
#include "shared/town/obstacles.h"
#include "shared/town/shape.h"
#include "tests/editor/drafts.h"
#include "tests/support/towns.h"

enum {
    ROUNDS = 3, /* of edits, one upon another */
    SIDE = 240, /* metres */
};

#define SEEDS (g_test_thorough() ? 300U : 12U)

typedef bool Edit(OddTownDraft *draft, OddRandom *random, GError **error);

/* Two quarters that are joined by gates in their rims. The seed chooses the pattern too. */
static OddTownDraft *generated(guint64 seed, int side)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    options.doors = 0;
    options.pattern = seed % ODD_PATTERN_DRAWN;
    options.quarter_size[0] = options.quarter_size[1] = side;
    return test_draft(odd_town_generate(seed, &options, &(OddGenerateControl){.jobs = 1}, NULL));
}

static OddAnyObject *pick(OddTownDraft *draft, OddRandom *random, OddList list)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    guint index = odd_random_below(random, quarter->lists[list]->len);
    OddObject *object = odd_quarter_object(quarter, list, index);
    test_select(draft, list, object->id);
    return (OddAnyObject *)object;
}

static OddPoint random_point(OddRandom *random, OddPoint min, OddPoint max)
{
    int x = odd_random_int(random, min.x, max.x);
    return (OddPoint){x, odd_random_int(random, min.y, max.y)};
}

static bool add_street(OddTownDraft *draft, OddPoint from, OddPoint to, GError **error)
{
    OddStreet street = {.from = from, .to = to, .width = 800, .sidewalk = 200};
    return odd_command_add(draft, ODD_LIST_STREETS, &street.object, error);
}

static bool draw_street(OddTownDraft *draft, OddRandom *random, GError **error)
{
    OddPoint size = odd_town_draft_quarter(draft)->size;
    OddPoint min = {1000, 1000};
    OddPoint max = {size.x - 1000, size.y - 1000};
    OddPoint from = random_point(random, min, max);
    return add_street(draft, from, random_point(random, min, max), error);
}

static bool move_street(OddTownDraft *draft, OddRandom *random, GError **error)
{
    pick(draft, random, ODD_LIST_STREETS);
    return odd_command_move(
        draft, random_point(random, (OddPoint){-500, -500}, (OddPoint){500, 500}), error);
}

static bool delete_street(OddTownDraft *draft, OddRandom *random, GError **error)
{
    pick(draft, random, ODD_LIST_STREETS);
    return odd_command_delete(draft, error);
}

static bool slide_gate(OddTownDraft *draft, OddRandom *random, GError **error)
{
    pick(draft, random, ODD_LIST_GATES);
    OddCm by = odd_random_int(random, -6000, 6000);
    return odd_command_move(draft, (OddPoint){by, by}, error);
}

static bool widen_gate(OddTownDraft *draft, OddRandom *random, GError **error)
{
    OddGate place = pick(draft, random, ODD_LIST_GATES)->gate;
    place.width = odd_random_int(random, 100, 3000);
    return odd_command_place_gate(draft, &place, error);
}

static bool resize(OddTownDraft *draft, OddRandom *random, GError **error)
{
    OddPoint size = odd_town_draft_quarter(draft)->size;
    OddPoint min = random_point(random, (OddPoint){-4000, -4000}, (OddPoint){1500, 1500});
    OddPoint max = random_point(random, (OddPoint){size.x - 1500, size.y - 1500},
                                (OddPoint){size.x + 4000, size.y + 4000});
    return odd_command_resize_quarter(draft, min, max, error);
}

/* Each item that is not where `before` had it, give or take `shift`, is 6 m from all others. */
static guint assert_moved_items_apart(const OddQuarter *before, const OddQuarter *after,
                                      OddPoint shift)
{
    guint moved = 0;
    ODD_EACH (const OddItem, item, after->items) {
        const OddItem *old = &g_array_index(before->items, OddItem,
                                            odd_quarter_find(before, ODD_LIST_ITEMS, item->id));
        if (item->at.x == old->at.x + shift.x && item->at.y == old->at.y + shift.y)
            continue;
        moved++;
        ODD_EACH (const OddItem, other, after->items)
            if (other != item)
                g_assert_cmpfloat(hypot(item->at.x - other->at.x, item->at.y - other->at.y), >=,
                                  599.9);
    }
    return moved;
}

static void test_laurelvale(void)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 4;
    g_autoptr(OddTownDraft) draft = test_draft(odd_town_generate(11, &options, NULL, NULL));
    for (guint i = 0; i < draft->town->quarters->len; i++)
        if (g_str_equal(odd_town_quarter(draft->town, i)->name, "Laurelvale"))
            draft->selection->quarter = odd_town_quarter(draft->town, i)->id;
    g_autoptr(OddQuarter) before = odd_quarter_copy(odd_town_draft_quarter(draft));
    g_assert_cmpstr(before->name, ==, "Laurelvale");
    assert_done(odd_command_resize_quarter(draft, (OddPoint){0}, (OddPoint){7000, 7000}, &error));
    g_assert_cmpuint(assert_moved_items_apart(before, odd_town_draft_quarter(draft), (OddPoint){0}),
                     >=, 3);
    test_assert_sound(draft->town);
}

static void test_items_land_apart(void)
{
    guint moved = 0;
    for (guint seed = 1; seed <= 5 * SEEDS; seed++) {
        g_autoptr(OddTownDraft) draft = generated(seed, 0);
        g_autoptr(OddQuarter) before = odd_quarter_copy(odd_town_draft_quarter(draft));
        OddRandom random = odd_random_stream(seed, "items", 0);
        OddPoint size = random_point(&random, (OddPoint){6000, 6000}, (OddPoint){11000, 11000});
        OddPoint min = random_point(&random, (OddPoint){0},
                                    (OddPoint){before->size.x - size.x, before->size.y - size.y});
        assert_done(odd_command_resize_quarter(draft, min,
                                               (OddPoint){min.x + size.x, min.y + size.y}, &error));
        moved += assert_moved_items_apart(before, odd_town_draft_quarter(draft),
                                          (OddPoint){-min.x, -min.y});
        test_assert_sound(draft->town);
    }
    g_assert_cmpuint(moved, >, 10 * SEEDS);
}

static void test_fixed_items_land_apart(void)
{
    g_autoptr(OddTownDraft) draft = generated(1, 0);
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    ODD_EACH (OddItem, item, quarter->items)
        item->at = (OddPoint){-500, -500};
    g_autoptr(OddQuarter) before = odd_quarter_copy(quarter);
    for (guint i = 0; i < before->items->len; i++) {
        g_autoptr(GArray) problems = odd_town_check(draft->town);
        assert_done(odd_command_fix(draft, &g_array_index(problems, OddProblem, 0), &error));
    }
    g_assert_cmpuint(assert_moved_items_apart(before, odd_town_draft_quarter(draft), (OddPoint){0}),
                     ==, before->items->len);
}

static void test_stays_sound(const void *data)
{
    Edit *edit = *(Edit *const *)data;
    for (guint seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(OddTownDraft) draft = generated(seed, 0);
        OddRandom random = odd_random_stream(seed, "refit", 0);
        for (int round = 0; round < ROUNDS; round++) {
            g_autoptr(OddQuarter) before = odd_quarter_ref(odd_town_quarter(draft->town, 0));
            odd_selection_clear(draft->selection);
            assert_done(edit(draft, &random, &error));
            g_assert_true(odd_town_quarter(draft->town, 0) != before);
            test_assert_sound(draft->town);
            odd_command_pin_quarter(draft, false);
        }
    }
}

/* Every object of `a` that lies wholly west of x, in metres, is the same in `b`. Returns how many.
 */
static guint assert_west_kept(const OddQuarter *a, const OddQuarter *b, double x)
{
    guint count = 0;
    for (OddList list = 0; list < ODD_LIST_EDGES; list++) {
        for (guint i = 0; i < a->lists[list]->len; i++) {
            if (odd_object_bounds(a, list, i).max.x >= x)
                continue;
            const OddObject *object = odd_quarter_object(a, list, i);
            const OddObject *twin = odd_ref_find(odd_ref_of(list, object), b);
            g_assert_true(twin && odd_object_equal(list, object, twin));
            count++;
        }
    }
    ODD_EACH (const OddEdge, edge, a->edges) {
        const OddNode *from = (const OddNode *)odd_ref_find(odd_node_ref(edge->a), a);
        const OddNode *to = (const OddNode *)odd_ref_find(odd_node_ref(edge->b), a);
        if (odd_metres(MAX(from->at.x, to->at.x)) < x)
            g_assert_cmpint(odd_quarter_find_edge(b, edge->a, edge->b), >=, 0);
    }
    return count;
}

static void test_far_things_stay(void)
{
    for (guint seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(OddTownDraft) draft = generated(seed, SIDE);
        g_autoptr(OddTown) before = odd_town_copy(draft->town);
        if (seed % 2)
            assert_done(
                add_street(draft, (OddPoint){18500, 2200}, (OddPoint){19500, 21800}, &error));
        else
            assert_done(odd_command_resize_quarter(draft, (OddPoint){0, 0},
                                                   (OddPoint){27000, 24000}, &error));
        const OddQuarter *old = odd_town_quarter(before, 0);
        const OddQuarter *new = odd_town_quarter(draft->town, 0);
        g_assert_cmpuint(assert_west_kept(old, new, 120), >, 50);
        assert_west_kept(new, old, 120);
        g_assert_true(odd_town_quarter(before, 1) == odd_town_quarter(draft->town, 1));
    }
}

static guint count_beside(const OddQuarter *quarter, const OddBox *street, OddList list,
                          OddId after)
{
    guint count = 0;
    for (guint i = 0; i < quarter->lists[list]->len; i++) {
        const OddAnyObject *object = (OddAnyObject *)odd_quarter_object(quarter, list, i);
        bool is_node = list == ODD_LIST_NODES;
        OddVec at = odd_point_metres(is_node ? object->node.at : object->solid.at);
        count += object->object.id > after && odd_box_distance(street, at) <= (is_node ? 0 : 20) &&
                 (is_node || object->solid.kind == ODD_SOLID_BUILDING);
    }
    return count;
}

static void test_new_street_is_lined(void)
{
    g_autoptr(OddTownDraft) draft = generated(8, SIDE);
    OddId id = odd_quarter_unused_id(odd_town_draft_quarter(draft));
    assert_done(add_street(draft, (OddPoint){2200, 2200}, (OddPoint){21800, 21800}, &error));
    OddBox street = odd_box_between(odd_vec(22, 22), odd_vec(218, 218), 12);
    g_assert_cmpuint(count_beside(odd_town_draft_quarter(draft), &street, ODD_LIST_SOLIDS, id), >,
                     1);
    g_assert_cmpuint(count_beside(odd_town_draft_quarter(draft), &street, ODD_LIST_NODES, id), >,
                     10);
}

static void test_pins_hold(void)
{
    g_autoptr(OddTownDraft) draft = generated(8, SIDE);
    odd_command_pin_quarter(draft, true);
    g_autoptr(OddQuarter) before = odd_quarter_ref(odd_town_quarter(draft->town, 0));
    assert_done(add_street(draft, (OddPoint){2200, 2200}, (OddPoint){21800, 21800}, &error));
    assert_west_kept(before, odd_town_draft_quarter(draft), INFINITY);
    assert_refused(odd_town_require_sound(draft->town, "town", &error), "stands on street");
    test_assert_reads_again(draft->town);
    assert_refused(
        odd_command_resize_quarter(draft, (OddPoint){0, 0}, (OddPoint){20000, 24000}, &error),
        "would be left outside");
}

static void test_wall_is_cut(void)
{
    g_autoptr(OddTownDraft) draft = generated(8, SIDE);
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddId id = test_add_solid(quarter, ODD_SOLID_FENCE, odd_vec(100, 100), odd_vec(40, 0.2), 2);
    assert_done(add_street(draft, (OddPoint){10000, 9000}, (OddPoint){10000, 11000}, &error));
    const OddSolid *west = &test_find(draft, ODD_LIST_SOLIDS, id)->solid;
    g_assert_true(west->at.x == 8700 && west->size.x == 1400);
    guint east = 0;
    ODD_EACH (const OddSolid, solid, odd_town_draft_quarter(draft)->solids)
        east += solid->at.x == 11300 && solid->at.y == 10000 && solid->size.x == 1400;
    g_assert_cmpuint(east, ==, 1);
}

static void test_gate_takes_its_street(void)
{
    g_autoptr(OddTownDraft) draft = generated(3, SIDE);
    OddGate place = g_array_index(odd_town_draft_quarter(draft)->gates, OddGate, 0);
    OddVec old = odd_gate_middle(odd_town_draft_quarter(draft), &place);
    place.side = (place.side + 1) % 4;
    place.offset = 6000;
    place.width = 1800;
    assert_done(odd_command_place_gate(draft, &place, &error));
    test_assert_sound(draft->town);

    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    guint at_old = 0;
    guint at_new = 0;
    ODD_EACH (const OddStreet, street, quarter->streets) {
        OddVec new = odd_gate_middle(quarter, &place);
        at_old += odd_vec_distance(odd_street_nearest(street, old), old) < 1;
        at_new += odd_vec_distance(odd_street_nearest(street, new), new) < 1 &&
                  odd_street_reach(street) == 9;
    }
    g_assert_true(at_old == 0 && at_new == 1);
    g_assert_true(test_find(draft, ODD_LIST_GATES, place.id)->gate.pinned);
    g_assert_cmpint(g_array_index(odd_town_quarter(draft->town, 1)->gates, OddGate, 0).width, ==,
                    1800);
}

static void test_gate_must_fit_both_ends(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
    OddGate place = test_find(draft, ODD_LIST_GATES, TEST_WEST_GATE)->gate;
    place.width = 2100;
    assert_refused(odd_command_place_gate(draft, &place, &error), "past a corner");
    place.side = ODD_NORTH;
    place.offset = 3000;
    assert_refused(odd_command_place_gate(draft, &place, &error), "other end");
}

static void test_west_side_shifts(void)
{
    g_autoptr(OddTownDraft) draft = generated(5, SIDE);
    OddItem box = {.kind = ODD_ITEM_HEAL_BOX,
                   .at = g_array_index(odd_town_draft_quarter(draft)->nodes, OddNode, 9).at};
    assert_done(odd_command_add(draft, ODD_LIST_ITEMS, &box.object, &error));
    OddId id = g_array_index(draft->selection->refs, OddRef, 0).id;
    assert_done(
        odd_command_resize_quarter(draft, (OddPoint){-10000, 0}, (OddPoint){24000, 24000}, &error));
    g_assert_cmpint(odd_town_draft_quarter(draft)->size.x, ==, 34000);
    g_assert_cmpint(test_find(draft, ODD_LIST_ITEMS, id)->item.at.x, ==, box.at.x + 10000);
    test_assert_sound(draft->town);
    assert_refused(odd_command_resize_quarter(draft, (OddPoint){G_MININT32, 0},
                                              (OddPoint){G_MAXINT32, 24000}, &error),
                   "from 20 to 2000 m");
}

static void test_rough(void)
{
    g_autoptr(OddTownDraft) draft = generated(8, SIDE);
    guint count = odd_quarter_count_objects(odd_town_draft_quarter(draft));
    draft->is_rough = true;
    assert_done(add_street(draft, (OddPoint){2200, 2200}, (OddPoint){21800, 21800}, &error));
    g_assert_cmpuint(odd_quarter_count_objects(odd_town_draft_quarter(draft)), ==, count + 1);
}

static bool is_in_a_meadow(const OddQuarter *quarter, OddVec at)
{
    ODD_EACH (const OddArea, area, quarter->areas)
        if (odd_area_is_meadow(quarter, area) && odd_footprint_distance(&area->footprint, at) == 0)
            return true;
    return false;
}

/* Finds a place in a meadow that is 6 m from the rim, and from all solids and water. */
static bool find_open_meadow(const OddQuarter *quarter, OddRandom *random, OddPoint *place)
{
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
    for (int i = 0; i < 1000; i++) {
        *place = random_point(random, (OddPoint){600, 600},
                              (OddPoint){quarter->size.x - 600, quarter->size.y - 600});
        OddBox room = odd_box(odd_point_metres(*place), odd_vec(8, 8), 0);
        if (is_in_a_meadow(quarter, room.centre) && !odd_grid_overlaps(obstacles->grid, &room))
            return true;
    }
    return false;
}

static void test_door_in_a_meadow(void)
{
    guint moves = 0;
    for (guint seed = 1; seed <= SEEDS; seed++) {
        OddTownOptions options = odd_town_options_default();
        options.quarters = 2;
        options.doors = 1;
        options.style = seed % 3 ? NULL : odd_style_builtin("canals");
        g_autoptr(OddTownDraft) draft =
            test_draft(odd_town_generate(seed, &options, &(OddGenerateControl){.jobs = 1}, NULL));
        g_autoptr(OddQuarter) before = odd_quarter_copy(odd_town_draft_quarter(draft));
        OddRandom random = odd_random_stream(seed, "door", 0);
        ODD_EACH (const OddGate, old, before->gates) {
            OddGate door = *old;
            if (!door.is_door || !find_open_meadow(before, &random, &door.at))
                continue;
            test_select(draft, ODD_LIST_GATES, door.id);
            OddPoint by = {door.at.x - old->at.x, door.at.y - old->at.y};
            assert_done(seed % 2 ? odd_command_move(draft, by, &error)
                                 : odd_command_place_gate(draft, &door, &error));
            const OddQuarter *after = odd_town_draft_quarter(draft);
            const OddGate *moved = &test_find(draft, ODD_LIST_GATES, door.id)->gate;
            guint edges = 0;
            ODD_EACH (const OddEdge, edge, after->edges)
                edges += edge->a == moved->node || edge->b == moved->node;
            g_assert_true(odd_point_equal(moved->at, door.at));
            g_assert_cmpuint(edges, >, 0);
            /* Beyond a moat it gets a bridge, and the rim is walled. */
            g_assert_true(after->streets->len > before->streets->len ||
                          !is_in_a_meadow(after, odd_point_metres(door.at)));
            g_autoptr(OddPolygon) was = odd_quarter_water(before);
            g_autoptr(OddPolygon) is = odd_quarter_water(after);
            g_assert_cmpfloat_with_epsilon(odd_polygon_area(is), odd_polygon_area(was), 1);
            test_assert_sound(draft->town);
            moves++;
        }
    }
    g_assert_cmpuint(moves, >=, SEEDS / 3);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        Edit *edit;
    } edits[] = {
        {"/refit/sound/after-drawing-a-street", draw_street},
        {"/refit/sound/after-moving-a-street", move_street},
        {"/refit/sound/after-deleting-a-street", delete_street},
        {"/refit/sound/after-sliding-a-gate", slide_gate},
        {"/refit/sound/after-changing-a-gates-width", widen_gate},
        {"/refit/sound/after-resizing", resize},
    };
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(edits); i++)
        g_test_add_data_func(edits[i].path, &edits[i].edit, test_stays_sound);
    g_test_add_func("/refit/items-of-a-shrunk-laurelvale-lie-apart", test_laurelvale);
    g_test_add_func("/refit/items-that-a-resize-moves-land-apart", test_items_land_apart);
    g_test_add_func("/refit/items-that-fixes-move-land-apart", test_fixed_items_land_apart);
    g_test_add_func("/refit/far-things-stay-as-they-were", test_far_things_stay);
    g_test_add_func("/refit/new-street-gains-buildings-and-paths", test_new_street_is_lined);
    g_test_add_func("/refit/pins-hold-even-if-that-is-unsound", test_pins_hold);
    g_test_add_func("/refit/fence-opens-as-wide-as-the-street", test_wall_is_cut);
    g_test_add_func("/refit/gate-takes-its-street-and-its-partner", test_gate_takes_its_street);
    g_test_add_func("/refit/gate-must-fit-at-both-ends", test_gate_must_fit_both_ends);
    g_test_add_func("/refit/moving-the-west-side-shifts-coordinates", test_west_side_shifts);
    g_test_add_func("/refit/rough-draft-is-not-refitted", test_rough);
    g_test_add_func("/refit/door-in-a-meadow-gets-a-path-and-a-border", test_door_in_a_meadow);
    return g_test_run();
}
