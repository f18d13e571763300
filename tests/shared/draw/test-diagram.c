#include "shared/draw/diagram.h"

#include "shared/draw/diagram-painter.h"
#include "shared/draw/diagram-parts.h"
#include "tests/shared/draw/pixels.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

/* Unlinked quarters in rows, one unit apart. */
static OddTown *lattice(int columns, int rows)
{
    OddTown *town = test_ring(columns * rows, 40);
    g_array_set_size(town->links, 0);
    for (int i = 0; i < columns * rows; i++) {
        OddQuarter *quarter = odd_town_edit_quarter(town, i);
        quarter->has_schematic = true;
        quarter->schematic = (OddPoint){100 * (i % columns), 100 * (i / columns)};
    }
    return town;
}

static void join(OddTown *town, OddId a, OddId b)
{
    OddLink link = {.id = (OddId)town->links->len + 1, .a = {a, 1}, .b = {b, 2}};
    g_array_append_val(town->links, link);
}

static OddTown *torus(int side, bool twisted)
{
    OddTown *town = lattice(side, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            int east_row = twisted && x == side - 1 ? side - 1 - y : y;
            join(town, 1 + y * side + x, 1 + east_row * side + (x + 1) % side);
            join(town, 1 + y * side + x, 1 + (y + 1) % side * side + x);
        }
    }
    return town;
}

static double distance_to_line(const OddDiagram *diagram, guint link, OddVec point)
{
    guint count;
    const OddVec *points = odd_diagram_line(diagram, link, &count);
    double least = INFINITY;
    for (guint i = 1; i < count; i++)
        least = MIN(least,
                    odd_vec_distance(point, odd_segment_nearest(points[i - 1], points[i], point)));
    return least;
}

static void test_picks_vertices_and_lines(void)
{
    g_autoptr(OddTown) town = lattice(2, 2);
    join(town, 1, 2);
    join(town, 4, 2);
    g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
    g_assert_cmpint(odd_diagram_pick_quarter(diagram, odd_vec(0.05, 1), 0), ==, 2);
    g_assert_cmpint(odd_diagram_pick_quarter(diagram, odd_vec(0.2, 1), 0), ==, -1);
    g_assert_cmpint(odd_diagram_pick_quarter(diagram, odd_vec(0.2, 1), 0.15), ==, 2);
    g_assert_cmpint(odd_diagram_pick_link(diagram, odd_vec(1.03, 0.5), 0.05), ==, 1);
    g_assert_cmpint(odd_diagram_pick_link(diagram, odd_vec(0.5, 0.1), 0.05), ==, -1);

    guint count;
    const OddVec *points = odd_diagram_line(diagram, 1, &count);
    g_assert_cmpfloat(odd_vec_distance(points[0], odd_vec(1, 1)), <, 1e-9);
    g_assert_cmpfloat(odd_vec_distance(points[count - 1], odd_vec(1, 0)), <, 1e-9);
}

static void test_loops_and_parallel_links_lie_apart(void)
{
    g_autoptr(OddTown) town = lattice(2, 1);
    static const OddId ends[][2] = {{1, 2}, {2, 1}, {1, 2}, {1, 1}, {1, 1}, {2, 2}};
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++)
        join(town, ends[i][0], ends[i][1]);
    g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
        guint count;
        const OddVec *points = odd_diagram_line(diagram, i, &count);
        for (guint other = 0; other < G_N_ELEMENTS(ends); other++)
            if (other != i)
                g_assert_cmpfloat(distance_to_line(diagram, other, points[count / 2]), >, 0.15);
    }
}

static void test_long_links_clear_other_vertices(void)
{
    for (int side = 3; side <= 8; side++) {
        for (int twisted = 0; twisted < 2; twisted++) {
            g_autoptr(OddTown) town = torus(side, twisted);
            g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
            for (guint i = 0; i < town->links->len; i++) {
                const OddLink *link = &g_array_index(town->links, OddLink, i);
                for (OddId id = 1; id <= side * side; id++) {
                    double distance =
                        distance_to_line(diagram, i, odd_diagram_place(diagram, id - 1));
                    if (id != link->a.quarter && id != link->b.quarter)
                        g_assert_cmpfloat(distance, >, 1.5 * odd_diagram_vertex_radius(diagram));
                }
            }
        }
    }
}

static void test_names_lie_apart(void)
{
    g_autoptr(OddTown) town = torus(5, true);
    g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
    ODD_EACH (const OddDiagramVertex, vertex, diagram->vertices) {
        g_assert_true(test_bounds_within(vertex->name_box, odd_diagram_bounds(diagram)));
        ODD_EACH (const OddDiagramVertex, other, diagram->vertices) {
            g_assert_false(test_bounds_overlap(vertex->name_box,
                                               odd_bounds_around(other->at, other->at, 0.07)));
            g_assert_true(other == vertex ||
                          !test_bounds_overlap(vertex->name_box, other->name_box));
        }
    }
}

static void test_every_quarter_gets_a_free_place(void)
{
    for (guint placed = 0; placed <= 4; placed += 2) {
        g_autoptr(OddTown) town = lattice(3, 3);
        for (guint i = placed; i < 9; i++)
            odd_town_edit_quarter(town, i)->has_schematic = false;
        odd_town_edit_quarter(town, 3)->schematic = (OddPoint){0, 0};
        g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
        for (guint i = 0; i < 9; i++)
            for (guint k = 0; k < i; k++)
                g_assert_cmpfloat(
                    odd_vec_distance(odd_diagram_place(diagram, i), odd_diagram_place(diagram, k)),
                    >, 0.9);
    }
}

