/* liboddtown's matches: both games with no window, for programs that play, search or learn.
 *
 * What oddtown.h says of ownership, errors and later releases holds here. Threads may share an
 * arena. A match or a batch is for one thread at a time.
 *
 * No call starts a program, so a player cannot be a "bot:". */
#ifndef ODDTOWN_MATCH_H
#define ODDTOWN_MATCH_H

#include "oddtown.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef enum OddtownSide {
    ODDTOWN_NO_SIDE = -1,
    ODDTOWN_BLUE,
    ODDTOWN_YELLOW,
    ODDTOWN_RED,
    ODDTOWN_GREEN
} OddtownSide;

#define ODDTOWN_MAX_SIDES 4
#define ODDTOWN_TICKS_PER_SECOND 60

/* Arenas */

/* A sound map with its rules, ready for any number of matches. */
typedef struct OddtownArena OddtownArena;

/* From a town, a lane map, a pack or a project. `map` is a name in the pack, or NULL for its first
 * map. Here and below, `rules` is a folder of rule files to lay over the usual ones, or NULL. */
OddtownArena *oddtown_arena_open(const char *path, const char *map, const char *rules,
                                 OddtownError **error);
OddtownArena *oddtown_arena_from_town(const OddtownTown *town, const char *rules,
                                      OddtownError **error);
OddtownArena *oddtown_arena_from_lane_map(const OddtownLaneMap *map, const char *rules,
                                          OddtownError **error);

/* Another handle on the same arena, which is freed by itself. It costs nothing. */
OddtownArena *oddtown_arena_share(const OddtownArena *arena);
void oddtown_arena_free(OddtownArena *arena);

/* Matches */

typedef struct OddtownMatch OddtownMatch;

/* The texts are needed only during the call. */
typedef struct OddtownMatchOptions {
    size_t struct_size;
    /* By side: an AI as `oddtown-sim --blue` takes it, or "caller[:LEVEL]" for your program. With
     * NULL, blue is the caller, yellow is the map's usual opponent, and red and green stay empty.
     */
    const char *players[ODDTOWN_MAX_SIDES];
    const char *teams; /* such as "blue+red,yellow+green"; or NULL for each side by itself */
    int32_t max_ticks; /* after which the match is stopped; or 0 */
    bool steering;     /* in a town: the features include those for walking by hand */
    bool record;       /* it keeps its replay, which saving needs; true at first */
    bool reserved[2];  /* false */
} OddtownMatchOptions;

typedef struct OddtownMatchInfo {
    const char *game; /* "town" or "lanes" */
    uint64_t seed;
    size_t n_sides;
    size_t n_features, n_actions;
    const char *players[ODDTOWN_MAX_SIDES];
    OddtownSide teams[ODDTOWN_MAX_SIDES]; /* for each side, the first side of its team */
    /* These change as it is played. */
    double scores[ODDTOWN_MAX_SIDES]; /* the quarters owned, or a base's health in per cent */
    int32_t tick;
    OddtownSide winner; /* a team, as above; ODDTOWN_NO_SIDE for a draw, and until it is over */
    bool is_over;       /* by the rules */
    bool is_stopped;    /* by `max_ticks` */
} OddtownMatchInfo;

/* Fixed. The hands of a town's leader. */
typedef struct OddtownSteering {
    float forward, right; /* from -1 to 1 */
    float turn;           /* degrees clockwise, made at once */
    float run, fire, act; /* each is held if it is above 0 */
    float change_gun;     /* so many guns on, or back; it is rounded */
} OddtownSteering;

void oddtown_match_options_init(OddtownMatchOptions *options, size_t struct_size);

/* NULL options are the defaults. With the same AIs and seed it is the match of `oddtown-sim`. */
OddtownMatch *oddtown_match_start(const OddtownArena *arena, uint64_t seed,
                                  const OddtownMatchOptions *options, OddtownError **error);

/* One that goes on as this one would, AIs included. */
OddtownMatch *oddtown_match_copy(OddtownMatch *match);
void oddtown_match_free(OddtownMatch *match);

const OddtownMatchInfo *oddtown_match_info(const OddtownMatch *match);

/* Of the whole state. It holds on every machine, within a release. */
uint64_t oddtown_match_hash(const OddtownMatch *match);

/* JSON, which lasts until the next of these three calls on the match: a bot's first line, with the
 * map and the rules; a bot's observation, with the legal orders; and the line of `oddtown-sim
 * --json`. The first two give NULL for a side that the match lacks. */
const char *oddtown_match_describe(OddtownMatch *match, OddtownSide side);
const char *oddtown_match_observe(OddtownMatch *match, OddtownSide side);
const char *oddtown_match_result(OddtownMatch *match);

