#include "shared/tmx/patch.h"

#include "shared/tmx/editing.h"

#include <libxml/parser.h>
#include <zstd.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ZSTD_CCtx, ZSTD_freeCCtx)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ZSTD_DCtx, ZSTD_freeDCtx)

enum {
    BEFORE,
    AFTER,
};

typedef struct {
    OddId layer;
    GArray *blocks; /* OddTmxBlockChange */
} LayerChange;

struct OddTmxPatch {
    /* The text of each side's tree, compressed with the other side's as what came before, which
     * leaves little but their difference. NULL if they are alike. */
    GBytes *trees[2];
    GArray *layers; /* LayerChange */
};

static GBytes *tree_text(const OddTmx *map)
{
    g_autoptr(xmlDoc) copy = xmlCopyDoc(map->document->tree, true);
    return odd_tmx_tree_dump(copy);
}

static size_t check_zstd(size_t result)
{
    if (ZSTD_isError(result))
        g_error("A patch does not fit its map: %s", ZSTD_getErrorName(result));
    return result;
}

static GBytes *compress_against(GBytes *text, GBytes *other)
{
    gsize size = g_bytes_get_size(text);
    g_autoptr(ZSTD_CCtx) context = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(context, ZSTD_c_enableLongDistanceMatching, 1);
    ZSTD_CCtx_refPrefix(context, g_bytes_get_data(other, NULL), g_bytes_get_size(other));
    gsize room = ZSTD_compressBound(size);
    g_autofree void *packed = g_malloc(room);
    return g_bytes_new(packed, check_zstd(ZSTD_compress2(context, packed, room,
                                                         g_bytes_get_data(text, NULL), size)));
}

static xmlDoc *expand_tree(GBytes *packed, GBytes *other)
{
    gsize packed_size;
    const void *data = g_bytes_get_data(packed, &packed_size);
    gsize size = ZSTD_getFrameContentSize(data, packed_size);
    g_autofree char *text = g_malloc(size);
    g_autoptr(ZSTD_DCtx) context = ZSTD_createDCtx();
    ZSTD_DCtx_refPrefix(context, g_bytes_get_data(other, NULL), g_bytes_get_size(other));
    check_zstd(ZSTD_decompressDCtx(context, text, size, data, packed_size));
    /* It is this program's own text, so none of a file's limits may refuse it. */
    int options = XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_NOERROR | XML_PARSE_NOWARNING;
    xmlDoc *tree = xmlReadMemory(text, (int)size, NULL, NULL, options);
    g_assert(tree);
    return tree;
}

static void compare_trees(OddTmxPatch *patch, const OddTmx *before, const OddTmx *after)
{
    if (before->document == after->document)
        return;
    g_autoptr(GBytes) old_text = tree_text(before);
    g_autoptr(GBytes) new_text = tree_text(after);
    if (g_bytes_equal(old_text, new_text))
        return;
    patch->trees[BEFORE] = compress_against(old_text, new_text);
    patch->trees[AFTER] = compress_against(new_text, old_text);
}

static void compare_cells(OddTmxPatch *patch, const OddTmx *before, const OddTmx *after, OddId id)
{
    g_autoptr(GArray) blocks =
        odd_tmx_cells_compare(odd_tmx_cells(before, id), odd_tmx_cells(after, id));
    if (blocks->len == 0)
        return;
    LayerChange change = {id, g_steal_pointer(&blocks)};
    g_array_append_val(patch->layers, change);
}

/* Of the cells of the layers that `before` has. */
static OddTmxPatch *begin_patch(const OddTmx *before, const OddTmx *after)
{
    OddTmxPatch *patch = g_new0(OddTmxPatch, 1);
    patch->layers = g_array_new(false, false, sizeof(LayerChange));
    for (guint i = 0; i < before->layers->len; i++)
        compare_cells(patch, before, after, odd_tmx_layer_at(before, i)->id);
    return patch;
}

OddTmxPatch *odd_tmx_patch_new(const OddTmx *before, const OddTmx *after)
{
    g_autoptr(OddTmxPatch) patch = begin_patch(before, after);
    compare_trees(patch, before, after);
    for (guint i = 0; i < after->layers->len; i++)
        if (!odd_tmx_layer(before, odd_tmx_layer_at(after, i)->id))
            compare_cells(patch, before, after, odd_tmx_layer_at(after, i)->id);
    return patch->trees[AFTER] || patch->layers->len ? g_steal_pointer(&patch) : NULL;
}

void odd_tmx_patch_free(OddTmxPatch *patch)
{
    if (!patch)
        return;
    g_bytes_unref(patch->trees[BEFORE]);
    g_bytes_unref(patch->trees[AFTER]);
    ODD_EACH (const LayerChange, change, patch->layers)
        g_array_unref(change->blocks);
    g_array_unref(patch->layers);
    g_free(patch);
}

static void apply(const OddTmxPatch *patch, OddTmx *map, int side)
{
    if (patch->trees[side]) {
        g_autoptr(GBytes) present = tree_text(map);
        xmlDoc *tree = expand_tree(patch->trees[side], present);
        tree->name = (char *)xmlCharStrdup(map->name);
        odd_tmx_replace_tree(map, tree);
        odd_tmx_end_edit(map);
    }
    ODD_EACH (const LayerChange, change, patch->layers)
        if (odd_tmx_cells(map, change->layer))
            odd_tmx_cells_apply(odd_tmx_own_cells(map, change->layer), change->blocks, side);
}

void odd_tmx_patch_undo(const OddTmxPatch *patch, OddTmx *map)
{
    apply(patch, map, BEFORE);
}

void odd_tmx_patch_redo(const OddTmxPatch *patch, OddTmx *map)
{
    apply(patch, map, AFTER);
}

bool odd_tmx_patch_changes_tree(const OddTmxPatch *patch)
{
    return patch->trees[AFTER];
}

OddTmxRect odd_tmx_patch_area(const OddTmxPatch *patch)
{
    OddTmxRect area = {0};
    ODD_EACH (const LayerChange, change, patch->layers)
        ODD_EACH (const OddTmxBlockChange, block, change->blocks)
            area = odd_tmx_rect_union(
                area, (OddTmxRect){block->x, block->y, ODD_TMX_BLOCK_SIDE, ODD_TMX_BLOCK_SIDE});
    return area;
}

OddTmxRect odd_tmx_changed_cells(const OddTmx *before, const OddTmx *after)
{
    g_autoptr(OddTmxPatch) patch = begin_patch(before, after);
    return odd_tmx_patch_area(patch);
}
