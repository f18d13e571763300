/* Minimax with alpha-beta cuts and a budget, for any game in which two players take turns. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    ODD_MAX_PLIES = 8,
    ODD_MAX_MOVES = 8, /* in one position */
};

/* A game that stands at one position. The player who moves first wants a high score. */
typedef struct {
    void *game;
    /* 0 when the game is over. Moves count from 0, and are best given likeliest first. */
    guint (*count_moves)(void *game);
    void (*play)(void *game, guint move);
    void (*undo)(void *game);
    double (*score)(void *game);
} OddGameTree;

typedef struct {
    guint depth; /* from 1 to ODD_MAX_PLIES */
    guint nodes; /* moves to play at most, except that the first ply is always searched */
    double
        margin; /* first moves that are no further than this behind the best are scored exactly */
} OddSearchLimits;

typedef struct {
    double score;
    bool exact; /* else it was cut off, and is worth this at most */
    guint n_moves;
    guint8 moves[ODD_MAX_PLIES];
} OddLine;

typedef struct {
    guint nodes;
    guint depth; /* of the deepest search that was finished, which the lines come from */
    guint n_lines;
    OddLine lines[ODD_MAX_MOVES]; /* one for each first move: best first, and then by move */
    guint n_near;                 /* the first so many are within the margin */
} OddSearch;

/* Searches one ply deeper at a time until a limit is reached. Leaves the game where it was. */
OddSearch odd_search(const OddGameTree *tree, OddSearchLimits limits);
