#include "generator/town/graphml.h"

#include "generator/town/graphml-label.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/words.h"
#include "shared/base/xml.h"
#include "shared/town/fields.h"

/* An attribute of nodes or of edges, as <key> declares it. NetworkX declares one several times when
 * its values differ in type. */
typedef struct {
    GHashTable *ids;         /* the set of the keys' ids */
    const xmlNode *fallback; /* a <default>, or NULL */
    bool declared;           /* as every tool does, but not everybody who writes by hand */
} Attribute;

/* The elements and their texts belong to the document. */
typedef struct {
    Attribute label, name, style, pattern, start, mirror, door, own_styles;
    Attribute old_id;    /* in which igraph keeps the ids of a graph that it read */
    GPtrArray *warnings; /* the caller's, or NULL */
    const xmlNode *graph;
    GPtrArray *nodes, *edges; /* xmlNode */
    GHashTable *vertices;     /* from a node's id to its index plus one */
} Reading;

static void reading_clear(Reading *reading)
{
    g_hash_table_unref(reading->label.ids);
    g_hash_table_unref(reading->name.ids);
    g_hash_table_unref(reading->old_id.ids);
    g_hash_table_unref(reading->style.ids);
    g_hash_table_unref(reading->pattern.ids);
    g_hash_table_unref(reading->door.ids);
    g_hash_table_unref(reading->start.ids);
    g_hash_table_unref(reading->mirror.ids);
    g_hash_table_unref(reading->own_styles.ids);
    g_ptr_array_unref(reading->nodes);
    g_ptr_array_unref(reading->edges);
    g_hash_table_unref(reading->vertices);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

static bool declares(const xmlNode *key, const char *owner, const char *name)
{
    const char *id = odd_xml_attribute(key, "id");
    const char *called = odd_xml_attribute(key, "attr.name");
    const char *scope = odd_xml_attribute(key, "for");
    if (!id || (scope && !g_str_equal(scope, owner) && !g_str_equal(scope, "all")))
        return false;
    /* Gephi knows the label by its key's id, whatever that is called. */
    return odd_same_word(called ? called : id, name) ||
           (g_str_equal(name, "label") && g_str_equal(id, name));
}

static void add_keys(Attribute *attribute, const xmlNode *parent, const char *owner,
                     const char *name)
{
    ODD_XML_EACH (key, parent, "key") {
        if (!declares(key, owner, name))
            continue;
        g_hash_table_add(attribute->ids, (char *)odd_xml_attribute(key, "id"));
        if (!attribute->fallback)
            attribute->fallback = odd_xml_find(key->children, "default");
    }
}

static Attribute find_attribute(const xmlNode *root, const char *owner, const char *name)
{
    Attribute attribute = {g_hash_table_new(g_str_hash, g_str_equal), NULL};
    add_keys(&attribute, root, owner, name);
    ODD_XML_EACH (graph, root, "graph")
        add_keys(&attribute, graph, owner, name);
    /* Some writers use a name as its key, and declare nothing. */
    attribute.declared = g_hash_table_size(attribute.ids) > 0;
    if (!attribute.declared)
        g_hash_table_add(attribute.ids, (char *)name);
    return attribute;
}

/* igraph, whose keys begin with "v_", writes Python's or R's word for a text that is not set. */
static bool is_unset(const xmlNode *data, const char *key)
{
    g_autofree char *text = odd_xml_text(data);
    return g_str_has_prefix(key, "v_") && (g_str_equal(text, "None") || g_str_equal(text, "NA"));
}

/* The <data> in which this element gives the attribute, or NULL. */
static const xmlNode *find_data(const xmlNode *element, const Attribute *attribute)
{
    ODD_XML_EACH (data, element, "data") {
        const char *key = odd_xml_attribute(data, "key");
        if (key && g_hash_table_contains(attribute->ids, key) && !is_unset(data, key))
            return data;
    }
    return NULL;
}

/* Likewise, but with the key's <default> in place of NULL. */
static const xmlNode *find_value(const xmlNode *element, const Attribute *attribute)
{
    const xmlNode *data = find_data(element, attribute);
    return data ? data : attribute->fallback;
}

/* The text on one line, or NULL if there is none. */
static char *read_line(const xmlNode *element)
{
    g_autofree char *text = element ? odd_xml_text(element) : NULL;
    return odd_label_words(text);
}

/* Oddtown's own export marks a name whose spaces count. yEd marks every text so, but it also gives
 * each node a picture, which is a <data> with elements in it. */
static bool is_exact(const xmlNode *data)
{
    if (!data || xmlNodeGetSpacePreserve(data) != 1)
        return false;
    ODD_XML_EACH (other, data->parent, "data")
        if (xmlFirstElementChild(other))
            return false;
    return true;
}

static char *read_exactly(const xmlNode *data)
{
    if (!is_exact(data))
        return read_line(data);
    xmlChar *content = xmlNodeGetContent(data);
    char *exact = g_strdup((const char *)content);
    xmlFree(content);
    return exact;
}

static char *read_name(const Reading *reading, const xmlNode *node)
{
    char *name = read_line(find_data(node, &reading->name));
    return name ? name : read_line(find_data(node, &reading->old_id));
}

static char *read_label(const Reading *reading, xmlNode *node)
{
    const char *id = odd_xml_attribute(node, "id");
    g_autofree char *label = read_exactly(find_data(node, &reading->label));
    if (!label)
        label = odd_label_drawn(node);
    /* Gephi labels a node with its id for want of a label, even if it has a name. */
    char *name = !label || g_str_equal(label, id) ? read_name(reading, node) : NULL;
    if (name)
        return name;
    if (!label)
        label = read_line(reading->label.fallback);
    return label ? g_steal_pointer(&label) : g_strdup(id);
}

/* The second "Docks" becomes "Docks 2", unless another node is called that already. */
static char **read_names(const Reading *reading)
{
    guint count = reading->nodes->len;
    g_auto(GStrv) labels = g_new0(char *, count + 1);
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal); /* the last given */
    for (guint i = 0; i < count; i++) {
        labels[i] = read_label(reading, reading->nodes->pdata[i]);
        g_hash_table_insert(numbers, labels[i], GUINT_TO_POINTER(0));
    }

    char **names = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++) {
        guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, labels[i])) + 1;
        names[i] = g_strdup(labels[i]);
        for (; number > 1; number++) {
            g_free(names[i]);
            names[i] = g_strdup_printf("%s %u", labels[i], number);
            if (!g_hash_table_contains(numbers, names[i]))
                break;
        }
        g_hash_table_insert(numbers, labels[i], GUINT_TO_POINTER(number));
    }
    return names;
}

