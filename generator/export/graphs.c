/* The town graph and the path-graph, with the attributes that docs/export.md lists. */
#include "generator/export/description.h"
#include "generator/export/graph-syntax.h"
#include "generator/export/placement.h"
#include "generator/export/writers.h"
#include "shared/base/json-writer.h"
#include "shared/town/fields.h"
#include "shared/town/gate.h"

/* Graphviz's points, for a metre of a path-graph and for a step of the town's schematic. */
#define POINTS_PER_METRE 4
#define POINTS_PER_STEP 200

#define MIRROR_DRAWING "style=dashed"

enum {
    GRAPH_LABEL,
    GRAPH_CREDIT,
    GRAPH_PROPERTIES,
    NODE_X,
    NODE_Y,
    NODE_PROPERTIES,
    EDGE_MIRROR,
    EDGE_DOOR,
    EDGE_LINK,
    EDGE_PROPERTIES,
    N_COMMON_KEYS,
};

enum {
    TOWN_STYLES = N_COMMON_KEYS,
    QUARTER_LABEL,
    QUARTER_STYLE,
    QUARTER_PATTERN,
    QUARTER_START,
    QUARTER_WIDTH,
    QUARTER_HEIGHT,
    LINK_SOURCE_GATE,
    LINK_TARGET_GATE,
};

enum {
    PATH_QUARTER = N_COMMON_KEYS,
    PATH_QUARTER_NAME,
    PATH_NODE,
    PATH_LENGTH,
};

#define COMMON_KEYS                                                                                \
    [GRAPH_LABEL] = {ODD_OF_GRAPH, "name", "string", "label"},                                     \
    [GRAPH_CREDIT] = {ODD_OF_GRAPH, "credit", "string"},                                           \
    [GRAPH_PROPERTIES] = {ODD_OF_GRAPH, "properties", "string"},                                   \
    [NODE_X] = {ODD_OF_NODE, "x", "double"}, [NODE_Y] = {ODD_OF_NODE, "y", "double"},              \
    [NODE_PROPERTIES] = {ODD_OF_NODE, "properties", "string"},                                     \
    [EDGE_MIRROR] = {ODD_OF_EDGE, "mirror", "boolean"},                                            \
    [EDGE_DOOR] = {ODD_OF_EDGE, "door", "boolean"}, [EDGE_LINK] = {ODD_OF_EDGE, "link", "int"},    \
    [EDGE_PROPERTIES] = {ODD_OF_EDGE, "properties", "string"}

static const OddGraphKey town_keys[ODD_MAX_GRAPH_KEYS + 1] = {
    COMMON_KEYS,
    [TOWN_STYLES] = {ODD_OF_GRAPH, "styles", "string"},
    [QUARTER_LABEL] = {ODD_OF_NODE, "label", "string"},
    [QUARTER_STYLE] = {ODD_OF_NODE, "style", "string", "quarter_style"},
    [QUARTER_PATTERN] = {ODD_OF_NODE, "pattern", "string"},
    [QUARTER_START] = {ODD_OF_NODE, "start", "string", "quarter_start"},
    [QUARTER_WIDTH] = {ODD_OF_NODE, "width", "double", "quarter_width"},
    [QUARTER_HEIGHT] = {ODD_OF_NODE, "height", "double", "quarter_height"},
    [LINK_SOURCE_GATE] = {ODD_OF_EDGE, "source_gate", "int"},
    [LINK_TARGET_GATE] = {ODD_OF_EDGE, "target_gate", "int"},
};

static const OddGraphKey path_keys[ODD_MAX_GRAPH_KEYS + 1] = {
    COMMON_KEYS,
    [PATH_QUARTER] = {ODD_OF_NODE, "quarter", "int"},
    [PATH_QUARTER_NAME] = {ODD_OF_NODE, "quarter_name", "string"},
    [PATH_NODE] = {ODD_OF_NODE, "node", "int", "node_id"},
    [PATH_LENGTH] = {ODD_OF_EDGE, "length", "double"},
};

typedef struct {
    const OddExport *export;
    const OddGraphSyntax *syntax;
    const OddGraphKey *keys;
    GString *out;
    GPtrArray *texts; /* those of the element in hand */
} Writing;

