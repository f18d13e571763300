/* Runs `oddtown export`, and reads its graphs and Tiled maps back. */
#include "generator/export/quarter-tiles.h"
#include "shared/base/file.h"
#include "shared/base/xml.h"
#include "shared/tmx/tmx-file.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#define AWKWARD "<b>\"Ž\" & co\\"

static void rename_quarter(OddTown *town, guint index, const char *name)
{
    OddQuarter *quarter = odd_town_edit_quarter(town, index);
    g_free(quarter->name);
    quarter->name = g_strdup(name);
}

static void put_ring(const char *first_name)
{
    g_autoptr(OddTown) town = test_ring(3, 60.5);
    rename_quarter(town, 0, first_name);
    g_array_index(town->links, OddLink, 1).mirror = true;
    put_town("ring.town.json", town);
}

static void put_graph(const char *body)
{
    g_autofree char *text = g_strconcat("<graphml><graph>", body, "</graph></graphml>", NULL);
    put_file("in.graphml", text);
}

static char *summary_of(const OddTown *town)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < town->quarters->len; i++)
        g_string_append_printf(out, "[%s|%s]", odd_town_quarter(town, i)->name,
                               odd_town_quarter(town, i)->style);
    ODD_EACH (const OddLink, link, town->links)
        g_string_append_printf(out, " %d%c%d", link->a.quarter, link->mirror ? '~' : '-',
                               link->b.quarter);
    g_string_append_printf(out, " starts %d %d", town->starts.quarters[ODD_BLUE],
                           town->starts.quarters[ODD_YELLOW]);
    return g_string_free(out, false);
}

static void test_round_trip(void)
{
    g_autoptr(GString) style = g_string_new(odd_style_builtin("park")->json);
    g_string_replace(style, "\"park\"", "\"R&D\"", 1);
    put_file("style.json", style->str);
    put_graph("<node id='a'/><node id='b'/><node id='c'/><edge source='a' target='b'/>"
              "<edge source='b' target='a'><data key='mirror'>true</data></edge>"
              "<edge source='c' target='c'/><edge source='b' target='c'/>");
    program_succeeds("generate town --seed 1 --graph in.graphml --style style.json "
                     "--quarter-size 80x80 -o a.town.json");
    g_autoptr(OddTown) town = get_town("a.town.json");
    rename_quarter(town, 0, AWKWARD);
    rename_quarter(town, 1, " two  spaces\n");
    odd_town_edit_quarter(town, 0)->style = g_intern_static_string("suburb");
    odd_town_edit_quarter(town, 1)->style = g_intern_static_string("suburb");
    town->starts = (OddStarts){{3, 2}};
    put_town("a.town.json", town);

    program_succeeds("export a.town.json -o a.graphml");
    program_succeeds(
        "generate town --seed 2 --graph a.graphml --quarter-size 80x80 -o b.town.json");
    g_autoptr(OddTown) again = get_town("b.town.json");
    g_autofree char *summary = summary_of(again);
    g_assert_cmpstr(summary, ==,
                    "[" AWKWARD
                    "|suburb][ two  spaces\n|suburb][c|R&D] 1-2 2~1 3-3 2-3 starts 3 2");
    g_assert_cmpstr(odd_town_find_style(again, "R&D")->json, ==,
                    odd_town_find_style(town, "R&D")->json);
}

