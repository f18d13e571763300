/* A town: quarters, and the links that glue their gates together. It may be unsound. */
#pragma once

#include "shared/base/side.h"
#include "shared/town/quarter.h"
#include "shared/town/style.h"

typedef struct {
    OddId quarter, gate;
} OddLinkEnd;

typedef struct {
    ODD_OBJECT_HEAD;
    OddLinkEnd a, b;
    bool mirror;
} OddLink;

/* One run of the generator. */
typedef struct {
    gint32 version; /* 0 for none */
    guint64 seed;
} OddRun;

/* How a town was made. */
typedef struct {
    gint32 version; /* 0 for a town that no generator made */
    guint64 seed;
    OddRun graph;  /* what made the town graph, if another version has built in the town since */
    char *options; /* a JSON object as a GRefString, or NULL */
    OddExtras extras;
} OddOrigin;

typedef struct {
    OddId quarters[ODD_N_SIDES];
    OddExtras extras;
} OddStarts;

typedef struct {
    char *name;
    char *credit; /* to whom the map is owed, or NULL */
    OddStarts starts;
    OddOrigin generator;
    GPtrArray *styles;   /* OddStyle references: the town's own, which hide built-in ones */
    GPtrArray *quarters; /* OddQuarter references */
    GArray *links;       /* OddLink */
    OddExtras extras;
} OddTown;

/* An empty array that releases the extras of the links removed from it. */
GArray *odd_link_array_new(void);

OddTown *odd_town_new(const char *name);

/* Shares the quarters, so it is cheap, and safe to hand to another thread. */
OddTown *odd_town_copy(const OddTown *town);
void odd_town_free(OddTown *town);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTown, odd_town_free)

static inline const OddQuarter *odd_town_quarter(const OddTown *town, guint index)
{
    return g_ptr_array_index(town->quarters, index);
}

/* The quarter, ready to be changed: if it is shared, the town first gets a copy of its own. */
OddQuarter *odd_town_edit_quarter(OddTown *town, guint index);

/* Takes the caller's reference. */
void odd_town_replace_quarter(OddTown *town, guint index, OddQuarter *quarter);

/* The quarter's index, or -1. Quick when the ids are in order; an atlas is quick for any ids. */
int odd_town_find_quarter(const OddTown *town, OddId id);

/* The gate at one end of a link, or NULL. */
const OddGate *odd_town_find_gate(const OddTown *town, OddLinkEnd end);

/* Whether the gate at either end is a door. */
bool odd_link_has_door(const OddTown *town, const OddLink *link);

/* The town's own style of that name, else the built-in one, else NULL. */
const OddStyle *odd_town_find_style(const OddTown *town, const char *name);

/* Never NULL: a quarter with no style, or an unknown one, gets the first built-in style. */
const OddStyle *odd_town_quarter_style(const OddTown *town, const OddQuarter *quarter);
