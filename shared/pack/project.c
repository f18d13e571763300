#include "shared/pack/project.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"
#include "shared/base/temporary.h"
#include "shared/pack/manifest.h"

#include <errno.h>
#include <glib/gstdio.h>

static bool has_child(const char *folder, const char *name, GFileTest test)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, test);
}

/* Other programs have manifests too. One that is damaged past knowing still marks a project that
 * has the usual folders. */
static bool is_project(const char *folder)
{
    if (!has_child(folder, ODD_MANIFEST_ENTRY, G_FILE_TEST_IS_REGULAR))
        return false;
    g_autofree char *path = g_build_filename(folder, ODD_MANIFEST_ENTRY, NULL);
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_MANIFEST_BYTES, NULL);
    return (text && strstr(g_bytes_get_data(text, NULL), "\"" ODD_PACK_FORMAT "\"")) ||
           (has_child(folder, "maps", G_FILE_TEST_IS_DIR) &&
            has_child(folder, ODD_RULES_ENTRY, G_FILE_TEST_IS_DIR));
}

char *odd_project_find(const char *path)
{
    g_autofree char *place = odd_path_resolve(path);
    while (true) {
        g_autofree char *child = place;
        place = g_path_get_dirname(child);
        if (g_str_equal(place, child))
            return NULL;
        if (is_project(place))
            return g_steal_pointer(&place);
    }
}

typedef struct {
    const char *root;
    OddEntries *entries;
    guint n_folders; /* seen so far */
} Listing;

static bool list_child(Listing *listing, const char *name, GError **error);

/* `prefix` is "" or the entry of a folder with its slash. */
static bool list_folder(Listing *listing, const char *prefix, GError **error)
{
    g_autofree char *folder = g_build_filename(listing->root, prefix, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    if (!dir || !odd_entries_check_count(listing->root, listing->n_folders++, error))
        return false;
    for (const char *child; (child = g_dir_read_name(dir));) {
        g_autofree char *name = g_strconcat(prefix, child, NULL);
        if (!odd_entry_is_clutter(name) && !list_child(listing, name, error))
            return false;
    }
    return true;
}

/* A file that has gone, as a temporary one does, is left out. */
static bool list_child(Listing *listing, const char *name, GError **error)
{
    if (!odd_entry_check_name(listing->root, name, error))
        return false;
    g_autofree char *path = g_build_filename(listing->root, name, NULL);
    g_autofree char *below = g_strconcat(name, "/", NULL);
    GStatBuf status;
    if (g_lstat(path, &status) != 0)
        return errno == ENOENT || odd_fail_with_errno(path, error);
    if (S_ISDIR(status.st_mode))
        return list_folder(listing, below, error);
    if (!S_ISREG(status.st_mode))
        return odd_entry_refuse_link(listing->root, name, error);
    return odd_path_is_temporary(name) || odd_entries_add(listing->entries, listing->root, name,
                                                          (OddEntry){status.st_size}, error);
}

bool odd_project_list(const char *folder, OddEntries *entries, GError **error)
{
    return list_folder(&(Listing){folder, entries}, "", error);
}

bool odd_project_list_rules(const char *folder, OddEntries *entries, GError **error)
{
    return list_child(&(Listing){folder, entries}, ODD_RULES_ENTRY, error);
}

static bool file_holds(const char *path, GBytes *contents)
{
    g_autoptr(GBytes) old = odd_file_read(path, g_bytes_get_size(contents), NULL);
    return old && g_bytes_equal(old, contents);
}

static bool refuse_obstacle(const char *path, GError **error)
{
    return odd_fail(error, ODD_ERROR_INVALID,
                    _("%s: this is in the way, and is not the plain file or folder that the pack "
                      "has there"),
                    path);
}

bool odd_project_check_write(const char *folder, const char *entry, GBytes *contents, bool replace,
                             GError **error)
{
    GStatBuf status;
    for (const char *slash = strchr(entry, '/'); slash; slash = strchr(slash + 1, '/')) {
        g_autofree char *name = g_strndup(entry, slash - entry);
        g_autofree char *parent = g_build_filename(folder, name, NULL);
        if (g_lstat(parent, &status) == 0 && !S_ISDIR(status.st_mode))
            return refuse_obstacle(parent, error);
    }

    g_autofree char *path = g_build_filename(folder, entry, NULL);
    if (g_lstat(path, &status) != 0)
        return errno == ENOENT || odd_fail_with_errno(path, error);
    if (!S_ISREG(status.st_mode))
        return refuse_obstacle(path, error);
    if (replace || file_holds(path, contents))
        return true;
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                _("%s: the file is there already, and differs from the pack's"), path);
    return false;
}

bool odd_project_write(const char *folder, const char *entry, GBytes *contents, GError **error)
{
    g_autofree char *path = g_build_filename(folder, entry, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    if (g_mkdir_with_parents(parent, 0777) != 0)
        return odd_fail_with_errno(parent, error);
    return file_holds(path, contents) || odd_file_write(path, g_bytes_get_data(contents, NULL),
                                                        g_bytes_get_size(contents), error);
}
