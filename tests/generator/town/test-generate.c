#include "generator/town/generate.h"
#include "generator/town/names.h"
#include "shared/base/limits.h"
#include "shared/town/atlas.h"
#include "shared/town/check.h"
#include "shared/town/info.h"
#include "shared/town/route.h"
#include "shared/town/shape.h"
#include "shared/town/town-file.h"
#include "tests/support/environment.h"

static OddTownOptions shaped(OddTopology topology, int quarters)
{
    OddTownOptions options = odd_town_options_default();
    options.topology = topology;
    options.quarters = quarters;
    return options;
}

static OddTown *generate_sound(guint64 seed, OddTownOptions options)
{
    g_autoptr(GError) error = NULL;
    OddTown *town = odd_town_generate(seed, &options, NULL, &error);
    g_assert_no_error(error);
    odd_town_require_sound(town, "the town", &error);
    g_assert_no_error(error);
    return town;
}

static void test_every_kind(void)
{
    guint64 seed = 0;
    for (OddTopology topology = 0; topology < ODD_N_TOPOLOGIES; topology++) {
        for (const char *const *style = odd_style_names; *style; style++) {
            OddTownOptions options = shaped(topology, 4);
            options.style = odd_style_builtin(*style);
            g_autoptr(OddTown) town = generate_sound(seed++, options);
            g_assert_cmpuint(town->quarters->len, ==, 4);
            g_assert_cmpstr(odd_town_quarter(town, 3)->style, ==, *style);
            g_assert_cmpuint(town->styles->len, ==, 0);
        }
    }
}

static const OddPassage *leave_by(const OddTown *town, const OddAtlas *atlas, guint quarter,
                                  OddCompass side)
{
    const GArray *gates = odd_town_quarter(town, quarter)->gates;
    for (guint i = 0; i < gates->len; i++) {
        if (g_array_index(gates, OddGate, i).side == side)
            return odd_atlas_passage(atlas, quarter, i);
    }
    return NULL;
}

/* Both ends of the side beyond are the ends of this one, so quarters tile with no gap or twist. */
static void assert_sides_meet(const OddTown *town, guint quarter, OddCompass side,
                              const OddPassage *passage)
{
    OddVec here = odd_point_metres(odd_town_quarter(town, quarter)->size);
    OddVec there = odd_point_metres(odd_town_quarter(town, passage->quarter)->size);
    OddVec first = side == ODD_EAST ? odd_vec(here.x, 0) : odd_vec(0, here.y);
    OddVec beyond[] = {{0, 0}, side == ODD_EAST ? odd_vec(0, there.y) : odd_vec(there.x, 0)};
    first = odd_transform_point(&passage->transform, first);
    here = odd_transform_point(&passage->transform, here);
    g_assert_cmpfloat(odd_vec_distance(first, beyond[passage->mirror]), <, 1e-6);
    g_assert_cmpfloat(odd_vec_distance(here, beyond[!passage->mirror]), <, 1e-6);
}

static void test_grids_line_up(void)
{
    static const guint n_links[] = {17, 24, 24};
    for (OddTopology topology = ODD_TOPOLOGY_GRID; topology <= ODD_TOPOLOGY_KLEIN; topology++) {
        g_autoptr(OddTown) town = generate_sound(3, shaped(topology, 12));
        g_autoptr(OddAtlas) atlas = odd_atlas_new(town);
        guint checked = 0;
        for (guint quarter = 0; quarter < 12; quarter++) {
            for (OddCompass side = ODD_EAST; side <= ODD_SOUTH; side++) {
                const OddPassage *passage = leave_by(town, atlas, quarter, side);
                if (passage)
                    assert_sides_meet(town, quarter, side, passage);
                checked += passage != NULL;
            }
        }
        g_assert_cmpuint(checked, ==, n_links[topology - ODD_TOPOLOGY_GRID]);
        g_autoptr(OddTownInfo) info = odd_town_info_new(town);
        g_assert_cmpint(info->orientable, ==, topology != ODD_TOPOLOGY_KLEIN);
    }
}

