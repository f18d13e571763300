/* g_file_replace() will not do: it writes a new file, or one with a second hard link, in place. */
#include "shared/base/output.h"

#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/temporary.h"
#include "shared/base/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct OddOutput {
    char *path;           /* to blame */
    char *target, *draft; /* both NULL for a stream */
    int descriptor;
};

struct OddSpool {
    OddOutput *output;
    int descriptor;
    guint64 size;
};

enum {
    POURED_AT_ONCE = 1 << 18 /* bytes */
};

static bool refuse(const char *path, GError **error)
{
    int code = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), _("%s was not written: %s"),
                odd_path_is_dash(path) ? _("standard output") : path, g_strerror(code));
    return false;
}

bool odd_output_is_standard(const char *path)
{
    GStatBuf named, standard;
    return path && (odd_path_is_dash(path) ||
                    (odd_files_serve_command_line() && g_str_has_prefix(path, "/dev/") &&
                     !g_str_equal(path, "/dev/null") && g_stat(path, &named) == 0 &&
                     fstat(STDOUT_FILENO, &standard) == 0 && named.st_dev == standard.st_dev &&
                     named.st_ino == standard.st_ino));
}

bool odd_output_is_stream(const char *path)
{
    return odd_output_is_standard(path) || (path && odd_path_is_stream(path));
}

/* Renaming would replace a device itself, and would ignore that the old file is read-only. */
static bool check_old_file(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return odd_fail(error, ODD_ERROR_INVALID, _("%s: this is not a file"), path);
    return g_access(path, W_OK) == 0 || refuse(path, error);
}

bool odd_output_check_place(const char *path, GError **error)
{
    g_autofree char *target = odd_path_resolve(path);
    g_autofree char *folder = g_path_get_dirname(target);
    return odd_output_is_stream(path) ||
           (check_old_file(path, error) && (g_access(folder, W_OK) == 0 || refuse(path, error)));
}

OddOutput *odd_output_open(const char *path, GError **error)
{
    g_autoptr(OddOutput) output = g_new(OddOutput, 1);
    *output = (OddOutput){g_strdup(path), .descriptor = -1};
    if (odd_output_is_standard(path)) {
        output->descriptor = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    } else if (odd_path_is_stream(path)) {
        output->descriptor = g_open(path, O_WRONLY | O_CLOEXEC, 0);
    } else if (check_old_file(path, error)) {
        GStatBuf old;
        int mode = g_stat(path, &old) == 0 ? (int)(old.st_mode & 0777) : 0666;
        output->target = odd_path_resolve(path);
        output->descriptor = odd_temporary_file_open(output->target, mode, &output->draft);
    } else {
        return NULL;
    }
    return output->descriptor >= 0 || refuse(path, error) ? g_steal_pointer(&output) : NULL;
}

static bool write_all(int descriptor, const char *data, gsize size)
{
    for (gsize done = 0; done < size;) {
        gssize count = write(descriptor, data + done, size - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += MAX(count, 0);
    }
    return true;
}

bool odd_output_add(OddOutput *output, const void *data, gsize size, GError **error)
{
    g_autofree char *printable = NULL;
    if (!output->draft && isatty(output->descriptor)) {
        data = printable = odd_printable_lines(data, size);
        size = strlen(printable);
    }
    return write_all(output->descriptor, data, size) || refuse(output->path, error);
}

bool odd_output_commit(OddOutput *output, GError **error)
{
    return !output->draft ||
           (g_fsync(output->descriptor) == 0 && g_rename(output->draft, output->target) == 0) ||
           refuse(output->path, error);
}

void odd_output_free(OddOutput *output)
{
    if (output->descriptor >= 0)
        close(output->descriptor);
    if (output->draft)
        odd_temporary_remove(output->draft);
    g_free(output->draft);
    g_free(output->target);
    g_free(output->path);
    g_free(output);
}

OddSpool *odd_spool_new(OddOutput *output, GError **error)
{
    g_autofree char *elsewhere = g_build_filename(g_get_tmp_dir(), "oddtown", NULL);
    g_autofree char *path = NULL;
    int descriptor =
        odd_temporary_file_open(output->target ? output->target : elsewhere, 0600, &path);
    if (descriptor < 0) {
        refuse(output->target ? output->path : elsewhere, error);
        return NULL;
    }
    odd_temporary_remove(path);
    return g_memdup2(&(OddSpool){output, descriptor}, sizeof(OddSpool));
}

void odd_spool_free(OddSpool *spool)
{
    close(spool->descriptor);
    g_free(spool);
}

bool odd_spool_add(OddSpool *spool, const void *data, gsize size, GError **error)
{
    spool->size += size;
    return write_all(spool->descriptor, data, size) || refuse(spool->output->path, error);
}

guint64 odd_spool_size(const OddSpool *spool)
{
    return spool->size;
}

bool odd_spool_pour(OddSpool *spool, GError **error)
{
    g_autofree char *data = g_malloc(POURED_AT_ONCE);
    for (guint64 done = 0; done < spool->size;) {
        gssize count = pread(spool->descriptor, data, POURED_AT_ONCE, (off_t)done);
        if (count <= 0)
            return refuse(spool->output->path, error);
        if (!odd_output_add(spool->output, data, count, error))
            return false;
        done += count;
    }
    return true;
}

bool odd_file_write(const char *path, const void *data, gsize size, GError **error)
{
    g_autoptr(OddOutput) output = odd_output_open(path, error);
    return output && odd_output_add(output, data, size, error) && odd_output_commit(output, error);
}
