#include "shared/base/file.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
    STREAM_STEP = 1 << 16
};

/* Both tables are NULL in a process with no command line. */
static struct {
    GMutex lock;
    GHashTable *files;   /* the resolved paths of those that were read */
    GHashTable *streams; /* from the path of each that was read to its GBytes */
} inputs;

void odd_files_begin_command_line(void)
{
    inputs.files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    inputs.streams = g_hash_table_new(g_str_hash, g_str_equal);
}

bool odd_files_serve_command_line(void)
{
    return inputs.files != NULL;
}

bool odd_path_is_dash(const char *path)
{
    return odd_files_serve_command_line() && g_str_equal(path, "-");
}

bool odd_path_is_stream(const char *path)
{
    GStatBuf status;
    return odd_path_is_dash(path) ||
           (odd_files_serve_command_line() && g_stat(path, &status) == 0 &&
            (S_ISFIFO(status.st_mode) || S_ISCHR(status.st_mode)));
}

const char *odd_input_title(const char *path)
{
    return odd_path_is_dash(path) ? _("standard input") : path;
}

void odd_file_note_input(const char *path)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&inputs.lock);
    if (inputs.files)
        g_hash_table_add(inputs.files, odd_path_resolve(path));
}

bool odd_file_is_input(const char *path)
{
    g_autofree char *resolved = odd_path_resolve(path);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&inputs.lock);
    return inputs.files && g_hash_table_contains(inputs.files, resolved);
}

static GBytes *refuse(const char *path, GError **error)
{
    odd_fail_with_errno(path, error);
    return NULL;
}

static bool check_size(const char *path, guint64 size, gsize limit, GError **error)
{
    return size <= limit ||
           odd_fail(error, ODD_ERROR_LIMIT, _("%s: the file is larger than the limit of %u MB"),
                    path, (guint)(limit >> 20));
}

/* `expected` is the size, if that is known. */
static GBytes *read_to_end(int descriptor, const char *name, gsize expected, gsize limit,
                           GError **error)
{
    g_autofree char *data = NULL;
    gsize size = 0, room = 0;
    for (gssize count = -1; count != 0; size += MAX(count, 0)) {
        if (size == room) {
            room = size < expected ? expected + 1 : MIN(2 * size + STREAM_STEP, limit + 1);
            if (!check_size(name, MAX(size, expected), limit, error) ||
                !odd_memory_require(room - size, name, error))
                return NULL;
            data = g_realloc(data, room);
        }
        count = read(descriptor, data + size, room - size);
        if (count < 0 && errno != EINTR)
            return refuse(name, error);
    }
    data[size] = '\0';
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

static GBytes *read_path(const char *path, gsize limit, GError **error)
{
    if (odd_path_is_dash(path))
        return read_to_end(STDIN_FILENO, odd_input_title(path), 0, limit, error);
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return refuse(path, error);
    if (!S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode)) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("%s: this is not a file"), path);
        return NULL;
    }
    int descriptor = g_open(path, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return refuse(path, error);
    GBytes *contents = read_to_end(descriptor, path, status.st_size, limit, error);
    close(descriptor);
    return contents;
}

GBytes *odd_file_read(const char *path, gsize limit, GError **error)
{
    odd_file_note_input(odd_path_is_dash(path) ? "/dev/stdin" : path);
    if (!odd_path_is_stream(path))
        return read_path(path, limit, error);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&inputs.lock);
    GBytes *contents = g_hash_table_lookup(inputs.streams, path);
    if (!contents) {
        contents = read_path(path, limit, error);
        if (!contents)
            return NULL;
        g_hash_table_insert(inputs.streams, g_strdup(path), contents);
    }
    return check_size(path, g_bytes_get_size(contents), limit, error) ? g_bytes_ref(contents)
                                                                      : NULL;
}

bool odd_bytes_match(GBytes *contents, const char *pattern)
{
    gsize size;
    const char *data = g_bytes_get_data(contents, &size);
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_OPTIMIZE, 0, NULL);
    return g_regex_match_full(regex, data, (gssize)size, 0, 0, NULL, NULL);
}

char *odd_path_resolve(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    char *whole = realpath(path, NULL);
    g_autofree char *resolved = whole ? NULL : realpath(folder, NULL);
    return whole ? whole : g_build_filename(resolved ? resolved : folder, name, NULL);
}

const char *odd_path_below(const char *folder, const char *path)
{
    g_autofree char *prefix = g_build_filename(folder, "/", NULL);
    return g_str_has_prefix(path, prefix) ? path + strlen(prefix) : NULL;
}

bool odd_path_check_links(const char *folder, const char *path, GError **error)
{
    g_autofree char *named = g_canonicalize_filename(path, NULL);
    g_autofree char *common = g_canonicalize_filename(folder, NULL);
    while (!odd_path_below(common, named) && !g_str_equal(common, named)) {
        g_autofree char *child = common;
        common = g_path_get_dirname(child);
    }
    g_autofree char *real_common = realpath(common, NULL);
    g_autofree char *real = realpath(named, NULL);
    return !real || !real_common || odd_path_below(real_common, real) ||
           odd_fail(error, ODD_ERROR_INVALID,
                    _("%s: a symbolic link leads from here to %s, outside %s; put a copy in its "
                      "place"),
                    path, real, common);
}

bool odd_path_has_ending(const char *path, const char *ending)
{
    size_t length = strlen(path);
    size_t wanted = strlen(ending);
    return length >= wanted && g_ascii_strcasecmp(path + length - wanted, ending) == 0;
}