/* The observation in numbers: `n_features` of the first, and for each of `n_actions` whether it is
 * legal. It fails for a side that the match lacks. */
bool oddtown_match_encode(const OddtownMatch *match, OddtownSide side, float *features, bool *legal,
                          OddtownError **error);

/* Each sets what a caller's side does in the next tick, and replaces an earlier call: by a bot's
 * answer, whose "tick" and "wait" do not count; by an action's index; or by steering. An order that
 * is not legal now does nothing. A stick or a button stays held until the next of these calls. */
bool oddtown_match_answer(OddtownMatch *match, OddtownSide side, const char *json,
                          OddtownError **error);
bool oddtown_match_act(OddtownMatch *match, OddtownSide side, int32_t action, OddtownError **error);
bool oddtown_match_steer(OddtownMatch *match, OddtownSide side, const OddtownSteering *steering,
                         OddtownError **error);

/* Plays so many ticks, or up to the end. Returns whether the match goes on. */
bool oddtown_match_step(OddtownMatch *match, int32_t ticks);

/* Files that oddtown-play and oddtown-sim open too: an .oddsave of a match that is not over, and an
 * .oddreplay. Each replaces only a file of its own type, which is still whole after a failure.
 * Between giving an order and the next step, a match cannot be saved. */
bool oddtown_match_save(OddtownMatch *match, const char *path, OddtownError **error);
bool oddtown_match_save_replay(OddtownMatch *match, const char *path, OddtownError **error);

/* From an .oddsave. The options' players take the place of the saved ones, and the game's default
 * AI that of any other person or bot. `teams` and `record` do not count. */
OddtownMatch *oddtown_match_load(const char *path, const OddtownMatchOptions *options,
                                 OddtownError **error);

/* Batches */

/* Matches that are stepped together, and begin again when they end. Each side that a caller plays
 * in each match is an agent: first the agents of the first match, then those of the second. */
typedef struct OddtownBatch OddtownBatch;

typedef struct OddtownBatchOptions {
    size_t struct_size;
    const OddtownMatchOptions *match; /* or NULL for the defaults; its `record` does not count */
    /* One of these two gives the maps. The function is called for each match that begins, on the
     * calling thread, and the batch frees what it returns. All its arenas must give the same
     * `n_features` and `n_actions`. */
    const OddtownArena *arena;
    OddtownArena *(*new_arena)(uint64_t seed, void *data, OddtownError **error);
    void *data;
    /* A reward is 1 for a win and -1 for a loss, plus this times the change in the team's lead,
     * which runs from -1 to 1. */
    double shaping;
    int32_t ticks;    /* of each step; 15 at first */
    uint32_t threads; /* 1 at first, and 0 for one a core; it never changes a result */
    bool record;      /* the matches keep their replays, which is slower; false at first */
    bool reserved[7]; /* false */
} OddtownBatchOptions;

typedef struct OddtownBatchInfo {
    size_t n_matches, n_agents, n_features, n_actions;
} OddtownBatchInfo;

/* Fixed. The caller's arrays, each with a row for each agent. */
typedef struct OddtownBatchArrays {
    /* Read by a step. One of the two is NULL. */
    const int32_t *actions;
    const OddtownSteering *steering;
    /* Written by a step and by a reset. */
    float *features; /* rows of `n_features` */
    bool *legal;     /* rows of `n_actions` */
    float *rewards;
    float *outcomes;              /* the reward without shaping */
    bool *terminated, *truncated; /* the match is over; it is stopped */
} OddtownBatchArrays;

void oddtown_batch_options_init(OddtownBatchOptions *options, size_t struct_size);

/* Of up to 1,048,576 matches. Reset it before the first step. */
OddtownBatch *oddtown_batch_new(size_t n_matches, const OddtownBatchOptions *options,
                                OddtownError **error);
void oddtown_batch_free(OddtownBatch *batch);

const OddtownBatchInfo *oddtown_batch_info(const OddtownBatch *batch);

/* Begins each match anew. The one at `index` has the seed `seed + index`, and each that follows it
 * has a seed that is `n_matches` higher. */
bool oddtown_batch_reset(OddtownBatch *batch, uint64_t seed, const OddtownBatchArrays *arrays,
                         OddtownError **error);

/* Steps each match. One that ended in the last step begins anew instead, and its agents' actions do
 * not count. An action that is out of range fails, and nothing is played. */
bool oddtown_batch_step(OddtownBatch *batch, const OddtownBatchArrays *arrays,
                        OddtownError **error);

/* Borrowed until the next step or reset, to look at or to copy. NULL past the end. */
OddtownMatch *oddtown_batch_match(OddtownBatch *batch, size_t index);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
