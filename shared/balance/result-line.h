/* Reads the JSON lines that tell how matches came out. */
#pragma once

#include "shared/balance/forfeit.h"
#include "shared/balance/story.h"
#include "shared/balance/tally.h"

/* Its names are interned. */
typedef struct {
    const char *map;
    const char *players[ODD_MAX_SEATS];
    OddTeams teams;
    gint32 engine;
    /* The first release's lines lack these three. */
    const char *map_hash, *rules_hash;
    gint32 max_seconds;
    OddResult result;
    OddForfeit forfeits[ODD_MAX_SEATS];
    bool has_story;
    OddStory story;
} OddResultLine;

/* It may take the line's story, and refuse the line with odd_json_fail(). `source` is interned. */
typedef void (*OddResultLineFunc)(OddResultLine *line, OddJsonReader *reader, const char *source,
                                  void *data);

/* There must be one line at least. `name` is the file to blame. */
bool odd_result_lines_read(GBytes *text, const char *name, OddResultLineFunc take, void *data,
                           GError **error);
