#include "runtime/ai/lanes/search.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const OddGameTree *tree;
    guint depth;
    guint nodes, budget;
    bool exhausted;
} Searcher;

/* Plays the move and searches on. The line's score is exact if it is between alpha and beta, and
 * otherwise a bound that lies outside them too. */
static OddLine follow(Searcher *searcher, guint ply, guint move, double alpha, double beta)
{
    const OddGameTree *tree = searcher->tree;
    if (searcher->depth > 1 && searcher->nodes >= searcher->budget) {
        searcher->exhausted = true;
        return (OddLine){0};
    }
    searcher->nodes++;
    tree->play(tree->game, move);
    guint n_replies = ply + 1 < searcher->depth ? tree->count_moves(tree->game) : 0;
    bool maximise = ply % 2;
    OddLine best = {n_replies ? 0 : tree->score(tree->game), .n_moves = ply + 1};
    for (guint reply = 0; reply < n_replies && alpha < beta && !searcher->exhausted; reply++) {
        OddLine line = follow(searcher, ply + 1, reply, alpha, beta);
        if (reply == 0 || (maximise ? line.score > best.score : line.score < best.score))
            best = line;
        if (maximise)
            alpha = MAX(alpha, best.score);
        else
            beta = MIN(beta, best.score);
    }
    tree->undo(tree->game);
    best.moves[ply] = move;
    return best;
}

static int compare_lines(const void *first, const void *second)
{
    const OddLine *a = first, *b = second;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return a->moves[0] - b->moves[0];
}

/* Tries the first moves in the order that the last search left them in. */
static void deepen(Searcher *searcher, OddSearch *search, double margin)
{
    double floor = -INFINITY;
    for (OddLine *line = search->lines; line < search->lines + search->n_lines; line++) {
        *line = follow(searcher, 0, line->moves[0], nextafter(floor, -INFINITY), INFINITY);
        line->exact = line->score >= floor || searcher->depth == 1;
        floor = MAX(floor, line->score - margin);
    }
    qsort(search->lines, search->n_lines, sizeof(OddLine), compare_lines);
    search->depth = searcher->depth;
    search->n_near = 0;
    for (guint i = 0; i < search->n_lines; i++)
        search->n_near += search->lines[i].score >= floor;
}

OddSearch odd_search(const OddGameTree *tree, OddSearchLimits limits)
{
    OddSearch search = {.n_lines = tree->count_moves(tree->game)};
    g_assert(search.n_lines <= ODD_MAX_MOVES && limits.depth <= ODD_MAX_PLIES);
    for (guint move = 0; move < search.n_lines; move++)
        search.lines[move].moves[0] = move;
    Searcher searcher = {tree, .budget = limits.nodes};
    for (searcher.depth = 1; searcher.depth <= limits.depth; searcher.depth++) {
        OddSearch deeper = search;
        deepen(&searcher, &deeper, limits.margin);
        if (searcher.exhausted)
            break;
        search = deeper;
    }
    search.nodes = searcher.nodes;
    return search;
}
