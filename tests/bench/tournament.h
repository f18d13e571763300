/* What the AI tournaments of both games have in common. Each seed makes a map, on which a pairing
 * plays twice with the sides swapped. */
#pragma once

#include "runtime/core/intent.h"
#include "shared/base/outcome.h"
#include "shared/rules/rule-set.h"

typedef struct {
    int matches; /* for each pairing; even */
    gint64 first_seed;
    int jobs;
    OddRuleSet *rules;
} Tournament;

/* Takes the options out of the arguments, and leaves the pairings. */
bool tournament_open(Tournament *tournament, const char *usage, const char *summary, int *argc,
                     char ***argv, GError **error);
void tournament_clear(Tournament *tournament);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tournament, tournament_clear)

typedef struct {
    int matches;
    int wins; /* of the pairing's first player */
    int blue_wins, draws;
    int victories; /* matches that ended before the limit */
    double minutes;
} Results;

/* `first` is the side of the pairing's first player. */
void results_count(Results *results, OddOutcome outcome, OddTick ticks, OddSide first);
void results_add(Results *sum, const Results *part);

/* With its 95% Wilson interval. */
void print_share(const char *name, int count, int total);

/* The exit status of `run`, which clears `passed` if a target is missed. Prints its error. */
int tournament_main(bool (*run)(int argc, char **argv, bool *passed, GError **error), int argc,
                    char **argv);
