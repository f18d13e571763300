#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"
#include "shared/tmx/classes.h"
#include "shared/tmx/codec.h"
#include "shared/tmx/json-tree.h"
#include "shared/tmx/links.h"
#include "shared/tmx/relink.h"

#include <libxml/parserInternals.h>

static void append_chunks(GString *out, const OddTmx *map, const OddTmxLayer *layer, int depth)
{
    const OddTmxCells *cells = odd_tmx_cells(map, layer->id);
    int width = map->document->view->chunk_width;
    int height = map->document->view->chunk_height;
    gsize size = sizeof(guint32) * width * height;
    g_autofree guint32 *gids = g_malloc(size);
    g_autofree guint32 *empty = g_malloc0(size);
    OddTmxRect area = odd_tmx_rect_align(odd_tmx_cells_extent(cells), width, height);
    for (int y = area.y; y < area.y + area.height; y += height) {
        for (int x = area.x; x < area.x + area.width; x += width) {
            odd_tmx_cells_read(cells, (OddTmxRect){x, y, width, height}, gids);
            if (memcmp(gids, empty, size) == 0)
                continue;
            odd_tmx_new_line(out, depth + 1);
            g_string_append_printf(out, "<chunk x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">", x,
                                   y, width, height);
            odd_tmx_encode(out, layer->encoding, gids, width, height, depth + 1);
            g_string_append(out, "</chunk>");
        }
    }
    if (area.width)
        odd_tmx_new_line(out, depth);
}

static void append_grid(GString *out, const OddTmx *map, const OddTmxLayer *layer, int depth)
{
    OddTmxRect area = {0, 0, layer->width, layer->height};
    if (!area.width || !area.height)
        return;
    g_autofree guint32 *gids = g_new(guint32, (gsize)area.width * area.height);
    odd_tmx_cells_read(odd_tmx_cells(map, layer->id), area, gids);
    odd_tmx_encode(out, layer->encoding, gids, area.width, area.height, depth);
}

static void put_cells(const OddTmx *map, const OddTmxLayer *layer, xmlNode *data)
{
    xmlNode *placeholder = odd_tmx_child(data, "chunk");
    if (placeholder)
        odd_tmx_delete(placeholder);
    g_autoptr(GString) markup = g_string_new(NULL);
    (layer->chunked ? append_chunks : append_grid)(markup, map, layer, odd_tmx_depth(data));
    if (markup->len == 0)
        return;
    /* libxml2 writes a text of this name as it is, which spares a node for each cell or chunk. */
    xmlNode *text = xmlNewDocText(data->doc, (const xmlChar *)markup->str);
    text->name = xmlStringTextNoenc;
    xmlAddChild(data, text);
}

/* Layers are met in the view's order, and `next` counts them. */
static void fill_layers(const OddTmx *map, const xmlNode *parent, guint *next)
{
    ODD_TMX_EACH_CHILD (element, parent) {
        if (!g_strv_contains(odd_tmx_layer_elements, (const char *)element->name))
            continue;
        const OddTmxLayer *layer = odd_tmx_layer_at(map, (*next)++);
        if (layer->kind == ODD_TMX_TILE_LAYER)
            put_cells(map, layer, odd_tmx_child(element, "data"));
        else if (layer->kind == ODD_TMX_GROUP)
            fill_layers(map, element, next);
    }
}

/* `tree` is a copy of the map's. */
static GBytes *finish_map(const OddTmx *map, xmlDoc *tree)
{
    guint next = 0;
    fill_layers(map, xmlDocGetRootElement(tree), &next);
    return odd_tmx_tree_finish(tree);
}

static void move_links(const OddTmx *map, xmlDoc *tree, const char *folder)
{
    const char *old_folder = map->document->folder;
    g_autoptr(GArray) links = odd_tmx_links(tree);
    ODD_EACH (const OddTmxLink, link, links) {
        const OddTmxFile *target = odd_tmx_link_target(map, old_folder, link);
        if (!target || !target->carried)
            odd_tmx_move_link(link, old_folder, folder);
    }
}

static bool project_reaches(const OddTmxProject *project, const char *folder)
{
    g_autoptr(OddTmxProject) there = odd_tmx_project_find(folder, NULL);
    return there && g_str_equal(there->path, project->path);
}

GBytes *odd_tmx_write(const OddTmx *map, const char *path)
{
    g_autoptr(xmlDoc) tree = xmlCopyDoc(map->document->tree, true);
    g_autofree char *folder = path ? odd_tmx_folder_of(path) : NULL;
    if (folder && !g_str_equal(folder, map->document->folder)) {
        if (map->document->project && !project_reaches(map->document->project, folder))
            odd_tmx_spell_out(map, tree);
        move_links(map, tree, folder);
    }
    return finish_map(map, tree);
}

GBytes *odd_tmx_write_relinked(const OddTmx *map, const OddTmxFile *file, OddTmxRelink relink,
                               void *data)
{
    if (file && !file->tree)
        return g_bytes_ref(file->bytes);
    g_autoptr(xmlDoc) tree = xmlCopyDoc(file ? file->tree : map->document->tree, true);
    if (!file)
        odd_tmx_spell_out(map, tree);
    g_autoptr(GHashTable) changes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GArray) links = odd_tmx_links(tree);
    ODD_EACH (const OddTmxLink, link, links) {
        const OddTmxFile *target =
            odd_tmx_link_target(map, file ? file->folder : map->document->folder, link);
        g_autofree char *path = target ? relink(data, target) : NULL;
        if (!path || g_str_equal(path, link->path))
            continue;
        g_hash_table_insert(changes, g_strdup(link->path), g_strdup(path));
        odd_tmx_set(link->element, link->attribute, path);
    }
    if (!file)
        return finish_map(map, tree);
    if (g_hash_table_size(changes) == 0)
        return g_bytes_ref(file->bytes);
    return odd_tmx_is_json(file->path, file->bytes) ? odd_tmx_json_relink(file->bytes, changes)
                                                    : odd_tmx_tree_finish(tree);
}

static bool write_bytes(const char *path, GBytes *bytes, GError **error)
{
    return odd_file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

/* One that is there is left alone: the user may have changed it, and other maps may use it. */
static bool write_carried(const OddTmx *map, const char *map_path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(map_path);
    const GPtrArray *files = map->document->view->files;
    for (guint i = 0; i < files->len; i++) {
        const OddTmxFile *file = files->pdata[i];
        g_autofree char *name = g_path_get_basename(file->path);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (file->carried && !g_file_test(path, G_FILE_TEST_EXISTS) &&
            !write_bytes(path, file->bytes, error))
            return false;
    }
    return true;
}

bool odd_tmx_save(const OddTmx *map, const char *path, GError **error)
{
    g_autoptr(GBytes) text = odd_tmx_write(map, path);
    if (g_bytes_get_size(text) > ODD_MAX_MAP_BYTES)
        return odd_fail(error, ODD_ERROR_LIMIT,
                        _("%s was not written: the map is past the limit of %d MB; compress its "
                          "layers"),
                        path, ODD_MAX_MAP_BYTES >> 20);
    return write_carried(map, path, error) && write_bytes(path, text, error);
}
