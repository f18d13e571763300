#include "editor/document/file-stamp.h"

#include <glib/gstdio.h>

OddFileStamp odd_file_stamp(const char *path)
{
    const guint64 second = 1000000000;
    GStatBuf status;
    if (g_stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return (OddFileStamp){0};
    return (OddFileStamp){status.st_ino, status.st_size,
                          status.st_mtim.tv_sec * second + status.st_mtim.tv_nsec};
}

bool odd_file_stamp_equal(OddFileStamp a, OddFileStamp b)
{
    return a.inode == b.inode && a.size == b.size && a.modified == b.modified;
}

bool odd_file_stamp_exists(OddFileStamp stamp)
{
    return !odd_file_stamp_equal(stamp, (OddFileStamp){0});
}
