#include "shared/tmx/import.h"

#include "shared/tmx/classes.h"
#include "shared/tmx/editing.h"
#include "shared/tmx/links.h"

static bool same_image(const OddTmxImage *a, const OddTmxImage *b)
{
    return a->bytes && b->bytes ? a->bytes == b->bytes || g_bytes_equal(a->bytes, b->bytes)
                                : g_strcmp0(a->path, b->path) == 0;
}

static bool same_tiles(const OddTmxTileset *a, const OddTmxTileset *b)
{
    if (!g_str_equal(a->name, b->name) || a->id_count != b->id_count ||
        a->tile_width != b->tile_width || a->tile_height != b->tile_height ||
        a->margin != b->margin || a->spacing != b->spacing || a->is_collection != b->is_collection)
        return false;
    if (!a->is_collection)
        return same_image(&a->image, &b->image);
    ODD_EACH (const OddTmxTile, tile, a->tiles) {
        const OddTmxTile *other = odd_tmx_tileset_tile(b, tile->id).tile;
        if (!other || !same_image(&tile->image, &other->image))
            return false;
    }
    return true;
}

const OddTmxTileset *odd_tmx_match_tileset(const OddTmx *map, const OddTmxTileset *tileset)
{
    const OddTmxTileset *match = NULL;
    for (guint i = 0; i < map->tilesets->len; i++) {
        const OddTmxTileset *own = odd_tmx_tileset_at(map, i);
        if (own->path && g_strcmp0(own->path, tileset->path) == 0)
            return own;
        g_autofree char *file = own->path ? g_path_get_basename(own->path) : NULL;
        if (!match &&
            (tileset->missing ? g_strcmp0(file, tileset->name) == 0 : same_tiles(own, tileset)))
            match = own;
    }
    return match;
}

/* Offers the map all of `from`'s files, so that none is read again. Carried ones move in beside it.
 */
static void share_files(OddTmx *map, const OddTmx *from)
{
    const GPtrArray *files = from->document->view->files;
    for (guint i = 0; i < files->len; i++) {
        OddTmxFile *file = files->pdata[i];
        g_autofree char *name = g_path_get_basename(file->path);
        g_autofree char *path =
            odd_tmx_resolve(file->carried ? map->document->folder : file->folder, name);
        GHashTable *table = map->document->files[file->kind];
        /* Saving writes carried files, and one from a stranger must not pass for the user's
         * settings. */
        bool is_odd = file->carried && (*name == '.' || !strchr(name, '.'));
        if (file->error || is_odd || g_hash_table_contains(table, path))
            continue;
        OddTmxFile *own;
        if (g_str_equal(path, file->path)) {
            own = odd_tmx_file_ref(file);
        } else {
            own = odd_tmx_file_new(path, file->kind, file->bytes);
            own->carried = true;
        }
        g_hash_table_insert(table, own->path, own);
    }
}

/* A copy of one of `from`'s elements for the map's tree, in no place yet. */
static xmlNode *adopt(OddTmx *map, const OddTmx *from, xmlNode *element)
{
    xmlNode *copy = xmlDocCopyNode(element, map->document->tree, 1);
    g_autoptr(GArray) links = odd_tmx_links_within(copy);
    if (links->len)
        share_files(map, from);
    ODD_EACH (const OddTmxLink, link, links) {
        const OddTmxFile *target = odd_tmx_link_target(from, from->document->folder, link);
        if (!target || !target->carried)
            odd_tmx_move_link(link, from->document->folder, map->document->folder);
    }
    return copy;
}

guint32 odd_tmx_import_tileset(OddTmx *map, const OddTmx *from, const OddTmxTileset *tileset,
                               GError **error)
{
    const OddTmxTileset *match = odd_tmx_match_tileset(map, tileset);
    if (match)
        return match->first_gid;
    /* Where it can, it keeps its gids, which leaves a missing one before it all its room. */
    guint32 first_gid = odd_tmx_free_gid(map);
    first_gid = MAX(first_gid, tileset->first_gid);
    g_autoptr(OddTmx) before = odd_tmx_begin_trial(map);
    xmlNode *element = adopt(map, from, odd_tmx_tileset_element(from, tileset));
    xmlNode *place = odd_tmx_insert_tileset(map, first_gid);
    xmlFreeNode(xmlReplaceNode(place, element));
    odd_tmx_set_number(element, "firstgid", first_gid);
    if (!odd_tmx_end_trial(map, before, error))
        return 0;
    return (guint32)g_ascii_strtod(odd_tmx_text(element, "firstgid"), NULL);
}

OddId odd_tmx_import_object(OddTmx *map, OddId layer, const OddTmx *from,
                            const OddTmxObject *object, guint32 gid, GError **error)
{
    xmlNode *original = odd_tmx_object_element(object);
    bool needs_files = odd_xml_attribute(original, "template");
    g_autoptr(OddTmx) before = needs_files ? odd_tmx_begin_trial(map) : odd_tmx_begin_edit(map);
    const OddTmxLayer *home = odd_tmx_require_layer(map, layer);
    xmlNode *element = xmlAddChild(odd_tmx_layer_element(home), adopt(map, from, original));
    OddId id = odd_tmx_give_fresh_id(map, element, "nextobjectid");
    odd_tmx_spell_out_list(element, object->properties);
    odd_tmx_put_place(element, object->at, home);
    if (odd_xml_attribute(element, "gid"))
        odd_tmx_set_number(element, "gid", gid);
    if (needs_files)
        return odd_tmx_end_trial(map, before, error) ? id : 0;
    odd_tmx_refresh_object(map, layer, element);
    return id;
}
