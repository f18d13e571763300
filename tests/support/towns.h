/* Small towns built by hand. Lengths are metres. */
#pragma once

#include "shared/town/town.h"

/* The ids in a corridor. */
enum {
    TEST_WEST_GATE = 1,
    TEST_EAST_GATE,
    TEST_STREET,
    TEST_NORTH_WALL,
    TEST_SOUTH_WALL,
    TEST_FLAG,
    TEST_WEST_NODE,
    TEST_MIDDLE_NODE,
    TEST_EAST_NODE,
};

/* A sound quarter, `length` by 20: a street along y = 10 between two 12 m gates, walled in by
 * buildings 4 deep and 8 high. Its nodes are at x = 5, length / 2 and length - 5, and its flag is
 * at (length / 2, 6). */
OddQuarter *test_corridor(OddId id, double length);

/* A sound ring of corridors with ids from 1: link n joins the east gate of quarter n to the west
 * gate of the next. Blue starts in the first and yellow in the last. */
OddTown *test_ring(guint count, double length);

/* A ring of three corridors 60 m long. The first two meet in two bare openings: those of link 1 lie
 * from y = 4 to 9, and those of link 4 from there to 16. */
OddTown *test_cut_ring(void);

/* A ring of two corridors 100 m long, each with a spawn in its middle and a node every 20 m. The
 * town's only gun box, an AK47's, lies 3 m from blue's spawn. See put_lopsided_rules(). */
OddTown *test_lopsided_ring(void);

/* The sound town of mill.town.json, which uses every key of version 2. Quarter 1 has a bent street
 * over a canal, an L-shaped house with a door, and a house with a courtyard. Quarter 2 has a
 * slanting path, a pond with an island, and a door that stands free, linked by a mirror. */
OddTown *test_mill_town(void);
extern const char test_mill_town_path[];

/* The ids in its first quarter. Both quarters have the first two, and the door's node is 22 in the
 * second. */
enum {
    TEST_MILL_GATE = 1,
    TEST_MILL_DOOR,
    TEST_MILL_STREET,
    TEST_MILL_WALL,
    TEST_MILL_L_HOUSE,
    TEST_MILL_COURT_HOUSE,
    TEST_MILL_PROP,
    TEST_MILL_CANAL,
    TEST_MILL_DOOR_NODE = 20,
};

/* Each returns the new object's id. */
OddId test_add_solid(OddQuarter *quarter, OddSolidKind kind, OddVec at, OddVec size, double height);
OddId test_add_item(OddQuarter *quarter, OddItemKind kind, OddVec at);
OddId test_add_node(OddQuarter *quarter, OddVec at);
void test_add_edge(OddQuarter *quarter, OddId a, OddId b);
void test_add_link(OddTown *town, OddLinkEnd a, OddLinkEnd b, bool mirror);

/* It is 3 m high, and gets a node 2 m before it, with an edge to the node `joined`. */
OddId test_add_door(OddQuarter *quarter, OddVec at, double azimuth, double width, OddId joined);

/* A sound ring of two corridors 100 m long, with one more link between two doors. The first
 * corridor's leads north at x = 30, `gap` before its building, whose face is at y = 4. The second's
 * stands free at (70, 13), and leads east. */
OddTown *test_door_ring(double width, double gap, bool mirror);

/* The town's file, as a string to g_free(). */
char *test_town_text(const OddTown *town);

/* In centimetres. */
#define assert_point(point, expected_x, expected_y)                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpint((point).x, ==, (expected_x));                                              \
        g_assert_cmpint((point).y, ==, (expected_y));                                              \
    }                                                                                              \
    G_STMT_END
