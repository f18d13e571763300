/* Matches of the same players on one map, and how they are read from result lines. */
#pragma once

#include "shared/balance/story.h"
#include "shared/balance/tally.h"

/* All zeros is an empty one. Its texts are interned. */
typedef struct {
    const char *map;
    const char *players[ODD_MAX_SEATS];
    OddTeams teams;
    gint32 engine;
    /* As in the lines that were read. Those of the first release have none of them. */
    const char *map_hash, *rules_hash;
    gint32 max_seconds;
    OddTally tally;
    GArray *stories;     /* OddStory, of the lines that had one */
    GHashTable *sources; /* by seed, the name of the file that had it */
    char *forfeit;       /* the first, as odd_forfeit_describe() gives it; or NULL */
    OddTick stop;        /* where matches were stopped, or 0 */
} OddSeries;

void odd_series_clear(OddSeries *series);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddSeries, odd_series_clear)

/* Adds result lines, of which there must be one at least. Refuses a seed that it has already, and a
 * line of another map, rules, player, engine or stop. `name` is the file to blame. */
bool odd_series_read(OddSeries *series, GBytes *lines, const char *name, GError **error);

/* Appends the members that all its lines share to an open JSON object. */
void odd_series_write_members(const OddSeries *series, GString *out);

/* Here and below there is at least one match. Such as "seeds 1 to 100", to g_free(). */
char *odd_series_describe_seeds(const OddSeries *series);

/* Translated sentences on why the verdict may say less about the map than it seems to. The array is
 * NULL-terminated, and to g_free(). */
const char **odd_series_cautions(const OddSeries *series);
