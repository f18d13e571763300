/* The text of a replay: the entry replay.json of a pack that has the map and the rules. */
#pragma once

#include "runtime/match/match.h"

/* What must be known before the map is opened and the match is made. */
typedef struct {
    gint32 version;
    OddSetup setup; /* its seats have their names and, from version 2 on, their skills */
    OddTick ticks;
} OddReplayHeader;

/* Refuses a replay of a later engine or format. Here and below, `name` is the file to blame. */
bool odd_replay_read_header(GBytes *text, const char *name, OddReplayHeader *header,
                            GError **error);

/* For a match that was made from the header, and has not begun. It also gives the match any
 * forfeit. One of version 1 has only the commands of people, and its hashes are of no use. */
OddReplay *odd_replay_read(GBytes *text, const char *name, const OddReplayHeader *header,
                           OddMatch *match, GError **error);

/* Of a sealed match. */
GBytes *odd_replay_write(const OddMatch *match);