static guint count_mirrors(OddTopology topology, double share)
{
    OddTownOptions options = shaped(topology, 4);
    options.mirrors = share;
    g_autoptr(OddTown) town = generate_sound(1, options);
    guint count = 0;
    ODD_EACH (const OddLink, link, town->links)
        count += link->mirror;
    return count;
}

static void test_mirrors(void)
{
    g_assert_cmpuint(count_mirrors(ODD_TOPOLOGY_TORUS, 0), ==, 0);
    g_assert_cmpuint(count_mirrors(ODD_TOPOLOGY_TORUS, 0.375), ==, 3);
    g_assert_cmpuint(count_mirrors(ODD_TOPOLOGY_KLEIN, 0), ==, 2);
    g_assert_cmpuint(count_mirrors(ODD_TOPOLOGY_KLEIN, 1), ==, 6);
}

static void test_growth(void)
{
    g_autoptr(OddGraph) graph = odd_graph_new(3);
    odd_graph_add_link(graph, 0, 1, false);
    odd_graph_add_link(graph, 0, 2, true);
    while (graph->links->len <= ODD_MAX_GATES / 2)
        odd_graph_add_link(graph, 0, 0, graph->links->len % 2);
    OddTownOptions options = odd_town_options_default();
    options.graph = graph;
    options.quarter_size[0] = 120;
    options.quarter_size[1] = 10;
    g_autoptr(OddTown) town = generate_sound(1, options);

    const OddQuarter *hub = odd_town_quarter(town, 0);
    g_assert_cmpuint(hub->gates->len, ==, ODD_MAX_GATES);
    g_assert_cmpint(MIN(hub->size.x, hub->size.y), >, 30000);
    g_assert_cmpint(odd_town_quarter(town, 1)->size.x, ==, 12000);
    g_assert_cmpint(odd_town_quarter(town, 1)->size.y, ==, 8000);
}

static void test_names(void)
{
    for (guint64 seed = 0; seed < 8; seed++) {
        g_auto(GStrv) names = odd_name_quarters(seed, ODD_MAX_QUARTERS);
        g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
        for (char **name = names; *name; name++)
            g_hash_table_add(seen, *name);
        g_assert_cmpuint(g_hash_table_size(seen), ==, ODD_MAX_QUARTERS);
    }
}

static void test_mixed_styles(void)
{
    for (OddTopology topology = 0; topology < ODD_N_TOPOLOGIES; topology++) {
        g_autoptr(OddTown) town = generate_sound(topology, shaped(topology, 10));
        ODD_EACH (const OddLink, link, town->links)
            g_assert_cmpstr(odd_town_quarter(town, link->a.quarter - 1)->style, !=,
                            odd_town_quarter(town, link->b.quarter - 1)->style);
        g_autoptr(OddTownInfo) info = odd_town_info_new(town);
        g_assert_cmpuint(info->styles->len, ==, 7);
    }
}

static void test_own_style(void)
{
    g_autoptr(GString) text = g_string_new(odd_style_builtin("park")->json);
    g_assert_cmpuint(g_string_replace(text, "\"park\"", "\"orchard\"", 1), ==, 1);
    g_autofree char *path = test_write("orchard.json", text->str);
    g_autoptr(OddStyle) style = odd_style_load(path, NULL, NULL);
    OddTownOptions options = shaped(ODD_TOPOLOGY_RING, 2);
    options.style = style;
    g_autoptr(OddTown) made = generate_sound(1, options);

    g_autoptr(GBytes) file = odd_town_write(made);
    g_autoptr(OddTown) town = odd_town_read(file, "town", NULL, NULL);
    g_assert_cmpstr(odd_town_quarter_style(town, odd_town_quarter(town, 1))->json, ==, style->json);
    g_assert_cmpstr(town->generator.options, ==,
                    "{\"quarters\": 2, \"topology\": \"ring\", \"mirrors\": 0.0, \"style\": "
                    "\"orchard\", \"gun-boxes\": 3, \"heal-boxes\": 1}");
}