static bool add_node(Reading *reading, xmlNode *node, GError **error)
{
    const char *id = odd_xml_require_attribute(node, "id", error);
    if (!id)
        return false;
    if (!*id)
        return odd_xml_fail(node, error, ODD_ERROR_INVALID, _("a node's id may not be empty"));
    if (reading->nodes->len == ODD_MAX_QUARTERS)
        return odd_xml_fail(node, error, ODD_ERROR_LIMIT,
                            _("the graph has more nodes than the limit of %d quarters"),
                            ODD_MAX_QUARTERS);
    g_ptr_array_add(reading->nodes, node);
    if (!g_hash_table_insert(reading->vertices, (char *)id, GUINT_TO_POINTER(reading->nodes->len)))
        return odd_xml_fail(node, error, ODD_ERROR_INVALID, _("two nodes have the id “%s”"), id);
    return true;
}

/* A node that holds a graph is one of yEd's groups: its members are quarters, and it is none. */
static bool gather(Reading *reading, const xmlNode *graph, GError **error)
{
    const xmlNode *hyperedge = odd_xml_find(graph->children, "hyperedge");
    if (hyperedge)
        return odd_xml_fail(hyperedge, error, ODD_ERROR_INVALID,
                            _("a link joins two gates, so a hyperedge cannot be one"));
    ODD_XML_EACH (node, graph, "node") {
        const xmlNode *group = odd_xml_find(node->children, "graph");
        if (!(group ? gather(reading, group, error) : add_node(reading, node, error)))
            return false;
    }
    ODD_XML_EACH (edge, graph, "edge")
        g_ptr_array_add(reading->edges, edge);
    return true;
}

static bool read_end(const Reading *reading, const xmlNode *edge, const char *which, guint *vertex,
                     GError **error)
{
    const char *id = odd_xml_require_attribute(edge, which, error);
    if (!id)
        return false;
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(reading->vertices, id));
    *vertex = number - 1;
    return number ||
           odd_xml_fail(edge, error, ODD_ERROR_INVALID,
                        _("an edge ends at “%s”, which is a group or no node at all"), id);
}

/* No <data> is false. */
static bool read_truth(const xmlNode *data, const char *name, bool *truth, GError **error)
{
    static const char *const truths[] = {"true", "1", "1.0", "yes", NULL};
    static const char *const falsehoods[] = {"false", "0", "0.0", "no", "", NULL};

    g_autofree char *text = data ? odd_xml_text(data) : g_strdup("");
    g_autofree char *word = g_ascii_strdown(text, -1);
    *truth = g_strv_contains(truths, word);
    return *truth || g_strv_contains(falsehoods, word) ||
           odd_xml_fail(data, error, ODD_ERROR_INVALID, _("“%s” must be true or false, not “%s”"),
                        name, text);
}

