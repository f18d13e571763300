#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/tiled-json.h"
#include "shared/tmx/codec.h"
#include "shared/tmx/links.h"
#include "shared/tmx/reader.h"
#include "shared/tmx/renumber.h"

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
    for (guint i = 0; i < lacking->len; i++)
        odd_tmx_set_number(lacking->pdata[i], "id", (double)next++);
    if (next != stated)
        odd_tmx_set_number(root, counter, (double)next);
}

static int read_chunk_place(OddTmxReader *reader, const xmlNode *chunk, const char *name)
{
    gint64 place = odd_tmx_int(reader, chunk, name, G_MININT, G_MAXINT, 0);
    if (ABS(place) <= ODD_TMX_FARTHEST_CELL)
        return (int)place;
    odd_xml_fail(chunk, odd_tmx_error(reader), ODD_ERROR_LIMIT,
                 _("in <%s>, %s is %s, which is past the limit of %d"), "chunk", name,
                 odd_tmx_text(chunk, name), ODD_TMX_FARTHEST_CELL);
    return 0;
}

/* Where the cells in a layer's <data>, or in one of its chunks, belong. */
static OddTmxRect area_of(OddTmxReader *reader, const OddTmxLayer *layer, const xmlNode *element)
{
    if (!odd_xml_is(element, "chunk"))
        return (OddTmxRect){0, 0, MIN(layer->width, ODD_TMX_FARTHEST_CELL),
                            MIN(layer->height, ODD_TMX_FARTHEST_CELL)};
    OddTmxRect area;
    area.x = read_chunk_place(reader, element, "x");
    area.y = read_chunk_place(reader, element, "y");
    area.width = odd_tmx_size(reader, element, "width", ODD_TMX_FARTHEST_CELL);
    area.height = odd_tmx_size(reader, element, "height", ODD_TMX_FARTHEST_CELL);
    return area;
}

static bool has_words(const xmlNode *node)
{
    return odd_tmx_is_text(node) && !xmlIsBlankNode(node);
}

static void gather_holders(xmlNode *element, GPtrArray *holders)
{
    const xmlNode *child = element->children;
    while (child && !has_words(child) && !odd_xml_is(child, "tile"))
        child = child->next;
    if (child)
        g_ptr_array_add(holders, element);
    ODD_XML_EACH (chunk, element, "chunk")
        gather_holders(chunk, holders);
}

/* The <data> and <chunk> elements that hold a tile layer's cells. */
static GPtrArray *holders_of(const OddTmxLayer *layer)
{
    GPtrArray *holders = g_ptr_array_new();
    ODD_XML_EACH (data, odd_tmx_layer_element(layer), "data")
        gather_holders(data, holders);
    return holders;
}

/* Returns what the layer counts against the limit. Chunks may overlap, or lie far apart. */
static guint64 check_layer(OddTmxReader *reader, const OddTmxLayer *layer)
{
    OddTmxRect extent = {0};
    if (!layer->chunked)
        extent = (OddTmxRect){0, 0, layer->width, layer->height};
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

static void take_holder(OddTmxReader *reader, const OddTmxLayer *layer, xmlNode *holder)
{
    xmlNode *data = holder;
    while (odd_xml_is(data, "chunk"))
        data = data->parent;
    OddTmxEncoding encoding;
    OddTmxRect area = area_of(reader, layer, holder);
    gsize count = (gsize)area.width * area.height;
    if (reader->error || !odd_tmx_get_encoding(data, &encoding, &reader->error))
        return;
    g_autofree guint32 *gids = g_new(guint32, MAX(count, 1));
    OddTmxCells *cells = odd_tmx_own_cells(reader->map, layer->id);
    odd_tmx_cells_read(cells, area, gids);
    if (odd_tmx_decode(holder, encoding, gids, count, &reader->error) && count)
        odd_tmx_cells_write(cells, area, gids, area.width);
    /* Tiled passes over a text that has no encoding, and saving must not lose it. */
    g_autofree char *text = encoding == ODD_TMX_ELEMENTS ? odd_xml_text(holder) : NULL;
    if (text && *text)
        xmlAddPrevSibling(data, odd_tmx_new_comment(data->doc, text));
}

static void empty_data(xmlNode *data)
{
    for (xmlNode *child = data->children, *next; child; child = next) {
        next = child->next;
        if (odd_tmx_is_text(child) || odd_xml_is(child, "tile") || odd_xml_is(child, "chunk"))
            odd_tmx_delete(child);
    }
}

/* Moves the layer's cells out of the tree. On a finite map one empty <chunk> stays, to say that
 * they came in chunks, which may reach beyond the layer. */
static void take_cells(OddTmxReader *reader, const OddTmxLayer *layer)
{
    g_autoptr(GPtrArray) holders = holders_of(layer);
    for (guint i = 0; i < holders->len; i++)
        take_holder(reader, layer, holders->pdata[i]);
    xmlNode *element = odd_tmx_layer_element(layer);
    if (!odd_tmx_child(element, "data"))
        odd_tmx_put_encoding(odd_tmx_insert(element, NULL, "data"), layer->encoding);
    ODD_XML_EACH (data, element, "data")
        empty_data(data);
    if (layer->chunked && !reader->map->infinite)
        odd_tmx_insert(odd_tmx_child(element, "data"), NULL, "chunk");
}

static OddTmx *from_tree(xmlDoc *tree, const OddTmxSource *source, GError **error)
{
    g_autofree char *folder = odd_tmx_folder_of(tree->name);
    g_autoptr(OddTmx) map = odd_tmx_around(tree, folder);
    map->document->project = odd_tmx_project_find(folder, source);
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
    if (!reader.error && odd_tmx_renumber(map, &reader.error))
        return g_steal_pointer(&map);
    g_propagate_error(error, reader.error);
    return NULL;
}

OddTmx *odd_tmx_read(GBytes *text, const char *path, const OddTmxSource *source, GError **error)
{
    if (!odd_refuse_tiled_json(text, path, error))
        return NULL;
    xmlDoc *tree = odd_tmx_tree_read(text, path, "map", error);
    return tree ? from_tree(tree, source, error) : NULL;
}

OddTmx *odd_tmx_load(const char *path, GError **error)
{
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_MAP_BYTES, error);
    return text ? odd_tmx_read(text, path, NULL, error) : NULL;
}
