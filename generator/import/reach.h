/* Which parts of an imported town's quarters hang together by its links. The set of parts that is
 * worth most is the mainland, on which the game is played. */
#pragma once

#include "generator/import/pockets.h"
#include "shared/town/town.h"

/* Parts are numbered through the whole town. It holds for as long as no gate is removed. */
typedef struct {
    const OddTown *town;
    const GPtrArray *pockets; /* OddPockets, by quarter */
    guint *first_part;        /* by quarter, and one more */
    guint n_parts;
    double *worths;     /* by part */
    guint *sets;        /* by part: the least that it hangs together with */
    double *set_worths; /* by that part */
    guint mainland;     /* likewise; or `n_parts`, if there are none */
} OddReach;

/* It borrows both. */
OddReach *odd_reach_new(const OddTown *town, const GPtrArray *pockets);
void odd_reach_free(OddReach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddReach, odd_reach_free)

/* The part that a gate leads into, or -1. */
int odd_reach_part(const OddReach *reach, OddLinkEnd end);

static inline bool odd_reach_has(const OddReach *reach, int part)
{
    return part >= 0 && reach->sets[part] == reach->mainland;
}

/* A quarter's worthiest part on the mainland, or off it; or -1. */
int odd_reach_best_part(const OddReach *reach, guint quarter, bool on_mainland);

/* Removes the links that are not on the mainland. Their gates stay behind. */
void odd_town_keep_mainland(OddTown *town, const OddReach *reach);
