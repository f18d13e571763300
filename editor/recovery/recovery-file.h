/* One unsaved document in one file: its content, its name, and the file that it stems from. Any
 * thread may call these. */
#pragma once

#include "editor/document/document.h"

#define ODD_RECOVERY_ENDING ".recovery"

/* Atomic. */
bool odd_recovery_file_write(const OddSnapshot *snapshot, OddFileStamp stamp, const char *file,
                             GError **error);

/* What to call its document, and that one's path or NULL; both to g_free(). It reads little, and
 * calls a damaged file by its own name. */
void odd_recovery_file_describe(const char *file, char **name, char **path);

/* A modified document, with the path and the stamp that it had. */
OddDocument *odd_recovery_file_read(const char *file, GError **error);