static bool read_links(const Reading *reading, OddGraph *graph, GError **error)
{
    for (guint i = 0; i < reading->edges->len; i++) {
        const xmlNode *edge = reading->edges->pdata[i];
        const xmlNode *door = find_value(edge, &reading->door);
        OddGraphLink link = {0};
        if (!read_end(reading, edge, "source", &link.a, error) ||
            !read_end(reading, edge, "target", &link.b, error) ||
            !read_truth(find_value(edge, &reading->mirror), "mirror", &link.mirror, error) ||
            !read_truth(door, "door", &link.is_door, error))
            return false;
        graph->has_doors |= door != NULL;
        g_array_append_val(graph->links, link);
    }
    return true;
}

static bool read_own_styles(const Reading *reading, OddGraph *graph, GError **error)
{
    graph->own_styles = g_ptr_array_new_with_free_func((GDestroyNotify)odd_style_unref);
    const xmlNode *data = find_data(reading->graph, &reading->own_styles);
    if (!data)
        return true;
    char *json = odd_xml_text(data);
    g_autoptr(GBytes) text = g_bytes_new_take(json, strlen(json));
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, "styles", NULL);
    odd_styles_read(reader, graph->own_styles);
    g_autoptr(GError) cause = NULL;
    return odd_json_reader_finish(reader, &cause) ||
           odd_xml_fail(data, error, cause->code, "%s", cause->message);
}

/* A declared attribute that has none of Oddtown's words anywhere belongs to another tool. */
static void warn_of_foreign(const Reading *reading, const char *attribute, const xmlNode *data)
{
    g_autofree char *value = read_line(data);
    g_autoptr(GError) warning = NULL;
    odd_xml_fail(data, &warning, ODD_ERROR_INVALID,
                 _("the attribute “%s” is ignored: its values, such as “%s”, seem to be another "
                   "tool's"),
                 attribute, value);
    if (reading->warnings)
        g_ptr_array_add(reading->warnings, g_strdup(warning->message));
}

static bool read_styles(const Reading *reading, OddGraph *graph, GError **error)
{
    graph->styles = g_new0(const char *, graph->n_vertices);
    const xmlNode *unknown = NULL;
    bool any = false;
    for (guint i = 0; i < graph->n_vertices; i++) {
        const xmlNode *data = find_value(reading->nodes->pdata[i], &reading->style);
        g_autofree char *words = read_line(data);
        if (!words)
            continue;
        g_autofree char *name = read_exactly(data);
        g_autofree char *lower = g_ascii_strdown(words, -1);
        const OddStyle *style = odd_styles_find(graph->own_styles, name);
        style = style ? style : odd_style_builtin(lower);
        graph->styles[i] = style ? style->name : NULL;
        any = any || style;
        unknown = unknown || style ? unknown : data;
    }
    if (unknown && (any || !reading->style.declared)) {
        g_autofree char *name = read_line(unknown);
        return odd_xml_fail(unknown, error, ODD_ERROR_INVALID, _("there is no style “%s”"), name);
    }
    if (unknown)
        warn_of_foreign(reading, "style", unknown);
    return true;
}

static bool read_patterns(const Reading *reading, OddGraph *graph, GError **error)
{
    graph->patterns = g_new0(OddPattern, graph->n_vertices);
    const xmlNode *unknown = NULL;
    bool any = false;
    for (guint i = 0; i < graph->n_vertices; i++) {
        const xmlNode *data = find_value(reading->nodes->pdata[i], &reading->pattern);
        g_autofree char *name = read_line(data);
        /* A graph holds none of a real place, so such a quarter is built by its style. */
        if (g_strcmp0(name, odd_pattern_name(ODD_PATTERN_IMPORTED)) == 0)
            continue;
        graph->patterns[i] = odd_word_index(odd_pattern_names, name) + 1;
        any = any || graph->patterns[i];
        unknown = unknown || graph->patterns[i] || !name ? unknown : data;
    }
    if (unknown && (any || !reading->pattern.declared)) {
        g_autofree char *name = read_line(unknown);
        return odd_xml_fail(unknown, error, ODD_ERROR_INVALID, _("there is no pattern “%s”"), name);
    }
    if (unknown)
        warn_of_foreign(reading, "pattern", unknown);
    return true;
}

