#include "shared/town/info.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static char *info_json(const OddTown *town)
{
    g_autoptr(OddTownInfo) info = odd_town_info_new(town);
    GString *json = g_string_new(NULL);
    odd_town_info_write_json(json, info);
    return g_string_free(json, false);
}

/* Flags are 4 m from the ring, and 40, 80 and 40 m along it from blue's. Yellow's spawn is on the
 * ring 15 m before its own flag, so 25, 65 and 55 m from the others. */
static void ring_has_its_figures(void)
{
    g_autoptr(OddTown) town = test_ring(4, 40);
    town->generator = (OddOrigin){.version = 1, .seed = G_MAXUINT64};
    odd_town_edit_quarter(town, 0)->style = g_intern_string("suburb");
    odd_town_edit_quarter(town, 1)->style = g_intern_string("park");
    odd_town_edit_quarter(town, 2)->style = g_intern_string("suburb");
    test_add_item(odd_town_edit_quarter(town, 3), ODD_ITEM_SPAWN, odd_vec(5, 10));
    test_add_item(odd_town_edit_quarter(town, 3), ODD_ITEM_GUN_BOX, odd_vec(8, 8));

    g_autofree char *json = info_json(town);
    g_assert_cmpstr(
        json, ==,
        "{\"kind\": \"town\", \"name\": \"Ring\", \"seed\": \"18446744073709551615\", "
        "\"quarters\": 4, \"links\": 4, \"mirrors\": 0, \"gates\": 8, \"streets\": 4, "
        "\"solids\": 8, \"areas\": 0, \"items\": 6, \"nodes\": 12, \"edges\": 8, "
        "\"doors\": 0, \"bridges\": 0, \"buildings\": 8, \"gun_boxes\": 1, \"heal_boxes\": 0, "
        "\"degree\": {\"min\": 2, \"mean\": 2.0, \"max\": 2}, \"diameter\": 2, "
        "\"orientable\": true, \"area\": 3200.0, \"building_area\": 1280.0, "
        "\"water_area\": 0.0, \"street_length\": 160.0, "
        "\"starts\": {\"blue\": 1, \"yellow\": 4}, \"start_distance\": 1, "
        "\"mean_route\": {\"blue\": 61.33, \"yellow\": 52.33}, "
        "\"styles\": {\"park\": 1, \"suburb\": 2}, \"patterns\": {}, \"credit\": null}");
}

/* The lane is 12 + 10 + 34 m long and the path 25. The L covers 16 × 6 + 6 × 6 m² and the other
 * house 12 × 10 - 4 × 4. The canal is 6 × 38 m², and the pond 8 × 12 / 2 less an island of 4. */
static void shapes_count_as_they_are(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    g_autofree char *json = info_json(town);
    assert_contains(json, "\"doors\": 2, \"bridges\": 1, \"buildings\": 2");
    assert_contains(json,
                    "\"building_area\": 236.0, \"water_area\": 272.0, \"street_length\": 81.0");
    assert_contains(json, "\"patterns\": {\"drawn\": 1, \"none\": 1}, \"credit\": \"© Oddtown");
}

/* The canal's west bank runs from (33, 1) to (37, 39). */
static void quays_and_piers_are_no_bridges(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    OddStreet street = {.id = 99, .from = {3400, 3200}, .width = 600};
    odd_quarter_append(quarter, ODD_LIST_STREETS, &street.object);
    static const struct {
        OddPoint to;
        guint bridges;
    } ends[] = {{{3400, 3600}, 1}, {{4000, 3200}, 1}, {{4400, 3200}, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        g_array_index(quarter->streets, OddStreet, 1).to = ends[i].to;
        g_autoptr(OddTownInfo) info = odd_town_info_new(town);
        g_assert_cmpuint(info->bridges, ==, ends[i].bridges);
    }
}

static void odd_loop_of_mirrors_is_not_orientable(void)
{
    g_autoptr(OddTown) town = test_ring(5, 40);
    for (guint mirrors = 1; mirrors <= 5; mirrors++) {
        g_array_index(town->links, OddLink, mirrors - 1).mirror = true;
        g_autoptr(OddTownInfo) info = odd_town_info_new(town);
        g_assert_cmpuint(info->mirrors, ==, mirrors);
        g_assert_cmpint(info->orientable, ==, mirrors % 2 == 0);
    }
}

static void opened_ring_is_as_wide_as_it_is_long(void)
{
    for (guint cut = 0; cut < 9; cut++) {
        g_autoptr(OddTown) town = test_ring(9, 40);
        g_array_index(town->links, OddLink, (cut + 1) % 9).mirror = true;
        g_array_remove_index(town->links, cut);
        g_autoptr(OddTownInfo) info = odd_town_info_new(town);
        g_assert_cmpint(info->diameter, ==, 8);
        g_assert_cmpuint(info->min_degree, ==, 1);
        g_assert_true(info->orientable);
    }
}

static void what_a_broken_town_lacks_is_null(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_array_set_size(town->links, 0);
    g_array_set_size(odd_town_edit_quarter(town, 0)->items, 0);
    g_autofree char *json = info_json(town);
    assert_contains(json, "\"seed\": null");
    assert_contains(json, "\"diameter\": null");
    assert_contains(json,
                    "\"start_distance\": null, \"mean_route\": {\"blue\": null, \"yellow\": null}");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town/info/ring-has-its-figures", ring_has_its_figures);
    g_test_add_func("/town/info/shapes-count-as-they-are", shapes_count_as_they_are);
    g_test_add_func("/town/info/quays-and-piers-are-no-bridges", quays_and_piers_are_no_bridges);
    g_test_add_func("/town/info/odd-loop-of-mirrors-is-not-orientable",
                    odd_loop_of_mirrors_is_not_orientable);
    g_test_add_func("/town/info/opened-ring-is-as-wide-as-it-is-long",
                    opened_ring_is_as_wide_as_it_is_long);
    g_test_add_func("/town/info/what-a-broken-town-lacks-is-null",
                    what_a_broken_town_lacks_is_null);
    return g_test_run();
}
