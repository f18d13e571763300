/* The maps on offer, and the chosen one: a map of a pack, or a random one. It is loaded on a
 * worker thread, and arrives while the default main context is iterated. Warnings go to standard
 * error. */
#pragma once

#include "generator/lanes/generate.h"
#include "generator/town/generate.h"
#include "runtime/match/arena.h"

#define ODD_RANDOM_MAP (-1)

typedef struct {
    const char *rules; /* a folder, or NULL */
    char *path;        /* of the pack; NULL if there is none */
    OddPack *pack;
    char **titles; /* of the pack's maps; NULL until they are asked for */
    int chosen;    /* a map's index in the pack, or ODD_RANDOM_MAP */

    /* The random map. After a change, choose it again. */
    OddMapKind kind;
    GString *seed;
    OddTownOptions town;
    int lanes;

    /* The last answer, which is one of these two. */
    OddArena *arena;
    GError *fault;
    char **personas; /* that can play the arena */
    guint answers;   /* how many there have been */

    GCancellable *loading; /* NULL unless a worker is busy */
    bool asked_again;
} OddShelf;

/* With nothing chosen yet. `rules` must outlive it. */
OddShelf *odd_shelf_new(const char *rules, guint64 seed);
void odd_shelf_free(OddShelf *shelf);

/* Takes another MAP, PACK or project, and chooses the map called `map`, or with NULL the first.
 * After a failure the shelf is as it was. */
bool odd_shelf_open(OddShelf *shelf, const char *path, const char *map, GError **error);

/* Loads it anew, even if it is the chosen one. */
void odd_shelf_choose(OddShelf *shelf, int map);

/* Blocks until the answer is in, and fails if it is a fault. */
bool odd_shelf_wait(OddShelf *shelf, GError **error);

int odd_shelf_count(const OddShelf *shelf);

/* NULL for ODD_RANDOM_MAP. */
const OddPackMap *odd_shelf_map(const OddShelf *shelf, int map);

/* Of each map of the pack, as its card has it. The first call reads the towns' names. */
const char *const *odd_shelf_titles(OddShelf *shelf);

/* Of the chosen map; NULL until it is known. */
const char *odd_shelf_title(const OddShelf *shelf);
