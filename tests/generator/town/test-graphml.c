#include "generator/town/graphml.h"
#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "shared/town/style.h"
#include "tests/support/environment.h"

#define HEAD                                                                                       \
    "<?xml version='1.0' encoding='utf-8'?>\n"                                                     \
    "<graphml xmlns='http://graphml.graphdrawing.org/xmlns' "                                      \
    "xmlns:y='http://www.yworks.com/xml/graphml'>\n"
#define TWO_NODES "<node id='a'/><node id='b'/>"

static OddGraph *read_body(const char *body, GPtrArray *warnings, GError **error)
{
    g_autofree char *text = g_strconcat(HEAD, body, "</graphml>\n", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return odd_graph_read(bytes, "g.graphml", warnings, error);
}

static void assert_graph(const char *body, const char *names, const char *links)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OddGraph) graph = read_body(body, NULL, &error);
    g_assert_no_error(error);
    g_autofree char *joined = g_strjoinv("|", graph->names);
    g_assert_cmpstr(joined, ==, names);
    g_autoptr(GString) text = g_string_new(NULL);
    ODD_EACH (const OddGraphLink, link, graph->links)
        g_string_append_printf(text, "%u%c%u ", link->a, link->mirror ? '~' : '-', link->b);
    g_assert_cmpstr(g_strchomp(text->str), ==, links);
}

static void assert_refused(const char *body, OddErrorCode code, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(read_body(body, NULL, &error));
    g_assert_error(error, ODD_ERROR, (int)code);
    assert_contains(error->message, message);
}

static void test_networkx(void)
{
    assert_graph("<key id='d2' for='edge' attr.name='mirror' attr.type='long'/>"
                 "<key id='d1' for='edge' attr.name='mirror' attr.type='boolean'/>"
                 "<key id='d0' for='edge' attr.name='label' attr.type='string'/>"
                 "<graph edgedefault='undirected'><node id='0'/><node id='(1, 2)'/>"
                 "<edge source='0' target='(1, 2)' id='0'><data key='d1'>True</data></edge>"
                 "<edge source='0' target='(1, 2)' id='1'><data key='d1'>False</data></edge>"
                 "<edge source='0' target='0' id='0'><data key='d2'>1</data></edge></graph>",
                 "0|(1, 2)", "0~1 0-1 0~0");
}

static void test_gephi(void)
{
    assert_graph("<key attr.name='label' attr.type='string' for='node' id='label'/>"
                 "<key attr.name='Mirror' attr.type='boolean' for='edge' id='m'>"
                 "<default>TRUE</default></key><graph edgedefault='directed'>"
                 "<edge source='b' target='a'/>"
                 "<node id='a'><data key='label'>Fish &amp; Chips</data></node>"
                 "<node id='b'><data key='label'> </data></node>"
                 "<edge source='a' target='b'><data key='m'> false </data></edge></graph>",
                 "Fish & Chips|b", "1~0 0-1");
}

static void test_yed(void)
{
    assert_graph("<key for='node' id='d6' yfiles.type='nodegraphics'/><graph id='G'>"
                 "<node id='n0'><data key='d6'><y:ShapeNode><y:NodeLabel hasText='false'/>"
                 "<y:NodeLabel>Upper\r\n  Café<y:LabelModel>x</y:LabelModel></y:NodeLabel>"
                 "</y:ShapeNode></data></node>"
                 "<node id='n1' yfiles.foldertype='group'><data key='d6'><y:GroupNode>"
                 "<y:NodeLabel>Group</y:NodeLabel></y:GroupNode></data><graph id='n1:'>"
                 "<node id='n1::n0'/><node id='n1::n1'/><edge source='n1::n0' target='n1::n1'/>"
                 "</graph></node><edge source='n0' target='n1::n1'/></graph>",
                 "Upper Café|n1::n0|n1::n1", "1-2 0-2");
}

#define PATH_OF_THREE "<edge source='n0' target='n1'/><edge source='n1' target='n2'/></graph>"

static void test_igraph(void)
{
    assert_graph("<key id='v_name' for='node' attr.name='name'/>"
                 "<key id='v_label' for='node' attr.name='label'/>"
                 "<key id='v_start' for='node' attr.name='start'/>"
                 "<key id='v_id' for='node' attr.name='id'/><graph id='G'>"
                 "<node id='n0'><data key='v_name'>Docks</data><data key='v_label'>None</data>"
                 "<data key='v_start'>Blue</data></node>"
                 "<node id='n1'><data key='v_name'>m</data><data key='v_label'>Market</data>"
                 "<data key='v_start'>None</data></node>"
                 "<node id='n2'><data key='v_id'>Hill</data><data key='v_start'>yellow</data>"
                 "</node>" PATH_OF_THREE,
                 "Docks|Market|Hill", "0-1 1-2");
}

static void test_gephi_names(void)
{
    assert_graph("<key id='v_name' for='node' attr.name='name'/><graph>"
                 "<key id='label' for='node' attr.name='Node Label'/>"
                 "<node id='n0'><data key='label'>n0</data><data key='v_name'>Docks</data></node>"
                 "<node id='n1'><data key='label'>None</data></node>"
                 "<node id='n2'><data key='label'>n2</data></node>" PATH_OF_THREE,
                 "Docks|None|n2", "0-1 1-2");
}