static void test_suits_any_spacing(void)
{
    g_autoptr(OddTown) town = lattice(2, 1);
    odd_town_edit_quarter(town, 1)->schematic.x = 5000;
    g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
    g_assert_cmpfloat_with_epsilon(odd_diagram_place(diagram, 1).x, 50, 1e-9);
    g_assert_cmpfloat_with_epsilon(odd_diagram_vertex_radius(diagram), 5, 1e-9);
}

static void test_dangling_link_has_no_line(void)
{
    g_autoptr(OddTown) town = lattice(2, 1);
    join(town, 1, 99);
    g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
    guint count;
    g_assert_null(odd_diagram_line(diagram, 0, &count));
    g_assert_cmpint(odd_diagram_pick_link(diagram, odd_vec(0, 0), 1), ==, -1);
}

static cairo_t *paint(const OddTown *town, const OddDiagramLook *look)
{
    g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
    cairo_t *cr = test_picture(1200, 400);
    cairo_set_matrix(cr, &(cairo_matrix_t){400, 0, 0, 400, 200, 200});
    odd_paint_diagram(cr, diagram, look);
    return cr;
}

static void test_marks_starts_and_mirrors(void)
{
    g_autoptr(OddTown) town = lattice(3, 1);
    join(town, 1, 2);
    join(town, 2, 3);
    g_array_index(town->links, OddLink, 1).mirror = true;
    g_autoptr(cairo_t) cr = paint(town, NULL);
    g_assert_true(test_pixel_is(cr, odd_vec(0, -0.13), odd_side_colour(ODD_BLUE)));
    g_assert_true(test_pixel_is(cr, odd_vec(2, -0.13), odd_side_colour(ODD_YELLOW)));
    g_assert_true(test_pixel_is(cr, odd_vec(1, -0.13), odd_rgb(0)));
    g_assert_true(test_pixel_is(cr, odd_vec(1.3, 0), ODD_MIRROR_COLOUR));
    g_assert_false(test_pixel_is(cr, odd_vec(0.3, 0), ODD_MIRROR_COLOUR));
}

static void test_door_link_is_dashed(void)
{
    g_autoptr(OddTown) town = lattice(3, 1);
    join(town, 1, 2);
    join(town, 2, 3);
    OddGate door = {.id = 9, .is_door = true};
    odd_quarter_append(odd_town_edit_quarter(town, 2), ODD_LIST_GATES, &door.object);
    g_array_index(town->links, OddLink, 1).b.gate = door.id;
    g_autoptr(cairo_t) cr = paint(town, NULL);
    int inked[2] = {0};
    for (int link = 0; link < 2; link++)
        for (int i = 0; i < 160; i++)
            inked[link] +=
                test_pixel_is(cr, odd_vec(link + 0.3 + i / 400.0, 0), ODD_GRAPH_LINE_COLOUR);
    g_assert_cmpint(inked[0], ==, 160);
    g_assert_true(inked[1] > 60 && inked[1] < 120);
}

static void test_shows_owners_and_leaders(void)
{
    static const OddSide owners[] = {ODD_YELLOW, ODD_NO_SIDE, ODD_BLUE};
    g_autoptr(OddTown) town = lattice(3, 1);
    g_autoptr(cairo_t) cr =
        paint(town, &(OddDiagramLook){.owners = owners, .leaders = (int[]){1, -1, -1, -1}});
    for (int i = 0; i < 3; i++)
        g_assert_true(test_pixel_is(cr, odd_vec(i + 0.08, 0), odd_side_colour(owners[i])));
    g_assert_true(test_pixel_is(cr, odd_vec(0.9, -0.1), odd_side_colour(ODD_BLUE)));
}

static void test_openings_share_a_line(void)
{
    g_autoptr(OddTown) town = test_cut_ring();
    g_autoptr(OddDiagram) diagram = odd_diagram_new(town);
    guint count;
    const OddVec *points = odd_diagram_line(diagram, 3, &count);
    g_assert_cmpuint(odd_diagram_bundle(diagram, 3), ==, 0);
    g_assert_cmpuint(odd_diagram_bundle(diagram, 2), ==, 2);
    g_assert_cmpint(odd_diagram_pick_link(diagram, odd_vec_lerp(points[0], points[1], 0.5), 0.01),
                    ==, 0);

    g_array_index(town->links, OddLink, 3).mirror = true;
    g_autoptr(OddDiagram) mirrored = odd_diagram_new(town);
    g_assert_cmpuint(odd_diagram_bundle(mirrored, 3), ==, 3);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/draw/diagram/picks-vertices-and-lines", test_picks_vertices_and_lines);
    g_test_add_func("/draw/diagram/loops-and-parallel-links-lie-apart",
                    test_loops_and_parallel_links_lie_apart);
    g_test_add_func("/draw/diagram/long-links-clear-other-vertices",
                    test_long_links_clear_other_vertices);
    g_test_add_func("/draw/diagram/names-lie-apart", test_names_lie_apart);
    g_test_add_func("/draw/diagram/every-quarter-gets-a-free-place",
                    test_every_quarter_gets_a_free_place);
    g_test_add_func("/draw/diagram/door-link-is-dashed", test_door_link_is_dashed);
    g_test_add_func("/draw/diagram/suits-any-spacing", test_suits_any_spacing);
    g_test_add_func("/draw/diagram/dangling-link-has-no-line", test_dangling_link_has_no_line);
    g_test_add_func("/draw/diagram/marks-starts-and-mirrors", test_marks_starts_and_mirrors);
    g_test_add_func("/draw/diagram/shows-owners-and-leaders", test_shows_owners_and_leaders);
    g_test_add_func("/draw/diagram/openings-share-a-line-unless-one-is-a-mirror",
                    test_openings_share_a_line);
    return g_test_run();
}
