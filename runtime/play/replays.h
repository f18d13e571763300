/* The replays in the user's data folder: those that were saved, and those of the last matches,
 * which are kept without being asked for. */
#pragma once

#include <glib.h>

enum {
    ODD_RECENT_REPLAYS = 20
};

typedef enum {
    ODD_REPLAY_SAVED,
    ODD_REPLAY_RECENT,
} OddReplayFolder;

typedef struct {
    char *path;
    char *title;
    GDateTime *time; /* when it was written */
} OddStoredReplay;

/* A free path, named for the time and the map, in a folder that it makes. To g_free(). */
char *odd_replays_new_path(OddReplayFolder folder, const char *title);

/* OddStoredReplay, from both folders, the newest first. */
GArray *odd_replays_list(void);

/* Deletes all but the newest ODD_RECENT_REPLAYS of the recent ones. */
void odd_replays_prune(void);
