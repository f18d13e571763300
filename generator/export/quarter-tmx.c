/* A quarter as a Tiled map: its picture in tile layers, and its exact geometry as objects. */
#include "generator/export/description.h"
#include "generator/export/markup.h"
#include "generator/export/quarter-tiles.h"
#include "generator/export/writers.h"
#include "shared/base/json-writer.h"
#include "shared/tmx/codec.h"
#include "shared/town/gate.h"

#include <json.h>

#define PIXELS ODD_QUARTER_TILE_PIXELS

/* How far a gate's rectangle reaches into its quarter, in metres. */
#define GATE_DEPTH 1.0

static const char *const tile_layer_names[ODD_N_TILE_LAYERS] = {"Ground", "Paving", "Blocked"};

/* From the bottom up. */
static const struct {
    OddList list;
    const char *name, *colour;
} object_layers[] = {
    {ODD_LIST_AREAS, "Areas", "#4d9e5c"},      {ODD_LIST_STREETS, "Streets", "#e9e6dc"},
    {ODD_LIST_SOLIDS, "Solids", "#262b33"},    {ODD_LIST_EDGES, "Path edges", "#1fb5c9"},
    {ODD_LIST_NODES, "Path nodes", "#1fb5c9"}, {ODD_LIST_ITEMS, "Items", "#d63a35"},
    {ODD_LIST_GATES, "Gates", "#f08a24"},
};

/* The keys of a description that an object's shape stands for, and those that are lengths. */
static const char *const shape_keys[] = {"at", "size", "azimuth", "from", "to", "kind", NULL};
static const char *const length_keys[] = {"height", "width", "offset", "sidewalk", NULL};

static void add_number(GString *out, const char *key, double value)
{
    g_string_append_printf(out, " %s=\"", key);
    g_autoptr(GString) digits = g_string_new(NULL);
    odd_json_hundredths(digits, llround(value * 100));
    g_string_append_printf(out, "%s\"", digits->str);
}

static const char *property_type(const char *name, json_object *value)
{
    if (json_object_is_type(value, json_type_boolean))
        return "bool";
    if (json_object_is_type(value, json_type_int))
        return json_object_get_int64(value) == json_object_get_int(value) &&
                       !g_strv_contains(length_keys, name)
                   ? "int"
                   : "float";
    return json_object_is_type(value, json_type_double) ? "float" : "string";
}

/* The members of an object within go by dotted names, and a list stays JSON. */
static void add_members(GString *out, const char *prefix, json_object *object, int depth)
{
    json_object_object_foreach(object, key, value)
    {
        g_autofree char *name = g_strconcat(prefix, key, NULL);
        if (json_object_is_type(value, json_type_object)) {
            g_autofree char *inner = g_strconcat(name, ".", NULL);
            add_members(out, inner, value, depth);
        } else if (!g_strv_contains(shape_keys, name)) {
            g_string_append_printf(out, "%*s<property", depth, "");
            odd_markup_attribute(out, "name", name);
            odd_markup_attribute(out, "type", property_type(name, value));
            odd_markup_attribute(out, "value", value ? json_object_get_string(value) : "null");
            g_string_append(out, "/>\n");
        }
    }
}

/* `description` is an open JSON object, which this closes. */
static void add_properties(GString *out, GString *description, int depth)
{
    odd_json_close(description, '}');
    json_object *members = json_tokener_parse(description->str);
    g_string_append_printf(out, "%*s<properties>\n", depth, "");
    add_members(out, "", members, depth + 1);
    g_string_append_printf(out, "%*s</properties>\n", depth, "");
    json_object_put(members);
}

typedef struct {
    enum {
        NOWHERE, /* an edge whose node is missing */
        POINT,
        LINE,
        RECTANGLE,
    } kind;
    OddVec at;   /* a rectangle turns about this corner */
    OddVec size; /* or the way to a line's other end */
    double azimuth;
} Shape;