static void test_yed_markup(void)
{
    assert_graph("<key id='d5' for='node' attr.name='label'/><graph>"
                 "<node id='n0'><data key='d6'><y:ShapeNode><y:NodeLabel><![CDATA[<HTML><head>"
                 "<style>b{}</style></head><b>Ž</b>i&#382;kov<br>&amp;&nbsp;<p>caf&eacute;]]>"
                 "</y:NodeLabel></y:ShapeNode></data></node>"
                 "<node id='n1'><data key='d5' xml:space='preserve'/><data key='d6'><y:ShapeNode>"
                 "<y:NodeLabel visible='false'>Hidden</y:NodeLabel>"
                 "<y:NodeLabel xml:space='preserve'>a &lt;b&gt;\nc<y:LabelModel>\n</y:LabelModel>"
                 "</y:NodeLabel></y:ShapeNode></data></node>"
                 "<node id='n2'><data key='d4'><List><y:Label Text='Live'/></List></data>"
                 "</node>" PATH_OF_THREE,
                 "Žižkov & café|a <b> c|Live", "0-1 1-2");
}

static void test_foreign_attributes(void)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OddGraph) graph =
        read_body("<key id='style'/><key id='start'/>"
                  "<graph><node id='n0'><data key='style'>filled</data></node><node id='n1'>"
                  "<data key='style'>dashed</data></node><node id='n2'>"
                  "<data key='start'>1999</data></node>" PATH_OF_THREE,
                  warnings, NULL);
    g_assert_true(!graph->styles[0] && !graph->has_starts);
    g_assert_cmpuint(warnings->len, ==, 2);
    assert_contains((char *)warnings->pdata[0], "g.graphml:3: the attribute “style” is ignored");
    assert_contains((char *)warnings->pdata[1], "“1999”");

    g_autofree char *slip =
        g_strdup_printf("<key id='style'/>"
                        "<graph><node id='n0'><data key='style'>%s</data></node><node id='n1'>"
                        "<data key='style'>vilage</data></node><node id='n2'/>" PATH_OF_THREE,
                        odd_style_names[0]);
    assert_refused(slip, ODD_ERROR_INVALID, "there is no style “vilage”");
}

static void test_duplicates(void)
{
    assert_graph("<key id='k' attr.name='label'><default>Docks</default></key><graph>" TWO_NODES
                 "<node id='c'><data key='k'>Docks 2</data></node><node id='d'/>"
                 "<edge source='a' target='b'/><edge source='a' target='c'/>"
                 "<edge source='a' target='d'/></graph>",
                 "Docks|Docks 3|Docks 2|Docks 4", "0-1 0-2 0-3");
}

static void test_faults(void)
{
    static const char *const faults[][2] = {
        {"", "g.graphml:2: the file holds no <graph>"},
        {"<graph/>\n<graph/>", "g.graphml:4: the file holds a second graph"},
        {"<graph>\n<node/></graph>", "g.graphml:4: <node> lacks the attribute “id”"},
        {"<graph>" TWO_NODES "\n<node id='a'/></graph>", ":4: two nodes have the id “a”"},
        {"<graph>" TWO_NODES "\n<edge source='a' target='z'/></graph>", ":4: an edge ends at “z”"},
        {"<graph>" TWO_NODES "\n<edge source='a'/></graph>", ":4: <edge> lacks"},
        {"<graph>" TWO_NODES "\n<hyperedge/></graph>", ":4: a link joins two gates"},
        {"<graph>" TWO_NODES "</graph>", ":3: the graph is not connected: no edges lead from “a”"},
        {"<graph>" TWO_NODES "<edge source='a' target='b'>\n<data key='mirror'>maybe</data></edge>"
         "</graph>",
         ":4: “mirror” must be true or false, not “maybe”"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++)
        assert_refused(faults[i][0], ODD_ERROR_INVALID, faults[i][1]);
}

static void test_limits(void)
{
    assert_refused("<graph><node id='a'/></graph>", ODD_ERROR_LIMIT, "at least 2");

    g_autoptr(GString) loops = g_string_new("<graph>" TWO_NODES "<edge source='a' target='b'/>");
    for (int i = 0; i < ODD_MAX_GATES / 2; i++)
        g_string_append(loops, "<edge source='b' target='b'/>");
    assert_refused(g_string_append(loops, "</graph>")->str, ODD_ERROR_LIMIT,
                   "“b” would need 65 gates, and the limit is 64");

    g_autoptr(GString) nodes = g_string_new("<graph>");
    for (int i = 0; i <= ODD_MAX_QUARTERS; i++)
        g_string_append_printf(nodes, "<node id='%d'/>", i);
    assert_refused(g_string_append(nodes, "</graph>")->str, ODD_ERROR_LIMIT, "4096");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/graphml/reads-networkx-loops-and-parallel-edges", test_networkx);
    g_test_add_func("/graphml/reads-gephi-labels-and-defaults", test_gephi);
    g_test_add_func("/graphml/reads-yed-labels-and-groups", test_yed);
    g_test_add_func("/graphml/reads-igraph-names-and-unset-values", test_igraph);
    g_test_add_func("/graphml/name-beats-a-label-that-is-only-the-id", test_gephi_names);
    g_test_add_func("/graphml/yed-labels-lose-their-markup", test_yed_markup);
    g_test_add_func("/graphml/another-tools-attribute-is-a-warning", test_foreign_attributes);
    g_test_add_func("/graphml/numbers-duplicate-names", test_duplicates);
    g_test_add_func("/graphml/faults-name-line-and-cause", test_faults);
    g_test_add_func("/graphml/enforces-the-limits", test_limits);
    return g_test_run();
}
