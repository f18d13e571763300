#include "shared/town/seams.h"
#include "tests/support/environment.h"
#include "tests/support/sheets.h"

static guint count_seams(const OddTown *town, const OddSeams *seams)
{
    guint count = 0;
    ODD_EACH (const OddLink, link, town->links)
        count += odd_seams_has_link(seams, link->id);
    return count;
}

static void assert_whole_patchwork(const OddSeams *seams)
{
    g_assert_cmpuint(odd_seams_count_sheets(seams), ==, 1);
    const OddSeamSheet *sheet = odd_seams_sheet(seams, 0);
    g_assert_cmpuint(sheet->n_quarters, ==, 6);
    assert_point(sheet->size, 12000, 6000);
    for (guint i = 0; i < sheet->n_quarters; i++) {
        OddPoint corner = odd_point_cm(test_patchwork_corner(i));
        g_assert_cmpuint(sheet->quarters[i], ==, i);
        assert_point(odd_seams_offset(seams, i), corner.x, corner.y);
    }
}

static void forget_origins(OddTown *town)
{
    for (guint i = 0; i < town->quarters->len; i++)
        odd_town_edit_quarter(town, i)->has_origin = false;
}

static void bare_links_make_a_sheet(void)
{
    g_autoptr(OddTown) town = test_patchwork();
    for (int round = 0; round < 2; round++) {
        g_autoptr(OddSeams) seams = odd_seams_new(town);
        assert_whole_patchwork(seams);
        g_assert_cmpuint(count_seams(town, seams), ==, town->links->len);
        g_assert_true(odd_seams_has_gate(seams, 4, 0));
        forget_origins(town);
    }
}

static void origins_join_where_no_gate_does(void)
{
    g_autoptr(OddTown) town = test_uncrossed_patchwork();
    /* Three centimetres east. */
    odd_town_edit_quarter(town, 4)->origin[1] += 4e-7;
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    assert_whole_patchwork(seams);

    forget_origins(town);
    g_autoptr(OddSeams) apart = odd_seams_new(town);
    g_assert_cmpuint(odd_seams_count_sheets(apart), ==, 6);
}

static void wrapping_links_are_no_seams(void)
{
    g_autoptr(OddTown) town = test_uncrossed_patchwork();
    OddLinkEnd west = test_add_opening(town, 0, ODD_WEST, 5, 9);
    test_add_link(town, west, test_add_opening(town, 2, ODD_EAST, 5, 9), false);
    test_add_seam(town, 0, ODD_EAST, 1, 5, 9);
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    assert_whole_patchwork(seams);
    g_assert_false(odd_seams_has_link(seams, 1));
    g_assert_false(odd_seams_has_gate(seams, 0, 0));
    g_assert_true(odd_seams_has_link(seams, 2));
}

static void a_ring_is_opened_once(void)
{
    g_autoptr(OddTown) town = test_ring(3, 50);
    g_autoptr(OddSeams) arched = odd_seams_new(town);
    g_assert_cmpuint(odd_seams_count_sheets(arched), ==, 3);
    g_assert_cmpuint(count_seams(town, arched), ==, 0);

    for (guint i = 0; i < 3; i++) {
        ODD_EACH (OddGate, gate, odd_town_edit_quarter(town, i)->gates)
            gate->is_bare = true;
    }
    g_autoptr(OddSeams) bare = odd_seams_new(town);
    assert_point(odd_seams_sheet(bare, 0)->size, 15000, 2000);
    g_assert_cmpuint(count_seams(town, bare), ==, 2);
}

static void one_mirror_leaves_the_sheet_whole(void)
{
    g_autoptr(OddTown) town = test_patchwork();
    g_array_index(town->links, OddLink, 2).mirror = true;
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    assert_whole_patchwork(seams);
    g_assert_false(odd_seams_has_link(seams, 3));
    g_assert_cmpuint(count_seams(town, seams), ==, town->links->len - 1);
}

static void shuffled_links_leave_no_sheet(void)
{
    g_autoptr(OddTown) town = test_patchwork();
    /* All but the first link pass their far ends on. */
    OddLink *links = &g_array_index(town->links, OddLink, 0);
    OddLinkEnd first = links[1].b;
    for (guint i = 1; i < town->links->len; i++)
        links[i].b = i + 1 < town->links->len ? links[i + 1].b : first;
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    g_assert_cmpuint(odd_seams_count_sheets(seams), ==, 6);
    g_assert_cmpuint(count_seams(town, seams), ==, 0);
}

static void a_copy_lies_in_another_sheet(void)
{
    g_autoptr(OddTown) town = test_uncrossed_patchwork();
    OddQuarter *copy = odd_quarter_copy(odd_town_quarter(town, 4));
    copy->id = 7;
    g_ptr_array_add(town->quarters, copy);
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    g_assert_cmpuint(odd_seams_sheet(seams, 0)->n_quarters, ==, 6);
    g_assert_cmpuint(odd_seams_sheet_of(seams, 6), ==, 1);
}

static void borders_tell_the_neighbours(void)
{
    static const char sides[] = "NESW";
    g_autoptr(OddTown) town = test_patchwork();
    g_autoptr(OddSeams) seams = odd_seams_new(town);
    g_autoptr(GString) text = g_string_new(NULL);
    ODD_EACH (const OddBorder, border, odd_seams_borders(seams, 4))
        g_string_append_printf(text, "%u%c%d-%d ", border->quarter, sides[border->side],
                               border->from, border->to);
    g_assert_cmpstr(text->str, ==, "1N0-4000 2N4000-6000 3W0-3000 5E0-3000 ");

    g_assert_cmpint(odd_seams_find_quarter(seams, 4, odd_vec(1, 1)), ==, 4);
    g_assert_cmpint(odd_seams_find_quarter(seams, 4, odd_vec(-1, -1)), ==, 0);
    g_assert_cmpint(odd_seams_find_quarter(seams, 4, odd_vec(1, 31)), ==, -1);
    assert_point(odd_point_cm(odd_seams_shift(seams, 4, 2)), -4000, 3000);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town/seams/bare-links-make-a-sheet", bare_links_make_a_sheet);
    g_test_add_func("/town/seams/origins-join-where-no-gate-does", origins_join_where_no_gate_does);
    g_test_add_func("/town/seams/wrapping-links-are-no-seams", wrapping_links_are_no_seams);
    g_test_add_func("/town/seams/a-ring-is-opened-once", a_ring_is_opened_once);
    g_test_add_func("/town/seams/one-mirror-leaves-the-sheet-whole",
                    one_mirror_leaves_the_sheet_whole);
    g_test_add_func("/town/seams/shuffled-links-leave-no-sheet", shuffled_links_leave_no_sheet);
    g_test_add_func("/town/seams/a-copy-lies-in-another-sheet", a_copy_lies_in_another_sheet);
    g_test_add_func("/town/seams/borders-tell-the-neighbours", borders_tell_the_neighbours);
    return g_test_run();
}
