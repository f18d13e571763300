#include "editor/recovery/recovery-folder.h"

#include "editor/recovery/recovery-file.h"
#include "shared/base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

char *odd_recovery_root(void)
{
    return g_build_filename(g_get_user_state_dir(), "oddtown", "recovery", NULL);
}

/* -1 if it is locked already, or no folder. The games that the editor starts must not inherit it.
 */
static int lock_folder(const char *path)
{
    int lock = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    close(lock);
    return -1;
}

static OddRecoveryFolder *folder_at(const char *path, int lock)
{
    OddRecoveryFolder *folder = g_new(OddRecoveryFolder, 1);
    *folder = (OddRecoveryFolder){g_strdup(path), lock};
    return folder;
}

OddRecoveryFolder *odd_recovery_folder_new(const char *root, GError **error)
{
    /* It is hidden until it is locked, or another editor might clear it away. */
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *hidden = g_strconcat(root, "/.", name, NULL);
    g_autofree char *path = g_build_filename(root, name, NULL);
    int lock = g_mkdir_with_parents(hidden, 0700) == 0 ? lock_folder(hidden) : -1;
    if (lock >= 0 && g_rename(hidden, path) == 0)
        return folder_at(path, lock);

    int code = errno;
    if (lock >= 0)
        close(lock);
    g_rmdir(hidden);
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code),
                _("%s: the folder cannot be made: %s"), root, g_strerror(code));
    return NULL;
}

/* The paths of those that are not hidden. */
static GPtrArray *children_of(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));)
        if (*name != '.')
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    return paths;
}

void odd_recovery_folder_close(OddRecoveryFolder *folder)
{
    /* What a write left that was cut short. */
    g_autoptr(GPtrArray) files = children_of(folder->path);
    for (guint i = 0; i < files->len; i++)
        if (strstr(strrchr(files->pdata[i], '/'), ODD_RECOVERY_ENDING "."))
            g_unlink(files->pdata[i]);
    g_rmdir(folder->path);
    close(folder->lock);
    g_free(folder->path);
    g_free(folder);
}

static void orphan_clear(void *data)
{
    OddOrphan *orphan = data;
    g_free(orphan->file);
    g_free(orphan->name);
    g_free(orphan->path);
}

static void list_orphans(const char *folder, GArray *list)
{
    g_autoptr(GPtrArray) files = children_of(folder);
    for (guint i = 0; i < files->len; i++) {
        GStatBuf status;
        if (!g_str_has_suffix(files->pdata[i], ODD_RECOVERY_ENDING) ||
            g_stat(files->pdata[i], &status) != 0)
            continue;
        OddOrphan orphan = {g_strdup(files->pdata[i]), .time = status.st_mtime};
        odd_recovery_file_describe(orphan.file, &orphan.name, &orphan.path);
        g_array_append_val(list, orphan);
    }
}

static int oldest_first(const void *first, const void *second)
{
    const OddOrphan *a = first, *b = second;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    return strcmp(a->file, b->file);
}

OddOrphans *odd_orphans_claim(const char *root)
{
    OddOrphans *orphans = g_new(OddOrphans, 1);
    *orphans =
        (OddOrphans){g_ptr_array_new_with_free_func((GDestroyNotify)odd_recovery_folder_close),
                     g_array_new(FALSE, FALSE, sizeof(OddOrphan))};
    g_array_set_clear_func(orphans->list, orphan_clear);
    g_autoptr(GPtrArray) folders = children_of(root);
    for (guint i = 0; i < folders->len; i++) {
        int lock = lock_folder(folders->pdata[i]);
        if (lock < 0)
            continue;
        g_ptr_array_add(orphans->folders, folder_at(folders->pdata[i], lock));
        list_orphans(folders->pdata[i], orphans->list);
    }
    g_array_sort(orphans->list, oldest_first);
    return orphans;
}

void odd_orphans_free(OddOrphans *orphans)
{
    g_ptr_array_unref(orphans->folders);
    g_array_unref(orphans->list);
    g_free(orphans);
}
