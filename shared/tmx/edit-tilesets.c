#include "shared/tmx/editing.h"
#include "shared/tmx/links.h"

static bool check_file(const OddTmxFile *file, GError **error)
{
    if (file->error)
        g_propagate_error(error, g_error_copy(file->error));
    return !file->error;
}

/* The map's own if it has read it, else afresh from the disk. NULL if it cannot be had. */
static OddTmxFile *find_file(const OddTmx *map, const char *path, OddTmxFileKind kind,
                             GError **error)
{
    g_autofree char *whole = odd_tmx_resolve(map->document->folder, path);
    OddTmxFile *known = g_hash_table_lookup(map->document->files[kind], whole);
    g_autoptr(OddTmxFile) file =
        known && !known->error ? odd_tmx_file_ref(known) : odd_tmx_file_fetch(whole, kind, NULL);
    return check_file(file, error) ? g_steal_pointer(&file) : NULL;
}

/* Begins an edit that may fail, with the file at hand. Returns the map as it was. */
static OddTmx *begin_with(OddTmx *map, OddTmxFile *file)
{
    OddTmx *before = odd_tmx_begin_trial(map);
    g_hash_table_replace(map->document->files[file->kind], file->path, odd_tmx_file_ref(file));
    return before;
}

bool odd_tmx_carry_file(OddTmx *map, const char *name, OddTmxFileKind kind, GBytes *contents,
                        GError **error)
{
    g_assert(!strchr(name, '/'));
    g_autofree char *path = odd_tmx_resolve(map->document->folder, name);
    const OddTmxFile *known = g_hash_table_lookup(map->document->files[kind], path);
    if (known && !known->error)
        return true;
    g_autoptr(OddTmxFile) file = odd_tmx_file_new(path, kind, contents);
    file->carried = true;
    if (!check_file(file, error))
        return false;
    g_autoptr(OddTmx) before = begin_with(map, file);
    return odd_tmx_end_trial(map, before, error);
}

static void put_source(const OddTmx *map, xmlNode *element, const OddTmxFile *file)
{
    g_autofree char *path = odd_tmx_relative_path(map->document->folder, file->path);
    odd_tmx_set(element, "source", path);
}

static void put_image(const OddTmx *map, xmlNode *image, const OddTmxFile *file)
{
    put_source(map, image, file);
    odd_tmx_set(image, "width", NULL);
    odd_tmx_set(image, "height", NULL);
    if (file->width) {
        odd_tmx_set_number(image, "width", file->width);
        odd_tmx_set_number(image, "height", file->height);
    }
}

static guint32 greatest_gid_in(const OddTmx *map, const OddTmxLayer *layer)
{
    guint32 greatest = 0;
    for (guint i = 0; i < layer->objects->len; i++)
        greatest = MAX(greatest, odd_tmx_object_at(layer, i)->gid & ~ODD_TMX_FLAGS);
    const OddTmxCells *cells = odd_tmx_cells(map, layer->id);
    OddTmxRect area = cells ? odd_tmx_cells_reach(cells) : (OddTmxRect){0};
    g_autofree guint32 *row = g_new(guint32, area.width);
    for (int y = area.y; y < area.y + area.height; y++) {
        odd_tmx_cells_read(cells, (OddTmxRect){area.x, y, area.width, 1}, row);
        for (int x = 0; x < area.width; x++)
            greatest = MAX(greatest, row[x] & ~ODD_TMX_FLAGS);
    }
    return greatest;
}

guint32 odd_tmx_free_gid(const OddTmx *map)
{
    guint32 gid = 1;
    for (guint i = 0; i < map->tilesets->len; i++) {
        const OddTmxTileset *tileset = odd_tmx_tileset_at(map, i);
        gid = MAX(gid, tileset->first_gid + MAX(tileset->id_count, 1));
    }
    for (guint i = 0; i < map->layers->len; i++) {
        guint32 used = greatest_gid_in(map, odd_tmx_layer_at(map, i));
        gid = MAX(gid, used + 1);
    }
    return gid;
}

xmlNode *odd_tmx_insert_tileset(OddTmx *map, guint32 first_gid)
{
    xmlNode *next = map->layers->len ? odd_tmx_layer_element(odd_tmx_layer_at(map, 0)) : NULL;
    xmlNode *element = odd_tmx_insert(odd_tmx_root(map), next, "tileset");
    odd_tmx_set_number(element, "firstgid", first_gid);
    return element;
}

xmlNode *odd_tmx_tileset_element(const OddTmx *map, const OddTmxTileset *tileset)
{
    xmlNode *element = odd_tmx_child(odd_tmx_root(map), "tileset");
    for (guint i = 0; odd_tmx_tileset_at(map, i) != tileset; i++)
        element = odd_xml_find(element->next, "tileset");
    return element;
}

