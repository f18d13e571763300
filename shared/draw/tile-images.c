#include "shared/draw/tile-images.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/draw/image-file.h"

typedef struct {
    GBytes *bytes; /* with `transparent`, the key */
    OddTmxColour transparent;
    cairo_surface_t *surface; /* NULL if it is not decoded */
} Entry;

struct OddTileImages {
    GHashTable *entries;
};

static guint hash_entry(const void *data)
{
    const Entry *entry = data;
    return g_direct_hash(entry->bytes) ^ entry->transparent;
}

static gboolean entries_equal(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    return a->bytes == b->bytes && a->transparent == b->transparent;
}

static Entry *entry_new(const OddTmxImage *image)
{
    Entry entry = {g_bytes_ref(image->bytes), image->transparent};
    return g_memdup2(&entry, sizeof entry);
}

static void free_entry(void *data)
{
    Entry *entry = data;
    g_bytes_unref(entry->bytes);
    cairo_surface_destroy(entry->surface);
    g_free(entry);
}

static GHashTable *new_entries(void)
{
    return g_hash_table_new_full(hash_entry, entries_equal, free_entry, NULL);
}

static Entry *find_entry(GHashTable *entries, const OddTmxImage *image)
{
    return g_hash_table_lookup(entries, &(Entry){image->bytes, image->transparent});
}

OddTileImages *odd_tile_images_new(void)
{
    OddTileImages *images = g_new(OddTileImages, 1);
    images->entries = new_entries();
    return images;
}

void odd_tile_images_free(OddTileImages *images)
{
    g_hash_table_unref(images->entries);
    g_free(images);
}

static void list_image(GPtrArray *list, GHashTable *listed, const OddTmxImage *image)
{
    if (!image->bytes || find_entry(listed, image))
        return;
    g_hash_table_add(listed, entry_new(image));
    g_ptr_array_add(list, (void *)image);
}

GPtrArray *odd_tile_images_list(const OddTmx *map)
{
    GPtrArray *list = g_ptr_array_new();
    g_autoptr(GHashTable) listed = new_entries();
    for (guint i = 0; i < map->tilesets->len; i++) {
        const OddTmxTileset *tileset = odd_tmx_tileset_at(map, i);
        list_image(list, listed, &tileset->image);
        ODD_EACH (const OddTmxTile, tile, tileset->tiles)
            list_image(list, listed, &tile->image);
    }
    for (guint i = 0; i < map->layers->len; i++)
        list_image(list, listed, &odd_tmx_layer_at(map, i)->image);
    return list;
}

bool odd_tile_images_know(const OddTileImages *images, const OddTmxImage *image)
{
    return !image || !image->bytes || find_entry(images->entries, image);
}

bool odd_tile_images_know_all(const OddTileImages *images, const OddTmx *map)
{
    g_autoptr(GPtrArray) list = odd_tile_images_list(map);
    for (guint i = 0; i < list->len; i++)
        if (!find_entry(images->entries, list->pdata[i]))
            return false;
    return true;
}

char *odd_tile_image_name(const OddTmx *map, const OddTmxImage *image)
{
    return image->path ? g_filename_display_name(image->path) : g_strdup(map->name);
}

static void leave_out(cairo_surface_t *surface, OddTmxColour colour)
{
    guint32 *pixel = (void *)cairo_image_surface_get_data(surface);
    const guint32 *end = pixel + (gsize)cairo_image_surface_get_width(surface) *
                                     cairo_image_surface_get_height(surface);
    for (; pixel < end; pixel++)
        if (*pixel == colour)
            *pixel = 0;
    cairo_surface_mark_dirty(surface);
}

/* Gives each image an entry, with its surface if it had one. */
static void enter_images(OddTileImages *images, const GPtrArray *list)
{
    g_autoptr(GHashTable) old = images->entries;
    images->entries = new_entries();
    for (guint i = 0; i < list->len; i++) {
        Entry *entry = entry_new(list->pdata[i]), *before = find_entry(old, list->pdata[i]);
        entry->surface = before ? g_steal_pointer(&before->surface) : NULL;
        g_hash_table_add(images->entries, entry);
    }
}

bool odd_tile_images_check_limit(const OddTmx *map, const GPtrArray *list, GError **error)
{
    double pixels = 0;
    for (guint i = 0; i < list->len; i++) {
        const OddTmxImage *image = list->pdata[i];
        g_autofree char *name = odd_tile_image_name(map, image);
        int size[2];
        if (odd_image_measure(image->bytes, name, size, NULL))
            pixels += (double)size[0] * size[1];
        if (pixels > ODD_MAX_IMAGE_PIXELS)
            return odd_fail(error, ODD_ERROR_LIMIT,
                            _("%s: with %s (%d × %d), the map’s images are past the limit of %d "
                              "pixels in all"),
                            map->name, name, size[0], size[1], ODD_MAX_IMAGE_PIXELS);
    }
    return true;
}

bool odd_tile_images_update(OddTileImages *images, const OddTmx *map, GError **error)
{
    g_autoptr(GPtrArray) list = odd_tile_images_list(map);
    enter_images(images, list);
    if (!odd_tile_images_check_limit(map, list, error))
        return false;
    bool ok = true;
    for (guint i = 0; i < list->len; i++) {
        const OddTmxImage *image = list->pdata[i];
        Entry *entry = find_entry(images->entries, image);
        if (entry->surface)
            continue;
        g_autofree char *name = odd_tile_image_name(map, image);
        entry->surface = odd_image_decode(image->bytes, name, 0, ok ? error : NULL);
        if (!entry->surface)
            ok = false;
        else if (image->transparent)
            leave_out(entry->surface, image->transparent);
    }
    return ok;
}

cairo_surface_t *odd_tile_images_get(const OddTileImages *images, const OddTmxImage *image)
{
    const Entry *entry = image ? find_entry(images->entries, image) : NULL;
    return entry ? entry->surface : NULL;
}
