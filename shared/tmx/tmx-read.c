#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/tmx/codec.h"
#include "shared/tmx/links.h"
#include "shared/tmx/reader.h"

static void gather(const xmlNode *parent, GPtrArray *layers, GPtrArray *objects)
{
    ODD_TMX_EACH_CHILD (element, parent) {
        if (g_strv_contains(odd_tmx_layer_elements, (const char *)element->name))
            g_ptr_array_add(layers, element);
        if (odd_xml_is(element, "group"))
            gather(element, layers, objects);
        if (odd_xml_is(element, "objectgroup"))
            ODD_XML_EACH (object, element, "object")
                g_ptr_array_add(objects, object);
    }
}

/* Numbers those that have no id or a taken one, in the order in which Tiled would. */
static void give_ids(OddTmxReader *reader, const GPtrArray *elements, const char *counter)
{
    xmlNode *root = odd_tmx_root(reader->map);
    gint64 stated = odd_tmx_int(reader, root, counter, 0, ODD_TMX_MAX_ID, 0);
    gint64 next = MAX(stated, 1);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) lacking = g_ptr_array_new();
    for (guint i = 0; i < elements->len; i++) {
        gint64 id = odd_tmx_int(reader, elements->pdata[i], "id", 0, ODD_TMX_MAX_ID - 1, 0);
        next = MAX(next, id + 1);
        if (id == 0 || !g_hash_table_add(taken, GINT_TO_POINTER(id)))
            g_ptr_array_add(lacking, elements->pdata[i]);
    }
    if (!odd_tmx_claim(reader, root, (guint64)lacking->len * ODD_XML_ATTRIBUTE_BYTES))
        return;
    for (guint i = 0; i < lacking->len; i++)
        odd_tmx_set_number(lacking->pdata[i], "id", (double)next++);
    if (next != stated)
        odd_tmx_set_number(root, counter, (double)next);
}

/* Where the cells in a layer's <data>, or in one of its chunks, belong. */
static OddTmxRect area_of(OddTmxReader *reader, const OddTmxLayer *layer, const xmlNode *element)
{
    if (!odd_xml_is(element, "chunk"))
        return (OddTmxRect){0, 0, MIN(layer->width, ODD_TMX_FARTHEST_CELL),
                            MIN(layer->height, ODD_TMX_FARTHEST_CELL)};
    OddTmxRect area;
    area.x =
        (int)odd_tmx_int(reader, element, "x", -ODD_TMX_FARTHEST_CELL, ODD_TMX_FARTHEST_CELL, 0);
    area.y =
        (int)odd_tmx_int(reader, element, "y", -ODD_TMX_FARTHEST_CELL, ODD_TMX_FARTHEST_CELL, 0);
    area.width = odd_tmx_size(reader, element, "width", ODD_TMX_FARTHEST_CELL);
    area.height = odd_tmx_size(reader, element, "height", ODD_TMX_FARTHEST_CELL);
    return area;
}

/* The elements that hold a layer's cells: its chunks, or its <data>, or none. */
static GPtrArray *holders_of(const OddTmxLayer *layer)
{
    GPtrArray *holders = g_ptr_array_new();
    xmlNode *data = odd_tmx_child(odd_tmx_layer_element(layer), "data");
    if (!data || layer->kind != ODD_TMX_TILE_LAYER)
        return holders;
    ODD_XML_EACH (chunk, data, "chunk")
        g_ptr_array_add(holders, chunk);
    if (holders->len > 0)
        return holders;
    g_autofree char *text = layer->chunked ? odd_xml_text(data) : NULL;
    if (!text || *text || odd_tmx_child(data, "tile"))
        g_ptr_array_add(holders, data);
    return holders;
}