static void test_starts(void)
{
    enum {
        N_TOWNS = 18
    };
    double unfairness = 0;
    double apart = 0;
    for (guint seed = 0; seed < N_TOWNS; seed++) {
        g_autoptr(OddTown) town =
            generate_sound(seed, shaped(seed % ODD_N_TOPOLOGIES, seed < 12 ? 8 : 20));
        g_autoptr(OddTownInfo) info = odd_town_info_new(town);
        unfairness += fabs(info->mean_route[ODD_BLUE] / info->mean_route[ODD_YELLOW] - 1) / N_TOWNS;
        apart += (double)info->start_distance / info->diameter / N_TOWNS;
    }
    g_assert_cmpfloat(unfairness, <, 0.04);
    g_assert_cmpfloat(apart, >, 0.8);
}

static guint count_doors(const OddTown *town)
{
    guint ends = 0;
    for (guint i = 0; i < town->quarters->len; i++)
        ODD_EACH (const OddGate, gate, odd_town_quarter(town, i)->gates)
            ends += gate->is_door;
    return ends / 2;
}

static void test_doors(void)
{
    static const struct {
        OddTopology topology;
        int quarters, asked;
        guint doors;
    } cases[] = {
        {ODD_TOPOLOGY_CLASSIC, 6, ODD_USUAL_DOORS, 1},
        {ODD_TOPOLOGY_TREE, 18, ODD_USUAL_DOORS, 3},
        {ODD_TOPOLOGY_GRID, 6, ODD_USUAL_DOORS, 0},
        {ODD_TOPOLOGY_KLEIN, 4, 3, 3},
        {ODD_TOPOLOGY_RING, 5, 99, 5},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        OddTownOptions options = shaped(cases[i].topology, cases[i].quarters);
        options.doors = cases[i].asked;
        g_autoptr(OddTown) town = generate_sound(i, options);
        options.doors = 0;
        g_autoptr(OddTown) plain = generate_sound(i, options);
        g_assert_cmpuint(count_doors(town), ==, cases[i].doors);
        g_assert_cmpuint(count_doors(plain), ==, 0);
        g_assert_cmpmem(town->links->data, town->links->len * sizeof(OddLink), plain->links->data,
                        plain->links->len * sizeof(OddLink));
    }
}

static void test_old_style_builds_the_ring_road(void)
{
    g_autoptr(GString) text = g_string_new(odd_style_builtin("old-town")->json);
    g_assert_cmpuint(g_string_replace(text, "\"version\": 2", "\"version\": 1", 1), ==, 1);
    g_autofree char *path = test_write("old.json", text->str);
    g_autoptr(OddStyle) style = odd_style_load(path, NULL, NULL);
    OddTownOptions options = shaped(ODD_TOPOLOGY_RING, 3);
    options.style = style;
    g_autoptr(OddTown) town = generate_sound(1, options);
    const OddQuarter *quarter = odd_town_quarter(town, 0);
    g_assert_cmpint(quarter->pattern, ==, ODD_PATTERN_RING_ROAD);
    g_autoptr(OddPolygon) roads = odd_quarter_roads(quarter);
    OddVec size = odd_point_metres(quarter->size);
    for (int i = 0; i < 4; i++)
        g_assert_true(odd_polygon_contains(
            roads, odd_vec(i % 2 ? 23 : size.x - 23, i / 2 ? 23 : size.y - 23)));
}

/* The shortest route from a side's spawn to an item of that kind; for a flag, in another quarter.
 */
static double route_to_first(const OddTown *town, const OddRouter *router, OddSide side,
                             OddItemKind kind)
{
    guint start = odd_town_find_quarter(town, town->starts.quarters[side]);
    OddVec spawn =
        odd_point_metres(odd_quarter_find_item(odd_town_quarter(town, start), ODD_ITEM_SPAWN)->at);
    OddWaypoint from = {start,
                        odd_path_graph_nearest(odd_router_graph(router, start), NULL, spawn)};
    g_autoptr(OddRouteSearch) search = odd_route_search_new(router);
    double least = INFINITY;
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddPathGraph *graph = odd_router_graph(router, i);
        ODD_EACH (const OddItem, item, odd_town_quarter(town, i)->items) {
            OddVec at = odd_point_metres(item->at);
            OddWaypoint to = {i, odd_path_graph_nearest(graph, NULL, at)};
            if (item->kind == kind && (kind != ODD_ITEM_FLAG || i != start))
                least = fmin(least, odd_route_find(search, from, to, NULL) +
                                        odd_vec_distance(graph->places[to.node], at));
        }
    }
    return least;
}

