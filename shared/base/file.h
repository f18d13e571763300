/* Whole files in and out, with errors that name them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Refuses a file of more than `limit` bytes without reading it. */
GBytes *odd_file_read(const char *path, gsize limit, GError **error);

/* Replaces the file atomically: after any failure the old one is still whole. */
bool odd_file_write(const char *path, const void *data, gsize size, GError **error);

/* Likewise for a file that is too large to hold in memory: `fill` adds it piece by piece. */
typedef struct OddFileSink OddFileSink;
typedef bool (*OddFileFill)(OddFileSink *sink, const void *data, GError **error);
bool odd_file_stream(const char *path, OddFileFill fill, const void *data, GError **error);
bool odd_file_sink_add(OddFileSink *sink, const void *data, gsize size, GError **error);

/* Compares without regard to ASCII case. */
bool odd_path_has_ending(const char *path, const char *ending);
