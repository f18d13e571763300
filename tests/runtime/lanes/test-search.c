#include "runtime/ai/lanes/search.h"
#include "shared/base/random.h"
#include "tests/support/environment.h"

#include <math.h>

enum {
    N_TREES = 300
};

/* A tree that is made up as it is walked: a position is the hash of the moves that lead to it. */
typedef struct {
    guint depth;
    guint64 path[ODD_MAX_PLIES + 1];
    guint n_scores; /* few of them make many ties */
    guint plays;
} Tree;

static guint count_moves(void *game)
{
    const Tree *tree = game;
    guint64 here = tree->path[tree->depth];
    return tree->depth > 0 && here % 11 == 0 ? 0 : 1 + (here >> 8) % 4;
}

static void play(void *game, guint move)
{
    Tree *tree = game;
    tree->path[tree->depth + 1] = ODD_HASH(tree->path[tree->depth], move);
    tree->depth++;
    tree->plays++;
}

static void undo(void *game)
{
    ((Tree *)game)->depth--;
}

static double score(void *game)
{
    const Tree *tree = game;
    return (double)((tree->path[tree->depth] >> 16) % tree->n_scores);
}

static Tree tree_of(guint seed)
{
    return (Tree){.path = {ODD_HASH(0, seed)}, .n_scores = seed % 2 ? 6 : 100};
}

static OddSearch search(Tree *tree, OddSearchLimits limits)
{
    return odd_search(&(OddGameTree){tree, count_moves, play, undo, score}, limits);
}

/* Plain minimax: what the move is worth, with no cuts. */
static double worth_of(Tree *tree, guint move, guint depth)
{
    play(tree, move);
    guint n_replies = tree->depth < depth ? count_moves(tree) : 0;
    double best = n_replies ? worth_of(tree, 0, depth) : score(tree);
    for (guint reply = 1; reply < n_replies; reply++) {
        double worth = worth_of(tree, reply, depth);
        best = tree->depth % 2 ? fmin(best, worth) : fmax(best, worth);
    }
    undo(tree);
    return best;
}

static void assert_as_plain(Tree *tree, const OddSearch *found, double margin)
{
    double worths[ODD_MAX_MOVES] = {0};
    guint best = 0, n_near = 0;
    for (guint move = 0; move < count_moves(tree); move++) {
        worths[move] = worth_of(tree, move, found->depth);
        best = worths[move] > worths[best] ? move : best;
    }
    g_assert_cmpuint(found->n_lines, ==, count_moves(tree));
    g_assert_cmpuint(found->lines[0].moves[0], ==, best);
    for (guint i = 0; i < found->n_lines; i++) {
        const OddLine *line = &found->lines[i];
        double worth = worths[line->moves[0]];
        n_near += worth >= worths[best] - margin;
        g_assert_true(line->exact ? line->score == worth : line->score >= worth);
        g_assert_true(line->exact || i >= found->n_near);
    }
    g_assert_cmpuint(found->n_near, ==, n_near);
}

static void test_as_plain(void)
{
    for (guint seed = 0; seed < N_TREES; seed++)
        for (guint depth = 1; depth <= 6; depth++) {
            Tree tree = tree_of(seed);
            double margin = seed % 3 * 2;
            OddSearch found = search(&tree, (OddSearchLimits){depth, G_MAXUINT, margin});
            g_assert_cmpuint(found.depth, ==, depth);
            assert_as_plain(&tree, &found, margin);
        }
}

static void test_line(void)
{
    for (guint seed = 0; seed < N_TREES; seed++) {
        Tree tree = tree_of(seed);
        OddLine line = search(&tree, (OddSearchLimits){5, G_MAXUINT}).lines[0];
        for (guint i = 0; i < line.n_moves; i++) {
            g_assert_cmpfloat(worth_of(&tree, line.moves[i], 5), ==, line.score);
            play(&tree, line.moves[i]);
        }
        g_assert_true(line.n_moves == 5 || count_moves(&tree) == 0);
    }
}

static void test_cuts(void)
{
    guint with_cuts = 0, plain = 0;
    for (guint seed = 0; seed < N_TREES; seed++) {
        Tree tree = tree_of(seed);
        with_cuts += search(&tree, (OddSearchLimits){ODD_MAX_PLIES, G_MAXUINT}).nodes;
        tree.plays = 0;
        for (guint move = 0; move < count_moves(&tree); move++)
            worth_of(&tree, move, ODD_MAX_PLIES);
        plain += tree.plays;
    }
    g_assert_cmpuint(with_cuts, <, plain);
}

static void test_budget(void)
{
    for (guint seed = 0; seed < N_TREES; seed++) {
        Tree tree = tree_of(seed);
        guint budget = seed % 60;
        OddSearch found = search(&tree, (OddSearchLimits){ODD_MAX_PLIES, budget});
        g_assert_cmpuint(tree.depth, ==, 0);
        g_assert_cmpuint(found.nodes, ==, tree.plays);
        g_assert_cmpuint(found.nodes, <=, MAX(budget, count_moves(&tree)));
        assert_as_plain(&tree, &found, 0);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lanes/search/alpha-beta-picks-what-plain-minimax-picks", test_as_plain);
    g_test_add_func("/lanes/search/each-move-of-the-best-line-is-a-best-move", test_line);
    g_test_add_func("/lanes/search/cuts-save-more-than-deepening-costs", test_cuts);
    g_test_add_func("/lanes/search/out-of-nodes-it-answers-from-a-whole-depth", test_budget);
    return g_test_run();
}
