#include "shared/base/temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

/* Oddtown and Tiled add six random characters to the name of the file that they are saving. */
#define TEMPORARY_NAME                                                                             \
    "\\.(json|tmx|tsx|tx|xml|png|svg|oddpack|oddreplay|oddsave)\\.(?!backup|readme)[a-z0-9]{6}$"   \
    "|\\.tmp$|(^|/)#[^/]*#$"

/* Each is made and listed under the lock, so that none is missed. A thread that runs out of memory
 * may hold the lock already. */
static GRecMutex lock;
static GSList *paths;

static void remove_path(const char *path)
{
    if (g_unlink(path) == 0 || errno == ENOENT)
        return;
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        g_unlink(child);
    }
    g_rmdir(path);
}

int odd_temporary_file_open(const char *target, int mode, char **path)
{
    g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock);
    g_autofree char *name = g_strconcat(target, ".XXXXXX", NULL);
    int descriptor = g_mkstemp_full(name, O_RDWR | O_CLOEXEC, mode);
    if (descriptor >= 0) {
        paths = g_slist_prepend(paths, g_strdup(name));
        *path = g_steal_pointer(&name);
    }
    return descriptor;
}

char *odd_temporary_folder_new(GError **error)
{
    g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock);
    char *path = g_dir_make_tmp("oddtown-XXXXXX", error);
    if (path)
        paths = g_slist_prepend(paths, g_strdup(path));
    return path;
}

void odd_temporary_remove(const char *path)
{
    g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock);
    GSList *listed = g_slist_find_custom(paths, path, (GCompareFunc)g_strcmp0);
    g_assert(listed);
    remove_path(path);
    g_free(listed->data);
    paths = g_slist_delete_link(paths, listed);
}

void odd_temporary_remove_all(void)
{
    g_rec_mutex_lock(&lock);
    for (const GSList *listed = paths; listed; listed = listed->next)
        remove_path(listed->data);
}

bool odd_path_is_temporary(const char *path)
{
    static GRegex *regex;
    if (g_once_init_enter(&regex))
        g_once_init_leave(&regex,
                          g_regex_new(TEMPORARY_NAME, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
    return g_regex_match(regex, path, 0, NULL);
}
