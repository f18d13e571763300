/* The matches in the user's data folder: the replays that were saved, those of the last matches,
 * which are kept without being asked for, and the matches that were saved to go on with. */
#pragma once

#include <glib.h>

enum {
    ODD_RECENT_REPLAYS = 20
};

typedef enum {
    ODD_FOLDER_REPLAYS,
    ODD_FOLDER_RECENT,
    ODD_FOLDER_SAVES,
} OddArchiveFolder;

typedef struct {
    char *path;
    char *title;
    GDateTime *time; /* when it was written */
} OddStoredMatch;

/* A free path, named for the time and the map, in a folder that it makes. To g_free(). */
char *odd_archive_new_path(OddArchiveFolder folder, const char *title);

/* Both list OddStoredMatch, the newest first. */
GArray *odd_archive_replays(void);
GArray *odd_archive_saves(void);

/* Deletes all but the newest ODD_RECENT_REPLAYS of the recent replays. */
void odd_archive_prune(void);
