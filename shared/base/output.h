/* The one way in which a file is written. It is replaced atomically: after any failure or signal
 * the old one is still whole. In a program with a command line, a stream is written as it goes. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct OddOutput OddOutput;

OddOutput *odd_output_open(const char *path, GError **error);
bool odd_output_add(OddOutput *output, const void *data, gsize size, GError **error);

/* Puts the file in its place. Nothing more may be added. */
bool odd_output_commit(OddOutput *output, GError **error);

/* Discards what was not committed. */
void odd_output_free(OddOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddOutput, odd_output_free)

/* Bytes that wait on the disk for their turn in an output: beside it, or for a stream in the
 * system's folder for temporary files. They have no name there, so nothing is ever left behind. */
typedef struct OddSpool OddSpool;

/* Borrows the output. */
OddSpool *odd_spool_new(OddOutput *output, GError **error);
void odd_spool_free(OddSpool *spool);
bool odd_spool_add(OddSpool *spool, const void *data, gsize size, GError **error);
guint64 odd_spool_size(const OddSpool *spool);

/* Adds them all to the output. */
bool odd_spool_pour(OddSpool *spool, GError **error);

/* Opens, adds and commits at once. */
bool odd_file_write(const char *path, const void *data, gsize size, GError **error);

/* Whether the file could be written now, so that a slip in its path does not cost the work. */
bool odd_output_check_place(const char *path, GError **error);

/* Whether `path` is a dash or another name for standard output. NULL is not. */
bool odd_output_is_standard(const char *path);

/* Whether it is that, a pipe or a device. */
bool odd_output_is_stream(const char *path);
