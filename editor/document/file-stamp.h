/* Tells one version of a file from the next without reading either. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* All zero where there is no file. */
typedef struct {
    guint64 inode, size;
    guint64 modified; /* in nanoseconds */
} OddFileStamp;

/* Of what a symbolic link leads to. */
OddFileStamp odd_file_stamp(const char *path);

bool odd_file_stamp_equal(OddFileStamp a, OddFileStamp b);
bool odd_file_stamp_exists(OddFileStamp stamp);
