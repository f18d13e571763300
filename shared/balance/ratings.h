/* A tournament's table, from result lines in any order. The ratings are Elo's, fitted to all
 * matches at once by the model of Bradley and Terry. */
#pragma once

#include "shared/balance/tally.h"

#define ODD_MEAN_RATING 1500

enum {
    ODD_MAX_RATED_PLAYERS = 256
};

/* The matches that have been read. */
typedef struct OddResults OddResults;

OddResults *odd_results_new(void);
void odd_results_free(OddResults *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddResults, odd_results_free)

/* Refuses a match that it has already, one of more than two sides or of a player against itself,
 * and one of another engine. `name` is the file to blame. */
bool odd_results_read(OddResults *results, GBytes *lines, const char *name, GError **error);

typedef struct {
    guint64 wins, draws, losses;
} OddScore;

static inline guint64 odd_score_matches(OddScore score)
{
    return score.wins + score.draws + score.losses;
}

/* With a draw as half a win. There is at least one match. */
static inline double odd_score_share(OddScore score)
{
    return ((double)score.wins + (double)score.draws / 2) / (double)odd_score_matches(score);
}

typedef struct {
    const char *player; /* interned */
    double rating;
    OddRange interval; /* of 95% */
    OddScore score;
    guint64 forfeits;
} OddRating;

typedef struct {
    const char *name; /* interned */
    OddScore *scores; /* by player */
} OddRatedMap;

typedef struct {
    guint n_players;
    OddRating *ratings; /* the best first; a player is an index in it */
    OddScore *against;  /* of the player i against the player j, at i * n_players + j */
    GArray *maps;       /* OddRatedMap, by name */
    guint64 matches, stopped;
    gint32 engine;
    bool is_connected; /* else some players have met neither directly nor through others */
} OddRatings;

/* There is at least one match. */
OddRatings *odd_ratings_new(const OddResults *results);
void odd_ratings_free(OddRatings *ratings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddRatings, odd_ratings_free)

/* Translated sentences on why the table may mislead. The array is NULL-terminated, and to g_free().
 */
const char **odd_ratings_cautions(const OddRatings *ratings);