static void test_bad_graphs(void)
{
    static const char *const cases[][3] = {
        {"<data key='style'>moon</data>", "", "in.graphml:1: there is no style “moon”"},
        {"<data key='pattern'>maze</data>", "", "in.graphml:1: there is no pattern “maze”"},
        {"<data key='start'>red</data>", "", "blue or yellow, not “red”"},
        {"<data key='start'>blue</data>", "", "only one side has a start"},
        {"<data key='start'>blue</data>", "<data key='start'>blue</data>", "two nodes have"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *body = g_strdup_printf(
            "<node id='a'>%s</node><node id='b'>%s</node><edge source='a' target='b'/>",
            cases[i][0], cases[i][1]);
        put_graph(body);
        program_fails("generate town --seed 1 --graph in.graphml -o a.town.json", 1, cases[i][2]);
    }
}

/* Parses a scratch file, and so asserts that it is well formed. */
static xmlDoc *get_xml(const char *name, const char *root)
{
    g_autofree char *text = get_file(name);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    xmlDoc *document = odd_xml_read(bytes, name, root, &error);
    g_assert_no_error(error);
    return document;
}

static void assert_path_graph(const char *options, guint nodes, guint edges, double length)
{
    g_autofree char *command =
        g_strconcat("export ring.town.json --paths -o p.graphml ", options, NULL);
    program_succeeds(command);
    g_autoptr(xmlDoc) document = get_xml("p.graphml", "graphml");
    const xmlNode *graph = odd_xml_find(xmlDocGetRootElement(document)->children, "graph");
    ODD_XML_EACH (node, graph, "node")
        nodes--;
    ODD_XML_EACH (edge, graph, "edge") {
        edges--;
        ODD_XML_EACH (data, edge, "data") {
            g_autofree char *text = odd_xml_text(data);
            if (g_str_equal(odd_xml_attribute(data, "key"), "edge-length"))
                length -= g_ascii_strtod(text, NULL);
        }
    }
    g_assert_cmpuint(nodes, ==, 0);
    g_assert_cmpuint(edges, ==, 0);
    g_assert_cmpfloat_with_epsilon(length, 0, 1e-6);
}

static void test_path_graph(void)
{
    put_ring("with a bell \a in it");
    assert_path_graph("", 9, 9, 3 * 60.5);
    assert_path_graph("--quarter 2", 3, 2, 50.5);
}

static void test_dot(void)
{
    put_ring(AWKWARD " &lt; \\N");
    program_succeeds("export ring.town.json -o ring.dot");
    program_succeeds("export ring.town.json --paths -o paths.dot");
    g_autofree char *dot = g_find_program_in_path("dot");
    g_assert_nonnull(dot);
    test_use_program(dot);
    g_autofree char *picture = program_output("-Tsvg ring.dot", 0, NULL);
    g_autofree char *paths = program_output("-Tplain paths.dot", 0, NULL);
    test_use_program(ODDTOWN);
    assert_contains(picture, ">&lt;b&gt;&quot;Ž&quot; &amp; co\\ &amp;lt; \\N</text>");
    g_assert_true(g_regex_match_simple("id=\"link\\S+?2\".*\n.*\n.*dasharray", picture, 0, 0));
    assert_contains(paths, "edge \"3:9\" \"1:7\"");
}

static guint32 tile_at(const OddTmx *map, const char *layer, int x, int y)
{
    return odd_tmx_cells_get(odd_tmx_cells(map, odd_tmx_layer_named(map, layer)->id), x, y);
}

static const OddTmxObject *object_in(const OddTmx *map, const char *layer, guint index)
{
    return odd_tmx_object_at(odd_tmx_layer_named(map, layer), index);
}

static void test_tmx(void)
{
    g_autoptr(OddTown) town = test_ring(2, 60.5);
    rename_quarter(town, 0, AWKWARD);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    test_add_solid(quarter, ODD_SOLID_FENCE, odd_vec(20, 10), odd_vec(6, 0.1), 2);
    OddSolid *fence = &g_array_index(quarter->solids, OddSolid, 2);
    fence->azimuth = 9000;
    fence->extras.properties = g_ref_string_new("{\"cost\": 2.50, \"tags\": [1], \"no\": null}");
    put_town("ring.town.json", town);
    program_succeeds("export ring.town.json --quarter 1 -o q.tmx");

    g_autofree char *path = test_path("q.tmx");
    g_autoptr(OddTmx) map = odd_tmx_load(path, NULL);
    g_assert_cmpuint(map->missing->len, ==, 0);
    g_assert_cmpint(map->width, ==, 61);
    g_assert_cmpstr(odd_tmx_property_text(map->properties, "name"), ==, AWKWARD);
    g_assert_cmpuint(tile_at(map, "Paving", 30, 10), ==, ODD_QUARTER_TILE_ROAD);
    g_assert_cmpuint(tile_at(map, "Paving", 30, 4), ==, ODD_QUARTER_TILE_SIDEWALK);
    g_assert_cmpuint(tile_at(map, "Blocked", 30, 3), >=, ODD_QUARTER_TILE_BUILDING);
    for (int y = 4; y < 16; y++) {
        g_assert_cmpuint(tile_at(map, "Blocked", 19, y), ==,
                         y >= 7 && y < 13 ? ODD_QUARTER_TILE_FENCE : 0);
        g_assert_cmpuint(tile_at(map, "Blocked", 20, y), ==, 0);
    }

    const OddTmxObject *solid = object_in(map, "Solids", 2);
    g_assert_cmpstr(solid->type, ==, "fence");
    g_assert_cmpfloat(solid->rotation, ==, 90);
    g_assert_cmpfloat(odd_vec_distance(solid->centre, odd_vec(320, 160)), <, 0.01);
    g_assert_cmpstr(odd_tmx_property_text(solid->properties, "properties.cost"), ==, "2.50");
    const OddTmxObject *gate = object_in(map, "Gates", 1);
    g_assert_cmpfloat(odd_vec_distance(gate->centre, odd_vec(960, 160)), <, 0.01);
    g_assert_cmpstr(odd_tmx_property_text(gate->properties, "leads_to.quarter"), ==, "2");
    const OddTmxObject *edge = object_in(map, "Path edges", 1);
    g_assert_cmpfloat(odd_vec_distance(edge->points[1], odd_vec(55.5 * 16, 160)), <, 0.01);
}

static void test_locale(void)
{
    static const char *const endings[] = {".glb",         "m.glb --merge", ".tmx --quarter 1",
                                          ".graphml",     ".dot",          "p.graphml --paths",
                                          "p.dot --paths"};
    put_ring(AWKWARD);
    for (int comma = 0; comma < 2; comma++) {
        if (comma)
            test_enter_comma_locale();
        for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
            g_autofree char *command =
                g_strdup_printf("export ring.town.json -o %d%s", comma, endings[i]);
            program_succeeds(command);
        }
    }
    test_leave_comma_locale();
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        GBytes *files[2];
        for (int comma = 0; comma < 2; comma++) {
            g_autofree char *name =
                g_strdup_printf("%d%.*s", comma, (int)strcspn(endings[i], " "), endings[i]);
            g_autofree char *path = test_path(name);
            files[comma] = odd_file_read(path, G_MAXINT32, NULL);
        }
        g_assert_true(g_bytes_equal(files[0], files[1]));
        g_bytes_unref(files[0]);
        g_bytes_unref(files[1]);
    }
}

