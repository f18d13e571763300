/* The folders that hold recovery files. Each running editor has one, and holds a lock on it, which
 * the kernel lifts however the editor ends. So a folder that can be locked is an orphan. */
#pragma once

#include <glib.h>

typedef struct {
    char *path;
    int lock; /* a file descriptor */
} OddRecoveryFolder;

/* Where editors keep those folders: in the XDG state folder. To g_free(). */
char *odd_recovery_root(void);

/* Makes a new one, and `root` if need be. */
OddRecoveryFolder *odd_recovery_folder_new(const char *root, GError **error);

/* Unlocks it, and deletes it unless it holds a recovery file. */
void odd_recovery_folder_close(OddRecoveryFolder *folder);

/* An unsaved document that an editor left behind. */
typedef struct {
    char *file;        /* the recovery file */
    char *name, *path; /* of the document; the path may be NULL */
    gint64 time;       /* of writing, in seconds of Unix time */
} OddOrphan;

/* While it lives, no other editor finds the same orphans. Freeing it deletes none. */
typedef struct {
    GPtrArray *folders;
    GArray *list; /* OddOrphan, the oldest first */
} OddOrphans;

OddOrphans *odd_orphans_claim(const char *root);
void odd_orphans_free(OddOrphans *orphans);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddOrphans, odd_orphans_free)
