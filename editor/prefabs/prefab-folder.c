#include "editor/prefabs/prefab-folder.h"

#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"

#include <gio/gio.h>
#include <string.h>

/* What any system allows in a file's name, beside letters and digits. */
#define PLAIN_MARKS " !#$&'()+,;=@[]"

static char *folder_path(const OddPrefabFolder *folder)
{
    return g_build_filename(g_get_user_data_dir(), "oddtown", folder->name, NULL);
}

/* To g_free(); NULL for a file of another kind. */
static char *name_of(const OddPrefabFolder *folder, const char *file)
{
    if (!odd_path_has_ending(file, folder->ending))
        return NULL;
    g_autofree char *stem = g_strndup(file, strlen(file) - strlen(folder->ending));
    g_autofree char *name = g_uri_unescape_string(stem, NULL);
    return g_utf8_make_valid(name ? name : stem, -1);
}

/* That of the file which has the name, however the user came to spell it; else a new one. */
static char *path_of(const OddPrefabFolder *folder, const char *name)
{
    g_autofree char *root = folder_path(folder);
    g_autoptr(GDir) dir = g_dir_open(root, 0, NULL);
    for (const char *file; dir && (file = g_dir_read_name(dir));) {
        g_autofree char *found = name_of(folder, file);
        if (g_strcmp0(found, name) == 0)
            return g_build_filename(root, file, NULL);
    }
    g_autofree char *stem = g_uri_escape_string(name, PLAIN_MARKS, TRUE);
    g_autofree char *file = g_strconcat(stem, folder->ending, NULL);
    return g_build_filename(root, file, NULL);
}

char *odd_prefab_folder_make(const OddPrefabFolder *folder, GError **error)
{
    g_autofree char *root = folder_path(folder);
    g_autoptr(GFile) file = g_file_new_for_path(root);
    bool exists = g_file_test(root, G_FILE_TEST_IS_DIR) ||
                  g_file_make_directory_with_parents(file, NULL, error);
    return exists ? g_steal_pointer(&root) : NULL;
}

static int compare_names(const void *a, const void *b)
{
    return g_utf8_collate(*(char *const *)a, *(char *const *)b);
}

GPtrArray *odd_prefab_folder_list(const OddPrefabFolder *folder)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *root = folder_path(folder);
    g_autoptr(GDir) dir = g_dir_open(root, 0, NULL);
    for (const char *file; dir && (file = g_dir_read_name(dir));) {
        char *name = name_of(folder, file);
        if (name)
            g_ptr_array_add(names, name);
    }
    g_ptr_array_sort(names, compare_names);
    return names;
}

char *odd_prefab_read(const OddPrefabFolder *folder, const char *name, GError **error)
{
    g_autofree char *path = path_of(folder, name);
    g_autoptr(GBytes) bytes = odd_file_read(path, ODD_MAX_MAP_BYTES, error);
    return bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
}

/* The path for a new one, to g_free(). */
static char *claim(const OddPrefabFolder *folder, const char *name, GError **error)
{
    g_autofree char *path = path_of(folder, name);
    if (!*name || g_utf8_strlen(name, -1) > ODD_MAX_PREFAB_NAME)
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                    _("A name must have from 1 to %d characters."), ODD_MAX_PREFAB_NAME);
    else if (g_file_test(path, G_FILE_TEST_EXISTS))
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("The library has “%s” already."), name);
    else
        return g_steal_pointer(&path);
    return NULL;
}

bool odd_prefab_add(const OddPrefabFolder *folder, const char *name, const char *clip,
                    GError **error)
{
    g_autofree char *root = odd_prefab_folder_make(folder, error);
    g_autofree char *path = root ? claim(folder, name, error) : NULL;
    return path && odd_file_write(path, clip, strlen(clip), error);
}

static GFile *file_of(const OddPrefabFolder *folder, const char *name)
{
    g_autofree char *path = path_of(folder, name);
    return g_file_new_for_path(path);
}

bool odd_prefab_rename(const OddPrefabFolder *folder, const char *name, const char *new_name,
                       GError **error)
{
    if (g_str_equal(name, new_name))
        return true;
    g_autofree char *path = claim(folder, new_name, error);
    if (!path)
        return false;
    g_autoptr(GFile) from = file_of(folder, name), to = g_file_new_for_path(path);
    return g_file_move(from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, error);
}

bool odd_prefab_remove(const OddPrefabFolder *folder, const char *name, GError **error)
{
    g_autoptr(GFile) file = file_of(folder, name);
    return g_file_delete(file, NULL, error);
}