static Shape rectangle(OddBox box)
{
    OddVec corners[4];
    odd_box_corners(&box, corners);
    double azimuth = odd_azimuth(odd_vec_scale(odd_vec_right(box.axis), -1));
    return (Shape){RECTANGLE, corners[0], odd_vec_scale(box.half, 2), azimuth};
}

static Shape line(OddPoint from, OddPoint to)
{
    OddVec at = odd_point_metres(from);
    return (Shape){LINE, at, odd_vec_sub(odd_point_metres(to), at)};
}

static Shape gate_shape(const OddQuarter *quarter, const OddGate *gate)
{
    OddVec centre = odd_vec_step(odd_gate_middle(quarter, gate), odd_compass_outward(gate->side),
                                 -GATE_DEPTH / 2);
    OddVec size = {odd_metres(gate->width), GATE_DEPTH};
    bool upright = gate->side == ODD_EAST || gate->side == ODD_WEST;
    return rectangle(odd_box(centre, upright ? odd_vec(size.y, size.x) : size, 0));
}

static Shape edge_shape(const OddQuarter *quarter, const OddEdge *edge)
{
    int a = odd_quarter_find(quarter, ODD_LIST_NODES, edge->a);
    int b = odd_quarter_find(quarter, ODD_LIST_NODES, edge->b);
    if (a < 0 || b < 0)
        return (Shape){NOWHERE};
    return line(g_array_index(quarter->nodes, OddNode, a).at,
                g_array_index(quarter->nodes, OddNode, b).at);
}

static Shape shape_of(const OddQuarter *quarter, OddList list, const void *object)
{
    switch (list) {
    case ODD_LIST_GATES:
        return gate_shape(quarter, object);
    case ODD_LIST_STREETS:
        return line(((const OddStreet *)object)->from, ((const OddStreet *)object)->to);
    case ODD_LIST_SOLIDS:
        return rectangle(odd_solid_box(object));
    case ODD_LIST_AREAS:
        return rectangle(odd_area_box(object));
    case ODD_LIST_ITEMS:
        return (Shape){POINT, odd_point_metres(((const OddItem *)object)->at)};
    case ODD_LIST_NODES:
        return (Shape){POINT, odd_point_metres(((const OddNode *)object)->at)};
    default:
        return edge_shape(quarter, object);
    }
}

static void add_object(GString *out, const OddExport *export, OddList list, guint index, guint id)
{
    const OddQuarter *quarter = odd_town_quarter(export->town, export->first);
    const OddObject *object = odd_quarter_object(quarter, list, index);
    Shape shape = shape_of(quarter, list, object);
    if (shape.kind == NOWHERE)
        return;
    g_string_append_printf(out, "  <object id=\"%u\" type=\"%s\"", id,
                           odd_object_word(list, object));
    add_number(out, "x", shape.at.x * PIXELS);
    add_number(out, "y", shape.at.y * PIXELS);
    if (shape.kind == RECTANGLE) {
        add_number(out, "width", shape.size.x * PIXELS);
        add_number(out, "height", shape.size.y * PIXELS);
        add_number(out, "rotation", shape.azimuth);
    }
    g_string_append(out, ">\n");

    g_autoptr(GString) description = g_string_new("{");
    odd_describe_object(description, export->town, export->atlas, export->first, list, index);
    add_properties(out, description, 3);
    if (shape.kind == POINT) {
        g_string_append(out, "   <point/>\n");
    } else if (shape.kind == LINE) {
        g_string_append(out, "   <polyline points=\"0,0 ");
        odd_json_hundredths(out, llround(shape.size.x * PIXELS * 100));
        g_autoptr(GString) y = g_string_new(NULL);
        odd_json_hundredths(y, llround(shape.size.y * PIXELS * 100));
        g_string_append_printf(out, ",%s\"/>\n", y->str);
    }
    g_string_append(out, "  </object>\n");
}

