/* The temporary files and folders that this process has, so that it can remove them when it is
 * ended early. Any thread may call these. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Opens a new file beside `target`, named like it with a dot and six characters more. Returns its
 * descriptor and sets `path`, to g_free(); or returns -1 and sets errno. */
int odd_temporary_file_open(const char *target, int mode, char **path);

/* Makes a folder for files, in the system's folder for temporary ones. To g_free(). */
char *odd_temporary_folder_new(GError **error);

/* Removes such a file, if it has not been renamed, or such a folder with its files. */
void odd_temporary_remove(const char *path);

/* For a process that is about to end. No further one can be made. */
void odd_temporary_remove_all(void);

/* Whether the name is that of a temporary file, such as a crash of this or another program leaves.
 */
bool odd_path_is_temporary(const char *path);