/* This and the next return a text that lasts until the element is added. */
G_GNUC_PRINTF(2, 3) static const char *text(const Writing *writing, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *result = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(writing->texts, result);
    return result;
}

static const char *number(const Writing *writing, double value)
{
    g_autoptr(GString) digits = g_string_new(NULL);
    odd_json_number(digits, value, 6);
    return text(writing, "%s", digits->str);
}

/* Graphviz's y grows upward. */
static const char *position(const Writing *writing, OddVec at, double scale)
{
    return text(writing, "pos=\"%ld,%ld\"", lround(at.x * scale), lround(-at.y * scale));
}

static void add(const Writing *writing, const OddGraphElement *element)
{
    writing->syntax->add(writing->out, writing->keys, element);
    g_ptr_array_set_size(writing->texts, 0);
}

static OddGraphElement link_element(const Writing *writing, const OddLink *link)
{
    return (OddGraphElement){
        ODD_OF_EDGE,
        text(writing, "link-%d", link->id),
        .values = {[EDGE_MIRROR] = link->mirror ? "true" : "false",
                   [EDGE_DOOR] = odd_link_has_door(writing->export->town, link) ? "true" : "false",
                   [EDGE_LINK] = text(writing, "%d", link->id),
                   [EDGE_PROPERTIES] = link->extras.properties},
        .drawing = link->mirror ? MIRROR_DRAWING : NULL,
    };
}

/* The town graph */

static const char *quarter_drawing(const Writing *writing, const OddQuarter *quarter)
{
    const OddId *starts = writing->export->town->starts.quarters;
    const char *fill = starts[ODD_BLUE] == quarter->id     ? "lightskyblue"
                       : starts[ODD_YELLOW] == quarter->id ? "gold"
                                                           : "white";
    const char *look = text(writing, "shape=box, style=\"rounded,filled\", fillcolor=%s", fill);
    if (!quarter->has_schematic)
        return look;
    return text(writing, "%s, %s", look,
                position(writing, odd_point_metres(quarter->schematic), POINTS_PER_STEP));
}

static void add_quarter(const Writing *writing, guint index)
{
    const OddTown *town = writing->export->town;
    const OddQuarter *quarter = odd_town_quarter(town, index);
    OddGraphElement node = {
        ODD_OF_NODE,
        text(writing, "%d", quarter->id),
        .values = {[QUARTER_LABEL] = quarter->name,
                   [QUARTER_STYLE] = odd_town_quarter_style(town, quarter)->name,
                   [QUARTER_PATTERN] = odd_pattern_name(quarter->pattern),
                   [QUARTER_START] = odd_starting_side(town, quarter),
                   [QUARTER_WIDTH] = number(writing, odd_metres(quarter->size.x)),
                   [QUARTER_HEIGHT] = number(writing, odd_metres(quarter->size.y)),
                   [NODE_PROPERTIES] = quarter->extras.properties},
        .drawing = quarter_drawing(writing, quarter),
    };
    if (quarter->has_schematic) {
        node.values[NODE_X] = number(writing, odd_metres(quarter->schematic.x));
        node.values[NODE_Y] = number(writing, odd_metres(quarter->schematic.y));
    }
    add(writing, &node);
}

static void add_link(const Writing *writing, const OddLink *link)
{
    OddGraphElement edge = link_element(writing, link);
    edge.ends[0] = text(writing, "%d", link->a.quarter);
    edge.ends[1] = text(writing, "%d", link->b.quarter);
    edge.values[LINK_SOURCE_GATE] = text(writing, "%d", link->a.gate);
    edge.values[LINK_TARGET_GATE] = text(writing, "%d", link->b.gate);
    add(writing, &edge);
}

/* The town's own styles as a JSON list, or NULL if it has none. */
static const char *own_styles(const Writing *writing)
{
    const GPtrArray *styles = writing->export->town->styles;
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < styles->len; i++)
        odd_json_raw(list, ((const OddStyle *)styles->pdata[i])->json);
    return styles->len ? text(writing, "[%s]", list->str) : NULL;
}

/* The path-graph */

static const char *node_id(const Writing *writing, OddId quarter, OddId node)
{
    return text(writing, "%d:%d", quarter, node);
}

