/* Reads whole files, with errors that name them; and what paths mean. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Refuses a file of more than `limit` bytes, without reading more than that. A null follows the
 * contents. */
GBytes *odd_file_read(const char *path, gsize limit, GError **error);

/* From now on this process takes paths from a command line: a dash is standard input or output, a
 * pipe gives the same bytes each time that it is read, and the files that are read are noted. */
void odd_files_begin_command_line(void);
bool odd_files_serve_command_line(void);

/* Both are always false without a command line. A stream is a dash, a pipe or a device. */
bool odd_path_is_dash(const char *path);
bool odd_path_is_stream(const char *path);

/* An input as messages name it: its path, or for a dash some translated words. */
const char *odd_input_title(const char *path);

/* odd_file_read() notes its own. */
void odd_file_note_input(const char *path);
bool odd_file_is_input(const char *path);

/* Whether a regular expression on bytes, in which a dot is any, matches somewhere in them. */
bool odd_bytes_match(GBytes *contents, const char *pattern);

/* The absolute path with no symbolic link, whether or not the file exists yet. To g_free(). */
char *odd_path_resolve(const char *path);

/* The rest of `path` after `folder` and a slash, or NULL if it lies elsewhere. Neither has a
 * part that is "." or "..". */
const char *odd_path_below(const char *folder, const char *path);

/* Refuses a file that is named from `folder` if a symbolic link takes it out of the nearest folder
 * that holds both. What is packed must not reach further than its name shows. */
bool odd_path_check_links(const char *folder, const char *path, GError **error);

/* Compares without regard to ASCII case. */
bool odd_path_has_ending(const char *path, const char *ending);
