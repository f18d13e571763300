#include "shared/tmx/bundle.h"

#include "shared/base/file.h"
#include "shared/tmx/document.h"

/* The map's path, its text, and the path and contents of each file that it carries. */
#define FILES_TYPE "a(ayay)"
#define BUNDLE_TYPE "(ayay" FILES_TYPE ")"

static GVariant *block_of(GBytes *bytes)
{
    return g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
}

GBytes *odd_tmx_bundle(const OddTmx *map)
{
    GVariantBuilder carried = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(FILES_TYPE));
    const GPtrArray *files = map->document->view->files;
    for (guint i = 0; i < files->len; i++) {
        const OddTmxFile *file = files->pdata[i];
        if (file->carried)
            g_variant_builder_add(&carried, "(^ay@ay)", file->path, block_of(file->bytes));
    }
    g_autofree char *name = g_path_get_basename(map->name);
    g_autofree char *path = g_build_filename(map->document->folder, name, NULL);
    g_autoptr(GBytes) text = odd_tmx_write(map, NULL);
    g_autoptr(GVariant) bundle =
        g_variant_ref_sink(g_variant_new("(^ay@ay" FILES_TYPE ")", path, block_of(text), &carried));
    return g_variant_get_data_as_bytes(bundle);
}

static GBytes *read_file(void *carried, const char *path, gsize limit, GError **error)
{
    GBytes *bytes = g_hash_table_lookup(carried, path);
    return bytes ? g_bytes_ref(bytes) : odd_file_read(path, limit, error);
}

OddTmx *odd_tmx_unbundle(GBytes *bundle, GError **error)
{
    g_autoptr(GVariant) whole =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(BUNDLE_TYPE), bundle, FALSE));
    g_autofree char *path = NULL;
    g_autoptr(GVariant) block = NULL;
    g_autoptr(GVariantIter) files = NULL;
    g_variant_get(whole, "(^ay@ay" FILES_TYPE ")", &path, &block, &files);

    g_autoptr(GHashTable) carried =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    char *name;
    GVariant *contents;
    while (g_variant_iter_next(files, "(^ay@ay)", &name, &contents)) {
        /* A copy, as the map outlives the bundle. */
        g_hash_table_insert(
            carried, name, g_bytes_new(g_variant_get_data(contents), g_variant_get_size(contents)));
        g_variant_unref(contents);
    }

    g_autoptr(GBytes) text = g_variant_get_data_as_bytes(block);
    OddTmx *map = odd_tmx_read(text, path, &(OddTmxSource){read_file, carried}, error);
    for (guint i = 0; map && i < map->document->view->files->len; i++) {
        OddTmxFile *file = map->document->view->files->pdata[i];
        file->carried = !file->error && g_hash_table_contains(carried, file->path);
    }
    return map;
}