static guint count_glyphs(const char *first_name)
{
    put_ring(first_name);
    program_succeeds("render ring.town.json --quarter 1 -o q.svg");
    xmlFreeDoc(get_xml("q.svg", "svg"));
    g_autofree char *picture = get_file("q.svg");
    g_auto(GStrv) parts = g_strsplit(picture, "<use ", -1);
    return g_strv_length(parts);
}

static void test_other_outputs(void)
{
    /* The SVG has outlines in place of text, and markup would have cost it glyphs. */
    g_assert_cmpuint(count_glyphs(AWKWARD), ==, count_glyphs("abcdZf g coh"));

    g_autoptr(OddTown) town = test_ring(2, 60);
    rename_quarter(town, 0, AWKWARD);
    rename_quarter(town, 1, AWKWARD);
    g_free(town->name);
    town->name = g_strdup(AWKWARD);
    put_town("twins.town.json", town);
    g_autofree char *info = program_output("info twins.town.json", 0, NULL);
    assert_contains(info, AWKWARD);
    g_autofree char *json = program_output("info twins.town.json --json", 0, NULL);
    assert_contains(json, "\"<b>\\\"Ž\\\" & co\\\\\"");
    program_fails("validate twins.town.json", 1, AWKWARD);
}

static void test_refusals(void)
{
    put_ring("Docks");
    program_fails("export ring.town.json -o a.obj", 2, ".glb, .tmx, .graphml, .dot");
    program_fails("export ring.town.json -o a.tmx", 2, "Choose it with --quarter");
    program_fails("export ring.town.json --paths -o a.glb", 2, "always holds the paths");
    program_fails("export ring.town.json --quarter 1 -o a.dot", 2, "Add --paths");
    program_fails("export ring.town.json --merge -o a.dot", 2, "are for .glb files");
    program_fails("export ring.town.json --portable -o a.glb", 2, "goes with --merge");
    program_fails("export ring.town.json --quarter 9 -o a.glb", 1, "there is no quarter 9");

    g_autoptr(OddTown) town = test_ring(2, 60);
    g_array_index(town->links, OddLink, 0).b.gate = 77;
    test_add_edge(odd_town_edit_quarter(town, 0), TEST_WEST_NODE, 99);
    put_town("torn.town.json", town);
    program_fails("export torn.town.json --paths -o a.dot", 1, "torn.town.json");
    program_succeeds("export torn.town.json -o a.glb");
    program_succeeds("export torn.town.json --quarter 1 -o a.tmx");

    program_succeeds("generate lanes --seed 1 -o lanes.tmx");
    program_fails("export lanes.tmx -o a.glb", 2, "is a lane map");
    program_succeeds("export lanes.tmx -o copy.tmx");
    g_assert_true(files_equal("lanes.tmx", "copy.tmx"));
}