static bool read_starts(const Reading *reading, OddGraph *graph, GError **error)
{
    bool found[ODD_N_SIDES] = {false};
    const xmlNode *unknown = NULL;
    for (guint i = 0; i < graph->n_vertices; i++) {
        const xmlNode *data = find_data(reading->nodes->pdata[i], &reading->start);
        g_autofree char *name = read_line(data);
        int side = odd_word_index(odd_side_names, name);
        if (side < 0) {
            unknown = unknown || !name ? unknown : data;
            continue;
        }
        if (found[side])
            return odd_xml_fail(data, error, ODD_ERROR_INVALID, _("two nodes have the start “%s”"),
                                name);
        found[side] = true;
        graph->starts[side] = i;
    }
    if (unknown && (found[ODD_BLUE] || found[ODD_YELLOW] || !reading->start.declared)) {
        g_autofree char *name = read_line(unknown);
        return odd_xml_fail(unknown, error, ODD_ERROR_INVALID,
                            _("“start” must be blue or yellow, not “%s”"), name);
    }
    if (unknown)
        warn_of_foreign(reading, "start", unknown);
    graph->has_starts = found[ODD_BLUE];
    return found[ODD_BLUE] == found[ODD_YELLOW] ||
           odd_xml_fail(reading->graph, error, ODD_ERROR_INVALID,
                        _("only one side has a start; give both one, or neither"));
}

static bool check_shape(const Reading *reading, const OddGraph *graph, GError **error)
{
    guint count = graph->n_vertices;
    g_autoptr(OddAdjacency) adjacency = odd_adjacency_new(graph);
    g_autofree guint *order = g_new(guint, count);
    g_autofree guint *hops = g_new0(guint, count);
    odd_adjacency_walk(adjacency, 0, count, order, hops);
    for (guint vertex = 0; vertex < count; vertex++) {
        const xmlNode *node = reading->nodes->pdata[vertex];
        guint degree = odd_adjacency_degree(adjacency, vertex);
        if (degree > ODD_MAX_GATES)
            return odd_xml_fail(node, error, ODD_ERROR_LIMIT,
                                _("“%s” would need %u gates, and the limit is %d"),
                                graph->names[vertex], degree, ODD_MAX_GATES);
        if (!hops[vertex])
            return odd_xml_fail(node, error, ODD_ERROR_INVALID,
                                _("the graph is not connected: no edges lead from “%s” to “%s”"),
                                graph->names[0], graph->names[vertex]);
    }
    return true;
}

static bool gather_only_graph(Reading *reading, const xmlNode *root, GError **error)
{
    const xmlNode *graph = odd_xml_find(root->children, "graph");
    if (!graph)
        return odd_xml_fail(root, error, ODD_ERROR_INVALID, _("the file holds no <graph>"));
    const xmlNode *second = odd_xml_find(graph->next, "graph");
    if (second)
        return odd_xml_fail(second, error, ODD_ERROR_INVALID,
                            _("the file holds a second graph, and a town is made from one"));
    reading->graph = graph;
    if (!gather(reading, graph, error))
        return false;
    return reading->nodes->len >= ODD_MIN_QUARTERS ||
           odd_xml_fail(graph, error, ODD_ERROR_LIMIT, _("a town needs at least %d nodes"),
                        ODD_MIN_QUARTERS);
}

OddGraph *odd_graph_read(GBytes *text, const char *name, GPtrArray *warnings, GError **error)
{
    g_autoptr(xmlDoc) document = odd_xml_read(text, name, "graphml", error);
    if (!document)
        return NULL;
    const xmlNode *root = xmlDocGetRootElement(document);
    g_auto(Reading) reading = {
        .label = find_attribute(root, "node", "label"),
        .name = find_attribute(root, "node", "name"),
        .old_id = find_attribute(root, "node", "id"),
        .style = find_attribute(root, "node", "style"),
        .pattern = find_attribute(root, "node", "pattern"),
        .door = find_attribute(root, "edge", "door"),
        .start = find_attribute(root, "node", "start"),
        .mirror = find_attribute(root, "edge", "mirror"),
        .own_styles = find_attribute(root, "graph", "styles"),
        .warnings = warnings,
        .nodes = g_ptr_array_new(),
        .edges = g_ptr_array_new(),
        .vertices = g_hash_table_new(g_str_hash, g_str_equal),
    };
    if (!gather_only_graph(&reading, root, error))
        return NULL;

    g_autoptr(OddGraph) graph = odd_graph_new(reading.nodes->len);
    graph->names = read_names(&reading);
    if (!read_links(&reading, graph, error) || !check_shape(&reading, graph, error) ||
        !read_own_styles(&reading, graph, error) || !read_styles(&reading, graph, error) ||
        !read_patterns(&reading, graph, error) || !read_starts(&reading, graph, error))
        return NULL;
    return g_steal_pointer(&graph);
}

OddGraph *odd_graph_load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_MAP_BYTES, error);
    return text ? odd_graph_read(text, path, warnings, error) : NULL;
}
