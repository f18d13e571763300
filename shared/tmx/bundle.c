#include "shared/tmx/bundle.h"

#include "shared/base/embedded.h"
#include "shared/base/file.h"
#include "shared/base/variant.h"
#include "shared/tmx/document.h"

/* Each file's path, whether the map carries it, and its contents: none for a built-in file. */
#define FILES_TYPE "a(aybay)"

/* The map's path, its text, and its files. */
#define BUNDLE_TYPE "(ayay" FILES_TYPE ")"

/* The program's own file of the same name, or NULL. */
static GBytes *read_built_in(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *own = g_strconcat("tiles/", name, NULL);
    return odd_embedded_read(own);
}

static GVariant *contents_of(const OddTmxFile *file)
{
    g_autoptr(GBytes) built_in = read_built_in(file->path);
    g_autoptr(GBytes) none = g_bytes_new(NULL, 0);
    return odd_variant_of_bytes(built_in && g_bytes_equal(built_in, file->bytes) ? none
                                                                                 : file->bytes);
}

GBytes *odd_tmx_bundle(const OddTmx *map)
{
    GVariantBuilder bundled = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(FILES_TYPE));
    const GPtrArray *files = map->document->view->files;
    for (guint i = 0; i < files->len; i++) {
        const OddTmxFile *file = files->pdata[i];
        if (!file->error && (file->carried || !g_file_test(file->path, G_FILE_TEST_EXISTS)))
            g_variant_builder_add(&bundled, "(^ayb@ay)", file->path, (gboolean)file->carried,
                                  contents_of(file));
    }
    g_autofree char *name = g_path_get_basename(map->name);
    g_autofree char *path = g_build_filename(map->document->folder, name, NULL);
    g_autoptr(GBytes) text = odd_tmx_write(map, NULL);
    return odd_variant_to_bytes(
        g_variant_new("(^ay@ay" FILES_TYPE ")", path, odd_variant_of_bytes(text), &bundled));
}

/* The contents of that file, or NULL if the bundle lacks it. */
static GVariant *find_file(GVariant *files, const char *path, gboolean *carried)
{
    for (gsize i = 0; i < g_variant_n_children(files); i++) {
        const char *name;
        g_autoptr(GVariant) contents = NULL;
        g_variant_get_child(files, i, "(^&ayb@ay)", &name, carried, &contents);
        if (g_str_equal(name, path))
            return g_steal_pointer(&contents);
    }
    return NULL;
}

static GBytes *read_file(void *files, const char *path, gsize limit, GError **error)
{
    g_autoptr(GVariant) contents = find_file(files, path, NULL);
    if (!contents)
        return odd_file_read(path, limit, error);
    GBytes *built_in = g_variant_get_size(contents) ? NULL : read_built_in(path);
    return built_in ? built_in : odd_variant_copy_bytes(contents);
}

OddTmx *odd_tmx_unbundle(GBytes *bundle, GError **error)
{
    g_autoptr(GVariant) whole = odd_variant_read(BUNDLE_TYPE, bundle);
    const char *path;
    g_autoptr(GVariant) block = NULL;
    g_autoptr(GVariant) files = NULL;
    g_variant_get(whole, "(^&ay@ay@" FILES_TYPE ")", &path, &block, &files);

    g_autoptr(GBytes) text = g_variant_get_data_as_bytes(block);
    OddTmx *map = odd_tmx_read(text, path, &(OddTmxSource){read_file, files}, error);
    for (guint i = 0; map && i < map->document->view->files->len; i++) {
        OddTmxFile *file = map->document->view->files->pdata[i];
        gboolean carried;
        g_autoptr(GVariant) contents = find_file(files, file->path, &carried);
        file->carried = contents && carried && !file->error;
    }
    return map;
}
