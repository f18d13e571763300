/* A large town does not fit the processor's cache, so each pass over its people asks for those whom
 * it will meet a few quarters on. All is inlined, since gcc drops a call that has no effect. */
#pragma once

#include "runtime/town/match.h"
#include "runtime/town/mind.h"

enum {
    ODD_CACHE_LINE = 64,
    ODD_MOST_PEOPLE_IN_CACHE = 1000,
    ODD_QUARTERS_AHEAD = 4,
};

G_ALWAYS_INLINE static inline void odd_prefetch(const void *start, size_t size)
{
    for (size_t offset = 0; offset < size - 1; offset += ODD_CACHE_LINE)
        __builtin_prefetch((const char *)start + offset);
    __builtin_prefetch((const char *)start + size - 1);
}

static inline bool odd_prefetch_pays(const OddTownMatch *match, guint id)
{
    return match->n_people > ODD_MOST_PEOPLE_IN_CACHE && id < match->n_people;
}

/* What a step needs. */
G_ALWAYS_INLINE static inline void odd_prefetch_motion(const OddTownMatch *match,
                                                       const OddPerson *person)
{
    guint id = odd_town_match_id(match, person) + ODD_QUARTERS_AHEAD * match->n_residents;
    if (odd_prefetch_pays(match, id))
        odd_prefetch(&match->people[id], offsetof(OddPerson, wounds));
}

/* Where the residents are, whom those who think must step round. */
G_ALWAYS_INLINE static inline void odd_prefetch_places(const OddTownMatch *match, guint quarter)
{
    quarter += ODD_QUARTERS_AHEAD;
    if (!odd_prefetch_pays(match, match->n_seats + quarter * match->n_residents))
        return;
    const OddPerson *residents = odd_town_match_residents(match, quarter);
    for (guint i = odd_town_match_first_resident(match, quarter); i < match->n_residents; i++)
        odd_prefetch(&residents[i].body.place.at, sizeof(OddVec));
}

/* Each who thinks would wait for three loads in a row: the mind, its lists, and what is in them. */
G_ALWAYS_INLINE static inline void odd_prefetch_lists(const OddMind *mind)
{
    __builtin_prefetch(mind->tasks);
    __builtin_prefetch(mind->walk.legs);
}

G_ALWAYS_INLINE static inline void odd_prefetch_entries(const OddMind *mind)
{
    const OddWalk *walk = &mind->walk;
    if (mind->tasks && mind->tasks->len > 0)
        odd_prefetch(mind->tasks->data, sizeof(OddTask));
    if (walk->legs && walk->next < walk->legs->len)
        odd_prefetch(&g_array_index(walk->legs, OddLeg, walk->next), sizeof(OddLeg));
}

/* In a large town, each of those loads is asked for in its turn. */
G_ALWAYS_INLINE static inline void odd_prefetch_minds(const OddTownMatch *match, guint id)
{
    /* So far on is the same walker of another quarter, whose turn it is too. */
    guint stride = match->n_residents * ODD_THINK_TICKS;
    if (!odd_prefetch_pays(match, id + 3 * stride))
        return;
    odd_prefetch(&match->people[id + 3 * stride], sizeof(OddPerson));
    odd_prefetch_lists(&match->people[id + 2 * stride].mind);
    odd_prefetch_entries(&match->people[id + stride].mind);
}

/* A small town is out of the cache too, when many matches are stepped in turn. This asks for all
 * who think in this tick. */
G_ALWAYS_INLINE static inline void odd_prefetch_small_town(const OddTownMatch *match)
{
    if (match->n_people > ODD_MOST_PEOPLE_IN_CACHE)
        return;
    guint first = ODD_THINK_TICKS - match->tick % ODD_THINK_TICKS;
    for (guint id = first; id < match->n_people; id += ODD_THINK_TICKS)
        odd_prefetch_lists(&match->people[id].mind);
    for (guint id = first; id < match->n_people; id += ODD_THINK_TICKS)
        odd_prefetch_entries(&match->people[id].mind);
}
