/* The planner's routes: how long each is and which quarters it crosses, remembered once found. */
#pragma once

#include "runtime/town/world.h"

enum {
    ODD_MAX_STRETCHES = 8
};

/* The part of a way that lies in one quarter. */
typedef struct {
    guint quarter;
    double metres;
} OddWayStretch;

/* In a way through more quarters than fit, the last stretch takes in the rest of the length. */
typedef struct {
    double metres; /* INFINITY if there is no way */
    guint n_stretches;
    OddWayStretch stretches[ODD_MAX_STRETCHES];
} OddWay;

/* A place, and the node by which routes reach it. */
typedef struct {
    OddPlace place;
    guint node;
} OddWayPoint;

OddWayPoint odd_site(const OddWorld *world, OddPlace place);

/* For one thread at a time. The world must outlive it. */
typedef struct OddWays OddWays;

OddWays *odd_ways_new(const OddWorld *world);
void odd_ways_free(OddWays *ways);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddWays, odd_ways_free)

/* The way that a leader would go. */
OddWay odd_ways_find(OddWays *ways, const OddWayPoint *from, const OddWayPoint *to);
