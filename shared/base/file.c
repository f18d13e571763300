#include "shared/base/file.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define SEND_BYTES (4 << 20)

static void fail_with_errno(const char *path, int code, GError **error)
{
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), "%s: %s", path,
                g_strerror(code));
}

static bool check_size(const char *path, guint64 size, gsize limit, GError **error)
{
    if (size <= limit)
        return true;
    return odd_fail(error, ODD_ERROR_LIMIT, _("%s: the file is larger than the limit of %u MB"),
                    path, (guint)(limit >> 20));
}

GBytes *odd_file_read(const char *path, gsize limit, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        fail_with_errno(path, errno, error);
        return NULL;
    }
    if (!S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode)) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("%s: this is not a file"), path);
        return NULL;
    }

    g_autofree char *data = NULL;
    gsize size = 0;
    if (!check_size(path, status.st_size, limit, error) ||
        !odd_memory_require(status.st_size, path, error) ||
        !g_file_get_contents(path, &data, &size, error) || !check_size(path, size, limit, error))
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

struct OddFileSink {
    const char *path; /* to blame */
    int descriptor;
    off_t written, sent; /* in all, and on their way to the disk */
};

static bool fail_to_write(const char *path, GError **error)
{
    int code = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), _("%s was not written: %s"),
                path, g_strerror(code));
    return false;
}

/* The advice sets the disk to work, which leaves little for the final fsync() to wait for. */
static void send_ahead(OddFileSink *sink)
{
    if (sink->written - sink->sent < SEND_BYTES)
        return;
    posix_fadvise(sink->descriptor, sink->sent, sink->written - sink->sent, POSIX_FADV_DONTNEED);
    sink->sent = sink->written;
}

bool odd_file_sink_add(OddFileSink *sink, const void *data, gsize size, GError **error)
{
    for (gsize done = 0; done < size;) {
        gssize count = write(sink->descriptor, (const char *)data + done, size - done);
        if (count < 0 && errno != EINTR)
            return fail_to_write(sink->path, error);
        done += MAX(count, 0);
    }
    sink->written += (off_t)size;
    send_ahead(sink);
    return true;
}

/* g_file_replace() will not do: it writes a new file, or one with a second hard link, in place. */
bool odd_file_stream(const char *path, OddFileFill fill, const void *data, GError **error)
{
    /* The new file takes the old one's place by renaming, which would replace a device or a
     * symbolic link itself, and would ignore that the old file is read-only. */
    GStatBuf status;
    bool exists = g_stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return odd_fail(error, ODD_ERROR_INVALID, _("%s: this is not a file"), path);
    if (exists && g_access(path, W_OK) != 0) {
        fail_with_errno(path, errno, error);
        return false;
    }
    g_autofree char *resolved = exists ? realpath(path, NULL) : NULL;
    const char *target = resolved ? resolved : path;

    g_autofree char *draft = g_strconcat(target, ".XXXXXX", NULL);
    int mode = exists ? (int)(status.st_mode & 0777) : 0666;
    OddFileSink sink = {path, g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, mode)};
    if (sink.descriptor < 0)
        return fail_to_write(path, error);
    bool ok = fill(&sink, data, error) &&
              ((g_fsync(sink.descriptor) == 0 && g_rename(draft, target) == 0) ||
               fail_to_write(path, error));
    close(sink.descriptor);
    if (!ok)
        g_unlink(draft);
    return ok;
}

static bool fill_with_bytes(OddFileSink *sink, const void *bytes, GError **error)
{
    gsize size;
    const void *data = g_bytes_get_data((GBytes *)bytes, &size);
    return odd_file_sink_add(sink, data, size, error);
}

bool odd_file_write(const char *path, const void *data, gsize size, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    return odd_file_stream(path, fill_with_bytes, bytes, error);
}

bool odd_path_has_ending(const char *path, const char *ending)
{
    size_t length = strlen(path);
    size_t wanted = strlen(ending);
    return length >= wanted && g_ascii_strcasecmp(path + length - wanted, ending) == 0;
}
