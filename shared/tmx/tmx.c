#include "shared/tmx/tmx.h"

#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/tmx/document.h"

enum {
    TILED_CHUNK_SIDE = 16
};

static OddTmxDocument *document_new(xmlDoc *tree, const char *folder)
{
    OddTmxDocument *document = g_new0(OddTmxDocument, 1);
    g_atomic_ref_count_init(&document->references);
    document->tree = tree;
    tree->_private = document->folder = g_strdup(folder);
    for (int kind = 0; kind < ODD_TMX_N_FILE_KINDS; kind++)
        document->files[kind] = g_hash_table_new_full(g_str_hash, g_str_equal, NULL,
                                                      (GDestroyNotify)odd_tmx_file_unref);
    return document;
}

static void document_unref(OddTmxDocument *document)
{
    if (!g_atomic_ref_count_dec(&document->references))
        return;
    odd_tmx_view_free(document->view);
    for (int kind = 0; kind < ODD_TMX_N_FILE_KINDS; kind++)
        g_hash_table_unref(document->files[kind]);
    odd_tmx_project_unref(document->project);
    xmlFreeDoc(document->tree);
    g_free(document->folder);
    g_free(document);
}

static GHashTable *cell_table_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)odd_tmx_cells_unref);
}

OddTmx *odd_tmx_around(xmlDoc *tree, const char *folder)
{
    OddTmx *map = g_new0(OddTmx, 1);
    map->document = document_new(tree, folder);
    map->cells = cell_table_new();
    return map;
}

static void share_file(void *path, void *file, void *files)
{
    g_hash_table_insert(files, path, odd_tmx_file_ref(file));
}

void odd_tmx_replace_tree(OddTmx *map, xmlDoc *tree)
{
    OddTmxDocument *old = map->document;
    map->document = document_new(tree, old->folder);
    map->document->project = odd_tmx_project_ref(old->project);
    for (int kind = 0; kind < ODD_TMX_N_FILE_KINDS; kind++)
        g_hash_table_foreach(old->files[kind], share_file, map->document->files[kind]);
    document_unref(old);
}

static void share_cells(void *id, void *cells, void *table)
{
    g_hash_table_insert(table, id, odd_tmx_cells_ref(cells));
}

OddTmx *odd_tmx_copy(const OddTmx *map)
{
    OddTmx *copy = g_memdup2(map, sizeof *map);
    g_atomic_ref_count_inc(&map->document->references);
    copy->cells = cell_table_new();
    g_hash_table_foreach(map->cells, share_cells, copy->cells);
    return copy;
}

void odd_tmx_free(OddTmx *map)
{
    if (!map)
        return;
    document_unref(map->document);
    g_hash_table_unref(map->cells);
    g_free(map);
}

const OddTmxLayer *odd_tmx_layer(const OddTmx *map, OddId id)
{
    return g_hash_table_lookup(map->document->view->layers, GINT_TO_POINTER(id));
}

const OddTmxLayer *odd_tmx_layer_named(const OddTmx *map, const char *name)
{
    for (guint i = 0; i < map->layers->len; i++)
        if (g_str_equal(odd_tmx_layer_at(map, i)->name, name))
            return odd_tmx_layer_at(map, i);
    return NULL;
}

const OddTmxObject *odd_tmx_object(const OddTmx *map, OddId id)
{
    return g_hash_table_lookup(map->document->view->objects, GINT_TO_POINTER(id));
}

const OddTmxCells *odd_tmx_cells(const OddTmx *map, OddId layer)
{
    return g_hash_table_lookup(map->cells, GINT_TO_POINTER(layer));
}

OddTmxCells *odd_tmx_own_cells(OddTmx *map, OddId layer)
{
    void *id = GINT_TO_POINTER(layer);
    OddTmxCells *cells = g_hash_table_lookup(map->cells, id);
    g_assert(cells);
    OddTmxCells *own = odd_tmx_cells_unshare(cells);
    if (own != cells) {
        g_hash_table_steal(map->cells, id);
        g_hash_table_insert(map->cells, id, own);
    }
    return own;
}

OddTmxRect odd_tmx_area(const OddTmx *map)
{
    OddTmxRect area = {0};
    for (guint i = 0; map->infinite && i < map->layers->len; i++) {
        const OddTmxCells *cells = odd_tmx_cells(map, odd_tmx_layer_at(map, i)->id);
        if (cells)
            area = odd_tmx_rect_union(area, odd_tmx_cells_extent(cells));
    }
    if (area.width)
        return odd_tmx_rect_align(area, TILED_CHUNK_SIDE, TILED_CHUNK_SIDE);
    return (OddTmxRect){0, 0, CLAMP(map->width, 1, ODD_MAX_LAYER_SIDE),
                        CLAMP(map->height, 1, ODD_MAX_LAYER_SIDE)};
}

OddTmxTileRef odd_tmx_tile(const OddTmx *map, guint32 gid)
{
    gid &= ~ODD_TMX_FLAGS;
    const OddTmxTileset *best = NULL;
    for (guint i = 0; i < map->tilesets->len; i++) {
        const OddTmxTileset *tileset = odd_tmx_tileset_at(map, i);
        if (tileset->first_gid <= gid && (!best || tileset->first_gid >= best->first_gid))
            best = tileset;
    }
    return best ? odd_tmx_tileset_tile(best, gid - best->first_gid) : (OddTmxTileRef){0};
}

guint64 odd_tmx_cell_cost(OddTmxRect area)
{
    OddTmxRect size = {0, 0, MAX(area.width, 1), MAX(area.height, 1)};
    size = odd_tmx_rect_align(size, ODD_TMX_BLOCK_SIDE, ODD_TMX_BLOCK_SIDE);
    return (guint64)size.width * size.height;
}

bool odd_tmx_check_layer_size(OddTmxRect area, GError **error)
{
    return (area.width <= ODD_MAX_LAYER_SIDE && area.height <= ODD_MAX_LAYER_SIDE) ||
           odd_fail(error, ODD_ERROR_LIMIT, _("%d × %d cells are past a layer's limit of %d × %d"),
                    area.width, area.height, ODD_MAX_LAYER_SIDE, ODD_MAX_LAYER_SIDE);
}

bool odd_tmx_check_cell_cost(guint64 cost, GError **error)
{
    return cost <= ODD_MAX_CELLS ||
           odd_fail(error, ODD_ERROR_LIMIT,
                    _("the map's layers are past the limit of %d million cells in all"),
                    ODD_MAX_CELLS >> 20);
}
