/* A quarter as a Tiled map: its picture in tile layers, and its exact geometry as objects. */
#include "generator/export/description.h"
#include "generator/export/markup.h"
#include "generator/export/quarter-tiles.h"
#include "generator/export/writers.h"
#include "shared/base/json-writer.h"
#include "shared/tmx/codec.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"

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
static const char *const shape_keys[] = {"at",   "size", "azimuth", "outline", "holes",
                                         "from", "via",  "to",      "kind",    NULL};
static const char *const length_keys[] = {"height", "width", "offset", "sidewalk", NULL};

static void add_digits(GString *out, double value)
{
    g_autoptr(GString) digits = g_string_new(NULL);
    odd_json_hundredths(digits, llround(value * 100));
    g_string_append(out, digits->str);
}

static void add_number(GString *out, const char *key, double value)
{
    g_string_append_printf(out, " %s=\"", key);
    add_digits(out, value);
    g_string_append_c(out, '"');
}

static const char *property_type(const char *name, json_object *value)
{
    if (g_str_equal(name, "colour"))
        return "color";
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

static void add_place(GString *out, OddVec at)
{
    add_number(out, "x", at.x * PIXELS);
    add_number(out, "y", at.y * PIXELS);
}

/* A <polygon> or a <polyline>, with its points counted from `origin`. */
static void add_points(GString *out, const char *element, OddRing points, OddVec origin)
{
    g_string_append_printf(out, "   <%s points=\"", element);
    for (guint i = 0; i < points.count; i++) {
        OddVec at = odd_vec_scale(odd_vec_sub(points.points[i], origin), PIXELS);
        add_digits(g_string_append(out, i ? " " : ""), at.x);
        add_digits(g_string_append_c(out, ','), at.y);
    }
    g_string_append(out, "\"/>\n");
}

/* An object's shape in the two parts that TMX has for it. */
typedef struct {
    GString *attributes, *element;
} Shape;

static void shape_rectangle(Shape shape, OddBox box)
{
    OddVec corners[4];
    odd_box_corners(&box, corners);
    add_place(shape.attributes, corners[0]);
    add_number(shape.attributes, "width", 2 * box.half.x * PIXELS);
    add_number(shape.attributes, "height", 2 * box.half.y * PIXELS);
    add_number(shape.attributes, "rotation",
               odd_azimuth(odd_vec_scale(odd_vec_right(box.axis), -1)));
}

static void shape_points(Shape shape, const char *element, OddRing points)
{
    add_place(shape.attributes, points.points[0]);
    add_points(shape.element, element, points, points.points[0]);
}

static void shape_point(Shape shape, OddPoint at)
{
    add_place(shape.attributes, odd_point_metres(at));
    g_string_append(shape.element, "   <point/>\n");
}

/* Ring 0 is the outline, and the others are its holes. Each turns about the footprint's centre. */
static void shape_ring(Shape shape, const OddFootprint *footprint, guint ring)
{
    g_autoptr(OddPolygon) polygon = odd_footprint_local_polygon(footprint);
    add_place(shape.attributes, odd_point_metres(footprint->at));
    add_number(shape.attributes, "rotation", footprint->azimuth / 100.0);
    add_points(shape.element, "polygon", odd_polygon_ring(polygon, ring), odd_vec(0, 0));
}

/* That of a gate in the rim stays upright. */
static void shape_gate(Shape shape, const OddQuarter *quarter, const OddGate *gate)
{
    OddVec centre =
        odd_vec_step(odd_gate_middle(quarter, gate), odd_gate_outward(gate), -GATE_DEPTH / 2);
    OddVec size = {odd_metres(gate->width), GATE_DEPTH};
    bool is_tall = !gate->is_door && (gate->side == ODD_EAST || gate->side == ODD_WEST);
    shape_rectangle(shape, odd_box(centre, is_tall ? odd_vec(size.y, size.x) : size,
                                   gate->is_door ? odd_gate_azimuth(gate) : 0));
}

static void shape_street(Shape shape, const OddStreet *street)
{
    guint count = odd_street_count_points(street);
    g_autofree OddVec *points = g_new(OddVec, count);
    for (guint i = 0; i < count; i++)
        points[i] = odd_street_point(street, i);
    if (street->name)
        odd_markup_attribute(shape.attributes, "name", street->name);
    shape_points(shape, "polyline", (OddRing){points, count});
}

/* An edge whose node is missing gets none. */
static void shape_edge(Shape shape, const OddQuarter *quarter, const OddEdge *edge)
{
    int a = odd_quarter_find(quarter, ODD_LIST_NODES, edge->a);
    int b = odd_quarter_find(quarter, ODD_LIST_NODES, edge->b);
    if (a < 0 || b < 0)
        return;
    OddVec ends[] = {odd_point_metres(g_array_index(quarter->nodes, OddNode, a).at),
                     odd_point_metres(g_array_index(quarter->nodes, OddNode, b).at)};
    shape_points(shape, "polyline", (OddRing){ends, 2});
}

static void shape_object(Shape shape, const OddQuarter *quarter, OddList list,
                         const OddAnyObject *any)
{
    const OddFootprint *footprint = odd_object_footprint(list, &any->object);
    if (footprint && footprint->outline)
        shape_ring(shape, footprint, 0);
    else if (footprint)
        shape_rectangle(shape, odd_footprint_box(footprint));
    else if (list == ODD_LIST_GATES)
        shape_gate(shape, quarter, &any->gate);
    else if (list == ODD_LIST_STREETS)
        shape_street(shape, &any->street);
    else if (list == ODD_LIST_EDGES)
        shape_edge(shape, quarter, &any->edge);
    else
        shape_point(shape, list == ODD_LIST_ITEMS ? any->item.at : any->node.at);
}

static guint count_holes(OddList list, const OddObject *object)
{
    const OddFootprint *footprint = odd_object_footprint(list, object);
    return footprint && footprint->holes ? footprint->holes->len : 0;
}

/* Tiled's polygons have no holes, so each hole is an object too: `ring` is 0 for the object itself.
 */
static void add_object(GString *out, const OddExport *export, OddList list, guint index, guint ring,
                       guint id)
{
    const OddQuarter *quarter = odd_town_quarter(export->town, export->first);
    const OddObject *object = odd_quarter_object(quarter, list, index);
    g_autoptr(GString) attributes = g_string_new(NULL);
    g_autoptr(GString) element = g_string_new(NULL);
    g_autoptr(GString) description = g_string_new("{");
    if (ring > 0) {
        shape_ring((Shape){attributes, element}, odd_object_footprint(list, object), ring);
        odd_json_int_member(description, "of", object->id);
    } else {
        shape_object((Shape){attributes, element}, quarter, list, (const OddAnyObject *)object);
        odd_describe_object(description, export->town, export->atlas, export->first, list, index);
    }
    if (attributes->len == 0)
        return;
    g_string_append_printf(out, "  <object id=\"%u\" type=\"%s\"%s>\n", id,
                           ring > 0 ? "hole" : odd_object_word(list, object), attributes->str);
    add_properties(out, description, 3);
    g_string_append_printf(out, "%s  </object>\n", element->str);
}

/* Returns the last id that it gave. */
static guint add_object_layers(GString *out, const OddExport *export, const OddQuarter *quarter)
{
    guint id = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(object_layers); i++) {
        OddList list = object_layers[i].list;
        g_string_append_printf(out, " <objectgroup id=\"%zu\" name=\"%s\" color=\"%s\">\n",
                               ODD_N_TILE_LAYERS + i + 1, object_layers[i].name,
                               object_layers[i].colour);
        for (guint index = 0; index < quarter->lists[list]->len; index++)
            for (guint ring = 0;
                 ring <= count_holes(list, odd_quarter_object(quarter, list, index)); ring++)
                add_object(out, export, list, index, ring, ++id);
        g_string_append(out, " </objectgroup>\n");
    }
    return id;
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

static void add_head(GString *out, const OddExport *export, const OddQuarter *quarter,
                     guint last_id)
{
    OddTileGrid size = odd_quarter_tile_size(quarter);
    g_string_append_printf(out,
                           "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                           "<map version=\"1.8\" orientation=\"orthogonal\" "
                           "renderorder=\"right-down\" width=\"%d\" height=\"%d\" tilewidth=\"%d\" "
                           "tileheight=\"%d\" infinite=\"0\" nextlayerid=\"%zu\" "
                           "nextobjectid=\"%u\">\n",
                           size.width, size.height, PIXELS, PIXELS,
                           ODD_N_TILE_LAYERS + G_N_ELEMENTS(object_layers) + 1, last_id + 1);
    g_autoptr(GString) description = g_string_new("{");
    odd_describe_quarter(description, export->town, export->first);
    odd_describe_credit(description, export->town);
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
    g_autoptr(GString) objects = g_string_new(NULL);
    add_head(out, export, quarter, add_object_layers(objects, export, quarter));
    add_tileset(out, picture);
    for (OddTileLayer layer = 0; layer < ODD_N_TILE_LAYERS; layer++)
        add_tile_layer(out, quarter, layer);
    g_string_append_printf(out, "%s</map>\n", objects->str);
    if (!odd_export_advance(export, export->first, out->len, error) ||
        !provide_picture(style, picture, export->path, error))
        return NULL;
    return g_steal_pointer(&out);
}