/* Returns what the layer counts against the limit. Chunks may overlap, or lie far apart. */
static guint64 check_layer(OddTmxReader *reader, const OddTmxLayer *layer)
{
    OddTmxRect bounds = {0, 0, layer->width, layer->height};
    OddTmxRect extent = layer->chunked ? (OddTmxRect){0} : bounds;
    guint64 count = 0;
    g_autoptr(GPtrArray) holders = holders_of(layer);
    for (guint i = 0; i < holders->len && !reader->error; i++) {
        const xmlNode *holder = holders->pdata[i];
        OddTmxRect area = area_of(reader, layer, holder);
        count += (guint64)area.width * area.height;
        extent = odd_tmx_rect_union(extent, area);
        GError *cause = NULL;
        if (!odd_tmx_check_layer_size(extent, &cause))
            odd_tmx_blame(reader, holder, cause);
        if (!layer->chunked && (extent.width > bounds.width || extent.height > bounds.height))
            odd_xml_fail(holder, odd_tmx_error(reader), ODD_ERROR_INVALID,
                         _("this chunk lies outside its layer, and the map is not infinite"));
    }
    return MAX(count, odd_tmx_cell_cost(extent));
}

/* Before anything is unpacked. */
static void check_limits(OddTmxReader *reader)
{
    guint64 cost = 0;
    for (guint i = 0; i < reader->map->layers->len && !reader->error; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(reader->map, i);
        cost += layer->kind == ODD_TMX_TILE_LAYER ? check_layer(reader, layer) : 0;
        GError *cause = NULL;
        if (!odd_tmx_check_cell_cost(cost, &cause))
            odd_tmx_blame(reader, odd_tmx_layer_element(layer), cause);
    }
}

static void empty_data(xmlNode *data)
{
    for (xmlNode *child = data->children, *next; child; child = next) {
        next = child->next;
        if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE ||
            odd_xml_is(child, "tile") || odd_xml_is(child, "chunk"))
            odd_tmx_delete(child);
    }
}

/* Moves the layer's cells out of the tree. */
static void take_cells(OddTmxReader *reader, const OddTmxLayer *layer)
{
    OddTmxCells *cells = odd_tmx_own_cells(reader->map, layer->id);
    g_autoptr(GPtrArray) holders = holders_of(layer);
    for (guint i = 0; i < holders->len; i++) {
        OddTmxRect area = area_of(reader, layer, holders->pdata[i]);
        gsize count = (gsize)area.width * area.height;
        /* The list of cells, and the blocks that they go into. */
        if (!odd_tmx_claim(reader, holders->pdata[i],
                           sizeof(guint32) * (count + odd_tmx_cell_cost(area))))
            return;
        g_autofree guint32 *gids = g_new(guint32, MAX(count, 1));
        if (!odd_tmx_decode(holders->pdata[i], layer->encoding, gids, count, &reader->error))
            return;
        odd_tmx_cells_write(cells, area, gids, area.width);
    }
    xmlNode *element = odd_tmx_layer_element(layer);
    xmlNode *data = odd_tmx_child(element, "data");
    if (data)
        empty_data(data);
    else
        odd_tmx_put_encoding(odd_tmx_insert(element, NULL, "data"), layer->encoding);
}

static OddTmx *from_tree(xmlDoc *tree, const OddTmxSource *source, GError **error)
{
    g_autofree char *folder = odd_tmx_folder_of(tree->name);
    g_autoptr(OddTmx) map = odd_tmx_around(tree, folder);
    OddTmxReader reader = {map};
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    gather(odd_tmx_root(map), layers, objects);
    give_ids(&reader, layers, "nextlayerid");
    give_ids(&reader, objects, "nextobjectid");
    if (!reader.error && odd_tmx_refresh(map, source, &reader.error))
        check_limits(&reader);
    for (guint i = 0; !reader.error && i < map->layers->len; i++)
        if (odd_tmx_layer_at(map, i)->kind == ODD_TMX_TILE_LAYER)
            take_cells(&reader, odd_tmx_layer_at(map, i));
    if (!reader.error)
        return g_steal_pointer(&map);
    g_propagate_error(error, reader.error);
    return NULL;
}

OddTmx *odd_tmx_read(GBytes *text, const char *path, const OddTmxSource *source, GError **error)
{
    xmlDoc *tree = odd_tmx_tree_read(text, path, "map", error);
    return tree ? from_tree(tree, source, error) : NULL;
}

OddTmx *odd_tmx_load(const char *path, GError **error)
{
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_MAP_BYTES, error);
    return text ? odd_tmx_read(text, path, NULL, error) : NULL;
}