static void add_object_layers(GString *out, const OddExport *export, const OddQuarter *quarter)
{
    guint id = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(object_layers); i++) {
        OddList list = object_layers[i].list;
        g_string_append_printf(out, " <objectgroup id=\"%zu\" name=\"%s\" color=\"%s\">\n",
                               ODD_N_TILE_LAYERS + i + 1, object_layers[i].name,
                               object_layers[i].colour);
        for (guint index = 0; index < quarter->lists[list]->len; index++)
            add_object(out, export, list, index, ++id);
        g_string_append(out, " </objectgroup>\n");
    }
}

static void add_tile_layer(GString *out, const OddQuarter *quarter, OddTileLayer layer)
{
    OddTileGrid grid = odd_quarter_tiles(quarter, layer);
    g_string_append_printf(out,
                           " <layer id=\"%u\" name=\"%s\" width=\"%d\" height=\"%d\">\n"
                           "  <data encoding=\"csv\">",
                           layer + 1, tile_layer_names[layer], grid.width, grid.height);
    odd_tmx_encode(out, ODD_TMX_CSV, grid.cells, grid.width, grid.height, 2);
    g_string_append(out, "</data>\n </layer>\n");
    g_free(grid.cells);
}

static void add_tileset(GString *out, const char *picture)
{
    g_string_append_printf(out,
                           " <tileset firstgid=\"1\" name=\"Oddtown\" tilewidth=\"%d\" "
                           "tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n"
                           "  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n",
                           PIXELS, PIXELS, ODD_N_QUARTER_TILES, ODD_N_QUARTER_TILES, picture,
                           ODD_N_QUARTER_TILES * PIXELS, PIXELS);
    for (OddQuarterTile tile = 1; tile <= ODD_N_QUARTER_TILES; tile++)
        g_string_append_printf(out, "  <tile id=\"%u\" type=\"%s\"/>\n", tile - 1,
                               odd_quarter_tile_name(tile));
    g_string_append(out, " </tileset>\n");
}

static void add_head(GString *out, const OddExport *export, const OddQuarter *quarter)
{
    OddTileGrid size = odd_quarter_tile_size(quarter);
    g_string_append_printf(out,
                           "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                           "<map version=\"1.8\" orientation=\"orthogonal\" "
                           "renderorder=\"right-down\" width=\"%d\" height=\"%d\" tilewidth=\"%d\" "
                           "tileheight=\"%d\" infinite=\"0\" nextlayerid=\"%zu\" "
                           "nextobjectid=\"%u\">\n",
                           size.width, size.height, PIXELS, PIXELS,
                           ODD_N_TILE_LAYERS + G_N_ELEMENTS(object_layers) + 1,
                           odd_quarter_count_objects(quarter) + 1);
    g_autoptr(GString) description = g_string_new("{");
    odd_describe_quarter(description, export->town, export->first);
    add_properties(out, description, 1);
}

/* One that is there is left alone: the user may have painted over it. */
static bool provide_picture(const OddStyle *style, const char *name, const char *map,
                            GError **error)
{
    g_autofree char *folder = g_path_get_dirname(map);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) || odd_quarter_tileset_save(style, path, error);
}

GString *odd_export_tmx(const OddExport *export, GError **error)
{
    const OddQuarter *quarter = odd_town_quarter(export->town, export->first);
    const OddStyle *style = odd_town_quarter_style(export->town, quarter);
    g_autofree char *picture = odd_quarter_tileset_name(style);
    g_autoptr(GString) out = g_string_new(NULL);
    add_head(out, export, quarter);
    add_tileset(out, picture);
    for (OddTileLayer layer = 0; layer < ODD_N_TILE_LAYERS; layer++)
        add_tile_layer(out, quarter, layer);
    add_object_layers(out, export, quarter);
    g_string_append(out, "</map>\n");
    if (!odd_export_advance(export, export->first, out->len, error) ||
        !provide_picture(style, picture, export->path, error))
        return NULL;
    return g_steal_pointer(&out);
}
