#include "tests/support/sheets.h"

#include "shared/town/gate.h"

#define ROW_HEIGHT 30.0
#define WHOLE_WIDTH 120.0

/* At 45° north, from the usual table. */
#define METRES_A_DEGREE_NORTH 111132.0
#define METRES_A_DEGREE_EAST 78847.0

static const struct {
    OddVec corner;
    double width;
} patches[] = {
    {{0, 0}, 40}, {{40, 0}, 40}, {{80, 0}, 40}, {{0, 30}, 40}, {{40, 30}, 60}, {{100, 30}, 20},
};

OddVec test_patchwork_corner(guint quarter)
{
    return patches[quarter].corner;
}

static OddQuarter *patch_new(guint index)
{
    OddVec corner = patches[index].corner;
    OddVec size = {patches[index].width, ROW_HEIGHT};
    g_autofree char *name = g_strdup_printf("Patch %u", index);
    OddQuarter *quarter = odd_quarter_new((OddId)index + 1, name, odd_point_cm(size));
    quarter->has_origin = true;
    quarter->origin[0] = 45 - round(corner.y / METRES_A_DEGREE_NORTH * 1e7) / 1e7;
    quarter->origin[1] = 7 + round(corner.x / METRES_A_DEGREE_EAST * 1e7) / 1e7;

    OddVec middle = odd_vec_scale(size, 0.5);
    test_add_node(quarter, middle);
    test_add_item(quarter, ODD_ITEM_FLAG, odd_vec(middle.x + 1, middle.y));
    bool is_north = corner.y == 0;
    test_add_solid(quarter, ODD_SOLID_WALL, odd_vec(middle.x, is_north ? 0.5 : size.y - 0.5),
                   odd_vec(size.x, 1), 3);
    if (corner.x == 0 || corner.x + size.x == WHOLE_WIDTH)
        test_add_solid(
            quarter, ODD_SOLID_WALL,
            odd_vec(corner.x == 0 ? 0.5 : size.x - 0.5, middle.y + (is_north ? 0.5 : -0.5)),
            odd_vec(1, size.y - 1), 3);
    return quarter;
}

OddTown *test_uncrossed_patchwork(void)
{
    OddTown *town = odd_town_new("Patchwork");
    for (guint i = 0; i < G_N_ELEMENTS(patches); i++)
        g_ptr_array_add(town->quarters, patch_new(i));
    town->starts.quarters[ODD_BLUE] = 1;
    town->starts.quarters[ODD_YELLOW] = G_N_ELEMENTS(patches);
    return town;
}

OddLinkEnd test_add_opening(OddTown *town, guint index, OddCompass side, double from, double to)
{
    OddQuarter *quarter = odd_town_edit_quarter(town, index);
    OddVec corner = patches[index].corner;
    double start = side == ODD_EAST || side == ODD_WEST ? corner.y : corner.x;
    OddGate gate = {.side = side,
                    .offset = odd_cm((from + to) / 2 - start),
                    .width = odd_cm(to - from),
                    .is_bare = true};
    gate.node = test_add_node(
        quarter, odd_vec_step(odd_gate_middle(quarter, &gate), odd_compass_outward(side), -2));
    test_add_edge(quarter, gate.node, g_array_index(quarter->nodes, OddNode, 0).id);
    gate.id = odd_quarter_unused_id(quarter);
    odd_quarter_append(quarter, ODD_LIST_GATES, &gate.object);
    return (OddLinkEnd){quarter->id, gate.id};
}

void test_add_seam(OddTown *town, guint a, OddCompass side, guint b, double from, double to)
{
    OddLinkEnd exit = test_add_opening(town, a, side, from, to);
    test_add_link(town, exit, test_add_opening(town, b, (side + 2) % 4, from, to), false);
}

void test_add_other_seams(OddTown *town)
{
    test_add_seam(town, 1, ODD_EAST, 2, 1, 30);
    test_add_seam(town, 3, ODD_EAST, 4, 30, 59);
    test_add_seam(town, 4, ODD_EAST, 5, 30, 59);
    test_add_seam(town, 0, ODD_SOUTH, 3, 1, 40);
    test_add_seam(town, 1, ODD_SOUTH, 4, 40, 80);
    test_add_seam(town, 2, ODD_SOUTH, 4, 80, 100);
    test_add_seam(town, 2, ODD_SOUTH, 5, 100, 119);
}

OddTown *test_patchwork(void)
{
    OddTown *town = test_uncrossed_patchwork();
    test_add_seam(town, 0, ODD_EAST, 1, 1, 12);
    test_add_seam(town, 0, ODD_EAST, 1, 12, 30);
    test_add_other_seams(town);
    return town;
}
