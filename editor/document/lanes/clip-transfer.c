#include "editor/document/lanes/clip-transfer.h"

#include "shared/base/words.h"
#include "shared/tmx/edit.h"
#include "shared/tmx/import.h"

OddClipTransfer odd_clip_transfer_begin(const OddTmx *from, OddTmx *to)
{
    return (OddClipTransfer){from, to, g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)};
}

void odd_clip_transfer_clear(OddClipTransfer *transfer)
{
    g_hash_table_unref(transfer->first_gids);
    g_hash_table_unref(transfer->ids);
}

/* A gid that no tileset has becomes an empty cell. */
static bool translate(OddClipTransfer *transfer, guint32 *gid, GError **error)
{
    OddTmxTileRef tile = odd_tmx_tile(transfer->from, *gid);
    if (!tile.tileset || !(*gid & ~ODD_TMX_FLAGS)) {
        *gid = 0;
        return true;
    }
    guint32 first = GPOINTER_TO_UINT(g_hash_table_lookup(transfer->first_gids, tile.tileset));
    if (!first) {
        first = odd_tmx_import_tileset(transfer->to, transfer->from, tile.tileset, error);
        g_hash_table_insert(transfer->first_gids, (void *)tile.tileset, GUINT_TO_POINTER(first));
    }
    *gid = (*gid & ODD_TMX_FLAGS) | (first + tile.id);
    return first;
}

OddTileStamp *odd_clip_transfer_tiles(OddClipTransfer *transfer, const OddTileStamp *tiles,
                                      GError **error)
{
    g_autofree OddTileStamp *own = odd_tile_stamp_copy(tiles);
    for (int i = 0; i < own->width * own->height; i++)
        if (own->gids[i] && !translate(transfer, &own->gids[i], error))
            return NULL;
    return g_steal_pointer(&own);
}

OddId odd_clip_transfer_object(OddClipTransfer *transfer, const OddTmxObject *object, OddId layer,
                               GError **error)
{
    guint32 gid = object->gid;
    if (!translate(transfer, &gid, error))
        return 0;
    OddId id = odd_tmx_import_object(transfer->to, layer, transfer->from, object, gid, error);
    if (id)
        g_hash_table_insert(transfer->ids, GINT_TO_POINTER(object->id), GINT_TO_POINTER(id));
    return id;
}

static void relink_object(void *original, void *copy, void *data)
{
    OddClipTransfer *transfer = data;
    OddTmxOwner owner = ODD_TMX_OF_OBJECT(GPOINTER_TO_INT(copy));
    const OddTmxObject *object = odd_tmx_object(transfer->from, GPOINTER_TO_INT(original));
    ODD_EACH (const OddTmxProperty, property, object->properties) {
        if (property->type != ODD_TMX_OBJECT_ID)
            continue;
        OddId target = (OddId)g_ascii_strtoll(property->value, NULL, 10);
        OddId id = GPOINTER_TO_INT(g_hash_table_lookup(transfer->ids, GINT_TO_POINTER(target)));
        const OddTmxObject *left = id ? NULL : odd_tmx_object(transfer->from, target);
        g_autofree char *number = g_strdup_printf("%d", id);
        if (left && odd_same_word(property->name, "lane"))
            odd_tmx_set_property(transfer->to, owner, property->name, ODD_TMX_STRING, left->name);
        else
            odd_tmx_set_property(transfer->to, owner, property->name, ODD_TMX_OBJECT_ID, number);
    }
}

void odd_clip_transfer_relink(OddClipTransfer *transfer)
{
    g_hash_table_foreach(transfer->ids, relink_object, transfer);
}
