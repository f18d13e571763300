#include "tests/support/towns.h"

#include "shared/town/town-file.h"

static OddId add(OddQuarter *quarter, OddList list, OddObject *object)
{
    object->id = odd_quarter_unused_id(quarter);
    odd_quarter_append(quarter, list, object);
    return object->id;
}

OddId test_add_solid(OddQuarter *quarter, OddSolidKind kind, OddVec at, OddVec size, double height)
{
    OddSolid solid = {
        .kind = kind, .at = odd_point_cm(at), .size = odd_point_cm(size), .height = odd_cm(height)};
    return add(quarter, ODD_LIST_SOLIDS, &solid.object);
}

OddId test_add_item(OddQuarter *quarter, OddItemKind kind, OddVec at)
{
    OddItem item = {.kind = kind, .at = odd_point_cm(at)};
    return add(quarter, ODD_LIST_ITEMS, &item.object);
}

OddId test_add_node(OddQuarter *quarter, OddVec at)
{
    OddNode node = {.at = odd_point_cm(at)};
    return add(quarter, ODD_LIST_NODES, &node.object);
}

void test_add_edge(OddQuarter *quarter, OddId a, OddId b)
{
    OddEdge edge = {.a = a, .b = b};
    odd_quarter_append(quarter, ODD_LIST_EDGES, &edge.object);
}

void test_add_link(OddTown *town, OddLinkEnd a, OddLinkEnd b, bool mirror)
{
    OddLink link = {.id = (OddId)town->links->len + 1, .a = a, .b = b, .mirror = mirror};
    g_array_append_val(town->links, link);
}

OddId test_add_door(OddQuarter *quarter, OddVec at, double azimuth, double width, OddId joined)
{
    OddGate door = {.is_door = true,
                    .at = odd_point_cm(at),
                    .azimuth = (OddCentidegrees)lround(azimuth * 100),
                    .width = odd_cm(width),
                    .height = 300,
                    .node = test_add_node(quarter, odd_vec_step(at, odd_direction(azimuth), -2))};
    test_add_edge(quarter, door.node, joined);
    return add(quarter, ODD_LIST_GATES, &door.object);
}

OddTown *test_door_ring(double width, double gap, bool mirror)
{
    OddTown *town = test_ring(2, 100);
    OddId walled = test_add_door(odd_town_edit_quarter(town, 0), odd_vec(30, 4 + gap), 0, width,
                                 TEST_MIDDLE_NODE);
    OddId alone =
        test_add_door(odd_town_edit_quarter(town, 1), odd_vec(70, 13), 90, width, TEST_MIDDLE_NODE);
    test_add_link(town, (OddLinkEnd){1, walled}, (OddLinkEnd){2, alone}, mirror);
    return town;
}

OddQuarter *test_corridor(OddId id, double length)
{
    g_autofree char *name = g_strdup_printf("Corridor %d", id);
    OddQuarter *quarter = odd_quarter_new(id, name, (OddPoint){odd_cm(length), 2000});
    OddGate west = {.side = ODD_WEST, .offset = 1000, .width = 1200, .node = TEST_WEST_NODE};
    OddGate east = {.side = ODD_EAST, .offset = 1000, .width = 1200, .node = TEST_EAST_NODE};
    OddStreet street = {
        .from = {0, 1000}, .to = {odd_cm(length), 1000}, .width = 800, .sidewalk = 200};
    add(quarter, ODD_LIST_GATES, &west.object);
    add(quarter, ODD_LIST_GATES, &east.object);
    add(quarter, ODD_LIST_STREETS, &street.object);
    test_add_solid(quarter, ODD_SOLID_BUILDING, odd_vec(length / 2, 2), odd_vec(length, 4), 8);
    test_add_solid(quarter, ODD_SOLID_BUILDING, odd_vec(length / 2, 18), odd_vec(length, 4), 8);
    test_add_item(quarter, ODD_ITEM_FLAG, odd_vec(length / 2, 6));
    test_add_node(quarter, odd_vec(5, 10));
    test_add_node(quarter, odd_vec(length / 2, 10));
    test_add_node(quarter, odd_vec(length - 5, 10));
    test_add_edge(quarter, TEST_WEST_NODE, TEST_MIDDLE_NODE);
    test_add_edge(quarter, TEST_MIDDLE_NODE, TEST_EAST_NODE);
    return quarter;
}

OddTown *test_ring(guint count, double length)
{
    OddTown *town = odd_town_new("Ring");
    for (OddId id = 1; id <= (OddId)count; id++) {
        g_ptr_array_add(town->quarters, test_corridor(id, length));
        test_add_link(town, (OddLinkEnd){id, TEST_EAST_GATE},
                      (OddLinkEnd){id % (OddId)count + 1, TEST_WEST_GATE}, false);
    }
    town->starts.quarters[ODD_BLUE] = 1;
    town->starts.quarters[ODD_YELLOW] = (OddId)count;
    return town;
}

static OddLinkEnd split_gate(OddTown *town, guint index, OddId id)
{
    OddQuarter *quarter = odd_town_edit_quarter(town, index);
    OddGate *gate =
        &g_array_index(quarter->gates, OddGate, odd_quarter_find(quarter, ODD_LIST_GATES, id));
    gate->is_bare = true;
    gate->offset = 650;
    gate->width = 500;
    OddGate second = *gate;
    second.offset = 1250;
    second.width = 700;
    return (OddLinkEnd){quarter->id, add(quarter, ODD_LIST_GATES, &second.object)};
}

OddTown *test_cut_ring(void)
{
    OddTown *town = test_ring(3, 60);
    test_add_link(town, split_gate(town, 0, TEST_EAST_GATE), split_gate(town, 1, TEST_WEST_GATE),
                  false);
    return town;
}

const char test_mill_town_path[] = MILL_TOWN;

OddTown *test_mill_town(void)
{
    g_autoptr(GError) error = NULL;
    OddTown *town = odd_town_load(test_mill_town_path, NULL, &error);
    g_assert_no_error(error);
    return town;
}

char *test_town_text(const OddTown *town)
{
    g_autoptr(GBytes) bytes = odd_town_write(town);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

OddTown *test_lopsided_ring(void)
{
    OddTown *town = test_ring(2, 100);
    for (guint i = 0; i < 2; i++) {
        OddQuarter *quarter = odd_town_edit_quarter(town, i);
        test_add_item(quarter, ODD_ITEM_SPAWN, odd_vec(50, 10));
        for (int x = 20; x < 100; x += 20)
            test_add_edge(quarter, TEST_MIDDLE_NODE, test_add_node(quarter, odd_vec(x + 8, 12)));
    }
    OddQuarter *first = odd_town_edit_quarter(town, 0);
    test_add_item(first, ODD_ITEM_GUN_BOX, odd_vec(53, 10));
    g_array_index(first->items, OddItem, first->items->len - 1).gun =
        g_intern_static_string("ak47");
    return town;
}