static OddVec node_place(const OddQuarter *quarter, OddId node)
{
    int index = odd_quarter_find(quarter, ODD_LIST_NODES, node);
    return odd_point_metres(g_array_index(quarter->nodes, OddNode, index).at);
}

static void add_paths(const Writing *writing, guint index, OddVec corner)
{
    const OddQuarter *quarter = odd_town_quarter(writing->export->town, index);
    ODD_EACH (const OddNode, node, quarter->nodes) {
        OddVec at = odd_point_metres(node->at);
        const char *place = position(writing, odd_vec_add(corner, at), POINTS_PER_METRE);
        add(writing, &(OddGraphElement){
                         ODD_OF_NODE,
                         node_id(writing, quarter->id, node->id),
                         .values = {[PATH_QUARTER] = text(writing, "%d", quarter->id),
                                    [PATH_QUARTER_NAME] = quarter->name,
                                    [PATH_NODE] = text(writing, "%d", node->id),
                                    [NODE_X] = number(writing, at.x),
                                    [NODE_Y] = number(writing, at.y),
                                    [NODE_PROPERTIES] = node->extras.properties},
                         .drawing = text(writing, "shape=point, %s", place),
                     });
    }
    for (guint i = 0; i < quarter->edges->len; i++) {
        const OddEdge *edge = &g_array_index(quarter->edges, OddEdge, i);
        double length =
            odd_vec_distance(node_place(quarter, edge->a), node_place(quarter, edge->b));
        add(writing,
            &(OddGraphElement){
                ODD_OF_EDGE,
                text(writing, "edge-%d-%u", quarter->id, i + 1),
                {node_id(writing, quarter->id, edge->a), node_id(writing, quarter->id, edge->b)},
                {[PATH_LENGTH] = number(writing, length),
                 [EDGE_PROPERTIES] = edge->extras.properties},
            });
    }
}

/* A link joins the nodes of its two gates, if the export has both. */
static void add_crossing(const Writing *writing, const OddLink *link)
{
    const OddExport *export = writing->export;
    OddGraphElement edge = link_element(writing, link);
    double length = 0;
    for (int i = 0; i < 2; i++) {
        OddLinkEnd end = i ? link->b : link->a;
        guint index = odd_atlas_find_quarter(export->atlas, end.quarter);
        if (index < export->first || index >= export->end)
            return;
        const OddQuarter *quarter = odd_town_quarter(export->town, index);
        const OddGate *gate = odd_town_find_gate(export->town, end);
        edge.ends[i] = node_id(writing, quarter->id, gate->node);
        length += odd_vec_distance(node_place(quarter, gate->node), odd_gate_middle(quarter, gate));
    }
    edge.values[PATH_LENGTH] = number(writing, length);
    edge.drawing = link->mirror ? "color=gray, " MIRROR_DRAWING : "color=gray";
    add(writing, &edge);
}

GString *odd_export_graph(const OddExport *export, GError **error)
{
    const OddTown *town = export->town;
    bool paths = export->options->paths;
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autofree OddVec *corners = odd_place_quarters(town, export->atlas);
    Writing writing = {
        export, export->options->format == ODD_EXPORT_DOT ? &odd_dot_syntax : &odd_graphml_syntax,
        paths ? path_keys : town_keys, out, texts};

    OddGraphElement graph = {ODD_OF_GRAPH, paths ? "paths" : "town",
                             .values = {[GRAPH_LABEL] = town->name,
                                        [GRAPH_CREDIT] = town->credit,
                                        [GRAPH_PROPERTIES] = town->extras.properties}};
    if (!paths)
        graph.values[TOWN_STYLES] = own_styles(&writing);
    writing.syntax->begin(out, writing.keys, &graph);
    for (guint i = export->first; i < export->end; i++) {
        if (paths)
            add_paths(&writing, i, corners[i]);
        else
            add_quarter(&writing, i);
        if (!odd_export_advance(export, i, out->len, error))
            return NULL;
    }
    ODD_EACH (const OddLink, link, town->links)
        (paths ? add_crossing : add_link)(&writing, link);
    g_string_append(out, writing.syntax->ending);
    return g_steal_pointer(&out);
}