static void each_flag_of_a_scene_has_its_effect(void)
{
    put_ring("Docks");
    shell_succeeds(
        "has() { $program export ring.town.json $2 -o a.glb && grep -qa \"$1\" a.glb; }\n"
        "lacks() { $program export ring.town.json $2 -o a.glb && ! grep -qa \"$1\" a.glb; }\n"
        "has colonly; lacks colonly --no-collision\n"
        "lacks unlit; has unlit --bake-light\n"
        "lacks draco; has draco --merge; lacks draco '--merge --portable'");
}

static void a_scene_can_go_down_a_pipe(void)
{
    put_ring("Docks");
    shell_succeeds("$program export ring.town.json -o a.glb\n"
                   "mkdir spare; TMPDIR=spare $program export ring.town.json -o - | cmp - a.glb\n"
                   "rmdir spare");
}

static OddTmx *export_millrace(const OddTown *town)
{
    put_town("mill.town.json", town);
    program_succeeds("export mill.town.json --quarter 1 -o q.tmx");
    g_autofree char *path = test_path("q.tmx");
    return odd_tmx_load(path, NULL);
}

/* The wall covers 190 m², the houses 132 and 104, the prop 4, and the open water 6 × 32. */
static void tiles_follow_outlines_bends_and_bridges(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    g_autoptr(OddTmx) map = export_millrace(town);
    guint blocked = 0;
    for (int i = 0; i < 60 * 40; i++)
        blocked += tile_at(map, "Blocked", i % 60, i / 60) != 0;
    g_assert_cmpuint(blocked, ==, 190 + 132 + 104 + 4 + 192);
    g_assert_cmpuint(tile_at(map, "Blocked", 37, 10), ==, ODD_QUARTER_TILE_WATER);
    g_assert_cmpuint(tile_at(map, "Ground", 37, 20), ==, ODD_QUARTER_TILE_WATER);
    g_assert_cmpuint(tile_at(map, "Paving", 37, 20), ==, ODD_QUARTER_TILE_COBBLES);
    g_assert_cmpuint(tile_at(map, "Paving", 10, 28), ==, ODD_QUARTER_TILE_SIDEWALK);
    g_assert_cmpuint(tile_at(map, "Paving", 37, 23), ==, 0);
}

/* Shrunk, the town wall is 10 cm thick, and no cell's middle lies in its north side. */
static void thin_outline_leaves_no_gap_in_the_tiles(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    OddSolid *wall = &g_array_index(odd_town_edit_quarter(town, 0)->solids, OddSolid, 0);
    wall->at = (OddPoint){2800, 3200};
    wall->size = (OddPoint){600, 400};
    g_autoptr(OddTmx) map = export_millrace(town);
    for (int x = 25; x < 31; x++)
        g_assert_cmpuint(tile_at(map, "Blocked", x, 30), ==, ODD_QUARTER_TILE_WALL);
    for (int y = 30; y < 34; y++)
        g_assert_cmpuint(tile_at(map, "Blocked", 25, y), ==, ODD_QUARTER_TILE_WALL);
    g_assert_cmpuint(tile_at(map, "Blocked", 27, 31), ==, 0);
}