static guint32 find_tileset(const OddTmx *map, const char *path)
{
    for (guint i = 0; i < map->tilesets->len; i++)
        if (g_strcmp0(odd_tmx_tileset_at(map, i)->path, path) == 0)
            return odd_tmx_tileset_at(map, i)->first_gid;
    return 0;
}

guint32 odd_tmx_add_tileset(OddTmx *map, const char *path, GError **error)
{
    g_autoptr(OddTmxFile) file = find_file(map, path, ODD_TMX_TILESET_FILE, error);
    if (!file)
        return 0;
    guint32 known = find_tileset(map, file->path);
    if (known && g_hash_table_contains(map->document->view->has_file, file))
        return known;
    guint32 first_gid = known ? known : odd_tmx_free_gid(map);
    g_autoptr(OddTmx) before = begin_with(map, file);
    if (!known)
        put_source(map, odd_tmx_insert_tileset(map, first_gid), file);
    return odd_tmx_end_trial(map, before, error) ? find_tileset(map, file->path) : 0;
}

guint32 odd_tmx_add_sheet(OddTmx *map, const OddTmxSheet *sheet, GError **error)
{
    g_autoptr(OddTmxFile) file = find_file(map, sheet->image, ODD_TMX_IMAGE_FILE, error);
    if (!file)
        return 0;
    guint32 first_gid = odd_tmx_free_gid(map);
    g_autoptr(OddTmx) before = begin_with(map, file);
    xmlNode *element = odd_tmx_insert_tileset(map, first_gid);
    odd_tmx_set(element, "name", sheet->name);
    odd_tmx_set_number(element, "tilewidth", sheet->tile_width);
    odd_tmx_set_number(element, "tileheight", sheet->tile_height);
    if (sheet->spacing)
        odd_tmx_set_number(element, "spacing", sheet->spacing);
    if (sheet->margin)
        odd_tmx_set_number(element, "margin", sheet->margin);
    put_image(map, odd_tmx_insert(element, NULL, "image"), file);
    if (!odd_tmx_end_trial(map, before, error))
        return 0;
    /* Other programs expect these two, which the view has now worked out. */
    first_gid = (guint32)g_ascii_strtod(odd_tmx_text(element, "firstgid"), NULL); /* it may rise */
    const OddTmxTileset *tileset = odd_tmx_tile(map, first_gid).tileset;
    odd_tmx_set_number(element, "tilecount", tileset->id_count);
    odd_tmx_set_number(element, "columns", tileset->columns);
    return first_gid;
}

typedef struct {
    const OddTmx *map;
    const OddTmxTileset *tileset;
} Erasure;

static guint32 erase_tile(const void *data, guint32 gid)
{
    const Erasure *erasure = data;
    return odd_tmx_tile(erasure->map, gid).tileset == erasure->tileset ? 0 : gid;
}

void odd_tmx_remove_tileset(OddTmx *map, guint32 first_gid)
{
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    const OddTmxTileset *tileset = odd_tmx_tile(map, first_gid).tileset;
    g_assert(tileset && tileset->first_gid == first_gid);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        if (layer->kind == ODD_TMX_TILE_LAYER)
            odd_tmx_cells_change(odd_tmx_own_cells(map, layer->id), erase_tile,
                                 &(Erasure){map, tileset});
        for (guint j = 0; j < layer->objects->len; j++)
            if (odd_tmx_object_at(layer, j)->tile.tileset == tileset)
                odd_tmx_delete(odd_tmx_object_element(odd_tmx_object_at(layer, j)));
    }
    odd_tmx_delete(odd_tmx_tileset_element(map, tileset));
    odd_tmx_end_edit(map);
}

bool odd_tmx_set_layer_image(OddTmx *map, OddId layer, const char *path, GError **error)
{
    g_assert(odd_tmx_require_layer(map, layer)->kind == ODD_TMX_IMAGE_LAYER);
    g_autoptr(OddTmxFile) file = find_file(map, path, ODD_TMX_IMAGE_FILE, error);
    if (!file)
        return false;
    g_autoptr(OddTmx) before = begin_with(map, file);
    xmlNode *element = odd_tmx_layer_element(odd_tmx_layer(map, layer));
    xmlNode *image = odd_tmx_child(element, "image");
    image = image ? image : odd_tmx_insert(element, NULL, "image");
    if (odd_tmx_child(image, "data"))
        odd_tmx_delete(odd_tmx_child(image, "data"));
    put_image(map, image, file);
    return odd_tmx_end_trial(map, before, error);
}
