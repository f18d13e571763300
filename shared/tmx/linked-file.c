#include "shared/tmx/linked-file.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/tmx/image-size.h"
#include "shared/tmx/json-tree.h"
#include "shared/tmx/reader.h"

static OddTmxFile *blank_file(const char *path, OddTmxFileKind kind)
{
    OddTmxFile *file = g_atomic_rc_box_new0(OddTmxFile);
    file->kind = kind;
    file->path = g_strdup(path);
    file->folder = g_path_get_dirname(path);
    return file;
}

static bool understand(OddTmxFile *file, GBytes *bytes)
{
    /* A map may name any file on the disk, and packing it must not carry off what is no picture. */
    if (file->kind == ODD_TMX_IMAGE_FILE)
        return odd_tmx_image_size(bytes, &file->width, &file->height) ||
               odd_tmx_image_ending_is_other(file->path) ||
               odd_fail(&file->error, ODD_ERROR_SYNTAX, _("%s: this is not an image"), file->path);

    const char *root = file->kind == ODD_TMX_TILESET_FILE ? "tileset" : "template";
    file->tree = odd_tmx_is_json(file->path, bytes)
                     ? odd_tmx_json_tree(bytes, file->path, root, &file->error)
                     : odd_tmx_tree_read(bytes, file->path, root, &file->error);
    if (file->tree && !odd_tmx_check_tileset(xmlDocGetRootElement(file->tree), &file->error))
        g_clear_pointer(&file->tree, xmlFreeDoc);
    if (file->tree)
        file->tree->_private = file->folder;
    return file->tree;
}

OddTmxFile *odd_tmx_file_new(const char *path, OddTmxFileKind kind, GBytes *bytes)
{
    OddTmxFile *file = blank_file(path, kind);
    if (understand(file, bytes))
        file->bytes = g_bytes_ref(bytes);
    return file;
}

OddTmxFile *odd_tmx_file_fetch(const char *path, OddTmxFileKind kind, const OddTmxSource *source)
{
    GError *error = NULL;
    g_autoptr(GBytes) bytes = source ? source->read(source->data, path, ODD_MAX_MAP_BYTES, &error)
                                     : odd_file_read(path, ODD_MAX_MAP_BYTES, &error);
    if (bytes)
        return odd_tmx_file_new(path, kind, bytes);
    OddTmxFile *file = blank_file(path, kind);
    file->error = error;
    return file;
}

OddTmxFile *odd_tmx_file_ref(OddTmxFile *file)
{
    return g_atomic_rc_box_acquire(file);
}

static void clear_file(void *data)
{
    OddTmxFile *file = data;
    g_free(file->path);
    g_free(file->folder);
    g_clear_error(&file->error);
    g_bytes_unref(file->bytes);
    xmlFreeDoc(file->tree);
}

void odd_tmx_file_unref(OddTmxFile *file)
{
    g_atomic_rc_box_release_full(file, clear_file);
}
