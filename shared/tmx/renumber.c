#include "shared/tmx/renumber.h"

#include "shared/tmx/document.h"

#define MAX_GID (~ODD_TMX_FLAGS)

/* The gids from `first` up to those of the next range all rise by `shift`. */
typedef struct {
    xmlNode *element;
    guint32 first, count, shift;
} Range;

static int compare_ranges(const void *a, const void *b)
{
    return ODD_COMPARE(((const Range *)a)->first, ((const Range *)b)->first);
}

/* In rising order, or NULL if nothing has to move or there is no room to. Gaps stay: cells may
 * still name the tiles that a tileset has lost. */
static GArray *plan_ranges(const OddTmx *map)
{
    g_autoptr(GArray) ranges = g_array_new(false, false, sizeof(Range));
    ODD_XML_EACH (element, odd_tmx_root(map), "tileset") {
        const OddTmxTileset *tileset = odd_tmx_tileset_at(map, ranges->len);
        Range range = {element, tileset->first_gid, MAX(tileset->id_count, 1)};
        g_array_append_val(ranges, range);
    }
    g_array_sort(ranges, compare_ranges);
    guint32 unused = 1, shift = 0;
    ODD_EACH (Range, range, ranges) {
        if (range->first + shift < unused)
            shift = unused - range->first;
        range->shift = shift;
        unused = range->first + shift + range->count;
        if (unused > MAX_GID)
            return NULL;
    }
    return shift ? g_steal_pointer(&ranges) : NULL;
}

static guint32 shift_gid(const void *data, guint32 gid)
{
    const GArray *ranges = data;
    guint32 bare = gid & MAX_GID, shift = 0;
    ODD_EACH (const Range, range, ranges)
        shift = bare && range->first <= bare ? range->shift : shift;
    return bare + shift <= MAX_GID ? gid + shift : gid;
}

/* A template counts in tilesets of its own, so it needs no change. */
static void shift_objects(xmlNode *element, const GArray *ranges)
{
    double gid;
    if (odd_xml_is(element, "object") && odd_tmx_parse_number(odd_tmx_text(element, "gid"), &gid) &&
        gid == floor(gid) && gid > 0 && gid <= G_MAXUINT32)
        odd_tmx_set_number(element, "gid", shift_gid(ranges, (guint32)gid));
    ODD_TMX_EACH_CHILD (child, element)
        shift_objects(child, ranges);
}

bool odd_tmx_renumber(OddTmx *map, GError **error)
{
    g_autoptr(GArray) ranges = plan_ranges(map);
    if (!ranges)
        return true;
    ODD_EACH (const Range, range, ranges)
        odd_tmx_set_number(range->element, "firstgid", range->first + range->shift);
    shift_objects(odd_tmx_root(map), ranges);
    for (guint i = 0; i < map->layers->len; i++)
        if (odd_tmx_layer_at(map, i)->kind == ODD_TMX_TILE_LAYER)
            odd_tmx_cells_change(odd_tmx_own_cells(map, odd_tmx_layer_at(map, i)->id), shift_gid,
                                 ranges);
    return odd_tmx_refresh(map, NULL, error);
}

guint32 odd_tmx_translate_gid(const OddTmx *from, const OddTmx *to, guint32 gid)
{
    OddTmxTileRef tile = odd_tmx_tile(from, gid);
    guint index;
    if (from->tilesets->len != to->tilesets->len ||
        !g_ptr_array_find(from->tilesets, tile.tileset, &index))
        return gid;
    return (gid & ODD_TMX_FLAGS) | (odd_tmx_tileset_at(to, index)->first_gid + tile.id);
}