#define assert_at_metres(pixels, east, south)                                                      \
    g_assert_cmpfloat(odd_vec_distance((pixels), odd_vec(16 * (east), 16 * (south))), <, 0.01)

static void objects_have_polygons_holes_bends_and_doors(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    g_autoptr(OddTmx) map = export_millrace(town);
    g_assert_cmpstr(odd_tmx_property_text(map->properties, "credit"), ==, town->credit);
    const OddTmxObject *house = object_in(map, "Solids", 1), *hole = object_in(map, "Solids", 3);
    assert_at_metres(house->points[4], 10, 10);
    g_assert_cmpstr(odd_tmx_property_text(house->properties, "colour"), ==, "#d9a066");
    g_assert_cmpstr(hole->type, ==, "hole");
    g_assert_cmpstr(odd_tmx_property_text(hole->properties, "of"), ==, "6");
    assert_at_metres(hole->points[0], 49, 6);
    const OddTmxObject *lane = object_in(map, "Streets", 0);
    g_assert_cmpstr(lane->name, ==, "Mill & <Race> \"Lane\"");
    assert_at_metres(lane->points[2], 26, 20);
    assert_at_metres(object_in(map, "Gates", 1)->centre, 15, 16.55);
}

static void graphml_carries_doors_patterns_and_credit(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    put_town("mill.town.json", town);
    g_autofree char *text = program_output("export mill.town.json --format graphml -o -", 0, NULL);
    assert_contains(text,
                    "\"graph-credit\">© Oddtown’s &lt;test&gt; &quot;authors&quot; &amp; co.<");
    put_file("mill.graphml", text);
    program_succeeds("generate town --seed 1 --graph mill.graphml -o new.town.json");
    g_autoptr(OddTown) again = get_town("new.town.json");
    for (guint i = 0; i < 2; i++) {
        const OddLink *link = &g_array_index(again->links, OddLink, i);
        g_assert_cmpint(odd_town_find_gate(again, link->a)->is_door, ==, i == 1);
        g_assert_cmpint(odd_town_quarter(again, i)->pattern, ==,
                        odd_town_quarter(town, i)->pattern);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/export/graphml/generates-the-same-graph", test_round_trip);
    g_test_add_func("/export/graphml/bad-styles-and-starts-are-named", test_bad_graphs);
    g_test_add_func("/export/graphml/path-graph-has-every-edge-and-link", test_path_graph);
    g_test_add_func("/export/dot/graphviz-draws-names-as-typed", test_dot);
    g_test_add_func("/export/tmx/has-tiles-and-exact-objects", test_tmx);
    g_test_add_func("/export/same-bytes-in-a-comma-locale", test_locale);
    g_test_add_func("/export/names-stay-text-in-render-info-and-validate", test_other_outputs);
    g_test_add_func("/export/says-what-cannot-be-exported", test_refusals);
    g_test_add_func("/export/tiles-follow-outlines-bends-and-bridges",
                    tiles_follow_outlines_bends_and_bridges);
    g_test_add_func("/export/thin-outline-leaves-no-gap-in-the-tiles",
                    thin_outline_leaves_no_gap_in_the_tiles);
    g_test_add_func("/export/objects-have-polygons-holes-bends-and-doors",
                    objects_have_polygons_holes_bends_and_doors);
    g_test_add_func("/export/graphml-carries-doors-patterns-and-credit",
                    graphml_carries_doors_patterns_and_credit);
    g_test_add_func("/export/each-flag-of-a-scene-has-its-effect",
                    each_flag_of_a_scene_has_its_effect);
    g_test_add_func("/export/a-scene-can-go-down-a-pipe", a_scene_can_go_down_a_pipe);
    return g_test_run();
}