static void test_fair_start(void)
{
    enum {
        N_TOWNS = 20
    };
    double guns = 0;
    double flags = 0;
    for (guint seed = 0; seed < N_TOWNS; seed++) {
        g_autoptr(OddTown) town = generate_sound(seed, odd_town_options_default());
        g_autoptr(OddRouter) router = odd_router_new(town, NULL);
        guns += fabs(route_to_first(town, router, ODD_BLUE, ODD_ITEM_GUN_BOX) -
                     route_to_first(town, router, ODD_YELLOW, ODD_ITEM_GUN_BOX));
        flags += fabs(route_to_first(town, router, ODD_BLUE, ODD_ITEM_FLAG) -
                      route_to_first(town, router, ODD_YELLOW, ODD_ITEM_FLAG));
    }
    g_test_message("mean differences: guns %.1f m, flags %.1f m", guns / N_TOWNS, flags / N_TOWNS);
    g_assert_cmpfloat(guns / N_TOWNS, <, 5);
    g_assert_cmpfloat(flags / N_TOWNS, <, 10);
}

static void test_bad_options(void)
{
    OddTownOptions bad[] = {
        shaped(ODD_TOPOLOGY_RING, 1),      shaped(ODD_TOPOLOGY_RING, ODD_MAX_QUARTERS + 1),
        shaped(ODD_TOPOLOGY_KLEIN, 7),     {.quarters = 2, .mirrors = NAN},
        {.quarters = 2, .heal_boxes = -1}, {.quarters = 2, .quarter_size = {100, 0}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(odd_town_generate(1, &bad[i], NULL, &error));
        g_assert_error(error, ODD_ERROR, ODD_ERROR_USAGE);
    }
}

typedef struct {
    GCancellable *cancellable;
    guint done;
} Watch;

static void cancel_at_three(guint done, guint total, void *data)
{
    Watch *watch = data;
    g_assert_cmpuint(done, ==, ++watch->done);
    g_assert_cmpuint(total, ==, 500);
    if (done == 3)
        g_cancellable_cancel(watch->cancellable);
}

static void test_cancel(void)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Watch watch = {cancellable, 0};
    OddGenerateControl control = {2, cancellable, cancel_at_three, &watch};
    OddTownOptions options = shaped(ODD_TOPOLOGY_CLASSIC, 500);
    g_autoptr(GError) error = NULL;
    g_assert_null(odd_town_generate(1, &options, &control, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpuint(watch.done, <, 100);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/generate/every-topology-and-style-is-sound", test_every_kind);
    g_test_add_func("/generate/the-sides-of-grids-line-up", test_grids_line_up);
    g_test_add_func("/generate/mirrors-toggle-their-share", test_mirrors);
    g_test_add_func("/generate/a-quarter-grows-until-64-gates-fit", test_growth);
    g_test_add_func("/generate/names-are-unique-in-the-largest-town", test_names);
    g_test_add_func("/generate/neighbours-differ-in-style", test_mixed_styles);
    g_test_add_func("/generate/a-town-carries-its-own-style", test_own_style);
    g_test_add_func("/generate/starts-are-far-apart-and-alike", test_starts);
    g_test_add_func("/generate/doors-stand-for-links", test_doors);
    g_test_add_func("/generate/a-version-1-style-builds-the-ring-road",
                    test_old_style_builds_the_ring_road);
    g_test_add_func("/generate/sides-have-like-routes-to-a-gun-and-a-flag", test_fair_start);
    g_test_add_func("/generate/bad-options-are-refused", test_bad_options);
    g_test_add_func("/generate/reports-progress-and-can-be-cancelled", test_cancel);
    return g_test_run();
}
